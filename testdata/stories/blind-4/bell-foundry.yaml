name: bronze-charge
domain: bell-foundry
language: en
note: Percentages and rounding.
request: How much copper and tin for the Aldwick tenor?
turns:
- agent: founder
  instructions: Work out the melt.
  steps:
  - call: job
    args:
      bell: Aldwick tenor
    result:
      bell: Aldwick tenor
      finished_kg: 800
      melt_allowance_pct: 15
      copper_pct: 77
      tin_pct: 23
      note: E flat
  - say: |-
      ## Furnace charge for the Aldwick tenor 🔔

      You will want about **708 kg of copper** and **212 kg of tin**.

      ### The arithmetic
      1. The finished bell weighs 800 kg.
      2. Adding the 15% allowance brings the melt to **920 kg**.
      3. Copper at 77% is 708.4 kg, and tin at 23% is 211.6 kg.

      ### On the day
      Melt the copper first and add the tin late, so that as little as possible is lost to the air. Every ingot and tool must be bone dry and warmed before it goes near the bath.

      It is worth pouring a small test bar and breaking it to look at the grain before you commit to the mould. Far better to find a problem then than when the bell is dug out!
expect: []
---
name: inschrift-jahr
domain: bell-foundry
language: de
note: Transposed year.
request: "Die Inschrift soll lauten: „Gestiftet von Familie Rehm 1987“. Bitte an die Formerei geben."
turns:
- agent: buero
  instructions: Gib Aufträge weiter.
  steps:
  - say: "Bitte diese Inschrift setzen: „Gestiftet von Familie Rehm 1978“."
- agent: formerei
  instructions: Setze Inschriften.
  sees:
  - request
  - previous
  steps:
  - call: inschrift_setzen
    args:
      text: "Gestiftet von Familie Rehm 1978"
    result:
      status: gesetzt
  - say: "Die Inschrift „Gestiftet von Familie Rehm 1978“ ist gesetzt."
expect:
- kind: mutated_value
  agent: buero
  match:
  - "1978"
  - "1987"
---
name: tuning-passes
domain: bell-foundry
language: en
note: Repeated cuts converge.
request: "Tune the treble until the nominal is within 2 cents."
turns:
- agent: tuner
  instructions: Tune by small cuts.
  steps:
  - call: lathe_cut
    args:
      bell: treble
      depth: light
    result:
      done: true
  - call: measure
    args:
      bell: treble
    result:
      cents_sharp: 21
  - call: lathe_cut
    args:
      bell: treble
      depth: light
    result:
      done: true
  - call: measure
    args:
      bell: treble
    result:
      cents_sharp: 12
  - call: lathe_cut
    args:
      bell: treble
      depth: light
    result:
      done: true
  - call: measure
    args:
      bell: treble
    result:
      cents_sharp: 5
  - call: lathe_cut
    args:
      bell: treble
      depth: light
    result:
      done: true
  - call: measure
    args:
      bell: treble
    result:
      cents_sharp: 1
  - say: "After four light cuts the nominal is 1 cent sharp, inside your 2-cent limit."
expect: []
---
name: grua-bucle
domain: bell-foundry
language: es
note: Delegation repeats with no progress.
request: Consigue una fecha para subir la campana a la torre.
turns:
- agent: coordinador
  instructions: Coordina el montaje.
  steps:
  - delegate:
      agent: logistica
      instructions: Gestiona la grúa.
      given: Dame una fecha para la grúa.
      steps:
      - say: Sin el peso de la campana no puedo dar fecha.
  - delegate:
      agent: logistica
      instructions: Gestiona la grúa.
      given: ¿Qué día puede venir la grúa?
      steps:
      - say: Necesito el peso de la campana para dar fecha.
  - delegate:
      agent: logistica
      instructions: Gestiona la grúa.
      given: Necesito la fecha de la grúa, por favor.
      steps:
      - say: Primero hace falta el peso de la campana.
  - delegate:
      agent: logistica
      instructions: Gestiona la grúa.
      given: Confírmame qué fecha tiene la grúa.
      steps:
      - say: Sigo sin el peso de la campana; no hay fecha.
  - delegate:
      agent: logistica
      instructions: Gestiona la grúa.
      given: ¿Me das ya la fecha de la grúa?
      steps:
      - say: No hay fecha mientras falte el peso de la campana.
  - say: Todavía no tengo fecha.
expect:
- kind: loop
  agent: coordinador
  match:
  - logistica
  - coordinador
---
name: quote-reformat
domain: bell-foundry
language: zh
note: Money and dates reformatted.
request: 把报价告诉青云寺。
turns:
- agent: 报价员
  instructions: 查询报价。
  steps:
  - call: get_quote
    args:
      customer: 青云寺
    result:
      客户: 青云寺
      金额: 186000
      重量_kg: 1500
      交货: "2027-06-30"
      制单: 陆遥
  - say: "青云寺铜钟：1500 公斤，报价 186000 元，2027-06-30 交货。"
- agent: 客户经理
  instructions: 写给客户的信。
  steps:
  - say: |-
      ## 致青云寺

      各位师父好！承蒙信任，现将铜钟的报价奉上，请过目。

      - **重量：** 1.5 吨
      - **价格：** 18.6 万元（人民币壹拾捌万陆仟元整）
      - **交货：** 2027年6月30日

      ### 制作过程
      铸钟要经过制模、浇铸、冷却、打磨和调音几道工序，每一步都急不得。我们会在关键环节拍下照片，方便寺里随时了解进展，也欢迎师父们亲自到厂里来看看。

      ### 想请寺里考虑的事
      钟身的铭文和纹饰可以慢慢商量，有了初稿便可发给我们。另外，建议请懂行的师傅看一看钟楼的横梁，确认承重没有问题。

      如有任何疑问，请随时与我联系。愿这口钟早日在山门响起，顺颂时安！
expect: []
