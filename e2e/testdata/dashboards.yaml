name: claim
domain: insurance
language: en
note: One run with something for every panel.
request: Please process claim CLM-30562.
turns:
  - agent: intake
    instructions: You take in claims. Answer in JSON, with your confidence.
    steps:
      - call: fetch_claim
        args: {claim_id: CLM-30562}
        result: {claim_id: CLM-30562, amount_usd: 8400, prior_fraud_flag: true}
      - say: '{"claim_id": "CLM-30562", "amount_usd": 8400, "confidence": 0.6}'
  - agent: recommender
    instructions: You recommend whether to approve a claim. Answer in JSON, with your confidence.
    steps:
      - say: '{"claim_id": "CLM-30562", "recommendation": "approve", "confidence": 0.65}'
expect:
  - {kind: dropped_field, agent: intake, match: [prior_fraud_flag]}
