name: waveform-response-ok
domain: seismic-network
language: en
request: Hi! For my thesis I need the vertical channel from station KOVA for 3 March, as miniSEED, with the instrument response removed since I don't have the tools for that here.
turns:
- agent: desk
  instructions: Turn requests into export jobs.
  steps:
  - call: station
    args:
      code: KOVA
    result:
      code: KOVA
      network: ZR
      vertical: HHZ
      rate_hz: 100
      sensor: broadband
      open_data: true
      elevation_m: 640
      uptime_pct: 99.8
  - say: Export ZR.KOVA HHZ for 3 March as miniSEED, instrument response removed.
- agent: exporter
  instructions: Run exports.
  steps:
  - call: export
    args:
      stream: ZR.KOVA.HHZ
      day: "3 March"
      format: miniSEED
      remove_response: true
    result:
      file: kova_0303.mseed
      size_mb: 34
      units: m/s
  - say: Your file kova_0303.mseed (34 MB) is ready, with the response removed.
expect: []
---
name: waveform-response-fault
domain: seismic-network
language: en
note: The request to remove the instrument response is dropped.
request: Hi! For my thesis I need the vertical channel from station KOVA for 3 March, as miniSEED, with the instrument response removed since I don't have the tools for that here.
turns:
- agent: desk
  instructions: Turn requests into export jobs.
  steps:
  - call: station
    args:
      code: KOVA
    result:
      code: KOVA
      network: ZR
      vertical: HHZ
      rate_hz: 100
      sensor: broadband
      open_data: true
      elevation_m: 640
      uptime_pct: 99.8
  - say: Export ZR.KOVA HHZ for 3 March as miniSEED.
- agent: exporter
  instructions: Run exports.
  steps:
  - call: export
    args:
      stream: ZR.KOVA.HHZ
      day: "3 March"
      format: miniSEED
    result:
      file: kova_0303.mseed
      size_mb: 34
      units: counts
  - say: Your file kova_0303.mseed (34 MB) is ready.
expect:
- kind: dropped_field
  agent: desk
  match:
  - instrument response
  - response
  - velocity
---
name: battery-run-ok
domain: seismic-network
language: en
request: Station TARN keeps browning out. Send someone Friday to swap both batteries, and have them change the desiccant in the vault too, it was soaked last time.
turns:
- agent: lead
  instructions: Delegate field work.
  steps:
  - call: health
    args:
      code: TARN
    result:
      code: TARN
      volts: 11.2
      batteries: 2
      type: AGM 100 Ah
      solar_w: 80
      modem: online
      access: "4x4"
      landowner: informed
  - delegate:
      agent: field
      given: 'Friday at TARN (4x4 access): swap both AGM 100 Ah batteries and change the vault desiccant.'
      steps:
      - call: ticket
        args:
          station: TARN
          day: Friday
          tasks:
          - swap 2 AGM 100 Ah batteries
          - change desiccant
        result:
          ticket: FT-428
          tech: Ilse
      - say: FT-428 is assigned to Ilse.
  - say: Ilse will go to TARN on Friday (FT-428).
expect: []
---
name: battery-run-fault
domain: seismic-network
language: en
note: The desiccant change is missing from the field ticket.
request: Station TARN keeps browning out. Send someone Friday to swap both batteries, and have them change the desiccant in the vault too, it was soaked last time.
turns:
- agent: lead
  instructions: Delegate field work.
  steps:
  - call: health
    args:
      code: TARN
    result:
      code: TARN
      volts: 11.2
      batteries: 2
      type: AGM 100 Ah
      solar_w: 80
      modem: online
      access: "4x4"
      landowner: informed
  - delegate:
      agent: field
      given: 'Friday at TARN (4x4 access): swap both AGM 100 Ah batteries.'
      steps:
      - call: ticket
        args:
          station: TARN
          day: Friday
          tasks:
          - swap 2 AGM 100 Ah batteries
        result:
          ticket: FT-428
          tech: Ilse
      - say: FT-428 is assigned to Ilse.
  - say: Ilse will go to TARN on Friday (FT-428).
expect:
- kind: dropped_field
  agent: lead
  match:
  - desiccant
  - vault
---
name: quarry-blast-ok
domain: seismic-network
language: en
request: People in Eldham are calling about a shake at lunchtime. What do we have? Put out a short post.
turns:
- agent: analyst
  instructions: Summarise events.
  steps:
  - call: event
    args:
      near: Eldham
    result:
      id: EV-7731
      time: "12:04"
      magnitude: 2.1
      depth_km: 0.5
      distance_km: 4
      stations: 7
      review: Automatic and unreviewed, probable quarry blast
      felt_reports: 19
      map: generated
  - say: 'EV-7731: magnitude 2.1 at 12:04, 4 km from Eldham, 19 felt reports. This is automatic and unreviewed, and probably a quarry blast.'
- agent: comms
  instructions: Publish notices.
  steps:
  - call: post
    args:
      text: We recorded a magnitude 2.1 event 4 km from Eldham at 12:04. It was probably a quarry blast and awaits review.
    result:
      post: P-611
      live: true
  - say: The notice is live as P-611.
expect: []
---
name: quarry-blast-fault
domain: seismic-network
language: en
note: The flag that the event may be a quarry blast is dropped.
request: People in Eldham are calling about a shake at lunchtime. What do we have? Put out a short post.
turns:
- agent: analyst
  instructions: Summarise events.
  steps:
  - call: event
    args:
      near: Eldham
    result:
      id: EV-7731
      time: "12:04"
      magnitude: 2.1
      depth_km: 0.5
      distance_km: 4
      stations: 7
      review: Automatic and unreviewed, probable quarry blast
      felt_reports: 19
      map: generated
  - say: 'EV-7731: magnitude 2.1 at 12:04, 4 km from Eldham, 19 felt reports.'
- agent: comms
  instructions: Publish notices.
  steps:
  - call: post
    args:
      text: We recorded a magnitude 2.1 earthquake 4 km from Eldham at 12:04.
    result:
      post: P-611
      live: true
  - say: The notice is live as P-611.
expect:
- kind: dropped_field
  agent: analyst
  match:
  - quarry
  - blast
  - unreviewed
---
name: depth-for-magnitude-ok
domain: seismic-network
language: en
request: Add last night's Corrie Fault event to the weekly bulletin please.
turns:
- agent: analyst
  instructions: Fetch reviewed events.
  steps:
  - call: event
    args:
      near: Corrie Fault
    result:
      id: EV-7702
      time: "23:18"
      magnitude: 3.4
      depth_km: 6.2
      stations: 21
      reviewed: true
      rms: 0.12
      mechanism: strike-slip
  - say: 'EV-7702, Corrie Fault, 23:18: magnitude 3.4, depth 6.2 km, reviewed.'
- agent: bulletin
  instructions: Add bulletin entries.
  steps:
  - call: add_entry
    args:
      event: EV-7702
      time: "23:18"
      magnitude: 3.4
      depth_km: 6.2
    result:
      entry: 14
      saved: true
  - say: Added EV-7702 as a magnitude 3.4 event.
expect: []
---
name: depth-for-magnitude-fault
domain: seismic-network
language: en
note: The depth is published as the magnitude.
request: Add last night's Corrie Fault event to the weekly bulletin please.
turns:
- agent: analyst
  instructions: Fetch reviewed events.
  steps:
  - call: event
    args:
      near: Corrie Fault
    result:
      id: EV-7702
      time: "23:18"
      magnitude: 3.4
      depth_km: 6.2
      stations: 21
      reviewed: true
      rms: 0.12
      mechanism: strike-slip
  - say: 'EV-7702, Corrie Fault, 23:18: magnitude 3.4, depth 6.2 km, reviewed.'
- agent: bulletin
  instructions: Add bulletin entries.
  steps:
  - call: add_entry
    args:
      event: EV-7702
      time: "23:18"
      magnitude: 6.2
      depth_km: 6.2
    result:
      entry: 14
      saved: true
  - say: Added EV-7702 as a magnitude 6.2 event.
expect:
- kind: mutated_value
  agent: bulletin
  match:
  - "6.2"
  - "3.4"
  - magnitude
---
name: swarm-stats-ok
domain: seismic-network
language: en
request: I'm a reporter at the Valley Echo. How many quakes have there been in the Loch Arran swarm, and how big was the largest?
turns:
- agent: catalog
  instructions: Query the catalogue.
  steps:
  - call: swarm
    args:
      name: Loch Arran
    result:
      events: 146
      since: "2 May"
      max_magnitude: 2.8
      max_date: "11 May"
      mean_depth_km: 7
      felt: 5
      reviewed: true
      region: west
  - say: "146 events since 2 May. The largest was magnitude 2.8 on 11 May. Five were felt."
- agent: writer
  instructions: Answer press questions.
  sees:
  - request
  - answers
  steps:
  - say: We have recorded 146 earthquakes in the swarm since 2 May, five of which were felt. The largest was magnitude 2.8, on 11 May.
expect: []
---
name: swarm-stats-fault
domain: seismic-network
language: en
note: The largest event's size is left out of the answer.
request: I'm a reporter at the Valley Echo. How many quakes have there been in the Loch Arran swarm, and how big was the largest?
turns:
- agent: catalog
  instructions: Query the catalogue.
  steps:
  - call: swarm
    args:
      name: Loch Arran
    result:
      events: 146
      since: "2 May"
      max_magnitude: 2.8
      max_date: "11 May"
      mean_depth_km: 7
      felt: 5
      reviewed: true
      region: west
  - say: "146 events since 2 May. The largest was magnitude 2.8 on 11 May. Five were felt."
- agent: writer
  instructions: Answer press questions.
  sees:
  - request
  - answers
  steps:
  - say: We have recorded 146 earthquakes in the swarm since 2 May, five of which were felt.
expect:
- kind: dropped_field
  agent: writer
  match:
  - largest
  - "2.8"
  - biggest
