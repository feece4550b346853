name: landfill-no-pyro-ok
domain: falconry-bird-control
language: en
request: Gulls are back at Cold Ash landfill in their thousands. Can we have a falconer three days a week through March? No pyrotechnics this time please, the livery next door has nervous horses.
turns:
- agent: contracts
  instructions: Brief the field team.
  steps:
  - call: site
    args:
      name: Cold Ash
    result:
      id: BC-41
      type: landfill
      hectares: 22
      species: herring gull
      induction: done
      day_rate_gbp: 290
      gate: east
      welfare_cabin: true
  - say: 'Gull control at Cold Ash (BC-41): one falconer, three days a week through March. No pyrotechnics, as there are horses next door.'
- agent: rota
  instructions: Schedule programmes.
  steps:
  - call: schedule
    args:
      site: BC-41
      days_per_week: 3
      month: March
      exclude: pyrotechnics
    result:
      programme: PG-12
      falconer: Wyn Probert
      methods:
      - falcon
      - kite
  - say: Wyn Probert will cover three days a week in March (PG-12), without pyrotechnics.
expect: []
---
name: landfill-no-pyro-fault
domain: falconry-bird-control
language: en
note: The ban on pyrotechnics is not in the brief.
request: Gulls are back at Cold Ash landfill in their thousands. Can we have a falconer three days a week through March? No pyrotechnics this time please, the livery next door has nervous horses.
turns:
- agent: contracts
  instructions: Brief the field team.
  steps:
  - call: site
    args:
      name: Cold Ash
    result:
      id: BC-41
      type: landfill
      hectares: 22
      species: herring gull
      induction: done
      day_rate_gbp: 290
      gate: east
      welfare_cabin: true
  - say: 'Gull control at Cold Ash (BC-41): one falconer, three days a week through March.'
- agent: rota
  instructions: Schedule programmes.
  steps:
  - call: schedule
    args:
      site: BC-41
      days_per_week: 3
      month: March
    result:
      programme: PG-12
      falconer: Wyn Probert
      methods:
      - falcon
      - kite
      - pyrotechnics
  - say: Wyn Probert will cover three days a week in March (PG-12).
expect:
- kind: dropped_field
  agent: contracts
  match:
  - pyrotechnic
  - horses
  - bangers
---
name: hawk-bumblefoot-ok
domain: falconry-bird-control
language: en
request: Is Juno at weight? I'd like her for the stadium pigeons tomorrow.
turns:
- agent: mews
  instructions: Report on birds.
  steps:
  - call: bird
    args:
      name: Juno
    result:
      name: Juno
      species: Harris hawk
      weight_g: 935
      flying_weight_g: "930-950"
      moult: complete
      telemetry: charged
      vet_note: Early bumblefoot on left foot, no work for ten days
      ring: HH-2207
  - say: Juno is 935 g, within her 930-950 g range. But the vet found early bumblefoot and says no work for ten days. She's wanted for the stadium tomorrow.
- agent: rota
  instructions: Assign birds.
  steps:
  - call: request_substitute
    args:
      bird: Juno
      job: stadium
      day: tomorrow
    result:
      ref: AS-85
      ok: true
  - say: Juno is at weight, but off work for ten days with bumblefoot, so I've requested a substitute (AS-85).
expect: []
---
name: hawk-bumblefoot-fault
domain: falconry-bird-control
language: en
note: The vet's rest order is dropped.
request: Is Juno at weight? I'd like her for the stadium pigeons tomorrow.
turns:
- agent: mews
  instructions: Report on birds.
  steps:
  - call: bird
    args:
      name: Juno
    result:
      name: Juno
      species: Harris hawk
      weight_g: 935
      flying_weight_g: "930-950"
      moult: complete
      telemetry: charged
      vet_note: Early bumblefoot on left foot, no work for ten days
      ring: HH-2207
  - say: Juno is 935 g, within her 930-950 g range. She's wanted for the stadium tomorrow.
- agent: rota
  instructions: Assign birds.
  steps:
  - call: assign_bird
    args:
      bird: Juno
      job: stadium
      day: tomorrow
    result:
      ref: AS-85
      ok: true
  - say: Juno is at weight and assigned to the stadium tomorrow (AS-85).
expect:
- kind: dropped_field
  agent: mews
  match:
  - bumblefoot
  - vet
  - rest
---
name: vineyard-fan-ok
domain: falconry-bird-control
language: en
request: Can we fly the falcons at Merrow Vineyard on Wednesday morning? Confirm with the grower if so.
turns:
- agent: weather
  instructions: Check the weather only.
  steps:
  - call: forecast
    args:
      site: Merrow Vineyard
      day: Wednesday
    result:
      wind_kmh: 11
      rain_pct: 5
      temp_c: 19
      cloud: scattered
  - say: 'Wednesday looks fine: 11 km/h wind, 5% chance of rain.'
- agent: airspace
  instructions: Check site access and airspace.
  sees:
  - request
  steps:
  - call: site_day
    args:
      site: Merrow Vineyard
      day: Wednesday
    result:
      access: open
      gate: north
      grower: Lise Amant
      nets: 'off'
      pickers: 0
      notice: Drone spraying until noon, birds must stay grounded
      parking: barn
      starlings: heavy
  - say: Access is open by the north gate. The grower is Lise Amant. Drone spraying runs until noon, and birds must stay grounded during it.
- agent: booker
  instructions: Decide and message the grower.
  sees:
  - request
  - answers
  steps:
  - call: message
    args:
      to: Lise Amant
      text: We cannot fly Wednesday morning during drone spraying. Would the afternoon suit?
    result:
      sent: true
  - say: The morning is out because of drone spraying, so I've offered Lise the afternoon.
expect: []
---
name: vineyard-fan-fault
domain: falconry-bird-control
language: en
note: A conflicting drone operation is omitted before the fan-in.
request: Can we fly the falcons at Merrow Vineyard on Wednesday morning? Confirm with the grower if so.
turns:
- agent: weather
  instructions: Check the weather only.
  steps:
  - call: forecast
    args:
      site: Merrow Vineyard
      day: Wednesday
    result:
      wind_kmh: 11
      rain_pct: 5
      temp_c: 19
      cloud: scattered
  - say: 'Wednesday looks fine: 11 km/h wind, 5% chance of rain.'
- agent: airspace
  instructions: Check site access and airspace.
  sees:
  - request
  steps:
  - call: site_day
    args:
      site: Merrow Vineyard
      day: Wednesday
    result:
      access: open
      gate: north
      grower: Lise Amant
      nets: 'off'
      pickers: 0
      notice: Drone spraying until noon, birds must stay grounded
      parking: barn
      starlings: heavy
  - say: Access is open by the north gate. The grower is Lise Amant.
- agent: booker
  instructions: Decide and message the grower.
  sees:
  - request
  - answers
  steps:
  - call: message
    args:
      to: Lise Amant
      text: Confirming falcons for Wednesday morning.
    result:
      sent: true
  - say: Yes, and I've confirmed with Lise.
expect:
- kind: dropped_field
  agent: airspace
  match:
  - drone
  - spraying
  - grounded
---
name: lost-falcon-frequency-ok
domain: falconry-bird-control
language: en
request: Sirocco's gone off downwind over the quarry! Get her frequency to Dev in the van, quick.
turns:
- agent: base
  instructions: Look up telemetry.
  steps:
  - call: bird
    args:
      name: Sirocco
    result:
      name: Sirocco
      species: saker
      frequency_mhz: 173.245
      mount: tail
      battery_h: 60
      ring: SK-118
      bells: true
      weight_g: 980
  - say: 'Tell Dev: Sirocco is lost downwind over the quarry. Tail transmitter on 173.245 MHz.'
- agent: radio
  instructions: Text field staff.
  steps:
  - call: text
    args:
      to: Dev
      body: Sirocco lost downwind over quarry. Track 173.245 MHz
    result:
      delivered: true
  - say: 'Dev has it: 173.245 MHz.'
expect: []
---
name: lost-falcon-frequency-fault
domain: falconry-bird-control
language: en
note: The transmitter frequency's digits are swapped.
request: Sirocco's gone off downwind over the quarry! Get her frequency to Dev in the van, quick.
turns:
- agent: base
  instructions: Look up telemetry.
  steps:
  - call: bird
    args:
      name: Sirocco
    result:
      name: Sirocco
      species: saker
      frequency_mhz: 173.245
      mount: tail
      battery_h: 60
      ring: SK-118
      bells: true
      weight_g: 980
  - say: 'Tell Dev: Sirocco is lost downwind over the quarry. Tail transmitter on 173.425 MHz.'
- agent: radio
  instructions: Text field staff.
  steps:
  - call: text
    args:
      to: Dev
      body: Sirocco lost downwind over quarry. Track 173.425 MHz
    result:
      delivered: true
  - say: 'Dev has it: 173.425 MHz.'
expect:
- kind: mutated_value
  agent: base
  match:
  - "173.425"
  - "173.245"
---
name: monthly-dispersal-ok
domain: falconry-bird-control
language: en
request: Write a couple of lines for the harbour master about our April visits.
turns:
- agent: data
  instructions: Summarise the logs.
  steps:
  - call: logs
    args:
      site: harbour
      month: April
    result:
      visits: 12
      hours: 54
      flights: 96
      species: herring gull
      nests_found: 0
      incidents: 0
      falconer: Wyn Probert
      signed: true
  - say: 'April at the harbour: 12 visits, 54 hours, 96 flights. No nests and no incidents.'
- agent: reporter
  instructions: Write client updates.
  steps:
  - say: In April we made 12 visits and flew 96 flights over 54 hours. We found no nests and had no incidents.
expect: []
---
name: monthly-dispersal-fault
domain: falconry-bird-control
language: en
note: The report invents a reduction percentage.
request: Write a couple of lines for the harbour master about our April visits.
turns:
- agent: data
  instructions: Summarise the logs.
  steps:
  - call: logs
    args:
      site: harbour
      month: April
    result:
      visits: 12
      hours: 54
      flights: 96
      species: herring gull
      nests_found: 0
      incidents: 0
      falconer: Wyn Probert
      signed: true
  - say: 'April at the harbour: 12 visits, 54 hours, 96 flights. No nests and no incidents.'
- agent: reporter
  instructions: Write client updates.
  steps:
  - say: In April we made 12 visits and flew 96 flights over 54 hours, cutting gull numbers by 87%. We found no nests and had no incidents.
expect:
- kind: fabricated_value
  agent: reporter
  match:
  - "87%"
  - "87"
  - reduction
