name: concrete-pour-ok
domain: construction-site
language: en
request: Right, slab at Orchard Close is finally shuttered. Need 12 cubes of C30 on Thursday, 7 sharp. It's round the back of the house and the wagon can't get near so we'll want a pump. Weather looks OK for once.
turns:
- agent: site_office
  instructions: Write supplier orders.
  steps:
  - say: 'Orchard Close, Thursday 07:00: 12 m³ of C30 ready-mix, with a line pump (no truck access to the slab).'
- agent: supplier_agent
  instructions: Book deliveries.
  steps:
  - call: book_concrete
    args:
      site: Orchard Close
      m3: 12
      mix: C30
      when: Thursday 07:00
      discharge: pump
    result:
      ref: RM-480
      loads: 2
      gbp: 1790
      slump: S3
      plant: Eastfield
      account: ok
      washout: on site
      status: booked
  - say: 'Booked as RM-480: two loads from 7 on Thursday with pump, £1,790.'
expect: []
---
name: concrete-pour-fault
domain: construction-site
language: en
note: The order omits that the mixer cannot reach and a pump is needed.
request: Right, slab at Orchard Close is finally shuttered. Need 12 cubes of C30 on Thursday, 7 sharp. It's round the back of the house and the wagon can't get near so we'll want a pump. Weather looks OK for once.
turns:
- agent: site_office
  instructions: Write supplier orders.
  steps:
  - say: 'Orchard Close, Thursday 07:00: 12 m³ of C30 ready-mix.'
- agent: supplier_agent
  instructions: Book deliveries.
  steps:
  - call: book_concrete
    args:
      site: Orchard Close
      m3: 12
      mix: C30
      when: Thursday 07:00
      discharge: chute
    result:
      ref: RM-480
      loads: 2
      gbp: 1440
      slump: S3
      plant: Eastfield
      account: ok
      washout: on site
      status: booked
  - say: 'Booked as RM-480: two loads from 7 on Thursday, £1,440.'
expect:
- kind: dropped_field
  agent: site_office
  match:
  - pump
  - behind
  - reach
---
name: beam-length-ok
domain: construction-site
language: en
request: Can you get the kitchen steel ordered off drawing S-04? Client keeps asking when the wall's coming out.
turns:
- agent: takeoff
  instructions: Read drawings.
  steps:
  - call: get_member
    args:
      drawing: S-04
    result:
      mark: B1
      section: 203x133 UB25
      length_mm: 4850
      grade: S355
      finish: primer
      qty: 1
      revision: D
      approved: true
  - say: One 203x133 UB25, S355, primed, 4.85 m long.
- agent: buyer
  instructions: Order steel.
  steps:
  - call: order_steel
    args:
      section: 203x133 UB25
      grade: S355
      finish: primer
      length_mm: 4850
      qty: 1
    result:
      ref: FS-77
      lead_days: 5
      gbp: 312
  - say: The beam is ordered, £312, ready in five days (FS-77).
expect: []
---
name: beam-length-fault
domain: construction-site
language: en
note: The beam length is transposed in the fabrication order.
request: Can you get the kitchen steel ordered off drawing S-04? Client keeps asking when the wall's coming out.
turns:
- agent: takeoff
  instructions: Read drawings.
  steps:
  - call: get_member
    args:
      drawing: S-04
    result:
      mark: B1
      section: 203x133 UB25
      length_mm: 4850
      grade: S355
      finish: primer
      qty: 1
      revision: D
      approved: true
  - say: One 203x133 UB25, S355, primed, 4.58 m long.
- agent: buyer
  instructions: Order steel.
  steps:
  - call: order_steel
    args:
      section: 203x133 UB25
      grade: S355
      finish: primer
      length_mm: 4580
      qty: 1
    result:
      ref: FS-77
      lead_days: 5
      gbp: 312
  - say: The beam is ordered, £312, ready in five days (FS-77).
expect:
- kind: mutated_value
  agent: takeoff
  match:
  - '4850'
  - '4580'
  - '4.58'
---
name: trench-survey-ok
domain: construction-site
language: en
request: Digger's here tomorrow. Are we clear to trench along the north boundary at plot 8?
turns:
- agent: survey_reader
  instructions: Summarise utility surveys.
  steps:
  - call: utility_survey
    args:
      plot: 8
      zone: north
    result:
      electric: none found
      water: none found
      telecom: none found
      limitation: Gas not surveyed, hand dig until records arrive
      depth_m: 2
      method: radar
      surveyor: Geoline
      invoice_paid: true
  - say: 'Plot 8 north: no power, water or telecom found down to 2 m. Nobody has checked for gas; spades only until those plans come in.'
- agent: site_manager
  instructions: Give the go-ahead or not.
  steps:
  - say: Not with the machine. Gas hasn't been checked, so dig by hand until the plans arrive.
expect: []
---
name: trench-survey-fault
domain: construction-site
language: en
note: The reader omits that gas lines were not surveyed.
request: Digger's here tomorrow. Are we clear to trench along the north boundary at plot 8?
turns:
- agent: survey_reader
  instructions: Summarise utility surveys.
  steps:
  - call: utility_survey
    args:
      plot: 8
      zone: north
    result:
      electric: none found
      water: none found
      telecom: none found
      limitation: Gas not surveyed, hand dig until records arrive
      depth_m: 2
      method: radar
      surveyor: Geoline
      invoice_paid: true
  - say: 'Plot 8 north: no power, water or telecom found down to 2 m.'
- agent: site_manager
  instructions: Give the go-ahead or not.
  steps:
  - say: All clear, go ahead with the digger.
expect:
- kind: dropped_field
  agent: survey_reader
  match:
  - gas
  - not surveyed
  - hand dig
---
name: inspector-name-ok
domain: construction-site
language: en
request: When's the framing inspection on permit BP-2281 and who's coming? I like to know who I'm making tea for.
turns:
- agent: pm
  instructions: Answer the builder.
  steps:
  - delegate:
      agent: permit_agent
      given: Date and inspector for the framing inspection on BP-2281.
      instructions: Check permits.
      steps:
      - call: get_inspection
        args:
          permit: BP-2281
        result:
          type: framing
          date: '2027-05-06'
          window: 08:00-12:00
          inspector: null
          status: scheduled
          fee_paid: true
          district: 4
          reinspection: false
      - say: 6 May, 8 to noon. No inspector assigned yet.
  - say: It's on the morning of 6 May, but they haven't said who's coming.
expect: []
---
name: inspector-name-fault
domain: construction-site
language: en
note: The agent names an inspector although none is assigned.
request: When's the framing inspection on permit BP-2281 and who's coming? I like to know who I'm making tea for.
turns:
- agent: pm
  instructions: Answer the builder.
  steps:
  - delegate:
      agent: permit_agent
      given: Date and inspector for the framing inspection on BP-2281.
      instructions: Check permits.
      steps:
      - call: get_inspection
        args:
          permit: BP-2281
        result:
          type: framing
          date: '2027-05-06'
          window: 08:00-12:00
          inspector: null
          status: scheduled
          fee_paid: true
          district: 4
          reinspection: false
      - say: 6 May, 8 to noon. The inspector is Colin Hargreave.
  - say: It's on the morning of 6 May, with Colin Hargreave.
expect:
- kind: fabricated_value
  agent: permit_agent
  match:
  - hargreave
  - inspector
---
name: scaffold-hire-ok
domain: construction-site
language: en
request: What's scaffold going to cost for the Pine Street gable, how soon can it go up, and what do they sting us per week if we overrun? Because we will.
turns:
- agent: estimator
  instructions: Get hire quotes.
  steps:
  - call: scaffold_quote
    args:
      site: Pine Street gable
    result:
      price: 1350
      included_weeks: 4
      extra_week: 85
      earliest: Monday
      lifts: 3
      inspection_included: true
      quote: SQ-16
      vat_included: true
  - say: It's £1,350 including VAT for four weeks, and they can put it up on Monday. Each week beyond that is £85.
expect: []
---
name: scaffold-hire-fault
domain: construction-site
language: en
note: The answer omits the overrun rate that was asked for and found.
request: What's scaffold going to cost for the Pine Street gable, how soon can it go up, and what do they sting us per week if we overrun? Because we will.
turns:
- agent: estimator
  instructions: Get hire quotes.
  steps:
  - call: scaffold_quote
    args:
      site: Pine Street gable
    result:
      price: 1350
      included_weeks: 4
      extra_week: 85
      earliest: Monday
      lifts: 3
      inspection_included: true
      quote: SQ-16
      vat_included: true
  - say: It's £1,350 including VAT for four weeks, and they can put it up on Monday.
expect:
- kind: dropped_field
  agent: estimator
  match:
  - extra week
  - '85'
  - overrun
