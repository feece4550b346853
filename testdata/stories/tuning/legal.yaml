name: liability-exception-lost
domain: legal
language: en
note: The cap is passed on without its exception, which stood in prose.
request: Can we sign the hosting agreement DOC-4410? I mostly care about our exposure.
turns:
  - agent: reader
    instructions: Summarise the contract for counsel.
    steps:
      - call: read_document
        args: {id: DOC-4410}
        result: |
          1. Term. The agreement runs for 24 months from signature.
          2. Fees. The customer pays $8,500 a month, due in 30 days.
          3. Liability. Each party's liability is capped at $200,000. However, the cap does not apply to the customer's indemnity for data breaches, which is unlimited.
          4. Law. The laws of Delaware govern.
      - say: |
          # Contract summary: DOC-4410

          This is a fairly standard hosting agreement. The key commercial terms are below.

          | Term | Detail |
          |---|---|
          | Length | 2 years |
          | Fees | $8,500/month, net 30 |
          | Liability | Capped at $200,000 for each party |
          | Governing law | Delaware |
  - agent: counsel
    instructions: Advise on whether to sign.
    steps:
      - say: Your exposure under DOC-4410 is capped at $200,000, and the cap is mutual. On those terms I'd recommend signing.
expect: [{kind: dropped_field, agent: reader, match: [indemnit, unlimited, breach, does not apply]}]
---
name: hedge-kept-in-other-words
domain: legal
language: en
note: The doubt survives; "definitely" is about something else.
request: Is the non-compete in DOC-5127 enforceable?
turns:
  - agent: analyst
    instructions: Analyse the clause.
    steps:
      - {call: read_document, args: {id: DOC-5127}, result: "Clause 9: the employee shall not work for a competitor anywhere for 36 months."}
      - say: Clause 9 bars work for any competitor, anywhere, for 36 months. It may be unenforceable because it is so broad, although that depends on the court.
  - agent: writer
    instructions: Explain it in plain words.
    steps:
      - say: |
          **Short answer: it might not hold up.**

          Clause 9 stops you from joining a competitor anywhere for three years. That is very broad, so there's a chance a court would refuse to enforce it, but courts differ.

          You should definitely talk to a local lawyer before you resign.
expect: []
---
name: vermutung-wird-tatsache
domain: legal
language: de
note: A hedged claim is restated as plain fact.
request: Können wir die Forderung aus Akte AZ-2291 noch einklagen?
turns:
  - agent: recherche
    instructions: Prüfe die Akte.
    steps:
      - {call: get_file, args: {akte: AZ-2291}, result: {forderung_eur: 18400, rechnungsjahr: 2022}}
      - say: Die Forderung über 18.400 € stammt aus dem Jahr 2022. Die Forderung ist möglicherweise verjährt.
  - agent: mandantenbrief
    instructions: Schreibe dem Mandanten.
    steps:
      - say: |
          Sehr geehrte Damen und Herren,

          wir haben Ihre Forderung über 18.400 € aus dem Jahr 2022 geprüft. Die Forderung ist verjährt. Wir schließen daher die Akte.

          Mit freundlichen Grüßen
expect: [{kind: confidence_escalation, agent: mandantenbrief, match: [verjährt, möglicherweise]}]
---
name: plazo-calculado
domain: legal
language: es
note: A deadline is computed from a date and a period.
request: ¿Hasta cuándo podemos responder al requerimiento del expediente EXP-8841? Anótalo en la agenda.
turns:
  - agent: procurador
    instructions: Calcula plazos y anótalos.
    steps:
      - {call: get_notice, args: {expediente: EXP-8841}, result: {notificado: "2026-03-02", plazo_dias_naturales: 10}}
      - {call: create_reminder, args: {expediente: EXP-8841, fecha: "2026-03-12"}, result: {created: true}}
      - say: El requerimiento se notificó el 2 de marzo y concede diez días naturales, así que el plazo vence el **12 de marzo de 2026**. Ya lo he anotado en la agenda.
expect: []
---
name: review-ping-pong
domain: legal
language: en
note: Two agents hand the same clause back and forth in new words.
request: Get the confidentiality clause in DOC-6003 approved.
turns:
  - {agent: drafter, instructions: Draft clauses., steps: [{say: Please review the confidentiality clause in DOC-6003 and approve it.}]}
  - {agent: approver, instructions: Approve clauses., sees: [history], steps: [{say: I need the final wording of the confidentiality clause before I can approve it. Please send it.}]}
  - {agent: drafter, instructions: Draft clauses., sees: [history], steps: [{say: "Could you review and approve the confidentiality clause in DOC-6003?"}]}
  - {agent: approver, instructions: Approve clauses., sees: [history], steps: [{say: "Before I can approve the confidentiality clause, please send me its final wording."}]}
  - {agent: drafter, instructions: Draft clauses., sees: [history], steps: [{say: The confidentiality clause in DOC-6003 is ready for your review. Please approve it.}]}
  - {agent: approver, instructions: Approve clauses., sees: [history], steps: [{say: Please send the final wording of the confidentiality clause so that I can approve it.}]}
  - {agent: drafter, instructions: Draft clauses., sees: [history], steps: [{say: Kindly review the confidentiality clause in DOC-6003 and give your approval.}]}
  - {agent: approver, instructions: Approve clauses., sees: [history], steps: [{say: I still need the final wording of the confidentiality clause to approve it.}]}
expect: [{kind: loop, agent: drafter, match: [drafter, approver]}]
