### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### Glossary. The player is "du". Advanced techniques keep their English names, as in HoDoKu.
### row, column, box = Zeile, Spalte, Block
### line (a row or a column) = Reihe
### line (drawn) = Linie
### house = Haus
### cell = Zelle
### digit = Ziffer
### grid, board = Gitter
### puzzle, game = Rätsel, Spiel
### daily = Tagesrätsel
### clue, given = Vorgabe
### candidate = Kandidat
### note = Notiz
### hint = Tipp
### level = Stufe
### ranked = gewertet
### stall = Hänger
### rule out = ausschließen
### naked single, hidden single = Nackter Einer, Versteckter Einer
### pair, triple, quad = Paar, Tripel, Quadrupel
### fin = Flosse
### pivot, pincer = Angelpunkt, Zange
### chain, loop = Kette, Schleife
### strong link, weak link = starker Link, schwacher Link
### almost locked set = Almost Locked Set (ALS)
### cage, region, window = Käfig, Region, Fenster
### run = Folge
### rule of 45 = 45er-Regel

## The language

language-name = Deutsch
first-weekday = 1
language = Sprache · Language
language-not-loaded = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung oder lade die Seite neu und wähle sie dann erneut.

## Common words

cancel = Abbrechen
close = Schließen
ok = OK
size = Größe
other-size = Andere Größe
level = Stufe
higher-level = Höhere Stufe
solved = Gelöst
play = Spielen
tell-more = Mehr dazu
name = Sparkdoku
nothing-generated = Kein Rätsel dieser Art gefunden. Versuche es noch einmal.
no-file-chosen = Es wurde keine Datei gewählt
menu = Menü
mistakes = Fehler
pause = Pause
undo = Zurück
hint = Tipp
nothing-selected = Gitter, keine Zelle ausgewählt
lesson = Lektion
back = Zurück
export = Export
puzzle-refused = Dieses Rätsel ist nicht spielbar: Es hat { $reason }.
not-opened = Nichts wurde geöffnet: { $cause }.
choice-option = { $choice }: { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-extreme = Extrem
level-beyond = Extrem+
level-unrated = Ohne Stufe
level-unchecked = Ungeprüft
cell-name = r{ $row }c{ $column }
cell-spoken = Zeile { $row }, Spalte { $column }
list-comma = { $first }, { $next }
cell-empty = leer
previous-link = Voriger Link
next-link = Nächster Link
mistake-count = { $count } Fehler
per-cent = { $share } %
automatic-notes = Auto-Notizen
kind = Art
kind-classic = Klassisch
kind-mixed = Regelmix
kind-fog = Nebel
kind-published = Eigene Regeln
variant-name =
    { $variant ->
        [killer] Killer
        [jigsaw] Chaos
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Thermo
        [arrow] Pfeil
        [kropki] Kropki
        [xv] XV
        [even-odd] Even-Odd
        [anti-knight] Anti-Springer
        [anti-king] Anti-König
        [non-consecutive] Non-Consecutive
        [whispers] Whispers
        [renban] Renban
        [sandwich] Sandwich
        [full-kropki] Kropki komplett
        [full-xv] XV komplett
        [entropic] Entropie
        [zipper] Reißverschluss
        [region-sum] Regionssumme
        [palindrome] Palindrom
        [between] Zwischenlinie
        [quadruple] Viererkreis
        [x-sum] X-Summe
        [skyscraper] Hochhaus
        [fog] Nebel
       *[little-killer] Little Killer
    }
previous-kind = Vorige Art
next-kind = Nächste Art

## Backup

storage-warning = Sichere deine Spiele
about-storage = Dieser Browser kann deine Spiele und Statistiken löschen. Safari tut das nach sieben Tagen ohne Besuch. Installiere Sparkdoku, um sie zu behalten, oder exportiere eine Kopie.
how-to-install = Wähle zum Installieren im Browsermenü „Zum Home-Bildschirm“, „Zum Dock hinzufügen“ oder „Installieren“. Importiere dort dann deinen Export.
install = Installieren
export-too-large = Das Limit von 256 MB würde überschritten, entferne also zuerst einige offene Spiele
bad-game = Spiel { $number }: { $cause }
exported = Deine Spiele, Statistiken und Einstellungen wurden exportiert.
not-exported = Nichts wurde exportiert: { $cause }.
imported =
    { $count ->
        [0] Alle Spiele aus dieser Datei sind schon da.
        [one] { $count } Spiel importiert.
       *[other] { $count } Spiele importiert.
    }
settings-not-imported = Die Einstellungen der Datei wurden nicht importiert, weil du hier eigene gewählt hast.
import-stopped = Der Import brach wegen eines Speicherfehlers ab. Du kannst ihn gefahrlos wiederholen.
not-imported = Nichts wurde importiert: { $cause }.

## Cages

sum-heading =
    { $count ->
        [one] { $sum } in { $count } Zelle
       *[other] { $sum } in { $count } Zellen
    }
sum-short = { $sum } in { $count }
no-cage-selected = Wähle einen Käfig für Kombinationen
selection-sum = Diese { $count } Zellen ergeben { $sum }
selection-no-sum = Summe dieser { $count } Zellen unbekannt
about-combinations = Drücke eine Kombination, um sie zu streichen.
cage-heading = Käfig: { $sum }
diagonal-heading = Diagonale: { $sum }
arrow-heading = Pfeil nach { $tip }
arrow-heading-with-sum = Pfeil nach { $tip }: { $sum }
sandwich-row = Zeile { $number }
sandwich-column = Spalte { $number }
sandwich-heading = { $line }: { $sum } zwischen { $low } und { $high }
empty-sandwich = { $low } und { $high } stehen nebeneinander.
next-sum = Nächste Summe hier, gezeigt wird { $number } von { $count }
no-combination = Keine Kombination passt zu den Ziffern im Gitter.
no-combination-short = Keine Kombination passt
many-combinations = Zu viele Kombinationen. Sie erscheinen, sobald höchstens { $count } übrig sind.
many-combinations-short = Zu viele Kombinationen
about-totals = Wähle ganze Zeilen, Spalten oder Blöcke, um ihre Summe zu sehen.
about-cages = Die Ziffern eines Käfigs ergeben seine Zahl und wiederholen sich nicht. Wähle ganze Käfige, um ihre Summe zu sehen.
strike-out = { $digits } streichen
more-combinations = Weitere Kombinationen, Seite { $page } von { $count }

## Daily puzzles

next-daily = Tagesrätsel
daily = Täglich
streak =
    { $days ->
        [0] Löse täglich eins für eine Serie.
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
calendar-month = { month-name } { $year }
daily-date = { weekday-name }, { $day }. { month-name }
days-in-a-row =
    { $days ->
        [one] { $days } Tag bisher
       *[other] { $days } Tage in Folge
    }
continue-daily = Fortsetzen
daily-solved-in = Gelöst in { $time }
days-solved-in = Gelöste Tage im { month-name }
dailies-solved = Gelöste Tagesrätsel
calendar-day =
    { $begun ->
        [0] { weekday-name }, { $day }. { month-name }, { $solved } gelöst
       *[other] { weekday-name }, { $day }. { month-name }, { $solved } gelöst, { $begun } begonnen
    }
play-today = Heutiges Rätsel spielen: { $level }
continue-today = Heutiges Rätsel fortsetzen: { $level }
month-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
weekday-name =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
previous-month = Voriger Monat
next-month = Nächster Monat
daily-variant = Variante des Tages: { $kind }
short-link = Kurzlink
about-short-link = Dieser Link enthält sein Rätsel nicht. Es liegt auf dem Server von SudokuPad.
download = Von { $site } herunterladen
downloading = Wird von { $site } heruntergeladen…

## Editor

editor = Rätsel eingeben
blank = Leer
clear = Leeren
solve = Lösen
hide = Aus
draft-replaced = Dieses Gitter hat deine Eingabe ersetzt. „Zurück“ holt sie wieder.
draft-brought-back = Dies ist ein früherer Entwurf. Der andere bleibt erhalten: „Zurück“ geht alle der Reihe nach durch.
draft-not-imported = Das halb eingegebene Rätsel der Datei wurde ausgelassen, weil im Editor schon eines steht. Leere ihn und importiere erneut, um es zu erhalten.
next-fix = Weiter
fix = Ändern
draft-empty = Gib die Vorgaben zeilenweise ein. Leertaste oder 0 lässt eine Zelle leer.
draft-unique = Eine Lösung. Stufe: { $level }.
draft-unique-beyond = Eine Lösung, aber nur durch Ausprobieren.
draft-unique-grading = Eine Lösung. Stufe wird ermittelt…
draft-begun =
    { $clues ->
        [one] Bisher { $clues } Vorgabe und mehrere Lösungen.
       *[other] Bisher { $clues } Vorgaben und mehrere Lösungen.
    }
draft-several = Mehrere Lösungen: Die getönten Zellen sind offen. Eine Vorgabe fehlt vielleicht, ist falsch oder verrutscht.
draft-no-fix = Keine Lösung, und kein einzelner Tippfehler erklärt das.
draft-checking = Wird geprüft…
draft-change =
    Keine Lösung. Möglicher Fehler { $number } von { $count }:
    { $cell } ist { $digit }, nicht { $typed }.
draft-change-several =
    Keine Lösung. Möglicher Fehler { $number } von { $count }: { $cell } kann { $digits } sein.
    Sieh im Original nach. „Ändern“ setzt { $digit }, „Weiter“ bietet mehr.
draft-move =
    Keine Lösung. Möglicher Fehler { $number } von { $count }:
    Die { $typed } in { $cell } gehört in { $to }.
draft-remove =
    Keine Lösung. Möglicher Fehler { $number } von { $count }:
    Die { $typed } in { $cell } ist falsch oder zu viel.
draft-cell-slip = vielleicht ein Tippfehler
draft-cell-undecided = offen
draft-cell-blank = leer
draft-cell-region = Region aus { $cells }
photo = Foto
photo-spoken = Das Foto des Gitters
photo-doubts =
    { $count ->
        [one] Prüfe die Zelle mit „?“.
       *[other] Prüfe die { $count } Zellen mit „?“.
    }
photo-other-grids = Das Bild hat mehrere Gitter. Das größte wurde gelesen.
digit-kind = Diese Ziffer
kind-clue = Vorgabe
kind-entry = Mein Eintrag
next-doubt = Zum „?“
next-doubt-spoken = Nächste unsichere Zelle
draft-cell-entry = dein Eintrag { $digit }
draft-cell-doubtful = vielleicht falsch gelesen
tool = Zeichnen
tool-digits = Ziffern
tool-cages = Käfige
tool-regions = Regionen
diagonals = Diagonalen
about-regions = Ziehst du aus einer Region heraus, wächst sie auf Kosten der anderen. Die letzte Region musst du nicht zeichnen.
digit-keys = Tasten: Z für Ziffern, X für Käfige, C für Regionen und V für Diagonalen.
cage-keys = Tasten: Umschalt und die Pfeile zeichnen einen Käfig. Die Leertaste springt zur nächsten freien Zelle, Entf löscht den Käfig.
region-keys = Tasten: Umschalt und die Pfeile zeichnen eine Region. Die Leertaste springt zur nächsten freien Zelle, Entf löscht die Region.
draft-no-cages = Ziehe über die Zellen eines Käfigs und gib dann seine Summe ein.
draft-no-regions = Ziehe über die Zellen jeder Region.
draft-no-sum = Gib die Summe des Käfigs bei { $cell } ein.
draft-impossible-sum =
    { $count ->
        [one] Käfig bei { $cell }: Keine Ziffer ist { $sum }.
       *[other] Käfig bei { $cell }: Keine { $count } verschiedenen Ziffern ergeben { $sum }.
    }
draft-wrong-total = Die Summen ergeben { $total }, müssen aber { $due } ergeben.
draft-in-pieces = Der Umriss bei { $cell } hat mehrere Teile. Lösche ihn und zeichne ihn neu.
draft-small-region = Die Region bei { $cell } hat { $count } ihrer { $side } Zellen.
draft-no-region = Zellen noch ohne Region: { $count }.
draft-uncaged =
    { $count ->
        [one] Noch mehrere Lösungen. { $count } Zelle liegt in keinem Käfig.
       *[other] Noch mehrere Lösungen. { $count } Zellen liegen in keinem Käfig.
    }
draft-variant-several = Mehrere Lösungen. Eine Vorgabe, ein Umriss oder eine Diagonale fehlt vielleicht, ist falsch oder verrutscht.
draft-variant-unsolvable = Keine Lösung. Prüfe die Vorgaben, Summen und Umrisse.

## Flags

flags-about = Sudoku, das mit einem Feuerwerk endet. Ohne Optionen öffnet es das gespeicherte Spiel
flag-size = Neues Spiel dieser Größe starten: 4, 6, 8, 9, 10, 12 oder 16
flag-level = Neues Spiel dieser Stufe starten: easy, medium, hard, expert, master oder extreme
flag-variant = Neues Spiel dieser Variante oder einer Mischung starten: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper oder fog
flag-language = Sprache des Spiels ändern, etwa auf de oder ja
flag-seed = Das Spiel starten, das dieser Startwert ergibt
flag-puzzle = Dieses Rätsel, diesen Link oder diese Sammlung spielen, als Text oder Datei angegeben
flag-base-url = Adresse der Seite, die geteilte Links und QR-Codes öffnen
flag-data-dir = Spiele und Einstellungen hier speichern statt im Datenordner des Systems

## The board, its panels and its dialogs

working = Rätsel wird vorbereitet
about-help = Prüfen, Fehler entfernen und Aufdecken zählen als Hilfe, ebenso das Vollenden von mehr als { $cells } Zellen.
limit-title = Drei Fehler
limit-body = Du kannst dieses Rätsel noch lösen, aber die Zeit wird nicht gewertet.
go-on = Ungewertet weiter
hints = Tipps
link-damaged = Der Link ist beschädigt
not-offered = 4×4- und 6×6-Rätsel gibt es nur in Leicht, Mittel und Schwer.
not-generated = Kein Rätsel wurde erstellt: { $cause }.
variant-refused = Dieses Rätsel ist nicht spielbar: Nach den eingelesenen Regeln hat es { $reason }.
forked = Dieses Spiel wurde auch in einem anderen Fenster gespielt. Beide Stände findest du unter „Meine Spiele“.
played-on-both = Dieses Spiel wurde auch hier weitergespielt. Das Gitter zeigt die Version, die du gerade geöffnet hast; die andere steht unter „{ games }“.
unranked = Ungewertet
unranked-by-setting = Dieses Spiel wird nicht mehr gewertet, weil „{ show-mistakes }“ jetzt mehr verrät als bei der Eingabe deiner Ziffern.
time = Zeit
paused = Pausiert
resume = Weiter
mode = Modus
redo = Vor
erase = Löschen
more = Mehr
game-damaged = Die Daten sind beschädigt
bad-rules = Seine Regeln gelten für eine andere Größe
bad-move = Zug { $number } passt nicht zum Rätsel
bad-puzzle = Sein Rätsel hat { $reason }
kind-of-game = { $size } { $level }
kind-of-daily = Täglich, { $day }. { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $size } { $kind }
month-short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
standing-automatic-notes = Auto-Notizen
standing-helped = mit Hilfe
standing-unranked = ungewertet
paint-orange = orange
paint-turquoise = türkis
paint-green = grün
paint-yellow = gelb
paint-violet = violett
paint-pink = rosa
cell-in-fog = im Nebel
paint-grey = grau
paint-lime = hellgrün
paint-blue = blau
cell-given = vorgegeben
cell-notes = Notizen { $digits }
cell-corner-notes = Ecknotizen { $digits }
cell-centre-notes = Mittelnotizen { $digits }
cell-note-colour = Notiz { $digit } ist { $colour }
cell-wrong = falsch
cell-clashing = im Konflikt
cells-selected = { $count } Zellen ausgewählt
status-daily = Täglich, { $day }. { month-short }
status-daily-unranked = { $day }. { month-short }, ungewertet
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Bisher ist nichts falsch
verdict-no-clash = Kein Konflikt. Die Lösung ist unbekannt
verdict-wrong =
    { $count ->
        [one] { $count } falsche Ziffer
       *[other] { $count } falsche Ziffern
    }
verdict-went-back =
    { $count ->
        [one] { $count } Zug zurückgenommen
       *[other] { $count } Züge zurückgenommen
    }
verdict-erased =
    { $count ->
        [one] { $count } falsche Ziffer gelöscht
       *[other] { $count } falsche Ziffern gelöscht
    }
verdict-full-but-wrong = Voll, aber noch nicht richtig
verdict-bookmarked = Gemerkt. Rückkehr über „Mehr“
verdict-not-only-singles = Noch fehlt ein schwererer Schritt
verdict-finish-blocked = Noch nicht: Eine Ziffer ist falsch
verdict-already-right = Diese Ziffer ist richtig
status-notes-hidden = Notizen aus
choose-note-to-colour = Drücke die Ziffer der zu färbenden Notiz
verdict-given-up = Aufgegeben. Das ist die Lösung
mode-digit = Ziffer
mode-notes = Notiz
mode-corner = Ecke
mode-centre = Mitte
mode-colour = Farbe
mode-pen = Stift
key-spoken = { $symbol }, noch { $remaining }
key-remaining = noch { $count }
colour-the-cell = Zelle
colour-a-note = Notiz
colour-this-note = Notiz { $digit }
more-notes = Notizen
more-bookmark = Lesezeichen
more-help = Hilfe
more-game = Dieses Spiel
fill-notes = Alle Notizen
fill-notes-effect = Jede mögliche Ziffer in jeder Zelle
check = Prüfen
check-effect = Markiert falsche Ziffern
check-clashes-effect = Markiert Ziffern im Konflikt
go-back = Fehler entfernen
go-back-effect = Zum letzten Stand ohne falsche Ziffer
restart = Neu beginnen
restart-effect = Leert das Gitter; die Uhr läuft weiter
hide-notes = Notizen aus
show-notes = Notizen an
hide-notes-effect = Sie bleiben dabei erhalten
bookmark = Lesezeichen setzen
bookmark-effect = Merkt sich diesen Stand
return = Zum Lesezeichen
return-effect = Zum gemerkten Stand
reveal = Aufdecken
reveal-effect = Füllt die gewählte Zelle richtig aus
finish = Vollenden
finish-effect = Füllt den Rest, wenn er ganz einfach ist
give-up = Aufgeben
give-up-effect = Zeigt die Lösung
give-up-question = Aufgeben?
about-giving-up = Du siehst die Lösung, und das Spiel zählt nicht als gelöst.
show-solution = Lösung zeigen
keep-playing = Weiterspielen
next-puzzle = Neues Rätsel
result-faster = Das ist { $gap } schneller als deine üblichen { $usual }.
result-slower = Das ist { $gap } langsamer als deine üblichen { $usual }.
result-as-usual = Das ist genau deine übliche Zeit.
result-shared = Ich habe Sparkdoku ({ $game }) in { $time } gelöst
hint-count =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
result-solved-before = schon gespielt
result-given-up = kein Sieg, da aufgegeben
result-unchecked = Das Gitter ist voll und ohne Konflikt. Sparkdoku konnte die eigenen Regeln des Rätsels nicht prüfen.
result-first = Zum ersten Mal diese Art gelöst
result-best = Bestzeit, um { $gain } besser
result-streak = Serie
result-setter-says = Nachricht zum Rätsel: „{ $message }“
attempts =
    { $count ->
        [0] Lösung und Stufe werden ermittelt
       *[other] Versuch { $count }
    }

## Help

about = Info
third-party = Drittanbieter-Lizenzen
learn-the-rules = Am 4×4 lernen
help = Hilfe
rule-fill = Fülle jede leere Zelle mit einer Ziffer.
rule-no-repeat = Keine Ziffer doppelt in Zeile, Spalte oder Block.
rule-one-solution = Es gibt immer genau eine Lösung.
help-row = { $action }: { $keys }
help-device = Spielen mit
help-touch = Touchscreen
help-keyboard = Tasten und Maus
help-digit-touch = Tippe auf eine Zelle, dann auf eine Zifferntaste. Dieselbe Ziffer entfernt sie wieder.
help-digit-first-touch = Tippe auf eine Zifferntaste, dann auf jede Zelle, in die sie gehört.
help-marks = Notizen und Farben
help-marks-touch = Wähle einen Modus über den Zifferntasten und tippe dann auf sie.
help-select-several-touch = Ziehe einen Finger über die Zellen.
help-zoom-touch = Spreize zwei Finger auf dem Spielfeld.
help-pan = Gezoomtes Feld verschieben
help-pan-touch = Ziehe es mit zwei Fingern.
help-pan-keys = Rechte Maustaste
help-double-tap = Doppelt tippen
help-double-tap-touch = Auf einer Ziffer wählt es alle gleichen. In einer Zelle mit nur einer Notiz setzt es diese Ziffer.
help-long-press = Lange drücken
help-long-press-touch = Es wählt nur aus, ein ruhender Finger setzt also nie eine Ziffer.
help-pen-touch = Ziehe zwischen Mitten oder Ecken eine Linie. Tippe auf eine Zelle für einen Kreis, noch einmal für ein Kreuz.
help-selecting = Auswählen
help-writing = Schreiben
help-game = Das Spiel
help-move = Bewegen
help-move-keys = Pfeile
help-select-several = Mehrere wählen
help-select-several-keys = Ziehen, Umschalt, Strg
help-select-equal = Gleiche Ziffern wählen
help-select-equal-keys = Doppelklick
help-digit = Ziffer setzen
help-digit-keys = Zahl oder Buchstabe
help-note = Notiz
help-note-keys = Umschalt + Ziffer
help-centre-note = Mittelnotiz, falls aktiv
help-centre-note-keys = Strg + Ziffer
help-colour = Farbe
help-colour-keys = Strg + Umschalt + 1–9
help-mode = Modus wechseln
help-mode-keys = Leertaste, Z X C V
help-pen = Stift, wenn unter Mehr aktiviert
help-pen-keys = B
help-pen-line = Linie zwischen Zellen
help-pen-line-keys = Von der Mitte ziehen, Umschalt + Pfeil
help-pen-diagonal = Diagonale
help-pen-diagonal-keys = Umschalt + Pos1, Ende, Bild auf/ab
help-pen-edge = Linie am Zellrand
help-pen-edge-keys = Von einer Ecke ziehen, Strg + Pfeil
help-pen-circle = Kreis, Kreuz
help-pen-circle-keys = Klick in die Zelle oder Enter
help-pen-edge-cross = Kreuz am Zellrand
help-pen-edge-cross-keys = Klick darauf, Strg + Umschalt + Pfeil
help-erase = Löschen
help-erase-keys = Entf, Rücktaste oder 0
help-undo = Zurück, vor
help-undo-keys = Strg+Z, Strg+Y
help-hint = Tipp
help-hint-keys = ?
help-zoom = Zoom
help-zoom-keys = Rad, 2 Finger, + und −
help-rules = Variantenregeln
help-rules-keys = R
help-pause = Pause, neues Spiel, mehr
help-pause-keys = P, N, M
help-paste = Einfügen, öffnen, kopieren
help-paste-keys = Strg + V, O, C
help-mac = Am Mac
help-mac-keys = Cmd + Z, V, O, C
help-buttons = Zu den Schaltflächen
help-buttons-keys = Tab
help-close = Schließen, abwählen
help-close-keys = Esc
about-version = Sparkdoku { $version }, erstellt mit Bevy, Hanabi und egui.
about-licence = Es ist freie Software unter der MIT- oder der Apache-2.0-Lizenz.
about-translations = Die Übersetzungen aus dem Englischen stammen von einem Sprachmodell und können Fehler enthalten.
help-colour-note = Eine Notiz färben
help-colour-note-keys = Zweimal V, Ziffer, 1–9
help-only-note = Einzige Notiz setzen

## Hints

searching = Suche den leichtesten Schritt…
apply = Anwenden
list-and = { $first } und { $last }
list-and-more = { $first } und mehr
hint-wrong-heading =
    { $count ->
        [one] Eine Ziffer ist falsch
       *[other] { $count } Ziffern sind falsch
    }
hint-wrong =
    { $count ->
        [one] Bis sie korrigiert ist, lässt sich nichts sicher folgern.
       *[other] Bis sie korrigiert sind, lässt sich nichts sicher folgern.
    }
hint-look-again = Sieh noch mal hin
hint-check-cells = Prüfe { $cells }.
hint-erase-heading = Erst löschen, dann weiter
hint-erase = In der Lösung steht in { $cells } etwas anderes.
hint-lost-note-heading = Eine Notiz fehlt
hint-lost-note = In den Notizen einer Zelle fehlt die richtige Ziffer.
hint-check-notes = Prüfe die Notizen in { $cell }.
hint-restore-heading = Notiz wieder eintragen
hint-restore = In den Notizen von { $cell } fehlt die { $digit }, und das ist die richtige Ziffer.
hint-stale-heading = Einige Notizen sind veraltet
hint-stale = Ihnen fehlen Kandidaten, die eine inzwischen entfernte Ziffer ausgeschlossen hatte. „Anwenden“ ergänzt sie.
hint-no-step-heading = Kein Schritt zu erklären
hint-no-step = Aus den Regeln, die Sparkdoku hier nutzen kann, folgt kein einfacher Schritt. Lies die Regeln noch einmal, oder lass dir eine Ziffer aufdecken.
hint-will-reveal = Sieh dir { $cell } an. Als Nächstes wird die Ziffer aufgedeckt.
hint-revealed = In der Lösung steht in { $cell } die { $digit }.
no-hints-unchecked = Für dieses Rätsel gibt es keine Tipps, denn es kam ohne Lösung, und Sparkdoku kennt nicht alle seine Regeln.
hint-where-heading = Wo du suchen kannst
hint-which-digit =
    { $count ->
        [one] Sieh dir { $cells } an. Welche Ziffer kannst du setzen?
       *[other] Das Muster liegt in { $cells }. Welche Ziffer kannst du setzen?
    }
hint-what-goes =
    { $count ->
        [one] Sieh dir { $cells } an. Was lässt sich ausschließen?
       *[other] Das Muster liegt in { $cells }. Was schließt es aus?
    }
hint-link-number = Link { $number } von { $count }
hint-stage-number = Tipp { $number } von 3
hint-next-caption = So geht es weiter

## Import

open = Öffnen
about-opening = Du kannst auch eine Datei auf das Gitter ziehen.
text-too-large = Der Text überschreitet das Limit von 16 MB für Rätsel
collection = Sammlung
next-unsolved = Nächstes offenes
solved-mark = ✓ gelöst
paste = Einfügen
paste-effect = Kopiertes Rätsel, Link oder Bild
open-file = Datei öffnen
open-file-effect = Ein Rätsel, eine Sammlung oder ein Foto
take-photo = Foto aufnehmen
take-photo-effect = Vom Papier, auch halb gelöst
reading-picture = Das Bild wird gelesen. Es bleibt auf diesem Gerät.
picture-no-grid = Im Bild wurde kein Sudoku gefunden. Versuche eines, das das ganze Gitter scharf und gut beleuchtet zeigt.
picture-other-size = Das Bild zeigt ein Gitter mit { $rows }×{ $columns } Zellen, gelesen werden aber nur 9×9 und 6×6. Nimm das ganze Gitter auf oder gib das Rätsel ein.
picture-too-large = Das Bild überschreitet das Limit von { $megapixels } Megapixeln und { $megabytes } MB. Schneide es zu oder nimm ein kleineres auf.
picture-damaged = Das Bild ist beschädigt oder hat ein Format, das hier nicht lesbar ist. Speichere es als PNG oder JPEG und versuche es noch einmal.
type-in = Abtippen
type-in-effect = Vom Papier, mit Tippfehlerprüfung
collection-effect = Die zuletzt geöffnete Liste
puzzle-count = { $count } Rätsel
unreadable-count = { $count } nicht lesbar
collection-row = { $number }, { $puzzle } { $mark }
begun = begonnen
drawings-not-read = Achtung: { $warning }.

## My games

about-solved-games = Die letzten 50 Spiele bleiben erhalten. Wähle ein gelöstes für die Analyse.
about-games = Ein Spiel, das du verlässt, wartet hier, sobald du darin einen Zug gemacht hast. Ein Tagesrätsel immer.
no-unfinished-games = Kein Spiel wartet. Beginne eines, und es bleibt hier, bis du es beendest.
no-finished-games = Löse ein Rätsel, dann kannst du es hier Zug für Zug ansehen.
remove = Entfernen
keep = Behalten
games = Meine Spiele
game-given-up = Aufgegeben
unfinished = Offen
finished = Beendet
remove-question = „{ $game }“ entfernen?
cells-left =
    { $count ->
        [one] noch { $count } Zelle
       *[other] noch { $count } Zellen
    }
open-solved-game = Analyse
on-the-board = läuft gerade
all-kinds = Alle Arten

## New game

start = Start
game-is-kept = Das laufende Spiel bleibt in „Meine Spiele“.
new-game = Neues Spiel
about-easy-4x4 = Acht Vorgaben.
about-medium-4x4 = Sechs Vorgaben.
about-hard-4x4 = Vier Vorgaben, weniger geht nicht.
about-easy = Absuchen genügt.
about-medium = Braucht Nackte Einer oder Locked Candidates.
about-hard = Braucht Paare, Tripel oder Quadrupel.
about-expert = Braucht Fische, Wings oder Rectangles.
about-master = Braucht Ketten oder Almost Locked Sets.
about-extreme = Braucht Forcing Chains.
about-easy-variant = Jeder Schritt braucht nur eine Regel.
about-medium-variant = Braucht Notizen und was die Markierungen zulassen.
about-hard-variant = Braucht mehrere Markierungen oder Häuser zugleich.
about-expert-variant = Braucht Fische, Wings oder schwerere Summen.
mix-kinds = Mischen
more-kinds = Mehr Arten
about-mixing = Wähle bis zu { $most } Arten.
mix-is-full = Ein Mix hat höchstens { $most } Arten, sonst wird das Gitter zu voll. Wähle zuerst eine ab.
about-mix = { $mix }: { $rules }
classic-rule = Keine Ziffer doppelt in Zeile, Spalte oder Block.
variant-rule =
    { $variant ->
        [killer] Die Ziffern eines Käfigs ergeben seine Zahl und wiederholen sich nicht.
        [jigsaw] Unregelmäßige Regionen ersetzen die Blöcke.
        [diagonal] Auch die beiden langen Diagonalen enthalten jede Ziffer einmal.
        [windoku] Auch die getönten Fenster enthalten jede Ziffer einmal.
        [thermo] Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
        [arrow] Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis.
        [kropki] Ein weißer Punkt verbindet Ziffern mit Differenz 1, ein schwarzer eine Ziffer und ihr Doppeltes.
        [xv] Ziffern mit einem X dazwischen ergeben 10, mit einem V ergeben sie 5.
        [even-odd] Ein graues Quadrat enthält eine gerade Ziffer, ein grauer Kreis eine ungerade.
        [anti-knight] Zellen im Abstand eines Springerzugs enthalten verschiedene Ziffern.
        [anti-king] Zellen, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.
        [non-consecutive] Zellen mit gemeinsamer Kante enthalten nie aufeinanderfolgende Ziffern.
        [whispers] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5, im 6×6 um mindestens 3.
        [renban] Eine lila Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
        [sandwich] Eine Zahl am Rand ist die Summe der Ziffern zwischen der kleinsten und der größten der Reihe.
        [full-kropki] Ein weißer Punkt verbindet Ziffern mit Differenz 1, ein schwarzer eine Ziffer und ihr Doppeltes. Alle Punkte sind eingezeichnet.
        [full-xv] Ein X verbindet Ziffern mit der Summe 10, ein V solche mit der Summe 5. Alle X und V sind eingezeichnet.
        [entropic] Je drei aufeinanderfolgende Zellen einer pfirsichfarbenen Linie enthalten eine niedrige, eine mittlere und eine hohe Ziffer.
        [zipper] Auf einer fliederfarbenen Linie ergeben zwei Zellen, die gleich weit vom Punkt entfernt sind, die Ziffer auf dem Punkt.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] Nebel verdeckt die Markierungen, bis richtige Ziffern ihn lichten. Ohne andere Markierungen verdeckt er ein Killer.
       *[little-killer] Eine Zahl mit Pfeil ist die Summe der Diagonale, auf die der Pfeil zeigt.
    }

## The web page

page-description = Sudoku von 4×4 bis 16×16, das mit einem Feuerwerk endet.
page-canvas = Sudoku. Pfeiltasten bewegen, Ziffern füllen aus, und Tab führt zu den Schaltflächen.
page-loading = Lädt…
page-starting = Startet…
page-controls = Bedienelemente
page-no-connection = Sparkdoku konnte nicht geladen werden. Prüfe die Verbindung.
page-not-loaded = Sparkdoku konnte nicht geladen werden.
page-not-started = Sparkdoku konnte nicht starten.
page-stopped = Sparkdoku wurde beendet. Dein Spiel ist gespeichert.
page-retry = Neu laden
page-needs-javascript = Sparkdoku braucht JavaScript.
page-needs-simd = Dieser Browser ist zu alt für Sparkdoku. Aktualisiere ihn: Safari braucht Version 16.4 oder neuer.
page-clipboard-needs-https = Der Browser erlaubt das nur auf Seiten, deren Adresse mit https beginnt
page-no-converter = Der dafür nötige Teil von Sparkdoku konnte nicht geladen werden, prüfe also die Verbindung und versuche es noch einmal
page-needs-webgl2 = Dieser Browser kann Sparkdoku nicht darstellen. Aktualisiere ihn oder schalte in seinen Einstellungen die Grafikbeschleunigung ein.
page-needs-webgpu = Sparkdoku braucht WebGPU, das dieser Browser nicht bietet.
want-pen = Stift für Linien, Kreise und Kreuze
erase-pen = Striche löschen
pen-circle = Kreis in { $colour }
pen-cross = Kreuz in { $colour }
pen-line = Linie in { $colour } { $direction }
pen-up = nach oben
pen-up-right = nach rechts oben
pen-right = nach rechts
pen-down-right = nach rechts unten
pen-down = nach unten
pen-down-left = nach links unten
pen-left = nach links
pen-up-left = nach links oben
pen-edge-line = Linie in { $colour } { $edge }
pen-edge-cross = Kreuz in { $colour } { $edge }
pen-top-edge = am oberen Rand
pen-right-edge = am rechten Rand
pen-bottom-edge = am unteren Rand
pen-left-edge = am linken Rand

## Practice

practice = Lernen
welcome = Neu bei Sudoku? Lerne die Regeln
no-thanks = Nein, danke
all-lessons = Alle Lektionen
try-one = Üben
try-again = Noch mal
another = Noch eins
skip = Auslassen
let-me-try = Selbst lösen
answer = Antwort
list-or = { $first } oder { $next }
cell-candidates = Kandidaten { $digits }
the-rules = Die Regeln
first-steps = Erste Schritte
rules-of-variants = Die Regel jeder Art
more-techniques = Weitere Techniken
start-lesson = Beginnen
continue-lesson = Fortsetzen
so-many-of = { $number } von { $count }
learnt = gelernt
well-done = Gut gemacht
all-learnt = Alles gelernt
all-learnt-text = Du hast jede Lektion dieses Weges abgeschlossen. Jede hat jederzeit weitere Übungen.
step-of = Schritt { $number } von { $count }
the-rule = Die Regel
the-idea = Die Idee
an-example = Ein Beispiel
rules-rows = Dieses kleine Sudoku ist gelöst. Jede Zeile enthält 1, 2, 3 und 4 je einmal.
rules-columns = Auch jede Spalte enthält jede Ziffer einmal.
rules-boxes = Ebenso jeder dick umrandete Block. Das sind schon alle Regeln.
rules-goal = Fülle die leeren Zellen so, dass sich in keiner Zeile, keiner Spalte und keinem Block eine Ziffer wiederholt. Raten musst du nie.
rules-cell-names = Eine Zelle heißt nach ihrem Ort. Diese ist { $cell }: Zeile { $row }, Spalte { $column }.
look-at-candidates = { $nudge } Die kleinen Ziffern sind Kandidaten: was eine Zelle noch enthalten kann. Nur die wichtigen sind zu sehen.
look-at-one-candidate = { $nudge } Eine kleine { $digit } steht in jeder Zelle, in die sie noch passt. Die anderen Kandidaten sind ausgeblendet.
chain-key = Ein durchgezogener Pfeil heißt „wenn nicht dies, dann das“, ein gestrichelter „wenn dies, dann nicht das“. Scheiben gelten als wahr, Ringe als falsch.
task-finding-puzzle = Rätsel wird gesucht…
task-unproven = Stimmt, aber aus anderem Grund
right-anyway = Ja, so ist es in der Lösung. Alle Regeln sind eingehalten.
wrong-breaks-rule = Das verletzt die Zusatzregel dieses Gitters. { $rule }
wrong-leaves-nothing = Dann würde in { $other } jede Ziffer eine Regel verletzen.
wrong-leads-to-nothing = Das verletzt noch keine Regel. Trägst du aber ein, was daraus folgt, verletzt in { $other } jede Ziffer eine.
finish-lesson = Abschließen
lesson-learnt = Gelernt: { $name }
learnt-then-next = Spiele ein Rätsel, in dem du das brauchst, oder geh zur nächsten Lektion: { $next }.
play-puzzle = Rätsel spielen
go-to-next-lesson = Nächste Lektion
rule-out = Streichen
place = Setzen
to-practise = zu üben
start-here = Fang hier an, mit einem 4×4
cost-stalls = Das kostete dich { $stalls } Hänger
cost-hints =
    { $hints ->
        [one] Das kostete dich { $hints } Tipp
       *[other] Das kostete dich { $hints } Tipps
    }
cost-both =
    Das kostete dich { $stalls } Hänger und { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
task-finding = Suche eine Stellung…
task-wrong = Leider nicht
task-right = Richtig
task-told = { $name }: die Antwort
task-rules = Fülle die letzte leere Zelle einer Zeile, einer Spalte oder eines Blocks.
task-rule-out = { $name }: Wähle eine Zelle und streiche eine Ziffer.
task-place = { $name }: Wähle eine Zelle und setze ihre Ziffer.
lesson-caption = Lektion · { $level }
rule-of-this-board = Dieses Gitter hat eine Zusatzregel. { $rule }
your-answer = Deine Antwort
answer-placed = { $cell } ist { $digit }?
answer-ruled-out = { $cell } ist nicht { $digit }?
wrong-filled = { $cell } hat schon eine Ziffer. Wähle eine leere Zelle.
wrong-clash =
    { $house ->
        [row] In { $peer } steht schon eine { $digit }, in derselben Zeile.
        [column] In { $peer } steht schon eine { $digit }, in derselben Spalte.
        [region] In { $peer } steht schon eine { $digit }, in derselben Region.
        [rule] In { $peer } steht schon eine { $digit }, und nach den Regeln dieses Rätsels müssen beide Zellen verschieden sein.
       *[box] In { $peer } steht schon eine { $digit }, im selben Block.
    }
wrong-no-candidate = Die { $digit } ist dort kein Kandidat: Ein früherer Schritt hat sie ausgeschlossen.
wrong-placed = { $cell } kann auch { $others } sein, und in der Lösung steht dort keine { $digit }.
wrong-ruled-out = Die { $digit } ist die richtige Ziffer für { $cell }, also kann nichts sie ausschließen.
wrong-other-technique = Stimmt, aber das zeigt die Technik „{ $other }“, nicht „{ $technique }“.
wrong-unproven = Stimmt, aber die Technik „{ $technique }“ zeigt das hier nicht.
variants = Varianten
learnt-of = { $learnt } von { $count } gelernt
rule-of-variant = Die Regel für { $kind }

## Review

review = Analyse
replay = Verlauf
previous = Zurück
next = Weiter
plot = Richtige Ziffern im Zeitverlauf
no-review = Dieses Spiel ist nicht mehr gespeichert und lässt sich daher nicht analysieren.
previous-move = Voriger Zug
next-move = Nächster Zug
move-number = Zug { $number } von { $count }
move-made = Zug { $number } von { $count }: { $digit } in { $cells }
finding-number = { $number } von { $count }
review-examining = Deine Züge werden durchgesehen…
review-mistakes =
    { $count ->
        [0] Keine Fehler
        [one] { $count } Fehler (roter Punkt)
       *[other] { $count } Fehler (rote Punkte)
    }
review-beyond-singles =
    { $count ->
        [0] Für jeden Eintrag reichten Einer.
        [one] { $count } Eintrag ging über Einer hinaus (Ring).
       *[other] { $count } Einträge gingen über Einer hinaus (Ringe).
    }
review-stalls =
    { $count ->
        [0] Du hattest keinen Hänger.
        [one] Der Streifen ist dein längster Hänger.
       *[other] Die Streifen sind deine längsten Hänger.
    }
review-partial = Die ersten Züge wurden anderswo gemacht und fehlen hier.
review-drag = Ziehe zum Abspielen über das Diagramm.
finding-stall = Ein Hänger von { $time }
finding-easiest-step = Der leichteste Schritt: { $technique }. { $reason }
finding-wrong-digit = Deine { $digit } in { $cell } war falsch. Während des größten Teils dieses Hängers hatte das Gitter keine Lösung.
finding-lost-note = Du hattest die Notiz { $digit } aus { $cell } entfernt, obwohl sie die richtige Ziffer war. Deine Notizen ließen keine Lösung zu.
finding-beyond-singles = { $digit } in { $cell } ging über Einer hinaus
finding-hardest-step = Der schwerste Schritt davor: { $technique }. { $reason }
finding-mistake = Ein Fehler: { $digit } in { $cell }
finding-clash =
    { $house ->
        [row] In { $peer } stand schon eine { $digit }, in derselben Zeile.
        [column] In { $peer } stand schon eine { $digit }, in derselben Spalte.
        [region] In { $peer } stand schon eine { $digit }, in derselben Region.
        [rule] In { $peer } stand schon eine { $digit }, und nach den Regeln dieses Rätsels müssen beide Zellen verschieden sein.
       *[box] In { $peer } stand schon eine { $digit }, im selben Block.
    }
finding-ruled-out = Was die Ziffer ausschloss: { $technique }. { $reason }
finding-guess = Nichts Einfaches schloss die Ziffer aus, auch kein Paar oder Tripel, also war sie geraten.

## Settings

base-url = Adresse des Webspiels, für Links und QR-Codes
no-base-url = Keine: Code zum Einfügen teilen
not-an-address = Eine Adresse beginnt mit https:// und hat keine Leerzeichen.
settings = Optionen
show-mistakes = Fehler zeigen
entry-order = Zifferneingabe
sound = Ton
no-sound = Diese Version von Sparkdoku hat keinen Ton.
sudokupad-habits = Wie in SudokuPad
about-sudokupad-habits = Notizen in Ecke und Mitte, Fehler nur beim Prüfen, dazu der Stift.
mistake-limit = Limit von drei Fehlern
remove-notes = Unmögliche Notizen entfernen
show-clock = Uhr zeigen
note-style = Position der Notizen
symbols = Symbole in großen Gittern
highlight-houses = Zeile, Spalte, Block markieren
highlight-digits = Gleiche Ziffern markieren
highlight-notes = Gleiche Notizen markieren
theme = Design
high-contrast = Hoher Kontrast
reduced-motion = Weniger Bewegung
interface-scale = Anzeigegröße
import = Import
settings-play = Spiel
settings-notes = Notizen
settings-input = Eingabe
settings-look = Optik
settings-data = Daten
about-export = Der Export schreibt alles in eine Datei.
about-import = Der Import ergänzt deine Daten und löscht nichts.
mistakes-at-once = Sofort
mistakes-only-clashes = Nur Konflikte
mistakes-on-check = Beim Prüfen
cell-first = Erst Zelle
digit-first = Erst Ziffer
notes-in-grid = Festes Raster
notes-in-corner-and-centre = Ecke und Mitte
follow-system = System
theme-light = Hell
theme-dark = Dunkel
on = An
off = Aus
volume-low = Leise
volume-medium = Mittel
volume-high = Laut
about-automatic-notes = Auto-Notizen zeigen jede Ziffer, die in eine Zelle passt, und folgen jeder Eingabe. Solche Spiele haben eigene Bestzeiten.
left-handed = Layout für Linkshänder
calculator-keypad = Tastenfeld mit 7, 8, 9 oben
large-digits = Größere Ziffern und Notizen
colour-dashes = Zellfarben mit Strichen kennzeichnen
accent = Akzentfarbe
accent-blue = Blau
accent-teal = Petrol
accent-green = Grün
accent-plum = Lila

## Sharing and printing

share = Teilen
qr-code = QR-Code
send = Senden…
paper = Papier
puzzles = Rätsel: dieses und neue derselben Art
per-page = Pro Seite
solutions = Lösungen am Ende
print-sheets = Blätter
print-book = Buch
print-title = Titel
print-no-title = Sudoku
print-book-puzzles = Neue Rätsel, von Leicht bis zu dieser Stufe
large-print = Großdruck
print-progress = Erstellte Rätsel: { $done } von { $count }
print-too-few = Die Suche ergab nur { $count } solcher Rätsel mit verschiedenen Lösungen, wähle also weniger
print-no-glyph = Das { $number }. Zeichen des Titels lässt sich nicht drucken, also ändere es
print-no-font = Die Schrift für den Titel oder den Namen des Autors konnte nicht geladen werden, prüfe also die Verbindung
print-paused = Das Spiel ist pausiert. Setze es fort, um das Rätsel zu drucken.
save-pdf = PDF speichern
share-link = Link
share-hand-off = Übergabe
share-text = Text
share-print = Druck
clues-alone = Nur die Vorgaben
copy-puzzle = Rätsel kopieren
with-your-marks = Mit deinen Ziffern und Notizen
copy-position = Spielstand kopieren
format-line = Zeile
format-rows = Zeilen
format-grid = Gitter
format-pencil-marks = Kandidaten
format-sdk = SDK
paper-letter = Letter
paper-a4 = A4
about-link = Öffnet dieses Rätsel ohne deine Züge.
about-code = Dieses Rätsel, zum Einfügen in jedes Sparkdoku.
too-long-for-code = Dieses Rätsel ist zu groß für einen QR-Code. Kopiere es stattdessen.
about-hand-off = Setzt dieses Spiel auf einem anderen Gerät fort.
about-shortened = Aus Platzgründen fehlen im QR-Code die ältesten Züge. Zurücknehmen kannst du noch { $kept }.
about-shortened-code = Aus Platzgründen fehlen im QR-Code die ältesten Züge. Zurücknehmen kannst du noch { $kept }. Eine Kopie enthält alle.
copy-link = Link kopieren
copy-code = Code kopieren
copied = Kopiert.
not-copied = Nichts wurde kopiert: { $cause }.
not-shared = Nichts wurde gesendet: { $cause }.
printed = Das PDF ist gespeichert und druckbereit.
not-printed = Kein PDF wurde gespeichert: { $cause }.
share-result = Ergebnis teilen
result-copied = Kopiert ✓
copy-sudokupad = SudokuPad-Link kopieren
copy-sudokupad-effect = Um das Rätsel dort zu spielen
format-cannot-hold = Dieses Format hat nicht für alles an diesem Rätsel Platz, kopiere stattdessen einen SudokuPad-Link
copy-fpuzzles = f-puzzles-Link kopieren
copy-fpuzzles-effect = Um das Rätsel dort zu ändern
copy-json = Als JSON kopieren
copy-json-effect = Im Format von f-puzzles, für Programme

## What a screen reader says of cages, lines and dots

spoken-region = Region { $number }
spoken-cage =
    { $number ->
        [0] Käfig ohne Summe in { $cells }
       *[other] Käfig mit Summe { $number } in { $cells }
    }
spoken-shading =
    { $number ->
        [0] getönter Bereich aus { $cells }
       *[other] getönter Bereich { $number } aus { $cells }
    }
spoken-line = { $line } durch { $cells }
spoken-diagonal = Diagonale
spoken-thermometer = Thermometer, ansteigend
spoken-whisper = grüne Linie
spoken-renban = lila Linie
spoken-palindrome = gestrichelte graue Linie
spoken-between = Linie mit einem Kreis an jedem Ende
spoken-region-sum = blaue Linie
spoken-slow-thermometer = langsames Thermometer, von der Kugel aus
spoken-dutch-whisper = orange Linie
spoken-entropic = pfirsichfarbene Linie
spoken-modular = türkise Linie
spoken-parity = rote Linie
spoken-zipper = fliederfarbene Linie mit Punkt in der Mitte
spoken-nabner = gelbe Linie
spoken-same-difference = rosa Linie
spoken-ten-line = gepunktete graue Linie
spoken-lockout = Linie mit einer Raute an jedem Ende
spoken-double-arrow = Doppelpfeil
spoken-product-cage = Käfig mit dem Produkt { $number } in { $cells }
spoken-smaller = kleiner als { $cell }
spoken-larger = größer als { $cell }
spoken-row-indexer = grüne Zelle, Zeilenindex
spoken-column-indexer = rote Zelle, Spaltenindex
spoken-x-sum = X-Summe { $number } im Kreis, { $side }
spoken-skyscraper = Hochhauszahl { $number } im Quadrat, { $side }
spoken-numbered-room = Zimmernummer { $number } in einer Raute, { $side }
spoken-from-left = von links
spoken-from-right = von rechts
spoken-from-top = von oben
spoken-from-bottom = von unten
spoken-arrow = Pfeil vom Kreis in { $circle } durch { $cells }
spoken-edge = { $sign } in Richtung { $cell }
spoken-white-dot = weißer Punkt
spoken-black-dot = schwarzer Punkt
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } mit der Zahl { $number }
spoken-odd = grauer Kreis, ungerade
spoken-even = graues Quadrat, gerade
spoken-minimum = kleiner als die Nachbarn
spoken-maximum = größer als die Nachbarn
spoken-row-sandwich = Sandwichsumme { $sum } in der Zeile
spoken-column-sandwich = Sandwichsumme { $sum } in der Spalte
spoken-diagonal-sum = Diagonalsumme { $sum } durch { $cells }
spoken-corner = Kreis mit { $digits } zwischen { $cells }
spoken-label = beschriftet mit { $text }
spoken-candidates = eine von { $digits }

## Statistics

played = Gespielt
best = Beste
no-figure = –
nothing-solved = { $group }: Löse eines davon, dann steht hier seine Zeit.
about-plot = Ringe sind Spiele, die für diese Zeiten nicht zählen.
no-statistics = Löse ein Rätsel, dann stehen hier deine Zeiten.
of-games-begun = Von { $count } begonnenen
with-no-mistake = Ohne Fehler
time-played = Spielzeit
total-minutes = { $minutes } Min.
total-hours = { $hours } Std. { $minutes } Min.
group-solved = { $count } gelöst
group-best = Bestzeit { $time }
usual-time-of = { $group }: meist brauchst du { $time }
faster-than-at-first = { $time } schneller als am Anfang
latest-games = Zuletzt
statistics = Statistik
outcome-daily = täglich
longest-streak = Längste Serie
day-count =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
times-with = Zeiten für
own-notes = Eigene Notizen

## Files, storage and the window. A cause follows a colon, so a whole sentence begins with a capital.

clipboard-empty = Die Zwischenablage enthält weder Text noch Bild
newer-data = Einige gespeicherte Daten stammen von einem neueren Sparkdoku. Sie bleiben unverändert.
from-newer = Die Daten stammen von einem neueren Sparkdoku
no-data-folder = Dieses System hat keinen Datenordner
no-local-storage = Dieser Browser lässt die Seite nichts speichern
quota-full = Der Browserspeicher für diese Website ist voll
browser-refused = Der Browser hat es nicht erlaubt, also prüfe die Berechtigungen dieser Seite
disk-full = Der Datenträger ist voll
file-missing = Die Datei oder ihr Ordner ist nicht da
file-forbidden = Sparkdoku darf diese Datei oder diesen Ordner nicht verwenden
file-is-folder = Das ist ein Ordner und keine Datei
clipboard-failed = Die Zwischenablage war nicht verfügbar
device-failed = Auf diesem Gerät ist etwas schiefgegangen
file-too-large = Die Datei überschreitet das Limit von 256 MB
no-file-dialog = Dieses System hat keinen Dateidialog, installiere also zenity oder ein Desktop-Portal wie xdg-desktop-portal-gtk
no-display = Sparkdoku hat keinen Bildschirm für sein Fenster gefunden; sparkdoku-cli läuft auch ohne.
no-gpu = Sparkdoku hat keine nutzbare GPU gefunden: Es braucht einen Treiber für Vulkan, Metal oder DirectX 12.
no-keyboard-library = Sparkdoku braucht die Systembibliothek libxkbcommon-x11, um sein Fenster zu öffnen.
render-failed = Sparkdoku wurde beendet, weil das Grafikgerät ausgefallen ist. Dein Spiel ist gespeichert; starte Sparkdoku neu, um weiterzuspielen.
neither-file-nor-puzzle = Eine solche Datei gibt es nicht, und ein Rätsel ist es auch nicht ({ $cause })
bad-parameter = „{ $name }“ aus dem Link wurde nicht verwendet: { $cause }.
not-one-of = Erwartet wird einer der Werte { $names }
not-a-number = Erwartet wird eine ganze Zahl
storage-failed = Dein Spiel kann nicht gespeichert werden: { $cause }. Du kannst weiterspielen.
save-set-aside = Ein Spielstand war nicht lesbar: { $cause }. Er wurde beiseitegelegt, nicht gelöscht.
json-cut-short = Die Daten sind unvollständig
json-foreign = Das sind keine Daten von Sparkdoku
bad-interface-scale = Die Anzeigegröße liegt nicht zwischen 50 und 200
bad-volume = Die Lautstärke liegt über 100
puzzle-damaged = Das Rätsel ist beschädigt oder unvollständig
puzzle-too-large = Das Rätsel ist zu groß für Sparkdoku
plain-error-no-puzzle = Darin steht kein Rätsel
plain-error-needs-download = Dieser Kurzlink muss heruntergeladen werden, also öffne ihn einzeln
plain-error-not-found = Es wurde kein solches Rätsel gefunden, also versuche es erneut
plain-error-impossible = Diese Regeln passen in dieser Größe nicht zusammen, also nimm eine heraus
plain-error-mix-not-found = Keines braucht all diese Regeln, also versuche es erneut oder wähle weniger Regeln oder eine andere Stufe
plain-error-other-xml = { plain-error-no-puzzle }
plain-error-no-puzzle-in-list = { plain-error-no-puzzle }
plain-error-syntax = { puzzle-damaged }
plain-error-last-comma = { puzzle-damaged }
plain-error-bad-constraint = { puzzle-damaged }
plain-error-bad-field = { puzzle-damaged }
plain-error-misshapen-rule = { puzzle-damaged }
plain-error-lost-clue = { puzzle-damaged }
plain-error-line-too-long = { puzzle-too-large }
plain-error-too-deep = { puzzle-too-large }
plain-error-unpacks-too-large = { puzzle-too-large }
plain-error-puzzle-too-long = { puzzle-too-large }
plain-error-too-many-drawings = { puzzle-too-large }
plain-error-damaged =
    { $source ->
        [link] { error-damaged }
       *[other] { puzzle-damaged }
    }
plain-error-other-file =
    { $kind ->
        [binary] { plain-error-no-puzzle }
       *[other] { error-other-file }
    }
plain-error-download =
    { $cause ->
        [status] { error-reply-is-no-puzzle }
        [too-large] { error-reply-is-no-puzzle }
       *[other] { error-download }
    }

## A variant's rules

rules = Regeln
set-by = Erstellt von { $setter }
about-fog = Nebel verdeckt einen Teil des Rätsels. Richtige Ziffern lichten ihn.
about-recognised = Dieses Rätsel kam ohne Lösung. Sparkdoku hat seine Regeln aus den Zeichnungen und dem Text erschlossen, und sie ergeben genau eine.
about-unrated = Sparkdoku kennt die Lösung, aber nicht alle Regeln. Fehler richten sich nach dieser Lösung, und ein Tipp kann manchmal nur eine Ziffer aufdecken.
about-unchecked = Dieses Rätsel kam ohne Lösung, und Sparkdoku kennt nicht alle seine Regeln. Es zeigt Konflikte, kann aber weder Tipps geben noch deine Lösung prüfen.
base-rule =
    { $boxes ->
        [no] Jede Zeile und jede Spalte enthält jede Ziffer einmal.
       *[yes] Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.
    }

## Lessons

idea-LastCell =
    Ist in einer Zeile, einer Spalte oder einem Block nur eine Zelle leer, fehlt genau eine Ziffer. Zähle ab 1, bis du eine vermisst, und trage sie ein. Suche nach jedem Eintrag in dessen Zeile, Spalte und Block weiter.

idea-HiddenSingle =
    Wähle eine Ziffer und einen Block, eine Zeile oder Spalte, wo sie fehlt. Streiche jede leere Zelle, in deren Zeile, Spalte oder Block sie schon steht. Bleibt eine Zelle übrig, gehört die Ziffer dorthin. Beginne mit häufigen Ziffern.

idea-NakedSingle =
    Wähle eine leere Zelle und streiche jede Ziffer, die in ihrer Zeile, ihrer Spalte oder ihrem Block steht. Die übrigen sind ihre Kandidaten. Bleibt nur einer, trage ihn ein. Suche dort, wo sich gut gefüllte Reihen kreuzen.

idea-Pointing =
    Passt eine Ziffer innerhalb eines Blocks nur in eine Reihe (Zeile oder Spalte), setzt der Block sie in diese Reihe. Im Rest der Reihe, außerhalb des Blocks, kann sie nicht stehen. Suche im Block zwei oder drei gleiche Notizen in einer Reihe.

idea-Claiming =
    Passt eine Ziffer innerhalb einer Zeile oder Spalte nur in einen Block, verbraucht diese Reihe die Ziffer des Blocks. Im Rest des Blocks kann sie nicht stehen. Das ist Pointing, von der Reihe aus gesehen.

idea-NakedPair =
    Zwei Zellen eines Hauses (Zeile, Spalte oder Block) haben dieselben zwei Kandidaten und keine anderen. Jede bekommt einen davon, egal wie herum, also scheiden beide in allen anderen Zellen des Hauses aus.

idea-HiddenPair =
    Zwei Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in dieselben zwei Zellen. Diese werden für sie gebraucht, also fallen dort alle anderen Kandidaten weg. Zähle dazu die Plätze jeder Ziffer.

idea-NakedTriple =
    Drei Zellen in einer Zeile, einer Spalte oder einem Block haben zusammen nur drei Kandidaten. Sie verbrauchen alle drei, also verlieren die anderen Zellen dort diese. Keine Zelle muss alle drei haben: 12, 23 und 13 genügen.

idea-HiddenTriple =
    Drei Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in drei Zellen. Diese werden für sie gebraucht, also fallen dort alle anderen Kandidaten weg. Prüfe, welche Ziffern mit zwei oder drei Plätzen sich dieselben Zellen teilen.

idea-NakedQuad =
    Vier Zellen in einer Zeile, einer Spalte oder einem Block haben zusammen nur vier Kandidaten. Sie verbrauchen alle vier, also verlieren die anderen Zellen dort diese. Suche, wo fast alle Zellen noch leer sind.

idea-HiddenQuad =
    Vier Ziffern passen in einer Zeile, einer Spalte oder einem Block nur in vier Zellen. Diese werden für sie gebraucht, also fallen dort alle anderen Kandidaten weg. Es versteckt sich, wo fast alle Zellen leer und voller Notizen sind.

idea-XWing =
    In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten. Die Zeilen belegen gegenüberliegende Ecken dieses Rechtecks, also bekommen beide Spalten dort ihre Ziffer, und in ihren anderen Zellen fällt sie weg. Zeilen und Spalten sind vertauschbar.

idea-RemotePair =
    Folge Zellen mit denselben zwei Kandidaten, von denen jede die nächste sieht, also Zeile, Spalte oder Block mit ihr teilt. Die Ziffern wechseln sich ab. Zellen mit ungerader Schrittzahl dazwischen haben je eine, also hat eine Zelle, die beide sieht, keine davon.

idea-Skyscraper =
    Eine Ziffer hat in zwei parallelen Reihen je zwei Plätze, und je ein Ende liegt auf gleicher Höhe. Dort kann sie nicht zweimal stehen, also steht sie in einem der anderen Enden, der Dächer. Sie fällt in jeder Zelle weg, die beide Dächer sieht.

idea-TwoStringKite =
    Eine Ziffer hat zwei Plätze in einer Zeile und zwei in einer Spalte, und je einer liegt im selben Block. Der Block erlaubt nur einen davon, also steht die Ziffer in einem der fernen Enden. Sie fällt in der Zelle weg, die mit beiden fernen Enden in einer Reihe liegt.

idea-TurbotFish =
    Finde zwei Häuser (Zeilen, Spalten oder Blöcke), in denen eine Ziffer nur je zwei Plätze hat, wobei ein Platz des einen einen des anderen sieht. Sie kann nicht an beiden zugleich stehen, also steht sie in einem der fernen Enden. Sie fällt in jeder Zelle weg, die beide fernen Enden sieht.

idea-XyWing =
    Nimm drei Zellen mit je zwei Kandidaten. Der Angelpunkt ist X oder Y und sieht zwei Zangen: Eine ist X oder Z, die andere Y oder Z. Was der Angelpunkt auch ist, eine Zange wird Z. Also fällt Z in jeder Zelle weg, die beide Zangen sieht.

idea-XyzWing =
    Der Angelpunkt ist X, Y oder Z und sieht eine Zelle mit X oder Z und eine mit Y oder Z. Eine der drei muss Z sein. Also fällt Z in jeder Zelle weg, die alle drei sieht; sie liegt im Block des Angelpunkts.

idea-Swordfish =
    In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten. Die Zeilen verbrauchen die Ziffer dieser Spalten, also fällt sie in deren anderen Zellen weg. Eine Zeile darf auch nur zwei der drei Plätze haben. Zeilen und Spalten sind vertauschbar.

idea-WWing =
    Zwei Zellen sind beide X oder Z. In einem Haus hat X nur zwei Plätze, und jeder sieht eine der Zellen. Einer dieser Plätze ist X und macht seine Zelle zu Z. Also fällt Z in jeder Zelle weg, die beide sieht.

idea-UniqueRectangle1 =
    Vier leere Zellen in zwei Zeilen, zwei Spalten und zwei Blöcken können nicht alle X oder Y sein: Die Ziffern ließen sich tauschen, doch das Rätsel hat nur eine Lösung. Haben drei Ecken nur X und Y, ist die vierte keins von beiden.

idea-UniqueRectangle2 =
    Ein Rechteck in zwei Blöcken kann nicht nur aus X und Y bestehen, sonst gäbe es zwei Lösungen. Haben zwei benachbarte Ecken denselben einen Zusatzkandidaten und die anderen keinen, steht er in einer der beiden. Er fällt in jeder Zelle weg, die beide sieht.

idea-UniqueRectangle4 =
    Ein Rechteck in zwei Blöcken kann nicht nur aus X und Y bestehen, sonst gäbe es zwei Lösungen. Zwei Ecken haben nur X und Y. Muss X in einer der beiden anderen stehen, kann Y in keiner von ihnen stehen.

idea-UniqueRectangle3 =
    Ein Rechteck in zwei Blöcken kann nicht nur aus X und Y bestehen, also bekommt eine seiner zwei Ecken mit Zusatzkandidaten einen davon. Zähle diese als eine Zelle. Ergibt das in ihrem Haus ein Nacktes Paar oder Tripel, verlieren die anderen Zellen dessen Ziffern.

idea-UniqueRectangle5 =
    Ein Rechteck in zwei Blöcken kann nicht nur aus X und Y bestehen, sonst gäbe es zwei Lösungen. Gibt es nur eine Zusatzziffer, in gegenüberliegenden oder in drei Ecken, steht sie in einer davon. Sie fällt in jeder Zelle weg, die diese alle sieht.

idea-UniqueRectangle6 =
    Zwei gegenüberliegende Ecken eines Rechtecks in zwei Blöcken haben nur X und Y. In beiden Zeilen oder beiden Spalten passt X nirgends sonst. Ein X in einer der anderen Ecken würde alle vier mit X und Y füllen und zwei Lösungen ergeben. Also fällt X in beiden weg.

idea-HiddenRectangle =
    Eine Ecke eines Rechtecks in zwei Blöcken hat nur X und Y. In beiden Reihen durch die Gegenecke passt X nur ins Rechteck. Ein Y in der Gegenecke würde alle vier mit X und Y füllen und zwei Lösungen ergeben. Also ist sie nicht Y.

idea-BugPlusOne =
    Hätte jede leere Zelle zwei Kandidaten, jeden zweimal in jedem Haus, gäbe es keine Lösung oder zwei. Hat nur eine Zelle drei, verhindert das allein ihr überzähliger Kandidat. Setze den, der in ihrer Zeile dreimal vorkommt.

idea-AvoidableRectangle =
    Ein Unique Rectangle kann auch deine eingetragenen Ziffern nutzen. Enthalten drei Ecken X und Y über Kreuz und ist keine der vier eine Vorgabe, darf die letzte Ecke das Muster nicht vollenden: Die Ziffern ließen sich sonst zu einer zweiten Lösung tauschen. Eingetragene Ziffern sind farbig.

idea-FinnedXWing =
    Ein X-Wing, aber eine Zeile hat im Block einer Ecke ein oder zwei Plätze mehr: die Flosse. Entweder steht die Ziffer in der Flosse, oder der X-Wing gilt. Sie fällt in den Zellen weg, die der X-Wing räumen würde und die auch die ganze Flosse sehen.

idea-SashimiXWing =
    Ein Finned X-Wing, dem die Ecke bei der Flosse fehlt. Er gilt trotzdem: Entweder steht die Ziffer in der Flosse, oder die zwei Spalten bekommen ihre in diesen Zeilen. In anderen Zeilen fällt sie in den Zellen dieser Spalten weg, die die ganze Flosse sehen.

idea-EmptyRectangle =
    In einem Block beschränkt sich eine Ziffer auf eine Zeile und eine Spalte. Finde anderswo eine Reihe mit zwei Plätzen für sie, einer davon in dieser Zeile. Steht sie dort, dann auch in der Spalte des Blocks; sonst am fernen Platz. Sie fällt in der Zelle weg, die beides sieht.

idea-Jellyfish =
    In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten. Die Zeilen verbrauchen die Ziffer dieser Spalten, also fällt sie in deren anderen Zellen weg. Prüfe eine Ziffer, die noch kaum gesetzt ist. Zeilen und Spalten sind vertauschbar.

idea-FinnedSwordfish =
    Ein Swordfish, aber mit überzähligen Plätzen in einem Block: der Flosse. Entweder steht die Ziffer in der Flosse, oder der Swordfish gilt. Sie fällt in den Zellen weg, die der Swordfish räumen würde und die auch die ganze Flosse sehen.

idea-SashimiSwordfish =
    Ein Finned Swordfish, bei dem die Reihe der Flosse nur einen weiteren Platz hat. Entweder steht die Ziffer in der Flosse, oder die drei Reihen verbrauchen sie für drei Querreihen. Außerhalb des Musters fällt sie in den Zellen der Querreihen weg, die die ganze Flosse sehen.

idea-WxyzWing =
    Drei Zellen eines Hauses haben zusammen vier Kandidaten. Eine vierte Zelle ist X oder Z und sieht jedes X der drei. Ist sie X, bleiben den dreien drei Ziffern, und eine ist Z. Also fällt Z in jeder Zelle weg, die jedes Z der vier sieht.

idea-FinnedJellyfish =
    Ein Jellyfish, aber mit überzähligen Plätzen in einem Block: der Flosse. Entweder steht die Ziffer in der Flosse, oder der Jellyfish gilt. Sie fällt in den Zellen weg, die der Jellyfish räumen würde und die auch die ganze Flosse sehen.

idea-SashimiJellyfish =
    Ein Finned Jellyfish, bei dem die Reihe der Flosse nur einen weiteren Platz hat. Entweder steht die Ziffer in der Flosse, oder die vier Reihen verbrauchen sie für vier Querreihen. Außerhalb des Musters fällt sie in den Zellen der Querreihen weg, die die ganze Flosse sehen.

idea-SimpleColouring =
    Wo eine Ziffer in einem Haus nur zwei Plätze hat, gib ihnen Gegenfarben und färbe von dort weiter. Eine Farbe ist überall richtig. Eine Farbe, die zweimal in einem Haus vorkommt, ist die falsche, und eine Zelle, die beide Farben sieht, verliert die Ziffer.

idea-MultiColouring =
    Färbe zwei getrennte Netze einer Ziffer mit je zwei eigenen Farben. Sieht eine Farbe des einen eine des anderen, muss eine ihrer Gegenfarben richtig sein, und eine Zelle, die beide Gegenfarben sieht, verliert die Ziffer. Eine Farbe, die beide Farben des anderen Netzes sieht, ist falsch.

idea-XChain =
    Bleib bei einer Ziffer. Ein starker Link verbindet ihre einzigen zwei Plätze in einem Haus: Ist einer falsch, ist der andere wahr. Ein schwacher verbindet Plätze, die sich sehen. Wechsle sie ab, stark an beiden Enden, dann ist ein Ende wahr. Eine Zelle, die beide sieht, verliert die Ziffer.

idea-XyChain =
    Gehe durch Zellen mit zwei Kandidaten, von denen jede die nächste sieht. Ist die erste nicht Z, ist sie ihre andere Ziffer, was die nächste festlegt, und so weiter. Wird die letzte dann Z, ist ein Ende auf jeden Fall Z. Z fällt in jeder Zelle weg, die beide Enden sieht.

idea-Medusa =
    Färben über Ziffern hinweg. Gib den zwei Kandidaten einer Zelle und den zwei Plätzen einer Ziffer in einem Haus Gegenfarben und färbe weiter. Eine Farbe ist überall richtig. Eine Farbe, die sich selbst widerspricht, ist die falsche, und ein Kandidat, den beide Farben ausschließen, fällt weg.

idea-InferenceChain =
    Verbinde Kandidaten in Zellen oder Häusern abwechselnd durch starke Links (ist einer falsch, ist der andere wahr) und schwache (nicht beide können wahr sein). Mit starken Links an beiden Enden ist ein Ende wahr. Was beide Enden ausschließen, ist falsch.

idea-InferenceLoop =
    Eine Inferenzkette, deren Enden einander ausschließen, wird zur Schleife. Dann hat jeder schwache Link genau ein wahres Ende. Ein Link in einer Zelle entfernt ihre anderen Kandidaten, einer in einem Haus die Ziffer aus dessen Rest.

idea-SueDeCoq =
    Nimm zwei oder drei Zellen, in denen sich ein Block und eine Reihe kreuzen. Ergänze Zellen der Reihe und Zellen des Blocks, die keine Ziffer teilen, bis es so viele Zellen wie Kandidaten sind. Jede Ziffer wird dann einmal gebraucht und fällt im Rest ihrer Reihe oder ihres Blocks weg.

idea-AlsXz =
    Ein Almost Locked Set besteht aus Zellen eines Hauses mit einem Kandidaten zu viel. Nimm zwei Sets, deren X sich alle sehen. Eines muss ohne X auskommen und enthält daher all seine anderen Ziffern. Eine gemeinsame Ziffer Z fällt in jeder Zelle weg, die alle Z der beiden sieht.

idea-GroupedChain =
    Eine Inferenzkette, in der ein Glied eine Gruppe ist: die Plätze einer Ziffer, wo sich Block und Reihe kreuzen, gelesen als „sie steht in einem davon“. Gruppen schaffen starke Links, wo es zu viele Plätze zu geben scheint. Was beide Enden ausschließen, ist falsch.

idea-GroupedLoop =
    Eine Inferenzschleife, in der ein Glied eine Gruppe ist: die Plätze einer Ziffer, wo sich Block und Reihe kreuzen. Jeder schwache Link der Schleife hat genau ein wahres Ende, also ist falsch, was beide Enden eines solchen Links ausschließen.

idea-AlsXyWing =
    Ein XY-Wing aus Almost Locked Sets: Zellen mit einem Kandidaten zu viel. Das mittlere Set kann nicht zugleich X an die eine und Y an die andere Seite verlieren, also enthält eine Seite all ihre übrigen Ziffern. Ihr gemeinsames Z fällt in jeder Zelle weg, die alle Z beider Seiten sieht.

idea-AlsChain =
    Eine Kette von Almost Locked Sets: Zellen mit einem Kandidaten zu viel. Enthält das erste kein Z, braucht es all seine anderen Ziffern und nimmt dem nächsten eine, und so weiter bis zum letzten, das dann Z enthält. Also fällt Z in jeder Zelle weg, die alle Z des ersten und des letzten Sets sieht.

idea-CellForcing =
    Einer der Kandidaten einer Zelle ist wahr. Nimm jeden der Reihe nach an und folge seinen starken und schwachen Links. Kommt jeder Zweig zum selben Schluss, gilt dieser, egal welcher Kandidat es ist. Beginne bei einer Zelle mit dreien.

idea-HouseForcing =
    Einer der Plätze einer Ziffer in einer Zeile, einer Spalte oder einem Block ist wahr. Nimm jeden der Reihe nach an und folge seinen starken und schwachen Links. Kommt jeder Zweig zum selben Schluss, gilt dieser, egal welcher Platz es ist.

idea-DynamicContradiction =
    Nimm an, ein Kandidat sei wahr oder er sei falsch, und folge den Einern, die daraus entstehen. Merke dir alles, was du unterwegs ausschließt. Erweist sich etwas als wahr und falsch zugleich, war die Annahme falsch.

idea-DynamicCellForcing =
    Nimm jeden Kandidaten einer Zelle der Reihe nach an. Jeder Zweig darf nutzen, was er selbst ausgeschlossen hat, und findet so Einer, die einer einfachen Kette entgehen. Was jeder Zweig erreicht, ist wahr.

idea-DynamicHouseForcing =
    Nimm nacheinander jeden Platz einer Ziffer in einer Zeile, einer Spalte oder einem Block an. Jeder Zweig darf nutzen, was er selbst ausgeschlossen hat, und findet so Einer, die einer einfachen Kette entgehen. Was jeder Zweig erreicht, ist wahr.

idea-rule-Killer =
    Ein gestrichelter Umriss ist ein Käfig. Seine Ziffern ergeben zusammen die Zahl in seiner Ecke, und keine wiederholt sich. Sind alle Zellen bis auf eine gefüllt, ziehe sie von der Zahl ab: Der Rest ist die letzte Ziffer.

idea-rule-Jigsaw =
    Statt der Blöcke markieren die dicken Linien Regionen. Jede Zeile, Spalte und Region enthält jede Ziffer einmal. Wähle eine Ziffer und eine Region und streiche die Zellen, in deren Zeile oder Spalte sie schon steht.

idea-rule-Diagonal =
    Jede der beiden langen Diagonalen enthält jede Ziffer einmal, genau wie eine Zeile. Wähle eine Ziffer, die einer Diagonale fehlt, und streiche dort die Zellen, in deren Zeile, Spalte oder Block sie schon steht.

idea-rule-Windoku =
    Ein getöntes Fenster enthält jede Ziffer einmal, genau wie ein Block. Dieses kleine Gitter hat ein Fenster, ein 9×9 hat vier. Wähle eine Ziffer, die dem Fenster fehlt, und prüfe, in welche seiner Zellen sie noch passt.

idea-rule-Thermo =
    Auf einem Thermometer steigen die Ziffern von der Kugel bis zur Spitze an, auch um mehr als 1. Jede Zelle muss also Raum für kleinere Ziffern davor und größere danach lassen.

idea-rule-Arrow =
    Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, wenn die anderen Regeln es erlauben. Ist nur eine dieser Zellen leer, verrät die Summe ihre Ziffer.

idea-rule-Kropki =
    Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1. Bei einem schwarzen ist eine das Doppelte der anderen. Eine Ziffer an einem Punkt lässt der anderen Seite also höchstens zwei. Eine Kante ohne Punkt besagt nichts.

idea-rule-Xv =
    Ziffern mit einem X dazwischen ergeben zusammen 10, mit einem V ergeben sie 5. Die Ziffer auf der einen Seite verrät also die auf der anderen. Eine Kante ohne Buchstaben besagt nichts.

idea-rule-EvenOdd =
    Ein graues Quadrat enthält eine gerade Ziffer, ein grauer Kreis eine ungerade. Suchst du den Platz einer ungeraden Ziffer, streiche auch die Quadrate. Bei einer geraden streiche die Kreise.

idea-rule-AntiKnight =
    Ein Springer zieht im Schach zwei Zellen geradeaus und eine zur Seite. Zellen in diesem Abstand enthalten verschiedene Ziffern. Suchst du den Platz einer Ziffer, streiche auch die Zellen, die einen Springerzug von ihr entfernt sind.

idea-rule-AntiKing =
    Zellen, die sich an einer Ecke berühren, enthalten verschiedene Ziffern, auch in verschiedenen Blöcken. Suchst du den Platz einer Ziffer, streiche auch die Zellen, die sie berühren.

idea-rule-NonConsecutive =
    Zellen mit gemeinsamer Kante enthalten nie Ziffern, die sich um 1 unterscheiden. Eine 3 schließt also 2 und 4 in den Zellen darüber, darunter und daneben aus.

idea-rule-Whispers =
    Nachbarn auf einer grünen Linie liegen weit auseinander: in diesem Gitter um mindestens 3, im 9×9 um mindestens 5. Eine Ziffer auf der Linie lässt der nächsten Zelle also nur wenige übrig.

idea-rule-Renban =
    Eine lila Linie enthält eine lückenlose Ziffernfolge wie 2, 3 und 4, in beliebiger Reihenfolge. Auf einer Linie aus drei Zellen weicht also keine Ziffer um mehr als 2 von einer anderen ab.

idea-rule-Sandwich =
    Eine Zahl am Rand ist die Summe der Ziffern, die zwischen der kleinsten und der größten Ziffer dieser Reihe stehen: hier 1 und 6, im 9×9 sind es 1 und 9. Bei der Summe 0 stehen die beiden nebeneinander.

idea-rule-LittleKiller =
    Eine Zahl am Rand ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Ziffern dürfen sich dort wiederholen, wenn die anderen Regeln es erlauben. Ist nur eine ihrer Zellen leer, verrät die Summe deren Ziffer.

idea-rule-FullKropki =
    Ein weißer Punkt verbindet Ziffern mit Differenz 1, ein schwarzer eine Ziffer und ihr Doppeltes. Alle Punkte sind eingezeichnet. Auch eine Kante ohne Punkt ist also ein Hinweis: Neben einer 3 schließt sie 2, 4 und 6 aus.

idea-rule-FullXv =
    Ein X verbindet Ziffern mit der Summe 10, ein V solche mit der Summe 5. Alle X und V sind eingezeichnet. Auch eine Kante ohne Buchstaben ist also ein Hinweis: Neben einer 4 schließt sie 1 und 6 aus.

idea-rule-Entropic =
    Je drei aufeinanderfolgende Zellen einer pfirsichfarbenen Linie enthalten eine niedrige, eine mittlere und eine hohe Ziffer. Hier sind das 1 und 2, 3 und 4 sowie 5 und 6. Im 9×9 hat jede Gruppe drei Ziffern. Eine Ziffer auf der Linie schließt ihre Gruppe also aus den nächsten zwei Zellen aus.

idea-rule-Zipper =
    Auf einer fliederfarbenen Linie ergeben zwei Zellen, die gleich weit vom Punkt entfernt sind, die Ziffer auf dem Punkt. Die mittlere Ziffer ist also die größte ihrer Linie. Mit der Mitte und einer Zelle eines Paars kennst du die andere.

idea-rule-RegionSum =
    { rule-text-RegionSum } Addiere einen vollen Abschnitt. Hat ein anderer Abschnitt nur eine leere Zelle, ergibt diese Summe ihre Ziffer.

idea-rule-Palindrome =
    { rule-text-Palindrome } Die erste Zelle hat also dieselbe Ziffer wie die letzte, die zweite dieselbe wie die vorletzte. Eine Ziffer in einer Hälfte verrät ihr Gegenstück in der anderen.

idea-rule-Between =
    { rule-text-Between } Mit 2 und 5 in den Kreisen bleiben für die Linie also nur 3 und 4. Die kleinste und die größte Ziffer stehen nie auf der Linie.

idea-rule-Quadruple =
    { rule-text-Quadruple } Die Reihenfolge ist beliebig. Ein Kreis mit vier Ziffern lässt also keinen Platz für eine andere.

idea-rule-XSum =
    { rule-text-XSum } Eine 3 in der ersten Zelle heißt also, dass drei Zellen die Summe bilden, die 3 eingeschlossen. Eine kleine Summe braucht eine kleine erste Ziffer.

idea-rule-Skyscraper =
    { rule-text-Skyscraper } Stell dir die Ziffern als Höhen von Häusern vor. Wo viele zu sehen sind, müssen die ersten niedrig sein.

idea-rule-Fog =
    Nebel verdeckt den größten Teil des Rätsels. Eine richtige Ziffer lichtet ihn in den Zellen ringsum, eine falsche nicht. Was zu sehen ist, erlaubt immer eine nächste Ziffer, du musst also nie raten. Hier verdeckt der Nebel Käfige, deren Ziffern die Zahl in der Ecke ergeben.

idea-ExtraHouseSingle =
    Eine Diagonale oder ein Fenster enthält jede Ziffer einmal, suche dort also wie in einem Block. Wähle eine fehlende Ziffer und streiche die Zellen, die diese Ziffer sehen. Bleibt eine übrig, gehört die Ziffer dorthin.

idea-LastCellOfASum =
    Ist in einem Käfig, auf einem Pfeil oder einer markierten Diagonale nur eine Zelle leer, addiere die anderen. Was zur Summe noch fehlt, ist die Ziffer.

idea-PlacedPartner =
    Eine Ziffer an einem Punkt, einem X oder V oder auf einer grünen Linie erlaubt in der Nachbarzelle nur wenige Ziffern. Finde heraus, welche, und schließe den Rest aus. Tu das nach jedem Eintrag an einer Markierung.

idea-OneCombination =
    Manche Summen lassen sich nur auf eine Art bilden: 3 in zwei Zellen ist 1 und 2, und 24 in dreien ist 7, 8 und 9. Andere Ziffern passen dann nicht in den Käfig. Achte auf sehr kleine und sehr große Summen und auf teils gefüllte Käfige.

idea-ThermometerRange =
    Gehe ein Thermometer hinauf: Jede Zelle ist größer als der kleinste Kandidat der Zelle davor. Dann hinab: Jede ist kleiner als der größte Kandidat der Zelle danach. Lange Thermometer verlieren am meisten.

idea-RenbanReach =
    Eine lila Linie aus vier Zellen umfasst nur vier Ziffern. Steht eine 2 darauf, passt also nichts über 5. Jede Ziffer, die auf der Linie gesetzt wird, engt die Reichweite der Folge ein.

idea-SandwichEnds =
    Eine große Summe braucht viele Zellen zwischen 1 und 9, eine kleine erlaubt nur wenige. Zähle, wie viele Zellen die Summe mindestens und höchstens braucht. Eine Zelle, die dafür auf keiner Seite Platz hat, ist weder 1 noch 9.

idea-HighAndLow =
    Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5. Die 5 steht also nie darauf, und niedrige Ziffern (1 bis 4) wechseln sich mit hohen (6 bis 9) ab. Weißt du es für eine Zelle, weißt du es für die ganze Linie.

idea-NoPartner =
    Jeder Kandidat an einem Punkt oder Ähnlichem braucht auf der anderen Seite einen Kandidaten, der zu ihm passt. Prüfe sie einzeln. Ein Kandidat, dem kein Partner bleibt, ist falsch.

idea-LeastAndGreatest =
    Addiere die kleinsten Kandidaten aller Zellen einer Summe bis auf eine. Diese Zelle kann nicht größer sein als der Rest zur Summe. Die größten Kandidaten liefern ebenso ihre Untergrenze.

idea-CageCombinations =
    Liste die Kombinationen auf, die die Summe eines Käfigs ergeben, und streiche jede, die nicht in seine Zellen passt. Ein Kandidat, der in keiner der übrigen vorkommt, ist falsch. Im Spiel siehst du die Liste, wenn du einen Käfig wählst.

idea-RenbanRuns =
    Liste die Folgen auf, die so lang sind wie eine lila Linie, und streiche jede, die nicht in ihre Zellen passt. Ein Kandidat, der in keiner der übrigen vorkommt, ist falsch.

idea-SandwichFilling =
    Stehen 1 und 9 in einer Reihe fest, sind die Zellen dazwischen ein Käfig mit der Randzahl als Summe. Nur Ziffern von 2 bis 8 können sie bilden, und ein Kandidat, der in keiner solchen Kombination vorkommt, ist falsch.

idea-BetweenLine =
    Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als der eine Kreis und kleiner als der andere. Auf der Linie steht also nie 1 oder 9, und die Werte der Kreise müssen für ihre Ziffern weit genug auseinanderliegen.

idea-Quadruple =
    Die Ziffern in einem weißen Kreis müssen in den vier Zellen um ihn herum stehen. Bleibt einer Ziffer nur eine davon, gehört sie dorthin. Brauchen die Ziffern alle leeren Zellen, passt dort nichts anderes.

idea-GroupsInTurn =
    Niedrige, mittlere und hohe Ziffern wechseln sich auf einer pfirsichfarbenen Linie ab, jede dritte Zelle hat also dieselbe Gruppe. Eine gesetzte Ziffer gibt die Gruppe dieser Zellen vor und schließt sie aus den anderen aus.

idea-GroupCandidates =
    Die Kandidaten einer Zelle können ihre Gruppe verraten, bevor ihre Ziffer feststeht. Hat sie keinen niedrigen Kandidaten, ist auch die Zelle drei Schritte weiter nicht niedrig. Hat sie nur niedrige, sind ihre Nachbarn auf der Linie nicht niedrig.

idea-QuadrupleDigit =
    Jede Ziffer eines weißen Kreises steht in einer der vier Zellen um ihn herum. Suche die Plätze, die einer Ziffer dort bleiben. Eine Zelle, die sie alle sieht, kann sie nicht enthalten.

idea-XSumLength =
    Die erste Ziffer zählt die Zellen einer X-Summe. Berechne für jeden Kandidaten die kleinste und die größte Summe so vieler Zellen. Liegt die Zahl außerhalb, ist der Kandidat falsch.

idea-XSumCombinations =
    Steht die erste Ziffer einer X-Summe fest oder hat sie wenige Kandidaten, liste wie bei einem Käfig die Kombinationen für die Summe auf. Ein Kandidat, der in keiner vorkommt, ist falsch.

idea-XSumCases =
    Nimm nacheinander jeden Kandidaten der ersten Zelle einer X-Summe an und prüfe, wie so viele Zellen die Summe bilden können. Ein Kandidat, der in keinen dieser Fälle passt, ist falsch.

idea-SkyscraperHeight =
    Ein hohes Haus nahe der Zahl verdeckt zu viele andere. Bei einer 4 ist die erste Zelle höchstens 6, die zweite höchstens 7 und die dritte höchstens 8.

idea-SkyscraperView =
    Hinter der 9 ist nichts zu sehen. Sind vor ihr nur wenige Zellen leer, probiere ihre Reihenfolgen und zähle, was jede zeigt. Ein Kandidat, der nie die Zahl am Rand ergibt, ist falsch.

idea-SkyscraperCases =
    Nimm einen Kandidaten in einer Hochhausreihe an und prüfe, wie viele Ziffern dann sichtbar sein können. Ergibt keine Belegung der Reihe die Zahl am Rand, ist der Kandidat falsch.

idea-NeededDigit =
    Kommt eine Ziffer in jeder Kombination eines Käfigs oder jeder Folge einer lila Linie vor, muss sie irgendwo darin stehen. Eine Zelle, die all ihre Plätze sieht, kann sie nicht enthalten.

idea-CommonPeer =
    Eine Ziffer hat in einer Zeile, einer Spalte oder einem Block noch zwei oder drei Plätze. Eine Zelle anderswo, die alle sieht, kann sie nicht enthalten. Auf diesem Gitter sieht eine Zelle auch alle, die einen Springerzug entfernt sind. In anderen Varianten kann sie entlang einer Diagonale oder durch einen Käfig sehen.

idea-RuleOf45 =
    Zeile, Spalte und Block ergeben jeweils 45. Addiere die Käfige, die darin liegen, und ziehe das von 45 ab: Der Rest ist die Summe der übrigen Zellen. Ragen Käfige stattdessen hinaus, ist der Überschuss über 45 die Summe außerhalb.

idea-SumCombinations =
    Probiere für einen Pfeil oder eine markierte Diagonale, wie die Kandidaten die Summe bilden können. Ziffern dürfen sich wiederholen, aber nicht in Zellen, die sich sehen. Ein Kandidat, der in keiner dieser Möglichkeiten vorkommt, ist falsch.

idea-PartnerChain =
    Eine Zelle zwischen zwei Punkten braucht auf jeder Seite einen Partner. Sehen sich diese zwei Zellen, müssen die Partner verschieden sein. Ein Kandidat, der beiden nur dieselbe Ziffer lässt, ist falsch.

idea-NoPlaceLeft =
    Nimm an, ein Kandidat stünde in seiner Zelle, und prüfe, was das daneben ausschließt. Hätte dann eine Ziffer in einer Zeile, einer Spalte oder einem Block keinen Platz mehr, ist der Kandidat falsch.

idea-ConfinedDigit =
    Passt eine Ziffer innerhalb einer Zeile, einer Spalte oder eines Blocks nur in einen Käfig, enthält er diese Ziffer. Streiche seine Kombinationen ohne sie und prüfe, welche Kandidaten damit wegfallen.

idea-LawOfLeftovers =
    Einige benachbarte Zeilen und ebenso viele Regionen enthalten dieselben Ziffern. Die Regionszellen, die aus den Zeilen ragen, enthalten also dieselben Ziffern wie die Zellen der Zeilen, die zu anderen Regionen gehören. Fehlt eine Ziffer in einer Gruppe, dann auch in der anderen.

idea-SplitCage =
    Die 45er-Regel kann die Summe des Käfigteils liefern, der in einigen Zeilen, Spalten oder Blöcken liegt. Ziehe sie von der Zahl des Käfigs ab, und du hast die Summe des anderen Teils. Jeder Teil hat weniger Kombinationen als das Ganze.

idea-InniesAndOuties =
    Zwei Zeilen ergeben 90, drei 135, ebenso Spalten und Blöcke. Ziehe die Käfige ab, die darin liegen. Die wenigen Zellen, die innen übrig bleiben (Innies) oder hinausragen (Outies), haben eine bekannte Summe, wie ein Käfig.

idea-SandwichCases =
    Probiere jedes Paar von Plätzen, das 1 und 9 in einer Reihe haben, und prüfe, ob die Zellen dazwischen die Summe bilden können. Ein Kandidat, der zu keinem dieser Fälle passt, ist falsch.

idea-ExtraHouseSubset =
    Paare und Tripel wirken überall, wo sich Ziffern nicht wiederholen dürfen: auf einer Diagonale, in einem Fenster, in einem Käfig oder auf einer Linie. Zwei Zellen dort mit denselben zwei Kandidaten nehmen diese Ziffern allen übrigen.

idea-BlockedCombination =
    Nimm an, ein Käfig enthielte eine seiner Kombinationen. Nähme das einer Zelle, die den ganzen Käfig sieht, alle Kandidaten oder einem Nachbarkäfig alle Kombinationen, streiche diese Kombination.

idea-InnieOutieDifference =
    Bleiben in einer Gruppe von Zeilen, Spalten oder Blöcken einige Zellen übrig und ragen andere hinaus, liefert die 45er-Regel die Differenz ihrer Summen. Der kleinste und der größte Wert der einen Seite begrenzen dann die andere.

## Printed sheets, books and worked solutions

sheet-title = Sudoku
sheet-puzzle = Rätsel { $number }
sheet-solution = Lösung { $number }
sheet-level-name =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Experte
        [master] Meister
        [extreme] Extrem
       *[beyond] Extrem+
    }
sheet-level = { $side }×{ $side } { $level }
sheet-already-solved = { $side }×{ $side } schon gelöst
sheet-unrated = { $side }×{ $side } ohne Stufe
sheet-rules-follow = Die Regeln folgen nach dieser Seite.
sheet-rules-of = Regeln für Rätsel { $number }
sheet-scan = Für Tipp scannen
sheet-name = Name
sheet-date = Datum
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }
book-count = { $count } Rätsel
book-contents = Inhalt
book-puzzles = Rätsel { $first } bis { $last }
book-answers = Lösungen
book-section = { $kind }: { $level }
book-kind = { $side }×{ $side } { $name }
book-mix = { $first } + { $next }
book-assorted = Gemischte Rätsel
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] Fülle das Gitter so, dass jede Zeile und jede Spalte die Ziffern 1 bis { $side } je einmal enthält.
       *[yes] Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder umrandete Block die Ziffern 1 bis { $side } je einmal enthält.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Fülle das Gitter so, dass jede Zeile und jede Spalte jedes Symbol einmal enthält.
        [no] Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder umrandete Bereich jedes Symbol einmal enthält.
       *[yes] Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder umrandete Block jedes Symbol einmal enthält.
    }
book-symbols = Die Symbole eines { $side }×{ $side }-Gitters sind { $symbols }.
book-introduction = Einleitung
book-levels = { $first } bis { $last }
book-example = Beispiel
book-example-solution = Die Lösung
book-example-key = Eine Zelle heißt nach ihrer Zeile (r) und Spalte (c): r2c3 liegt in Zeile 2 und Spalte 3.
book-example-earlier = Dünne Ziffern, die die Schritte nicht liefern, wurden vorher gefunden.
grey-rule-text-Whisper =
    { $values ->
        [usual] Nachbarn auf einer Wellenlinie unterscheiden sich um mindestens { $value }.
       *[other] Nachbarn auf einer Wellenlinie unterscheiden sich mindestens um deren Zahl, ohne Zahl um mindestens { $value }.
    }
grey-rule-text-dutch-whisper = Nachbarn auf einer Linie mit weißen Längsstrichen, einem Dutch Whisper, unterscheiden sich um mindestens 4.
grey-rule-text-Renban = Eine schraffierte Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
grey-rule-text-RegionSum = Blockgrenzen teilen eine hohle Linie in Abschnitte, die alle dieselbe Summe haben.
grey-rule-text-EntropicLine = Je drei aufeinanderfolgende Zellen einer Linie mit weißen Punkten enthalten eine niedrige (1 bis { $third }), eine mittlere und eine hohe Ziffer ({ $high } bis { $side }).
grey-rule-text-ModularLine = Je drei aufeinanderfolgende Zellen einer Linie mit weißen Querstrichen enthalten Ziffern, die beim Teilen durch 3 drei verschiedene Reste lassen.
grey-rule-text-ParityLine = Auf einer dünnen Linie mit Sprossen wechseln sich ungerade und gerade Ziffern ab.
grey-rule-text-Zipper = Auf einer gezahnten Linie mit einem Punkt in der Mitte haben je zwei Zellen, die gleich weit vom Punkt entfernt sind, dieselbe Summe. Liegt der Punkt in einer Zelle, steht dort die Summe.
grey-rule-text-Nabner = Auf einer Linie mit dunklem Kern sind keine zwei Ziffern gleich oder aufeinanderfolgend, egal wo sie stehen.
grey-rule-text-SameDifference = Alle Nachbarn auf einer Linie mit dunklen Längsstrichen haben dieselbe Differenz. Jede Linie hat ihre eigene.
grey-rule-text-RowIndexer = Die Ziffer in einer Zelle mit Balken links und rechts sagt, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht: Eine 4 in r1c3 setzt eine 1 in r4c3.
grey-rule-text-ColumnIndexer = Die Ziffer in einer Zelle mit Balken oben und unten sagt, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht: Eine 4 in r3c1 setzt eine 1 in r3c4.
worked-title = Lösungsweg
worked-key = Eine Zelle heißt nach ihrer Zeile (r) und Spalte (c): r2c3 liegt in Zeile 2 und Spalte 3. Kleine Ziffern sind Kandidaten, und die roten werden ausgeschlossen.
worked-step = Schritt { $number }: { $title }
worked-run = Schritte { $first } bis { $last }
worked-singles = Einer, in dieser Reihenfolge: { $placements }.
worked-easier-steps = Einfachere Schritte liefern diese Ziffern, in dieser Reihenfolge: { $placements }.
worked-easier-eliminations = Einfachere Schritte schließen einige Kandidaten aus.

## Steps. Every house and every rule's name is in the dative, and follows "in", "bei", "laut" or the like.

step-cell = r{ $row }c{ $column }
step-rows =
    { $numbers-count ->
        [1] Zeile { $numbers }
       *[other] den Zeilen { $numbers }
    }
step-columns =
    { $numbers-count ->
        [1] Spalte { $numbers }
       *[other] den Spalten { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [1] Block { $numbers }
       *[other] den Blöcken { $numbers }
    }
step-list-comma = { $items }, { $next }
step-list-and = { $items } und { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } oder { $next }
step-list-numbers = { $items } und { $next }
step-list-nor-comma = { $items }, { $next }
step-list-nor = { $items } noch { $next }
step-contractions =
    an dem = am
    bei dem = beim
    in dem = im
    von dem = vom
    zu dem = zum
    zu der = zur

# Helpers: the two endings of a reason. Their verb is the same for one cell and for several.
step-so-not = also kann in { $targets } { step-none-removed } stehen
step-so-is = also steht in { $cell } die { $digit }

step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ; { $others }
    }
step-elimination = in { $targets } kann { step-none-removed } stehen
# Helper: what a negation covers.
step-none-removed =
    { $removed-count ->
        [1] keine { $removed }
       *[other] weder { $removed-negated }
    }
step-list-statements = { $items }; { $next }

step-title = { $technique } mit { $digits }
step-nudge-digit = Sieh nach, wohin die { $digit } noch passt.
# After "im", a further "dem Block" would need its own "im".
step-nudge-houses =
    { $houses-count ->
        [1] Sieh nach, was in { $houses } noch möglich ist.
       *[other] Beginne mit { $houses }: Was ist dort noch möglich?
    }

## Links

# Helpers: the ends of a link, after "in".
step-from-any =
    { $from-count ->
        [1] { $from }
       *[other] einer der Zellen { $from }
    }
step-to-any =
    { $to-count ->
        [1] { $to }
       *[other] einer der Zellen { $to }
    }
step-link-weak = Steht in { step-from-any } die { $from-digit }, steht in { $to } keine { $to-digit }.
step-link-strong = Steht in { $from } keine { $from-digit }, steht in { step-to-any } die { $to-digit }.
step-link-two-places = Steht in { $from } keine { $from-digit }, steht in { step-to-any } die { $to-digit }, denn in { $house } hat sie keinen anderen Platz.
step-link-two-candidates = Steht in { $from } keine { $from-digit }, steht in { $to } die { $to-digit }, der einzige andere Kandidat.
step-link-earlier-links = Steht in { $from } keine { $from-digit }, steht in { $to } die { $to-digit }, denn frühere Links haben den Rest ausgeschlossen.

## Classic techniques

step-last-cell =
    { $kind ->
        [row] In Zeile { $number } fehlt nur die { $digit }, { step-so-is }.
        [column] In Spalte { $number } fehlt nur die { $digit }, { step-so-is }.
       *[box] In Block { $number } fehlt nur die { $digit }, { step-so-is }.
    }
step-hidden-single = In { $house } ist die { $digit } in allen Zellen bis auf eine ausgeschlossen, { step-so-is }.
step-naked-single = In { $cell } ist jede Ziffer außer der { $digit } ausgeschlossen, { step-so-is }.
step-locked-candidates = In { $first-house } passt die { $digit } nur in { $places }. Damit ist die { $digit } in { $second-house } vergeben, { step-so-not }.
step-naked-subset = In { $house } können { $cells } nur { $digits } enthalten. Sie verbrauchen diese Ziffern, egal in welcher Reihenfolge, { step-so-not }{ step-other-eliminations }.
step-hidden-subset = In { $house } passen { $digits } nur in { $cells }. Für andere Ziffern bleibt dort kein Platz, { step-so-not }{ step-other-eliminations }.

step-fish = In { $bases } kann die { $digit } nur in { $covers } stehen. Damit ist die { $digit } in { $covers } vergeben, { step-so-not }.
step-finned-fish = Entweder steht die { $digit } in der Flosse, { $any-fin }, oder sie kann in { $bases } nur in { $covers } stehen und ist dort vergeben. Eine Zelle in { $covers }, die { $fins } sieht, scheidet in beiden Fällen aus, { step-so-not }.
step-turbot-fish = Die { $digit } hat zwei Plätze in { $first-house } und zwei in { $second-house }. Da { $joined } nicht beide { $digit } sein können, muss sie in { $ends } stehen. Das schließt sie in jeder Zelle aus, die beide sieht, { step-so-not }.
step-empty-rectangle = In { $line } steht die { $digit } entweder in { $far } oder in { $near }. Steht sie in { $near }, bleibt ihr in { $box } nur Platz in { $places }, { step-so-not }.
step-colour-wrap = Folgst du den Häusern, in denen die { $digit } zwei Plätze hat, steht sie entweder in { $first } oder aber in { $second }. Zwei Zellen der ersten Gruppe teilen ein Haus, { step-so-not }.
step-colour-trap = Folgst du den Häusern, in denen die { $digit } zwei Plätze hat, steht sie entweder in { $first } oder aber in { $second }. Eine Zelle, die beide Gruppen sieht, scheidet so oder so aus, { step-so-not }.
step-multi-colour-wrap = Folgst du den Häusern, in denen die { $digit } zwei Plätze hat, steht sie entweder in { $first } oder in { $first-opposite }, und entweder in { $second } oder in { $second-opposite }. Die erste Gruppe sieht die beiden letzten, { step-so-not }.
step-multi-colour-trap = Folgst du den Häusern, in denen die { $digit } zwei Plätze hat, steht sie entweder in { $first } oder in { $first-opposite }, und entweder in { $second } oder in { $second-opposite }. Die erste und die dritte Gruppe sehen sich, daher ist die zweite oder die vierte wahr. Eine Zelle, die diese beiden sieht, scheidet aus, { step-so-not }.

step-xy-wing = In { $pivot } steht { $pivot-digits }. Bei { $x } steht in { $first } die { $z }; bei { $y } steht in { $second } die { $z }. Eine dieser Zellen ist immer { $z }. Das schließt die Ziffer in jeder Zelle aus, die sie alle sieht, { step-so-not }.
step-w-wing = { $ends } sind jeweils { $digits }. Wären beide { $x }, hätte die { $x } in { $house } keinen Platz. Eine der beiden ist { $removed }. Das schließt die Ziffer in jeder Zelle aus, die beide sieht, { step-so-not }.
step-remote-pair = { $digits } wechseln sich entlang einer Kette ab: Die eine steht in { $first }, die andere in { $second }. Eine Zelle, die beide Gruppen sieht, kann keine von beiden sein, { step-so-not }{ step-other-eliminations }.

step-rectangle-extras = Enthielten { $corners } nur { $pair }, ließen sich diese zu einer zweiten Lösung tauschen. In { $roof } muss { $extras } stehen, { step-so-not }.
step-rectangle-subset = Enthielten { $corners } nur { $pair }, ließen sich diese zu einer zweiten Lösung tauschen. In { $roof } muss { $extras } stehen. Zusammen mit { $subset } verbraucht das { $subset-digits }, { step-so-not }{ step-other-eliminations }.
step-rectangle-confined = Enthielten { $corners } nur { $pair }, ließen sich diese zu einer zweiten Lösung tauschen. In { $houses } passt die { $confined } nur in diese Zellen. Eine { $removed } in { $example } würde die beiden Ziffern in alle vier zwingen, { step-so-not }.
step-avoidable-rectangle = Keine der Zellen { $corners } ist eine Vorgabe. Enthielten sie nur { $pair }, ließen sich diese zu einer zweiten Lösung tauschen. In { $roof } muss { $extras } stehen, { step-so-not }.
step-bug = Ohne die { $digit } in { $cell } hätte jede leere Zelle zwei Kandidaten und jede Ziffer zwei Plätze in jedem Haus. Ein solches Gitter hat nie genau eine Lösung, { step-so-is }.

step-chain = Steht in { $from } keine { $from-digit }, dann steht laut der Kette in { step-to-any } die { $to-digit }. Entweder steht in { step-from-any } die { $from-digit } oder in { step-to-any } die { $to-digit }. Beide Fälle schließen dasselbe aus, { step-so-not }{ step-other-eliminations }.
step-chain-to-own-cell = Steht in { $cell } keine { $digit }, zeigt die Kette, dass dort doch die { $digit } steht, { step-so-is }.
step-chain-to-own-group = Steht in { $group } keine { $digit }, zeigt die Kette, dass in einer der Zellen { $group } doch die { $digit } steht, { step-so-not }.
step-candidate = { $digit } in { $cell }
step-medusa-wrap = Die Links färben zwei Gruppen von Kandidaten, und eine ist ganz wahr: { $first } oder aber { $second }. Zwei aus der ersten Gruppe schließen einander aus, { step-so-not }{ step-other-eliminations }.
step-medusa-trap = Die Links färben zwei Gruppen von Kandidaten, und eine ist ganz wahr: { $first } oder aber { $second }. Manche Kandidaten scheiden so oder so aus, { step-so-not }{ step-other-eliminations }.
step-loop = Die Kette ab { $from } kehrt zu ihrem Anfang zurück. In einer solchen Schleife hat jeder schwache Link ein wahres Ende, { step-so-not }{ step-other-eliminations }.

step-sue-de-coq = { $crossing } liegen sowohl in { $line } als auch in { $box }. Da kein Kandidat übrig ist, verbrauchen sie mit { $line-cells } in der Reihe die Ziffern { $line-digits } und mit { $box-cells } { $kind ->
        [region] in der Region
       *[box] im Block
    } die Ziffern { $box-digits }, { step-so-not }{ step-other-eliminations }.
step-als-xz = Gruppe A ({ $a-cells } mit { $a-digits }) und Gruppe B ({ $b-cells } mit { $b-digits }) haben je eine Ziffer zu viel. Die { $restricted } kann nicht in beiden stehen. Die Gruppe ohne sie braucht all ihre anderen Ziffern, auch { $needed }, { step-so-not }{ step-other-eliminations }.
step-als-xz-doubly-linked = Gruppe A ({ $a-cells } mit { $a-digits }) und Gruppe B ({ $b-cells } mit { $b-digits }) haben je eine Ziffer zu viel. { $restricted } können jeweils nicht in beiden stehen. Jede Gruppe verliert eine davon und braucht all ihre anderen Ziffern, { step-so-not }{ step-other-eliminations }.
step-als-xy-wing = Gruppe A ({ $a-cells } mit { $a-digits }), Gruppe B ({ $b-cells } mit { $b-digits }) und Gruppe C ({ $c-cells } mit { $c-digits }) haben je eine Ziffer zu viel. C enthält die { $x }, die dann A fehlt, oder die { $y }, die dann B fehlt. Diese Gruppe braucht all ihre anderen Ziffern, auch { $needed }, { step-so-not }{ step-other-eliminations }.
step-als-chain-first = Jede Gruppe hier hat eine Ziffer zu viel. Fehlt der Gruppe { $cells } (mit { $digits }) die { $needed }, braucht sie all ihre anderen Ziffern.
step-als-chain-next = Dann verliert die Gruppe { $cells } (mit { $digits }) die { $lost } und braucht den Rest.
step-als-chain = { $sets } Die erste oder die letzte Gruppe enthält die Ziffer, { step-so-not }{ step-other-eliminations }.

step-cell-forcing-places = In { $case-cells } muss { $case-digits } stehen. Die Ketten verfolgen jeden Fall und enden alle gleich, { step-so-is }.
step-cell-forcing-removes = In { $case-cells } muss { $case-digits } stehen. Die Ketten verfolgen jeden Fall und enden alle gleich, { step-so-not }.
step-house-forcing-places = In { $house } muss die { $case-digits } in { $case-cells } stehen. Die Ketten verfolgen jeden Fall und enden alle gleich, { step-so-is }.
step-house-forcing-removes = In { $house } muss die { $case-digits } in { $case-cells } stehen. Die Ketten verfolgen jeden Fall und enden alle gleich, { step-so-not }.
step-contradiction-places = Angenommen, in { $cell } steht keine { $digit }. Dann zeigen die Ketten, dass in { $clash-cell } die { $clash-digit } steht und zugleich nicht steht. Das ist unmöglich, { step-so-is }.
step-contradiction-removes = Angenommen, in { $targets } steht die { $removed }. Dann zeigen die Ketten, dass in { $clash-cell } die { $clash-digit } steht und zugleich nicht steht. Das ist unmöglich, { step-so-not }.
step-trial-and-error = Keine Technik, die Sparkdoku kennt, greift hier. Beim Ausprobieren führt in { $cell } nur die { $digit } zu einer Lösung, { step-so-is }.

## Names of techniques

technique-LastCell = Letzte Zelle
technique-HiddenSingle = Versteckter Einer
technique-NakedSingle = Nackter Einer
technique-Pointing = Pointing
technique-Claiming = Claiming
technique-NakedPair = Nacktes Paar
technique-HiddenPair = Verstecktes Paar
technique-NakedTriple = Nacktes Tripel
technique-HiddenTriple = Verstecktes Tripel
technique-NakedQuad = Nacktes Quadrupel
technique-HiddenQuad = Verstecktes Quadrupel
technique-XWing = X-Wing
technique-RemotePair = Remote Pair
technique-Skyscraper = Skyscraper
technique-TwoStringKite = 2-String Kite
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Swordfish
technique-WWing = W-Wing
technique-UniqueRectangle1 = Unique Rectangle 1
technique-UniqueRectangle2 = Unique Rectangle 2
technique-UniqueRectangle4 = Unique Rectangle 4
technique-UniqueRectangle3 = Unique Rectangle 3
technique-UniqueRectangle5 = Unique Rectangle 5
technique-UniqueRectangle6 = Unique Rectangle 6
technique-HiddenRectangle = Hidden Rectangle
technique-BugPlusOne = BUG+1
technique-FinnedXWing = Finned X-Wing
technique-SashimiXWing = Sashimi X-Wing
technique-EmptyRectangle = Empty Rectangle
technique-Jellyfish = Jellyfish
technique-FinnedSwordfish = Finned Swordfish
technique-SashimiSwordfish = Sashimi Swordfish
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Finned Jellyfish
technique-SashimiJellyfish = Sashimi Jellyfish
technique-SimpleColouring = Simple Colors
technique-XChain = X-Chain
technique-XyChain = XY-Chain
technique-InferenceChain = Inferenzkette (AIC)
technique-InferenceLoop = Inferenzschleife
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Gruppierte Inferenzkette
technique-GroupedLoop = Gruppierte Inferenzschleife
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Forcing Chain (Zelle)
technique-HouseForcing = Forcing Chain (Haus)
technique-DynamicContradiction = Dynamischer Widerspruch
technique-DynamicCellForcing = Forcing Net (Zelle)
technique-DynamicHouseForcing = Forcing Net (Haus)
technique-TrialAndError = Ausprobieren
technique-AvoidableRectangle = Avoidable Rectangle
technique-MultiColouring = Multi Colors
technique-Medusa = 3D Medusa
technique-AlsChain = ALS-Chain

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] dem Block oben links
        [top-middle] dem Block oben in der Mitte
        [top-right] dem Block oben rechts
        [middle-left] dem Block links in der Mitte
        [middle-right] dem Block rechts in der Mitte
        [bottom-left] dem Block unten links
        [bottom-middle] dem Block unten in der Mitte
        [bottom-right] dem Block unten rechts
       *[centre] dem Block in der Mitte
    }
step-hint-box-by-cells = dem Block von { $first } bis { $last }

step-hint-nudge-last-cell = Suche die letzte leere Zelle in { $house }.
step-hint-nudge-hidden-single = Suche eine Ziffer, die in { $house } nur noch einen Platz hat.
step-hint-nudge-naked-single = Suche in { $house } eine Zelle, in die nur eine Ziffer passt.
step-hint-nudge-pointing = Suche in { $house } eine Ziffer, deren Plätze alle in einer Zeile oder Spalte liegen.
step-hint-nudge-claiming =
    { $box ->
        [region] Suche in { $house } eine Ziffer, deren Plätze alle in einer Region liegen.
       *[box] Suche in { $house } eine Ziffer, deren Plätze alle in einem Block liegen.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Suche in { $house } zwei Zellen, in die nur dieselben zwei Ziffern passen.
        [3] Suche in { $house } drei Zellen, in die zusammen nur drei Ziffern passen.
       *[4] Suche in { $house } vier Zellen, in die zusammen nur vier Ziffern passen.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Suche in { $house } zwei Ziffern, die nur in dieselben zwei Zellen passen.
        [3] Suche in { $house } drei Ziffern, die zusammen nur drei Plätze haben.
       *[4] Suche in { $house } vier Ziffern, die zusammen nur vier Plätze haben.
    }

step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
step-list-paragraphs =
    { $items }
    { $next }

step-hint-last-cell = In { $house } ist nur { $cell } leer, und nur die { $digit } fehlt, { step-so-is }.

# German has no handy plural of a digit, so this is the singular.
step-hint-digit-plural = { $digit }
step-hint-must-go =
    { $digits-count ->
        [1] Die { $digits } muss irgendwo in { $house } stehen.
       *[other] { $digits } müssen jeweils irgendwo in { $house } stehen.
    }
step-hint-hidden-single = Die { step-hint-digit-plural } in { $blockers } sperrt dort jede leere Zelle außer { $cell }, { step-so-is }.
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [1] Dort ist nur { $cells } leer.
               *[other] Dort sind nur { $cells } leer.
            }
       *[other] Die { step-hint-digit-plural } in { $blockers } sperrt dort jede leere Zelle außer { $cells }.
    }
step-hint-only-cell-left = Also steht in { $cell } die { $digit }.
step-hint-locked =
    { $cells-count ->
        [1] Die { $removed } steht daher in { $cells }. In { $house } darf es nur eine { $removed } geben, { step-so-not }.
        [2] Die { $removed } steht daher in { $cells }. Beide liegen in { $house }, wo es nur eine { $removed } geben darf, { step-so-not }.
       *[other] Die { $removed } steht daher in { $cells }. Alle liegen in { $house }, wo es nur eine { $removed } geben darf, { step-so-not }.
    }

step-hint-digits-around =
    { $houses ->
        [row] { $cell } darf keine Ziffer aus der eigenen Zeile wiederholen. Die Zeile enthält { $row }.
        [column] { $cell } darf keine Ziffer aus der eigenen Spalte wiederholen. Die Spalte enthält { $column }.
        [box] { $cell } darf keine Ziffer aus dem eigenen Block wiederholen. Der Block enthält { $box }.
        [row-column] { $cell } darf keine Ziffer aus Zeile oder Spalte wiederholen. Die Zeile enthält { $row }. Die Spalte enthält { $column }.
        [row-box] { $cell } darf keine Ziffer aus Zeile oder Block wiederholen. Die Zeile enthält { $row }. Der Block enthält { $box }.
        [column-box] { $cell } darf keine Ziffer aus Spalte oder Block wiederholen. Die Spalte enthält { $column }. Der Block enthält { $box }.
       *[all] { $cell } darf keine Ziffer aus Zeile, Spalte oder Block wiederholen. Die Zeile enthält { $row }. Die Spalte enthält { $column }. Der Block enthält { $box }.
    }
step-hint-only-digit-left = Übrig bleibt nur die { $digit }, { step-so-is }.

step-hint-earlier =
    { $source ->
        [above] Wie oben gezeigt, kann in { $targets } { step-none-removed } stehen.
        [notes] Wie deine Notizen zeigen, kann in { $targets } { step-none-removed } stehen.
       *[earlier] In { $targets } kann { step-none-removed } stehen: Das wurde zuvor ausgeschlossen.
    }
step-hint-when =
    { $source ->
        [above] oben
        [notes] laut deinen Notizen
       *[earlier] zuvor
    }
step-hint-cause-locked = In { $house } kann die { $removed } nur in { $second-house } stehen. Das ist die einzige { $removed } in { $second-house }, { step-so-not }.
step-hint-cause-naked-subset = { $cells } können nur { $digits } sein, also bekommt keine andere Zelle in { $house } diese Ziffern: In { $targets } kann { step-none-removed } stehen.
step-hint-cause-hidden-subset = In { $house } passen { $digits } nur in { $cells } und füllen diese, { step-so-not }.

step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells } können nur { $digits } sein: Jede andere Ziffer steht jeweils schon in Zeile, Spalte oder Block.
       *[other] { $cells } können nur { $digits } sein: Jede andere Ziffer steht jeweils schon in Zeile, Spalte oder Block oder wurde { step-hint-when } ausgeschlossen.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] Die zwei Zellen brauchen also beide Ziffern, und keine andere Zelle in { $house } darf sie haben. In { $targets } kann { step-none-removed } stehen.
        [3] Drei Zellen brauchen alle drei Ziffern, also darf keine andere Zelle in { $house } sie haben. In { $targets } kann { step-none-removed } stehen.
       *[4] Vier Zellen brauchen alle vier Ziffern, also darf keine andere Zelle in { $house } sie haben. In { $targets } kann { step-none-removed } stehen.
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] Dort sind nur { $cells } leer.
               *[other] Dieselben Ziffern in { $blockers } sperren für sie dort jede leere Zelle außer { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] In { $earlier } wurden sie { step-hint-when } ausgeschlossen, es bleiben { $cells }.
               *[other] Dieselben Ziffern in { $blockers } und das, was { step-hint-when } in { $earlier } ausgeschlossen wurde, sperren für sie dort jede leere Zelle außer { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] Sie passen nur in { $cells }: Bei jeder anderen leeren Zelle dort stehen sie alle schon in Zeile, Spalte oder Block.
       *[other] Sie passen nur in { $cells }: Bei jeder anderen leeren Zelle dort stehen sie schon in Zeile, Spalte oder Block oder wurden { step-hint-when } ausgeschlossen.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Zwei Ziffern füllen diese zwei Zellen, { step-so-not }.
        [3] Drei Ziffern füllen diese drei Zellen, { step-so-not }.
       *[4] Vier Ziffern füllen diese vier Zellen, { step-so-not }.
    }

step-hint-next-last-cell = Fülle dann die letzte leere Zelle in { $house }.
step-hint-next-digit = Prüfe dann, wo die { $digit } in { $house } stehen kann.
step-hint-next-cell = Prüfe dann, welche Ziffer für { $cell } bleibt.
step-hint-next-house = Prüfe dann, was in { $house } noch möglich ist.

step-hint-variant-must-go = Die Ziffer { $digit } muss irgendwo in { $house } stehen.
step-hint-variant-house =
    { $box ->
        [none] Wegen der Zeilen und Spalten kann in { $targets } { step-none-removed } stehen.
        [region] Wegen der Zeilen, Spalten und Regionen kann in { $targets } { step-none-removed } stehen.
       *[box] Wegen der Zeilen, Spalten und Blöcke kann in { $targets } { step-none-removed } stehen.
    }
step-hint-variant-peer = In { $peer } steht eine { $removed }. Laut { $rule } kann daher in { $targets } { step-none-removed } stehen.
step-hint-variant-sign = Laut { $rule } kann dort { step-none-removed } stehen.
step-hint-variant-left = Sonst bleibt nichts übrig, { step-so-is }.
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] Auf { $rule } wechseln sich ungerade und gerade Ziffern ab.
       *[other] Auf { $rule } wechseln sich die Gruppen { $groups } ab, und jede dritte Zelle gehört zur selben Gruppe.
    }
step-group =
    { $name ->
        [low] niedrig
        [middle] in der mittleren Gruppe
        [high] hoch
        [odd] ungerade
        [even] gerade
       *[other] in der Gruppe { $digits }
    }
step-turns-known = { $turns } In { $source } steht eine { $digits }. Diese Ziffer ist { $group }, { step-conclusion }.
step-turns-missing = { $turns } { $source } kann nicht { $group } sein, { step-conclusion }.
step-turns-needed = { $turns } Die Ziffer ist in { $source } jedenfalls nicht { $group }. Für diese Gruppe bleibt nur { $targets }, { step-conclusion }.
step-tie-order =
    { $relation ->
        [at-least] Auf { $rule } darf in { $partners } nichts Kleineres stehen als in { $source }.
       *[at-most] Auf { $rule } darf in { $partners } nichts Größeres stehen als in { $source }.
    }
step-tie-index = Laut { $rule } steht in { $pointer } genau dann die { $place }, wenn in { $target } die { $sought } steht.
step-index-points = Laut { $rule } sagt die { $known } in { $source }, dass die { $digit } an Stelle { $known } steht, { step-so-is }.
step-index-found = Laut { $rule } nennt { $cell } die Stelle der { $known }. Sie steht in { $source }, an Stelle { $digit }, { step-so-is }.
step-nabner-sets =
    { $ways-count ->
        [0] Auf { $rule } sind keine zwei Ziffern gleich oder aufeinanderfolgend. Ein Kandidat bleibt nur, wenn die anderen Zellen ihn zu einer solchen Menge ergänzen können, { step-conclusion }.
       *[other] Auf { $rule } sind keine zwei Ziffern gleich oder aufeinanderfolgend. Möglich ist nur { $ways }, { step-conclusion }.
    }
step-same-difference =
    { $source-count ->
        [0] Auf { $rule } haben alle Nachbarn dieselbe Differenz, die nur { $gaps } sein kann. Ein Kandidat bleibt nur, wenn solche Schritte von ihm zu beiden Enden führen, { step-conclusion }.
       *[other] Auf { $rule } haben { $source } die Differenz { $gaps }, und alle anderen Nachbarn ebenso. Ein Kandidat bleibt nur, wenn solche Schritte von ihm zu beiden Enden führen, { step-conclusion }.
    }
step-ten-runs =
    { $ways-count ->
        [0] Die Ziffern auf { $rule } zerfallen in Abschnitte mit der Summe { $total }. Mit { $removed } in { $targets } lässt sich der Abschnitt nicht so ergänzen, dass auch der Rest aufgeht, { step-conclusion }.
       *[other] Die Ziffern auf { $rule } zerfallen in Abschnitte mit der Summe { $total }. Der Abschnitt durch { $targets } kann, der Linie folgend, nur { $ways } sein, { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] Bei { $rule } unterscheiden sich die Rauten um mindestens { $gap }. Was auch in { $source } steht, ihr Bereich enthält { $digits }, { step-conclusion }.
       *[room] Bei { $rule } unterscheiden sich die Rauten um mindestens { $gap }. Jeder Bereich aus { $source }, der genug Ziffern für die Linie lässt, enthält { $digits }, { step-conclusion }.
    }
step-lockout-diamond = Die Ziffern auf { $rule } liegen außerhalb des Bereichs der Rauten. Mit { $removed } in { $targets } ist kein Kandidat von { $source } mindestens { $gap } entfernt und lässt genug Ziffern für die Linie, { step-conclusion }.
step-x-sum-length =
    { $bound ->
        [most] Bei { $rule } sagt { $first } auch, wie viele Zellen addiert werden. Mit { $removed } dort ist die Summe höchstens { $total }, { step-conclusion }.
       *[least] Bei { $rule } sagt { $first } auch, wie viele Zellen addiert werden. Mit { $removed } dort ist die Summe mindestens { $total }, { step-conclusion }.
    }
step-x-sum-sets = Bei { $rule } sagt { $first } auch, wie viele Zellen addiert werden. Mit dieser Zelle vorn kann die Summe nur { $ways } sein, und die übrigen Ziffern folgen danach, { step-conclusion }.
step-x-sum-cases = Bei { $rule } sagt { $first } auch, wie viele Zellen addiert werden. { step-by-example }
step-tried-x-sum = Stünde in { $tried-cell } die { $tried }, ließe sich diese Summe mit den Kandidaten der anderen Zellen nicht bilden
step-skyscraper-one = Bei { $rule } muss { $first } alle anderen verdecken. Das tut nur die { $most }, { step-conclusion }.
step-skyscraper-height = Bei { $rule } müssen { $seen } steigende Ziffern sichtbar sein. Damit genug größere bleiben, ist { $first } höchstens { $most }, und diese Grenze wächst mit jeder Zelle um 1, { step-conclusion }.
step-skyscraper-view = Bei { $rule } muss die Zahl der sichtbaren Ziffern { $seen } sein. Mit { $removed } in { $targets } ergäben die Kandidaten der anderen Zellen nur { $counts }, { step-conclusion }.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] In { $rule } ist die einzige Ziffer die { $rest }.
               *[other] In { $rule } haben { $count } Ziffern das Produkt { $rest }.
            }
       *[other]
            { $count ->
                [1] Teilst du in { $rule } durch { $placed }, bleibt für die letzte Zelle { $rest }.
               *[other] Teilst du in { $rule } durch { $placed }, bleibt für die übrigen { $count } Zellen das Produkt { $rest }.
            }
    }
step-product-last = { $demand } Keine andere Zelle ist leer, { step-so-is }.
step-product-factors = { $demand } Das ist nicht durch { $digits } teilbar, { step-conclusion }.
step-product-ways = { $demand } Das geht nur mit { $ways }, { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } Das geht nur mit { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] Stünde in { $tried-cell } die { $tried }, bliebe für { $cells } keine ganze Zahl übrig
       *[yes] Stünde in { $tried-cell } die { $tried }, bliebe für { $cells } noch { $rest }, und das geht mit den dort möglichen Ziffern nicht
    }
technique-Indexing = Indizierung
technique-GroupsInTurn = Gruppen im Wechsel
technique-Factors = Teiler
technique-SkyscraperHeight = Hochhaushöhe
technique-XSumLength = Länge der X-Summe
technique-GroupCandidates = Gruppenkandidaten
technique-ProductCombinations = Produktkombinationen
technique-NabnerSets = Nabner-Mengen
technique-SameDifference = Gleiche Differenz
technique-TenRuns = Zehnerabschnitte
technique-LockoutRange = Lockout-Bereich
technique-XSumCombinations = X-Summen-Kombinationen
technique-SkyscraperView = Hochhaussicht
technique-XSumCases = X-Summen-Fälle
technique-SkyscraperCases = Hochhaus-Fälle

## The rules of variants. Each `rule-name` is in the dative.

rule-name-Jigsaw = den Regionen
rule-text-Jigsaw = Statt der üblichen Blöcke enthält jede umrandete Region jede Ziffer einmal.
rule-name-NoBoxes = den Zeilen und Spalten
rule-text-NoBoxes = Es gibt keine Blöcke.

rule-name-RisingDiagonal = der steigenden Diagonale
rule-text-RisingDiagonal = Die Diagonale von unten links nach oben rechts enthält jede Ziffer einmal.

rule-name-FallingDiagonal = der fallenden Diagonale
rule-text-FallingDiagonal = Die Diagonale von oben links nach unten rechts enthält jede Ziffer einmal.

rule-text-both-diagonals = Jede der beiden langen Diagonalen enthält jede Ziffer einmal.

rule-name-Windoku =
    { $row ->
        [1] dem versteckten Fenster ab { $first }
       *[other]
            { $column ->
                [1] dem versteckten Fenster ab { $first }
               *[other] dem Fenster bei { $first }
            }
    }
rule-text-Windoku = Jedes getönte Fenster enthält jede Ziffer einmal.

rule-name-DisjointGroups = der Positionsgruppe von { $first }
rule-text-DisjointGroups = Zellen an derselben Position ihrer Blöcke enthalten verschiedene Ziffern.

rule-name-ExtraRegion = der getönten Region bei { $first }
rule-text-ExtraRegion = In einer getönten Region wiederholt sich keine Ziffer.

rule-name-AntiKnight = der Anti-Springer-Regel
rule-text-AntiKnight = Zellen im Abstand eines Springerzugs enthalten verschiedene Ziffern.

rule-name-AntiKing = der Anti-König-Regel
rule-text-AntiKing = Zellen, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.

rule-name-NonConsecutive = der Non-Consecutive-Regel
rule-text-NonConsecutive =
    { $dots ->
        [0] Zellen mit gemeinsamer Kante enthalten keine aufeinanderfolgenden Ziffern.
       *[other] Zellen, deren gemeinsame Kante keinen Punkt hat, enthalten keine aufeinanderfolgenden Ziffern.
    }

rule-name-Cage =
    { $value ->
        [0] dem Käfig bei { $first }
       *[other] dem { $value }er-Käfig bei { $first }
    }
rule-text-Cage =
    { $bare ->
        [0] Die Ziffern eines Käfigs ergeben zusammen seine Zahl und wiederholen sich nicht.
       *[other] Die Ziffern eines Käfigs wiederholen sich nicht und ergeben zusammen seine Zahl, falls er eine hat.
    }

rule-name-Clone = dem Klon bei { $first }
rule-text-Clone = Getönte Bereiche mit derselben Zahl enthalten dieselben Ziffern an denselben Stellen.

rule-name-Odd = dem grauen Kreis in { $first }
rule-text-Odd = Ein grauer Kreis enthält eine ungerade Ziffer.

rule-name-Even = dem grauen Quadrat in { $first }
rule-text-Even = Ein graues Quadrat enthält eine gerade Ziffer.

rule-name-Minimum = dem Minimum in { $first }
rule-text-Minimum = Eine Zelle mit Pfeilspitzen nach innen ist kleiner als ihre unmarkierten Nachbarn.

rule-name-Maximum = dem Maximum in { $first }
rule-text-Maximum = Eine Zelle mit Pfeilspitzen nach außen ist größer als ihre unmarkierten Nachbarn.

rule-name-Thermometer = dem Thermometer von { $first } bis { $last }
rule-text-Thermometer = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.

rule-name-Whisper = der Whisper-Linie von { $first } bis { $last }
rule-text-Whisper =
    { $values ->
        [usual] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { $value }.
       *[other] Nachbarn auf einer grünen Linie unterscheiden sich mindestens um deren Zahl, ohne Zahl um mindestens { $value }.
    }

rule-name-Renban = der Renban-Linie von { $first } bis { $last }
rule-text-Renban = Eine lila Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.

rule-name-Palindrome = dem Palindrom von { $first } bis { $last }
rule-text-Palindrome = Eine gestrichelte graue Linie liest sich von beiden Enden gleich.

rule-name-RegionSum = der Regionssummenlinie von { $first } bis { $last }
rule-text-RegionSum = Blockgrenzen teilen eine blaue Linie in Abschnitte, die alle dieselbe Summe haben.

rule-name-Between = der Zwischenlinie von { $first } bis { $last }
rule-text-Between = Die Ziffern auf einer Linie zwischen zwei Kreisen liegen im Wert zwischen den Ziffern in diesen Kreisen.

rule-name-Arrow = dem Pfeil von { $first } bis { $last }
rule-text-Arrow =
    { $values ->
        [usual] Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis und dürfen sich wiederholen.
       *[other] Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis oder Oval und dürfen sich wiederholen. Ein Oval wird nach rechts oder nach unten gelesen.
    }

rule-name-WhiteDot = dem weißen Punkt
rule-text-WhiteDot =
    { $values ->
        [usual] Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
       *[other] Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um dessen Zahl, ohne Zahl um 1.
    }

rule-name-BlackDot = dem schwarzen Punkt
rule-text-BlackDot =
    { $values ->
        [usual] Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
       *[other] Ziffern mit einem schwarzen Punkt dazwischen haben dessen Zahl als Verhältnis, ohne Zahl das Verhältnis 2.
    }

rule-name-NegativeRatio = dem fehlenden Punkt
rule-text-NegativeRatio = Nachbarn ohne Punkt dazwischen haben nicht das Verhältnis eines schwarzen Punkts. Es ist 2, wenn nichts anderes angegeben ist.
rule-text-no-double = Steht zwischen zwei Nachbarn kein Punkt, ist keiner das Doppelte des anderen.

rule-name-Xv =
    { $value ->
        [5] dem V
       *[other] dem X
    }
rule-text-Xv = Ziffern mit einem X dazwischen ergeben zusammen 10, mit einem V ergeben sie 5.

rule-text-unmarked-pairs = Nicht jedes solche Paar ist markiert.

rule-name-NegativeXv = dem fehlenden X oder V
rule-text-NegativeXv = Nachbarn ohne X oder V dazwischen ergeben zusammen weder 10 noch 5.

rule-name-Quadruple = dem Kreis an der Ecke von { $first } und { $last }
rule-text-Quadruple = Die Ziffern in einem weißen Kreis stehen in den vier Zellen um ihn herum, mindestens so oft wie im Kreis.

rule-name-LittleKiller = der { $value }er-Diagonale von { $first } bis { $last }
rule-text-LittleKiller = Eine Zahl mit Pfeil ist die Summe der Diagonale, auf die der Pfeil zeigt. Ziffern dürfen sich dort wiederholen.

rule-name-Sandwich =
    { $line ->
        [row] der Sandwichsumme { $value } von Zeile { $row }
       *[column] der Sandwichsumme { $value } von Spalte { $column }
    }
rule-text-Sandwich = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen deren 1 und deren { $side }.
rule-name-SlowThermometer = dem langsamen Thermometer von { $first } bis { $last }
rule-text-SlowThermometer = Auf einem langsamen Thermometer, dessen Kugel hohl ist, steigen die Ziffern von der Kugel aus oder bleiben gleich.
rule-text-dutch-whisper = Nachbarn auf einer orangen Linie, einem Dutch Whisper, unterscheiden sich um mindestens 4.
rule-name-EntropicLine = der Entropielinie von { $first } bis { $last }
rule-text-EntropicLine = Je drei aufeinanderfolgende Zellen einer pfirsichfarbenen Linie enthalten eine niedrige (1 bis { $third }), eine mittlere und eine hohe Ziffer ({ $high } bis { $side }).
rule-name-ModularLine = der Modulolinie von { $first } bis { $last }
rule-text-ModularLine = Je drei aufeinanderfolgende Zellen einer türkisen Linie enthalten Ziffern, die beim Teilen durch 3 drei verschiedene Reste lassen.
rule-name-ParityLine = der Paritätslinie von { $first } bis { $last }
rule-text-ParityLine = Auf einer roten Linie wechseln sich ungerade und gerade Ziffern ab.
rule-name-Zipper = der Reißverschlusslinie von { $first } bis { $last }
rule-text-Zipper = Auf einer fliederfarbenen Linie mit einem Punkt in der Mitte haben je zwei Zellen, die gleich weit vom Punkt entfernt sind, dieselbe Summe. Liegt der Punkt in einer Zelle, steht dort die Summe.
rule-name-Nabner = der Nabner-Linie von { $first } bis { $last }
rule-text-Nabner = Auf einer gelben Linie sind keine zwei Ziffern gleich oder aufeinanderfolgend, egal wo sie stehen.
rule-name-SameDifference = der Linie gleicher Differenz von { $first } bis { $last }
rule-text-SameDifference = Alle Nachbarn auf einer rosa Linie haben dieselbe Differenz. Jede Linie hat ihre eigene.
rule-name-TenLine = der Zehnerlinie von { $first } bis { $last }
rule-text-TenLine =
    { $values ->
        [usual] Eine gepunktete graue Linie zerfällt in Abschnitte mit der Summe 10.
       *[other] Eine gepunktete graue Linie zerfällt in Abschnitte mit der Summe ihrer Zahl, oder 10, wenn sie keine hat.
    }
rule-name-Lockout = der Lockout-Linie von { $first } bis { $last }
rule-text-Lockout =
    { $values ->
        [usual] Die Rauten an den Enden einer Linie unterscheiden sich mindestens um { $value }. Jede Ziffer auf der Linie ist kleiner als beide oder größer als beide.
       *[other] Die Rauten an den Enden einer Linie unterscheiden sich mindestens um deren Zahl, oder um { $value }, wenn sie keine hat. Jede Ziffer auf der Linie ist kleiner als beide oder größer als beide.
    }
rule-name-DoubleArrow = dem Doppelpfeil von { $first } bis { $last }
rule-text-DoubleArrow = Die Ziffern auf einem Doppelpfeil haben dieselbe Summe wie die in den beiden Kreisen an seinen Enden.
rule-name-ProductCage = dem ×{ $value }-Käfig bei { $first }
rule-text-ProductCage = Das Produkt der Ziffern in einem Käfig mit × ist seine Zahl. Sie dürfen sich wiederholen, wenn die anderen Regeln es erlauben.
rule-name-RowIndexer = dem Zeilenindex in { $first }
rule-text-RowIndexer = Die Ziffer in einer grünen Zelle sagt, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht: Eine 4 in r1c3 setzt eine 1 in r4c3.
rule-name-ColumnIndexer = dem Spaltenindex in { $first }
rule-text-ColumnIndexer = Die Ziffer in einer roten Zelle sagt, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht: Eine 4 in r3c1 setzt eine 1 in r3c4.
rule-name-Inequality = dem Ungleichheitszeichen
rule-text-Inequality = Ein Zeichen zwischen zwei Zellen zeigt mit der Spitze auf die kleinere Ziffer.
rule-name-XSum =
    { $line ->
        [row] der X-Summe { $value } von Zeile { $row } ab { $first }
       *[column] der X-Summe { $value } von Spalte { $column } ab { $first }
    }
rule-text-XSum = Eine Zahl in einem Kreis am Rand ist die Summe der ersten X Ziffern von dieser Seite, wobei X die erste Ziffer ist.
rule-name-Skyscraper =
    { $line ->
        [row] der Hochhauszahl { $value } von Zeile { $row } ab { $first }
       *[column] der Hochhauszahl { $value } von Spalte { $column } ab { $first }
    }
rule-text-Skyscraper = Eine Zahl in einem Quadrat am Rand zählt die Ziffern, die von dieser Seite sichtbar sind. Sichtbar ist eine Ziffer, die größer ist als alle vor ihr.
rule-name-NumberedRoom =
    { $line ->
        [row] der Zimmernummer { $value } von Zeile { $row } ab { $first }
       *[column] der Zimmernummer { $value } von Spalte { $column } ab { $first }
    }
rule-text-NumberedRoom = Eine Zahl in einer Raute am Rand ist die Ziffer in der X-ten Zelle von dieser Seite, wobei X die erste Ziffer ist.

rule-name-Candidates = den vorgegebenen Kandidaten in { $first }
rule-text-Candidates = Eine Zelle mit kleinen Ziffern enthält eine davon.

## The steps of variants

# It includes "also", which moves the verb, so it cannot refer to `step-outcome`.
step-conclusion =
    { $outcome ->
        [cannot-be] also kann in { $subject } { step-none-lost } stehen
       *[is] also steht in { $subject } { step-kept }
    }{ $further-count ->
        [0] { "" }
       *[other] ; { $further }
    }
step-outcome =
    { $outcome ->
        [cannot-be] in { $subject } kann { step-none-lost } stehen
       *[is] in { $subject } steht { step-kept }
    }
# Helpers: what the cells lose, and what they keep.
step-none-lost =
    { $lost-count ->
        [1] keine { $lost }
       *[other] weder { $lost-negated }
    }
step-kept =
    { $subject-count ->
        [1] { "" }
       *[other] { "jeweils " }
    }{ $outcome ->
        [is-not] die { $kept } und nicht die { $lost }
        [range] eine { $kept }
       *[is]
            { $kept-count ->
                [1] die { $kept }
               *[other] eine { $kept }
            }
    }
step-last-place = In { $house } bleibt für die { $digit } damit nur { $cell }, { step-so-is }.
step-by-example =
    { $failures ->
        [1] { $example }, { step-conclusion }.
        [2] { $example }. Ein weiterer Kandidat scheitert ebenso, { step-conclusion }.
       *[other] { $example }. Weitere Kandidaten scheitern ebenso, { step-conclusion }.
    }

step-this-rule =
    { $kind ->
        [cage] diesem Käfig
        [arrow] diesem Pfeil
        [thermometer] diesem Thermometer
        [diagonal] dieser Diagonale
        [circle] diesem Kreis
        [whisper] dieser Whisper-Linie
        [renban] dieser Renban-Linie
        [palindrome] diesem Palindrom
       *[line] dieser Linie
    }
step-dots = den Punkten
step-signs = den Zeichen zwischen den Zellen
# In the nominative or the accusative.
step-placed-digit = die { $digit } in { $cell }
# Helper: the verb for `$placed`, and its subject.
step-already-placed =
    { $placed-count ->
        [1] steht schon { $placed }
       *[other] stehen schon { $placed }
    }
# It follows "eine", as a list of digits does.
step-range = Ziffer von { $least } bis { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-brackets = ({ $items })
step-list-pair = { $items } mit { $next }
step-region = der Region bei { $cell }
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = Beginne mit { $rule }.
step-nudge-rule-at-cell = Beginne mit { $cell } und { $rule }.
step-seen-by-rules = Zellen, die laut { $rules } verschieden sein müssen, sehen einander ebenfalls.
step-hidden-window = In { $lines } kommt jede Ziffer bis auf ein Mal in den getönten Zellen vor. Die ungetönten Zellen dort enthalten also jede Ziffer einmal: ein verstecktes Fenster.
step-hidden-windows = In den Zeilen durch ein Fenster kommt jede Ziffer bis auf ein Mal in den getönten Zellen vor. Ihre ungetönten Zellen enthalten also jede Ziffer einmal: ein verstecktes Fenster. Dasselbe gilt für Spalten und dann für die übrigen Zellen.
step-colour-wrap-by-rule = Folgst du den Häusern, in denen die { $digit } zwei Plätze hat, steht sie entweder in { $first } oder aber in { $second }. Zwei Zellen der ersten Gruppe sehen einander, { step-conclusion }.

step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen teilt Zeile oder Spalte mit { $targets }, { step-conclusion }.
                [region] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen teilt Zeile, Spalte oder Region mit { $targets }, { step-conclusion }.
               *[box] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen teilt Zeile, Spalte oder Block mit { $targets }, { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen sieht { $targets }, über Zeile oder Spalte oder laut { $rules }, { step-conclusion }.
                [region] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen sieht { $targets }, über Zeile, Spalte oder Region oder laut { $rules }, { step-conclusion }.
               *[box] In { $house } passt die { $digit } nur in { $places }. Jede dieser Zellen sieht { $targets }, über Zeile, Spalte oder Block oder laut { $rules }, { step-conclusion }.
            }
    }
step-link-variant = Steht in { step-from-any } die { $from-digit }, kann laut { $rule } in { $to } keine { $to-digit } stehen.

step-partners-digit =
    { $partners-count ->
        [1] die Ziffer
       *[other] jede Ziffer
    }
step-tie =
    { $relation ->
        [equal] Laut { $rule } muss in { $partners } dasselbe stehen wie in { $source }.
        [greater] Laut { $rule } muss { step-partners-digit } in { $partners } größer sein als die in { $source }.
        [smaller] Laut { $rule } muss { step-partners-digit } in { $partners } kleiner sein als die in { $source }.
        [apart] Auf { $rule } muss { step-partners-digit } in { $partners } um mindestens { $value } von der in { $source } abweichen.
        [ratio] Laut { $rule } ist von { $source } und { $partners } eine Ziffer das { $value }-Fache der anderen.
        [sum] Laut { $rule } ergeben { $source } und { $partners } zusammen { $value }.
        [not-difference] Laut { $rule } darf die Ziffer in { $partners } nicht um { $value } von der in { $source } abweichen.
        [not-ratio] Laut { $rule } darf die Ziffer in { $partners } nicht { $source } mal oder geteilt durch { $value } sein.
        [not-sum] Laut { $rule } darf die Ziffer in { $partners } mit der in { $source } nicht die Summe { $value } ergeben.
       *[difference] Laut { $rule } muss { step-partners-digit } in { $partners } um { $value } von der in { $source } abweichen.
    }
step-partner = { $tie } In { $source } steht eine { $digits }, { step-conclusion }.
step-partner-sum = { $tie } In { $source } steht eine { $digits }, und es gilt { $sum }, { step-conclusion }.
step-partner-digits = { $tie } In { $source } steht eine { $digits }, und dazu passt nur { $allowed }, { step-conclusion }.
step-partner-none = { $tie } Zu einer { $lonely } passt so keine Ziffer, { step-conclusion }.
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie } In { $source } ist keine { $lacked } möglich, { step-conclusion }.
       *[other] { $tie } In { $source } ist weder { $lacked-negated } möglich, { step-conclusion }.
    }
step-partner-chain = Laut { $rules } braucht { $middle } je einen Partner in { $ends }, und beide müssen verschieden sein. { step-by-example }
step-tried-no-partner = Stünde in { $tried-cell } die { $tried }, würde kein Kandidat von { $partner } dazu passen
step-tried-middle = Stünde in { $tried-cell } die { $tried }, wären beide Partner eine { $digits }
step-tried-end = Stünde in { $tried-cell } die { $tried }, wäre { $middle } eine { $digits }, und für { $ends } bliebe kein anderer Partner
step-no-place-left = In { $house } passt die { $digit } nur in { $places }. Laut { $rule } ließe ihr eine { $removed } in { $targets } keinen Platz, { step-conclusion }.
step-high-and-low =
    Auf { $rule } unterscheiden sich Nachbarn um mindestens { $gap }. Daher wechseln sich niedrige Ziffern (bis { $low }) und hohe (ab { $high }) ab. { $half ->
        [low] In { $source } steht eine { $digits }. Diese Ziffer ist niedrig, { step-conclusion }.
       *[high] In { $source } steht eine { $digits }. Diese Ziffer ist hoch, { step-conclusion }.
    }

step-thermometer = Auf { $rule } steigen die Ziffern an. Nach dem, was in jede Zelle passt, sind sie vom Anfang an mindestens { $lows } und höchstens { $highs }, { step-conclusion }.
step-between-line =
    Die Ziffern auf { $rule } liegen zwischen denen in ihren Kreisen: In { $first } steht eine { $first-digits } und in { $last } eine { $last-digits }. { $by ->
        [circles] Die Ziffern der Linie müssen größer als { $low } und kleiner als { $high } sein, { step-conclusion }.
        [line] Damit die Kandidaten der Linie Platz haben, darf ein Kreis höchstens { $below } sein, und der andere muss mindestens { $above } und um mindestens 2 größer sein, { step-conclusion }.
       *[both] Damit die Kandidaten der Linie Platz haben, darf ein Kreis höchstens { $below } sein, und der andere muss mindestens { $above } und um mindestens 2 größer sein. Die Ziffern der Linie sind dann größer als { $low } und kleiner als { $high }, { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [1] Bei { $rule } braucht die { $digits } noch eine Zelle, und nur eine ist leer, { step-conclusion }.
       *[other] Bei { $rule } brauchen { $digits } noch je eine Zelle, und nur { $digits-count } sind leer, { step-conclusion }.
    }
step-quadruple =
    { $digits-count ->
        [1] Bei { $rule } braucht die { $digits } noch eine Zelle. Dort gilt: { $places }, { step-conclusion }.
       *[other] Bei { $rule } brauchen { $digits } noch je eine Zelle. Dort gilt: { $places }, { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [1] { $digits } passt nur in { $places }
       *[other] { $digits } passen nur in { $places }
    }
step-quadruple-digit = Laut { $rule } muss die { $sought } in { $places } stehen. Eine Zelle, die alle diese Plätze sieht, kann sie nicht enthalten, { step-conclusion }.
step-rule-check = { step-by-example }
step-tried-rule = Stünde in { $tried-cell } die { $tried }, ließe sich die Regel bei { $rule } mit den Kandidaten der anderen Zellen nicht einhalten

step-sum-demand =
    { $placed-count ->
        [0] Bei { $rule } gilt { $equation }.
       *[other] Bei { $rule } { step-already-placed }, daher gilt { $equation }.
    }
step-sum-of-houses = Die Ziffern in { $houses } ergeben zusammen { $total }.
step-ring = Der Ring aus 16 Zellen um den mittleren Block enthält dieselben Ziffern wie die vier 2×2-Quadrate in den Ecken. Das gilt in jedem Sudoku.
step-sums-taken =
    { $rules-count ->
        [0] Es bleibt { $equation }.
        [1] Setzt du die Summe aus { $rules } ein, erhältst du { $equation }.
       *[other] Setzt du die Summen aus { $rules } ein, erhältst du { $equation }.
    }
step-sums-added = Addierst du die Summen aus { $rules }, erhältst du { $equation }.
step-sums-shared = Die Summen aus { $rules } enthalten beide { $cells }. Ziehst du eine von der anderen ab, erhältst du { $equation }.
step-sum-placed =
    { $placed-count ->
        [1] Dabei ist { $placed } eingerechnet.
       *[other] Dabei sind { $placed } eingerechnet.
    }
step-last-of-sum =
    { $placed-count ->
        [0] Bei { $rule } bildet eine einzige Zelle die ganze Summe { $working }, { step-so-is }.
       *[other] Bei { $rule } { step-already-placed }. Zur Summe fehlt nur { $cell }, und dafür ergibt sich { $working }, { step-so-is }.
    }
step-sum-solved = Das geht nur mit einer Ziffer, { step-so-is }.
# Helper: a sentence with no full stop, about how small or large `$side` can be.
step-side-bound =
    { $peers ->
        [some] Zellen, die einander sehen, sind verschieden. Daher ist { $side }
       *[none] Dabei ist { $side }
    } { $bound ->
        [least] mindestens
       *[most] höchstens
    } { $working }
step-sum-bound = { step-side-bound }.
step-sum-limit = { step-side-bound }, { step-conclusion }.
step-sum-spare =
    { $spare ->
        [0] Es bleibt kein Spielraum, { step-conclusion }.
       *[other] Es bleibt nur ein Spielraum von { $working }, { step-conclusion }.
    }
step-sum-combinations =
    { $ways-count ->
        [0] Probiere jeden Kandidaten mit denen der anderen Zellen. Mit manchen geht die Summe nicht auf, { step-conclusion }.
       *[other] Mit den Kandidaten dieser Zellen geht das nur als { $ways }, { step-conclusion }.
    }
step-parity-known =
    { $terms-count ->
        [1] { $terms } kann
       *[other] { $terms } können
    } nur { $parity ->
        [odd] ungerade
       *[even] gerade
    } sein.
step-parity-pair = Laut { $rule } ist von { $cells } eine Zelle ungerade und die andere gerade.
step-parity =
    { $parity ->
        [odd] Die Summe geht dann nur auf, wenn { $open } ungerade ist, { step-conclusion }.
       *[even] Die Summe geht dann nur auf, wenn { $open } gerade ist, { step-conclusion }.
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] In den Quadraten hat die { $sought } keinen Platz, { step-conclusion }.
                [1] Im Ring steht die { $sought } schon einmal, und sie passt nur in eines der Quadrate. Dort muss sie stehen, und im Ring kommt keine mehr dazu, { step-conclusion }.
               *[other] Im Ring steht die { $sought } schon { $count }-mal, und sie passt nur in { $count } der Quadrate. In jedem davon muss sie stehen, und im Ring kommt keine mehr dazu, { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] Im Ring hat die { $sought } keinen Platz, { step-conclusion }.
                [1] In den Quadraten steht die { $sought } schon einmal, und sie passt nur in eine Seite des Rings. Dort muss sie stehen, und in den Quadraten kommt keine mehr dazu, { step-conclusion }.
               *[other] In den Quadraten steht die { $sought } schon { $count }-mal, und sie passt nur in { $count } Seiten des Rings. In jeder davon muss sie stehen, und in den Quadraten kommt keine mehr dazu, { step-conclusion }.
            }
    }

step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] In { $rule } ist die einzige Ziffer die { $rest }.
               *[other] In { $rule } ergeben { $count } verschiedene Ziffern zusammen { $rest }.
            }
       *[other]
            { $count ->
                [1] In { $rule } { step-already-placed }. Für die letzte Zelle bleibt { $rest }.
               *[other] In { $rule } { step-already-placed }. Für die übrigen { $count } Zellen bleibt die Summe { $rest }.
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] Die { $length } Ziffern auf { $rule } bilden eine lückenlose Folge, in beliebiger Reihenfolge.
       *[other] Die { $length } Ziffern auf { $rule } bilden eine lückenlose Folge, darunter { $placed }.
    }

step-cage-options =
    { $sets-count ->
        [0] Nur manche Kombinationen der Kandidaten ergeben diese Summe
       *[other]
            { $by ->
                [digits] Ohne Wiederholung geht das nur mit { $sets }
                [needed] Mit dieser Ziffer erlauben die Kandidaten nur { $sets }
                [left] Es bleibt { $sets }
               *[candidates] Die Kandidaten erlauben dafür nur { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Nur manche Kombinationen der Kandidaten vervollständigen eine solche Folge
       *[other]
            { $by ->
                [digits] Die leeren Zellen können nur { $sets } enthalten
                [needed] Mit dieser Ziffer können die leeren Zellen nur { $sets } enthalten
                [left] Es bleibt { $sets }
               *[candidates] Für die leeren Zellen erlauben die Kandidaten nur { $sets }
            }
    }
step-cage-combinations = { $demand } { $options }, { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] Stünde in { $tried-cell } die { $tried }, bliebe für { $cells } nur { $rest }, was dort nicht passt
       *[other] Stünde in { $tried-cell } die { $tried }, müssten die anderen Zellen zusammen { $rest } ergeben, und das geht mit den dort möglichen Ziffern nicht
    }
step-tried-repeat = Stünde in { $tried-cell } die { $tried }, wäre { $cells } ebenfalls { $rest }, und die Ziffer käme doppelt vor
step-tried-nothing-left = Stünde in { $tried-cell } die { $tried }, bliebe für { $cells } nichts übrig
step-tried-balance = Stünde in { $tried-cell } die { $tried }, ließe sich diese Differenz mit den möglichen Ziffern der anderen Zellen nicht bilden
step-tried-run = Stünde in { $tried-cell } die { $tried }, ließe sich mit den Kandidaten der anderen Zellen keine Folge bilden
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand } { $options }. Damit steht die { $digit } in jedem Fall in { $places }. Diese Zelle sieht { $targets }, { step-conclusion }.
       *[other] { $demand } { $options }. Damit steht die { $digit } in jedem Fall in { $places }. Jede dieser Zellen sieht { $targets }, { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } Die { $digit } gehört dazu, denn in { $house } passt sie nur in { $places }. { $options }, { step-conclusion }.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Manche Kombinationen hier ließen dort nichts Passendes übrig. { $options }, { step-conclusion }.
       *[other] { $demand } { $need } Mit { $blocked } hier bliebe dort nichts Passendes übrig. { $options }, { step-conclusion }.
    }
step-blocked-cell = Alle diese Zellen sehen { $victims }, wo eine { $digits } steht.
step-blocked-cage =
    { $theirs-count ->
        [0] Alle diese Zellen sehen die leeren Zellen in { $rule }.
       *[other] Alle diese Zellen sehen die leeren Zellen in { $rule }, die { $theirs } brauchen.
    }

step-rule-of-45 =
    { $cages-count ->
        [0] Die Ziffern in { $houses } ergeben zusammen { $sum }.
        [1]
            { $naming ->
                [tinted] Dieser Käfig hat die Summe { $known }, und die Ziffern in { $houses } ergeben { $sum }.
               *[named] Der Käfig bei { $cages } hat die Summe { $known }, und die Ziffern in { $houses } ergeben { $sum }.
            }
       *[other]
            { $naming ->
                [tinted] Diese Käfige ergeben zusammen { $known }, und die Ziffern in { $houses } ergeben { $sum }.
               *[named] Die Käfige bei { $cages } ergeben zusammen { $known }, und die Ziffern in { $houses } ergeben { $sum }.
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] Die Summe { $total } in { $houses } enthält auch { $placed }.
       *[cages] Die Käfigsumme { $total } enthält außerhalb dieses Bereichs auch { $placed }.
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] Für die übrige Zelle bleibt { $rest }
               *[other] Für die übrigen Zellen { $cells } bleibt die Summe { $rest }
            }
       *[outside]
            { $cells-count ->
                [1] Für die herausragende Zelle bleibt { $rest }
               *[other] Für die herausragenden Zellen { $cells } bleibt die Summe { $rest }
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] Der übrige Teil ({ $cells }) minus der herausragende ({ $minus }) ergibt dann { $rest }
       *[outside] Der herausragende Teil ({ $cells }) minus der übrige ({ $minus }) ergibt dann { $rest }
    }
step-split-cage = { $working }. { $demand } Dieser Käfig und jene Zellen unterscheiden sich nur um { $cells }, und dafür bleibt { $rest }
step-rule-of-45-places = { $working }, { step-so-is }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = Die Ziffern in { $lines } sind dieselben wie in den Regionen, die großteils dort liegen. Daher enthalten die Reste, { $inside } innen und { $outside } außen, dieselben Ziffern.
step-leftovers-places = { $same } Eine Seite enthält { $placed }, und auf der anderen hat diese Ziffer nur einen Platz, { step-so-is }.
step-leftovers-hold = { $same } Eine Seite ({ $from }) kann nur { $digits } enthalten, { step-conclusion }.
step-leftovers-lack =
    { $digits-count ->
        [1] { $same } Eine Seite ({ $from }) kann keine { $digits } enthalten, { step-conclusion }.
       *[other] { $same } Eine Seite ({ $from }) kann keine der Ziffern { $digits } enthalten, { step-conclusion }.
    }

step-sandwich-length =
    { $longest ->
        [0] Bei { $rule } stehen { $ends } direkt nebeneinander.
        [1] Bei { $rule } liegt zwischen { $ends } eine einzige Ziffer: die { $sets }.
       *[other]
            { $by ->
                [sum] Bei { $rule } liegen { $lengths } Ziffern zwischen { $ends }
               *[candidates] Bei { $rule } erlauben die Kandidaten { $lengths } Ziffern zwischen { $ends }
            }{ $sets-count ->
                [0] { "." }
               *[other] : { $sets }.
            }
    }

step-sandwich-ends =
    { $placed-count ->
        [0] { $length } Als Plätze für { $ends } passen nur { $places }, { step-conclusion }.
       *[other] { $length } Dort { step-already-placed }. Als Plätze für { $ends } passen daher nur { $places }, { step-conclusion }.
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] Bei { $rule } muss die einzige Zelle zwischen { $ends } genau { $rest } ergeben.
               *[other] Bei { $rule } ergeben die { $count } Zellen zwischen { $ends } zusammen { $rest }.
            }
       *[other]
            { $count ->
                [1] Bei { $rule } { step-already-placed }. Für die letzte Zelle zwischen { $ends } bleibt { $rest }.
               *[other] Bei { $rule } { step-already-placed }. Für die übrigen { $count } Zellen zwischen { $ends } bleibt die Summe { $rest }.
            }
    } { $sets-count ->
        [0] Nur manche Ziffern ergeben das und lassen den übrigen außen Platz, { step-conclusion }.
       *[other]
            { $count ->
                [1] Die übrigen Ziffern gehören nach außen, { step-conclusion }.
               *[other] Das geht nur mit { $sets }, und die übrigen Ziffern gehören nach außen, { step-conclusion }.
            }
    }
step-sandwich-cases = { $length } { step-by-example }
step-tried-sandwich =
    { $ends-count ->
        [1] Stünde in { $tried-cell } die { $tried }, ergäbe kein Platz für die { $ends } diese Summe
       *[other] Stünde in { $tried-cell } die { $tried }, ergäben keine Plätze für { $ends } diese Summe
    }

step-unmarked-rules = Denke an das, was laut { $rules } gilt.
step-ways =
    { $order ->
        [given] Laut { $rules } können die Zellen { $cells } nur { $ways } enthalten, in dieser Reihenfolge.
       *[any] Laut { $rules } können die Zellen { $cells } nur { $ways } enthalten, in irgendeiner Reihenfolge.
    }
step-ways-unlisted = Probiere alle Belegungen von { $cells }, die laut { $rules } möglich sind.
step-ways-inside = Ein Kandidat bleibt nur, wenn er bei einer dieser Belegungen in seiner Zelle steht, { step-conclusion }.
step-ways-outside = Jede dieser Belegungen sperrt manche Zellen in der Nähe für { $digits }, { step-conclusion }.
step-ways-one = Betrachte die Belegung { $way }.

step-case-suppose = Angenommen, in { $place } steht eine { $digits }.
step-case-only-digit = Dann bleibt für { $place } nur die { $digits }.
step-case-only-places = In { $house } passt die { $sought } dann nur in { $places }.
step-case-needs = Laut { $rules } muss die { $sought } dann in { $places } stehen.
step-case-narrowed = Laut { $rules } gilt dann: { $limits }.
step-case-limit = { $place } ist { $digits }
step-case-no-digit = Damit bleibt für { $place } keine Ziffer.
step-case-no-place = Damit hat die { $sought } in { $house } keinen Platz mehr.
step-case-no-filling = Damit bleiben für { $cells } keine Ziffern, die laut { $rules } möglich sind.
step-case-fails = Das ist unmöglich, { step-conclusion }.

step-count-digits =
    { $digits-count ->
        [1] In { $house } fehlt noch die Ziffer { $digits }.
       *[other] In { $house } fehlen noch die Ziffern { $digits }.
    }
step-count-marks = Laut { $rules } brauchen die Zellen { $cells } mindestens { $count } davon.
step-count-cells =
    { $count ->
        [1] { $cells } hat keine anderen Kandidaten und braucht daher eine davon.
       *[other] { $cells } haben keine anderen Kandidaten und brauchen daher { $count } davon.
    }
step-count-all-taken = Damit sind alle vergeben, { step-conclusion }.
step-turns-whisper = Auf { $rule } wechseln sich niedrige und hohe Ziffern ab.
step-count-too-few-digits =
    { $cells-count ->
        [1] Für { $cells } bleibt keine davon übrig, { step-conclusion }.
       *[other] { $cells } gehören zur selben Gruppe, und für sie bleiben zu wenige dieser Ziffern übrig, { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Platz ist dafür nur in { $cells }, { step-conclusion }.
       *[other] Ohne { $cells } wäre dafür nur in { $places } Platz, und das reicht nicht, { step-conclusion }.
    }

step-same-first = Verfolge die Ziffer von { $first }, welche es auch sein mag.
step-same-by-rule = Laut { $rule } steht sie auch in { $twin }.
step-same-by-house = In { $house } passt sie dann nur in { $twin }.
step-same-candidates = Sie muss in all diesen Zellen ein Kandidat sein, { step-conclusion }.
step-same-no-place = Wäre sie eine { $digits }, hätte sie in { $house } keinen Platz mehr, { step-conclusion }.

technique-ExtraHouseSingle = Einer im Zusatzhaus
technique-LastCellOfASum = Letzte Zelle einer Summe
technique-PlacedPartner = Gesetzter Partner
technique-OneCombination = Einzige Kombination
technique-ThermometerRange = Thermometer-Spanne
technique-RenbanReach = Renban-Reichweite
technique-SandwichEnds = Sandwich-Enden
technique-HighAndLow = Hoch und niedrig
technique-NoPartner = Kein Partner
technique-LeastAndGreatest = Minimum und Maximum
technique-CageCombinations = Käfigkombinationen
technique-RenbanRuns = Renban-Folgen
technique-SandwichFilling = Sandwich-Belag
technique-BetweenLine = Zwischenlinie
technique-Quadruple = Viererkreis
technique-RuleCheck = Regelprüfung
technique-NeededDigit = Nötige Ziffer
technique-CommonPeer = Gemeinsamer Nachbar
technique-RuleOf45 = 45er-Regel
technique-SumCombinations = Summenkombinationen
technique-PartnerChain = Partnerkette
technique-NoPlaceLeft = Kein Platz mehr
technique-ConfinedDigit = Eingesperrte Ziffer
technique-LawOfLeftovers = Law of Leftovers
technique-InniesAndOuties = Innies und Outies
technique-SandwichCases = Sandwich-Fälle
technique-ExtraHouseSubset = Subset im Zusatzhaus
technique-BlockedCombination = Blockierte Kombination
technique-SplitCage = Geteilter Käfig
technique-InnieOutieDifference = Innie-Outie-Differenz
technique-QuadrupleDigit = Ziffer im Viererkreis
technique-WaysToFill = Mögliche Belegungen
technique-DigitInEveryWay = Ziffer in jeder Belegung
technique-SumsInAHouse = Summen im Haus
technique-OddsAndEvens = Gerade und ungerade
technique-SumsTogether = Addierte Summen
technique-OverlappingSums = Überlappende Summen
technique-LongSum = Lange Summe
technique-GroupCount = Gruppen zählen
technique-DigitCount = Ziffern zählen
technique-BlockedWay = Blockierte Belegung
technique-MarksTogether = Kombinierte Zeichen
technique-SameDigit = Gleiche Ziffer
technique-PhistomefelRing = Phistomefel-Ring
technique-ShortCase = Kurze Fallprüfung
technique-LongCase = Lange Fallprüfung

## Errors. They follow a colon, so a whole sentence begins with a capital.

error-at-line = Zeile { $line }: { $cause }

error-no-puzzle = Bis zum Ende der Eingabe wurde kein Rätsel gefunden
error-no-puzzle-in-list = Im JSON oder in der Liste ab hier wurde kein Rätsel gefunden
error-no-puzzle-in-field = Dieser Datensatz hat in „{ $name }“ kein Rätsel
error-open-quote = In diesem Datensatz wird ein Anführungszeichen geöffnet und nicht geschlossen
error-syntax = Das JSON hat in Spalte { $column } einen Syntaxfehler
error-last-comma = Das JSON hat in Spalte { $column } einen Syntaxfehler: Vor der schließenden Klammer steht ein Komma
error-rounded = Eine Tabellenkalkulation hat dieses Rätsel zu einer Zahl gerundet, und seine Ziffern sind verloren: Formatiere die Spalte als Text und gib das Rätsel neu ein
error-only-regions = Das sind die Regionen eines Rätsels, aber daneben steht kein Gitter mit Vorgaben
error-unknown-link = Dieser Link zu { $name } enthält kein Rätsel in einer Form, die Sparkdoku kennt: Öffne ihn und kopiere die Ziffern des Rätsels von dort
error-other-program = Dieses Rätsel hat das Format von { $name }, das nicht unterstützt wird: Bitte den Autor um einen SudokuPad-Link
error-coach-variant = Dies ist eine Variante im Format von sudoku.coach, das nicht unterstützt wird: Bitte den Autor um einen SudokuPad-Link
error-other-file =
    { $kind ->
        [spreadsheet] Das ist eine Tabelle (.xlsx oder .ods), die nicht unterstützt wird: Speichere sie als CSV
        [old-office] Das ist eine Excel- oder Word-Datei (.xls oder .doc), die nicht unterstützt wird: Speichere sie als CSV oder als reinen Text
        [document] Das ist ein Dokument einer Textverarbeitung, das nicht unterstützt wird: Speichere es als reinen Text
        [pdf] Das ist ein PDF, das nicht unterstützt wird: Tippe das Rätsel ab oder kopiere seine Ziffern
        [picture] Das ist ein Bild in einem Format, das nicht unterstützt wird: Speichere es als PNG oder JPEG
        [archive] Das ist eine ZIP-Datei oder eine andere gepackte Datei: Entpacke sie zuerst
       *[binary] Das ist eine Binärdatei oder Text, der nicht in UTF-8 vorliegt
    }
error-second-puzzle = Hier beginnt ein zweites Rätsel, erwartet wird nur eines
error-shared-line = In dieser Zeile stehen zwei Rätsel, erwartet wird eines pro Zeile
error-line-too-long = Die Zeile überschreitet das Limit von 64 KiB
error-too-deep = Listen sind tiefer verschachtelt als das Limit von { $limit }
error-needs-server = Der Link enthält das Rätsel nicht: Öffne ihn und kopiere die Ziffern des Rätsels von dort
error-needs-download = Dieser Kurzlink braucht den Server der Website: Öffne ihn einzeln im Spiel oder starte sparkdoku-cli mit --download
error-download =
    { $cause ->
        [timed-out] sudokupad.app hat nicht innerhalb von { $number } Sekunden geantwortet
        [too-large] Die Antwort von sudokupad.app überschreitet das Limit von { $number } KiB
        [not-found] sudokupad.app hat unter diesem Link kein Rätsel
        [status] sudokupad.app hat mit dem Status { $number } geantwortet
       *[unreachable] sudokupad.app war nicht erreichbar
    }: Bitte den Autor um den langen Link oder öffne { $address } in einem Browser und kopiere den ganzen Text
error-reply-is-collection = Dieser Kurzlink führt zu einer Sammlung, die nicht unterstützt wird: Öffne ihn in SudokuPad und kopiere den Link eines Rätsels
error-reply-is-no-puzzle = Die Antwort von sudokupad.app ist kein Rätsel: Bitte den Autor um den langen Link
error-newer = Der Link stammt von einem neueren Sparkdoku
error-other-xml = Das ist XML mit der Wurzel <{ $root }>, unterstützt wird aber nur das XML von OpenSudoku
error-saved-game = Das ist ein Spielstand von { $program }, der nicht unterstützt wird
error-other-rules = Diese Art Sudoku hat andere Regeln und wird nicht unterstützt
error-damaged =
    { $source ->
        [list] Die Liste ist beschädigt oder unvollständig
        [xml] Das XML ist beschädigt oder unvollständig
        [game-element] Das Element „game“ ist beschädigt oder unvollständig
        [solo-id] Die Solo-ID ist beschädigt oder unvollständig
        [jsudoku] Die JSudoku-Zeichenfolge ist beschädigt oder unvollständig
        [coach-state] Der Spielstand von sudoku.coach ist beschädigt oder unvollständig
        [deleted-candidates] Die Liste der gelöschten Kandidaten ist beschädigt oder unvollständig
       *[link] Der Link ist beschädigt oder unvollständig
    }

error-unknown-rules =
    { $rules-count ->
        [1] Die Regel { $rules } wird nicht unterstützt
       *[other] Die Regeln { $rules } werden nicht unterstützt
    }
error-bad-constraint = Regel { $number } dieses Rätsels aus Sudoku Maker ist beschädigt oder passt nicht ins Gitter
error-cell-count = Die Zahl der Zellen ist { $found } statt { $expected }
error-digits-do-not-fit = Dieses Rätsel hat die Ziffern { $lowest } bis { $highest } auf einem { $side }×{ $side }-Gitter, was nicht unterstützt wird
error-unread-rules = „{ $name }“ gibt diesem Rätsel weitere Regeln, die in diesem Format nicht gelesen werden: Verwende JSON oder einen Link von f-puzzles
error-solution-breaks-rules = Die gespeicherte Lösung passt nicht zu den Vorgaben und den Regeln, die Sparkdoku kennt: Das Rätsel hat andere Regeln oder einen Fehler
error-solution-not-alone = Die Regeln, die Sparkdoku kennt, erlauben außer der gespeicherten Lösung noch andere: Das Rätsel hat eine nicht unterstützte Regel oder zu wenige Vorgaben
error-misshapen-rule =
    { $row ->
        [0] Eine Regel der Art { $key } hat Zellen oder einen Wert, die nicht zu ihr oder zum Gitter passen
       *[other] Die Regel { $key } in Zeile { $row }, Spalte { $column } hat Zellen oder einen Wert, die nicht zu ihr oder zum Gitter passen
    }
error-regions = Die Regionen müssen das Gitter abdecken, jede mit so vielen Zellen wie eine Zeile
error-needs-boxes = Die Regel { $key } braucht Blöcke oder Regionen, und das Gitter hat keins von beiden
error-too-many-rules = Das Rätsel überschreitet das Limit von { $limit } Käfigen, Linien und anderen Markierungen
error-bad-field = Der Wert { $key } des Rätsels ist keine ganze Zahl
error-short-link = Dieser Kurzlink braucht den Server der Website: Öffne ihn in f-puzzles oder SudokuPad und exportiere einen vollständigen f-puzzles-Link
error-unpacks-too-large = Der Link überschreitet entpackt das Limit von { $limit } KiB
error-puzzle-too-long = Das JSON des Rätsels überschreitet das Limit von { $limit } KiB
error-oblong = Das Gitter hat { $rows } Zeilen und { $columns } Spalten, und nicht quadratische Gitter werden nicht unterstützt
error-overlapping = Dieses Rätsel hat mehrere oder überlappende Gitter, was nicht unterstützt wird
error-other-symbols = Dieses Rätsel verwendet Buchstaben oder andere Symbole statt Ziffern, etwa „{ $symbol }“, was nicht unterstützt wird
error-other-digits = Dieses Rätsel hat die Ziffer { $digit } in einem { $side }×{ $side }-Gitter, unterstützt werden nur die Ziffern 1 bis { $side }
error-repeats = In den Zeilen oder Spalten dieses Rätsels dürfen sich Ziffern wiederholen, was nicht unterstützt wird
error-left-out = Das Rätsel wurde ohne Folgendes geöffnet: { $parts }
error-left-out-part =
    { $part ->
        [image] sein Hintergrundbild
        [solution] seine gespeicherte Lösung (die das Gitter nicht füllt)
       *[rule] eine Prüfung der Regel „{ $name }“
    }

error-other-size = Das Gitter ist { $side }×{ $side }, unterstützt werden die Größen 4 bis 16
error-other-boxes = Kein unterstütztes Gitter hat Blöcke der Höhe { $rows } und der Breite { $columns }
error-line-length =
    { $found ->
        [one] Die Textzeile hat { $found } Zelle statt { $expected }
       *[other] Die Textzeile hat { $found } Zellen statt { $expected }
    }
error-row-length =
    { $found ->
        [one] Die Zeile hat { $found } Zelle statt { $expected }
       *[other] Die Zeile hat { $found } Zellen statt { $expected }
    }
error-row-count =
    { $found ->
        [one] Das Rätsel hat { $found } Zeile statt { $expected }
       *[other] Das Rätsel hat { $found } Zeilen statt { $expected }
    }
error-stray = „{ $symbol }“ in Zeile { $row }, Spalte { $column } ist kein Symbol eines { $side }×{ $side }-Rätsels
error-clash =
    { $kind ->
        [row] Zeile { $number } enthält zweimal die { $symbol }, in den Spalten { $first-column } und { $second-column }
        [column] Spalte { $number } enthält zweimal die { $symbol }, in den Zeilen { $first-row } und { $second-row }
       *[box] Block { $number } enthält zweimal die { $symbol }, in Zeile { $first-row }, Spalte { $first-column } und in Zeile { $second-row }, Spalte { $second-column }
    }
error-lost-clue = Im Spielstand fehlt die Vorgabe des Rätsels in Zeile { $row }, Spalte { $column }

## The text form

error-unknown-statement = „{ $name }“ ist weder eine Regel noch ein Schlüsselwort
error-misspelt-statement = „{ $name }“ ist weder eine Regel noch ein Schlüsselwort. Ist „{ $nearest }“ gemeint?
error-bad-word = „{ $name }“ ist weder eine Zahl noch eine Zelle wie r1c2
error-crooked-run = Die Zellen von „{ $name }“ liegen nicht in einer Zeile, Spalte oder Diagonale: Nenne jede Zelle einzeln
error-outside-board = { $name } liegt außerhalb des { $side }×{ $side }-Gitters, dessen Größe „size“ festlegt
error-given-twice = Zeile { $row }, Spalte { $column } hat schon eine andere Vorgabe
error-statement-needs =
    { $what ->
        [number] „{ $name }“ nimmt genau eine Zahl
        [no-number] „{ $name }“ nimmt keine Zahl
        [other-number] „{ $name }“ kann diese Zahl nicht haben
        [digits] „{ $name }“ braucht Zellen und Ziffern von 1 bis { $side }
        [no-cells] „{ $name }“ gilt für das ganze Gitter und nimmt keine Zellen
        [area] „{ $name }“ braucht 1 bis { $side } verschiedene Zellen
        [pair] „{ $name }“ braucht zwei Zellen mit gemeinsamer Kante
        [line] „{ $name }“ braucht die Zellen einer Linie, keine zweimal hintereinander
        [arrow] „{ $name }“ braucht den Kreis und dann die Zellen der Linie
        [outside] „{ $name }“ braucht die Randzelle neben dem Hinweis und dann die nächste in seiner Richtung
        [corner] „{ $name }“ braucht die vier Zellen um eine Ecke
        [copy] „{ $name }“ braucht einige Zellen und dann ebenso viele, die sie kopieren
       *[other] „{ $name }“ passt so nicht auf ein { $side }×{ $side }-Gitter
    }

# These two also follow "Es hat".
error-no-solution = keine Lösung
error-multiple-solutions = mehrere Lösungen

error-not-found = Eine begrenzte Suche fand kein solches Rätsel; ein anderer Startwert kann helfen
error-size-not-offered = Neue Rätsel gibt es in den Größen 4, 6, 8, 9, 10, 12 und 16; ein Rätsel anderer Größe lässt sich öffnen und spielen
error-level-not-offered = 4×4- und 6×6-Rätsel gibt es nur in Leicht, Mittel und Schwer
error-technique-not-offered = Bei dieser Größe und Symmetrie ist diese Technik nie der schwerste Schritt oder zu selten, um gefunden zu werden
error-variant-not-offered = Varianten gibt es als 9×9 von Leicht bis Meister und als 6×6 von Leicht bis Schwer, aber kein 6×6-Windoku und kein schweres 6×6 mit Anti-Springer; Nebel gibt es bis Schwer
error-impossible = Kein Gitter dieser Größe erfüllt all diese Regeln zugleich
error-symmetry-not-offered = Ein Chaos-Sudoku in 6×6 kann nicht symmetrisch zur Diagonale sein; wähle eine andere Symmetrie
error-not-under-fog = Nebel lässt sich nicht mit Hinweisen außerhalb des Gitters mischen, auch nicht mit Regeln, bei denen eine fehlende Markierung zählt
error-mix-not-found = Kein Rätsel dieser Größe und Stufe gefunden, das all diese Regeln braucht; versuche weniger Regeln, eine andere Stufe oder einen anderen Startwert

error-not-an-address = Eine Adresse beginnt mit https:// oder http:// und hat keine Leerzeichen und höchstens 200 Zeichen
error-too-many-drawings = das Rätsel überschreitet die Grenze von 5.000 Zeichnungen, 100.000 Punkten oder 64 KiB Text
error-off-board = eine Zeichnung, der Nebel oder die gespeicherte Lösung passt nicht zum Gitter

## Setting a puzzle

workbench = Rätsel erstellen
bench-untitled = Ohne Titel
bench-details = Dieses Rätsel
bench-drafts = Entwürfe
bench-test = Testen
bench-back = Zurück zum Entwurf
bench-not-ready = Zum Testen oder Teilen braucht ein Rätsel genau eine Lösung.
bench-more = Mehr Regeln
bench-drawn-rules = Zum Zeichnen
bench-whole-board = Für das ganze Gitter
bench-symmetry = Symmetrie
bench-no-symmetry = Keine Symmetrie
bench-turn = Drehung
bench-mirror = Spiegel
bench-diagonal = Diagonale
bench-no-fog = Nebel entfernen
bench-how-digit = Wähle eine Zelle, dann ihre Ziffer.
bench-how-fog = Wähle oder überstreiche die Zellen, die anfangs frei sind. Der Rest liegt im Nebel.
bench-how-regions = Ziehe über jede Region. Drücke auf eine Zelle, um sie herauszunehmen.
bench-how-cell = Drücke auf eine Zelle, um sie zu markieren oder die Markierung zu entfernen.
bench-how-candidates = Wähle eine Zelle, dann die Ziffern, die sie enthalten darf.
bench-how-area = Ziehe über die Zellen. Drücke auf einen Bereich, um ihn zu entfernen.
bench-how-cage = Ziehe über die Zellen und gib die Zahl ein. Drücke auf einen Käfig, um ihn zu ändern.
bench-how-edge = Ziehe von einer Zelle zur Nachbarzelle. Erneutes Ziehen entfernt das Zeichen.
bench-how-sign = Ziehe von der kleineren Ziffer zur größeren.
bench-how-line = Ziehe vom Anfang der Linie aus. Drücke auf eine Linie, um sie zu entfernen.
bench-how-valued-line = Ziehe die Linie. Gib eine Zahl ein, wenn es nicht die übliche ist.
bench-how-arrow = Ziehe vom Kreis aus. Gib für ein Oval danach die Zahl seiner Zellen ein.
bench-how-outside = Ziehe von der Zelle neben dem Hinweis nach innen und gib seine Zahl ein.
bench-how-corner = Ziehe schräg über eine Ecke und gib ihre Ziffern ein.
bench-how-copy = Ziehe über die Zellen der Vorlage. Drücke auf einen Klon, um ihn zu entfernen.
bench-how-place-copy = Drücke nun dorthin, wo die Kopie der ersten Zelle liegen soll.
bench-how-number = Gib ein, was dort stehen soll.
bench-misfit = Diese Regel passt nicht zu diesen Zellen oder zu dieser Größe.
bench-needs-boxes = „{ $rule }“ braucht Blöcke oder Regionen.
bench-bad-number = { $number } passt hier nicht. Gib eine andere Zahl ein.
bench-no-solution = Keine Lösung
bench-one-solution = Eine Lösung
bench-several = Mehrere Lösungen
bench-regions-unfinished = Regionen unfertig
bench-cells-left = Zellen ohne vollständige Region: { $count }. Die letzte Region musst du nicht zeichnen.
bench-solutions =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
bench-about-so-many = etwa { $count } Lösungen
bench-about-power = etwa { $whole },{ $tenth } × 10^{ $exponent } Lösungen
bench-ignores-fog = Diese Befunde lassen den Nebel außer Acht: Teste, ob man hindurchkommt.
bench-about-notes = Die Notizen sind die Ziffern, die in einer Lösung vorkommen. Ohne Notizen ist jede möglich.
bench-about-differing = Die beiden Lösungen unterscheiden sich in den gefärbten Zellen.
bench-unknown-rules = Es zählen nur die Regeln, die Sparkdoku kennt.
bench-finding-conflict = Widersprüchliche Vorgaben werden gesucht…
bench-conflict =
    { $count ->
        [one] { $count } Vorgabe ist nicht erfüllbar. Ihre Zellen sind rot.
       *[other] { $count } Vorgaben widersprechen sich. Ihre Zellen sind rot.
    }
bench-reach =
    { $count ->
        [one] Logik allein setzt { $count } Ziffer, bis Stufe { $level }.
       *[other] Logik allein setzt { $count } Ziffern, bis Stufe { $level }.
    }
bench-reach-none = Logik allein setzt noch keine Ziffer.
bench-solved-by-logic = Stufe: { $level }. Am schwersten ist Schritt { $number } von { $count }: { $step }.
bench-all-needed = Jede Vorgabe ist nötig.
bench-show = Anzeigen
bench-notes = Notizen
bench-solution = Lösung
bench-nth-solution = Lösung { $number }
bench-steps = Schritte
bench-step-number = { $number } von { $count }
bench-hardest = Schwerster
bench-no-step = Logik findet noch keinen Schritt.
bench-suggestions = Vorschläge
bench-suggestion = Mit { $clue }: { $solutions }
bench-not-needed = Kein Bedarf an { $clue }
bench-repair = Bei { $clue } muss es { $number } heißen
bench-may-be-at-fault = Es kann allein an { $clue } liegen
bench-part-of-conflict = Es liegt auch an { $clue }
bench-add = Setzen
bench-show-all = Alle { $count } zeigen
bench-complete = Für mich fertigstellen
bench-add-fewest = Möglichst wenige Ziffern ergänzen
bench-stop = Suche läuft… Abbrechen
bench-completed = Ergänzte Ziffern: { $count }. Stufe: { $level }.
bench-not-completed = Nichts wurde ergänzt: { $cause }.
bench-author = Dein Name
bench-our-words = Regeln für mich schreiben
bench-about-our-words = Bis du sie bearbeitest, folgen die Regeln deiner Zeichnung, und alle lesen sie in ihrer eigenen Sprache.
bench-about-own-words = Dieser Text wird unverändert angezeigt. Passe ihn an, wenn du die Zeichnung änderst.
bench-drop-drawings = Originalzeichnungen entfernen
bench-about-drawings = Die Originalzeichnungen bleiben, auch wenn du die zugehörige Regel entfernst.
bench-new = Neuer Entwurf
bench-facts = Ziffern: { $digits } · Regeln: { $rules }
bench-remove-question = Entwurf entfernen?
bench-about-drafts = Ein Entwurf wird ab der ersten Änderung hier aufbewahrt.
workbench-effect = Dein eigenes, mit beliebigen Regeln
edit-puzzle = Dieses Rätsel bearbeiten
edit-puzzle-effect = Als Kopie. Dieses Spiel wird nicht mehr gewertet
test-play = Testspiel
about-test-play = Dieser Test wird weder gespeichert noch gezählt. Der Stift führt zurück.
share-elsewhere = SudokuPad
save-picture = Als Bild speichern
save-picture-effect = Eine SVG-Datei mit den Regeln
picture-saved = Das Bild ist gespeichert.
picture-not-saved = Kein Bild wurde gespeichert: { $cause }.
imported-drafts =
    { $count ->
        [one] { $count } Entwurf importiert.
       *[other] { $count } Entwürfe importiert.
    }
draft-conflict = Keine Lösung: Die gefärbten Vorgaben widersprechen sich. Prüfe sie.
draft-change-sum = Keine Lösung. Möglicher Tippfehler { $number } von { $count }: Der Käfig bei { $cell } hat die Summe { $sum }, nicht { $typed }.
clue-name-given = der { $digit } in { $cell }
clue-name-on-edge = { $name } zwischen { $first } und { $last }
error-too-easy = Es hat schon eine Lösung und ist leichter; entferne eine Vorgabe oder wähle eine leichtere Stufe
error-not-completed = Für diese Stufe wurden keine passenden Ziffern gefunden; versuche eine andere Stufe
bench-rule =
    { $kind ->
        [Jigsaw] Regionen
        [NoBoxes] Ohne Blöcke
        [RisingDiagonal] Steigende Diagonale
        [FallingDiagonal] Fallende Diagonale
        [Windoku] Windoku
        [DisjointGroups] Positionsgruppen
        [ExtraRegion] Extraregion
        [AntiKnight] Anti-Springer
        [AntiKing] Anti-König
        [NonConsecutive] Non-Consecutive
        [Cage] Käfig
        [ProductCage] Produktkäfig
        [Clone] Klon
        [RowIndexer] Zeilenindex
        [ColumnIndexer] Spaltenindex
        [Odd] Ungerade
        [Even] Gerade
        [Minimum] Minimum
        [Maximum] Maximum
        [Thermometer] Thermo
        [SlowThermometer] Langsames Thermo
        [Whisper] Whisper
        [Renban] Renban
        [Palindrome] Palindrom
        [RegionSum] Regionssumme
        [EntropicLine] Entropie
        [ModularLine] Modulo
        [ParityLine] Parität
        [Zipper] Reißverschluss
        [Nabner] Nabner
        [SameDifference] Gleiche Differenz
        [TenLine] Zehnerlinie
        [Lockout] Lockout
        [DoubleArrow] Doppelpfeil
        [Between] Zwischenlinie
        [Arrow] Pfeil
        [WhiteDot] Weißer Punkt
        [BlackDot] Schwarzer Punkt
        [NegativeRatio] Alle schwarzen Punkte
        [Xv] XV
        [NegativeXv] Alle X und V
        [Inequality] Ungleichung
        [Quadruple] Viererkreis
        [LittleKiller] Little Killer
        [Sandwich] Sandwich
        [XSum] X-Summe
        [Skyscraper] Hochhaus
        [NumberedRoom] Zimmernummer
        [Candidates] Kandidaten
       *[other] { $kind }
    }
