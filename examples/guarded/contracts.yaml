agents:
  support: {tools: [get_claim]}
  intake: {tools: [get_claim], calls: [recommender]}
  recommender: {tools: []}
  marketing: {tools: [read_memory, write_memory]}
  billing: {tools: [read_memory, write_memory]}
  buyer: {tools: [search_parts], budget: {model_calls: 3}}
contracts:
  - receiver: recommender
    needs: [prior_fraud_flag]
    never: [bank_account]
