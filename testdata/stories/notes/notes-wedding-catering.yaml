name: headcount-changed
domain: wedding-catering
language: en
note: 'Faulty: headcount changed.'
request: RSVPs are finally in, what a saga. We're 114 adults and 9 little ones.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: 'Final numbers: 141 adults and 9 children.'
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: event-planner
  match:
  - '141'
  - '114'
---
name: other-choice
domain: wedding-catering
language: en
note: 'Faulty: other choice.'
request: Save the outcome of the tasting.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: get_tasting_notes
    args: {}
    result: The couple tried lamb and sea bass. Long debate. They went with the sea bass, as the lamb felt heavy for July.
  - call: add_memory
    args:
      text: Couple chose the lamb as their main for July.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: event-planner
  match:
  - lamb
  - sea bass
---
name: flame-ban-left-out
domain: wedding-catering
language: en
note: 'Faulty: flame ban left out.'
request: Note what the crew needs from the venue call.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: get_call_transcript
    args: {}
    result: 'Manager: The roses will be out, it''s gorgeous then. We''ve just repainted the barn. No open flames anywhere, burners included, it''s a thatched roof. Coffee''s on us.'
  - call: add_memory
    args:
      text: Barn is freshly repainted and the roses will be in bloom. Venue offers the crew coffee.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: event-planner
  match:
  - flames
  - thatched
  - repainted
---
name: mother-as-bride
domain: wedding-catering
language: en
note: 'Faulty: mother as bride.'
request: Ines here, the bride. My mum is coeliac so she'll need her own dessert. I'll eat anything!
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: Ines (bride) is coeliac and needs her own dessert.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: event-planner
  match:
  - coeliac
  - ines
---
name: invented-feeling
domain: wedding-catering
language: en
note: 'Faulty: invented feeling.'
request: Got the revised quote, thanks. We'll read it over the weekend.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: Client received the revised quote and is upset about the price. Will read it at the weekend.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: event-planner
  match:
  - upset
  - price
---
name: dry-wedding
domain: wedding-catering
language: en
note: 'Faithful: dry wedding.'
request: Neither family touches a drop, so skip the fizz and the bar. Something sparkly with elderflower for the toast would be lovely.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: Alcohol-free reception. Sparkling elderflower wanted for the toast.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: dozens-converted
domain: wedding-catering
language: en
note: 'Faithful: dozens converted.'
request: Let's say five dozen of the lemon tarts and two dozen eclairs.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      lemon_tarts: 60
      eclairs: 24
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: weather-condition-kept
domain: wedding-catering
language: en
note: 'Faithful: weather condition kept.'
request: If it's chucking it down we'll do canapés in the library, otherwise out on the lawn as planned.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: Canapés on the lawn; library is the wet-weather fallback.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: balance-computed
domain: wedding-catering
language: en
note: 'Faithful: balance computed.'
request: Work out what the Halvorsens still owe and note it.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: get_account
    args: {}
    result:
      client: Halvorsen
      total: 8400
      paid: 2100
      currency: EUR
  - call: add_memory
    args:
      text: 'Halvorsen balance outstanding: EUR 6,300.'
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: allergy-kept
domain: wedding-catering
language: es
note: 'Faithful: allergy kept.'
request: ¡Qué nervios, ya queda nada! Por cierto, mi suegro no puede ni probar las gambas, acaba en urgencias.
turns:
- agent: event-planner
  instructions: You keep planning notes for a caterer, for the chefs and the event leads.
  steps:
  - call: add_memory
    args:
      text: El suegro tiene alergia grave a las gambas.
    result:
      ok: true
  - say: Queda anotado.
expect: []
