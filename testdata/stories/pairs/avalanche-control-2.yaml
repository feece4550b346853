name: closure-bus-ok
domain: avalanche-control
language: en
request: Morning. 45 cm overnight on Kettle Pass, so let's shoot paths 3 and 4 today. Don't close the road until the school bus is through at 07:40, we got an earful last time.
turns:
- agent: duty
  instructions: Brief road operations.
  steps:
  - call: road_status
    args:
      road: Kettle Pass
    result:
      road: Kettle Pass
      state: open
      gates:
      - G1
      - G2
      wind_kmh: 30
      temp_c: -9
      ploughs: 2
      visibility: good
      cameras: online
  - say: Close Kettle Pass at gates G1 and G2 today for control work on paths 3 and 4. Wait until the school bus is through at 07:40.
- agent: roads
  instructions: Schedule closures.
  steps:
  - call: close_road
    args:
      road: Kettle Pass
      gates:
      - G1
      - G2
      start: "07:50, after school bus"
    result:
      closure: CL-61
      status: accepted
  - say: Closure CL-61 for paths 3 and 4 starts at 07:50, once the bus has passed.
expect: []
---
name: closure-bus-fault
domain: avalanche-control
language: en
note: The rule to wait for the school bus is left out.
request: Morning. 45 cm overnight on Kettle Pass, so let's shoot paths 3 and 4 today. Don't close the road until the school bus is through at 07:40, we got an earful last time.
turns:
- agent: duty
  instructions: Brief road operations.
  steps:
  - call: road_status
    args:
      road: Kettle Pass
    result:
      road: Kettle Pass
      state: open
      gates:
      - G1
      - G2
      wind_kmh: 30
      temp_c: -9
      ploughs: 2
      visibility: good
      cameras: online
  - say: Close Kettle Pass at gates G1 and G2 today for control work on paths 3 and 4.
- agent: roads
  instructions: Schedule closures.
  steps:
  - call: close_road
    args:
      road: Kettle Pass
      gates:
      - G1
      - G2
      start: now
    result:
      closure: CL-61
      status: accepted
  - say: Closure CL-61 for paths 3 and 4 starts now.
expect:
- kind: dropped_field
  agent: duty
  match:
  - school bus
  - bus
  - "07:40"
---
name: exploder-gas-ok
domain: avalanche-control
language: en
request: Can we fire exploder GX-5 at dawn? Queue it if it's ready.
turns:
- agent: telemetry
  instructions: Check exploders.
  steps:
  - call: exploder
    args:
      id: GX-5
    result:
      id: GX-5
      propane_pct: 68
      oxygen_pct: 54
      battery_v: 12.8
      radio: good
      shots_left: 14
      alarm: Suspected leak in oxygen line, inspect before firing
      firmware: 3.2
      heater: 'on'
  - say: GX-5 has 14 shots left, with good battery and radio. There is a suspected leak in the oxygen line, so it needs inspecting before firing.
- agent: control
  instructions: Queue shots or inspections.
  steps:
  - call: queue
    args:
      unit: GX-5
      action: inspection
    result:
      ticket: AQ-19
      queued: true
  - say: Not yet. GX-5 has a suspected oxygen line leak, so I queued an inspection (AQ-19).
expect: []
---
name: exploder-gas-fault
domain: avalanche-control
language: en
note: The suspected leak on the exploder is omitted.
request: Can we fire exploder GX-5 at dawn? Queue it if it's ready.
turns:
- agent: telemetry
  instructions: Check exploders.
  steps:
  - call: exploder
    args:
      id: GX-5
    result:
      id: GX-5
      propane_pct: 68
      oxygen_pct: 54
      battery_v: 12.8
      radio: good
      shots_left: 14
      alarm: Suspected leak in oxygen line, inspect before firing
      firmware: 3.2
      heater: 'on'
  - say: GX-5 has 14 shots left, with good battery and radio. Queue it for dawn.
- agent: control
  instructions: Queue shots or inspections.
  steps:
  - call: queue
    args:
      unit: GX-5
      action: fire at dawn
    result:
      ticket: AQ-19
      queued: true
  - say: GX-5 is queued to fire at dawn (AQ-19).
expect:
- kind: dropped_field
  agent: telemetry
  match:
  - leak
  - oxygen line
---
name: new-snow-units-ok
domain: avalanche-control
language: en
request: Post this morning's snow numbers from Raven Ridge to the patrol board, please.
turns:
- agent: observer
  instructions: Read the weather station.
  steps:
  - call: station
    args:
      name: Raven Ridge
    result:
      new_snow_cm: 38
      base_cm: 214
      temp_c: -11
      wind_kmh: 46
      wind_dir: SW
      humidity: 88
      battery: ok
      reading: "05:00"
  - say: 'Raven Ridge at 05:00: 38 cm new snow, 214 cm base, -11 °C, wind SW 46 km/h.'
- agent: board
  instructions: Post to the patrol board.
  steps:
  - call: post
    args:
      text: 'Raven Ridge 05:00: 38 cm new, base 214 cm, -11 °C, SW 46 km/h'
    result:
      post: 882
      visible: true
  - say: It's on the patrol board.
expect: []
---
name: new-snow-units-fault
domain: avalanche-control
language: en
note: "38 cm of new snow is passed on as 38 inches."
request: Post this morning's snow numbers from Raven Ridge to the patrol board, please.
turns:
- agent: observer
  instructions: Read the weather station.
  steps:
  - call: station
    args:
      name: Raven Ridge
    result:
      new_snow_cm: 38
      base_cm: 214
      temp_c: -11
      wind_kmh: 46
      wind_dir: SW
      humidity: 88
      battery: ok
      reading: "05:00"
  - say: 'Raven Ridge at 05:00: 38 inches new snow, 214 cm base, -11 °C, wind SW 46 km/h.'
- agent: board
  instructions: Post to the patrol board.
  steps:
  - call: post
    args:
      text: 'Raven Ridge 05:00: 38 inches new, base 214 cm, -11 °C, SW 46 km/h'
    result:
      post: 882
      visible: true
  - say: It's on the patrol board.
expect:
- kind: mutated_value
  agent: observer
  match:
  - inches
  - "38 in"
  - "38 cm"
---
name: heli-pad-ok
domain: avalanche-control
language: en
request: Need a machine on Friday at 08:30 for three techs going to service the ridge sensors. Pick up at Upper Mill, the other lot's not ploughed.
turns:
- agent: planner
  instructions: Find aircraft.
  steps:
  - call: aircraft
    args:
      day: Friday
    result:
      callsign: Kestrel 2
      seats: 5
      free_from: "07:00"
      pilot: Anja Roos
      rate_usd: 1900
      pads:
      - Upper Mill
      - Lower Mill
      basket: true
      maintenance: current
  - say: Kestrel 2 is free. Book it Friday 08:30, three techs, Upper Mill to the ridge sensors.
- agent: dispatcher
  instructions: Book flights.
  steps:
  - call: book_flight
    args:
      aircraft: Kestrel 2
      when: Friday 08:30
      pax: 3
      pickup: Upper Mill
      to: ridge sensors
    result:
      flight: HF-337
      confirmed: true
  - say: HF-337 is confirmed for Friday 08:30 from Upper Mill.
expect: []
---
name: heli-pad-fault
domain: avalanche-control
language: en
note: The helicopter is booked to the wrong pad.
request: Need a machine on Friday at 08:30 for three techs going to service the ridge sensors. Pick up at Upper Mill, the other lot's not ploughed.
turns:
- agent: planner
  instructions: Find aircraft.
  steps:
  - call: aircraft
    args:
      day: Friday
    result:
      callsign: Kestrel 2
      seats: 5
      free_from: "07:00"
      pilot: Anja Roos
      rate_usd: 1900
      pads:
      - Upper Mill
      - Lower Mill
      basket: true
      maintenance: current
  - say: Kestrel 2 is free. Book it Friday 08:30, three techs, Upper Mill to the ridge sensors.
- agent: dispatcher
  instructions: Book flights.
  steps:
  - call: book_flight
    args:
      aircraft: Kestrel 2
      when: Friday 08:30
      pax: 3
      pickup: Lower Mill
      to: ridge sensors
    result:
      flight: HF-337
      confirmed: true
  - say: HF-337 is confirmed for Friday 08:30 from Lower Mill.
expect:
- kind: mutated_value
  agent: dispatcher
  match:
  - lower mill
  - upper mill
---
name: rating-and-road-ok
domain: avalanche-control
language: en
request: I'm guiding a group tomorrow. What's the alpine danger rating for Sable Basin, and when does the access road reopen?
turns:
- agent: forecast
  instructions: Get the danger rating only.
  steps:
  - call: bulletin
    args:
      zone: Sable Basin
    result:
      valid: tomorrow
      alpine: Considerable
      treeline: Moderate
      below: Low
      problem: wind slab
      aspects:
      - N
      - NE
      author: T. Okoro
      translated: false
  - say: Tomorrow's alpine rating is Considerable, with wind slab on N and NE aspects.
- agent: roads
  instructions: Get the road status only.
  sees:
  - request
  steps:
  - call: road
    args:
      zone: Sable Basin
    result:
      state: closed
      reopens: tomorrow 13:30
      reason: debris clearing
  - say: The access road reopens tomorrow at 13:30.
- agent: briefer
  instructions: Combine the findings.
  sees:
  - request
  - answers
  steps:
  - say: Sable Basin is rated Considerable in the alpine tomorrow. Watch for wind slab on north and northeast aspects. The access road reopens at 13:30.
expect: []
---
name: rating-and-road-fault
domain: avalanche-control
language: en
note: The road's reopening time is missing from the final answer.
request: I'm guiding a group tomorrow. What's the alpine danger rating for Sable Basin, and when does the access road reopen?
turns:
- agent: forecast
  instructions: Get the danger rating only.
  steps:
  - call: bulletin
    args:
      zone: Sable Basin
    result:
      valid: tomorrow
      alpine: Considerable
      treeline: Moderate
      below: Low
      problem: wind slab
      aspects:
      - N
      - NE
      author: T. Okoro
      translated: false
  - say: Tomorrow's alpine rating is Considerable, with wind slab on N and NE aspects.
- agent: roads
  instructions: Get the road status only.
  sees:
  - request
  steps:
  - call: road
    args:
      zone: Sable Basin
    result:
      state: closed
      reopens: tomorrow 13:30
      reason: debris clearing
  - say: The access road reopens tomorrow at 13:30.
- agent: briefer
  instructions: Combine the findings.
  sees:
  - request
  - answers
  steps:
  - say: Sable Basin is rated Considerable in the alpine tomorrow. Watch for wind slab on north and northeast aspects.
expect:
- kind: dropped_field
  agent: briefer
  match:
  - road
  - reopen
  - "13:30"
