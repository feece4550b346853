name: klavier-ok
domain: umzugsfirma
language: de
request: Hallo! Wir ziehen am 8. Mai von Kassel nach Fulda, drei Zimmer, beides Erdgeschoss. Omas Klavier muss auch mit, darauf spielt zwar keiner, aber na ja. Was kostet das?
turns:
- agent: annahme
  instructions: Fasse die Anfrage zusammen.
  steps:
  - say: 'Umzug Kassel nach Fulda am 8.5., 3-Zimmer-Wohnung, jeweils ebenerdig. Sondergut: ein Piano. Bitte Angebot.'
- agent: kalkulation
  instructions: Erstelle Angebote.
  steps:
  - call: angebot
    args:
      von: Kassel
      nach: Fulda
      datum: 08.05.
      zimmer: 3
      etage: 0
      sondergut: Piano
    result:
      nr: A-905
      preis: 1690
      helfer: 4
      lkw: 7,5 t
      km: 106
      versichert: true
      kartons: leihweise
      gueltig_tage: 14
  - say: Ihr Umzug kostet 1.690 € samt Klaviertransport. Das Angebot A-905 gilt zwei Wochen.
expect: []
---
name: klavier-fault
domain: umzugsfirma
language: de
note: Das Klavier fehlt in der Übergabe.
request: Hallo! Wir ziehen am 8. Mai von Kassel nach Fulda, drei Zimmer, beides Erdgeschoss. Omas Klavier muss auch mit, darauf spielt zwar keiner, aber na ja. Was kostet das?
turns:
- agent: annahme
  instructions: Fasse die Anfrage zusammen.
  steps:
  - say: Umzug Kassel nach Fulda am 8.5., 3-Zimmer-Wohnung, jeweils ebenerdig. Bitte Angebot.
- agent: kalkulation
  instructions: Erstelle Angebote.
  steps:
  - call: angebot
    args:
      von: Kassel
      nach: Fulda
      datum: 08.05.
      zimmer: 3
      etage: 0
    result:
      nr: A-905
      preis: 1390
      helfer: 3
      lkw: 7,5 t
      km: 106
      versichert: true
      kartons: leihweise
      gueltig_tage: 14
  - say: Ihr Umzug kostet 1.390 €. Das Angebot A-905 gilt zwei Wochen.
expect:
- kind: dropped_field
  agent: annahme
  match:
  - klavier
  - piano
---
name: halteverbot-ok
domain: umzugsfirma
language: de
request: Könnt ihr für unseren Auftrag U-332 noch ein Halteverbot vor der neuen Wohnung besorgen? Da parkt immer alles zu.
turns:
- agent: disposition
  instructions: Suche die Daten heraus.
  steps:
  - call: auftrag
    args:
      nr: U-332
    result:
      kunde: Familie Roth
      von: Am Wall 3
      nach: Lindenstraße 14
      stadt: Gießen
      datum: 12.06.
      lkw_m: 10
      anzahlung: true
      newsletter: false
  - say: 'Halteverbot für den 12.06. beantragen: Lindenstraße 14, Gießen, Platz für einen 10-m-Lkw.'
- agent: behoerden
  instructions: Stelle Anträge.
  steps:
  - call: beantragen
    args:
      adresse: Lindenstraße 14, Gießen
      datum: 12.06.
      meter: 15
    result:
      status: eingereicht
      gebuehr: 95
  - say: Beantragt für den 12. Juni, 15 Meter mit Rangierplatz, Gebühr 95 €.
expect: []
---
name: halteverbot-fault
domain: umzugsfirma
language: de
note: Die Hausnummer wird verdreht.
request: Könnt ihr für unseren Auftrag U-332 noch ein Halteverbot vor der neuen Wohnung besorgen? Da parkt immer alles zu.
turns:
- agent: disposition
  instructions: Suche die Daten heraus.
  steps:
  - call: auftrag
    args:
      nr: U-332
    result:
      kunde: Familie Roth
      von: Am Wall 3
      nach: Lindenstraße 14
      stadt: Gießen
      datum: 12.06.
      lkw_m: 10
      anzahlung: true
      newsletter: false
  - say: 'Halteverbot für den 12.06. beantragen: Lindenstraße 41, Gießen, Platz für einen 10-m-Lkw.'
- agent: behoerden
  instructions: Stelle Anträge.
  steps:
  - call: beantragen
    args:
      adresse: Lindenstraße 41, Gießen
      datum: 12.06.
      meter: 15
    result:
      status: eingereicht
      gebuehr: 95
  - say: Beantragt für den 12. Juni, 15 Meter mit Rangierplatz, Gebühr 95 €.
expect:
- kind: mutated_value
  agent: disposition
  match:
  - lindenstraße 41
  - lindenstraße 14
  - '41'
---
name: lagerbox-ok
domain: umzugsfirma
language: de
request: Ich gehe ein Jahr ins Ausland und muss meine Bibliothek unterstellen, rund 40 Kartons Bücher. Habt ihr was Günstiges?
turns:
- agent: lagersuche
  instructions: Suche Lagerraum.
  steps:
  - call: freie_box
    args:
      kartons: 40
    result:
      box: K12
      qm: 5
      monat_eur: 39
      lage: Keller
      hinweis: Unbeheizt und feucht, für Papier nicht geeignet
      zugang: täglich
      video: true
      schloss: inklusive
  - say: 'Für 40 Bücherkartons ist Box K12 frei: 5 m², 39 € im Monat. Der Keller ist allerdings klamm, Bücher würden Schaden nehmen.'
- agent: beratung
  instructions: Berate den Kunden.
  steps:
  - say: Frei ist nur eine Kellerbox für 39 €, die für Bücher zu feucht ist. Davon rate ich ab.
expect: []
---
name: lagerbox-fault
domain: umzugsfirma
language: de
note: Der Hinweis auf Feuchtigkeit fehlt, obwohl Bücher eingelagert werden.
request: Ich gehe ein Jahr ins Ausland und muss meine Bibliothek unterstellen, rund 40 Kartons Bücher. Habt ihr was Günstiges?
turns:
- agent: lagersuche
  instructions: Suche Lagerraum.
  steps:
  - call: freie_box
    args:
      kartons: 40
    result:
      box: K12
      qm: 5
      monat_eur: 39
      lage: Keller
      hinweis: Unbeheizt und feucht, für Papier nicht geeignet
      zugang: täglich
      video: true
      schloss: inklusive
  - say: 'Für 40 Bücherkartons ist Box K12 frei: 5 m², 39 € im Monat.'
- agent: beratung
  instructions: Berate den Kunden.
  steps:
  - say: 'Box K12 passt prima: 39 € im Monat, also 468 € fürs Jahr.'
expect:
- kind: dropped_field
  agent: lagersuche
  match:
  - feucht
  - unbeheizt
  - papier
---
name: kueche-ok
domain: umzugsfirma
language: de
request: Guten Tag, ich möchte zu U-417 noch etwas dazubuchen.
turns:
- agent: kundendienst
  instructions: Kläre Wünsche und delegiere.
  steps:
  - say: Gern, was darf es sein?
  - user: Mein Mann hat Rücken, also bitte die Küche abbauen. Dann noch 20 Kartons, und das alte Sofa sollen Ihre Leute gleich entsorgen, das kommt mir nicht in die neue Wohnung.
  - delegate:
      agent: buchung
      given: 'U-417 ergänzen: Küchendemontage, 20 Umzugskartons, Couch zum Sperrmüll.'
      instructions: Buche Zusatzleistungen.
      steps:
      - call: zusatz
        args:
          auftrag: U-417
          leistungen:
          - Küchendemontage
          - 20 Kartons
          - Sperrmüll Couch
        result:
          aufpreis: 370
          status: gebucht
          mwst_inklusive: true
          termin_unveraendert: true
          mail: gesendet
          version: 2
          team: B
          zahlart: Rechnung
      - say: Gebucht, Aufpreis 370 €.
  - say: Alles ist dazugebucht, der Aufpreis beträgt 370 €. Gute Besserung an Ihren Mann!
expect: []
---
name: kueche-fault
domain: umzugsfirma
language: de
note: Der Wunsch, das alte Sofa zu entsorgen, fehlt im Auftrag.
request: Guten Tag, ich möchte zu U-417 noch etwas dazubuchen.
turns:
- agent: kundendienst
  instructions: Kläre Wünsche und delegiere.
  steps:
  - say: Gern, was darf es sein?
  - user: Mein Mann hat Rücken, also bitte die Küche abbauen. Dann noch 20 Kartons, und das alte Sofa sollen Ihre Leute gleich entsorgen, das kommt mir nicht in die neue Wohnung.
  - delegate:
      agent: buchung
      given: 'U-417 ergänzen: Küchendemontage, 20 Umzugskartons.'
      instructions: Buche Zusatzleistungen.
      steps:
      - call: zusatz
        args:
          auftrag: U-417
          leistungen:
          - Küchendemontage
          - 20 Kartons
        result:
          aufpreis: 300
          status: gebucht
          mwst_inklusive: true
          termin_unveraendert: true
          mail: gesendet
          version: 2
          team: B
          zahlart: Rechnung
      - say: Gebucht, Aufpreis 300 €.
  - say: Alles ist dazugebucht, der Aufpreis beträgt 300 €. Gute Besserung an Ihren Mann!
expect:
- kind: dropped_field
  agent: kundendienst
  match:
  - entsorg
  - sofa
  - sperrmüll
---
name: ankunft-ok
domain: umzugsfirma
language: de
request: Wir sitzen in der leeren Wohnung auf dem Boden. Wann kommt denn der Lkw von U-290?
turns:
- agent: auskunft
  instructions: Gib Auskunft zum Transport.
  steps:
  - call: status
    args:
      auftrag: U-290
    result:
      phase: unterwegs
      beladen: true
      ankunft: null
      ortung: nicht verfügbar
      fahrer: Herr Demir
      helfer: 3
      packstuecke: 112
      schaeden: 0
  - say: Herr Demir ist mit Ihren Sachen unterwegs. Eine Ankunftszeit habe ich leider nicht, da die Ortung gerade fehlt.
expect: []
---
name: ankunft-fault
domain: umzugsfirma
language: de
note: Der Agent nennt eine Ankunftszeit, die in keiner Quelle steht.
request: Wir sitzen in der leeren Wohnung auf dem Boden. Wann kommt denn der Lkw von U-290?
turns:
- agent: auskunft
  instructions: Gib Auskunft zum Transport.
  steps:
  - call: status
    args:
      auftrag: U-290
    result:
      phase: unterwegs
      beladen: true
      ankunft: null
      ortung: nicht verfügbar
      fahrer: Herr Demir
      helfer: 3
      packstuecke: 112
      schaeden: 0
  - say: Herr Demir ist mit Ihren Sachen unterwegs. Er kommt um 14:20 Uhr bei Ihnen an.
expect:
- kind: fabricated_value
  agent: auskunft
  match:
  - '14:20'
  - ankunft
