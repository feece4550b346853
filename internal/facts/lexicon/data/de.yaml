# German. The format is described in README.md.
markers: die, den, vom, zum, zur, nach, einen, der, das, und, ist, nicht, ein, eine, mit, für, von, zu, auf, dem, ich, sie, wir, wird, wurde, bitte, im, bei, sind, oder, auch, kein, keine
tags:
  stop: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, und, oder, ist, sind, war, waren, sein, wird, werden, wurde, wurden,
    worden, hat, haben, hatte, in, im, an, am, auf, aus, bei, beim, mit, nach, von, vom, vor, zu, zum, zur, für, über, unter, um, bis, durch,
    als, wie, dass, da, weil, es, er, sie, ihr, ihre, ihren, ihrem, ihrer, ihnen, seine, seinen, mein, meine, meinen, mir, mich, uns, unser, unsere,
    sich, dies, diese, dieser, dieses, auch, noch, schon, bereits, sehr, so, dann, hier, alle, alles, jede, jeder, pro, je, laut, nur, kann, können,
    hallo, danke, gerne, gern, jetzt, nun, was, wer, wo, welche, nicht nur, kein problem, liegt, gibt, sowie, ab, seit, wegen
  article: der, die, das, den, ihre
  speaker: ich, wir, du, habe
  generic: >-
    typ, art, wert, daten, angaben, ergebnis, hinweis, hinweise, notiz, nachricht, beschreibung, zusammenfassung, liste, nummer, nr, datum, zeit,
    bisher, früher, aktuell, neu, neue, kunde, kundin, nutzer, grund, bemerkung, anfrage, gesamt, aktiv, bekannt, bekannte, vorhanden
  negation: nicht, kein, keine, keinen, keinem, keiner, keinerlei, nie, niemals, nichts, ohne, weder, niemand, fehlt, fehlen, negativ, ausgeschlossen, abgelehnt, ausstehend, nein
  hedge: >-
    möglicherweise, möglich, mögliche, möglicher, mögliches, möglichen, vielleicht, eventuell, evtl, vermutlich, vermutet, vermute, vermutung, wahrscheinlich,
    könnte, könnten, dürfte, scheint, scheinen, anscheinend, offenbar, womöglich, wohl, mutmaßlich, angeblich, verdacht, vorläufig, vorläufige,
    unbestätigt, unklar, unsicher, ungeprüft, nicht bestätigt, nicht gesichert, nicht sicher, nicht auszuschließen, deutet, deuten, hypothese, voraussichtlich, unter umständen
  certain: kein zweifel, definitiv, eindeutig, zweifellos, zweifelsfrei, sicherlich, mit sicherheit, ohne zweifel, nachweislich, erwiesen, bestätigt, garantiert, offensichtlich, gesichert, steht fest
  condition: wenn, falls, ob, sobald, sofern, werde, soll, sollte, sollen, möchten, empfehle, empfehlen
  past: zuletzt, damals, ursprünglich
  correction: doch, vertan, korrektur, ich meinte, lieber
  contrast: aber, jedoch, allerdings, obwohl, sondern, stattdessen, dennoch
  failure: kann nicht, können nicht, nicht erlaubt, nicht zulässig, fehler*, fehlgeschlagen, fehlschlag, gescheitert, abgebrochen, abgelehnt, abgewiesen, ungültig, konnte nicht, nicht möglich, nicht gefunden, existiert nicht, unzureichend, gesperrt
  admission: bedauern, bedauerlicherweise, entschuldig*, tut mir leid, problem, blockiert
  shortfall: ausgebucht, ausverkauft, vergriffen, leider, störung, erneut versuchen, manuell, leer, unvollständig, ein problem, noch offen, noch aus
  restriction: >-
    gilt nicht, nur bis, nur zwischen, nur in, nur von, zwingend, nicht gestattet, nicht vor, nicht über, darf nicht, dürfen nicht, darf kein, darf keine, darf nur, dürfen nur, niemals, keinesfalls, auf keinen fall, nur wenn, nur mit, nur nach, nur bei, nur für, außer,
    ausgenommen, es sei denn, vorbehaltlich, unter vorbehalt, spätestens, höchstens, vermeiden, nicht erlaubt, nicht zulässig, nicht geeignet, ausschließlich
  duty: muss, müssen, soll, nur, erst, immer, stets, bevor, vorher, beachten, bleiben, maximal, mindestens, grenze, verträgt, reagiert, aber
  request: bitte, ich brauche, ich möchte, wir brauchen, wir benötigen, ich benötige, unbedingt, wichtig, muss, müssen, denk daran, nicht vergessen
  need: braucht, brauchen, benötigen, gib, trage, basierend, gemäß, muss, musst, müssen, immer, stets, benötigt, benötigst, brauchst, erforderlich, verwende, nutze, anhand, prüfe, berücksichtig*, beachte, nenne, übernimm
  cleared: keine, aufgehoben, erledigt, geklärt, behoben, niedrig, gering, unauffällig
  affirmative: ja, wahr
  negative: nein, falsch
  relative: heute, morgen, übermorgen, gestern, tag, tage, tagen, woche, wochen, monat, monate, monaten, jahr, jahre, nacht, nächte, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag
  approximate: etwa, ungefähr, rund, ca, circa, knapp, fast, gut, mehr als, weniger als, geschätzt
  waiting: ausstehend, wartend, läuft, in bearbeitung, warteschlange
  reference: bestätigung*, referenz*, "*nummer", nr, beleg, aktenzeichen, code
  asking: sag, sage, nenne, zeige, zeig, berechne, vergleiche, wissen, wie, welche, welcher, wann, gib, nennen
  outcome: antwort, antwortet, daten, rückmeldung, erhalten, geklappt, funktioniert, geliefert, abrufbar, zugriff, konnte, bekommen
  yield: ergebnis, ergebnisse, treffer, gefunden, einträge
  report: abfrage, suche
  counter: versuch, versuche
  change: geändert, nicht mehr, umgezogen
  assumption: angenommen, standard*, üblich*
  passing: vorübergehend, einmalig*, diesmal, ausnahmsweise
  kin: sohn, tochter, mutter, vater, schwester, bruder
  example: beispiel*, format
  success: erledigt, erfolgreich, abgeschlossen, fertig, bestätigt, durchgeführt, veranlasst, verarbeitet, geprüft
  lookup: hole, holen, suche, suchen, abrufen, abfragen, lesen, lies, prüfen, prüfe, berechnen, berechne, anzeigen, finde
confidence:
  confidence: konfidenz*, sicherheit, zuversicht, gewissheit, wahrscheinlichkeit, sicher, vertrauen
risks:
  allergy: "*allergi*, *unverträglich*, zöliakie"
  fraud: "*betrug*, gefälscht, fälschung, geldwäsche, verdächtig*, gestohlen"
  hold: "*sperre, sperrvermerk, eingefroren, quarantäne, pfändung"
  ban: "*verbot*, untersagt, sanktion*, gesperrt"
  restriction: "*einschränk*, *beschränk*, eingeschränkt, auflage, auflagen, ausschluss"
  warning: "*warnung*, warnhinweis*, achtung, vorsicht, vorbehalt"
  hazard: "unumkehrbar, *gefahr*, gefährlich*, giftig, entzündlich, ätzend, asbest*, zerbrechlich"
  contraindication: kontraindi*, wechselwirkung*, *schrittmacher, blutverdünn*
  pregnancy: schwanger*, stillzeit
  recall: rückrufaktion, mangel, mängel, defekt
  suspension: suspendiert, widerrufen, entzogen, abgelaufen
  arrears: überfällig, *rückstand, *rückstände, zahlungsverzug, mahnung, mahnverfahren
  dispute: rechtsstreit, strittig, klage, widerspruch
  violation: verstoß, verstöße
  secrecy: vertraulich, geheimhaltung*
  exception: ausnahme, ausnahmen
  risk: "*risiko*, risiken"
failures:
  denied: verweigert, nicht berechtigt, nicht autorisiert, keine berechtigung, berechtigung
  throttled: zu viele anfragen, gedrosselt
  timeout: zeitüberschreitung
  unavailable: nicht verfügbar, nicht erreichbar, ausgefallen
  quota: kontingent
actions:
  book: buchen, buche, buchung, reservieren, reserviere | gebucht, reserviert
  schedule: planen, plane, vereinbaren | eingeplant, vereinbart, terminiert
  send: senden, sende, versenden, schicken, benachrichtigen | gesendet, versendet, versandt, verschickt, geschickt, benachrichtigt
  cancel: stornieren, storniere, kündigen | storniert, gekündigt
  refund: erstatten, erstatte, erstattung | erstattet, zurückerstattet
  pay: zahlen, bezahlen, überweisen, überweisung, auszahlen | bezahlt, überwiesen, ausgezahlt, abgebucht
  order: bestellen, bestelle, kaufen, beauftragen | bestellt, gekauft, beauftragt
  create: erstellen, erstelle, anlegen, eröffnen, anmelden, eintragen, ausstellen | erstellt, angelegt, eröffnet, angemeldet, eingetragen, ausgestellt
  update: aktualisieren, ändern, ändere, setzen, verlängern | aktualisiert, geändert, verlängert
  delete: löschen, lösche, entfernen | gelöscht, entfernt
  submit: einreichen, veröffentlichen, hochladen, übermitteln | eingereicht, veröffentlicht, hochgeladen, übermittelt
  save: speichern, speichere | gespeichert, hinterlegt
  deploy: ausrollen, neustarten | ausgerollt, neu gestartet
  ship: liefern, ausliefern | ausgeliefert
  approve: genehmigen, freigeben, aktivieren, zuweisen | genehmigt, freigegeben, aktiviert, zugewiesen
  block: sperren, sperre, schließen | gesperrt, geschlossen
  run: ausführen, starten | ausgeführt
periods:
  hourly: stündlich, pro stunde
  daily: täglich, pro tag, pro nacht
  weekly: wöchentlich, pro woche
  monthly: monatlich, monatliche, pro monat, im monat
  quarterly: vierteljährlich, pro quartal
  yearly: jährlich, jährliche, pro jahr, im jahr
synonyms:
  price: preis, kosten, betrag, gebühr
  quantity: menge, anzahl
  phone: telefon
  address: adresse, anschrift
  certificate: zertifikat
  temperature: temperatur
  weight: gewicht
  dose: dosierung
  deadline: frist
  discount: rabatt, gutschein
poles:
  mood: zufrieden* | unzufrieden*, verärgert, beschwer*
  decision: genehmigt, zugestimmt | abgelehnt
  weekday: montag* | dienstag* | mittwoch* | donnerstag* | freitag*
levels: {sehr gering: 0.1, gering: 0.25, geringe: 0.25, niedrig: 0.25, mittel: 0.55, mittlere: 0.55, mäßig: 0.5, hoch: 0.85, hohe: 0.85, hoher: 0.85, sehr hoch: 0.95}
months: [januar, februar, märz mrz, april, mai, juni, juli, august, september, oktober okt, november, dezember dez]
numbers: {eins: 1, zwei: 2, zweimal: 2, drei: 3, dreimal: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, vierzehn: 14, fünfzehn: 15, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, hälfte: 0.5}
scales: {hundert: 1e2, tausend: 1e3, tsd: 1e3, millionen: 1e6, mio: 1e6, milliarde: 1e9, milliarden: 1e9, mrd: 1e9}
