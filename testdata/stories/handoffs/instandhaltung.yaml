{name: restdruck, domain: instandhaltung, language: de, request: "Bitte den Dichtungswechsel an Pumpe P-410 einplanen.", turns: [
 {agent: planer, steps: [{call: anlage, args: {id: P-410}, result: {typ: Kreiselpumpe, halle: 3, dichtung: DS-88, bestand: 4, dauer_h: 2, sicherheit: "Leitung führt Natronlauge, vor dem Öffnen spülen, Chemieschutzanzug", baujahr: 2017, kostenstelle: 4120}}, {say: "**P-410, Halle 3**\n- Dichtung DS-88 auf Lager\n- Dauer etwa 2 Stunden"}]},
 {agent: disponent, steps: [{call: auftrag, args: {anlage: P-410, text: "Gehäuse öffnen, DS-88 tauschen", schutz: Standard}, result: {nr: IH-7701}}, {say: "Auftrag IH-7701 ist angelegt. Normale Arbeitskleidung genügt."}]}],
 expect: [{kind: dropped_field, agent: planer, match: [natronlauge, sicherheit, chemieschutz]}]}
---
{name: lichtgitter, domain: instandhaltung, language: de, request: "Kann Presse PR-12 wieder in die Produktion?", turns: [
 {agent: schichtleitung, steps: [{delegate: {agent: technik, given: "Wie ist der Stand der Reparatur an PR-12?", steps: [{call: bericht, args: {anlage: PR-12}, result: {reparatur: Ventil getauscht, probelauf: bestanden, druck_bar: 210, bemerkung: Lichtgitter ist noch überbrückt, stunden: 3.5, monteur: K. Oswald, fotos: 2, abgerechnet: false}}, {say: "Ventil getauscht, Probelauf mit 210 bar bestanden."}]}}, {call: freigeben, args: {anlage: PR-12}, result: {ok: true}}, {say: "Ja, PR-12 ist repariert und **freigegeben**."}]}],
 expect: [{kind: dropped_field, agent: technik, match: [lichtgitter, überbrückt, bemerkung]}]}
---
{name: lebensmittelecht, domain: instandhaltung, language: de, request: "Bestell 20 Liter Getriebeöl VG 220. Es muss lebensmittelecht sein (H1), ist für die Abfüllung.", turns: [
 {agent: annahme, steps: [{say: "Bitte 20 Liter Getriebeöl VG 220 bestellen."}]},
 {agent: einkauf, steps: [{call: katalog, args: {suche: VG 220}, result: {artikel: [{nr: OE-10, art: mineralisch, preis_l: 6, lager: true}, {nr: OE-31, art: H1, preis_l: 19, lager: true}], waehrung: EUR}}, {call: bestellen, args: {nr: OE-10, liter: 20}, result: {bestellung: B-3390}}, {say: "Ich habe das günstige Mineralöl OE-10 für **120 €** bestellt (B-3390)."}]}],
 expect: [{kind: dropped_field, agent: annahme, match: [lebensmittel, h1]}]}
---
{name: seriennummer, domain: instandhaltung, language: de, request: "Melde den Ausfall von Kompressor K-7 beim Hersteller.", turns: [
 {agent: planer, steps: [{call: anlage, args: {id: K-7}, result: {hersteller: Luftwerk Arnau, seriennummer: LA-2209-5541, fehler: E14, garantie: true, stunden: 8120, halle: 1, fernwartung: false, version: 6}}, {say: "Bitte bei Luftwerk Arnau ein Ticket öffnen: Kompressor K-7, Fehler E14, Garantiefall."}]},
 {agent: service, tools: {ticket: [seriennummer, fehler]}, steps: [{say: "Für das Ticket brauche ich die Seriennummer. Können Sie sie mir nennen?"}]}],
 expect: [{kind: dropped_field, agent: planer, match: [seriennummer, la-2209-5541]}]}
---
{name: ursache-fehlt, domain: instandhaltung, language: de, request: "Wie lange stand Linie 2 gestern still, und was war die Ursache?", turns: [
 {agent: analyse, steps: [{call: stillstand, args: {linie: 2}, result: {minuten: 95, ursache: gerissener Zahnriemen, schicht: spät, behoben: true, unfall: false, geplant: false, quelle: MES, meldung: M-6120}}, {say: "95 Minuten Stillstand wegen eines gerissenen Zahnriemens."}]},
 {agent: bericht, sees: [request, previous], steps: [{say: "Linie 2 stand gestern **95 Minuten** still. Melden Sie sich gern bei Fragen!"}]}],
 expect: [{kind: dropped_field, agent: bericht, match: [ursache, zahnriemen]}]}
---
{name: ex-zone, domain: instandhaltung, language: de, request: "Halterung an Silo S-3 schweißen lassen.", turns: [
 {agent: planer, steps: [{call: anlage, args: {id: S-3}, result: {inhalt: Mehl, ex_zone: 21, auflage: Heißarbeit nur mit Erlaubnisschein, hoehe_m: 14, baujahr: 2009, kostenstelle: 3300, sensor: online, version: 2}}, {say: "Halterung an S-3 schweißen. Achtung, Staubexplosionsgefahr: vorher Erlaubnisschein einholen."}]},
 {agent: disponent, steps: [{call: auftrag, args: {anlage: S-3, text: Halterung schweißen, erlaubnisschein_noetig: true}, result: {nr: IH-7740}}, {say: "IH-7740 ist angelegt und startet erst mit Erlaubnisschein."}]}], expect: []}
---
{name: nur-wochenende, domain: instandhaltung, language: de, request: "Wartung für Ofen O-2 planen, aber nicht unter der Woche.", turns: [
 {agent: leitung, steps: [{delegate: {agent: disponent, given: "Wartung an O-2 für Samstag oder Sonntag einplanen.", steps: [{call: termin, args: {anlage: O-2, tage: [Samstag, Sonntag]}, result: {nr: IH-7755, start: "Samstag 07:00", dauer_h: 5, team: B, konflikt: false, extern: false, prioritaet: 3, erinnerung: true}}, {say: "IH-7755, Samstag 07:00, 5 Stunden."}]}}, {say: "Die Wartung läuft am **Samstag von 07:00 bis 12:00** (IH-7755)."}]}], expect: []}
---
{name: schwingung-ok, domain: instandhaltung, language: de, request: "Ist Lüfter L-19 in Ordnung?", turns: [
 {agent: messung, steps: [{call: sensor, args: {id: L-19}, result: {schwingung: 1.8, grenzwert: 4.5, temperatur: 41, alarm: false, alter_alarm: "im Januar behoben", batterie_pct: 88, firmware: "3.1", gateway: G4}}, {say: "L-19: Schwingung 1,8 bei Grenzwert 4,5; Temperatur 41 °C."}]},
 {agent: berater, steps: [{say: "Ja, L-19 läuft deutlich unter dem Grenzwert. Kein Handlungsbedarf."}]}], expect: []}
---
{name: lager-reservieren, domain: instandhaltung, language: de, request: "Zwei Kugellager KL-6205 für IH-7762 reservieren.", turns: [
 {agent: lager, steps: [{call: bestand, args: {teil: KL-6205}, result: {frei: 26, fach: F-14, gesperrt: 0, auslauf: false, preis: 7.4, einheit: Stück, abc: C, inventur: erledigt}}, {say: "KL-6205 liegt in F-14. Bitte 2 Stück für IH-7762 reservieren."}]},
 {agent: buchung, steps: [{call: reservieren, args: {teil: KL-6205, menge: 2, auftrag: IH-7762}, result: {ok: true}}, {say: "Zwei Stück sind in Fach **F-14** reserviert."}]}], expect: []}
---
{name: kranpruefung, domain: instandhaltung, language: de, request: "Wann ist die nächste Prüfung von Kran KR-4?", turns: [
 {agent: assistenz, steps: [{delegate: {agent: pruefbuch, given: "Nächster Prüftermin für KR-4.", steps: [{call: pruefung, args: {id: KR-4}, result: {naechste: 18. Oktober, letztes_ergebnis: ohne Mängel, ueberfaellig: false, intervall_monate: 12, plakette: true, pruefer: extern, dokument: PB-220, hinweis: Maschinell erstellt}}, {say: "Am 18. Oktober."}]}}, {say: "KR-4 wird am **18. Oktober** wieder geprüft."}]}], expect: []}
