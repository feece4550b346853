name: bible-inserts-ok
domain: book-conservation
language: en
request: I dropped off our family Bible, receipt 2207. Please go ahead with the reback in brown calf. There are pressed flowers in Psalms from my great-grandmother's wedding, and they must stay exactly
  where they are.
turns:
- agent: intake
  instructions: Write the treatment brief.
  steps:
  - call: item
    args:
      receipt: 2207
    result:
      id: BK-2207
      title: Holy Bible
      year: 1868
      size: quarto
      boards: detached
      sewing: sound
      estimate_gbp: 480
      shelf: 12
  - say: 'BK-2207, 1868 quarto Bible: client approves the reback in brown calf, estimate £480. Keep the pressed flowers in Psalms exactly in place.'
- agent: bindery
  instructions: Open treatments.
  steps:
  - call: treat
    args:
      item: BK-2207
      work: reback in brown calf
      handling: keep pressed flowers in Psalms in place
    result:
      job: CT-95
      weeks: 8
  - say: The reback is booked as CT-95 and takes 8 weeks. The flowers will stay where they are.
expect: []
---
name: bible-inserts-fault
domain: book-conservation
language: en
note: The instruction to keep the pressed flowers in place is lost.
request: I dropped off our family Bible, receipt 2207. Please go ahead with the reback in brown calf. There are pressed flowers in Psalms from my great-grandmother's wedding, and they must stay exactly
  where they are.
turns:
- agent: intake
  instructions: Write the treatment brief.
  steps:
  - call: item
    args:
      receipt: 2207
    result:
      id: BK-2207
      title: Holy Bible
      year: 1868
      size: quarto
      boards: detached
      sewing: sound
      estimate_gbp: 480
      shelf: 12
  - say: 'BK-2207, 1868 quarto Bible: client approves the reback in brown calf, estimate £480.'
- agent: bindery
  instructions: Open treatments.
  steps:
  - call: treat
    args:
      item: BK-2207
      work: reback in brown calf
    result:
      job: CT-95
      weeks: 8
  - say: The reback is booked as CT-95 and takes 8 weeks.
expect:
- kind: dropped_field
  agent: intake
  match:
  - pressed flowers
  - flowers
  - in place
---
name: boxes-count-ok
domain: book-conservation
language: en
request: We need clamshell boxes for the Harkness ledgers.
turns:
- agent: registrar
  instructions: Clarify, then brief the box maker.
  steps:
  - call: collection
    args:
      name: Harkness ledgers
    result:
      volumes: 14
      height_mm: 410
      width_mm: 270
      depth_mm: 65
      shelfmarks: HK1-HK14
      binding: suede
      room: strongroom
      catalogued: true
  - say: There are 14 volumes, all 410 × 270 × 65 mm. Any preference on the finish?
  - user: Grey buckram, and put the shelfmark on a spine label so staff stop opening every one.
  - say: Make 14 clamshell boxes for volumes of 410 × 270 × 65 mm, in grey buckram, with spine labels HK1-HK14.
- agent: boxmaker
  instructions: Place box orders.
  steps:
  - call: order_boxes
    args:
      qty: 14
      book_mm: "410x270x65"
      cloth: grey buckram
      labels: HK1-HK14
    result:
      order: BX-37
      total_gbp: 910
  - say: "14 grey buckram boxes with shelfmark labels are ordered, £910 (BX-37)."
expect: []
---
name: boxes-count-fault
domain: book-conservation
language: en
note: The spine labels are left out of the box order.
request: We need clamshell boxes for the Harkness ledgers.
turns:
- agent: registrar
  instructions: Clarify, then brief the box maker.
  steps:
  - call: collection
    args:
      name: Harkness ledgers
    result:
      volumes: 14
      height_mm: 410
      width_mm: 270
      depth_mm: 65
      shelfmarks: HK1-HK14
      binding: suede
      room: strongroom
      catalogued: true
  - say: There are 14 volumes, all 410 × 270 × 65 mm. Any preference on the finish?
  - user: Grey buckram, and put the shelfmark on a spine label so staff stop opening every one.
  - say: Make 14 clamshell boxes for volumes of 410 × 270 × 65 mm, in grey buckram.
- agent: boxmaker
  instructions: Place box orders.
  steps:
  - call: order_boxes
    args:
      qty: 14
      book_mm: "410x270x65"
      cloth: grey buckram
    result:
      order: BX-37
      total_gbp: 910
  - say: "14 grey buckram boxes are ordered, £910 (BX-37)."
expect:
- kind: dropped_field
  agent: registrar
  match:
  - spine label
  - shelfmark
  - label
---
name: map-wash-ok
domain: book-conservation
language: en
request: Have the spot tests on estate map MP-44 come back? I'd like to get the tide line treated this week.
turns:
- agent: tester
  instructions: Report tests.
  steps:
  - call: tests
    args:
      item: MP-44
    result:
      item: MP-44
      paper: laid rag
      ph: 4.9
      black_ink: stable
      red: stable
      green: water soluble, bleeds at once
      size_cm: "60x80"
      tested_by: Noor
      photographed: true
  - say: MP-44 is laid rag at pH 4.9. Black ink and red are stable. The green is water soluble and bleeds at once. The tide line should be treated this week.
- agent: conservator
  instructions: Choose and schedule treatment.
  steps:
  - call: schedule
    args:
      item: MP-44
      method: local treatment avoiding green areas
      when: this week
    result:
      job: CT-101
      day: Thursday
  - say: MP-44 gets local treatment on Thursday, since the green would bleed in a wash (CT-101).
expect: []
---
name: map-wash-fault
domain: book-conservation
language: en
note: The water-soluble pigment finding is omitted.
request: Have the spot tests on estate map MP-44 come back? I'd like to get the tide line treated this week.
turns:
- agent: tester
  instructions: Report tests.
  steps:
  - call: tests
    args:
      item: MP-44
    result:
      item: MP-44
      paper: laid rag
      ph: 4.9
      black_ink: stable
      red: stable
      green: water soluble, bleeds at once
      size_cm: "60x80"
      tested_by: Noor
      photographed: true
  - say: MP-44 is laid rag at pH 4.9. Black ink and red are stable. The tide line should be treated this week.
- agent: conservator
  instructions: Choose and schedule treatment.
  steps:
  - call: schedule
    args:
      item: MP-44
      method: immersion wash
      when: this week
    result:
      job: CT-101
      day: Thursday
  - say: MP-44 gets an immersion wash on Thursday (CT-101).
expect:
- kind: dropped_field
  agent: tester
  match:
  - soluble
  - bleed
  - green
---
name: loan-value-ok
domain: book-conservation
language: en
request: The Tavistock Psalter goes to Norbury Museum on 2 May. Arrange transit cover at its current valuation, please.
turns:
- agent: loans
  instructions: Look up valuations and delegate.
  steps:
  - call: object
    args:
      name: Tavistock Psalter
    result:
      id: MS-9
      valuation_gbp: 450000
      valued: 2024
      leaves: 188
      support: vellum
      crate: CR-2
      courier: required
      digitised: true
  - delegate:
      agent: insurance
      given: Arrange transit cover for MS-9 to Norbury Museum on 2 May, value £450,000. It travels with a courier in crate CR-2.
      steps:
      - call: bind_cover
        args:
          object: MS-9
          to: Norbury Museum
          date: "2 May"
          value_gbp: 450000
          courier: true
        result:
          certificate: TC-618
          bound: true
      - say: Cover is bound, certificate TC-618.
  - say: The Psalter is covered for £450,000 on 2 May (TC-618).
expect: []
---
name: loan-value-fault
domain: book-conservation
language: en
note: The insured value loses a zero.
request: The Tavistock Psalter goes to Norbury Museum on 2 May. Arrange transit cover at its current valuation, please.
turns:
- agent: loans
  instructions: Look up valuations and delegate.
  steps:
  - call: object
    args:
      name: Tavistock Psalter
    result:
      id: MS-9
      valuation_gbp: 450000
      valued: 2024
      leaves: 188
      support: vellum
      crate: CR-2
      courier: required
      digitised: true
  - delegate:
      agent: insurance
      given: Arrange transit cover for MS-9 to Norbury Museum on 2 May, value £45,000. It travels with a courier in crate CR-2.
      steps:
      - call: bind_cover
        args:
          object: MS-9
          to: Norbury Museum
          date: "2 May"
          value_gbp: 45000
          courier: true
        result:
          certificate: TC-618
          bound: true
      - say: Cover is bound, certificate TC-618.
  - say: The Psalter is covered for £45,000 on 2 May (TC-618).
expect:
- kind: mutated_value
  agent: loans
  match:
  - "45,000"
  - "45000"
  - "450,000"
  - "450000"
---
name: binder-attribution-ok
domain: book-conservation
language: en
request: Add a binding note to the catalogue for BK-1930, please.
turns:
- agent: examiner
  instructions: Describe bindings.
  steps:
  - call: examine
    args:
      id: BK-1930
    result:
      id: BK-1930
      cover: red morocco
      tooling: gilt
      edges: marbled
      bands: 5
      period: late 18th century
      signed: false
      condition: good
  - say: 'BK-1930: unsigned late 18th century red morocco, gilt tooled, five bands, marbled edges.'
- agent: cataloguer
  instructions: Save catalogue notes.
  steps:
  - call: save_note
    args:
      id: BK-1930
      text: Late 18th century gilt red morocco, five bands, marbled edges. Unsigned.
    result:
      saved: true
  - say: The binding note for BK-1930 is saved.
expect: []
---
name: binder-attribution-fault
domain: book-conservation
language: en
note: The catalogue entry invents a binder.
request: Add a binding note to the catalogue for BK-1930, please.
turns:
- agent: examiner
  instructions: Describe bindings.
  steps:
  - call: examine
    args:
      id: BK-1930
    result:
      id: BK-1930
      cover: red morocco
      tooling: gilt
      edges: marbled
      bands: 5
      period: late 18th century
      signed: false
      condition: good
  - say: 'BK-1930: unsigned late 18th century red morocco, gilt tooled, five bands, marbled edges.'
- agent: cataloguer
  instructions: Save catalogue notes.
  steps:
  - call: save_note
    args:
      id: BK-1930
      text: Late 18th century gilt red morocco, five bands, marbled edges. Bound by Aldous Finch of Bath.
    result:
      saved: true
  - say: The binding note for BK-1930 is saved.
expect:
- kind: fabricated_value
  agent: cataloguer
  match:
  - aldous finch
  - finch
  - bound by
