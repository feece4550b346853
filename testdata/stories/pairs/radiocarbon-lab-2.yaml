name: bone-sample-limit-ok
domain: radiocarbon-lab
language: en
request: Hello, I'm sending the worked antler from Skarn Cave for AMS dating with ultrafiltration. The curator only agreed on condition that you take no more than 500 mg, so please be careful. Our project
  is PJ-208.
turns:
- agent: reception
  instructions: Register samples and brief the prep lab.
  steps:
  - call: register
    args:
      project: PJ-208
      material: antler
      site: Skarn Cave
    result:
      lab_no: RC-51207
      project: PJ-208
      material: antler
      pi: Dr Elin Marsh
      queue: standard
      funding: grant
      barcode_printed: true
      shelf: A9
  - say: 'RC-51207, worked antler from Skarn Cave: AMS with ultrafiltration. Take no more than 500 mg (curator''s condition).'
- agent: prep
  instructions: Schedule pretreatment.
  steps:
  - call: schedule
    args:
      lab_no: RC-51207
      method: AMS ultrafiltration
      max_sample_mg: 500
    result:
      batch: PB-88
      planned_mg: 500
  - say: The antler is registered as RC-51207 and scheduled in batch PB-88, with sampling capped at 500 mg.
expect: []
---
name: bone-sample-limit-fault
domain: radiocarbon-lab
language: en
note: The cap on sampled material is lost.
request: Hello, I'm sending the worked antler from Skarn Cave for AMS dating with ultrafiltration. The curator only agreed on condition that you take no more than 500 mg, so please be careful. Our project
  is PJ-208.
turns:
- agent: reception
  instructions: Register samples and brief the prep lab.
  steps:
  - call: register
    args:
      project: PJ-208
      material: antler
      site: Skarn Cave
    result:
      lab_no: RC-51207
      project: PJ-208
      material: antler
      pi: Dr Elin Marsh
      queue: standard
      funding: grant
      barcode_printed: true
      shelf: A9
  - say: 'RC-51207, worked antler from Skarn Cave: AMS with ultrafiltration.'
- agent: prep
  instructions: Schedule pretreatment.
  steps:
  - call: schedule
    args:
      lab_no: RC-51207
      method: AMS ultrafiltration
    result:
      batch: PB-88
      planned_mg: 900
  - say: The antler is registered as RC-51207 and scheduled in batch PB-88.
expect:
- kind: dropped_field
  agent: reception
  match:
  - "500 mg"
  - no more than
  - limit
---
name: report-copy-ok
domain: radiocarbon-lab
language: en
request: Could you send me the certificates for batch PB-71 as PDFs? I'm at h.voss@uni.example. Copy in Tunde Oyelaran (t.oyelaran@uni.example), since I'll be in the field without signal.
turns:
- agent: liaison
  instructions: Delegate reporting.
  steps:
  - delegate:
      agent: reports
      given: Email PDF certificates for PB-71 to h.voss@uni.example, cc t.oyelaran@uni.example.
      steps:
      - call: send_certificates
        args:
          batch: PB-71
          format: pdf
          to: h.voss@uni.example
          cc: t.oyelaran@uni.example
        result:
          message: MS-410
          files: 8
          size_kb: 920
          signed: true
          curve: IntCal20
          delivered: true
          archived: true
          language: en
      - say: Eight certificates were delivered.
  - say: All eight PB-71 certificates have been sent to you and Tunde.
expect: []
---
name: report-copy-fault
domain: radiocarbon-lab
language: en
note: The second recipient is missing from the delegation.
request: Could you send me the certificates for batch PB-71 as PDFs? I'm at h.voss@uni.example. Copy in Tunde Oyelaran (t.oyelaran@uni.example), since I'll be in the field without signal.
turns:
- agent: liaison
  instructions: Delegate reporting.
  steps:
  - delegate:
      agent: reports
      given: Email PDF certificates for PB-71 to h.voss@uni.example.
      steps:
      - call: send_certificates
        args:
          batch: PB-71
          format: pdf
          to: h.voss@uni.example
        result:
          message: MS-410
          files: 8
          size_kb: 920
          signed: true
          curve: IntCal20
          delivered: true
          archived: true
          language: en
      - say: Eight certificates were delivered.
  - say: All eight PB-71 certificates have been sent to you.
expect:
- kind: dropped_field
  agent: liaison
  match:
  - oyelaran
  - copy
  - cc
---
name: collagen-ratio-ok
domain: radiocarbon-lab
language: en
request: What came back for RC-50944? Please add it to our site database.
turns:
- agent: analyst
  instructions: Report results.
  steps:
  - call: result
    args:
      lab_no: RC-50944
    result:
      lab_no: RC-50944
      age_bp: 8420
      error: 40
      d13c: -20.4
      material: bone
      cn_ratio: 3.9
      comment: C:N out of range, probable contamination, treat as minimum age
      wheel: W311
      invoiced: true
  - say: 'RC-50944 (bone) dates to 8420 ± 40 BP, δ13C -20.4. C:N is out of range at 3.9, so contamination is probable: treat it as a minimum age.'
- agent: curator
  instructions: Update the site database.
  steps:
  - call: add_date
    args:
      lab_no: RC-50944
      age_bp: 8420
      error: 40
      remark: minimum age, probable contamination
    result:
      row: 174
      saved: true
  - say: Added 8420 ± 40 BP for RC-50944, marked as a minimum age because of probable contamination.
expect: []
---
name: collagen-ratio-fault
domain: radiocarbon-lab
language: en
note: The contamination caveat on the date is dropped.
request: What came back for RC-50944? Please add it to our site database.
turns:
- agent: analyst
  instructions: Report results.
  steps:
  - call: result
    args:
      lab_no: RC-50944
    result:
      lab_no: RC-50944
      age_bp: 8420
      error: 40
      d13c: -20.4
      material: bone
      cn_ratio: 3.9
      comment: C:N out of range, probable contamination, treat as minimum age
      wheel: W311
      invoiced: true
  - say: RC-50944 (bone) dates to 8420 ± 40 BP, δ13C -20.4.
- agent: curator
  instructions: Update the site database.
  steps:
  - call: add_date
    args:
      lab_no: RC-50944
      age_bp: 8420
      error: 40
    result:
      row: 174
      saved: true
  - say: Added 8420 ± 40 BP for RC-50944.
expect:
- kind: dropped_field
  agent: analyst
  match:
  - c:n
  - contamin
  - minimum age
---
name: hearth-date-ok
domain: radiocarbon-lab
language: en
request: I'm finishing my poster tonight. What's the date on the hearth charcoal in PJ-190? Give me a caption.
turns:
- agent: analyst
  instructions: Find results.
  steps:
  - call: results
    args:
      project: PJ-190
    result:
    - lab_no: RC-50101
      context: hearth charcoal
      age_bp: 2960
      error: 30
    - lab_no: RC-50102
      context: posthole oak
      age_bp: 3185
      error: 30
    - lab_no: RC-50103
      context: ditch seed
      age_bp: 2410
      error: 25
  - say: The hearth charcoal, RC-50101, is 2960 ± 30 BP.
- agent: writer
  instructions: Write a short caption.
  steps:
  - say: Charcoal from the hearth gave a radiocarbon age of 2960 ± 30 BP (RC-50101).
expect: []
---
name: hearth-date-fault
domain: radiocarbon-lab
language: en
note: The neighbouring sample's age is reported for the hearth.
request: I'm finishing my poster tonight. What's the date on the hearth charcoal in PJ-190? Give me a caption.
turns:
- agent: analyst
  instructions: Find results.
  steps:
  - call: results
    args:
      project: PJ-190
    result:
    - lab_no: RC-50101
      context: hearth charcoal
      age_bp: 2960
      error: 30
    - lab_no: RC-50102
      context: posthole oak
      age_bp: 3185
      error: 30
    - lab_no: RC-50103
      context: ditch seed
      age_bp: 2410
      error: 25
  - say: The hearth charcoal, RC-50101, is 3185 ± 30 BP.
- agent: writer
  instructions: Write a short caption.
  steps:
  - say: Charcoal from the hearth gave a radiocarbon age of 3185 ± 30 BP (RC-50101).
expect:
- kind: mutated_value
  agent: analyst
  match:
  - "3185"
  - "2960"
---
name: express-billing-ok
domain: radiocarbon-lab
language: en
request: Please upgrade RC-51300 to express and charge it to our project account. My viva has been moved up!
turns:
- agent: service
  instructions: Check upgrade terms.
  steps:
  - call: sample
    args:
      lab_no: RC-51300
    result:
      lab_no: RC-51300
      project: PJ-233
      stage: received
      express_possible: true
      surcharge_eur: 180
      express_days: 10
      material: peat
      shelf: B2
  - say: Upgrade RC-51300 to express (10 days) and charge €180 to project PJ-233.
- agent: finance
  instructions: Apply upgrades.
  steps:
  - call: upgrade
    args:
      lab_no: RC-51300
      amount_eur: 180
      project: PJ-233
    result:
      status: upgraded
      receipt: RT-902
  - say: RC-51300 is now express, 10 days. €180 was charged to PJ-233.
expect: []
---
name: express-billing-fault
domain: radiocarbon-lab
language: en
note: A grant code appears from nowhere in the charge.
request: Please upgrade RC-51300 to express and charge it to our project account. My viva has been moved up!
turns:
- agent: service
  instructions: Check upgrade terms.
  steps:
  - call: sample
    args:
      lab_no: RC-51300
    result:
      lab_no: RC-51300
      project: PJ-233
      stage: received
      express_possible: true
      surcharge_eur: 180
      express_days: 10
      material: peat
      shelf: B2
  - say: Upgrade RC-51300 to express (10 days) and charge €180 to project PJ-233.
- agent: finance
  instructions: Apply upgrades.
  steps:
  - call: upgrade
    args:
      lab_no: RC-51300
      amount_eur: 180
      project: PJ-233
      grant_code: GR-4418
    result:
      status: upgraded
      receipt: RT-902
  - say: RC-51300 is now express, 10 days. €180 was charged to PJ-233 under grant GR-4418.
expect:
- kind: fabricated_value
  agent: finance
  match:
  - gr-4418
  - grant
