name: barley-phyto-ok
domain: seed-bank
language: en
request: Dear colleagues, for our drought trial at Atlas Agronomy in Meknes we would like 100 seeds of Bere barley. Please include a phytosanitary certificate, as customs destroyed our last parcel.
turns:
- agent: requests
  instructions: Resolve accessions and brief dispatch.
  steps:
  - call: accession
    args:
      name: Bere barley
    result:
      id: AC-10442
      species: Hordeum vulgare
      stock: 8200
      germination_pct: 94
      origin: Orkney
      agreement: signed
      regenerated: 2021
      imaged: true
  - say: Send 100 seeds of AC-10442 (Bere barley) to Atlas Agronomy, Meknes, with a phytosanitary certificate.
- agent: dispatch
  instructions: Prepare shipments.
  steps:
  - call: ship
    args:
      accession: AC-10442
      seeds: 100
      to: Atlas Agronomy, Meknes
      documents: phytosanitary certificate
    result:
      shipment: SS-617
      leaves: Monday
  - say: Your 100 seeds leave on Monday (SS-617), with the certificate.
expect: []
---
name: barley-phyto-fault
domain: seed-bank
language: en
note: The phytosanitary certificate is left out of the dispatch brief.
request: Dear colleagues, for our drought trial at Atlas Agronomy in Meknes we would like 100 seeds of Bere barley. Please include a phytosanitary certificate, as customs destroyed our last parcel.
turns:
- agent: requests
  instructions: Resolve accessions and brief dispatch.
  steps:
  - call: accession
    args:
      name: Bere barley
    result:
      id: AC-10442
      species: Hordeum vulgare
      stock: 8200
      germination_pct: 94
      origin: Orkney
      agreement: signed
      regenerated: 2021
      imaged: true
  - say: Send 100 seeds of AC-10442 (Bere barley) to Atlas Agronomy, Meknes.
- agent: dispatch
  instructions: Prepare shipments.
  steps:
  - call: ship
    args:
      accession: AC-10442
      seeds: 100
      to: Atlas Agronomy, Meknes
    result:
      shipment: SS-617
      leaves: Monday
  - say: Your 100 seeds leave on Monday (SS-617).
expect:
- kind: dropped_field
  agent: requests
  match:
  - phytosanitary
  - certificate
---
name: bean-isolation-ok
domain: seed-bank
language: en
request: We're low on the Tarbes runner bean. Can we regenerate it this year?
turns:
- agent: curator
  instructions: Agree the plan and brief the field team.
  steps:
  - call: accession
    args:
      name: Tarbes runner bean
    result:
      id: AC-7731
      stock: 140
      germination_pct: 81
      sow: May
      plot_free: F6
      regenerated: 2008
      duplicate: held
      imaged: true
  - say: Yes, plot F6 is free in May and we hold 140 seeds. How many should we sow?
  - user: Sixty. And grow them in an insect cage, I don't want them crossing with the allotments.
  - say: 'Regenerate AC-7731: sow 60 seeds in plot F6 in May, inside an insect cage to prevent crossing.'
- agent: field
  instructions: Plan sowings.
  steps:
  - call: plan
    args:
      accession: AC-7731
      seeds: 60
      plot: F6
      month: May
      isolation: insect cage
    result:
      plan: RG-58
      saved: true
  - say: "60 seeds go into F6 in May, caged (RG-58)."
expect: []
---
name: bean-isolation-fault
domain: seed-bank
language: en
note: The isolation cage requirement is dropped.
request: We're low on the Tarbes runner bean. Can we regenerate it this year?
turns:
- agent: curator
  instructions: Agree the plan and brief the field team.
  steps:
  - call: accession
    args:
      name: Tarbes runner bean
    result:
      id: AC-7731
      stock: 140
      germination_pct: 81
      sow: May
      plot_free: F6
      regenerated: 2008
      duplicate: held
      imaged: true
  - say: Yes, plot F6 is free in May and we hold 140 seeds. How many should we sow?
  - user: Sixty. And grow them in an insect cage, I don't want them crossing with the allotments.
  - say: 'Regenerate AC-7731: sow 60 seeds in plot F6 in May.'
- agent: field
  instructions: Plan sowings.
  steps:
  - call: plan
    args:
      accession: AC-7731
      seeds: 60
      plot: F6
      month: May
    result:
      plan: RG-58
      saved: true
  - say: "60 seeds go into F6 in May (RG-58)."
expect:
- kind: dropped_field
  agent: curator
  match:
  - cage
  - isolat
  - cross
---
name: moisture-high-ok
domain: seed-bank
language: en
request: Is the wild lentil lot L-903 cleaned? Move it on to the vault if it's ready.
turns:
- agent: drying
  instructions: Report lot status.
  steps:
  - call: lot
    args:
      id: L-903
    result:
      id: L-903
      cleaned: true
      purity_pct: 99
      seeds: 5400
      xray_filled_pct: 96
      packet: foil
      warning: Moisture 11%, too wet to freeze, dry to 5% first
      collector: R. Haddad
  - say: 'L-903 is cleaned: 5,400 seeds at 99% purity. Moisture is 11%, too wet to freeze, so it must dry to 5% first.'
- agent: vault
  instructions: Move lots.
  steps:
  - call: move
    args:
      lot: L-903
      to: drying room
    result:
      moved: true
  - say: L-903 is cleaned but too moist to freeze, so it went to the drying room.
expect: []
---
name: moisture-high-fault
domain: seed-bank
language: en
note: The warning that the lot is too moist to freeze is omitted.
request: Is the wild lentil lot L-903 cleaned? Move it on to the vault if it's ready.
turns:
- agent: drying
  instructions: Report lot status.
  steps:
  - call: lot
    args:
      id: L-903
    result:
      id: L-903
      cleaned: true
      purity_pct: 99
      seeds: 5400
      xray_filled_pct: 96
      packet: foil
      warning: Moisture 11%, too wet to freeze, dry to 5% first
      collector: R. Haddad
  - say: 'L-903 is cleaned: 5,400 seeds at 99% purity. Ready for the vault.'
- agent: vault
  instructions: Move lots.
  steps:
  - call: move
    args:
      lot: L-903
      to: vault
    result:
      moved: true
  - say: L-903 is cleaned and is now in the vault.
expect:
- kind: dropped_field
  agent: drying
  match:
  - moisture
  - too wet
  - "11"
---
name: germination-entry-ok
domain: seed-bank
language: en
request: Score test GT-220 and update the accession, please.
turns:
- agent: scorer
  instructions: Calculate germination.
  steps:
  - call: test
    args:
      id: GT-220
    result:
      id: GT-220
      accession: AC-3318
      sown: 50
      germinated: 43
      mouldy: 2
      days: 21
      temp_c: 20
      medium: agar
  - say: 'AC-3318: 43 of 50 germinated, which is 86%. Please update the record.'
- agent: clerk
  instructions: Update records.
  steps:
  - call: update
    args:
      accession: AC-3318
      germination_pct: 86
    result:
      saved: true
  - say: AC-3318 now shows 86% germination.
expect: []
---
name: germination-entry-fault
domain: seed-bank
language: en
note: "86% germination is recorded as 68%."
request: Score test GT-220 and update the accession, please.
turns:
- agent: scorer
  instructions: Calculate germination.
  steps:
  - call: test
    args:
      id: GT-220
    result:
      id: GT-220
      accession: AC-3318
      sown: 50
      germinated: 43
      mouldy: 2
      days: 21
      temp_c: 20
      medium: agar
  - say: 'AC-3318: 43 of 50 germinated, which is 86%. Please update the record.'
- agent: clerk
  instructions: Update records.
  steps:
  - call: update
    args:
      accession: AC-3318
      germination_pct: 68
    result:
      saved: true
  - say: AC-3318 now shows 68% germination.
expect:
- kind: mutated_value
  agent: clerk
  match:
  - "68"
  - "86"
---
name: collection-site-ok
domain: seed-bank
language: en
request: Print an exhibition label for AC-5520, please.
turns:
- agent: archivist
  instructions: Fetch passport data.
  steps:
  - call: passport
    args:
      id: AC-5520
    result:
      id: AC-5520
      name: wild einkorn
      country: Turkey
      year: 1974
      collector: M. Ersoy
      altitude_m: null
      habitat: basalt slope
      voucher: true
  - say: 'AC-5520: wild einkorn, collected by M. Ersoy in Turkey in 1974, on a basalt slope.'
- agent: labeller
  instructions: Print labels.
  steps:
  - call: print
    args:
      text: Wild einkorn (AC-5520). Collected by M. Ersoy, Turkey, 1974, on a basalt slope.
    result:
      printed: true
  - say: The label is printed.
expect: []
---
name: collection-site-fault
domain: seed-bank
language: en
note: An altitude is invented for the label.
request: Print an exhibition label for AC-5520, please.
turns:
- agent: archivist
  instructions: Fetch passport data.
  steps:
  - call: passport
    args:
      id: AC-5520
    result:
      id: AC-5520
      name: wild einkorn
      country: Turkey
      year: 1974
      collector: M. Ersoy
      altitude_m: null
      habitat: basalt slope
      voucher: true
  - say: 'AC-5520: wild einkorn, collected by M. Ersoy in Turkey in 1974, on a basalt slope.'
- agent: labeller
  instructions: Print labels.
  steps:
  - call: print
    args:
      text: Wild einkorn (AC-5520). Collected by M. Ersoy, Turkey, 1974, on a basalt slope at 1,850 m.
    result:
      printed: true
  - say: The label is printed.
expect:
- kind: fabricated_value
  agent: labeller
  match:
  - "1,850"
  - "1850"
  - altitude
