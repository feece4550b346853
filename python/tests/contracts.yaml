agents:
  intake: {tools: [get_claim], calls: [recommender, partner]}
  recommender: {tools: [], calls: []}
  partner: {}
  auditor: {}
  marketing: {}
  billing: {}
  spender: {budget: {tokens: 10}}
contracts:
  - receiver: recommender
    needs: [prior_fraud_flag]
  - receiver: partner
    never: [bank_account]
