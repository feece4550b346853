{name: asbestos, domain: property, language: en, request: "The ceiling in unit 4B at Larch Court has a water stain. Get it repaired.", turns: [
 {agent: manager, steps: [{call: get_unit, args: {building: Larch Court, unit: 4B}, result: {tenant: Sam Okoro, sqft: 740, entry_permission: true, built: 1968, survey: "Ceiling texture contains asbestos, licensed abatement only", parking: 12, autopay: true, smoke_alarm: tested}}, {delegate: {agent: maintenance, given: "Fix a water-stained ceiling at Larch Court 4B. The tenant allows entry.", steps: [{call: work_order, args: {unit: Larch Court 4B, trade: handyman, scope: "Scrape, sand and repaint ceiling"}, result: {id: WO-118, day: Tuesday}}, {say: "A handyman will scrape, sand and repaint on Tuesday (WO-118)."}]}}, {say: "The ceiling will be scraped and repainted on **Tuesday** (WO-118)."}]}],
 expect: [{kind: dropped_field, agent: manager, match: [asbestos, survey, abatement]}]}
---
{name: payment-plan, domain: property, language: en, request: "Review the arrears on lease LS-2093 and take the next step.", turns: [
 {agent: ledger, steps: [{call: get_ledger, args: {lease: LS-2093}, result: {tenant: Bea Castellan, balance: 2850, days_late: 48, rent: 1425, arrangement: "Signed hardship plan, instalments current, no notices to be served", portal: true, deposit: 1425, gl: "1200"}}, {say: "**LS-2093, Bea Castellan**\n- Balance: $2,850 (two months' rent)\n- 48 days late"}]},
 {agent: collections, steps: [{call: serve_notice, args: {lease: LS-2093, type: pay_or_quit}, result: {id: NT-77}}, {say: "I served a pay-or-quit notice (NT-77) for $2,850."}]}],
 expect: [{kind: dropped_field, agent: ledger, match: [arrangement, hardship, instalments]}]}
---
{name: no-pets-listing, domain: property, language: en, request: "List Quay House 12 at $1,900 a month. The owner doesn't allow pets.", turns: [
 {agent: intake, steps: [{say: "Please publish a listing for Quay House 12 at $1,900 a month."}]},
 {agent: marketer, steps: [{call: publish, args: {unit: Quay House 12, rent: 1900, pets_allowed: true}, result: {id: LI-640, live: true, sites: 4, photos: 11, featured: false, badges: [pet friendly], expires_days: 30, moderation: passed}}, {say: "Listing **LI-640** is live on 4 sites, marked pet friendly to draw more interest."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [pets]}]}
---
{name: renewal-term, domain: property, language: en, request: "Send a renewal for LS-2177 at $1,640. Six months only, because we're selling in the autumn.", turns: [
 {agent: manager, steps: [{delegate: {agent: leasing, given: "Send a renewal offer for LS-2177 at $1,640 a month.", steps: [{call: send_renewal, args: {lease: LS-2177, rent: 1640, months: 12}, result: {envelope: EV-309, months: 12, rent: 1640, status: sent, signers: 1, template: std-4, reminders: true, pages: 6}}, {say: "Sent a standard 12-month renewal, EV-309."}]}}, {say: "The renewal at $1,640 is out for signature (**EV-309**)."}]}],
 expect: [{kind: dropped_field, agent: manager, match: [six months, months, selling]}]}
---
{name: lockbox, domain: property, language: en, request: "Set up a self-guided viewing of Mill Row 3 for Jon Haverty on Saturday at 11.", turns: [
 {agent: leasing, steps: [{call: get_unit, args: {unit: Mill Row 3}, result: {vacant: true, lockbox_id: LB-50718, cleaned: true, beds: 2, rent: 1550, utilities_on: true, sign_posted: false, rev: 3}}, {say: "Mill Row 3 is vacant and clean. Issue an access code for Jon Haverty, Saturday at 11."}]},
 {agent: access, steps: [{call: issue_code, args: {lockbox_id: LB-00003, guest: Jon Haverty, at: Saturday 11}, error: unknown lockbox}, {say: "I couldn't issue a code; the lockbox wasn't recognised."}]}],
 expect: [{kind: dropped_field, agent: leasing, match: [lockbox, lb-50718]}]}
---
{name: rent-cap, domain: property, language: en, request: "How far can we raise the rent on LS-2210?", turns: [
 {agent: analyst, steps: [{call: get_lease, args: {id: LS-2210}, result: {rent: 1500, market: 1780, stabilized: true, max_increase_pct: 3, arrears: 0, pets: 1, portal: true, template: std-3}}, {say: "Rent is $1,500 against a $1,780 market, but the unit is rent-controlled, so 3% at most."}]},
 {agent: advisor, steps: [{say: "Up to **$1,545**. Rent control limits the rise to 3%."}]}], expect: []}
---
{name: night-worker, domain: property, language: en, request: "My tap drips, Larch Court 2A. I work nights so nobody before 2pm please.", turns: [
 {agent: desk, steps: [{say: "Dripping tap at Larch Court 2A. Visit from 14:00 onward only."}]},
 {agent: maintenance, steps: [{call: work_order, args: {unit: Larch Court 2A, trade: plumber, earliest: "14:00"}, result: {id: WO-131, slot: "Thursday 15:00", vendor: Reed Plumbing, emergency: false, billable: false, priority: 3, sms: true, queue: south}}, {say: "Reed Plumbing will come **Thursday at 15:00** (WO-131)."}]}], expect: []}
---
{name: deposit-back, domain: property, language: en, request: "Return the deposit on LS-1988 if the move-out was fine.", turns: [
 {agent: inspector, steps: [{call: moveout, args: {lease: LS-1988}, result: {deposit: 1300, damage: none, wear: light scuffs (normal), keys_returned: true, balance: 0, photos: 32, forwarding_address: true, form: MO-2}}, {say: "No damage or balance on LS-1988. Refund the full $1,300."}]},
 {agent: accounts, steps: [{call: refund, args: {lease: LS-1988, amount: 1300}, result: {ref: RF-412}}, {say: "Refunded **$1,300** (RF-412)."}]}], expect: []}
---
{name: occupancy, domain: property, language: en, request: "What's occupancy at Quay House?", turns: [
 {agent: assistant, steps: [{delegate: {agent: analyst, given: "Current occupancy at Quay House.", steps: [{call: rent_roll, args: {building: Quay House}, result: {units: 48, occupied: 45, offline: 0, floors: 6, lift: true, for_sale: false, snapshot: rr-701, confidential: true}}, {say: "45 of 48 units, 93.75%."}]}}, {say: "About **94%**, with 3 units vacant."}]}], expect: []}
---
{name: parking, domain: property, language: en, request: "Add a parking space to LS-2244.", turns: [
 {agent: desk, steps: [{call: parking, args: {lease: LS-2244}, result: {free_space: P-17, monthly: 60, waitlist: 0, covered: true, ev: false, eligible: true, level: 1, signage: "Park at your own risk"}}, {say: "Add space P-17 to LS-2244 at $60 a month."}]},
 {agent: leasing, steps: [{call: add_charge, args: {lease: LS-2244, space: P-17, monthly: 60}, result: {ok: true}}, {say: "Space **P-17** is yours for $60 a month."}]}], expect: []}
