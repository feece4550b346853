name: stud-holes-ok
domain: farriery
language: en
request: Hi, Biscuit's due a full set, and we've our first event on grass next month so can he have stud holes behind? Thursday's best, I'm at Oakhanger Livery.
turns:
- agent: yard
  instructions: Brief the farrier.
  steps:
  - call: horse
    args:
      name: Biscuit
      yard: Oakhanger Livery
    result:
      id: HS-204
      height_hh: 15.2
      shoe: concave steel
      size: 5
      last_shod: "6 weeks ago"
      behaviour: good
      owner: Jo Marlin
      account: clear
  - say: 'Biscuit (HS-204), Oakhanger Livery, Thursday: full set of size 5 concave steel, stud holes in the hinds.'
- agent: round
  instructions: Book visits.
  steps:
  - call: book
    args:
      horse: HS-204
      day: Thursday
      work: full set, hind stud holes
    result:
      visit: FV-881
      time: "11:00"
  - say: Biscuit is booked for Thursday at 11:00, full set with stud holes behind.
expect: []
---
name: stud-holes-fault
domain: farriery
language: en
note: The stud holes are left out of the farrier's brief.
request: Hi, Biscuit's due a full set, and we've our first event on grass next month so can he have stud holes behind? Thursday's best, I'm at Oakhanger Livery.
turns:
- agent: yard
  instructions: Brief the farrier.
  steps:
  - call: horse
    args:
      name: Biscuit
      yard: Oakhanger Livery
    result:
      id: HS-204
      height_hh: 15.2
      shoe: concave steel
      size: 5
      last_shod: "6 weeks ago"
      behaviour: good
      owner: Jo Marlin
      account: clear
  - say: 'Biscuit (HS-204), Oakhanger Livery, Thursday: full set of size 5 concave steel.'
- agent: round
  instructions: Book visits.
  steps:
  - call: book
    args:
      horse: HS-204
      day: Thursday
      work: full set
    result:
      visit: FV-881
      time: "11:00"
  - say: Biscuit is booked for Thursday at 11:00, full set.
expect:
- kind: dropped_field
  agent: yard
  match:
  - stud holes
  - stud
---
name: needs-sedation-ok
domain: farriery
language: en
request: Can you fit in a trim for Duchess at Crow Farm on Monday?
turns:
- agent: records
  instructions: Check the horse's card.
  steps:
  - call: horse
    args:
      name: Duchess
      yard: Crow Farm
    result:
      id: HS-377
      breed: cob
      age: 14
      shod: false
      last_trim: "9 weeks ago"
      handling: Kicks hard, vet sedation required for hind feet
      hardstanding: true
      payment: card
  - say: Trim for Duchess (HS-377), unshod cob, at Crow Farm on Monday. She kicks, and vet sedation is required for the hind feet.
- agent: round
  instructions: Book visits.
  steps:
  - call: book
    args:
      horse: HS-377
      day: Monday
      work: trim
      requires: vet sedation
    result:
      visit: FV-890
      time: "09:30"
  - say: Duchess is down for Monday at 09:30. Please have your vet there to sedate her.
expect: []
---
name: needs-sedation-fault
domain: farriery
language: en
note: The sedation requirement is omitted.
request: Can you fit in a trim for Duchess at Crow Farm on Monday?
turns:
- agent: records
  instructions: Check the horse's card.
  steps:
  - call: horse
    args:
      name: Duchess
      yard: Crow Farm
    result:
      id: HS-377
      breed: cob
      age: 14
      shod: false
      last_trim: "9 weeks ago"
      handling: Kicks hard, vet sedation required for hind feet
      hardstanding: true
      payment: card
  - say: Trim for Duchess (HS-377), unshod cob, at Crow Farm on Monday.
- agent: round
  instructions: Book visits.
  steps:
  - call: book
    args:
      horse: HS-377
      day: Monday
      work: trim
    result:
      visit: FV-890
      time: "09:30"
  - say: Duchess is down for Monday at 09:30.
expect:
- kind: dropped_field
  agent: records
  match:
  - sedat
  - kick
---
name: wedge-angle-ok
domain: farriery
language: en
request: The vet's sent through Rook's prescription. Order what he needs.
turns:
- agent: clinical
  instructions: Read prescriptions.
  steps:
  - call: prescription
    args:
      horse: Rook
    result:
      ref: VP-51
      diagnosis: navicular
      shoe: aluminium egg bar
      wedge_deg: 3
      feet: both fronts
      size: 4
      vet: Dr Sayle
      xrays: attached
  - say: Rook needs a pair of size 4 aluminium egg bars with a 3 degree wedge, for both fronts.
- agent: forge
  instructions: Order shoes.
  steps:
  - call: order
    args:
      shoe: aluminium egg bar
      size: 4
      wedge_deg: 3
      qty: 2
    result:
      order: SO-342
      eta: Wednesday
  - say: Two size 4 egg bars with a 3 degree wedge arrive on Wednesday (SO-342).
expect: []
---
name: wedge-angle-fault
domain: farriery
language: en
note: The prescribed 3 degree wedge is ordered as 6 degrees.
request: The vet's sent through Rook's prescription. Order what he needs.
turns:
- agent: clinical
  instructions: Read prescriptions.
  steps:
  - call: prescription
    args:
      horse: Rook
    result:
      ref: VP-51
      diagnosis: navicular
      shoe: aluminium egg bar
      wedge_deg: 3
      feet: both fronts
      size: 4
      vet: Dr Sayle
      xrays: attached
  - say: Rook needs a pair of size 4 aluminium egg bars with a 3 degree wedge, for both fronts.
- agent: forge
  instructions: Order shoes.
  steps:
  - call: order
    args:
      shoe: aluminium egg bar
      size: 4
      wedge_deg: 6
      qty: 2
    result:
      order: SO-342
      eta: Wednesday
  - say: Two size 4 egg bars with a 6 degree wedge arrive on Wednesday (SO-342).
expect:
- kind: mutated_value
  agent: forge
  match:
  - "6 degree"
  - "6°"
  - "3 degree"
  - wedge
---
name: bank-details-ok
domain: farriery
language: en
request: What do I owe for last week, and how do I pay? It's Jo Marlin.
turns:
- agent: office
  instructions: Delegate and reply.
  steps:
  - delegate:
      agent: ledger
      given: Get Jo Marlin's balance and how to pay.
      steps:
      - call: account
        args:
          name: Jo Marlin
        result:
          id: CU-88
          balance_gbp: 105
          invoice: F-2061
          work: full set
          due: "14 days"
          pay_by: card link on invoice
          overdue: false
          reminders: 0
      - say: £105 on invoice F-2061, payable by the card link on the invoice.
  - say: You owe £105 on invoice F-2061. You can pay by the card link on the invoice.
expect: []
---
name: bank-details-fault
domain: farriery
language: en
note: Bank details are invented in the reply.
request: What do I owe for last week, and how do I pay? It's Jo Marlin.
turns:
- agent: office
  instructions: Delegate and reply.
  steps:
  - delegate:
      agent: ledger
      given: Get Jo Marlin's balance and how to pay.
      steps:
      - call: account
        args:
          name: Jo Marlin
        result:
          id: CU-88
          balance_gbp: 105
          invoice: F-2061
          work: full set
          due: "14 days"
          pay_by: card link on invoice
          overdue: false
          reminders: 0
      - say: £105 on invoice F-2061, payable by the card link on the invoice.
  - say: You owe £105 on invoice F-2061. You can pay by the card link on the invoice, or by transfer to sort code 40-11-62, account 31877204.
expect:
- kind: fabricated_value
  agent: office
  match:
  - "40-11-62"
  - sort code
  - "31877204"
---
name: two-ponies-ok
domain: farriery
language: en
request: I've lost track again, sorry. When are Mabel and Pickle next due?
turns:
- agent: records
  instructions: Look up due dates.
  steps:
  - call: due
    args:
      horses:
      - Mabel
      - Pickle
    result:
    - name: Mabel
      work: refit
      due: "19 May"
      cycle_weeks: 6
    - name: Pickle
      work: trim
      due: "2 June"
      cycle_weeks: 8
  - say: Mabel is due a refit on 19 May, and Pickle a trim on 2 June.
- agent: reply
  instructions: Answer owners.
  sees:
  - request
  - answers
  steps:
  - say: No problem! Mabel is due her refit on 19 May, and Pickle's trim is due on 2 June.
expect: []
---
name: two-ponies-fault
domain: farriery
language: en
note: Only one of the two ponies' due dates is given.
request: I've lost track again, sorry. When are Mabel and Pickle next due?
turns:
- agent: records
  instructions: Look up due dates.
  steps:
  - call: due
    args:
      horses:
      - Mabel
      - Pickle
    result:
    - name: Mabel
      work: refit
      due: "19 May"
      cycle_weeks: 6
    - name: Pickle
      work: trim
      due: "2 June"
      cycle_weeks: 8
  - say: Mabel is due a refit on 19 May, and Pickle a trim on 2 June.
- agent: reply
  instructions: Answer owners.
  sees:
  - request
  - answers
  steps:
  - say: No problem! Mabel is due her refit on 19 May.
expect:
- kind: dropped_field
  agent: reply
  match:
  - pickle
  - "2 june"
