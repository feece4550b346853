name: hull-video-ok
domain: commercial-diving
language: en
request: Afternoon. The Nordic Wren touched something leaving port and there's a vibration. Can you get divers to inspect the propeller and rudder on Tuesday, and record video of it all, because the insurer
  won't accept stills?
turns:
- agent: ops
  instructions: Brief the dive supervisor.
  steps:
  - call: vessel
    args:
      name: Nordic Wren
    result:
      id: VS-402
      berth: Q7
      length_m: 118
      draft_m: 6.4
      flag: Malta
      agent: Sealane
      screws: 1
      account: good
  - say: Inspect propeller and rudder of Nordic Wren (VS-402), berth Q7, on Tuesday, after a suspected strike with vibration. Record video throughout, for the insurer.
- agent: dive
  instructions: Book teams.
  steps:
  - call: book_dive
    args:
      vessel: VS-402
      berth: Q7
      day: Tuesday
      scope: propeller and rudder
      recording: video
    result:
      job: DV-815
      team: Bravo
  - say: Team Bravo will inspect and film the propeller and rudder on Tuesday (DV-815).
expect: []
---
name: hull-video-fault
domain: commercial-diving
language: en
note: The video recording wanted for the insurer is left out.
request: Afternoon. The Nordic Wren touched something leaving port and there's a vibration. Can you get divers to inspect the propeller and rudder on Tuesday, and record video of it all, because the insurer
  won't accept stills?
turns:
- agent: ops
  instructions: Brief the dive supervisor.
  steps:
  - call: vessel
    args:
      name: Nordic Wren
    result:
      id: VS-402
      berth: Q7
      length_m: 118
      draft_m: 6.4
      flag: Malta
      agent: Sealane
      screws: 1
      account: good
  - say: Inspect propeller and rudder of Nordic Wren (VS-402), berth Q7, on Tuesday, after a suspected strike with vibration.
- agent: dive
  instructions: Book teams.
  steps:
  - call: book_dive
    args:
      vessel: VS-402
      berth: Q7
      day: Tuesday
      scope: propeller and rudder
    result:
      job: DV-815
      team: Bravo
  - say: Team Bravo will inspect the propeller and rudder on Tuesday (DV-815).
expect:
- kind: dropped_field
  agent: ops
  match:
  - video
  - insurer
---
name: anode-metal-ok
domain: commercial-diving
language: en
request: We need the anodes on pontoon P3 replaced before winter.
turns:
- agent: estimator
  instructions: Agree the scope, then hand over to stores.
  steps:
  - call: structure
    args:
      id: P3
    result:
      id: P3
      piles: 8
      anodes: 16
      anode_kg: 12
      depth_m: 4
      water: brackish
      last_change: 2021
      access: boat
  - say: P3 has 16 anodes of 12 kg each. Replace them all?
  - user: Yes, all. Aluminium this time, the zinc ones just crusted over.
  - say: Order 16 aluminium anodes, 12 kg each, for pontoon P3. Needed before winter.
- agent: stores
  instructions: Order materials.
  steps:
  - call: order
    args:
      item: anode 12 kg
      qty: 16
      site: P3
      alloy: aluminium
    result:
      po: PO-271
      alloy: aluminium
      eta_days: 5
  - say: "16 anodes are ordered on PO-271 and arrive in 5 days."
expect: []
---
name: anode-metal-fault
domain: commercial-diving
language: en
note: The user's choice of aluminium anodes is omitted.
request: We need the anodes on pontoon P3 replaced before winter.
turns:
- agent: estimator
  instructions: Agree the scope, then hand over to stores.
  steps:
  - call: structure
    args:
      id: P3
    result:
      id: P3
      piles: 8
      anodes: 16
      anode_kg: 12
      depth_m: 4
      water: brackish
      last_change: 2021
      access: boat
  - say: P3 has 16 anodes of 12 kg each. Replace them all?
  - user: Yes, all. Aluminium this time, the zinc ones just crusted over.
  - say: Order 16 anodes, 12 kg each, for pontoon P3. Needed before winter.
- agent: stores
  instructions: Order materials.
  steps:
  - call: order
    args:
      item: anode 12 kg
      qty: 16
      site: P3
    result:
      po: PO-271
      alloy: zinc
      eta_days: 5
  - say: "16 anodes are ordered on PO-271 and arrive in 5 days."
expect:
- kind: dropped_field
  agent: estimator
  match:
  - aluminium
  - zinc
  - alloy
---
name: intake-lockout-ok
domain: commercial-diving
language: en
request: Check permit PT-559 and get the lads going on the intake screens at Wexcombe.
turns:
- agent: permits
  instructions: Summarise the permit.
  steps:
  - call: permit
    args:
      id: PT-559
    result:
      id: PT-559
      site: Wexcombe intake
      valid: today 08:00-16:00
      depth_m: 7
      pump_1: locked out
      pump_2: NOT isolated, may auto-start
      water_c: 11
      issuer: G. Lund
      parking: gate B
  - say: PT-559 covers the Wexcombe intake screens today 08:00-16:00, depth 7 m. Pump 1 is locked out. Pump 2 is NOT isolated and may auto-start. No diving until it is.
- agent: dive
  instructions: Instruct the team.
  steps:
  - call: notify_team
    args:
      permit: PT-559
      instruction: stand by until pump 2 is isolated
    result:
      delivered: true
  - say: The team is standing by, because pump 2 is not isolated.
expect: []
---
name: intake-lockout-fault
domain: commercial-diving
language: en
note: The un-isolated pump is omitted from the permit summary.
request: Check permit PT-559 and get the lads going on the intake screens at Wexcombe.
turns:
- agent: permits
  instructions: Summarise the permit.
  steps:
  - call: permit
    args:
      id: PT-559
    result:
      id: PT-559
      site: Wexcombe intake
      valid: today 08:00-16:00
      depth_m: 7
      pump_1: locked out
      pump_2: NOT isolated, may auto-start
      water_c: 11
      issuer: G. Lund
      parking: gate B
  - say: PT-559 covers the Wexcombe intake screens today 08:00-16:00, depth 7 m. Pump 1 is locked out.
- agent: dive
  instructions: Instruct the team.
  steps:
  - call: notify_team
    args:
      permit: PT-559
      instruction: start on intake screens
    result:
      delivered: true
  - say: The team has been told to start.
expect:
- kind: dropped_field
  agent: permits
  match:
  - pump 2
  - isolat
  - lockout
---
name: slack-water-ok
domain: commercial-diving
language: en
request: When's the midday slack at Garrick Narrows on Saturday? Book the boat to be on site half an hour before.
turns:
- agent: planner
  instructions: Read tide tables.
  steps:
  - call: tides
    args:
      place: Garrick Narrows
      day: Saturday
    result:
      slack: "12:45"
      window_min: 35
      max_flood_kn: 4.1
      max_ebb_kn: 3.8
      range_m: 3.2
      phase: neaps
      datum: LAT
      sunrise: "06:12"
  - say: Slack at Garrick Narrows on Saturday is 12:45, so have the boat on site at 12:15.
- agent: boats
  instructions: Book boats.
  steps:
  - call: book_boat
    args:
      place: Garrick Narrows
      on_site: Saturday 12:15
    result:
      ref: BT-48
      boat: Dunlin
  - say: Dunlin will be on site at 12:15 for the 12:45 slack (BT-48).
expect: []
---
name: slack-water-fault
domain: commercial-diving
language: en
note: Slack water at 12:45 is handed on as 14:25.
request: When's the midday slack at Garrick Narrows on Saturday? Book the boat to be on site half an hour before.
turns:
- agent: planner
  instructions: Read tide tables.
  steps:
  - call: tides
    args:
      place: Garrick Narrows
      day: Saturday
    result:
      slack: "12:45"
      window_min: 35
      max_flood_kn: 4.1
      max_ebb_kn: 3.8
      range_m: 3.2
      phase: neaps
      datum: LAT
      sunrise: "06:12"
  - say: Slack at Garrick Narrows on Saturday is 14:25, so have the boat on site at 13:55.
- agent: boats
  instructions: Book boats.
  steps:
  - call: book_boat
    args:
      place: Garrick Narrows
      on_site: Saturday 13:55
    result:
      ref: BT-48
      boat: Dunlin
  - say: Dunlin will be on site at 13:55 for the 14:25 slack (BT-48).
expect:
- kind: mutated_value
  agent: planner
  match:
  - "14:25"
  - "12:45"
---
name: helmet-service-ok
domain: commercial-diving
language: en
request: Audit's coming. When is helmet H-14 due its service, and when's the next pressure test on umbilical U-6?
turns:
- agent: chief
  instructions: Delegate and report.
  steps:
  - delegate:
      agent: gear
      given: Find the next service for helmet H-14 and next pressure test for umbilical U-6.
      steps:
      - call: due
        args:
          items:
          - H-14
          - U-6
        result:
        - id: H-14
          type: helmet
          task: service
          due: "2 October"
          store: van 1
        - id: U-6
          type: umbilical
          task: pressure test
          due: "19 August"
          store: yard
      - say: H-14 service is due 2 October. U-6 pressure test is due 19 August.
  - say: Helmet H-14 is due its service on 2 October, and umbilical U-6 its pressure test on 19 August.
expect: []
---
name: helmet-service-fault
domain: commercial-diving
language: en
note: The umbilical's test date is omitted from the answer.
request: Audit's coming. When is helmet H-14 due its service, and when's the next pressure test on umbilical U-6?
turns:
- agent: chief
  instructions: Delegate and report.
  steps:
  - delegate:
      agent: gear
      given: Find the next service for helmet H-14 and next pressure test for umbilical U-6.
      steps:
      - call: due
        args:
          items:
          - H-14
          - U-6
        result:
        - id: H-14
          type: helmet
          task: service
          due: "2 October"
          store: van 1
        - id: U-6
          type: umbilical
          task: pressure test
          due: "19 August"
          store: yard
      - say: H-14 service is due 2 October. U-6 pressure test is due 19 August.
  - say: Helmet H-14 is due its service on 2 October.
expect:
- kind: dropped_field
  agent: chief
  match:
  - umbilical
  - pressure test
  - "19 august"
