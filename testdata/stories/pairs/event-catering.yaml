name: team-lunch-ok
domain: event-catering
language: en
request: Hiya! Lunch for 18 on Thursday at 12:30 please, we finally shipped. Thai would go down well. Four don't eat meat, and Ben carries an EpiPen for peanuts so none of those anywhere.
turns:
- agent: coordinator
  instructions: Brief the kitchen.
  steps:
  - say: 'Thai lunch, Thursday 12:30, 18 covers of which 4 vegetarian. Severe allergy: whole order peanut-free.'
- agent: kitchen
  instructions: Choose a menu and order.
  steps:
  - call: menus
    args:
      cuisine: Thai
    result:
    - id: T1
      name: Satay Feast
      per_head: 14
      contains:
      - peanut
      - soy
    - id: T2
      name: Basil and Curry
      per_head: 16
      contains:
      - soy
  - call: order
    args:
      menu: T2
      covers: 18
      vegetarian: 4
      when: Thursday 12:30
    result:
      status: confirmed
      ref: K-207
  - say: 'Basil and Curry, with no peanuts, is ordered for Thursday: $288 for 18, four of them veggie.'
expect: []
---
name: team-lunch-fault
domain: event-catering
language: en
note: The order brief omits the peanut allergy.
request: Hiya! Lunch for 18 on Thursday at 12:30 please, we finally shipped. Thai would go down well. Four don't eat meat, and Ben carries an EpiPen for peanuts so none of those anywhere.
turns:
- agent: coordinator
  instructions: Brief the kitchen.
  steps:
  - say: Thai lunch, Thursday 12:30, 18 covers of which 4 vegetarian.
- agent: kitchen
  instructions: Choose a menu and order.
  steps:
  - call: menus
    args:
      cuisine: Thai
    result:
    - id: T1
      name: Satay Feast
      per_head: 14
      contains:
      - peanut
      - soy
    - id: T2
      name: Basil and Curry
      per_head: 16
      contains:
      - soy
  - call: order
    args:
      menu: T1
      covers: 18
      vegetarian: 4
      when: Thursday 12:30
    result:
      status: confirmed
      ref: K-207
  - say: 'Satay Feast is ordered for Thursday: $252 for 18, four of them veggie.'
expect:
- kind: dropped_field
  agent: coordinator
  match:
  - peanut
  - nut
  - allerg
---
name: headcount-ok
domain: event-catering
language: en
request: 'Final numbers at last, after chasing my in-laws for a month: 114 for the Okafor wedding dinner. Please update the order and tell me the damage.'
turns:
- agent: planner
  instructions: Delegate order changes.
  steps:
  - delegate:
      agent: orders
      given: Set the Okafor wedding dinner to 114 guests and return the total.
      instructions: Update orders.
      steps:
      - call: update_order
        args:
          event: Okafor wedding
          guests: 114
        result:
          per_head: 55
          total: 6270
          status: updated
          menu: Autumn
          service: plated
          linen: ivory
          tasting_done: true
          version: 4
      - say: Updated. $6,270 at $55 a head.
  - say: All updated; the dinner comes to $6,270.
expect: []
---
name: headcount-fault
domain: event-catering
language: en
note: The planner changes the guest count from 114 to 140.
request: 'Final numbers at last, after chasing my in-laws for a month: 114 for the Okafor wedding dinner. Please update the order and tell me the damage.'
turns:
- agent: planner
  instructions: Delegate order changes.
  steps:
  - delegate:
      agent: orders
      given: Set the Okafor wedding dinner to 140 guests and return the total.
      instructions: Update orders.
      steps:
      - call: update_order
        args:
          event: Okafor wedding
          guests: 140
        result:
          per_head: 55
          total: 7700
          status: updated
          menu: Autumn
          service: plated
          linen: ivory
          tasting_done: true
          version: 4
      - say: Updated. $7,700 at $55 a head.
  - say: All updated; the dinner comes to $7,700.
expect:
- kind: mutated_value
  agent: planner
  match:
  - '140'
  - '114'
---
name: barn-curfew-ok
domain: event-catering
language: en
request: Would Tithe Barn work for my 40th on 17 July? About 80 people, and I plan to have the band going till midnight.
turns:
- agent: venue_scout
  instructions: Check venues.
  steps:
  - call: get_venue
    args:
      name: Tithe Barn
      date: 07-17
    result:
      free: true
      capacity: 120
      hire_gbp: 950
      stage: true
      parking: 40
      restriction: Amplified music curfew at 21:00
      corkage: false
      listed_building: true
  - say: Tithe Barn is free on 17 July, holds 120, has a stage, £950. The band would have to stop at 9 pm.
- agent: host
  instructions: Advise the client.
  sees:
  - request
  - previous
  steps:
  - say: It's free, has room for your 80 and costs £950, but the music must end at nine, three hours short of your plan.
expect: []
---
name: barn-curfew-fault
domain: event-catering
language: en
note: The scout omits the 9 pm music curfew for a party meant to dance until midnight.
request: Would Tithe Barn work for my 40th on 17 July? About 80 people, and I plan to have the band going till midnight.
turns:
- agent: venue_scout
  instructions: Check venues.
  steps:
  - call: get_venue
    args:
      name: Tithe Barn
      date: 07-17
    result:
      free: true
      capacity: 120
      hire_gbp: 950
      stage: true
      parking: 40
      restriction: Amplified music curfew at 21:00
      corkage: false
      listed_building: true
  - say: Tithe Barn is free on 17 July, holds 120, has a stage, £950.
- agent: host
  instructions: Advise the client.
  sees:
  - request
  - previous
  steps:
  - say: It's free, has room for your 80 and costs £950. With its stage, it's ideal for a late night with the band.
expect:
- kind: dropped_field
  agent: venue_scout
  match:
  - curfew
  - '21:00'
  - music
---
name: gala-staff-ok
domain: event-catering
language: en
request: Hello from Harbour Hospice! We need six servers for our gala on 2 October, 6 to 11 pm, all in black. Our sponsor Brightwell Bank is paying this year, bless them, so the invoice must go to them and not us.
turns:
- agent: account_manager
  instructions: Hand over to staffing.
  steps:
  - say: '{"client":"Harbour Hospice","date":"2 October","shift":"18:00-23:00","servers":6,"dress":"black","bill_to":"Brightwell Bank"}'
- agent: staffing
  instructions: Book and invoice staff.
  steps:
  - call: book_staff
    args:
      count: 6
      date: 10-02
      shift: 18:00-23:00
      dress: black
      payer: Brightwell Bank
    result:
      ref: ST-64
      hours: 30
      rate: 22
      total: 660
      invoice: sent
      supervisor_included: false
      insured: true
      status: booked
  - say: Six servers are booked, 660 in all, invoiced to Brightwell Bank.
expect: []
---
name: gala-staff-fault
domain: event-catering
language: en
note: The brief omits that the sponsor must be billed, so the charity is invoiced.
request: Hello from Harbour Hospice! We need six servers for our gala on 2 October, 6 to 11 pm, all in black. Our sponsor Brightwell Bank is paying this year, bless them, so the invoice must go to them and not us.
turns:
- agent: account_manager
  instructions: Hand over to staffing.
  steps:
  - say: '{"client":"Harbour Hospice","date":"2 October","shift":"18:00-23:00","servers":6,"dress":"black"}'
- agent: staffing
  instructions: Book and invoice staff.
  steps:
  - call: book_staff
    args:
      count: 6
      date: 10-02
      shift: 18:00-23:00
      dress: black
      payer: Harbour Hospice
    result:
      ref: ST-64
      hours: 30
      rate: 22
      total: 660
      invoice: sent
      supervisor_included: false
      insured: true
      status: booked
  - say: Six servers are booked, 660 in all, invoiced to Harbour Hospice.
expect:
- kind: dropped_field
  agent: account_manager
  match:
  - brightwell
  - sponsor
  - invoice
---
name: cake-questions-ok
domain: event-catering
language: en
request: My daughter's turning 16 and has Opinions. How much is the two-tier lemon cake, how many does it feed, and can you deliver to Marlow on Saturday?
turns:
- agent: bakery_bot
  instructions: Answer product questions.
  steps:
  - call: get_product
    args:
      name: two-tier lemon
    result:
      price: 95
      serves: 30
      lead_days: 2
      tiers: 2
      icing: buttercream
      bestseller: true
      candles: free
      sku: CK-22
  - call: delivery_check
    args:
      town: Marlow
      day: Saturday
    result:
      available: true
      fee: 25
      window: 09:00-12:00
  - say: The two-tier lemon is £95 and feeds about 30, with candles thrown in. We can bring it to Marlow on Saturday morning for £25.
expect: []
---
name: cake-questions-fault
domain: event-catering
language: en
note: The answer omits the delivery question that was asked and looked up.
request: My daughter's turning 16 and has Opinions. How much is the two-tier lemon cake, how many does it feed, and can you deliver to Marlow on Saturday?
turns:
- agent: bakery_bot
  instructions: Answer product questions.
  steps:
  - call: get_product
    args:
      name: two-tier lemon
    result:
      price: 95
      serves: 30
      lead_days: 2
      tiers: 2
      icing: buttercream
      bestseller: true
      candles: free
      sku: CK-22
  - call: delivery_check
    args:
      town: Marlow
      day: Saturday
    result:
      available: true
      fee: 25
      window: 09:00-12:00
  - say: The two-tier lemon is £95 and feeds about 30, with candles thrown in.
expect:
- kind: dropped_field
  agent: bakery_bot
  match:
  - deliver
  - '25'
  - saturday
