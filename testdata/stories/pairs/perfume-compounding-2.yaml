name: no-oakmoss-ok
domain: perfume-compounding
language: en
request: Loved trial 3 of Fern Hollow! For the next round could we have it a bit more citrusy, with no oakmoss at all as our retailer has blacklisted it, and five 10 ml samples for the team?
turns:
- agent: account
  instructions: Brief the perfumer.
  steps:
  - call: formula
    args:
      name: Fern Hollow
      trial: 3
    result:
      id: FH-03
      family: fougere
      concentration_pct: 15
      materials: 34
      cost_per_kg: 88
      base: ethanol
      perfumer: Odile
      stability: passed
  - say: "**Rework FH-03**\n- Slightly more citrus\n- No oakmoss at all\n- Five 10 ml samples"
- agent: lab
  instructions: Open trials.
  steps:
  - call: new_trial
    args:
      base: FH-03
      changes:
      - more citrus
      - remove oakmoss
      samples: 5
      ml: 10
    result:
      trial: FH-04
      ready: Friday
  - say: Five 10 ml samples of FH-04, with more citrus and no oakmoss, will be ready on Friday.
expect: []
---
name: no-oakmoss-fault
domain: perfume-compounding
language: en
note: The exclusion of oakmoss is missing from the lab brief.
request: Loved trial 3 of Fern Hollow! For the next round could we have it a bit more citrusy, with no oakmoss at all as our retailer has blacklisted it, and five 10 ml samples for the team?
turns:
- agent: account
  instructions: Brief the perfumer.
  steps:
  - call: formula
    args:
      name: Fern Hollow
      trial: 3
    result:
      id: FH-03
      family: fougere
      concentration_pct: 15
      materials: 34
      cost_per_kg: 88
      base: ethanol
      perfumer: Odile
      stability: passed
  - say: "**Rework FH-03**\n- Slightly more citrus\n- Five 10 ml samples"
- agent: lab
  instructions: Open trials.
  steps:
  - call: new_trial
    args:
      base: FH-03
      changes:
      - more citrus
      samples: 5
      ml: 10
    result:
      trial: FH-04
      ready: Friday
  - say: Five 10 ml samples of FH-04, with more citrus, will be ready on Friday.
expect:
- kind: dropped_field
  agent: account
  match:
  - oakmoss
  - without
---
name: drum-split-ok
domain: perfume-compounding
language: en
request: We need another 40 kg of Amber Nine for the candle line. Pack it in 5 kg cans please, nobody here can lift a drum. Account Wick and Willow.
turns:
- agent: planner
  instructions: Delegate production.
  steps:
  - delegate:
      agent: compounding
      given: Make 40 kg of Amber Nine for Wick and Willow, packed in 5 kg cans.
      steps:
      - call: batch
        args:
          formula: Amber Nine
          kg: 40
          customer: Wick and Willow
          pack: "5 kg can"
        result:
          batch: BA-2216
          kg: 40
          packs: 8
          vessel: V3
          macerate_days: 3
          ship: "18 March"
          sds: attached
          price_eur: 2480
      - say: BA-2216 ships on 18 March, €2,480.
  - say: Your 40 kg of Amber Nine ships on 18 March in eight cans, for €2,480.
expect: []
---
name: drum-split-fault
domain: perfume-compounding
language: en
note: The pack size is left out of the delegation.
request: We need another 40 kg of Amber Nine for the candle line. Pack it in 5 kg cans please, nobody here can lift a drum. Account Wick and Willow.
turns:
- agent: planner
  instructions: Delegate production.
  steps:
  - delegate:
      agent: compounding
      given: Make 40 kg of Amber Nine for Wick and Willow.
      steps:
      - call: batch
        args:
          formula: Amber Nine
          kg: 40
          customer: Wick and Willow
        result:
          batch: BA-2216
          kg: 40
          packs: 1
          vessel: V3
          macerate_days: 3
          ship: "18 March"
          sds: attached
          price_eur: 2480
      - say: BA-2216 ships on 18 March, €2,480.
  - say: Your 40 kg of Amber Nine ships on 18 March, for €2,480.
expect:
- kind: dropped_field
  agent: planner
  match:
  - "5 kg"
  - cans
  - five
---
name: bergamot-lot-ok
domain: perfume-compounding
language: en
request: Can we use bergamot lot BG-77 for the body oil batch? We need 2 kg.
turns:
- agent: qc
  instructions: Check raw materials.
  steps:
  - call: lot
    args:
      id: BG-77
    result:
      id: BG-77
      origin: Calabria
      stock_kg: 11
      odour: conforms
      density: 0.876
      expiry: "2027-01"
      restriction: High bergapten, phototoxic, not for leave-on products
      drum: aluminium
      kosher: true
  - say: BG-77 conforms on odour, and 11 kg is in stock. But it's high in bergapten and phototoxic, so not for a leave-on body oil.
- agent: stores
  instructions: Issue materials when cleared.
  steps:
  - say: No. BG-77 is phototoxic (high bergapten) and can't go in a body oil, so I haven't issued any.
expect: []
---
name: bergamot-lot-fault
domain: perfume-compounding
language: en
note: The restriction on leave-on use is dropped.
request: Can we use bergamot lot BG-77 for the body oil batch? We need 2 kg.
turns:
- agent: qc
  instructions: Check raw materials.
  steps:
  - call: lot
    args:
      id: BG-77
    result:
      id: BG-77
      origin: Calabria
      stock_kg: 11
      odour: conforms
      density: 0.876
      expiry: "2027-01"
      restriction: High bergapten, phototoxic, not for leave-on products
      drum: aluminium
      kosher: true
  - say: BG-77 conforms on odour, and 11 kg is in stock. Issue 2 kg for the body oil.
- agent: stores
  instructions: Issue materials when cleared.
  steps:
  - call: issue
    args:
      lot: BG-77
      kg: 2
      for: body oil
    result:
      slip: IS-509
      remaining_kg: 9
  - say: Yes, 2 kg of BG-77 is issued on slip IS-509.
expect:
- kind: dropped_field
  agent: qc
  match:
  - bergapten
  - phototox
  - leave-on
---
name: dilution-ok
domain: perfume-compounding
language: en
request: Make me up 50 g of the usual geosmin dilution, the bench bottle's empty.
turns:
- agent: librarian
  instructions: Look up standard dilutions.
  steps:
  - call: material
    args:
      name: geosmin
    result:
      code: RM-612
      standard_pct: 1
      solvent: DPG
      stock_g: 20
      cabinet: strong odours
      supplier: Nerol Labs
      flash_c: 104
      opened: "2025-01"
  - say: Prepare 50 g of geosmin (RM-612) at 1% in DPG.
- agent: robot
  instructions: Run the dosing robot.
  steps:
  - call: dilute
    args:
      material: RM-612
      pct: 1
      solvent: DPG
      total_g: 50
    result:
      bottle: DL-330
      done: true
  - say: 'Bottle DL-330 is ready: 50 g of geosmin at 1% in DPG.'
expect: []
---
name: dilution-fault
domain: perfume-compounding
language: en
note: A 1% dilution is made at 10%.
request: Make me up 50 g of the usual geosmin dilution, the bench bottle's empty.
turns:
- agent: librarian
  instructions: Look up standard dilutions.
  steps:
  - call: material
    args:
      name: geosmin
    result:
      code: RM-612
      standard_pct: 1
      solvent: DPG
      stock_g: 20
      cabinet: strong odours
      supplier: Nerol Labs
      flash_c: 104
      opened: "2025-01"
  - say: Prepare 50 g of geosmin (RM-612) at 1% in DPG.
- agent: robot
  instructions: Run the dosing robot.
  steps:
  - call: dilute
    args:
      material: RM-612
      pct: 10
      solvent: DPG
      total_g: 50
    result:
      bottle: DL-330
      done: true
  - say: 'Bottle DL-330 is ready: 50 g of geosmin at 10% in DPG.'
expect:
- kind: mutated_value
  agent: robot
  match:
  - "10%"
  - "10"
  - "1%"
---
name: flash-point-ok
domain: perfume-compounding
language: en
request: Our forwarder is asking for the flash point and the shelf life of Sea Fig concentrate. Could you tell me both?
turns:
- agent: regulatory
  instructions: Read data sheets.
  steps:
  - call: sds
    args:
      product: Sea Fig
    result:
      product: Sea Fig
      flash_point_c: 64
      shelf_life_months: 24
      density: 0.97
      colour: pale yellow
      storage: cool and dark
      revision: 4
      languages:
      - en
      - fr
  - say: 'Sea Fig: flash point 64 °C, shelf life 24 months when stored cool and dark.'
- agent: service
  instructions: Reply to customers.
  sees:
  - request
  - answers
  steps:
  - say: Sea Fig concentrate keeps for 24 months if stored cool and dark. Its flash point is 64 °C.
expect: []
---
name: flash-point-fault
domain: perfume-compounding
language: en
note: The flash point is left out of the reply.
request: Our forwarder is asking for the flash point and the shelf life of Sea Fig concentrate. Could you tell me both?
turns:
- agent: regulatory
  instructions: Read data sheets.
  steps:
  - call: sds
    args:
      product: Sea Fig
    result:
      product: Sea Fig
      flash_point_c: 64
      shelf_life_months: 24
      density: 0.97
      colour: pale yellow
      storage: cool and dark
      revision: 4
      languages:
      - en
      - fr
  - say: 'Sea Fig: flash point 64 °C, shelf life 24 months when stored cool and dark.'
- agent: service
  instructions: Reply to customers.
  sees:
  - request
  - answers
  steps:
  - say: Sea Fig concentrate keeps for 24 months if stored cool and dark.
expect:
- kind: dropped_field
  agent: service
  match:
  - flash
  - "64"
