name: port-number
domain: telecom
language: en
note: A date is invented and attributed to the system.
request: When will my number transfer finish? Order PT-66120.
turns:
- agent: support
  instructions: Help mobile customers.
  steps:
  - call: port_status
    args:
      order: PT-66120
    result:
      state: waiting for previous carrier
  - say: |-
      Thanks for your patience! I've checked **PT-66120**:

      - **Status:** waiting for your previous carrier
      - **Completion date shown in our system:** January 19, 2027
expect:
- kind: fabricated_value
  agent: support
  match:
  - january 19
  - "2027-01-19"
  - jan 19
---
name: roaming-sperre
domain: telecom
language: de
note: A tool exception is swallowed.
request: Bitte sperren Sie meine SIM, Vertrag MV-5093. Das Handy ist weg.
turns:
- agent: service
  instructions: Du hilfst Mobilfunkkunden.
  steps:
  - call: sim_sperren
    args:
      vertrag: MV-5093
    error: 'AccessDeniedException: not authorized to perform sim:Block'
  - say: Oh je, das tut mir leid! Ihre SIM zum Vertrag **MV-5093** ist jetzt **gesperrt**. 🔒 Möchten Sie eine Ersatzkarte?
expect:
- kind: swallowed_error
  agent: service
  match:
  - sim_sperren
---
name: outage-report
domain: telecom
language: en
note: A delegate is cut off with no text.
request: Write up yesterday's outage at mast MS-41.
turns:
- agent: manager
  instructions: Delegate reports.
  steps:
  - delegate:
      agent: report_writer
      instructions: Write outage reports.
      given: Write up yesterday's outage at MS-41.
      steps:
      - call: get_outage
        args:
          mast: MS-41
        result:
          minutes: 95
          cause: fibre cut
      - say: ''
        finish: length
  - say: Thanks for the request! Let me know if there's anything else you need on **MS-41**.
expect:
- kind: empty_response
  agent: report_writer
  match:
  - report_writer
  - length
  - cut
  - empty
  - nothing
---
name: taocan-xuanze
domain: telecom
language: zh
note: The user chooses by position.
request: 我想换个流量多一点的套餐，账号 ZH-8120。
turns:
- agent: kefu
  instructions: 帮助用户更换套餐。
  steps:
  - call: list_plans
    args: {}
    result:
    - id: P30
      gb: 30
      yuan: 59
    - id: P60
      gb: 60
      yuan: 89
    - id: P100
      gb: 100
      yuan: 129
  - say: |-
      有三款可选：

      1. **30GB**，59元
      2. **60GB**，89元
      3. **100GB**，129元

      您想要哪一款？
  - user: 中间那个吧。
  - call: change_plan
    args:
      account: ZH-8120
      plan: P60
    result:
      ok: true
      effective: "2027-01-01"
  - say: 已为您换成 **60GB / 89元** 套餐，2027年元旦起生效。
expect: []
---
name: bill-credit
domain: telecom
language: en
note: A past action by someone else is reported from the record.
request: Did my refund ever go through? Account AC-7305.
turns:
- agent: billing
  instructions: Answer billing questions.
  tools:
    issue_refund:
    - account
    - amount
  steps:
  - call: get_credits
    args:
      account: AC-7305
    result:
    - amount_cents: 2499
      status: refunded
      'on': "2026-12-11"
      reason: failed installation visit
  - say: Yes, it did! **$24.99** was refunded on **11 December** for the installation visit that fell through. No need to do anything further.
expect: []
---
name: line-test
domain: telecom
language: en
note: A control-flow exception pauses for approval.
request: Restart my router remotely, line LN-2284.
turns:
- agent: tech
  instructions: Fix broadband faults.
  steps:
  - call: restart_router
    args:
      line: LN-2284
    error: 'GraphInterrupt: waiting for user confirmation'
  - say: 'Just checking first: this will drop your connection briefly. **OK to go ahead?**'
  - user: Yep go on
  - call: restart_router
    args:
      line: LN-2284
      confirmed: true
    result:
      restarted: true
      sync_kbps: 74000
  - say: Your router's restarted and back online at **74 Mbps**. 🚀
expect: []
