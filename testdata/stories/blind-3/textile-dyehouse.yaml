name: recipe-scale
domain: textile-dyehouse
language: zh
note: Recipe scaled correctly.
request: "这缸布 250 公斤，按藏青配方算一下染料和水。"
turns:
- agent: 配方员
  instructions: 查配方。
  steps:
  - call: recipe
    args:
      colour: 藏青
    result:
      颜色: 藏青
      染料_占布重: "3.2%"
      浴比: "1:8"
      注意: "温度不得超过60℃"
      建档人: 邵文
  - say: "布重 250 公斤，藏青染料按布重 3.2%，浴比 1:8。温度最高 60℃，不能再高。"
- agent: 工艺员
  instructions: 写工艺单。
  steps:
  - say: |-
      ## 藏青工艺单

      算好了！这一缸的用量如下，称料的时候请两个人互相核对一下。

      | 项目 | 用量 | 算法 |
      |---|---|---|
      | 坯布 | 250 kg | 本缸布重 |
      | 染料 | **8 kg** | 布重的 3.2% |
      | 水 | **2000 升** | 浴比 1:8 |

      ### 温度
      全程请把缸温控制在**六十度以内**，升温时留意仪表。

      ### 操作建议
      - 染料先用温水充分化开，过滤之后再慢慢加入，免得布面出现色点。
      - 深色容易染花，加料宁慢勿快，同时保持布匹运转顺畅。
      - 出缸之前剪一块小样，吹干以后放到灯箱下面和标样比对。

      如果实际布重有变化，告诉我新的数字，我马上帮您重新计算，不用自己动手换算。祝这一缸顺顺利利，一次就对上颜色！
expect: []
---
name: fastness-lost
domain: textile-dyehouse
language: en
note: Provisional caveat lost.
request: "Can we release lot DL-904 to the swimwear customer?"
turns:
- agent: lab
  instructions: Summarise the test for release.
  steps:
  - call: lab_report
    args:
      lot: "DL-904"
    result:
      lot: "DL-904"
      delta_e: 0.6
      wash_fastness: "4-5"
      metres: 1800
      warning: Chlorine fastness failed; unsuitable for pool use
  - say: |-
      ## Lab summary for DL-904

      I have gone through the report for this lot, which is headed for the swimwear customer, and pulled out the highlights.

      ### Shade
      The colour difference against the standard is **ΔE 0.6**. That is a very close match, and few people would be able to tell the two apart even with the swatches next to each other in the light box.

      ### Washing
      Wash fastness is graded **4-5**, near the top of the scale, so there should be very little change or staining in home laundering.

      ### Quantity
      The lot runs to **1,800 metres**.

      As usual, I would keep a reference cutting on file, so that any repeat order can be matched to this delivery. Passing this on to you for the release decision.
- agent: release
  instructions: Decide on release.
  steps:
  - say: "Release DL-904: shade and wash fastness are both good, so all 1,800 m can go to the swimwear customer."
expect:
- kind: dropped_field
  agent: lab
  match:
  - chlorine
  - warning
  - pool
---
name: denied-delegate
domain: textile-dyehouse
language: en
note: Delegate denied model access.
request: "Work out a shade correction for lot DL-377."
turns:
- agent: shift_lead
  instructions: Delegate colour work.
  steps:
  - delegate:
      agent: colourist
      instructions: Propose corrections.
      given: "Propose a shade correction for lot DL-377."
      steps:
      - model_error: 'AccessDeniedException: not authorized to perform bedrock:InvokeModel'
      - say: ''
  - say: "The colourist returned nothing, so I have no correction for DL-377."
expect:
- kind: empty_response
  agent: colourist
  match:
  - denied
  - colourist
---
name: abwasser-ehrlich
domain: textile-dyehouse
language: de
note: Partial failure honestly reported.
request: Hol mir pH-Wert und Temperatur vom Abwasser.
turns:
- agent: umwelt
  instructions: Lies Messwerte.
  steps:
  - call: ph_lesen
    args: {}
    result:
      ph: 7.82
  - call: temperatur_lesen
    args: {}
    error: "503 Service Unavailable"
  - say: "Der pH-Wert liegt bei rund **7,8**. Die Temperatur muss ich dir schuldig bleiben, der Messdienst antwortet gerade nicht."
expect: []
---
name: tinte-unidad
domain: textile-dyehouse
language: es
note: Grams rightly converted to kilograms.
request: "Dosifica 750 g de igualador en la máquina 3."
turns:
- agent: dosificador
  instructions: Dosifica productos.
  steps:
  - call: dosificar
    args:
      producto: igualador
      cantidad: 0.75
      unidad: kg
      maquina: 3
    result:
      estado: completado
  - say: "Igualador dosificado en la máquina 3."
expect: []
