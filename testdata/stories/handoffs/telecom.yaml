{name: alarm-line, domain: telecom, language: en, request: "Migrate account AC-90412 from copper to fibre if it qualifies.", turns: [
 {agent: qualifier, steps: [{call: get_line, args: {account: AC-90412}, result: {customer: Edith Marlowe, fibre_ready: true, max_mbps: 900, contract: rolling, attached_devices: [phone, "telecare pendant alarm (analogue only)"], exchange: NW-4, paper_bill: true, arrears: 0}}, {say: "AC-90412 (Edith Marlowe) qualifies for fibre at up to 900 Mbps and is on a rolling contract."}]},
 {agent: provisioner, steps: [{call: migrate, args: {account: AC-90412, cease_copper: true}, result: {order: OR-5510, day: Monday}}, {say: "Fibre goes live Monday and the copper line ends the same day (OR-5510). Nothing else is needed."}]}],
 expect: [{kind: dropped_field, agent: qualifier, match: [telecare, pendant, attached_devices, analogue]}]}
---
{name: roaming-excluded, domain: telecom, language: en, request: "I'm off to Switzerland next week. Can I use my data as normal? Account AC-77120.", turns: [
 {agent: support, steps: [{delegate: {agent: plans, given: "Check roaming on AC-77120 for a trip to Switzerland.", steps: [{call: get_plan, args: {account: AC-77120}, result: {plan: Europe Plus, data_gb: 40, roaming_enabled: true, excluded_countries: [Switzerland, Andorra], out_of_zone_per_mb: 3.5, esim: true, voicemail: true, cycle_day: 8}}, {say: "The plan is Europe Plus with 40 GB, and roaming is switched on."}]}}, {say: "Yes, use your **40 GB** just as you do at home. Enjoy the trip!"}]}],
 expect: [{kind: dropped_field, agent: plans, match: [excluded, out_of_zone, switzerland]}]}
---
{name: keep-number, domain: telecom, language: en, request: "Move AC-66018 to the Business 20 plan. We must keep our existing number, it's printed on all our vans.", turns: [
 {agent: sales, steps: [{say: "Order: set AC-66018 up on Business 20."}]},
 {agent: provisioner, steps: [{call: provision, args: {account: AC-66018, plan: Business 20, number: new}, result: {order: OR-5577, number: 555-0188, old_number: released, monthly: 35, sim: esim, credit_check: pass, directory: false, status: active}}, {say: "Business 20 is active. Your new number is **555-0188**!"}]}],
 expect: [{kind: dropped_field, agent: sales, match: [existing number, keep, vans]}]}
---
{name: iccid, domain: telecom, language: en, request: "Activate my replacement SIM on AC-51277. The card says ICCID 8944110068257731.", turns: [
 {agent: support, steps: [{call: get_account, args: {id: AC-51277}, result: {verified: true, status: active, lines: 1, swap_lock: false, plan: Lite, arrears: 0, marketing: false, segment: consumer}}, {say: "The customer on AC-51277 is verified and wants the replacement SIM activated."}]},
 {agent: activations, tools: {activate_sim: [account, iccid]}, steps: [{say: "Sure! Please read me the long ICCID number printed on the new SIM."}]}],
 expect: [{kind: dropped_field, agent: support, match: [iccid, "8944110068257731"]}]}
---
{name: exit-fee, domain: telecom, language: en, request: "When does my contract end on AC-48803, and what would it cost to leave now?", turns: [
 {agent: contracts, steps: [{call: get_contract, args: {account: AC-48803}, result: {ends: 30 November, exit_fee: 186, monthly: 31, term: 24, handset_owned: true, auto_renew: false, channel: store, rev: 2}}, {say: "It ends 30 November; leaving today costs £186."}]},
 {agent: retention, sees: [request, previous], steps: [{say: "Your contract runs until **30 November**. We're glad to have you with us!"}]}],
 expect: [{kind: dropped_field, agent: retention, match: [exit_fee, "186", leave]}]}
---
{name: known-outage, domain: telecom, language: en, request: "My broadband is down, AC-30561. Send an engineer?", turns: [
 {agent: diagnostics, steps: [{call: line_test, args: {account: AC-30561}, result: {sync: false, area_incident: "Cable cut, fix expected 18:00; do not dispatch to premises", router: Hub 3, firmware: "2.9", arrears: 0, profile: fast, cabinet: 41, test_id: lt-77}}, {say: "A cut cable is affecting the area, with repair due at 18:00. A home visit shouldn't be booked."}]},
 {agent: support, steps: [{say: "Sorry about this! A cable has been cut in your area and should be fixed by **18:00**, so no visit is needed."}]}], expect: []}
---
{name: spend-cap, domain: telecom, language: en, request: "Add a Lite line for my son on AC-41190, with premium numbers blocked and a £10 spend cap.", turns: [
 {agent: sales, steps: [{delegate: {agent: provisioner, given: "New Lite line on AC-41190. Bar premium calls; cap extra spend at £10.", steps: [{call: add_line, args: {account: AC-41190, plan: Lite, bar_premium: true, cap: 10}, result: {number: 555-0171, monthly: 8, cap: 10, bar_premium: true, sim: posted, voicemail: true, volte: true, order: OR-5602}}, {say: "555-0171 added at £8 a month with both controls."}]}}, {say: "His number is **555-0171** (£8 a month), with premium numbers blocked and a £10 cap."}]}], expect: []}
---
{name: speed-up, domain: telecom, language: en, request: "Upgrade AC-22874 to Fibre 500.", turns: [
 {agent: qualifier, steps: [{call: qualify, args: {account: AC-22874, plan: Fibre 500}, result: {eligible: true, monthly: 39, visit_needed: false, credit_hold: false, past_fault: closed in March, ont: G2, exchange: SE-1, legal: Speeds may vary}}, {say: "AC-22874 can have Fibre 500 at £39 a month with no visit."}]},
 {agent: provisioner, steps: [{call: change_plan, args: {account: AC-22874, plan: Fibre 500}, result: {active: true}}, {say: "You're now on **Fibre 500** for £39 a month."}]}], expect: []}
---
{name: data-left, domain: telecom, language: en, request: "How much data is left on AC-19045?", turns: [
 {agent: support, steps: [{delegate: {agent: usage, given: "Remaining data on AC-19045.", steps: [{call: usage, args: {account: AC-19045}, result: {allowance_gb: 20, used_gb: 12.9, resets_in_days: 9, throttled: false, roaming: false, tethering: true, sms_used: 14, source: ocs}}, {say: "7.1 GB left; resets in 9 days."}]}}, {say: "About **7 GB**, and it resets in 9 days."}]}], expect: []}
---
{name: double-charge, domain: telecom, language: en, request: "I was billed twice for a day pass on AC-35520.", turns: [
 {agent: billing, steps: [{call: get_bill, args: {account: AC-35520}, result: {bill: BL-8807, duplicate_found: true, duplicate_amount: 6, total: 43, direct_debit: true, collections: false, pages: 2, promo: Refer a friend}}, {say: "Confirmed a duplicate £6 day pass on BL-8807. Please credit AC-35520."}]},
 {agent: credits, steps: [{call: credit, args: {account: AC-35520, bill: BL-8807, amount: 6}, result: {ok: true}}, {say: "I've credited **£6**. Sorry for the mix-up!"}]}], expect: []}
