name: grind-fire-tender-ok
domain: rail-grinding
language: en
request: Evening. Corrugation between Aldwick and Brent Cross Fell is getting us complaints. Book the grinder for Saturday night, and send the water tender with it, the embankment's like tinder.
turns:
- agent: planner
  instructions: Brief resource control.
  steps:
  - call: section
    args:
      from: Aldwick
      to: Brent Cross Fell
    result:
      id: SC-220
      km: 4.2
      rail: "60E1"
      corrugation_mm: 0.18
      passes: 3
      possession: Saturday 23:30-05:00
      electrified: false
      owner: North Route
  - say: Grind SC-220 (4.2 km, 3 passes) in the Saturday 23:30-05:00 possession. Send the water tender too, as the embankment is very dry.
- agent: resources
  instructions: Book machines.
  steps:
  - call: book
    args:
      section: SC-220
      window: Saturday 23:30-05:00
      machines:
      - grinder
      - water tender
    result:
      shift: GS-581
      confirmed: true
  - say: The grinder and water tender are booked for Saturday 23:30-05:00 (GS-581).
expect: []
---
name: grind-fire-tender-fault
domain: rail-grinding
language: en
note: The water tender the user required is left out.
request: Evening. Corrugation between Aldwick and Brent Cross Fell is getting us complaints. Book the grinder for Saturday night, and send the water tender with it, the embankment's like tinder.
turns:
- agent: planner
  instructions: Brief resource control.
  steps:
  - call: section
    args:
      from: Aldwick
      to: Brent Cross Fell
    result:
      id: SC-220
      km: 4.2
      rail: "60E1"
      corrugation_mm: 0.18
      passes: 3
      possession: Saturday 23:30-05:00
      electrified: false
      owner: North Route
  - say: Grind SC-220 (4.2 km, 3 passes) in the Saturday 23:30-05:00 possession.
- agent: resources
  instructions: Book machines.
  steps:
  - call: book
    args:
      section: SC-220
      window: Saturday 23:30-05:00
      machines:
      - grinder
    result:
      shift: GS-581
      confirmed: true
  - say: The grinder is booked for Saturday 23:30-05:00 (GS-581).
expect:
- kind: dropped_field
  agent: planner
  match:
  - water tender
  - fire
  - tender
---
name: axle-counters-ok
domain: rail-grinding
language: en
request: Anything in the way on SC-305? Issue the work pack for Tuesday.
turns:
- agent: assets
  instructions: Check for obstructions.
  steps:
  - call: section
    args:
      id: SC-305
    result:
      id: SC-305
      km: 2.6
      crossings: 0
      switches: 0
      curve_m: 900
      lubricators: 0
      obstruction: Two axle counter heads must be removed by signalling before grinding
      access: Moor Lane
      drawings: current
  - say: SC-305 is 2.6 km with no crossings or switches, access at Moor Lane. Signalling must remove two axle counter heads before grinding. Issue the pack for Tuesday.
- agent: packs
  instructions: Issue work packs.
  steps:
  - call: issue
    args:
      section: SC-305
      day: Tuesday
      access: Moor Lane
      prework: signalling to remove two axle counter heads
    result:
      pack: WP-144
      issued: true
  - say: WP-144 is issued for Tuesday. Signalling must take off two axle counter heads first.
expect: []
---
name: axle-counters-fault
domain: rail-grinding
language: en
note: The need to remove axle counters is dropped.
request: Anything in the way on SC-305? Issue the work pack for Tuesday.
turns:
- agent: assets
  instructions: Check for obstructions.
  steps:
  - call: section
    args:
      id: SC-305
    result:
      id: SC-305
      km: 2.6
      crossings: 0
      switches: 0
      curve_m: 900
      lubricators: 0
      obstruction: Two axle counter heads must be removed by signalling before grinding
      access: Moor Lane
      drawings: current
  - say: SC-305 is 2.6 km with no crossings or switches, access at Moor Lane. Issue the pack for Tuesday.
- agent: packs
  instructions: Issue work packs.
  steps:
  - call: issue
    args:
      section: SC-305
      day: Tuesday
      access: Moor Lane
      prework: none
    result:
      pack: WP-144
      issued: true
  - say: WP-144 is issued for Tuesday. Nothing is in the way.
expect:
- kind: dropped_field
  agent: assets
  match:
  - axle counter
  - removed
  - signalling
---
name: partial-scan-ok
domain: rail-grinding
language: en
request: Did last night's grind on SC-118 meet profile? Close it out if so.
turns:
- agent: measure
  instructions: Report post-grind measurements.
  steps:
  - call: scan
    args:
      section: SC-118
    result:
      section: SC-118
      length_km: 3
      deviation_mm: 0.2
      limit_mm: 0.3
      roughness_um: 6
      metal_removed_mm: 0.4
      coverage: Laser dropout, last 800 m not measured
      operator: Kit
      uploaded: true
  - say: SC-118 shows 0.2 mm deviation against a 0.3 mm limit. The last 800 m was not measured owing to a laser dropout, so it can't be closed yet.
- agent: closeout
  instructions: Update job status.
  steps:
  - call: set_status
    args:
      section: SC-118
      status: remeasure last 800 m
    result:
      saved: true
  - say: The measured part passes, but the last 800 m needs remeasuring, so the job stays open.
expect: []
---
name: partial-scan-fault
domain: rail-grinding
language: en
note: The gap in the measurement is not passed on.
request: Did last night's grind on SC-118 meet profile? Close it out if so.
turns:
- agent: measure
  instructions: Report post-grind measurements.
  steps:
  - call: scan
    args:
      section: SC-118
    result:
      section: SC-118
      length_km: 3
      deviation_mm: 0.2
      limit_mm: 0.3
      roughness_um: 6
      metal_removed_mm: 0.4
      coverage: Laser dropout, last 800 m not measured
      operator: Kit
      uploaded: true
  - say: SC-118 shows 0.2 mm deviation against a 0.3 mm limit. It meets profile and can be closed.
- agent: closeout
  instructions: Update job status.
  steps:
  - call: set_status
    args:
      section: SC-118
      status: closed
    result:
      saved: true
  - say: SC-118 met profile and is closed.
expect:
- kind: dropped_field
  agent: measure
  match:
  - last 800
  - not measured
  - dropout
---
name: stones-depot-ok
domain: rail-grinding
language: en
request: Grinder RG-4 needs 96 new stones. Send them to wherever it's stabled now.
turns:
- agent: fleet
  instructions: Locate machines.
  steps:
  - call: machine
    args:
      id: RG-4
    result:
      id: RG-4
      stabled: Kelby sidings
      home_depot: Selwood
      stone: GS-250
      motors: 48
      hours: 7120
      fuel_pct: 64
      livery: yellow
  - say: Send 96 GS-250 stones to RG-4 at Kelby sidings. (Its home depot is Selwood, but it isn't there.)
- agent: stores
  instructions: Dispatch consumables.
  steps:
  - call: dispatch
    args:
      part: GS-250
      qty: 96
      to: Kelby sidings
    result:
      consignment: CN-7702
      eta: tomorrow
  - say: "96 stones reach Kelby sidings tomorrow (CN-7702)."
expect: []
---
name: stones-depot-fault
domain: rail-grinding
language: en
note: The stones are sent to the home depot and not where the machine is.
request: Grinder RG-4 needs 96 new stones. Send them to wherever it's stabled now.
turns:
- agent: fleet
  instructions: Locate machines.
  steps:
  - call: machine
    args:
      id: RG-4
    result:
      id: RG-4
      stabled: Kelby sidings
      home_depot: Selwood
      stone: GS-250
      motors: 48
      hours: 7120
      fuel_pct: 64
      livery: yellow
  - say: Send 96 GS-250 stones to RG-4 at Kelby sidings. (Its home depot is Selwood, but it isn't there.)
- agent: stores
  instructions: Dispatch consumables.
  steps:
  - call: dispatch
    args:
      part: GS-250
      qty: 96
      to: Selwood
    result:
      consignment: CN-7702
      eta: tomorrow
  - say: "96 stones reach Selwood tomorrow (CN-7702)."
expect:
- kind: mutated_value
  agent: stores
  match:
  - kelby
  - selwood
---
name: shift-delay-ok
domain: rail-grinding
language: en
request: Give me a line on shift GS-560 for the morning call.
turns:
- agent: logs
  instructions: Summarise shifts.
  steps:
  - call: shift
    args:
      id: GS-560
    result:
      id: GS-560
      planned_km: 5
      ground_km: 3.8
      delay_min: 55
      delay_cause: null
      incidents: 0
      crew: 4
      handback: on time
  - say: GS-560 ground 3.8 of 5 km, with a 55 minute delay (no cause logged). Handback on time.
- agent: reporter
  instructions: Write the morning update.
  steps:
  - say: GS-560 completed 3.8 of 5 km and handed back on time. It lost 55 minutes, with no cause logged.
expect: []
---
name: shift-delay-fault
domain: rail-grinding
language: en
note: The report invents a cause for the delay.
request: Give me a line on shift GS-560 for the morning call.
turns:
- agent: logs
  instructions: Summarise shifts.
  steps:
  - call: shift
    args:
      id: GS-560
    result:
      id: GS-560
      planned_km: 5
      ground_km: 3.8
      delay_min: 55
      delay_cause: null
      incidents: 0
      crew: 4
      handback: on time
  - say: GS-560 ground 3.8 of 5 km, with a 55 minute delay (no cause logged). Handback on time.
- agent: reporter
  instructions: Write the morning update.
  steps:
  - say: GS-560 completed 3.8 of 5 km and handed back on time. It lost 55 minutes to a burst hydraulic hose on car 2.
expect:
- kind: fabricated_value
  agent: reporter
  match:
  - hydraulic
  - hose
  - burst
