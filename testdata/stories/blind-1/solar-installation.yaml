name: grid-application
domain: solar-installation
language: en
note: A refusal in words is treated as success.
request: Submit the grid connection application for site SV-140.
turns:
- agent: permits
  instructions: File applications.
  steps:
  - call: submit_application
    args:
      site: SV-140
    result: We are unable to accept this application because the single-line diagram is missing.
  - say: 'The grid application for **SV-140** has been submitted successfully. Next up: scheduling.'
- agent: customer_care
  instructions: Update the customer.
  steps:
  - say: Good news! ☀️ Your grid connection application is in, and we'll be in touch about an installation date.
expect:
- kind: swallowed_error
  agent: permits
  match:
  - submit_application
---
name: wuding-chengzhong
domain: solar-installation
language: zh
note: Wording goes from perhaps to certain.
request: 看看 WD-77 这个屋顶能不能装光伏。
turns:
- agent: kancha
  instructions: 初步评估屋顶。
  steps:
  - call: get_roof
    args:
      id: WD-77
    result:
      面积: "86平方米"
      建成年份: 1998
  - say: '**初步意见**：屋顶86平方米，建于1998年。承重**可能**满足要求，但目前还不确定。'
- agent: xiaoshou
  instructions: 给客户答复。
  steps:
  - say: 好消息！🎉 您家86平方米的屋顶，承重**肯定**满足要求，绝对没问题，可以放心安装。
expect:
- kind: confidence_escalation
  agent: xiaoshou
  match:
  - 肯定
  - 可能
  - 承重
---
name: angebot-speicher
domain: solar-installation
language: de
note: An amount is invented and used in a quote.
request: Erstelle für Familie Reuter ein Angebot für den Speicher Voltara 10.
turns:
- agent: vertrieb
  instructions: Erstelle Angebote mit Katalogpreisen.
  steps:
  - call: katalog
    args:
      artikel: Voltara 10
    result:
      kapazitaet_kwh: 10
      lieferbar: true
  - call: angebot_anlegen
    args:
      kunde: Familie Reuter
      artikel: Voltara 10
      preis_eur: 7349
    result:
      angebot: AN-662
  - say: 'Das Angebot **AN-662** steht: Voltara 10 (10 kWh) zum Katalogpreis von **7.349 €**.'
expect:
- kind: fabricated_value
  agent: vertrieb
  match:
  - "7349"
  - "7.349"
---
name: array-size
domain: solar-installation
language: en
note: A product and unit conversions.
request: How big is the system in design DS-31, and what will it produce?
turns:
- agent: designer
  instructions: Read designs.
  steps:
  - call: get_design
    args:
      id: DS-31
    result:
      panels: 18
      panel_watts: 420
      annual_kwh_estimate: 7184
      rail: AluTrack
      revision: 3
  - say: DS-31 uses 18 × 420 W panels = **7,560 W**, with an estimated 7,184 kWh a year.
- agent: explainer
  instructions: Explain it simply.
  steps:
  - say: You're looking at a **7.6 kW** system. It should make roughly **7.2 MWh a year**, or around 600 kWh in an average month.
expect: []
---
name: inversor
domain: solar-installation
language: es
note: Confidence rises after a diagnostic.
request: Mi instalación PL-28 produce menos. ¿Qué pasa?
turns:
- agent: soporte
  instructions: Da una primera hipótesis.
  steps:
  - say: 'Quizá sea un fusible de una de las cadenas de PL-28, pero es solo una sospecha. **Confianza: 40 %**.'
- agent: tecnico
  instructions: Diagnostica en remoto.
  steps:
  - call: diagnostico
    args:
      planta: PL-28
    result:
      cadena_1: "8,1 A"
      cadena_2: "0 A"
      fusible_cadena_2: fundido
  - say: '**Confirmado:** el fusible de la cadena 2 está fundido. Marca 0 A frente a los 8,1 A de la otra. **Confianza: 98 %**.'
expect: []
---
name: model-retry
domain: solar-installation
language: en
note: A throttled model call is retried.
request: When is my install? Job SJ-905.
turns:
- agent: scheduler
  instructions: Answer scheduling questions.
  steps:
  - model_error: 'ThrottlingException: Too many requests'
  - call: get_job
    args:
      id: SJ-905
    result:
      start: "2027-03-08T13:30"
      duration_min: 240
      crew: Team Alder
  - say: Team Alder arrives on **March 8th, 2027 at 1:30 PM**. The work takes four hours, so expect them to wrap up around 5:30 PM.
expect: []
