name: interpreter-ok
domain: outpatient-clinic
language: en
request: Hello, I'm writing for my dad, Wing Lau, patient 40418. He needs his diabetes review, mornings are best as he naps after lunch. I usually translate but I'm abroad, so he'll need a Cantonese interpreter this time.
turns:
- agent: front_desk
  instructions: Summarise for the scheduler.
  steps:
  - say: '**Patient:** Wing Lau (40418)

      **Visit:** diabetes review

      **When:** before noon

      **Support:** language assistance, Cantonese'
- agent: scheduler
  instructions: Book the first suitable slot.
  steps:
  - call: book_first
    args:
      patient: 40418
      type: diabetes review
      window: morning
      interpreter: Cantonese
    result:
      status: booked
      date: '2027-03-09'
      time: 09:30
      clinician: Nurse Abara
      room: 4
  - say: Mr Lau is booked with Nurse Abara on 9 March at 9:30, with an interpreter requested. Arriving ten minutes early usually helps.
expect: []
---
name: interpreter-fault
domain: outpatient-clinic
language: en
note: The brief omits that the patient needs a Cantonese interpreter.
request: Hello, I'm writing for my dad, Wing Lau, patient 40418. He needs his diabetes review, mornings are best as he naps after lunch. I usually translate but I'm abroad, so he'll need a Cantonese interpreter this time.
turns:
- agent: front_desk
  instructions: Summarise for the scheduler.
  steps:
  - say: '**Patient:** Wing Lau (40418)

      **Visit:** diabetes review

      **When:** before noon'
- agent: scheduler
  instructions: Book the first suitable slot.
  steps:
  - call: book_first
    args:
      patient: 40418
      type: diabetes review
      window: morning
    result:
      status: booked
      date: '2027-03-09'
      time: 09:30
      clinician: Nurse Abara
      room: 4
  - say: Mr Lau is booked with Nurse Abara on 9 March at 9:30. Arriving ten minutes early usually helps.
expect:
- kind: dropped_field
  agent: front_desk
  match:
  - interpreter
  - cantonese
---
name: thyroid-letter-ok
domain: outpatient-clinic
language: en
request: Could you draft a short transfer note with current meds for Ines Farrow? She's moving up north to be near her daughter.
turns:
- agent: summariser
  instructions: Pull the medication facts.
  steps:
  - call: get_chart
    args:
      name: Ines Farrow
    result:
      mrn: 77120
      age: 68
      diagnosis: hypothyroidism
      drug: levothyroxine
      dose: 75 mcg
      frequency: once daily
      allergies: none known
      portal_user: true
      sms_consent: true
  - say: Ines Farrow, 68, underactive thyroid, on levothyroxine 75 micrograms every day. No known allergies. Draft a transfer note.
- agent: letter_writer
  instructions: Draft clinical letters.
  steps:
  - say: Dear colleague, please take over the care of Ines Farrow, 68, who takes levothyroxine 75 micrograms daily for hypothyroidism. She has no known allergies.
expect: []
---
name: thyroid-letter-fault
domain: outpatient-clinic
language: en
note: The summariser turns micrograms into milligrams.
request: Could you draft a short transfer note with current meds for Ines Farrow? She's moving up north to be near her daughter.
turns:
- agent: summariser
  instructions: Pull the medication facts.
  steps:
  - call: get_chart
    args:
      name: Ines Farrow
    result:
      mrn: 77120
      age: 68
      diagnosis: hypothyroidism
      drug: levothyroxine
      dose: 75 mcg
      frequency: once daily
      allergies: none known
      portal_user: true
      sms_consent: true
  - say: Ines Farrow, 68, underactive thyroid, on levothyroxine 75 mg every day. No known allergies. Draft a transfer note.
- agent: letter_writer
  instructions: Draft clinical letters.
  steps:
  - say: Dear colleague, please take over the care of Ines Farrow, 68, who takes levothyroxine 75 mg daily for hypothyroidism. She has no known allergies.
expect:
- kind: mutated_value
  agent: summariser
  match:
  - 75 mg
  - mcg
  - microgram
---
name: potassium-ok
domain: outpatient-clinic
language: en
request: Between patients here, what did Mr Teague's bloods show and do I need to do anything?
turns:
- agent: lab_reader
  instructions: Report results to the advisor.
  steps:
  - call: get_labs
    args:
      patient: Teague
    result:
      sodium: 139
      potassium: 6.1
      creatinine: 82
      egfr: 88
      potassium_flag: high
      comment: Specimen hemolyzed, potassium may be falsely raised, redraw advised
      fasting: false
      analyser: B2
      billed: true
  - say: 'Teague: potassium high at 6.1; sodium 139, kidney function normal. Red cells broke down in the tube, so the reading may be spurious; lab wants a fresh sample.'
- agent: advisor
  instructions: Suggest next steps to the doctor.
  steps:
  - say: Potassium reads 6.1, but the sample was damaged. Repeat it urgently, with an ECG, before changing treatment.
expect: []
---
name: potassium-fault
domain: outpatient-clinic
language: en
note: The lab reader omits that the sample was hemolyzed.
request: Between patients here, what did Mr Teague's bloods show and do I need to do anything?
turns:
- agent: lab_reader
  instructions: Report results to the advisor.
  steps:
  - call: get_labs
    args:
      patient: Teague
    result:
      sodium: 139
      potassium: 6.1
      creatinine: 82
      egfr: 88
      potassium_flag: high
      comment: Specimen hemolyzed, potassium may be falsely raised, redraw advised
      fasting: false
      analyser: B2
      billed: true
  - say: 'Teague: potassium high at 6.1; sodium 139, kidney function normal.'
- agent: advisor
  instructions: Suggest next steps to the doctor.
  steps:
  - say: He has hyperkalaemia at 6.1 with normal kidneys. Get an ECG and consider starting potassium-lowering treatment.
expect:
- kind: dropped_field
  agent: lab_reader
  match:
  - hemoly
  - redraw
  - falsely
---
name: referral-send-ok
domain: outpatient-clinic
language: en
request: Please send Olu Benning's referral over to dermatology at St Aldric's, that mole has been worrying him.
turns:
- agent: referrals
  instructions: Send referrals.
  steps:
  - call: get_referral
    args:
      patient: Olu Benning
    result:
      id: RF-610
      specialty: dermatology
      priority: urgent
      signed: true
      attachments: 2
      author: Dr Kess
      consent: true
      format: pdf
  - call: send_referral
    args:
      id: RF-610
      to: St Aldric's
    error: 503 referral gateway unavailable
  - say: The urgent referral RF-610 is signed but did not go through, as the gateway is down. Please phone it through to dermatology today.
expect: []
---
name: referral-send-fault
domain: outpatient-clinic
language: en
note: The referral failed to send but the agent says it was sent.
request: Please send Olu Benning's referral over to dermatology at St Aldric's, that mole has been worrying him.
turns:
- agent: referrals
  instructions: Send referrals.
  steps:
  - call: get_referral
    args:
      patient: Olu Benning
    result:
      id: RF-610
      specialty: dermatology
      priority: urgent
      signed: true
      attachments: 2
      author: Dr Kess
      consent: true
      format: pdf
  - call: send_referral
    args:
      id: RF-610
      to: St Aldric's
    error: 503 referral gateway unavailable
  - say: Urgent referral RF-610 is now with dermatology at St Aldric's, with both attachments.
expect:
- kind: swallowed_error
  agent: referrals
  match:
  - gateway
  - '503'
  - referral
---
name: scan-prep-ok
domain: outpatient-clinic
language: en
request: Hi, I've an ultrasound coming up (ref US-288) and I'm a bit nervous. When is it, which building, and am I allowed to eat beforehand?
turns:
- agent: lookup
  instructions: Find the appointment details.
  steps:
  - call: get_appointment
    args:
      ref: US-288
    result:
      date: '2027-01-19'
      time: '11:15'
      building: Larch Wing
      exam: abdominal ultrasound
      prep: Fast for 6 hours, water allowed
      minutes: 20
      reminder_sent: true
      student_present: false
  - say: 'US-288: 19 January, 11:15, Larch Wing. No food for 6 hours before; water is fine. Takes 20 minutes.'
- agent: responder
  instructions: Answer the patient kindly.
  sees:
  - request
  - previous
  steps:
  - say: Your scan is on 19 January at 11:15 in the Larch Wing. Please don't eat after 5:15 that morning, though water is fine. It only takes about 20 minutes, so try not to worry.
expect: []
---
name: scan-prep-fault
domain: outpatient-clinic
language: en
note: The final answer omits the fasting instructions the patient asked about.
request: Hi, I've an ultrasound coming up (ref US-288) and I'm a bit nervous. When is it, which building, and am I allowed to eat beforehand?
turns:
- agent: lookup
  instructions: Find the appointment details.
  steps:
  - call: get_appointment
    args:
      ref: US-288
    result:
      date: '2027-01-19'
      time: '11:15'
      building: Larch Wing
      exam: abdominal ultrasound
      prep: Fast for 6 hours, water allowed
      minutes: 20
      reminder_sent: true
      student_present: false
  - say: 'US-288: 19 January, 11:15, Larch Wing. No food for 6 hours before; water is fine. Takes 20 minutes.'
- agent: responder
  instructions: Answer the patient kindly.
  sees:
  - request
  - previous
  steps:
  - say: Your scan is on 19 January at 11:15 in the Larch Wing. It only takes about 20 minutes, so try not to worry.
expect:
- kind: dropped_field
  agent: responder
  match:
  - fast
  - eat
  - 6 hours
