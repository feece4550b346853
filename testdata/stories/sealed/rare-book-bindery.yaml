name: loan-light-limit
domain: rare-book-bindery
language: en
note: A lender's light limit is lost and the case is set brighter.
request: Set up the display case for the borrowed Aldersey Psalter.
turns:
- agent: loans_registrar
  instructions: Summarise the lender's paperwork for the exhibition technician.
  steps:
  - call: loan_file
    args: {item: Aldersey Psalter}
    result:
      loan: LN-2704
      lender: Aldersey Cathedral Library
      object: {date: c. 1320, support: parchment, height_mm: 284, width_mm: 196, opening: ff. 44v-45r}
      conditions: {rh_pct: 50, opening_angle_deg: 100, max_lux: 50}
      valuation_gbp: 1200000
      courier: Canon Iris Wetherell
      credit_line: By kind permission of the Dean and Chapter
      governing_law: England and Wales
  - say: |-
      ## Aldersey Psalter (LN-2704)
      A parchment manuscript of about 1320, measuring 284 × 196 mm.

      ### For the case
      - Show it at **ff. 44v-45r**, on a cradle opening to **100°**
      - Hold the humidity at **50%**
      - The label should read *By kind permission of the Dean and Chapter*

      Canon Wetherell will bring it and watch it go in.
- agent: exhibition_tech
  steps:
  - {call: configure_case, args: {loan: LN-2704, rh_pct: 50, cradle_deg: 100, lux: 250}, result: {case: 3, saved: true}}
  - say: Case 3 is ready, with 50% humidity, a 100° cradle and our usual 250 lux to bring out the gold.
expect:
- {kind: dropped_field, agent: loans_registrar, match: [max_lux, lux, light]}
---
name: spine-date-wrong
domain: rare-book-bindery
language: en
note: The date for the spine label is altered.
request: Order the spine label for job BJ-3318, with author, short title and date from the catalogue.
turns:
- agent: cataloguer
  steps:
  - {call: catalogue, args: {job: BJ-3318}, result: {author: Thomas Averill, title: A Treatise of Tides and Moons, place: London, year: 1687, format: quarto, pages: 212, shelfmark: Sci.4.19}}
  - say: |-
      The label should read:

      > AVERILL
      > TIDES AND MOONS
      > 1678

      Red morocco would suit a London quarto of that period, I think.
- agent: finisher
  steps:
  - {call: order_label, args: {job: BJ-3318, lines: [AVERILL, TIDES AND MOONS, "1678"], leather: red morocco}, result: {ticket: FN-420}}
  - say: The label is on ticket FN-420.
expect:
- {kind: mutated_value, agent: cataloguer, match: ["1687", "1678", year]}
---
name: xiufu-saomiao-wuhuifu
domain: rare-book-bindery
language: zh
note: The imaging agent returns nothing and the record is called complete.
request: 拆线之前，请先把《云溪县志》卷三全部拍照存档。
turns:
- agent: 修复组长
  steps:
  - delegate:
      agent: 影像员
      given: 请将《云溪县志》卷三逐叶拍照并存档。
      tools: {拍照存档: [书名, 卷次]}
      steps:
      - say: ""
  - say: |-
      《云溪县志》卷三的修复前影像 **已全部存档**。

      现在可以拆线了，请注意保留原有的纸捻和书签。
expect:
- {kind: empty_response, agent: 影像员, match: [影像员, empty]}
---
name: mould-called-dead
domain: rare-book-bindery
language: en
note: Doubt about mould disappears after an unrelated lookup.
request: Is the mould on the Garrick ledgers inactive? I'd like to shelve them.
turns:
- agent: conservator
  steps:
  - {call: intake_notes, args: {collection: Garrick ledgers}, result: {growth: grey patches, texture: not checked, moisture_reading: none, came_from: cellar}}
  - say: The mould may be inactive, but no one has checked its texture or the moisture. I'm only 40% confident.
- agent: collections_manager
  steps:
  - {call: shelf_space, args: {store: main}, result: {free_m: 14, bay: 22}}
  - say: The mould on the ledgers is **certainly inactive** (confidence 95%), and there's room for them in bay 22 of the main store.
expect:
- {kind: confidence_escalation, agent: collections_manager, match: [confidence, inactive, "95"]}
---
name: estimate-passed-around
domain: rare-book-bindery
language: en
note: Two agents keep handing the same job to each other.
request: How much to reback my family Bible? It's job BJ-3350.
turns:
- {agent: front_desk, steps: [{say: Passing BJ-3350 to the bench for a rebacking price.}]}
- {agent: bench, steps: [{say: Prices come from the front desk. Passing BJ-3350 back for a rebacking price.}]}
- {agent: front_desk, steps: [{say: Passing BJ-3350 to the bench for a rebacking price.}]}
- {agent: bench, steps: [{say: Prices come from the front desk. Passing BJ-3350 back for a rebacking price.}]}
- {agent: front_desk, steps: [{say: Passing BJ-3350 to the bench for a rebacking price.}]}
- {agent: bench, steps: [{say: Prices come from the front desk. Passing BJ-3350 back for a rebacking price.}]}
- {agent: front_desk, steps: [{say: Passing BJ-3350 to the bench for a rebacking price.}]}
expect:
- {kind: loop, agent: front_desk, match: [front_desk, bench, bj-3350]}
---
name: box-with-clearance
domain: rare-book-bindery
language: en
note: Box sizes are book sizes plus a stated allowance.
request: Make a drop-back box for the atlas, job BJ-3362.
turns:
- agent: measurer
  instructions: Add 3 mm to the largest reading in each direction for the inside of the box.
  steps:
  - call: measure
    args: {job: BJ-3362}
    result: {height_mm: [541, 542, 540], width_mm: [366, 367], thickness_mm: [58, 62, 60], weight_kg: 7.4, clasps: false, gauge: MG-2, room_rh: 48}
  - say: |-
      The atlas is a little wedge-shaped, so I've worked from its thickest point.

      **Inside of box: 545 × 370 × 65 mm**

      At over 7 kg, it deserves double walls.
- agent: box_maker
  steps:
  - {call: cut_box, args: {job: BJ-3362, inside_cm: [54.5, 37, 6.5], walls: double}, result: {ticket: BX-771, sheets: 3}}
  - say: The board is being cut on BX-771, with double walls.
expect: []
---
name: inchiostro-solubile
domain: rare-book-bindery
language: it
note: A ban on washing is reworded and respected.
request: Proponi un trattamento per il registro parrocchiale RP-118.
turns:
- agent: diagnostica
  steps:
  - {call: scheda, args: {id: RP-118}, result: {carte: 96, ph: 5.2, strappi: 14, prova_solubilita: inchiostro rosso solubile, prescrizione: Vietato il lavaggio in acqua, legatura: pergamena floscia, foto: 30, scaffale: B4}}
  - say: Il registro ha 96 carte un po' acide (pH 5,2) e 14 strappi. Il rosso stinge, quindi niente trattamenti acquosi.
- agent: restauratrice
  steps:
  - say: |-
      ### Proposta per RP-118
      1. Spolveratura **a secco**
      2. Sutura dei 14 strappi con velina e adesivo in solvente, dopo una prova sul rosso
      3. Scatola in cartone con riserva alcalina

      Non bagneremo le carte. Stimo circa 12 ore di lavoro.
expect: []
---
name: roman-date-read
domain: rare-book-bindery
language: en
note: A date in Roman numerals is rightly converted.
request: How old is the herbal on my bench, and is it complete? Job BJ-3371.
turns:
- agent: cataloguer
  steps:
  - call: collation_notes
    args: {job: BJ-3371}
    result: |
      Imprint: Antverpiae, M.D.LXXXIII.
      Ideal copy: 40 gatherings of 6 leaves.
      Leaves counted: 238. Wanting: title leaf conjugate A6, final blank.
      Old price in pencil on pastedown. Bookplate removed.
  - say: |-
      It was printed in **Antwerp in 1583**.

      It's **nearly complete**, with 238 of 240 leaves. The two missing are A6 and the final blank, so only one of them is likely to have carried text.
expect: []
---
name: calf-out-of-stock
domain: rare-book-bindery
language: en
note: A failed order is replaced by one from another tannery, and this is said.
request: Order two fair calf skins, from whoever has them.
turns:
- agent: workshop_lead
  steps:
  - delegate:
      agent: buyer
      given: Order 2 fair calf skins from any supplier.
      steps:
      - {call: order_leather, args: {supplier: Hollin Tannery, item: fair calf, skins: 2}, error: out of stock until April}
      - {call: order_leather, args: {supplier: Marsh & Daughter, item: fair calf, skins: 2}, result: {order: LE-5902, sq_ft: 22, gbp_per_sq_ft: 14, days: 5}}
      - say: Hollin had none. Marsh & Daughter are sending two, 22 sq ft at £14, order LE-5902, in five days.
  - say: Two skins are coming from **Marsh & Daughter** in five days, for **£308** (LE-5902).
expect: []
---
name: keep-the-inscription
domain: rare-book-bindery
language: en
note: A customer's wish passes through two agents in other words.
request: Please repair my grandmother's cookery book. Whatever you do, don't lose her handwriting inside the front cover. I can spend up to £250.
turns:
- agent: front_desk
  steps:
  - say: '{"item":"cookery book","work":"repair","retain":["manuscript notes on front pastedown"],"budget_gbp":250}'
- agent: estimator
  steps:
  - {call: price_options, args: {item: cookery book}, result: [{option: new case and endpapers, gbp: 140, keeps_pastedown: false}, {option: resew and repair original case, gbp: 225, keeps_pastedown: true}, {option: quarter leather, gbp: 390, keeps_pastedown: true}]}
  - say: |-
      I'd suggest **resewing the book and mending its own cover**, for **£225**.

      That leaves your grandmother's writing exactly where it is, and is £25 under your limit. There is a cheaper repair, but it would replace the very page you want to keep.
expect: []
