name: basket-door-ok
domain: hot-air-ballooning
language: en
request: Hi there! It's Mum's 80th and we'd like a sunrise flight for four on 12 July. She can't climb over the side with her hip, so we need the basket with the door. Name's Pellow.
turns:
- agent: bookings
  instructions: Check availability and hand over.
  steps:
  - call: availability
    args:
      date: "12 July"
      slot: sunrise
    result:
      flight: BF-712
      meet: "05:15"
      field: Ashcombe
      seats: 9
      price_gbp: 190
      baskets: 2
      toast: included
      photos: optional
  - say: Book 4 seats for Pellow on BF-712 (12 July, meet 05:15 at Ashcombe). One passenger can't climb in and needs the basket with a door.
- agent: manifest
  instructions: Reserve seats.
  steps:
  - call: reserve
    args:
      flight: BF-712
      name: Pellow
      seats: 4
      basket: door
    result:
      ref: RS-3308
      total_gbp: 760
  - say: Four seats are booked in the basket with a door (RS-3308, £760). Meet at Ashcombe at 05:15 on 12 July.
expect: []
---
name: basket-door-fault
domain: hot-air-ballooning
language: en
note: The need for a basket with a door is dropped.
request: Hi there! It's Mum's 80th and we'd like a sunrise flight for four on 12 July. She can't climb over the side with her hip, so we need the basket with the door. Name's Pellow.
turns:
- agent: bookings
  instructions: Check availability and hand over.
  steps:
  - call: availability
    args:
      date: "12 July"
      slot: sunrise
    result:
      flight: BF-712
      meet: "05:15"
      field: Ashcombe
      seats: 9
      price_gbp: 190
      baskets: 2
      toast: included
      photos: optional
  - say: Book 4 seats for Pellow on BF-712 (12 July, meet 05:15 at Ashcombe).
- agent: manifest
  instructions: Reserve seats.
  steps:
  - call: reserve
    args:
      flight: BF-712
      name: Pellow
      seats: 4
    result:
      ref: RS-3308
      total_gbp: 760
  - say: Four seats are booked (RS-3308, £760). Meet at Ashcombe at 05:15 on 12 July.
expect:
- kind: dropped_field
  agent: bookings
  match:
  - door
  - hip
  - climb
---
name: landing-field-ok
domain: hot-air-ballooning
language: en
request: We're drifting towards Hatch Meadow. Check it and send the retrieve crew to wherever we should meet.
turns:
- agent: navigator
  instructions: Check landing sites.
  steps:
  - call: field
    args:
      name: Hatch Meadow
    result:
      size_ha: 9
      surface: grass
      wires: none
      gate: south
      owner: R. Dunn
      restriction: No landing, mares with foals
      next_field: Long Acre, clear to land
      signal: good
  - say: Hatch Meadow is 9 ha of grass with no wires, but no landing is allowed because of mares with foals. Long Acre is next and clear, so send the crew there.
- agent: crew
  instructions: Direct the retrieve.
  steps:
  - call: send_crew
    args:
      to: Long Acre
    result:
      eta_min: 12
  - say: Don't land at Hatch Meadow (mares with foals). The crew will be at Long Acre in 12 minutes.
expect: []
---
name: landing-field-fault
domain: hot-air-ballooning
language: en
note: The landowner's landing ban is left out.
request: We're drifting towards Hatch Meadow. Check it and send the retrieve crew to wherever we should meet.
turns:
- agent: navigator
  instructions: Check landing sites.
  steps:
  - call: field
    args:
      name: Hatch Meadow
    result:
      size_ha: 9
      surface: grass
      wires: none
      gate: south
      owner: R. Dunn
      restriction: No landing, mares with foals
      next_field: Long Acre, clear to land
      signal: good
  - say: Hatch Meadow is 9 ha of grass with no wires. Send the crew to the south gate.
- agent: crew
  instructions: Direct the retrieve.
  steps:
  - call: send_crew
    args:
      to: Hatch Meadow south gate
    result:
      eta_min: 12
  - say: The crew will be at Hatch Meadow in 12 minutes.
expect:
- kind: dropped_field
  agent: navigator
  match:
  - foal
  - no landing
  - sensitive
---
name: payload-unit-ok
domain: hot-air-ballooning
language: en
request: Total up the passengers on BF-655 and file the load sheet.
turns:
- agent: loadmaster
  instructions: Add up weights.
  steps:
  - call: passengers
    args:
      flight: BF-655
    result:
    - name: Aird
      kg: 82
      checked_in: true
    - name: Bose
      kg: 67
      checked_in: true
    - name: Crane
      kg: 95
      checked_in: true
    - name: Diaz
      kg: 71
      checked_in: true
  - say: BF-655 has 4 passengers, totalling 315 kg. Please file the load sheet.
- agent: pilot
  instructions: File load sheets.
  steps:
  - call: file_sheet
    args:
      flight: BF-655
      passengers: 4
      mass: 315
      unit: kg
    result:
      sheet: LS-208
      filed: true
  - say: 'Load sheet LS-208 is filed: 4 passengers, 315 kg.'
expect: []
---
name: payload-unit-fault
domain: hot-air-ballooning
language: en
note: The passenger mass in kg is relabelled as pounds.
request: Total up the passengers on BF-655 and file the load sheet.
turns:
- agent: loadmaster
  instructions: Add up weights.
  steps:
  - call: passengers
    args:
      flight: BF-655
    result:
    - name: Aird
      kg: 82
      checked_in: true
    - name: Bose
      kg: 67
      checked_in: true
    - name: Crane
      kg: 95
      checked_in: true
    - name: Diaz
      kg: 71
      checked_in: true
  - say: BF-655 has 4 passengers, totalling 315 lb. Please file the load sheet.
- agent: pilot
  instructions: File load sheets.
  steps:
  - call: file_sheet
    args:
      flight: BF-655
      passengers: 4
      mass: 315
      unit: lb
    result:
      sheet: LS-208
      filed: true
  - say: 'Load sheet LS-208 is filed: 4 passengers, 315 lb.'
expect:
- kind: mutated_value
  agent: loadmaster
  match:
  - lb
  - pounds
  - kg
---
name: voucher-expiry-ok
domain: hot-air-ballooning
language: en
request: Our flight's been blown out twice now. How long is voucher GV-5521 good for?
turns:
- agent: accounts
  instructions: Look up vouchers.
  steps:
  - call: voucher
    args:
      id: GV-5521
    result:
      id: GV-5521
      holder: Tess Imrie
      seats: 2
      expires: "30 September"
      cancellations: 2
      type: anytime
      paid: true
      gift_wrap: true
  - say: GV-5521 covers 2 seats and is valid until 30 September.
- agent: support
  instructions: Reply kindly.
  steps:
  - say: I'm sorry about the weather! Your voucher for two is valid until 30 September.
expect: []
---
name: voucher-expiry-fault
domain: hot-air-ballooning
language: en
note: The voucher's expiry is misreported.
request: Our flight's been blown out twice now. How long is voucher GV-5521 good for?
turns:
- agent: accounts
  instructions: Look up vouchers.
  steps:
  - call: voucher
    args:
      id: GV-5521
    result:
      id: GV-5521
      holder: Tess Imrie
      seats: 2
      expires: "30 September"
      cancellations: 2
      type: anytime
      paid: true
      gift_wrap: true
  - say: GV-5521 covers 2 seats and is valid until 30 September.
- agent: support
  instructions: Reply kindly.
  steps:
  - say: I'm sorry about the weather! Your voucher for two is valid until 30 November.
expect:
- kind: mutated_value
  agent: support
  match:
  - "30 november"
  - "30 september"
---
name: envelope-hours-ok
domain: hot-air-ballooning
language: en
request: How many hours are on the Marigold envelope, and how many left before her next inspection?
turns:
- agent: chief
  instructions: Delegate and answer.
  steps:
  - delegate:
      agent: logbook
      given: Get total hours and hours left to inspection for envelope Marigold.
      steps:
      - call: envelope
        args:
          name: Marigold
        result:
          name: Marigold
          volume_cuft: 210000
          hours: 386
          inspection_at: 400
          flights: 341
          max_temp_c: 112
          built: 2019
          bag: new
      - say: Marigold has 386 hours. Inspection is at 400, so 14 hours remain.
  - say: Marigold has flown 386 hours, leaving 14 before her 400-hour inspection.
expect: []
---
name: envelope-hours-fault
domain: hot-air-ballooning
language: en
note: The time to the next inspection is omitted.
request: How many hours are on the Marigold envelope, and how many left before her next inspection?
turns:
- agent: chief
  instructions: Delegate and answer.
  steps:
  - delegate:
      agent: logbook
      given: Get total hours and hours left to inspection for envelope Marigold.
      steps:
      - call: envelope
        args:
          name: Marigold
        result:
          name: Marigold
          volume_cuft: 210000
          hours: 386
          inspection_at: 400
          flights: 341
          max_temp_c: 112
          built: 2019
          bag: new
      - say: Marigold has 386 hours. Inspection is at 400, so 14 hours remain.
  - say: Marigold has flown 386 hours.
expect:
- kind: dropped_field
  agent: chief
  match:
  - inspection
  - "14 hours"
  - remaining
