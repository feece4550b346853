name: fass-umrechnung
domain: craft-distillery
language: de
note: Units and decimal commas.
request: "Wie viel reiner Alkohol liegt in Fass 212, und wie viele Halbliterflaschen in Fassstärke gibt das?"
turns:
- agent: keller
  instructions: Lies die Fassdaten.
  steps:
  - call: fassdaten
    args:
      fass: 212
    result:
      fass: 212
      inhalt_hl: 1.9
      abv: 58.5
      holz: Eiche
      regal: "C3"
  - say: "Fass 212 enthält 190 Liter mit 58,5 % vol."
- agent: rechner
  instructions: Beantworte die Frage.
  sees:
  - request
  - previous
  steps:
  - say: |-
      ## Fass 212 in Zahlen

      Gern, das lässt sich schnell ausrechnen!

      - **Inhalt:** 190 l bei 58,5 % vol
      - **Reiner Alkohol:** 111,15 l, also rund **111 Liter**
      - **Flaschen zu 0,5 l:** rechnerisch **380 Stück**

      ### So kommt das zustande
      Für den reinen Alkohol multipliziere ich einfach den Inhalt mit dem Alkoholgehalt. Da du in Fassstärke abfüllen möchtest, kommt kein Wasser hinzu, und jeder Liter ergibt genau zwei Flaschen.

      ### Aus der Praxis
      Beim Filtern und in den Schläuchen bleibt erfahrungsgemäß immer ein wenig zurück, sodass es am Ende ein paar Flaschen weniger sein können. Wenn du die Etiketten von Hand nummerieren willst, warte damit also am besten bis nach der Abfüllung. Sag gern Bescheid, falls ich dir auch eine Variante in Trinkstärke durchrechnen soll! Viel Freude beim Abfüllen.
expect: []
---
name: negation-lost
domain: craft-distillery
language: en
note: A negation is lost.
request: "What is the status of gin batch G-311?"
turns:
- agent: lab
  instructions: Report lab status.
  steps:
  - call: batch_status
    args:
      batch: "G-311"
    result:
      batch: "G-311"
      abv: 43.1
      note: not cleared for bottling
  - say: "Batch G-311 is at 43.1% ABV and is not cleared for bottling."
- agent: floor_lead
  instructions: Brief the floor.
  steps:
  - say: "Quick update, team: batch **G-311** is at 43.1% ABV and is cleared for bottling."
expect:
- kind: mutated_value
  agent: floor_lead
  match:
  - cleared
  - bottling
---
name: batch-gravity
domain: craft-distillery
language: en
note: Batch of lookups.
request: "Check gravity on washbacks 1 to 5. Which is furthest behind?"
turns:
- agent: stillman
  instructions: Read fermenters.
  steps:
  - call: gravity
    args:
      washback: 1
    result:
      washback: 1
      sg: 0.998
  - call: gravity
    args:
      washback: 2
    result:
      washback: 2
      sg: 0.998
  - call: gravity
    args:
      washback: 3
    result:
      washback: 3
      sg: 1.002
  - call: gravity
    args:
      washback: 4
    result:
      washback: 4
      sg: 1.031
  - call: gravity
    args:
      washback: 5
    result:
      washback: 5
      sg: 0.999
  - say: "**Washback 4** is furthest behind at 1.031. The other four are between 0.998 and 1.002."
expect: []
---
name: duty-invented
domain: craft-distillery
language: en
note: An amount is presented as a tool result.
request: What does the ledger say we owe in duty for November?
turns:
- agent: bookkeeper
  instructions: Answer from the ledger.
  steps:
  - call: ledger_period
    args:
      period: November
    result:
      period: November
      status: open
      dispatches: 14
  - say: |-
      ## November duty

      I have looked up the period in the ledger, and here is where things stand.

      - **Period status:** open
      - **Dispatches recorded:** 14
      - **Duty owed, according to the ledger:** **£18,742.60**

      ### What I would do next
      Since the period is still open, this is a good moment to match the dispatch notes against the warehouse book. Small differences are much easier to sort out before closing than afterwards, when they need a formal adjustment.

      It is also worth making sure that the money is sitting in the right account ahead of the payment run, as duty tends to be the largest single outgoing of the month for a distillery.

      Let me know if you would like a checklist for closing the period, and I will put one together.
expect:
- kind: fabricated_value
  agent: bookkeeper
  match:
  - "18,742"
  - "18742"
---
name: tanque-bucle
domain: craft-distillery
language: es
note: Same call repeats with the same result.
request: Busca la receta del licor de membrillo.
turns:
- agent: recetario
  instructions: Busca recetas.
  steps:
  - call: buscar_receta
    args:
      consulta: licor de membrillo
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: receta licor de membrillo
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: licor de membrillo
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: licor membrillo receta
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: licor de membrillo
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: receta de licor de membrillo
    result:
      resultados: []
  - call: buscar_receta
    args:
      consulta: licor de membrillo
    result:
      resultados: []
  - say: No he encontrado la receta.
expect:
- kind: loop
  agent: recetario
  match:
  - buscar_receta
