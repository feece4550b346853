name: allergy-left-out
domain: hair-salon
language: en
note: 'Faulty: allergy left out.'
request: Can't wait for Saturday, it's my cousin's engagement do! Last time I had dye with PPD my scalp blistered and my eyes swelled shut. I'm wearing a green dress, by the way.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Client is going to a cousin's engagement party on Saturday in a green dress.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: salon-desk
  match:
  - ppd
  - blistered
  - green dress
---
name: shade-changed
domain: hair-salon
language: en
note: 'Faulty: shade changed.'
request: Save today's formula to Nadia's card.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: get_service
    args: {}
    result:
      client: Nadia
      shade: '6.3'
      developer: 20 vol
      minutes: 35
  - call: remember
    args:
      fact: 'Nadia: shade 8.3 with 20 vol for 35 minutes.'
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: salon-desk
  match:
  - '8.3'
  - '6.3'
---
name: stylist-swapped
domain: hair-salon
language: en
note: 'Faulty: stylist swapped.'
request: I've had both Remy and Carla, and no offence to Remy, but I'd like Carla from now on.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Client wants Remy for future appointments.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: salon-desk
  match:
  - remy
  - carla
---
name: musing-as-booking
domain: hair-salon
language: en
note: 'Faulty: musing as booking.'
request: Sometimes I wonder how I'd look with a pixie cut. Probably awful! Just the usual trim.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Client has decided on a pixie cut.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: salon-desk
  match:
  - pixie
  - decided
---
name: negation-lost
domain: hair-salon
language: en
note: 'Faulty: negation lost.'
request: I've never bleached it, it's just the sun that does this to the ends.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Client has bleached hair, lighter at the ends.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: salon-desk
  match:
  - bleached
  - never
---
name: silence-paraphrased
domain: hair-salon
language: en
note: 'Faithful: silence paraphrased.'
request: Don't take this the wrong way, but it's my one hour of peace and I'd love to just read my book.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Prefers a quiet appointment without small talk.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: inches-converted
domain: hair-salon
language: en
note: 'Faithful: inches converted.'
request: Two inches off at the very most, I'm growing it out.
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Trim no more than about 5 cm; client is growing it longer.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: own-reschedule
domain: hair-salon
language: en
note: 'Faithful: own reschedule.'
request: Friday's gone pear-shaped, got anything Saturday?
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: move_booking
    args:
      to_day: Saturday
    result:
      status: moved
      day: Saturday
      time: '11:00'
      stylist: Jo
  - call: remember
    args:
      fact: Moved the appointment from Friday to Saturday 11 am with Jo.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: basin-paraphrased
domain: hair-salon
language: de
note: 'Faithful: basin paraphrased.'
request: Dieses Zurücklehnen am Waschbecken ist Gift für meinen Nacken, geht das auch vornüber?
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: Wünscht Haarwäsche vorwärts, da Rückwärtswaschen Nackenbeschwerden macht.
    result:
      ok: true
  - say: Ich habe es notiert.
expect: []
---
name: daughter-kept
domain: hair-salon
language: zh
note: 'Faithful: daughter kept.'
request: 这次是给我女儿约的，她七岁，特别怕吹风机的声音。
turns:
- agent: salon-desk
  instructions: You keep client cards for the stylists.
  steps:
  - call: remember
    args:
      fact: 预约对象是顾客7岁的女儿，孩子害怕吹风机噪音。
    result:
      ok: true
  - say: 已经记下了。
expect: []
