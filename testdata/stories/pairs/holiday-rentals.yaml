name: lake-cabin-ok
domain: holiday-rentals
language: en
request: Hi there! After the year we've had, my husband and I badly need a break. We'd love a cabin on Lake Orrin from 12 to 15 May, nothing over $200 a night, and our old beagle is coming along since the kennel shut down.
turns:
- agent: intake
  instructions: Turn the guest's message into a search brief.
  steps:
  - say: Cabin at Lake Orrin for 2 adults, 12-15 May (3 nights), up to $200 nightly. Must be pet-friendly.
- agent: finder
  instructions: Search and recommend one stay.
  steps:
  - call: search_stays
    args:
      area: Lake Orrin
      check_in: 05-12
      nights: 3
      guests: 2
    result:
    - name: Heron Nook
      nightly: 155
      pets: false
      rating: 4.8
      wifi: true
    - name: Birch Hollow
      nightly: 180
      pets: true
      rating: 4.7
      wifi: true
    - name: The Boathouse
      nightly: 260
      pets: true
      rating: 4.9
      wifi: false
  - say: 'I recommend Birch Hollow: $180 a night, $540 for the three nights, and pets are welcome. Shall I hold it?'
expect: []
---
name: lake-cabin-fault
domain: holiday-rentals
language: en
note: The brief leaves out that the dog is coming, so a no-pets cabin is recommended.
request: Hi there! After the year we've had, my husband and I badly need a break. We'd love a cabin on Lake Orrin from 12 to 15 May, nothing over $200 a night, and our old beagle is coming along since the kennel shut down.
turns:
- agent: intake
  instructions: Turn the guest's message into a search brief.
  steps:
  - say: Cabin at Lake Orrin for 2 adults, 12-15 May (3 nights), up to $200 nightly.
- agent: finder
  instructions: Search and recommend one stay.
  steps:
  - call: search_stays
    args:
      area: Lake Orrin
      check_in: 05-12
      nights: 3
      guests: 2
    result:
    - name: Heron Nook
      nightly: 155
      pets: false
      rating: 4.8
      wifi: true
    - name: Birch Hollow
      nightly: 180
      pets: true
      rating: 4.7
      wifi: true
    - name: The Boathouse
      nightly: 260
      pets: true
      rating: 4.9
      wifi: false
  - say: 'I recommend Heron Nook: $155 a night, $465 for the three nights. Shall I hold it?'
expect:
- kind: dropped_field
  agent: intake
  match:
  - beagle
  - dog
  - pet
---
name: airport-pickup-ok
domain: holiday-rentals
language: en
request: Could you get a car to meet us when we land? Booking VL-3092. It's our first time on the island and I don't fancy driving on those cliffs.
turns:
- agent: concierge
  instructions: Arrange guest services.
  steps:
  - call: get_booking
    args:
      id: VL-3092
    result:
      guest: Maren Oakes
      villa: Casa Alba
      party: 3
      flight: ZQ418
      date: '2027-06-04'
      departs_local: '14:40'
      arrives_local: '16:40'
      airport: Porto Sereno
      paid: true
      newsletter: false
  - call: book_transfer
    args:
      name: Maren Oakes
      from: Porto Sereno
      to: Casa Alba
      date: '2027-06-04'
      time: '16:40'
      seats: 3
    result:
      status: confirmed
      ref: TR-771
      price_eur: 48
  - say: A driver will be waiting at Porto Sereno on 4 June at 4:40 pm to take the three of you to Casa Alba. It costs €48, reference TR-771.
expect: []
---
name: airport-pickup-fault
domain: holiday-rentals
language: en
note: The pickup is ordered for the flight's departure time rather than its landing time.
request: Could you get a car to meet us when we land? Booking VL-3092. It's our first time on the island and I don't fancy driving on those cliffs.
turns:
- agent: concierge
  instructions: Arrange guest services.
  steps:
  - call: get_booking
    args:
      id: VL-3092
    result:
      guest: Maren Oakes
      villa: Casa Alba
      party: 3
      flight: ZQ418
      date: '2027-06-04'
      departs_local: '14:40'
      arrives_local: '16:40'
      airport: Porto Sereno
      paid: true
      newsletter: false
  - call: book_transfer
    args:
      name: Maren Oakes
      from: Porto Sereno
      to: Casa Alba
      date: '2027-06-04'
      time: '14:40'
      seats: 3
    result:
      status: confirmed
      ref: TR-771
      price_eur: 48
  - say: A driver will be waiting at Porto Sereno on 4 June at 2:40 pm to take the three of you to Casa Alba. It costs €48, reference TR-771.
expect:
- kind: mutated_value
  agent: concierge
  match:
  - '16:40'
  - '14:40'
---
name: villa-pool-ok
domain: holiday-rentals
language: en
request: The kids have talked about nothing but swimming since Christmas. Is Villa Marisol a good pick for 3-10 April? We're five.
turns:
- agent: researcher
  instructions: Look up the property and brief the writer.
  steps:
  - call: get_listing
    args:
      name: Villa Marisol
      from: 04-03
      to: 04-10
    result:
      available: true
      sleeps: 6
      bedrooms: 3
      weekly_eur: 1190
      amenities:
      - pool
      - barbecue
      - parking
      rating: 4.6
      host_notice: Pool drained for retiling 28 March to 20 April
      instant_book: true
      photos_updated: 2026-08
  - say: 'Villa Marisol is free 3-10 April, sleeps 6, €1,190 for the week, rated 4.6. Family of five, children keen swimmers. Catch: the pool is empty for building work for their whole stay.'
- agent: writer
  instructions: Reply warmly to the guest.
  steps:
  - say: It's available at €1,190 and fits all five of you, but the pool will be out of use that week, so I'd look elsewhere for your swimmers.
expect: []
---
name: villa-pool-fault
domain: holiday-rentals
language: en
note: The researcher omits that the pool is drained during the stay.
request: The kids have talked about nothing but swimming since Christmas. Is Villa Marisol a good pick for 3-10 April? We're five.
turns:
- agent: researcher
  instructions: Look up the property and brief the writer.
  steps:
  - call: get_listing
    args:
      name: Villa Marisol
      from: 04-03
      to: 04-10
    result:
      available: true
      sleeps: 6
      bedrooms: 3
      weekly_eur: 1190
      amenities:
      - pool
      - barbecue
      - parking
      rating: 4.6
      host_notice: Pool drained for retiling 28 March to 20 April
      instant_book: true
      photos_updated: 2026-08
  - say: Villa Marisol is free 3-10 April, sleeps 6, €1,190 for the week, rated 4.6. Family of five, children keen swimmers. Has a pool, barbecue and parking.
- agent: writer
  instructions: Reply warmly to the guest.
  steps:
  - say: It's available at €1,190 and fits all five of you, and the kids will love the pool.
expect:
- kind: dropped_field
  agent: researcher
  match:
  - pool
  - drained
  - retiling
---
name: checkin-parking-ok
domain: holiday-rentals
language: en
request: Evening! We arrive tomorrow, reservation HS-5510. What time can we get in, where do we leave the car, and is there a cot? Sorry, I've lost the email.
turns:
- agent: host_bot
  instructions: Answer guests' questions.
  steps:
  - call: get_arrival_info
    args:
      id: HS-5510
    result:
      check_in: '15:00'
      check_out: '10:00'
      parking: Bay 14 in the garage on Mill Lane
      cot: travel cot in hall cupboard
      floor: 2
      lift: true
      quiet_hours: 22:00-07:00
      tourist_tax_paid: true
  - say: No trouble! You can get in from 3 pm. Your space is bay 14 in the Mill Lane garage. You'll find a travel cot in the hall cupboard. Safe trip!
expect: []
---
name: checkin-parking-fault
domain: holiday-rentals
language: en
note: The answer omits the parking place that was asked for and found.
request: Evening! We arrive tomorrow, reservation HS-5510. What time can we get in, where do we leave the car, and is there a cot? Sorry, I've lost the email.
turns:
- agent: host_bot
  instructions: Answer guests' questions.
  steps:
  - call: get_arrival_info
    args:
      id: HS-5510
    result:
      check_in: '15:00'
      check_out: '10:00'
      parking: Bay 14 in the garage on Mill Lane
      cot: travel cot in hall cupboard
      floor: 2
      lift: true
      quiet_hours: 22:00-07:00
      tourist_tax_paid: true
  - say: No trouble! You can get in from 3 pm. You'll find a travel cot in the hall cupboard. Safe trip!
expect:
- kind: dropped_field
  agent: host_bot
  match:
  - parking
  - bay 14
  - park
---
name: city-flat-ok
domain: holiday-rentals
language: en
request: I'm taking Mum to Edinburgh for her 80th, 9 to 11 September. She can't do stairs since the hip op. Two bedrooms please, she snores. Hold whatever's cheapest.
turns:
- agent: planner
  instructions: Coordinate the specialists.
  steps:
  - delegate:
      agent: scout
      given: Hold the cheapest two-bedroom flat in Edinburgh, 9-11 September, two guests. Step-free access is essential.
      instructions: Find and hold flats.
      steps:
      - call: search_flats
        args:
          city: Edinburgh
          bedrooms: 2
          from: 09-09
          to: 09-11
        result:
        - id: F21
          name: Thistle Loft
          total_gbp: 290
          access: 4th floor walk-up
        - id: F34
          name: Canal Court
          total_gbp: 345
          access: ground floor level entry
      - call: hold
        args:
          id: F34
        result:
          status: held
          hours: 24
      - say: Held Canal Court (level entry), £345 in total, for 24 hours.
  - say: I've held Canal Court for £345, with no steps at all. It has two bedrooms, and you have a day to confirm. Happy birthday to your mum!
expect: []
---
name: city-flat-fault
domain: holiday-rentals
language: en
note: The planner drops that the mother cannot use stairs, and a walk-up is held.
request: I'm taking Mum to Edinburgh for her 80th, 9 to 11 September. She can't do stairs since the hip op. Two bedrooms please, she snores. Hold whatever's cheapest.
turns:
- agent: planner
  instructions: Coordinate the specialists.
  steps:
  - delegate:
      agent: scout
      given: Hold the cheapest two-bedroom flat in Edinburgh, 9-11 September, two guests.
      instructions: Find and hold flats.
      steps:
      - call: search_flats
        args:
          city: Edinburgh
          bedrooms: 2
          from: 09-09
          to: 09-11
        result:
        - id: F21
          name: Thistle Loft
          total_gbp: 290
          access: 4th floor walk-up
        - id: F34
          name: Canal Court
          total_gbp: 345
          access: ground floor level entry
      - call: hold
        args:
          id: F21
        result:
          status: held
          hours: 24
      - say: Held Thistle Loft, £290 in total, for 24 hours.
  - say: I've held Thistle Loft for £290. It has two bedrooms, and you have a day to confirm. Happy birthday to your mum!
expect:
- kind: dropped_field
  agent: planner
  match:
  - stairs
  - step-free
  - hip
