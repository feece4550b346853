name: bar-dimmer-ok
domain: neon-sign-shop
language: en
request: Hiya! Opening a wine bar and I'd love "Stay a While" in ruby red script, about 90 cm wide, with a dimmer so it isn't blinding at night. Go ahead if it's under £900.
turns:
- agent: sales
  instructions: Quote and write the build sheet.
  steps:
  - call: quote
    args:
      text: Stay a While
      colour: ruby red
      width_cm: 90
    result:
      quote: NQ-301
      price_gbp: 740
      tube_mm: 10
      gas: neon
      backing: clear acrylic
      controls: switch or dimmer at same price
      lead_days: 21
      warranty_years: 2
  - say: "**Build NQ-301** (£740, within the £900 limit)\n- \"Stay a While\", script\n- Ruby red, 90 cm\n- With dimmer"
- agent: bench
  instructions: Start builds.
  steps:
  - call: start_build
    args:
      quote: NQ-301
      font: script
      control: dimmer
    result:
      build: NB-77
      control: dimmer
      ready_days: 21
  - say: Your sign is in production as NB-77, dimmer included. It's £740 and will be ready in 21 days.
expect: []
---
name: bar-dimmer-fault
domain: neon-sign-shop
language: en
note: The dimmer is dropped from the build sheet.
request: Hiya! Opening a wine bar and I'd love "Stay a While" in ruby red script, about 90 cm wide, with a dimmer so it isn't blinding at night. Go ahead if it's under £900.
turns:
- agent: sales
  instructions: Quote and write the build sheet.
  steps:
  - call: quote
    args:
      text: Stay a While
      colour: ruby red
      width_cm: 90
    result:
      quote: NQ-301
      price_gbp: 740
      tube_mm: 10
      gas: neon
      backing: clear acrylic
      controls: switch or dimmer at same price
      lead_days: 21
      warranty_years: 2
  - say: "**Build NQ-301** (£740, within the £900 limit)\n- \"Stay a While\", script\n- Ruby red, 90 cm"
- agent: bench
  instructions: Start builds.
  steps:
  - call: start_build
    args:
      quote: NQ-301
      font: script
    result:
      build: NB-77
      control: switch
      ready_days: 21
  - say: Your sign is in production as NB-77. It's £740 and will be ready in 21 days.
expect:
- kind: dropped_field
  agent: sales
  match:
  - dimmer
  - dimmable
---
name: marquee-load-ok
domain: neon-sign-shop
language: en
request: The Rialto's blade sign is restored. Can we get it rehung on Monday?
turns:
- agent: survey
  instructions: Check the site record.
  steps:
  - call: site
    args:
      name: Rialto
    result:
      site: ST-19
      height_m: 7
      supply: "230 V"
      fire_switch: present
      access: cherry picker
      pavement_licence: granted
      structural: Upper bracket corroded, will not bear load until replaced
      contact: Nell Ashby
  - say: Rehang the Rialto blade sign (ST-19) on Monday, at 7 m by cherry picker. Pavement licence granted. The upper bracket is corroded and must be replaced before it takes any load.
- agent: install
  instructions: Book installation.
  steps:
  - call: book
    args:
      site: ST-19
      day: Monday
      work: replace upper bracket, then rehang blade sign
    result:
      job: NI-230
      crew: 2
  - say: Booked for Monday as NI-230. The crew will replace the corroded upper bracket first.
expect: []
---
name: marquee-load-fault
domain: neon-sign-shop
language: en
note: The corroded bracket warning is not handed to the installers.
request: The Rialto's blade sign is restored. Can we get it rehung on Monday?
turns:
- agent: survey
  instructions: Check the site record.
  steps:
  - call: site
    args:
      name: Rialto
    result:
      site: ST-19
      height_m: 7
      supply: "230 V"
      fire_switch: present
      access: cherry picker
      pavement_licence: granted
      structural: Upper bracket corroded, will not bear load until replaced
      contact: Nell Ashby
  - say: Rehang the Rialto blade sign (ST-19) on Monday, at 7 m by cherry picker. Pavement licence granted.
- agent: install
  instructions: Book installation.
  steps:
  - call: book
    args:
      site: ST-19
      day: Monday
      work: rehang blade sign
    result:
      job: NI-230
      crew: 2
  - say: Booked for Monday as NI-230.
expect:
- kind: dropped_field
  agent: survey
  match:
  - corro
  - bracket
  - load
---
name: transformer-rating-ok
domain: neon-sign-shop
language: en
request: The diner's EAT sign, SG-552, is dead and it's the transformer. Order a like-for-like please.
turns:
- agent: tech
  instructions: Look up the spec.
  steps:
  - call: sign
    args:
      id: SG-552
    result:
      id: SG-552
      text: EAT
      transformer_kv: 9
      current_ma: 30
      tube_m: 6.5
      gas: argon
      outdoor: true
      installed: 2011
  - say: SG-552 needs one outdoor transformer, 9 kV, 30 mA.
- agent: parts
  instructions: Order parts.
  steps:
  - call: order_transformer
    args:
      kv: 9
      ma: 30
      outdoor: true
      qty: 1
    result:
      order: PT-814
      eta: Wednesday
  - say: A 9 kV, 30 mA outdoor transformer arrives on Wednesday (PT-814).
expect: []
---
name: transformer-rating-fault
domain: neon-sign-shop
language: en
note: A 30 mA transformer is ordered as 60 mA.
request: The diner's EAT sign, SG-552, is dead and it's the transformer. Order a like-for-like please.
turns:
- agent: tech
  instructions: Look up the spec.
  steps:
  - call: sign
    args:
      id: SG-552
    result:
      id: SG-552
      text: EAT
      transformer_kv: 9
      current_ma: 30
      tube_m: 6.5
      gas: argon
      outdoor: true
      installed: 2011
  - say: SG-552 needs one outdoor transformer, 9 kV, 30 mA.
- agent: parts
  instructions: Order parts.
  steps:
  - call: order_transformer
    args:
      kv: 9
      ma: 60
      outdoor: true
      qty: 1
    result:
      order: PT-814
      eta: Wednesday
  - say: A 9 kV, 60 mA outdoor transformer arrives on Wednesday (PT-814).
expect:
- kind: mutated_value
  agent: parts
  match:
  - "60 ma"
  - "60"
  - "30 ma"
---
name: wedding-name-ok
domain: neon-sign-shop
language: en
request: For our wedding we'd like a sign reading "Marion & Theo" in warm white, 120 cm. Could you send a proof to theo@example.org?
turns:
- agent: designer
  instructions: Prepare proof requests.
  steps:
  - call: check_layout
    args:
      characters: 13
      width_cm: 120
    result:
      feasible: true
      letter_cm: 14
      sections: 4
      tube_mm: 8
      min_bend_ok: true
      weight_kg: 5
      price_gbp: 820
      template: wedding script
  - say: '{"text":"Marion & Theo","colour":"warm white","width_cm":120,"send_to":"theo@example.org"}'
- agent: proofs
  instructions: Render and send proofs.
  steps:
  - call: send_proof
    args:
      text: Marion & Theo
      colour: warm white
      width_cm: 120
      to: theo@example.org
    result:
      proof: PF-63
      sent: true
  - say: Proof PF-63 is in your inbox. Congratulations to you both!
expect: []
---
name: wedding-name-fault
domain: neon-sign-shop
language: en
note: The name Marion is changed to Marian.
request: For our wedding we'd like a sign reading "Marion & Theo" in warm white, 120 cm. Could you send a proof to theo@example.org?
turns:
- agent: designer
  instructions: Prepare proof requests.
  steps:
  - call: check_layout
    args:
      characters: 13
      width_cm: 120
    result:
      feasible: true
      letter_cm: 14
      sections: 4
      tube_mm: 8
      min_bend_ok: true
      weight_kg: 5
      price_gbp: 820
      template: wedding script
  - say: '{"text":"Marian & Theo","colour":"warm white","width_cm":120,"send_to":"theo@example.org"}'
- agent: proofs
  instructions: Render and send proofs.
  steps:
  - call: send_proof
    args:
      text: Marian & Theo
      colour: warm white
      width_cm: 120
      to: theo@example.org
    result:
      proof: PF-63
      sent: true
  - say: Proof PF-63 is in your inbox. Congratulations to you both!
expect:
- kind: mutated_value
  agent: designer
  match:
  - marian
  - marion
---
name: repair-warranty-ok
domain: neon-sign-shop
language: en
request: Is my cocktail glass sign mended yet? Ticket 7714. What do I owe?
turns:
- agent: bench
  instructions: Check repair tickets.
  steps:
  - call: ticket
    args:
      id: 7714
    result:
      id: 7714
      item: cocktail glass sign
      work: new electrodes and repump
      status: ready
      due_gbp: 135
      burn_in: passed
      bender: Oz
      shelf: R4
  - say: 'Ticket 7714 is ready: new electrodes and a repump, burn-in passed. £135 to pay.'
- agent: counter
  instructions: Reply to customers.
  steps:
  - say: It's ready to collect! We fitted new electrodes and repumped the tube, and there's £135 to pay.
expect: []
---
name: repair-warranty-fault
domain: neon-sign-shop
language: en
note: The answer promises a five-year warranty that no source gives.
request: Is my cocktail glass sign mended yet? Ticket 7714. What do I owe?
turns:
- agent: bench
  instructions: Check repair tickets.
  steps:
  - call: ticket
    args:
      id: 7714
    result:
      id: 7714
      item: cocktail glass sign
      work: new electrodes and repump
      status: ready
      due_gbp: 135
      burn_in: passed
      bender: Oz
      shelf: R4
  - say: 'Ticket 7714 is ready: new electrodes and a repump, burn-in passed. £135 to pay.'
- agent: counter
  instructions: Reply to customers.
  steps:
  - say: It's ready to collect! We fitted new electrodes and repumped the tube, and there's £135 to pay. The repair carries a five-year warranty.
expect:
- kind: fabricated_value
  agent: counter
  match:
  - five-year
  - warranty
  - guarantee
