{name: lien, domain: mortgage, language: en, request: "Can loan LN-40218 be cleared to close?", turns: [
 {agent: file_reviewer, instructions: Summarise the loan file., steps: [{call: get_loan, args: {id: LN-40218}, result: {id: LN-40218, borrower: Dana Whitlock, amount: 312000, fico: 751, dti: 0.312, title_note: "Unreleased contractor lien of $18,400 on the parcel", escrow: true, channel: retail, rev: 7}}, {say: "**LN-40218, Dana Whitlock**\n- Amount: $312,000\n- FICO 751\n- DTI about 31%\n\nA strong file overall."}]},
 {agent: underwriter, steps: [{call: clear_to_close, args: {id: LN-40218}, result: {status: cleared}}, {say: "LN-40218 is cleared to close. Congratulations to the borrower!"}]}],
 expect: [{kind: dropped_field, agent: file_reviewer, match: [title_note, lien, "18,400"]}]}
---
{name: job-ended, domain: mortgage, language: en, request: "Check income and credit on application AP-7731 and decide.", turns: [
 {agent: income, steps: [{call: verify_income, args: {app: AP-7731}, result: {app: AP-7731, employer: Corvel Tiles, annual: 94200, years: 6, pay_cycle: biweekly, hr_remark: "Position eliminated, employment ends next month", source: payroll, request_id: v-91ab}}, {say: "Income for AP-7731 is verified: **$94,200** a year, 6 years at Corvel Tiles."}]},
 {agent: credit, sees: [request], steps: [{call: pull_credit, args: {app: AP-7731}, result: {score: 768, late_24m: 0, tradelines: 9, frozen: false, bankruptcies: 0, inquiries: 1, model: v5, cached: false}}, {say: "Score 768 with no late payments."}]},
 {agent: decider, sees: [answers], steps: [{say: "**Approved.** AP-7731 shows stable income of $94,200 and a 768 score."}]}],
 expect: [{kind: dropped_field, agent: income, match: [hr_remark, eliminated, employment ends]}]}
---
{name: lock-days, domain: mortgage, language: en, request: "Lock the rate on LN-51190. It has to be a 60-day lock since the builder is running late.", turns: [
 {agent: lead, steps: [{delegate: {agent: lock_desk, given: "Please lock today's rate on LN-51190.", steps: [{call: lock_rate, args: {loan: LN-51190, days: 30}, result: {lock_id: LK-882, rate: 6.375, days: 30, points: 0, float_down: false, sheet: am, investor: pool-b, status: locked}}, {say: "Locked at 6.375% for the standard 30 days (LK-882)."}]}}, {say: "Your rate is locked at **6.375%**, reference LK-882."}]}],
 expect: [{kind: dropped_field, agent: lead, match: [60-day, "60", days]}]}
---
{name: no-arm, domain: mortgage, language: en, request: "Find the cheapest product for a $280,000 refinance. Fixed rate only, my client won't touch an ARM.", turns: [
 {agent: intake, steps: [{say: "Task: find the lowest-rate product for a $280,000 refinance."}]},
 {agent: pricer, steps: [{call: price, args: {amount: 280000}, result: {products: [{name: 5/1 ARM, rate: 5.6, fee: 900}, {name: 30y fixed, rate: 6.3, fee: 900}], currency: USD, live: true}}, {say: "I recommend the **5/1 ARM at 5.6%**, the lowest rate available."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [fixed rate, fixed, touch an arm]}]}
---
{name: parcel-missing, domain: mortgage, language: en, request: "Order an appraisal for LN-60442.", turns: [
 {agent: processor, steps: [{call: get_loan, args: {id: LN-60442}, result: {id: LN-60442, parcel_id: 14-227-9031, type: condo, city: Elmbrook, purpose: purchase, units: 1, flood: false, rev: 2}}, {delegate: {agent: appraisal_desk, given: "Order an appraisal for the Elmbrook condo on LN-60442.", tools: {order_appraisal: [loan, parcel_id]}, steps: [{say: "I need the parcel ID to place the order. Could you send it?"}]}}, {say: "The appraisal isn't ordered yet; the desk needs more property details."}]}],
 expect: [{kind: dropped_field, agent: processor, match: [parcel_id, parcel, 14-227-9031]}]}
---
{name: flood-passed, domain: mortgage, language: en, request: "Is LN-40377 ready to close?", turns: [
 {agent: file_reviewer, steps: [{call: get_loan, args: {id: LN-40377}, result: {id: LN-40377, amount: 255000, fico: 733, dti: 0.358, condition: "Flood zone AE; insurance binder not received", escrow: true, channel: broker, rev: 4}}, {say: "LN-40377: $255,000, FICO 733, DTI ~36%. **Open item:** we still lack proof of flood cover (zone AE)."}]},
 {agent: underwriter, steps: [{say: "Not yet. Credit is fine, but LN-40377 needs proof of flood cover before closing."}]}], expect: []}
---
{name: lock-kept, domain: mortgage, language: en, request: "Lock LN-51266 for 45 days, and don't buy any points.", turns: [
 {agent: lead, steps: [{delegate: {agent: lock_desk, given: "45-day lock on LN-51266, zero points.", steps: [{call: lock_rate, args: {loan: LN-51266, days: 45, points: 0}, result: {lock_id: LK-901, rate: 6.5, days: 45, points: 0, float_down: false, sheet: pm, investor: pool-a, status: locked}}, {say: "LK-901: 6.5%, 45 days, no points."}]}}, {say: "Locked at **6.5%** for 45 days with no points (LK-901)."}]}], expect: []}
---
{name: old-lien-released, domain: mortgage, language: en, request: "Review title on LN-42005 and sign off if it is clean.", turns: [
 {agent: title, steps: [{call: title_search, args: {loan: LN-42005}, result: {owner: Imre Solt, open_liens: 0, history: [{type: tax lien, status: released, year: 2016}], vesting: sole, county: Harlow, disclaimer: "Not a policy of insurance"}}, {say: "Title on LN-42005 is clean and vested in Imre Solt."}]},
 {agent: closer, steps: [{call: sign_off, args: {loan: LN-42005}, result: {ok: true}}, {say: "Title is clean and I've signed off LN-42005."}]}], expect: []}
---
{name: payoff, domain: mortgage, language: en, request: "What is the payoff on LN-33810?", turns: [
 {agent: servicing, steps: [{call: payoff, args: {loan: LN-33810}, result: {principal: 141200, interest: 388, total: 141588, good_through: March 14, prepay_penalty: false, delinquent: false, paperless: true, quote_id: q-55e}}, {say: "Payoff for LN-33810 is $141,588, good through March 14."}]},
 {agent: writer, steps: [{say: "Your payoff is **$141,588**, valid through March 14. Happy to help further!"}]}], expect: []}
---
{name: escrow, domain: mortgage, language: en, request: "Why did the payment on LN-29014 go up?", turns: [
 {agent: support, steps: [{delegate: {agent: escrow, given: "Explain the payment increase on LN-29014.", steps: [{call: escrow_analysis, args: {loan: LN-29014}, result: {old_tax: 3600, new_tax: 4200, insurance_change: 0, shortage: 0, autopay: true, force_placed: false, batch: 118, notice: Equal housing lender}}, {say: "Annual tax rose from $3,600 to $4,200, adding $50 a month."}]}}, {say: "Your property tax rose by $600 a year, which adds **$50 a month**."}]}], expect: []}
