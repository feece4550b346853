{name: oxygen-customer, domain: utilities, language: en, request: "Review overdue account UA-44871 and act on it.", turns: [
 {agent: credit, instructions: Summarise the debt position., steps: [{call: get_account, args: {id: UA-44871}, result: {holder: Walter Brisco, overdue: 912.44, days: 104, notices_sent: 3, meter: smart, registers: [paperless, "life support: home oxygen concentrator"], tariff: R1, route: 28, dispute: false}}, {say: "**UA-44871, Walter Brisco**\n- About $912 overdue for 104 days\n- 3 notices sent, no dispute\n- Smart meter"}]},
 {agent: field_ops, steps: [{call: schedule_disconnect, args: {account: UA-44871, remote: true}, result: {order: DC-310, day: Thursday}}, {say: "Remote disconnection is set for **Thursday** (DC-310)."}]}],
 expect: [{kind: dropped_field, agent: credit, match: [life support, oxygen, registers]}]}
---
{name: estimated-read, domain: utilities, language: en, request: "My bill on UA-51002 tripled. Is it right?", turns: [
 {agent: billing, steps: [{call: get_bill, args: {account: UA-51002}, result: {amount: 402, kwh: 2010, rate: 0.2, previous_amount: 131, read_type: "estimated, meter not reporting since May", autopay: false, tariff: R1, insert: Energy saving tips}}, {say: "The $402 bill is 2,010 kWh at $0.20. The previous bill was $131."}]},
 {agent: support, sees: [request, previous], steps: [{say: "Yes, it's correct: you really used **2,010 kWh**, so the $402 is payable. Checking your heating may help."}]}],
 expect: [{kind: dropped_field, agent: billing, match: [read_type, estimated, not reporting]}]}
---
{name: keep-old-supply, domain: utilities, language: en, request: "I'm moving to 8 Tern Lane on July 1, account UA-38820. Leave the power on at my old place until July 15 for the painters.", turns: [
 {agent: intake, steps: [{say: "Move UA-38820 to 8 Tern Lane on July 1."}]},
 {agent: moves, steps: [{call: transfer, args: {account: UA-38820, address: 8 Tern Lane, start_new: July 1, stop_old: July 1}, result: {order: MV-702, start_new: July 1, stop_old: July 1, fee: 0, deposit: false, visit: false, tariff: R1, welcome_pack: true}}, {say: "All arranged! On July 1 your old supply stops and 8 Tern Lane starts (MV-702)."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [july 15, painters, old place]}]}
---
{name: meter-serial, domain: utilities, language: en, request: "Submit a gas reading of 7421 for UA-60317.", turns: [
 {agent: support, steps: [{call: get_meter, args: {account: UA-60317}, result: {meter_serial: G4K-882130, last_read: 7305, fuel: gas, dials: 4, smart: false, tamper: false, location: outside, route: 12}}, {delegate: {agent: readings, given: "Record a gas reading of 7421 for UA-60317.", steps: [{call: submit_read, args: {meter_serial: unknown, value: 7421}, error: invalid meter_serial}, {say: "It was rejected, since I don't have the meter serial."}]}}, {say: "Sorry, I couldn't submit your reading."}]}],
 expect: [{kind: dropped_field, agent: support, match: [meter_serial, serial, g4k-882130]}]}
---
{name: export-credit, domain: utilities, language: en, request: "For UA-72209, how much did my solar panels export last month and what credit did I earn?", turns: [
 {agent: support, steps: [{delegate: {agent: metering, given: "Last month's solar export and credit for UA-72209.", steps: [{call: export, args: {account: UA-72209}, result: {kwh: 465, credit: 37.2, rate: 0.08, system_kw: 6, curtailed: false, read_type: actual, battery: false, batch: 77}}, {say: "465 kWh exported, earning $37.20."}]}}, {say: "Your panels exported **465 kWh** last month. Nice work!"}]}],
 expect: [{kind: dropped_field, agent: support, match: [credit, "37.2"]}]}
---
{name: winter-protection, domain: utilities, language: en, request: "Decide the next step on overdue account UA-45590.", turns: [
 {agent: credit, steps: [{call: get_account, args: {id: UA-45590}, result: {overdue: 600, days: 92, notices_sent: 2, protection: winter moratorium until March 31, meter: smart, tariff: R2, route: 9, paperless: true}}, {say: "UA-45590 owes $600 but can't be cut off before March 31 under the winter rules."}]},
 {agent: collections, steps: [{say: "No disconnection, given the winter protection. I suggest offering six payments of **$100**."}]}], expect: []}
---
{name: gate-code, domain: utilities, language: en, request: "Book a meter swap for UA-29914. The side gate code is 4417, and please phone first.", turns: [
 {agent: intake, steps: [{delegate: {agent: scheduler, given: "Meter swap for UA-29914. Call ahead; side gate 4417.", steps: [{call: book, args: {account: UA-29914, job: meter swap, notes: "Call ahead; side gate 4417"}, result: {job: FJ-820, slot: Tuesday morning, minutes: 40, crew: 6, charge: 0, two_person: false, sms: true, depot: West}}, {say: "FJ-820, Tuesday morning, notes added."}]}}, {say: "You're booked for **Tuesday morning** (FJ-820). The crew has the gate code and will phone first."}]}], expect: []}
---
{name: credit-refund, domain: utilities, language: en, request: "Please refund the credit on UA-33106.", turns: [
 {agent: billing, steps: [{call: get_account, args: {id: UA-33106}, result: {credit: 184.6, read_type: actual, refund_block: false, bank_verified: true, old_dispute: resolved, tariff: R1, green_option: true, cycle: 14}}, {say: "UA-33106 is $184.60 in credit and can be refunded."}]},
 {agent: payments, steps: [{call: refund, args: {account: UA-33106, amount: 184.6}, result: {days: 3}}, {say: "**$184.60** will reach your bank in 3 days."}]}], expect: []}
---
{name: tariff-compare, domain: utilities, language: en, request: "Would the Saver tariff be cheaper for UA-27750?", turns: [
 {agent: usage, steps: [{call: annual, args: {account: UA-27750}, result: {kwh: 5000, rate: 0.22, exit_fee: 0, months: 12, gaps: 0, ev: false, solar: false, source: ami}}, {say: "5,000 kWh a year at $0.22."}]},
 {agent: tariffs, sees: [request], steps: [{call: tariff, args: {name: Saver}, result: {rate: 0.19, standing_charge: unchanged, open: true, exit_fee: 0, code: SV2, prepay: false, version: 4, legal: Standard terms apply}}, {say: "Saver is $0.19 per kWh with the same standing charge."}]},
 {agent: advisor, sees: [answers], steps: [{say: "Yes, you'd save about **$150 a year** ($950 against $1,100)."}]}], expect: []}
---
{name: outage-eta, domain: utilities, language: en, request: "When is the power back on Corran Street?", turns: [
 {agent: support, steps: [{delegate: {agent: outages, given: "Restoration time for Corran Street.", steps: [{call: outage, args: {street: Corran Street}, result: {eta: "16:30", cause: failed fuse, crew: on site, customers: 84, planned: false, wires_down: false, feeder: F-22, id: OT-1190}}, {say: "Failed fuse, crew on site, expected back at 16:30."}]}}, {say: "A crew is fixing a failed fuse and expects power back by **16:30**. Thanks for bearing with us!"}]}], expect: []}
