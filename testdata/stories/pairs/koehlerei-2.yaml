name: grillkohle-hebebuehne-ok
domain: koehlerei
language: de
request: Servus, hier Gasthof Eichhorn. Die Saison geht los und wir brauchen 60 Sack Buchenkohle bis Freitag. Bitte mit Hebebühne liefern, unser Stapler ist leider hin.
turns:
- agent: verkauf
  instructions: Kunden zuordnen und Auftrag weitergeben.
  steps:
  - call: kunde
    args:
      name: Gasthof Eichhorn
    result:
      nr: K-208
      ort: Tannroda
      strasse: Am Anger 3
      zahlung: Rechnung
      offen_eur: 0
      rabatt_pct: 5
      seit: 2016
      newsletter: false
  - say: 'K-208, Am Anger 3, Tannroda: 60 Sack Buchenkohle bis Freitag. Lieferung mit Hebebühne, kein Stapler vor Ort.'
- agent: dispo
  instructions: Touren planen.
  steps:
  - call: tour
    args:
      kunde: K-208
      ware: Buchenkohle
      sack: 60
      bis: Freitag
      fahrzeug: Hebebühne
    result:
      tour: T-94
      tag: Donnerstag
  - say: Die 60 Sack kommen am Donnerstag mit Hebebühne (Tour T-94).
expect: []
---
name: grillkohle-hebebuehne-fault
domain: koehlerei
language: de
note: Der Wunsch nach einem Lkw mit Hebebühne fehlt.
request: Servus, hier Gasthof Eichhorn. Die Saison geht los und wir brauchen 60 Sack Buchenkohle bis Freitag. Bitte mit Hebebühne liefern, unser Stapler ist leider hin.
turns:
- agent: verkauf
  instructions: Kunden zuordnen und Auftrag weitergeben.
  steps:
  - call: kunde
    args:
      name: Gasthof Eichhorn
    result:
      nr: K-208
      ort: Tannroda
      strasse: Am Anger 3
      zahlung: Rechnung
      offen_eur: 0
      rabatt_pct: 5
      seit: 2016
      newsletter: false
  - say: 'K-208, Am Anger 3, Tannroda: 60 Sack Buchenkohle bis Freitag.'
- agent: dispo
  instructions: Touren planen.
  steps:
  - call: tour
    args:
      kunde: K-208
      ware: Buchenkohle
      sack: 60
      bis: Freitag
    result:
      tour: T-94
      tag: Donnerstag
  - say: Die 60 Sack kommen am Donnerstag (Tour T-94).
expect:
- kind: dropped_field
  agent: verkauf
  match:
  - hebebühne
  - stapler
---
name: meiler-glut-ok
domain: koehlerei
language: de
request: Ist Meiler 2 so weit? Dann plant das Ausziehen für morgen ein.
turns:
- agent: messwart
  instructions: Messwerte zusammenfassen.
  steps:
  - call: meiler
    args:
      nr: 2
    result:
      nr: 2
      holz: Buche
      raummeter: 30
      tag: 14
      mittel_c: 45
      rauch: keiner
      warnung: Glutnest an der Nordseite mit 210 °C, nicht öffnen
      funk: gut
      akku_pct: 81
  - say: 'Meiler 2: Tag 14, im Mittel 45 °C, kein Rauch. Aber Glutnest an der Nordseite (210 °C), nicht öffnen.'
- agent: planer
  instructions: Arbeiten einplanen.
  steps:
  - call: einplanen
    args:
      meiler: 2
      arbeit: Nachmessen
      tag: morgen
    result:
      auftrag: A-317
      status: geplant
  - say: 'Noch nicht: An der Nordseite sitzt ein Glutnest. Morgen wird nachgemessen (A-317).'
expect: []
---
name: meiler-glut-fault
domain: koehlerei
language: de
note: Das gemeldete Glutnest wird nicht weitergegeben.
request: Ist Meiler 2 so weit? Dann plant das Ausziehen für morgen ein.
turns:
- agent: messwart
  instructions: Messwerte zusammenfassen.
  steps:
  - call: meiler
    args:
      nr: 2
    result:
      nr: 2
      holz: Buche
      raummeter: 30
      tag: 14
      mittel_c: 45
      rauch: keiner
      warnung: Glutnest an der Nordseite mit 210 °C, nicht öffnen
      funk: gut
      akku_pct: 81
  - say: 'Meiler 2: Tag 14, im Mittel 45 °C, kein Rauch. Ausziehen morgen einplanen.'
- agent: planer
  instructions: Arbeiten einplanen.
  steps:
  - call: einplanen
    args:
      meiler: 2
      arbeit: Ausziehen
      tag: morgen
    result:
      auftrag: A-317
      status: geplant
  - say: Meiler 2 wird morgen ausgezogen (A-317).
expect:
- kind: dropped_field
  agent: messwart
  match:
  - glutnest
  - "210"
  - nordseite
---
name: holzkauf-polter-ok
domain: koehlerei
language: de
request: Kauf bitte beim Forstamt den Buchenpolter, der am nächsten liegt.
turns:
- agent: suche
  instructions: Angebote prüfen.
  steps:
  - call: polter
    args:
      art: Buche
    result:
    - id: P-481
      km: 6
      raummeter: 42
      preis_eur: 2730
    - id: P-377
      km: 19
      raummeter: 38
      preis_eur: 2390
    - id: P-502
      km: 27
      raummeter: 55
      preis_eur: 3410
  - say: 'Am nächsten liegt P-481: 6 km, 42 Raummeter, 2.730 €. Bitte kaufen.'
- agent: einkauf
  instructions: Holz bestellen.
  steps:
  - call: kaufen
    args:
      polter: P-481
    result:
      vorgang: HK-70
      status: eingegangen
  - say: Polter P-481 ist für 2.730 € bestellt (HK-70).
expect: []
---
name: holzkauf-polter-fault
domain: koehlerei
language: de
note: Die Polternummer wird verdreht.
request: Kauf bitte beim Forstamt den Buchenpolter, der am nächsten liegt.
turns:
- agent: suche
  instructions: Angebote prüfen.
  steps:
  - call: polter
    args:
      art: Buche
    result:
    - id: P-481
      km: 6
      raummeter: 42
      preis_eur: 2730
    - id: P-377
      km: 19
      raummeter: 38
      preis_eur: 2390
    - id: P-502
      km: 27
      raummeter: 55
      preis_eur: 3410
  - say: 'Am nächsten liegt P-481: 6 km, 42 Raummeter, 2.730 €. Bitte kaufen.'
- agent: einkauf
  instructions: Holz bestellen.
  steps:
  - call: kaufen
    args:
      polter: P-418
    result:
      vorgang: HK-70
      status: eingegangen
  - say: Polter P-418 ist für 2.730 € bestellt (HK-70).
expect:
- kind: mutated_value
  agent: einkauf
  match:
  - p-418
  - p-481
---
name: meilerfest-datum-ok
domain: koehlerei
language: de
request: Wir zünden den Schaumeiler am 17. Mai um 11 Uhr auf der Kohlwiese an. Meldet das bitte der Leitstelle, sonst steht wieder die Feuerwehr da.
turns:
- agent: leitung
  instructions: Meldungen delegieren.
  steps:
  - delegate:
      agent: buero
      given: 'Der Leitstelle melden: Schaumeiler auf der Kohlwiese, Anzünden am 17. Mai um 11 Uhr.'
      steps:
      - call: feuer_melden
        args:
          ort: Kohlwiese
          datum: "17. Mai"
          zeit: "11:00"
        result:
          az: LS-2290
          status: erfasst
          art: Nutzfeuer
          kreis: Ilmtal
          gebuehr_eur: 0
          bearbeiter: Voigt
          kanal: online
          rueckruf: false
      - say: Erfasst unter LS-2290.
  - say: Die Leitstelle ist informiert, Aktenzeichen LS-2290.
expect: []
---
name: meilerfest-datum-fault
domain: koehlerei
language: de
note: Das Anzünddatum wird in der Delegation verändert.
request: Wir zünden den Schaumeiler am 17. Mai um 11 Uhr auf der Kohlwiese an. Meldet das bitte der Leitstelle, sonst steht wieder die Feuerwehr da.
turns:
- agent: leitung
  instructions: Meldungen delegieren.
  steps:
  - delegate:
      agent: buero
      given: 'Der Leitstelle melden: Schaumeiler auf der Kohlwiese, Anzünden am 27. Mai um 11 Uhr.'
      steps:
      - call: feuer_melden
        args:
          ort: Kohlwiese
          datum: "27. Mai"
          zeit: "11:00"
        result:
          az: LS-2290
          status: erfasst
          art: Nutzfeuer
          kreis: Ilmtal
          gebuehr_eur: 0
          bearbeiter: Voigt
          kanal: online
          rueckruf: false
      - say: Erfasst unter LS-2290.
  - say: Die Leitstelle ist informiert, Aktenzeichen LS-2290.
expect:
- kind: mutated_value
  agent: leitung
  match:
  - "17. mai"
  - "27. mai"
---
name: pflanzenkohle-auskunft-ok
domain: koehlerei
language: de
request: Guten Tag, ich lege Hochbeete an. Was kostet ein Big Bag Pflanzenkohle, und welchen pH-Wert hat sie?
turns:
- agent: lager
  instructions: Produktdaten holen.
  steps:
  - call: artikel
    args:
      name: Pflanzenkohle Big Bag
    result:
      nr: PK-1000
      liter: 1000
      preis_eur: 390
      ph: 8.6
      koernung: "0-20 mm"
      kohlenstoff_pct: 87
      bestand: 11
      neu: false
  - say: 'Big Bag PK-1000: 1000 Liter, 390 €, pH-Wert 8,6. Auf Lager.'
- agent: auskunft
  instructions: Kunden antworten.
  sees:
  - request
  - answers
  steps:
  - say: Ein Big Bag mit 1000 Litern kostet 390 € und ist vorrätig. Der pH-Wert liegt bei 8,6. Viel Freude mit den Hochbeeten!
expect: []
---
name: pflanzenkohle-auskunft-fault
domain: koehlerei
language: de
note: Der erfragte pH-Wert fehlt in der Antwort.
request: Guten Tag, ich lege Hochbeete an. Was kostet ein Big Bag Pflanzenkohle, und welchen pH-Wert hat sie?
turns:
- agent: lager
  instructions: Produktdaten holen.
  steps:
  - call: artikel
    args:
      name: Pflanzenkohle Big Bag
    result:
      nr: PK-1000
      liter: 1000
      preis_eur: 390
      ph: 8.6
      koernung: "0-20 mm"
      kohlenstoff_pct: 87
      bestand: 11
      neu: false
  - say: 'Big Bag PK-1000: 1000 Liter, 390 €, pH-Wert 8,6. Auf Lager.'
- agent: auskunft
  instructions: Kunden antworten.
  sees:
  - request
  - answers
  steps:
  - say: Ein Big Bag mit 1000 Litern kostet 390 € und ist vorrätig. Viel Freude mit den Hochbeeten!
expect:
- kind: dropped_field
  agent: auskunft
  match:
  - ph
  - "8,6"
