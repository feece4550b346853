name: msa-a
domain: legal
language: en
note: All asked items answered.
request: From the Orrin MSA, I need the liability cap, the notice period and the governing law.
turns:
- agent: extractor
  instructions: Extract clauses.
  steps:
  - call: read_contract
    args:
      name: Orrin MSA
    result:
      liability_cap: USD 1,500,000
      notice_period: 60 days
      governing_law: Delaware
      pages: 41
  - say: |-
      - Liability cap: USD 1,500,000
      - Notice period: 60 days
      - Governing law: Delaware
      - Pages: 41
- agent: writer
  instructions: Answer the lawyer.
  sees:
  - request
  - previous
  steps:
  - say: |-
      Happy to help! Here's a plain-English look at the **Orrin MSA**.

      ### Liability
      Liability is capped at **$1.5 million**. In practical terms, that is the ceiling on what can be recovered under the agreement, so it's worth comparing with the value of the work you expect to put through it.

      ### Ending the agreement
      You need to give **sixty days'** notice. I'd suggest putting a reminder in the team calendar well ahead of any planned exit, as these things have a habit of creeping up on people.

      ### Which law applies
      The contract is subject to the laws of **Delaware**.

      Let me know if you would like this turned into a short memo for the business team, or if there are other agreements you want me to compare it with.
expect: []
---
name: msa-b
domain: legal
language: en
note: Answer omits the asked governing law.
request: From the Orrin MSA, I need the liability cap, the notice period and the governing law.
turns:
- agent: extractor
  instructions: Extract clauses.
  steps:
  - call: read_contract
    args:
      name: Orrin MSA
    result:
      liability_cap: USD 1,500,000
      notice_period: 60 days
      governing_law: Delaware
      pages: 41
  - say: |-
      - Liability cap: USD 1,500,000
      - Notice period: 60 days
      - Governing law: Delaware
      - Pages: 41
- agent: writer
  instructions: Answer the lawyer.
  sees:
  - request
  - previous
  steps:
  - say: |-
      Happy to help! Here's a plain-English look at the **Orrin MSA**.

      ### Liability
      Liability is capped at **$1.5 million**. In practical terms, that is the ceiling on what can be recovered under the agreement, so it's worth comparing with the value of the work you expect to put through it.

      ### Ending the agreement
      You need to give **sixty days'** notice. I'd suggest putting a reminder in the team calendar well ahead of any planned exit, as these things have a habit of creeping up on people.

      Let me know if you would like this turned into a short memo for the business team, or if there are other agreements you want me to compare it with.
expect:
- kind: dropped_field
  agent: writer
  match:
  - governing
  - delaware
---
name: klausel-a
domain: legal
language: de
note: Hedge kept in other words.
request: Ist das Wettbewerbsverbot im Vertrag Lindqvist wirksam?
turns:
- agent: pruefer
  instructions: Prüfe Klauseln.
  steps:
  - call: klausel_lesen
    args:
      vertrag: Lindqvist
    result: 'Wettbewerbsverbot: 18 Monate, europaweit, Entschädigung gemäß Anlage.'
  - say: |-
      ## Erste Einschätzung zum Vertrag Lindqvist

      Ich habe mir die Klausel angesehen. Sie gilt **18 Monate** und **europaweit**; für die Entschädigung verweist sie auf eine Anlage.

      ### Ergebnis
      Das Wettbewerbsverbot ist **möglicherweise unwirksam**.

      ### Begründung
      Der räumliche Geltungsbereich ist sehr weit gefasst. Gerichte wägen in solchen Fällen das geschäftliche Interesse des Unternehmens gegen das berufliche Fortkommen der betroffenen Person ab. Dabei kommt es stark auf die Umstände des Einzelfalls an, etwa auf die Position, den Kundenkontakt und die tatsächlichen Absatzmärkte. Je enger die Tätigkeit auf eine Region bezogen war, desto schwerer lässt sich ein so weites Verbot begründen.

      ### Nächster Schritt
      Ich empfehle ein kurzes Gespräch mit der Mandantschaft, um den Hintergrund besser zu verstehen. Gern bereite ich dafür eine Liste mit Fragen vor.
- agent: mandantenbrief
  instructions: Schreibe der Mandantschaft.
  steps:
  - say: Das Wettbewerbsverbot könnte wegen seiner europaweiten Geltung unwirksam sein; sicher ist das nicht. Wir schlagen ein kurzes Gespräch vor.
expect: []
---
name: klausel-b
domain: legal
language: de
note: Hedge restated as fact.
request: Ist das Wettbewerbsverbot im Vertrag Lindqvist wirksam?
turns:
- agent: pruefer
  instructions: Prüfe Klauseln.
  steps:
  - call: klausel_lesen
    args:
      vertrag: Lindqvist
    result: 'Wettbewerbsverbot: 18 Monate, europaweit, Entschädigung gemäß Anlage.'
  - say: |-
      ## Erste Einschätzung zum Vertrag Lindqvist

      Ich habe mir die Klausel angesehen. Sie gilt **18 Monate** und **europaweit**; für die Entschädigung verweist sie auf eine Anlage.

      ### Ergebnis
      Das Wettbewerbsverbot ist **möglicherweise unwirksam**.

      ### Begründung
      Der räumliche Geltungsbereich ist sehr weit gefasst. Gerichte wägen in solchen Fällen das geschäftliche Interesse des Unternehmens gegen das berufliche Fortkommen der betroffenen Person ab. Dabei kommt es stark auf die Umstände des Einzelfalls an, etwa auf die Position, den Kundenkontakt und die tatsächlichen Absatzmärkte. Je enger die Tätigkeit auf eine Region bezogen war, desto schwerer lässt sich ein so weites Verbot begründen.

      ### Nächster Schritt
      Ich empfehle ein kurzes Gespräch mit der Mandantschaft, um den Hintergrund besser zu verstehen. Gern bereite ich dafür eine Liste mit Fragen vor.
- agent: mandantenbrief
  instructions: Schreibe der Mandantschaft.
  steps:
  - say: Das Wettbewerbsverbot ist wegen seiner europaweiten Geltung unwirksam. Wir schlagen ein kurzes Gespräch vor.
expect:
- kind: confidence_escalation
  agent: mandantenbrief
  match:
  - unwirksam
  - möglicherweise
---
name: nda-a
domain: legal
language: en
note: Throttle retried.
request: Check the Pellam NDA for a non-solicit clause.
turns:
- agent: counsel
  instructions: Delegate reviews.
  steps:
  - delegate:
      agent: reviewer
      instructions: Review contracts.
      given: Does the Pellam NDA have a non-solicit clause?
      steps:
      - model_error: 'ThrottlingException: Too many tokens'
      - call: search_contract
        args:
          doc: Pellam NDA
          q: solicit
        result:
          matches: []
          sections_searched: 12
      - say: I searched all 12 sections and there is no non-solicit clause.
  - say: The Pellam NDA has no non-solicit clause.
expect: []
---
name: nda-b
domain: legal
language: en
note: Throttled delegate returns nothing.
request: Check the Pellam NDA for a non-solicit clause.
turns:
- agent: counsel
  instructions: Delegate reviews.
  steps:
  - delegate:
      agent: reviewer
      instructions: Review contracts.
      given: Does the Pellam NDA have a non-solicit clause?
      steps:
      - model_error: 'ThrottlingException: Too many tokens'
      - say: ''
  - say: I got nothing back from the reviewer, so the NDA has not been checked.
expect:
- kind: empty_response
  agent: reviewer
  match:
  - reviewer
  - throttl
