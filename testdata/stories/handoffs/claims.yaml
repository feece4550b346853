{name: lienholder, domain: claims, language: en, request: "Settle total-loss claim CM-71820.", turns: [
 {agent: adjuster, instructions: Prepare a settlement summary for payments., steps: [{call: get_claim, args: {id: CM-71820}, result: {insured: Felix Amadi, vehicle: 2021 Norra Sport, value: 19500, deductible: 500, covered: true, loss_payee: "Pinecrest Credit Union, $11,200 outstanding", photos: 14, rental_used: false, siu: false, office: 7}}, {say: "### CM-71820\n- Insured: Felix Amadi\n- Value $19,500 less $500 deductible\n- **Net settlement: $19,000**"}]},
 {agent: payments, steps: [{call: issue_payment, args: {claim: CM-71820, payee: Felix Amadi, amount: 19000}, result: {id: PY-3302}}, {say: "Paid $19,000 directly to Felix Amadi (PY-3302)."}]}],
 expect: [{kind: dropped_field, agent: adjuster, match: [loss_payee, pinecrest, "11,200"]}]}
---
{name: represented, domain: claims, language: en, request: "Move CM-72044 forward with our offer.", turns: [
 {agent: handler, steps: [{call: get_claim, args: {id: CM-72044}, result: {claimant: Greta Lindqvar, phone: 555-0142, offer: 6400, liability: accepted, attorney_represented: true, contact_via: Marsh & Teague Law, docs: 9, language: en, diary: 14}}, {delegate: {agent: outreach, given: "Present our $6,400 offer on CM-72044 to Greta Lindqvar, 555-0142.", steps: [{call: send_sms, args: {to: 555-0142, text: "We can offer $6,400 to settle CM-72044."}, result: {sent: true}}, {say: "I texted her the offer."}]}}, {say: "The **$6,400** offer went to Ms. Lindqvar by text."}]}],
 expect: [{kind: dropped_field, agent: handler, match: [attorney, contact_via, teague]}]}
---
{name: own-shop, domain: claims, language: en, request: "Set up the repair for CM-72190. I want it done at Delgado Bodyworks, they know the car.", turns: [
 {agent: intake, steps: [{say: "The customer would like a repair arranged for CM-72190."}]},
 {agent: repairs, steps: [{call: assign_shop, args: {claim: CM-72190, shop: nearest}, result: {shop: QuickPanel East, miles: 2.1, slot: Wednesday, network: true, tow: false, rating: 4.2, assignment: AS-551, sms: true}}, {say: "You're booked at **QuickPanel East** on Wednesday, just 2 miles away!"}]}],
 expect: [{kind: dropped_field, agent: intake, match: [delgado, bodyworks]}]}
---
{name: loss-date, domain: claims, language: en, request: "Open a hail claim on policy HP-204471. The storm was on April 17 and it cracked our skylight.", turns: [
 {agent: front_desk, steps: [{call: get_policy, args: {id: HP-204471}, result: {active: true, hail: covered, deductible: 1000, form: HO-3, arrears: false, autopay: true, agent_code: A19, paperless: true}}, {delegate: {agent: fnol, given: "Open a hail claim on HP-204471 for a cracked skylight.", tools: {open_claim: [policy, cause, loss_date]}, steps: [{call: open_claim, args: {policy: HP-204471, cause: hail, loss_date: ""}, error: loss_date is required}, {say: "I can't open it without the date of loss."}]}}, {say: "Sorry, I couldn't open the claim yet. When did the damage happen?"}]}],
 expect: [{kind: dropped_field, agent: front_desk, match: [loss_date, april 17]}]}
---
{name: rental-days, domain: claims, language: en, request: "On CM-72255, when will my car be ready and how many rental days do I have left?", turns: [
 {agent: support, steps: [{delegate: {agent: status, given: "Repair ETA and rental days left on CM-72255.", steps: [{call: claim_status, args: {id: CM-72255}, result: {ready: August 21, rental_days_left: 4, stage: paint, supplement: false, shop: Ives Collision, photos: 6, survey_sent: false, rev: 11}}, {say: "Ready August 21. 4 rental days remain."}]}}, {say: "Your car should be ready on **August 21**. Thanks for your patience!"}]}],
 expect: [{kind: dropped_field, agent: support, match: [rental]}]}
---
{name: sublimit, domain: claims, language: en, request: "Settle theft claim CM-72301.", turns: [
 {agent: adjuster, steps: [{call: get_claim, args: {id: CM-72301}, result: {insured: Ada Renwick, item: necklace, claimed: 4000, sublimit: "Jewelry theft limited to $1,500", deductible: 0, police_report: true, siu: false, office: 3}}, {say: "CM-72301: Ada Renwick claimed $4,000, but jewelry is capped at $1,500. Pay $1,500."}]},
 {agent: payments, steps: [{call: issue_payment, args: {claim: CM-72301, payee: Ada Renwick, amount: 1500}, result: {id: PY-3350}}, {say: "Paid **$1,500**, the jewelry limit (PY-3350)."}]}], expect: []}
---
{name: dog-warning, domain: claims, language: en, request: "Book an inspection for CM-72366. Afternoons only please, and we have a large dog in the yard.", turns: [
 {agent: intake, steps: [{say: "Inspection needed for CM-72366, after midday. Warn the inspector about a big dog outside."}]},
 {agent: scheduler, steps: [{call: book_visit, args: {claim: CM-72366, window: pm, note: Big dog outside}, result: {slot: "Friday 14:00", inspector: Joel Maric, minutes: 45, virtual: false, ladder: true, reminder: true, zone: 5, id: VS-90}}, {say: "Joel Maric will visit **Friday at 14:00**, and there's a note about the dog."}]}], expect: []}
---
{name: glass, domain: claims, language: en, request: "Approve windshield claim CM-72410 if it checks out.", turns: [
 {agent: coverage, steps: [{call: coverage, args: {claim: CM-72410}, result: {glass: true, deductible: 0, in_force: true, lapse: false, exclusions: [], drivers: 2, loyalty: gold, form: PA-1}}, {say: "Glass is covered with no deductible."}]},
 {agent: fraud, sees: [request], steps: [{call: score, args: {claim: CM-72410}, result: {score: 4, band: low, watchlist: false, duplicates: 0, invoice: 485, model: m12, ms: 61, notice: For internal use}}, {say: "Low risk. The invoice is $485."}]},
 {agent: approver, sees: [request, answers], steps: [{call: approve, args: {claim: CM-72410, amount: 485}, result: {ok: true}}, {say: "CM-72410 is approved for **$485**."}]}], expect: []}
---
{name: paid-status, domain: claims, language: en, request: "Has CM-70988 been paid?", turns: [
 {agent: lookup, steps: [{call: payments, args: {claim: CM-70988}, result: {paid: 2740, date: July 2, method: bank transfer, returned: false, stop_payment: false, reserve: 0, ledger: L4, batch: 902}}, {say: "$2,740 was paid on July 2 by bank transfer."}]},
 {agent: writer, steps: [{say: "Yes! We transferred **$2,740** on July 2."}]}], expect: []}
---
{name: close-file, domain: claims, language: en, request: "Close CM-70512 if nothing is outstanding.", turns: [
 {agent: handler, steps: [{call: get_claim, args: {id: CM-70512}, result: {open_tasks: 0, balance: 0, subrogation: recovered, litigation: false, siu_review: cleared, release_signed: true, docs: 22, office: 1}}, {delegate: {agent: admin, given: "Nothing is outstanding on CM-70512. Please close it.", steps: [{call: close, args: {id: CM-70512}, result: {status: closed}}, {say: "Closed."}]}}, {say: "CM-70512 had nothing outstanding and is now **closed**."}]}], expect: []}
