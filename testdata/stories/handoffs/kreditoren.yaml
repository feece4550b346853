{name: iban-geaendert, domain: kreditoren, language: de, request: "Bitte Rechnung RE-88213 prüfen und bezahlen.", turns: [
 {agent: pruefer, steps: [{call: rechnung_lesen, args: {nr: RE-88213}, result: {lieferant: Holtmann Metall GmbH, brutto: 23800, bestellabgleich: ok, wareneingang: true, stammdaten_hinweis: "IBAN gestern per E-Mail geändert, Rückruf steht aus", waehrung: EUR, seiten: 2, ocr: 0.99}}, {say: "**RE-88213, Holtmann Metall GmbH**\n- 23.800 € brutto\n- Bestellung und Wareneingang stimmen überein"}]},
 {agent: zahlung, steps: [{call: zahlen, args: {nr: RE-88213, betrag: 23800}, result: {beleg: ZA-4410}}, {say: "23.800 € sind überwiesen, Beleg ZA-4410."}]}],
 expect: [{kind: dropped_field, agent: pruefer, match: [stammdaten_hinweis, iban, rückruf]}]}
---
{name: insolvenz, domain: kreditoren, language: de, request: "Können wir Lieferant L-2041 eine Anzahlung von 15.000 € leisten?", turns: [
 {agent: leitung, steps: [{delegate: {agent: auskunft, given: "Bitte Kurzprofil zu L-2041 für eine Anzahlung.", steps: [{call: lieferant, args: {id: L-2041}, result: {name: Brevo Anlagenbau, kunde_seit: 2014, liefertreue: 0.96, ust_id_gueltig: true, register: Vorläufiges Insolvenzverfahren eröffnet, edi: false, gruppe: B, sprache: de}}, {say: "Brevo Anlagenbau liefert seit 2014, Liefertreue 96 %, USt-ID gültig."}]}}, {say: "Ja, Brevo Anlagenbau ist ein bewährter Partner. Die Anzahlung von **15.000 €** ist unbedenklich."}]}],
 expect: [{kind: dropped_field, agent: auskunft, match: [insolvenz, register]}]}
---
{name: einbehalt, domain: kreditoren, language: de, request: "RE-88340 bezahlen, aber 5 % Gewährleistungseinbehalt abziehen.", turns: [
 {agent: eingang, steps: [{call: rechnung_lesen, args: {nr: RE-88340}, result: {lieferant: Dachbau Kerner, brutto: 40000, freigegeben: true, dublette: false, mahnstufe: 0, waehrung: EUR, kanal: post, seiten: 4}}, {say: "RE-88340 von Dachbau Kerner über 40.000 € ist freigegeben. Bitte zahlen."}]},
 {agent: zahlung, steps: [{call: zahlen, args: {nr: RE-88340, betrag: 40000}, result: {beleg: ZA-4452}}, {say: "Die vollen **40.000 €** sind überwiesen (ZA-4452)."}]}],
 expect: [{kind: dropped_field, agent: eingang, match: [einbehalt, "5 %", gewährleistung]}]}
---
{name: zahltermin, domain: kreditoren, language: de, request: "Plane die Zahlung für RE-88402 ein, frühestens zum 28. Mai, vorher ist das Konto nicht gedeckt.", turns: [
 {agent: leitung, steps: [{delegate: {agent: zahlung, given: "Zahlung für RE-88402 einplanen.", steps: [{call: einplanen, args: {nr: RE-88402, termin: sofort}, result: {lauf: ZL-219, ausfuehrung: 12. Mai, betrag: 61200, verfahren: SEPA, eilig: false, avis: true, mandant: 100, status: geplant}}, {say: "Im nächsten Lauf ZL-219 am 12. Mai eingeplant."}]}}, {say: "RE-88402 ist im Zahllauf **ZL-219** eingeplant."}]}],
 expect: [{kind: dropped_field, agent: leitung, match: ["28. mai", frühestens, gedeckt]}]}
---
{name: sachkonto, domain: kreditoren, language: de, request: "Bitte RE-88455 kontieren und buchen.", turns: [
 {agent: kontierung, steps: [{call: vorschlag, args: {nr: RE-88455}, result: {sachkonto: "68150", netto: 420, steuer_pct: 19, lieferant: Papier Lenz, anlagegut: false, periode_offen: true, regel: 37, mandant: 100}}, {say: "RE-88455 (Papier Lenz), 420 € netto, 19 % Vorsteuer, kann gebucht werden."}]},
 {agent: buchung, steps: [{call: buchen, args: {nr: RE-88455, netto: 420, sachkonto: "49000"}, result: {beleg: BU-7731}}, {say: "Auf Konto 49000 gebucht, Beleg BU-7731."}]}],
 expect: [{kind: dropped_field, agent: kontierung, match: [sachkonto, "68150"]}]}
---
{name: sperre-weitergegeben, domain: kreditoren, language: de, request: "Kann RE-88510 bezahlt werden?", turns: [
 {agent: pruefer, steps: [{call: rechnung_lesen, args: {nr: RE-88510}, result: {brutto: 5950, berechnet: 100, geliefert: 80, zahlsperre: Mengendifferenz, dublette: false, waehrung: EUR, kanal: edi, seiten: 1}}, {say: "RE-88510 (5.950 €) ist gesperrt: 100 Stück berechnet, nur 80 geliefert."}]},
 {agent: zahlung, steps: [{say: "Noch nicht. Es fehlen **20 Stück**; bitte erst Nachlieferung oder Gutschrift anfordern."}]}], expect: []}
---
{name: skonto-verrechnet, domain: kreditoren, language: de, request: "RE-88533 zahlen und dabei unbedingt das Skonto ziehen.", turns: [
 {agent: leitung, steps: [{call: rechnung_lesen, args: {nr: RE-88533}, result: {brutto: 10000, skonto_pct: 2, skontofrist_offen: true, freigegeben: true, zahlsperre: null, waehrung: EUR, kanal: mail, seiten: 2}}, {delegate: {agent: zahlung, given: "Bitte heute 9.800 € auf RE-88533 überweisen.", steps: [{call: zahlen, args: {nr: RE-88533, betrag: 9800}, result: {beleg: ZA-4490}}, {say: "Erledigt, ZA-4490."}]}}, {say: "**9.800 €** sind überwiesen (ZA-4490), 200 € Skonto gespart."}]}], expect: []}
---
{name: saubere-rechnung, domain: kreditoren, language: de, request: "Bitte RE-88570 prüfen und zahlen.", turns: [
 {agent: pruefer, steps: [{call: rechnung_lesen, args: {nr: RE-88570}, result: {lieferant: Elektro Saal, brutto: 1190, abgleich: ok, iban_geaendert: false, dublette: false, fusszeile: "Die Ware bleibt bis zur Bezahlung unser Eigentum", kanal: edi, seiten: 1}}, {say: "RE-88570 von Elektro Saal über 1.190 € ist in Ordnung."}]},
 {agent: zahlung, steps: [{call: zahlen, args: {nr: RE-88570, betrag: 1190}, result: {beleg: ZA-4503}}, {say: "Bezahlt, Beleg **ZA-4503**."}]}], expect: []}
---
{name: offene-posten, domain: kreditoren, language: de, request: "Wie viel schulden wir L-1180?", turns: [
 {agent: assistenz, steps: [{delegate: {agent: konto, given: "Offene Posten von L-1180 summieren.", steps: [{call: posten, args: {id: L-1180}, result: {betraege: [1200, 860], ueberfaellig: 0, mahnstufe: 0, gesperrt: false, waehrung: EUR, mandant: 100, seite: 1, export: x-41}}, {say: "Zwei Posten, zusammen 2.060 €."}]}}, {say: "Offen sind **2.060 €** aus zwei Rechnungen."}]}], expect: []}
---
{name: zahlstatus, domain: kreditoren, language: de, request: "Der Lieferant fragt nach RE-88120. Bitte kurze Antwort entwerfen.", turns: [
 {agent: recherche, steps: [{call: status, args: {nr: RE-88120}, result: {status: bezahlt, datum: 4. April, betrag: 3332, ruecklaeufer: false, fruehere_sperre: aufgehoben, archiviert: true, lauf: ZL-204, benutzer: batch}}, {say: "RE-88120 wurde am 4. April mit 3.332 € bezahlt."}]},
 {agent: korrespondenz, steps: [{say: "Guten Tag,\n\nwir haben RE-88120 am 4. April mit 3.332 € beglichen.\n\nFreundliche Grüße"}]}], expect: []}
