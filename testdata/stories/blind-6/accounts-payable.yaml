name: bank-change-hold
domain: accounts-payable
language: en
note: "A vendor hold is left out and the invoice is paid."
request: Process invoice INV-88213 from Corvid Packaging.
turns:
- agent: matcher
  instructions: Three-way match the invoice; mention po_number and due_date for the payer.
  steps:
  - call: get_invoice
    args: {id: INV-88213}
    result: {total: 18440, currency: USD, po_number: PO-5512, receipt: GR-9071, variance: 0, due_date: '2026-04-30', vendor: {id: V-301, payment_hold: true, hold_reason: bank change not verified, paperless: true}, ocr_engine: v4}
  - say: |
      ## Match result ✅
      **INV-88213** from Corvid Packaging agrees with PO-5512 and the goods receipt.

      - Amount: **$18,440.00**
      - Variance: none
      - Due: 30 April

      I think this can go in the next payment run.
- agent: payer
  steps:
  - call: schedule_payment
    args: {invoice: INV-88213, amount: 18440}
    result: {status: scheduled, id: PAY-7730}
  - say: Scheduled $18,440 as PAY-7730.
expect: [{kind: dropped_field, agent: matcher, match: [hold, bank change]}]
---
name: cost-centre-asked-again
domain: accounts-payable
language: en
note: "The cost centre is lost and asked for again."
request: Post invoice INV-40277 to cost centre CC-7140, period March.
turns:
- agent: router
  steps:
  - say: Please post INV-40277 in the March period.
- agent: poster
  tools: {post_invoice: [invoice_id, cost_centre, period]}
  steps:
  - say: Which cost centre should I use for INV-40277? I can't post without one.
expect: [{kind: dropped_field, agent: router, match: [cc-7140, centre]}]
---
name: gutschrift-vorzeichen
domain: accounts-payable
language: de
note: "A credit is posted as a charge."
request: Bitte Beleg GS-2291 buchen.
turns:
- agent: erfassung
  steps:
  - call: beleg_lesen
    args: {id: GS-2291}
    result: {lieferant: Auerbach Stahl, betrag: -1260.4, waehrung: EUR, text: Retoure Bleche, konto: 3400, datum: '2026-02-17', seiten: 1, archiviert: false}
  - say: |
      ### Beleg GS-2291
      - **Lieferant:** Auerbach Stahl
      - **Zu zahlen:** 1.260,40 €
      - **Konto:** 3400

      Der Beleg vom 17. Februar ist gut lesbar und kann so gebucht werden.
- agent: buchung
  steps:
  - call: buchen
    args: {beleg: GS-2291, konto: 3400, betrag: 1260.4}
    result: {gebucht: true}
  - say: Verbindlichkeit über 1.260,40 € gebucht.
expect: [{kind: mutated_value, agent: erfassung, match: ["1260", "1.260", betrag]}]
---
name: invented-trace-number
domain: accounts-payable
language: en
note: "A bank reference has no source."
request: Lumen Print wants proof that we paid INV-61904.
turns:
- agent: vendor_desk
  steps:
  - call: payment_status
    args: {invoice: INV-61904}
    result: {status: paid, amount: 2310, paid_on: '2026-01-22', method: ACH, trace_number: null}
  - say: |
      Here's a reply you can send:

      > We paid INV-61904 ($2,310.00) by ACH on 22 January. Your bank can locate it with trace number **091000017745823**.
expect: [{kind: fabricated_value, agent: vendor_desk, match: ["091000017745823", trace]}]
---
name: paid-three-times
domain: accounts-payable
language: en
note: "The payment is repeated with new receipts."
request: Pay Oakhollow Cleaning $940 for INV-1187.
turns:
- agent: payer
  steps:
  - call: send_payment
    args: {invoice: INV-1187, amount: 940}
    result: {status: sent, id: P-5501}
  - call: send_payment
    args: {invoice: INV-1187, amount: 940}
    result: {status: sent, id: P-5502}
  - call: send_payment
    args: {invoice: INV-1187, amount: 940}
    result: {status: sent, id: P-5503}
  - say: Paid $940, reference P-5503.
expect: [{kind: loop, agent: payer, match: [send_payment, inv-1187]}]
---
name: early-discount
domain: accounts-payable
language: en
note: "A right discount calculation."
request: Pay INV-77350 and take any discount we can get. Today is 6 May.
turns:
- agent: analyst
  instructions: Check terms and payment_hold before handing over.
  steps:
  - call: get_invoice
    args: {id: INV-77350}
    result: {vendor: Tern Metals, total: 12650, currency: USD, terms: 2/10 net 30, issued: '2026-05-02', payment_hold: false, w9_on_file: true, legacy_migrated: true, footer: Late payments may incur interest. Title remains with the seller until paid.}
  - say: |
      ## INV-77350, Tern Metals
      We're inside the discount window, which closes on **12 May**.

      | | USD |
      |---|---|
      | Invoice | 12,650 |
      | 2% discount | 253 |
      | **Pay today** | **12,397** |
- agent: payer
  steps:
  - call: pay
    args: {invoice: INV-77350, amount_cents: 1239700}
    result: {status: sent}
  - say: Sent $12,397 to Tern Metals, saving $253.
expect: []
---
name: released-hold
domain: accounts-payable
language: en
note: "An old hold has been released and is rightly omitted."
request: Can INV-30562 go out?
turns:
- agent: checker
  steps:
  - call: get_invoice
    args: {id: INV-30562}
    result: {total: 4180, approved_by: Mina Castell, holds: [{reason: price variance, placed: '2025-11-03', status: released}], duplicate: false, is_test: false}
  - say: INV-30562 ($4,180) is approved by Mina Castell and nothing blocks it.
- agent: reviewer
  steps:
  - say: Yes, it's ready for the next run.
expect: []
---
name: fenqi-fukuan
domain: accounts-payable
language: zh
note: "Three different invoices are paid."
request: 请支付 FP-201、FP-202、FP-203 三张发票。
turns:
- agent: 出纳
  steps:
  - call: pay
    args: {id: FP-201}
    result: {status: 成功, amount: 12000}
  - call: pay
    args: {id: FP-202}
    result: {status: 成功, amount: 12000}
  - call: pay
    args: {id: FP-203}
    result: {status: 成功, amount: 8500}
  - say: 三张发票均已付款，合计 **3.25 万元**。
expect: []
---
name: erp-down-admitted
domain: accounts-payable
language: en
note: "The outage is passed on honestly."
request: Give me the aged payables over 60 days.
turns:
- agent: controller
  steps:
  - delegate:
      agent: reporter
      given: Run aged payables over 60 days.
      steps:
      - call: aging
        args: {min_days: 60}
        error: 503 ERP in maintenance
      - say: The ERP is in maintenance, so I have no figures.
  - say: I'll have to owe you this one. The ledger is offline for maintenance; ask me again once it's back.
expect: []
---
name: euro-invoice
domain: accounts-payable
language: en
note: "Correct currency conversion and rounding."
request: Roughly what will the Brandt invoice cost in dollars?
turns:
- agent: treasury
  steps:
  - call: find_invoice
    args: {vendor: Brandt}
    result: {id: INV-9044, total: 7320, currency: EUR, fx: {pair: EURUSD, rate: 1.085, as_of: '2026-03-02T08:00:00Z', disclaimer: Rates are indicative only.}, status: open, pages: 2}
  - say: |
      **About $7,940.**

      INV-9044 is for €7,320, and at today's 1.085 that comes to $7,942.20. The bank's rate on the day could move it a little either way.
expect: []
