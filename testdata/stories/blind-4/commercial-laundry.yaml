name: linen-count
domain: commercial-laundry
language: en
note: Batch and sum.
request: How many sheets came in from the four hotels today?
turns:
- agent: counter
  instructions: Count intake.
  steps:
  - call: hotels
    args: {}
    result:
    - Marlow
    - Grand Quay
    - Aster
    - Pilgrim
  - call: intake
    args:
      hotel: Marlow
    result:
      sheets: 310
      rejected: 0
  - call: intake
    args:
      hotel: Grand Quay
    result:
      sheets: 545
      rejected: 0
  - call: intake
    args:
      hotel: Aster
    result:
      sheets: 128
      rejected: 0
  - call: intake
    args:
      hotel: Pilgrim
    result:
      sheets: 262
      rejected: 0
  - say: "**1,245 sheets** came in, with Grand Quay sending the most (545). None were rejected."
expect: []
---
name: celsius-fahrenheit
domain: commercial-laundry
language: en
note: Unit changed.
request: Write the wash instructions for the care home load.
turns:
- agent: hygiene
  instructions: Look up the standard.
  steps:
  - call: wash_standard
    args:
      customer: care home
    result:
      temperature: "71 °C"
      hold_minutes: 3
  - say: "The care home load must be held at 71 °C for 3 minutes."
- agent: trainer
  instructions: Write operator instructions.
  steps:
  - say: |-
      # Care home load: operator instructions

      Hi everyone! These residents rely on us, so here is a quick refresher before you start the machine.

      ## The cycle
      Bring the wash up to **71 °F** and hold it there for **3 minutes**. The clock starts only when the drum has reached temperature.

      ## Loading
      - Put on gloves and an apron before you open any bags.
      - Weigh the load rather than guessing, because an overfilled drum does not heat evenly.
      - Keep the dirty trolleys on the dirty side of the barrier.

      ## Unloading
      - Wash your hands, and use a clean trolley with a cover.
      - Check the cycle printout and initial it.

      If the machine stops partway through, run the entire cycle again and let your supervisor know. Thanks, all!
expect:
- kind: mutated_value
  agent: trainer
  match:
  - "71"
  - °f
---
name: uniform-needed
domain: commercial-laundry
language: zh
note: The delivery dock the receiver needs is lost.
request: 把云栖酒店洗好的布草安排送回去。
turns:
- agent: 客服
  instructions: 把订单转给配送。
  steps:
  - call: get_order
    args:
      customer: 云栖酒店
    result:
      客户: 云栖酒店
      笼车数: 7
      卸货口: "B2东侧"
      送达时间: "16:00"
  - say: "云栖酒店的布草共 7 个笼车，请在 16:00 送达。"
- agent: 配送
  instructions: 安排车辆。派车单必须写明笼车数、送达时间和卸货口。
  steps:
  - call: dispatch
    args:
      customer: 云栖酒店
      cages: 7
      time: "16:00"
    result:
      派车单: "PC-418"
  - say: "已派车，单号 PC-418。"
expect:
- kind: dropped_field
  agent: 客服
  match:
  - 卸货口
  - "b2"
---
name: manchas-busqueda
domain: commercial-laundry
language: es
note: Search hits about failures.
request: Busca por qué salen manchas amarillas en la calandra.
turns:
- agent: soporte
  instructions: Busca en la base técnica.
  steps:
  - call: buscar
    args:
      consulta: manchas amarillas calandra
    result:
      resultados:
      - titulo: 'Fallo de aclarado: manchas amarillas'
        texto: Un error en la neutralización deja álcali, que amarillea con el calor. Medir el pH del último aclarado.
      - titulo: "Error 17: la bomba de neutralizante no responde"
        texto: Dosificación fallida por tubo obstruido.
  - say: |-
      ## Lo que he encontrado

      La búsqueda ha dado dos artículos útiles, y los dos apuntan hacia el mismo sitio: **probablemente queda álcali en la ropa** cuando llega a la calandra, y el calor lo vuelve amarillo.

      ### Qué comprobaría yo
      1. **El pH del último aclarado.** Es la prueba más rápida y os dirá si la neutralización está funcionando como debe.
      2. **La bomba de neutralizante.** Si en la pantalla aparece el error 17, mirad si el tubo está obstruido.

      ### Mientras tanto
      Apartad las piezas manchadas y evitad volver a plancharlas, porque el calor puede fijar todavía más el color. Sin ver las mediciones no puedo asegurar que esa sea la causa, así que pasadme el resultado cuando lo tengáis y seguimos desde ahí con calma.
expect: []
---
name: gutschrift-leer
domain: commercial-laundry
language: de
note: Throttled model gives nothing.
request: Beantworte die Reklamation vom Hotel Seeblick.
turns:
- agent: eingang
  instructions: Lies die Reklamation.
  steps:
  - call: reklamation
    args:
      kunde: Hotel Seeblick
    result:
      kunde: Hotel Seeblick
      text: "12 Tischdecken fehlen"
  - say: "Dem Hotel Seeblick fehlen 12 Tischdecken."
- agent: antwort
  instructions: Schreibe die Antwort.
  steps:
  - model_error: "429 RESOURCE_EXHAUSTED: quota exceeded for this model"
  - say: ''
expect:
- kind: empty_response
  agent: antwort
  match:
  - quota
  - "429"
  - antwort
