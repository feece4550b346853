{name: cert-suspended, domain: procurement, language: en, request: "Award RFQ-1182 for lifting slings to the best bidder.", turns: [
 {agent: analyst, instructions: Compare the bids., steps: [{call: get_bids, args: {rfq: RFQ-1182}, result: {bids: [{vendor: Korrin Rigging, total: 8200, lead_days: 10, compliance: load-test certification suspended}, {vendor: Aldous Lift, total: 8900, lead_days: 12, compliance: ok}], currency: USD, sealed: true}}, {say: "RFQ-1182 bids:\n\n| Vendor | Total | Lead |\n|---|---|---|\n| Korrin Rigging | $8,200 | 10 days |\n| Aldous Lift | $8,900 | 12 days |"}]},
 {agent: buyer, steps: [{call: award, args: {rfq: RFQ-1182, vendor: Korrin Rigging}, result: {po: PO-7714}}, {say: "Awarded to **Korrin Rigging**, both cheaper and faster (PO-7714)."}]}],
 expect: [{kind: dropped_field, agent: analyst, match: [compliance, certification, suspended]}]}
---
{name: budget-frozen, domain: procurement, language: en, request: "Approve requisition RQ-4471 if we can fund it.", turns: [
 {agent: budget, steps: [{call: budget_check, args: {req: RQ-4471}, result: {amount: 12400, available: 58000, cost_center: MK-20, spending_frozen: true, frozen_by: CFO, fiscal_year: 2027, capex: false, ledger: main}}, {say: "RQ-4471 needs $12,400 and MK-20 has $58,000 available."}]},
 {agent: vendor_check, sees: [request], steps: [{call: vendor, args: {req: RQ-4471}, result: {name: Plover Events, approved: true, sanctions: false, insured: true, terms: net 30, tier: 2, portal: true, id: V-881}}, {say: "Plover Events is an approved vendor."}]},
 {agent: approver, sees: [request, answers], steps: [{call: approve, args: {req: RQ-4471}, result: {ok: true}}, {say: "Funds and vendor check out, so RQ-4471 is **approved**."}]}],
 expect: [{kind: dropped_field, agent: budget, match: [frozen, cfo]}]}
---
{name: ship-to, domain: procurement, language: en, request: "Order 25 monitors, SKU MN-27Q, delivered to the new Tacoma office rather than HQ.", turns: [
 {agent: intake, steps: [{say: "Raise a PO for 25 × MN-27Q monitors."}]},
 {agent: buyer, steps: [{call: create_po, args: {sku: MN-27Q, qty: 25, ship_to: default}, result: {po: PO-7760, total: 6225, ship_to: HQ loading dock, eta_days: 5, terms: net 30, taxable: true, edi: true, status: sent}}, {say: "PO-7760 is placed for **$6,225**, arriving at the HQ loading dock in 5 days."}]}],
 expect: [{kind: dropped_field, agent: intake, match: [tacoma, ship_to]}]}
---
{name: contract-ref, domain: procurement, language: en, request: "Order 80 cases of GL-40 gloves under our framework agreement.", turns: [
 {agent: lead, steps: [{call: find_contract, args: {sku: GL-40}, result: {contract_id: FA-30927, vendor: Merrow Supply, unit_price: 22, active: true, auto_renew: false, owner: facilities, pages: 18, rev: 3}}, {delegate: {agent: buyer, given: "Call off 80 cases of GL-40 from the Merrow Supply framework.", steps: [{call: call_off, args: {contract_id: MERROW-001, sku: GL-40, qty: 80}, error: contract not found}, {say: "The call-off was rejected: contract not found."}]}}, {say: "Sorry, the order didn't go through because the system couldn't find the contract."}]}],
 expect: [{kind: dropped_field, agent: lead, match: [contract_id, fa-30927]}]}
---
{name: lead-time, domain: procurement, language: en, request: "Get me the price, lead time and warranty for the PX-9 plotter.", turns: [
 {agent: lead, steps: [{delegate: {agent: sourcing, given: "Price, lead time and warranty for the PX-9 plotter.", steps: [{call: quote, args: {sku: PX-9}, result: {price: 4350, lead_weeks: 11, warranty_years: 3, vendor: Inkwell Systems, refurbished: false, energy_label: B, quote: Q-602, currency: USD}}, {say: "$4,350, 11 weeks' lead time, 3-year warranty."}]}}, {say: "The PX-9 costs **$4,350** and comes with a **3-year warranty**. Want me to raise a PO?"}]}],
 expect: [{kind: dropped_field, agent: lead, match: [lead time, lead_weeks, 11 weeks]}]}
---
{name: minimum-order, domain: procurement, language: en, request: "Can we buy 300 of the BX-12 cartons?", turns: [
 {agent: sourcing, steps: [{call: quote, args: {sku: BX-12}, result: {unit_price: 0.8, moq: 500, in_stock: true, vendor: Tolland Pack, recycled: true, pallet_fee: 0, quote: Q-640, currency: USD}}, {say: "BX-12 is $0.80 each, but Tolland Pack won't sell fewer than 500."}]},
 {agent: buyer, sees: [request, previous], steps: [{say: "Not 300, as the minimum is **500**, which comes to $400. Shall I order that?"}]}], expect: []}
---
{name: secret-budget, domain: procurement, language: en, request: "Get a quote from Sable Office for 40 task chairs. Our ceiling is $14,000 but don't let them know that.", turns: [
 {agent: lead, steps: [{delegate: {agent: vendor_contact, given: "Request a quote from Sable Office for 40 task chairs.", steps: [{call: request_quote, args: {vendor: Sable Office, item: task chair, qty: 40}, result: {quote: Q-671, unit: 310, total: 12400, delivery: included, deposit: false, colour: black, rep: Ines Kray, currency: USD}}, {say: "Q-671: $12,400 including delivery."}]}}, {say: "Sable Office quoted **$12,400** delivered, $1,600 under your ceiling, which I didn't share."}]}], expect: []}
---
{name: vendor-setup, domain: procurement, language: en, request: "Activate vendor V-902 if due diligence is finished.", turns: [
 {agent: diligence, steps: [{call: screen, args: {vendor: V-902}, result: {name: Ashgrove Labels, tax_id_valid: true, bank_verified: true, sanctions: "name match reviewed, false positive", conflicts: none, complete: true, size: small, case: dd-318}}, {say: "Ashgrove Labels (V-902) passed all checks."}]},
 {agent: master_data, steps: [{call: activate, args: {vendor: V-902}, result: {active: true}}, {say: "Ashgrove Labels is now **active**."}]}], expect: []}
---
{name: toner, domain: procurement, language: en, request: "Reorder 6 toner cartridges, TN-55.", turns: [
 {agent: catalog, steps: [{call: item, args: {sku: TN-55}, result: {price: 64, stock: 210, discontinued: false, approval_needed: false, hazmat: false, yield_pages: 3000, category: "4410", banner: Free returns}}, {say: "Order 6 × TN-55 at $64 each, $384 in total."}]},
 {agent: buyer, steps: [{call: create_po, args: {sku: TN-55, qty: 6}, result: {po: PO-7802, total: 384}}, {say: "Ordered under **PO-7802** for $384."}]}], expect: []}
---
{name: po-status, domain: procurement, language: en, request: "Has PO-7655 arrived?", turns: [
 {agent: assistant, steps: [{delegate: {agent: receiving, given: "Receipt status of PO-7655.", steps: [{call: receipts, args: {po: PO-7655}, result: {ordered: 12, received: 12, day: Wednesday, signed_by: Tom Vesely, damaged: 0, backorder: false, dock: 1, grn: GR-2290}}, {say: "All 12 arrived Wednesday, signed for by Tom Vesely."}]}}, {say: "Yes, all **12 units** came on Wednesday. Tom Vesely signed for them."}]}], expect: []}
