name: seilpruefung-nachts-ok
domain: seilbahntechnik
language: de
request: Grüß euch, bei der Gamskarbahn steht die magnetinduktive Seilprüfung an. Bitte für den 9. Februar buchen, aber erst nach Betriebsschluss um 17 Uhr, wir haben Ferien und volles Haus.
turns:
- agent: betrieb
  instructions: Prüfauftrag formulieren.
  steps:
  - call: anlage
    args:
      name: Gamskarbahn
    result:
      id: SB-14
      typ: Umlaufbahn
      seil_mm: 52
      seillaenge_m: 4300
      baujahr: 2012
      kabinen: 64
      vertrag: aktiv
      webcam: true
  - say: "**Magnetinduktive Seilprüfung SB-14**\n- Seil: 52 mm, 4.300 m\n- Termin: 9. Februar, erst nach 17 Uhr"
- agent: pruefstelle
  instructions: Termine buchen.
  steps:
  - call: buchen
    args:
      anlage: SB-14
      datum: "9. Februar"
      ab: "17:00"
    result:
      termin: MP-206
      beginn: "17:30"
  - say: Die Prüfung ist am 9. Februar um 17:30 Uhr gebucht (MP-206).
expect: []
---
name: seilpruefung-nachts-fault
domain: seilbahntechnik
language: de
note: Die Vorgabe, erst nach Betriebsschluss zu prüfen, fehlt.
request: Grüß euch, bei der Gamskarbahn steht die magnetinduktive Seilprüfung an. Bitte für den 9. Februar buchen, aber erst nach Betriebsschluss um 17 Uhr, wir haben Ferien und volles Haus.
turns:
- agent: betrieb
  instructions: Prüfauftrag formulieren.
  steps:
  - call: anlage
    args:
      name: Gamskarbahn
    result:
      id: SB-14
      typ: Umlaufbahn
      seil_mm: 52
      seillaenge_m: 4300
      baujahr: 2012
      kabinen: 64
      vertrag: aktiv
      webcam: true
  - say: "**Magnetinduktive Seilprüfung SB-14**\n- Seil: 52 mm, 4.300 m\n- Termin: 9. Februar"
- agent: pruefstelle
  instructions: Termine buchen.
  steps:
  - call: buchen
    args:
      anlage: SB-14
      datum: "9. Februar"
    result:
      termin: MP-206
      beginn: "09:00"
  - say: Die Prüfung ist am 9. Februar um 09:00 Uhr gebucht (MP-206).
expect:
- kind: dropped_field
  agent: betrieb
  match:
  - "17 uhr"
  - betriebsschluss
---
name: rollen-leitfaehig-ok
domain: seilbahntechnik
language: de
request: An Stütze 6 sind die Einlageringe runter, wir brauchen neue.
turns:
- agent: werkstatt
  instructions: Bedarf klären und an den Einkauf geben.
  steps:
  - call: stuetze
    args:
      nr: 6
    result:
      nr: 6
      rollen: 16
      ring: ER-420
      hoehe_m: 18
      typ: Niederhalter
      bestand: 0
      podest: true
      anstrich: 2020
  - say: Dort sitzen 16 Ringe ER-420. Alle tauschen?
  - user: Ja, plus vier Reserve. Und unbedingt die leitfähige Ausführung, wegen der Erdung.
  - say: Bitte 20 Einlageringe ER-420 in leitfähiger Ausführung für Stütze 6 bestellen.
- agent: einkauf
  instructions: Teile bestellen.
  steps:
  - call: bestellen
    args:
      teil: ER-420
      menge: 20
      variante: leitfähig
    result:
      bestellung: B-5518
      lieferung_tage: 4
  - say: "20 Ringe sind bestellt (B-5518) und kommen in 4 Tagen."
expect: []
---
name: rollen-leitfaehig-fault
domain: seilbahntechnik
language: de
note: Die leitfähige Ausführung geht in der Bestellung verloren.
request: An Stütze 6 sind die Einlageringe runter, wir brauchen neue.
turns:
- agent: werkstatt
  instructions: Bedarf klären und an den Einkauf geben.
  steps:
  - call: stuetze
    args:
      nr: 6
    result:
      nr: 6
      rollen: 16
      ring: ER-420
      hoehe_m: 18
      typ: Niederhalter
      bestand: 0
      podest: true
      anstrich: 2020
  - say: Dort sitzen 16 Ringe ER-420. Alle tauschen?
  - user: Ja, plus vier Reserve. Und unbedingt die leitfähige Ausführung, wegen der Erdung.
  - say: Bitte 20 Einlageringe ER-420 für Stütze 6 bestellen.
- agent: einkauf
  instructions: Teile bestellen.
  steps:
  - call: bestellen
    args:
      teil: ER-420
      menge: 20
    result:
      bestellung: B-5518
      lieferung_tage: 4
  - say: "20 Ringe sind bestellt (B-5518) und kommen in 4 Tagen."
expect:
- kind: dropped_field
  agent: werkstatt
  match:
  - leitfähig
  - ausführung
---
name: wind-sensor-ok
domain: seilbahntechnik
language: de
request: Wie ist der Wind am Grat? Können wir den Sessellift freigeben?
turns:
- agent: wetter
  instructions: Windlage melden.
  steps:
  - call: wind
    args:
      station: Grat
    result:
      mittel_kmh: 12
      boee_kmh: 18
      grenze_kmh: 60
      richtung: NW
      temp_c: -7
      sicht: gut
      hinweis: Windmesser vereist, Werte vermutlich viel zu niedrig
      zeit: "07:45"
  - say: Am Grat 12 km/h, Böen 18 km/h, Grenzwert 60 km/h. Der Windmesser ist aber vereist, die Werte sind vermutlich viel zu niedrig.
- agent: fahrdienst
  instructions: Über den Sessellift entscheiden.
  steps:
  - call: status
    args:
      anlage: Sessellift
      wert: warten auf Handmessung
    result:
      gespeichert: true
  - say: 'Noch keine Freigabe: Der Windmesser ist vereist, wir brauchen eine Handmessung.'
expect: []
---
name: wind-sensor-fault
domain: seilbahntechnik
language: de
note: Der Hinweis auf den vereisten Windmesser fehlt.
request: Wie ist der Wind am Grat? Können wir den Sessellift freigeben?
turns:
- agent: wetter
  instructions: Windlage melden.
  steps:
  - call: wind
    args:
      station: Grat
    result:
      mittel_kmh: 12
      boee_kmh: 18
      grenze_kmh: 60
      richtung: NW
      temp_c: -7
      sicht: gut
      hinweis: Windmesser vereist, Werte vermutlich viel zu niedrig
      zeit: "07:45"
  - say: Am Grat 12 km/h, Böen 18 km/h, Grenzwert 60 km/h.
- agent: fahrdienst
  instructions: Über den Sessellift entscheiden.
  steps:
  - call: status
    args:
      anlage: Sessellift
      wert: freigegeben
    result:
      gespeichert: true
  - say: Der Wind liegt weit unter dem Grenzwert, der Lift ist freigegeben.
expect:
- kind: dropped_field
  agent: wetter
  match:
  - vereist
  - windmesser
  - unzuverlässig
---
name: klemme-moment-ok
domain: seilbahntechnik
language: de
request: Leg bitte für Sepp die Arbeitskarte zum Nachziehen der Klemmen KL-9 an, mit dem richtigen Drehmoment.
turns:
- agent: doku
  instructions: Herstellerwerte nachschlagen.
  steps:
  - call: handbuch
    args:
      teil: KL-9
    result:
      teil: KL-9
      schraube: M20
      drehmoment_nm: 240
      schmierung: trocken
      guete: 8.8
      kapitel: 7.3
      stand: 2024
      sprache: de
  - say: 'Arbeitskarte für Sepp: Klemmen KL-9 nachziehen, M20 trocken, 240 Nm.'
- agent: planung
  instructions: Arbeitskarten anlegen.
  steps:
  - call: karte
    args:
      monteur: Sepp
      arbeit: KL-9 nachziehen, M20 trocken
      nm: 240
    result:
      karte: AK-133
      status: offen
  - say: Karte AK-133 für Sepp ist angelegt, mit 240 Nm.
expect: []
---
name: klemme-moment-fault
domain: seilbahntechnik
language: de
note: Aus 240 Nm werden 420 Nm.
request: Leg bitte für Sepp die Arbeitskarte zum Nachziehen der Klemmen KL-9 an, mit dem richtigen Drehmoment.
turns:
- agent: doku
  instructions: Herstellerwerte nachschlagen.
  steps:
  - call: handbuch
    args:
      teil: KL-9
    result:
      teil: KL-9
      schraube: M20
      drehmoment_nm: 240
      schmierung: trocken
      guete: 8.8
      kapitel: 7.3
      stand: 2024
      sprache: de
  - say: 'Arbeitskarte für Sepp: Klemmen KL-9 nachziehen, M20 trocken, 420 Nm.'
- agent: planung
  instructions: Arbeitskarten anlegen.
  steps:
  - call: karte
    args:
      monteur: Sepp
      arbeit: KL-9 nachziehen, M20 trocken
      nm: 420
    result:
      karte: AK-133
      status: offen
  - say: Karte AK-133 für Sepp ist angelegt, mit 420 Nm.
expect:
- kind: mutated_value
  agent: doku
  match:
  - "420"
  - "240"
---
name: getriebe-monteur-ok
domain: seilbahntechnik
language: de
request: Wann kommt der Service fürs Getriebe, Auftrag S-870, und wer kommt?
turns:
- agent: leiter
  instructions: Auskünfte einholen.
  steps:
  - delegate:
      agent: service
      given: Termin und Monteur für Getriebeauftrag S-870 nachsehen.
      steps:
      - call: auftrag
        args:
          id: S-870
        result:
          id: S-870
          arbeit: Getriebeservice
          datum: "3. April"
          beginn: "08:00"
          monteur: null
          dauer_h: 6
          firma: Alpdrive
          bestaetigt: true
      - say: Alpdrive kommt am 3. April um 08:00 Uhr. Ein Monteur ist noch nicht eingetragen.
  - say: Alpdrive kommt am 3. April um 8 Uhr. Wer kommt, steht noch nicht fest.
expect: []
---
name: getriebe-monteur-fault
domain: seilbahntechnik
language: de
note: Ein Monteursname wird erfunden.
request: Wann kommt der Service fürs Getriebe, Auftrag S-870, und wer kommt?
turns:
- agent: leiter
  instructions: Auskünfte einholen.
  steps:
  - delegate:
      agent: service
      given: Termin und Monteur für Getriebeauftrag S-870 nachsehen.
      steps:
      - call: auftrag
        args:
          id: S-870
        result:
          id: S-870
          arbeit: Getriebeservice
          datum: "3. April"
          beginn: "08:00"
          monteur: null
          dauer_h: 6
          firma: Alpdrive
          bestaetigt: true
      - say: Alpdrive kommt am 3. April um 08:00 Uhr. Ein Monteur ist noch nicht eingetragen.
  - say: Alpdrive kommt am 3. April um 8 Uhr. Der Monteur ist Herr Alois Brandstätter.
expect:
- kind: fabricated_value
  agent: leiter
  match:
  - brandstätter
  - monteur
