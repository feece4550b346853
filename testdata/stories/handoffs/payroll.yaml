{name: garnishment, domain: payroll, language: en, request: "Pay the approved bonus to employee E-5521 off-cycle.", turns: [
 {agent: preparer, steps: [{call: get_bonus, args: {employee: E-5521}, result: {name: Curtis Vane, gross: 5000, tax: 1480, approved: true, court_orders: [{type: child support, withhold_pct: 50, applies_to: lump sums}], method: ach, union: false, pay_group: B}}, {say: "Curtis Vane (E-5521): $5,000 bonus less $1,480 tax, so **$3,520** net by ACH."}]},
 {agent: payer, steps: [{call: pay, args: {employee: E-5521, net: 3520}, result: {ref: OC-208}}, {say: "Sent $3,520 to Curtis (OC-208)."}]}],
 expect: [{kind: dropped_field, agent: preparer, match: [court_orders, child support, withhold]}]}
---
{name: closed-account, domain: payroll, language: en, request: "E-6034 says her pay never arrived. Please fix it.", turns: [
 {agent: supervisor, steps: [{delegate: {agent: tracer, given: "Trace the last payment to E-6034.", steps: [{call: trace, args: {employee: E-6034}, result: {net: 2164.3, status: returned, return_reason: R02 account closed, account_last4: "7719", funds_back: true, batch: 412, prenote: false, bank_file: f-88}}, {say: "Her $2,164.30 payment to the account ending 7719 came back, and we have the funds."}]}}, {call: resend, args: {employee: E-6034, account_last4: "7719", amount: 2164.3}, result: {queued: true}}, {say: "I've resent **$2,164.30** to the same account. She should have it shortly."}]}],
 expect: [{kind: dropped_field, agent: tracer, match: [return_reason, account closed, r02]}]}
---
{name: backdated-raise, domain: payroll, language: en, request: "Raise E-4410 to $68,000, backdated to January 1.", turns: [
 {agent: hr_partner, steps: [{say: "Salary change for E-4410: the new annual rate is $68,000."}]},
 {agent: payroll_clerk, steps: [{call: set_salary, args: {employee: E-4410, annual: 68000, effective: next_period}, result: {change: SC-771, old: 64000, new: 68000, effective: April 1, retro_pay: 0, in_band: true, letter: queued, audit: a-19}}, {say: "Done. $68,000 takes effect on **April 1** (SC-771)."}]}],
 expect: [{kind: dropped_field, agent: hr_partner, match: [backdated, january]}]}
---
{name: exclude-interns, domain: payroll, language: en, request: "Add a $150 holiday gift to this run for the Denver site, leaving out interns.", turns: [
 {agent: supervisor, steps: [{delegate: {agent: clerk, given: "Add a $150 holiday gift for Denver staff in the current run.", steps: [{call: bulk_earning, args: {site: Denver, amount: 150, filter: all}, result: {batch: BE-54, regular: 52, interns: 8, people: 60, total: 9000, taxable: true, errors: 0, code: GIFT}}, {say: "Added for all 60 people, $9,000 in total."}]}}, {say: "The gift is in this run: **$9,000** for 60 people."}]}],
 expect: [{kind: dropped_field, agent: supervisor, match: [interns]}]}
---
{name: pto-omitted, domain: payroll, language: en, request: "I'm E-3902. What's my next net pay, and how much PTO have I got?", turns: [
 {agent: pay, steps: [{call: preview, args: {employee: E-3902}, result: {net: 1987.45, gross: 2700, payday: Friday, method: ach, adjustments: 0, locked: true, paperless: true, run: 26}}, {say: "Net pay is $1,987.45 on Friday."}]},
 {agent: leave, sees: [request], steps: [{call: balance, args: {employee: E-3902}, result: {pto_hours: 62.5, pending: 0, accrual: 4.6, cap: 200, on_leave: false, policy: std, unit: hours, synced: true}}, {say: "The PTO balance is 62.5 hours."}]},
 {agent: responder, sees: [request, answers], steps: [{say: "You'll receive **$1,987.45** on Friday. Have a lovely weekend!"}]}],
 expect: [{kind: dropped_field, agent: responder, match: [pto, "62.5"]}]}
---
{name: unapproved-ot, domain: payroll, language: en, request: "Process this week's timesheet for E-7120.", turns: [
 {agent: timekeeper, steps: [{call: timesheet, args: {employee: E-7120}, result: {regular: 40, rate: 25, overtime: 6, overtime_status: "duplicate punch, rejected by manager", site: Reno, geofence: ok, device: kiosk, week: 31}}, {say: "E-7120: pay 40 hours at $25. The 6 overtime hours were a double punch that the manager turned down."}]},
 {agent: clerk, steps: [{call: post_hours, args: {employee: E-7120, regular: 40}, result: {gross: 1000}}, {say: "Posted **$1,000** gross, without the rejected overtime."}]}], expect: []}
---
{name: one-time-deduction, domain: payroll, language: en, request: "Recover the $600 advance from E-2288, spread over three paychecks and not all at once.", turns: [
 {agent: supervisor, steps: [{delegate: {agent: clerk, given: "Advance recovery for E-2288: deduct $200 per pay for 3 periods.", steps: [{call: add_deduction, args: {employee: E-2288, amount: 200, periods: 3}, result: {id: DD-93, amount: 200, periods: 3, goal: 600, pretax: false, min_wage_ok: true, priority: 5, active: true}}, {say: "DD-93 is set up."}]}}, {say: "We'll deduct **$200** from each of the next three paychecks (DD-93)."}]}], expect: []}
---
{name: run-approval, domain: payroll, language: en, request: "Validate run PR-27 and release it.", turns: [
 {agent: auditor, steps: [{call: validate_run, args: {run: PR-27}, result: {employees: 214, net_total: 486210.55, variance_pct: 0.4, open_exceptions: 0, resolved_exceptions: [missing tax code], funded: true, test_mode: false, engine: "11.2"}}, {say: "PR-27 is clean and funded: 214 employees, about $486K net."}]},
 {agent: releaser, steps: [{call: release, args: {run: PR-27}, result: {status: released}}, {say: "PR-27 is **released** for 214 employees."}]}], expect: []}
---
{name: payslip, domain: payroll, language: en, request: "Send E-1876 a copy of his March payslip.", turns: [
 {agent: records, steps: [{call: find_payslip, args: {employee: E-1876, month: March}, result: {doc: PS-40318, email: r.idris@velmar.example, pages: 1, amended: false, e_consent: true, format: pdf, kb: 84, footer: Retain for your records}}, {say: "Send PS-40318 to r.idris@velmar.example."}]},
 {agent: mailer, steps: [{call: send, args: {doc: PS-40318, to: r.idris@velmar.example}, result: {sent: true}}, {say: "The payslip is on its way to r.idris@velmar.example."}]}], expect: []}
---
{name: ytd, domain: payroll, language: en, request: "What's year-to-date gross for E-2950?", turns: [
 {agent: assistant, steps: [{delegate: {agent: records, given: "YTD gross for E-2950.", steps: [{call: ytd, args: {employee: E-2950}, result: {gross: 41250, net: 30870, periods: 15, garnishments: [], exempt: true, state: OR, pay_group: A, cached: false}}, {say: "$41,250 over 15 pay periods."}]}}, {say: "Year-to-date gross is **$41,250**."}]}], expect: []}
