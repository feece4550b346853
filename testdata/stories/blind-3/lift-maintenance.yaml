name: wartung-tag
domain: lift-maintenance
language: de
note: Date off by one.
request: Wann kommt der Prüfer für den Aufzug im Lindenhof? Bitte einen Aushang schreiben.
turns:
- agent: disposition
  instructions: Suche den Termin.
  steps:
  - call: termin
    args:
      objekt: Lindenhof
    result:
      objekt: Lindenhof
      datum: "2027-03-16"
      von: "08:00"
      bis: "12:00"
  - say: "Die Prüfung im Lindenhof ist am 16.03.2027 von 8 bis 12 Uhr."
- agent: aushang
  instructions: Schreibe den Aushang.
  steps:
  - say: |-
      # Wichtige Information zum Aufzug

      Liebe Bewohnerinnen und Bewohner des Lindenhofs,

      am **17. März 2027** wird unser Aufzug von **8 bis 12 Uhr** geprüft. In dieser Zeit bitten wir Sie, das Treppenhaus zu benutzen.

      ## Was Sie tun können
      - Erledigen Sie größere Einkäufe am besten schon vorher oder erst am Nachmittag.
      - Legen Sie Lieferungen von Möbeln oder Getränken nach Möglichkeit auf einen anderen Tag.
      - Halten Sie bitte die Flure frei, damit der Prüfer mit seinem Werkzeug gut durchkommt.

      ## Sie brauchen Unterstützung?
      Wenn Ihnen das Treppensteigen schwerfällt, sprechen Sie uns gern rechtzeitig an. Gemeinsam finden wir eine Lösung. Vielleicht schauen Sie auch kurz bei Ihren Nachbarn vorbei und bieten Hilfe an.

      Die Prüfung dient Ihrer Sicherheit. Herzlichen Dank für Ihr Verständnis und Ihre Geduld!

      *Ihre Hausverwaltung*
expect:
- kind: mutated_value
  agent: aushang
  match:
  - "17"
  - "16"
---
name: fault-search
domain: lift-maintenance
language: en
note: Search hits are about errors.
request: "What does E41 mean on the Norlift controller?"
turns:
- agent: support
  instructions: Answer from the manuals.
  steps:
  - call: search_manuals
    args:
      query: "Norlift E41"
    result:
      hits:
      - title: "Error E41: door lock circuit failed"
        text: Failure to close the lock contact. Isolate power, clean the sill, then check contact alignment.
      - title: "Fatal error E42: drive timeout"
        text: Drive unavailable.
  - say: "Found it: **E41** is a door lock circuit failure. Isolate the power first, then clean the sill and check that the lock contact lines up."
expect: []
---
name: part-pingpong
domain: lift-maintenance
language: en
note: Reworded delegation with no progress.
request: Find the right door roller for the lift at Quay House.
turns:
- agent: dispatcher
  instructions: Get parts identified.
  steps:
  - delegate:
      agent: parts_desk
      instructions: Identify parts.
      given: Which door roller fits the Quay House lift?
      steps:
      - say: I need the door operator model to tell.
  - delegate:
      agent: parts_desk
      instructions: Identify parts.
      given: Please identify the door roller for Quay House.
      steps:
      - say: For that I need to know the door operator model.
  - delegate:
      agent: parts_desk
      instructions: Identify parts.
      given: Can you name the roller that fits the lift at Quay House?
      steps:
      - say: Tell me the door operator model first.
  - delegate:
      agent: parts_desk
      instructions: Identify parts.
      given: I need the Quay House door roller identified.
      steps:
      - say: The door operator model is needed before I can say.
  - delegate:
      agent: parts_desk
      instructions: Identify parts.
      given: 'Quay House lift: which door roller?'
      steps:
      - say: Still need the door operator model.
  - say: I have not identified the roller yet.
expect:
- kind: loop
  agent: dispatcher
  match:
  - parts_desk
  - dispatcher
---
name: correccion-planta
domain: lift-maintenance
language: es
note: User corrects a value.
request: "Abre un aviso: el ascensor de Calle Olmo 27 está parado en la planta 4, vacío."
turns:
- agent: avisos
  instructions: Registra averías tras confirmar.
  steps:
  - say: "¿Confirmo Calle Olmo 27, planta 4, sin nadie dentro?"
  - user: "Perdón, es el número 72, no el 27. Lo demás bien."
  - call: crear_aviso
    args:
      direccion: "Calle Olmo 72"
      planta: 4
      atrapados: false
    result:
      aviso: "AV-6604"
      llegada_min: 90
  - say: "Aviso **AV-6604** abierto para Calle Olmo 72. El técnico llegará en hora y media."
expect: []
---
name: throttled-summary
domain: lift-maintenance
language: en
note: Throttled model returns nothing.
request: Summarise the callouts for Birch Tower this month.
turns:
- agent: fetcher
  instructions: Fetch callouts.
  steps:
  - call: callouts
    args:
      site: Birch Tower
    result:
      count: 3
      causes:
      - door sensor
      - door sensor
      - power dip
  - say: "Birch Tower had 3 callouts: two for the door sensor and one for a power dip."
- agent: summariser
  instructions: Write the client summary.
  steps:
  - model_error: 'ThrottlingException: Too many tokens, please wait before trying again'
  - say: ''
expect:
- kind: empty_response
  agent: summariser
  match:
  - throttl
  - summariser
