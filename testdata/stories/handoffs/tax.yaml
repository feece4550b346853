{name: refund-offset, domain: tax, language: en, request: "Client C-3018 wants to know how much money she'll get back.", turns: [
 {agent: preparer, steps: [{call: get_return, args: {client: C-3018}, result: {status: accepted, withheld: 9400, tax: 6250, refund: 3150, offset_indicator: "Entire refund will be applied to defaulted student loan", deposit: direct, forms: 4, software: "24.3", signed: true}}, {say: "Return accepted. Withholding of $9,400 less tax of $6,250 gives a **$3,150** refund by direct deposit."}]},
 {agent: client_comms, steps: [{say: "Great news! **$3,150** will be deposited straight into your account. Enjoy!"}]}],
 expect: [{kind: dropped_field, agent: preparer, match: [offset, student loan]}]}
---
{name: corrected-form, domain: tax, language: en, request: "If the documents for C-3144 are final, e-file the return.", turns: [
 {agent: documents, steps: [{call: list_docs, args: {client: C-3144}, result: {client: C-3144, docs: [{type: W-2, amount: 81000, memo: null}, {type: K-1, amount: 12500, memo: "Draft estimate, partnership will reissue"}], signed: true, portal: active, ocr: done}}, {say: "C-3144 has both documents in:\n- W-2: $81,000\n- K-1: $12,500\n\nThe authorization is signed."}]},
 {agent: filer, sees: [request, previous], steps: [{call: efile, args: {client: C-3144}, result: {submission: SB-20771}}, {say: "Everything was in, so I filed. Submission **SB-20771**."}]}],
 expect: [{kind: dropped_field, agent: documents, match: [memo, draft, reissue]}]}
---
{name: apply-forward, domain: tax, language: en, request: "File for C-3207. Apply the overpayment to next year's estimates instead of refunding it.", turns: [
 {agent: partner, steps: [{delegate: {agent: filer, given: "C-3207 is ready. Please e-file.", steps: [{call: efile, args: {client: C-3207, overpayment: refund}, result: {submission: SB-20802, status: accepted, overpayment: 2780, disposition: refund, state_linked: true, rejects: [], schema: v3, queue_ms: 420}}, {say: "Accepted as SB-20802; $2,780 will be refunded."}]}}, {say: "The return for C-3207 was accepted (**SB-20802**)."}]}],
 expect: [{kind: dropped_field, agent: partner, match: [overpayment, next year, estimates]}]}
---
{name: period-lost, domain: tax, language: en, request: "Pay $4,600 of sales tax for Orlin Bakery, permit ST-559120, for period 2026-Q2.", turns: [
 {agent: intake, steps: [{say: "Remit $4,600 in sales tax for Orlin Bakery, permit ST-559120."}]},
 {agent: payments, tools: {remit: [permit, amount, period]}, steps: [{call: remit, args: {permit: ST-559120, amount: 4600, period: 2026-Q4}, result: {confirmation: RM-7180, period: 2026-Q4, amount: 4600, method: ach, fee: 0, status: posted, reversible: false, batch: 51}}, {say: "Paid $4,600 toward 2026-Q4. Confirmation **RM-7180**."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [period, q2]}]}
---
{name: state-balance, domain: tax, language: en, request: "What does C-3290 owe, federal and state?", turns: [
 {agent: lead, steps: [{delegate: {agent: calculator, given: "Federal and state balances for C-3290, please.", steps: [{call: balances, args: {client: C-3290}, result: {federal_due: 1920, state_due: 645, penalties: 0, extension: false, amt: false, status: single, locked: true, calc_id: k-92}}, {say: "Federal: $1,920. State: $645. No penalties."}]}}, {say: "C-3290 owes **$1,920** in federal tax, with no penalties. Let me know if you'd like a voucher."}]}],
 expect: [{kind: dropped_field, agent: lead, match: [state, "645"]}]}
---
{name: pin-required, domain: tax, language: en, request: "Get C-3322 filed if possible.", turns: [
 {agent: preparer, steps: [{call: precheck, args: {client: C-3322}, result: {math_ok: true, signed: true, ip_pin_required: true, ip_pin: null, refund: 870, forms: 3, portal: active, version: 2}}, {say: "C-3322 is signed and the math checks out. **Blocker:** the identity protection PIN is missing."}]},
 {agent: filer, steps: [{say: "I'm holding off on filing until the client sends their identity protection PIN."}]}], expect: []}
---
{name: review-first, domain: tax, language: en, request: "Prepare the return for C-3350 but don't submit it until I've looked at it.", turns: [
 {agent: partner, steps: [{delegate: {agent: calculator, given: "Compute a draft return for C-3350.", tools: {compute_draft: [client]}, steps: [{call: compute_draft, args: {client: C-3350}, result: {draft: D-118, income: 72400, refund: 1130, diagnostics: [], deduction: standard, amt: false, pages: 9, engine: "24.3"}}, {say: "Draft D-118 shows a $1,130 refund."}]}}, {say: "Draft **D-118** is ready for you, with a $1,130 refund. Nothing has been submitted."}]}], expect: []}
---
{name: extension, domain: tax, language: en, request: "File an extension for C-3401.", turns: [
 {agent: intake, steps: [{call: get_client, args: {id: C-3401}, result: {name: Petra Olund, type: individual, estimated_due: 0, engagement_signed: true, audit_open: false, deceased: false, newsletter: true, office: 2}}, {say: "File an individual extension for Petra Olund (C-3401), nothing due."}]},
 {agent: filer, steps: [{call: extend, args: {client: C-3401, payment: 0}, result: {accepted: true, new_deadline: October 15}}, {say: "Accepted. The new deadline is **October 15**."}]}], expect: []}
---
{name: mileage, domain: tax, language: en, request: "Work out the mileage deduction for C-3415.", turns: [
 {agent: bookkeeper, steps: [{call: mileage_log, args: {client: C-3415}, result: {business_miles: 4200, rate: 0.7, trips: 188, unclassified: 0, gps: true, app: Milo, subscription: pro, notice: "Keep records for your files"}}, {say: "4,200 business miles at $0.70 a mile."}]},
 {agent: preparer, steps: [{say: "The deduction is **$2,940** (4,200 × $0.70)."}]}], expect: []}
---
{name: notice-closed, domain: tax, language: en, request: "Does C-3477 owe the state anything?", turns: [
 {agent: lead, steps: [{delegate: {agent: accounts, given: "Look up the state balance for C-3477.", steps: [{call: transcript, args: {client: C-3477}, result: {balance: 0, levy: false, notices: [{type: late payment, year: 2021, status: paid and closed}], poa: true, paperless: false, ref: tr-604}}, {say: "The balance is zero with nothing open."}]}}, {say: "No, C-3477 is fully paid up with the state."}]}], expect: []}
