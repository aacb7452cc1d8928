### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### puzzle, grid = grille
### game = partie
### cell = case
### digit = chiffre
### row, column, box = ligne, colonne, bloc
### house = unité
### region = région
### clue, given = chiffre donné
### hint = indice
### note = note
### candidate = candidat
### rule out = éliminer, exclure
### sees = voit
### naked, hidden single = singleton nu, caché
### pair, triple, quad = paire, triplet, quadruplet
### locked candidates = candidats verrouillés
### fish, fin = poisson, nageoire
### pivot, pincer = pivot, pince
### strong, weak link = lien fort, faible
### chain, loop = chaîne, boucle
### forcing chain = chaîne forcée
### colouring = coloriage
### almost locked set = ensemble presque verrouillé (ALS)
### cage, combination = cage, combinaison
### run = suite
### daily = grille du jour, défi
### streak = série
### stall = blocage

## The language

language-name = Français
first-weekday = 1
language = Langue · Language
language-not-loaded = Cette langue n’a pas pu être téléchargée. Vérifiez la connexion ou rechargez la page, puis choisissez-la de nouveau.

## Common words

cancel = Annuler
close = Fermer
ok = OK
size = Taille
other-size = Autre taille
level = Niveau
higher-level = Niveau suivant
solved = Résolu
play = Jouer
tell-more = En savoir plus
name = Sparkdoku
nothing-generated = Aucune grille de ce type n’a été trouvée. Réessayez.
no-file-chosen = aucun fichier n’a été choisi
menu = Menu
mistakes = Erreurs
pause = Pause
undo = Annuler
hint = Indice
nothing-selected = Grille, aucune case sélectionnée
lesson = Leçon
back = Retour
export = Exporter
puzzle-refused = Cette grille n’est pas jouable : { $reason }.
not-opened = Rien n’a été ouvert : { $cause }.
choice-option = { $choice } : { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-extreme = Extrême
level-beyond = Extrême+
level-unrated = Sans niveau
level-unchecked = Non vérifiée
cell-name = r{ $row }c{ $column }
cell-spoken = Ligne { $row }, colonne { $column }
list-comma = { $first }, { $next }
cell-empty = vide
previous-link = Lien précédent
next-link = Lien suivant
mistake-count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
per-cent = { $share } %
automatic-notes = Notes automatiques
kind = Type
kind-classic = Classique
kind-mixed = Règles mixtes
kind-fog = Brouillard
kind-published = Règles propres
variant-name =
    { $variant ->
        [killer] Killer
        [jigsaw] Irrégulier
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Thermo
        [arrow] Flèches
        [kropki] Kropki
        [xv] XV
        [even-odd] Pair-impair
        [anti-knight] Anti-cavalier
        [anti-king] Anti-roi
        [non-consecutive] Non consécutif
        [whispers] Whispers
        [renban] Renban
        [sandwich] Sandwich
        [full-kropki] Kropki complet
        [full-xv] XV complet
        [entropic] Entropique
        [zipper] Zip
        [region-sum] Sommes égales
        [palindrome] Palindrome
        [between] Intervalle
        [quadruple] Quadruple
        [x-sum] Somme X
        [skyscraper] Gratte-ciel
        [fog] Brouillard
       *[little-killer] Little killer
    }
previous-kind = Type précédent
next-kind = Type suivant

## Backup

storage-warning = Gardez vos parties
about-storage = Ce navigateur peut effacer vos parties et vos statistiques. Safari le fait après sept jours sans visite. Installez Sparkdoku pour les garder, ou exportez une copie.
how-to-install = Pour l’installer, choisissez « Sur l’écran d’accueil », « Ajouter au Dock » ou « Installer » dans le menu du navigateur. Importez-y ensuite votre copie.
install = Installer
export-too-large = la limite de 256 Mo serait dépassée, supprimez donc d’abord des parties en cours
bad-game = partie { $number } : { $cause }
exported = Vos parties, statistiques et réglages ont été exportés.
not-exported = Rien n’a été exporté : { $cause }.
imported =
    { $count ->
        [0] Toutes les parties de ce fichier sont déjà ici.
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
settings-not-imported = Les réglages du fichier n’ont pas été importés, car vous avez choisi les vôtres ici.
import-stopped = L’importation s’est arrêtée sur une erreur de stockage. Vous pouvez la relancer sans risque.
not-imported = Rien n’a été importé : { $cause }.

## Cages

sum-heading =
    { $count ->
        [one] { $sum } en { $count } case
       *[other] { $sum } en { $count } cases
    }
sum-short = { $sum } en { $count }
no-cage-selected = Choisissez une cage pour ses combinaisons
selection-sum = Ces { $count } cases totalisent { $sum }
selection-no-sum = Somme inconnue pour ces { $count } cases
about-combinations = Appuyez sur une combinaison pour la barrer.
cage-heading = Cage : { $sum }
diagonal-heading = Diagonale : { $sum }
arrow-heading = Flèche vers { $tip }
arrow-heading-with-sum = Flèche vers { $tip } : { $sum }
sandwich-row = Ligne { $number }
sandwich-column = Colonne { $number }
sandwich-heading = { $line } : { $sum } entre le { $low } et le { $high }
empty-sandwich = Le { $low } et le { $high } sont côte à côte.
next-sum = Somme suivante ici, { $number } sur { $count } affichée
no-combination = Aucune combinaison ne convient aux chiffres de la grille.
no-combination-short = Aucune combinaison possible
many-combinations = Trop de combinaisons. Elles s’affichent quand il en reste { $count } ou moins.
many-combinations-short = Trop de combinaisons
about-totals = Sélectionnez des lignes, des colonnes ou des blocs entiers pour voir leur total.
about-cages = Les chiffres d’une cage totalisent le nombre indiqué, sans se répéter. Sélectionnez des cages entières pour voir leur total.
strike-out = Barrer { $digits }
more-combinations = Autres combinaisons, page { $page } sur { $count }

## Daily puzzles

next-daily = Défi suivant
daily = Défi du jour
streak =
    { $days ->
        [0] Une grille par jour pour bâtir une série.
        [one] Votre série est de { $days } jour.
       *[other] Votre série est de { $days } jours.
    }
calendar-month = { month-name } { $year }
daily-date = { weekday-name } { day-of-month } { month-name }
days-in-a-row =
    { $days ->
        [one] { $days } jour de série
       *[other] { $days } jours de suite
    }
continue-daily = Reprendre
daily-solved-in = Résolu en { $time }
days-solved-in = Jours réussis en { month-name }
dailies-solved = Défis résolus
# Only the first of a month is an ordinal.
day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
calendar-solved =
    { $solved ->
        [one] { $solved } grille résolue
       *[other] { $solved } grilles résolues
    }
calendar-day =
    { $begun ->
        [0] { weekday-name } { day-of-month } { month-name }, { calendar-solved }
       *[other] { weekday-name } { day-of-month } { month-name }, { calendar-solved }, { $begun } en cours
    }
play-today = Jouer le défi du jour : { $level }
continue-today = Reprendre le défi du jour : { $level }
month-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
weekday-name =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-short =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
previous-month = Mois précédent
next-month = Mois suivant
daily-variant = Variante du jour : { $kind }
short-link = Lien court
about-short-link = Ce lien ne contient pas sa grille, qui se trouve sur le serveur de SudokuPad.
download = Télécharger depuis { $site }
downloading = Téléchargement depuis { $site }…

## Editor

editor = Saisir une grille
blank = Vide
clear = Vider
solve = Résoudre
hide = Cacher
draft-replaced = Cette grille a remplacé celle que vous saisissiez. « Annuler » rétablit la vôtre.
draft-brought-back = Voici un brouillon précédent. L’autre est conservé : « Annuler » les parcourt tous.
draft-not-imported = La grille à moitié saisie du fichier a été ignorée, car l’éditeur en contient une autre. Videz-le et refaites l’importation pour l’obtenir.
next-fix = Suivant
fix = Corriger
draft-empty = Saisissez les chiffres ligne par ligne. Espace ou 0 laisse une case vide.
draft-unique = Solution unique. Niveau : { $level }.
draft-unique-beyond = Solution unique, mais il faut tâtonner.
draft-unique-grading = Solution unique. Calcul du niveau…
draft-begun =
    { $clues ->
        [one] { $clues } chiffre pour l’instant, et plusieurs solutions.
       *[other] { $clues } chiffres pour l’instant, et plusieurs solutions.
    }
draft-several = Plusieurs solutions : les cases ombrées sont indéterminées. Un chiffre est peut-être absent, faux ou mal placé.
draft-no-fix = Aucune solution, et une seule coquille ne suffit pas à l’expliquer.
draft-checking = Vérification…
draft-change =
    Aucune solution. Coquille probable { $number } sur { $count } :
    { $cell } vaut { $digit }, et non { $typed }.
draft-change-several =
    Aucune solution. Coquille probable { $number } sur { $count } : { $cell } peut valoir { $digits }.
    Vérifiez l’original. Corriger met { $digit }, Suivant propose la suite.
draft-move =
    Aucune solution. Coquille probable { $number } sur { $count } :
    le { $typed } en { $cell } devrait être en { $to }.
draft-remove =
    Aucune solution. Coquille probable { $number } sur { $count } :
    le { $typed } en { $cell } est faux ou en trop.
draft-cell-slip = peut-être une coquille
draft-cell-undecided = indéterminée
draft-cell-blank = vide
draft-cell-region = région formée de { $cells }
photo = Photo
photo-spoken = La photo de la grille
photo-doubts =
    { $count ->
        [one] Vérifiez la case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }
photo-other-grids = L’image a plusieurs grilles. La plus grande a été lue.
digit-kind = Ce chiffre
kind-clue = Donné
kind-entry = Ma saisie
next-doubt = Autre « ? »
next-doubt-spoken = Case douteuse suivante
draft-cell-entry = votre saisie { $digit }
draft-cell-doubtful = peut-être mal lue
tool = Tracer
tool-digits = Chiffres
tool-cages = Cages
tool-regions = Régions
diagonals = Diagonales
about-regions = Glisser depuis une région l’agrandit, en prenant des cases aux autres. Inutile de tracer la dernière région.
digit-keys = Touches : Z pour les chiffres, X pour les cages, C pour les régions et V pour les diagonales.
cage-keys = Touches : Maj et les flèches tracent une cage. Espace passe à la case libre suivante, et Suppr efface la cage.
region-keys = Touches : Maj et les flèches tracent une région. Espace passe à la case libre suivante, et Suppr efface la région.
draft-no-cages = Glissez sur les cases d’une cage, puis saisissez sa somme.
draft-no-regions = Glissez sur les cases de chaque région.
draft-no-sum = Saisissez la somme de la cage en { $cell }.
draft-impossible-sum =
    { $count ->
        [one] Cage en { $cell } : aucun chiffre ne vaut { $sum }.
       *[other] Cage en { $cell } : { $count } chiffres différents ne peuvent pas totaliser { $sum }.
    }
draft-wrong-total = Le total des sommes est { $total }, mais doit être { $due }.
draft-in-pieces = Le contour en { $cell } est en plusieurs morceaux. Effacez-le et retracez-le.
draft-small-region = La région en { $cell } a { $count } de ses { $side } cases.
draft-no-region = { $count } cases sont encore sans région.
draft-uncaged =
    { $count ->
        [one] Plusieurs solutions pour l’instant. { $count } case est sans cage.
       *[other] Plusieurs solutions pour l’instant. { $count } cases sont sans cage.
    }
draft-variant-several = Plusieurs solutions. Un chiffre, un contour ou une diagonale est peut-être absent, faux ou mal placé.
draft-variant-unsolvable = Aucune solution. Vérifiez les chiffres, les sommes et les contours.

## Command line

flags-about = Le sudoku qui finit en feu d’artifice. Sans option, ouvre la partie enregistrée
flag-size = Lancer une partie de cette taille : 4, 6, 8, 9, 10, 12 ou 16
flag-level = Lancer une partie de ce niveau : easy, medium, hard, expert, master ou extreme
flag-variant = Lancer une partie de cette variante, ou d’un mélange : killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper ou fog
flag-language = Changer la langue du jeu, par exemple « de » ou « ja »
flag-seed = Lancer la partie que donne cette graine
flag-puzzle = Jouer cette grille, ce lien ou ce recueil, sous forme de texte ou de fichier
flag-base-url = L’adresse de la page qu’ouvrent les liens partagés et les codes QR
flag-data-dir = Garder les parties et les réglages ici plutôt que dans le dossier de données du système

## The board, its panels and its dialogs

working = Préparation de la grille
about-help = Vérifier, Annuler les erreurs et Révéler comptent comme une aide, de même que Terminer pour plus de { $cells } cases.
limit-title = Trois erreurs
limit-body = Vous pouvez encore finir cette grille, mais son temps ne sera pas classé.
go-on = Finir sans classement
hints = Indices
link-damaged = le lien est endommagé
not-offered = Les grilles 4×4 et 6×6 n’existent qu’aux niveaux facile, moyen et difficile.
not-generated = Aucune grille n’a été créée : { $cause }.
variant-refused = Cette grille n’est pas jouable avec les règles qui ont été lues : { $reason }.
forked = Cette partie a aussi été jouée dans une autre fenêtre. Les deux versions sont dans « Mes parties ».
played-on-both = Cette partie a aussi été poursuivie ici. La grille montre la version que vous venez d’ouvrir ; l’autre est dans « { games } ».
unranked = Non classé
unranked-by-setting = Cette partie n’est plus classée, car « { show-mistakes } » en dit plus que lorsque vous avez placé vos chiffres.
time = Temps
paused = En pause
resume = Reprendre
mode = Mode
redo = Refaire
erase = Effacer
more = Plus
game-damaged = les données sont endommagées
bad-rules = ses règles sont prévues pour une autre taille
bad-move = le coup { $number } ne correspond pas à la grille
bad-puzzle = sa grille n’est pas jouable ({ $reason })
kind-of-game = { $size } { $level }
kind-of-daily = Défi du { day-of-month } { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $kind } { $size }
month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
standing-automatic-notes = notes automatiques
standing-helped = avec aide
standing-unranked = non classé
paint-orange = orange
paint-turquoise = turquoise
paint-green = vert
paint-yellow = jaune
paint-violet = violet
paint-pink = rose
cell-in-fog = dans le brouillard
paint-grey = gris
paint-lime = vert clair
paint-blue = bleu
cell-given = chiffre donné
cell-notes = notes { $digits }
cell-corner-notes = notes de coin { $digits }
cell-centre-notes = notes centrales { $digits }
cell-note-colour = note { $digit } en { $colour }
cell-wrong = faux
cell-clashing = en conflit
cells-selected = { $count } cases sélectionnées
status-daily = Défi, { day-of-month } { month-short }
status-daily-unranked = { day-of-month } { month-short }, non classé
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Aucune erreur jusqu’ici
verdict-no-clash = Aucun conflit. La solution est inconnue
verdict-wrong =
    { $count ->
        [one] { $count } chiffre faux
       *[other] { $count } chiffres faux
    }
verdict-went-back =
    { $count ->
        [one] { $count } coup annulé
       *[other] { $count } coups annulés
    }
verdict-erased =
    { $count ->
        [one] { $count } chiffre faux effacé
       *[other] { $count } chiffres faux effacés
    }
verdict-full-but-wrong = Remplie, mais pas encore juste
verdict-bookmarked = Signet posé. Retour via « Plus »
verdict-not-only-singles = Pas encore : il reste une étape plus dure
verdict-finish-blocked = Pas encore : un chiffre est faux
verdict-already-right = Ce chiffre est juste
status-notes-hidden = Notes masquées
choose-note-to-colour = Choisissez le chiffre de la note à colorer
verdict-given-up = Abandon. Voici la solution
mode-digit = Chiffre
mode-notes = Notes
mode-corner = Coin
mode-centre = Centre
mode-colour = Couleur
mode-pen = Stylo
key-spoken = { $symbol }, il en reste { $remaining }
key-remaining = reste { $count }
colour-the-cell = Case
colour-a-note = Note
colour-this-note = Note { $digit }
more-notes = Notes
more-bookmark = Signet
more-help = Aide
more-game = Cette partie
fill-notes = Tout noter
fill-notes-effect = Les chiffres possibles de chaque case
check = Vérifier
check-effect = Signale les chiffres faux
check-clashes-effect = Signale les chiffres en conflit
go-back = Annuler les erreurs
go-back-effect = À la dernière position sans erreur
restart = Recommencer
restart-effect = Vide la grille ; le chrono continue
hide-notes = Cacher les notes
show-notes = Voir les notes
hide-notes-effect = Même cachées, elles sont gardées
bookmark = Poser un signet
bookmark-effect = Mémorise cette position
return = Aller au signet
return-effect = À la position du signet
reveal = Révéler
reveal-effect = Inscrit le bon chiffre dans la case choisie
finish = Terminer
finish-effect = Remplit la grille, si le reste est élémentaire
give-up = Abandonner
give-up-effect = Montre la solution
give-up-question = Abandonner ?
about-giving-up = Vous verrez la solution, et la grille ne comptera pas comme résolue.
show-solution = Voir la solution
keep-playing = Continuer
next-puzzle = Grille suivante
result-faster = C’est { $gap } de moins que votre temps habituel, { $usual }.
result-slower = C’est { $gap } de plus que votre temps habituel, { $usual }.
result-as-usual = C’est exactement votre temps habituel.
result-shared = J’ai résolu Sparkdoku ({ $game }) en { $time }
hint-count =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
result-solved-before = déjà jouée
result-given-up = pas de victoire, après abandon
result-unchecked = La grille est pleine et sans conflit. Sparkdoku n’a pas pu vérifier les règles propres à l’auteur.
result-first = Première grille de ce type
result-best = Record battu de { $gain }
result-streak = Série
result-setter-says = Message de l’auteur : « { $message } »
attempts =
    { $count ->
        [0] Vérification de la solution et du niveau
       *[other] Essai de la grille { $count }
    }

## Help

about = À propos
third-party = Licences tierces
learn-the-rules = Apprendre en 4×4
help = Aide
rule-fill = Placez un chiffre dans chaque case vide.
rule-no-repeat = Pas de doublon par ligne, colonne ou bloc.
rule-one-solution = Il y a toujours une solution unique.
help-row = { $action } : { $keys }
help-device = Jouer avec
help-touch = Écran tactile
help-keyboard = Clavier et souris
help-digit-touch = Touchez une case, puis un chiffre du pavé. Le même chiffre l’enlève.
help-digit-first-touch = Touchez un chiffre du pavé, puis chaque case où il va.
help-marks = Notes et couleurs
help-marks-touch = Choisissez un mode au-dessus du pavé, puis touchez ses touches.
help-select-several-touch = Faites glisser un doigt sur les cases.
help-zoom-touch = Pincez la grille avec deux doigts.
help-pan = Déplacer la grille zoomée
help-pan-touch = Faites-la glisser avec deux doigts.
help-pan-keys = Glisser, bouton droit
help-double-tap = Double appui
help-double-tap-touch = Sur un chiffre, il choisit tous ses pareils. Sur une case à une seule note, il saisit ce chiffre.
help-long-press = Appui long
help-long-press-touch = Il ne fait que choisir : un doigt posé ne saisit jamais de chiffre.
help-pen-touch = Glissez entre centres ou coins pour un trait. Touchez une case pour un cercle, puis encore pour une croix.
help-selecting = Choisir
help-writing = Écrire
help-game = La partie
help-move = Se déplacer
help-move-keys = Flèches
help-select-several = Sélection multiple
help-select-several-keys = Glisser, Maj ou Ctrl
help-select-equal = Choisir les chiffres égaux
help-select-equal-keys = Double-clic
help-digit = Saisir un chiffre
help-digit-keys = Son chiffre ou sa lettre
help-note = Note
help-note-keys = Maj + chiffre
help-centre-note = Note centrale, si activée
help-centre-note-keys = Ctrl + chiffre
help-colour = Couleur
help-colour-keys = Ctrl + Maj + 1–9
help-mode = Changer de mode
help-mode-keys = Espace, ou Z X C V
help-pen = Stylo, une fois activé dans Plus
help-pen-keys = B
help-pen-line = Trait entre des cases
help-pen-line-keys = Glisser du centre, ou Maj + flèche
help-pen-diagonal = Diagonale
help-pen-diagonal-keys = Maj + Début, Fin, Pg préc., Pg suiv.
help-pen-edge = Trait sur un bord
help-pen-edge-keys = Glisser d’un coin, ou Ctrl + flèche
help-pen-circle = Cercle, croix
help-pen-circle-keys = Clic sur la case, ou Entrée
help-pen-edge-cross = Croix sur un bord
help-pen-edge-cross-keys = Clic dessus, ou Ctrl + Maj + flèche
help-erase = Effacer
help-erase-keys = Suppr, Retour arrière ou 0
help-undo = Annuler, refaire
help-undo-keys = Ctrl+Z, Ctrl+Y
help-hint = Indice
help-hint-keys = ?
help-zoom = Zoom
help-zoom-keys = Molette, pincer, + et −
help-rules = Règles de la variante
help-rules-keys = R
help-pause = Pause, nouvelle partie, plus
help-pause-keys = P, N, M
help-paste = Coller, ouvrir, copier
help-paste-keys = Ctrl + V, O, C
help-mac = Sur Mac
help-mac-keys = Cmd + Z, V, O, C
help-buttons = Aller aux boutons
help-buttons-keys = Tab
help-close = Fermer, désélectionner
help-close-keys = Échap
about-version = Sparkdoku { $version }, réalisé avec Bevy, Hanabi et egui.
about-licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0.
about-translations = Les traductions de l’anglais ont été faites par un modèle de langage et peuvent contenir des erreurs.
help-colour-note = Colorer une note
help-colour-note-keys = V, V, son chiffre, 1–9
help-only-note = Valider l’unique note

## Hints

searching = Recherche de l’étape la plus simple…
apply = Appliquer
list-and = { $first } et { $last }
list-and-more = { $first } et d’autres
hint-wrong-heading =
    { $count ->
        [one] Un chiffre est faux
       *[other] { $count } chiffres sont faux
    }
hint-wrong =
    { $count ->
        [one] Aucune déduction n’est sûre tant qu’il n’est pas corrigé.
       *[other] Aucune déduction n’est sûre tant qu’ils ne sont pas corrigés.
    }
hint-look-again = Regardez bien
hint-check-cells = Vérifiez { $cells }.
hint-erase-heading = Effacez pour continuer
hint-erase = La solution a autre chose en { $cells }.
hint-lost-note-heading = Il manque une note
hint-lost-note = Le bon chiffre a disparu des notes d’une case.
hint-check-notes = Vérifiez les notes en { $cell }.
hint-restore-heading = Remettez la note
hint-restore = Les notes en { $cell } ont perdu le { $digit }, qui est le bon chiffre.
hint-stale-heading = Des notes ne sont plus à jour
hint-stale = Il leur manque des candidats éliminés par un chiffre effacé depuis. « Appliquer » les complète.
hint-no-step-heading = Aucune étape à expliquer
hint-no-step = Aucune étape simple ne découle des règles que Sparkdoku peut utiliser ici. Relisez les règles de l’auteur, ou continuez pour révéler un chiffre.
hint-will-reveal = Regardez { $cell }. Son chiffre sera révélé ensuite.
hint-revealed = Dans la solution, { $cell } vaut { $digit }.
no-hints-unchecked = Cette grille n’a pas d’indices, car elle est venue sans solution et Sparkdoku ne connaît pas toutes ses règles.
hint-where-heading = Où chercher
hint-which-digit =
    { $count ->
        [one] Regardez { $cells }. Quel chiffre pouvez-vous placer ?
       *[other] Le motif est en { $cells }. Quel chiffre pouvez-vous placer ?
    }
hint-what-goes =
    { $count ->
        [one] Regardez { $cells }. Que permet d’éliminer cette case ?
       *[other] Le motif est en { $cells }. Que permet-il d’éliminer ?
    }
hint-link-number = Lien { $number } sur { $count }
hint-stage-number = Indice { $number } sur 3
hint-next-caption = Où chercher ensuite

## Opening puzzles

open = Ouvrir
about-opening = Vous pouvez aussi déposer un fichier sur la grille.
text-too-large = le texte dépasse la limite de 16 Mo fixée pour les grilles
collection = Recueil
next-unsolved = Prochaine à faire
solved-mark = ✓ résolue
paste = Coller
paste-effect = Une grille, un lien ou une image copiés
open-file = Ouvrir un fichier
open-file-effect = Une grille, un recueil ou une photo
take-photo = Prendre une photo
take-photo-effect = D’une grille sur papier, même entamée
reading-picture = Lecture de l’image. Elle reste sur cet appareil.
picture-no-grid = Aucun sudoku n’a été trouvé dans l’image. Essayez-en une qui montre toute la grille, nette et bien éclairée.
picture-other-size = L’image montre une grille de { $rows }×{ $columns } cases, et seules les 9×9 et les 6×6 sont lues. Cadrez toute la grille, ou saisissez-la.
picture-too-large = L’image dépasse la limite de { $megapixels } mégapixels et { $megabytes } Mo. Recadrez-la, ou prenez-en une plus petite.
picture-damaged = L’image est endommagée, ou d’un type illisible ici. Enregistrez-la en PNG ou en JPEG, et réessayez.
type-in = Saisir une grille
type-in-effect = Depuis le papier, avec vérification
collection-effect = La dernière liste ouverte
puzzle-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
unreadable-count =
    { $count ->
        [one] { $count } illisible
       *[other] { $count } illisibles
    }
collection-row = { $number }, { $puzzle } { $mark }
begun = en cours
drawings-not-read = Attention : { $warning }.

## My games

about-solved-games = Les 50 plus récentes sont conservées. Choisissez une partie résolue pour l’analyser.
about-games = Une partie quittée vous attend ici si vous y avez joué un coup. Un défi y reste toujours.
no-unfinished-games = Aucune partie en attente. Commencez-en une : elle restera ici jusqu’à la fin.
no-finished-games = Résolvez une grille pour la revoir ici, coup par coup.
remove = Supprimer
keep = Garder
games = Mes parties
game-given-up = Abandon
unfinished = En cours
finished = Terminées
remove-question = Supprimer cette partie ({ $game }) ?
cells-left =
    { $count ->
        [one] { $count } case vide
       *[other] { $count } cases vides
    }
open-solved-game = Analyser
on-the-board = à l’écran
all-kinds = Tous types

## New game

start = Lancer
game-is-kept = La partie en cours reste dans « Mes parties ».
new-game = Nouvelle partie
about-easy-4x4 = Huit chiffres donnés.
about-medium-4x4 = Six chiffres donnés.
about-hard-4x4 = Quatre chiffres donnés, le minimum.
about-easy = Un simple balayage suffit.
about-medium = Exige singletons nus ou candidats verrouillés.
about-hard = Exige paires, triplets ou quadruplets.
about-expert = Exige poissons, wings ou rectangles.
about-master = Exige des chaînes ou des ALS.
about-extreme = Exige des chaînes forcées.
about-easy-variant = Se résout un signe à la fois.
about-medium-variant = Exige des notes, et de voir ce que les signes permettent.
about-hard-variant = Exige de combiner plusieurs signes ou unités.
about-expert-variant = Exige poissons, wings ou sommes ardues.
mix-kinds = Combiner
more-kinds = Autres types
about-mixing = Choisissez jusqu’à { $most } types.
mix-is-full = Un mélange compte au plus { $most } types, sinon la grille devient illisible. Retirez-en un d’abord.
about-mix = { $mix } : { $rules }
classic-rule = Pas de doublon par ligne, colonne ou bloc.
variant-rule =
    { $variant ->
        [killer] Les chiffres d’une cage totalisent le nombre indiqué, sans se répéter.
        [jigsaw] Des régions irrégulières remplacent les blocs.
        [diagonal] Les deux grandes diagonales contiennent aussi chaque chiffre une fois.
        [windoku] Les fenêtres ombrées contiennent aussi chaque chiffre une fois.
        [thermo] Les chiffres croissent le long d’un thermomètre, depuis son réservoir.
        [arrow] Les chiffres d’une flèche ont pour somme le chiffre de son cercle.
        [kropki] Un point blanc relie deux chiffres consécutifs, un point noir un chiffre et son double.
        [xv] Deux chiffres séparés par un X ont pour somme 10, et par un V, 5.
        [even-odd] Un carré gris contient un chiffre pair, un cercle gris un chiffre impair.
        [anti-knight] Deux cases à un saut de cavalier ont des chiffres différents.
        [anti-king] Deux cases qui se touchent par un coin ont des chiffres différents.
        [non-consecutive] Deux cases ayant un côté commun n’ont jamais de chiffres consécutifs.
        [whispers] Sur une ligne verte, deux voisins diffèrent d’au moins 5, ou 3 en 6×6.
        [renban] Une ligne violette porte des chiffres consécutifs, dans un ordre quelconque.
        [sandwich] Un nombre en marge est la somme des chiffres entre le plus petit et le plus grand de sa ligne ou colonne.
        [full-kropki] Un point blanc relie deux chiffres consécutifs, un point noir un chiffre et son double. Tous les points sont indiqués.
        [full-xv] Un X relie deux chiffres de somme 10, un V deux chiffres de somme 5. Tous les X et les V sont indiqués.
        [entropic] Trois cases de suite d’une ligne pêche portent toujours un chiffre bas, un moyen et un haut.
        [zipper] Sur une ligne lilas, deux cases à égale distance du point ont pour somme le chiffre de ce point.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] Le brouillard cache les marques, et les chiffres justes le dissipent. Sans autres marques, il cache un killer.
       *[little-killer] Un nombre fléché est la somme de la diagonale qu’il désigne.
    }

## The web page

page-description = Le sudoku de 4×4 à 16×16 qui finit en feu d’artifice.
page-canvas = Sudoku. Les flèches déplacent la sélection, les chiffres remplissent les cases et Tab mène aux boutons.
page-loading = Chargement…
page-starting = Démarrage…
page-controls = Commandes
page-no-connection = Sparkdoku n’a pas pu être chargé. Vérifiez la connexion.
page-not-loaded = Sparkdoku n’a pas pu être chargé.
page-not-started = Sparkdoku n’a pas pu démarrer.
page-stopped = Sparkdoku s’est arrêté. Votre partie est enregistrée.
page-retry = Réessayer
page-needs-javascript = Sparkdoku a besoin de JavaScript.
page-needs-simd = Ce navigateur est trop ancien pour Sparkdoku. Mettez-le à jour : Safari doit être en version 16.4 ou plus.
page-clipboard-needs-https = le navigateur ne le permet que sur les pages dont l’adresse commence par https
page-no-converter = la partie de Sparkdoku qui s’en charge n’a pas pu être téléchargée, vérifiez la connexion et réessayez
page-needs-webgl2 = Ce navigateur ne peut pas afficher Sparkdoku. Mettez-le à jour, ou activez l’accélération graphique dans ses réglages.
page-needs-webgpu = Sparkdoku a besoin de WebGPU, que ce navigateur ne propose pas.
want-pen = Stylo pour traits, cercles et croix
erase-pen = Effacer le dessin
pen-circle = cercle en { $colour }
pen-cross = croix en { $colour }
pen-line = trait en { $colour } { $direction }
pen-up = vers le haut
pen-up-right = vers le haut à droite
pen-right = vers la droite
pen-down-right = vers le bas à droite
pen-down = vers le bas
pen-down-left = vers le bas à gauche
pen-left = vers la gauche
pen-up-left = vers le haut à gauche
pen-edge-line = trait en { $colour } sur le { $edge }
pen-edge-cross = croix en { $colour } sur le { $edge }
pen-top-edge = bord supérieur
pen-right-edge = bord droit
pen-bottom-edge = bord inférieur
pen-left-edge = bord gauche

## Practice

practice = Apprendre
welcome = Vous débutez ? Voici les règles
no-thanks = Non merci
all-lessons = Les leçons
try-one = Essayer
try-again = Réessayer
another = Une autre
skip = Passer
let-me-try = J’essaie
answer = Réponse
list-or = { $first } ou { $next }
cell-candidates = candidats { $digits }
the-rules = Les règles
first-steps = Premiers pas
rules-of-variants = La règle de chaque type
more-techniques = Autres techniques
start-lesson = Commencer
continue-lesson = Continuer
so-many-of = { $number } sur { $count }
learnt = acquise
well-done = Bravo
all-learnt = Tout est acquis
all-learnt-text = Vous avez fini toutes les leçons de ce parcours. Chacune a d’autres exercices, quand vous voulez.
step-of = Étape { $number } sur { $count }
the-rule = La règle
the-idea = L’idée
an-example = Un exemple
rules-rows = Ce petit sudoku est résolu. Chaque ligne contient 1, 2, 3 et 4, une fois chacun.
rules-columns = Chaque colonne contient aussi chaque chiffre une fois.
rules-boxes = De même pour chaque bloc, au bord épais. Ce sont toutes les règles.
rules-goal = Remplissez les cases vides sans répéter de chiffre dans une ligne, une colonne ou un bloc. Inutile de deviner.
rules-cell-names = Une case est nommée par sa place. Celle-ci est { $cell } : ligne { $row } (r pour rangée), colonne { $column }.
look-at-candidates = { $nudge } Les petits chiffres sont les candidats : ce qu’une case peut encore contenir. Seuls les utiles sont affichés.
look-at-one-candidate = { $nudge } Un petit { $digit } marque chaque case où il peut encore aller. Les autres candidats sont masqués.
chain-key = Une flèche pleine dit « si pas ceci, alors cela », et une en tirets « si ceci, alors pas cela ». Les disques sont supposés vrais, les anneaux faux.
task-finding-puzzle = Recherche d’une grille…
task-unproven = Vrai, mais pour une autre raison
right-anyway = Oui, c’est ainsi dans la solution. Toutes les règles sont respectées.
wrong-breaks-rule = Cela enfreint la règle en plus de cette grille. { $rule }
wrong-leaves-nothing = Tout chiffre enfreindrait alors une règle en { $other }.
wrong-leads-to-nothing = Aucune règle n’est encore enfreinte. Mais remplissez ce qui en découle, et tout chiffre en enfreindrait une en { $other }.
finish-lesson = Terminer
lesson-learnt = Leçon acquise : { $name }
learnt-then-next = Jouez une grille qui en a besoin, ou passez à la leçon suivante : { $next }.
play-puzzle = Jouer une grille
go-to-next-lesson = Leçon suivante
rule-out = Éliminer
place = Placer
to-practise = à travailler
start-here = Commencez ici, en 4×4
cost-stalls =
    { $stalls ->
        [one] Vous a coûté { $stalls } blocage
       *[other] Vous a coûté { $stalls } blocages
    }
cost-hints =
    { $hints ->
        [one] Vous a coûté { $hints } indice
       *[other] Vous a coûté { $hints } indices
    }
cost-both =
    Vous a coûté { $stalls ->
        [one] { $stalls } blocage
       *[other] { $stalls } blocages
    } et { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
task-finding = Recherche d’une position…
task-wrong = Ce n’est pas ça
task-right = Exact
task-told = { $name } : la réponse
task-rules = Trouvez une ligne, une colonne ou un bloc avec une seule case vide. Choisissez-la et remplissez-la.
task-rule-out = { $name } : choisissez une case, puis un chiffre que cette technique y élimine.
task-place = { $name } : choisissez une case, puis le chiffre que cette technique y place.
lesson-caption = Leçon · { $level }
rule-of-this-board = Cette grille a une règle de plus. { $rule }
your-answer = Votre réponse
answer-placed = { $cell } vaut { $digit } ?
answer-ruled-out = { $cell } ne vaut pas { $digit } ?
wrong-filled = { $cell } a déjà son chiffre. Choisissez une case vide.
wrong-clash =
    { $house ->
        [row] Il y a déjà un { $digit } en { $peer }, dans la même ligne.
        [column] Il y a déjà un { $digit } en { $peer }, dans la même colonne.
        [region] Il y a déjà un { $digit } en { $peer }, dans la même région.
        [rule] Il y a déjà un { $digit } en { $peer }, et les règles de cette grille imposent que les deux cases diffèrent.
       *[box] Il y a déjà un { $digit } en { $peer }, dans le même bloc.
    }
wrong-no-candidate = Le { $digit } n’est pas candidat ici : une étape précédente l’a éliminé.
wrong-placed = { $cell } peut aussi valoir { $others }, et dans la solution ce n’est pas { $digit }.
wrong-ruled-out = Le { $digit } est le bon chiffre de { $cell } : rien ne peut donc l’éliminer.
wrong-other-technique = C’est vrai, mais la technique qui le montre est « { $other } », et non « { $technique } ».
wrong-unproven = C’est vrai, mais la technique « { $technique } » ne le montre pas ici.
variants = Variantes
learnt-of = Acquis : { $learnt } sur { $count }
rule-of-variant = La règle « { $kind } »

## Review

review = Analyse
replay = Revoir
previous = Précédent
next = Suivant
plot = Chiffres justes au fil du temps
no-review = Cette partie n’est plus enregistrée et ne peut donc pas être analysée.
previous-move = Coup précédent
next-move = Coup suivant
move-number = Coup { $number } sur { $count }
move-made = Coup { $number } sur { $count } : { $digit } en { $cells }
finding-number = { $number } sur { $count }
review-examining = Examen de vos coups…
review-mistakes =
    { $count ->
        [0] Aucune erreur
        [one] { $count } erreur (point rouge)
       *[other] { $count } erreurs (points rouges)
    }
review-beyond-singles =
    { $count ->
        [0] Les singletons ont suffi pour tout placer.
        [one] { $count } chiffre exigeait plus que des singletons (anneau).
       *[other] { $count } chiffres exigeaient plus que des singletons (anneaux).
    }
review-stalls =
    { $count ->
        [0] Vous n’avez jamais bloqué.
        [one] La bande est votre plus long blocage.
       *[other] Les bandes sont vos plus longs blocages.
    }
review-partial = Les premiers coups, joués ailleurs, sont omis.
review-drag = Glissez sur la courbe pour revoir la partie.
finding-stall = Un blocage de { $time }
finding-easiest-step = L’étape la plus simple : { $technique }. { $reason }
finding-wrong-digit = Votre { $digit } en { $cell } était faux. Pendant la plus grande partie de ce blocage, la grille n’avait pas de solution.
finding-lost-note = Vous aviez retiré la note { $digit } de { $cell }, alors que c’était le bon chiffre. Vos notes n’avaient pas de solution.
finding-beyond-singles = { $digit } en { $cell } exigeait plus que des singletons
finding-hardest-step = L’étape préalable la plus dure : { $technique }. { $reason }
finding-mistake = Une erreur : { $digit } en { $cell }
finding-clash =
    { $house ->
        [row] Il y avait déjà un { $digit } en { $peer }, dans la même ligne.
        [column] Il y avait déjà un { $digit } en { $peer }, dans la même colonne.
        [region] Il y avait déjà un { $digit } en { $peer }, dans la même région.
        [rule] Il y avait déjà un { $digit } en { $peer }, et les règles de cette grille imposent que les deux cases diffèrent.
       *[box] Il y avait déjà un { $digit } en { $peer }, dans le même bloc.
    }
finding-ruled-out = Ce qui l’éliminait : { $technique }. { $reason }
finding-guess = Rien de simple ne l’éliminait, pas même une paire ou un triplet : c’était donc un pari.

## Settings

base-url = Adresse du jeu en ligne, pour les liens et codes QR
no-base-url = Aucune : un code à coller
not-an-address = Une adresse commence par https:// et n’a pas d’espace.
settings = Réglages
show-mistakes = Signaler les erreurs
entry-order = Saisie des chiffres
sound = Son
no-sound = Cette version de Sparkdoku n’a pas de son.
sudokupad-habits = Comme dans SudokuPad
about-sudokupad-habits = Notes de coin et de centre, erreurs à la demande seulement, et le stylo.
mistake-limit = Limite de trois erreurs
remove-notes = Retirer les notes exclues
show-clock = Afficher le chrono
note-style = Position des notes
symbols = Symboles des grandes grilles
highlight-houses = Surligner ligne, colonne et bloc
highlight-digits = Surligner les chiffres égaux
highlight-notes = Surligner les notes égales
theme = Thème
high-contrast = Contraste élevé
reduced-motion = Animations réduites
interface-scale = Taille de l’interface
import = Importer
settings-play = Jeu
settings-notes = Notes
settings-input = Saisie
settings-look = Aspect
settings-data = Données
about-export = « Exporter » écrit tout dans un fichier.
about-import = « Importer » en ajoute le contenu, sans rien effacer.
mistakes-at-once = Aussitôt
mistakes-only-clashes = Conflits seuls
mistakes-on-check = À la demande
cell-first = Case d’abord
digit-first = Chiffre d’abord
notes-in-grid = Place fixe
notes-in-corner-and-centre = Coin et centre
follow-system = Système
theme-light = Clair
theme-dark = Sombre
on = Oui
off = Non
volume-low = Bas
volume-medium = Moyen
volume-high = Fort
about-automatic-notes = Les notes automatiques montrent tous les chiffres possibles d’une case et suivent chaque saisie. Ces parties ont leurs propres records.
left-handed = Disposition pour gauchers
calculator-keypad = Pavé avec 7, 8, 9 en haut
large-digits = Chiffres et notes agrandis
colour-dashes = Tirets pour distinguer les couleurs
accent = Couleur d’accent
accent-blue = Bleu
accent-teal = Turquoise
accent-green = Vert
accent-plum = Prune

## Sharing and printing

share = Partager
qr-code = Code QR
send = Envoyer…
paper = Papier
puzzles = Grilles : celle-ci et d’autres du même type
per-page = Par page
solutions = Solutions à la fin
print-sheets = Feuilles
print-book = Livre
print-title = Titre
print-no-title = Sudoku
print-book-puzzles = Nouvelles grilles, de Facile à ce niveau
large-print = Gros caractères
print-progress = Grilles créées : { $done } sur { $count }
print-too-few = le nombre de grilles de ce type trouvées avec des solutions différentes se limite à { $count }, demandez-en moins
print-no-glyph = le caractère { $number } du titre ne peut pas être imprimé, changez-le
print-no-font = la police du titre ou du nom de l’auteur n’a pas pu être téléchargée, vérifiez la connexion
print-paused = La partie est en pause. Reprenez-la pour imprimer la grille.
save-pdf = Créer le PDF
share-link = Lien
share-hand-off = Transfert
share-text = Texte
share-print = Imprimer
clues-alone = Les chiffres donnés seuls
copy-puzzle = Copier la grille
with-your-marks = Avec vos chiffres et vos notes
copy-position = Copier la position
format-line = Suite
format-rows = Lignes
format-grid = Grille
format-pencil-marks = Candidats
format-sdk = SDK
paper-letter = Lettre US
paper-a4 = A4
about-link = Ouvre cette grille, sans vos coups.
about-code = Le code de cette grille, à coller dans Sparkdoku.
too-long-for-code = Cette grille est trop grande pour un code QR. Copiez-la plutôt.
about-hand-off = Poursuit cette partie sur un autre appareil.
about-shortened = Faute de place, le code QR omet les plus anciens coups : on peut encore en annuler { $kept }.
about-shortened-code = Faute de place, le code QR omet les plus anciens coups : on peut encore en annuler { $kept }. Une copie les contient tous.
copy-link = Copier le lien
copy-code = Copier le code
copied = Copié.
not-copied = Rien n’a été copié : { $cause }.
not-shared = Rien n’a été envoyé : { $cause }.
printed = Le PDF est enregistré, prêt à imprimer.
not-printed = Aucun PDF n’a été enregistré : { $cause }.
share-result = Partager
result-copied = Copié ✓
copy-sudokupad = Copier un lien SudokuPad
copy-sudokupad-effect = Pour y jouer cette grille
format-cannot-hold = ce format ne peut pas contenir toute cette grille, copiez plutôt un lien SudokuPad
copy-fpuzzles = Copier un lien f-puzzles
copy-fpuzzles-effect = Pour y modifier cette grille
copy-json = Copier en JSON
copy-json-effect = Au format f-puzzles, pour les programmes

## What a screen reader says of cages, lines and dots

spoken-region = région { $number }
spoken-cage =
    { $number ->
        [0] cage sans somme en { $cells }
       *[other] cage de somme { $number } en { $cells }
    }
spoken-shading =
    { $number ->
        [0] zone ombrée en { $cells }
       *[other] zone ombrée { $number } en { $cells }
    }
spoken-line = { $line } passant par { $cells }
spoken-diagonal = diagonale
spoken-thermometer = thermomètre croissant
spoken-whisper = ligne verte
spoken-renban = ligne violette
spoken-palindrome = ligne grise en tirets
spoken-between = ligne avec un cercle à chaque bout
spoken-region-sum = ligne bleue
spoken-slow-thermometer = thermomètre lent depuis son bulbe
spoken-dutch-whisper = ligne orange
spoken-entropic = ligne pêche
spoken-modular = ligne turquoise
spoken-parity = ligne rouge
spoken-zipper = ligne lilas avec un point au milieu
spoken-nabner = ligne jaune
spoken-same-difference = ligne rose
spoken-ten-line = ligne grise en pointillés
spoken-lockout = ligne avec un losange à chaque bout
spoken-double-arrow = double flèche
spoken-product-cage = cage de produit { $number } en { $cells }
spoken-smaller = plus petit que { $cell }
spoken-larger = plus grand que { $cell }
spoken-row-indexer = case verte, index de ligne
spoken-column-indexer = case rouge, index de colonne
spoken-x-sum = somme X de { $number } dans un cercle, { $side }
spoken-skyscraper = gratte-ciel { $number } dans un carré, { $side }
spoken-numbered-room = chambre numérotée { $number } dans un losange, { $side }
spoken-from-left = depuis la gauche
spoken-from-right = depuis la droite
spoken-from-top = depuis le haut
spoken-from-bottom = depuis le bas
spoken-arrow = flèche partant du cercle en { $circle } et passant par { $cells }
spoken-edge = { $sign } vers { $cell }
spoken-white-dot = point blanc
spoken-black-dot = point noir
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } avec le nombre { $number }
spoken-odd = cercle gris, impair
spoken-even = carré gris, pair
spoken-minimum = plus petit que ses voisins
spoken-maximum = plus grand que ses voisins
spoken-row-sandwich = somme sandwich de { $sum } dans la ligne
spoken-column-sandwich = somme sandwich de { $sum } dans la colonne
spoken-diagonal-sum = diagonale de somme { $sum } passant par { $cells }
spoken-corner = cercle avec { $digits } entre { $cells }
spoken-label = avec l’inscription { $text }
spoken-candidates = un chiffre parmi { $digits }

## Statistics

played = Parties
best = Record
no-figure = –
nothing-solved = { $group } : Résolvez une de ces grilles pour voir son temps ici.
about-plot = Les anneaux sont les parties exclues de ces temps.
no-statistics = Résolvez une grille, et vos temps s’afficheront ici.
of-games-begun =
    { $count ->
        [one] Sur { $count } commencée
       *[other] Sur { $count } commencées
    }
with-no-mistake = Sans erreur
time-played = Temps de jeu
total-minutes = { $minutes } min
total-hours = { $hours } h { $minutes } min
group-solved = Résolues : { $count }
group-best = record { $time }
usual-time-of = { $group } : { $time } d’habitude
faster-than-at-first = { $time } de moins qu’à vos débuts
latest-games = Récentes
statistics = Statistiques
outcome-daily = défi
longest-streak = Meilleure série
day-count =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
times-with = Temps avec
own-notes = Vos notes

## Files, storage and the window

clipboard-empty = le presse-papiers ne contient ni texte ni image
newer-data = Certaines données viennent d’un Sparkdoku plus récent. Elles ont été laissées telles quelles.
from-newer = les données viennent d’un Sparkdoku plus récent
no-data-folder = ce système n’a pas de dossier de données
no-local-storage = ce navigateur ne laisse pas la page stocker de données
quota-full = le stockage du navigateur pour ce site est plein
browser-refused = le navigateur ne l’a pas permis, vérifiez les autorisations de ce site
disk-full = le disque est plein
file-missing = le fichier ou son dossier est introuvable
file-forbidden = Sparkdoku n’a pas le droit d’utiliser ce fichier ou ce dossier
file-is-folder = c’est un dossier, pas un fichier
clipboard-failed = le presse-papiers n’a pas pu être utilisé
device-failed = un problème est survenu sur cet appareil
file-too-large = le fichier dépasse la limite de 256 Mo
no-file-dialog = ce système n’a pas de sélecteur de fichiers, installez zenity ou un portail de bureau tel que xdg-desktop-portal-gtk
no-display = Sparkdoku n’a trouvé aucun écran où ouvrir sa fenêtre ; sparkdoku-cli s’en passe.
no-gpu = Sparkdoku n’a trouvé aucun GPU utilisable : il lui faut un pilote Vulkan, Metal ou DirectX 12.
no-keyboard-library = Sparkdoku a besoin de la bibliothèque système libxkbcommon-x11 pour ouvrir sa fenêtre.
render-failed = Sparkdoku s’est arrêté sur une panne du périphérique graphique. Votre partie est enregistrée ; relancez Sparkdoku pour continuer.
neither-file-nor-puzzle = ce n’est ni un fichier existant, ni une grille ({ $cause })
bad-parameter = Le paramètre « { $name } » du lien a été ignoré : { $cause }.
not-one-of = une valeur parmi { $names } était attendue
not-a-number = un nombre entier était attendu
storage-failed = Votre partie ne peut pas être enregistrée : { $cause }. Vous pouvez continuer à jouer.
save-set-aside = Une sauvegarde n’a pas pu être lue : { $cause }. Elle a été mise de côté, sans être effacée.
json-cut-short = les données sont tronquées
json-foreign = ce ne sont pas des données de Sparkdoku
bad-interface-scale = la taille de l’interface n’est pas comprise entre 50 et 200
bad-volume = le volume dépasse 100
puzzle-damaged = la grille est endommagée ou incomplète
puzzle-too-large = la grille est trop volumineuse pour Sparkdoku
plain-error-no-puzzle = aucune grille ne s’y trouve
plain-error-needs-download = ce lien court doit être téléchargé, ouvrez-le seul
plain-error-not-found = aucune grille de ce type n’a été trouvée, réessayez
plain-error-impossible = ces règles sont incompatibles à cette taille ; retirez-en une
plain-error-mix-not-found = aucune n’exige toutes ces règles ; réessayez, ou choisissez moins de règles ou un autre niveau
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

rules = Règles
set-by = Créée par { $setter }
about-fog = Le brouillard cache une partie de la grille. Les chiffres justes le dissipent.
about-recognised = Cette grille est venue sans solution. Sparkdoku a déduit ses règles des dessins et du texte, et elles en donnent exactement une.
about-unrated = Sparkdoku connaît la solution de l’auteur, mais pas toutes les règles. Les erreurs suivent cette solution, et un indice ne pourra parfois que révéler un chiffre.
about-unchecked = Cette grille est venue sans solution, et Sparkdoku ne connaît pas toutes ses règles. Il montre les conflits, mais ne peut ni donner d’indices ni vérifier votre réponse.
base-rule =
    { $boxes ->
        [no] Chaque ligne et chaque colonne contient chaque chiffre une fois.
       *[yes] Chaque ligne, colonne et bloc contient chaque chiffre une fois.
    }

## Lessons

idea-LastCell =
    Une ligne, une colonne ou un bloc avec une seule case vide n’attend qu’un chiffre. Comptez depuis 1 jusqu’à celui qui manque, et inscrivez-le. Après chaque saisie, cherchez le suivant dans sa ligne, sa colonne et son bloc.
idea-HiddenSingle =
    Prenez un chiffre, et un bloc, une ligne ou une colonne où il manque. Écartez chaque case vide qui l’a déjà dans sa ligne, sa colonne ou son bloc. S’il reste une seule case, le chiffre y va. Commencez par les chiffres les plus présents.
idea-NakedSingle =
    Prenez une case vide, et écartez tous les chiffres de sa ligne, de sa colonne et de son bloc. Ceux qui restent sont ses candidats. S’il n’en reste qu’un, c’est le bon. Essayez au croisement des lignes et colonnes bien remplies.
idea-Pointing =
    Quand toutes les places d’un chiffre dans un bloc sont sur une même ligne ou colonne, le bloc l’y placera. Le reste de celle-ci, hors du bloc, ne peut pas l’avoir. Cherchez deux ou trois notes identiques alignées dans un bloc.
idea-Claiming =
    Quand toutes les places d’un chiffre dans une ligne ou une colonne sont dans un même bloc, elle prendra ce chiffre du bloc. Le reste du bloc ne peut pas l’avoir. Ce sont les candidats pointants, vus de la ligne ou de la colonne.
idea-NakedPair =
    Deux cases d’une unité (ligne, colonne ou bloc) ont les deux mêmes candidats et aucun autre. Chacune en prend un, peu importe lequel : aucune autre case de l’unité ne peut donc avoir l’un des deux.
idea-HiddenPair =
    Deux chiffres ne peuvent aller que dans les deux mêmes cases d’une ligne, d’une colonne ou d’un bloc. Elles leur sont réservées et perdent leurs autres candidats. Pour la trouver, comptez les places de chaque chiffre.
idea-NakedTriple =
    Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont que trois candidats en tout. Elles les prennent tous les trois, et les autres cases de cette unité les perdent. Chacune n’a pas à avoir les trois : 12, 23 et 13 conviennent.
idea-HiddenTriple =
    Trois chiffres ne peuvent aller que dans trois cases d’une ligne, d’une colonne ou d’un bloc. Elles leur sont réservées et perdent leurs autres candidats. Relevez les chiffres à deux ou trois places, et voyez lesquels s’en tiennent aux mêmes cases.
idea-NakedQuad =
    Quatre cases d’une ligne, d’une colonne ou d’un bloc n’ont que quatre candidats en tout. Elles les prennent tous les quatre, et les autres cases de cette unité les perdent. Cherchez là où presque toutes les cases sont encore vides.
idea-HiddenQuad =
    Quatre chiffres ne peuvent aller que dans quatre cases d’une ligne, d’une colonne ou d’un bloc. Elles leur sont réservées et perdent leurs autres candidats. Il se cache là où presque tout est vide et couvert de notes.
idea-XWing =
    Dans deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes. Les lignes prennent des coins opposés de ce rectangle : les deux colonnes y reçoivent leur chiffre, qui est exclu de leurs autres cases. Lignes et colonnes peuvent échanger leurs rôles.
idea-RemotePair =
    Suivez des cases qui ont chacune les deux mêmes candidats, chacune voyant la suivante : même ligne, colonne ou bloc. Les deux chiffres alternent. Deux cases à un nombre impair de pas en ont un chacune : une case qui voit les deux n’a ni l’un ni l’autre.
idea-Skyscraper =
    Un chiffre a deux places dans chacune de deux lignes (ou colonnes), et un bout de l’une est aligné avec un bout de l’autre. Ces deux-là ne peuvent pas l’avoir ensemble : il est donc dans l’un des autres bouts, les toits. Il est exclu de toute case qui voit les deux toits.
idea-TwoStringKite =
    Un chiffre a deux places dans une ligne et deux dans une colonne, dont une de chaque dans le même bloc. Le bloc n’en permet qu’une : le chiffre est donc à l’un des bouts éloignés. Il est exclu de la case alignée avec ces deux bouts.
idea-TurbotFish =
    Trouvez deux unités (lignes, colonnes ou blocs) où un chiffre n’a que deux places, une place de l’une voyant une place de l’autre. Elles ne peuvent pas l’avoir ensemble : il est donc à l’un des autres bouts. Il est exclu de toute case qui voit ces deux bouts.
idea-XyWing =
    Prenez trois cases à deux candidats. Le pivot vaut X ou Y, et voit deux pinces : l’une vaut X ou Z, l’autre Y ou Z. Quel que soit le pivot, une pince vaut Z. Z est donc exclu de toute case qui voit les deux pinces.
idea-XyzWing =
    Le pivot vaut X, Y ou Z, et voit une case qui vaut X ou Z et une autre qui vaut Y ou Z. L’une des trois vaut forcément Z. Z est donc exclu de toute case qui voit les trois : elle est forcément dans le bloc du pivot.
idea-Swordfish =
    Dans trois lignes, un chiffre ne peut aller que dans les trois mêmes colonnes. Ces lignes prennent le chiffre de ces colonnes : il est exclu de leurs autres cases. Une ligne peut n’avoir que deux des trois places. Lignes et colonnes peuvent échanger leurs rôles.
idea-WWing =
    Deux cases valent chacune X ou Z. Ailleurs, X n’a que deux places dans une unité, et chacune voit l’une de ces cases. L’une de ces places vaut X, ce qui impose Z à sa case. Z est donc exclu de toute case qui voit les deux cases de départ.
idea-UniqueRectangle1 =
    Quatre cases vides sur deux lignes, deux colonnes et deux blocs ne peuvent pas toutes valoir X ou Y : on pourrait échanger ces chiffres, or la solution est unique. Si trois coins n’ont que X et Y, le quatrième n’est ni l’un ni l’autre.
idea-UniqueRectangle2 =
    Un rectangle sur deux blocs ne peut pas se limiter à X et Y, sinon il y aurait deux solutions. Si deux coins voisins ont un seul et même candidat en plus, et les autres aucun, l’un des deux le contient. Il est exclu de toute case qui voit les deux.
idea-UniqueRectangle4 =
    Un rectangle sur deux blocs ne peut pas se limiter à X et Y, sinon il y aurait deux solutions. Deux coins n’ont que X et Y. Si X doit être dans l’un des deux autres, Y ne peut être dans aucun de ceux-ci.
idea-UniqueRectangle3 =
    Un rectangle sur deux blocs ne peut pas se limiter à X et Y : l’un de ses deux coins à candidats en plus prend donc l’un de ceux-ci. Comptez ces candidats comme une seule case. Si cela forme une paire ou un triplet nu dans leur unité, les autres cases en perdent les chiffres.
idea-UniqueRectangle5 =
    Un rectangle sur deux blocs ne peut pas se limiter à X et Y, sinon il y aurait deux solutions. S’il n’a qu’un chiffre en plus, dans deux coins opposés ou dans trois, l’un d’eux le contient. Ce chiffre est exclu de toute case qui les voit tous.
idea-UniqueRectangle6 =
    Deux coins opposés d’un rectangle sur deux blocs n’ont que X et Y. Dans ses deux lignes, ou ses deux colonnes, X ne va nulle part ailleurs. Un X dans l’un des autres coins remplirait les quatre de X et de Y, d’où deux solutions. X est donc exclu de ces deux coins.
idea-HiddenRectangle =
    Un coin d’un rectangle sur deux blocs n’a que X et Y. Dans la ligne et la colonne du coin opposé, X ne va que dans le rectangle. Un Y dans ce coin opposé remplirait les quatre de X et de Y, d’où deux solutions. Il ne vaut donc pas Y.
idea-BugPlusOne =
    Si chaque case vide avait deux candidats, chacun présent deux fois par unité, il y aurait zéro ou deux solutions. Quand une seule case en a trois, seul son candidat en trop l’empêche. Placez celui qui figure trois fois dans sa ligne.
idea-AvoidableRectangle =
    Un rectangle unique peut aussi utiliser des chiffres que vous avez saisis. Si trois coins ont X et Y en croix, et qu’aucun des quatre n’est un chiffre donné, le dernier ne peut pas compléter le motif : échanger les deux chiffres ferait une deuxième solution. Les chiffres saisis sont en couleur.
idea-FinnedXWing =
    Un X-Wing dont une ligne a une ou deux places en trop, la nageoire, dans le bloc d’un coin. Soit la nageoire contient le chiffre, soit le X-Wing s’applique. Le chiffre est exclu des cases que le X-Wing viserait et qui voient aussi toute la nageoire.
idea-SashimiXWing =
    Un X-Wing à nageoire auquel manque le coin voisin de la nageoire. Il marche quand même : soit la nageoire contient le chiffre, soit les deux colonnes reçoivent le leur dans ces lignes. Hors de ces lignes, il est exclu des cases de ces colonnes qui voient toute la nageoire.
idea-EmptyRectangle =
    Dans un bloc, un chiffre se limite à une ligne et une colonne. Trouvez ailleurs une colonne où il a deux places, dont une sur cette ligne. S’il est là, il est aussi dans la colonne du bloc ; sinon, il est à l’autre place. Il est exclu de la case qui voit les deux.
idea-Jellyfish =
    Dans quatre lignes, un chiffre ne peut aller que dans les quatre mêmes colonnes. Ces lignes prennent le chiffre de ces colonnes : il est exclu de leurs autres cases. Regardez un chiffre encore peu placé. Lignes et colonnes peuvent échanger leurs rôles.
idea-FinnedSwordfish =
    Un Swordfish avec des places en trop dans un seul bloc : la nageoire. Soit elle contient le chiffre, soit le Swordfish s’applique. Le chiffre est exclu des cases que le Swordfish viserait et qui voient aussi toute la nageoire.
idea-SashimiSwordfish =
    Un Swordfish à nageoire où la ligne de la nageoire n’a qu’une autre place. Soit la nageoire contient le chiffre, soit les trois lignes prennent celui de trois colonnes (ou l’inverse). Hors du motif, les cases de ces colonnes qui voient toute la nageoire le perdent.
idea-WxyzWing =
    Trois cases d’une unité ont quatre candidats en tout. Une quatrième vaut X ou Z, et voit tous leurs X. Si elle vaut X, il reste trois chiffres aux trois autres, et l’une vaut Z. Z est donc exclu de toute case qui voit tous les Z des quatre.
idea-FinnedJellyfish =
    Un Jellyfish avec des places en trop dans un seul bloc : la nageoire. Soit elle contient le chiffre, soit le Jellyfish s’applique. Le chiffre est exclu des cases que le Jellyfish viserait et qui voient aussi toute la nageoire.
idea-SashimiJellyfish =
    Un Jellyfish à nageoire où la ligne de la nageoire n’a qu’une autre place. Soit la nageoire contient le chiffre, soit les quatre lignes prennent celui de quatre colonnes (ou l’inverse). Hors du motif, les cases de ces colonnes qui voient toute la nageoire le perdent.
idea-SimpleColouring =
    Partout où un chiffre n’a que deux places dans une unité, donnez-leur des couleurs opposées, de proche en proche. Une couleur est vraie partout. Une couleur présente deux fois dans une unité est la fausse, et une case qui voit les deux couleurs perd le chiffre.
idea-MultiColouring =
    Coloriez deux réseaux distincts d’un chiffre, chacun avec ses deux couleurs. Si une couleur de l’un voit une couleur de l’autre, l’une de leurs deux opposées est vraie, et une case qui voit ces deux opposées perd le chiffre. Une couleur qui voit les deux couleurs de l’autre réseau est fausse.
idea-XChain =
    Suivez un seul chiffre. Un lien fort unit ses deux seules places dans une unité : si l’une est fausse, l’autre est vraie. Un lien faible unit des places qui se voient. Alternez-les, avec un lien fort à chaque bout : l’un des bouts est vrai. Une case qui voit les deux perd le chiffre.
idea-XyChain =
    Parcourez des cases à deux candidats, dont chacune voit la suivante. Si la première ne vaut pas Z, elle vaut son autre chiffre, ce qui force la suivante, etc. Si la dernière vaut alors Z, un bout vaut Z dans tous les cas. Z est exclu de toute case qui voit les deux bouts.
idea-Medusa =
    Un coloriage sur plusieurs chiffres. Donnez des couleurs opposées aux deux candidats d’une case et aux deux places d’un chiffre dans une unité, de proche en proche. Une couleur est vraie partout. Celle qui se contredit est la fausse, et un candidat exclu par les deux couleurs est éliminé.
idea-InferenceChain =
    Reliez des candidats en alternant liens forts (si l’un est faux, l’autre est vrai) et liens faibles (ils ne peuvent pas être vrais ensemble), dans des cases ou des unités. Avec un lien fort à chaque bout, l’un des bouts est vrai. Tout ce que les deux bouts excluent est faux.
idea-InferenceLoop =
    Une chaîne d’inférences dont les bouts s’excluent se ferme en boucle. Chaque lien faible a alors exactement un bout vrai. Un lien dans une case en élimine les autres candidats, et un lien dans une unité élimine le chiffre du reste de celle-ci.
idea-SueDeCoq =
    Prenez deux ou trois cases au croisement d’un bloc et d’une ligne (ou colonne). Ajoutez des cases de la ligne et des cases du bloc sans chiffre commun, jusqu’à avoir autant de cases que de candidats. Chaque chiffre sert alors une fois, et est exclu du reste de sa ligne ou de son bloc.
idea-AlsXz =
    Un ensemble presque verrouillé (ALS) réunit des cases d’une unité ayant un candidat de trop. Prenez deux ALS dont tous les X se voient. L’un doit se passer de X, et contient donc tous ses autres chiffres. Un chiffre Z commun aux deux est exclu de toute case qui voit tous leurs Z.
idea-GroupedChain =
    Une chaîne d’inférences dont un maillon est un groupe : les places d’un chiffre au croisement d’un bloc et d’une ligne ou colonne, lues comme « il est dans l’une d’elles ». Les groupes créent des liens forts là où il semble y avoir trop de places. Ce que les deux bouts excluent est faux.
idea-GroupedLoop =
    Une boucle d’inférences dont un maillon est un groupe : les places d’un chiffre au croisement d’un bloc et d’une ligne ou colonne. Chaque lien faible de la boucle a exactement un bout vrai : ce qu’excluent ses deux bouts est donc faux.
idea-AlsXyWing =
    Un XY-Wing fait d’ALS : des ensembles de cases ayant un candidat de trop. Celui du milieu ne peut pas céder à la fois X d’un côté et Y de l’autre : l’un des côtés contient donc tous ses autres chiffres. Leur Z commun est exclu de toute case qui voit tous leurs Z.
idea-AlsChain =
    Une suite d’ALS : des ensembles de cases ayant un candidat de trop. Si le premier n’a pas Z, il prend tous ses autres chiffres, ce qui en ôte un au suivant, et ainsi jusqu’au dernier, qui contient alors Z. Z est donc exclu de toute case qui voit tous les Z du premier et du dernier.
idea-CellForcing =
    L’un des candidats d’une case est vrai. Supposez-les tour à tour, en suivant leurs liens forts et faibles. Si toutes les branches mènent à la même conclusion, elle vaut quel que soit le candidat. Partez d’une case qui en a trois.
idea-HouseForcing =
    L’une des places d’un chiffre dans une ligne, une colonne ou un bloc est la bonne. Supposez-les tour à tour, en suivant leurs liens forts et faibles. Si toutes les branches mènent à la même conclusion, elle vaut quelle que soit la place.
idea-DynamicContradiction =
    Supposez qu’un candidat est vrai, ou faux, et suivez les singletons qui en découlent, en retenant tout ce que vous éliminez en chemin. Si quelque chose se révèle à la fois vrai et faux, l’hypothèse était fausse.
idea-DynamicCellForcing =
    Supposez tour à tour chaque candidat d’une case. Chaque branche peut utiliser ses propres éliminations, et trouve ainsi des singletons qui échappent à une chaîne simple. Ce à quoi mènent toutes les branches est vrai.
idea-DynamicHouseForcing =
    Supposez tour à tour chaque place d’un chiffre dans une ligne, une colonne ou un bloc. Chaque branche peut utiliser ses propres éliminations, et trouve ainsi des singletons qui échappent à une chaîne simple. Ce à quoi mènent toutes les branches est vrai.
idea-rule-Killer =
    Un contour en tirets est une cage. Ses chiffres ont pour somme le nombre écrit dans son coin, sans se répéter. Quand toutes ses cases sont remplies sauf une, soustrayez-les de ce nombre : le reste est le dernier chiffre.
idea-rule-Jigsaw =
    Les blocs disparaissent : à leur place, les contours épais délimitent des régions. Chaque ligne, colonne et région contient chaque chiffre une fois. Prenez un chiffre et une région, et écartez les cases dont la ligne ou la colonne l’a déjà.
idea-rule-Diagonal =
    Chacune des deux grandes diagonales contient chaque chiffre une fois, comme une ligne. Prenez un chiffre qui manque à une diagonale, et écartez celles de ses cases dont la ligne, la colonne ou le bloc l’a déjà.
idea-rule-Windoku =
    Une fenêtre ombrée contient chaque chiffre une fois, comme un bloc. Cette petite grille a une fenêtre, et une 9×9 en a quatre. Prenez un chiffre qui manque à la fenêtre, et voyez lesquelles de ses cases peuvent encore le recevoir.
idea-rule-Thermo =
    Les chiffres croissent le long d’un thermomètre, de son réservoir rond à sa pointe. Ils peuvent croître de plus de 1. Chaque case doit donc laisser de la place à des chiffres plus petits avant elle, et plus grands après elle.
idea-rule-Arrow =
    Les chiffres d’une flèche ont pour somme le chiffre de son cercle. Ils peuvent se répéter, si les autres règles le permettent. Quand une seule de ces cases est vide, la somme donne son chiffre.
idea-rule-Kropki =
    Deux chiffres séparés par un point blanc diffèrent de 1. Avec un point noir, l’un est le double de l’autre. Un chiffre à côté d’un point en laisse donc au plus deux de l’autre côté. Un bord sans point n’indique rien.
idea-rule-Xv =
    Deux chiffres séparés par un X ont pour somme 10, et par un V, 5. Le chiffre d’un côté donne donc celui de l’autre. Un bord sans lettre n’indique rien.
idea-rule-EvenOdd =
    Un carré gris contient un chiffre pair, un cercle gris un chiffre impair. Quand vous cherchez la place d’un chiffre impair, écartez aussi les carrés. Pour un chiffre pair, écartez les cercles.
idea-rule-AntiKnight =
    Aux échecs, le cavalier avance de deux cases, puis d’une sur le côté. Deux cases séparées par un tel saut ont des chiffres différents. Quand vous cherchez la place d’un chiffre, écartez aussi les cases à un saut de cavalier de lui.
idea-rule-AntiKing =
    Deux cases qui se touchent par un coin ont des chiffres différents, même dans des blocs différents. Quand vous cherchez la place d’un chiffre, écartez aussi les cases qui le touchent.
idea-rule-NonConsecutive =
    Deux cases ayant un côté commun n’ont jamais de chiffres qui diffèrent de 1. Un 3 élimine donc 2 et 4 des cases situées au-dessus, au-dessous et à côté de lui.
idea-rule-Whispers =
    Sur une ligne verte, deux chiffres voisins sont très différents : d’au moins 3 sur cette grille, et d’au moins 5 en 9×9. Un chiffre sur la ligne n’en laisse donc que peu à la case suivante.
idea-rule-Renban =
    Une ligne violette porte une suite de chiffres sans trou, comme 2, 3 et 4, dans un ordre quelconque. Sur une ligne de trois cases, l’écart entre deux chiffres ne dépasse donc jamais 2.
idea-rule-Sandwich =
    Un nombre hors de la grille est la somme des chiffres situés entre le plus petit et le plus grand de sa ligne ou colonne : 1 et 6 ici, 1 et 9 en 9×9. Une somme de 0 met ces deux-là côte à côte.
idea-rule-LittleKiller =
    Un nombre hors de la grille est la somme de la diagonale que désigne sa flèche. Les chiffres peuvent s’y répéter, si les autres règles le permettent. Quand une seule de ses cases est vide, la somme donne son chiffre.
idea-rule-FullKropki =
    Un point blanc relie deux chiffres consécutifs, un point noir un chiffre et son double. Tous les points sont indiqués. Un bord sans point est donc aussi un indice : à côté d’un 3, il exclut 2, 4 et 6.

idea-rule-FullXv =
    Un X relie deux chiffres de somme 10, un V deux chiffres de somme 5. Tous les X et les V sont indiqués. Un bord sans lettre est donc aussi un indice : à côté d’un 4, il exclut 1 et 6.

idea-rule-Entropic =
    Trois cases de suite d’une ligne pêche portent toujours un chiffre bas, un moyen et un haut. Ici, ce sont 1 et 2, 3 et 4, puis 5 et 6. En 9×9, chaque groupe a trois chiffres. Un chiffre de la ligne exclut donc son groupe des deux cases suivantes.

idea-rule-Zipper =
    Sur une ligne lilas, deux cases à égale distance du point ont pour somme le chiffre de ce point. Le chiffre du milieu est donc le plus grand de sa ligne. Avec le milieu et une case d’une paire, vous avez l’autre.

idea-rule-RegionSum =
    { rule-text-RegionSum } Additionnez un tronçon rempli. Si un autre tronçon n’a qu’une case vide, cette somme donne son chiffre.

idea-rule-Palindrome =
    { rule-text-Palindrome } La première case a donc le même chiffre que la dernière, et la deuxième le même que l’avant-dernière. Un chiffre d’une moitié donne son jumeau dans l’autre.

idea-rule-Between =
    { rule-text-Between } Avec 2 et 5 dans les cercles, la ligne n’admet donc que 3 et 4. Le plus petit et le plus grand chiffre ne sont jamais sur la ligne.

idea-rule-Quadruple =
    { rule-text-Quadruple } Leur ordre est libre. Un cercle de quatre chiffres ne laisse donc de place à aucun autre.

idea-rule-XSum =
    { rule-text-XSum } Un 3 dans la première case signifie donc que trois cases font la somme, ce 3 compris. Une petite somme exige un petit premier chiffre.

idea-rule-Skyscraper =
    { rule-text-Skyscraper } Voyez les chiffres comme des hauteurs d’immeubles. Là où l’on en voit beaucoup, les premiers doivent être bas.

idea-rule-Fog =
    Le brouillard cache presque toute la grille. Un chiffre juste le dissipe dans les cases voisines, un chiffre faux ne dissipe rien. Ce qui est visible permet toujours de placer un chiffre, sans jamais deviner. Ici, le brouillard cache des cages, dont les chiffres ont pour somme le nombre du coin.

idea-ExtraHouseSingle =
    Une diagonale ou une fenêtre contient chaque chiffre une fois : balayez-la comme un bloc. Prenez un chiffre qui lui manque, et écartez celles de ses cases qui le voient. S’il en reste une seule, le chiffre y va.
idea-LastCellOfASum =
    Quand une seule case d’une cage, d’une flèche ou d’une diagonale fléchée est vide, additionnez les autres. Ce qui manque à la somme est le chiffre cherché.
idea-PlacedPartner =
    Un chiffre à côté d’un point, d’un X ou d’un V, ou sur une ligne verte, ne permet que quelques chiffres dans la case voisine. Trouvez lesquels, et éliminez les autres. Faites-le après chaque saisie à côté d’un signe.
idea-OneCombination =
    Certaines sommes ne s’obtiennent que d’une façon : 3 en deux cases, c’est 1 et 2 ; 24 en trois, c’est 7, 8 et 9. La cage ne peut alors avoir aucun autre chiffre. Cherchez les sommes très petites ou très grandes, et les cages en partie remplies.
idea-ThermometerRange =
    Remontez un thermomètre : chaque case dépasse le plus petit candidat de la précédente. Puis redescendez : chacune est inférieure au plus grand candidat de celle du dessus. Les longs thermomètres perdent le plus de candidats.
idea-RenbanReach =
    Une ligne violette de quatre cases ne couvre que quatre chiffres qui se suivent. Avec un 2 dessus, rien n’y dépasse donc 5. Chaque chiffre placé sur la ligne réduit la portée de la suite.
idea-SandwichEnds =
    Une grande somme exige beaucoup de cases entre le 1 et le 9, une petite en permet peu. Comptez le minimum et le maximum de cases qui font la somme. Une case qui n’a la place pour cela d’aucun côté ne vaut ni 1 ni 9.
idea-HighAndLow =
    Sur une ligne verte, deux voisins diffèrent d’au moins 5 : le 5 n’y est donc jamais, et les chiffres bas (1 à 4) alternent avec les hauts (6 à 9). Dès que vous savez si une case est basse ou haute, vous le savez pour toute la ligne.
idea-NoPartner =
    Chaque candidat à côté d’un point ou d’un signe du même genre a besoin d’un candidat compatible de l’autre côté. Essayez-les un par un. Un candidat qui n’a plus de partenaire est faux.
idea-LeastAndGreatest =
    Additionnez les plus petits candidats de toutes les cases d’une somme sauf une. Celle-ci ne peut pas dépasser ce qui reste. De même, les plus grands candidats donnent son minimum.
idea-CageCombinations =
    Dressez la liste des combinaisons qui font la somme d’une cage, et barrez celles que ses cases ne peuvent pas recevoir. Un candidat absent de toutes les autres est faux. Pendant une partie, sélectionner une cage affiche sa liste.
idea-RenbanRuns =
    Dressez la liste des suites aussi longues qu’une ligne violette, et barrez celles que ses cases ne peuvent pas recevoir. Un candidat absent de toutes les autres est faux.
idea-SandwichFilling =
    Une fois le 1 et le 9 placés dans une ligne ou une colonne, les cases entre eux forment une cage dont la somme est le nombre en marge. Seuls les chiffres de 2 à 8 y entrent, et un candidat absent de toutes ces combinaisons est faux.
idea-BetweenLine =
    Les chiffres d’une ligne entre deux cercles sont plus grands qu’un cercle et plus petits que l’autre. La ligne n’a donc jamais ni 1 ni 9, et l’écart entre les cercles doit suffire à ses chiffres.
idea-Quadruple =
    Les chiffres d’un cercle blanc doivent figurer dans les quatre cases qui l’entourent. Si l’un d’eux n’a plus qu’une case possible, il y va. S’il leur faut toutes les cases vides, rien d’autre n’y entre.
idea-GroupsInTurn =
    Les chiffres bas, moyens et hauts alternent sur une ligne pêche, donc le même groupe revient toutes les trois cases. Un chiffre placé donne le groupe de ces cases et l’exclut des autres.

idea-GroupCandidates =
    Les candidats d’une case peuvent révéler son groupe avant son chiffre. Si elle n’a aucun candidat bas, la case à trois pas de là n’est pas basse. Si elle n’a que des candidats bas, ses voisines sur la ligne ne sont pas basses.

idea-QuadrupleDigit =
    Chaque chiffre d’un cercle blanc est dans l’une des quatre cases qui l’entourent. Cherchez les places qui y restent à un chiffre. Une case qui les voit toutes ne peut pas le contenir.

idea-XSumLength =
    Le premier chiffre compte les cases d’une somme X. Pour chaque candidat, calculez la plus petite et la plus grande somme d’autant de cases. Si l’indice est en dehors, le candidat est faux.

idea-XSumCombinations =
    Quand le premier chiffre d’une somme X est connu ou a peu de candidats, listez les combinaisons qui font la somme, comme pour une cage. Un candidat absent de toutes est faux.

idea-XSumCases =
    Supposez tour à tour chaque candidat de la première case d’une somme X, et voyez comment autant de cases peuvent faire la somme. Un candidat qui n’entre dans aucun cas est faux.

idea-SkyscraperHeight =
    Un immeuble haut près de l’indice en cache trop. Avec un indice de 4, la première case vaut au plus 6, la deuxième 7 et la troisième 8.

idea-SkyscraperView =
    On ne voit rien derrière le 9. S’il reste peu de cases vides devant lui, essayez leurs ordres et comptez ce que chacun montre. Un candidat qui ne donne jamais le nombre de l’indice est faux.

idea-SkyscraperCases =
    Supposez un candidat dans la rangée d’un gratte-ciel, et voyez combien de chiffres peuvent être visibles. Si aucun remplissage ne donne le nombre de l’indice, le candidat est faux.

idea-NeededDigit =
    Si un chiffre est dans toutes les combinaisons d’une cage, ou dans toutes les suites d’une ligne violette, il s’y trouve forcément. Une case qui y voit toutes ses places ne peut pas l’avoir.
idea-CommonPeer =
    Un chiffre n’a plus que deux ou trois places dans une ligne, une colonne ou un bloc. Une case extérieure qui les voit toutes ne peut pas l’avoir. Sur cette grille, une case voit aussi celles qui sont à un saut de cavalier. Dans d’autres variantes, elle peut voir par une diagonale ou une cage.
idea-RuleOf45 =
    Une ligne, une colonne ou un bloc totalise 45. Additionnez les cages qui s’y trouvent, et ôtez cela de 45 : vous obtenez la somme des cases restantes. Si au contraire des cages débordent, ce qui dépasse 45 est la somme à l’extérieur.
idea-SumCombinations =
    Pour une flèche ou une diagonale fléchée, essayez les façons de faire la somme avec les candidats. Les chiffres peuvent se répéter, sauf entre cases qui se voient. Un candidat qui ne sert dans aucune est faux.
idea-PartnerChain =
    Une case entre deux points a besoin d’un partenaire de chaque côté. Si ces deux cases se voient, les partenaires doivent différer. Un candidat qui ne leur laisse qu’un seul et même chiffre est faux.
idea-NoPlaceLeft =
    Supposez qu’une case contienne un candidat, et voyez ce que cela élimine autour d’elle. Si un chiffre n’a alors plus de place dans une ligne, une colonne ou un bloc, le candidat est faux.
idea-ConfinedDigit =
    Si toutes les places d’un chiffre dans une ligne, une colonne ou un bloc sont dans une même cage, elle contient ce chiffre. Barrez ses combinaisons qui ne l’ont pas, et voyez quels candidats disparaissent avec elles.
idea-LawOfLeftovers =
    Quelques lignes voisines et autant de régions contiennent les mêmes chiffres. Les cases de ces régions qui débordent des lignes ont donc les mêmes chiffres que les cases des lignes appartenant à d’autres régions. Un chiffre exclu d’un groupe l’est aussi de l’autre.
idea-SplitCage =
    La règle du 45 peut donner la somme de la partie d’une cage située dans certaines lignes, colonnes ou blocs. Ôtez-la du nombre de la cage : vous avez la somme de l’autre partie. Chaque partie a moins de combinaisons que le tout.
idea-InniesAndOuties =
    Deux lignes totalisent 90, trois 135, et de même pour les colonnes et les blocs. Ôtez les cages qui s’y trouvent. Les quelques cases qui restent dedans (innies), ou qui débordent (outies), ont une somme connue, comme une cage.
idea-SandwichCases =
    Essayez chaque paire de places du 1 et du 9 dans une ligne ou une colonne, et voyez si les cases entre eux peuvent faire la somme. Un candidat qui ne convient à aucun de ces cas est faux.
idea-ExtraHouseSubset =
    Paires et triplets s’appliquent partout où les chiffres ne peuvent pas se répéter : diagonale, fenêtre, cage ou ligne tracée. Deux de ses cases ayant les deux mêmes candidats ôtent ces chiffres aux autres.
idea-BlockedCombination =
    Supposez qu’une cage contienne l’une de ses combinaisons. Si cela ôte tous ses candidats à une case qui voit toute la cage, ou toutes ses combinaisons à une cage voisine, barrez cette combinaison.
idea-InnieOutieDifference =
    Quand des cases restent à l’intérieur d’un groupe de lignes, de colonnes ou de blocs, et que d’autres en débordent, la règle du 45 donne la différence entre leurs sommes. Le minimum et le maximum d’un côté limitent alors l’autre.

## Printed sheets, books and worked solutions

sheet-title = Sudoku
sheet-puzzle = Grille { $number }
sheet-solution = Solution { $number }
sheet-level-name =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
        [master] maître
        [extreme] extrême
       *[beyond] extrême+
    }
sheet-level = { $side }×{ $side } { $level }
sheet-already-solved = { $side }×{ $side } déjà résolu
sheet-unrated = { $side }×{ $side } sans niveau
sheet-rules-follow = Les règles suivent cette page.
sheet-rules-of = Règles de la grille { $number }
sheet-scan = Scannez pour un indice
sheet-name = Nom
sheet-date = Date
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }
book-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
book-contents = Sommaire
book-puzzles = Grilles { $first } à { $last }
book-answers = Solutions
book-section = { $kind } : { $level }
book-kind = { $name } { $side }×{ $side }
book-mix = { $first } + { $next }
book-assorted = Grilles variées
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] Remplissez la grille pour que chaque ligne et chaque colonne contienne une seule fois chacun des chiffres de 1 à { $side }.
       *[yes] Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc encadré contienne une seule fois chacun des chiffres de 1 à { $side }.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Remplissez la grille pour que chaque ligne et chaque colonne contienne une seule fois chacun de ses symboles.
        [no] Remplissez la grille pour que chaque ligne, chaque colonne et chaque zone encadrée contienne une seule fois chacun de ses symboles.
       *[yes] Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc encadré contienne une seule fois chacun de ses symboles.
    }
book-symbols = Les symboles d’une grille { $side }×{ $side } sont { $symbols }.
book-introduction = Introduction
book-levels = de { $first } à { $last }
book-example = Exemple
book-example-solution = Sa solution
book-example-key = Une case est désignée par sa ligne (r, pour rangée) et sa colonne : r2c3 est en ligne 2, colonne 3.
book-example-earlier = Les chiffres fins que ces étapes ne donnent pas ont été trouvés avant.
grey-rule-text-Whisper =
    { $values ->
        [usual] Sur une ligne ondulée, deux voisins diffèrent d’au moins { $value }.
       *[other] Sur une ligne ondulée, l’écart entre deux voisins vaut au moins le nombre indiqué, ou { $value } s’il n’y en a pas.
    }
grey-rule-text-dutch-whisper = Sur une ligne à tirets blancs, un murmure hollandais, deux voisins diffèrent d’au moins 4.
grey-rule-text-Renban = Une ligne hachurée porte une suite de chiffres consécutifs, dans un ordre quelconque.
grey-rule-text-RegionSum = Les bords des blocs coupent une ligne creuse en tronçons qui ont tous la même somme.
grey-rule-text-EntropicLine = Trois cases de suite d’une ligne à pois blancs portent toujours un chiffre bas (1 à { $third }), un moyen et un haut ({ $high } à { $side }).
grey-rule-text-ModularLine = Trois cases de suite d’une ligne à barres blanches portent toujours des chiffres dont les restes dans la division par 3 sont tous différents.
grey-rule-text-ParityLine = Sur une ligne fine à traverses, chiffres impairs et pairs alternent.
grey-rule-text-Zipper = Sur une ligne dentée marquée d’un point en son milieu, deux cases à égale distance du point ont toujours la même somme. Si le point est dans une case, elle contient cette somme.
grey-rule-text-Nabner = Sur toute une ligne à filet sombre, deux chiffres ne sont jamais égaux ni consécutifs.
grey-rule-text-SameDifference = Sur une ligne à tirets sombres, tous les voisins ont le même écart. Chaque ligne a le sien.
grey-rule-text-RowIndexer = Le chiffre d’une case bordée à gauche et à droite indique à quelle ligne de sa colonne se trouve le numéro de sa propre ligne. Un 4 en r1c3 place un 1 en r4c3.
grey-rule-text-ColumnIndexer = Le chiffre d’une case bordée en haut et en bas indique à quelle colonne de sa ligne se trouve le numéro de sa propre colonne. Un 4 en r3c1 place un 1 en r3c4.
worked-title = Solution détaillée
worked-key = Une case est désignée par sa ligne (r, pour rangée) et sa colonne : r2c3 est en ligne 2, colonne 3. Les petits chiffres sont des candidats, et ceux en rouge sont éliminés.
worked-step = Étape { $number } : { $title }
worked-run = Étapes { $first } à { $last }
worked-singles = Singletons, dans cet ordre : { $placements }.
worked-easier-steps = Des étapes plus faciles donnent ces chiffres, dans cet ordre : { $placements }.
worked-easier-eliminations = Des étapes plus faciles éliminent certains candidats.

## Solving steps
##
## Houses and rules carry their definite article, so they must never follow "de" or "à".
## Reasons refer to `step-elimination`, whose verb agrees with `$targets`.

step-cell = r{ $row }c{ $column }
step-rows =
    { $numbers-count ->
        [1] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
step-columns =
    { $numbers-count ->
        [1] la colonne { $numbers }
       *[other] les colonnes { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [1] le bloc { $numbers }
       *[other] les blocs { $numbers }
    }
step-list-comma = { $items }, { $next }
step-list-and = { $items } et { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } ou { $next }
step-list-numbers = { $items } et { $next }
step-list-nor-comma = { $items }, ni { $next }
step-list-nor =
    { $items-count ->
        [1] { $items } ni { $next }
       *[other] { $items }, ni { $next }
    }
step-contractions =
    à le = au
    à les = aux
    de le = du
    de les = des
step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] { "\u00A0" }; { $others }
    }
# The verb agrees with the number of targets, so every reason that removes candidates refers to this.
step-elimination =
    { $targets-count ->
        [1] { $targets } ne peut { step-none-removed }
       *[other] { $targets } ne peuvent { step-none-removed }
    }
# Helper: it follows "ne peut", since "ni" takes the place of "pas".
step-none-removed =
    { $removed-count ->
        [1] pas valoir { $removed }
       *[other] valoir ni { $removed-negated }
    }
step-list-statements = { $items } ; { $next }
step-title = { $technique } sur { $digits }
step-nudge-digit = Regardez où le { $digit } peut encore aller.
step-nudge-houses = Regardez ce qui peut encore aller dans { $houses }.

## Links

step-link-weak =
    { $from-count ->
        [1]
            { $to-count ->
                [1] Si { $from } vaut { $from-digit }, { $to } ne vaut pas { $to-digit }.
               *[other] Si { $from } vaut { $from-digit }, { $to } ne valent pas { $to-digit }.
            }
       *[other]
            { $to-count ->
                [1] Si l’une des cases { $from } vaut { $from-digit }, { $to } ne vaut pas { $to-digit }.
               *[other] Si l’une des cases { $from } vaut { $from-digit }, { $to } ne valent pas { $to-digit }.
            }
    }
step-link-strong =
    { $from-count ->
        [1]
            { $to-count ->
                [1] Si { $from } ne vaut pas { $from-digit }, { $to } vaut { $to-digit }.
               *[other] Si { $from } ne vaut pas { $from-digit }, l’une des cases { $to } vaut { $to-digit }.
            }
       *[other]
            { $to-count ->
                [1] Si { $from } ne valent pas { $from-digit }, { $to } vaut { $to-digit }.
               *[other] Si { $from } ne valent pas { $from-digit }, l’une des cases { $to } vaut { $to-digit }.
            }
    }
step-link-two-places =
    { $from-count ->
        [1]
            { $to-count ->
                [1] Si { $from } ne vaut pas { $from-digit }, { $to } vaut { $to-digit }, faute d’autre place dans { $house }.
               *[other] Si { $from } ne vaut pas { $from-digit }, l’une des cases { $to } vaut { $to-digit }, faute d’autre place dans { $house }.
            }
       *[other]
            { $to-count ->
                [1] Si { $from } ne valent pas { $from-digit }, { $to } vaut { $to-digit }, faute d’autre place dans { $house }.
               *[other] Si { $from } ne valent pas { $from-digit }, l’une des cases { $to } vaut { $to-digit }, faute d’autre place dans { $house }.
            }
    }
step-link-two-candidates = Si { $from } ne vaut pas { $from-digit }, { $to } vaut { $to-digit }, son seul autre candidat.
step-link-earlier-links = Si { $from } ne vaut pas { $from-digit }, { $to } vaut { $to-digit }, car les liens précédents ont éliminé le reste.

## Singles, subsets and patterns

step-last-cell =
    { $kind ->
        [row] La ligne { $number } a tous les chiffres sauf le { $digit }, donc { $cell } vaut { $digit }.
        [column] La colonne { $number } a tous les chiffres sauf le { $digit }, donc { $cell } vaut { $digit }.
       *[box] Le bloc { $number } a tous les chiffres sauf le { $digit }, donc { $cell } vaut { $digit }.
    }
step-hidden-single = Dans { $house }, le { $digit } est exclu de toutes les cases sauf une, donc { $cell } vaut { $digit }.
step-naked-single = Tous les chiffres sauf le { $digit } sont exclus de { $cell }, donc { $cell } vaut { $digit }.
step-locked-candidates = Dans { $first-house }, le { $digit } ne peut aller qu’en { $places }. Ce sera le seul { $digit } dans { $second-house }, donc { step-elimination }.
step-naked-subset = Dans { $house }, les cases { $cells } ne peuvent contenir que { $digits }. Elles prennent tous ces chiffres, dans un ordre ou un autre, donc { step-elimination }{ step-other-eliminations }.
step-hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }. Il n’y reste pas de place pour d’autres chiffres, donc { step-elimination }{ step-other-eliminations }.
step-fish = Dans { $bases }, le { $digit } ne peut aller que dans { $covers }. Ce seront les seuls { $digit } dans { $covers }, donc { step-elimination }.
step-finned-fish = Soit la nageoire, { $any-fin }, vaut { $digit }, soit { $bases } ont tous leurs { $digit } dans { $covers }, où il n’y en aura pas d’autre. Dans { $covers }, une case qui voit { $fins } est exclue dans les deux cas, donc { step-elimination }.
step-turbot-fish = Le { $digit } a deux places dans { $first-house } et deux dans { $second-house }. Comme { $joined } ne peuvent pas valoir { $digit } ensemble, il est en { $ends }. Cela l’exclut de toute case qui voit les deux, donc { step-elimination }.
step-empty-rectangle = Dans { $line }, le { $digit } est en { $far } ou en { $near }. S’il est en { $near }, { $box } a forcément son { $digit } en { $places }, donc { step-elimination }.
step-colour-wrap = D’après les unités où il a deux places, le { $digit } est soit en { $first }, soit en { $second }. Deux cases du premier ensemble partagent une unité, donc { step-elimination }.
step-colour-trap = D’après les unités où il a deux places, le { $digit } est soit en { $first }, soit en { $second }. Une case qui voit les deux ensembles est exclue dans les deux cas, donc { step-elimination }.
step-multi-colour-wrap = D’après les unités où il a deux places, le { $digit } est soit en { $first }, soit en { $first-opposite } ; et soit en { $second }, soit en { $second-opposite }. Le premier ensemble voit chacun des deux derniers, donc { step-elimination }.
step-multi-colour-trap = D’après les unités où il a deux places, le { $digit } est soit en { $first }, soit en { $first-opposite } ; et soit en { $second }, soit en { $second-opposite }. Le premier et le troisième ensemble se voient : le deuxième ou le quatrième est vrai. Une case qui voit ces deux-là est exclue, donc { step-elimination }.
step-xy-wing = { $pivot } vaut { $pivot-digits }. Si c’est { $x }, { $first } vaut { $z } ; si c’est { $y }, { $second } vaut { $z }. L’une de ces cases vaut toujours { $z }, ce qui l’exclut de toute case qui les voit toutes, donc { step-elimination }.
step-w-wing = { $ends } valent chacune { $digits }. Si les deux valaient { $x }, le { $x } n’aurait plus de place dans { $house }. L’une d’elles vaut { $removed }, ce qui l’exclut de toute case qui voit les deux, donc { step-elimination }.
step-remote-pair = { $digits } alternent le long d’une chaîne : l’un est en { $first }, l’autre en { $second }. Une case qui voit les deux ensembles ne vaut ni l’un ni l’autre, donc { step-elimination }{ step-other-eliminations }.

## Uniqueness

step-rectangle-extras = Si { $corners } ne contenaient que { $pair }, les échanger donnerait une deuxième solution. { $roof } doit valoir { $extras }, donc { step-elimination }.
step-rectangle-subset = Si { $corners } ne contenaient que { $pair }, les échanger donnerait une deuxième solution. { $roof } doit valoir { $extras }, ce qui, avec { $subset }, épuise { $subset-digits }, donc { step-elimination }{ step-other-eliminations }.
step-rectangle-confined = Si { $corners } ne contenaient que { $pair }, les échanger donnerait une deuxième solution. Dans { $houses }, le { $confined } ne peut aller que dans ces cases. Ces deux chiffres rempliraient les quatre si { $example } valait { $removed }, donc { step-elimination }.
step-avoidable-rectangle = Aucune des cases { $corners } n’est un chiffre donné. Si elles ne contenaient que { $pair }, les échanger donnerait une deuxième solution. { $roof } doit valoir { $extras }, donc { step-elimination }.
step-bug = Sans le { $digit } en { $cell }, chaque case vide aurait deux candidats, et chaque chiffre deux places par unité. Une telle grille n’a jamais une solution unique, donc { $cell } vaut { $digit }.

## Chains and almost locked sets

step-chain =
    { $from-count ->
        [1]
            { $to-count ->
                [1] Si { $from } ne vaut pas { $from-digit }, la chaîne montre que { $to } vaut { $to-digit }. Soit { $from } vaut { $from-digit }, soit { $to } vaut { $to-digit }. Les deux cas excluent la même chose, donc { step-elimination }{ step-other-eliminations }.
               *[other] Si { $from } ne vaut pas { $from-digit }, la chaîne montre que l’une des cases { $to } vaut { $to-digit }. Soit { $from } vaut { $from-digit }, soit l’une des cases { $to } vaut { $to-digit }. Les deux cas excluent la même chose, donc { step-elimination }{ step-other-eliminations }.
            }
       *[other]
            { $to-count ->
                [1] Si { $from } ne valent pas { $from-digit }, la chaîne montre que { $to } vaut { $to-digit }. Soit l’une des cases { $from } vaut { $from-digit }, soit { $to } vaut { $to-digit }. Les deux cas excluent la même chose, donc { step-elimination }{ step-other-eliminations }.
               *[other] Si { $from } ne valent pas { $from-digit }, la chaîne montre que l’une des cases { $to } vaut { $to-digit }. Soit l’une des cases { $from } vaut { $from-digit }, soit l’une des cases { $to } vaut { $to-digit }. Les deux cas excluent la même chose, donc { step-elimination }{ step-other-eliminations }.
            }
    }
step-chain-to-own-cell = Si { $cell } ne vaut pas { $digit }, la chaîne montre que { $cell } vaut quand même { $digit }, donc { $cell } vaut { $digit }.
step-chain-to-own-group = Si { $group } ne valent pas { $digit }, la chaîne montre que l’une des cases { $group } vaut quand même { $digit }, donc { step-elimination }.
step-candidate = { $digit } en { $cell }
step-medusa-wrap = Les liens colorient deux ensembles de candidats, dont l’un est entièrement vrai : soit { $first }, soit { $second }. Deux candidats du premier s’excluent, donc { step-elimination }{ step-other-eliminations }.
step-medusa-trap = Les liens colorient deux ensembles de candidats, dont l’un est entièrement vrai : soit { $first }, soit { $second }. Certains candidats sont exclus dans les deux cas, donc { step-elimination }{ step-other-eliminations }.
step-loop = La chaîne partie de { $from } revient à son départ. Dans une telle boucle, chaque lien faible a un bout vrai, donc { step-elimination }{ step-other-eliminations }.
step-sue-de-coq = { $crossing } sont à la fois dans { $line } et dans { $box }. Aucun candidat n’étant en trop, elles épuisent { $line-digits } dans { $line } avec { $line-cells }, et { $box-digits } { $kind ->
        [region] dans la région
       *[box] dans le bloc
    } avec { $box-cells }, donc { step-elimination }{ step-other-eliminations }.
step-als-xz = Le groupe A ({ $a-cells } avec { $a-digits }) et le groupe B ({ $b-cells } avec { $b-digits }) ont chacun un chiffre de trop. Le { $restricted } ne peut pas être dans les deux. Le groupe qui en est privé a besoin de tous ses autres chiffres, dont { $needed }, donc { step-elimination }{ step-other-eliminations }.
step-als-xz-doubly-linked = Le groupe A ({ $a-cells } avec { $a-digits }) et le groupe B ({ $b-cells } avec { $b-digits }) ont chacun un chiffre de trop. { $restricted } ne peuvent être que dans un groupe chacun. Chaque groupe perd l’un des deux et a besoin de tous ses autres chiffres, donc { step-elimination }{ step-other-eliminations }.
step-als-xy-wing = Les groupes A ({ $a-cells } avec { $a-digits }), B ({ $b-cells } avec { $b-digits }) et C ({ $c-cells } avec { $c-digits }) ont chacun un chiffre de trop. C contient le { $x }, que perd alors A, ou le { $y }, que perd alors B. Ce groupe a besoin de tous ses autres chiffres, dont { $needed }, donc { step-elimination }{ step-other-eliminations }.
step-als-chain-first = Chaque groupe a ici un chiffre de trop. S’il manque { $needed } au groupe { $cells }, avec { $digits }, il a besoin de tous ses autres chiffres.
step-als-chain-next = Le groupe { $cells }, avec { $digits }, perd alors { $lost } et a besoin du reste.
step-als-chain = { $sets } Le premier groupe ou le dernier contient le chiffre, donc { step-elimination }{ step-other-eliminations }.
step-cell-forcing-places = { $case-cells } doit valoir { $case-digits }. Les chaînes suivent chaque cas et mènent toutes au même résultat, donc { $cell } vaut { $digit }.
step-cell-forcing-removes = { $case-cells } doit valoir { $case-digits }. Les chaînes suivent chaque cas et mènent toutes au même résultat, donc { step-elimination }.
step-house-forcing-places = Dans { $house }, { $case-cells } doit valoir { $case-digits }. Les chaînes suivent chaque cas et mènent toutes au même résultat, donc { $cell } vaut { $digit }.
step-house-forcing-removes = Dans { $house }, { $case-cells } doit valoir { $case-digits }. Les chaînes suivent chaque cas et mènent toutes au même résultat, donc { step-elimination }.
step-contradiction-places = Supposez que { $cell } ne vaille pas { $digit }. Les chaînes montrent alors à la fois que { $clash-cell } vaut { $clash-digit } et le contraire. C’est impossible, donc { $cell } vaut { $digit }.
step-contradiction-removes = Supposez un { $removed } en { $targets }. Les chaînes montrent alors à la fois que { $clash-cell } vaut { $clash-digit } et le contraire. C’est impossible, donc { step-elimination }.
step-trial-and-error = Aucune technique connue de Sparkdoku ne s’applique ici. Par essais et erreurs, seul le { $digit } en { $cell } mène à une solution, donc { $cell } vaut { $digit }.

## Names of techniques

technique-LastCell = Dernière case
technique-HiddenSingle = Singleton caché
technique-NakedSingle = Singleton nu
technique-Pointing = Candidats pointants
technique-Claiming = Réduction ligne-bloc
technique-NakedPair = Paire nue
technique-HiddenPair = Paire cachée
technique-NakedTriple = Triplet nu
technique-HiddenTriple = Triplet caché
technique-NakedQuad = Quadruplet nu
technique-HiddenQuad = Quadruplet caché
technique-XWing = X-Wing
technique-RemotePair = Paires distantes
technique-Skyscraper = Gratte-ciel
technique-TwoStringKite = Cerf-volant
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Swordfish
technique-WWing = W-Wing
technique-UniqueRectangle1 = Rectangle unique 1
technique-UniqueRectangle2 = Rectangle unique 2
technique-UniqueRectangle4 = Rectangle unique 4
technique-UniqueRectangle3 = Rectangle unique 3
technique-UniqueRectangle5 = Rectangle unique 5
technique-UniqueRectangle6 = Rectangle unique 6
technique-HiddenRectangle = Rectangle caché
technique-BugPlusOne = BUG+1
technique-FinnedXWing = X-Wing à nageoire
technique-SashimiXWing = X-Wing sashimi
technique-EmptyRectangle = Rectangle vide
technique-Jellyfish = Jellyfish
technique-FinnedSwordfish = Swordfish à nageoire
technique-SashimiSwordfish = Swordfish sashimi
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Jellyfish à nageoire
technique-SashimiJellyfish = Jellyfish sashimi
technique-SimpleColouring = Coloriage simple
technique-XChain = Chaîne X
technique-XyChain = Chaîne XY
technique-InferenceChain = Chaîne d’inférences
technique-InferenceLoop = Boucle d’inférences
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Chaîne groupée
technique-GroupedLoop = Boucle groupée
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Chaîne forcée de case
technique-HouseForcing = Chaîne forcée d’unité
technique-DynamicContradiction = Contradiction dynamique
technique-DynamicCellForcing = Chaîne dynamique de case
technique-DynamicHouseForcing = Chaîne dynamique d’unité
technique-TrialAndError = Essais et erreurs
technique-AvoidableRectangle = Rectangle évitable
technique-MultiColouring = Coloriage multiple
technique-Medusa = Méduse 3D
technique-AlsChain = Chaîne d’ALS

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] le bloc en haut à gauche
        [top-middle] le bloc en haut au milieu
        [top-right] le bloc en haut à droite
        [middle-left] le bloc au milieu à gauche
        [middle-right] le bloc au milieu à droite
        [bottom-left] le bloc en bas à gauche
        [bottom-middle] le bloc en bas au milieu
        [bottom-right] le bloc en bas à droite
       *[centre] le bloc central
    }
step-hint-box-by-cells = le bloc de { $first } à { $last }
step-hint-nudge-last-cell = Cherchez la dernière case vide dans { $house }.
step-hint-nudge-hidden-single = Cherchez un chiffre qui n’a plus qu’une place dans { $house }.
step-hint-nudge-naked-single = Dans { $house }, cherchez une case où un seul chiffre peut aller.
step-hint-nudge-pointing = Dans { $house }, cherchez un chiffre dont toutes les places sont sur une même ligne ou colonne.
step-hint-nudge-claiming =
    { $box ->
        [region] Dans { $house }, cherchez un chiffre dont toutes les places sont dans une même région.
       *[box] Dans { $house }, cherchez un chiffre dont toutes les places sont dans un même bloc.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Dans { $house }, cherchez deux cases où seuls les deux mêmes chiffres peuvent aller.
        [3] Dans { $house }, cherchez trois cases qui n’ont que trois chiffres possibles en tout.
       *[4] Dans { $house }, cherchez quatre cases qui n’ont que quatre chiffres possibles en tout.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Dans { $house }, cherchez deux chiffres qui ne peuvent aller que dans les deux mêmes cases.
        [3] Dans { $house }, cherchez trois chiffres qui n’ont que trois places en tout.
       *[4] Dans { $house }, cherchez quatre chiffres qui n’ont que quatre places en tout.
    }
step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
step-list-paragraphs =
    { $items }
    { $next }
step-hint-last-cell = Dans { $house }, seule la case { $cell } est vide et seul le { $digit } manque, donc { $cell } vaut { $digit }.
# Digits and letters take no plural ending.
step-hint-digit-plural = { $digit }
step-hint-must-go =
    { $digits-count ->
        [1] Il faut un { $digits } dans { $house }.
       *[other] Il faut placer { $digits } dans { $house }.
    }
step-hint-hidden-single =
    { $blockers-count ->
        [1] Le { $digit } en { $blockers } y bloque toutes les cases vides sauf { $cell }, donc { $cell } vaut { $digit }.
       *[other] Les { step-hint-digit-plural } en { $blockers } y bloquent toutes les cases vides sauf { $cell }, donc { $cell } vaut { $digit }.
    }
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [1] Sa seule case vide est { $cells }.
               *[other] Ses seules cases vides sont { $cells }.
            }
        [1] Le { $digit } en { $blockers } y bloque toutes les cases vides sauf { $cells }.
       *[other] Les { step-hint-digit-plural } en { $blockers } y bloquent toutes les cases vides sauf { $cells }.
    }
step-hint-only-cell-left = Donc { $cell } vaut { $digit }.
step-hint-locked =
    { $cells-count ->
        [1] Ainsi, { $cells } vaut { $removed }. Il ne peut y avoir qu’un { $removed } dans { $house }, donc { step-elimination }.
        [2] Ainsi, { $cells } vaut { $removed }. Les deux sont dans { $house }, qui n’admet qu’un { $removed }, donc { step-elimination }.
       *[other] Ainsi, { $cells } vaut { $removed }. Toutes sont dans { $house }, qui n’admet qu’un { $removed }, donc { step-elimination }.
    }
step-hint-digits-around =
    { $houses ->
        [row] { $cell } ne peut pas répéter un chiffre de sa ligne, qui contient { $row }.
        [column] { $cell } ne peut pas répéter un chiffre de sa colonne, qui contient { $column }.
        [box] { $cell } ne peut pas répéter un chiffre de son bloc, qui contient { $box }.
        [row-column] { $cell } ne peut pas répéter un chiffre de sa ligne ou de sa colonne. Sa ligne contient { $row }. Sa colonne contient { $column }.
        [row-box] { $cell } ne peut pas répéter un chiffre de sa ligne ou de son bloc. Sa ligne contient { $row }. Son bloc contient { $box }.
        [column-box] { $cell } ne peut pas répéter un chiffre de sa colonne ou de son bloc. Sa colonne contient { $column }. Son bloc contient { $box }.
       *[all] { $cell } ne peut pas répéter un chiffre de sa ligne, de sa colonne ou de son bloc. Sa ligne contient { $row }. Sa colonne contient { $column }. Son bloc contient { $box }.
    }
step-hint-only-digit-left = Il ne reste que le { $digit }, donc { $cell } vaut { $digit }.
step-hint-earlier =
    { $source ->
        [above] Comme on l’a vu plus haut, { step-elimination }.
        [notes] Comme le montrent vos notes, { step-elimination }.
       *[earlier] { step-elimination } : cela a déjà été exclu.
    }
step-hint-cause-locked = Dans { $house }, le { $removed } ne peut aller que dans { $second-house }. Ce sera le seul { $removed } dans { $second-house }, donc { step-elimination }.
step-hint-cause-naked-subset = { $cells } ne peuvent valoir que { $digits }, donc aucune autre case dans { $house } ne peut avoir ces chiffres : { step-elimination }.
step-hint-cause-hidden-subset = Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells } et les remplissent, donc { step-elimination }.
step-hint-when =
    { $source ->
        [above] plus haut
        [notes] dans vos notes
       *[earlier] auparavant
    }
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells } ne peuvent valoir que { $digits } : chacune a tous les autres chiffres dans sa ligne, sa colonne ou son bloc.
       *[other] { $cells } ne peuvent valoir que { $digits } : tout autre chiffre est dans la ligne, la colonne ou le bloc de la case, ou a été exclu { step-hint-when }.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] Chacune en prend donc un, et aucune autre case dans { $house } ne peut les avoir. { step-elimination }.
        [3] Ces trois cases prennent les trois chiffres, donc aucune autre dans { $house } ne peut les avoir. { step-elimination }.
       *[4] Ces quatre cases prennent les quatre chiffres, donc aucune autre dans { $house } ne peut les avoir. { step-elimination }.
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] Ses seules cases vides sont { $cells }.
               *[other] Les mêmes chiffres en { $blockers } y bloquent toutes les cases vides sauf { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] Ils ont été exclus de { $earlier } { step-hint-when }, ce qui laisse { $cells }.
               *[other] Les mêmes chiffres en { $blockers }, et ce qui a été exclu de { $earlier } { step-hint-when }, y bloquent toutes les cases vides sauf { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] Ils n’y ont de place qu’en { $cells } : chaque autre case vide les a tous dans sa ligne, sa colonne ou son bloc.
       *[other] Ils n’y ont de place qu’en { $cells } : chaque autre case vide les a dans sa ligne, sa colonne ou son bloc, ou ils en ont été exclus { step-hint-when }.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Deux chiffres remplissent ces deux cases, donc { step-elimination }.
        [3] Trois chiffres remplissent ces trois cases, donc { step-elimination }.
       *[4] Quatre chiffres remplissent ces quatre cases, donc { step-elimination }.
    }
step-hint-next-last-cell = Remplissez ensuite la dernière case vide dans { $house }.
step-hint-next-digit = Voyez ensuite où le { $digit } peut aller dans { $house }.
step-hint-next-cell = Voyez ensuite quel chiffre il reste pour { $cell }.
step-hint-next-house = Regardez ensuite ce qui peut encore aller dans { $house }.
step-hint-variant-must-go = Il faut un { $digit } dans { $house }.
step-hint-variant-house =
    { $box ->
        [none] D’après les lignes et colonnes, { step-elimination }.
        [region] D’après les lignes, colonnes et régions, { step-elimination }.
       *[box] D’après les lignes, colonnes et blocs, { step-elimination }.
    }
step-hint-variant-peer = D’après { $rule } et le { $removed } en { $peer }, { step-elimination }.
step-hint-variant-sign = D’après { $rule }, cette case ne peut { step-none-removed }.
step-hint-variant-left = Il ne reste rien d’autre, donc { $cell } vaut { $digit }.
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] Sur { $rule }, impairs et pairs alternent.
       *[other] Sur { $rule }, les groupes { $groups } alternent, et le même groupe revient toutes les trois cases.
    }
step-group =
    { $name ->
        [low] bas
        [middle] dans le groupe moyen
        [high] haut
        [odd] impair
        [even] pair
       *[other] dans le groupe { $digits }
    }
step-turns-known = { $turns } { $source } vaut { $digits }, un chiffre qui est { $group }, donc { step-conclusion }.
step-turns-missing = { $turns } Le chiffre de { $source } ne peut pas être { $group }, donc { step-conclusion }.
step-turns-needed = { $turns } En { $source }, le chiffre ne peut pas être { $group }. Ce groupe revient à { $targets }, donc { step-conclusion }.
step-tie-order =
    { $relation ->
        [at-least] Sur { $rule }, il ne peut y avoir en { $partners } un chiffre plus petit qu’en { $source }.
       *[at-most] Sur { $rule }, il ne peut y avoir en { $partners } un chiffre plus grand qu’en { $source }.
    }
step-tie-index = D’après { $rule }, { $pointer } vaut { $place } si et seulement si { $target } vaut { $sought }.
step-index-points = D’après { $rule }, le { $known } en { $source } indique que le { $digit } est en position { $known }, donc { $cell } vaut { $digit }.
step-index-found = D’après { $rule }, { $cell } donne la position du { $known }. Il est en { $source }, en position { $digit }, donc { $cell } vaut { $digit }.
step-nabner-sets =
    { $ways-count ->
        [0] Sur { $rule }, deux chiffres ne sont jamais égaux ni consécutifs. Un candidat ne reste que si les autres cases peuvent compléter un tel ensemble, donc { step-conclusion }.
       *[other] Sur { $rule }, deux chiffres ne sont jamais égaux ni consécutifs. Ce ne peut être que { $ways }, donc { step-conclusion }.
    }
step-same-difference =
    { $source-count ->
        [0] Sur { $rule }, tous les voisins ont le même écart, qui ne peut être que { $gaps }. Un candidat ne reste que si de tels pas mènent de lui aux deux bouts, donc { step-conclusion }.
       *[other] Sur { $rule }, { $source } diffèrent de { $gaps }, et tous les autres voisins aussi. Un candidat ne reste que si de tels pas mènent de lui aux deux bouts, donc { step-conclusion }.
    }
step-ten-runs =
    { $ways-count ->
        [0] Sur { $rule }, les chiffres se découpent en tronçons de somme { $total }. Avec { $removed } en { $targets }, son tronçon ne peut pas être complété de sorte que le reste se découpe aussi, donc { step-conclusion }.
       *[other] Sur { $rule }, les chiffres se découpent en tronçons de somme { $total }. Dans l’ordre de la ligne, le tronçon qui passe par { $targets } ne peut être que { $ways }, donc { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] Sur { $rule }, les losanges diffèrent d’au moins { $gap }. Quoi que contiennent { $source }, leur intervalle comprend { $digits }, donc { step-conclusion }.
       *[room] Sur { $rule }, les losanges diffèrent d’au moins { $gap }. Tout intervalle de { $source } qui laisse assez de chiffres pour la ligne comprend { $digits }, donc { step-conclusion }.
    }
step-lockout-diamond = Sur { $rule }, les chiffres sont hors de l’intervalle des losanges. Avec { $removed } en { $targets }, aucun candidat de { $source } n’en diffère d’au moins { $gap } en laissant assez de chiffres pour la ligne, donc { step-conclusion }.
step-x-sum-length =
    { $bound ->
        [most] Pour { $rule }, { $first } indique aussi combien de cases on additionne. Avec { $removed } à cet endroit, la somme vaut au plus { $total }, donc { step-conclusion }.
       *[least] Pour { $rule }, { $first } indique aussi combien de cases on additionne. Avec { $removed } à cet endroit, la somme vaut au moins { $total }, donc { step-conclusion }.
    }
step-x-sum-sets = Pour { $rule }, { $first } indique aussi combien de cases on additionne. En commençant par elle, la somme ne peut être que { $ways }, et les autres chiffres viennent ensuite, donc { step-conclusion }.
step-x-sum-cases = Pour { $rule }, { $first } indique aussi combien de cases on additionne. { step-by-example }
step-tried-x-sum = Si { $tried-cell } valait { $tried }, les candidats des autres cases ne pourraient pas compléter cette somme
step-skyscraper-one = Pour { $rule }, { $first } doit cacher tous les autres. Seul le { $most } le fait, donc { step-conclusion }.
step-skyscraper-height = Pour { $rule }, il faut voir { $seen } chiffres croissants. Pour en laisser assez de plus grands, { $first } vaut au plus { $most }, et cette limite monte de 1 à chaque case, donc { step-conclusion }.
step-skyscraper-view = Pour { $rule }, le nombre de chiffres visibles doit être { $seen }. Avec { $removed } en { $targets }, les candidats des autres cases ne donneraient que { $counts }, donc { step-conclusion }.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] Dans { $rule }, le seul chiffre est { $rest }.
               *[other] Dans { $rule }, les { $count } chiffres ont pour produit { $rest }.
            }
       *[other]
            { $count ->
                [1] Dans { $rule }, en divisant par { $placed }, il reste { $rest } pour la dernière case.
               *[other] Dans { $rule }, en divisant par { $placed }, il reste { $rest } pour les { $count } autres cases.
            }
    }
step-product-last = { $demand } Aucune autre case n’est vide, donc { $cell } vaut { $digit }.
step-product-factors =
    { $digits-count ->
        [1] { $demand } Ce produit n’est pas divisible par { $digits }, donc { step-conclusion }.
       *[other] { $demand } Aucun { $digits } ne divise ce produit, donc { step-conclusion }.
    }
step-product-ways = { $demand } Cela ne s’obtient qu’avec { $ways }, donc { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } Cela ne s’obtient qu’avec { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] Si { $tried-cell } valait { $tried }, il ne resterait pas un nombre entier pour { $cells }
       *[yes] Si { $tried-cell } valait { $tried }, il resterait { $rest } pour { $cells }, ce qui est impossible avec les chiffres qui peuvent y aller
    }
technique-Indexing = Indexation
technique-GroupsInTurn = Groupes alternés
technique-Factors = Diviseurs
technique-SkyscraperHeight = Hauteur du gratte-ciel
technique-XSumLength = Longueur de la somme X
technique-GroupCandidates = Candidats de groupe
technique-ProductCombinations = Combinaisons de produit
technique-NabnerSets = Ensembles nabner
technique-SameDifference = Écart constant
technique-TenRuns = Tronçons de dix
technique-LockoutRange = Intervalle exclu
technique-XSumCombinations = Combinaisons de somme X
technique-SkyscraperView = Vue du gratte-ciel
technique-XSumCases = Cas de la somme X
technique-SkyscraperCases = Cas du gratte-ciel

## The rules of variants

rule-name-Jigsaw = les régions
rule-text-Jigsaw = Chaque région encadrée contient chaque chiffre une fois, à la place des blocs habituels.
rule-name-NoBoxes = les lignes et les colonnes
rule-text-NoBoxes = Il n’y a pas de blocs.
rule-name-RisingDiagonal = la diagonale montante
rule-text-RisingDiagonal = La diagonale qui va du coin inférieur gauche au coin supérieur droit contient chaque chiffre une fois.
rule-name-FallingDiagonal = la diagonale descendante
rule-text-FallingDiagonal = La diagonale qui va du coin supérieur gauche au coin inférieur droit contient chaque chiffre une fois.
rule-text-both-diagonals = Chacune des deux grandes diagonales contient chaque chiffre une fois.
rule-name-Windoku =
    { $row ->
        [1] la fenêtre cachée qui commence en { $first }
       *[other]
            { $column ->
                [1] la fenêtre cachée qui commence en { $first }
               *[other] la fenêtre en { $first }
            }
    }
rule-text-Windoku = Chaque fenêtre ombrée contient chaque chiffre une fois.
rule-name-DisjointGroups = le groupe disjoint de { $first }
rule-text-DisjointGroups = Les cases qui occupent la même position dans leur bloc ont des chiffres différents.
rule-name-ExtraRegion = la région ombrée en { $first }
rule-text-ExtraRegion = Aucun chiffre ne se répète dans une région ombrée.
rule-name-AntiKnight = la règle anti-cavalier
rule-text-AntiKnight = Deux cases séparées par un saut de cavalier, comme aux échecs, ont des chiffres différents.
rule-name-AntiKing = la règle anti-roi
rule-text-AntiKing = Deux cases qui se touchent par un coin ont des chiffres différents.
rule-name-NonConsecutive = la règle des non-consécutifs
rule-text-NonConsecutive =
    { $dots ->
        [0] Deux cases ayant un côté commun n’ont pas de chiffres consécutifs.
       *[other] Deux cases ayant un côté commun sans point n’ont pas de chiffres consécutifs.
    }
rule-name-Cage =
    { $value ->
        [0] la cage en { $first }
       *[other] la cage de { $value } en { $first }
    }
rule-text-Cage =
    { $bare ->
        [0] Les chiffres d’une cage totalisent le nombre indiqué, sans se répéter.
       *[other] Les chiffres d’une cage ne se répètent pas, et totalisent le nombre indiqué, s’il y en a un.
    }
rule-name-Clone = le clone en { $first }
rule-text-Clone = Les zones ombrées de même numéro ont les mêmes chiffres aux mêmes places.
rule-name-Odd = le cercle gris en { $first }
rule-text-Odd = Un cercle gris contient un chiffre impair.
rule-name-Even = le carré gris en { $first }
rule-text-Even = Un carré gris contient un chiffre pair.
rule-name-Minimum = le minimum en { $first }
rule-text-Minimum = Une case aux chevrons tournés vers l’intérieur vaut moins que ses voisines non marquées.
rule-name-Maximum = le maximum en { $first }
rule-text-Maximum = Une case aux chevrons tournés vers l’extérieur vaut plus que ses voisines non marquées.
rule-name-Thermometer = le thermomètre de { $first } à { $last }
rule-text-Thermometer = Les chiffres croissent le long d’un thermomètre, depuis son réservoir.
rule-name-Whisper = la ligne de murmure de { $first } à { $last }
rule-text-Whisper =
    { $values ->
        [usual] Sur une ligne verte, deux voisins diffèrent d’au moins { $value }.
       *[other] Sur une ligne verte, l’écart entre deux voisins vaut au moins le nombre indiqué, ou { $value } s’il n’y en a pas.
    }
rule-name-Renban = le renban de { $first } à { $last }
rule-text-Renban = Une ligne violette porte une suite de chiffres consécutifs, dans un ordre quelconque.
rule-name-Palindrome = le palindrome de { $first } à { $last }
rule-text-Palindrome = Une ligne grise en tirets se lit de la même façon dans les deux sens.
rule-name-RegionSum = la ligne à sommes égales de { $first } à { $last }
rule-text-RegionSum = Les bords des blocs coupent une ligne bleue en tronçons qui ont tous la même somme.
rule-name-Between = la ligne d’intervalle de { $first } à { $last }
rule-text-Between = Les chiffres d’une ligne reliant deux cercles sont strictement compris entre ceux de ces cercles.
rule-name-Arrow = la flèche de { $first } à { $last }
rule-text-Arrow =
    { $values ->
        [usual] Les chiffres d’une flèche ont pour somme le chiffre de son cercle, et peuvent se répéter.
       *[other] Les chiffres d’une flèche ont pour somme le nombre de son cercle ou de sa capsule, et peuvent se répéter. Une capsule se lit vers la droite ou vers le bas.
    }
rule-name-WhiteDot = le point blanc
rule-text-WhiteDot =
    { $values ->
        [usual] Deux chiffres séparés par un point blanc diffèrent de 1.
       *[other] Deux chiffres séparés par un point blanc ont pour écart son nombre, ou 1 s’il n’en a pas.
    }
rule-name-BlackDot = le point noir
rule-text-BlackDot =
    { $values ->
        [usual] De deux chiffres séparés par un point noir, l’un est le double de l’autre.
       *[other] Deux chiffres séparés par un point noir ont pour rapport son nombre, ou 2 s’il n’en a pas.
    }
rule-name-NegativeRatio = l’absence de point
rule-text-NegativeRatio = Deux voisins sans point entre eux n’ont pas le rapport d’un point noir, qui est 2 sauf mention contraire.
rule-text-no-double = Si deux voisins n’ont pas de point entre eux, aucun n’est le double de l’autre.
rule-name-Xv =
    { $value ->
        [5] le V
       *[other] le X
    }
rule-text-Xv = Deux chiffres séparés par un X ont pour somme 10, et par un V, 5.
rule-text-unmarked-pairs = Ces paires ne sont pas toutes marquées.
rule-name-NegativeXv = l’absence de X ou de V
rule-text-NegativeXv = Deux voisins sans X ni V entre eux n’ont pour somme ni 10 ni 5.
rule-name-Quadruple = le cercle au coin de { $first } et { $last }
rule-text-Quadruple = Les chiffres d’un cercle blanc figurent dans les quatre cases qui l’entourent, au moins autant de fois que dans le cercle.
rule-name-LittleKiller = la diagonale de somme { $value } allant de { $first } à { $last }
rule-text-LittleKiller = Un nombre fléché est la somme de la diagonale qu’il désigne. Les chiffres peuvent s’y répéter.
rule-name-Sandwich =
    { $line ->
        [row] la somme sandwich { $value } de la ligne { $row }
       *[column] la somme sandwich { $value } de la colonne { $column }
    }
rule-text-Sandwich = Un nombre en marge d’une ligne ou d’une colonne est la somme des chiffres situés entre son 1 et son { $side }.
rule-name-SlowThermometer = le thermomètre lent de { $first } à { $last }
rule-text-SlowThermometer = Sur un thermomètre lent, dont le bulbe est creux, les chiffres croissent ou restent égaux à partir du bulbe.
rule-text-dutch-whisper = Sur une ligne orange, un murmure hollandais, deux voisins diffèrent d’au moins 4.
rule-name-EntropicLine = la ligne entropique de { $first } à { $last }
rule-text-EntropicLine = Trois cases de suite d’une ligne pêche portent toujours un chiffre bas (1 à { $third }), un moyen et un haut ({ $high } à { $side }).
rule-name-ModularLine = la ligne modulaire de { $first } à { $last }
rule-text-ModularLine = Trois cases de suite d’une ligne turquoise portent toujours des chiffres dont les restes dans la division par 3 sont tous différents.
rule-name-ParityLine = la ligne de parité de { $first } à { $last }
rule-text-ParityLine = Sur une ligne rouge, chiffres impairs et pairs alternent.
rule-name-Zipper = la ligne zip de { $first } à { $last }
rule-text-Zipper = Sur une ligne lilas marquée d’un point en son milieu, deux cases à égale distance du point ont toujours la même somme. Si le point est dans une case, elle contient cette somme.
rule-name-Nabner = la ligne nabner de { $first } à { $last }
rule-text-Nabner = Sur toute une ligne jaune, deux chiffres ne sont jamais égaux ni consécutifs.
rule-name-SameDifference = la ligne à écart constant de { $first } à { $last }
rule-text-SameDifference = Sur une ligne rose, tous les voisins ont le même écart. Chaque ligne a le sien.
rule-name-TenLine = la ligne de dix de { $first } à { $last }
rule-text-TenLine =
    { $values ->
        [usual] Une ligne grise en pointillés se découpe en tronçons dont la somme est 10.
       *[other] Une ligne grise en pointillés se découpe en tronçons dont la somme est son nombre, ou 10 si elle n’en a pas.
    }
rule-name-Lockout = la ligne d’exclusion de { $first } à { $last }
rule-text-Lockout =
    { $values ->
        [usual] Les losanges aux bouts d’une ligne diffèrent d’au moins { $value }. Chaque chiffre de la ligne est inférieur aux deux ou supérieur aux deux.
       *[other] Les losanges aux bouts d’une ligne diffèrent d’au moins son nombre, ou { $value } si elle n’en a pas. Chaque chiffre de la ligne est inférieur aux deux ou supérieur aux deux.
    }
rule-name-DoubleArrow = la double flèche de { $first } à { $last }
rule-text-DoubleArrow = Les chiffres d’une double flèche ont la même somme que ceux des deux cercles à ses bouts.
rule-name-ProductCage = la cage ×{ $value } en { $first }
rule-text-ProductCage = Les chiffres d’une cage marquée × ont pour produit son nombre. Ils peuvent se répéter si les autres règles le permettent.
rule-name-RowIndexer = l’index de ligne en { $first }
rule-text-RowIndexer = Le chiffre d’une case verte indique à quelle ligne de sa colonne se trouve le numéro de sa propre ligne. Un 4 en r1c3 place un 1 en r4c3.
rule-name-ColumnIndexer = l’index de colonne en { $first }
rule-text-ColumnIndexer = Le chiffre d’une case rouge indique à quelle colonne de sa ligne se trouve le numéro de sa propre colonne. Un 4 en r3c1 place un 1 en r3c4.
rule-name-Inequality = le signe d’inégalité
rule-text-Inequality = Un signe entre deux cases pointe vers le plus petit chiffre.
rule-name-XSum =
    { $line ->
        [row] la somme X { $value } de la ligne { $row } depuis { $first }
       *[column] la somme X { $value } de la colonne { $column } depuis { $first }
    }
rule-text-XSum = Un nombre dans un cercle hors de la grille est la somme des X premiers chiffres de ce côté, X étant le premier.
rule-name-Skyscraper =
    { $line ->
        [row] le gratte-ciel { $value } de la ligne { $row } depuis { $first }
       *[column] le gratte-ciel { $value } de la colonne { $column } depuis { $first }
    }
rule-text-Skyscraper = Un nombre dans un carré hors de la grille compte les chiffres visibles de ce côté. Un chiffre est visible s’il dépasse tous ceux qui le précèdent.
rule-name-NumberedRoom =
    { $line ->
        [row] la chambre numérotée { $value } de la ligne { $row } depuis { $first }
       *[column] la chambre numérotée { $value } de la colonne { $column } depuis { $first }
    }
rule-text-NumberedRoom = Un nombre dans un losange hors de la grille est le chiffre de la Xe case de ce côté, X étant le premier chiffre.
rule-name-Candidates = les candidats donnés en { $first }
rule-text-Candidates = Une case à petits chiffres contient l’un d’eux.

## Steps of variants

step-conclusion =
    { step-outcome }{ $further-count ->
        [0] { "" }
       *[other] { "\u00A0" }; { $further }
    }
step-outcome =
    { $outcome ->
        [cannot-be]
            { $lost-count ->
                [1]
                    { $subject-count ->
                        [1] { $subject } ne peut pas valoir { $lost }
                       *[other] { $subject } ne peuvent pas valoir { $lost }
                    }
               *[other]
                    { $subject-count ->
                        [1] { $subject } ne peut valoir ni { $lost-negated }
                       *[other] { $subject } ne peuvent valoir ni { $lost-negated }
                    }
            }
        [is-not]
            { $subject-count ->
                [1] { $subject } vaut { $kept }, et non { $lost }
               *[other] { $subject } valent chacune { $kept }, et non { $lost }
            }
       *[is]
            { $subject-count ->
                [1] { $subject } vaut { $kept }
               *[other] { $subject } valent chacune { $kept }
            }
    }
step-last-place = Dans { $house }, il ne reste alors que { $cell } pour le { $digit }, donc { $cell } vaut { $digit }.
step-by-example =
    { $failures ->
        [1] { $example }, donc { step-conclusion }.
        [2] { $example }. Un autre candidat échoue de la même façon, donc { step-conclusion }.
       *[other] { $example }. D’autres candidats échouent de la même façon, donc { step-conclusion }.
    }
step-this-rule =
    { $kind ->
        [cage] cette cage
        [arrow] cette flèche
        [thermometer] ce thermomètre
        [diagonal] cette diagonale
        [circle] ce cercle
        [whisper] cette ligne de murmure
        [renban] ce renban
        [palindrome] ce palindrome
       *[line] cette ligne
    }
step-placed-digit = le { $digit } en { $cell }
step-range = de { $least } à { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-pair = { $items } avec { $next }
step-region = la région de { $cell }
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = Regardez { $rule }.
step-nudge-rule-at-cell = Regardez { $cell }, et { $rule }.
step-seen-by-rules = Les cases qui doivent différer d’après { $rules } se voient aussi.
step-hidden-window = Dans { $lines }, les cases ombrées prennent tous les exemplaires de chaque chiffre sauf un. Les cases non ombrées y contiennent donc chaque chiffre une fois : c’est une fenêtre cachée.
step-hidden-windows = Dans les lignes qui traversent une fenêtre, les cases ombrées prennent tous les exemplaires de chaque chiffre sauf un. Leurs cases non ombrées contiennent donc chaque chiffre une fois : c’est une fenêtre cachée. Il en va de même des colonnes, puis des cases restantes.
step-colour-wrap-by-rule = D’après les unités où il a deux places, le { $digit } est soit en { $first }, soit en { $second }. Deux cases du premier ensemble se voient, donc { step-conclusion }.
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases partage une ligne ou une colonne avec { $targets }, donc { step-conclusion }.
                [region] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases partage une ligne, une colonne ou une région avec { $targets }, donc { step-conclusion }.
               *[box] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases partage une ligne, une colonne ou un bloc avec { $targets }, donc { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases voit { $targets }, en comptant { $rules } en plus des lignes et colonnes, donc { step-conclusion }.
                [region] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases voit { $targets }, en comptant { $rules } en plus des lignes, colonnes et régions, donc { step-conclusion }.
               *[box] Dans { $house }, le { $digit } ne peut aller qu’en { $places }. Chacune de ces cases voit { $targets }, en comptant { $rules } en plus des lignes, colonnes et blocs, donc { step-conclusion }.
            }
    }
step-link-variant =
    { $from-count ->
        [1] Si { $from } vaut { $from-digit }, le { $to-digit } est exclu de { $to } par { $rule }.
       *[other] Si l’une des cases { $from } vaut { $from-digit }, le { $to-digit } est exclu de { $to } par { $rule }.
    }
# Impersonal, so that nothing agrees with `$partners`.
step-tie =
    { $relation ->
        [equal] D’après { $rule }, il faut en { $partners } le même chiffre qu’en { $source }.
        [greater] D’après { $rule }, il faut en { $partners } un chiffre plus grand qu’en { $source }.
        [smaller] D’après { $rule }, il faut en { $partners } un chiffre plus petit qu’en { $source }.
        [apart] Sur { $rule }, { $source } doit avoir un écart d’au moins { $value } avec { $partners }.
        [ratio] D’après { $rule }, entre { $source } et { $partners }, un chiffre vaut { $value } fois l’autre.
        [sum] D’après { $rule }, { $source } et { $partners } ont pour somme { $value }.
        [not-difference] D’après { $rule }, { $source } ne peut pas avoir un écart de { $value } avec { $partners }.
        [not-ratio] D’après { $rule }, il ne peut pas y avoir en { $partners } le chiffre de { $source } multiplié ou divisé par { $value }.
        [not-sum] D’après { $rule }, il ne peut pas y avoir en { $partners } un chiffre qui totalise { $value } avec { $source }.
       *[difference] D’après { $rule }, { $source } doit avoir un écart de { $value } avec { $partners }.
    }
step-partner = { $tie } { $source } vaut { $digits }, donc { step-conclusion }.
step-partner-sum = { $tie } { $source } vaut { $digits }, et { $sum }, donc { step-conclusion }.
step-partner-digits = { $tie } { $source } vaut { $digits }, ce qui ne va qu’avec { $allowed }, donc { step-conclusion }.
step-partner-none = { $tie } Aucun chiffre ne le permet avec { $lonely }, donc { step-conclusion }.
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie } { $source } ne peut pas valoir { $lacked }, donc { step-conclusion }.
       *[other] { $tie } { $source } ne peut valoir ni { $lacked-negated }, donc { step-conclusion }.
    }
step-partner-chain = D’après { $rules }, { $middle } a besoin d’un partenaire dans chacune des cases { $ends }, et ces deux-là doivent différer. { step-by-example }
step-tried-no-partner = Si { $tried-cell } valait { $tried }, aucun candidat de { $partner } ne serait compatible
step-tried-middle = Si { $tried-cell } valait { $tried }, les deux vaudraient { $digits }
step-tried-end = Si { $tried-cell } valait { $tried }, { $middle } vaudrait { $digits }, ce qui ne laisserait aucun partenaire différent pour { $ends }
step-no-place-left = Dans { $house }, le { $digit } ne peut aller qu’en { $places }. D’après { $rule }, un { $removed } en { $targets } ne lui laisserait aucune place, donc { step-conclusion }.
step-high-and-low =
    Sur { $rule }, les voisins diffèrent d’au moins { $gap }. Chiffres bas (jusqu’à { $low }) et hauts (à partir de { $high }) doivent alors alterner. { $half ->
        [low] { $source } vaut { $digits }, un chiffre bas, donc { step-conclusion }.
       *[high] { $source } vaut { $digits }, un chiffre haut, donc { step-conclusion }.
    }
step-thermometer = Les chiffres croissent sur { $rule }. Vu ce que chaque case peut contenir, ils valent depuis le réservoir au moins { $lows }, et au plus { $highs }, donc { step-conclusion }.
step-between-line =
    Sur { $rule }, les chiffres sont compris entre ceux des cercles : { $first } vaut { $first-digits }, et { $last } vaut { $last-digits }. { $by ->
        [circles] Ceux de la ligne doivent être supérieurs à { $low } et inférieurs à { $high }, donc { step-conclusion }.
        [line] Pour laisser de la place aux candidats de la ligne, un cercle doit valoir au plus { $below }, et l’autre valoir au moins { $above } et le dépasser d’au moins 2, donc { step-conclusion }.
       *[both] Pour laisser de la place aux candidats de la ligne, un cercle doit valoir au plus { $below }, et l’autre valoir au moins { $above } et le dépasser d’au moins 2. Les chiffres de la ligne sont alors supérieurs à { $low } et inférieurs à { $high }, donc { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [1] Autour de { $rule }, il faut encore une case pour le { $digits }, et une seule est vide, donc { step-conclusion }.
       *[other] Autour de { $rule }, il faut encore une case pour chacun des chiffres { $digits }, et seules { $digits-count } sont vides, donc { step-conclusion }.
    }
step-quadruple =
    { $digits-count ->
        [1] Autour de { $rule }, il faut encore une case pour le { $digits }. Là, { $places }, donc { step-conclusion }.
       *[other] Autour de { $rule }, il faut encore une case pour chacun des chiffres { $digits }. Là, { $places }, donc { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [1] le { $digits } ne peut aller qu’en { $places }
       *[other] les chiffres { $digits } ne peuvent aller qu’en { $places }
    }
step-rule-check = { step-by-example }
step-tried-rule = Si { $tried-cell } valait { $tried }, les candidats des autres cases ne pourraient pas respecter { $rule }
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] Dans { $rule }, le seul chiffre est { $rest }.
               *[other] Dans { $rule }, il faut { $count } chiffres différents qui totalisent { $rest }.
            }
       *[other]
            { $count ->
                [1] Dans { $rule }, en retranchant { $placed }, il reste { $rest } pour la dernière case.
               *[other] Dans { $rule }, en retranchant { $placed }, il reste { $rest } pour les { $count } autres cases.
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] Sur { $rule }, les { $length } chiffres sont consécutifs, dans un ordre quelconque.
       *[other] Sur { $rule }, les { $length } chiffres sont consécutifs et comprennent { $placed }.
    }
step-cage-options =
    { $sets-count ->
        [0] Seules certaines combinaisons de candidats donnent cette somme
       *[other]
            { $by ->
                [digits] Sans répéter de chiffre, cela ne s’obtient qu’avec { $sets }
                [needed] Avec ce chiffre, les candidats ne permettent que { $sets }
                [left] Il ne reste que { $sets }
               *[candidates] Vu les candidats, ce ne peut être que { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Seules certaines combinaisons de candidats complètent une telle suite
       *[other]
            { $by ->
                [digits] Les cases vides ne peuvent contenir que { $sets }
                [needed] Avec ce chiffre, les cases vides ne peuvent contenir que { $sets }
                [left] Il ne reste que { $sets }
               *[candidates] Vu les candidats, les cases vides ne peuvent contenir que { $sets }
            }
    }
step-cage-combinations = { $demand } { $options }, donc { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] Si { $tried-cell } valait { $tried }, { $cells } vaudrait { $rest }, qui ne peut pas y aller
       *[other] Si { $tried-cell } valait { $tried }, les autres cases totaliseraient { $rest }, ce qui est impossible avec les chiffres qui peuvent y aller
    }
step-tried-repeat = Si { $tried-cell } valait { $tried }, { $cells } vaudrait aussi { $rest }, ce qui ferait un doublon
step-tried-nothing-left = Si { $tried-cell } valait { $tried }, il ne resterait rien pour { $cells }
step-tried-balance = Si { $tried-cell } valait { $tried }, les chiffres possibles dans les autres cases ne donneraient pas cette différence
step-tried-run = Si { $tried-cell } valait { $tried }, les candidats des autres cases ne pourraient pas compléter une suite
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand } { $options }. Il y a toujours un { $digit } en { $places }, qui voit { $targets }, donc { step-conclusion }.
       *[other] { $demand } { $options }. Il y a toujours un { $digit } en { $places }. Chacune de ces cases voit { $targets }, donc { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } L’un des chiffres est le { $digit }, car dans { $house } il ne peut aller qu’en { $places }. { $options }, donc { step-conclusion }.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Certaines combinaisons ici ne laisseraient aucune possibilité là-bas. { $options }, donc { step-conclusion }.
       *[other] { $demand } { $need } Utiliser { $blocked } ici ne laisserait aucune possibilité là-bas. { $options }, donc { step-conclusion }.
    }
step-blocked-cell = Les cases à remplir voient toutes { $victims }, qui vaut { $digits }.
step-blocked-cage =
    { $theirs-count ->
        [0] Les cases à remplir voient toutes les cases vides de { $rule }.
       *[other] Les cases à remplir voient toutes les cases vides de { $rule }, qui ont besoin de { $theirs }.
    }
step-rule-of-45 =
    { $cages-count ->
        [0] Dans { $houses }, les chiffres totalisent { $sum }.
        [1]
            { $naming ->
                [tinted] Cette cage totalise { $known }, contre { $sum } pour { $houses }.
               *[named] La cage en { $cages } totalise { $known }, contre { $sum } pour { $houses }.
            }
       *[other]
            { $naming ->
                [tinted] Ces cages totalisent { $known }, contre { $sum } pour { $houses }.
               *[named] Les cages en { $cages } totalisent { $known }, contre { $sum } pour { $houses }.
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] Dans { $houses }, le total de { $total } comprend aussi { $placed }.
       *[cages] Le total de { $total } comprend aussi, hors de cette zone, { $placed }.
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] Cela laisse { $rest } pour la case restante
               *[other] Cela laisse { $rest } pour les cases restantes, { $cells }
            }
       *[outside]
            { $cells-count ->
                [1] Cela laisse { $rest } pour la case qui dépasse
               *[other] Cela laisse { $rest } pour { $cells }, qui dépassent
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] Ce qui reste ({ $cells }) moins ce qui dépasse ({ $minus }) fait alors { $rest }
       *[outside] Ce qui dépasse ({ $cells }) moins ce qui reste ({ $minus }) fait alors { $rest }
    }
step-split-cage = { $working }. { $demand } Cette cage et ces cases ne diffèrent que par { $cells }, dont le total doit être { $rest }
step-rule-of-45-places = { $working }, donc { $cell } vaut { $digit }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = Dans { $lines }, les chiffres sont ceux des régions qui s’y trouvent pour l’essentiel. Les restes, { $inside } dedans et { $outside } dehors, ont donc les mêmes chiffres.
step-leftovers-places = { $same } Un côté a { $placed }, et l’autre n’a qu’une place pour ce chiffre, donc { $cell } vaut { $digit }.
step-leftovers-hold = { $same } Un côté, { $from }, ne peut contenir que { $digits }, donc { step-conclusion }.
step-leftovers-lack = { $same } Un côté, { $from }, ne peut contenir aucun { $digits }, donc { step-conclusion }.
step-sandwich-length =
    { $longest ->
        [0] Pour { $rule }, les bouts { $ends } sont côte à côte.
        [1] Pour { $rule }, il y a un seul chiffre entre les bouts { $ends } : le { $sets }.
       *[other]
            { $by ->
                [sum] Pour { $rule }, il y a { $lengths } chiffres entre les bouts { $ends }
               *[candidates] Pour { $rule }, les candidats permettent { $lengths } chiffres entre les bouts { $ends }
            }{ $sets-count ->
                [0] { "." }
               *[other] { "\u00A0" }: { $sets }.
            }
    }
step-sandwich-ends =
    { $placed-count ->
        [0] { $length } Les seules places possibles pour { $ends } sont { $places }, donc { step-conclusion }.
       *[other] { $length } Vu { $placed }, les seules places possibles pour { $ends } sont { $places }, donc { step-conclusion }.
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] Pour { $rule }, la seule case entre les bouts { $ends } doit valoir { $rest }.
               *[other] Pour { $rule }, les { $count } cases entre les bouts { $ends } totalisent { $rest }.
            }
       *[other]
            { $count ->
                [1] Pour { $rule }, en retranchant { $placed }, il reste { $rest } pour la dernière case entre les bouts { $ends }.
               *[other] Pour { $rule }, en retranchant { $placed }, il reste { $rest } pour les { $count } autres cases entre les bouts { $ends }.
            }
    } { $sets-count ->
        [0] Seuls certains chiffres font cette somme en laissant aux autres une place à l’extérieur, donc { step-conclusion }.
       *[other]
            { $count ->
                [1] Les autres chiffres vont à l’extérieur, donc { step-conclusion }.
               *[other] Ce ne peut être que { $sets }, avec les autres chiffres à l’extérieur, donc { step-conclusion }.
            }
    }
step-sandwich-cases = { $length } { step-by-example }
step-tried-sandwich =
    { $ends-count ->
        [1] Si { $tried-cell } valait { $tried }, aucune place du { $ends } ne donnerait cette somme
       *[other] Si { $tried-cell } valait { $tried }, aucun placement des bouts { $ends } ne donnerait cette somme
    }
technique-QuadrupleDigit = Chiffre du quadruple
technique-WaysToFill = Façons de remplir
technique-DigitInEveryWay = Chiffre inévitable
technique-SumsInAHouse = Sommes dans une unité
technique-OddsAndEvens = Pairs et impairs
technique-SumsTogether = Sommes combinées
technique-OverlappingSums = Sommes superposées
technique-LongSum = Somme longue
technique-GroupCount = Décompte des groupes
technique-DigitCount = Décompte des chiffres
technique-BlockedWay = Remplissage bloqué
technique-MarksTogether = Marques combinées
technique-SameDigit = Même chiffre
technique-PhistomefelRing = Anneau de Phistomefel
technique-ShortCase = Hypothèse courte
technique-LongCase = Hypothèse longue
technique-ExtraHouseSingle = Singleton d’unité ajoutée
technique-LastCellOfASum = Dernière case d’une somme
technique-PlacedPartner = Partenaire placé
technique-OneCombination = Combinaison unique
technique-ThermometerRange = Bornes du thermomètre
technique-RenbanReach = Portée du renban
technique-SandwichEnds = Bouts du sandwich
technique-HighAndLow = Hauts et bas
technique-NoPartner = Sans partenaire
technique-LeastAndGreatest = Minimum et maximum
technique-CageCombinations = Combinaisons de cage
technique-RenbanRuns = Suites du renban
technique-SandwichFilling = Garniture du sandwich
technique-BetweenLine = Ligne d’intervalle
technique-Quadruple = Quadruple
technique-RuleCheck = Vérification de la règle
technique-NeededDigit = Chiffre obligé
technique-CommonPeer = Voisine commune
technique-RuleOf45 = Règle du 45
technique-SumCombinations = Combinaisons de somme
technique-PartnerChain = Chaîne de partenaires
technique-NoPlaceLeft = Faute de place
technique-ConfinedDigit = Chiffre confiné
technique-LawOfLeftovers = Loi des restes
technique-InniesAndOuties = Innies et outies
technique-SandwichCases = Cas du sandwich
technique-ExtraHouseSubset = Groupe d’unité ajoutée
technique-BlockedCombination = Combinaison bloquée
technique-SplitCage = Cage scindée
technique-InnieOutieDifference = Différence innie-outie

## Steps about sums

step-list-brackets = ({ $items })
step-sum-demand =
    { $placed-count ->
        [0] D’après { $rule }, on a { $equation }.
       *[other] D’après { $rule }, avec { $placed }, on a { $equation }.
    }
step-sum-of-houses = Dans { $houses }, les chiffres totalisent { $total }.
step-ring = L’anneau de 16 cases autour du bloc central contient les mêmes chiffres que les quatre carrés de 2×2 des coins, comme dans tout sudoku.
step-sums-taken =
    { $rules-count ->
        [0] Il reste { $equation }.
        [1] En reportant la somme imposée par { $rules }, on obtient { $equation }.
       *[other] En reportant les sommes imposées par { $rules }, on obtient { $equation }.
    }
step-sums-added = En additionnant { $rules }, on obtient { $equation }.
step-sums-shared = Les sommes imposées par { $rules } ont { $cells } en commun. En retranchant l’une de l’autre, on obtient { $equation }.
step-sum-placed = Ce calcul inclut { $placed }.
step-last-of-sum =
    { $placed-count ->
        [0] Pour { $rule }, une seule case fait tout le total de { $working }, donc { $cell } vaut { $digit }.
       *[other] Pour { $rule }, il ne manque que { $cell } à la somme. Avec { $placed }, cette case doit valoir { $working }, donc { $cell } vaut { $digit }.
    }
step-sum-solved = Un seul chiffre convient, donc { $cell } vaut { $digit }.
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] Comme les cases qui se voient diffèrent, { $side } vaut au moins { $working }.
               *[most] Comme les cases qui se voient diffèrent, { $side } vaut au plus { $working }.
            }
       *[none]
            { $bound ->
                [least] { $side } vaut au moins { $working }.
               *[most] { $side } vaut au plus { $working }.
            }
    }
step-sum-limit =
    { $peers ->
        [some]
            { $bound ->
                [least] Comme les cases qui se voient diffèrent, { $side } vaut au moins { $working }, donc { step-conclusion }.
               *[most] Comme les cases qui se voient diffèrent, { $side } vaut au plus { $working }, donc { step-conclusion }.
            }
       *[none]
            { $bound ->
                [least] { $side } vaut au moins { $working }, donc { step-conclusion }.
               *[most] { $side } vaut au plus { $working }, donc { step-conclusion }.
            }
    }
step-sum-spare =
    { $spare ->
        [0] Il ne reste aucune marge, donc { step-conclusion }.
       *[other] La marge n’est que de { $working }, donc { step-conclusion }.
    }
step-sum-combinations =
    { $ways-count ->
        [0] Essayez chaque candidat avec ceux des autres cases. Certains ne peuvent pas compléter la somme, donc { step-conclusion }.
       *[other] Les candidats ne le permettent qu’avec { $ways }, donc { step-conclusion }.
    }
step-parity-known =
    { $terms-count ->
        [1]
            { $parity ->
                [odd] { $terms } a forcément une valeur impaire.
               *[even] { $terms } a forcément une valeur paire.
            }
       *[other]
            { $parity ->
                [odd] { $terms } ont forcément des valeurs impaires.
               *[even] { $terms } ont forcément des valeurs paires.
            }
    }
step-parity-pair = D’après { $rule }, l’un des chiffres de { $cells } est impair et l’autre pair.
step-parity =
    { $parity ->
        [odd] La somme ne tombe alors juste que si le chiffre de { $open } est impair, donc { step-conclusion }.
       *[even] La somme ne tombe alors juste que si le chiffre de { $open } est pair, donc { step-conclusion }.
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] Les carrés n’ont aucune place pour le { $sought }, donc { step-conclusion }.
                [1] L’anneau a déjà un { $sought }, et un seul des carrés peut en contenir un. Ce carré en a un et l’anneau n’en a pas d’autre, donc { step-conclusion }.
               *[other] L’anneau a déjà { $count } fois le { $sought }, et seuls { $count } des carrés peuvent en contenir un. Chacun d’eux en a un et l’anneau n’en a pas d’autre, donc { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] L’anneau n’a aucune place pour le { $sought }, donc { step-conclusion }.
                [1] Les carrés ont déjà un { $sought }, et un seul des côtés de l’anneau peut en contenir un. Ce côté en a un et les carrés n’en ont pas d’autre, donc { step-conclusion }.
               *[other] Les carrés ont déjà { $count } fois le { $sought }, et seuls { $count } des côtés de l’anneau peuvent en contenir un. Chacun d’eux en a un et les carrés n’en ont pas d’autre, donc { step-conclusion }.
            }
    }

## Steps that go through cases

step-dots = les points
step-signs = les signes entre les cases
step-unmarked-rules = Gardez en tête { $rules }.
step-quadruple-digit = D’après { $rule }, le { $sought } doit aller en { $places }. Aucune case qui les voit toutes ne peut le contenir, donc { step-conclusion }.
step-ways =
    { $order ->
        [given] Pour respecter { $rules }, les cases { $cells } ne peuvent valoir que { $ways }, dans cet ordre.
       *[any] Pour respecter { $rules }, les cases { $cells } ne peuvent contenir que { $ways }, dans un ordre ou un autre.
    }
step-ways-unlisted = Essayez les façons de remplir { $cells } qui respectent { $rules }.
step-ways-inside = Un candidat ne reste que si l’une de ces possibilités le place dans cette case, donc { step-conclusion }.
step-ways-outside =
    Chacune de ces possibilités exclut { $digits-count ->
        [1] le { $digits }
       *[other] les chiffres { $digits }
    } de certaines cases proches, donc { step-conclusion }.
step-ways-one = Prenez { $way }.
step-case-suppose = Supposez que { $place } vaille { $digits }.
step-case-only-digit = Alors { $place } ne peut valoir que { $digits }.
step-case-only-places = Dans { $house }, le { $sought } ne peut alors aller qu’en { $places }.
step-case-needs = D’après { $rules }, le { $sought } doit alors aller en { $places }.
step-case-narrowed = Alors, d’après { $rules }, { $limits }.
step-case-limit = { $place } vaut { $digits }
step-case-no-digit = Il ne reste aucun chiffre pour { $place }.
step-case-no-place = Il ne reste aucune place pour le { $sought } dans { $house }.
step-case-no-filling = Il ne reste aucune façon de remplir { $cells } en respectant { $rules }.
step-case-fails = C’est impossible, donc { step-conclusion }.
step-count-digits =
    { $digits-count ->
        [1] Dans { $house }, il manque encore le { $digits }.
       *[other] Dans { $house }, il manque encore les chiffres { $digits }.
    }
step-count-marks = Pour respecter { $rules }, les cases { $cells } en prennent au moins { $count }.
step-count-cells =
    { $count ->
        [1] { $cells } n’a pas d’autre candidat, et en prend donc un.
       *[other] { $cells } n’ont pas d’autres candidats, et en prennent donc { $count }.
    }
step-count-all-taken = Il n’en reste plus aucun, donc { step-conclusion }.
step-turns-whisper = Sur { $rule }, chiffres bas et hauts alternent.
step-count-too-few-digits =
    { $cells-count ->
        [1] Il n’en reste aucun pour { $cells }, donc { step-conclusion }.
       *[other] { $cells } sont d’un même groupe, et il reste trop peu de ces chiffres pour elles, donc { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Ils ne peuvent aller qu’en { $cells }, donc { step-conclusion }.
       *[other] Sans { $cells }, ils ne peuvent aller qu’en { $places }, ce qui ne suffit pas, donc { step-conclusion }.
    }
step-same-first = Suivez le chiffre de { $first }, quel qu’il soit.
step-same-by-rule = D’après { $rule }, il est aussi en { $twin }.
step-same-by-house = Dans { $house }, il ne peut alors aller qu’en { $twin }.
step-same-candidates = Il doit être candidat dans toutes ces cases, donc { step-conclusion }.
step-same-no-place = S’il valait { $digits }, il n’aurait plus de place dans { $house }, donc { step-conclusion }.

## Errors

error-at-line = ligne { $line } : { $cause }
error-no-puzzle = aucune grille trouvée avant la fin des données
error-no-puzzle-in-list = aucune grille trouvée dans le JSON ou la liste qui commence ici
error-no-puzzle-in-field = cet enregistrement n’a pas de grille dans « { $name } »
error-open-quote = un guillemet s’ouvre dans cet enregistrement et n’est pas refermé
error-syntax = le JSON a une erreur de syntaxe à la colonne { $column }
error-last-comma = le JSON a une erreur de syntaxe à la colonne { $column } : une virgule précède le crochet ou l’accolade de fin
error-rounded = un tableur a arrondi cette grille en un nombre, et ses chiffres sont perdus : mettez la colonne au format texte, et saisissez de nouveau la grille
error-only-regions = ce sont les régions d’un sudoku irrégulier, sans grille de chiffres donnés à côté
error-unknown-link = ce lien vers { $name } ne contient pas de grille sous une forme connue de Sparkdoku : ouvrez-le, et copiez les chiffres depuis cette page
error-other-program = cette grille est au format de { $name }, qui n’est pas pris en charge : demandez un lien SudokuPad à son auteur
error-coach-variant = cette variante est au format de sudoku.coach, qui n’est pas pris en charge : demandez un lien SudokuPad à son auteur
error-other-file =
    { $kind ->
        [spreadsheet] c’est un classeur (.xlsx ou .ods), qui n’est pas pris en charge : enregistrez-le en CSV
        [old-office] c’est un fichier Excel ou Word (.xls ou .doc), qui n’est pas pris en charge : enregistrez-le en CSV ou en texte brut
        [document] c’est un document de traitement de texte, qui n’est pas pris en charge : enregistrez-le en texte brut
        [pdf] c’est un PDF, qui n’est pas pris en charge : saisissez la grille, ou copiez ses chiffres
        [picture] c’est une image dans un format qui n’est pas pris en charge : enregistrez-la en PNG ou en JPEG
        [archive] c’est un zip ou un autre fichier compressé : décompressez-le d’abord
       *[binary] c’est un fichier binaire, ou un texte qui n’est pas en UTF-8
    }
error-second-puzzle = une deuxième grille commence ici, alors qu’une seule est attendue
error-shared-line = deux grilles partagent cette ligne, au lieu d’une par ligne
error-line-too-long = la ligne dépasse la limite de 64 Kio
error-too-deep = l’imbrication des listes dépasse la limite de { $limit }
error-needs-server = le lien ne contient pas la grille : ouvrez-le, et copiez les chiffres depuis cette page
error-needs-download = ce lien court a besoin du serveur du site : ouvrez-le seul dans le jeu, ou donnez à sparkdoku-cli l’option --download
error-download =
    { $cause ->
        [timed-out] sudokupad.app n’a pas répondu en { $number } secondes
        [too-large] la réponse de sudokupad.app dépasse la limite de { $number } Kio
        [not-found] sudokupad.app n’a pas de grille pour ce lien
        [status] sudokupad.app a répondu avec le statut { $number }
       *[unreachable] sudokupad.app est injoignable
    } : demandez le lien long à l’auteur, ou ouvrez { $address } dans un navigateur et copiez tout son texte
error-reply-is-collection = ce lien court mène à un recueil, ce qui n’est pas pris en charge : ouvrez-le dans SudokuPad, et copiez le lien d’une grille
error-reply-is-no-puzzle = la réponse de sudokupad.app n’est pas une grille : demandez le lien long à son auteur
error-newer = le lien vient d’un Sparkdoku plus récent
error-other-xml = ce XML a pour racine <{ $root }>, et seul le XML d’OpenSudoku est pris en charge
error-saved-game = c’est une sauvegarde du programme { $program }, qui n’est pas prise en charge
error-other-rules = ce type de sudoku a d’autres règles et n’est pas pris en charge
error-damaged =
    { $source ->
        [list] la liste est endommagée ou tronquée
        [xml] le XML est endommagé ou tronqué
        [game-element] l’élément « game » est endommagé ou tronqué
        [solo-id] l’identifiant Solo est endommagé ou tronqué
        [jsudoku] la chaîne JSudoku est endommagée ou tronquée
        [coach-state] l’état sudoku.coach est endommagé ou tronqué
        [deleted-candidates] la liste des candidats supprimés est endommagée ou tronquée
       *[link] le lien est endommagé ou tronqué
    }
error-unknown-rules =
    { $rules-count ->
        [1] la règle { $rules } n’est pas prise en charge
       *[other] les règles { $rules } ne sont pas prises en charge
    }
error-bad-constraint = la contrainte { $number } de cette grille de Sudoku Maker est endommagée, ou sort de la grille
error-cell-count = le nombre de cases est { $found } au lieu de { $expected }
error-digits-do-not-fit = cette grille de { $side }×{ $side } a les chiffres de { $lowest } à { $highest }, ce qui n’est pas pris en charge
error-unread-rules = « { $name } » donne à cette grille d’autres règles, qui ne sont pas lues dans ce format : utilisez le JSON ou un lien de f-puzzles
error-solution-breaks-rules = la solution enregistrée avec cette grille ne respecte pas ses chiffres donnés et les règles connues de Sparkdoku : la grille a donc d’autres règles ou une erreur
error-solution-not-alone = les règles connues de Sparkdoku admettent d’autres solutions que celle enregistrée avec cette grille : elle a donc une règle non prise en charge ou trop peu de chiffres donnés
error-misshapen-rule =
    { $row ->
        [0] une règle de type { $key } a des cases ou une valeur qui ne conviennent pas à ce type ou à la grille
       *[other] la règle { $key } en ligne { $row }, colonne { $column } a des cases ou une valeur qui ne conviennent pas à son type ou à la grille
    }
error-regions = les régions doivent couvrir la grille, chacune avec autant de cases qu’une ligne
error-needs-boxes = la règle { $key } demande des blocs ou des régions, et la grille n’en a pas
error-too-many-rules = le nombre de cages, lignes et autres signes de la grille dépasse la limite de { $limit }
error-bad-field = le champ { $key } de la grille n’est pas un nombre entier
error-short-link = ce lien court a besoin du serveur du site : ouvrez-le dans f-puzzles ou SudokuPad, et exportez un lien f-puzzles complet
error-unpacks-too-large = une fois décompressé, le lien dépasse la limite de { $limit } Kio
error-puzzle-too-long = le JSON de la grille dépasse la limite de { $limit } Kio
error-oblong = la grille a { $rows } lignes et { $columns } colonnes, et les grilles non carrées ne sont pas prises en charge
error-overlapping = ce sudoku a plusieurs grilles ou des grilles qui se chevauchent, ce qui n’est pas pris en charge
error-other-symbols = cette grille utilise des lettres ou d’autres symboles à la place des chiffres, comme « { $symbol } », ce qui n’est pas pris en charge
error-other-digits = cette grille { $side }×{ $side } contient le chiffre { $digit }, et seuls les chiffres de 1 à { $side } sont pris en charge
error-repeats = les chiffres peuvent se répéter dans les lignes ou les colonnes de cette grille, ce qui n’est pas pris en charge
error-left-out = la grille a été ouverte sans { $parts }
error-left-out-part =
    { $part ->
        [image] son image de fond
        [solution] sa solution enregistrée (qui ne remplit pas la grille)
       *[rule] la vérification de la règle « { $name } »
    }
error-other-size = la grille fait { $side }×{ $side }, et les tailles prises en charge vont de 4 à 16
error-other-boxes = aucune grille prise en charge n’a de blocs de { $rows }×{ $columns } (lignes × colonnes)
error-line-length =
    { $found ->
        [one] la ligne de texte a { $found } case au lieu de { $expected }
       *[other] la ligne de texte a { $found } cases au lieu de { $expected }
    }
error-row-length =
    { $found ->
        [one] la ligne a { $found } case au lieu de { $expected }
       *[other] la ligne a { $found } cases au lieu de { $expected }
    }
error-row-count =
    { $found ->
        [one] la grille a { $found } ligne au lieu de { $expected }
       *[other] la grille a { $found } lignes au lieu de { $expected }
    }
error-stray = « { $symbol } », en ligne { $row }, colonne { $column }, n’est pas un symbole d’une grille { $side }×{ $side }
error-clash =
    { $kind ->
        [row] la ligne { $number } a deux { $symbol }, en colonnes { $first-column } et { $second-column }
        [column] la colonne { $number } a deux { $symbol }, en lignes { $first-row } et { $second-row }
       *[box] le bloc { $number } a deux { $symbol }, en ligne { $first-row }, colonne { $first-column } et en ligne { $second-row }, colonne { $second-column }
    }
error-lost-clue = il manque à la position le chiffre donné en ligne { $row }, colonne { $column }

## The text form

error-unknown-statement = « { $name } » n’est ni une règle ni un mot-clé
error-misspelt-statement = « { $name } » n’est ni une règle ni un mot-clé : s’agit-il de « { $nearest } » ?
error-bad-word = « { $name } » n’est ni un nombre ni une case telle que r1c2
error-crooked-run = les cases de « { $name } » ne sont pas sur une même ligne, colonne ou diagonale : nommez chaque case
error-outside-board = { $name } est hors de la grille { $side }×{ $side }, dont « size » fixe le côté
error-given-twice = la case en ligne { $row }, colonne { $column } a déjà un autre chiffre donné
error-statement-needs =
    { $what ->
        [number] « { $name } » prend un seul nombre
        [no-number] « { $name } » ne prend pas de nombre
        [other-number] « { $name } » ne peut pas avoir ce nombre
        [digits] « { $name } » demande des cases et des chiffres de 1 à { $side }
        [no-cells] « { $name } » vaut pour toute la grille et ne prend pas de cases
        [area] « { $name } » demande de 1 à { $side } cases différentes
        [pair] « { $name } » demande deux cases qui ont un côté commun
        [line] « { $name } » demande les cases d’un tracé, sans la même deux fois de suite
        [arrow] « { $name } » demande son cercle, puis les cases de son tracé
        [outside] « { $name } » demande la case du bord à côté de l’indice, puis la suivante dans sa direction
        [corner] « { $name } » demande les quatre cases autour d’un coin
        [copy] « { $name } » demande des cases, puis autant d’autres qui les copient
       *[other] « { $name } » ne convient pas sous cette forme à une grille { $side }×{ $side }
    }
error-no-solution = aucune solution
error-multiple-solutions = plusieurs solutions
error-not-found = aucune grille de ce type n’a été trouvée dans la limite de la recherche ; une autre graine peut réussir
error-size-not-offered = les nouvelles grilles existent en tailles 4, 6, 8, 9, 10, 12 et 16, mais une grille d’une autre taille peut être ouverte et jouée
error-level-not-offered = les grilles 4×4 et 6×6 n’existent qu’aux niveaux facile, moyen et difficile
error-technique-not-offered = avec cette taille et cette symétrie, cette technique n’est jamais l’étape la plus dure, ou trop rarement pour être trouvée
error-variant-not-offered = les variantes existent en 9×9 de facile à maître, et en 6×6 de facile à difficile, sauf le windoku 6×6 et l’anti-cavalier 6×6 difficile ; le brouillard va jusqu’à difficile
error-impossible = aucune grille de cette taille ne respecte toutes ces règles à la fois
error-symmetry-not-offered = une grille 6×6 à régions irrégulières ne peut pas être symétrique par rapport à sa diagonale ; choisissez une autre symétrie
error-not-under-fog = le brouillard ne se combine ni avec des indices hors de la grille, ni avec des règles où l’absence de marque compte
error-mix-not-found = aucune grille de cette taille et de ce niveau exigeant toutes ces règles n’a été trouvée ; essayez avec moins de règles, un autre niveau ou une autre graine
error-not-an-address = une adresse commence par https:// ou http://, n’a pas d’espace et compte au plus 200 caractères
error-too-many-drawings = la grille dépasse la limite de 5 000 dessins, 100 000 points ou 64 Kio de texte
error-off-board = un dessin, le brouillard ou la solution enregistrée ne correspond pas à la grille

## Setting a puzzle

workbench = Créer une grille
bench-untitled = Sans titre
bench-details = Cette grille
bench-drafts = Brouillons
bench-test = Tester
bench-back = Retour au brouillon
bench-not-ready = Pour être testée ou partagée, une grille doit avoir une seule solution.
bench-more = Autres règles
bench-drawn-rules = À dessiner
bench-whole-board = Pour toute la grille
bench-symmetry = Symétrie
bench-no-symmetry = Sans symétrie
bench-turn = Rotation
bench-mirror = Miroir
bench-diagonal = Diagonale
bench-no-fog = Retirer le brouillard
bench-how-digit = Choisissez une case, puis son chiffre.
bench-how-fog = Touchez ou parcourez les cases visibles au départ. Le brouillard couvre le reste.
bench-how-regions = Glissez sur chaque région. Touchez une case pour la sortir de la sienne.
bench-how-cell = Touchez une case pour la marquer, et de nouveau pour retirer la marque.
bench-how-candidates = Choisissez une case, puis les chiffres qu’elle peut contenir.
bench-how-area = Glissez sur les cases. Touchez une zone pour la retirer.
bench-how-cage = Glissez sur les cases, puis saisissez le nombre. Touchez une cage pour la modifier.
bench-how-edge = Glissez d’une case à sa voisine. Recommencez pour retirer la marque.
bench-how-sign = Glissez du plus petit chiffre vers le plus grand.
bench-how-line = Glissez depuis le début de la ligne. Touchez une ligne pour la retirer.
bench-how-valued-line = Tracez la ligne. Saisissez un nombre s’il diffère du nombre habituel.
bench-how-arrow = Glissez depuis le cercle. Pour un ovale, saisissez ensuite son nombre de cases.
bench-how-outside = Glissez vers l’intérieur depuis la case voisine de l’indice, puis saisissez son nombre.
bench-how-corner = Glissez en diagonale sur un coin, puis saisissez ses chiffres.
bench-how-copy = Glissez sur les cases à copier. Touchez un clone pour le retirer.
bench-how-place-copy = Touchez maintenant l’endroit où copier la première case.
bench-how-number = Saisissez sa valeur.
bench-misfit = Cette règle ne convient pas à ces cases, ou à cette taille de grille.
bench-needs-boxes = « { $rule } » demande des blocs ou des régions.
bench-bad-number = { $number } ne convient pas ici. Saisissez un autre nombre.
bench-no-solution = Aucune solution
bench-one-solution = Solution unique
bench-several = Plusieurs solutions
bench-regions-unfinished = Régions inachevées
bench-cells-left = Cases encore sans région complète : { $count }. Inutile de dessiner la dernière région.
bench-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
bench-about-so-many = environ { $count } solutions
bench-about-power = environ { $whole },{ $tenth } × 10^{ $exponent } solutions
bench-ignores-fog = Ces résultats ignorent le brouillard : vérifiez qu’un joueur peut le traverser.
bench-about-notes = Les notes sont les chiffres présents dans au moins une solution. Sans note, tous conviennent.
bench-about-differing = Les deux solutions diffèrent dans les cases colorées.
bench-unknown-rules = Seules comptent les règles que Sparkdoku connaît.
bench-finding-conflict = Recherche des indices qui se contredisent…
bench-conflict =
    { $count ->
        [one] { $count } indice est impossible à respecter. Ses cases sont en rouge.
       *[other] { $count } indices se contredisent. Leurs cases sont en rouge.
    }
bench-reach =
    { $count ->
        [one] La logique seule place { $count } chiffre, jusqu’au niveau { $level }.
       *[other] La logique seule place { $count } chiffres, jusqu’au niveau { $level }.
    }
bench-reach-none = La logique seule ne place encore aucun chiffre.
bench-solved-by-logic = Niveau : { $level }. L’étape la plus dure est l’étape { $number } sur { $count } : { $step }.
bench-all-needed = Chaque indice est nécessaire.
bench-show = Afficher
bench-notes = Notes
bench-solution = Solution
bench-nth-solution = Solution { $number }
bench-steps = Étapes
bench-step-number = { $number } sur { $count }
bench-hardest = La plus dure
bench-no-step = La logique ne trouve encore aucune étape.
bench-suggestions = Suggestions
bench-suggestion = Avec { $clue } : { $solutions }
bench-not-needed = Inutile : { $clue }
bench-repair = { $clue } devrait valoir { $number }
bench-may-be-at-fault = Peut-être la seule erreur : { $clue }
bench-part-of-conflict = La contradiction inclut { $clue }
bench-add = Ajouter
bench-show-all = Afficher les { $count }
bench-complete = Terminer pour moi
bench-add-fewest = Ajouter le moins de chiffres possible
bench-stop = Recherche… Annuler
bench-completed = Chiffres ajoutés : { $count }. Niveau : { $level }.
bench-not-completed = Rien n’a été ajouté : { $cause }.
bench-author = Votre nom
bench-our-words = Écrire les règles pour moi
bench-about-our-words = Tant que vous ne les modifiez pas, les règles suivent votre dessin, et chacun les lit dans sa langue.
bench-about-own-words = Les joueurs lisent ce texte tel quel. Tenez-le à jour avec votre dessin.
bench-drop-drawings = Retirer les dessins d’origine
bench-about-drawings = Les dessins d’origine restent, même si vous retirez la règle qu’ils montrent.
bench-new = Nouveau brouillon
bench-facts = Chiffres : { $digits } · Règles : { $rules }
bench-remove-question = Supprimer ce brouillon ?
bench-about-drafts = Un brouillon est conservé ici dès sa première modification.
workbench-effect = La vôtre, avec les règles de votre choix
edit-puzzle = Modifier cette grille
edit-puzzle-effect = Une copie. Cette partie ne sera plus classée
test-play = Essai
about-test-play = Cet essai n’est ni enregistré ni compté. Le crayon ramène au brouillon.
share-elsewhere = SudokuPad
save-picture = Enregistrer une image
save-picture-effect = Un fichier SVG, avec les règles
picture-saved = L’image est enregistrée.
picture-not-saved = Aucune image n’a été enregistrée : { $cause }.
imported-drafts =
    { $count ->
        [one] { $count } brouillon importé.
       *[other] { $count } brouillons importés.
    }
draft-conflict = Aucune solution : les indices colorés se contredisent. Vérifiez-les.
draft-change-sum = Aucune solution. Erreur probable { $number } sur { $count } : la cage en { $cell } vaut { $sum }, et non { $typed }.
clue-name-given = le { $digit } en { $cell }
clue-name-on-edge = { $name } entre { $first } et { $last }
error-too-easy = la grille a déjà une solution unique et elle est plus facile ; retirez un indice ou choisissez un niveau plus facile
error-not-completed = aucun chiffre donnant une grille de ce niveau n’a été trouvé ; essayez un autre niveau
bench-rule =
    { $kind ->
        [Jigsaw] Régions
        [NoBoxes] Sans blocs
        [RisingDiagonal] Diagonale montante
        [FallingDiagonal] Diagonale descendante
        [Windoku] Windoku
        [DisjointGroups] Groupes disjoints
        [ExtraRegion] Région en plus
        [AntiKnight] Anti-cavalier
        [AntiKing] Anti-roi
        [NonConsecutive] Non consécutif
        [Cage] Cage
        [ProductCage] Cage produit
        [Clone] Clone
        [RowIndexer] Index de ligne
        [ColumnIndexer] Index de colonne
        [Odd] Impair
        [Even] Pair
        [Minimum] Minimum
        [Maximum] Maximum
        [Thermometer] Thermo
        [SlowThermometer] Thermo lent
        [Whisper] Whisper
        [Renban] Renban
        [Palindrome] Palindrome
        [RegionSum] Sommes égales
        [EntropicLine] Entropique
        [ModularLine] Modulaire
        [ParityLine] Parité
        [Zipper] Zip
        [Nabner] Nabner
        [SameDifference] Même écart
        [TenLine] Ligne de dix
        [Lockout] Exclusion
        [DoubleArrow] Double flèche
        [Between] Intervalle
        [Arrow] Flèche
        [WhiteDot] Point blanc
        [BlackDot] Point noir
        [NegativeRatio] Tous les points noirs
        [Xv] XV
        [NegativeXv] Tous les X et V
        [Inequality] Inégalité
        [Quadruple] Quadruple
        [LittleKiller] Little killer
        [Sandwich] Sandwich
        [XSum] Somme X
        [Skyscraper] Gratte-ciel
        [NumberedRoom] Chambre numérotée
        [Candidates] Candidats donnés
       *[other] { $kind }
    }
