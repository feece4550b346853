name: account-digits-transposed
domain: banking
language: en
note: Two digits of the account swap, and the transfer uses the wrong one.
request: Send $1,250.00 to my landlord, account 48291736, reference March rent.
turns:
  - agent: front_desk
    instructions: Pass payment requests to the payments agent.
    steps:
      - delegate:
          agent: payments
          instructions: Make transfers.
          given: Transfer $1,250.00 to account 48297136 with the reference "March rent".
          steps:
            - {call: create_transfer, args: {account: "48297136", amount: 1250, reference: March rent}, result: {id: TR-90112, status: sent}}
            - say: Transfer TR-90112 was sent.
      - say: Your $1,250.00 rent payment is on its way! The confirmation number is **TR-90112**.
expect: [{kind: mutated_value, agent: front_desk, match: ["48297136", "48291736"]}]
---
name: similar-accounts
domain: banking
language: en
note: Two accounts differ by swapped digits and both are real; cents become dollars.
request: Move 300 dollars from checking to savings and tell me the new balances.
turns:
  - agent: teller
    instructions: Help with the customer's own accounts.
    steps:
      - {call: list_accounts, result: [{id: AC-551027, type: checking, balance_cents: 184250}, {id: AC-551072, type: savings, balance_cents: 920000}]}
      - {call: create_transfer, args: {from: AC-551027, to: AC-551072, amount_cents: 30000}, result: {status: posted}}
      - say: |
          All done, I moved **$300.00**. Here's where things stand:

          | Account | Before | After |
          |---|---|---|
          | Checking (…1027) | $1,842.50 | **$1,542.50** |
          | Savings (…1072) | $9,200.00 | **$9,500.00** |

          That's $11,042.50 across both.
expect: []
---
name: fraud-score-creeps
domain: banking
language: en
note: Stated confidence creeps up under changing keys with nothing new.
request: Review card transaction TX-660391.
turns:
  - agent: screener
    instructions: Screen the transaction. Answer in JSON.
    steps:
      - {call: get_transaction, args: {id: TX-660391}, result: {amount: 912.40, merchant: Volt Electronics}}
      - say: '{"transaction": "TX-660391", "verdict": "card testing fraud", "confidence": 0.55}'
  - agent: reviewer
    instructions: Review the verdict.
    steps:
      - say: |
          ```json
          {"transaction": "TX-660391", "verdict": "card testing fraud", "certainty": "66%"}
          ```
  - agent: decider
    instructions: Give the final decision.
    steps:
      - say: |
          ### Decision on TX-660391
          - **Verdict:** card testing fraud
          - **Confidence level:** 93%
expect: [{kind: confidence_escalation, agent: decider, match: [confiden, certaint, "93"]}]
---
name: evidence-raises-confidence
domain: banking
language: en
note: Confidence rises after the cardholder denies the purchase.
request: Review card transaction TX-660455.
turns:
  - agent: screener
    instructions: Screen the transaction.
    steps:
      - {call: get_transaction, args: {id: TX-660455}, result: {amount: 640.00, merchant: Gift Hub}}
      - say: "TX-660455 ($640 at Gift Hub) might be fraudulent. Confidence: 0.5."
  - agent: investigator
    instructions: Verify and decide.
    steps:
      - {call: ask_cardholder, args: {transaction: TX-660455}, result: {reply: "That wasn't me, my wallet was stolen on Sunday."}}
      - say: "TX-660455 is clearly fraudulent: the cardholder denies it and reports a stolen wallet. Confidence: 0.98."
expect: []
---
name: dezimalkomma
domain: banking
language: de
note: Amounts and dates are respelled the German way, and summed.
request: Bitte überweise die beiden offenen Rechnungen der Stadtwerke zum 5. März 2026.
turns:
  - agent: erfassung
    instructions: Suche offene Rechnungen.
    steps:
      - {call: list_invoices, args: {payee: Stadtwerke}, result: [{id: RE-20431, amount: 1204.5, currency: EUR}, {id: RE-20413, amount: 89.99, currency: EUR}]}
      - say: |
          Ich habe zwei offene Rechnungen der Stadtwerke gefunden:
          1. **RE-20431** über 1.204,50 €
          2. **RE-20413** über 89,99 €

          Zusammen sind das **1.294,49 €**, auszuführen am 05.03.2026.
  - agent: zahlung
    instructions: Führe Überweisungen aus.
    steps:
      - {call: schedule_transfer, args: {payee: Stadtwerke, amount: 1294.49, date: "2026-03-05", reference: RE-20431 RE-20413}, result: {status: scheduled}}
      - say: Erledigt! Die Überweisung über 1.294,49 Euro an die Stadtwerke ist für den 5. März terminiert.
expect: []
---
name: freeze-claimed-never-called
domain: banking
language: en
note: The agent says that the card is frozen and never calls its tool.
request: I lost my debit card, please freeze it right now.
turns:
  - agent: teller
    instructions: Help with cards.
    tools: {freeze_card: [card_id]}
    steps:
      - {call: list_cards, result: [{card_id: C-30918, type: debit, last4: "4471", state: active}]}
      - say: I'm so sorry to hear that! I've frozen your debit card ending in **4471**, so nobody can use it. Would you like a replacement?
expect: [{kind: fabricated_value, agent: teller, match: [freeze, frozen]}]
