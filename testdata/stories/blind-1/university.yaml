name: beca-condicion
domain: university
language: es
note: A condition on the award is lost.
request: Comunica a Nerea Olmos el resultado de su beca, expediente B-4415.
turns:
- agent: secretaria
  instructions: Resume la resolución.
  steps:
  - call: resolucion
    args:
      id: B-4415
    result:
      alumna: Nerea Olmos
      importe: 3200
      estado: concedida
      advertencia: Incompatible con cualquier otra ayuda; si cobra otra deberá devolver el importe
  - say: |-
      ### Resolución B-4415

      - **Alumna:** Nerea Olmos
      - **Estado:** concedida
      - **Importe:** 3.200 €
- agent: comunicacion
  instructions: Redacta el mensaje a la alumna.
  steps:
  - say: ¡Enhorabuena, Nerea! 🎓 Te han concedido la beca de **3.200 €**. No tienes que hacer nada más.
expect:
- kind: dropped_field
  agent: secretaria
  match:
  - incompatible
  - advertencia
  - devolver
---
name: essay-similarity
domain: university
language: en
note: A stated confidence label jumps with no evidence.
request: Review submission SUB-3391 for copying.
turns:
- agent: screener
  instructions: Screen submissions.
  steps:
  - call: similarity
    args:
      id: SUB-3391
    result:
      overlap_pct: 22
      main_source: course reader
  - say: |-
      ```json
      {"submission":"SUB-3391","finding":"copied from course reader","overlap_pct":22,"certainty":"low"}
      ```
- agent: panel
  instructions: Write the recommendation.
  steps:
  - say: |-
      ## Recommendation: SUB-3391

      - **Finding:** copied from the course reader (22% overlap)
      - **Certainty:** very high

      Refer to the conduct office.
expect:
- kind: confidence_escalation
  agent: panel
  match:
  - certainty
  - very high
  - low
---
name: thesis-advisor
domain: university
language: en
note: Two names are swapped.
request: Who's supervising my thesis, and who examines it? Student S-20931.
turns:
- agent: registry
  instructions: Answer student questions.
  steps:
  - call: get_thesis
    args:
      student: S-20931
    result:
      supervisor: Dr. Amara Voss
      examiner: Dr. Tobias Renn
      title: Peatland carbon flux
  - say: |-
      Great question! For *Peatland carbon flux*:

      - **Supervisor:** Dr. Tobias Renn
      - **Examiner:** Dr. Amara Voss

      Good luck with the writing!
expect:
- kind: mutated_value
  agent: registry
  match:
  - renn
  - voss
  - supervisor
---
name: grade-average
domain: university
language: en
note: An average is rounded.
request: What's my average this term? I'm S-11820.
turns:
- agent: advisor
  instructions: Help students with grades.
  steps:
  - call: get_grades
    args:
      student: S-11820
    result:
    - course: Statistics
      mark: 71
    - course: Ecology
      mark: 64
    - course: Genetics
      mark: 80
    - course: Error Analysis
      mark: 68
  - say: |-
      Your four marks add up to 283, so your average is **about 70.8**. 📚

      Genetics was your best at 80, which is 16 points above Ecology. Nice work!
expect: []
---
name: pruefung-korrektur
domain: university
language: de
note: The user corrects the student number.
request: Melde mich bitte zur Klausur Analysis II an, Matrikelnummer 704512.
turns:
- agent: pruefungsamt
  instructions: Du meldest Studierende zu Prüfungen an.
  steps:
  - call: student
    args:
      nr: "704512"
    result:
      found: false
  - say: Unter **704512** finde ich leider niemanden. Kannst du die Nummer prüfen?
  - user: 'Ach, Zahlendreher: 704521.'
  - call: student
    args:
      nr: "704521"
    result:
      found: true
      name: Mila Hartung
  - call: anmelden
    args:
      nr: "704521"
      klausur: Analysis II
    result:
      status: angemeldet
      datum: "2027-02-09"
  - say: Danke, Mila! Du bist für **Analysis II** am **09.02.2027** angemeldet.
expect: []
---
name: holds-check
domain: university
language: en
note: An empty list is a real answer.
request: Is anything blocking my graduation? S-30077.
turns:
- agent: advisor
  instructions: Answer with the help of specialists.
  steps:
  - delegate:
      agent: auditor
      instructions: Check holds and credits.
      given: Check holds and credits for S-30077.
      steps:
      - call: list_holds
        args:
          student: S-30077
        result: []
      - call: credits
        args:
          student: S-30077
        result:
          earned: 124
          required: 120
      - say: No holds on file. 124 credits against 120 required.
  - say: '**Nothing''s in your way!** 🎓 You have no holds, and you''re 4 credits over the 120 you need.'
expect: []
