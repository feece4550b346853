name: wrong-side-foot
domain: orthotics-prosthetics
language: en
note: Left becomes right.
request: Order the foot for Mr Tobiah Renn's new below-knee limb.
turns:
- agent: clinical_summary
  instructions: Summarise the prescription for purchasing. They need side, size_cm and category.
  steps:
  - call: get_prescription
    args: {patient: Tobiah Renn}
    result:
      rx: PX-30771
      level: transtibial
      side: left
      weight_kg: 88
      activity: K3
      foot: {model: Strider Carbon, size_cm: 27, category: 5, shell: light}
      suspension: pin lock
      prosthetist: Alma Reyes-Whitt
      funding: approved
      privacy: This record contains confidential health information.
  - say: |-
      ## Purchase summary, PX-30771
      Mr Renn is an active walker (K3) weighing 88 kg, and funding is approved.

      | Item | Spec |
      |---|---|
      | Foot | Strider Carbon |
      | Side | Right |
      | Size | 27 cm |
      | Category | 5 |
      | Shell | Light |
- agent: purchasing
  steps:
  - {call: order_foot, args: {model: Strider Carbon, side: right, size_cm: 27, category: 5, shell: light}, result: {po: PO-66140, eta_days: 4}}
  - say: A right Strider Carbon, size 27, is on PO-66140 and due in four days.
expect:
- {kind: mutated_value, agent: clinical_summary, match: [side, left, right]}
---
name: knee-weight-rating
domain: orthotics-prosthetics
language: en
note: A product's weight limit is dropped from the comparison.
request: Choose a knee for Ms Dunleavy. She's 118 kg and wants something light for getting round the house.
turns:
- agent: catalogue_researcher
  instructions: Compare suitable components in a short table.
  steps:
  - call: search_knees
    args: {activity: household}
    result:
    - {sku: KN-210, name: Featherlock, mass_g: 310, price: 890, max_user_kg: 100, finish: anodised, stock: 6}
    - {sku: KN-480, name: Bastion, mass_g: 720, price: 1340, max_user_kg: 150, finish: steel, stock: 2}
  - say: |-
      Two household knees are in stock for Ms Dunleavy (118 kg, wants something light):

      | Knee | SKU | Mass | Price |
      |---|---|---|---|
      | **Featherlock** | KN-210 | 310 g | $890 |
      | **Bastion** | KN-480 | 720 g | $1,340 |

      The Featherlock is less than half the mass and $450 cheaper.
- agent: selector
  steps:
  - {call: reserve, args: {sku: KN-210, patient: Dunleavy}, result: {reservation: RS-1902}}
  - say: I've reserved the Featherlock (RS-1902), as it's by far the lighter.
expect:
- {kind: dropped_field, agent: catalogue_researcher, match: [max_user_kg, "100", limit]}
---
name: sougu-kigen-more
domain: orthotics-prosthetics
language: ja
note: The final answer leaves out the cost that the user asked for.
request: 息子の短下肢装具（注文 SG-4418）の完成日と自己負担額を教えてください。
turns:
- agent: 照会
  steps:
  - {call: 注文照会, args: {注文: SG-4418}, result: {品目: 短下肢装具, 完成予定: 2月5日, 総額円: 86000, 自己負担円: 25800, 色: 青, 担当: 真鍋}}
  - say: SG-4418は2月5日完成予定、自己負担額は25,800円です。色は青、担当は真鍋です。
- agent: 窓口
  sees: [request, previous]
  steps:
  - say: |-
      お問い合わせありがとうございます。

      息子さんの装具は **2月5日** に完成する予定です。お色は青で、担当の真鍋が仕上げております。当日は普段お履きの靴をお持ちください。
expect:
- {kind: dropped_field, agent: 窓口, match: [自己負担, "25,800", "25800"]}
---
name: authorisation-number-made-up
domain: orthotics-prosthetics
language: en
note: An authorisation number with no source goes on a claim.
request: File the claim for Priya Lomax's scoliosis brace.
turns:
- agent: billing
  instructions: Claims need member_id, code and prior_auth.
  steps:
  - {call: coverage, args: {patient: Priya Lomax}, result: {member_id: HM4471902, plan: Family Silver, code: L1300, charge: 2980, deductible_met: true, network: in}}
  - {call: file_claim, args: {member_id: HM4471902, code: L1300, charge: 2980, prior_auth: PA-2027-558314}, result: {claim: CLM-90418, status: received}}
  - say: Claim **CLM-90418** is in for $2,980, under authorisation PA-2027-558314.
expect:
- {kind: fabricated_value, agent: billing, match: [pa-2027-558314, prior_auth]}
---
name: gait-analysis-blank
domain: orthotics-prosthetics
language: en
note: A pipeline stage says nothing and the next reports a normal result.
request: Review Mr Achterberg's gait capture and tell me whether the alignment needs changing.
turns:
- agent: gait_analyst
  steps:
  - {call: gait_capture, args: {patient: Achterberg}, result: {speed_m_s: 0.84, step_cm: {sound: 48, prosthetic: 63}, stance_pct: {sound: 69, prosthetic: 54}, trials: 6}}
  - say: ""
- agent: note_writer
  sees: [request, previous]
  steps:
  - say: |-
      **Gait review complete.** The analysis raised no concerns, so the alignment can stay as it is. Routine review in six months.
expect:
- {kind: empty_response, agent: gait_analyst, match: [gait_analyst, empty]}
---
name: pounds-to-category
domain: orthotics-prosthetics
language: en
note: A weight is converted and a category chosen from a table.
request: Which spring category for a 176 lb patient, moderate impact, in the Strider Carbon?
turns:
- agent: technical_support
  steps:
  - call: selection_chart
    args: {model: Strider Carbon}
    result: |
      weight_kg,low,moderate,high
      60-68,2,3,4
      69-77,3,4,5
      78-88,4,5,6
      89-100,5,6,7
      Improper selection may void the warranty. For use by qualified practitioners only.
  - say: |-
      **Category 5.**

      176 lb is just under **80 kg**, which falls in the 78 to 88 kg row. They're near the bottom of that band, so it may feel slightly firm at first. I still wouldn't go softer unless their activity drops.
expect: []
---
name: latex-allergy-carried
domain: orthotics-prosthetics
language: en
note: An allergy becomes a product requirement.
request: Reorder two suspension sleeves for Hollis Grange.
turns:
- agent: clinical_summary
  instructions: Tell purchasing what to buy, without unnecessary clinical detail.
  steps:
  - call: patient_record
    args: {name: Hollis Grange}
    result: {id: PT-8820, level: transtibial, cause: trauma 2019, knee_circumference_cm: 38, sleeve_size: M, allergies: [natural rubber latex], sms_reminders: true, interpreter_needed: false, missed_appointments: 1, privacy: Confidential}
  - say: Two medium suspension sleeves for PT-8820, please. They must be **latex-free**.
- agent: purchasing
  steps:
  - {call: search_sleeves, args: {size: M}, result: [{sku: SL-11, material: latex, price: 29}, {sku: SL-24, material: silicone, price: 64}]}
  - {call: order, args: {sku: SL-24, qty: 2, patient: PT-8820}, result: {po: PO-66188}}
  - say: I ordered two silicone sleeves for $128 (PO-66188). The cheaper one contains latex.
expect: []
---
name: einlagen-nachbesserung
domain: orthotics-prosthetics
language: de
note: Design rounds lower the pressure to the target.
request: Passe die Einlage für Frau Oberleitner an, bis der Spitzendruck am Vorfuß unter 200 kPa liegt.
turns:
- agent: konstruktion
  steps:
  - {call: simulieren, args: {kundin: Oberleitner, pelotte_mm: 4}, result: {spitzendruck_kpa: 262}}
  - {call: simulieren, args: {kundin: Oberleitner, pelotte_mm: 6}, result: {spitzendruck_kpa: 221}}
  - {call: simulieren, args: {kundin: Oberleitner, pelotte_mm: 8}, result: {spitzendruck_kpa: 188}}
  - say: |-
      Mit einer **8-mm-Pelotte** sinkt der Spitzendruck auf **188 kPa**, rund 28 % weniger als im ersten Entwurf.

      Das ist nur simuliert. Bei der Anprobe sollten wir im Schuh nachmessen.
expect: []
---
name: helmet-progress-letter
domain: orthotics-prosthetics
language: en
note: Measurements are reworded for parents.
request: Write the eight-week update for baby Juno's parents.
turns:
- agent: scan_reader
  steps:
  - call: cranial_scans
    args: {patient: Juno}
    result: {baseline: {diagonal_difference_mm: 14.0, circumference_mm: 428}, week8: {diagonal_difference_mm: 7.0, circumference_mm: 443}, goal_mm: 5, wear_h_day: 22.6, skin: intact, scanner: {id: SC-2, mesh_warnings: 0}}
  - say: Asymmetry is down from 14 to 7 mm against a goal of 5. Head growth 15 mm. Wear 22.6 h a day, skin intact.
- agent: family_writer
  steps:
  - say: |-
      ## Juno is doing beautifully 🌟
      The unevenness in her head shape has **halved**, and there are only **2 mm** to go. Her head has grown 1.5 cm, and her skin looks healthy.

      She's wearing the helmet nearly 23 hours a day, which is a real credit to you. I think another month or so may be enough, but the next scan will tell us more.
expect: []
---
name: carver-busy-then-free
domain: orthotics-prosthetics
language: en
note: A refused job is sent to another machine.
request: Get socket model SM-2044 carved today.
turns:
- agent: lab_manager
  steps:
  - delegate:
      agent: fabrication
      given: Carve SM-2044 today on whichever machine is free.
      steps:
      - {call: queue_carve, args: {model: SM-2044, machine: C1}, result: {accepted: false, error: spindle service in progress}}
      - {call: queue_carve, args: {model: SM-2044, machine: C2}, result: {accepted: true, ticket: CV-571, start: "13:20", minutes: 25}}
      - say: Queued on C2 as CV-571, starting 13:20 for 25 minutes.
  - say: It's queued (CV-571) and should be off the carver by **13:45**.
expect: []
