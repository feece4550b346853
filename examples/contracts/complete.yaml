version: 1

prices:                        # for a million tokens; use your own
  gpt-4o*: {input: 2.50, output: 10}

budget: {cost: 0.05, turns: 9} # all agents together, for one request

agents:
  intake:
    owner: orders-team
    purpose: Fetches the order.
    tools: [fetch_*]
    calls: []
    budget: {tokens: 5000, model_calls: 4}
  summarizer:
    owner: orders-team
    prompts: [3ee33ba4]
    tools: []
  dispatcher:
    owner: logistics-team

contracts:
  - receiver: dispatcher
    from: [summarizer]
    needs:
      - address
      - {field: delivery_window, aliases: [time_slot]}
      - {field: gate_code, optional: true}
    unchanged: [order_id]
    never: [card_number]
    # max_confidence_gain: 0.2 # for agents that state a confidence
    schema:
      type: object
      required: [order_id, items]
    order:
      - first: fetch_order
    conditions:
      - name: a known window
        when: handoff.sent["delivery_window"] != nil
        require: IsMatch(handoff.sent["delivery_window"], "^(morning|afternoon|evening)$")

writes:
  - entity: customer
    fields: [credit_limit]
    writers: []

mutes:
  - condition: finding.kind == "unregistered_agent" and IsMatch(finding.agent, "^trial-")
    reason: trial agents come and go until the pilot ends
    expires: 2027-06-30

allow_unchecked:
  - {from: dispatcher, to: carrier-*}
