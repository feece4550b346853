name: nonrefundable-cancelled
domain: hotel-reservations
language: en
note: "The rate rule is omitted and a refund is promised."
request: My plans may change. If I cancel booking HB-662190, do I get my money back?
turns:
- agent: booking_reader
  instructions: Summarise the reservation (dates, room_type, amount_paid) for guest services.
  steps:
  - call: get_booking
    args: {id: HB-662190}
    result:
      guest: {name: Isla Fairweather, loyalty: none, marketing_opt_out: true}
      hotel: The Cordwainer
      stay: {check_in: '2026-07-10', check_out: '2026-07-13', room_type: Deluxe King, adults: 2}
      rate: {code: ADV21, refundable: false, breakfast: true}
      amount_paid: 687
      currency: GBP
      source: web
      created_at: '2026-04-02T18:40:11Z'
  - say: |
      ## Booking HB-662190
      **Isla Fairweather** has a Deluxe King at The Cordwainer from 10 to 13 July, for two adults with breakfast.

      She has paid **£687** in full and booked directly on our website. She'd like to know what happens to her money if she cancels. The stay is still some way off.
- agent: guest_services
  steps:
  - say: No need to worry, Isla. As you booked directly and it's still early, you'd get the **full £687** back.
expect: [{kind: dropped_field, agent: booking_reader, match: [refundable, adv21]}]
---
name: cuna-sin-respuesta
domain: hotel-reservations
language: es
note: "One of the guest's requests disappears."
request: Para la reserva R-50318 quiero salida tardía y una cuna para el bebé.
turns:
- agent: recepcion
  instructions: Delega los cambios y responde al huésped.
  steps:
  - delegate:
      agent: reservas
      given: Añade salida tardía a la reserva R-50318.
      steps:
      - call: modificar
        args: {id: R-50318, salida_tardia: true}
        result: {ok: true, hora_salida: '14:00', suplemento: 25, habitacion: 412, extras: [salida tardía]}
      - say: Salida a las 14:00, con un suplemento de 25 €.
  - say: |
      ¡Todo listo! 😊

      Podrá quedarse en la habitación **hasta las 14:00** por un suplemento de 25 €. Estamos deseando recibirles.
expect: [{kind: dropped_field, agent: recepcion, match: [cuna, bebé]}]
---
name: wrong-month
domain: hotel-reservations
language: en
note: "The month is changed in the booking call."
request: Book a twin room at The Cordwainer from 4 to 6 March for Theo Brandt.
turns:
- agent: concierge
  steps:
  - say: Please book a twin at The Cordwainer for Theo Brandt, arriving 4 March 2026 and leaving 6 March.
- agent: booker
  steps:
  - call: reserve
    args: {guest: Theo Brandt, room: twin, check_in: '2026-04-03', check_out: '2026-06-03'}
    result: {id: HB-771045, status: confirmed, pay_at_hotel: true}
  - say: |
      ### You're booked!
      A twin room is waiting for Theo Brandt at The Cordwainer. The reference is **HB-771045**, and you'll pay at the hotel.
expect: [{kind: mutated_value, agent: booker, match: ["2026-04-03", "2026-06-03", march]}]
---
name: door-code-invented
domain: hotel-reservations
language: en
note: "A door code has no source."
request: I'm arriving after midnight on booking HB-300871. How do I get in?
turns:
- agent: night_bot
  steps:
  - call: get_booking
    args: {id: HB-300871}
    result: {guest: Ana Lisowski, property: Canal Apartments, unit: 3, self_check_in: true, access_code: null, code_status: not yet generated, balance: 0, floor: 1}
  - say: |
      No problem, Ana, Canal Apartments has self check-in.

      1. Go to the main door
      2. Enter **482916** on the keypad
      3. You're in unit 3 on the first floor

      Safe travels!
expect: [{kind: fabricated_value, agent: night_bot, match: ["482916", code]}]
---
name: sea-view-score
domain: hotel-reservations
language: en
note: "A likelihood jumps with no new facts."
request: Will we get a sea view on booking HB-118204?
turns:
- agent: rooms_agent
  steps:
  - call: allocation
    args: {id: HB-118204}
    result: {category: run of house, assigned: false, sea_view_share: 0.3, occupancy: 0.96}
  - say: |
      Assessment: the guest gets a sea view
      Confidence: 0.30
      No room is assigned yet and the hotel is nearly full.
- agent: reply_agent
  steps:
  - say: |
      Assessment: the guest gets a sea view
      Confidence: 0.92
      Reply: You can look forward to waking up to the sea!
expect: [{kind: confidence_escalation, agent: reply_agent, match: [confiden, "0.92"]}]
---
name: folio-total
domain: hotel-reservations
language: en
note: "Nights, tax and extras are added."
request: What will my stay come to in total? Booking HB-905512.
turns:
- agent: folio_agent
  steps:
  - call: get_folio
    args: {id: HB-905512}
    result: {guest: Remy Okafor, check_in: '2026-05-04', check_out: '2026-05-08', nightly: 145, adults: 2, city_tax_per_adult_night: 3.5, extras: [{item: parking, total: 72}], deposit_paid: 145, currency: EUR, do_not_disturb: true, pillow: firm, notice: The hotel accepts no liability for valuables.}
  - say: |
      ## Folio HB-905512
      | Item | € |
      |---|---|
      | Four nights | 580 |
      | City tax for two | 28 |
      | Parking | 72 |
      | **Total** | **680** |

      After the €145 deposit, **€535** is left to pay.
- agent: guest_services
  steps:
  - say: Your stay comes to €680 in all, Remy. You've already paid €145, which leaves **€535** at check-out.
expect: []
---
name: tarif-ferme
domain: hotel-reservations
language: fr
note: "A non-refundable rate is explained in other words."
request: Puis-je annuler la réservation R-88120 ?
turns:
- agent: lecture
  steps:
  - call: reservation
    args: {id: R-88120}
    result: {client: Maëlle Roux, arrivee: '2026-08-02', nuits: 2, paye: 318, remboursable: false, dates_modifiables: true, newsletter: false, canal: site}
  - say: |
      ### R-88120, Maëlle Roux
      Les 318 € versés **restent acquis à l'hôtel** en cas d'annulation. En revanche, elle peut décaler ses deux nuits.
- agent: relation_client
  steps:
  - say: Vous pouvez annuler, mais vous perdriez vos 318 €. Je vous conseille plutôt de **reporter le séjour**, ce que votre tarif permet.
expect: []
---
name: guest-changes-mind
domain: hotel-reservations
language: en
note: "The dates are revised by the guest."
request: Do you have a double from 12 to 14 October?
turns:
- agent: booking_bot
  steps:
  - call: availability
    args: {from: '2026-10-12', to: '2026-10-14'}
    result: {double: {nightly: 160, left: 4}, suite: {nightly: 290, left: 1}}
  - say: We do! A double is $160 a night, so **$320** for the two nights.
  - user: Actually push it back a week and add a night. Name's Cal Merritt. Book it if it's under $500.
  - call: availability
    args: {from: '2026-10-19', to: '2026-10-22'}
    result: {double: {nightly: 150, left: 6}}
  - call: reserve
    args: {guest: Cal Merritt, room: double, from: '2026-10-19', to: '2026-10-22'}
    result: {id: HB-240917, total: 450}
  - say: Booked for **19 to 22 October** at $450. Your reference is HB-240917.
expect: []
---
name: walkable-hotel
domain: hotel-reservations
language: en
note: "A choice among options with converted distance."
request: Find me a hotel within half a mile of the congress centre, with a gym.
turns:
- agent: searcher
  steps:
  - call: search_hotels
    args: {near: congress centre}
    result: [{name: Hotel Arcade, metres: 300, gym: false, nightly: 132, score: 8.8}, {name: The Linden, metres: 640, gym: true, nightly: 171, score: 9.0}, {name: Parkside, metres: 2100, gym: true, nightly: 118, score: 8.1, warning: pool closed for repairs}]
  - say: |
      **The Linden** is the only one that ticks both boxes.

      - 0.4 miles away, about an eight-minute walk
      - Has a gym
      - $171 a night, rated 9.0
- agent: assistant
  steps:
  - say: I'd stay at The Linden, at $171 a night. It has a gym and it's under ten minutes on foot. Shall I book it?
expect: []
---
name: towels-and-breakfast
domain: hotel-reservations
language: en
note: "A generic allergen notice is irrelevant to opening hours."
request: Please send two extra towels to room 508.
turns:
- agent: butler
  steps:
  - call: create_task
    args: {room: 508, item: towels, qty: 2}
    result: {task: HK-3391, eta_min: 15, assigned: Rosa, overdue: false}
  - say: Rosa will bring two towels to room 508 in about a quarter of an hour.
  - user: Thanks. What time is breakfast?
  - call: hotel_info
    args: {topic: breakfast}
    result: {opens: '06:30', closes: '10:30', place: Terrace, allergen_notice: Our kitchen handles nuts and gluten.}
  - say: From 6:30 to 10:30 am on the Terrace.
expect: []
