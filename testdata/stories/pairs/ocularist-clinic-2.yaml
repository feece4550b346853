name: fitting-interpreter-ok
domain: ocularist-clinic
language: en
request: Hello, I'm writing for my dad, Osman Yarrow. His artificial eye has got loose and he needs a refit, on a Tuesday ideally as that's my day off. He's Deaf so he'll need a BSL interpreter.
turns:
- agent: reception
  instructions: Identify the patient and brief bookings.
  steps:
  - call: patient
    args:
      name: Osman Yarrow
    result:
      id: PT-3380
      side: left
      prosthesis: acrylic
      fitted: 2019
      ocularist: Ms Keane
      funding: approved
      reminders: sms
      branch: Central
  - say: Book a refit for Osman Yarrow (PT-3380), loose left prosthesis, with Ms Keane on a Tuesday. He needs a BSL interpreter.
- agent: bookings
  instructions: Book appointments.
  steps:
  - call: book
    args:
      patient: PT-3380
      type: refit
      with: Ms Keane
      weekday: Tuesday
      interpreter: BSL
    result:
      ref: AP-771
      slot: Tuesday 13 May 10:00
  - say: Your dad sees Ms Keane on Tuesday 13 May at 10:00 (AP-771), with a BSL interpreter.
expect: []
---
name: fitting-interpreter-fault
domain: ocularist-clinic
language: en
note: The BSL interpreter is left out of the booking brief.
request: Hello, I'm writing for my dad, Osman Yarrow. His artificial eye has got loose and he needs a refit, on a Tuesday ideally as that's my day off. He's Deaf so he'll need a BSL interpreter.
turns:
- agent: reception
  instructions: Identify the patient and brief bookings.
  steps:
  - call: patient
    args:
      name: Osman Yarrow
    result:
      id: PT-3380
      side: left
      prosthesis: acrylic
      fitted: 2019
      ocularist: Ms Keane
      funding: approved
      reminders: sms
      branch: Central
  - say: Book a refit for Osman Yarrow (PT-3380), loose left prosthesis, with Ms Keane on a Tuesday.
- agent: bookings
  instructions: Book appointments.
  steps:
  - call: book
    args:
      patient: PT-3380
      type: refit
      with: Ms Keane
      weekday: Tuesday
    result:
      ref: AP-771
      slot: Tuesday 13 May 10:00
  - say: Your dad sees Ms Keane on Tuesday 13 May at 10:00 (AP-771).
expect:
- kind: dropped_field
  agent: reception
  match:
  - interpreter
  - bsl
---
name: impression-allergy-ok
domain: ocularist-clinic
language: en
request: Get the room set up for Petra Lind's impression at 2 pm, please.
turns:
- agent: records
  instructions: Brief the technician.
  steps:
  - call: patient
    args:
      name: Petra Lind
    result:
      id: PT-2914
      side: right
      implant: porous 20 mm
      socket: healed
      alert: Allergic to alginate, use silicone
      room: 3
      consent: signed
      parking_pass: true
  - say: Impression at 2 pm in room 3 for Petra Lind (PT-2914), right socket, healed. She is allergic to alginate, so use silicone.
- agent: technician
  instructions: Prepare trays.
  steps:
  - call: prepare
    args:
      patient: PT-2914
      room: 3
      time: "14:00"
      kit: silicone
    result:
      tray: TR-40
      material: silicone
  - say: Room 3 will be ready at 2 pm with a silicone tray, because of her alginate allergy.
expect: []
---
name: impression-allergy-fault
domain: ocularist-clinic
language: en
note: The alginate allergy is omitted from the tray request.
request: Get the room set up for Petra Lind's impression at 2 pm, please.
turns:
- agent: records
  instructions: Brief the technician.
  steps:
  - call: patient
    args:
      name: Petra Lind
    result:
      id: PT-2914
      side: right
      implant: porous 20 mm
      socket: healed
      alert: Allergic to alginate, use silicone
      room: 3
      consent: signed
      parking_pass: true
  - say: Impression at 2 pm in room 3 for Petra Lind (PT-2914), right socket, healed.
- agent: technician
  instructions: Prepare trays.
  steps:
  - call: prepare
    args:
      patient: PT-2914
      room: 3
      time: "14:00"
      kit: standard
    result:
      tray: TR-40
      material: alginate
  - say: Room 3 will be ready at 2 pm with the standard tray.
expect:
- kind: dropped_field
  agent: records
  match:
  - alginate
  - allerg
  - reaction
---
name: shell-side-ok
domain: ocularist-clinic
language: en
request: Please send the lab order for Callum Reyes's scleral shell.
turns:
- agent: clinician
  instructions: Write lab orders.
  steps:
  - call: fitting
    args:
      patient: Callum Reyes
    result:
      id: PT-4102
      device: scleral shell
      side: right
      iris_mm: 11.5
      pupil_mm: 3.5
      colour: hazel H4
      veining: light
      photos: 6
  - say: "### Lab order PT-4102\n- Scleral shell, right eye\n- Iris 11.5 mm, hazel H4\n- Pupil 3.5 mm, light veining"
- agent: lab
  instructions: Open lab jobs.
  steps:
  - call: open_job
    args:
      patient: PT-4102
      device: scleral shell
      side: right
      iris_mm: 11.5
      pupil_mm: 3.5
      colour: hazel H4
      veining: light
    result:
      job: LB-266
      days: 12
  - say: Lab job LB-266 is open and takes 12 days.
expect: []
---
name: shell-side-fault
domain: ocularist-clinic
language: en
note: The right eye becomes the left in the lab order.
request: Please send the lab order for Callum Reyes's scleral shell.
turns:
- agent: clinician
  instructions: Write lab orders.
  steps:
  - call: fitting
    args:
      patient: Callum Reyes
    result:
      id: PT-4102
      device: scleral shell
      side: right
      iris_mm: 11.5
      pupil_mm: 3.5
      colour: hazel H4
      veining: light
      photos: 6
  - say: "### Lab order PT-4102\n- Scleral shell, left eye\n- Iris 11.5 mm, hazel H4\n- Pupil 3.5 mm, light veining"
- agent: lab
  instructions: Open lab jobs.
  steps:
  - call: open_job
    args:
      patient: PT-4102
      device: scleral shell
      side: left
      iris_mm: 11.5
      pupil_mm: 3.5
      colour: hazel H4
      veining: light
    result:
      job: LB-266
      days: 12
  - say: Lab job LB-266 is open and takes 12 days.
expect:
- kind: mutated_value
  agent: clinician
  match:
  - left
  - right
---
name: polish-time-ok
domain: ocularist-clinic
language: en
request: Sorry, I've lost my card. When's my polish appointment? It's Hana Brook.
turns:
- agent: desk
  instructions: Delegate lookups and reply.
  steps:
  - delegate:
      agent: diary
      given: Find Hana Brook's next polish appointment.
      steps:
      - call: appointments
        args:
          name: Hana Brook
        result:
          ref: AP-690
          type: polish
          date: "21 July"
          time: "14:40"
          minutes: 30
          with: Mr Adey
          branch: Central
          reminder: true
      - say: "21 July at 14:40 with Mr Adey, Central branch."
  - say: No trouble, Hana. It's on 21 July at 2:40 pm with Mr Adey at our Central branch.
expect: []
---
name: polish-time-fault
domain: ocularist-clinic
language: en
note: The 14:40 appointment is told to the patient as 3:40 pm.
request: Sorry, I've lost my card. When's my polish appointment? It's Hana Brook.
turns:
- agent: desk
  instructions: Delegate lookups and reply.
  steps:
  - delegate:
      agent: diary
      given: Find Hana Brook's next polish appointment.
      steps:
      - call: appointments
        args:
          name: Hana Brook
        result:
          ref: AP-690
          type: polish
          date: "21 July"
          time: "14:40"
          minutes: 30
          with: Mr Adey
          branch: Central
          reminder: true
      - say: "21 July at 14:40 with Mr Adey, Central branch."
  - say: No trouble, Hana. It's on 21 July at 3:40 pm with Mr Adey at our Central branch.
expect:
- kind: mutated_value
  agent: desk
  match:
  - "3:40"
  - "2:40"
  - "14:40"
---
name: spare-eye-ok
domain: ocularist-clinic
language: en
request: I'm going travelling and want a spare eye. What does it cost, and will my insurance cover any? I'm PT-1877.
turns:
- agent: pricing
  instructions: Get the price only.
  steps:
  - call: price
    args:
      item: duplicate prosthesis
    result:
      code: DP-1
      price_gbp: 900
      visits: 2
      weeks: 3
      material: acrylic
      case: included
      vat: exempt
      list: 2025
  - say: A duplicate costs £900 and takes 3 weeks.
- agent: benefits
  instructions: Check insurance only.
  sees:
  - request
  steps:
  - call: cover
    args:
      patient: PT-1877
      item: duplicate prosthesis
    result:
      insurer: Larch Mutual
      covered_pct: 60
      preauth: false
  - say: Larch Mutual covers 60% of a duplicate.
- agent: adviser
  instructions: Answer the patient.
  sees:
  - request
  - answers
  steps:
  - say: A spare costs £900 and takes about 3 weeks. Larch Mutual covers 60%, leaving you £360 to pay. Have a wonderful trip!
expect: []
---
name: spare-eye-fault
domain: ocularist-clinic
language: en
note: The insurance share is missing from the answer.
request: I'm going travelling and want a spare eye. What does it cost, and will my insurance cover any? I'm PT-1877.
turns:
- agent: pricing
  instructions: Get the price only.
  steps:
  - call: price
    args:
      item: duplicate prosthesis
    result:
      code: DP-1
      price_gbp: 900
      visits: 2
      weeks: 3
      material: acrylic
      case: included
      vat: exempt
      list: 2025
  - say: A duplicate costs £900 and takes 3 weeks.
- agent: benefits
  instructions: Check insurance only.
  sees:
  - request
  steps:
  - call: cover
    args:
      patient: PT-1877
      item: duplicate prosthesis
    result:
      insurer: Larch Mutual
      covered_pct: 60
      preauth: false
  - say: Larch Mutual covers 60% of a duplicate.
- agent: adviser
  instructions: Answer the patient.
  sees:
  - request
  - answers
  steps:
  - say: A spare costs £900 and takes about 3 weeks. Have a wonderful trip!
expect:
- kind: dropped_field
  agent: adviser
  match:
  - insur
  - cover
  - "60%"
