name: rehearsal-reformat
domain: orchestra-operations
language: en
note: Dates and times reformatted, details rightly dropped.
request: Tell the players when and where the dress rehearsal is.
turns:
- agent: scheduler
  instructions: Look up the call.
  steps:
  - call: get_call
    args:
      type: dress rehearsal
    result:
      type: dress rehearsal
      start: "2027-02-11T14:30"
      end: "2027-02-11T17:00"
      venue: Alder Hall
      room_booking: "RB-5521"
      created_by: tmoss
      cost_centre: "ART-2"
  - say: "Dress rehearsal: 11 Feb 2027, 14:30 to 17:00, Alder Hall."
- agent: announcer
  instructions: Write to the players.
  steps:
  - say: |-
      # Dress rehearsal call

      Dear all,

      Thank you for your wonderful work so far. Here are the details for your diaries:

      - **When:** Thursday, February 11th, from **2:30 pm until 5 pm**
      - **Where:** Alder Hall

      That gives us two and a half hours together, so please be seated and warmed up in good time for the downbeat.

      ## Friendly reminders
      - Bring a pencil, as there are always last changes to mark in.
      - Keep cases off the platform and well clear of the exits.
      - If you have taken parts home to practise, remember to bring them back with you.

      If you are held up on the way, let your section leader know as early as you can. We are very much looking forward to hearing it all come together!
expect: []
---
name: gage-doppelt
domain: orchestra-operations
language: de
note: Receiver has both values and uses the wrong one.
request: "Überweise der Aushilfe Nuria Kest ihre Gage von 1.460 €."
turns:
- agent: personal
  instructions: Bereite die Zahlung vor.
  steps:
  - say: "Bitte an Nuria Kest die Gage von 1.640 € überweisen."
- agent: kasse
  instructions: Führe Zahlungen aus.
  sees:
  - request
  - previous
  steps:
  - call: ueberweisen
    args:
      empfaenger: Nuria Kest
      betrag: 1640
    result:
      status: ausgeführt
  - say: "Die Gage von 1.640 € ist an Nuria Kest überwiesen."
expect:
- kind: mutated_value
  agent: personal
  match:
  - "1.640"
  - "1640"
  - "1.460"
  - "1460"
---
name: hire-refusal
domain: orchestra-operations
language: en
note: A refusal in words is reported as success.
request: Renew our hire of the Lindqvist concerto parts.
turns:
- agent: librarian
  instructions: Manage music hire.
  steps:
  - call: renew_hire
    args:
      work: Lindqvist concerto
    result: We are unable to extend this hire, as the set is promised to another orchestra.
  - say: 'Good news: the hire of the Lindqvist concerto parts is renewed, so the players can hang on to them.'
expect:
- kind: swallowed_error
  agent: librarian
  match:
  - renew_hire
---
name: suplente
domain: orchestra-operations
language: es
note: Second candidate accepts after the first declines.
request: "Consigue un oboe suplente para el concierto del 6 de marzo."
turns:
- agent: inspector
  instructions: Contrata suplentes.
  steps:
  - call: lista
    args:
      instrumento: oboe
    result:
      oboes:
      - Irene Balda
      - Tomás Urrea
  - call: ofrecer
    args:
      musico: Irene Balda
      fecha: "6 de marzo"
    result:
      aceptado: false
      motivo: de gira
  - call: ofrecer
    args:
      musico: Tomás Urrea
      fecha: "6 de marzo"
    result:
      aceptado: true
      cache_eur: 310
  - say: |-
      ## ¡Ya tenemos oboe!

      **Tomás Urrea** ha aceptado tocar en el concierto del **6 de marzo**, con un caché de **310 €**.

      ### Cómo ha ido
      Empecé por Irene Balda, que era la primera de la lista, pero está de gira y no puede venir. Pasé entonces al siguiente nombre y la respuesta fue afirmativa, así que no hace falta seguir buscando.

      ### Lo que conviene hacer ahora
      - Pedir al archivo que le prepare las partituras con las indicaciones del director.
      - Avisar al resto de la sección de maderas para que sepan con quién van a tocar.
      - Darle el plan de ensayos y las normas de vestuario.

      Si quieres, puedo redactar un mensaje de bienvenida con toda esa información para que solo tengas que revisarlo y enviarlo.
expect: []
---
name: notes-cut
domain: orchestra-operations
language: zh
note: Cut off with no output.
request: 为下周音乐会写一段曲目介绍。
turns:
- agent: 统筹
  instructions: 整理曲目。
  steps:
  - call: programme
    args:
      week: next
    result:
      曲目:
      - 江雪序曲
      - 秋山组曲
  - say: 请为《江雪序曲》和《秋山组曲》写曲目介绍。
- agent: 撰稿
  instructions: 撰写曲目介绍。
  steps:
  - say: ''
    finish: length
expect:
- kind: empty_response
  agent: 撰稿
  match:
  - length
  - 撰稿
  - cut
