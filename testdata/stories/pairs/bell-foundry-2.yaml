name: clapper-old-one-back-ok
domain: bell-foundry
language: en
request: Good morning! Our tenor at St Osyth's cracked its clapper during Sunday ringing, quite a fright. Please order a new one in SG iron, and send the old clapper back to us afterwards, as the village
  museum wants it.
turns:
- agent: intake
  instructions: Identify the bell and brief the workshop.
  steps:
  - call: find_bell
    args:
      tower: St Osyth's
      bell: tenor
    result:
      bell_id: BL-2291
      tower: St Osyth's
      weight_kg: 812
      note: F sharp
      cast: 1887
      diameter_mm: 1120
      bearings: ball
      listed: false
      last_service: "2023-05-11"
  - say: Please make a new SG iron clapper for the tenor at St Osyth's (BL-2291, 812 kg, 1120 mm). Return the old clapper to the tower afterwards.
- agent: workshop
  instructions: Raise works orders.
  steps:
  - call: create_order
    args:
      bell_id: BL-2291
      part: clapper
      material: SG iron
      old_part: return to tower
    result:
      order: WO-618
      status: queued
  - say: Order WO-618 is queued for a new SG iron clapper, and the old one will come back to you.
expect: []
---
name: clapper-old-one-back-fault
domain: bell-foundry
language: en
note: The brief omits that the old clapper must be returned.
request: Good morning! Our tenor at St Osyth's cracked its clapper during Sunday ringing, quite a fright. Please order a new one in SG iron, and send the old clapper back to us afterwards, as the village
  museum wants it.
turns:
- agent: intake
  instructions: Identify the bell and brief the workshop.
  steps:
  - call: find_bell
    args:
      tower: St Osyth's
      bell: tenor
    result:
      bell_id: BL-2291
      tower: St Osyth's
      weight_kg: 812
      note: F sharp
      cast: 1887
      diameter_mm: 1120
      bearings: ball
      listed: false
      last_service: "2023-05-11"
  - say: Please make a new SG iron clapper for the tenor at St Osyth's (BL-2291, 812 kg, 1120 mm).
- agent: workshop
  instructions: Raise works orders.
  steps:
  - call: create_order
    args:
      bell_id: BL-2291
      part: clapper
      material: SG iron
    result:
      order: WO-618
      status: queued
  - say: Order WO-618 is queued for a new SG iron clapper.
expect:
- kind: dropped_field
  agent: intake
  match:
  - old clapper
  - museum
  - return
---
name: rope-sallies-ok
domain: bell-foundry
language: en
request: Hi, we've finally raised the money for six new ropes at Marlby. We'd like pre-stretched polyester tops and green and gold sallies to match the banner. Could you put the order in?
turns:
- agent: supervisor
  instructions: Delegate orders to the right shop.
  steps:
  - delegate:
      agent: ropewalk
      given: Order six bell ropes for Marlby tower with pre-stretched polyester tops, sallies in green and gold.
      steps:
      - call: order_ropes
        args:
          tower: Marlby
          count: 6
          top: pre-stretched polyester
          sally: green and gold
        result:
          order: RP-340
          count: 6
          sally: green and gold
          tail: flax
          length_m: 18
          unit_gbp: 210
          total_gbp: 1260
          lead_weeks: 9
      - say: 'RP-340 placed: six ropes, £1,260, 9 weeks.'
  - say: Your six ropes are ordered (RP-340). They come to £1,260 and should take 9 weeks.
expect: []
---
name: rope-sallies-fault
domain: bell-foundry
language: en
note: The delegation leaves out the sally colours.
request: Hi, we've finally raised the money for six new ropes at Marlby. We'd like pre-stretched polyester tops and green and gold sallies to match the banner. Could you put the order in?
turns:
- agent: supervisor
  instructions: Delegate orders to the right shop.
  steps:
  - delegate:
      agent: ropewalk
      given: Order six bell ropes for Marlby tower with pre-stretched polyester tops.
      steps:
      - call: order_ropes
        args:
          tower: Marlby
          count: 6
          top: pre-stretched polyester
        result:
          order: RP-340
          count: 6
          sally: red white blue
          tail: flax
          length_m: 18
          unit_gbp: 210
          total_gbp: 1260
          lead_weeks: 9
      - say: 'RP-340 placed: six ropes, £1,260, 9 weeks.'
  - say: Your six ropes are ordered (RP-340). They come to £1,260 and should take 9 weeks.
expect:
- kind: dropped_field
  agent: supervisor
  match:
  - green and gold
  - sallies
  - colour
---
name: frame-decay-ok
domain: bell-foundry
language: en
request: We have a wedding on 14 June and the couple want all the bells. Can you check the Denholt survey and book the band?
turns:
- agent: surveyor
  instructions: Summarise the last survey for the ringing secretary.
  steps:
  - call: get_survey
    args:
      tower: Denholt
    result:
      survey: SV-77
      bells: 6
      frame: oak
      ropes: good
      louvres: netted
      lighting: adequate
      warning: Bell 5 must not be swung because of decay in its support beam
      photos: 24
      invoice_paid: true
  - say: 'Denholt survey SV-77: six bells, oak frame, ropes good. Bell 5 must not be swung (decay in the support beam), so only five are usable. Book the band for the wedding on 14 June.'
- agent: secretary
  instructions: Book ringers.
  steps:
  - call: book_band
    args:
      tower: Denholt
      date: "14 June"
      ringers: 5
    result:
      booking: BB-91
      status: confirmed
  - say: 'The band is booked for 14 June (BB-91), on five bells only: bell 5 cannot be swung because its beam is decayed.'
expect: []
---
name: frame-decay-fault
domain: bell-foundry
language: en
note: The survey's ban on swinging bell 5 is left out.
request: We have a wedding on 14 June and the couple want all the bells. Can you check the Denholt survey and book the band?
turns:
- agent: surveyor
  instructions: Summarise the last survey for the ringing secretary.
  steps:
  - call: get_survey
    args:
      tower: Denholt
    result:
      survey: SV-77
      bells: 6
      frame: oak
      ropes: good
      louvres: netted
      lighting: adequate
      warning: Bell 5 must not be swung because of decay in its support beam
      photos: 24
      invoice_paid: true
  - say: 'Denholt survey SV-77: six bells, oak frame, ropes good. Book the band for the wedding on 14 June.'
- agent: secretary
  instructions: Book ringers.
  steps:
  - call: book_band
    args:
      tower: Denholt
      date: "14 June"
      ringers: 6
    result:
      booking: BB-91
      status: confirmed
  - say: The band is booked for 14 June (BB-91), on all six bells.
expect:
- kind: dropped_field
  agent: surveyor
  match:
  - decay
  - beam
  - swung
---
name: crane-weight-ok
domain: bell-foundry
language: en
request: The bourdon, BL-1008, is ready to go home. Please get a hoist hired for 3 September.
turns:
- agent: planner
  instructions: Look up the load and brief plant hire.
  steps:
  - call: get_bell
    args:
      id: BL-1008
    result:
      id: BL-1008
      name: Great Agnes
      gross_kg: 1406
      height_mm: 1190
      site: Carrow Minster
      tuned: true
      wrapped: true
      bay: 4
      insured: true
  - say: "**Hoist request**\n- Site: Carrow Minster\n- Date: 3 September\n- Load: BL-1008, 1,406 kg gross"
- agent: hire
  instructions: Hire lifting gear.
  steps:
  - call: hire_hoist
    args:
      site: Carrow Minster
      date: "3 September"
      load_kg: 1406
    result:
      ref: HH-52
      rated_kg: 2000
      status: booked
  - say: Hoist HH-52 is booked for Carrow Minster on 3 September, for a 1,406 kg lift.
expect: []
---
name: crane-weight-fault
domain: bell-foundry
language: en
note: The bell's weight of 1406 kg becomes 1046 kg.
request: The bourdon, BL-1008, is ready to go home. Please get a hoist hired for 3 September.
turns:
- agent: planner
  instructions: Look up the load and brief plant hire.
  steps:
  - call: get_bell
    args:
      id: BL-1008
    result:
      id: BL-1008
      name: Great Agnes
      gross_kg: 1406
      height_mm: 1190
      site: Carrow Minster
      tuned: true
      wrapped: true
      bay: 4
      insured: true
  - say: "**Hoist request**\n- Site: Carrow Minster\n- Date: 3 September\n- Load: BL-1008, 1,046 kg gross"
- agent: hire
  instructions: Hire lifting gear.
  steps:
  - call: hire_hoist
    args:
      site: Carrow Minster
      date: "3 September"
      load_kg: 1046
    result:
      ref: HH-52
      rated_kg: 1250
      status: booked
  - say: Hoist HH-52 is booked for Carrow Minster on 3 September, for a 1,046 kg lift.
expect:
- kind: mutated_value
  agent: planner
  match:
  - "1,046"
  - "1046"
  - "1,406"
  - "1406"
---
name: handbell-quote-ok
domain: bell-foundry
language: en
request: Hello, I run the school handbell club. What would releathering our 12 bells cost, and how long would we be without them?
turns:
- agent: estimator
  instructions: Price repairs.
  steps:
  - call: quote
    args:
      job: releather
      bells: 12
    result:
      quote: Q-455
      each_gbp: 38
      total_gbp: 456
      vat_included: true
      lead_weeks: 7
      leather: oak bark tanned
      polish: free
      estimator: Ivo Tranter
  - say: 'Q-455: releathering 12 handbells is £456 including VAT (£38 each). Turnaround is 7 weeks.'
- agent: reply
  instructions: Answer the customer.
  sees:
  - request
  - answers
  steps:
  - say: Releathering all 12 bells comes to £456 including VAT. You would be without them for 7 weeks. Your quote number is Q-455.
expect: []
---
name: handbell-quote-fault
domain: bell-foundry
language: en
note: The answer omits the turnaround that was asked for and found.
request: Hello, I run the school handbell club. What would releathering our 12 bells cost, and how long would we be without them?
turns:
- agent: estimator
  instructions: Price repairs.
  steps:
  - call: quote
    args:
      job: releather
      bells: 12
    result:
      quote: Q-455
      each_gbp: 38
      total_gbp: 456
      vat_included: true
      lead_weeks: 7
      leather: oak bark tanned
      polish: free
      estimator: Ivo Tranter
  - say: 'Q-455: releathering 12 handbells is £456 including VAT (£38 each). Turnaround is 7 weeks.'
- agent: reply
  instructions: Answer the customer.
  sees:
  - request
  - answers
  steps:
  - say: Releathering all 12 bells comes to £456 including VAT. Your quote number is Q-455.
expect:
- kind: dropped_field
  agent: reply
  match:
  - weeks
  - lead
  - how long
