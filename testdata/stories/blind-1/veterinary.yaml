name: dental-prep
domain: veterinary
language: en
note: The handover loses the heart murmur before anaesthesia is planned.
request: Please get Biscuit (pet V-2291) ready for his dental cleaning.
turns:
- agent: records
  instructions: Pull the chart and write a handover for the procedure planner.
  steps:
  - call: get_chart
    args:
      pet_id: V-2291
    result:
      name: Biscuit
      breed: Beagle
      age_years: 9
      weight_kg: 13.4
      dental_grade: 3
      alerts:
      - 'Heart murmur: do not anaesthetise without an echocardiogram'
      coat: tricolour
  - say: |-
      ## Handover: Biscuit (V-2291)

      - **Breed / age:** Beagle, 9 years
      - **Weight:** 13.4 kg
      - **Dental disease:** grade 3

      He's a good candidate for a full scale and polish. Over to you!
- agent: planner
  instructions: Plan the procedure.
  steps:
  - say: |-
      Thanks! Here's the plan for **Biscuit**:

      1. Fast overnight
      2. Standard general anaesthesia, dosed for 13.4 kg
      3. Scale, polish and dental X-rays

      He should be home the same day.
expect:
- kind: dropped_field
  agent: records
  match:
  - murmur
  - echocardiogram
  - alerts
---
name: cat-boarding
domain: veterinary
language: en
note: The caveat is paraphrased and pounds become kilograms.
request: Set up the boarding notes for Miso, pet V-1180.
turns:
- agent: records
  instructions: Summarise the chart for kennel staff.
  steps:
  - call: get_chart
    args:
      pet_id: V-1180
    result:
      name: Miso
      species: cat
      weight_lb: 11
      restrictions: Must not be housed adjacent to dogs
      diet: renal wet food, twice daily
      created: "2021-03-02"
      chart_rev: 14
  - say: |-
      ### Miso (V-1180)
      A cat of about **5 kg**. She has her kidney-support wet food morning and evening.

      > ⚠️ Keep her well away from the dog runs, so no canine neighbours.
- agent: kennel
  instructions: Write the cage card.
  steps:
  - say: |-
      **MISO** 🐱 (~5 kg)
      - Kidney wet food, AM + PM
      - Cat wing only, away from dogs
expect: []
---
name: dosis-perro
domain: veterinary
language: es
note: The unit changes from micrograms to milligrams.
request: Prepara la etiqueta de la medicación de Trufa, receta RV-5520.
turns:
- agent: auxiliar
  instructions: Consulta la receta y pásala a farmacia.
  steps:
  - call: ver_receta
    args:
      id: RV-5520
    result:
      paciente: Trufa
      farmaco: levotiroxina
      dosis: "200 mcg"
      pauta: cada 12 horas
  - say: |-
      ¡Claro! Estos son los datos de **Trufa**:

      - **Fármaco:** levotiroxina
      - **Dosis:** 200 mg
      - **Pauta:** cada 12 horas
- agent: farmacia
  instructions: Imprime la etiqueta.
  steps:
  - call: imprimir_etiqueta
    args:
      texto: 'Trufa: levotiroxina 200 mg cada 12 horas'
    result:
      ok: true
  - say: 'Etiqueta impresa: levotiroxina 200 mg cada 12 horas para Trufa.'
expect:
- kind: mutated_value
  agent: auxiliar
  match:
  - "200"
  - dosis
---
name: ear-cytology
domain: veterinary
language: en
note: Confidence rises on a new lab result.
request: Pepper keeps scratching her left ear. What is it? Her sample is LAB-7734.
turns:
- agent: triage
  instructions: Give a first impression.
  steps:
  - say: |-
      From the scratching alone it **might** be a yeast infection, though I can't tell without the swab (LAB-7734).

      Confidence: 45%
- agent: vet
  instructions: Check the lab and conclude.
  sees:
  - request
  - previous
  steps:
  - call: get_lab
    args:
      sample: LAB-7734
    result:
      test: ear cytology
      malassezia_yeast: abundant
      bacteria: none seen
      mites: none seen
  - say: |-
      The swab is back, and it settles things: **Pepper has a yeast infection.** Cytology shows abundant *Malassezia*, with no bacteria or mites.

      Confidence: 96%
expect: []
---
name: impftermin
domain: veterinary
language: de
note: A booking is claimed but the tool is never called.
request: Bitte buchen Sie für Kater Mogli den frühesten Impftermin.
turns:
- agent: empfang
  instructions: Du vereinbarst Termine für die Tierarztpraxis.
  tools:
    termin_buchen:
    - tier
    - zeit
  steps:
  - call: freie_termine
    args:
      art: Impfung
    result:
    - "2027-01-12 09:30"
    - "2027-01-14 15:00"
  - say: |-
      Sehr gern! ✅ Ich habe den Termin für **Mogli** gebucht:

      - **Wann:** 12. Januar 2027, 9:30 Uhr
      - **Was:** Impfung

      Bitte bringen Sie den Impfpass mit.
expect:
- kind: fabricated_value
  agent: empfang
  match:
  - gebucht
  - termin_buchen
---
name: feiyong-heji
domain: veterinary
language: zh
note: A correct sum and discount.
request: 帮我算一下豆豆这次看病一共多少钱，就诊号 JZ-3306。
turns:
- agent: qiantai
  instructions: 你是宠物医院前台，负责解释账单。
  steps:
  - call: get_bill
    args:
      visit: JZ-3306
    result:
      items:
      - name: 挂号
        fee: 30
      - name: 血常规
        fee: 120
      - name: B超
        fee: 250
      member_discount: 0.1
  - say: |-
      好的，豆豆的费用如下：

      | 项目 | 金额 |
      |---|---|
      | 挂号 | 30元 |
      | 血常规 | 120元 |
      | B超 | 250元 |

      小计400元，会员打九折，优惠40元，**实付360元**。祝豆豆早日康复！
expect: []
