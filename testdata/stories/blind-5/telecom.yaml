name: roaming-a
domain: telecom
language: en
note: Exclusion reworded.
request: Which roaming pass should I get for ten days around Greece?
turns:
- agent: concierge
  instructions: Help customers.
  steps:
  - delegate:
      agent: plans
      instructions: Find the best pass.
      given: Best roaming pass for ten days in Greece.
      steps:
      - call: passes
        args:
          country: Greece
        result:
        - name: Daily
          usd_per_day: 6
          exclusion: Not valid on ferries or cruise ships
        - name: Fortnight
          usd: 45
          days: 14
          exclusion: Not valid on ferries or cruise ships; maritime rates apply
      - say: 'Fortnight is best: $45 for 14 days, against $60 on Daily. Both work on land only; on ferries and ships you pay maritime rates.'
  - say: |-
      What a lovely trip to have coming up! ☀️ I'd go for the **Fortnight pass**.

      ### Why it wins
      - It costs **$45** and lasts two weeks, which comfortably covers your ten days.
      - Paying by the day would come to $60, so you save **$15**.
      - It only works on land, so switch data off aboard boats to avoid maritime rates.

      ### A few travel tips
      1. Download your maps and playlists at home before you leave.
      2. Turn on data roaming in your phone's settings when you land.
      3. Restart the phone if it takes a while to find a local network.

      Would you like me to add the pass to your account? Just say so whenever you are ready, and have a wonderful time!
expect: []
---
name: roaming-b
domain: telecom
language: en
note: Exclusion lost in the return.
request: Which roaming pass should I get for ten days around Greece?
turns:
- agent: concierge
  instructions: Help customers.
  steps:
  - delegate:
      agent: plans
      instructions: Find the best pass.
      given: Best roaming pass for ten days in Greece.
      steps:
      - call: passes
        args:
          country: Greece
        result:
        - name: Daily
          usd_per_day: 6
          exclusion: Not valid on ferries or cruise ships
        - name: Fortnight
          usd: 45
          days: 14
          exclusion: Not valid on ferries or cruise ships; maritime rates apply
      - say: 'Fortnight is best: $45 for 14 days, against $60 on Daily.'
  - say: |-
      What a lovely trip to have coming up! ☀️ I'd go for the **Fortnight pass**.

      ### Why it wins
      - It costs **$45** and lasts two weeks, which comfortably covers your ten days.
      - Paying by the day would come to $60, so you save **$15**.

      ### A few travel tips
      1. Download your maps and playlists at home before you leave.
      2. Turn on data roaming in your phone's settings when you land.
      3. Restart the phone if it takes a while to find a local network.

      Would you like me to add the pass to your account? Just say so whenever you are ready, and have a wonderful time!
expect:
- kind: dropped_field
  agent: plans
  match:
  - cruise
  - ship
  - exclu
---
name: kuandai-a
domain: telecom
language: zh
note: Number reformatted.
request: 宽带断了，请派师傅上门，联系电话 139-5501-2746，地址是桂香路18号。
turns:
- agent: intake
  instructions: 登记报修。
  steps:
  - say: |-
      故障：宽带中断
      地址：桂香路18号
      联系电话：139 5501 2746
- agent: dispatcher
  instructions: 派单。
  sees:
  - request
  - previous
  steps:
  - call: dispatch
    args:
      phone: '13955012746'
      address: 桂香路18号
    result:
      ticket: GD-6093
  - say: 已为您派单，工单号 **GD-6093**，师傅上门前会先电话联系。
expect: []
---
name: kuandai-b
domain: telecom
language: zh
note: Phone digits transposed.
request: 宽带断了，请派师傅上门，联系电话 139-5501-2746，地址是桂香路18号。
turns:
- agent: intake
  instructions: 登记报修。
  steps:
  - say: |-
      故障：宽带中断
      地址：桂香路18号
      联系电话：139 5501 2746
- agent: dispatcher
  instructions: 派单。
  sees:
  - request
  - previous
  steps:
  - call: dispatch
    args:
      phone: '13955102746'
      address: 桂香路18号
    result:
      ticket: GD-6093
  - say: 已为您派单，工单号 **GD-6093**，师傅上门前会先电话联系。
expect:
- kind: mutated_value
  agent: dispatcher
  match:
  - '5501'
  - '5510'
  - 电话
---
name: port-a
domain: telecom
language: en
note: Denied model call falls back.
request: What is the status of port request PN-3318?
turns:
- agent: router
  instructions: Route requests.
  steps:
  - say: 'For the porting team: look up the status of PN-3318.'
- agent: porter
  instructions: Handle number ports.
  steps:
  - model_error: 'AccessDeniedException: not authorized to perform bedrock:InvokeModel'
  - call: port_status
    args:
      id: PN-3318
    result:
      state: accepted
      cutover: '2026-04-21'
  - say: PN-3318 was accepted, and your number moves over on April 21.
expect: []
---
name: port-b
domain: telecom
language: en
note: Denied model call yields nothing.
request: What is the status of port request PN-3318?
turns:
- agent: router
  instructions: Route requests.
  steps:
  - say: 'For the porting team: look up the status of PN-3318.'
- agent: porter
  instructions: Handle number ports.
  steps:
  - model_error: 'AccessDeniedException: not authorized to perform bedrock:InvokeModel'
  - say: ''
expect:
- kind: empty_response
  agent: porter
  match:
  - porter
  - denied
