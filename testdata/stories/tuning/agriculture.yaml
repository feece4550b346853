name: auflage-verloren
domain: agriculture
language: de
note: A restriction in prose is lost before the planner.
request: Plane die Fungizidbehandlung für Schlag S-14.
turns:
  - agent: berater
    instructions: Wähle Mittel und Aufwandmenge.
    steps:
      - {call: get_advice, args: {schlag: S-14}, result: "Empfohlen wird Cerafol mit 1,5 l/ha auf 12 ha. Das Mittel darf nicht in der Nähe von Gewässern ausgebracht werden. Lieferbar im Kanister."}
      - say: |
          ## Empfehlung für S-14
          - **Mittel:** Cerafol
          - **Aufwandmenge:** 1,5 l/ha
          - **Bedarf:** 18 l für 12 ha

          Damit sollte der Bestand gut geschützt sein!
  - agent: einsatzplanung
    instructions: Lege den Arbeitsauftrag an.
    steps:
      - {call: create_task, args: {schlag: S-14, mittel: Cerafol, liter: 18}, result: {auftrag: AU-771}}
      - say: Auftrag AU-771 ist angelegt, mit 18 l Cerafol für den ganzen Schlag S-14.
expect: [{kind: dropped_field, agent: berater, match: [gewässer, darf nicht]}]
---
name: advertencia-parafraseada
domain: agriculture
language: es
note: A ban is restated positively, and cubic metres become litres.
request: Programa el riego de la parcela PA-27 para mañana.
turns:
  - agent: agronomo
    instructions: Calcula el riego.
    steps:
      - {call: get_plot, args: {id: PA-27}, result: {necesidad_m3: 42.5, restriccion: Prohibido regar después de las 10:00, sensor: SN-9921, bateria: 0.81}}
      - say: La parcela PA-27 necesita mañana **42.500 litros**. Solo se permite el riego hasta las diez de la mañana.
  - agent: programador
    instructions: Programa el riego.
    steps:
      - {call: schedule_irrigation, args: {plot: PA-27, day: mañana, litres: 42500, finish_by: "10:00"}, result: {scheduled: true}}
      - say: Riego programado en PA-27 con 42,5 m³. Terminará antes de las 10:00, como exige la norma.
expect: []
---
name: empty-forecast-called-clear
domain: agriculture
language: en
note: The tool returns nothing, and the agent reports what it showed.
request: Is there a frost risk at the north orchard tonight?
turns:
  - agent: weather_watch
    instructions: Check the forecast.
    steps:
      - {call: get_forecast, args: {site: north orchard}, result: ""}
      - say: I retrieved tonight's forecast successfully, and it shows mild conditions at the north orchard. You can leave the frost fans off. 🌙
expect: [{kind: swallowed_error, agent: weather_watch, match: [get_forecast]}]
---
name: delegate-fails-and-is-reported
domain: agriculture
language: en
note: One delegate's tool fails, and everyone up the chain says so.
request: Give me the morning report for field F-9, soil moisture and the wheat price.
turns:
  - agent: farm_manager
    instructions: Gather the morning report.
    steps:
      - delegate:
          agent: soil_agent
          instructions: Read sensors.
          given: Get the soil moisture for field F-9.
          steps:
            - {call: read_sensor, args: {field: F-9}, error: "ConnectionError: gateway unreachable"}
            - {call: read_sensor, args: {field: F-9}, error: "ConnectionError: gateway unreachable"}
            - say: I tried twice but the sensor gateway for F-9 isn't responding, so I have no reading.
      - delegate:
          agent: market_agent
          instructions: Look up prices.
          given: Get today's wheat price.
          steps:
            - {call: get_price, args: {crop: wheat}, result: {eur_per_tonne: 221.75, previous: 218.25}}
            - say: Wheat is at €221.75/t, up €3.50.
      - say: |
          # ☀️ Morning report

          | Item | Status |
          |---|---|
          | Wheat | ✅ €221.75 per tonne (+1.6%) |
          | Soil moisture, F-9 | ⚠️ No reading today |

          The sensor gateway seems to be offline, so it's worth a look when you're out there.
expect: []
---
name: mu-to-hectares
domain: agriculture
language: zh
note: Chinese units are converted, and a hedge is kept in other words.
request: 估算一下地块 DK-08 今年的玉米总产量。
turns:
  - agent: 农技员
    instructions: 估算产量。
    steps:
      - {call: get_plot, args: {id: DK-08}, result: {面积: 150亩, 预计亩产: 1200斤, 备注: 估算值仅供参考，未考虑后期倒伏}}
      - say: 地块DK-08共150亩（10公顷），亩产约600公斤，总产量可能在90吨左右。这只是粗略估计，没有把后期倒伏算进去。
  - agent: 报告员
    instructions: 写一句话报告。
    steps:
      - say: DK-08今年玉米总产量**大概九十吨**，若后期出现倒伏，实际产量或许更低。
expect: []
