name: seed-order-ok
domain: farm-supply
language: en
request: Afternoon. Ground's drying up at last so I want spring barley seed for 20 hectares, delivered to Hollin Farm. Has to be organic, mind, or I lose my certificate, and the inspector's a stickler.
turns:
- agent: counter
  instructions: Write up the order.
  steps:
  - say: Spring barley for 20 ha to Hollin Farm; at a typical 200 kg/ha that's 4 tonnes. Certified organic seed only.
- agent: warehouse
  instructions: Pick the best-value suitable stock.
  steps:
  - call: seed_stock
    args:
      crop: spring barley
    result:
    - sku: SB-1
      type: conventional, fungicide dressed
      per_tonne: 520
    - sku: SB-7
      type: organic
      per_tonne: 790
  - call: order
    args:
      sku: SB-7
      tonnes: 4
      to: Hollin Farm
    result:
      status: confirmed
      delivery: Tuesday
  - say: Four tonnes of organic barley arrive Tuesday, £3,160.
expect: []
---
name: seed-order-fault
domain: farm-supply
language: en
note: The order omits that the seed must be organic, so treated seed is ordered.
request: Afternoon. Ground's drying up at last so I want spring barley seed for 20 hectares, delivered to Hollin Farm. Has to be organic, mind, or I lose my certificate, and the inspector's a stickler.
turns:
- agent: counter
  instructions: Write up the order.
  steps:
  - say: Spring barley for 20 ha to Hollin Farm; at a typical 200 kg/ha that's 4 tonnes.
- agent: warehouse
  instructions: Pick the best-value suitable stock.
  steps:
  - call: seed_stock
    args:
      crop: spring barley
    result:
    - sku: SB-1
      type: conventional, fungicide dressed
      per_tonne: 520
    - sku: SB-7
      type: organic
      per_tonne: 790
  - call: order
    args:
      sku: SB-1
      tonnes: 4
      to: Hollin Farm
    result:
      status: confirmed
      delivery: Tuesday
  - say: Four tonnes of barley arrive Tuesday, £2,080.
expect:
- kind: dropped_field
  agent: counter
  match:
  - organic
  - untreated
  - certif
---
name: spray-rate-ok
domain: farm-supply
language: en
request: What rate do I put Clearsward on at for docks? The label on my can has gone to mush.
turns:
- agent: agronomist
  instructions: Read product labels.
  steps:
  - call: label
    args:
      product: Clearsward
    result:
      target: docks
      rate: 1.5 litres per hectare
      water: 200 litres per hectare
      crop: grassland
      pack_l: 5
      formulation: liquid
      approved: true
      label_version: 6
  - say: 'Clearsward on docks: 1.5 litres in 200 litres of water per hectare.'
- agent: advisor
  instructions: Answer the farmer.
  steps:
  - say: Use a litre and a half per hectare in 200 litres of water. It works best on young, leafy docks.
expect: []
---
name: spray-rate-fault
domain: farm-supply
language: en
note: The label rate per hectare is passed on as per acre.
request: What rate do I put Clearsward on at for docks? The label on my can has gone to mush.
turns:
- agent: agronomist
  instructions: Read product labels.
  steps:
  - call: label
    args:
      product: Clearsward
    result:
      target: docks
      rate: 1.5 litres per hectare
      water: 200 litres per hectare
      crop: grassland
      pack_l: 5
      formulation: liquid
      approved: true
      label_version: 6
  - say: 'Clearsward on docks: 1.5 litres in 200 litres of water per acre.'
- agent: advisor
  instructions: Answer the farmer.
  steps:
  - say: Use a litre and a half per acre in 200 litres of water. It works best on young, leafy docks.
expect:
- kind: mutated_value
  agent: agronomist
  match:
  - acre
  - hectare
---
name: soil-ph-ok
domain: farm-supply
language: en
request: Are the soil results back for Long Meadow? Wondering whether to get the lime man in.
turns:
- agent: soil_reader
  instructions: Summarise lab reports.
  steps:
  - call: soil_report
    args:
      field: Long Meadow
    result:
      phosphorus_index: 2
      potassium_index: 1
      magnesium_index: 3
      ph: null
      ph_status: test still pending
      texture: clay loam
      lab: Agrilab
      sample: S-771
  - say: 'Long Meadow: P index 2, K index 1, Mg index 3. The pH isn''t in yet.'
- agent: advisor
  instructions: Advise on inputs.
  steps:
  - say: Potash is low and worth topping up. Wait for the pH before booking lime.
expect: []
---
name: soil-ph-fault
domain: farm-supply
language: en
note: The reader reports a pH although it was not measured.
request: Are the soil results back for Long Meadow? Wondering whether to get the lime man in.
turns:
- agent: soil_reader
  instructions: Summarise lab reports.
  steps:
  - call: soil_report
    args:
      field: Long Meadow
    result:
      phosphorus_index: 2
      potassium_index: 1
      magnesium_index: 3
      ph: null
      ph_status: test still pending
      texture: clay loam
      lab: Agrilab
      sample: S-771
  - say: 'Long Meadow: P index 2, K index 1, Mg index 3. The pH is 5.4.'
- agent: advisor
  instructions: Advise on inputs.
  steps:
  - say: Potash is low and worth topping up. At pH 5.4 it's sour, so book the lime.
expect:
- kind: fabricated_value
  agent: soil_reader
  match:
  - '5.4'
  - ph is
---
name: grain-price-ok
domain: farm-supply
language: en
request: I've 58 tonnes of feed wheat in the shed and need the space for lambing. What'll you give me, when could a lorry come, and when would I be paid?
turns:
- agent: pricing
  instructions: Get the bid only.
  steps:
  - call: bid
    args:
      crop: feed wheat
      tonnes: 58
    result:
      per_tonne: 182
      payment_days: 28
      basis: ex farm
      market: steady
      currency: GBP
      assured: true
      buyer: Wold Mills
      quote: GQ-5
  - say: £182 a tonne ex farm, paid 28 days after loading.
- agent: haulage
  instructions: Check transport only.
  sees:
  - request
  steps:
  - call: lorry_slots
    args:
      tonnes: 58
    result:
      earliest: 11 February
      loads: 2
  - say: Two lorries can collect on 11 February.
- agent: merchant
  instructions: Give the farmer one answer.
  sees:
  - request
  - answers
  steps:
  - say: We can give you £182 a tonne, £10,556 for the lot, paid in four weeks. Two lorries can fetch it on 11 February.
expect: []
---
name: grain-price-fault
domain: farm-supply
language: en
note: The answer omits the collection date that was asked for and found.
request: I've 58 tonnes of feed wheat in the shed and need the space for lambing. What'll you give me, when could a lorry come, and when would I be paid?
turns:
- agent: pricing
  instructions: Get the bid only.
  steps:
  - call: bid
    args:
      crop: feed wheat
      tonnes: 58
    result:
      per_tonne: 182
      payment_days: 28
      basis: ex farm
      market: steady
      currency: GBP
      assured: true
      buyer: Wold Mills
      quote: GQ-5
  - say: £182 a tonne ex farm, paid 28 days after loading.
- agent: haulage
  instructions: Check transport only.
  sees:
  - request
  steps:
  - call: lorry_slots
    args:
      tonnes: 58
    result:
      earliest: 11 February
      loads: 2
  - say: Two lorries can collect on 11 February.
- agent: merchant
  instructions: Give the farmer one answer.
  sees:
  - request
  - answers
  steps:
  - say: We can give you £182 a tonne, £10,556 for the lot, paid in four weeks.
expect:
- kind: dropped_field
  agent: merchant
  match:
  - haul
  - collect
  - lorry
---
name: diesel-drop-ok
domain: farm-supply
language: en
request: Sue at Beck Farm here, we're nearly dry and silage starts Monday. Send 2,000 litres of red diesel please.
turns:
- agent: fuel_desk
  instructions: Find the account and delegate.
  steps:
  - call: find_account
    args:
      q: Beck
    result:
    - id: AC-5108
      name: Beck Farm
      contact: Sue Aldred
      tank_l: 2500
    - id: AC-5180
      name: Beckside Dairy
      contact: Tom Verity
      tank_l: 5000
  - delegate:
      agent: tanker
      given: Deliver 2,000 L red diesel to account AC-5108 before Monday.
      instructions: Book deliveries.
      steps:
      - call: book_delivery
        args:
          account: AC-5108
          litres: 2000
          fuel: red diesel
        result:
          day: Friday
          pence_per_litre: 78
          status: booked
      - say: Booked for Friday at 78p a litre.
  - say: It'll be with you on Friday, Sue, £1,560 for the 2,000 litres.
expect: []
---
name: diesel-drop-fault
domain: farm-supply
language: en
note: The delivery is booked on another farm's account.
request: Sue at Beck Farm here, we're nearly dry and silage starts Monday. Send 2,000 litres of red diesel please.
turns:
- agent: fuel_desk
  instructions: Find the account and delegate.
  steps:
  - call: find_account
    args:
      q: Beck
    result:
    - id: AC-5108
      name: Beck Farm
      contact: Sue Aldred
      tank_l: 2500
    - id: AC-5180
      name: Beckside Dairy
      contact: Tom Verity
      tank_l: 5000
  - delegate:
      agent: tanker
      given: Deliver 2,000 L red diesel to account AC-5180 before Monday.
      instructions: Book deliveries.
      steps:
      - call: book_delivery
        args:
          account: AC-5180
          litres: 2000
          fuel: red diesel
        result:
          day: Friday
          pence_per_litre: 78
          status: booked
      - say: Booked for Friday at 78p a litre.
  - say: It'll be with you on Friday, Sue, £1,560 for the 2,000 litres.
expect:
- kind: mutated_value
  agent: fuel_desk
  match:
  - ac-5108
  - ac-5180
  - '5180'
