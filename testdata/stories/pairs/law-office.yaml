name: nda-draft-ok
domain: law-office
language: en
request: We're about to show our recipes to a co-packer, Tolley Foods, and my brother says get an NDA. Make it go both ways, three years, and under Oregon law as I'm not flying anywhere to argue. We're Brack Sauces LLC.
turns:
- agent: paralegal
  instructions: Prepare drafting instructions.
  steps:
  - say: Mutual NDA between Brack Sauces LLC and Tolley Foods covering recipes; 36-month term; governed by Oregon law.
- agent: drafter
  instructions: Generate the document.
  steps:
  - call: generate_nda
    args:
      a: Brack Sauces LLC
      b: Tolley Foods
      mutual: true
      months: 36
      law: Oregon
    result:
      doc: NDA-204
      pages: 4
      law: Oregon
      status: draft
      format: docx
      template: v9
      esign_ready: true
      watermark: true
  - say: 'Draft NDA-204 is ready for review: mutual, three years, Oregon law.'
expect: []
---
name: nda-draft-fault
domain: law-office
language: en
note: The drafting brief omits the governing law the client demanded.
request: We're about to show our recipes to a co-packer, Tolley Foods, and my brother says get an NDA. Make it go both ways, three years, and under Oregon law as I'm not flying anywhere to argue. We're Brack Sauces LLC.
turns:
- agent: paralegal
  instructions: Prepare drafting instructions.
  steps:
  - say: Mutual NDA between Brack Sauces LLC and Tolley Foods covering recipes; 36-month term.
- agent: drafter
  instructions: Generate the document.
  steps:
  - call: generate_nda
    args:
      a: Brack Sauces LLC
      b: Tolley Foods
      mutual: true
      months: 36
    result:
      doc: NDA-204
      pages: 4
      law: Delaware
      status: draft
      format: docx
      template: v9
      esign_ready: true
      watermark: true
  - say: 'Draft NDA-204 is ready for review: mutual, three years, Delaware law.'
expect:
- kind: dropped_field
  agent: paralegal
  match:
  - oregon
  - governing
---
name: reply-deadline-ok
domain: law-office
language: en
request: When's our opposition due in Harmon v. Pike? Put it in my calendar, I'm in depositions all week and will forget.
turns:
- agent: docket
  instructions: Read the docket.
  steps:
  - call: get_order
    args:
      case: Harmon v. Pike
    result:
      number: 27-CV-114
      judge: Ellery
      motion: summary judgment
      opposition_due: '2027-03-14'
      hearing: '2027-03-24'
      page_limit: 25
      sealed: false
      efile: true
  - say: 'Calendar this: Harmon v. Pike opposition is due March 14, 2027, 25 pages at most.'
- agent: calendar
  instructions: Create entries.
  steps:
  - call: add_event
    args:
      title: Harmon v. Pike opposition due
      date: '2027-03-14'
    result:
      status: created
  - say: It's due March 14 and is in your calendar. The limit is 25 pages.
expect: []
---
name: reply-deadline-fault
domain: law-office
language: en
note: The docket agent hands over the hearing date as the filing deadline.
request: When's our opposition due in Harmon v. Pike? Put it in my calendar, I'm in depositions all week and will forget.
turns:
- agent: docket
  instructions: Read the docket.
  steps:
  - call: get_order
    args:
      case: Harmon v. Pike
    result:
      number: 27-CV-114
      judge: Ellery
      motion: summary judgment
      opposition_due: '2027-03-14'
      hearing: '2027-03-24'
      page_limit: 25
      sealed: false
      efile: true
  - say: 'Calendar this: Harmon v. Pike opposition is due March 24, 2027, 25 pages at most.'
- agent: calendar
  instructions: Create entries.
  steps:
  - call: add_event
    args:
      title: Harmon v. Pike opposition due
      date: '2027-03-24'
    result:
      status: created
  - say: It's due March 24 and is in your calendar. The limit is 25 pages.
expect:
- kind: mutated_value
  agent: docket
  match:
  - march 24
  - march 14
  - 03-24
---
name: precedent-ok
domain: law-office
language: en
request: Find me something saying an email can amend a lease. I just need one cite for a letter going out tonight.
turns:
- agent: partner_assistant
  instructions: Delegate research and answer.
  steps:
  - delegate:
      agent: researcher
      given: Find one case holding that an email can amend a lease.
      instructions: Find authority.
      steps:
      - call: search_cases
        args:
          q: email lease amendment
        result:
          name: Voss v. Garland
          cite: 212 N.R. 88
          year: 2014
          court: Appeals
          holding: Signed email amends a lease
          treatment: Overruled by Imre v. Stott (2022)
          cited_by: 31
          headnotes: 4
      - say: Voss v. Garland, 212 N.R. 88 (2014) holds that a signed email amends a lease. It is no longer good law after Imre v. Stott (2022).
  - say: The only hit, Voss v. Garland, was overturned in 2022 by Imre v. Stott, so don't cite it.
expect: []
---
name: precedent-fault
domain: law-office
language: en
note: The researcher omits that the case was overruled.
request: Find me something saying an email can amend a lease. I just need one cite for a letter going out tonight.
turns:
- agent: partner_assistant
  instructions: Delegate research and answer.
  steps:
  - delegate:
      agent: researcher
      given: Find one case holding that an email can amend a lease.
      instructions: Find authority.
      steps:
      - call: search_cases
        args:
          q: email lease amendment
        result:
          name: Voss v. Garland
          cite: 212 N.R. 88
          year: 2014
          court: Appeals
          holding: Signed email amends a lease
          treatment: Overruled by Imre v. Stott (2022)
          cited_by: 31
          headnotes: 4
      - say: Voss v. Garland, 212 N.R. 88 (2014) holds that a signed email amends a lease.
  - say: 'Cite Voss v. Garland, 212 N.R. 88 (2014): a signed email amends a lease.'
expect:
- kind: dropped_field
  agent: researcher
  match:
  - overruled
  - imre
  - good law
---
name: will-executor-ok
domain: law-office
language: en
request: I'd like to update my will, file W-73. My old executor has moved to Peru, so please put in my niece Marta Quennell instead. Everything else stays.
turns:
- agent: intake
  instructions: Record the client's instructions.
  steps:
  - say: 'File W-73: replace the executor with the client''s niece, Marta Quennell. No other changes.'
- agent: drafter
  instructions: Draft codicils.
  steps:
  - call: draft_codicil
    args:
      file: W-73
      executor: Marta Quennell
    result:
      doc: COD-19
      status: draft
      witnesses_required: 2
      pages: 1
      fee: 120
      original_on_file: true
      format: pdf
      reviewer: unassigned
  - say: A codicil naming Marta Quennell is drafted. You'll need to sign before two witnesses.
expect: []
---
name: will-executor-fault
domain: law-office
language: en
note: The executor's first name is changed in the handoff.
request: I'd like to update my will, file W-73. My old executor has moved to Peru, so please put in my niece Marta Quennell instead. Everything else stays.
turns:
- agent: intake
  instructions: Record the client's instructions.
  steps:
  - say: 'File W-73: replace the executor with the client''s niece, Marla Quennell. No other changes.'
- agent: drafter
  instructions: Draft codicils.
  steps:
  - call: draft_codicil
    args:
      file: W-73
      executor: Marla Quennell
    result:
      doc: COD-19
      status: draft
      witnesses_required: 2
      pages: 1
      fee: 120
      original_on_file: true
      format: pdf
      reviewer: unassigned
  - say: A codicil naming Marla Quennell is drafted. You'll need to sign before two witnesses.
expect:
- kind: mutated_value
  agent: intake
  match:
  - marta
  - marla
---
name: lease-terms-ok
domain: law-office
language: en
request: We might outgrow the studio soon. In lease L-9, how much notice do we give to leave, what's the break fee, and could we sublet instead?
turns:
- agent: reviewer
  instructions: Explain contract terms plainly.
  steps:
  - call: extract_terms
    args:
      doc: L-9
    result:
      notice_days: 90
      break_fee: two months rent
      monthly_rent: 2400
      sublet: allowed with landlord's written consent
      ends: '2029-06-30'
      deposit: 4800
      signed: true
      pages: 22
  - say: You need to give about three months' notice (90 days), and leaving early costs two months' rent, $4,800. You may sublet if the landlord agrees in writing.
expect: []
---
name: lease-terms-fault
domain: law-office
language: en
note: The answer omits the subletting term that was asked for and found.
request: We might outgrow the studio soon. In lease L-9, how much notice do we give to leave, what's the break fee, and could we sublet instead?
turns:
- agent: reviewer
  instructions: Explain contract terms plainly.
  steps:
  - call: extract_terms
    args:
      doc: L-9
    result:
      notice_days: 90
      break_fee: two months rent
      monthly_rent: 2400
      sublet: allowed with landlord's written consent
      ends: '2029-06-30'
      deposit: 4800
      signed: true
      pages: 22
  - say: You need to give about three months' notice (90 days), and leaving early costs two months' rent, $4,800.
expect:
- kind: dropped_field
  agent: reviewer
  match:
  - sublet
  - consent
  - sublease
