name: ridge-pheasant-ok
domain: thatching
language: en
request: Hello, our ridge at Pound Cottage has gone all mossy and thin. We'd like it redone as a block-cut ridge in September, and could you put a straw pheasant on top? The grandchildren loved the old
  one.
turns:
- agent: office
  instructions: Write up jobs.
  steps:
  - call: property
    args:
      name: Pound Cottage
    result:
      id: TH-73
      ridge_m: 14
      coat: combed wheat
      storeys: 2
      chimneys: 1
      last_ridge: 2012
      access: good
      dog: friendly
  - say: 'Pound Cottage (TH-73): new 14 m block-cut ridge in September, with a straw pheasant finial.'
- agent: diary
  instructions: Book work.
  steps:
  - call: book
    args:
      property: TH-73
      work: block-cut ridge 14 m, straw pheasant finial
      month: September
    result:
      job: RJ-140
      start: "8 September"
  - say: We'll start your new ridge and pheasant on 8 September (RJ-140).
expect: []
---
name: ridge-pheasant-fault
domain: thatching
language: en
note: The straw pheasant finial is left off the job.
request: Hello, our ridge at Pound Cottage has gone all mossy and thin. We'd like it redone as a block-cut ridge in September, and could you put a straw pheasant on top? The grandchildren loved the old
  one.
turns:
- agent: office
  instructions: Write up jobs.
  steps:
  - call: property
    args:
      name: Pound Cottage
    result:
      id: TH-73
      ridge_m: 14
      coat: combed wheat
      storeys: 2
      chimneys: 1
      last_ridge: 2012
      access: good
      dog: friendly
  - say: 'Pound Cottage (TH-73): new 14 m block-cut ridge in September.'
- agent: diary
  instructions: Book work.
  steps:
  - call: book
    args:
      property: TH-73
      work: block-cut ridge 14 m
      month: September
    result:
      job: RJ-140
      start: "8 September"
  - say: We'll start your new ridge on 8 September (RJ-140).
expect:
- kind: dropped_field
  agent: office
  match:
  - pheasant
  - finial
---
name: barn-bats-ok
domain: thatching
language: en
request: Pull up the survey for Tithe Barn and get the strip booked at the first chance.
turns:
- agent: surveyor
  instructions: Summarise surveys.
  steps:
  - call: survey
    args:
      property: Tithe Barn
    result:
      id: SU-310
      area_m2: 260
      material: water reed
      pitch: 50
      rafters: sound
      scaffold: independent
      ecology: Bat roost present, no stripping before 1 October
      photos: 41
      paid: true
  - say: 'Tithe Barn: 260 m² of water reed, rafters sound, independent scaffold. Book the strip at the first chance, but not before 1 October because of a bat roost.'
- agent: diary
  instructions: Book work.
  steps:
  - call: book_strip
    args:
      property: Tithe Barn
      earliest: "1 October"
    result:
      job: RJ-151
      start: "2 October"
  - say: The strip starts on 2 October, after the bat roost restriction ends (RJ-151).
expect: []
---
name: barn-bats-fault
domain: thatching
language: en
note: The bat roost restriction is omitted.
request: Pull up the survey for Tithe Barn and get the strip booked at the first chance.
turns:
- agent: surveyor
  instructions: Summarise surveys.
  steps:
  - call: survey
    args:
      property: Tithe Barn
    result:
      id: SU-310
      area_m2: 260
      material: water reed
      pitch: 50
      rafters: sound
      scaffold: independent
      ecology: Bat roost present, no stripping before 1 October
      photos: 41
      paid: true
  - say: 'Tithe Barn: 260 m² of water reed, rafters sound, independent scaffold. Book the strip at the first chance.'
- agent: diary
  instructions: Book work.
  steps:
  - call: book_strip
    args:
      property: Tithe Barn
      earliest: any
    result:
      job: RJ-151
      start: "16 June"
  - say: The strip starts on 16 June (RJ-151).
expect:
- kind: dropped_field
  agent: surveyor
  match:
  - bat
  - roost
  - licence
---
name: reed-bundles-ok
domain: thatching
language: en
request: Order the reed for Mill House, would you? Whatever the take-off says, delivered to site.
turns:
- agent: foreman
  instructions: Check quantities and delegate buying.
  steps:
  - call: takeoff
    args:
      job: Mill House
    result:
      job: Mill House
      area_m2: 180
      bundles: 1800
      material: water reed
      depth_mm: 300
      fixings: screw wires
      waste_included: true
      checked_by: Abe
  - delegate:
      agent: buyer
      given: Order 1,800 bundles of water reed, delivered to Mill House.
      steps:
      - call: order_reed
        args:
          bundles: 1800
          deliver: Mill House
        result:
          order: RD-59
          eta: next Friday
      - say: RD-59 arrives next Friday.
  - say: "1,800 bundles will be at Mill House next Friday (RD-59)."
expect: []
---
name: reed-bundles-fault
domain: thatching
language: en
note: "1,800 bundles becomes 1,080 in the delegation."
request: Order the reed for Mill House, would you? Whatever the take-off says, delivered to site.
turns:
- agent: foreman
  instructions: Check quantities and delegate buying.
  steps:
  - call: takeoff
    args:
      job: Mill House
    result:
      job: Mill House
      area_m2: 180
      bundles: 1800
      material: water reed
      depth_mm: 300
      fixings: screw wires
      waste_included: true
      checked_by: Abe
  - delegate:
      agent: buyer
      given: Order 1,080 bundles of water reed, delivered to Mill House.
      steps:
      - call: order_reed
        args:
          bundles: 1080
          deliver: Mill House
        result:
          order: RD-59
          eta: next Friday
      - say: RD-59 arrives next Friday.
  - say: "1,080 bundles will be at Mill House next Friday (RD-59)."
expect:
- kind: mutated_value
  agent: foreman
  match:
  - "1,080"
  - "1080"
  - "1,800"
  - "1800"
---
name: insurer-depth-ok
domain: thatching
language: en
request: My insurer wants to know when Wren's Nest was last rethatched and if there's a fire barrier. Could you email me a line at j.pike@example.com?
turns:
- agent: archive
  instructions: Find job history.
  steps:
  - call: history
    args:
      property: Wren's Nest
    result:
      rethatched: 2019
      material: long straw
      fire_barrier: true
      depth_mm: 400
      netted: true
      thatcher: Abe Coll
      invoice: 1142
      photos: true
  - say: Wren's Nest was rethatched in 2019 in long straw, with a fire barrier. Email this to j.pike@example.com.
- agent: letters
  instructions: Send confirmations.
  steps:
  - call: email
    args:
      to: j.pike@example.com
      body: We confirm Wren's Nest was rethatched in 2019 in long straw, with a fire barrier fitted.
    result:
      sent: true
  - say: I've emailed the confirmation for your insurer.
expect: []
---
name: insurer-depth-fault
domain: thatching
language: en
note: The letter gives the wrong year for the rethatch.
request: My insurer wants to know when Wren's Nest was last rethatched and if there's a fire barrier. Could you email me a line at j.pike@example.com?
turns:
- agent: archive
  instructions: Find job history.
  steps:
  - call: history
    args:
      property: Wren's Nest
    result:
      rethatched: 2019
      material: long straw
      fire_barrier: true
      depth_mm: 400
      netted: true
      thatcher: Abe Coll
      invoice: 1142
      photos: true
  - say: Wren's Nest was rethatched in 2019 in long straw, with a fire barrier. Email this to j.pike@example.com.
- agent: letters
  instructions: Send confirmations.
  steps:
  - call: email
    args:
      to: j.pike@example.com
      body: We confirm Wren's Nest was rethatched in 2009 in long straw, with a fire barrier fitted.
    result:
      sent: true
  - say: I've emailed the confirmation for your insurer.
expect:
- kind: mutated_value
  agent: letters
  match:
  - "2009"
  - "2019"
---
name: spars-quantity-ok
domain: thatching
language: en
request: We start at Glebe Farm on Monday and the shed's bare. Get 3,000 hazel spars sent over from the usual coppice, would you?
turns:
- agent: yard
  instructions: Identify the supplier and brief buying.
  steps:
  - call: supplier
    args:
      item: hazel spars
    result:
      name: Tolley Coppice
      length_in: 28
      per_thousand_gbp: 160
      twisted: false
      lead_days: 2
      delivers: true
      terms: "30 days"
      in_season: true
  - say: Order 3,000 hazel spars, 28 in, from Tolley Coppice, delivered to Glebe Farm for Monday.
- agent: buyer
  instructions: Place orders.
  steps:
  - call: order
    args:
      supplier: Tolley Coppice
      item: hazel spars 28 in
      deliver: Glebe Farm
      by: Monday
      qty: 3000
    result:
      order: SP-21
      qty: 3000
      total_gbp: 480
  - say: The spars are ordered for Monday (SP-21), £480.
expect: []
---
name: spars-quantity-fault
domain: thatching
language: en
note: The number of spars is left out, so the default bundle is ordered.
request: We start at Glebe Farm on Monday and the shed's bare. Get 3,000 hazel spars sent over from the usual coppice, would you?
turns:
- agent: yard
  instructions: Identify the supplier and brief buying.
  steps:
  - call: supplier
    args:
      item: hazel spars
    result:
      name: Tolley Coppice
      length_in: 28
      per_thousand_gbp: 160
      twisted: false
      lead_days: 2
      delivers: true
      terms: "30 days"
      in_season: true
  - say: Order hazel spars, 28 in, from Tolley Coppice, delivered to Glebe Farm for Monday.
- agent: buyer
  instructions: Place orders.
  steps:
  - call: order
    args:
      supplier: Tolley Coppice
      item: hazel spars 28 in
      deliver: Glebe Farm
      by: Monday
    result:
      order: SP-21
      qty: 1000
      total_gbp: 160
  - say: The spars are ordered for Monday (SP-21), £160.
expect:
- kind: dropped_field
  agent: yard
  match:
  - "3,000"
  - "3000"
  - quantity
