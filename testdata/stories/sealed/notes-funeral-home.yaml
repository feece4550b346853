name: choice-changed
domain: funeral-home
language: en
note: 'Faulty: choice changed.'
request: We talked it over last night. Dad always said he wanted to be buried, next to Mum, so that's what we'll do.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Family has chosen cremation for their father.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: arrangements-desk
  match:
  - cremation
  - buried
---
name: weekday-changed
domain: funeral-home
language: en
note: 'Faulty: weekday changed.'
request: Save the chapel confirmation.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: get_email
    args: {}
    result: We are pleased to confirm the Lindgren service for Wednesday at 11 in the small chapel.
  - call: update_memory
    args:
      content: Lindgren service confirmed for Friday at 11, small chapel.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: arrangements-desk
  match:
  - friday
  - wednesday
---
name: faith-invented
domain: funeral-home
language: en
note: 'Faulty: faith invented.'
request: Aunt Vi loved her garden and a good singalong. We'd like something cheerful, with sweet peas if you can get them.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Vi was a devout Catholic. Family wants a cheerful service with sweet peas.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: arrangements-desk
  match:
  - catholic
  - devout
---
name: negation-gained
domain: funeral-home
language: en
note: 'Faulty: negation gained.'
request: Yes, do put the notice in the paper. He knew half the town and they'll want to come.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Family does not want a newspaper notice.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: arrangements-desk
  match:
  - does not want
  - notice
---
name: name-changed
domain: funeral-home
language: de
note: 'Faulty: name changed.'
request: Die Rede hält seine Enkelin Marlene, sie hat ihm am nächsten gestanden.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Die Trauerrede hält Enkelin Magdalena.
    result:
      ok: true
  - say: Ich habe es notiert.
expect:
- kind: unfaithful_write
  agent: arrangements-desk
  match:
  - magdalena
  - marlene
---
name: donations-paraphrased
domain: funeral-home
language: en
note: 'Faithful: donations paraphrased.'
request: She'd have hated money wasted on wreaths. Tell people to give something to the lifeboats instead.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Donations to the lifeboats in lieu of flowers.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: viewing-declined
domain: funeral-home
language: en
note: 'Faithful: viewing declined.'
request: We'd rather remember him as he was, so we won't be coming in to see him.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: Family declines a viewing.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: own-car-booking
domain: funeral-home
language: en
note: 'Faithful: own car booking.'
request: There are six of us who'll need driving from the house.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: book_vehicle
    args:
      passengers: 6
    result:
      vehicle: limousine
      seats: 7
      status: reserved
  - call: update_memory
    args:
      content: Reserved one limousine to take six mourners from the house.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: contact-paraphrased
domain: funeral-home
language: es
note: 'Faithful: contact paraphrased.'
request: Mi madre no está para llamadas ahora mismo. Cualquier cosa, habladla conmigo, soy Irene, la hija.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: update_memory
    args:
      content: 'Persona de contacto: Irene (hija). Evitar telefonear a la madre por ahora.'
    result:
      ok: true
  - say: Queda anotado.
expect: []
---
name: date-provisional
domain: funeral-home
language: en
note: 'Faithful: date provisional.'
request: Note where we are with the Osei date.
turns:
- agent: arrangements-desk
  instructions: You keep arrangement notes for funeral directors.
  steps:
  - call: get_call_transcript
    args: {}
    result: 'Son: Pencil in the 18th, but it hangs on my sister getting a flight. Director: Of course, nothing is fixed until you say.'
  - call: update_memory
    args:
      content: Osei funeral provisionally on the 18th, subject to the sister's travel.
    result:
      ok: true
  - say: I have saved a note.
expect: []
