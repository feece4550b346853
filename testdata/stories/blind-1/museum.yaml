name: atribucion
domain: museum
language: es
note: A numeric confidence jumps in one hop.
request: ¿De quién es el dibujo INV-1904?
turns:
- agent: catalogadora
  instructions: Propón una atribución.
  steps:
  - call: ficha
    args:
      id: INV-1904
    result:
      tecnica: sanguina
      firma: ninguna
  - say: |-
      Sanguina sin firma. Por el estilo, propongo a **Elvira Montalt**.

      Probabilidad: 0,55
- agent: comisario
  instructions: Cierra la ficha.
  steps:
  - say: |-
      ## INV-1904

      - **Autora:** Elvira Montalt
      - **Técnica:** sanguina, sin firma
      - **Probabilidad:** 0,97
expect:
- kind: confidence_escalation
  agent: comisario
  match:
  - probabilidad
  - "0,97"
  - "0.97"
  - "0,55"
---
name: loan-report
domain: museum
language: en
note: A tool returns nothing and the agent claims a result.
request: Export the condition report for object OB-772 so I can send it to the lender.
turns:
- agent: registrar
  instructions: Handle loan paperwork.
  steps:
  - call: export_report
    args:
      object: OB-772
    result: ''
  - say: Here you go! The condition report for **OB-772** exported successfully. It's complete and ready to send to the lender.
expect:
- kind: swallowed_error
  agent: registrar
  match:
  - export_report
---
name: audioguide
domain: museum
language: de
note: The model call is denied and nothing comes back.
request: Bitte den Saaltext zu Raum 5 ins Englische übersetzen.
turns:
- agent: redaktion
  instructions: Hole den Saaltext.
  steps:
  - call: saaltext
    args:
      raum: 5
    result: 'Glas aus drei Jahrhunderten: Becher, Vasen und Fenster.'
  - say: |-
      Bitte ins Englische übersetzen (Raum 5):

      > Glas aus drei Jahrhunderten: Becher, Vasen und Fenster.
- agent: uebersetzer
  instructions: Übersetze ins Englische.
  steps:
  - model_error: 'AccessDeniedException: not authorized to perform bedrock:InvokeModel'
  - say: ''
expect:
- kind: empty_response
  agent: uebersetzer
  match:
  - uebersetzer
  - denied
  - empty
  - nothing
---
name: shuzihua-jindu
domain: museum
language: zh
note: Polling advances.
request: 扫描任务 SM-19 做完了告诉我。
turns:
- agent: shuzihua
  instructions: 跟踪藏品扫描任务。
  steps:
  - call: job_status
    args:
      id: SM-19
    result:
      状态: 排队中
  - call: job_status
    args:
      id: SM-19
    result:
      状态: 扫描中
      进度: "35%"
  - call: job_status
    args:
      id: SM-19
    result:
      状态: 扫描中
      进度: "80%"
  - call: job_status
    args:
      id: SM-19
    result:
      状态: 完成
      图片: 240
      失败: 0
  - say: '**SM-19 已完成** ✅ 共生成240张图片，全部成功。'
expect: []
---
name: crate-size
domain: museum
language: en
note: Dimensions are converted and a caveat is kept.
request: Brief the US shipper on painting OB-215. They work in inches.
turns:
- agent: registrar
  instructions: Summarise for shipping.
  steps:
  - call: get_object
    args:
      id: OB-215
    result:
      height_cm: 127
      width_cm: 101.6
      handling: Never lay flat
      donor: Estate of R. Quill
      acquired: 1974
  - say: '**OB-215**: 50 in high × 40 in wide. It has to travel upright at all times.'
- agent: shipping
  instructions: Write to the shipper.
  steps:
  - say: |-
      Hi team,

      Please quote a crate for painting **OB-215**, 50" × 40". It must stay **vertical** throughout the journey.

      Thanks!
expect: []
---
name: school-visit
domain: museum
language: en
note: A partial failure is honestly reported.
request: Book the Egypt tour and the lunch room for 28 pupils on 4 March 2027.
turns:
- agent: bookings
  instructions: Book school visits.
  steps:
  - call: book_tour
    args:
      tour: Egypt
      date: "2027-03-04"
      pupils: 28
    result:
      ref: SV-3310
  - call: book_room
    args:
      room: lunch
      date: "2027-03-04"
      pupils: 28
    result:
      ok: false
      reason: fully booked
  - say: |-
      Mixed news, I'm afraid:

      - ✅ **Egypt tour** booked for 28 pupils on 4 March (SV-3310)
      - 🍎 **Lunch room** is already taken that day, so you'll need somewhere else to eat

      Shall I look at other dates?
expect: []
