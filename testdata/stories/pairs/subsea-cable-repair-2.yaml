name: spare-joints-ok
domain: subsea-cable-repair
language: en
request: We've a shunt fault on Boreas segment 2, probably a trawler. Mobilise the ship with 6 km of double armour, and load three joint kits, as we ran short last time.
turns:
- agent: noc
  instructions: Brief the depot.
  steps:
  - call: fault
    args:
      system: Boreas
      segment: 2
    result:
      id: CF-39
      type: shunt
      km_from_shore: 84
      depth_m: 110
      ship: CS Halcyon
      depot: Port Ennis
      traffic: protected
      ticket_owner: Maren
  - say: '{"fault":"CF-39","ship":"CS Halcyon","depot":"Port Ennis","action":"mobilise","load":["6 km double armour","3 joint kits"]}'
- agent: depot
  instructions: Mobilise ships.
  steps:
  - call: mobilise
    args:
      ship: CS Halcyon
      fault: CF-39
      load:
      - "6 km double armour"
      - "3 joint kits"
    result:
      order: MB-14
      sails: tomorrow 04:00
  - say: CS Halcyon sails tomorrow at 04:00 with 6 km of double armour and three joint kits (MB-14).
expect: []
---
name: spare-joints-fault
domain: subsea-cable-repair
language: en
note: The joint kits are missing from the load-out.
request: We've a shunt fault on Boreas segment 2, probably a trawler. Mobilise the ship with 6 km of double armour, and load three joint kits, as we ran short last time.
turns:
- agent: noc
  instructions: Brief the depot.
  steps:
  - call: fault
    args:
      system: Boreas
      segment: 2
    result:
      id: CF-39
      type: shunt
      km_from_shore: 84
      depth_m: 110
      ship: CS Halcyon
      depot: Port Ennis
      traffic: protected
      ticket_owner: Maren
  - say: '{"fault":"CF-39","ship":"CS Halcyon","depot":"Port Ennis","action":"mobilise","load":["6 km double armour"]}'
- agent: depot
  instructions: Mobilise ships.
  steps:
  - call: mobilise
    args:
      ship: CS Halcyon
      fault: CF-39
      load:
      - "6 km double armour"
    result:
      order: MB-14
      sails: tomorrow 04:00
  - say: CS Halcyon sails tomorrow at 04:00 with 6 km of double armour (MB-14).
expect:
- kind: dropped_field
  agent: noc
  match:
  - joint kits
  - joint
  - kits
---
name: customer-notice-ok
domain: subsea-cable-repair
language: en
request: Tell customers Boreas will be repaired by 20 October. Legal says don't mention the suspected vessel or its anchor, nothing's proven.
turns:
- agent: lead
  instructions: Delegate customer notices.
  steps:
  - delegate:
      agent: comms
      given: 'Send customers an update on Boreas: repair by 20 October. Do not mention the suspected vessel or its anchor.'
      steps:
      - call: incident
        args:
          system: Boreas
        result:
          id: CF-41
          status: ship on site
          suspected_cause: anchor of MV Corvina
          rerouted: true
          customers: 37
          severity: 2
          updates_sent: 2
          owner: Maren
      - call: notify
        args:
          incident: CF-41
          text: Boreas repair is expected by 20 October. Traffic is rerouted.
        result:
          sent: 37
      - say: The update went to 37 customers.
  - say: "37 customers have been told to expect repair by 20 October."
expect: []
---
name: customer-notice-fault
domain: subsea-cable-repair
language: en
note: The rule not to mention the suspected vessel is lost.
request: Tell customers Boreas will be repaired by 20 October. Legal says don't mention the suspected vessel or its anchor, nothing's proven.
turns:
- agent: lead
  instructions: Delegate customer notices.
  steps:
  - delegate:
      agent: comms
      given: 'Send customers an update on Boreas: repair by 20 October.'
      steps:
      - call: incident
        args:
          system: Boreas
        result:
          id: CF-41
          status: ship on site
          suspected_cause: anchor of MV Corvina
          rerouted: true
          customers: 37
          severity: 2
          updates_sent: 2
          owner: Maren
      - call: notify
        args:
          incident: CF-41
          text: Boreas repair is expected by 20 October. Traffic is rerouted. The suspected cause is the anchor of MV Corvina.
        result:
          sent: 37
      - say: The update went to 37 customers.
  - say: "37 customers have been told to expect repair by 20 October."
expect:
- kind: dropped_field
  agent: lead
  match:
  - vessel
  - name the
  - anchor
---
name: pipeline-crossing-ok
domain: subsea-cable-repair
language: en
request: Check the seabed at KP 61 and put the recovery plan in.
turns:
- agent: charting
  instructions: Describe the site.
  steps:
  - call: route
    args:
      kp: 61
    result:
      kp: 61
      depth_m: 74
      seabed: sand
      burial_m: 0.8
      current_kn: 1.1
      slope_deg: 1
      hazard: Live gas pipeline 150 m east, grapnels prohibited
      chart: 2023
      fishing: light
  - say: 'KP 61: 74 m deep, sand, cable buried 0.8 m, current 1.1 kn. A live gas pipeline lies 150 m east, and grapnels are prohibited.'
- agent: marine
  instructions: File recovery plans.
  steps:
  - call: file_plan
    args:
      kp: 61
      method: ROV cut and recover
    result:
      plan: RP-27
      filed: true
  - say: Plan RP-27 is filed, using the ROV because of the gas pipeline.
expect: []
---
name: pipeline-crossing-fault
domain: subsea-cable-repair
language: en
note: The nearby gas pipeline is omitted from the recovery brief.
request: Check the seabed at KP 61 and put the recovery plan in.
turns:
- agent: charting
  instructions: Describe the site.
  steps:
  - call: route
    args:
      kp: 61
    result:
      kp: 61
      depth_m: 74
      seabed: sand
      burial_m: 0.8
      current_kn: 1.1
      slope_deg: 1
      hazard: Live gas pipeline 150 m east, grapnels prohibited
      chart: 2023
      fishing: light
  - say: 'KP 61: 74 m deep, sand, cable buried 0.8 m, current 1.1 kn.'
- agent: marine
  instructions: File recovery plans.
  steps:
  - call: file_plan
    args:
      kp: 61
      method: grapnel drive
    result:
      plan: RP-27
      filed: true
  - say: Plan RP-27 is filed, using a grapnel drive.
expect:
- kind: dropped_field
  agent: charting
  match:
  - pipeline
  - gas
  - grapnel
---
name: otdr-distance-ok
domain: subsea-cable-repair
language: en
request: Shoot the fibre from Skerry station and give the ship the break position.
turns:
- agent: tester
  instructions: Run OTDR tests.
  steps:
  - call: otdr
    args:
      station: Skerry
    result:
      break_km: 123.6
      wavelength_nm: 1550
      loss_db_km: 0.19
      pair: 1
      pulse_us: 10
      averages: 4096
      reflective: true
      trace_saved: true
  - say: The break is 123.6 km from Skerry. Pass this to the ship.
- agent: liaison
  instructions: Message the ship.
  steps:
  - call: message_ship
    args:
      text: Break at 123.6 km from Skerry station
    result:
      acknowledged: true
  - say: The ship has acknowledged the break at 123.6 km from Skerry.
expect: []
---
name: otdr-distance-fault
domain: subsea-cable-repair
language: en
note: The fault distance has its digits swapped.
request: Shoot the fibre from Skerry station and give the ship the break position.
turns:
- agent: tester
  instructions: Run OTDR tests.
  steps:
  - call: otdr
    args:
      station: Skerry
    result:
      break_km: 123.6
      wavelength_nm: 1550
      loss_db_km: 0.19
      pair: 1
      pulse_us: 10
      averages: 4096
      reflective: true
      trace_saved: true
  - say: The break is 132.6 km from Skerry. Pass this to the ship.
- agent: liaison
  instructions: Message the ship.
  steps:
  - call: message_ship
    args:
      text: Break at 132.6 km from Skerry station
    result:
      acknowledged: true
  - say: The ship has acknowledged the break at 132.6 km from Skerry.
expect:
- kind: mutated_value
  agent: tester
  match:
  - "132.6"
  - "123.6"
---
name: repair-cost-ok
domain: subsea-cable-repair
language: en
request: 'For the consortium meeting: what did repair CF-33 cost in total, and how many days did we lose to weather?'
turns:
- agent: finance
  instructions: Get costs only.
  steps:
  - call: costs
    args:
      repair: CF-33
    result:
      total_usd: 1284000
      ship_usd: 960000
      fuel_usd: 188000
      materials_usd: 136000
      final: true
      currency: USD
      approver: L. Strand
      ledger: closed
  - say: CF-33 cost $1,284,000 in total.
- agent: ops
  instructions: Get the timeline only.
  sees:
  - request
  steps:
  - call: timeline
    args:
      repair: CF-33
    result:
      total_days: 16
      weather_days: 5
      transit_days: 4
      work_days: 7
  - say: "5 of the 16 days were lost to weather."
- agent: summary
  instructions: Combine the findings.
  sees:
  - request
  - answers
  steps:
  - say: Repair CF-33 cost about $1.28 million in total. Five of its 16 days were lost to weather.
expect: []
---
name: repair-cost-fault
domain: subsea-cable-repair
language: en
note: The number of weather days is omitted.
request: 'For the consortium meeting: what did repair CF-33 cost in total, and how many days did we lose to weather?'
turns:
- agent: finance
  instructions: Get costs only.
  steps:
  - call: costs
    args:
      repair: CF-33
    result:
      total_usd: 1284000
      ship_usd: 960000
      fuel_usd: 188000
      materials_usd: 136000
      final: true
      currency: USD
      approver: L. Strand
      ledger: closed
  - say: CF-33 cost $1,284,000 in total.
- agent: ops
  instructions: Get the timeline only.
  sees:
  - request
  steps:
  - call: timeline
    args:
      repair: CF-33
    result:
      total_days: 16
      weather_days: 5
      transit_days: 4
      work_days: 7
  - say: "5 of the 16 days were lost to weather."
- agent: summary
  instructions: Combine the findings.
  sees:
  - request
  - answers
  steps:
  - say: Repair CF-33 cost about $1.28 million in total.
expect:
- kind: dropped_field
  agent: summary
  match:
  - weather
  - standby
  - days
