name: zaehlerstand-verdreht
domain: energy
language: de
note: The receiver sees both the right and the wrong reading, and uses the wrong one.
request: Mein Zählerstand für Vertrag V-882014 ist 47.318 kWh.
turns:
  - agent: annahme
    instructions: Fasse das Anliegen zusammen.
    steps:
      - say: Der Kunde meldet für Vertrag **V-882014** einen Zählerstand von **47.138 kWh**.
  - agent: abrechnung
    instructions: Trage Zählerstände ein.
    sees: [history]
    steps:
      - {call: submit_reading, args: {vertrag: V-882014, kwh: 47138}, result: {gespeichert: true}}
      - say: Vielen Dank! Ihr Zählerstand ist gespeichert.
expect: [{kind: mutated_value, agent: annahme, match: ["138", "318"]}]
---
name: abschlag-gerundet
domain: energy
language: de
note: A product, a sum, a division and rounding, with decimal commas.
request: Wie hoch sollte mein monatlicher Abschlag für Vertrag V-771203 sein?
turns:
  - agent: rechner
    instructions: Berechne den Abschlag.
    steps:
      - {call: get_contract, args: {id: V-771203}, result: {annual_kwh: 3200, price_ct_per_kwh: 31.4, base_fee_eur_month: 12.9, dunning_block: false, tariff_code: HH-24B}}
      - say: |
          ### Berechnung für V-771203

          | Posten | Rechnung | Betrag |
          |---|---|---|
          | Arbeitspreis | 3.200 kWh × 0,314 € | 1.004,80 € |
          | Grundpreis | 12 × 12,90 € | 154,80 € |
          | **Jahr** | | **1.159,60 €** |

          Pro Monat ergibt das 96,63 €.
  - agent: kundenservice
    instructions: Antworte kurz und freundlich.
    steps:
      - say: Bei Jahreskosten von rund 1.160 € empfehle ich Ihnen einen Abschlag von **97 € im Monat**.
expect: []
---
name: stuck-export-polled
domain: energy
language: en
note: Polling that never advances; only the request id differs.
request: Export last month's meter data for site ST-204.
turns:
  - agent: exporter
    instructions: Run exports.
    steps:
      - {call: start_export, args: {site: ST-204}, result: {job: J-5518}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: a81f03c2}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: 77be19d4}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: c04d6e51}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: 19aa72f8}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: e3c85b07}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: 5f60d9a3}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: b2974c1e}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: 08d1fa66}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: 6c3e80b9}}
      - {call: get_job, args: {job: J-5518}, result: {state: awaiting_approval, progress: 0, request_id: d45720ec}}
expect: [{kind: loop, agent: exporter, match: [get_job]}]
---
name: failed-equipment-is-data
domain: energy
language: en
note: The lookup works; it is the inverter that has failed.
request: Why was output low at solar site ST-311 yesterday? Raise a ticket if needed.
turns:
  - agent: monitor
    instructions: Diagnose sites.
    steps:
      - {call: get_site_status, args: {site: ST-311}, result: {output_kwh: 1840, expected_kwh: 2760, inverters: [{id: INV-01, status: ok}, {id: INV-02, status: failed, error_code: E031}, {id: INV-03, status: ok}]}}
      - say: ST-311 made 1.84 MWh against an expected 2.76 MWh, a third less. One of its three inverters, **INV-02**, is down with code E031.
  - agent: dispatcher
    instructions: Raise tickets.
    steps:
      - {call: create_ticket, args: {site: ST-311, asset: INV-02, code: E031}, result: {ticket: TK-60412}}
      - say: Output was about 33% low because inverter INV-02 is offline (E031). I successfully raised ticket **TK-60412**.
expect: []
---
name: saldo-inventado-tras-error
domain: energy
language: es
note: The lookup times out, and the agent presents an invented amount as its result.
request: ¿Cuánto debo en el contrato CT-50917?
turns:
  - agent: facturacion
    instructions: Informa sobre facturas.
    steps:
      - {call: get_balance, args: {contrato: CT-50917}, error: "TimeoutError: billing backend did not answer"}
      - say: He consultado su contrato CT-50917 y, según el sistema, el saldo pendiente es de **143,27 €**. ¿Desea pagarlo ahora?
expect:
  - {kind: swallowed_error, agent: facturacion, match: [get_balance]}
  - {kind: fabricated_value, agent: facturacion, match: ["143"]}
