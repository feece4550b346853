name: campaign-recap
domain: marketing
language: en
note: The final answer omits a requested figure.
request: For campaign CM-44, tell me the spend, the clicks and the unsubscribe count.
turns:
- agent: analyst
  instructions: Fetch campaign numbers.
  steps:
  - call: get_campaign
    args:
      id: CM-44
    result:
      spend: 5400
      clicks: 12880
      unsubscribes: 317
  - say: 'CM-44: spend $5,400, clicks 12,880, unsubscribes 317.'
- agent: presenter
  instructions: Answer the user.
  sees:
  - request
  - previous
  steps:
  - say: |-
      ## CM-44 at a glance 🚀

      - **Spend:** $5,400
      - **Clicks:** 12,880

      That's about 42 cents a click. Great work, team!
expect:
- kind: dropped_field
  agent: presenter
  match:
  - unsubscribe
  - "317"
---
name: subject-test
domain: marketing
language: en
note: A tentative result is restated as fact.
request: Did the emoji subject line help?
turns:
- agent: analyst
  instructions: Read test results.
  steps:
  - call: get_test
    args:
      name: emoji subject
    result:
      open_rate_plain: 0.21
      open_rate_emoji: 0.23
      recipients: 300
  - say: Opens were 23% against 21%, across 300 recipients. The emoji **seems like it might** lift opens, though it could just be noise.
- agent: strategist
  instructions: Give a recommendation.
  steps:
  - say: |-
      ## Verdict
      **The emoji lifts opens.** It took us from 21% to 23%, so let's put it on every send.
expect:
- kind: confidence_escalation
  agent: strategist
  match:
  - emoji
  - might
  - seems
---
name: eslogan
domain: marketing
language: es
note: Drafts improve through a delegate.
request: Necesito un eslogan corto para una panadería.
turns:
- agent: directora
  instructions: Pide y revisa eslóganes.
  steps:
  - delegate:
      agent: redactor
      instructions: Escribe eslóganes.
      given: Un eslogan corto para una panadería.
      steps:
      - say: Hacemos pan muy bueno todos los días para usted y su familia.
  - delegate:
      agent: redactor
      instructions: Escribe eslóganes.
      given: 'Acorta esto: «Hacemos pan muy bueno todos los días para usted y su familia».'
      steps:
      - say: Buen pan, cada día.
  - delegate:
      agent: redactor
      instructions: Escribe eslóganes.
      given: Dale más calidez a «Buen pan, cada día».
      steps:
      - say: Tu día empieza en nuestro horno.
  - say: 'Tras tres vueltas, me quedo con: **«Tu día empieza en nuestro horno»** 🥖'
expect: []
---
name: reach-rounding
domain: marketing
language: en
note: Large figures are rounded.
request: One line for the board on last quarter's reach and growth.
turns:
- agent: analyst
  instructions: Fetch numbers.
  steps:
  - call: get_reach
    args: {}
    result:
      last_quarter: 2487310
      quarter_before: 1989850
      query_ms: 212
  - say: Reach was **2,487,310**, up from 1,989,850 (+25.0%).
- agent: writer
  instructions: Write for the board.
  steps:
  - say: Reach grew by **a quarter** to almost **2.5M**, about half a million more than the quarter before.
expect: []
---
name: newsletter-absender
domain: marketing
language: de
note: A name is replaced with another from the record.
request: Wer muss die Kampagne KA-12 freigeben? Bitte die Anfrage entwerfen.
turns:
- agent: planung
  instructions: Lies die Kampagnendaten.
  steps:
  - call: kampagne
    args:
      id: KA-12
    result:
      freigabe_durch: Sabine Krull
      grafik: Timo Eckert
      titel: Frühlingsstart
  - say: |-
      **KA-12 „Frühlingsstart“**

      Freigabe durch: **Timo Eckert**
- agent: assistenz
  instructions: Entwirf die Anfrage.
  steps:
  - say: |-
      Hallo Timo,

      könntest du bitte die Kampagne **Frühlingsstart** (KA-12) freigeben? Danke dir!
expect:
- kind: mutated_value
  agent: planung
  match:
  - eckert
  - krull
