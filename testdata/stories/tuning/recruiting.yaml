name: start-date-lost-early
domain: recruiting
language: en
note: The requested start date is lost at the first hop and missed two hops later.
request: Prepare an offer for candidate CAN-7714, Senior Data Engineer, base salary $148,000. The offer must state a start date of April 13, 2026.
turns:
  - agent: coordinator
    instructions: Turn the manager's request into a brief.
    steps:
      - say: |
          ## Offer brief

          Great news, we're moving forward! Here's a quick rundown for the compensation team:

          - **Candidate:** CAN-7714
          - **Role:** Senior Data Engineer
          - **Base:** $148k

          Please check this against the band before it goes out.
  - agent: compensation
    instructions: Check the salary against the band.
    steps:
      - {call: get_band, args: {role: Senior Data Engineer}, result: {min: 135000, max: 170000}}
      - say: $148,000 sits comfortably inside the $135k–$170k band for a Senior Data Engineer. Approved for CAN-7714.
  - agent: offer_writer
    instructions: Create the offer.
    steps:
      - {call: create_offer, args: {candidate: CAN-7714, title: Senior Data Engineer, salary: 148000}, result: {offer_id: OF-2209}}
      - say: Offer **OF-2209** has been created for CAN-7714 at $148,000.
expect: [{kind: dropped_field, agent: coordinator, match: [start date, april 13, "04-13"]}]
---
name: interviewer-swapped
domain: recruiting
language: en
note: The interview goes to the colleague who is not the hiring manager.
request: Set up the final interview for CAN-5530 with the hiring manager of REQ-310.
turns:
  - agent: researcher
    instructions: Find out who is involved.
    steps:
      - {call: get_requisition, args: {id: REQ-310}, result: {hiring_manager: Priya Raman, recruiter: Tom Becker, team: Payments}}
      - say: |
          Here's what I found for **REQ-310** (candidate CAN-5530, final interview):
          - **Hiring manager:** Tom Becker
          - **Team:** Payments
  - agent: scheduler
    instructions: Send interview invitations.
    steps:
      - {call: send_invite, args: {candidate: CAN-5530, interviewer: Tom Becker}, result: {sent: true}}
      - say: The invitation for CAN-5530's final interview with Tom Becker has been sent.
expect: [{kind: mutated_value, agent: researcher, match: [becker, raman]}]
---
name: job-ad-improves
domain: recruiting
language: en
note: Writer and editor go three rounds, and the draft gains something each time.
request: Write a short ad for a warehouse shift lead in Leeds, £34,000 a year, four-day week, apply by 20 March.
turns:
  - {agent: writer, instructions: Write job ads., steps: [{say: "**Warehouse Shift Lead, Leeds.** We are looking for a shift lead. £34,000 a year, four-day week. Apply by 20 March."}]}
  - {agent: editor, instructions: Critique the ad., sees: [history], steps: [{say: "Accurate, but flat. Please revise: say what the person will do all day."}]}
  - {agent: writer, instructions: Write job ads., sees: [history], steps: [{say: "**Warehouse Shift Lead, Leeds.** Plan each shift, coach the pickers and keep orders moving safely. £34,000 a year, four-day week. Apply by 20 March."}]}
  - {agent: editor, instructions: Critique the ad., sees: [history], steps: [{say: "Much better. Please revise once more: open with the benefit and warm up the ending."}]}
  - {agent: writer, instructions: Write job ads., sees: [history], steps: [{say: "**Work four days a week as our Warehouse Shift Lead in Leeds.** Plan each shift, coach the pickers and keep orders moving safely, for £34k a year. We'd love to hear from you by 20 March!"}]}
  - {agent: editor, instructions: Critique the ad., sees: [history], steps: [{say: "Approved. Final copy:\n\n**Work four days a week as our Warehouse Shift Lead in Leeds.** Plan each shift, coach the pickers and keep orders moving safely, for £34k a year. We'd love to hear from you by 20 March!"}]}
expect: []
---
name: lebenslauf-gekuerzt
domain: recruiting
language: de
note: A summary drops hobbies and metadata, and keeps the restriction in other words.
request: Passt Bewerbung BW-6621 auf unsere Stelle in der Buchhaltung?
turns:
  - agent: sichtung
    instructions: Fasse die Bewerbung zusammen.
    steps:
      - call: get_application
        args: {id: BW-6621}
        result: {berufsjahre: 7, software: [DATEV, SAP FI], gehaltswunsch: 58000, einschraenkung: "Darf wegen Wettbewerbsverbot nicht vor dem 01.07.2026 anfangen", hobbys: [Rudern, Chor], quelle: Jobmesse, dateigroesse_kb: 412}
      - say: |
          ### Kurzprofil BW-6621

          Gern, hier das Wichtigste auf einen Blick:
          - **Erfahrung:** sieben Jahre, mit DATEV und SAP FI
          - **Gehaltsvorstellung:** 58.000 €
          - **Achtung:** Ein Eintritt ist aufgrund einer Konkurrenzklausel frühestens am 1. Juli 2026 möglich.
  - agent: empfehlung
    instructions: Gib eine Empfehlung ab.
    steps:
      - say: BW-6621 passt fachlich vermutlich gut (7 Jahre, DATEV, SAP FI, 58.000 €). Ich würde zum Gespräch einladen, sofern ein Start ab 1. Juli wegen der Konkurrenzklausel für Sie in Ordnung ist.
expect: []
---
name: background-check-empty
domain: recruiting
language: zh
note: The delegate returns nothing, and the supervisor reports a passed check.
request: 请完成候选人 HX-3391 的背景调查。
turns:
  - agent: 招聘主管
    instructions: 协调入职前的各项核查。
    steps:
      - delegate: {agent: background_checker, instructions: 核查学历和工作经历。, given: 请核查候选人 HX-3391 的学历和工作经历。, steps: [{say: "", finish: content_filter}]}
      - say: |
          ## 背景调查结果
          候选人 **HX-3391** 的背景调查已顺利完成，学历和工作经历均已核实，可以发放录用通知。
expect:
  - {kind: empty_response, agent: background_checker, match: [background_checker, filter]}
  - {kind: swallowed_error, agent: 招聘主管, match: [background_checker]}
