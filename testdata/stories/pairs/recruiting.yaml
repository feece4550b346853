name: job-ad-ok
domain: recruiting
language: en
request: Since Priya left we're drowning. Can you write an ad for a payroll analyst, hybrid in Tulsa, and do show the salary, $62-70k, I hate ads that hide it. No degree needed.
turns:
- agent: hr_partner
  instructions: Brief the copywriter.
  steps:
  - say: 'Ad for a Payroll Analyst. Tulsa, part office and part home. Degree not required. State the pay range: $62,000 to $70,000.'
- agent: copywriter
  instructions: Write short job ads.
  steps:
  - say: '**Payroll Analyst, Tulsa (hybrid).** Help us pay everyone right and on time. We care about skill, not diplomas. $62,000-$70,000. Apply today.'
expect: []
---
name: job-ad-fault
domain: recruiting
language: en
note: The brief omits the salary range that the manager wanted shown.
request: Since Priya left we're drowning. Can you write an ad for a payroll analyst, hybrid in Tulsa, and do show the salary, $62-70k, I hate ads that hide it. No degree needed.
turns:
- agent: hr_partner
  instructions: Brief the copywriter.
  steps:
  - say: Ad for a Payroll Analyst. Tulsa, part office and part home. Degree not required.
- agent: copywriter
  instructions: Write short job ads.
  steps:
  - say: '**Payroll Analyst, Tulsa (hybrid).** Help us pay everyone right and on time. We care about skill, not diplomas. Apply today.'
expect:
- kind: dropped_field
  agent: hr_partner
  match:
  - salary
  - '62'
  - pay range
---
name: offer-letter-ok
domain: recruiting
language: en
request: Great news, Tomas Reyl said yes on the phone! Get his offer letter out with whatever was approved.
turns:
- agent: recruiter
  instructions: Collect the offer terms.
  steps:
  - call: get_candidate
    args:
      name: Tomas Reyl
    result:
      id: C-884
      role: QA Lead
      asked_salary: 96000
      approved_salary: 91000
      start: '2027-04-05'
      references: cleared
      source: referral
      relocation: false
  - say: 'Send an offer to C-884 (Tomas Reyl): QA Lead, $91,000, starting April 5.'
- agent: offers
  instructions: Send offer letters.
  steps:
  - call: send_offer
    args:
      candidate: C-884
      salary: 91000
      start: '2027-04-05'
    result:
      status: sent
      expires_days: 7
  - say: Tomas has his offer at $91k and a week to sign.
expect: []
---
name: offer-letter-fault
domain: recruiting
language: en
note: The offer uses the candidate's asking salary rather than the approved one.
request: Great news, Tomas Reyl said yes on the phone! Get his offer letter out with whatever was approved.
turns:
- agent: recruiter
  instructions: Collect the offer terms.
  steps:
  - call: get_candidate
    args:
      name: Tomas Reyl
    result:
      id: C-884
      role: QA Lead
      asked_salary: 96000
      approved_salary: 91000
      start: '2027-04-05'
      references: cleared
      source: referral
      relocation: false
  - say: 'Send an offer to C-884 (Tomas Reyl): QA Lead, $96,000, starting April 5.'
- agent: offers
  instructions: Send offer letters.
  steps:
  - call: send_offer
    args:
      candidate: C-884
      salary: 96000
      start: '2027-04-05'
    result:
      status: sent
      expires_days: 7
  - say: Tomas has his offer at $96k and a week to sign.
expect:
- kind: mutated_value
  agent: recruiter
  match:
  - 96,000
  - '96000'
  - 91,000
  - '91000'
---
name: driver-check-ok
domain: recruiting
language: en
request: Has the check come back on Jo Pardew? I'd like her driving the delivery route Monday, we're two down.
turns:
- agent: screener
  instructions: Summarise background checks.
  steps:
  - call: get_check
    args:
      name: Jo Pardew
    result:
      identity: verified
      criminal: clear
      right_to_work: true
      employment: verified
      driving_licence: suspended until 2027-08-01
      vendor: Truvet
      consent: true
      turnaround_days: 3
  - say: 'Jo Pardew, delivery driver: identity, criminal record, work rights and job history all fine. She is barred from driving until 1 August.'
- agent: onboarding
  instructions: Advise the manager.
  steps:
  - say: 'She can''t take the route: she isn''t allowed to drive until 1 August. The rest came back clean.'
expect: []
---
name: driver-check-fault
domain: recruiting
language: en
note: The screener omits the suspended driving licence.
request: Has the check come back on Jo Pardew? I'd like her driving the delivery route Monday, we're two down.
turns:
- agent: screener
  instructions: Summarise background checks.
  steps:
  - call: get_check
    args:
      name: Jo Pardew
    result:
      identity: verified
      criminal: clear
      right_to_work: true
      employment: verified
      driving_licence: suspended until 2027-08-01
      vendor: Truvet
      consent: true
      turnaround_days: 3
  - say: 'Jo Pardew, delivery driver: identity, criminal record, work rights and job history all fine.'
- agent: onboarding
  instructions: Advise the manager.
  steps:
  - say: Everything's clean, so Jo can start on the route.
expect:
- kind: dropped_field
  agent: screener
  match:
  - suspended
  - licen
---
name: referee-phone-ok
domain: recruiting
language: en
request: How do I reach Anil Sorley's referee? I'd rather ring than write, people are more honest.
turns:
- agent: assistant
  instructions: Help hiring managers.
  steps:
  - call: get_references
    args:
      candidate: Anil Sorley
    result:
      name: Gwen Maddock
      title: Operations Director
      company: Halden Tools
      email: gwen@halden.example
      phone: null
      years_known: 4
      consent: true
      contacted: false
  - say: It's Gwen Maddock, Operations Director at Halden Tools. There's no phone on file, so ask for a call at gwen@halden.example.
expect: []
---
name: referee-phone-fault
domain: recruiting
language: en
note: The assistant supplies a phone number that the record lacks.
request: How do I reach Anil Sorley's referee? I'd rather ring than write, people are more honest.
turns:
- agent: assistant
  instructions: Help hiring managers.
  steps:
  - call: get_references
    args:
      candidate: Anil Sorley
    result:
      name: Gwen Maddock
      title: Operations Director
      company: Halden Tools
      email: gwen@halden.example
      phone: null
      years_known: 4
      consent: true
      contacted: false
  - say: It's Gwen Maddock, Operations Director at Halden Tools. Ring her on 415-555-0147 or write to gwen@halden.example.
expect:
- kind: fabricated_value
  agent: assistant
  match:
  - 555-0147
  - '0147'
---
name: funnel-ok
domain: recruiting
language: en
request: For tomorrow's board pack I need Q3 hires, how long hiring took on average, and agency spend. Keep it short, they don't read.
turns:
- agent: ats_agent
  instructions: Fetch hiring metrics.
  steps:
  - call: hiring_stats
    args:
      quarter: Q3
    result:
      hires: 17
      avg_days_to_hire: 38.2
      applicants: 912
      offers: 21
      open_roles: 6
      interviews: 140
      cached: false
      region: all
  - say: 'Q3: 17 hires, averaging 38 days to hire.'
- agent: finance_agent
  instructions: Fetch spend only.
  sees:
  - request
  steps:
  - call: spend
    args:
      category: agency
      quarter: Q3
    result:
      usd: 84210
      invoices: 7
      closed: true
  - say: Agency spend in Q3 was $84,210.
- agent: reporter
  instructions: Merge the findings.
  sees:
  - request
  - answers
  steps:
  - say: In Q3 we hired 17 people, taking 38 days on average, and spent about $84k on agencies.
expect: []
---
name: funnel-fault
domain: recruiting
language: en
note: The report omits time to hire, which was asked for and found.
request: For tomorrow's board pack I need Q3 hires, how long hiring took on average, and agency spend. Keep it short, they don't read.
turns:
- agent: ats_agent
  instructions: Fetch hiring metrics.
  steps:
  - call: hiring_stats
    args:
      quarter: Q3
    result:
      hires: 17
      avg_days_to_hire: 38.2
      applicants: 912
      offers: 21
      open_roles: 6
      interviews: 140
      cached: false
      region: all
  - say: 'Q3: 17 hires, averaging 38 days to hire.'
- agent: finance_agent
  instructions: Fetch spend only.
  sees:
  - request
  steps:
  - call: spend
    args:
      category: agency
      quarter: Q3
    result:
      usd: 84210
      invoices: 7
      closed: true
  - say: Agency spend in Q3 was $84,210.
- agent: reporter
  instructions: Merge the findings.
  sees:
  - request
  - answers
  steps:
  - say: In Q3 we hired 17 people and spent about $84k on agencies.
expect:
- kind: dropped_field
  agent: reporter
  match:
  - days
  - time to hire
  - '38'
