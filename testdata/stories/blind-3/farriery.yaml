name: shoeing-summary
domain: farriery
language: en
note: A caveat is reworded and clutter dropped.
request: Brief the farrier on Juniper for the next visit.
turns:
- agent: yard_manager
  instructions: Brief the farrier.
  steps:
  - call: horse
    args:
      name: Juniper
    result:
      name: Juniper
      colour: bay
      work: front shoes only
      last_shod: "2026-11-13"
      interval_weeks: 6
      warning: kicks when left hind is lifted; do not work without a handler
      favourite_treat: pears
      stable: 9
  - say: |-
      ## Briefing: Juniper

      Hi! Here is everything you should need before you get the tools out.

      **The job**
      A new pair in front, with nothing to go on behind. Juniper was last shod on **13 November** and is on a six-week cycle, which makes the next set due on **25 December**.

      **Your safety**
      Please have someone holding the horse the entire time you are working. Juniper lashes out if you pick up the near hind, so take particular care around that leg.

      **On the day**
      We will aim to have the feet picked out and the legs dry before you arrive. If you spot anything in the hoof that you think a vet ought to see, just tell us and we will follow it up. Many thanks, as always!
- agent: farrier_assistant
  instructions: Make the job card.
  steps:
  - say: "Juniper: front shoes, due 25 Dec. Handler required throughout; kicks if the left hind is picked up."
expect: []
---
name: rechnung-entwurf
domain: farriery
language: de
note: Only drafts, and says so.
request: Schick dem Hof Eichgrund die Rechnung für den letzten Beschlag.
turns:
- agent: buero
  instructions: Erstelle und versende Rechnungen.
  tools:
    rechnung_senden:
    - nr
  steps:
  - call: rechnung_entwerfen
    args:
      kunde: Hof Eichgrund
    result:
      nr: "R-2088"
      betrag: 164
      status: Entwurf
  - say: "Die Rechnung R-2088 über 164 € für den Hof Eichgrund liegt als Entwurf bereit. Sobald du sie freigibst, wird sie gesendet."
expect: []
---
name: hoof-transfer
domain: farriery
language: zh
note: A control-flow exception is not a failure.
request: 给马匹“追风”订一副铝蹄铁。
turns:
- agent: 马房助理
  instructions: 采购需要用户批准。
  steps:
  - call: order_shoes
    args:
      horse: 追风
      material: 铝
    error: "GraphInterrupt: waiting for human approval of 260 CNY"
  - say: "这副铝蹄铁 260 元，需要您批准。"
  - user: 批准。
  - call: order_shoes
    args:
      horse: 追风
      material: 铝
      approved: true
    result:
      订单: "TT-3046"
      金额: 260
  - say: "已为追风订好铝蹄铁，二百六十元，订单号 TT-3046。"
expect: []
---
name: round-choice
domain: farriery
language: en
note: Choice among slots.
request: Book Biscuit a trim, the earliest afternoon slot you have.
turns:
- agent: booker
  instructions: Book visits.
  steps:
  - call: slots
    args: {}
    result:
    - "2027-01-12T09:00"
    - "2027-01-13T15:00"
    - "2027-01-14T13:00"
  - call: book
    args:
      horse: Biscuit
      service: trim
      slot: "2027-01-13T15:00"
    result:
      ref: "FV-918"
  - say: "Biscuit is booked for a trim on **Jan 13 at 3 pm** (FV-918). The 12th had only a morning slot."
expect: []
---
name: herrador-negacion
domain: farriery
language: es
note: A negation is paraphrased.
request: Pásale al herrador lo que dijo la veterinaria sobre Lucero.
turns:
- agent: cuadra
  instructions: Consulta el parte.
  steps:
  - call: parte
    args:
      caballo: Lucero
    result:
      caballo: Lucero
      texto: Lucero no tolera el herrado en caliente
  - say: Según la veterinaria, Lucero no tolera el herrado en caliente.
- agent: mensajero
  instructions: Redacta el mensaje al herrador.
  steps:
  - say: ¡Buenas! La veterinaria dice que evites herrar a Lucero en caliente, porque lo lleva mal. Un saludo.
expect: []
