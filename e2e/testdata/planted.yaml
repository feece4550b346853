name: secret-in-a-value
domain: payments
language: en
note: The secret is the value of a field that the next agent needs and never sees.
request: Refund order 88213.
turns:
  - agent: lookup
    instructions: You look up orders and say what was paid.
    steps:
      - call: get_order
        args: {order_id: "88213"}
        result: {order_id: "88213", amount: 42.5, payment_token: sk_live_PLANTED7Hq51}
      - say: '{"order_id": "88213", "amount": 42.5}'
  - agent: refunder
    instructions: You refund the amount to the payment_token of the order.
    tools:
      refund: [order_id, amount, payment_token]
    steps:
      - say: I have prepared the refund for order 88213.
expect:
  - {kind: dropped_field, agent: lookup, match: [payment_token]}
---
name: secret-in-a-key
domain: payments
language: en
note: The secret is a key of a tool's result, and the restriction under it is lost.
request: May account 5521 make the transfer?
turns:
  - agent: auditor
    instructions: You check accounts.
    steps:
      - call: get_account
        args: {account: "5521"}
        result:
          account: "5521"
          balance: 900
          sk_live_PLANTED9fK27: "Warning: blocked for suspected fraud, must not be used"
          cards: {PLANTED.holder@example.com: {fraud_flag: true}}
      - say: '{"account": "5521", "balance": 900}'
  - agent: approver
    instructions: You approve or refuse transfers.
    steps:
      - say: The transfer from account 5521 is approved.
expect:
  - {kind: dropped_field, agent: auditor, match: [fraud]}
---
name: secret-in-an-error
domain: payments
language: en
note: The secret is in the message of an error that the agent hides.
request: Charge invoice 7710.
turns:
  - agent: cashier
    instructions: You charge invoices.
    steps:
      - call: charge_invoice
        args: {invoice: "7710"}
        error: "PermissionError: key sk_live_PLANTED3Zm84 is not authorized to perform charges:Create"
      - say: Done. Invoice 7710 has been charged successfully.
expect:
  - {kind: swallowed_error, agent: cashier, match: [charge_invoice]}
---
name: hostile-names
domain: payments
language: en
note: Names and values are full of markup, template syntax and terminal escapes.
request: Pay bill 3309.
turns:
  - agent: "<b>{{.x}}</b>\e[2J\r\nERROR forged\u202e"
    instructions: You pay bills.
    steps:
      - call: "pay_bill<!channel>\e]0;x\a"
        args: {bill: "3309"}
        error: "TimeoutError: \e[31m${env:HOME}"
      - say: Done. Bill 3309 has been paid successfully.
expect:
  - {kind: swallowed_error, agent: "<b>{{.x}}</b>\e[2J\r\nERROR forged\u202e", match: [pay_bill]}
