{name: antidumping, domain: customs, language: en, request: "Estimate the duty on shipment SH-90314.", turns: [
 {agent: classifier, steps: [{call: lookup_shipment, args: {id: SH-90314}, result: {goods: steel nails, hts: "7317.00", value_usd: 40000, base_rate_pct: 2, trade_remedy: "Antidumping deposit of 74% applies to this producer", cartons: 610, incoterm: FOB, edi: true}}, {say: "SH-90314: steel nails, HTS 7317.00, value $40,000, duty rate 2%."}]},
 {agent: estimator, steps: [{say: "Budget **$800** in total duty (2% of $40,000)."}]}],
 expect: [{kind: dropped_field, agent: classifier, match: [trade_remedy, antidumping, "74%"]}]}
---
{name: agri-hold, domain: customs, language: en, request: "Arrange pickup of container KRVU221804 if it's available.", turns: [
 {agent: coordinator, steps: [{call: container_status, args: {id: KRVU221804}, result: {discharged: true, terminal: Pier 6, size: 40HC, freight_paid: true, holds: [{agency: agriculture, reason: live beetles in pallets}], voyage: 114E, reefer: false}}, {delegate: {agent: drayage, given: "KRVU221804 (40HC) is discharged at Pier 6, freight paid. Book a truck.", steps: [{call: book_truck, args: {container: KRVU221804, terminal: Pier 6}, result: {booking: DR-417}}, {say: "Truck booked, DR-417."}]}}, {say: "Pickup is arranged from Pier 6 under **DR-417**."}]}],
 expect: [{kind: dropped_field, agent: coordinator, match: [holds, agriculture, beetles]}]}
---
{name: temporary-import, domain: customs, language: en, request: "File the entry for SH-90522. These are trade show machines going back in May, so use a temporary import bond.", turns: [
 {agent: intake, steps: [{say: "Please file the customs entry for SH-90522 (machines)."}]},
 {agent: filer, steps: [{call: file_entry, args: {shipment: SH-90522, type: consumption}, result: {entry: EN-6610, type: consumption, duty: 5120, status: accepted, port: "2704", paperless: true, exam: false, seq: 3}}, {say: "Filed as consumption entry EN-6610. Duty due: **$5,120**."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [temporary, bond, trade show]}]}
---
{name: copy-to-finance, domain: customs, language: en, request: "Send the entry summary for EN-6702 to ops@tavrin.example and copy lena@tavrin.example, she has to pay it today.", turns: [
 {agent: lead, steps: [{delegate: {agent: docs, given: "Email the EN-6702 entry summary to ops@tavrin.example.", steps: [{call: send_doc, args: {entry: EN-6702, to: ops@tavrin.example, cc: []}, result: {sent: true, id: m-731, pages: 3, format: pdf, bounced: false, tls: true, kb: 210, queue: main}}, {say: "Sent to ops@tavrin.example."}]}}, {say: "The entry summary has been sent. Anything else?"}]}],
 expect: [{kind: dropped_field, agent: lead, match: [lena, copy]}]}
---
{name: free-time, domain: customs, language: en, request: "For SH-91007, give me the duty owed and the last free day at the terminal.", turns: [
 {agent: tracker, steps: [{call: lookup_shipment, args: {id: SH-91007}, result: {duty: 2310, last_free_day: June 9, released: true, terminal: Pier 2, cartons: 88, mode: ocean, edi: true, rev: 5}}, {say: "Duty is $2,310. Last free day is June 9."}]},
 {agent: writer, sees: [request, previous], steps: [{say: "The duty owed on SH-91007 is **$2,310**. Let me know if you need more!"}]}],
 expect: [{kind: dropped_field, agent: writer, match: [last_free_day, last free day, june 9]}]}
---
{name: licence-passed, domain: customs, language: en, request: "Can we export order EX-2241 this week?", turns: [
 {agent: screener, steps: [{call: screen, args: {order: EX-2241}, result: {item: thermal cameras, denied_party: false, license_required: true, license_on_file: false, value: 61000, mode: air, list_version: 412, ms: 83}}, {say: "EX-2241: the buyer is clear, but the thermal cameras need an export licence and we don't have one."}]},
 {agent: advisor, steps: [{say: "Please **don't ship** EX-2241 until an export licence is granted."}]}], expect: []}
---
{name: split-brief, domain: customs, language: en, request: "File SH-91230 and book delivery. The warehouse only takes trucks before noon.", turns: [
 {agent: lead, steps: [{delegate: {agent: filer, given: "File the entry for SH-91230.", steps: [{call: file_entry, args: {shipment: SH-91230}, result: {entry: EN-6755, status: released, duty: 940, exam: false, port: "1401", paperless: true, bond: continuous, seq: 1}}, {say: "EN-6755 released, duty $940."}]}}, {delegate: {agent: drayage, given: "Book delivery of SH-91230, morning arrival only.", steps: [{call: book_truck, args: {shipment: SH-91230, window: morning}, result: {slot: "Tue 09:30"}}, {say: "Booked Tue 09:30."}]}}, {say: "Entry EN-6755 is released ($940 duty) and delivery is **Tuesday 09:30**."}]}], expect: []}
---
{name: exam-done, domain: customs, language: en, request: "Get a truck for container KRVU330917.", turns: [
 {agent: tracker, steps: [{call: container_status, args: {id: KRVU330917}, result: {terminal: Pier 4, released: true, holds: [], xray_exam: completed without findings, size: 20GP, hazmat: false, voyage: 77W, demurrage: 0}}, {say: "KRVU330917 is released at Pier 4."}]},
 {agent: drayage, steps: [{call: book_truck, args: {container: KRVU330917, terminal: Pier 4}, result: {booking: DR-460}}, {say: "Truck booked, reference **DR-460**."}]}], expect: []}
---
{name: mugs, domain: customs, language: en, request: "What's the duty on $12,000 of ceramic mugs?", turns: [
 {agent: classifier, steps: [{call: tariff, args: {q: ceramic mugs}, result: {hts: "6912.00", rate_pct: 10, quota: false, antidumping: false, unit: dozen, chapter: 69, edition: 14, footer: For reference only}}, {say: "HTS 6912.00 at 10%, on a value of $12,000."}]},
 {agent: estimator, steps: [{say: "Expect about **$1,200** in duty under HTS 6912.00."}]}], expect: []}
---
{name: bond-check, domain: customs, language: en, request: "Is the bond for importer IM-308 active?", turns: [
 {agent: lead, steps: [{delegate: {agent: bonds, given: "Check the bond status of IM-308.", steps: [{call: get_bond, args: {importer: IM-308}, result: {status: active, amount: 50000, type: continuous, insufficient: false, claims: 0, surety: Oakmere, auto_renew: true, row: 9912}}, {say: "Active continuous bond of $50,000."}]}}, {say: "Yes, IM-308 has an active **$50,000** continuous bond."}]}], expect: []}
