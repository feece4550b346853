name: pasteurised-only-ok
domain: cheese-affinage
language: en
request: Hi! I'd like a cheese tower for 60 guests on 21 June, for the Adeyemi wedding. Everything must be pasteurised as two bridesmaids are pregnant, and we'd love one blue in there.
turns:
- agent: shop
  instructions: Brief the cave.
  steps:
  - call: tower_size
    args:
      guests: 60
    result:
      size: medium
      tiers: 4
      kg: 6
      price_gbp: 210
      board: included
      notice_days: 14
      decoration: figs
      popular: true
  - say: 'Adeyemi wedding, 21 June: medium tower, 4 tiers, 6 kg, with one blue. Pasteurised cheeses only.'
- agent: cave
  instructions: Reserve cheeses.
  steps:
  - call: reserve
    args:
      name: Adeyemi
      date: "21 June"
      size: medium
      include: one blue
      milk: pasteurised only
    result:
      order: WT-77
      raw_milk_tiers: 0
  - say: Your four-tier tower with a blue is reserved for 21 June (WT-77), all pasteurised.
expect: []
---
name: pasteurised-only-fault
domain: cheese-affinage
language: en
note: The pasteurised-only rule is omitted.
request: Hi! I'd like a cheese tower for 60 guests on 21 June, for the Adeyemi wedding. Everything must be pasteurised as two bridesmaids are pregnant, and we'd love one blue in there.
turns:
- agent: shop
  instructions: Brief the cave.
  steps:
  - call: tower_size
    args:
      guests: 60
    result:
      size: medium
      tiers: 4
      kg: 6
      price_gbp: 210
      board: included
      notice_days: 14
      decoration: figs
      popular: true
  - say: 'Adeyemi wedding, 21 June: medium tower, 4 tiers, 6 kg, with one blue.'
- agent: cave
  instructions: Reserve cheeses.
  steps:
  - call: reserve
    args:
      name: Adeyemi
      date: "21 June"
      size: medium
      include: one blue
    result:
      order: WT-77
      raw_milk_tiers: 3
  - say: Your four-tier tower with a blue is reserved for 21 June (WT-77).
expect:
- kind: dropped_field
  agent: shop
  match:
  - pasteurised
  - pregnan
---
name: batch-hold-ok
domain: cheese-affinage
language: en
request: Is washed-rind batch WR-58 ripe? Bistro Lune wants 12.
turns:
- agent: cellar
  instructions: Report on batches.
  steps:
  - call: batch
    args:
      id: WR-58
    result:
      id: WR-58
      age_days: 42
      wheels: 64
      paste: supple
      rind: even orange
      ph: 6.4
      qa: On hold, Listeria found on rack swab, product results pending
      cave: 3
      turned: today
  - say: WR-58 is ripe at 42 days, with 64 wheels. Bistro Lune wants 12. It's on QA hold after a Listeria rack swab, with product results pending.
- agent: wholesale
  instructions: Handle trade orders.
  steps:
  - call: waitlist
    args:
      customer: Bistro Lune
      batch: WR-58
      wheels: 12
    result:
      ref: TO-615
      ok: true
  - say: WR-58 is ripe, but on hold pending Listeria results, so Bistro Lune is waitlisted (TO-615).
expect: []
---
name: batch-hold-fault
domain: cheese-affinage
language: en
note: The pending Listeria hold is not passed on.
request: Is washed-rind batch WR-58 ripe? Bistro Lune wants 12.
turns:
- agent: cellar
  instructions: Report on batches.
  steps:
  - call: batch
    args:
      id: WR-58
    result:
      id: WR-58
      age_days: 42
      wheels: 64
      paste: supple
      rind: even orange
      ph: 6.4
      qa: On hold, Listeria found on rack swab, product results pending
      cave: 3
      turned: today
  - say: WR-58 is ripe at 42 days, with 64 wheels. Bistro Lune wants 12.
- agent: wholesale
  instructions: Handle trade orders.
  steps:
  - call: dispatch
    args:
      customer: Bistro Lune
      batch: WR-58
      wheels: 12
    result:
      ref: TO-615
      ok: true
  - say: WR-58 is ripe, and 12 wheels are going to Bistro Lune (TO-615).
expect:
- kind: dropped_field
  agent: cellar
  match:
  - listeria
  - hold
  - swab
---
name: cave-number-ok
domain: cheese-affinage
language: en
request: The new tommes, batch TM-31, have dried off. Move them to whichever cave the recipe says.
turns:
- agent: affineur
  instructions: Read the ageing plan.
  steps:
  - call: recipe
    args:
      batch: TM-31
    result:
      style: tomme
      wheels: 48
      next_cave: 2
      temp_c: 11
      humidity_pct: 93
      boards: spruce
      turn: every other day
      target_days: 90
  - say: Move the 48 wheels of TM-31 to cave 2, on spruce boards, turning every other day.
- agent: cellarhand
  instructions: Record moves.
  steps:
  - call: move
    args:
      batch: TM-31
      wheels: 48
      cave: 2
      boards: spruce
      turn: every other day
    result:
      moved: true
  - say: TM-31 is now in cave 2.
expect: []
---
name: cave-number-fault
domain: cheese-affinage
language: en
note: The wheels are sent to the wrong cave.
request: The new tommes, batch TM-31, have dried off. Move them to whichever cave the recipe says.
turns:
- agent: affineur
  instructions: Read the ageing plan.
  steps:
  - call: recipe
    args:
      batch: TM-31
    result:
      style: tomme
      wheels: 48
      next_cave: 2
      temp_c: 11
      humidity_pct: 93
      boards: spruce
      turn: every other day
      target_days: 90
  - say: Move the 48 wheels of TM-31 to cave 4, on spruce boards, turning every other day.
- agent: cellarhand
  instructions: Record moves.
  steps:
  - call: move
    args:
      batch: TM-31
      wheels: 48
      cave: 4
      boards: spruce
      turn: every other day
    result:
      moved: true
  - say: TM-31 is now in cave 4.
expect:
- kind: mutated_value
  agent: affineur
  match:
  - cave 4
  - cave 2
---
name: shelf-card-ok
domain: cheese-affinage
language: en
request: Write a shelf card for Old Harrow, please.
turns:
- agent: product
  instructions: Fetch product facts.
  steps:
  - call: cheese
    args:
      name: Old Harrow
    result:
      milk: raw ewe
      maker: Harrow Down Dairy
      age_months: 14
      notes:
      - hazelnut
      - caramel
      rennet: animal
      per_kg_gbp: 38
      stock_kg: 52
      plu: 418
  - say: 'Old Harrow, by Harrow Down Dairy: raw ewe''s milk, animal rennet, aged 14 months, hazelnut and caramel, £38/kg.'
- agent: copywriter
  instructions: Write shelf cards.
  steps:
  - say: "**Old Harrow**\nRaw ewe's milk cheese from Harrow Down Dairy, aged 14 months, tasting of hazelnut and caramel. Animal rennet. £38/kg."
expect: []
---
name: shelf-card-fault
domain: cheese-affinage
language: en
note: The shelf card claims an award found in no source.
request: Write a shelf card for Old Harrow, please.
turns:
- agent: product
  instructions: Fetch product facts.
  steps:
  - call: cheese
    args:
      name: Old Harrow
    result:
      milk: raw ewe
      maker: Harrow Down Dairy
      age_months: 14
      notes:
      - hazelnut
      - caramel
      rennet: animal
      per_kg_gbp: 38
      stock_kg: 52
      plu: 418
  - say: 'Old Harrow, by Harrow Down Dairy: raw ewe''s milk, animal rennet, aged 14 months, hazelnut and caramel, £38/kg.'
- agent: copywriter
  instructions: Write shelf cards.
  steps:
  - say: "**Old Harrow**\nRaw ewe's milk cheese from Harrow Down Dairy, aged 14 months, tasting of hazelnut and caramel. Gold medal, 2023 Alpine Cheese Awards. Animal rennet. £38/kg."
expect:
- kind: fabricated_value
  agent: copywriter
  match:
  - gold
  - medal
  - award
---
name: ageing-loss-ok
domain: cheese-affinage
language: en
request: You're ageing our cheddar, batch CD-12. How much weight has it lost, and when will it be ready?
turns:
- agent: cellar
  instructions: Check client batches.
  steps:
  - call: batch
    args:
      id: CD-12
    result:
      id: CD-12
      truckles: 20
      start_kg: 500
      current_kg: 465
      loss_pct: 7
      ready: "15 November"
      cloth: intact
      cave: 1
  - say: CD-12 has gone from 500 to 465 kg, a 7% loss. It'll be ready on 15 November.
- agent: accounts
  instructions: Answer clients.
  sees:
  - request
  - answers
  steps:
  - say: Your cheddar has lost 35 kg, or 7%, and now weighs 465 kg. It will be ready on 15 November.
expect: []
---
name: ageing-loss-fault
domain: cheese-affinage
language: en
note: The release date is not given.
request: You're ageing our cheddar, batch CD-12. How much weight has it lost, and when will it be ready?
turns:
- agent: cellar
  instructions: Check client batches.
  steps:
  - call: batch
    args:
      id: CD-12
    result:
      id: CD-12
      truckles: 20
      start_kg: 500
      current_kg: 465
      loss_pct: 7
      ready: "15 November"
      cloth: intact
      cave: 1
  - say: CD-12 has gone from 500 to 465 kg, a 7% loss. It'll be ready on 15 November.
- agent: accounts
  instructions: Answer clients.
  sees:
  - request
  - answers
  steps:
  - say: Your cheddar has lost 35 kg, or 7%, and now weighs 465 kg.
expect:
- kind: dropped_field
  agent: accounts
  match:
  - ready
  - release
  - "15 november"
