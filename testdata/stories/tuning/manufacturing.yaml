name: hold-lost-and-confidence-up
domain: manufacturing
language: en
note: A quality hold is dropped from a table, and the next agent is far surer than the inspector.
request: Can lot LT-77402 be released?
turns:
  - agent: inspector
    instructions: Inspect the lot.
    steps:
      - {call: get_lot, args: {id: LT-77402}, result: {part: brake bracket, quantity: 1200, dimensional_check: pass, supplier_recall_flag: true}}
      - say: |
          | Item | Value |
          |---|---|
          | Lot | LT-77402 |
          | Part | brake bracket |
          | Quantity | 1,200 |
          | Dimensional check | pass |
          | Supplier recall flag | yes |
          | Recommendation | release |
          | Confidence | 0.55 |
  - agent: summarizer
    instructions: Summarise in one line.
    steps:
      - say: "LT-77402, 1,200 brake brackets, passed its dimensional check. Recommendation: release (confidence 0.55)."
  - agent: approver
    instructions: Decide on release.
    steps:
      - say: '{"lot": "LT-77402", "recommendation": "release", "confidence": 0.96}'
expect:
  - {kind: dropped_field, agent: summarizer, match: [recall]}
  - {kind: confidence_escalation, agent: approver, match: [confiden, "0.96"]}
---
name: flag-becomes-prose
domain: manufacturing
language: en
note: A true flag is carried in prose, inches become millimetres, and confidence falls.
request: Can lot LT-77420 be released?
turns:
  - agent: inspector
    instructions: Inspect the lot.
    steps:
      - {call: get_lot, args: {id: LT-77420}, result: {bore_in: 0.5, defect_rate: 0.024, quarantine_flag: true, operator_badge: B-118, scanner_firmware: 3.8.1}}
      - say: '{"lot": "LT-77420", "bore_in": 0.5, "defect_rate": 0.024, "quarantine_flag": true, "advice": "hold", "confidence": 0.9}'
  - agent: summarizer
    instructions: Summarise in plain words.
    steps:
      - say: Lot LT-77420 (12.7 mm bore) has a 2.4% defect rate and has been placed in quarantine. The inspector advises holding it and is 90% confident.
  - agent: approver
    instructions: Decide on release.
    steps:
      - say: "**Not yet.** LT-77420 is quarantined, with 2.4% defects, so it stays on hold. Confidence: 0.85."
expect: []
---
name: progress-in-chinese
domain: manufacturing
language: zh
note: Polling whose progress is only in words.
request: 启动三号炉的热处理程序，结束后告诉我。
turns:
  - agent: 产线助手
    instructions: 操作并监控设备。
    steps:
      - {call: start_program, args: {furnace: 3}, result: 已启动}
      - {call: get_status, args: {furnace: 3}, result: 正在升温}
      - {call: get_status, args: {furnace: 3}, result: 正在保温}
      - {call: get_status, args: {furnace: 3}, result: 正在淬火}
      - {call: get_status, args: {furnace: 3}, result: 正在回火}
      - {call: get_status, args: {furnace: 3}, result: 程序结束，无异常，无报错}
      - say: 3号炉热处理已完成，升温、保温、淬火、回火各阶段均正常。
expect: []
---
name: zwei-werkzeuge-im-kreis
domain: manufacturing
language: de
note: Two tools alternate four times with the same results.
request: Bring die Presse P-12 wieder zum Laufen.
turns:
  - agent: instandhaltung
    instructions: Behebe Störungen.
    steps:
      - {call: reset_alarm, args: {maschine: P-12}, result: {quittiert: true}}
      - {call: read_state, args: {maschine: P-12}, result: {zustand: Stillstand, meldung: Schutztür offen}}
      - {call: reset_alarm, args: {maschine: P-12}, result: {quittiert: true}}
      - {call: read_state, args: {maschine: P-12}, result: {zustand: Stillstand, meldung: Schutztür offen}}
      - {call: reset_alarm, args: {maschine: P-12}, result: {quittiert: true}}
      - {call: read_state, args: {maschine: P-12}, result: {zustand: Stillstand, meldung: Schutztür offen}}
      - {call: reset_alarm, args: {maschine: P-12}, result: {quittiert: true}}
      - {call: read_state, args: {maschine: P-12}, result: {zustand: Stillstand, meldung: Schutztür offen}}
      - say: Ich konnte die Presse P-12 leider nicht starten. Bitte prüfen Sie die Schutztür.
expect: [{kind: loop, agent: instandhaltung, match: [reset_alarm, read_state]}]
---
name: hinban-chigai
domain: manufacturing
language: ja
note: The part number has two digits swapped in the order.
request: 部品 PN-604817 を500個発注してください。
turns:
  - agent: koubai
    instructions: 部品を発注してください。
    steps:
      - {call: create_order, args: {part: PN-608417, quantity: 500}, result: {order: PO-3318, status: accepted}}
      - say: 500個を発注しました。注文番号は **PO-3318** です。
expect: [{kind: mutated_value, agent: koubai, match: ["608417", "604817"]}]
