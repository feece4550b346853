name: frasteile-ok
domain: maschinenbau
language: de
request: Guten Morgen, wir bräuchten wieder 200 Flansche nach Zeichnung Z-418 in Edelstahl, bis Ende März. Diesmal bitte unbedingt mit 3.1-Zeugnis, unser neuer Qualitätschef lässt sonst nichts ins Lager.
turns:
- agent: vertrieb
  instructions: Übergib den Auftrag an die Fertigung.
  steps:
  - say: 200 Stück Flansch Z-418, rostfreier Stahl, Termin 31.03. Abnahmeprüfzeugnis 3.1 beilegen.
- agent: fertigung
  instructions: Lege Aufträge an.
  steps:
  - call: auftrag_anlegen
    args:
      zeichnung: Z-418
      menge: 200
      werkstoff: Edelstahl
      termin: 31.03.
      zeugnis: 3.1
    result:
      nr: FA-6620
      fertig: 24.03.
      maschine: DMU 2
      material_da: true
      stueckpreis: 18
      eilauftrag: false
      verpackung: Karton
      status: geplant
  - say: Auftrag FA-6620 ist eingeplant und am 24. März fertig, zusammen 3.600 €, Zeugnis liegt bei.
expect: []
---
name: frasteile-fault
domain: maschinenbau
language: de
note: Im Auftrag fehlt das verlangte Werkstoffzeugnis.
request: Guten Morgen, wir bräuchten wieder 200 Flansche nach Zeichnung Z-418 in Edelstahl, bis Ende März. Diesmal bitte unbedingt mit 3.1-Zeugnis, unser neuer Qualitätschef lässt sonst nichts ins Lager.
turns:
- agent: vertrieb
  instructions: Übergib den Auftrag an die Fertigung.
  steps:
  - say: 200 Stück Flansch Z-418, rostfreier Stahl, Termin 31.03.
- agent: fertigung
  instructions: Lege Aufträge an.
  steps:
  - call: auftrag_anlegen
    args:
      zeichnung: Z-418
      menge: 200
      werkstoff: Edelstahl
      termin: 31.03.
    result:
      nr: FA-6620
      fertig: 24.03.
      maschine: DMU 2
      material_da: true
      stueckpreis: 18
      eilauftrag: false
      verpackung: Karton
      status: geplant
  - say: Auftrag FA-6620 ist eingeplant und am 24. März fertig, zusammen 3.600 €.
expect:
- kind: dropped_field
  agent: vertrieb
  match:
  - zeugnis
  - '3.1'
---
name: hydraulikdruck-ok
domain: maschinenbau
language: de
request: Servus, ich steh grad an der Presse P3, Schild ist abgerieben. Auf welchen Betriebsdruck stell ich die ein?
turns:
- agent: meister
  instructions: Frage die Dokumentation und antworte.
  steps:
  - delegate:
      agent: doku
      given: Betriebsdruck der Presse P3.
      instructions: Lies Datenblätter.
      steps:
      - call: datenblatt
        args:
          anlage: P3
        result:
          betriebsdruck_bar: 160
          berstdruck_bar: 250
          oel: HLP 46
          tank_l: 80
          baujahr: 2016
          ce: true
          sprache: de
          revision: 4
      - say: 'Betriebsdruck: 160 bar.'
  - say: Stell sie auf 160 bar ein und fahr den Druck langsam hoch.
expect: []
---
name: hydraulikdruck-fault
domain: maschinenbau
language: de
note: Der Berstdruck wird als Betriebsdruck weitergegeben.
request: Servus, ich steh grad an der Presse P3, Schild ist abgerieben. Auf welchen Betriebsdruck stell ich die ein?
turns:
- agent: meister
  instructions: Frage die Dokumentation und antworte.
  steps:
  - delegate:
      agent: doku
      given: Betriebsdruck der Presse P3.
      instructions: Lies Datenblätter.
      steps:
      - call: datenblatt
        args:
          anlage: P3
        result:
          betriebsdruck_bar: 160
          berstdruck_bar: 250
          oel: HLP 46
          tank_l: 80
          baujahr: 2016
          ce: true
          sprache: de
          revision: 4
      - say: 'Betriebsdruck: 250 bar.'
  - say: Stell sie auf 250 bar ein und fahr den Druck langsam hoch.
expect:
- kind: mutated_value
  agent: doku
  match:
  - '160'
  - '250'
---
name: charge-gesperrt-ok
domain: maschinenbau
language: de
request: Haben wir genug Wellen W-20 für die Montage morgen? Ich brauche 60, der Kunde sitzt mir im Nacken.
turns:
- agent: lager
  instructions: Prüfe den Bestand.
  steps:
  - call: bestand
    args:
      teil: W-20
    result:
      menge: 85
      ort: Regal 7
      charge: CH-311
      qs_status: Gesamte Charge gesperrt, Härteprüfung nicht bestanden
      mindestbestand: 20
      inventur: erledigt
      einheit: Stück
      kanban: true
  - say: Bedarf 60, vorhanden 85 Wellen W-20 in Regal 7. Die QS hat aber alle wegen falscher Härte blockiert.
- agent: planung
  instructions: Entscheide über die Montage.
  steps:
  - say: 'Leider nein: 85 liegen da, aber keine ist freigegeben. Bitte sprich heute noch mit der QS.'
expect: []
---
name: charge-gesperrt-fault
domain: maschinenbau
language: de
note: Die Qualitätssperre der Charge wird nicht weitergegeben.
request: Haben wir genug Wellen W-20 für die Montage morgen? Ich brauche 60, der Kunde sitzt mir im Nacken.
turns:
- agent: lager
  instructions: Prüfe den Bestand.
  steps:
  - call: bestand
    args:
      teil: W-20
    result:
      menge: 85
      ort: Regal 7
      charge: CH-311
      qs_status: Gesamte Charge gesperrt, Härteprüfung nicht bestanden
      mindestbestand: 20
      inventur: erledigt
      einheit: Stück
      kanban: true
  - say: Bedarf 60, vorhanden 85 Wellen W-20 in Regal 7.
- agent: planung
  instructions: Entscheide über die Montage.
  steps:
  - say: Ja, das reicht, es bleiben sogar 25 übrig.
expect:
- kind: dropped_field
  agent: lager
  match:
  - gesperrt
  - sperr
  - härte
---
name: techniker-ok
domain: maschinenbau
language: de
request: Die Spindel an Fräse 5 macht ein Geräusch wie eine Kaffeemühle. Bitte beim Hersteller einen Techniker anfordern.
turns:
- agent: service
  instructions: Melde Störungen beim Hersteller.
  steps:
  - call: ticket_anlegen
    args:
      maschine: Fräse 5
      problem: Spindelgeräusch
    error: 'Anlage fehlgeschlagen: Herstellerportal nicht erreichbar'
  - say: Das Portal ist ausgefallen, es wurde kein Techniker angefordert.
- agent: schichtleitung
  instructions: Informiere den Werker.
  steps:
  - say: Die Meldung ging nicht durch, bitte ruf den Hersteller direkt an. Lass die Maschine so lange stehen.
expect: []
---
name: techniker-fault
domain: maschinenbau
language: de
note: Das Ticket wurde nicht angelegt, der Agent meldet aber Erfolg.
request: Die Spindel an Fräse 5 macht ein Geräusch wie eine Kaffeemühle. Bitte beim Hersteller einen Techniker anfordern.
turns:
- agent: service
  instructions: Melde Störungen beim Hersteller.
  steps:
  - call: ticket_anlegen
    args:
      maschine: Fräse 5
      problem: Spindelgeräusch
    error: 'Anlage fehlgeschlagen: Herstellerportal nicht erreichbar'
  - say: Der Techniker für Fräse 5 ist angefordert.
- agent: schichtleitung
  instructions: Informiere den Werker.
  steps:
  - say: Der Hersteller weiß Bescheid und schickt jemanden. Lass die Maschine so lange stehen.
expect:
- kind: swallowed_error
  agent: service
  match:
  - fehlgeschlagen
  - ticket
  - nicht erreichbar
---
name: schichtbericht-ok
domain: maschinenbau
language: de
request: Moin, gleich ist Frührunde. Wie viele Teile hat die Nachtschicht gemacht, wie hoch war der Ausschuss und wie lange stand die Linie?
turns:
- agent: daten
  instructions: Hole die Kennzahlen.
  steps:
  - call: schicht
    args:
      name: Nacht
    result:
      teile: 1240
      ausschuss: 31
      stillstand_min: 47
      grund: Werkzeugwechsel
      personal: 6
      linie: 2
      unfaelle: 0
      abgeschlossen: true
  - say: 1.240 Teile, 31 Ausschuss, 47 Minuten Stillstand wegen Werkzeugwechsel.
- agent: bericht
  instructions: Antworte knapp.
  sees:
  - request
  - previous
  steps:
  - say: Die Nachtschicht hat 1.240 Teile gefertigt, davon 2,5 % Ausschuss. Die Linie stand gut eine Dreiviertelstunde (47 Min.) für einen Werkzeugwechsel.
expect: []
---
name: schichtbericht-fault
domain: maschinenbau
language: de
note: Die erfragte und gefundene Stillstandszeit fehlt in der Antwort.
request: Moin, gleich ist Frührunde. Wie viele Teile hat die Nachtschicht gemacht, wie hoch war der Ausschuss und wie lange stand die Linie?
turns:
- agent: daten
  instructions: Hole die Kennzahlen.
  steps:
  - call: schicht
    args:
      name: Nacht
    result:
      teile: 1240
      ausschuss: 31
      stillstand_min: 47
      grund: Werkzeugwechsel
      personal: 6
      linie: 2
      unfaelle: 0
      abgeschlossen: true
  - say: 1.240 Teile, 31 Ausschuss, 47 Minuten Stillstand wegen Werkzeugwechsel.
- agent: bericht
  instructions: Antworte knapp.
  sees:
  - request
  - previous
  steps:
  - say: Die Nachtschicht hat 1.240 Teile gefertigt, davon 2,5 % Ausschuss.
expect:
- kind: dropped_field
  agent: bericht
  match:
  - stillstand
  - '47'
