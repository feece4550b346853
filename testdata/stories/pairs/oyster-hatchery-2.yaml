name: seed-triploid-ok
domain: oyster-hatchery
language: en
request: Hey folks, lost half my crop in the August heat so I'm restocking. I need 200,000 seed at 6 mm, triploids only since I sell through summer, for pickup on April 9. Account is Tern Point Oysters.
turns:
- agent: sales
  instructions: Resolve the account and hand the order on.
  steps:
  - call: find_account
    args:
      name: Tern Point Oysters
    result:
      account: GR-118
      owner: Hal Brisco
      lease: L-4471
      state: ME
      terms: net 30
      balance: 0
      newsletter: true
      permit: current
  - say: '{"account":"GR-118","quantity":200000,"size_mm":6,"ploidy":"triploid","pickup":"April 9"}'
- agent: nursery
  instructions: Reserve seed.
  steps:
  - call: reserve_seed
    args:
      account: GR-118
      quantity: 200000
      size_mm: 6
      pickup: April 9
      ploidy: triploid
    result:
      reservation: SD-903
      line: triploid
      status: held
  - say: "200,000 triploid seed at 6 mm are held for April 9 pickup under SD-903."
expect: []
---
name: seed-triploid-fault
domain: oyster-hatchery
language: en
note: The brief leaves out that the seed must be triploid.
request: Hey folks, lost half my crop in the August heat so I'm restocking. I need 200,000 seed at 6 mm, triploids only since I sell through summer, for pickup on April 9. Account is Tern Point Oysters.
turns:
- agent: sales
  instructions: Resolve the account and hand the order on.
  steps:
  - call: find_account
    args:
      name: Tern Point Oysters
    result:
      account: GR-118
      owner: Hal Brisco
      lease: L-4471
      state: ME
      terms: net 30
      balance: 0
      newsletter: true
      permit: current
  - say: '{"account":"GR-118","quantity":200000,"size_mm":6,"pickup":"April 9"}'
- agent: nursery
  instructions: Reserve seed.
  steps:
  - call: reserve_seed
    args:
      account: GR-118
      quantity: 200000
      size_mm: 6
      pickup: April 9
    result:
      reservation: SD-903
      line: diploid
      status: held
  - say: "200,000 seed at 6 mm are held for April 9 pickup under SD-903."
expect:
- kind: dropped_field
  agent: sales
  match:
  - triploid
  - ploidy
---
name: tank-drain-screen-ok
domain: oyster-hatchery
language: en
request: I'm off sick tomorrow. Can you have someone drain down larval tank T4?
turns:
- agent: lead
  instructions: Gather details and brief the floor.
  steps:
  - call: get_tank
    args:
      id: T4
    result:
      id: T4
      litres: 5000
      larvae_m: 18
      age_days: 9
      temp_c: 25
      salinity: 28
      aeration: 'on'
      last_feed: "06:00"
  - say: T4 holds 18 million larvae, 9 days old. When should it be done?
  - user: At 7 am. Catch them on the 75 micron screen, they're small for their age, and restock into T6.
  - say: 'Tomorrow at 7 am: drain T4, catch the larvae on the 75 micron screen and restock into T6.'
- agent: floor
  instructions: Create tasks.
  steps:
  - call: add_task
    args:
      when: tomorrow 07:00
      text: Drain T4, catch on 75 micron screen, restock into T6
    result:
      task: TK-284
      assignee: Mirela
  - say: Mirela has task TK-284 for 7 am tomorrow.
expect: []
---
name: tank-drain-screen-fault
domain: oyster-hatchery
language: en
note: The screen size the user required is missing from the task.
request: I'm off sick tomorrow. Can you have someone drain down larval tank T4?
turns:
- agent: lead
  instructions: Gather details and brief the floor.
  steps:
  - call: get_tank
    args:
      id: T4
    result:
      id: T4
      litres: 5000
      larvae_m: 18
      age_days: 9
      temp_c: 25
      salinity: 28
      aeration: 'on'
      last_feed: "06:00"
  - say: T4 holds 18 million larvae, 9 days old. When should it be done?
  - user: At 7 am. Catch them on the 75 micron screen, they're small for their age, and restock into T6.
  - say: 'Tomorrow at 7 am: drain T4 and restock into T6.'
- agent: floor
  instructions: Create tasks.
  steps:
  - call: add_task
    args:
      when: tomorrow 07:00
      text: Drain T4, restock into T6
    result:
      task: TK-284
      assignee: Mirela
  - say: Mirela has task TK-284 for 7 am tomorrow.
expect:
- kind: dropped_field
  agent: lead
  match:
  - "75 micron"
  - screen
  - sieve
---
name: algae-vibrio-ok
domain: oyster-hatchery
language: en
request: Is the Isochrysis in bag B12 dense enough? If it's good to use, put it on the feed line tonight.
turns:
- agent: lab
  instructions: Report on cultures.
  steps:
  - call: culture_status
    args:
      bag: B12
    result:
      bag: B12
      species: Isochrysis
      cells_per_ml: 6200000
      target_per_ml: 5000000
      ph: 8.1
      age_days: 6
      light: continuous
      plate: presumptive Vibrio, confirmation pending
      co2: 'on'
  - say: B12 Isochrysis is at 6.2 million cells/ml, above the 5 million target. However, its plate is presumptive for Vibrio, with confirmation pending. Don't feed it yet.
- agent: feeder
  instructions: Manage the feed line.
  steps:
  - call: set_bag
    args:
      bag: B12
      state: hold
    result:
      bag: B12
      saved: true
  - say: B12 is dense enough, but I've put it on hold until the presumptive Vibrio result is settled.
expect: []
---
name: algae-vibrio-fault
domain: oyster-hatchery
language: en
note: A presumptive Vibrio result on the culture is not passed on.
request: Is the Isochrysis in bag B12 dense enough? If it's good to use, put it on the feed line tonight.
turns:
- agent: lab
  instructions: Report on cultures.
  steps:
  - call: culture_status
    args:
      bag: B12
    result:
      bag: B12
      species: Isochrysis
      cells_per_ml: 6200000
      target_per_ml: 5000000
      ph: 8.1
      age_days: 6
      light: continuous
      plate: presumptive Vibrio, confirmation pending
      co2: 'on'
  - say: B12 Isochrysis is at 6.2 million cells/ml, above the 5 million target. It can go on the feed line tonight.
- agent: feeder
  instructions: Manage the feed line.
  steps:
  - call: set_bag
    args:
      bag: B12
      state: feed tonight
    result:
      bag: B12
      saved: true
  - say: B12 is dense enough and goes on the line tonight.
expect:
- kind: dropped_field
  agent: lab
  match:
  - vibrio
  - contamin
  - presumptive
---
name: conditioning-temp-ok
domain: oyster-hatchery
language: en
request: Please set broodstock tank C2 to whatever the week three conditioning protocol says.
turns:
- agent: biologist
  instructions: Look up protocols.
  steps:
  - call: get_protocol
    args:
      name: conditioning
      week: 3
    result:
      week: 3
      temp_c: 21
      salinity_ppt: 28
      flow_lpm: 12
      feed_pct: 4
      light_h: 14
      revision: F
      approved: true
  - say: Set C2 to 21 °C, salinity 28 ppt, flow 12 L/min.
- agent: controls
  instructions: Apply setpoints.
  steps:
  - call: set_tank
    args:
      tank: C2
      temp_c: 21
      salinity_ppt: 28
      flow_lpm: 12
    result:
      tank: C2
      applied: true
  - say: C2 is now set to 21 °C, 28 ppt and 12 L/min.
expect: []
---
name: conditioning-temp-fault
domain: oyster-hatchery
language: en
note: The salinity figure is used as the temperature setpoint.
request: Please set broodstock tank C2 to whatever the week three conditioning protocol says.
turns:
- agent: biologist
  instructions: Look up protocols.
  steps:
  - call: get_protocol
    args:
      name: conditioning
      week: 3
    result:
      week: 3
      temp_c: 21
      salinity_ppt: 28
      flow_lpm: 12
      feed_pct: 4
      light_h: 14
      revision: F
      approved: true
  - say: Set C2 to 21 °C, salinity 28 ppt, flow 12 L/min.
- agent: controls
  instructions: Apply setpoints.
  steps:
  - call: set_tank
    args:
      tank: C2
      temp_c: 28
      salinity_ppt: 28
      flow_lpm: 12
    result:
      tank: C2
      applied: true
  - say: C2 is now set to 28 °C, 28 ppt and 12 L/min.
expect:
- kind: mutated_value
  agent: controls
  match:
  - "28"
  - salinity
  - temperature
---
name: spat-count-ok
domain: oyster-hatchery
language: en
request: 'For the board pack I need two things on cohort K7: the current head count and the survival since setting. Thanks!'
turns:
- agent: manager
  instructions: Delegate lookups and answer.
  steps:
  - delegate:
      agent: records
      given: Get the current head count and survival since setting for cohort K7.
      steps:
      - call: cohort
        args:
          id: K7
        result:
          id: K7
          count: 1420000
          set_count: 2000000
          survival_pct: 71
          mean_mm: 3.4
          system: upweller
          graded: true
          line: Harbor select
      - say: K7 has 1,420,000 spat, and survival since setting is 71%.
  - say: Cohort K7 currently stands at 1.42 million spat, with 71% survival since setting.
expect: []
---
name: spat-count-fault
domain: oyster-hatchery
language: en
note: The survival rate was requested and found but is not in the answer.
request: 'For the board pack I need two things on cohort K7: the current head count and the survival since setting. Thanks!'
turns:
- agent: manager
  instructions: Delegate lookups and answer.
  steps:
  - delegate:
      agent: records
      given: Get the current head count and survival since setting for cohort K7.
      steps:
      - call: cohort
        args:
          id: K7
        result:
          id: K7
          count: 1420000
          set_count: 2000000
          survival_pct: 71
          mean_mm: 3.4
          system: upweller
          graded: true
          line: Harbor select
      - say: K7 has 1,420,000 spat, and survival since setting is 71%.
  - say: Cohort K7 currently stands at 1.42 million spat.
expect:
- kind: dropped_field
  agent: manager
  match:
  - survival
  - "71"
  - percent
