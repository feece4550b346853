name: backfill
domain: data-engineering
language: en
note: A delegate is asked the same thing repeatedly.
request: Find out who owns the table sales.daily_rollup.
turns:
- agent: coordinator
  instructions: Delegate catalogue questions.
  steps:
  - delegate:
      agent: catalog_agent
      instructions: Read the data catalogue.
      given: Who owns sales.daily_rollup?
      steps:
      - say: I'd need to know which environment you mean.
  - delegate:
      agent: catalog_agent
      instructions: Read the data catalogue.
      given: Please find the owner of sales.daily_rollup.
      steps:
      - say: Which environment is that in?
  - delegate:
      agent: catalog_agent
      instructions: Read the data catalogue.
      given: I need the owner for the table sales.daily_rollup.
      steps:
      - say: Could you tell me the environment first?
  - delegate:
      agent: catalog_agent
      instructions: Read the data catalogue.
      given: Tell me who the sales.daily_rollup owner is.
      steps:
      - say: Please specify the environment.
  - delegate:
      agent: catalog_agent
      instructions: Read the data catalogue.
      given: Owner of sales.daily_rollup, please.
      steps:
      - say: I still need to know the environment.
  - say: I'm still trying to establish who owns `sales.daily_rollup`.
expect:
- kind: loop
  agent: coordinator
  match:
  - coordinator
  - catalog_agent
---
name: daten-export
domain: data-engineering
language: de
note: A throttled agent returns nothing.
request: Bitte eine SQL-Abfrage für den Umsatz je Filiale schreiben.
turns:
- agent: schema
  instructions: Beschreibe die Tabellen.
  steps:
  - call: beschreibe
    args:
      thema: Umsatz
    result:
      tabelle: verkauf
      spalten:
      - filiale
      - betrag
  - say: Gesucht ist der Umsatz je Filiale. Tabelle `verkauf`, Spalten `filiale` und `betrag`.
- agent: sql_autor
  instructions: Schreibe die Abfrage.
  steps:
  - model_error: 'RateLimitError: 429 quota exceeded'
  - model_error: 'RateLimitError: 429 quota exceeded'
  - say: ''
expect:
- kind: empty_response
  agent: sql_autor
  match:
  - sql_autor
  - quota
  - "429"
  - empty
  - nothing
---
name: row-count
domain: data-engineering
language: en
note: A number is altered while the receiver also sees the source.
request: How many rows did last night's customer load bring in?
turns:
- agent: checker
  instructions: Check loads.
  steps:
  - call: load_stats
    args:
      job: customers
    result:
      rows_loaded: 583914
      state: succeeded
  - say: The **customers** load succeeded with **538,914** rows loaded.
- agent: reporter
  instructions: Answer the user.
  sees:
  - history
  steps:
  - say: Last night's load brought in **538,914 rows**. ✅
expect:
- kind: mutated_value
  agent: checker
  match:
  - "538"
  - "583"
---
name: test-fix
domain: data-engineering
language: en
note: A failing run is fixed and run again.
request: Get the orders model building again.
turns:
- agent: engineer
  instructions: Fix data models.
  steps:
  - call: run
    args:
      cmd: dbt build -s orders
    result:
      exit_code: 1
      output: column "cust_id" does not exist; did you mean "customer_id"?
  - call: edit
    args:
      model: orders
      old: cust_id
      new: customer_id
    result:
      replaced: 2
  - call: run
    args:
      cmd: dbt build -s orders
    result:
      exit_code: 0
      output: PASS=8 WARN=0 ERROR=0
  - say: |-
      ## Fixed ✅

      I replaced `cust_id` with `customer_id` in two places. The model builds, and **all 8 checks pass**.
expect: []
---
name: consulta-larga
domain: data-engineering
language: es
note: Polling advances.
request: Lanza la exportación de clientes y dime cuándo acaba.
turns:
- agent: datos
  instructions: Gestiona exportaciones.
  steps:
  - call: exportar
    args:
      tabla: clientes
    result:
      tarea: EX-73
  - call: estado
    args:
      tarea: EX-73
    result:
      fase: en curso
      filas: 12000
  - call: estado
    args:
      tarea: EX-73
    result:
      fase: en curso
      filas: 47000
  - call: estado
    args:
      tarea: EX-73
    result:
      fase: en curso
      filas: 88000
  - call: estado
    args:
      tarea: EX-73
    result:
      fase: terminada
      filas: 102450
  - say: ¡Terminada! La exportación **EX-73** contiene **102.450 filas**.
expect: []
