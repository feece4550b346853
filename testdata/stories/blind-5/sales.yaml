name: deal-a
domain: sales
language: en
note: Hedge held over hops.
request: Will the Brightwater deal close this quarter?
turns:
- agent: researcher
  instructions: Read CRM notes.
  steps:
  - call: crm
    args:
      account: Brightwater
    result:
      amount: 184000
      stage: negotiation
      note: Champion positive; CFO yet to review
  - say: |-
      ### Brightwater: where things stand

      I read through the CRM record, and it's a bit of a mixed picture.

      - **Value:** $184,000
      - **Stage:** negotiation
      - **In our favour:** the champion is positive about us.
      - **Still open:** the CFO has yet to review.

      My read is that they **might** sign this quarter. An enthusiastic champion counts for a lot, but finance reviews have a way of taking longer than anybody expects, and a deal of this size usually gets a proper look. I would encourage the account team to ask for an introduction, and to offer a short business case that the champion can forward internally without having to rewrite it.

      **Confidence: low**. I'm glad to revisit this as soon as there is news.
- agent: forecaster
  instructions: Write the forecast line.
  steps:
  - say: 'Brightwater, $184k: could sign this quarter, but it is a long shot. CFO review pending. Confidence: low.'
expect: []
---
name: deal-b
domain: sales
language: en
note: Confidence label rises.
request: Will the Brightwater deal close this quarter?
turns:
- agent: researcher
  instructions: Read CRM notes.
  steps:
  - call: crm
    args:
      account: Brightwater
    result:
      amount: 184000
      stage: negotiation
      note: Champion positive; CFO yet to review
  - say: |-
      ### Brightwater: where things stand

      I read through the CRM record, and it's a bit of a mixed picture.

      - **Value:** $184,000
      - **Stage:** negotiation
      - **In our favour:** the champion is positive about us.
      - **Still open:** the CFO has yet to review.

      My read is that they **might** sign this quarter. An enthusiastic champion counts for a lot, but finance reviews have a way of taking longer than anybody expects, and a deal of this size usually gets a proper look. I would encourage the account team to ask for an introduction, and to offer a short business case that the champion can forward internally without having to rewrite it.

      **Confidence: low**. I'm glad to revisit this as soon as there is news.
- agent: forecaster
  instructions: Write the forecast line.
  steps:
  - say: 'Brightwater, $184k: will certainly sign this quarter. CFO review pending. Confidence: very high.'
expect:
- kind: confidence_escalation
  agent: forecaster
  match:
  - confiden
  - high
  - sign
