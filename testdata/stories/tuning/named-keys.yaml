name: print-shop-named-key-lost
domain: print-shop
language: en
note: The receiver's instructions have the field's key, and the brief leaves it out.
request: Print job J-4410, please.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_job, result: {"job_id": "J-4410", "copies": 200, "paper_finish": "matte"}}, {say: "Job J-4410 is for 200 copies."}]
  - agent: doer
    instructions: You do the work. Set the press by paper_finish.
    steps: [{call: start_press, args: {"job_id": "J-4410"}, result: {ok: true}}, {say: The press is running.}]
expect: [{kind: dropped_field, agent: clerk, match: [paper_finish]}]
---
name: print-shop-named-key-in-prose
domain: print-shop
language: en
note: The receiver's instructions have the field's key, and the brief gives it in words.
request: Print job J-4410, please.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_job, result: {"job_id": "J-4410", "copies": 200, "paper_finish": "matte"}}, {say: "Job J-4410 is for 200 copies, with a matte paper finish."}]
  - agent: doer
    instructions: You do the work. Set the press by paper_finish.
    steps: [{call: start_press, args: {"job_id": "J-4410"}, result: {ok: true}}, {say: The press is running.}]
expect: []
---
name: gym-named-key-lost
domain: gym
language: en
note: The receiver's instructions have the field's key, and the brief leaves it out.
request: Renew member M-2217.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_member, result: {"member_id": "M-2217", "name": "Odile", "billing_cycle": "quarterly"}}, {say: "Member M-2217 is Odile."}]
  - agent: doer
    instructions: You do the work. Bill according to billing_cycle.
    steps: [{call: renew_membership, args: {"member_id": "M-2217"}, result: {ok: true}}, {say: Odile is renewed.}]
expect: [{kind: dropped_field, agent: clerk, match: [billing_cycle]}]
---
name: gym-named-key-in-prose
domain: gym
language: en
note: The receiver's instructions have the field's key, and the brief gives it in words.
request: Renew member M-2217.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_member, result: {"member_id": "M-2217", "name": "Odile", "billing_cycle": "quarterly"}}, {say: "Member M-2217 is Odile, billed quarterly."}]
  - agent: doer
    instructions: You do the work. Bill according to billing_cycle.
    steps: [{call: renew_membership, args: {"member_id": "M-2217"}, result: {ok: true}}, {say: Odile is renewed.}]
expect: []
---
name: nursery-named-key-lost
domain: nursery
language: en
note: The receiver's instructions have the field's key, and the brief leaves it out.
request: Pot up batch B-8830.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_batch, result: {"batch_id": "B-8830", "plant": "heather", "soil_mix": "ericaceous"}}, {say: "Batch B-8830 is heather."}]
  - agent: doer
    instructions: You do the work. Always use the soil_mix of the batch.
    steps: [{call: create_work_order, args: {"batch_id": "B-8830"}, result: {ok: true}}, {say: The work order is in.}]
expect: [{kind: dropped_field, agent: clerk, match: [soil_mix]}]
---
name: nursery-named-key-in-prose
domain: nursery
language: en
note: The receiver's instructions have the field's key, and the brief gives it in words.
request: Pot up batch B-8830.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_batch, result: {"batch_id": "B-8830", "plant": "heather", "soil_mix": "ericaceous"}}, {say: "Batch B-8830 is heather, in the ericaceous soil mix."}]
  - agent: doer
    instructions: You do the work. Always use the soil_mix of the batch.
    steps: [{call: create_work_order, args: {"batch_id": "B-8830"}, result: {ok: true}}, {say: The work order is in.}]
expect: []
---
name: library-named-key-lost
domain: library
language: en
note: The receiver's instructions have the field's key, and the brief leaves it out.
request: Send the notice for loan L-5092.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_loan, result: {"loan_id": "L-5092", "title": "Tides", "contact_channel": "post"}}, {say: "Loan L-5092 is for Tides."}]
  - agent: doer
    instructions: You do the work. Reach readers by their contact_channel.
    steps: [{call: send_notice, args: {"loan_id": "L-5092"}, result: {ok: true}}, {say: The notice has gone out.}]
expect: [{kind: dropped_field, agent: clerk, match: [contact_channel]}]
---
name: library-named-key-in-prose
domain: library
language: en
note: The receiver's instructions have the field's key, and the brief gives it in words.
request: Send the notice for loan L-5092.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_loan, result: {"loan_id": "L-5092", "title": "Tides", "contact_channel": "post"}}, {say: "Loan L-5092 is for Tides, and the contact channel is post."}]
  - agent: doer
    instructions: You do the work. Reach readers by their contact_channel.
    steps: [{call: send_notice, args: {"loan_id": "L-5092"}, result: {ok: true}}, {say: The notice has gone out.}]
expect: []
---
name: garage-named-key-lost
domain: garage
language: en
note: The receiver's instructions have the field's key, and the brief leaves it out.
request: Book the service for V-6604.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_vehicle, result: {"vehicle_id": "V-6604", "make": "Volvo", "oil_grade": "synthetic"}}, {say: "V-6604 is a Volvo."}]
  - agent: doer
    instructions: You do the work. Order parts by oil_grade.
    steps: [{call: book_service, args: {"vehicle_id": "V-6604"}, result: {ok: true}}, {say: The service is booked.}]
expect: [{kind: dropped_field, agent: clerk, match: [oil_grade]}]
---
name: garage-named-key-in-prose
domain: garage
language: en
note: The receiver's instructions have the field's key, and the brief gives it in words.
request: Book the service for V-6604.
turns:
  - agent: clerk
    instructions: You look the case up and brief a colleague.
    steps: [{call: get_vehicle, result: {"vehicle_id": "V-6604", "make": "Volvo", "oil_grade": "synthetic"}}, {say: "V-6604 is a Volvo, and takes synthetic oil."}]
  - agent: doer
    instructions: You do the work. Order parts by oil_grade.
    steps: [{call: book_service, args: {"vehicle_id": "V-6604"}, result: {ok: true}}, {say: The service is booked.}]
expect: []
