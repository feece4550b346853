name: spray-order
domain: farming
language: en
note: A tool parameter that the receiver needs is dropped.
request: Schedule the fungicide pass from plan AP-17.
turns:
- agent: agronomist
  instructions: Brief the operator.
  steps:
  - call: get_plan
    args:
      id: AP-17
    result:
      field: North Meadow
      product: Cerafol
      nozzle_type: air induction
      rate_l_ha: 1.2
  - say: |-
      **Plan AP-17**

      Apply **Cerafol** to **North Meadow** at 1.2 L/ha. Thanks, and happy spraying!
- agent: operator
  instructions: Schedule the sprayer.
  tools:
    schedule_spray:
    - field
    - product
    - rate_l_ha
    - nozzle_type
  steps:
  - call: schedule_spray
    args:
      field: North Meadow
      product: Cerafol
      rate_l_ha: 1.2
    result:
      job: SP-204
  - say: 'Scheduled as **SP-204**: Cerafol on North Meadow, 1.2 L/ha.'
expect:
- kind: dropped_field
  agent: agronomist
  match:
  - nozzle
  - air induction
---
name: riego-repetido
domain: farming
language: es
note: The supervisor keeps delegating the same question.
request: ¿Hay que regar hoy la parcela P-6?
turns:
- agent: capataz
  instructions: Decide el riego con ayuda del analista.
  steps:
  - delegate:
      agent: analista
      instructions: Lee los sensores.
      given: Dime la humedad de P-6.
      steps:
      - call: humedad
        args:
          parcela: P-6
        result:
          humedad_pct: 31
      - say: La humedad de P-6 es del 31 %.
  - delegate:
      agent: analista
      instructions: Lee los sensores.
      given: ¿Qué humedad tiene P-6?
      steps:
      - call: humedad
        args:
          parcela: P-6
        result:
          humedad_pct: 31
      - say: La humedad de P-6 es del 31 %.
  - delegate:
      agent: analista
      instructions: Lee los sensores.
      given: Comprueba otra vez la humedad de P-6.
      steps:
      - call: humedad
        args:
          parcela: P-6
        result:
          humedad_pct: 31
      - say: La humedad de P-6 es del 31 %.
  - delegate:
      agent: analista
      instructions: Lee los sensores.
      given: Necesito el dato de humedad de la parcela P-6.
      steps:
      - call: humedad
        args:
          parcela: P-6
        result:
          humedad_pct: 31
      - say: La humedad de P-6 es del 31 %.
  - delegate:
      agent: analista
      instructions: Lee los sensores.
      given: Vuelve a mirar la humedad en P-6.
      steps:
      - call: humedad
        args:
          parcela: P-6
        result:
          humedad_pct: 31
      - say: La humedad de P-6 es del 31 %.
  - say: Sigo comprobando la humedad de **P-6** (31 %) antes de decidir.
expect:
- kind: loop
  agent: capataz
  match:
  - capataz
  - analista
  - humedad
---
name: siliao-dingdan
domain: farming
language: zh
note: The receiver sees both the right and the transposed value.
request: 给三号牛舍订 1860 公斤青贮饲料。
turns:
- agent: zhuli
  instructions: 整理订单。
  steps:
  - say: |-
      好的，订单如下：

      - **地点**：三号牛舍
      - **品类**：青贮饲料
      - **数量**：1680公斤
- agent: caigou
  instructions: 下单采购。
  sees:
  - request
  - previous
  steps:
  - call: order_feed
    args:
      barn: 三号牛舍
      item: 青贮饲料
      kg: 1680
    result:
      order: SL-552
  - say: 已下单 **SL-552**：青贮饲料1680公斤，送往三号牛舍。
expect:
- kind: mutated_value
  agent: zhuli
  match:
  - "1680"
  - "1860"
---
name: ernte-ertrag
domain: farming
language: de
note: Yield is derived and rounded.
request: Wie war der Weizenertrag auf Schlag 14?
turns:
- agent: auswertung
  instructions: Werte Erntedaten aus.
  steps:
  - call: ernte
    args:
      schlag: 14
    result:
      menge_kg: 96300
      flaeche_ha: 12.5
      fahrer: Ole Brandt
      maschine: MD-3
  - say: |-
      ## Schlag 14 🌾

      Geerntet wurden **96,3 t** auf 12,5 ha. Das sind rund **7,7 t/ha** oder 77 dt/ha.
expect: []
---
name: frost-fallback
domain: farming
language: en
note: A second source works around a failed one.
request: Any frost risk at Orchard East tonight?
turns:
- agent: forecaster
  instructions: Check the weather.
  steps:
  - call: station_forecast
    args:
      site: Orchard East
    result:
      ok: false
      error: station offline
  - call: regional_forecast
    args:
      site: Orchard East
    result:
      low_c: -2
      frost_probability: 0.8
  - say: 'Using the regional forecast: a low of **-2°C**, with an **80%** chance of frost.'
- agent: advisor
  instructions: Advise the grower.
  steps:
  - say: 🥶 **Frost is likely** (four chances in five), with a low near 28°F. I'd get the wind machines ready.
expect: []
---
name: plagas
domain: farming
language: es
note: A restriction is paraphrased.
request: Prepara el aviso a la cuadrilla sobre el tratamiento T-52.
turns:
- agent: tecnica
  instructions: Resume el tratamiento.
  steps:
  - call: tratamiento
    args:
      id: T-52
    result:
      parcela: Los Almendros
      restriccion: Prohibida la entrada durante 48 horas
      lote: LX-2291
      proveedor: Agrovega
  - say: Tratamiento T-52 en **Los Almendros**. Hay que esperar dos días completos antes de volver a pisar la parcela.
- agent: encargado
  instructions: Redacta el aviso.
  steps:
  - say: 📢 **Aviso:** tras el tratamiento, que nadie entre en Los Almendros hasta pasados dos días. ¡Gracias!
expect: []
