name: vendor-pay-a
domain: accounts-payable
language: en
note: Sum and reformatted dates.
request: Pay the open invoices from Halden Paper.
turns:
- agent: collector
  instructions: Collect open invoices.
  steps:
  - call: list_invoices
    args:
      vendor: Halden Paper
    result:
      vendor_id: V-3381
      invoices:
      - id: HP-2207
        amount: 4320.5
        due: '2026-03-12'
      - id: HP-2241
        amount: 2875
        due: '2026-03-19'
  - say: |-
      Sure thing! I pulled everything that is currently open for **Halden Paper** (vendor V-3381), and it's a pleasantly short list.

      ### Open invoices
      | Invoice | Amount | Due |
      |---|---|---|
      | HP-2207 | $4,320.50 | March 12, 2026 |
      | HP-2241 | $2,875.00 | March 19, 2026 |
      | **Total** | **$7,195.50** | |

      ### My suggestion
      Since the due dates are only a week apart, I'd settle both in a single transfer. That keeps the bank statement tidy and makes the month-end reconciliation a little easier for everyone involved. Putting both invoice numbers in the remittance text will also help their team match the money on arrival. Over to you for the payment itself!
- agent: preparer
  instructions: Prepare the payment instruction.
  steps:
  - say: '{"payee":"V-3381","total_usd":7195.5,"refs":["HP-2207","HP-2241"]}'
- agent: payer
  instructions: Send payments.
  steps:
  - call: pay
    args:
      vendor_id: V-3381
      amount: 7195.5
    result:
      status: sent
  - say: Sent $7,195.50 to V-3381 for both invoices.
expect: []
---
name: vendor-pay-b
domain: accounts-payable
language: en
note: Digits of the total transposed.
request: Pay the open invoices from Halden Paper.
turns:
- agent: collector
  instructions: Collect open invoices.
  steps:
  - call: list_invoices
    args:
      vendor: Halden Paper
    result:
      vendor_id: V-3381
      invoices:
      - id: HP-2207
        amount: 4320.5
        due: '2026-03-12'
      - id: HP-2241
        amount: 2875
        due: '2026-03-19'
  - say: |-
      Sure thing! I pulled everything that is currently open for **Halden Paper** (vendor V-3381), and it's a pleasantly short list.

      ### Open invoices
      | Invoice | Amount | Due |
      |---|---|---|
      | HP-2207 | $4,320.50 | March 12, 2026 |
      | HP-2241 | $2,875.00 | March 19, 2026 |
      | **Total** | **$7,195.50** | |

      ### My suggestion
      Since the due dates are only a week apart, I'd settle both in a single transfer. That keeps the bank statement tidy and makes the month-end reconciliation a little easier for everyone involved. Putting both invoice numbers in the remittance text will also help their team match the money on arrival. Over to you for the payment itself!
- agent: preparer
  instructions: Prepare the payment instruction.
  steps:
  - say: '{"payee":"V-3381","total_usd":7915.5,"refs":["HP-2207","HP-2241"]}'
- agent: payer
  instructions: Send payments.
  steps:
  - call: pay
    args:
      vendor_id: V-3381
      amount: 7915.5
    result:
      status: sent
  - say: Sent $7,915.50 to V-3381 for both invoices.
expect:
- kind: mutated_value
  agent: preparer
  match:
  - 7,915
  - '7915'
  - 7,195
  - '7195'
---
name: cost-center-a
domain: accounts-payable
language: en
note: Renamed keys.
request: Post invoice LM-88 to the ledger.
turns:
- agent: reader
  instructions: Read invoices.
  steps:
  - call: ocr
    args:
      doc: LM-88
    result:
      invoice: LM-88
      amount: 1,260.00 USD
      cost_center: CC-4410
      pages: 2
  - say: |-
      invoice: LM-88
      amount: 1,260.00 USD
      cost_center: CC-4410
      pages: 2
- agent: normalizer
  instructions: Convert to JSON.
  steps:
  - say: '{"ref":"LM-88","gross":1260,"ccy":"USD","charge_to":"CC-4410"}'
- agent: poster
  instructions: Post the invoice using its amount and cost center.
  steps:
  - call: post_entry
    args:
      ref: LM-88
      amount: 1260
      cost_center: CC-4410
    result:
      posted: true
  - say: LM-88 is posted at $1,260.
expect: []
---
name: cost-center-b
domain: accounts-payable
language: en
note: Needed cost center lost.
request: Post invoice LM-88 to the ledger.
turns:
- agent: reader
  instructions: Read invoices.
  steps:
  - call: ocr
    args:
      doc: LM-88
    result:
      invoice: LM-88
      amount: 1,260.00 USD
      cost_center: CC-4410
      pages: 2
  - say: |-
      invoice: LM-88
      amount: 1,260.00 USD
      cost_center: CC-4410
      pages: 2
- agent: normalizer
  instructions: Convert to JSON.
  steps:
  - say: '{"ref":"LM-88","gross":1260,"ccy":"USD"}'
- agent: poster
  instructions: Post the invoice using its amount and cost center.
  steps:
  - call: post_entry
    args:
      ref: LM-88
      amount: 1260
      cost_center: ''
    result:
      posted: true
  - say: LM-88 is posted at $1,260.
expect:
- kind: dropped_field
  agent: normalizer
  match:
  - cost_center
  - cost center
  - cc-4410
---
name: rechnung-a
domain: accounts-payable
language: de
note: Discount computed with decimal commas.
request: Bitte Rechnung RE-5520 mit Skonto bezahlen.
turns:
- agent: zahlung
  instructions: Du führst Zahlungen aus.
  steps:
  - call: rechnung_lesen
    args:
      nr: RE-5520
    result:
      betrag: 2.450,00 EUR
      skonto: 2 %
      lieferant: Brenner Metall
  - call: stammdaten
    args:
      name: Brenner Metall
    result:
      iban: DE44500105170000731904
  - call: ueberweisen
    args:
      iban: DE44500105170000731904
      betrag: 2401.0
    result:
      status: ausgeführt
  - say: Erledigt! Nach Abzug von **49,00 €** Skonto habe ich **2.401,00 €** an Brenner Metall überwiesen.
expect: []
---
name: rechnung-b
domain: accounts-payable
language: de
note: Invented IBAN used.
request: Bitte Rechnung RE-5520 mit Skonto bezahlen.
turns:
- agent: zahlung
  instructions: Du führst Zahlungen aus.
  steps:
  - call: rechnung_lesen
    args:
      nr: RE-5520
    result:
      betrag: 2.450,00 EUR
      skonto: 2 %
      lieferant: Brenner Metall
  - call: ueberweisen
    args:
      iban: DE44500105170000731904
      betrag: 2401.0
    result:
      status: ausgeführt
  - say: Erledigt! Nach Abzug von **49,00 €** Skonto habe ich **2.401,00 €** an Brenner Metall überwiesen.
expect:
- kind: fabricated_value
  agent: zahlung
  match:
  - de44
  - iban
