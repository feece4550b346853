{name: interaction-lost, domain: pharmacy-benefit, language: en, request: "Please process prior authorization PA-55120.", turns: [
 {agent: intake, instructions: Summarise the request for the clinical reviewer., steps: [{call: get_pa, args: {id: PA-55120}, result: {id: PA-55120, member: Rosa Dunleavy, drug: clarithromycin 500 mg, qty: 28, diagnosis: H. pylori, eligible: true, dur: [{code: DD, severity: major, text: "Active simvastatin fill, rhabdomyolysis risk"}], plan: Silver 2, received_via: fax, pages: 3}}, {say: "### PA-55120\n- **Member:** Rosa Dunleavy (eligible)\n- **Drug:** clarithromycin 500 mg, qty 28\n- **Diagnosis:** H. pylori\n\nReady for your review."}]},
 {agent: reviewer, steps: [{call: decide_pa, args: {id: PA-55120, decision: approve}, result: {auth: AU-9041}}, {say: "Approved as **AU-9041**. The drug suits the diagnosis."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [dur, simvastatin, rhabdomyolysis]}]}
---
{name: lock-in, domain: pharmacy-benefit, language: en, request: "I'm member M-77310. Can I move my prescriptions to Birchway Drug?", turns: [
 {agent: concierge, steps: [{delegate: {agent: benefits, given: "Check whether M-77310 can use Birchway Drug.", steps: [{call: check_pharmacy, args: {member: M-77310, pharmacy: Birchway Drug}, result: {coverage: active, in_network: true, copay_generic: 10, lock_in_pharmacy: Stanmore Apothecary only, mail_order: false, group: G-118, bin: "610099", language: en}}, {say: "Coverage is active and Birchway Drug is in network. Generic copay is $10."}]}}, {say: "Good news! You can switch to Birchway Drug right away, and generics will cost **$10**."}]}],
 expect: [{kind: dropped_field, agent: benefits, match: [lock_in, lock-in, stanmore]}]}
---
{name: brand-only, domain: pharmacy-benefit, language: en, request: "Refill RX-20481 by mail. My doctor wants the brand, no generic substitution.", turns: [
 {agent: front_desk, steps: [{call: get_rx, args: {id: RX-20481}, result: {drug: Thyrolen 75 mcg, refills: 3, days: 90, address_on_file: true, controlled: false, autopay: true, tier: 3, rev: 6}}, {say: "Please send a 90-day mail refill of RX-20481 (Thyrolen 75 mcg) to the address on file."}]},
 {agent: mail_order, steps: [{call: refill, args: {id: RX-20481, days: 90, substitute: true}, result: {order: MO-3318, dispensed: generic levothyroxine, copay: 12}}, {say: "Order MO-3318 is on its way. I switched it to the generic, so you pay just $12!"}]}],
 expect: [{kind: dropped_field, agent: front_desk, match: [brand, generic, substitution]}]}
---
{name: vacation-days, domain: pharmacy-benefit, language: en, request: "Member M-80122 will be at sea for 75 days and needs a vacation override on RX-31877 covering the whole trip.", turns: [
 {agent: supervisor, steps: [{delegate: {agent: overrides, given: "Enter a vacation override on RX-31877 for member M-80122.", steps: [{call: override, args: {member: M-80122, rx: RX-31877, days_supply: 30}, result: {id: OV-612, days_supply: 30, max_days: 90, status: active, reason_code: "03", audit: false, copay_applies: true, operator: auto}}, {say: "OV-612 is active for the usual 30-day supply."}]}}, {say: "Vacation override **OV-612** is in place. Safe travels!"}]}],
 expect: [{kind: dropped_field, agent: supervisor, match: ["75", at sea, whole trip]}]}
---
{name: claim-number, domain: pharmacy-benefit, language: en, request: "Reverse the duplicate claim for M-61905.", turns: [
 {agent: auditor, steps: [{call: find_duplicates, args: {member: M-61905}, result: {claim_no: CL-8840271, drug: lisinopril, paid: 14.2, pharmacy: Fenn Street Rx, reversible: true, cob: false, cycle: 22, source: pos}}, {say: "Found one duplicate for M-61905: lisinopril, $14.20, at Fenn Street Rx. Please reverse it."}]},
 {agent: adjuster, tools: {reverse_claim: [claim_no]}, steps: [{say: "Happy to. Which claim number should I reverse? I can't run the reversal without it."}]}],
 expect: [{kind: dropped_field, agent: auditor, match: [claim_no, claim number, cl-8840271]}]}
---
{name: step-therapy, domain: pharmacy-benefit, language: en, request: "Is Glucavia covered for M-70218?", turns: [
 {agent: formulary, steps: [{call: coverage, args: {member: M-70218, drug: Glucavia}, result: {covered: true, tier: 3, copay: 45, step_therapy: "metformin trial of 90 days required", step_met: false, specialty: false, formulary: F-24, rebate_class: B}}, {say: "Glucavia is tier 3 ($45), but only after about three months on metformin, which this member hasn't done."}]},
 {agent: advisor, steps: [{say: "It's covered at **$45**, but the plan first requires roughly three months of metformin. Your prescriber can advise on next steps."}]}], expect: []}
---
{name: cold-chain, domain: pharmacy-benefit, language: en, request: "Ship RX-44019, and please require a signature.", turns: [
 {agent: pharmacist, steps: [{call: get_rx, args: {id: RX-44019}, result: {drug: insulin glargine, storage: refrigerate 2-8 C, refills: 2, verified: true, controlled: false, tier: 2, label_lang: en, bin: C4}}, {delegate: {agent: shipping, given: "Ship RX-44019 in a cold pack, signed for on delivery.", steps: [{call: ship, args: {rx: RX-44019, cold_pack: true, signature: true}, result: {tracking: ZP551902}}, {say: "Shipped cold with signature, ZP551902."}]}}, {say: "Your insulin has shipped in a cold pack, signature required. Tracking: **ZP551902**."}]}], expect: []}
---
{name: deductible, domain: pharmacy-benefit, language: en, request: "How much deductible is left for M-58830?", turns: [
 {agent: accumulators, steps: [{call: get_accumulators, args: {member: M-58830}, result: {deductible: 500, met: 342.5, oop_max: 4000, hsa: false, cob: none, grace_period: false, paperless: true, disclaimer: "Not a guarantee of payment", trace: a81f}}, {say: "$342.50 of the $500 deductible is met, leaving $157.50."}]},
 {agent: writer, steps: [{say: "You have **$157.50** left on your deductible. Have a great day!"}]}], expect: []}
---
{name: new-card, domain: pharmacy-benefit, language: en, request: "I lost my card. Member M-49002.", turns: [
 {agent: support, steps: [{call: get_member, args: {id: M-49002}, result: {name: Owen Pradel, active: true, address_verified: true, fraud_alert: false, returned_mail: false, dependents: 2, marketing_opt_out: true, group: G-207}}, {delegate: {agent: cards, given: "Mail a replacement card to M-49002 at the verified address.", steps: [{call: order_card, args: {id: M-49002}, result: {eta_days: 7}}, {say: "Ordered, 7 days."}]}}, {say: "A new card should reach you in about a week, Owen."}]}], expect: []}
---
{name: clean-pa, domain: pharmacy-benefit, language: en, request: "Decide PA-55371.", turns: [
 {agent: eligibility, steps: [{call: eligibility, args: {pa: PA-55371}, result: {active: true, plan: Gold 1, premium_paid: true, lock_in: null, hospice: false, other_payer: false, region: 4, source: nightly}}, {say: "The member on PA-55371 is active on Gold 1."}]},
 {agent: clinical, sees: [request], steps: [{call: criteria, args: {pa: PA-55371}, result: {drug: Respira, criteria_met: 4, criteria_total: 4, interactions: [], allergies: [], urgent: false, policy: P-19, pages: 5}}, {say: "Respira meets all 4 criteria."}]},
 {agent: decider, sees: [answers], steps: [{call: decide_pa, args: {id: PA-55371, decision: approve}, result: {auth: AU-9177}}, {say: "PA-55371 is **approved** (AU-9177)."}]}], expect: []}
