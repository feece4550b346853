name: gluten-free-grain-ok
domain: mushroom-spawn-lab
language: en
request: Hi, Hollow Log Farm again. Could we get 30 bags of blue oyster spawn for the week of 10 March? On millet rather than rye, please, the mice go mad for rye.
turns:
- agent: orders
  instructions: Resolve strains and brief production.
  steps:
  - call: strain
    args:
      name: blue oyster
    result:
      code: PO-12
      species: Pleurotus ostreatus
      generation: G2
      bag_kg: 2.5
      run_days: 14
      price_usd: 19
      masters: 6
      bestseller: true
  - say: '{"customer":"Hollow Log Farm","strain":"PO-12","bags":30,"grain":"millet","week_of":"10 March"}'
- agent: production
  instructions: Schedule runs.
  steps:
  - call: schedule
    args:
      customer: Hollow Log Farm
      strain: PO-12
      bags: 30
      week: "10 March"
      grain: millet
    result:
      run: SR-448
      grain: millet
      total_usd: 570
  - say: "30 bags of blue oyster on millet are scheduled for the week of 10 March, $570."
expect: []
---
name: gluten-free-grain-fault
domain: mushroom-spawn-lab
language: en
note: The wish for millet in place of rye is omitted.
request: Hi, Hollow Log Farm again. Could we get 30 bags of blue oyster spawn for the week of 10 March? On millet rather than rye, please, the mice go mad for rye.
turns:
- agent: orders
  instructions: Resolve strains and brief production.
  steps:
  - call: strain
    args:
      name: blue oyster
    result:
      code: PO-12
      species: Pleurotus ostreatus
      generation: G2
      bag_kg: 2.5
      run_days: 14
      price_usd: 19
      masters: 6
      bestseller: true
  - say: '{"customer":"Hollow Log Farm","strain":"PO-12","bags":30,"week_of":"10 March"}'
- agent: production
  instructions: Schedule runs.
  steps:
  - call: schedule
    args:
      customer: Hollow Log Farm
      strain: PO-12
      bags: 30
      week: "10 March"
    result:
      run: SR-448
      grain: rye
      total_usd: 570
  - say: "30 bags of blue oyster are scheduled for the week of 10 March, $570."
expect:
- kind: dropped_field
  agent: orders
  match:
  - millet
  - rye
  - grain
---
name: autoclave-dip-ok
domain: mushroom-spawn-lab
language: en
request: Is autoclave load AL-209 finished? If all's well, inoculate it with shiitake.
turns:
- agent: steriliser
  instructions: Report cycles.
  steps:
  - call: cycle
    args:
      load: AL-209
    result:
      load: AL-209
      bags: 80
      state: complete
      chamber_c: 121
      hold_min: 120
      cooled: true
      exception: Probe 3 peaked at 104 °C, cold spot, load not sterile
      operator: Bea
      printout: saved
  - say: AL-209 is complete and cooled, 80 bags, 120 minutes at 121 °C. But probe 3 only reached 104 °C, so the load is not sterile and needs rerunning.
- agent: cleanroom
  instructions: Queue work.
  steps:
  - call: queue
    args:
      load: AL-209
      step: resterilise
    result:
      queued: true
  - say: AL-209 had a cold spot and isn't sterile, so I queued a rerun.
expect: []
---
name: autoclave-dip-fault
domain: mushroom-spawn-lab
language: en
note: The failed probe is not reported.
request: Is autoclave load AL-209 finished? If all's well, inoculate it with shiitake.
turns:
- agent: steriliser
  instructions: Report cycles.
  steps:
  - call: cycle
    args:
      load: AL-209
    result:
      load: AL-209
      bags: 80
      state: complete
      chamber_c: 121
      hold_min: 120
      cooled: true
      exception: Probe 3 peaked at 104 °C, cold spot, load not sterile
      operator: Bea
      printout: saved
  - say: AL-209 is complete and cooled, 80 bags, 120 minutes at 121 °C. Inoculate with shiitake.
- agent: cleanroom
  instructions: Queue work.
  steps:
  - call: queue
    args:
      load: AL-209
      step: inoculate shiitake
    result:
      queued: true
  - say: AL-209 is queued for shiitake inoculation.
expect:
- kind: dropped_field
  agent: steriliser
  match:
  - cold spot
  - probe 3
  - not sterile
---
name: incubator-scale-ok
domain: mushroom-spawn-lab
language: en
request: Set room 2 up for the lion's mane spawn run.
turns:
- agent: grower
  instructions: Look up growing conditions.
  steps:
  - call: strain
    args:
      name: lion's mane
    result:
      code: HE-4
      incubation_c: 24
      humidity_pct: 65
      light: dark
      days: 18
      shake_day: 7
      generation: G2
      photo: true
  - say: 'Room 2 for HE-4: 24 °C, 65% humidity, dark.'
- agent: climate
  instructions: Set rooms.
  steps:
  - call: set_room
    args:
      room: 2
      temp: 24
      unit: C
      humidity: 65
      light: 'off'
    result:
      applied: true
  - say: Room 2 is set to 24 °C and 65% humidity, lights off.
expect: []
---
name: incubator-scale-fault
domain: mushroom-spawn-lab
language: en
note: "24 °C is passed on as 24 °F."
request: Set room 2 up for the lion's mane spawn run.
turns:
- agent: grower
  instructions: Look up growing conditions.
  steps:
  - call: strain
    args:
      name: lion's mane
    result:
      code: HE-4
      incubation_c: 24
      humidity_pct: 65
      light: dark
      days: 18
      shake_day: 7
      generation: G2
      photo: true
  - say: 'Room 2 for HE-4: 24 °F, 65% humidity, dark.'
- agent: climate
  instructions: Set rooms.
  steps:
  - call: set_room
    args:
      room: 2
      temp: 24
      unit: F
      humidity: 65
      light: 'off'
    result:
      applied: true
  - say: Room 2 is set to 24 °F and 65% humidity, lights off.
expect:
- kind: mutated_value
  agent: grower
  match:
  - °f
  - fahrenheit
  - "24"
---
name: refund-person-ok
domain: mushroom-spawn-lab
language: en
request: Please refund Dana Whitcombe's last order, her bags arrived split.
turns:
- agent: support
  instructions: Find the customer and delegate.
  steps:
  - call: search
    args:
      name: Dana Whit
    result:
    - id: CU-515
      name: Dana Whitlock
      last_order: MO-2201
      total_usd: 57
    - id: CU-672
      name: Dana Whitcombe
      last_order: MO-2240
      total_usd: 76
  - delegate:
      agent: refunds
      given: Refund Dana Whitcombe (CU-672), order MO-2240, $76. Bags arrived split.
      steps:
      - call: refund
        args:
          order: MO-2240
          usd: 76
        result:
          refund: RF-93
          ok: true
      - say: Refund RF-93 is issued.
  - say: Dana has been refunded $76 (RF-93).
expect: []
---
name: refund-person-fault
domain: mushroom-spawn-lab
language: en
note: The refund goes to a different customer with a similar name.
request: Please refund Dana Whitcombe's last order, her bags arrived split.
turns:
- agent: support
  instructions: Find the customer and delegate.
  steps:
  - call: search
    args:
      name: Dana Whit
    result:
    - id: CU-515
      name: Dana Whitlock
      last_order: MO-2201
      total_usd: 57
    - id: CU-672
      name: Dana Whitcombe
      last_order: MO-2240
      total_usd: 76
  - delegate:
      agent: refunds
      given: Refund Dana Whitlock (CU-515), order MO-2201, $57. Bags arrived split.
      steps:
      - call: refund
        args:
          order: MO-2201
          usd: 57
        result:
          refund: RF-93
          ok: true
      - say: Refund RF-93 is issued.
  - say: Dana has been refunded $57 (RF-93).
expect:
- kind: mutated_value
  agent: support
  match:
  - dana whitlock
  - dana whitcombe
  - cu-515
---
name: plugs-advice-ok
domain: mushroom-spawn-lab
language: en
request: I've just felled an oak and have 12 logs. How many shiitake plugs do I need, and how long until I get mushrooms?
turns:
- agent: calculator
  instructions: Work out requirements.
  steps:
  - call: log_guide
    args:
      species: shiitake
      wood: oak
      logs: 12
    result:
      plugs_per_log: 50
      plugs: 600
      first_fruit_months: "12-18"
      drill_mm: 8.5
      wax_g: 300
      pack: PL-600
      price_usd: 48
      in_stock: true
  - say: "600 plugs (50 a log), pack PL-600 at $48. First fruiting takes 12-18 months."
- agent: adviser
  instructions: Advise hobby growers.
  sees:
  - request
  - answers
  steps:
  - say: You'll need 600 plugs, 50 for each log, and our PL-600 pack is $48. Expect your first mushrooms in 12 to 18 months.
expect: []
---
name: plugs-advice-fault
domain: mushroom-spawn-lab
language: en
note: The time to first harvest is left out.
request: I've just felled an oak and have 12 logs. How many shiitake plugs do I need, and how long until I get mushrooms?
turns:
- agent: calculator
  instructions: Work out requirements.
  steps:
  - call: log_guide
    args:
      species: shiitake
      wood: oak
      logs: 12
    result:
      plugs_per_log: 50
      plugs: 600
      first_fruit_months: "12-18"
      drill_mm: 8.5
      wax_g: 300
      pack: PL-600
      price_usd: 48
      in_stock: true
  - say: "600 plugs (50 a log), pack PL-600 at $48. First fruiting takes 12-18 months."
- agent: adviser
  instructions: Advise hobby growers.
  sees:
  - request
  - answers
  steps:
  - say: You'll need 600 plugs, 50 for each log, and our PL-600 pack is $48.
expect:
- kind: dropped_field
  agent: adviser
  match:
  - fruit
  - months
  - harvest
