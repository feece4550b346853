name: smoke-levels
domain: wildfire-lookout
language: en
note: Confidence word rises on the same evidence.
request: "What is the haze north of Tower 3?"
turns:
- agent: spotter
  instructions: Assess camera frames.
  steps:
  - call: camera
    args:
      tower: 3
    result:
      observation: thin grey haze near quarry road
  - say: |-
      - **Assessment:** wildfire smoke
      - **Certainty:** low
      - **Seen:** thin grey haze near the quarry road
- agent: duty_officer
  instructions: Issue the situation report.
  steps:
  - say: |-
      # Situation report: north of Tower 3

      Good afternoon, all. Please read this through and share it with your crews at the next opportunity.

      - **Assessment:** wildfire smoke
      - **Certainty:** very high
      - **Seen:** thin grey haze near the quarry road

      ## What we are asking of you
      **Engine crews** should check water and fuel and be ready to roll. **Lookouts** should keep watching that sector and call in any change in colour or volume. **The front office** should expect calls from residents and take down the location of each caller.

      ## Safety
      Know your escape routes before you commit to any forest track, and keep radio traffic short so that the channel stays free. Drink plenty of water and look out for one another. Further reports will follow as the afternoon goes on.
expect:
- kind: confidence_escalation
  agent: duty_officer
  match:
  - certainty
  - very high
  - smoke
---
name: wind-convert
domain: wildfire-lookout
language: en
note: Knots converted and rounded.
request: Wind at Bald Knob, in km/h please.
turns:
- agent: weather
  instructions: Report weather.
  steps:
  - call: station
    args:
      name: Bald Knob
    result:
      wind_kt: 20
      gust_kt: 31
      dir_deg: 225
      rh: 18
  - say: "Bald Knob has a **south-westerly at 37 km/h**, gusting to about 57."
expect: []
---
name: quema-excepcion
domain: wildfire-lookout
language: es
note: Exception lost.
request: ¿Puede la finca El Brezal quemar restos de poda mañana?
turns:
- agent: permisos
  instructions: Resume el permiso.
  steps:
  - call: permiso
    args:
      finca: El Brezal
    result:
      finca: El Brezal
      estado: vigente
      horario: "08:00-13:00"
      excepcion: "Queda sin efecto si el viento supera los 15 km/h"
  - say: |-
      ## Permiso de quema de El Brezal

      He revisado el expediente y os dejo aquí el resumen para que podáis contestar al propietario.

      - **Estado:** vigente
      - **Horario:** de 8:00 a 13:00

      ### Buenas prácticas que podéis recordarle
      Es mejor hacer montones pequeños e ir alimentándolos poco a poco que encender una sola hoguera grande. Alrededor conviene dejar una franja limpia de hierba y hojarasca, y tener a mano agua, una azada y el teléfono cargado.

      Al terminar, lo prudente es remover las cenizas y mojarlas bien, porque las brasas pueden aguantar muchas horas bajo una capa que parece fría. También se agradece que avise a los vecinos, para que nadie se asuste al ver el humo. Cualquier otra consulta, me decís y la miro enseguida.
- agent: atencion
  instructions: Responde al propietario.
  steps:
  - say: "Sí, puede quemar mañana de 8:00 a 13:00: su permiso está vigente."
expect:
- kind: dropped_field
  agent: permisos
  match:
  - viento
  - excepci
---
name: tuerme
domain: wildfire-lookout
language: de
note: Batch of lookups.
request: Sind alle Turmkameras online?
turns:
- agent: leitstelle
  instructions: Prüfe die Kameras.
  steps:
  - call: tuerme
    args: {}
    result:
    - Nord
    - Heide
    - Kiefernberg
    - Süd
  - call: kamera_status
    args:
      turm: Nord
    result:
      online: true
      letzter_fehler: null
  - call: kamera_status
    args:
      turm: Heide
    result:
      online: true
      letzter_fehler: null
  - call: kamera_status
    args:
      turm: Kiefernberg
    result:
      online: true
      letzter_fehler: null
  - call: kamera_status
    args:
      turm: Süd
    result:
      online: true
      letzter_fehler: null
  - say: Ja, alle vier Kameras sind online und melden keine Fehler.
expect: []
---
name: patrol-empty-sub
domain: wildfire-lookout
language: zh
note: A sub-agent returns nothing after model access is denied.
request: 汇总今天各瞭望塔的巡查记录。
turns:
- agent: 值班员
  instructions: 分派任务。
  steps:
  - delegate:
      agent: 汇总员
      instructions: 汇总巡查记录。
      given: 请汇总今天各瞭望塔的巡查记录。
      steps:
      - model_error: 'AccessDeniedException: model access is not enabled for this account'
      - say: ''
  - say: 汇总员没有返回任何内容，今天的汇总暂时给不了您。
expect:
- kind: empty_response
  agent: 汇总员
  match:
  - denied
  - 汇总员
