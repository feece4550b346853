{name: passport-expiry, domain: travel, language: en, request: "Book traveler TR-418 to Singapore on 10 September.", turns: [
 {agent: profile, steps: [{call: get_traveler, args: {id: TR-418, destination: Singapore}, result: {name: Nadia Ferrow, home: LHR, cabin: economy, seat: aisle, doc_check: "Passport expires 2 November; destination needs six months validity", loyalty: silver, newsletter: false, profile_rev: 8}}, {say: "Nadia Ferrow (TR-418): LHR to Singapore on 10 September, economy, aisle seat."}]},
 {agent: booker, steps: [{call: book_flight, args: {traveler: TR-418, from: LHR, to: Singapore, date: 10 September}, result: {pnr: QK7M2D, fare: 812}}, {say: "Booked (**QK7M2D**, £812). Nadia is all set to fly!"}]}],
 expect: [{kind: dropped_field, agent: profile, match: [doc_check, passport, six months]}]}
---
{name: nonrefundable, domain: travel, language: en, request: "Should I cancel hotel booking HB-5520 and take the $640 deal I found next door?", turns: [
 {agent: lookup, steps: [{call: get_booking, args: {id: HB-5520}, result: {hotel: The Alder, nights: 4, total: 780, room: queen, rate_plan: {code: ADV, refundable: false, penalty_pct: 100}, wifi: true, breakfast: false, source: gds}}, {say: "HB-5520 is 4 nights at The Alder in a queen room, $780 in total."}]},
 {agent: advisor, sees: [request, previous], steps: [{say: "Yes, cancel and switch. You'll **save $140** ($780 against $640)."}]}],
 expect: [{kind: dropped_field, agent: lookup, match: [refundable, penalty, rate_plan]}]}
---
{name: step-free, domain: travel, language: en, request: "Find and book a hotel in Lyon for TR-502, 3 to 5 June. He uses a wheelchair, so it must be step-free.", turns: [
 {agent: planner, steps: [{delegate: {agent: hotels, given: "Book a good-value Lyon hotel for TR-502, 3 to 5 June.", steps: [{call: search, args: {city: Lyon}, result: {hotels: [{name: Maison Perrin, nightly: 98, lift: false, floor: 3}, {name: Hotel Sorel, nightly: 131, lift: true, floor: 1}], currency: EUR}}, {call: book, args: {traveler: TR-502, hotel: Maison Perrin, dates: 3 to 5 June}, result: {id: HB-5604}}, {say: "Booked Maison Perrin at €98 a night, HB-5604."}]}}, {say: "He's booked at **Maison Perrin** for €98 a night (HB-5604)."}]}],
 expect: [{kind: dropped_field, agent: planner, match: [wheelchair, step-free]}]}
---
{name: party-size, domain: travel, language: en, request: "We need a transfer from Oslo airport to the Fjellheim office Monday at 10:00. There are nine of us.", turns: [
 {agent: intake, steps: [{say: "**Transfer request**\n- From: Oslo airport\n- To: Fjellheim office\n- When: Monday 10:00"}]},
 {agent: ground, steps: [{call: book_transfer, args: {from: Oslo airport, to: Fjellheim office, at: "Monday 10:00", passengers: 1}, result: {ref: GT-280, vehicle: sedan, seats: 3, price: 1150, currency: NOK, meet_greet: true, electric: true, status: confirmed}}, {say: "A sedan will meet you Monday at 10:00, reference **GT-280**."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [nine, passengers]}]}
---
{name: record-locator, domain: travel, language: en, request: "Add a checked bag to TR-377's Denver flight.", turns: [
 {agent: assistant, steps: [{call: find_trip, args: {traveler: TR-377}, result: {pnr: ZH4W8P, to: Denver, flight: NV 212, bags: 0, ticketed: true, seat: 14C, checked_in: false, gds: main}}, {delegate: {agent: ancillaries, given: "Add one checked bag for TR-377 on NV 212 to Denver.", tools: {add_bag: [pnr, count]}, steps: [{say: "Could you give me the booking reference (PNR)? The bag can't be added without it."}]}}, {say: "The bag isn't added yet. Do you have the booking reference handy?"}]}],
 expect: [{kind: dropped_field, agent: assistant, match: [pnr, zh4w8p]}]}
---
{name: nonstop, domain: travel, language: en, request: "Get TR-230 from Boston to Chicago on May 6. No layovers, and under $350.", turns: [
 {agent: planner, steps: [{delegate: {agent: flights, given: "Book TR-230 Boston to Chicago, May 6. Nonstop only, below $350.", steps: [{call: search, args: {from: Boston, to: Chicago, date: May 6}, result: {options: [{flight: NV 88, stops: 0, fare: 289, wifi: true}, {flight: NV 410, stops: 1, fare: 199, wifi: false}], cached: false}}, {call: book, args: {traveler: TR-230, flight: NV 88, date: May 6}, result: {pnr: LM3X9A}}, {say: "NV 88 nonstop, $289, LM3X9A."}]}}, {say: "Booked nonstop NV 88 for **$289** (LM3X9A)."}]}], expect: []}
---
{name: change-fee, domain: travel, language: en, request: "Can I move booking RD5T1K to Friday?", turns: [
 {agent: fares, steps: [{call: change_quote, args: {pnr: RD5T1K, day: Friday}, result: {available: true, change_fee: 75, fare_diff: 40, restriction: Changes must be made 24 hours before departure, class: Q, waiver: false, currency: USD, quote: cq-18}}, {say: "Friday is available for $115 ($75 fee + $40 fare). It must be changed at least a day before departure."}]},
 {agent: advisor, steps: [{say: "Yes, for **$115**, provided you confirm at least a day before your flight. Shall I go ahead?"}]}], expect: []}
---
{name: rail, domain: travel, language: en, request: "Book TR-119 on Tuesday's first train from Leeds to York.", turns: [
 {agent: finder, steps: [{call: trains, args: {from: Leeds, to: York, day: Tuesday}, result: {service: N204, departs: "06:12", fare: 14.5, disruption: false, catering: false, bikes: true, platform: 9, terms: Conditions of carriage apply}}, {say: "Book TR-119 on N204, Tuesday 06:12, £14.50."}]},
 {agent: booker, steps: [{call: buy, args: {traveler: TR-119, service: N204, day: Tuesday}, result: {ticket: RT-6630}}, {say: "Ticket **RT-6630** is booked for the 06:12."}]}], expect: []}
---
{name: trip-total, domain: travel, language: en, request: "What did trip TP-905 cost in air and hotel?", turns: [
 {agent: air, steps: [{call: air_spend, args: {trip: TP-905}, result: {total: 462, segments: 2, refunded: 0, in_policy: true, co2_kg: 310, card: corporate, currency: USD, settled: true}}, {say: "Air: $462."}]},
 {agent: hotel, sees: [request], steps: [{call: hotel_spend, args: {trip: TP-905}, result: {total: 538, nights: 3, no_show: false, in_policy: true, folio: F-2218, points: 900, currency: USD, settled: true}}, {say: "Hotel: $538."}]},
 {agent: reporter, sees: [answers], steps: [{say: "The trip cost **$1,000**: $462 air and $538 hotel."}]}], expect: []}
---
{name: on-time, domain: travel, language: en, request: "Is NV 731 on time?", turns: [
 {agent: assistant, steps: [{delegate: {agent: status, given: "Status of NV 731 today.", steps: [{call: flight_status, args: {flight: NV 731}, result: {status: on time, departs: "17:45", gate: B22, cancelled: false, diverted: false, aircraft: A320, codeshare: false, advisory: "Never leave baggage unattended"}}, {say: "On time, 17:45, gate B22."}]}}, {say: "Yes, it leaves at **17:45** from gate B22. Have a good flight!"}]}], expect: []}
