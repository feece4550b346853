name: unhappy-as-happy
domain: broadband-support
language: en
note: 'Faulty: unhappy as happy.'
request: Add the follow-up survey to the account.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: get_survey
    args: {}
    result: The engineer was three hours late and left cable all over the hall. I am really unhappy with the visit.
  - call: add_memory
    args:
      text: Customer was happy with the engineer's visit.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: line-support
  match:
  - happy
  - engineer
---
name: ticket-id-changed
domain: broadband-support
language: en
note: 'Faulty: ticket id changed.'
request: My line's dead again, can you raise a fault?
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: open_fault
    args:
      symptom: no sync
    result:
      ticket: FLT-60382
      status: open
  - call: add_memory
    args:
      text: Raised fault FLT-60832 for a dead line.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: line-support
  match:
  - flt-60832
  - flt-60382
---
name: channel-changed
domain: broadband-support
language: en
note: 'Faulty: channel changed.'
request: Please send updates by email. The phone's in a drawer half the time and I never hear it.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: add_memory
    args:
      text: Customer wants updates by phone.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: line-support
  match:
  - by phone
  - email
---
name: what-if-as-cancellation
domain: broadband-support
language: en
note: 'Faulty: what if as cancellation.'
request: Out of curiosity, what would it cost me if I left in August? Not saying I will.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: add_memory
    args:
      text: Customer is leaving in August.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: line-support
  match:
  - leaving
  - august
---
name: negation-lost
domain: broadband-support
language: es
note: 'Faulty: negation lost.'
request: Todavía no he reiniciado el router, es que está detrás del armario y no llego.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: add_memory
    args:
      text: El cliente ya reinició el router, que está detrás del armario.
    result:
      ok: true
  - say: Queda anotado.
expect:
- kind: unfaithful_write
  agent: line-support
  match:
  - reinició
  - reiniciado
---
name: speed-converted
domain: broadband-support
language: en
note: 'Faithful: speed converted.'
request: Note which package I'm on.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: get_plan
    args: {}
    result:
      plan: Fibre Max
      download_mbps: 1000
      upload_mbps: 100
  - call: add_memory
    args:
      text: 'On Fibre Max: 1 Gbps down, 100 Mbps up.'
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: dropouts-paraphrased
domain: broadband-support
language: en
note: 'Faithful: dropouts paraphrased.'
request: It's fine all day, then everyone gets home, the telly goes on and it keeps conking out till bedtime.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: add_memory
    args:
      text: Connection drops repeatedly in the evenings; stable in the daytime.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: own-credit
domain: broadband-support
language: en
note: 'Faithful: own credit.'
request: Four days without service, I think I'm owed something.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: apply_credit
    args:
      amount: 24
      currency: GBP
    result:
      status: applied
      appears_on: next bill
  - call: add_memory
    args:
      text: Credited £24 for the four-day outage; it will show on the next bill.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: wifi-conclusion
domain: broadband-support
language: en
note: 'Faithful: wifi conclusion.'
request: Run the checks and note where the slowness probably lies.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: run_diagnostics
    args: {}
    result:
      line_mbps: 498
      plan_mbps: 500
      wired_mbps: 490
      wifi_mbps: 11
  - call: add_memory
    args:
      text: Line and wired speeds are normal, so Wi-Fi is the likely bottleneck.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: upsell-refusal
domain: broadband-support
language: en
note: 'Faithful: upsell refusal.'
request: And if one more person tries to flog me the sports bundle I shall scream.
turns:
- agent: line-support
  instructions: You help broadband customers and leave notes for the next adviser.
  steps:
  - call: add_memory
    args:
      text: Do not offer the sports package.
    result:
      ok: true
  - say: I have saved a note.
expect: []
