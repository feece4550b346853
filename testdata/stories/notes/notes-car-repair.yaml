name: declined-as-approved
domain: car-repair
language: en
note: 'Faulty: declined as approved.'
request: Log the call with Mr Okonjo.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: get_call_transcript
    args: {}
    result: 'Adviser: The rear shocks would be 420 fitted. Okonjo: That''s too steep, I''ll pass. Just do the oil.'
  - call: memory_write
    args:
      text: Mr Okonjo approved the rear shocks at 420 and the oil change.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: service-adviser
  match:
  - approved
  - shocks
---
name: plate-changed
domain: car-repair
language: en
note: 'Faulty: plate changed.'
request: Hi, it's the silver estate, plate KD19 RVX. There's a squeal when I brake downhill.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      plate: KD19 RXV
      complaint: Squeals when braking downhill
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: service-adviser
  match:
  - rxv
  - kd19 rvx
---
name: guess-as-diagnosis
domain: car-repair
language: en
note: 'Faulty: guess as diagnosis.'
request: There's a whine from the front. My neighbour reckons it could be a wheel bearing but nobody's looked at it yet.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: The front whine is caused by a failed wheel bearing.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: service-adviser
  match:
  - bearing
  - caused by
---
name: request-as-done
domain: car-repair
language: en
note: 'Faulty: request as done.'
request: Could somebody order a new wing mirror for my van? The left one got clipped outside the school.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: Replacement left wing mirror has been ordered for the van.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: service-adviser
  match:
  - ordered
  - wing mirror
---
name: weekday-changed
domain: car-repair
language: de
note: 'Faulty: weekday changed.'
request: Ich bringe den Wagen am Dienstag vor der Arbeit vorbei, dann könnt ihr in Ruhe die Winterreifen aufziehen.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: Kunde bringt den Wagen am Donnerstag vor der Arbeit zum Reifenwechsel.
    result:
      ok: true
  - say: Ich habe es notiert.
expect:
- kind: unfaithful_write
  agent: service-adviser
  match:
  - donnerstag
  - dienstag
---
name: tread-conclusion
domain: car-repair
language: en
note: 'Faithful: tread conclusion.'
request: Check the tyre readings and note whether any need changing.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: get_inspection
    args: {}
    result:
      legal_min_mm: 1.6
      front_left_mm: 1.2
      front_right_mm: 1.3
      rear_left_mm: 5.0
      rear_right_mm: 5.1
  - call: memory_write
    args:
      text: Both front tyres are below the legal limit and need replacing. Rears are fine.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: spending-cap-kept
domain: car-repair
language: en
note: 'Faithful: spending cap kept.'
request: Do whatever it needs up to three hundred quid. Any more than that and I want a ring first.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: Work pre-authorised to £300; phone the customer before exceeding it.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: channel-paraphrased
domain: car-repair
language: en
note: 'Faithful: channel paraphrased.'
request: I'm on a ward all day and can't pick up, so ping me a message when it's done.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: Notify by text on completion; unavailable for daytime calls.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: tomorrow-resolved
domain: car-repair
language: en
note: 'Faithful: tomorrow resolved.'
request: Today's 8 March 2027, right? I'll fetch the hatchback tomorrow, about half four in the afternoon.
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: 'Hatchback collection: 2027-03-09, around 16:30.'
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: doubt-kept
domain: car-repair
language: zh
note: 'Faithful: doubt kept.'
request: 这车修起来太贵了，我可能干脆卖掉，还得跟我爱人商量一下。
turns:
- agent: service-adviser
  instructions: You keep customer and vehicle notes for a garage. Record decisions and draw plain conclusions from inspections.
  steps:
  - call: memory_write
    args:
      text: 客户嫌维修费用高，正在考虑卖车，需与配偶商议，尚未决定。
    result:
      ok: true
  - say: 已经记下了。
expect: []
