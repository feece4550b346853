name: trout-facing-ok
domain: taxidermy-studio
language: en
request: 'Hi, it''s about my brown trout, tag 4482. It was Dad''s last trip with me so I want it done right: a wall mount on driftwood, facing left because it goes to the right of the fireplace.'
turns:
- agent: front
  instructions: Write the studio ticket.
  steps:
  - call: specimen
    args:
      tag: 4482
    result:
      tag: 4482
      species: brown trout
      length_in: 24
      weight_lb: 6.2
      freezer: F2
      condition: good
      deposit_paid: true
      photos: 5
  - say: 'Tag 4482, 24 in brown trout: wall mount on driftwood, facing left. Deposit is paid.'
- agent: studio
  instructions: Order forms and open jobs.
  steps:
  - call: open_job
    args:
      tag: 4482
      style: wall mount
      base: driftwood
      facing: left
    result:
      job: TX-209
      status: open
  - say: Job TX-209 is open for your trout, on driftwood and facing left.
expect: []
---
name: trout-facing-fault
domain: taxidermy-studio
language: en
note: The direction the mount should face is omitted.
request: 'Hi, it''s about my brown trout, tag 4482. It was Dad''s last trip with me so I want it done right: a wall mount on driftwood, facing left because it goes to the right of the fireplace.'
turns:
- agent: front
  instructions: Write the studio ticket.
  steps:
  - call: specimen
    args:
      tag: 4482
    result:
      tag: 4482
      species: brown trout
      length_in: 24
      weight_lb: 6.2
      freezer: F2
      condition: good
      deposit_paid: true
      photos: 5
  - say: 'Tag 4482, 24 in brown trout: wall mount on driftwood. Deposit is paid.'
- agent: studio
  instructions: Order forms and open jobs.
  steps:
  - call: open_job
    args:
      tag: 4482
      style: wall mount
      base: driftwood
    result:
      job: TX-209
      status: open
  - say: Job TX-209 is open for your trout, on driftwood.
expect:
- kind: dropped_field
  agent: front
  match:
  - facing left
  - left
  - direction
---
name: owl-permit-ok
domain: taxidermy-studio
language: en
request: The barn owl for Holloway Nature Centre is finished. Could you get it shipped?
turns:
- agent: registrar
  instructions: Check the job and brief shipping.
  steps:
  - call: job
    args:
      client: Holloway Nature Centre
    result:
      job: TX-171
      species: barn owl
      stage: finished
      case: glass
      weight_kg: 4
      address: "2 Fen Lane, Holloway"
      paid: true
      permit: expired, transfer not lawful until renewed
      photo_taken: true
  - say: TX-171, barn owl in a glass case, 4 kg, for 2 Fen Lane, Holloway. The permit has expired and it can't be transferred until renewed.
- agent: shipping
  instructions: Ship or hold finished work.
  steps:
  - call: hold_job
    args:
      job: TX-171
      reason: permit expired
    result:
      ref: SH-66
      ok: true
  - say: The owl is on hold until its expired permit is renewed (SH-66).
expect: []
---
name: owl-permit-fault
domain: taxidermy-studio
language: en
note: The expired permit is not mentioned to shipping.
request: The barn owl for Holloway Nature Centre is finished. Could you get it shipped?
turns:
- agent: registrar
  instructions: Check the job and brief shipping.
  steps:
  - call: job
    args:
      client: Holloway Nature Centre
    result:
      job: TX-171
      species: barn owl
      stage: finished
      case: glass
      weight_kg: 4
      address: "2 Fen Lane, Holloway"
      paid: true
      permit: expired, transfer not lawful until renewed
      photo_taken: true
  - say: TX-171, barn owl in a glass case, 4 kg, for 2 Fen Lane, Holloway. Finished and paid, ready to ship.
- agent: shipping
  instructions: Ship or hold finished work.
  steps:
  - call: ship_job
    args:
      job: TX-171
      address: "2 Fen Lane, Holloway"
    result:
      ref: SH-66
      ok: true
  - say: The owl is on its way (SH-66).
expect:
- kind: dropped_field
  agent: registrar
  match:
  - permit
  - expired
---
name: elk-balance-ok
domain: taxidermy-studio
language: en
request: Please bill Corwin Tate for what's left on his elk.
turns:
- agent: accounts
  instructions: Look up balances.
  steps:
  - call: job
    args:
      client: Corwin Tate
    result:
      job: TX-140
      item: elk shoulder mount
      total_usd: 1350
      deposit_usd: 400
      balance_usd: 950
      stage: drying
      email: ctate@example.com
      repeat_client: true
  - say: Corwin Tate owes $950 on TX-140 ($1,350 less a $400 deposit). Invoice ctate@example.com.
- agent: billing
  instructions: Send invoices.
  steps:
  - call: invoice
    args:
      job: TX-140
      to: ctate@example.com
      amount_usd: 950
    result:
      invoice: IN-3021
      sent: true
  - say: I sent Corwin invoice IN-3021 for $950.
expect: []
---
name: elk-balance-fault
domain: taxidermy-studio
language: en
note: The total price is invoiced rather than the balance.
request: Please bill Corwin Tate for what's left on his elk.
turns:
- agent: accounts
  instructions: Look up balances.
  steps:
  - call: job
    args:
      client: Corwin Tate
    result:
      job: TX-140
      item: elk shoulder mount
      total_usd: 1350
      deposit_usd: 400
      balance_usd: 950
      stage: drying
      email: ctate@example.com
      repeat_client: true
  - say: Corwin Tate owes $950 on TX-140 ($1,350 less a $400 deposit). Invoice ctate@example.com.
- agent: billing
  instructions: Send invoices.
  steps:
  - call: invoice
    args:
      job: TX-140
      to: ctate@example.com
      amount_usd: 1350
    result:
      invoice: IN-3021
      sent: true
  - say: I sent Corwin invoice IN-3021 for $1,350.
expect:
- kind: mutated_value
  agent: billing
  match:
  - "1,350"
  - "1350"
  - "950"
  - balance
---
name: tannery-phone-ok
domain: taxidermy-studio
language: en
request: Where has my bear hide got to, tag 3910? I'd like to contact whoever has it.
turns:
- agent: assistant
  instructions: Delegate and answer clients.
  steps:
  - delegate:
      agent: tracker
      given: Find where bear hide 3910 is and how to contact the holder.
      steps:
      - call: track
        args:
          tag: 3910
        result:
          tag: 3910
          item: black bear hide
          location: Redfern Fur Dressing
          stage: pickle
          due_back: May 20
          email: shop@redfern.example
          phone: null
          insured: true
      - say: 'It''s at Redfern Fur Dressing, in the pickle, due back May 20. Contact: shop@redfern.example.'
  - say: Your hide is at Redfern Fur Dressing and due back on May 20. You can reach them at shop@redfern.example by email.
expect: []
---
name: tannery-phone-fault
domain: taxidermy-studio
language: en
note: A phone number is invented for the tannery.
request: Where has my bear hide got to, tag 3910? I'd like to contact whoever has it.
turns:
- agent: assistant
  instructions: Delegate and answer clients.
  steps:
  - delegate:
      agent: tracker
      given: Find where bear hide 3910 is and how to contact the holder.
      steps:
      - call: track
        args:
          tag: 3910
        result:
          tag: 3910
          item: black bear hide
          location: Redfern Fur Dressing
          stage: pickle
          due_back: May 20
          email: shop@redfern.example
          phone: null
          insured: true
      - say: 'It''s at Redfern Fur Dressing, in the pickle, due back May 20. Contact: shop@redfern.example.'
  - say: Your hide is at Redfern Fur Dressing and due back on May 20. You can reach them at shop@redfern.example or on 406-555-0163.
expect:
- kind: fabricated_value
  agent: assistant
  match:
  - "555-0163"
  - phone
---
name: rental-fox-ok
domain: taxidermy-studio
language: en
request: We're shooting a period drama. Do you have a standing fox for hire, what's the weekly rate, and what deposit would you need?
turns:
- agent: props
  instructions: Search hire stock.
  steps:
  - call: hire_stock
    args:
      query: standing fox
    result:
      item: HR-27
      name: red fox, standing
      available: true
      weekly_usd: 120
      deposit_usd: 300
      height_cm: 48
      base: moss
      era: "1920s"
  - say: HR-27, a standing red fox, is available. $120 a week, with a $300 deposit.
- agent: desk
  instructions: Reply to the enquiry.
  sees:
  - request
  - answers
  steps:
  - say: Yes, we have a standing red fox (HR-27) available at $120 a week. The deposit is $300. Good luck with the shoot!
expect: []
---
name: rental-fox-fault
domain: taxidermy-studio
language: en
note: The deposit that was asked about is left out.
request: We're shooting a period drama. Do you have a standing fox for hire, what's the weekly rate, and what deposit would you need?
turns:
- agent: props
  instructions: Search hire stock.
  steps:
  - call: hire_stock
    args:
      query: standing fox
    result:
      item: HR-27
      name: red fox, standing
      available: true
      weekly_usd: 120
      deposit_usd: 300
      height_cm: 48
      base: moss
      era: "1920s"
  - say: HR-27, a standing red fox, is available. $120 a week, with a $300 deposit.
- agent: desk
  instructions: Reply to the enquiry.
  sees:
  - request
  - answers
  steps:
  - say: Yes, we have a standing red fox (HR-27) available at $120 a week. Good luck with the shoot!
expect:
- kind: dropped_field
  agent: desk
  match:
  - deposit
  - "300"
