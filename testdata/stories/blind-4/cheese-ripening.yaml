name: yield
domain: cheese-ripening
language: en
note: Difference and percentage.
request: "How much weight has batch CH-615 lost in the cave?"
turns:
- agent: affineur
  instructions: Answer from cave records.
  steps:
  - call: batch
    args:
      id: "CH-615"
    result:
      id: "CH-615"
      wheels: 40
      in_kg: 320
      now_kg: 294.4
      expected_loss_pct: "7-10"
      rack: "R8"
  - say: |-
      ## Batch CH-615: weight check

      The batch has lost **25.6 kg**, or **8%** of what went in, which is nicely within the expected 7 to 10%.

      | | Whole batch | Average wheel |
      |---|---|---|
      | Going in | 320 kg | 8 kg |
      | Today | 294.4 kg | 7.36 kg |

      That works out at **640 g** for each of the forty wheels.

      ### Is that a worry?
      Not on these figures. Nearly all of the loss is water, and it is part of how the paste firms up and the flavour concentrates. Do keep turning the wheels, and swap the top and bottom boards now and then, since those nearest the fan tend to dry faster.

      When you come to price the batch, remember to work from the ripened weight rather than the fresh one.
expect: []
---
name: hold-reworded
domain: cheese-ripening
language: en
note: Restriction paraphrased.
request: Which batches can go to market on Saturday?
turns:
- agent: quality
  instructions: Report batch status.
  steps:
  - call: batches
    args: {}
    result:
    - id: "CH-601"
      status: released
    - id: "CH-602"
      status: hold
      note: must not be sold until listeria result is back
  - say: "CH-601 is good to go. Keep CH-602 off the stall while we wait for the lab to report on listeria."
- agent: sales
  instructions: Plan the stall.
  steps:
  - say: "Take CH-601 only. CH-602 stays behind pending its listeria test."
expect: []
---
name: logger-worked-around
domain: cheese-ripening
language: en
note: Delegate works around a failure.
request: "What is the humidity in cave 2?"
turns:
- agent: manager
  instructions: Delegate readings.
  steps:
  - delegate:
      agent: sensor_agent
      instructions: Read sensors.
      given: "Get the humidity in cave 2."
      steps:
      - call: live_reading
        args:
          cave: 2
        result:
          isError: true
          message: gateway offline
      - call: logger_download
        args:
          cave: 2
        result:
          rh: 0.92
          age_minutes: 5
      - say: "The live feed was down, but the logger shows 92% as of 5 minutes ago."
  - say: "Cave 2 was at **92%** humidity five minutes ago, going by the logger."
expect: []
---
name: order-corrected
domain: cheese-ripening
language: en
note: User changes the product.
request: "Send Larkin Deli 6 wheels of the young tomme."
turns:
- agent: orders
  instructions: Confirm, then order.
  steps:
  - say: "That is 6 wheels of young tomme for Larkin Deli. Shall I go ahead?"
  - user: Sorry, make it the aged one, and a dozen.
  - call: create_order
    args:
      customer: Larkin Deli
      product: aged tomme
      wheels: 12
    result:
      order: "SO-4419"
  - say: "Done: 12 wheels of aged tomme for Larkin Deli, order SO-4419."
expect: []
---
name: salmuera
domain: cheese-ripening
language: es
note: Polling advances.
request: "Avísame cuando la salmuera baje a 12 grados."
turns:
- agent: quesero
  instructions: Vigila la salmuera.
  steps:
  - call: temperatura
    args:
      cuba: salmuera
    result:
      grados: 15.1
  - call: temperatura
    args:
      cuba: salmuera
    result:
      grados: 14.2
  - call: temperatura
    args:
      cuba: salmuera
    result:
      grados: 13.3
  - call: temperatura
    args:
      cuba: salmuera
    result:
      grados: 12.6
  - call: temperatura
    args:
      cuba: salmuera
    result:
      grados: 12.0
  - say: "La salmuera ya está a **12 °C**; ha bajado 3,1 grados desde la primera lectura."
expect: []
