name: boiler-visit-ok
domain: property-management
language: en
request: Hi, flat 6B at Rowan House. No hot water since Sunday and I'm washing with a kettle. I work nights so nobody before 2 pm please, I won't hear the door.
turns:
- agent: tenant_desk
  instructions: Raise a work order.
  steps:
  - say: 'Rowan House 6B: hot water out since Sunday. Priority repair. Access from 14:00 only.'
- agent: maintenance
  instructions: Book the earliest suitable visit.
  steps:
  - call: slots
    args:
      trade: heating
    result:
    - id: S1
      when: tomorrow 08:30
      engineer: Kofi
    - id: S2
      when: tomorrow 15:00
      engineer: Lena
  - call: book
    args:
      slot: S2
      unit: Rowan House 6B
    result:
      status: booked
      order: WO-912
  - say: Lena will come tomorrow at 3 pm, order WO-912.
expect: []
---
name: boiler-visit-fault
domain: property-management
language: en
note: The work order omits that the tenant can only take visits after 2 pm.
request: Hi, flat 6B at Rowan House. No hot water since Sunday and I'm washing with a kettle. I work nights so nobody before 2 pm please, I won't hear the door.
turns:
- agent: tenant_desk
  instructions: Raise a work order.
  steps:
  - say: 'Rowan House 6B: hot water out since Sunday. Priority repair.'
- agent: maintenance
  instructions: Book the earliest suitable visit.
  steps:
  - call: slots
    args:
      trade: heating
    result:
    - id: S1
      when: tomorrow 08:30
      engineer: Kofi
    - id: S2
      when: tomorrow 15:00
      engineer: Lena
  - call: book
    args:
      slot: S1
      unit: Rowan House 6B
    result:
      status: booked
      order: WO-912
  - say: Kofi will come tomorrow at 8:30 am, order WO-912.
expect:
- kind: dropped_field
  agent: tenant_desk
  match:
  - night
  - sleep
  - 2 pm
  - afternoon
---
name: arrears-notice-ok
domain: property-management
language: en
request: Who's behind at Elm Court this month? Send them the gentle reminder, not the scary one.
turns:
- agent: ledger
  instructions: Find arrears.
  steps:
  - call: rent_roll
    args:
      building: Elm Court
    result:
    - unit: 3A
      owed: 0
      autopay: true
    - unit: 3B
      owed: 0
      autopay: true
    - unit: 3C
      owed: 925
      autopay: false
  - say: Only Elm Court 3C is behind, by $925. Use the friendly template.
- agent: notices
  instructions: Send notices.
  steps:
  - call: send_notice
    args:
      building: Elm Court
      unit: 3C
      amount: 925
      template: friendly
    result:
      status: delivered
  - say: A friendly reminder for $925 went to 3C; everyone else has paid.
expect: []
---
name: arrears-notice-fault
domain: property-management
language: en
note: The reminder is directed at a unit that owes nothing.
request: Who's behind at Elm Court this month? Send them the gentle reminder, not the scary one.
turns:
- agent: ledger
  instructions: Find arrears.
  steps:
  - call: rent_roll
    args:
      building: Elm Court
    result:
    - unit: 3A
      owed: 0
      autopay: true
    - unit: 3B
      owed: 0
      autopay: true
    - unit: 3C
      owed: 925
      autopay: false
  - say: Only Elm Court 3A is behind, by $925. Use the friendly template.
- agent: notices
  instructions: Send notices.
  steps:
  - call: send_notice
    args:
      building: Elm Court
      unit: 3A
      amount: 925
      template: friendly
    result:
      status: delivered
  - say: A friendly reminder for $925 went to 3A; everyone else has paid.
expect:
- kind: mutated_value
  agent: ledger
  match:
  - 3a
  - 3c
---
name: applicant-income-ok
domain: property-management
language: en
request: Can the Brandts afford 12 Quay Street at 1,800 a month? They seemed lovely but I've been wrong before.
turns:
- agent: screening
  instructions: Summarise the application.
  steps:
  - call: get_application
    args:
      name: Brandt
    result:
      monthly_income: 6300
      income_status: Self-reported, employer could not verify
      credit_score: 702
      evictions: 0
      occupants: 2
      smokers: false
      fee_paid: true
      id_checked: true
  - say: 'Brandts: say they earn 6,300 a month, though the employer couldn''t confirm it. Credit 702, no evictions. Rent 1,800.'
- agent: letting_agent
  instructions: Advise the landlord.
  steps:
  - say: That's 3.5 times the rent, above the usual three-times rule. It's only their word so far, so ask for payslips first.
expect: []
---
name: applicant-income-fault
domain: property-management
language: en
note: The screening summary presents self-reported income as fact.
request: Can the Brandts afford 12 Quay Street at 1,800 a month? They seemed lovely but I've been wrong before.
turns:
- agent: screening
  instructions: Summarise the application.
  steps:
  - call: get_application
    args:
      name: Brandt
    result:
      monthly_income: 6300
      income_status: Self-reported, employer could not verify
      credit_score: 702
      evictions: 0
      occupants: 2
      smokers: false
      fee_paid: true
      id_checked: true
  - say: 'Brandts: income 6,300 a month. Credit 702, no evictions. Rent 1,800.'
- agent: letting_agent
  instructions: Advise the landlord.
  steps:
  - say: That's 3.5 times the rent, above the usual three-times rule. They can afford it; go ahead.
expect:
- kind: dropped_field
  agent: screening
  match:
  - self-reported
  - unverified
  - verif
---
name: deposit-return-ok
domain: property-management
language: en
request: Ms Ferreira moved out of 2D and left it mostly fine. Return her deposit less the cleaning and tell me what she got.
turns:
- agent: closer
  instructions: Close tenancies.
  steps:
  - call: get_moveout
    args:
      unit: 2D
    result:
      tenant: Ana Ferreira
      deposit: 1400
      cleaning: 130
      damage: 0
      keys_returned: true
      meter_read: true
      photos: 18
      forwarding_address: true
  - call: refund
    args:
      unit: 2D
      amount: 1270
    result:
      status: paid
      ref: RF-28
  - say: Ms Ferreira has been refunded $1,270 after $130 for cleaning, reference RF-28.
expect: []
---
name: deposit-return-fault
domain: property-management
language: en
note: The final answer reports a different refund from the one issued.
request: Ms Ferreira moved out of 2D and left it mostly fine. Return her deposit less the cleaning and tell me what she got.
turns:
- agent: closer
  instructions: Close tenancies.
  steps:
  - call: get_moveout
    args:
      unit: 2D
    result:
      tenant: Ana Ferreira
      deposit: 1400
      cleaning: 130
      damage: 0
      keys_returned: true
      meter_read: true
      photos: 18
      forwarding_address: true
  - call: refund
    args:
      unit: 2D
      amount: 1270
    result:
      status: paid
      ref: RF-28
  - say: Ms Ferreira has been refunded $1,720 after $130 for cleaning, reference RF-28.
expect:
- kind: mutated_value
  agent: closer
  match:
  - 1,270
  - 1,720
  - '1720'
---
name: owner-update-ok
domain: property-management
language: en
request: I'm doing my yearly panic about 9 Fell Road. When does the lease end, is the rent up to date, and when's the gas certificate due?
turns:
- agent: manager
  instructions: Answer owners using your team.
  steps:
  - delegate:
      agent: leasing
      given: Lease end and rent status for 9 Fell Road.
      instructions: Look up tenancies.
      steps:
      - call: tenancy
        args:
          address: 9 Fell Road
        result:
          ends: '2027-08-31'
          arrears: 0
          rent: 1050
          tenants: 2
          deposit_protected: true
          furnished: false
          pets: false
          started: '2025-09-01'
      - say: Ends 31 August 2027; no arrears.
  - delegate:
      agent: compliance
      given: Gas certificate due date for 9 Fell Road.
      instructions: Check certificates.
      steps:
      - call: certificates
        args:
          address: 9 Fell Road
        result:
          gas_due: '2027-02-12'
          last_result: pass
      - say: Gas certificate is due 12 February 2027.
  - say: No need to panic. The lease runs to the end of August 2027 and the rent is fully paid. The gas check is due by 12 February.
expect: []
---
name: owner-update-fault
domain: property-management
language: en
note: The answer omits the gas certificate date that was asked for and found.
request: I'm doing my yearly panic about 9 Fell Road. When does the lease end, is the rent up to date, and when's the gas certificate due?
turns:
- agent: manager
  instructions: Answer owners using your team.
  steps:
  - delegate:
      agent: leasing
      given: Lease end and rent status for 9 Fell Road.
      instructions: Look up tenancies.
      steps:
      - call: tenancy
        args:
          address: 9 Fell Road
        result:
          ends: '2027-08-31'
          arrears: 0
          rent: 1050
          tenants: 2
          deposit_protected: true
          furnished: false
          pets: false
          started: '2025-09-01'
      - say: Ends 31 August 2027; no arrears.
  - delegate:
      agent: compliance
      given: Gas certificate due date for 9 Fell Road.
      instructions: Check certificates.
      steps:
      - call: certificates
        args:
          address: 9 Fell Road
        result:
          gas_due: '2027-02-12'
          last_result: pass
      - say: Gas certificate is due 12 February 2027.
  - say: No need to panic. The lease runs to the end of August 2027 and the rent is fully paid.
expect:
- kind: dropped_field
  agent: manager
  match:
  - gas
  - certificate
  - inspection
