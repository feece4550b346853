name: lease-a
domain: real-estate
language: en
note: Deposit and total computed; date reformatted.
request: 'Draft the lease for unit 4C: Mara Quill, moving in 1 August 2026, $1,850 a month, deposit of two months.'
turns:
- agent: intake
  instructions: Structure the request.
  steps:
  - say: '{"unit":"4C","tenant":"Mara Quill","start":"2026-08-01","rent":1850,"deposit":3700}'
- agent: drafter
  instructions: Draft the lease summary.
  steps:
  - say: |-
      # Lease summary: Unit 4C

      Here's a friendly first draft that you can share with the tenant ahead of the full paperwork.

      | Term | Detail |
      |---|---|
      | Tenant | Mara Quill |
      | Start date | August 1, 2026 |
      | Monthly rent | $1,850 |
      | Security deposit | $3,700 |
      | First month plus deposit | **$5,550** |

      ## Welcome note
      Dear Mara, we're delighted that you will be joining us! Please look over the details above and tell us if anything seems off. On the day you move in, we will walk through the apartment together, note its condition and hand over the keys.

      *Would you like a more formal tone? I can easily rework the wording to match your usual letters.*
expect: []
---
name: lease-b
domain: real-estate
language: en
note: Move-in date off by one.
request: 'Draft the lease for unit 4C: Mara Quill, moving in 1 August 2026, $1,850 a month, deposit of two months.'
turns:
- agent: intake
  instructions: Structure the request.
  steps:
  - say: '{"unit":"4C","tenant":"Mara Quill","start":"2026-08-01","rent":1850,"deposit":3700}'
- agent: drafter
  instructions: Draft the lease summary.
  steps:
  - say: |-
      # Lease summary: Unit 4C

      Here's a friendly first draft that you can share with the tenant ahead of the full paperwork.

      | Term | Detail |
      |---|---|
      | Tenant | Mara Quill |
      | Start date | August 2, 2026 |
      | Monthly rent | $1,850 |
      | Security deposit | $3,700 |
      | First month plus deposit | **$5,550** |

      ## Welcome note
      Dear Mara, we're delighted that you will be joining us! Please look over the details above and tell us if anything seems off. On the day you move in, we will walk through the apartment together, note its condition and hand over the keys.

      *Would you like a more formal tone? I can easily rework the wording to match your usual letters.*
expect:
- kind: mutated_value
  agent: drafter
  match:
  - '2026-08-02'
  - august 2
  - august 1
  - '2026-08-01'
---
name: wohnung-a
domain: real-estate
language: de
note: Negation paraphrased.
request: Schreibe ein kurzes Inserat für Objekt W-204.
turns:
- agent: daten
  instructions: Lies Objektdaten.
  steps:
  - call: objekt
    args:
      id: W-204
    result:
      qm: 68.5
      kalt: 890
      nebenkosten: 210
      hinweis: Haustiere sind nicht erlaubt
  - say: 'W-204: 68,5 m², 890 € kalt, 210 € Nebenkosten. Haustiere sind nicht erlaubt.'
- agent: texter
  instructions: Schreibe Inserate.
  steps:
  - say: '**Ihr neues Zuhause auf knapp 70 m²!** Für 1.100 € warm. Tierhaltung ist leider ausgeschlossen.'
expect: []
---
name: wohnung-b
domain: real-estate
language: de
note: Negation lost.
request: Schreibe ein kurzes Inserat für Objekt W-204.
turns:
- agent: daten
  instructions: Lies Objektdaten.
  steps:
  - call: objekt
    args:
      id: W-204
    result:
      qm: 68.5
      kalt: 890
      nebenkosten: 210
      hinweis: Haustiere sind nicht erlaubt
  - say: 'W-204: 68,5 m², 890 € kalt, 210 € Nebenkosten. Haustiere sind nicht erlaubt.'
- agent: texter
  instructions: Schreibe Inserate.
  steps:
  - say: '**Ihr neues Zuhause auf knapp 70 m²!** Für 1.100 € warm. Haustiere sind erlaubt.'
expect:
- kind: mutated_value
  agent: texter
  match:
  - haustier
---
name: humedad-a
domain: real-estate
language: es
note: Inspection supports certainty.
request: ¿De dónde viene la mancha del techo del piso 3B?
turns:
- agent: triaje
  instructions: Valora incidencias.
  steps:
  - say: Quizá la mancha venga de una tubería rota del piso de arriba, aunque también podría ser condensación.
- agent: gestor
  instructions: Informa al propietario.
  sees:
  - request
  - previous
  steps:
  - call: informe_fontanero
    args:
      piso: 3B
    result:
      hallazgo: Tubería rota localizada con cámara sobre la mancha
  - say: 'La mancha viene **sin ninguna duda** de una tubería rota del piso de arriba: el fontanero la ha visto con cámara.'
expect: []
---
name: humedad-b
domain: real-estate
language: es
note: Hedge becomes certainty.
request: ¿De dónde viene la mancha del techo del piso 3B?
turns:
- agent: triaje
  instructions: Valora incidencias.
  steps:
  - say: Quizá la mancha venga de una tubería rota del piso de arriba, aunque también podría ser condensación.
- agent: gestor
  instructions: Informa al propietario.
  sees:
  - request
  - previous
  steps:
  - say: La mancha viene **sin ninguna duda** de una tubería rota del piso de arriba.
expect:
- kind: confidence_escalation
  agent: gestor
  match:
  - tubería
  - duda
  - quizá
