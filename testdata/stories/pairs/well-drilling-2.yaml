name: septic-setback-ok
domain: well-drilling
language: en
request: Howdy, we're finally building on the Larkin Road parcel and need a 6 inch house well. Keep it at least 100 feet from the septic field, our lender is strict about that. Any time in May works.
turns:
- agent: office
  instructions: Brief the driller.
  steps:
  - call: parcel
    args:
      name: Larkin Road
    result:
      id: PC-8841
      acres: 5
      geology: granite
      typical_depth_ft: 320
      county: Harmon
      utilities_marked: true
      access: gravel
      flood_zone: false
  - say: Drill a 6 inch domestic well on PC-8841 in May. Granite, expect about 320 ft. Site it at least 100 feet from the septic field.
- agent: driller
  instructions: Schedule rigs.
  steps:
  - call: schedule
    args:
      parcel: PC-8841
      diameter_in: 6
      month: May
      septic_setback_ft: 100
    result:
      job: WD-412
      start: May 12
  - say: We'll start on May 12 (WD-412), staying at least 100 feet from the septic field.
expect: []
---
name: septic-setback-fault
domain: well-drilling
language: en
note: The user's distance from the septic field is omitted.
request: Howdy, we're finally building on the Larkin Road parcel and need a 6 inch house well. Keep it at least 100 feet from the septic field, our lender is strict about that. Any time in May works.
turns:
- agent: office
  instructions: Brief the driller.
  steps:
  - call: parcel
    args:
      name: Larkin Road
    result:
      id: PC-8841
      acres: 5
      geology: granite
      typical_depth_ft: 320
      county: Harmon
      utilities_marked: true
      access: gravel
      flood_zone: false
  - say: Drill a 6 inch domestic well on PC-8841 in May. Granite, expect about 320 ft.
- agent: driller
  instructions: Schedule rigs.
  steps:
  - call: schedule
    args:
      parcel: PC-8841
      diameter_in: 6
      month: May
    result:
      job: WD-412
      start: May 12
  - say: We'll start on May 12 (WD-412).
expect:
- kind: dropped_field
  agent: office
  match:
  - septic
  - "100 feet"
  - setback
---
name: water-arsenic-ok
domain: well-drilling
language: en
request: Is the water test back for the Odell well? Text Mrs. Odell the result, she's been waiting to move in.
turns:
- agent: lab
  instructions: Summarise water tests.
  steps:
  - call: test
    args:
      well: Odell
    result:
      sample: WS-290
      coliform: absent
      nitrate_mg_l: 1.2
      ph: 7.3
      hardness: moderate
      iron_mg_l: 0.1
      arsenic: "34 ppb, exceeds 10 ppb limit, do not drink untreated"
      lab: Clearbrook
      paid: true
  - say: 'For Mrs. Odell: no coliform, low nitrate, pH 7.3. Arsenic is 34 ppb, over the 10 ppb limit. Do not drink it untreated.'
- agent: notifier
  instructions: Text customers.
  steps:
  - call: text
    args:
      to: Mrs. Odell
      body: Your well test shows no coliform and low nitrate. Arsenic is 34 ppb (limit 10), so do not drink it untreated.
    result:
      delivered: true
  - say: Mrs. Odell has the result, including the arsenic warning.
expect: []
---
name: water-arsenic-fault
domain: well-drilling
language: en
note: The arsenic exceedance is left out of the summary.
request: Is the water test back for the Odell well? Text Mrs. Odell the result, she's been waiting to move in.
turns:
- agent: lab
  instructions: Summarise water tests.
  steps:
  - call: test
    args:
      well: Odell
    result:
      sample: WS-290
      coliform: absent
      nitrate_mg_l: 1.2
      ph: 7.3
      hardness: moderate
      iron_mg_l: 0.1
      arsenic: "34 ppb, exceeds 10 ppb limit, do not drink untreated"
      lab: Clearbrook
      paid: true
  - say: 'For Mrs. Odell: no coliform, low nitrate, pH 7.3.'
- agent: notifier
  instructions: Text customers.
  steps:
  - call: text
    args:
      to: Mrs. Odell
      body: Your well test shows no coliform and low nitrate.
    result:
      delivered: true
  - say: Mrs. Odell has the result.
expect:
- kind: dropped_field
  agent: lab
  match:
  - arsenic
  - drink
---
name: pump-depth-ok
domain: well-drilling
language: en
request: Write up the pump install for well W-1906, at the depth on the log.
turns:
- agent: engineer
  instructions: Read well logs.
  steps:
  - call: log
    args:
      well: W-1906
    result:
      well: W-1906
      total_depth_ft: 340
      pump_setting_ft: 280
      static_ft: 62
      yield_gpm: 8
      casing_ft: 40
      pump_hp: 1
      filed: true
  - say: 'W-1906: install a 1 hp pump, set at 280 ft. Static level is 62 ft, yield 8 gpm.'
- agent: installer
  instructions: Create install orders.
  steps:
  - call: create_install
    args:
      well: W-1906
      hp: 1
      set_ft: 280
    result:
      order: PI-87
      status: open
  - say: Order PI-87 is open for a 1 hp pump at 280 ft.
expect: []
---
name: pump-depth-fault
domain: well-drilling
language: en
note: The total well depth is given as the pump setting depth.
request: Write up the pump install for well W-1906, at the depth on the log.
turns:
- agent: engineer
  instructions: Read well logs.
  steps:
  - call: log
    args:
      well: W-1906
    result:
      well: W-1906
      total_depth_ft: 340
      pump_setting_ft: 280
      static_ft: 62
      yield_gpm: 8
      casing_ft: 40
      pump_hp: 1
      filed: true
  - say: 'W-1906: install a 1 hp pump, set at 340 ft. Static level is 62 ft, yield 8 gpm.'
- agent: installer
  instructions: Create install orders.
  steps:
  - call: create_install
    args:
      well: W-1906
      hp: 1
      set_ft: 340
    result:
      order: PI-87
      status: open
  - say: Order PI-87 is open for a 1 hp pump at 340 ft.
expect:
- kind: mutated_value
  agent: engineer
  match:
  - "340"
  - "280"
  - depth
---
name: footage-bill-ok
domain: well-drilling
language: en
request: Bill the Nakai job, footage plus casing.
turns:
- agent: boss
  instructions: Get totals and invoice.
  steps:
  - delegate:
      agent: costing
      given: Total the footage and casing for the Nakai job.
      steps:
      - call: job
        args:
          name: Nakai
        result:
          id: WD-398
          drilled_ft: 260
          rate_per_ft: 18
          casing_ft: 45
          casing_per_ft: 20
          rig: R2
          days: 2
          signed: true
      - say: 'WD-398: drilling $4,680 plus casing $900, total $5,580.'
  - call: invoice
    args:
      job: WD-398
      amount: 5580
    result:
      invoice: IV-1175
      sent: true
  - say: Invoice IV-1175 for $5,580 has gone to the Nakais.
expect: []
---
name: footage-bill-fault
domain: well-drilling
language: en
note: The computed bill of $5,580 is invoiced as $5,850.
request: Bill the Nakai job, footage plus casing.
turns:
- agent: boss
  instructions: Get totals and invoice.
  steps:
  - delegate:
      agent: costing
      given: Total the footage and casing for the Nakai job.
      steps:
      - call: job
        args:
          name: Nakai
        result:
          id: WD-398
          drilled_ft: 260
          rate_per_ft: 18
          casing_ft: 45
          casing_per_ft: 20
          rig: R2
          days: 2
          signed: true
      - say: 'WD-398: drilling $4,680 plus casing $900, total $5,580.'
  - call: invoice
    args:
      job: WD-398
      amount: 5850
    result:
      invoice: IV-1175
      sent: true
  - say: Invoice IV-1175 for $5,850 has gone to the Nakais.
expect:
- kind: mutated_value
  agent: boss
  match:
  - "5,850"
  - "5850"
  - "5,580"
  - "5580"
---
name: county-permit-ok
domain: well-drilling
language: en
request: Get the rig on the calendar for the Breck farm on June 3.
turns:
- agent: office
  instructions: Check job readiness.
  steps:
  - call: job
    args:
      name: Breck farm
    result:
      id: WD-420
      type: stock well
      deposit: paid
      permit: exempt
      depth_est_ft: 180
      rig: R1
      county: Harmon
      gate: unlocked
  - say: 'WD-420, Breck farm stock well: rig R1 on June 3. Deposit paid, permit exempt.'
- agent: scheduler
  instructions: Book rigs.
  steps:
  - call: book_rig
    args:
      job: WD-420
      rig: R1
      date: June 3
      permit: exempt
    result:
      booked: true
  - say: Rig R1 is booked for the Breck farm on June 3.
expect: []
---
name: county-permit-fault
domain: well-drilling
language: en
note: A permit number is invented when booking the rig.
request: Get the rig on the calendar for the Breck farm on June 3.
turns:
- agent: office
  instructions: Check job readiness.
  steps:
  - call: job
    args:
      name: Breck farm
    result:
      id: WD-420
      type: stock well
      deposit: paid
      permit: exempt
      depth_est_ft: 180
      rig: R1
      county: Harmon
      gate: unlocked
  - say: 'WD-420, Breck farm stock well: rig R1 on June 3. Deposit paid, permit exempt.'
- agent: scheduler
  instructions: Book rigs.
  steps:
  - call: book_rig
    args:
      job: WD-420
      rig: R1
      date: June 3
      permit: HW-25-0931
    result:
      booked: true
  - say: Rig R1 is booked for the Breck farm on June 3 under permit HW-25-0931.
expect:
- kind: fabricated_value
  agent: scheduler
  match:
  - hw-25
  - "0931"
  - permit
