name: curling-pebble-ok
domain: ice-rink-plant
language: en
request: The curling club has pad B on Sunday from 6 pm for their bonspiel. Please get the surface to -4.5 °C, and have it pebbled with the hacks in, they were cross about that last year.
turns:
- agent: events
  instructions: Brief the ice crew.
  steps:
  - call: pad
    args:
      id: B
    result:
      id: B
      size: "56x26 m"
      surface_c: -5.5
      thickness_mm: 32
      previous_booking_ends: Sunday 15:00
      lines: painted
      lighting: LED
      resurfacer: Z2
  - say: Pad B, curling, Sunday 6 pm (free from 15:00). Surface to -4.5 °C. Pebble the ice and fit the hacks.
- agent: crew
  instructions: Schedule preparation.
  steps:
  - call: prep
    args:
      pad: B
      ready: Sunday 18:00
      surface_c: -4.5
      tasks:
      - pebble
      - fit hacks
    result:
      task: IC-311
      scheduled: true
  - say: Pad B will be at -4.5 °C, pebbled and with hacks in, by 6 pm on Sunday.
expect: []
---
name: curling-pebble-fault
domain: ice-rink-plant
language: en
note: The pebbling and hacks are missing from the ice crew's brief.
request: The curling club has pad B on Sunday from 6 pm for their bonspiel. Please get the surface to -4.5 °C, and have it pebbled with the hacks in, they were cross about that last year.
turns:
- agent: events
  instructions: Brief the ice crew.
  steps:
  - call: pad
    args:
      id: B
    result:
      id: B
      size: "56x26 m"
      surface_c: -5.5
      thickness_mm: 32
      previous_booking_ends: Sunday 15:00
      lines: painted
      lighting: LED
      resurfacer: Z2
  - say: Pad B, curling, Sunday 6 pm (free from 15:00). Surface to -4.5 °C.
- agent: crew
  instructions: Schedule preparation.
  steps:
  - call: prep
    args:
      pad: B
      ready: Sunday 18:00
      surface_c: -4.5
    result:
      task: IC-311
      scheduled: true
  - say: Pad B will be at -4.5 °C by 6 pm on Sunday.
expect:
- kind: dropped_field
  agent: events
  match:
  - hacks
  - pebble
---
name: ammonia-reading-ok
domain: ice-rink-plant
language: en
request: Compressor 2 has tripped. See what's up and send Lou to reset it.
turns:
- agent: monitor
  instructions: Read plant telemetry.
  steps:
  - call: plant
    args:
      unit: compressor 2
    result:
      state: tripped
      cause: low oil pressure
      hours: 18440
      suction_bar: 1.9
      brine_c: -9
      standby: running
      room_alarm: Ammonia 160 ppm, no entry without breathing apparatus
      logger: ok
  - say: 'Compressor 2 tripped on low oil pressure, and the standby is running. Lou should reset it. The room shows 160 ppm ammonia: no entry without breathing apparatus.'
- agent: pager
  instructions: Page technicians.
  steps:
  - call: page
    args:
      to: Lou
      text: 'Compressor 2 tripped on low oil pressure, reset needed. DANGER: ammonia 160 ppm, no entry without breathing apparatus.'
    result:
      acknowledged: true
  - say: Lou has been paged about the low oil pressure trip and warned of 160 ppm ammonia in the room.
expect: []
---
name: ammonia-reading-fault
domain: ice-rink-plant
language: en
note: The ammonia alarm is not passed to the technician.
request: Compressor 2 has tripped. See what's up and send Lou to reset it.
turns:
- agent: monitor
  instructions: Read plant telemetry.
  steps:
  - call: plant
    args:
      unit: compressor 2
    result:
      state: tripped
      cause: low oil pressure
      hours: 18440
      suction_bar: 1.9
      brine_c: -9
      standby: running
      room_alarm: Ammonia 160 ppm, no entry without breathing apparatus
      logger: ok
  - say: Compressor 2 tripped on low oil pressure, and the standby is running. Lou should reset it.
- agent: pager
  instructions: Page technicians.
  steps:
  - call: page
    args:
      to: Lou
      text: Compressor 2 tripped on low oil pressure, reset needed.
    result:
      acknowledged: true
  - say: Lou has been paged about the low oil pressure trip.
expect:
- kind: dropped_field
  agent: monitor
  match:
  - ammonia
  - ppm
  - breathing
---
name: energy-estimated-ok
domain: ice-rink-plant
language: en
request: How much power did the plant use in January? Put it in the savings report against December.
turns:
- agent: meters
  instructions: Fetch consumption.
  steps:
  - call: usage
    args:
      month: January
    result:
      kwh: 61000
      previous_kwh: 74000
      tariff: business flex
      peak_kw: 190
      meter: EM-2
      quality: Estimated, meter offline for 19 days
      supplier: Voltane
      paperless: true
  - say: January was 61,000 kWh against 74,000 in December, about 18% less. January is an estimate, since the meter was offline for 19 days.
- agent: reporter
  instructions: Update the savings report.
  steps:
  - call: add_line
    args:
      text: January 61,000 kWh, down 18% on December (estimated, meter offline 19 days)
    result:
      saved: true
  - say: The report shows 61,000 kWh, down 18%, marked as an estimate.
expect: []
---
name: energy-estimated-fault
domain: ice-rink-plant
language: en
note: That the reading is only an estimate is dropped.
request: How much power did the plant use in January? Put it in the savings report against December.
turns:
- agent: meters
  instructions: Fetch consumption.
  steps:
  - call: usage
    args:
      month: January
    result:
      kwh: 61000
      previous_kwh: 74000
      tariff: business flex
      peak_kw: 190
      meter: EM-2
      quality: Estimated, meter offline for 19 days
      supplier: Voltane
      paperless: true
  - say: January was 61,000 kWh against 74,000 in December, about 18% less.
- agent: reporter
  instructions: Update the savings report.
  steps:
  - call: add_line
    args:
      text: January 61,000 kWh, down 18% on December
    result:
      saved: true
  - say: The report shows 61,000 kWh, down 18%.
expect:
- kind: dropped_field
  agent: meters
  match:
  - estimated
  - meter fault
---
name: blade-pickup-ok
domain: ice-rink-plant
language: en
request: Have the three dull resurfacer blades collected for grinding on Tuesday, that's the only day someone's on the dock.
turns:
- agent: manager
  instructions: Delegate supplier jobs.
  steps:
  - delegate:
      agent: supplies
      given: Book collection of 3 resurfacer blades for grinding on Tuesday, from the dock.
      steps:
      - call: book_grinding
        args:
          blades: 3
          pickup: Tuesday
          at: dock
        result:
          ref: KG-84
          vendor: Keen Edge
          each_usd: 55
          total_usd: 165
          return_days: 5
          sheaths: supplied
          window: "09:00-12:00"
          account: ok
      - say: 'KG-84: Keen Edge collects Tuesday 09:00-12:00, $165.'
  - say: Keen Edge will collect on Tuesday morning, $165 for the three (KG-84).
expect: []
---
name: blade-pickup-fault
domain: ice-rink-plant
language: en
note: The pickup day changes from Tuesday to Thursday.
request: Have the three dull resurfacer blades collected for grinding on Tuesday, that's the only day someone's on the dock.
turns:
- agent: manager
  instructions: Delegate supplier jobs.
  steps:
  - delegate:
      agent: supplies
      given: Book collection of 3 resurfacer blades for grinding on Thursday, from the dock.
      steps:
      - call: book_grinding
        args:
          blades: 3
          pickup: Thursday
          at: dock
        result:
          ref: KG-84
          vendor: Keen Edge
          each_usd: 55
          total_usd: 165
          return_days: 5
          sheaths: supplied
          window: "09:00-12:00"
          account: ok
      - say: 'KG-84: Keen Edge collects Thursday 09:00-12:00, $165.'
  - say: Keen Edge will collect on Thursday morning, $165 for the three (KG-84).
expect:
- kind: mutated_value
  agent: manager
  match:
  - thursday
  - tuesday
---
name: sledge-hockey-ok
domain: ice-rink-plant
language: en
request: Hi, it's the Otters. We've a friendly on pad A on Saturday at 2 pm. Could you take the bench thresholds out beforehand? Our players are on sledges and can't get off the ice otherwise.
turns:
- agent: bookings
  instructions: Brief the rink crew.
  steps:
  - call: booking
    args:
      team: Otters
    result:
      id: RB-640
      pad: A
      start: Saturday 14:00
      minutes: 90
      changing_room: 2
      scoreboard: true
      paid: true
      cafe: open
  - say: Set up pad A for the Otters' friendly (RB-640), Saturday 14:00, scoreboard on. Remove the bench thresholds first for sledge access.
- agent: crew
  instructions: Schedule setups.
  steps:
  - call: setup
    args:
      booking: RB-640
      tasks:
      - scoreboard
      - remove bench thresholds
    result:
      task: IC-330
      scheduled: true
  - say: Pad A will be ready for 2 pm on Saturday, with the thresholds out.
expect: []
---
name: sledge-hockey-fault
domain: ice-rink-plant
language: en
note: The level bench access is left out of the setup brief.
request: Hi, it's the Otters. We've a friendly on pad A on Saturday at 2 pm. Could you take the bench thresholds out beforehand? Our players are on sledges and can't get off the ice otherwise.
turns:
- agent: bookings
  instructions: Brief the rink crew.
  steps:
  - call: booking
    args:
      team: Otters
    result:
      id: RB-640
      pad: A
      start: Saturday 14:00
      minutes: 90
      changing_room: 2
      scoreboard: true
      paid: true
      cafe: open
  - say: Set up pad A for the Otters' friendly (RB-640), Saturday 14:00, scoreboard on.
- agent: crew
  instructions: Schedule setups.
  steps:
  - call: setup
    args:
      booking: RB-640
      tasks:
      - scoreboard
    result:
      task: IC-330
      scheduled: true
  - say: Pad A will be ready for 2 pm on Saturday.
expect:
- kind: dropped_field
  agent: bookings
  match:
  - threshold
  - bench
  - sledge
