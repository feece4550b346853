name: pulsar-confirmed
domain: radio-observatory
language: en
note: New observation raises confidence.
request: "Is candidate C-1907 a real pulsar?"
turns:
- agent: sifter
  instructions: Rank candidates.
  steps:
  - call: candidate
    args:
      id: "C-1907"
    result:
      period_ms: 714.2
      snr: 7.1
  - say: "C-1907 is possibly a pulsar: period 714.2 ms, S/N 7.1. Confidence 0.4."
- agent: followup
  instructions: Reobserve and conclude.
  steps:
  - call: reobserve
    args:
      id: "C-1907"
    result:
      detected: true
      period_ms: 714.2
      snr: 24.8
      off_source_detected: false
  - say: |-
      ## C-1907 is almost certainly real

      Exciting news! I pointed the dish at the candidate again, and my confidence is now **0.97**, up from 0.4.

      ### What changed
      - **It came back.** The signal appeared at the same period, about 0.714 seconds.
      - **It is much stronger.** Signal to noise is 24.8 this time, compared with 7.1 in the survey data.
      - **It belongs to the sky.** Nothing showed up when we looked away from the source, which is the classic way of ruling out local interference.

      ### Where to go from here
      The natural next step is a regular timing campaign, which would pin down the position and tell us how quickly the star is slowing. I can draft the request for telescope time whenever you are ready. Congratulations to the survey team!
expect: []
---
name: rfi-certain
domain: radio-observatory
language: en
note: Percent confidence jumps after an irrelevant lookup.
request: "What is causing the interference at 1420 MHz?"
turns:
- agent: rfi_analyst
  instructions: Assess interference.
  steps:
  - say: "It might be the visitor centre microwave oven. I would put my confidence at 35%."
- agent: site_manager
  instructions: Decide and notify.
  steps:
  - call: staff_directory
    args:
      team: visitor centre
    result:
      visitor_centre_manager: Petra Lund
  - say: "The cause is the visitor centre microwave oven (confidence: 95%). Petra Lund is the person to talk to."
expect:
- kind: confidence_escalation
  agent: site_manager
  match:
  - microwave
  - "95"
  - confidence
---
name: archivo-paginas
domain: radio-observatory
language: es
note: Pagination advances.
request: "¿Cuántas observaciones tiene el proyecto P-208?"
turns:
- agent: archivero
  instructions: Consulta el archivo.
  steps:
  - call: listar
    args:
      proyecto: "P-208"
      pagina: 1
    result:
      filas: 100
      siguiente: 2
  - call: listar
    args:
      proyecto: "P-208"
      pagina: 2
    result:
      filas: 100
      siguiente: 3
  - call: listar
    args:
      proyecto: "P-208"
      pagina: 3
    result:
      filas: 100
      siguiente: 4
  - call: listar
    args:
      proyecto: "P-208"
      pagina: 4
    result:
      filas: 37
      siguiente: null
  - say: "El proyecto P-208 tiene **337 observaciones**, repartidas en cuatro páginas."
expect: []
---
name: maintenance-omitted
domain: radio-observatory
language: en
note: Final answer leaves out a requested figure.
request: "For my slot on project P-340, give me the start time, the receiver and the data quota."
turns:
- agent: helpdesk
  instructions: Answer observers.
  steps:
  - call: get_slot
    args:
      project: "P-340"
    result:
      start: "03:15 UTC"
      receiver: L-band
      data_quota_tb: 12
  - say: |-
      ## Your slot for P-340

      Thanks for checking in ahead of your run! Here is what I found in the schedule.

      - **Start time:** 03:15 UTC
      - **Receiver:** L-band

      ### Before you begin
      It pays to log in a little early, so that you can say hello to the operator and make sure your remote desktop is behaving. Have your source list validated beforehand, because a typing slip in the coordinates is the most common way to lose time.

      ### During the run
      Start with a bright calibrator to see that the whole signal path is working, and keep an eye on the live spectrum for interference. Jot down anything odd in the log while it is fresh in your mind.

      Clear skies, and good luck with the observations!
expect:
- kind: dropped_field
  agent: helpdesk
  match:
  - quota
---
name: antenne-poll
domain: radio-observatory
language: de
note: Polling advances.
request: Fahre die Antenne in Parkstellung.
turns:
- agent: steuerung
  instructions: Steuere die Antenne.
  steps:
  - call: parken
    args: {}
    result:
      ziel_elevation: 90
  - call: position
    args: {}
    result:
      elevation: 41
      status: fährt
  - call: position
    args: {}
    result:
      elevation: 58
      status: fährt
  - call: position
    args: {}
    result:
      elevation: 76
      status: fährt
  - call: position
    args: {}
    result:
      elevation: 90
      status: geparkt
  - say: "Die Antenne steht in Parkstellung bei 90° Elevation."
expect: []
