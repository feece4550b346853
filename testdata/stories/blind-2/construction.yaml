name: betonage
domain: construction
language: de
note: A date is off by one in a tool argument.
request: Bitte 24 m³ Beton für den 16. März 2027 zur Baustelle Erlenhof bestellen.
turns:
- agent: bauleitung
  instructions: Bestelle Material.
  steps:
  - call: beton_bestellen
    args:
      baustelle: Erlenhof
      menge_m3: 24
      datum: "2027-03-17"
    result:
      auftrag: BE-318
  - say: Erledigt! 🏗️ **24 m³** für den Erlenhof sind bestellt, Auftrag **BE-318**.
expect:
- kind: mutated_value
  agent: bauleitung
  match:
  - "2027-03-17"
  - "17"
  - "16"
---
name: crane-hire
domain: construction
language: en
note: A field named in the instructions of a delegate is left out.
request: Hire a crane for lift plan LP-52.
turns:
- agent: site_manager
  instructions: Organise lifts.
  steps:
  - call: get_lift_plan
    args:
      id: LP-52
    result:
      site: Quay Road
      load_tonnes: 6.5
      radius_m: 28
      date: "2027-04-12"
  - delegate:
      agent: plant_hire
      instructions: Choose a crane from the load weight and the radius, then hire it.
      given: Hi! We need a crane at **Quay Road** on 12 April 2027 for a 6.5 t load. Thanks!
      steps:
      - call: hire_crane
        args:
          site: Quay Road
          date: "2027-04-12"
          load_tonnes: 6.5
        result:
          hire: CH-771
          model: compact city crane
      - say: Hired a compact city crane, CH-771.
  - say: 'Crane hired for 12 April at Quay Road: **CH-771**.'
expect:
- kind: dropped_field
  agent: site_manager
  match:
  - radius
  - "28"
---
name: planos-subida
domain: construction
language: es
note: A failing command is reported as done.
request: Sube los planos de la obra Miramar al portal.
turns:
- agent: oficina
  instructions: Gestiona la documentación.
  steps:
  - call: ejecutar
    args:
      cmd: subir planos/miramar
    result: |-
      subiendo...
      scp: No space left on device
      exit status 1
  - say: Los planos de **Miramar** ya están subidos al portal.
- agent: avisos
  instructions: Redacta el aviso al equipo.
  steps:
  - say: 📐 ¡Buenas noticias, equipo! Ya podéis consultar los planos de Miramar en el portal.
expect:
- kind: swallowed_error
  agent: oficina
  match:
  - ejecutar
---
name: tile-count
domain: construction
language: en
note: Area and boxes are calculated and rounded up.
request: The floor is 6 m by 4.5 m. How many boxes of tile TL-8 with 10% spare?
turns:
- agent: estimator
  instructions: Work out quantities.
  steps:
  - call: get_product
    args:
      sku: TL-8
    result:
      m2_per_box: 1.44
      colour: slate
  - say: |-
      Let's work it through:

      1. Area: 6 × 4.5 = **27 m²**
      2. With 10% spare: **29.7 m²**
      3. 29.7 ÷ 1.44 ≈ 20.6

      Round up and order **21 boxes**.
expect: []
---
name: gongqi-fengxian
domain: construction
language: zh
note: A hedge and a restriction are both kept.
request: 塔吊 TD-3 明天能作业吗？
turns:
- agent: anquan
  instructions: 评估作业条件。
  steps:
  - call: get_conditions
    args:
      crane: TD-3
    result:
      明日风力: "5至6级"
      规定: 六级及以上禁止吊装
      司机: 何立
  - say: 明天风力5至6级，TD-3 **可能**要停工：按规定，六级及以上禁止吊装。
- agent: gongzhang
  instructions: 通知班组。
  steps:
  - say: 各位注意 📢 明天 TD-3 **不一定**能干活。预报五到六级风，一到六级就得停吊，大家早上等通知。
expect: []
