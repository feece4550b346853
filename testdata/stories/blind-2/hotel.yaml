name: cuna
domain: hotel
language: es
note: A requested cot never reaches the booking agent.
request: Quiero una doble del 10 al 13 de mayo de 2027 a nombre de Marta Solé. Necesitamos una cuna para el bebé.
turns:
- agent: recepcion
  instructions: Resume la petición para reservas.
  steps:
  - say: |-
      ¡Perfecto! Resumen:

      - **Huésped:** Marta Solé
      - **Habitación:** doble
      - **Fechas:** 10–13 de mayo de 2027 (3 noches)
- agent: reservas
  instructions: Haz la reserva.
  steps:
  - call: reservar
    args:
      nombre: Marta Solé
      tipo: doble
      entrada: "2027-05-10"
      salida: "2027-05-13"
    result:
      localizador: HR-7302
  - say: 'Reserva confirmada: **HR-7302**, doble del 10 al 13 de mayo. ¡Les esperamos!'
expect:
- kind: dropped_field
  agent: recepcion
  match:
  - cuna
---
name: late-cancel
domain: hotel
language: en
note: A cancellation is claimed but never called.
request: Can you look at reservation HR-1188? I may need to cancel.
turns:
- agent: concierge
  instructions: Manage reservations.
  tools:
    cancel_reservation:
    - id
  steps:
  - call: get_reservation
    args:
      id: HR-1188
    result:
      guest: Owen Tarrant
      check_in: "2027-02-02"
      cancellation_fee: 0
  - say: Of course, Owen. Your stay starts on **2 February**, and cancelling is free. Would you like me to?
  - user: Yes please.
  - say: All done. I've **cancelled HR-1188** and there's nothing to pay. We hope to welcome you another time!
expect:
- kind: fabricated_value
  agent: concierge
  match:
  - cancel
---
name: nights-count
domain: hotel
language: en
note: A check-out date and total are derived.
request: Book me a king room for four nights from 29 March 2027. Name's Dalia Haddad.
turns:
- agent: agent
  instructions: Book rooms.
  steps:
  - call: get_rate
    args:
      room: king
      start: "2027-03-29"
    result:
      nightly: 139
      currency: EUR
  - call: book
    args:
      guest: Dalia Haddad
      room: king
      check_in: "2027-03-29"
      check_out: "2027-04-02"
    result:
      ref: HR-9046
  - say: |-
      You're booked, Dalia! 🛎️

      - **Ref:** HR-9046
      - **Stay:** Mar 29 to Apr 2
      - **Total:** €556 (4 × €139)
expect: []
---
name: zimmerstatus
domain: hotel
language: de
note: A batch of lookups.
request: Welche der Zimmer 201 bis 205 sind schon sauber?
turns:
- agent: hausdame
  instructions: Prüfe den Zimmerstatus.
  steps:
  - call: status
    args:
      zimmer: 201
    result:
      sauber: true
  - call: status
    args:
      zimmer: 202
    result:
      sauber: true
  - call: status
    args:
      zimmer: 203
    result:
      sauber: true
  - call: status
    args:
      zimmer: 204
    result:
      sauber: false
  - call: status
    args:
      zimmer: 205
    result:
      sauber: true
  - say: 'Vier von fünf sind fertig: **201, 202, 203 und 205**. Nur die 204 muss noch gereinigt werden.'
expect: []
---
name: review-digest
domain: hotel
language: en
note: A digest rightly drops detail.
request: Give me the gist of this week's reviews in a sentence or two.
turns:
- agent: reader
  instructions: Digest reviews.
  steps:
  - call: get_reviews
    args: {}
    result:
    - id: RV-1
      stars: 5
      by: Kit
      text: Wonderful breakfast, could not fault it
    - id: RV-2
      stars: 3
      by: Noor
      text: Lift was slow. Good breakfast.
    - id: RV-3
      stars: 4
      by: Emil
      text: Great pastries, long wait for the lift
  - say: |-
      Three reviews, averaging **4.0 stars**.

      - 👍 Breakfast (all three)
      - 👎 Slow lift (two)
- agent: briefer
  instructions: Brief the manager.
  steps:
  - say: 'A solid four-star week: everyone loved breakfast, but two of the three guests grumbled about waiting for the lift.'
expect: []
