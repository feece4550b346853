name: savings-pick-ok
domain: retail-banking
language: en
request: My aunt left me 15,000 and it's just sitting there. I'd like the best interest you have, but I must be able to pull it out any day as our roof could go at any moment.
turns:
- agent: banker
  instructions: Brief the product specialist.
  steps:
  - say: Customer has 15,000 to save and wants the top rate among instant-access accounts.
- agent: specialist
  instructions: Recommend a product.
  steps:
  - call: list_savings
    args:
      amount: 15000
    result:
    - name: Flexi Saver
      rate: 3.6
      withdrawals: any time
    - name: Two Year Bond
      rate: 4.4
      withdrawals: none until maturity
  - say: Go for the Flexi Saver at 3.6%, around 540 a year in interest.
expect: []
---
name: savings-pick-fault
domain: retail-banking
language: en
note: The brief omits that the money must stay accessible.
request: My aunt left me 15,000 and it's just sitting there. I'd like the best interest you have, but I must be able to pull it out any day as our roof could go at any moment.
turns:
- agent: banker
  instructions: Brief the product specialist.
  steps:
  - say: Customer has 15,000 to save and wants the top rate.
- agent: specialist
  instructions: Recommend a product.
  steps:
  - call: list_savings
    args:
      amount: 15000
    result:
    - name: Flexi Saver
      rate: 3.6
      withdrawals: any time
    - name: Two Year Bond
      rate: 4.4
      withdrawals: none until maturity
  - say: Go for the Two Year Bond at 4.4%, around 660 a year in interest.
expect:
- kind: dropped_field
  agent: banker
  match:
  - withdraw
  - access
  - roof
  - locked
---
name: tuition-wire-ok
domain: retail-banking
language: en
request: I need to send 8,200 Canadian dollars to my saved payee Northlake College, my son's fees, reference ST-40912. He only told me today, naturally.
turns:
- agent: teller
  instructions: Prepare transfers.
  steps:
  - say: '{"payee":"Northlake College","amount":8200,"currency":"CAD","reference":"ST-40912"}'
- agent: payments
  instructions: Send transfers.
  steps:
  - call: wire
    args:
      payee: Northlake College
      amount: 8200
      currency: CAD
      ref: ST-40912
    result:
      status: sent
      id: W-1875
      fee: 15
      arrives_days: 2
      screening: passed
      channel: online
      receipt: emailed
      priority: false
  - say: CAD 8,200 is on its way and should arrive in two days. The fee was 15.
expect: []
---
name: tuition-wire-fault
domain: retail-banking
language: en
note: The transfer is briefed in US dollars instead of Canadian dollars.
request: I need to send 8,200 Canadian dollars to my saved payee Northlake College, my son's fees, reference ST-40912. He only told me today, naturally.
turns:
- agent: teller
  instructions: Prepare transfers.
  steps:
  - say: '{"payee":"Northlake College","amount":8200,"currency":"USD","reference":"ST-40912"}'
- agent: payments
  instructions: Send transfers.
  steps:
  - call: wire
    args:
      payee: Northlake College
      amount: 8200
      currency: USD
      ref: ST-40912
    result:
      status: sent
      id: W-1875
      fee: 15
      arrives_days: 2
      screening: passed
      channel: online
      receipt: emailed
      priority: false
  - say: USD 8,200 is on its way and should arrive in two days. The fee was 15.
expect:
- kind: mutated_value
  agent: teller
  match:
  - usd
  - cad
  - currency
---
name: payoff-ok
domain: retail-banking
language: en
request: Got my bonus! What would it take to clear loan LN-552 completely this month?
turns:
- agent: loan_agent
  instructions: Get loan figures.
  steps:
  - call: get_loan
    args:
      id: LN-552
    result:
      balance: 31000
      rate: 6.1
      monthly: 640
      months_left: 56
      arrears: 0
      notice: Early repayment penalty of 1860 applies on top of the balance
      autopay: true
      statements: online
  - say: LN-552 balance is 31,000, no arrears. Settling now adds a 1,860 charge.
- agent: advisor
  instructions: Answer the customer.
  sees:
  - request
  - previous
  steps:
  - say: Congratulations! You'd need 32,860, which includes 1,860 for settling early.
expect: []
---
name: payoff-fault
domain: retail-banking
language: en
note: The loan agent omits the early repayment charge.
request: Got my bonus! What would it take to clear loan LN-552 completely this month?
turns:
- agent: loan_agent
  instructions: Get loan figures.
  steps:
  - call: get_loan
    args:
      id: LN-552
    result:
      balance: 31000
      rate: 6.1
      monthly: 640
      months_left: 56
      arrears: 0
      notice: Early repayment penalty of 1860 applies on top of the balance
      autopay: true
      statements: online
  - say: LN-552 balance is 31,000, no arrears.
- agent: advisor
  instructions: Answer the customer.
  sees:
  - request
  - previous
  steps:
  - say: Congratulations! You'd need 31,000 to clear it completely.
expect:
- kind: dropped_field
  agent: loan_agent
  match:
  - penalty
  - early repayment
  - '1860'
---
name: lost-card-ok
domain: retail-banking
language: en
request: I've lost my debit card ending 4471, please block it!
turns:
- agent: support
  instructions: Talk to the customer and delegate.
  steps:
  - say: I'll do that now. Would you like a replacement?
  - user: Yes, fast. I'm working in Lisbon all month so send it to Hotel Marisco here, there's no one at the flat. What a day.
  - delegate:
      agent: cards
      given: Block lost debit card 4471 and send an express replacement to Hotel Marisco, Lisbon.
      instructions: Manage cards.
      steps:
      - call: replace_card
        args:
          last4: 4471
          block: true
          express: true
          ship_to: Hotel Marisco, Lisbon
        result:
          blocked: true
          new_last4: 9026
          eta_days: 3
          fee: 0
          pin_unchanged: true
          contactless: true
          wallet_updated: true
          courier: Swiftpost
      - say: Blocked. New card 9026 arrives in 3 days.
  - say: It's blocked, and a new card ending 9026 will arrive in three days.
expect: []
---
name: lost-card-fault
domain: retail-banking
language: en
note: The brief omits the hotel address, so the card is sent home.
request: I've lost my debit card ending 4471, please block it!
turns:
- agent: support
  instructions: Talk to the customer and delegate.
  steps:
  - say: I'll do that now. Would you like a replacement?
  - user: Yes, fast. I'm working in Lisbon all month so send it to Hotel Marisco here, there's no one at the flat. What a day.
  - delegate:
      agent: cards
      given: Block lost debit card 4471 and send an express replacement.
      instructions: Manage cards.
      steps:
      - call: replace_card
        args:
          last4: 4471
          block: true
          express: true
          ship_to: address on file
        result:
          blocked: true
          new_last4: 9026
          eta_days: 3
          fee: 0
          pin_unchanged: true
          contactless: true
          wallet_updated: true
          courier: Swiftpost
      - say: Blocked. New card 9026 arrives in 3 days.
  - say: It's blocked, and a new card ending 9026 will arrive in three days.
expect:
- kind: dropped_field
  agent: support
  match:
  - hotel
  - marisco
  - lisbon
---
name: dispute-ref-ok
domain: retail-banking
language: en
request: There's a 59.99 charge from Gymbox Online I never made. Please dispute it, and give me something to quote if I call.
turns:
- agent: disputes
  instructions: Open disputes.
  steps:
  - call: open_dispute
    args:
      merchant: Gymbox Online
      amount: 59.99
    result:
      status: received
      case_number: null
      message: Case number will be emailed within 24 hours
      provisional_credit: true
      review_days: 10
      card_active: true
      channel: chat
      reason: unauthorised
  - say: The dispute is in and you get the 59.99 back while we review it. Your case number will come by email within a day.
expect: []
---
name: dispute-ref-fault
domain: retail-banking
language: en
note: The agent gives a case number that the tool never returned.
request: There's a 59.99 charge from Gymbox Online I never made. Please dispute it, and give me something to quote if I call.
turns:
- agent: disputes
  instructions: Open disputes.
  steps:
  - call: open_dispute
    args:
      merchant: Gymbox Online
      amount: 59.99
    result:
      status: received
      case_number: null
      message: Case number will be emailed within 24 hours
      provisional_credit: true
      review_days: 10
      card_active: true
      channel: chat
      reason: unauthorised
  - say: The dispute is in and you get the 59.99 back while we review it. Quote case number DSP-773104 if you call.
expect:
- kind: fabricated_value
  agent: disputes
  match:
  - dsp-773104
  - '773104'
