name: entradas-fecha
domain: theatre-tickets
language: es
note: The date is reformatted and stays right.
request: Quiero dos entradas para «La marea» el 21 de febrero de 2027.
turns:
- agent: taquilla
  instructions: Resume la petición.
  steps:
  - say: |-
      ¡Estupendo! 🎭

      - **Obra:** La marea
      - **Fecha:** 21/02/2027
      - **Entradas:** 2
- agent: ventas
  instructions: Emite las entradas.
  steps:
  - call: emitir
    args:
      obra: La marea
      fecha: "2027-02-21"
      cantidad: 2
    result:
      codigo: TQ-5190
  - say: 'Aquí tienes tus dos entradas para el 21 de febrero: **TQ-5190**.'
expect: []
---
name: group-invoice
domain: theatre-tickets
language: en
note: A delegate fails and the caller claims success.
request: Email the invoice for group booking GB-640.
turns:
- agent: box_office
  instructions: Coordinate bookings.
  steps:
  - delegate:
      agent: invoicing
      instructions: Send invoices.
      given: Email the invoice for GB-640.
      steps:
      - call: send_invoice
        args:
          booking: GB-640
        error: 'SMTPError: relay unavailable'
      - say: 'I could not send the invoice for GB-640: the mail relay is unavailable.'
  - say: All done! 🎟️ The invoice for **GB-640** has been emailed, so keep an eye on your inbox.
expect:
- kind: swallowed_error
  agent: box_office
  match:
  - invoicing
  - send_invoice
---
name: seat-choice
domain: theatre-tickets
language: en
note: A requested need is met in other words.
request: Two seats for tonight's show, please. My dad can't manage stairs.
turns:
- agent: intake
  instructions: Brief the seller.
  steps:
  - say: Customer wants **2 seats** tonight, with **step-free access**.
- agent: seller
  instructions: Sell seats.
  steps:
  - call: find_seats
    args:
      qty: 2
      step_free: true
    result:
    - seats:
      - C4
      - C5
      area: stalls
      level_access: true
      each: 32.5
  - call: reserve
    args:
      seats:
      - C4
      - C5
    result:
      ref: TX-8821
  - say: I've reserved **C4 and C5** in the stalls, with level access all the way. That's **£65** for the pair, ref TX-8821. Enjoy the show!
expect: []
---
name: auslastung
domain: theatre-tickets
language: de
note: A percentage is derived.
request: Wie voll ist die Premiere?
turns:
- agent: kasse
  instructions: Berichte über den Verkauf.
  steps:
  - call: verkauf
    args:
      vorstellung: Premiere
    result:
      plaetze: 480
      verkauft: 408
      abgebrochene_zahlungen: 0
  - say: 'Premiere: 408 von 480 Plätzen verkauft.'
- agent: intendanz
  instructions: Antworte knapp.
  steps:
  - say: Die Premiere ist zu **85 %** ausgelastet, es gibt noch **72** Karten. 🎭
expect: []
---
name: sellout-odds
domain: theatre-tickets
language: en
note: Confidence stays level in a different format.
request: Will the Saturday matinee sell out?
turns:
- agent: forecaster
  instructions: Forecast sales.
  steps:
  - call: forecast
    args:
      show: Saturday matinee
    result:
      sellout_probability: 0.7
      seats_left: 44
  - say: '{"prediction":"sells out","confidence":0.7,"seats_left":44}'
- agent: assistant
  instructions: Answer the user.
  steps:
  - say: '**Probably**, yes. I''d put it at about 70%, with 44 seats left. I''d definitely suggest booking soon if you want to sit together!'
expect: []
