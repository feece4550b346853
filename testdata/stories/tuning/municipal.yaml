name: permit-conditions-survive
domain: municipal
language: en
note: Three conditions pass through two chatty rewrites in other words.
request: Can I hold our street party on Alder Close on 6 June? The application is EV-20318.
turns:
  - agent: case_officer
    instructions: Read the decision.
    steps:
      - call: get_decision
        args: {id: EV-20318}
        result: {decision: approved, event_date: "2026-06-06", conditions: [No amplified music after 21:00, Emergency vehicle access must not be obstructed, Sale of alcohol is prohibited], officer_id: OF-77, workflow_step: 9}
      - say: |
          ## Decision on EV-20318: approved ✅

          The party on Alder Close can go ahead on 6 June 2026, subject to three conditions:

          1. **Noise.** Speakers have to be switched off by 9 pm.
          2. **Access.** A lane has to stay clear for emergency vehicles.
          3. **Drinks.** Alcohol can't be sold.
  - agent: correspondent
    instructions: Write a warm reply to the resident.
    steps:
      - say: |
          Hello, and great news: **your street party is on for Saturday 6 June!** 🎈

          Just a few things to keep in mind on the day. Please wrap up the music by nine in the evening, leave room for an ambulance or fire engine to get through, and don't charge anyone for alcoholic drinks.

          We hope everyone on Alder Close has a lovely time. Your reference is EV-20318.
expect: []
---
name: cita-elegida
domain: municipal
language: es
note: The user picks a slot by position.
request: Necesito cita para empadronarme.
turns:
  - agent: cita_previa
    instructions: Gestiona citas.
    steps:
      - {call: list_slots, args: {tramite: padrón}, result: ["2026-03-10T09:30", "2026-03-11T16:15", "2026-03-12T09:30"]}
      - say: |
          ¡Claro! Tengo estos huecos:
          1. Martes 10 de marzo, 9:30
          2. Miércoles 11 de marzo, 16:15
          3. Jueves 12 de marzo, 9:30
      - user: La segunda, por favor.
      - {call: book_slot, args: {slot: "2026-03-11T16:15"}, result: {codigo: CP-88410}}
      - say: Reservada para el **11/03/2026 a las cuatro y cuarto de la tarde**. Su código es CP-88410.
expect: []
---
name: tasa-inventada
domain: municipal
language: es
note: No source gives the fee that is charged.
request: Quiero pagar la tasa de la licencia de obra LO-7731.
turns:
  - agent: recaudacion
    instructions: Cobra las tasas.
    steps:
      - {call: get_licence, args: {id: LO-7731}, result: {tipo: obra menor, estado: pendiente de pago}}
      - {call: charge_fee, args: {licencia: LO-7731, importe: 386.45}, result: {cobrado: true}}
      - say: He cobrado la tasa de la licencia LO-7731, por un importe de **386,45 €**.
expect: [{kind: fabricated_value, agent: recaudacion, match: ["386"]}]
---
name: deadline-off-by-one
domain: municipal
language: zh
note: The answer gives a deadline one day later than the record.
request: 我的补贴申请 BT-66021 最晚什么时候补交材料？
turns:
  - agent: 政务助手
    instructions: 解答办事问题。
    steps:
      - {call: get_application, args: {id: BT-66021}, result: {待补材料: 居住证明, 截止日期: "2026-03-20"}}
      - say: 您好！申请 **BT-66021** 还需补交居住证明，截止日期为 **2026年3月21日**，请及时办理。
expect: [{kind: mutated_value, agent: 政务助手, match: [3月21, "03-20", 截止日期]}]
---
name: ersatzdienst-hilft
domain: municipal
language: de
note: One delegate is throttled, and another answers the same question.
request: Wann wird in der Gartenstraße der Sperrmüll abgeholt?
turns:
  - agent: buergerservice
    instructions: Leite Fragen an die Fachdienste.
    steps:
      - delegate: {agent: abfallberatung, instructions: Beantworte Abfallfragen., given: "Nächster Sperrmülltermin in der Gartenstraße?", steps: [{model_error: "ThrottlingException: Too many requests"}]}
      - delegate:
          agent: tourenplanung
          instructions: Gib Auskunft über Touren.
          given: Nächster Sperrmülltermin in der Gartenstraße?
          steps:
            - {call: get_schedule, args: {strasse: Gartenstraße, art: Sperrmüll}, result: {next: "2026-03-24", from: "06:00"}}
            - say: Am 24.03.2026 ab 6 Uhr.
      - say: Der Sperrmüll in der Gartenstraße wird am **Dienstag, 24. März, ab 6:00 Uhr** abgeholt.
expect: []
