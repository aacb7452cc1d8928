### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### Glossary (neutral Spanish, for Spain and Latin America, with "tú"):
### puzzle = sudoku
### game = partida
### board, grid = tablero, cuadrícula
### cell = casilla
### row, column, box = fila, columna, caja
### house = unidad
### region = región
### digit = número
### clue, given = número inicial
### hint = pista
### note, candidate = nota, candidato
### to rule out = descartar
### to see = ver
### naked single, hidden single = único desnudo, único oculto
### pair, triple, quad = par, trío, cuarteto
### locked candidates = candidatos bloqueados
### pointing, claiming = apuntadores, reducción caja-línea
### fish, wing, fin = pez, ala, aleta (X-Wing, Swordfish, Jellyfish and XY-Wing keep their names)
### unique rectangle = rectángulo único
### strong link, weak link = enlace fuerte, enlace débil
### chain, loop, forcing chain = cadena, ciclo, cadena forzada
### colouring = coloreado
### almost locked set = conjunto casi bloqueado (ALS)
### cage, its number = jaula, su total
### jigsaw = irregular
### run = secuencia
### stall = atasco

## The language

language-name = Español
first-weekday = 1
language = Idioma · Language
language-not-loaded = No se pudo descargar ese idioma. Revisa la conexión o recarga la página, y luego elígelo de nuevo.

## Shared words

cancel = Cancelar
close = Cerrar
ok = OK
size = Tamaño
other-size = Otro tamaño
level = Nivel
higher-level = Subir nivel
solved = Resuelto
play = Jugar
tell-more = Dime más
name = Sparkdoku
nothing-generated = No se encontró ningún sudoku de ese tipo. Inténtalo de nuevo.
no-file-chosen = no se eligió ningún archivo
menu = Menú
mistakes = Errores
pause = Pausa
undo = Deshacer
hint = Pista
nothing-selected = Tablero, ninguna casilla seleccionada
lesson = Lección
back = Atrás
export = Exportar
puzzle-refused = Ese sudoku no se puede jugar: { $reason }.
not-opened = No se abrió nada: { $cause }.
choice-option = { $choice }: { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-extreme = Extremo
level-beyond = Extremo+
level-unrated = Sin nivel
level-unchecked = Sin comprobar
cell-name = r{ $row }c{ $column }
cell-spoken = Fila { $row }, columna { $column }
list-comma = { $first }, { $next }
cell-empty = vacía
previous-link = Enlace anterior
next-link = Enlace siguiente
mistake-count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
per-cent = { $share } %
automatic-notes = Notas automáticas
kind = Tipo
kind-classic = Clásico
kind-mixed = Reglas mixtas
kind-fog = Niebla
kind-published = Reglas propias
variant-name =
    { $variant ->
        [killer] Killer
        [jigsaw] Irregular
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Termo
        [arrow] Flechas
        [kropki] Kropki
        [xv] XV
        [even-odd] Par-impar
        [anti-knight] Anticaballo
        [anti-king] Antirrey
        [non-consecutive] No consecutivo
        [whispers] Susurros
        [renban] Renban
        [sandwich] Sándwich
        [full-kropki] Kropki completo
        [full-xv] XV completo
        [entropic] Entrópico
        [zipper] Cremallera
        [region-sum] Sumas iguales
        [palindrome] Palíndromo
        [between] Entre círculos
        [quadruple] Cuádruple
        [x-sum] Suma X
        [skyscraper] Rascacielos
        [fog] Niebla
       *[little-killer] Little killer
    }
previous-kind = Tipo anterior
next-kind = Tipo siguiente

## Backup

storage-warning = Conserva tus partidas
about-storage = Este navegador puede borrar tus partidas y estadísticas. Safari lo hace tras siete días sin visitas. Instala Sparkdoku para conservarlas, o exporta una copia.
how-to-install = Para instalarlo, elige Añadir a pantalla de inicio, Añadir al Dock o Instalar en el menú del navegador. Luego importa allí tu copia.
install = Instalar
export-too-large = superaría el límite de 256 MB, así que elimina antes algunas partidas pendientes
bad-game = partida { $number }: { $cause }
exported = Se exportaron tus partidas, estadísticas y ajustes.
not-exported = No se exportó nada: { $cause }.
imported =
    { $count ->
        [0] Todas las partidas de ese archivo ya están aquí.
        [one] Se importó { $count } partida.
       *[other] Se importaron { $count } partidas.
    }
settings-not-imported = Los ajustes del archivo no se importaron, porque aquí has elegido los tuyos.
import-stopped = La importación se detuvo por un error de almacenamiento. Puedes repetirla sin riesgo.
not-imported = No se importó nada: { $cause }.

## Cages

sum-heading =
    { $count ->
        [one] { $sum } en { $count } casilla
       *[other] { $sum } en { $count } casillas
    }
sum-short = { $sum } en { $count }
no-cage-selected = Elige una jaula y verás sus combinaciones
selection-sum = Estas { $count } casillas suman { $sum }
selection-no-sum = { $count } casillas sin suma conocida
about-combinations = Pulsa una combinación para tacharla.
cage-heading = Jaula: { $sum }
diagonal-heading = Diagonal: { $sum }
arrow-heading = Flecha a { $tip }
arrow-heading-with-sum = Flecha a { $tip }: { $sum }
sandwich-row = Fila { $number }
sandwich-column = Columna { $number }
sandwich-heading = { $line }: { $sum } entre el { $low } y el { $high }
empty-sandwich = El { $low } y el { $high } van juntos.
next-sum = Siguiente suma aquí; se muestra la { $number } de { $count }
no-combination = Ninguna combinación encaja con los números del tablero.
no-combination-short = Ninguna combinación encaja
many-combinations = Hay demasiadas combinaciones. Aparecerán cuando queden { $count } o menos.
many-combinations-short = Demasiadas combinaciones
about-totals = Selecciona filas, columnas o cajas enteras para ver cuánto suman.
about-cages = Los números de una jaula suman su total y no se repiten. Selecciona jaulas enteras para ver cuánto suman.
strike-out = Tachar { $digits }
more-combinations = Más combinaciones, página { $page } de { $count }

## Daily puzzles

next-daily = Otro diario
daily = Diario
streak =
    { $days ->
        [0] Resuelve uno al día y crea una racha.
        [one] Tu racha es de { $days } día.
       *[other] Tu racha es de { $days } días.
    }
calendar-month = { month-name } de { $year }
daily-date = { weekday-name } { $day } de { month-name }
days-in-a-row =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
continue-daily = Continuar
daily-solved-in = Resuelto en { $time }
days-solved-in = Días resueltos en { month-name }
dailies-solved = Diarios resueltos
calendar-day =
    { $begun ->
        [0] { weekday-name } { $day } de { month-name }, resueltos: { $solved }
       *[other] { weekday-name } { $day } de { month-name }, resueltos: { $solved }, en curso: { $begun }
    }
play-today = Jugar el de hoy: { $level }
continue-today = Continuar el de hoy: { $level }
month-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
weekday-name =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
previous-month = Mes anterior
next-month = Mes siguiente
daily-variant = Variante del día: { $kind }
short-link = Enlace corto
about-short-link = Este enlace no contiene su sudoku, que está en el servidor de SudokuPad.
download = Descargar de { $site }
downloading = Descargando de { $site }…

## Editor

editor = Escribir sudoku
blank = Hueco
clear = Vaciar
solve = Resolver
hide = Ocultar
draft-replaced = Esta cuadrícula sustituyó a la que estabas escribiendo. Deshacer recupera la tuya.
draft-brought-back = Este es un borrador anterior. El otro también se conserva: Deshacer los recorre todos.
draft-not-imported = Se omitió el sudoku a medio escribir del archivo, porque el editor tiene otro. Vacíalo e importa de nuevo para obtenerlo.
next-fix = Otra
fix = Corregir
draft-empty = Escribe los números, fila por fila. Espacio o 0 deja vacía una casilla.
draft-unique = Solución única. El nivel es { $level }.
draft-unique-beyond = Solución única, pero requiere ensayo y error.
draft-unique-grading = Solución única. Calculando su nivel…
draft-begun =
    { $clues ->
        [one] Por ahora, { $clues } número y varias soluciones.
       *[other] Por ahora, { $clues } números y varias soluciones.
    }
draft-several = Varias soluciones: las casillas sombreadas quedan sin decidir. Puede faltar un número, o estar equivocado o fuera de sitio.
draft-no-fix = Sin solución, y una sola errata no lo explica.
draft-checking = Comprobando…
draft-change =
    Sin solución. Posible errata { $number } de { $count }:
    { $cell } es { $digit }, no { $typed }.
draft-change-several =
    Sin solución. Posible errata { $number } de { $count }: { $cell } puede ser { $digits }.
    Mira el original. Corregir pone { $digit }, y Otra ofrece más.
draft-move =
    Sin solución. Posible errata { $number } de { $count }:
    el { $typed } de { $cell } va en { $to }.
draft-remove =
    Sin solución. Posible errata { $number } de { $count }:
    el { $typed } de { $cell } está mal o sobra.
draft-cell-slip = posible errata
draft-cell-undecided = sin decidir
draft-cell-blank = vacía
draft-cell-region = región de { $cells }
photo = Foto
photo-spoken = La foto de la cuadrícula
photo-doubts =
    { $count ->
        [one] Revisa la casilla con «?».
       *[other] Revisa las { $count } casillas con «?».
    }
photo-other-grids = La imagen tiene más cuadrículas. Se leyó la mayor.
digit-kind = Este número
kind-clue = Inicial
kind-entry = Mío
next-doubt = Otro «?»
next-doubt-spoken = Siguiente casilla dudosa
draft-cell-entry = tu número { $digit }
draft-cell-doubtful = quizá mal leída
tool = Dibujar
tool-digits = Números
tool-cages = Jaulas
tool-regions = Regiones
diagonals = Diagonales
about-regions = Si arrastras desde una región, esta crece y quita casillas a otras. No hace falta dibujar la última.
digit-keys = Teclas: Z para números, X para jaulas, C para regiones y V para diagonales.
cage-keys = Teclas: Mayús y las flechas dibujan una jaula. Espacio va a la siguiente casilla libre y Supr borra la jaula.
region-keys = Teclas: Mayús y las flechas dibujan una región. Espacio va a la siguiente casilla libre y Supr borra la región.
draft-no-cages = Arrastra por las casillas de una jaula y escribe su suma.
draft-no-regions = Arrastra por las casillas de cada región.
draft-no-sum = Escribe la suma de la jaula de { $cell }.
draft-impossible-sum =
    { $count ->
        [one] Jaula de { $cell }: ninguna casilla puede valer { $sum }.
       *[other] Jaula de { $cell }: no hay { $count } números distintos que sumen { $sum }.
    }
draft-wrong-total = Los totales suman { $total }, pero deben sumar { $due }.
draft-in-pieces = El contorno de { $cell } está en varios trozos. Bórralo y dibújalo de nuevo.
draft-small-region = La región de { $cell } tiene { $count } de sus { $side } casillas.
draft-no-region = Casillas aún sin región: { $count }.
draft-uncaged =
    { $count ->
        [one] Por ahora, varias soluciones. Hay { $count } casilla sin jaula.
       *[other] Por ahora, varias soluciones. Hay { $count } casillas sin jaula.
    }
draft-variant-several = Varias soluciones. Un número, un contorno o una diagonal puede faltar, estar mal o fuera de sitio.
draft-variant-unsolvable = Sin solución. Revisa los números, las sumas y los contornos.

## Flags

flags-about = Un sudoku que termina en fuegos artificiales. Sin opciones, abre la partida guardada
flag-size = Empieza una partida de este tamaño: 4, 6, 8, 9, 10, 12 o 16
flag-level = Empieza una partida de este nivel: easy, medium, hard, expert, master o extreme
flag-variant = Empieza una partida de esta variante, o de una mezcla: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper o fog
flag-language = Cambia el idioma del juego, por ejemplo a «de» o «ja»
flag-seed = Empieza la partida que genera esta semilla
flag-puzzle = Juega este sudoku, enlace o colección, dado como texto o como archivo
flag-base-url = La dirección de la página que abren los enlaces compartidos y los códigos QR
flag-data-dir = Guarda aquí las partidas y los ajustes, y no en la carpeta de datos del sistema

## The board, its panels and its dialogs

working = Preparando el sudoku
about-help = Comprobar, Deshacer errores y Revelar cuentan como ayuda, igual que usar Terminar con más de { $cells } casillas.
limit-title = Tres errores
limit-body = Aún puedes terminar este sudoku, pero su tiempo no puntuará.
go-on = Seguir sin puntuar
hints = Pistas
link-damaged = el enlace está dañado
not-offered = Los sudokus de 4×4 y 6×6 solo tienen nivel fácil, medio y difícil.
not-generated = No se creó ningún sudoku: { $cause }.
variant-refused = Ese sudoku no se puede jugar: con las reglas leídas, { $reason }.
forked = Esta partida también se jugó en otra ventana. Ambas versiones se guardan en Mis partidas.
played-on-both = Esta partida también se siguió jugando aquí. El tablero muestra la versión que acabas de abrir, y la otra está en «{ games }».
unranked = No puntúa
unranked-by-setting = Esta partida ya no puntúa, porque «{ show-mistakes }» revela más que cuando pusiste tus números.
time = Tiempo
paused = En pausa
resume = Seguir
mode = Modo
redo = Rehacer
erase = Borrar
more = Más
game-damaged = los datos están dañados
bad-rules = sus reglas son para otro tamaño
bad-move = la jugada { $number } no encaja con el sudoku
bad-puzzle = su sudoku { $reason }
kind-of-game = { $size } { $level }
kind-of-daily = Diario, { $day } { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $kind } { $size }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
standing-automatic-notes = notas automáticas
standing-helped = con ayuda
standing-unranked = no puntúa
paint-orange = naranja
paint-turquoise = turquesa
paint-green = verde
paint-yellow = amarillo
paint-violet = violeta
paint-pink = rosa
cell-in-fog = en la niebla
paint-grey = gris
paint-lime = lima
paint-blue = azul
cell-given = inicial
cell-notes = notas { $digits }
cell-corner-notes = notas de esquina { $digits }
cell-centre-notes = notas centrales { $digits }
cell-note-colour = nota { $digit } de color { $colour }
cell-wrong = incorrecto
cell-clashing = en conflicto
cells-selected = { $count } casillas seleccionadas
status-daily = Diario, { $day } { month-short }
status-daily-unranked = { $day } { month-short }, no puntúa
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Por ahora, todo bien
verdict-no-clash = Sin conflictos. No se conoce la solución
verdict-wrong =
    { $count ->
        [one] { $count } número erróneo
       *[other] { $count } números erróneos
    }
verdict-went-back =
    { $count ->
        [one] { $count } jugada deshecha
       *[other] { $count } jugadas deshechas
    }
verdict-erased =
    { $count ->
        [one] { $count } error borrado
       *[other] { $count } errores borrados
    }
verdict-full-but-wrong = Lleno, pero con errores
verdict-bookmarked = Marcada. Vuelve desde Más
verdict-not-only-singles = Aún no: falta un paso más difícil
verdict-finish-blocked = Aún no: hay un número incorrecto
verdict-already-right = Ese número es correcto
status-notes-hidden = Notas ocultas
choose-note-to-colour = Pulsa el número para pintar su nota
verdict-given-up = Te rendiste. Esta es la solución
mode-digit = Número
mode-notes = Notas
mode-corner = Esquina
mode-centre = Centro
mode-colour = Color
mode-pen = Lápiz
key-spoken = { $symbol }, { $remaining } por colocar
key-remaining =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
colour-the-cell = Casilla
colour-a-note = Nota
colour-this-note = Nota { $digit }
more-notes = Notas
more-bookmark = Marcador
more-help = Ayuda
more-game = Esta partida
fill-notes = Anotar todo
fill-notes-effect = Los números posibles de cada casilla
check = Comprobar
check-effect = Señala los números erróneos
check-clashes-effect = Señala los números en conflicto
go-back = Deshacer errores
go-back-effect = A la última posición sin errores
restart = Reiniciar
restart-effect = Vacía el tablero; el reloj sigue
hide-notes = Ocultar notas
show-notes = Ver notas
hide-notes-effect = Se conservan aunque no se vean
bookmark = Poner marcador
bookmark-effect = Recuerda esta posición
return = Ir al marcador
return-effect = A la posición marcada
reveal = Revelar
reveal-effect = Pone el número de la casilla elegida
finish = Terminar
finish-effect = Llena el resto si solo queda lo más simple
give-up = Rendirse
give-up-effect = Muestra la solución
give-up-question = ¿Te rindes?
about-giving-up = Verás la solución, y la partida no contará como resuelta.
show-solution = Ver solución
keep-playing = Seguir jugando
next-puzzle = Siguiente
result-faster = Son { $gap } menos que tu tiempo habitual, { $usual }.
result-slower = Son { $gap } más que tu tiempo habitual, { $usual }.
result-as-usual = Es justo tu tiempo habitual.
result-shared = Resolví Sparkdoku ({ $game }) en { $time }
hint-count =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
result-solved-before = ya jugado
result-given-up = sin victoria, porque te rendiste
result-unchecked = El tablero está lleno y sin conflictos. Sparkdoku no pudo comprobar las reglas propias del autor.
result-first = El primero de este tipo
result-best = Tu mejor tiempo, por { $gain }
result-streak = Racha
result-setter-says = Mensaje de quien lo creó: «{ $message }»
attempts =
    { $count ->
        [0] Verificando su solución y su nivel
       *[other] Probando el sudoku { $count }
    }

## Help

about = Acerca de
third-party = Licencias de terceros
learn-the-rules = Aprende en 4×4
help = Ayuda
rule-fill = Pon un número en cada casilla vacía.
rule-no-repeat = Ninguno se repite en una fila, columna o caja.
rule-one-solution = Siempre hay una única solución.
help-row = { $action }: { $keys }
help-device = Jugar con
help-touch = Pantalla táctil
help-keyboard = Teclado y ratón
help-digit-touch = Toca una casilla y luego un número del teclado. El mismo número otra vez lo quita.
help-digit-first-touch = Toca un número del teclado y luego cada casilla en la que va.
help-marks = Notas y colores
help-marks-touch = Elige un modo sobre el teclado y luego toca sus teclas.
help-select-several-touch = Arrastra un dedo por las casillas.
help-zoom-touch = Pellizca el tablero con dos dedos.
help-pan = Mover el tablero ampliado
help-pan-touch = Arrástralo con dos dedos.
help-pan-keys = Arrastrar con botón derecho
help-double-tap = Doble toque
help-double-tap-touch = En un número, elige todos los iguales. En una casilla con una sola nota, pone ese número.
help-long-press = Pulsación larga
help-long-press-touch = Solo elige, así que un dedo apoyado nunca pone un número.
help-pen-touch = Arrastra entre centros o esquinas para una línea. Toca una casilla para un círculo, y otra vez para una cruz.
help-selecting = Elegir
help-writing = Escribir
help-game = La partida
help-move = Mover
help-move-keys = Flechas
help-select-several = Elegir varias
help-select-several-keys = Arrastrar, Mayús o Ctrl
help-select-equal = Elegir números iguales
help-select-equal-keys = Doble clic
help-digit = Poner un número
help-digit-keys = Su cifra o letra
help-note = Nota
help-note-keys = Mayús + número
help-centre-note = Nota central, si se usa
help-centre-note-keys = Ctrl + número
help-colour = Color
help-colour-keys = Ctrl + Mayús + 1–9
help-mode = Cambiar modo
help-mode-keys = Espacio o Z X C V
help-pen = Lápiz, tras activarlo en Más
help-pen-keys = B
help-pen-line = Línea entre casillas
help-pen-line-keys = Arrastrar del centro o Mayús + flecha
help-pen-diagonal = Diagonal
help-pen-diagonal-keys = Mayús + Inicio, Fin, RePág, AvPág
help-pen-edge = Línea por un borde
help-pen-edge-keys = Arrastrar de una esquina o Ctrl + flecha
help-pen-circle = Círculo, cruz
help-pen-circle-keys = Clic en la casilla o Intro
help-pen-edge-cross = Cruz en un borde
help-pen-edge-cross-keys = Clic en él o Ctrl + Mayús + flecha
help-erase = Borrar
help-erase-keys = Supr, Retroceso o 0
help-undo = Deshacer, rehacer
help-undo-keys = Ctrl+Z, Ctrl+Y
help-hint = Pista
help-hint-keys = ?
help-zoom = Zoom
help-zoom-keys = Rueda, pellizco, + y −
help-rules = Reglas de la variante
help-rules-keys = R
help-pause = Pausa, nueva partida, más
help-pause-keys = P, N, M
help-paste = Pegar, abrir, copiar sudoku
help-paste-keys = Ctrl + V, O, C
help-mac = En Mac
help-mac-keys = Cmd + Z, V, O, C
help-buttons = Ir a los botones
help-buttons-keys = Tab
help-close = Cerrar, desmarcar
help-close-keys = Esc
about-version = Sparkdoku { $version }, hecho con Bevy, Hanabi y egui.
about-licence = Es software libre, con licencia MIT o Apache 2.0.
about-translations = Las traducciones del inglés las hizo un modelo de lenguaje y pueden tener errores.
help-colour-note = Pintar una nota
help-colour-note-keys = V, V, su número, 1–9
help-only-note = Poner la única nota

## Hints

searching = Buscando el paso más fácil…
apply = Aplicar
list-and = { $first } y { $last }
list-and-more = { $first } y más
hint-wrong-heading =
    { $count ->
        [one] Hay un número erróneo
       *[other] Hay { $count } números erróneos
    }
hint-wrong =
    { $count ->
        [one] Nada es seguro hasta que lo corrijas.
       *[other] Nada es seguro hasta que los corrijas.
    }
hint-look-again = Mira de nuevo
hint-check-cells = Revisa { $cells }.
hint-erase-heading = Borra para seguir
hint-erase = La solución tiene otra cosa en { $cells }.
hint-lost-note-heading = Falta una nota
hint-lost-note = En las notas de una casilla falta su número correcto.
hint-check-notes = Revisa las notas de { $cell }.
hint-restore-heading = Vuelve a poner la nota
hint-restore = En las notas de { $cell } falta el { $digit }, que es su número correcto.
hint-stale-heading = Hay notas desactualizadas
hint-stale = Les faltan candidatos descartados por un número que ya no está. Aplicar los repone.
hint-no-step-heading = Ningún paso que explicar
hint-no-step = De las reglas que Sparkdoku puede usar aquí no se deduce ningún paso sencillo. Vuelve a leer las reglas del autor, o continúa para revelar un número.
hint-will-reveal = Mira { $cell }. A continuación se revela su número.
hint-revealed = En la solución, { $cell } es { $digit }.
no-hints-unchecked = Este sudoku no tiene pistas, porque llegó sin solución y Sparkdoku no conoce todas sus reglas.
hint-where-heading = Dónde mirar
hint-which-digit =
    { $count ->
        [one] Mira { $cells }. ¿Qué número puedes colocar?
       *[other] El patrón está en { $cells }. ¿Qué número puedes colocar?
    }
hint-what-goes =
    { $count ->
        [one] Mira { $cells }. ¿Qué permite descartar?
       *[other] El patrón está en { $cells }. ¿Qué permite descartar?
    }
hint-link-number = Enlace { $number } de { $count }
hint-stage-number = Pista { $number } de 3
hint-next-caption = Dónde mirar ahora

## Import

open = Abrir
about-opening = También puedes soltar un archivo en el tablero.
text-too-large = el texto supera el límite de 16 MB para sudokus
collection = Colección
next-unsolved = Otro pendiente
solved-mark = ✓ resuelto
paste = Pegar
paste-effect = Un sudoku, enlace o imagen copiados
open-file = Abrir archivo
open-file-effect = Un sudoku, una colección o una foto
take-photo = Hacer una foto
take-photo-effect = De un sudoku en papel, aun empezado
reading-picture = Leyendo la imagen. No sale de este dispositivo.
picture-no-grid = No se encontró ningún sudoku en la imagen. Prueba con una que muestre toda la cuadrícula, nítida y con buena luz.
picture-other-size = La imagen muestra una cuadrícula de { $rows }×{ $columns } casillas, y solo se leen las de 9×9 y 6×6. Encuádrala entera o escribe el sudoku.
picture-too-large = La imagen supera el límite de { $megapixels } megapíxeles y { $megabytes } MB. Recórtala o haz una más pequeña.
picture-damaged = La imagen está dañada o es de un tipo que aquí no se puede leer. Guárdala como PNG o JPEG y vuelve a intentarlo.
type-in = Escribir uno
type-in-effect = Del papel, con control de erratas
collection-effect = La última lista que abriste
puzzle-count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
unreadable-count =
    { $count ->
        [one] { $count } no se pudo leer
       *[other] { $count } no se pudieron leer
    }
collection-row = { $number }, { $puzzle } { $mark }
begun = en curso
drawings-not-read = Atención: { $warning }.

## My games

about-solved-games = Se guardan hasta 50 de las más recientes. Elige una partida resuelta para repasarla.
about-games = Si dejas una partida tras hacer alguna jugada, te espera aquí. Las diarias, siempre.
no-unfinished-games = No hay partidas pendientes. Empieza una y se quedará aquí hasta que la termines.
no-finished-games = Resuelve un sudoku y podrás repasarlo aquí, jugada a jugada.
remove = Eliminar
keep = Conservar
games = Mis partidas
game-given-up = Abandonado
unfinished = Pendiente
finished = Terminada
remove-question = ¿Eliminar «{ $game }»?
cells-left =
    { $count ->
        [one] falta { $count } casilla
       *[other] faltan { $count } casillas
    }
open-solved-game = Repasar
on-the-board = en el tablero
all-kinds = Todos

## New game

start = Empezar
game-is-kept = La partida actual se guarda en Mis partidas.
new-game = Nueva partida
about-easy-4x4 = Ocho números iniciales.
about-medium-4x4 = Seis números iniciales.
about-hard-4x4 = Cuatro números iniciales, el mínimo.
about-easy = Basta con recorrerlo con la vista.
about-medium = Exige únicos desnudos o candidatos bloqueados.
about-hard = Exige pares, tríos o cuartetos.
about-expert = Exige peces, alas o rectángulos.
about-master = Exige cadenas o conjuntos casi bloqueados.
about-extreme = Exige cadenas forzadas.
about-easy-variant = Se resuelve marca por marca.
about-medium-variant = Exige notas y ver qué permiten las marcas.
about-hard-variant = Exige combinar varias marcas o unidades.
about-expert-variant = Exige peces, alas o sumas más difíciles.
mix-kinds = Mezclar
more-kinds = Más tipos
about-mixing = Elige hasta { $most } tipos.
mix-is-full = Una mezcla tiene como máximo { $most } tipos; con más, no se leerían las marcas. Quita uno primero.
about-mix = { $mix }: { $rules }
classic-rule = Ningún número se repite en una fila, columna o caja.
variant-rule =
    { $variant ->
        [killer] Los números de una jaula suman su total y no se repiten.
        [jigsaw] Unas regiones irregulares sustituyen a las cajas.
        [diagonal] Las dos diagonales largas también tienen cada número una vez.
        [windoku] Las ventanas sombreadas también tienen cada número una vez.
        [thermo] Los números crecen a lo largo de un termómetro, desde el bulbo.
        [arrow] Los números de una flecha suman el de su círculo.
        [kropki] Un punto blanco une números que difieren en 1, y uno negro, un número y su doble.
        [xv] Los números unidos por una X suman 10, y los unidos por una V, 5.
        [even-odd] Un cuadrado gris lleva un número par, y un círculo gris, uno impar.
        [anti-knight] Las casillas a un salto de caballo de ajedrez llevan números distintos.
        [anti-king] Las casillas que se tocan por una esquina llevan números distintos.
        [non-consecutive] Las casillas que comparten un lado nunca llevan números consecutivos.
        [whispers] Los vecinos en una línea verde difieren al menos en 5, o en 3 en un 6×6.
        [renban] Una línea morada lleva números consecutivos, en cualquier orden.
        [sandwich] Cada total exterior es la suma de los números situados entre el menor y el mayor de su línea.
        [full-kropki] Un punto blanco une números que difieren en 1, y uno negro, un número y su doble. Se muestran todos los puntos.
        [full-xv] Una X une números que suman 10, y una V, los que suman 5. Se muestran todas las X y las V.
        [entropic] Cada tres casillas seguidas de una línea color melocotón llevan un número bajo, uno medio y uno alto.
        [zipper] En una línea lila, dos casillas a igual distancia del punto suman el número que hay en él.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] La niebla oculta las marcas hasta que los números correctos la despejan. Si no eliges otras marcas, oculta un killer.
       *[little-killer] Un total con flecha es la suma de la diagonal que señala.
    }

## The web page

page-description = Sudokus de 4×4 a 16×16 que terminan en fuegos artificiales.
page-canvas = Sudoku. Muévete con las flechas, escribe con los números y ve a los botones con Tab.
page-loading = Cargando…
page-starting = Iniciando…
page-controls = Controles
page-no-connection = No se pudo cargar Sparkdoku. Revisa la conexión.
page-not-loaded = No se pudo cargar Sparkdoku.
page-not-started = Sparkdoku no pudo iniciarse.
page-stopped = Sparkdoku se detuvo. Tu partida está guardada.
page-retry = Reintentar
page-needs-javascript = Sparkdoku necesita JavaScript.
page-needs-simd = Este navegador es demasiado antiguo para Sparkdoku. Actualízalo: Safari necesita la versión 16.4 o posterior.
page-clipboard-needs-https = el navegador solo lo permite en páginas cuya dirección empieza por https
page-no-converter = no se pudo descargar la parte de Sparkdoku que hace esto, así que revisa la conexión y vuelve a intentarlo
page-needs-webgl2 = Este navegador no puede dibujar Sparkdoku. Actualízalo o activa la aceleración gráfica en sus ajustes.
page-needs-webgpu = Sparkdoku necesita WebGPU, que este navegador no ofrece.
want-pen = Lápiz para líneas, círculos y cruces
erase-pen = Borrar trazos
pen-circle = círculo de color { $colour }
pen-cross = cruz de color { $colour }
pen-line = línea de color { $colour } { $direction }
pen-up = hacia arriba
pen-up-right = hacia arriba a la derecha
pen-right = hacia la derecha
pen-down-right = hacia abajo a la derecha
pen-down = hacia abajo
pen-down-left = hacia abajo a la izquierda
pen-left = hacia la izquierda
pen-up-left = hacia arriba a la izquierda
pen-edge-line = línea de color { $colour } en el { $edge }
pen-edge-cross = cruz de color { $colour } en el { $edge }
pen-top-edge = borde superior
pen-right-edge = borde derecho
pen-bottom-edge = borde inferior
pen-left-edge = borde izquierdo

## Practice

practice = Aprender
welcome = ¿Primera vez? Aprende las reglas
no-thanks = No, gracias
all-lessons = Lecciones
try-one = Probar
try-again = Reintentar
another = Otro
skip = Omitir
let-me-try = Intentarlo
answer = Respuesta
list-or =
    { $next ->
        [O] { $first } u { $next }
       *[other] { $first } o { $next }
    }
cell-candidates = candidatos { $digits }
the-rules = Las reglas
first-steps = Primeros pasos
rules-of-variants = La regla de cada tipo
more-techniques = Más técnicas
start-lesson = Empezar
continue-lesson = Continuar
so-many-of = { $number } de { $count }
learnt = aprendida
well-done = ¡Bien hecho!
all-learnt = Todo aprendido
all-learnt-text = Has terminado todas las lecciones de este camino. Cada una tiene más ejercicios cuando quieras.
step-of = Paso { $number } de { $count }
the-rule = La regla
the-idea = La idea
an-example = Un ejemplo
rules-rows = Este pequeño sudoku está resuelto. Cada fila tiene 1, 2, 3 y 4, una vez cada uno.
rules-columns = Cada columna también tiene cada número una vez.
rules-boxes = Y también cada caja, que tiene el borde grueso. Esas son todas las reglas.
rules-goal = Llena las casillas vacías sin repetir ningún número en una fila, columna o caja. Nunca hace falta adivinar.
rules-cell-names = Cada casilla se nombra por su posición. Esta es { $cell }: fila { $row }, columna { $column }.
look-at-candidates = { $nudge } Los números pequeños son candidatos: lo que aún cabe en una casilla. Solo se ven los que importan.
look-at-one-candidate = { $nudge } Un { $digit } pequeño marca cada casilla donde aún cabe. Los demás candidatos están ocultos.
chain-key = Una flecha continua dice «si no es esto, es aquello», y una discontinua, «si es esto, no es aquello». Los discos se suponen verdaderos, y los aros, falsos.
task-finding-puzzle = Buscando un sudoku…
task-unproven = Cierto, pero por otra razón
right-anyway = Sí, así es en la solución. Cumple todas las reglas.
wrong-breaks-rule = Eso rompe la regla extra de este tablero. { $rule }
wrong-leaves-nothing = Entonces, cualquier número rompería una regla en { $other }.
wrong-leads-to-nothing = Aún no rompe ninguna regla. Pero al llenar lo que se sigue de ahí, cualquier número rompería una en { $other }.
finish-lesson = Terminar
lesson-learnt = Has aprendido: { $name }
learnt-then-next = Juega un sudoku que lo necesite, o pasa a la siguiente lección: { $next }.
play-puzzle = Jugar uno
go-to-next-lesson = Siguiente lección
rule-out = Descartar
place = Poner
to-practise = por practicar
start-here = Empieza aquí, en un 4×4
cost-stalls =
    { $stalls ->
        [one] Te costó { $stalls } atasco
       *[other] Te costó { $stalls } atascos
    }
cost-hints =
    { $hints ->
        [one] Te costó { $hints } pista
       *[other] Te costó { $hints } pistas
    }
cost-both =
    Te costó { $stalls ->
        [one] { $stalls } atasco
       *[other] { $stalls } atascos
    } y { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
task-finding = Buscando una posición…
task-wrong = Ese no
task-right = Correcto
task-told = { $name }: la respuesta
task-rules = Busca una fila, columna o caja con una sola casilla vacía. Elígela y complétala.
task-rule-out = { $name }: elige una casilla y pulsa un número que se descarte.
task-place = { $name }: elige una casilla y pulsa el número que va en ella.
lesson-caption = Lección · { $level }
rule-of-this-board = Este tablero tiene una regla más. { $rule }
your-answer = Tu respuesta
answer-placed = ¿{ $cell } es { $digit }?
answer-ruled-out = ¿{ $cell } no es { $digit }?
wrong-filled = { $cell } ya tiene su número. Elige una casilla vacía.
wrong-clash =
    { $house ->
        [row] Ya hay un { $digit } en { $peer }, en la misma fila.
        [column] Ya hay un { $digit } en { $peer }, en la misma columna.
        [region] Ya hay un { $digit } en { $peer }, en la misma región.
        [rule] Ya hay un { $digit } en { $peer }, y las reglas de este sudoku exigen que ambas casillas sean distintas.
       *[box] Ya hay un { $digit } en { $peer }, en la misma caja.
    }
wrong-no-candidate = El { $digit } no es candidato ahí: un paso anterior lo descartó.
wrong-placed = { $cell } también puede ser { $others }, y en la solución no es { $digit }.
wrong-ruled-out = El { $digit } es el número correcto de { $cell }, así que nada puede descartarlo.
wrong-other-technique = Es cierto, pero se demuestra con «{ $other }», no con «{ $technique }».
wrong-unproven = Es cierto, pero aquí no se demuestra con «{ $technique }».
variants = Variantes
learnt-of = { $learnt } de { $count } aprendidas
rule-of-variant = Regla: { $kind }

## Review

review = Repaso
replay = Reproducir
previous = Anterior
next = Siguiente
plot = Aciertos a lo largo del tiempo
no-review = Esa partida ya no está guardada, así que no se puede repasar.
previous-move = Jugada anterior
next-move = Jugada siguiente
move-number = Jugada { $number } de { $count }
move-made = Jugada { $number } de { $count }: { $digit } en { $cells }
finding-number = { $number } de { $count }
review-examining = Revisando tus jugadas…
review-mistakes =
    { $count ->
        [0] Sin errores
        [one] { $count } error (punto rojo)
       *[other] { $count } errores (puntos rojos)
    }
review-beyond-singles =
    { $count ->
        [0] Los únicos bastaron para colocarlo todo.
        [one] { $count } número requirió más que únicos (aro).
       *[other] { $count } números requirieron más que únicos (aros).
    }
review-stalls =
    { $count ->
        [0] Nunca te atascaste.
        [one] La franja es tu mayor atasco.
       *[other] Las franjas son tus mayores atascos.
    }
review-partial = Las primeras jugadas se hicieron en otro lugar y se omiten.
review-drag = Arrastra por el gráfico para ver las jugadas.
finding-stall = Un atasco de { $time }
finding-easiest-step = El paso más fácil: { $technique }. { $reason }
finding-wrong-digit = Tu { $digit } en { $cell } era incorrecto. Durante casi todo este atasco, el tablero no tenía solución.
finding-lost-note = Habías quitado la nota { $digit } de { $cell }, aunque era el número correcto. Tus notas no tenían solución.
finding-beyond-singles = El { $digit } de { $cell } requirió más que únicos
finding-hardest-step = El paso previo más difícil: { $technique }. { $reason }
finding-mistake = Un error: { $digit } en { $cell }
finding-clash =
    { $house ->
        [row] Ya había un { $digit } en { $peer }, en la misma fila.
        [column] Ya había un { $digit } en { $peer }, en la misma columna.
        [region] Ya había un { $digit } en { $peer }, en la misma región.
        [rule] Ya había un { $digit } en { $peer }, y las reglas de este sudoku exigen que ambas casillas sean distintas.
       *[box] Ya había un { $digit } en { $peer }, en la misma caja.
    }
finding-ruled-out = Lo que lo descartaba: { $technique }. { $reason }
finding-guess = Nada sencillo lo descartaba, ni siquiera un par o un trío, así que fue una jugada al azar.

## Settings

base-url = Dirección del juego web, para enlaces y códigos QR
no-base-url = Ninguna: un código para pegar
not-an-address = Una dirección empieza por https:// y no tiene espacios.
settings = Ajustes
show-mistakes = Mostrar errores
entry-order = Al poner números
sound = Sonido
no-sound = Esta copia de Sparkdoku no tiene sonido.
sudokupad-habits = Como en SudokuPad
about-sudokupad-habits = Notas de esquina y centro, errores solo al comprobar, y el lápiz.
mistake-limit = Límite de tres errores
remove-notes = Quitar notas descartadas
show-clock = Mostrar el reloj
note-style = Lugar de las notas
symbols = Símbolos en tableros grandes
highlight-houses = Resaltar fila, columna y caja
highlight-digits = Resaltar números iguales
highlight-notes = Resaltar notas iguales
theme = Tema
high-contrast = Alto contraste
reduced-motion = Menos movimiento
interface-scale = Escala de la interfaz
import = Importar
settings-play = Juego
settings-notes = Notas
settings-input = Entrada
settings-look = Aspecto
settings-data = Datos
about-export = Exportar lo guarda todo en un archivo.
about-import = Importar añade uno, sin borrar nada.
mistakes-at-once = Siempre
mistakes-only-clashes = Solo conflictos
mistakes-on-check = Al pedirlo
cell-first = Casilla antes
digit-first = Número antes
notes-in-grid = Posición fija
notes-in-corner-and-centre = Esquina y centro
follow-system = Sistema
theme-light = Claro
theme-dark = Oscuro
on = Sí
off = No
volume-low = Bajo
volume-medium = Medio
volume-high = Alto
about-automatic-notes = Las notas automáticas muestran los números posibles de cada casilla y se actualizan solas. Esas partidas tienen sus propios récords.
left-handed = Diseño para zurdos
calculator-keypad = Teclado con 7, 8, 9 arriba
large-digits = Números y notas grandes
colour-dashes = Rayas para distinguir los colores
accent = Color de realce
accent-blue = Azul
accent-teal = Cian
accent-green = Verde
accent-plum = Ciruela

## Share

share = Compartir
qr-code = Código QR
send = Enviar…
paper = Papel
puzzles = Sudokus: este y otros nuevos similares
per-page = Por página
solutions = Soluciones al final
print-sheets = Hojas
print-book = Libro
print-title = Título
print-no-title = Sudoku
print-book-puzzles = Sudokus nuevos, de Fácil a este nivel
large-print = Letra grande
print-progress = Sudokus creados: { $done } de { $count }
print-too-few =
    { $count ->
        [one] solo se encontró { $count } sudoku así con solución distinta; elige menos
       *[other] solo se encontraron { $count } sudokus así con soluciones distintas; elige menos
    }
print-no-glyph = el carácter { $number } del título no se puede imprimir, así que cámbialo
print-no-font = no se pudo descargar la fuente para el título o el nombre del autor, así que revisa la conexión
print-paused = La partida está en pausa. Reanúdala para imprimir el sudoku.
save-pdf = Guardar PDF
share-link = Enlace
share-hand-off = Traspaso
share-text = Texto
share-print = Imprimir
clues-alone = Solo los iniciales
copy-puzzle = Copiar el sudoku
with-your-marks = Con tus números y notas
copy-position = Copiar la posición
format-line = Línea
format-rows = Filas
format-grid = Tabla
format-pencil-marks = Candidatos
format-sdk = SDK
paper-letter = Carta
paper-a4 = A4
about-link = Abre este sudoku, sin tus jugadas.
about-code = Este sudoku, para pegar en cualquier Sparkdoku.
too-long-for-code = Este sudoku es demasiado grande para un código QR. Cópialo en su lugar.
about-hand-off = Continúa esta partida en otro dispositivo.
about-shortened = Por espacio, el código QR omite las jugadas más antiguas: aún puedes deshacer { $kept }.
about-shortened-code = Por espacio, el código QR omite las jugadas más antiguas: aún puedes deshacer { $kept }. Al copiar van todas.
copy-link = Copiar enlace
copy-code = Copiar código
copied = Copiado.
not-copied = No se copió nada: { $cause }.
not-shared = No se envió nada: { $cause }.
printed = El PDF está guardado y listo para imprimir.
not-printed = No se guardó el PDF: { $cause }.
share-result = Compartir
result-copied = Copiado ✓
copy-sudokupad = Copiar enlace de SudokuPad
copy-sudokupad-effect = Para jugar allí este sudoku
format-cannot-hold = en ese formato no cabe todo este sudoku, así que copia un enlace de SudokuPad
copy-fpuzzles = Copiar enlace de f-puzzles
copy-fpuzzles-effect = Para editar allí este sudoku
copy-json = Copiar en JSON
copy-json-effect = En formato de f-puzzles, para programas

## Screen reader

spoken-region = región { $number }
spoken-cage =
    { $number ->
        [0] jaula sin suma en { $cells }
       *[other] jaula de { $number } en { $cells }
    }
spoken-shading =
    { $number ->
        [0] zona sombreada de { $cells }
       *[other] zona sombreada { $number } de { $cells }
    }
spoken-line = { $line } por { $cells }
spoken-diagonal = diagonal
spoken-thermometer = termómetro que sube
spoken-whisper = línea verde
spoken-renban = línea morada
spoken-palindrome = línea gris discontinua
spoken-between = línea con un círculo en cada extremo
spoken-region-sum = línea azul
spoken-slow-thermometer = termómetro lento desde su bulbo
spoken-dutch-whisper = línea naranja
spoken-entropic = línea color melocotón
spoken-modular = línea turquesa
spoken-parity = línea roja
spoken-zipper = línea lila con un punto en el centro
spoken-nabner = línea amarilla
spoken-same-difference = línea rosa
spoken-ten-line = línea gris de puntos
spoken-lockout = línea con un rombo en cada extremo
spoken-double-arrow = flecha doble
spoken-product-cage = jaula de producto { $number } en { $cells }
spoken-smaller = menor que { $cell }
spoken-larger = mayor que { $cell }
spoken-row-indexer = casilla verde, índice de fila
spoken-column-indexer = casilla roja, índice de columna
spoken-x-sum = suma X { $number } en un círculo, { $side }
spoken-skyscraper = rascacielos { $number } en un cuadrado, { $side }
spoken-numbered-room = habitación numerada { $number } en un rombo, { $side }
spoken-from-left = desde la izquierda
spoken-from-right = desde la derecha
spoken-from-top = desde arriba
spoken-from-bottom = desde abajo
spoken-arrow = flecha desde el círculo de { $circle } por { $cells }
spoken-edge = { $sign } hacia { $cell }
spoken-white-dot = punto blanco
spoken-black-dot = punto negro
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } con el número { $number }
spoken-odd = círculo gris, impar
spoken-even = cuadrado gris, par
spoken-minimum = menor que sus vecinas
spoken-maximum = mayor que sus vecinas
spoken-row-sandwich = suma sándwich { $sum } en la fila
spoken-column-sandwich = suma sándwich { $sum } en la columna
spoken-diagonal-sum = suma diagonal { $sum } por { $cells }
spoken-corner = círculo con { $digits } entre { $cells }
spoken-label = con el rótulo { $text }
spoken-candidates = uno de estos: { $digits }

## Statistics

played = Jugado
best = Mejor
no-figure = –
nothing-solved = { $group }: Resuelve uno de estos y verás aquí su tiempo.
about-plot = Los aros son partidas que no cuentan para estos tiempos.
no-statistics = Resuelve un sudoku y tus tiempos aparecerán aquí.
of-games-begun =
    { $count ->
        [one] De { $count } empezada
       *[other] De { $count } empezadas
    }
with-no-mistake = Sin errores
time-played = Tiempo de juego
total-minutes = { $minutes } min
total-hours = { $hours } h { $minutes } min
group-solved = Resueltos: { $count }
group-best = mejor { $time }
usual-time-of = { $group }: sueles tardar { $time }
faster-than-at-first = { $time } más rápido que al empezar
latest-games = Últimas
statistics = Estadísticas
outcome-daily = diario
longest-streak = Mejor racha
day-count =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
times-with = Tiempos con
own-notes = Mis notas

## Files, storage and the window

clipboard-empty = el portapapeles no tiene texto ni imagen
newer-data = Algunos datos guardados son de un Sparkdoku más reciente. Se dejaron como estaban.
from-newer = es de un Sparkdoku más reciente
no-data-folder = este sistema no tiene carpeta de datos
no-local-storage = este navegador no permite que la página guarde nada
quota-full = el almacenamiento del navegador para este sitio está lleno
browser-refused = el navegador no lo permitió, así que revisa los permisos de este sitio
disk-full = el disco está lleno
file-missing = el archivo o su carpeta no existe
file-forbidden = Sparkdoku no tiene permiso para usar ese archivo o carpeta
file-is-folder = es una carpeta, no un archivo
clipboard-failed = no se pudo usar el portapapeles
device-failed = algo falló en este dispositivo
file-too-large = el archivo supera el límite de 256 MB
no-file-dialog = este sistema no tiene un diálogo de archivos, así que instala zenity o un portal de escritorio como xdg-desktop-portal-gtk
no-display = Sparkdoku no encontró ninguna pantalla donde abrir su ventana; sparkdoku-cli funciona sin ella.
no-gpu = Sparkdoku no encontró ninguna GPU utilizable: necesita un controlador de Vulkan, Metal o DirectX 12.
no-keyboard-library = Sparkdoku necesita la biblioteca del sistema libxkbcommon-x11 para abrir su ventana.
render-failed = Sparkdoku se detuvo porque falló el dispositivo gráfico. Tu partida está guardada; abre Sparkdoku de nuevo para seguir.
neither-file-nor-puzzle = ese archivo no existe, y tampoco es un sudoku ({ $cause })
bad-parameter = No se usó el parámetro «{ $name }» del enlace: { $cause }.
not-one-of = se esperaba uno de estos: { $names }
not-a-number = se esperaba un número entero
storage-failed = No se puede guardar tu partida: { $cause }. Puedes seguir jugando.
save-set-aside = No se pudo leer un archivo guardado: { $cause }. Se apartó, sin borrarlo.
json-cut-short = está incompleto
json-foreign = no son datos de Sparkdoku
bad-interface-scale = la escala de la interfaz no está entre 50 y 200
bad-volume = el volumen pasa de 100
puzzle-damaged = el sudoku está dañado o incompleto
puzzle-too-large = el sudoku es demasiado grande para Sparkdoku
plain-error-no-puzzle = no contiene ningún sudoku
plain-error-needs-download = este enlace corto hay que descargarlo, así que ábrelo por separado
plain-error-not-found = no se encontró un sudoku así, inténtalo de nuevo
plain-error-impossible = esas reglas no son compatibles en este tamaño; quita una
plain-error-mix-not-found = no se encontró ninguno que necesite todas esas reglas; inténtalo de nuevo, o elige menos reglas u otro nivel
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

## The rules dialog

rules = Reglas
set-by = Creado por { $setter }
about-fog = La niebla oculta parte del sudoku. Los números correctos la despejan.
about-recognised = Este sudoku llegó sin solución. Sparkdoku dedujo sus reglas de los dibujos y del texto, y dan exactamente una.
about-unrated = Sparkdoku conoce la solución del autor, pero no todas las reglas. Los errores se marcan según esa solución, y puede que una pista solo revele un número.
about-unchecked = Este sudoku llegó sin solución y Sparkdoku no conoce todas sus reglas. Muestra los conflictos, pero no puede dar pistas ni comprobar tu respuesta.
base-rule =
    { $boxes ->
        [no] Cada fila y columna tiene cada número una vez.
       *[yes] Cada fila, columna y caja tiene cada número una vez.
    }

## Lessons

idea-LastCell = A una fila, columna o caja con una sola casilla vacía le falta un número. Cuenta desde el 1 hasta dar con el que falta y escríbelo. Cada vez que pongas uno, mira si ocurre lo mismo en su fila, columna o caja.
idea-HiddenSingle = Elige un número y una caja, fila o columna donde falte. Tacha cada casilla vacía que ya lo tenga en su fila, columna o caja. Si queda una sola, el número va ahí. Empieza por los que más aparecen en el tablero.
idea-NakedSingle = Elige una casilla vacía y tacha todos los números de su fila, columna y caja. Los que quedan son sus candidatos. Si queda uno solo, va ahí. Prueba donde se cruzan líneas muy llenas.
idea-Pointing = Si todos los lugares de un número en una caja están en una línea, la caja pondrá ese número en esa línea. El resto de la línea, fuera de la caja, no puede tenerlo. Busca dos o tres notas iguales alineadas en una caja.
idea-Claiming = Si todos los lugares de un número en una fila o columna están en una caja, esa línea se queda con el número de la caja. El resto de la caja no puede tenerlo. Son los apuntadores, vistos desde la línea.
idea-NakedPair = Dos casillas de una unidad (una fila, columna o caja) tienen los mismos dos candidatos y ninguno más. Cada una lleva uno, en el orden que sea, así que ninguna otra casilla de esa unidad puede tenerlos.
idea-HiddenPair = Dos números solo caben en las mismas dos casillas de una fila, columna o caja. Esas casillas son para ellos, así que pierden sus otros candidatos. Lo encontrarás contando los lugares de cada número.
idea-NakedTriple = Tres casillas de una fila, columna o caja tienen solo tres candidatos en total. Usan los tres, así que las demás casillas de ahí los pierden. No hace falta que ninguna tenga los tres: bastan 12, 23 y 13.
idea-HiddenTriple = Tres números solo caben en tres casillas de una fila, columna o caja. Esas casillas son para ellos, así que pierden sus otros candidatos. Anota los números con dos o tres lugares y mira cuáles se limitan a las mismas casillas.
idea-NakedQuad = Cuatro casillas de una fila, columna o caja tienen solo cuatro candidatos en total. Usan los cuatro, así que las demás casillas de ahí los pierden. Busca donde casi todas sigan vacías.
idea-HiddenQuad = Cuatro números solo caben en cuatro casillas de una fila, columna o caja. Esas casillas son para ellos, así que pierden sus otros candidatos. Se esconde donde casi todas están vacías y llenas de notas.
idea-XWing = En dos filas, un número solo cabe en las mismas dos columnas. Las filas usan esquinas opuestas de ese rectángulo, así que ambas columnas reciben ahí el número y se descarta en sus otras casillas. Filas y columnas son intercambiables.
idea-RemotePair = Sigue casillas con los mismos dos candidatos, donde cada una ve a la siguiente: comparten fila, columna o caja. Los dos números se alternan. Dos casillas a un número impar de pasos llevan uno cada una, así que la que vea ambas no lleva ninguno.
idea-Skyscraper = Un número tiene dos lugares en cada una de dos líneas paralelas, y un extremo de cada una está a la misma altura. Esos dos no pueden llevarlo a la vez, así que lo lleva uno de los otros extremos, los techos. Se descarta en toda casilla que vea ambos techos.
idea-TwoStringKite = Un número tiene dos lugares en una fila y dos en una columna, y uno de cada una está en la misma caja. La caja solo admite uno de esos, así que uno de los extremos lejanos lleva el número. Se descarta en la casilla alineada con ambos.
idea-TurbotFish = Busca dos unidades (filas, columnas o cajas) en las que un número tenga solo dos lugares, y un lugar de una vea uno de la otra. No pueden llevarlo los dos, así que lo lleva uno de los extremos lejanos. Se descarta en toda casilla que vea ambos extremos.
idea-XyWing = Toma tres casillas de dos candidatos. El pivote es X o Y, y ve dos pinzas: una es X o Z, y la otra, Y o Z. Sea cual sea el pivote, una pinza será Z. Así, Z se descarta en toda casilla que vea ambas pinzas.
idea-XyzWing = El pivote es X, Y o Z, y ve una casilla que es X o Z y otra que es Y o Z. Una de las tres tiene que ser Z. Así, Z se descarta en toda casilla que vea las tres, que estará en la caja del pivote.
idea-Swordfish = En tres filas, un número solo cabe dentro de las mismas tres columnas. Las filas agotan el número de esas columnas, así que se descarta en sus otras casillas. Una fila puede tener solo dos de los tres lugares. Filas y columnas son intercambiables.
idea-WWing = Dos casillas son X o Z. En alguna unidad, X tiene solo dos lugares, y cada uno ve una de las casillas. Uno de esos lugares es X, lo que convierte su casilla en Z. Así, Z se descarta en toda casilla que vea ambas.
idea-UniqueRectangle1 = Cuatro casillas vacías en dos filas, dos columnas y dos cajas no pueden ser todas X o Y: los números podrían intercambiarse, y el sudoku tiene una sola solución. Si tres esquinas tienen solo X e Y, la cuarta no es ninguno de los dos.
idea-UniqueRectangle2 = Un rectángulo en dos cajas no puede ser todo X e Y, o habría dos soluciones. Si dos esquinas contiguas tienen un mismo y único candidato extra, y las otras ninguno, una de las dos lo lleva. Se descarta en toda casilla que vea ambas.
idea-UniqueRectangle4 = Un rectángulo en dos cajas no puede ser todo X e Y, o habría dos soluciones. Dos esquinas tienen solo X e Y. Si X tiene que ir en una de las otras dos, Y no puede ir en ninguna de ellas.
idea-UniqueRectangle3 = Un rectángulo en dos cajas no puede ser todo X e Y, así que una de sus dos esquinas con candidatos extra lleva uno de ellos. Cuenta esos extras como una casilla. Si así se forma un par o trío desnudo en su unidad, las demás casillas pierden sus números.
idea-UniqueRectangle5 = Un rectángulo en dos cajas no puede ser todo X e Y, o habría dos soluciones. Si su único candidato extra es un mismo número, en esquinas opuestas o en tres, una de ellas lo lleva. Se descarta en toda casilla que las vea todas.
idea-UniqueRectangle6 = Dos esquinas opuestas de un rectángulo en dos cajas tienen solo X e Y. En sus dos filas, o en sus dos columnas, X no cabe en otro lugar. Una X en cualquiera de las otras esquinas llenaría las cuatro con X e Y, y habría dos soluciones. Así, X se descarta en ambas.
idea-HiddenRectangle = Una esquina de un rectángulo en dos cajas tiene solo X e Y. En las dos líneas de la esquina opuesta, X solo cabe en el rectángulo. Una Y en esa esquina opuesta llenaría las cuatro con X e Y, y habría dos soluciones. Por tanto, no es Y.
idea-BugPlusOne = Si cada casilla vacía tuviera dos candidatos, cada uno dos veces por unidad, habría dos soluciones o ninguna. Cuando solo una casilla tiene tres, su candidato sobrante es lo único que lo evita. Coloca el que aparece tres veces en su fila.
idea-AvoidableRectangle = Un rectángulo único también puede usar números que hayas puesto tú. Si tres esquinas llevan X e Y en cruz, y ninguna de las cuatro es inicial, la última no puede completar el patrón: los dos números podrían intercambiarse y dar otra solución. Tus números son los de color.
idea-FinnedXWing = Un X-Wing, pero una de sus filas tiene uno o dos lugares de más, la aleta, en la caja de una esquina. O la aleta lleva el número, o el X-Wing funciona. El número se descarta en las casillas que el X-Wing limpiaría y que además ven toda la aleta.
idea-SashimiXWing = Un X-Wing con aleta al que le falta la esquina junto a ella. Funciona igual: o la aleta lleva el número, o las dos columnas lo reciben en estas filas. Se descarta en las casillas de esas columnas, en otras filas, que ven toda la aleta.
idea-EmptyRectangle = En una caja, un número se limita a una fila y una columna. Busca fuera una línea donde tenga dos lugares, uno de ellos en esa fila. Si ese lleva el número, también lo lleva la columna de la caja; si no, lo lleva el lugar lejano. Se descarta en la casilla que ve ambos.
idea-Jellyfish = En cuatro filas, un número solo cabe dentro de las mismas cuatro columnas. Las filas agotan el número de esas columnas, así que se descarta en sus otras casillas. Fíjate en un número que apenas esté colocado. Filas y columnas son intercambiables.
idea-FinnedSwordfish = Un Swordfish, pero con lugares de más en una caja: la aleta. O la aleta lleva el número, o el Swordfish funciona. El número se descarta en las casillas que el Swordfish limpiaría y que además ven toda la aleta.
idea-SashimiSwordfish = Un Swordfish con aleta en el que la línea de la aleta tiene solo un lugar más. O la aleta lleva el número, o las tres líneas lo agotan en tres que las cruzan. Fuera del patrón, lo pierden las casillas de las líneas cruzadas que ven toda la aleta.
idea-WxyzWing = Tres casillas de una unidad tienen cuatro candidatos en total. Una cuarta es X o Z, y ve todas sus X. Si es X, a las tres les quedan tres números, y uno es Z. Así, Z se descarta en toda casilla que vea todas las Z de las cuatro.
idea-FinnedJellyfish = Un Jellyfish, pero con lugares de más en una caja: la aleta. O la aleta lleva el número, o el Jellyfish funciona. El número se descarta en las casillas que el Jellyfish limpiaría y que además ven toda la aleta.
idea-SashimiJellyfish = Un Jellyfish con aleta en el que la línea de la aleta tiene solo un lugar más. O la aleta lleva el número, o las cuatro líneas lo agotan en cuatro que las cruzan. Fuera del patrón, lo pierden las casillas de las líneas cruzadas que ven toda la aleta.
idea-SimpleColouring = Donde un número tenga solo dos lugares en una unidad, dales colores opuestos y sigue desde ahí. Un color es el correcto en todas partes. El que aparece dos veces en una unidad es el falso, y una casilla que vea ambos colores pierde el número.
idea-MultiColouring = Colorea dos grupos separados de un número, cada uno con sus dos colores. Si un color de uno ve un color del otro, uno de sus dos opuestos es correcto, y una casilla que vea ambos opuestos pierde el número. Un color que ve los dos del otro grupo es falso.
idea-XChain = Usa un solo número. Un enlace fuerte une sus dos únicos lugares en una unidad: si uno es falso, el otro es verdadero. Uno débil une lugares que se ven. Altérnalos, con fuertes en ambos extremos, y un extremo será verdadero. Una casilla que vea ambos pierde el número.
idea-XyChain = Recorre casillas de dos candidatos, donde cada una ve a la siguiente. Si la primera no es Z, es su otro número, lo que fuerza la siguiente, y así sucesivamente. Si la última resulta ser Z, un extremo es Z en todo caso. Z se descarta en toda casilla que vea ambos extremos.
idea-Medusa = Coloreado con varios números. Da colores opuestos a los dos candidatos de una casilla y a los dos lugares de un número en una unidad, y sigue desde ahí. Un color es el correcto en todas partes. El que choca consigo mismo es el falso, y se elimina todo candidato que ambos colores descarten.
idea-InferenceChain = Une candidatos alternando enlaces fuertes (si uno es falso, el otro es verdadero) y débiles (no pueden ser ambos verdaderos), en casillas o en unidades. Con enlaces fuertes en ambos extremos, un extremo es verdadero. Lo que ambos descartan es falso.
idea-InferenceLoop = Una cadena de inferencia cuyos extremos se descartan entre sí se cierra en un ciclo. Entonces cada enlace débil tiene exactamente un extremo verdadero. Un enlace en una casilla elimina sus otros candidatos, y uno en una unidad quita el número del resto de ella.
idea-SueDeCoq = Toma dos o tres casillas del cruce de una caja y una línea. Añade casillas de la línea y casillas de la caja que no compartan ningún número, hasta tener tantas casillas como candidatos. Cada número se usa entonces una vez, así que se descarta en el resto de su línea o caja.
idea-AlsXz = Un conjunto casi bloqueado es un grupo de casillas de una unidad con un candidato de más. Toma dos conjuntos cuyas X se vean todas entre sí. Uno se queda sin X, así que lleva todos sus otros números. Un número Z común a ambos se descarta en toda casilla que vea todas sus Z.
idea-GroupedChain = Una cadena de inferencia en la que un paso es un grupo: los lugares de un número en el cruce de una caja y una línea, leídos como «está en uno de estos». Los grupos crean enlaces fuertes donde parece haber demasiados lugares. Lo que ambos extremos descartan es falso.
idea-GroupedLoop = Un ciclo de inferencia en el que un paso es un grupo: los lugares de un número en el cruce de una caja y una línea. Cada enlace débil del ciclo tiene exactamente un extremo verdadero, así que lo que descartan sus dos extremos es falso.
idea-AlsXyWing = Un XY-Wing de conjuntos casi bloqueados: casillas con un candidato de más. El conjunto central no puede ceder a la vez X a un lado e Y al otro, así que un lado lleva todos sus números restantes. La Z común a los lados se descarta en toda casilla que vea todas sus Z.
idea-AlsChain = Una serie de conjuntos casi bloqueados: casillas con un candidato de más. Si el primero no lleva Z, lleva todos sus otros números, lo que le quita uno al siguiente, y así hasta el último, que entonces lleva Z. Así, Z se descarta en toda casilla que vea todas las Z del primero y del último.
idea-CellForcing = Uno de los candidatos de una casilla es verdadero. Supón cada uno por turno y sigue sus enlaces fuertes y débiles. Si todas las ramas llegan a la misma conclusión, esta vale sea cual sea el candidato. Empieza por una casilla con tres.
idea-HouseForcing = Uno de los lugares de un número en una fila, columna o caja es verdadero. Supón cada uno por turno y sigue sus enlaces fuertes y débiles. Si todas las ramas llegan a la misma conclusión, esta vale sea cual sea el lugar.
idea-DynamicContradiction = Supón que un candidato es verdadero, o falso, y sigue los únicos que surjan, recordando todo lo que descartes por el camino. Si algo resulta verdadero y falso a la vez, la suposición era errónea.
idea-DynamicCellForcing = Supón por turno cada candidato de una casilla. Cada rama puede usar lo que ella misma descartó, así que encuentra únicos que una cadena simple no ve. Aquello a lo que llegan todas las ramas es verdadero.
idea-DynamicHouseForcing = Supón por turno cada lugar de un número en una fila, columna o caja. Cada rama puede usar lo que ella misma descartó, así que encuentra únicos que una cadena simple no ve. Aquello a lo que llegan todas las ramas es verdadero.
idea-rule-Killer = Un contorno discontinuo es una jaula. Sus números suman el total de su esquina, y ninguno se repite. Cuando solo le quede una casilla vacía, resta las demás del total: lo que sobra es el último número.
idea-rule-Jigsaw = No hay cajas: en su lugar, los contornos gruesos marcan regiones. Cada fila, columna y región tiene cada número una vez. Elige un número y una región, y tacha las casillas cuya fila o columna ya lo tenga.
idea-rule-Diagonal = Cada una de las dos diagonales largas tiene cada número una vez, igual que una fila. Elige un número que falte en una diagonal y tacha sus casillas cuya fila, columna o caja ya lo tenga.
idea-rule-Windoku = Una ventana sombreada tiene cada número una vez, igual que una caja. Este tablero pequeño tiene una ventana, y un 9×9, cuatro. Elige un número que falte en la ventana y mira en cuáles de sus casillas cabe aún.
idea-rule-Thermo = Los números crecen a lo largo de un termómetro, del bulbo redondo a la punta. Pueden subir más de 1. Así, cada casilla debe dejar espacio para números menores antes de ella y mayores después.
idea-rule-Arrow = Los números de una flecha suman el de su círculo. Pueden repetirse, si las otras reglas lo permiten. Cuando solo una de estas casillas está vacía, la suma da su número.
idea-rule-Kropki = Los números unidos por un punto blanco difieren en 1. Con un punto negro, uno es el doble del otro. Así, un número junto a un punto deja como máximo dos para el otro lado. Un borde sin punto no indica nada.
idea-rule-Xv = Los números unidos por una X suman 10, y los unidos por una V suman 5. Así, el número de un lado da el del otro. Un borde sin letra no indica nada.
idea-rule-EvenOdd = Un cuadrado gris lleva un número par, y un círculo gris, uno impar. Al buscar el lugar de un impar, tacha también los cuadrados. Para un número par, tacha los círculos.
idea-rule-AntiKnight = El caballo de ajedrez avanza dos casillas en una dirección y una hacia el lado. Las casillas separadas por ese salto llevan números distintos. Al buscar el lugar de un número, tacha también las que estén a un salto de caballo de él.
idea-rule-AntiKing = Las casillas que se tocan por una esquina llevan números distintos, aunque estén en cajas diferentes. Al buscar el lugar de un número, tacha también las casillas que lo tocan.
idea-rule-NonConsecutive = Las casillas que comparten un lado nunca llevan números que difieran en 1. Así, un 3 descarta el 2 y el 4 en las casillas de arriba, de abajo y de los lados.
idea-rule-Whispers = Los vecinos en una línea verde son muy distintos: difieren al menos en 3 en este tablero, y al menos en 5 en un 9×9. Así, un número de la línea deja muy pocos para la casilla siguiente.
idea-rule-Renban = Una línea morada lleva una secuencia de números sin huecos, como 2, 3 y 4, en cualquier orden. Así, en una línea de tres casillas, ningún número difiere de otro en más de 2.
idea-rule-Sandwich = Un total fuera de la cuadrícula es la suma de los números situados entre el menor y el mayor de esa línea: aquí el 1 y el 6, y en un 9×9, el 1 y el 9. Si la suma es 0, esos dos van juntos.
idea-rule-LittleKiller = Un total fuera de la cuadrícula es la suma de la diagonal que señala su flecha. Ahí los números pueden repetirse, si las otras reglas lo permiten. Cuando solo una de sus casillas está vacía, la suma da su número.
idea-rule-FullKropki = Un punto blanco une números que difieren en 1, y uno negro, un número y su doble. Se muestran todos los puntos. Así, un borde sin punto también es una pista: junto a un 3, descarta el 2, el 4 y el 6.
idea-rule-FullXv = Una X une números que suman 10, y una V, los que suman 5. Se muestran todas las X y las V. Así, un borde sin letra también es una pista: junto a un 4, descarta el 1 y el 6.
idea-rule-Entropic = Cada tres casillas seguidas de una línea color melocotón llevan un número bajo, uno medio y uno alto. Aquí son 1 y 2, 3 y 4, y 5 y 6. En un 9×9, cada grupo tiene tres números. Así, un número de la línea excluye su grupo de las dos casillas siguientes.
idea-rule-Zipper = En una línea lila, dos casillas a igual distancia del punto suman el número que hay en él. Así, el número central es el mayor de su línea. Con el centro y una casilla de una pareja, tienes la otra.
idea-rule-RegionSum = { rule-text-RegionSum } Suma un tramo completo. Si a otro tramo le queda una casilla vacía, esa suma da su número.
idea-rule-Palindrome = { rule-text-Palindrome } Así, la primera casilla lleva el mismo número que la última, y la segunda, el mismo que la penúltima. Un número en una mitad da su gemelo en la otra.
idea-rule-Between = { rule-text-Between } Así, con 2 y 5 en los círculos, la línea solo admite 3 y 4. El número menor y el mayor nunca van en la línea.
idea-rule-Quadruple = { rule-text-Quadruple } Pueden ir en cualquier orden. Así, un círculo con cuatro números no deja sitio para otro.
idea-rule-XSum = { rule-text-XSum } Así, un 3 en la primera casilla indica que la suma es de tres casillas, incluida la del 3. Una suma pequeña exige un primer número pequeño.
idea-rule-Skyscraper = { rule-text-Skyscraper } Piensa en los números como alturas de edificios. Donde se ven muchos, los primeros deben ser bajos.
idea-rule-Fog = La niebla oculta casi todo el sudoku. Un número correcto la despeja en las casillas de alrededor, y uno erróneo no despeja nada. Lo que se ve siempre permite poner otro número, así que nunca hay que adivinar. Aquí la niebla oculta jaulas, cuyos números suman el total de su esquina.
idea-ExtraHouseSingle = Una diagonal o una ventana tiene cada número una vez, así que recórrela como una caja. Elige un número que le falte y tacha sus casillas que ven ese número. Si queda una sola, el número va ahí.
idea-LastCellOfASum = Cuando quede una sola casilla vacía en una jaula, una flecha o una diagonal marcada, suma las demás. Lo que falte para el total es su número.
idea-PlacedPartner = Un número junto a un punto, una X o una V, o en una línea verde, permite muy pocos números en la casilla vecina. Averigua cuáles y descarta el resto. Hazlo cada vez que pongas un número junto a una marca.
idea-OneCombination = Algunas sumas solo se logran de una forma: 3 en dos casillas es 1 y 2, y 24 en tres es 7, 8 y 9. Las casillas de la jaula no admiten entonces otro número. Busca sumas muy pequeñas o muy grandes, y jaulas a medio llenar.
idea-ThermometerRange = Sube por un termómetro: cada casilla es mayor que el menor candidato de la anterior. Luego baja: cada una es menor que el mayor candidato de la siguiente. Los termómetros largos son los que más pierden.
idea-RenbanReach = Una línea morada de cuatro casillas abarca solo cuatro números. Así, si tiene un 2, no cabe nada mayor que 5. Cada número colocado en la línea reduce el alcance de la secuencia.
idea-SandwichEnds = Una suma grande necesita muchas casillas entre el 1 y el 9, y una pequeña admite pocas. Cuenta el mínimo y el máximo de casillas que dan la suma. Una casilla sin espacio para eso a ningún lado no es 1 ni 9.
idea-HighAndLow = Los vecinos en una línea verde difieren al menos en 5, así que el 5 nunca va en ella, y los números bajos (1 a 4) se alternan con los altos (6 a 9). Si sabes de qué clase es una casilla, lo sabes de toda la línea.
idea-NoPartner = Cada candidato junto a un punto o una marca similar necesita al otro lado un candidato que encaje con él. Pruébalos uno a uno. El que se queda sin pareja es falso.
idea-LeastAndGreatest = Suma los menores candidatos de todas las casillas de una suma, salvo una. Esa casilla no puede superar lo que falta. Los mayores candidatos dan del mismo modo su límite inferior.
idea-CageCombinations = Anota las combinaciones que dan la suma de una jaula y tacha las que no caben en sus casillas. Un candidato que no esté en ninguna de las restantes es falso. En una partida, al seleccionar una jaula verás su lista.
idea-RenbanRuns = Anota las secuencias tan largas como una línea morada y tacha las que no caben en sus casillas. Un candidato que no esté en ninguna de las restantes es falso.
idea-SandwichFilling = Una vez colocados el 1 y el 9 en una línea, las casillas entre ellos son una jaula cuya suma es el total exterior. Solo pueden formarla números del 2 al 8, y un candidato que no esté en ninguna de esas combinaciones es falso.
idea-BetweenLine = Los números de una línea entre dos círculos son mayores que un círculo y menores que el otro. Así, la línea nunca lleva 1 ni 9, y los círculos deben diferir lo suficiente para que quepan sus números.
idea-Quadruple = Los números de un círculo blanco deben ir en las cuatro casillas que lo rodean. Si a uno le queda solo una de ellas, va ahí. Si necesitan todas las casillas vacías, en ellas no cabe nada más.
idea-GroupsInTurn = Los números bajos, medios y altos se alternan en una línea color melocotón, así que el grupo se repite cada tres casillas. Un número colocado da el grupo de esas casillas y lo descarta de las demás.
idea-GroupCandidates = Los candidatos de una casilla pueden revelar su grupo antes que su número. Si no tiene candidatos bajos, tampoco es baja la casilla que está a tres pasos. Si solo tiene bajos, sus vecinas en la línea no son bajas.
idea-QuadrupleDigit = Cada número de un círculo blanco va en una de las cuatro casillas que lo rodean. Busca los sitios que le quedan allí a un número. Una casilla que los ve todos no puede llevarlo.
idea-XSumLength = El primer número cuenta las casillas de una suma X. Para cada candidato, calcula la suma menor y la mayor de tantas casillas. Si la pista queda fuera, el candidato es falso.
idea-XSumCombinations = Si el primer número de una suma X se conoce o tiene pocos candidatos, enumera las combinaciones que dan la suma, como en una jaula. Un candidato que no está en ninguna es falso.
idea-XSumCases = Supón uno a uno los candidatos de la primera casilla de una suma X, y mira cómo pueden dar la suma tantas casillas. Un candidato que no cabe en ningún caso es falso.
idea-SkyscraperHeight = Un edificio alto cerca de la pista tapa demasiados. Con una pista de 4, la primera casilla es como mucho 6, la segunda 7 y la tercera 8.
idea-SkyscraperView = Detrás del 9 no se ve nada. Si quedan pocas casillas vacías delante, prueba sus órdenes y cuenta lo que muestra cada uno. Un candidato que nunca da el número de la pista es falso.
idea-SkyscraperCases = Supón un candidato en la línea de un rascacielos y mira cuántos números pueden verse. Si ninguna forma de llenar la línea da el número de la pista, el candidato es falso.
idea-NeededDigit = Si un número está en todas las combinaciones de una jaula, o en todas las secuencias de una línea morada, tiene que ir en algún lugar de ella. Una casilla que vea todos sus lugares no puede tenerlo.
idea-CommonPeer = A un número le quedan dos o tres lugares en una fila, columna o caja. Una casilla de fuera que los vea todos no puede tenerlo. En este tablero, una casilla también ve las que están a un salto de caballo. En otras variantes puede ver por una diagonal o por una jaula.
idea-RuleOf45 = Cada fila, columna y caja suma 45. Suma las jaulas que están dentro de una y resta eso de 45: el resultado es la suma de las casillas sobrantes. Si, en cambio, las jaulas sobresalen, lo que pase de 45 es la suma de fuera.
idea-SumCombinations = En una flecha o una diagonal marcada, prueba las formas en que los candidatos pueden dar la suma. Los números pueden repetirse, pero no en casillas que se ven. Un candidato que no esté en ninguna de esas formas es falso.
idea-PartnerChain = Una casilla entre dos puntos necesita una pareja a cada lado. Si esas dos casillas se ven, las parejas deben ser distintas. Un candidato que deja a ambas un mismo y único número es falso.
idea-NoPlaceLeft = Supón que una casilla lleva un candidato y mira qué descarta eso a su alrededor. Si algún número se quedara sin lugar en una fila, columna o caja, el candidato es falso.
idea-ConfinedDigit = Si todos los lugares de un número en una fila, columna o caja están en una jaula, la jaula lleva ese número. Tacha las combinaciones que no lo tengan y mira qué candidatos se van con ellas.
idea-LawOfLeftovers = Varias filas contiguas y otras tantas regiones llevan los mismos números. Así, las casillas de esas regiones que sobresalen de las filas llevan los mismos números que las casillas de las filas que son de otras regiones. Un número que falte en un grupo se descarta también en el otro.
idea-SplitCage = La regla del 45 puede dar la suma de la parte de una jaula que queda dentro de unas filas, columnas o cajas. Réstala del total de la jaula y tendrás la suma de la otra parte. Cada parte tiene menos combinaciones que la jaula entera.
idea-InniesAndOuties = Dos filas suman 90, y tres, 135, igual que las columnas y las cajas. Resta las jaulas que están dentro. Las pocas casillas que quedan dentro (innies), o que sobresalen (outies), tienen una suma conocida, como una jaula.
idea-SandwichCases = Prueba cada par de lugares del 1 y el 9 en una línea, y mira si las casillas intermedias pueden dar la suma. Un candidato que no encaje en ninguno de esos casos es falso.
idea-ExtraHouseSubset = Los pares y tríos sirven dondequiera que los números no puedan repetirse: en una diagonal, una ventana, una jaula o una línea. Dos de sus casillas con los mismos dos candidatos les quitan esos números a las demás.
idea-BlockedCombination = Supón que una jaula lleva una de sus combinaciones. Si eso dejara sin candidatos a una casilla que ve toda la jaula, o sin combinaciones a una jaula vecina, tacha esa combinación.
idea-InnieOutieDifference = Cuando en un grupo de filas, columnas o cajas sobran unas casillas dentro y otras sobresalen, la regla del 45 da la diferencia entre sus sumas. El mínimo y el máximo de un lado limitan entonces el otro.

## Printed sheets, books and worked solutions

sheet-title = Sudoku
sheet-puzzle = Sudoku { $number }
sheet-solution = Solución { $number }
sheet-level-name =
    { $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
        [master] maestro
        [extreme] extremo
       *[beyond] extremo+
    }
sheet-level = { $side }×{ $side } { $level }
sheet-already-solved = { $side }×{ $side } ya resuelto
sheet-unrated = { $side }×{ $side } sin nivel
sheet-rules-follow = Las reglas van después de esta página.
sheet-rules-of = Reglas del sudoku { $number }
sheet-scan = Escanea para una pista
sheet-name = Nombre
sheet-date = Fecha
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }
book-count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
book-contents = Índice
book-puzzles = Sudokus { $first } a { $last }
book-answers = Soluciones
book-section = { $kind }: { $level }
book-kind = { $name } { $side }×{ $side }
book-mix = { $first } + { $next }
book-assorted = Sudokus variados
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] Llena la cuadrícula de modo que cada fila y cada columna tenga los números del 1 al { $side }, una vez cada uno.
       *[yes] Llena la cuadrícula de modo que cada fila, cada columna y cada caja de borde grueso tenga los números del 1 al { $side }, una vez cada uno.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Llena la cuadrícula de modo que cada fila y cada columna tenga cada símbolo una vez.
        [no] Llena la cuadrícula de modo que cada fila, cada columna y cada zona de borde grueso tenga cada símbolo una vez.
       *[yes] Llena la cuadrícula de modo que cada fila, cada columna y cada caja de borde grueso tenga cada símbolo una vez.
    }
book-symbols = Los símbolos de una cuadrícula de { $side }×{ $side } son { $symbols }.
book-introduction = Introducción
book-levels = de { $first } a { $last }
book-example = Ejemplo
book-example-solution = Su solución
book-example-key = Cada casilla se nombra por su fila (r) y su columna (c): r2c3 está en la fila 2 y la columna 3.
book-example-earlier = Los números finos que no dan estos pasos se encontraron antes.
grey-rule-text-Whisper =
    { $values ->
        [usual] Los vecinos en una línea ondulada difieren al menos en { $value }.
       *[other] Los vecinos en una línea ondulada difieren al menos en el valor que indica, o en { $value } si no indica ninguno.
    }
grey-rule-text-dutch-whisper = Los vecinos en una línea con guiones blancos, un susurro holandés, difieren en 4 como mínimo.
grey-rule-text-Renban = Una línea rayada en diagonal lleva una secuencia de números consecutivos, en cualquier orden.
grey-rule-text-RegionSum = Los bordes de las cajas cortan una línea hueca en tramos que suman todos lo mismo.
grey-rule-text-EntropicLine = Cada tres casillas seguidas de una línea con lunares blancos llevan un número bajo (de 1 a { $third }), uno medio y uno alto (de { $high } a { $side }).
grey-rule-text-ModularLine = Cada tres casillas seguidas de una línea con barras blancas llevan números que dan tres restos distintos al dividirlos entre 3.
grey-rule-text-ParityLine = En una línea fina con travesaños se alternan números impares y pares.
grey-rule-text-Zipper = En una línea dentada con un punto en el centro, cada dos casillas a igual distancia del punto suman lo mismo. Si el punto está en una casilla, esa casilla lleva la suma.
grey-rule-text-Nabner = En toda una línea de centro oscuro no hay dos números iguales ni consecutivos.
grey-rule-text-SameDifference = Todos los vecinos en una línea con guiones oscuros tienen la misma diferencia. Cada línea tiene la suya.
grey-rule-text-RowIndexer = El número de una casilla con barras a los lados indica en qué fila de su columna está el número de su propia fila: un 4 en r1c3 pone un 1 en r4c3.
grey-rule-text-ColumnIndexer = El número de una casilla con barras arriba y abajo indica en qué columna de su fila está el número de su propia columna: un 4 en r3c1 pone un 1 en r3c4.
worked-title = Solución paso a paso
worked-key = Cada casilla se nombra por su fila (r) y su columna (c): r2c3 está en la fila 2 y la columna 3. Los números pequeños son candidatos, y los rojos quedan descartados.
worked-step = Paso { $number }: { $title }
worked-run = Pasos { $first } a { $last }
worked-singles = Únicos, en este orden: { $placements }.
worked-easier-steps = Con pasos más fáciles se obtienen estos números, en este orden: { $placements }.
worked-easier-eliminations = Con pasos más fáciles se descartan algunos candidatos.

## Solving steps

step-cell = r{ $row }c{ $column }
# Houses and rules come with their article. After "a" or "de", `step-contractions` joins "el" to it.
step-rows =
    { $numbers-count ->
        [1] la fila { $numbers }
       *[other] las filas { $numbers }
    }
step-columns =
    { $numbers-count ->
        [1] la columna { $numbers }
       *[other] las columnas { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [1] la caja { $numbers }
       *[other] las cajas { $numbers }
    }
step-list-comma = { $items }, { $next }
step-list-and = { $items } y { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } o { $next }
step-list-numbers = { $items } y { $next }
step-list-nor-comma = { $items }, ni { $next }
step-list-nor =
    { $items-count ->
        [1] { $items } ni { $next }
       *[other] { $items }, ni { $next }
    }
# Large boards have letters for digits: "H e I", "N u O".
step-contractions =
    a el = al
    de el = del
    o 8 = u 8
    o 11 = u 11
    o O = u O
    y I = e I
step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ; { $others }
    }
# The verb agrees with the number of targets, so every reason that removes candidates refers to this.
step-elimination =
    { $targets-count ->
        [1] { $targets } no puede ser { step-none-removed }
       *[other] { $targets } no pueden ser { step-none-removed }
    }
# Helper: what a negation covers.
step-none-removed =
    { $removed-count ->
        [1] { $removed }
       *[other] ni { $removed-negated }
    }
step-list-statements = { $items }; { $next }
step-title = { $technique } con { $digits }
step-nudge-digit = Mira dónde puede ir aún el { $digit }.
step-nudge-houses = Mira qué puede ir aún en { $houses }.

## Links

# The ends of a link or a chain, as clauses. Each is one cell or a group.
step-from-is =
    { $from-count ->
        [1] { $from } es { $from-digit }
       *[other] una de las casillas { $from } es { $from-digit }
    }
step-from-is-not =
    { $from-count ->
        [1] { $from } no es { $from-digit }
       *[other] { $from } no son { $from-digit }
    }
step-to-is =
    { $to-count ->
        [1] { $to } es { $to-digit }
       *[other] una de las casillas { $to } es { $to-digit }
    }
step-to-is-not =
    { $to-count ->
        [1] { $to } no es { $to-digit }
       *[other] { $to } no son { $to-digit }
    }
step-link-weak = Si { step-from-is }, { step-to-is-not }.
step-link-strong = Si { step-from-is-not }, { step-to-is }.
step-link-two-places = Si { step-from-is-not }, { step-to-is }, pues el { $to-digit } no tiene otro lugar en { $house }.
step-link-two-candidates = Si { $from } no es { $from-digit }, { $to } es { $to-digit }, el único candidato que le queda.
step-link-earlier-links = Si { $from } no es { $from-digit }, { $to } es { $to-digit }, pues los enlaces anteriores descartaron el resto.

## Singles, subsets and patterns

step-last-cell =
    { $kind ->
        [row] La fila { $number } tiene todos los números menos el { $digit }, así que { $cell } es { $digit }.
        [column] La columna { $number } tiene todos los números menos el { $digit }, así que { $cell } es { $digit }.
       *[box] La caja { $number } tiene todos los números menos el { $digit }, así que { $cell } es { $digit }.
    }
step-hidden-single = En { $house }, el { $digit } está descartado en todas las casillas menos una, así que { $cell } es { $digit }.
step-naked-single = En { $cell } están descartados todos los números menos el { $digit }, así que { $cell } es { $digit }.
step-locked-candidates = En { $first-house }, el { $digit } solo cabe en { $places }. Eso agota el { $digit } en { $second-house }, así que { step-elimination }.
step-naked-subset = En { $house }, las casillas { $cells } solo admiten { $digits }. Agotan esos números, en algún orden, así que { step-elimination }{ step-other-eliminations }.
step-hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }. Ahí no queda espacio para otros, así que { step-elimination }{ step-other-eliminations }.
step-fish = En { $bases }, el { $digit } solo cabe en { $covers }. Eso agota el { $digit } en { $covers }, así que { step-elimination }.
step-finned-fish = O la aleta, { $any-fin }, es { $digit }, o en { $bases } el { $digit } cae siempre en { $covers } y ahí se agota. En ambos casos se descarta en toda casilla situada en { $covers } que vea a { $fins }, así que { step-elimination }.
step-turbot-fish = El { $digit } tiene dos lugares en { $first-house } y dos en { $second-house }. Como { $joined } no pueden ser { $digit } a la vez, tiene que serlo { $ends }. Eso lo descarta en toda casilla que vea ambas, así que { step-elimination }.
step-empty-rectangle = En { $line }, el { $digit } va en { $far } o en { $near }. Si va en { $near }, en { $box } el { $digit } queda limitado a { $places }, así que { step-elimination }.
step-colour-wrap = Según las unidades donde el { $digit } tiene dos lugares, va o bien en { $first }, o bien en { $second }. Dos casillas del primer conjunto comparten unidad, así que { step-elimination }.
step-colour-trap = Según las unidades donde el { $digit } tiene dos lugares, va o bien en { $first }, o bien en { $second }. Una casilla que vea ambos conjuntos lo pierde en todo caso, así que { step-elimination }.
step-multi-colour-wrap = Según las unidades donde el { $digit } tiene dos lugares, va en { $first } o bien en { $first-opposite }, y también en { $second } o bien en { $second-opposite }. El primer conjunto ve los dos últimos, así que { step-elimination }.
step-multi-colour-trap = Según las unidades donde el { $digit } tiene dos lugares, va en { $first } o bien en { $first-opposite }, y también en { $second } o bien en { $second-opposite }. El primer conjunto y el tercero se ven, por lo que el segundo o el cuarto es verdadero. Una casilla que vea estos dos lo pierde, así que { step-elimination }.
step-xy-wing = { $pivot } es { $pivot-digits }. Si es { $x }, { $first } es { $z }; si es { $y }, { $second } es { $z }. Una de estas casillas siempre es { $z }, y eso lo descarta en toda casilla que las vea todas, así que { step-elimination }.
step-w-wing = { $ends } solo pueden ser { $digits }. Si ambas fueran { $x }, no habría lugar para el { $x } en { $house }. Una de ellas es { $removed }, y eso lo descarta en toda casilla que vea ambas, así que { step-elimination }.
step-remote-pair = Los números { $digits } se alternan en una cadena: uno va en { $first }, y el otro, en { $second }. Una casilla que vea ambos conjuntos no lleva ninguno, así que { step-elimination }{ step-other-eliminations }.

## Uniqueness

step-rectangle-extras = Si { $corners } llevaran solo { $pair }, estos podrían intercambiarse y dar otra solución. { $roof } tiene que ser { $extras }, así que { step-elimination }.
step-rectangle-subset = Si { $corners } llevaran solo { $pair }, estos podrían intercambiarse y dar otra solución. { $roof } tiene que ser { $extras }, lo que junto con { $subset } agota { $subset-digits }, así que { step-elimination }{ step-other-eliminations }.
step-rectangle-confined = Si { $corners } llevaran solo { $pair }, estos podrían intercambiarse y dar otra solución. En { $houses }, el { $confined } solo cabe en estas casillas. Esos dos números ocuparían por fuerza las cuatro si { $example } fuera { $removed }, así que { step-elimination }.
step-avoidable-rectangle = En { $corners } no hay ningún número inicial. Si llevaran solo { $pair }, estos podrían intercambiarse y dar otra solución. { $roof } tiene que ser { $extras }, así que { step-elimination }.
step-bug = Sin el { $digit } de { $cell }, cada casilla vacía tendría dos candidatos, y cada número, dos lugares por unidad. Una cuadrícula así nunca tiene solución única, así que { $cell } es { $digit }.

## Chains

step-chain = Si { step-from-is-not }, la cadena muestra que { step-to-is }. O bien { step-from-is }, o bien { step-to-is }. Ambos casos descartan lo mismo, así que { step-elimination }{ step-other-eliminations }.
step-chain-to-own-cell = Si { $cell } no es { $digit }, la cadena muestra que { $cell } acaba siendo { $digit }, así que { $cell } es { $digit }.
step-chain-to-own-group = Si { $group } no son { $digit }, la cadena muestra que una de las casillas { $group } acaba siendo { $digit }, así que { step-elimination }.
step-candidate = { $digit } en { $cell }
step-medusa-wrap = Los enlaces colorean dos conjuntos de candidatos, y uno es todo verdadero: { $first }, o bien { $second }. Dos del primero se descartan entre sí, así que { step-elimination }{ step-other-eliminations }.
step-medusa-trap = Los enlaces colorean dos conjuntos de candidatos, y uno es todo verdadero: { $first }, o bien { $second }. Algunos candidatos se descartan en ambos casos, así que { step-elimination }{ step-other-eliminations }.
step-loop = La cadena que sale de { $from } vuelve a su inicio. En un ciclo así, cada enlace débil tiene un extremo verdadero, así que { step-elimination }{ step-other-eliminations }.

## Almost locked sets

step-sue-de-coq = { $crossing } están a la vez en { $line } y en { $box }. Con { $line-cells } agotan { $line-digits } en la línea, y con { $box-cells } agotan { $box-digits } { $kind ->
        [region] en la región
       *[box] en la caja
    }, pues no sobra ningún candidato, así que { step-elimination }{ step-other-eliminations }.
step-needed-included =
    { $needed-count ->
        [1] incluido el { $needed }
       *[other] incluidos { $needed }
    }
step-als-xz = Al grupo A, { $a-cells } con { $a-digits }, y al grupo B, { $b-cells } con { $b-digits }, les sobra un número a cada uno. El { $restricted } no puede estar en ambos. El grupo que no lo lleve necesita todos sus otros números, { step-needed-included }, así que { step-elimination }{ step-other-eliminations }.
step-als-xz-doubly-linked = Al grupo A, { $a-cells } con { $a-digits }, y al grupo B, { $b-cells } con { $b-digits }, les sobra un número a cada uno. Ninguno de los números { $restricted } puede estar en ambos. Cada grupo pierde uno de ellos y necesita todos los demás, así que { step-elimination }{ step-other-eliminations }.
step-als-xy-wing = Al grupo A, { $a-cells } con { $a-digits }, al grupo B, { $b-cells } con { $b-digits }, y al grupo C, { $c-cells } con { $c-digits }, les sobra un número a cada uno. C lleva el { $x }, y entonces A lo pierde, o el { $y }, y entonces lo pierde B. Ese grupo necesita todos sus otros números, { step-needed-included }, así que { step-elimination }{ step-other-eliminations }.
step-als-chain-first = Aquí a cada grupo le sobra un número. Si al grupo de { $cells }, con { $digits }, le falta el { $needed }, necesita todos sus otros números.
step-als-chain-next = Entonces el de { $cells }, con { $digits }, pierde el { $lost } y necesita el resto.
step-als-chain = { $sets } El primer grupo o el último lleva el número, así que { step-elimination }{ step-other-eliminations }.

## Forcing chains

step-cell-forcing-places = { $case-cells } tiene que ser { $case-digits }. Las cadenas siguen cada caso y todas terminan igual, así que { $cell } es { $digit }.
step-cell-forcing-removes = { $case-cells } tiene que ser { $case-digits }. Las cadenas siguen cada caso y todas terminan igual, así que { step-elimination }.
step-house-forcing-places = En { $house }, { $case-cells } tiene que ser { $case-digits }. Las cadenas siguen cada caso y todas terminan igual, así que { $cell } es { $digit }.
step-house-forcing-removes = En { $house }, { $case-cells } tiene que ser { $case-digits }. Las cadenas siguen cada caso y todas terminan igual, así que { step-elimination }.
step-contradiction-places = Supón que { $cell } no es { $digit }. Las cadenas muestran entonces que { $clash-cell } es { $clash-digit } y también que no lo es. Es imposible, así que { $cell } es { $digit }.
step-contradiction-removes = Supón que { $targets } es { $removed }. Las cadenas muestran entonces que { $clash-cell } es { $clash-digit } y también que no lo es. Es imposible, así que { step-elimination }.
step-trial-and-error = Aquí no sirve ninguna técnica que Sparkdoku conozca. Por ensayo y error, en { $cell } solo el { $digit } lleva a una solución, así que { $cell } es { $digit }.

## Names of techniques

technique-LastCell = Última casilla
technique-HiddenSingle = Único oculto
technique-NakedSingle = Único desnudo
technique-Pointing = Apuntadores
technique-Claiming = Reducción caja-línea
technique-NakedPair = Par desnudo
technique-HiddenPair = Par oculto
technique-NakedTriple = Trío desnudo
technique-HiddenTriple = Trío oculto
technique-NakedQuad = Cuarteto desnudo
technique-HiddenQuad = Cuarteto oculto
technique-XWing = X-Wing
technique-RemotePair = Par remoto
technique-Skyscraper = Rascacielos
technique-TwoStringKite = Cometa de dos cuerdas
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Swordfish
technique-WWing = W-Wing
technique-UniqueRectangle1 = Rectángulo único 1
technique-UniqueRectangle2 = Rectángulo único 2
technique-UniqueRectangle4 = Rectángulo único 4
technique-UniqueRectangle3 = Rectángulo único 3
technique-UniqueRectangle5 = Rectángulo único 5
technique-UniqueRectangle6 = Rectángulo único 6
technique-HiddenRectangle = Rectángulo oculto
technique-BugPlusOne = BUG+1
technique-FinnedXWing = X-Wing con aleta
technique-SashimiXWing = X-Wing sashimi
technique-EmptyRectangle = Rectángulo vacío
technique-Jellyfish = Jellyfish
technique-FinnedSwordfish = Swordfish con aleta
technique-SashimiSwordfish = Swordfish sashimi
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Jellyfish con aleta
technique-SashimiJellyfish = Jellyfish sashimi
technique-SimpleColouring = Coloreado simple
technique-XChain = Cadena X
technique-XyChain = Cadena XY
technique-InferenceChain = Cadena de inferencia
technique-InferenceLoop = Ciclo de inferencia
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Cadena agrupada
technique-GroupedLoop = Ciclo agrupado
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Cadena forzada de casilla
technique-HouseForcing = Cadena forzada de unidad
technique-DynamicContradiction = Contradicción dinámica
technique-DynamicCellForcing = Cadena dinámica de casilla
technique-DynamicHouseForcing = Cadena dinámica de unidad
technique-TrialAndError = Ensayo y error
technique-AvoidableRectangle = Rectángulo evitable
technique-MultiColouring = Coloreado múltiple
technique-Medusa = Medusa 3D
technique-AlsChain = Cadena ALS

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] la caja superior izquierda
        [top-middle] la caja superior central
        [top-right] la caja superior derecha
        [middle-left] la caja central izquierda
        [middle-right] la caja central derecha
        [bottom-left] la caja inferior izquierda
        [bottom-middle] la caja inferior central
        [bottom-right] la caja inferior derecha
       *[centre] la caja del centro
    }
step-hint-box-by-cells = la caja de { $first } a { $last }
step-hint-nudge-last-cell = Busca la última casilla vacía en { $house }.
step-hint-nudge-hidden-single = Busca un número al que le quede un solo lugar en { $house }.
step-hint-nudge-naked-single = Busca en { $house } una casilla donde solo quepa un número.
step-hint-nudge-pointing = Busca un número cuyos lugares en { $house } estén todos en una misma fila o columna.
step-hint-nudge-claiming =
    { $box ->
        [region] Busca un número cuyos lugares en { $house } estén todos en una misma región.
       *[box] Busca un número cuyos lugares en { $house } estén todos en una misma caja.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Busca en { $house } dos casillas donde solo quepan los mismos dos números.
        [3] Busca en { $house } tres casillas con solo tres números posibles en total.
       *[4] Busca en { $house } cuatro casillas con solo cuatro números posibles en total.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Busca dos números que en { $house } solo quepan en las mismas dos casillas.
        [3] Busca tres números con solo tres lugares en total en { $house }.
       *[4] Busca cuatro números con solo cuatro lugares en total en { $house }.
    }
step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
step-list-paragraphs =
    { $items }
    { $next }
step-hint-last-cell = En { $house }, solo { $cell } está vacía y solo falta el { $digit }, así que { $cell } es { $digit }.
# Follows "los". A digit takes no plural ending.
step-hint-digit-plural =
    { $digit ->
        [A] símbolos A
        [I] símbolos I
       *[other] { $digit }
    }
step-hint-must-go =
    { $digits-count ->
        [1]
            { $digits ->
                [A] El símbolo A tiene que ir en { $house }.
                [I] El símbolo I tiene que ir en { $house }.
               *[other] El { $digits } tiene que ir en { $house }.
            }
       *[other] Los números { $digits } tienen que ir en { $house }.
    }
step-hint-hidden-single =
    { $blockers-count ->
        [1] El { $digit } de { $blockers } bloquea ahí todas las casillas vacías menos { $cell }, así que { $cell } es { $digit }.
       *[other] Los { step-hint-digit-plural } de { $blockers } bloquean ahí todas las casillas vacías menos { $cell }, así que { $cell } es { $digit }.
    }
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [1] Ahí solo está vacía { $cells }.
               *[other] Ahí solo están vacías { $cells }.
            }
        [1] El { $digit } de { $blockers } bloquea ahí todas las casillas vacías menos { $cells }.
       *[other] Los { step-hint-digit-plural } de { $blockers } bloquean ahí todas las casillas vacías menos { $cells }.
    }
step-hint-only-cell-left = Por tanto, { $cell } es { $digit }.
step-hint-locked =
    { $cells-count ->
        [1] Por tanto, el { $removed } va en { $cells }. Solo puede haber un { $removed } en { $house }, así que { step-elimination }.
        [2] Por tanto, el { $removed } va en { $cells }. Ambas están en { $house }, donde solo cabe un { $removed }, así que { step-elimination }.
       *[other] Por tanto, el { $removed } va en { $cells }. Todas están en { $house }, donde solo cabe un { $removed }, así que { step-elimination }.
    }
step-hint-digits-around =
    { $houses ->
        [row] { $cell } no puede repetir un número de su fila, que tiene { $row }.
        [column] { $cell } no puede repetir un número de su columna, que tiene { $column }.
        [box] { $cell } no puede repetir un número de su caja, que tiene { $box }.
        [row-column] { $cell } no puede repetir un número de su fila ni de su columna. Su fila tiene { $row }. Su columna tiene { $column }.
        [row-box] { $cell } no puede repetir un número de su fila ni de su caja. Su fila tiene { $row }. Su caja tiene { $box }.
        [column-box] { $cell } no puede repetir un número de su columna ni de su caja. Su columna tiene { $column }. Su caja tiene { $box }.
       *[all] { $cell } no puede repetir un número de su fila, columna o caja. Su fila tiene { $row }. Su columna tiene { $column }. Su caja tiene { $box }.
    }
step-hint-only-digit-left = Solo queda el { $digit }, así que { $cell } es { $digit }.
step-hint-earlier =
    { $source ->
        [above] Como se vio más arriba, { step-elimination }.
        [notes] Como muestran tus notas, { step-elimination }.
       *[earlier] { step-elimination }: ya se descartó antes.
    }
step-hint-cause-locked = En { $house }, el { $removed } solo cabe en { $second-house }. Ese es el único { $removed } en { $second-house }, así que { step-elimination }.
step-hint-cause-naked-subset = { $cells } solo pueden ser { $digits }, así que en { $house } ninguna otra casilla puede tener esos números: { step-elimination }.
step-hint-cause-hidden-subset = En { $house }, los números { $digits } solo caben en { $cells }, y las llenan, así que { step-elimination }.
step-hint-when =
    { $source ->
        [above] más arriba
        [notes] en tus notas
       *[earlier] antes
    }
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells } solo pueden ser { $digits }: cada una tiene todos los demás números en su fila, columna o caja.
       *[other] { $cells } solo pueden ser { $digits }: los demás números están en su fila, columna o caja, o se descartaron { step-hint-when }.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] Cada una lleva uno, y en { $house } ninguna otra casilla puede tenerlos. { step-elimination }.
        [3] Tres casillas necesitan los tres números, así que en { $house } ninguna otra puede tenerlos. { step-elimination }.
       *[4] Cuatro casillas necesitan los cuatro números, así que en { $house } ninguna otra puede tenerlos. { step-elimination }.
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] Ahí solo están vacías { $cells }.
               *[other] Los mismos números en { $blockers } les bloquean ahí todas las casillas vacías menos { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] Se descartaron de { $earlier } { step-hint-when }, así que quedan { $cells }.
               *[other] Los mismos números en { $blockers }, y lo que se descartó de { $earlier } { step-hint-when }, les bloquean ahí todas las casillas vacías menos { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] Solo caben en { $cells }: ahí, las demás casillas vacías los tienen todos en su fila, columna o caja.
       *[other] Solo caben en { $cells }: ahí, las demás casillas vacías los tienen en su fila, columna o caja, o se descartaron de ellas { step-hint-when }.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Dos números llenan esas dos casillas, así que { step-elimination }.
        [3] Tres números llenan esas tres casillas, así que { step-elimination }.
       *[4] Cuatro números llenan esas cuatro casillas, así que { step-elimination }.
    }
step-hint-next-last-cell = Después, llena la última casilla vacía en { $house }.
step-hint-next-digit = Después, mira dónde puede ir el { $digit } en { $house }.
step-hint-next-cell = Después, mira qué número queda para { $cell }.
step-hint-next-house = Después, mira qué puede ir aún en { $house }.
step-hint-variant-must-go = El número { $digit } tiene que ir en { $house }.
step-hint-variant-house =
    { $box ->
        [none] Por filas y columnas, { step-elimination }.
        [region] Por filas, columnas y regiones, { step-elimination }.
       *[box] Por filas, columnas y cajas, { step-elimination }.
    }
step-hint-variant-peer = Por { $rule } y el { $removed } de { $peer }, { step-elimination }.
step-hint-variant-sign = Por { $rule }, esa casilla no puede ser { step-none-removed }.
step-hint-variant-left = No queda otra opción, así que { $cell } es { $digit }.
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] En { $rule } se alternan impares y pares.
       *[other] En { $rule } se alternan los grupos { $groups }, y el grupo se repite cada tres casillas.
    }
step-group =
    { $name ->
        [low] bajo
        [middle] del grupo medio
        [high] alto
        [odd] impar
        [even] par
       *[other] del grupo { $digits }
    }
step-turns-known = { $turns } { $source } es { $digits }, un número { $group }, así que { step-conclusion }.
step-turns-missing = { $turns } El número de { $source } no puede ser { $group }, así que { step-conclusion }.
step-turns-needed = { $turns } En { $source } el número no puede ser { $group }. Ese grupo queda para { $targets }, así que { step-conclusion }.
step-tie-order =
    { $relation ->
        [at-least] En { $rule }, no puede haber en { $partners } un número menor que el de { $source }.
       *[at-most] En { $rule }, no puede haber en { $partners } un número mayor que el de { $source }.
    }
step-tie-index = Por { $rule }, { $pointer } es { $place } si y solo si { $target } es { $sought }.
step-index-points = Por { $rule }, el { $known } de { $source } indica que el { $digit } está en la posición { $known }, así que { $cell } es { $digit }.
step-index-found = Por { $rule }, { $cell } indica la posición del { $known }. Está en { $source }, en la posición { $digit }, así que { $cell } es { $digit }.
step-nabner-sets =
    { $ways-count ->
        [0] En { $rule } no hay dos números iguales ni consecutivos. Un candidato solo se queda si las otras casillas pueden completar un conjunto así, así que { step-conclusion }.
       *[other] En { $rule } no hay dos números iguales ni consecutivos. Solo pueden ser { $ways }, así que { step-conclusion }.
    }
step-same-difference =
    { $source-count ->
        [0] En { $rule }, todos los vecinos tienen la misma diferencia, que solo puede ser { $gaps }. Un candidato solo se queda si con esos pasos se llega desde él a ambos extremos, así que { step-conclusion }.
       *[other] En { $rule }, { $source } difieren en { $gaps }, y los demás vecinos también. Un candidato solo se queda si con esos pasos se llega desde él a ambos extremos, así que { step-conclusion }.
    }
step-ten-runs =
    { $ways-count ->
        [0] En { $rule }, los números se dividen en tramos que suman { $total }. Con { $removed } en { $targets }, su tramo no se puede completar de modo que el resto también se divida, así que { step-conclusion }.
       *[other] En { $rule }, los números se dividen en tramos que suman { $total }. En el orden de la línea, el tramo que pasa por { $targets } solo puede ser { $ways }, así que { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] En { $rule }, los rombos difieren en { $gap } como mínimo. Lleven lo que lleven { $source }, su intervalo incluye { $digits }, así que { step-conclusion }.
       *[room] En { $rule }, los rombos difieren en { $gap } como mínimo. Todo intervalo de { $source } que deja suficientes números para la línea incluye { $digits }, así que { step-conclusion }.
    }
step-lockout-diamond = En { $rule }, los números quedan fuera del intervalo de los rombos. Con { $removed } en { $targets }, ningún candidato de { $source } dista al menos { $gap } y deja suficientes números para la línea, así que { step-conclusion }.
step-x-sum-length =
    { $bound ->
        [most] Para { $rule }, { $first } también indica cuántas casillas se suman. Con { $removed } ahí, la suma es como máximo { $total }, así que { step-conclusion }.
       *[least] Para { $rule }, { $first } también indica cuántas casillas se suman. Con { $removed } ahí, la suma es como mínimo { $total }, así que { step-conclusion }.
    }
step-x-sum-sets = Para { $rule }, { $first } también indica cuántas casillas se suman. Empezando por ella, la suma solo puede ser { $ways }, y los demás números van después, así que { step-conclusion }.
step-x-sum-cases = Para { $rule }, { $first } también indica cuántas casillas se suman. { step-by-example }
step-tried-x-sum = Si { $tried-cell } fuera { $tried }, los candidatos de las otras casillas no podrían completar esa suma
step-skyscraper-one = Para { $rule }, { $first } debe tapar a todos los demás. Solo el { $most } lo hace, así que { step-conclusion }.
step-skyscraper-height = Para { $rule }, deben verse { $seen } números crecientes. Para que queden suficientes mayores, { $first } es como máximo { $most }, y ese límite sube en 1 con cada casilla, así que { step-conclusion }.
step-skyscraper-view = Para { $rule }, la cantidad de números visibles debe ser { $seen }. Con { $removed } en { $targets }, los candidatos de las otras casillas solo darían { $counts }, así que { step-conclusion }.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] En { $rule }, el único número es { $rest }.
               *[other] En { $rule }, el producto de los { $count } números es { $rest }.
            }
       *[other]
            { $count ->
                [1] En { $rule }, al dividir entre { $placed } queda { $rest } para la última casilla.
               *[other] En { $rule }, al dividir entre { $placed } queda { $rest } para las otras { $count } casillas.
            }
    }
step-product-last = { $demand } No hay otra casilla vacía, así que { $cell } es { $digit }.
step-product-factors =
    { $demand } Ese producto no es divisible por { $digits-count ->
        [1] { $digits }
       *[other] ningún { $digits }
    }, así que { step-conclusion }.
step-product-ways = { $demand } Eso solo se logra con { $ways }, así que { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } Eso solo se logra con { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] Si { $tried-cell } fuera { $tried }, no quedaría un número entero para { $cells }
       *[yes] Si { $tried-cell } fuera { $tried }, quedaría { $rest } para { $cells }, y eso no se logra con los números que caben ahí
    }
technique-Indexing = Indexación
technique-GroupsInTurn = Grupos alternos
technique-Factors = Divisores
technique-SkyscraperHeight = Altura del rascacielos
technique-XSumLength = Longitud de la suma X
technique-GroupCandidates = Candidatos de grupo
technique-ProductCombinations = Combinaciones de producto
technique-NabnerSets = Conjuntos nabner
technique-SameDifference = Igual diferencia
technique-TenRuns = Tramos de diez
technique-LockoutRange = Intervalo excluido
technique-XSumCombinations = Combinaciones de la suma X
technique-SkyscraperView = Vista del rascacielos
technique-XSumCases = Casos de la suma X
technique-SkyscraperCases = Casos del rascacielos

## The rules of variants

rule-name-Jigsaw = las regiones
rule-text-Jigsaw = Cada región de borde grueso tiene cada número una vez, en lugar de las cajas habituales.
rule-name-NoBoxes = las filas y columnas
rule-text-NoBoxes = No hay cajas.
rule-name-RisingDiagonal = la diagonal ascendente
rule-text-RisingDiagonal = La diagonal de la esquina inferior izquierda a la superior derecha tiene cada número una vez.
rule-name-FallingDiagonal = la diagonal descendente
rule-text-FallingDiagonal = La diagonal de la esquina superior izquierda a la inferior derecha tiene cada número una vez.
rule-text-both-diagonals = Cada una de las dos diagonales largas tiene cada número una vez.
rule-name-Windoku =
    { $row ->
        [1] la ventana oculta que empieza en { $first }
       *[other]
            { $column ->
                [1] la ventana oculta que empieza en { $first }
               *[other] la ventana de { $first }
            }
    }
rule-text-Windoku = Cada ventana sombreada tiene cada número una vez.
rule-name-DisjointGroups = el grupo disjunto de { $first }
rule-text-DisjointGroups = Las casillas que ocupan la misma posición en sus cajas llevan números distintos.
rule-name-ExtraRegion = la región sombreada de { $first }
rule-text-ExtraRegion = Ningún número se repite en una región sombreada.
rule-name-AntiKnight = la regla anticaballo
rule-text-AntiKnight = Las casillas a un salto de caballo de ajedrez llevan números distintos.
rule-name-AntiKing = la regla antirrey
rule-text-AntiKing = Las casillas que se tocan por una esquina llevan números distintos.
rule-name-NonConsecutive = la regla de no consecutivos
rule-text-NonConsecutive =
    { $dots ->
        [0] Las casillas que comparten un lado no llevan números consecutivos.
       *[other] Las casillas que comparten un lado sin punto no llevan números consecutivos.
    }
rule-name-Cage =
    { $value ->
        [0] la jaula de { $first }
       *[other] la jaula de suma { $value } de { $first }
    }
rule-text-Cage =
    { $bare ->
        [0] Los números de una jaula suman su total y no se repiten.
       *[other] Los números de una jaula no se repiten y suman su total, si lo tiene.
    }
rule-name-Clone = el clon de { $first }
rule-text-Clone = Las zonas sombreadas con la misma etiqueta llevan los mismos números en las mismas posiciones.
rule-name-Odd = el círculo gris de { $first }
rule-text-Odd = Un círculo gris lleva un número impar.
rule-name-Even = el cuadrado gris de { $first }
rule-text-Even = Un cuadrado gris lleva un número par.
rule-name-Minimum = el mínimo de { $first }
rule-text-Minimum = Una casilla con puntas de flecha hacia dentro es menor que sus vecinas sin marca.
rule-name-Maximum = el máximo de { $first }
rule-text-Maximum = Una casilla con puntas de flecha hacia fuera es mayor que sus vecinas sin marca.
rule-name-Thermometer = el termómetro de { $first } a { $last }
rule-text-Thermometer = Los números crecen a lo largo de un termómetro, desde el bulbo.
rule-name-Whisper = la línea de susurros de { $first } a { $last }
rule-text-Whisper =
    { $values ->
        [usual] Los vecinos en una línea verde difieren al menos en { $value }.
       *[other] Los vecinos en una línea verde difieren al menos en el valor que indica, o en { $value } si no indica ninguno.
    }
rule-name-Renban = la línea renban de { $first } a { $last }
rule-text-Renban = Una línea morada lleva una secuencia de números consecutivos, en cualquier orden.
rule-name-Palindrome = el palíndromo de { $first } a { $last }
rule-text-Palindrome = Una línea gris discontinua se lee igual desde ambos extremos.
rule-name-RegionSum = la línea de sumas iguales de { $first } a { $last }
rule-text-RegionSum = Los bordes de las cajas cortan una línea azul en tramos que suman todos lo mismo.
rule-name-Between = la línea entre círculos de { $first } a { $last }
rule-text-Between = Los números de una línea que une dos círculos tienen valores comprendidos entre los de esos círculos.
rule-name-Arrow = la flecha de { $first } a { $last }
rule-text-Arrow =
    { $values ->
        [usual] Los números de una flecha suman el de su círculo, y pueden repetirse.
       *[other] Los números de una flecha suman el de su círculo o cápsula, y pueden repetirse. Una cápsula se lee hacia la derecha o hacia abajo.
    }
rule-name-WhiteDot = el punto blanco
rule-text-WhiteDot =
    { $values ->
        [usual] Los números unidos por un punto blanco difieren en 1.
       *[other] Los números unidos por un punto blanco difieren en el valor que indica, o en 1 si no indica ninguno.
    }
rule-name-BlackDot = el punto negro
rule-text-BlackDot =
    { $values ->
        [usual] De dos números unidos por un punto negro, uno es el doble del otro.
       *[other] El cociente de dos números unidos por un punto negro es el valor que indica, o 2 si no indica ninguno.
    }
rule-name-NegativeRatio = la ausencia de punto
rule-text-NegativeRatio = Los vecinos sin punto entre ellos no tienen el cociente de un punto negro, que es 2 salvo que indique otro.
rule-text-no-double = Si no hay punto entre dos vecinos, ninguno es el doble del otro.
rule-name-Xv =
    { $value ->
        [5] la V
       *[other] la X
    }
rule-text-Xv = Los números unidos por una X suman 10, y los unidos por una V, 5.
rule-text-unmarked-pairs = No todos los pares así están marcados.
rule-name-NegativeXv = la ausencia de X o V
rule-text-NegativeXv = Los vecinos sin X ni V entre ellos no suman 10 ni 5.
rule-name-Quadruple = el círculo de la esquina entre { $first } y { $last }
rule-text-Quadruple = Los números de un círculo blanco van en las cuatro casillas que lo rodean, al menos tantas veces como aparecen en él.
rule-name-LittleKiller = la diagonal de suma { $value } de { $first } a { $last }
rule-text-LittleKiller = Un total con flecha es la suma de la diagonal que señala. Ahí los números pueden repetirse.
rule-name-Sandwich =
    { $line ->
        [row] la suma sándwich { $value } de la fila { $row }
       *[column] la suma sándwich { $value } de la columna { $column }
    }
rule-text-Sandwich = Un total junto a una fila o columna es la suma de los números situados entre su 1 y su { $side }.
rule-name-SlowThermometer = el termómetro lento de { $first } a { $last }
rule-text-SlowThermometer = En un termómetro lento, de bulbo hueco, los números suben o se mantienen desde el bulbo.
rule-text-dutch-whisper = Los vecinos en una línea naranja, un susurro holandés, difieren en 4 como mínimo.
rule-name-EntropicLine = la línea entrópica de { $first } a { $last }
rule-text-EntropicLine = Cada tres casillas seguidas de una línea color melocotón llevan un número bajo (de 1 a { $third }), uno medio y uno alto (de { $high } a { $side }).
rule-name-ModularLine = la línea modular de { $first } a { $last }
rule-text-ModularLine = Cada tres casillas seguidas de una línea turquesa llevan números que dan tres restos distintos al dividirlos entre 3.
rule-name-ParityLine = la línea de paridad de { $first } a { $last }
rule-text-ParityLine = En una línea roja se alternan números impares y pares.
rule-name-Zipper = la cremallera de { $first } a { $last }
rule-text-Zipper = En una línea lila con un punto en el centro, cada dos casillas a igual distancia del punto suman lo mismo. Si el punto está en una casilla, esa casilla lleva la suma.
rule-name-Nabner = la línea nabner de { $first } a { $last }
rule-text-Nabner = En toda una línea amarilla no hay dos números iguales ni consecutivos.
rule-name-SameDifference = la línea de igual diferencia de { $first } a { $last }
rule-text-SameDifference = Todos los vecinos en una línea rosa tienen la misma diferencia. Cada línea tiene la suya.
rule-name-TenLine = la línea de dieces de { $first } a { $last }
rule-text-TenLine =
    { $values ->
        [usual] Una línea gris de puntos se divide en tramos que suman 10.
       *[other] Una línea gris de puntos se divide en tramos que suman su número, o 10 si no tiene.
    }
rule-name-Lockout = la línea de exclusión de { $first } a { $last }
rule-text-Lockout =
    { $values ->
        [usual] Los rombos de los extremos de una línea difieren como mínimo en { $value }. Cada número de la línea es menor que ambos o mayor que ambos.
       *[other] Los rombos de los extremos de una línea difieren como mínimo en su número, o en { $value } si no tiene. Cada número de la línea es menor que ambos o mayor que ambos.
    }
rule-name-DoubleArrow = la flecha doble de { $first } a { $last }
rule-text-DoubleArrow = Los números de una flecha doble suman lo mismo que los de los dos círculos de sus extremos.
rule-name-ProductCage = la jaula de producto { $value } de { $first }
rule-text-ProductCage = El producto de los números de una jaula marcada con × es su total. Pueden repetirse si las demás reglas lo permiten.
rule-name-RowIndexer = el índice de fila de { $first }
rule-text-RowIndexer = El número de una casilla verde indica en qué fila de su columna está el número de su propia fila: un 4 en r1c3 pone un 1 en r4c3.
rule-name-ColumnIndexer = el índice de columna de { $first }
rule-text-ColumnIndexer = El número de una casilla roja indica en qué columna de su fila está el número de su propia columna: un 4 en r3c1 pone un 1 en r3c4.
rule-name-Inequality = el signo de desigualdad
rule-text-Inequality = Un signo entre dos casillas apunta al número menor.
rule-name-XSum =
    { $line ->
        [row] la suma X { $value } de la fila { $row } desde { $first }
       *[column] la suma X { $value } de la columna { $column } desde { $first }
    }
rule-text-XSum = Un número en un círculo fuera de la cuadrícula es la suma de los X primeros números desde ese lado, donde X es el primero.
rule-name-Skyscraper =
    { $line ->
        [row] el rascacielos { $value } de la fila { $row } desde { $first }
       *[column] el rascacielos { $value } de la columna { $column } desde { $first }
    }
rule-text-Skyscraper = Un número en un cuadrado fuera de la cuadrícula cuenta los números que se ven desde ese lado. Un número se ve si es mayor que todos los anteriores.
rule-name-NumberedRoom =
    { $line ->
        [row] la habitación numerada { $value } de la fila { $row } desde { $first }
       *[column] la habitación numerada { $value } de la columna { $column } desde { $first }
    }
rule-text-NumberedRoom = Un número en un rombo fuera de la cuadrícula es el de la casilla X desde ese lado, donde X es el primer número.
rule-name-Candidates = los candidatos dados en { $first }
rule-text-Candidates = Una casilla con números pequeños lleva uno de ellos.

## Steps of variants

step-conclusion =
    { step-outcome }{ $further-count ->
        [0] { "" }
       *[other] ; { $further }
    }
step-outcome =
    { $outcome ->
        [cannot-be]
            { $lost-count ->
                [1]
                    { $subject-count ->
                        [1] { $subject } no puede ser { $lost }
                       *[other] { $subject } no pueden ser { $lost }
                    }
               *[other]
                    { $subject-count ->
                        [1] { $subject } no puede ser ni { $lost-negated }
                       *[other] { $subject } no pueden ser ni { $lost-negated }
                    }
            }
        [is-not]
            { $subject-count ->
                [1] { $subject } es { $kept }, no { $lost }
               *[other] { $subject } son { $kept }, no { $lost }
            }
       *[is]
            { $subject-count ->
                [1] { $subject } es { $kept }
               *[other] { $subject } son, cada una, { $kept }
            }
    }
step-last-place = En { $house }, eso solo deja { $cell } para el { $digit }, así que { $cell } es { $digit }.
step-by-example =
    { $failures ->
        [1] { $example }, así que { step-conclusion }.
        [2] { $example }. Otro candidato falla de la misma forma, así que { step-conclusion }.
       *[other] { $example }. Otros candidatos fallan de la misma forma, así que { step-conclusion }.
    }
step-this-rule =
    { $kind ->
        [cage] esta jaula
        [arrow] esta flecha
        [thermometer] este termómetro
        [diagonal] esta diagonal
        [circle] este círculo
        [whisper] esta línea de susurros
        [renban] esta línea renban
        [palindrome] este palíndromo
       *[line] esta línea
    }
step-placed-digit = el { $digit } de { $cell }
step-range = un número del { $least } al { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-pair = { $items } con { $next }
step-region = la región de { $cell }
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = Fíjate en { $rule }.
step-nudge-rule-at-cell = Fíjate en { $cell } y en { $rule }.
step-seen-by-rules = Las casillas que deben ser distintas por { $rules } también se ven entre sí.
step-hidden-window = En { $lines }, las casillas sombreadas se llevan todas las apariciones de cada número menos una. Así que las no sombreadas tienen cada número una vez: una ventana oculta.
step-hidden-windows = En las filas que cruzan una ventana, las casillas sombreadas se llevan todas las apariciones de cada número menos una. Así que las no sombreadas tienen cada número una vez: una ventana oculta. Lo mismo vale para las columnas, y luego para las casillas que sobran.
step-colour-wrap-by-rule = Según las unidades donde el { $digit } tiene dos lugares, va o bien en { $first }, o bien en { $second }. Dos casillas del primer conjunto se ven entre sí, así que { step-conclusion }.
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas comparte fila o columna con { $targets }, así que { step-conclusion }.
                [region] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas comparte fila, columna o región con { $targets }, así que { step-conclusion }.
               *[box] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas comparte fila, columna o caja con { $targets }, así que { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas ve a { $targets }, contando { $rules } además de filas y columnas, así que { step-conclusion }.
                [region] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas ve a { $targets }, contando { $rules } además de filas, columnas y regiones, así que { step-conclusion }.
               *[box] En { $house }, el { $digit } solo cabe en { $places }. Cada una de esas casillas ve a { $targets }, contando { $rules } además de filas, columnas y cajas, así que { step-conclusion }.
            }
    }
step-link-variant = Si { step-from-is }, por { $rule } se descarta el { $to-digit } en { $to }.
# `$partners` is a list of cells, with which this verb agrees.
step-partners-must =
    { $partners-count ->
        [1] { $partners } debe
       *[other] { $partners } deben
    }
step-tie =
    { $relation ->
        [equal] Por { $rule }, { step-partners-must } valer lo mismo que { $source }.
        [greater] Por { $rule }, { step-partners-must } valer más que { $source }.
        [smaller] Por { $rule }, { step-partners-must } valer menos que { $source }.
        [apart] En { $rule }, { step-partners-must } diferir de { $source } al menos en { $value }.
        [ratio] Por { $rule }, entre { $source } y { $partners }, una vale { $value } veces la otra.
        [sum] Por { $rule }, { $source } y { $partners } suman { $value }.
        [not-difference] Por { $rule }, en { $partners } no puede ir un número que difiera de { $source } en { $value }.
        [not-ratio] Por { $rule }, en { $partners } no puede ir el valor de { $source } multiplicado o dividido por { $value }.
        [not-sum] Por { $rule }, en { $partners } no puede ir un número que sume { $value } con { $source }.
       *[difference] Por { $rule }, { step-partners-must } diferir de { $source } en { $value }.
    }
step-partner = { $tie } { $source } es { $digits }, así que { step-conclusion }.
step-partner-sum = { $tie } { $source } es { $digits }, y { $sum }, así que { step-conclusion }.
step-partner-digits = { $tie } { $source } es { $digits }, que solo encaja con { $allowed }, así que { step-conclusion }.
step-partner-none = { $tie } Ningún número cumple eso con { $lonely }, así que { step-conclusion }.
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie } { $source } no puede ser { $lacked }, así que { step-conclusion }.
       *[other] { $tie } { $source } no puede ser ni { $lacked-negated }, así que { step-conclusion }.
    }
step-partner-chain = Por { $rules }, { $middle } necesita una pareja en cada una de las casillas { $ends }, y las dos deben ser distintas. { step-by-example }
step-tried-no-partner = Si { $tried-cell } fuera { $tried }, ningún candidato de { $partner } encajaría con él
step-tried-middle = Si { $tried-cell } fuera { $tried }, las dos serían { $digits }
step-tried-end = Si { $tried-cell } fuera { $tried }, { $middle } sería { $digits }, y no quedaría una pareja distinta para { $ends }
step-no-place-left = En { $house }, el { $digit } solo cabe en { $places }. Por { $rule }, un { $removed } en { $targets } lo dejaría sin lugar, así que { step-conclusion }.
step-high-and-low =
    En { $rule }, los vecinos difieren al menos en { $gap }. Por eso se alternan números bajos (hasta el { $low }) y altos (desde el { $high }). { $half ->
        [low] { $source } es { $digits }, un número bajo, así que { step-conclusion }.
       *[high] { $source } es { $digits }, un número alto, así que { step-conclusion }.
    }
step-thermometer = En { $rule } los números crecen. Según lo que cabe en cada casilla, desde el bulbo son como mínimo { $lows }, y como máximo { $highs }, así que { step-conclusion }.
step-between-line =
    En { $rule }, los números quedan entre los de los círculos: { $first } es { $first-digits }, y { $last } es { $last-digits }. { $by ->
        [circles] Los de la línea deben ser mayores que { $low } y menores que { $high }, así que { step-conclusion }.
        [line] Para dejar espacio a los candidatos de la línea, un círculo debe ser como máximo { $below }, y el otro debe ser como mínimo { $above } y superarlo al menos en 2, así que { step-conclusion }.
       *[both] Para dejar espacio a los candidatos de la línea, un círculo debe ser como máximo { $below }, y el otro debe ser como mínimo { $above } y superarlo al menos en 2. Los números de la línea son entonces mayores que { $low } y menores que { $high }, así que { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [1] Alrededor de { $rule }, el { $digits } aún necesita una casilla, y solo hay una vacía, así que { step-conclusion }.
       *[other] Alrededor de { $rule }, los números { $digits } aún necesitan una casilla cada uno, y solo hay { $digits-count } vacías, así que { step-conclusion }.
    }
step-quadruple =
    { $digits-count ->
        [1] Alrededor de { $rule }, el { $digits } aún necesita una casilla. Ahí, { $places }, así que { step-conclusion }.
       *[other] Alrededor de { $rule }, los números { $digits } aún necesitan una casilla cada uno. Ahí, { $places }, así que { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [1] el { $digits } solo cabe en { $places }
       *[other] los números { $digits } solo caben en { $places }
    }
step-rule-check = { step-by-example }
step-tried-rule = Si { $tried-cell } fuera { $tried }, los candidatos de las otras casillas no podrían respetar { $rule }
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] En { $rule }, el único número es { $rest }.
               *[other] En { $rule } van { $count } números distintos que suman { $rest }.
            }
       *[other]
            { $count ->
                [1] En { $rule }, al restar { $placed } queda { $rest } para la última casilla.
               *[other] En { $rule }, al restar { $placed } queda { $rest } para las otras { $count } casillas.
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] Los { $length } números de { $rule } son consecutivos, en cualquier orden.
       *[other] Los { $length } números de { $rule } son consecutivos e incluyen { $placed }.
    }

## Sums, cages and renbans

step-cage-options =
    { $sets-count ->
        [0] Solo algunas combinaciones de candidatos dan esa suma
       *[other]
            { $by ->
                [digits] Sin repetir números, eso solo se logra con { $sets }
                [needed] Con ese número, los candidatos solo permiten { $sets }
                [left] Solo queda usar { $sets }
               *[candidates] Con los candidatos que hay, la combinación solo puede ser { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Solo algunas combinaciones de candidatos completan esa secuencia
       *[other]
            { $by ->
                [digits] Las casillas vacías solo pueden llevar { $sets }
                [needed] Con ese número, las casillas vacías solo pueden llevar { $sets }
                [left] Solo queda usar { $sets }
               *[candidates] Con los candidatos que hay, las casillas vacías solo pueden llevar { $sets }
            }
    }
step-cage-combinations = { $demand } { $options }, así que { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] Si { $tried-cell } fuera { $tried }, { $cells } sería { $rest }, que no cabe ahí
       *[other] Si { $tried-cell } fuera { $tried }, las otras casillas sumarían { $rest }, y eso no se logra con los números que caben en ellas
    }
step-tried-repeat = Si { $tried-cell } fuera { $tried }, { $cells } también sería { $rest }, y el número se repetiría
step-tried-nothing-left = Si { $tried-cell } fuera { $tried }, no quedaría nada para { $cells }
step-tried-balance = Si { $tried-cell } fuera { $tried }, los números que caben en las otras casillas no darían esa diferencia
step-tried-run = Si { $tried-cell } fuera { $tried }, los candidatos de las otras casillas no podrían completar una secuencia
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand } { $options }. Siempre hay un { $digit } en { $places }, que ve a { $targets }, así que { step-conclusion }.
       *[other] { $demand } { $options }. Siempre hay un { $digit } en { $places }. Cada una de esas casillas ve a { $targets }, así que { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } Uno de los números es el { $digit }, porque en { $house } solo cabe en { $places }. { $options }, así que { step-conclusion }.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Algunas combinaciones aquí no dejarían ninguna opción allí. { $options }, así que { step-conclusion }.
       *[other] { $demand } { $need } Usar { $blocked } aquí no dejaría ninguna opción allí. { $options }, así que { step-conclusion }.
    }
step-blocked-cell = Todas las casillas por rellenar ven a { $victims }, que es { $digits }.
step-blocked-cage =
    { $theirs-count ->
        [0] Todas las casillas por rellenar ven a las casillas vacías de { $rule }.
       *[other] Todas las casillas por rellenar ven a las casillas vacías de { $rule }, que necesitan { $theirs }.
    }
step-rule-of-45 =
    { $cages-count ->
        [0] En { $houses }, los números suman { $sum }.
        [1]
            { $naming ->
                [tinted] Esta jaula suma { $known }, y los números de { $houses } suman { $sum }.
               *[named] La jaula de { $cages } suma { $known }, y los números de { $houses } suman { $sum }.
            }
       *[other]
            { $naming ->
                [tinted] Estas jaulas suman { $known }, y los números de { $houses } suman { $sum }.
               *[named] Las jaulas de { $cages } suman { $known }, y los números de { $houses } suman { $sum }.
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] En { $houses }, el total de { $total } incluye también { $placed }.
       *[cages] El total de { $total } incluye también, fuera de esa zona, { $placed }.
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] Queda { $rest } para la casilla que sobra
               *[other] Queda { $rest } para { $cells }, que sobran
            }
       *[outside]
            { $cells-count ->
                [1] Queda { $rest } para la casilla que sobresale
               *[other] Queda { $rest } para { $cells }, que sobresalen
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] Lo que sobra ({ $cells }) menos lo que sobresale ({ $minus }) da entonces { $rest }
       *[outside] Lo que sobresale ({ $cells }) menos lo que sobra ({ $minus }) da entonces { $rest }
    }
step-split-cage = { $working }. { $demand } Esa jaula y esas casillas solo se diferencian en { $cells }, cuyo total debe ser { $rest }
step-rule-of-45-places = { $working }, así que { $cell } es { $digit }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = En { $lines } van los mismos números que en las regiones situadas ahí en su mayor parte. Por eso las casillas sobrantes, { $inside } dentro y { $outside } fuera, llevan los mismos números.
step-leftovers-places = { $same } Un lado tiene { $placed }, y en el otro solo hay un lugar para ese número, así que { $cell } es { $digit }.
step-leftovers-hold = { $same } En un lado, { $from }, solo puede haber { $digits }, así que { step-conclusion }.
step-leftovers-lack = { $same } En un lado, { $from }, no cabe ningún { $digits }, así que { step-conclusion }.
step-sandwich-length =
    { $longest ->
        [0] Para { $rule }, los extremos { $ends } van uno junto al otro.
        [1] Para { $rule }, hay un solo número entre los extremos { $ends }: el { $sets }.
       *[other]
            { $by ->
                [sum] Para { $rule }, hay { $lengths } números entre los extremos { $ends }
               *[candidates] Para { $rule }, los candidatos permiten { $lengths } números entre los extremos { $ends }
            }{ $sets-count ->
                [0] { "." }
               *[other] : { $sets }.
            }
    }
step-sandwich-ends =
    { $placed-count ->
        [0] { $length } Los extremos { $ends } solo pueden ir en { $places }, así que { step-conclusion }.
       *[other] { $length } Con { $placed }, los extremos { $ends } solo pueden ir en { $places }, así que { step-conclusion }.
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] Para { $rule }, la única casilla entre los extremos { $ends } debe valer { $rest }.
               *[other] Para { $rule }, las { $count } casillas entre los extremos { $ends } suman { $rest }.
            }
       *[other]
            { $count ->
                [1] Para { $rule }, al restar { $placed } queda { $rest } para la última casilla entre los extremos { $ends }.
               *[other] Para { $rule }, al restar { $placed } queda { $rest } para las otras { $count } casillas entre los extremos { $ends }.
            }
    } { $sets-count ->
        [0] Solo algunos números dan esa suma y dejan que los demás quepan fuera, así que { step-conclusion }.
       *[other]
            { $count ->
                [1] Los demás números van fuera, así que { step-conclusion }.
               *[other] Eso solo se logra con { $sets }, dejando fuera los demás números, así que { step-conclusion }.
            }
    }
step-sandwich-cases = { $length } { step-by-example }
step-tried-sandwich =
    { $ends-count ->
        [1] Si { $tried-cell } fuera { $tried }, ningún lugar del { $ends } daría esa suma
       *[other] Si { $tried-cell } fuera { $tried }, ninguna colocación de los extremos { $ends } daría esa suma
    }

## Names of the techniques of variants

technique-QuadrupleDigit = Número del cuádruple
technique-WaysToFill = Formas de rellenar
technique-DigitInEveryWay = Número en todas las formas
technique-SumsInAHouse = Sumas en una unidad
technique-OddsAndEvens = Pares e impares
technique-SumsTogether = Sumas combinadas
technique-OverlappingSums = Sumas superpuestas
technique-LongSum = Suma larga
technique-GroupCount = Recuento de grupos
technique-DigitCount = Recuento de números
technique-BlockedWay = Forma bloqueada
technique-MarksTogether = Marcas combinadas
technique-SameDigit = Mismo número
technique-PhistomefelRing = Anillo de Phistomefel
technique-ShortCase = Caso corto
technique-LongCase = Caso largo
technique-ExtraHouseSingle = Único en unidad extra
technique-LastCellOfASum = Última de una suma
technique-PlacedPartner = Pareja colocada
technique-OneCombination = Combinación única
technique-ThermometerRange = Rango del termómetro
technique-RenbanReach = Alcance renban
technique-SandwichEnds = Extremos del sándwich
technique-HighAndLow = Altos y bajos
technique-NoPartner = Sin pareja
technique-LeastAndGreatest = Mínimos y máximos
technique-CageCombinations = Combinaciones de jaula
technique-RenbanRuns = Secuencias renban
technique-SandwichFilling = Relleno del sándwich
technique-BetweenLine = Línea entre círculos
technique-Quadruple = Cuádruple
technique-RuleCheck = Comprobación de la regla
technique-NeededDigit = Número necesario
technique-CommonPeer = Vecina común
technique-RuleOf45 = Regla del 45
technique-SumCombinations = Combinaciones de suma
technique-PartnerChain = Cadena de parejas
technique-NoPlaceLeft = Sin lugar
technique-ConfinedDigit = Número confinado
technique-LawOfLeftovers = Ley de los sobrantes
technique-InniesAndOuties = Innies y outies
technique-SandwichCases = Casos del sándwich
technique-ExtraHouseSubset = Grupo en unidad extra
technique-BlockedCombination = Combinación bloqueada
technique-SplitCage = Jaula dividida
technique-InnieOutieDifference = Diferencia innie-outie

## Steps about sums

step-list-brackets = ({ $items })
step-sum-demand =
    { $placed-count ->
        [0] Por { $rule }, se cumple que { $equation }.
       *[other] Por { $rule }, contando { $placed }, se cumple que { $equation }.
    }
step-sum-of-houses = En { $houses }, los números suman { $total }.
step-ring = El anillo de 16 casillas que rodea la caja central lleva los mismos números que los cuatro cuadrados de 2×2 de las esquinas, como en todo sudoku.
step-sums-taken =
    { $rules-count ->
        [0] Queda entonces { $equation }.
        [1] Al sustituir la suma de { $rules }, queda { $equation }.
       *[other] Al sustituir las sumas de { $rules }, queda { $equation }.
    }
step-sums-added = Al sumar { $rules }, se obtiene { $equation }.
step-sums-shared = Las sumas de { $rules } tienen en común { $cells }. Al restar una de la otra, queda { $equation }.
step-sum-placed = Esta cuenta incluye { $placed }.
step-last-of-sum =
    { $placed-count ->
        [0] Por { $rule }, una sola casilla da el total de { $working }, así que { $cell } es { $digit }.
       *[other] En { $rule }, solo falta { $cell } para completar la suma. Contando { $placed }, debe valer { $working }, así que { $cell } es { $digit }.
    }
step-sum-solved = Solo un número lo cumple, así que { $cell } es { $digit }.
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] Como las casillas que se ven son distintas, { $side } vale como mínimo { $working }.
               *[most] Como las casillas que se ven son distintas, { $side } vale como máximo { $working }.
            }
       *[none]
            { $bound ->
                [least] { $side } vale como mínimo { $working }.
               *[most] { $side } vale como máximo { $working }.
            }
    }
step-sum-limit =
    { $peers ->
        [some]
            { $bound ->
                [least] Como las casillas que se ven son distintas, { $side } vale como mínimo { $working }, así que { step-conclusion }.
               *[most] Como las casillas que se ven son distintas, { $side } vale como máximo { $working }, así que { step-conclusion }.
            }
       *[none]
            { $bound ->
                [least] { $side } vale como mínimo { $working }, así que { step-conclusion }.
               *[most] { $side } vale como máximo { $working }, así que { step-conclusion }.
            }
    }
step-sum-spare =
    { $spare ->
        [0] No queda ningún margen, así que { step-conclusion }.
       *[other] El margen es de solo { $working }, así que { step-conclusion }.
    }
step-sum-combinations =
    { $ways-count ->
        [0] Prueba cada candidato con los de las otras casillas. Algunos no pueden completar la suma, así que { step-conclusion }.
       *[other] Con los candidatos que hay, eso solo se logra como { $ways }, así que { step-conclusion }.
    }
step-parity-known =
    { $terms-count ->
        [1]
            { $parity ->
                [odd] { $terms } solo puede ser impar.
               *[even] { $terms } solo puede ser par.
            }
       *[other]
            { $parity ->
                [odd] { $terms } solo pueden ser impares.
               *[even] { $terms } solo pueden ser pares.
            }
    }
step-parity-pair = Por { $rule }, de las casillas { $cells }, una es impar y la otra es par.
step-parity =
    { $parity ->
        [odd] Entonces la suma solo cuadra si { $open } es impar, así que { step-conclusion }.
       *[even] Entonces la suma solo cuadra si { $open } es par, así que { step-conclusion }.
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] En los cuadrados no hay lugar para el { $sought }, así que { step-conclusion }.
                [1] El anillo ya tiene un { $sought }, y solo uno de los cuadrados puede llevarlo. Ese cuadrado lo lleva y el anillo no tiene más, así que { step-conclusion }.
               *[other] El anillo ya tiene { $count } veces el { $sought }, y solo { $count } de los cuadrados pueden llevarlo. Cada uno de ellos lleva uno y el anillo no tiene más, así que { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] En el anillo no hay lugar para el { $sought }, así que { step-conclusion }.
                [1] Los cuadrados ya tienen un { $sought }, y solo uno de los lados del anillo puede llevarlo. Ese lado lo lleva y los cuadrados no tienen más, así que { step-conclusion }.
               *[other] Los cuadrados ya tienen { $count } veces el { $sought }, y solo { $count } de los lados del anillo pueden llevarlo. Cada uno de ellos lleva uno y los cuadrados no tienen más, así que { step-conclusion }.
            }
    }

## Steps that go through cases

step-dots = los puntos
step-signs = los signos entre las casillas
step-unmarked-rules = Ten en cuenta { $rules }.
step-quadruple-digit = Por { $rule }, el { $sought } debe ir en { $places }. Ninguna casilla que las vea a todas puede llevarlo, así que { step-conclusion }.
step-ways =
    { $order ->
        [given] Para respetar { $rules }, las casillas { $cells } solo pueden ser { $ways }, en ese orden.
       *[any] Para respetar { $rules }, las casillas { $cells } solo pueden llevar { $ways }, en algún orden.
    }
step-ways-unlisted = Prueba las formas de rellenar { $cells } que respetan { $rules }.
step-ways-inside = Un candidato solo se queda si alguna de esas formas lo pone en esa casilla, así que { step-conclusion }.
step-ways-outside =
    Todas esas formas descartan { $digits-count ->
        [1] el { $digits }
       *[other] los números { $digits }
    } en algunas casillas cercanas, así que { step-conclusion }.
step-ways-one = Prueba con { $way }.
step-case-suppose = Supón que { $place } es { $digits }.
step-case-only-digit = Entonces { $place } solo puede ser { $digits }.
step-case-only-places = En { $house }, el { $sought } ya solo cabe en { $places }.
step-case-needs = Por { $rules }, el { $sought } debe ir entonces en { $places }.
step-case-narrowed = Entonces, por { $rules }, { $limits }.
step-case-limit = { $place } es { $digits }
step-case-no-digit = Así no queda ningún número para { $place }.
step-case-no-place = Así no queda lugar para el { $sought } en { $house }.
step-case-no-filling = Así no hay forma de rellenar { $cells } respetando { $rules }.
step-case-fails = Eso es imposible, así que { step-conclusion }.
step-count-digits =
    { $digits-count ->
        [1] En { $house } todavía falta el { $digits }.
       *[other] En { $house } todavía faltan los números { $digits }.
    }
step-count-marks = Para respetar { $rules }, las casillas { $cells } se llevan al menos { $count } de ellos.
step-count-cells =
    { $count ->
        [1] { $cells } no tiene otros candidatos, por lo que se lleva uno de ellos.
       *[other] { $cells } no tienen otros candidatos, por lo que se llevan { $count } de ellos.
    }
step-count-all-taken = Con eso se agotan, así que { step-conclusion }.
step-turns-whisper = En { $rule } se alternan números bajos y altos.
step-count-too-few-digits =
    { $cells-count ->
        [1] No queda ninguno para { $cells }, así que { step-conclusion }.
       *[other] { $cells } son de un mismo grupo, y de esos números no quedan suficientes para ellas, así que { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Solo pueden ir en { $cells }, así que { step-conclusion }.
       *[other] Sin { $cells }, solo caben en { $places }, y eso no basta, así que { step-conclusion }.
    }
step-same-first = Sigue el número de { $first }, sea cual sea.
step-same-by-rule = Por { $rule }, también está en { $twin }.
step-same-by-house = En { $house }, ya solo cabe en { $twin }.
step-same-candidates = Debe ser candidato de todas estas casillas, así que { step-conclusion }.
step-same-no-place = Si fuera { $digits }, se quedaría sin lugar en { $house }, así que { step-conclusion }.

## Errors

error-at-line = línea { $line }: { $cause }
error-no-puzzle = no se encontró ningún sudoku antes del final de la entrada
error-no-puzzle-in-list = no se encontró ningún sudoku en el JSON o la lista que empieza aquí
error-no-puzzle-in-field = este registro no tiene ningún sudoku en «{ $name }»
error-open-quote = en este registro se abren unas comillas que no se cierran
error-syntax = el JSON tiene un error de sintaxis en la columna { $column }
error-last-comma = el JSON tiene un error de sintaxis en la columna { $column }: hay una coma antes del corchete o la llave de cierre
error-rounded = una hoja de cálculo redondeó este sudoku como una cifra y sus números se perdieron: da a la columna formato de texto y vuelve a escribirlo
error-only-regions = estas son las regiones de un sudoku irregular, sin una cuadrícula de números iniciales al lado
error-unknown-link = este enlace a { $name } no contiene un sudoku en una forma que Sparkdoku conozca: ábrelo y copia de ahí los números
error-other-program = este sudoku está en el formato de { $name }, que no se admite: pide a su autor un enlace de SudokuPad
error-coach-variant = esta es una variante en el formato de sudoku.coach, que no se admite: pide a su autor un enlace de SudokuPad
error-other-file =
    { $kind ->
        [spreadsheet] esto es una hoja de cálculo (.xlsx u .ods), que no se admite: guárdala como CSV
        [old-office] esto es un archivo de Excel o Word (.xls o .doc), que no se admite: guárdalo como CSV o como texto sin formato
        [document] esto es un documento de un procesador de textos, que no se admite: guárdalo como texto sin formato
        [pdf] esto es un PDF, que no se admite: escribe el sudoku o copia sus números
        [picture] esto es una imagen en un formato que no se admite: guárdala como PNG o JPEG
        [archive] esto es un zip u otro archivo comprimido: descomprímelo primero
       *[binary] esto es un archivo binario, o un texto que no está en UTF-8
    }
error-second-puzzle = aquí empieza un segundo sudoku, y se esperaba solo uno
error-shared-line = dos sudokus comparten esta línea, y se esperaba uno por línea
error-line-too-long = la línea supera el límite de 64 KiB
error-too-deep = el anidamiento de las listas supera el límite de { $limit }
error-needs-server = el enlace no contiene el sudoku: ábrelo y copia de ahí los números
error-needs-download = este enlace corto necesita el servidor del sitio: ábrelo por separado en el juego o usa sparkdoku-cli con la opción --download
error-download =
    { $cause ->
        [timed-out] sudokupad.app no respondió en { $number } segundos
        [too-large] la respuesta de sudokupad.app supera el límite de { $number } KiB
        [not-found] sudokupad.app no tiene ningún sudoku en este enlace
        [status] sudokupad.app respondió con el estado { $number }
       *[unreachable] no se pudo conectar con sudokupad.app
    }: pide a su autor el enlace largo, o abre { $address } en un navegador y copia todo su texto
error-reply-is-collection = este enlace corto lleva a una colección, que no se admite: ábrelo en SudokuPad y copia el enlace de un sudoku
error-reply-is-no-puzzle = la respuesta de sudokupad.app no es un sudoku: pide a su autor el enlace largo
error-newer = el enlace es de un Sparkdoku más reciente
error-other-xml = esto es XML con la raíz <{ $root }>, y solo se admite el XML de OpenSudoku
error-saved-game = esto es una partida guardada de { $program }, que no se admite
error-other-rules = este tipo de sudoku tiene otras reglas y no se admite
error-damaged =
    { $source ->
        [list] la lista está dañada o incompleta
        [xml] el XML está dañado o incompleto
        [game-element] el elemento «game» está dañado o incompleto
        [solo-id] el ID de Solo está dañado o incompleto
        [jsudoku] la cadena de JSudoku está dañada o incompleta
        [coach-state] el estado de sudoku.coach está dañado o incompleto
        [deleted-candidates] la lista de candidatos eliminados está dañada o incompleta
       *[link] el enlace está dañado o incompleto
    }
error-unknown-rules =
    { $rules-count ->
        [1] no se admite la regla { $rules }
       *[other] no se admiten las reglas { $rules }
    }
error-bad-constraint = la restricción { $number } de este sudoku de Sudoku Maker está dañada o no cabe en la cuadrícula
error-cell-count = el número de casillas es { $found }, y se esperaban { $expected }
error-digits-do-not-fit = este sudoku tiene los números del { $lowest } al { $highest } en una cuadrícula de { $side }×{ $side }, lo que no se admite
error-unread-rules = «{ $name }» da a este sudoku otras reglas, que no se leen en este formato: usa el JSON o un enlace de f-puzzles
error-solution-breaks-rules = la solución guardada con este sudoku no encaja con sus números iniciales y las reglas que Sparkdoku conoce, así que tiene otras reglas o un error
error-solution-not-alone = las reglas que Sparkdoku conoce permiten otras soluciones además de la guardada con este sudoku, así que tiene una regla que no se admite o le faltan números iniciales
error-misshapen-rule =
    { $row ->
        [0] una regla de tipo { $key } tiene casillas o un valor que no encajan con ella o con el tablero
       *[other] la regla { $key } de la fila { $row }, columna { $column } tiene casillas o un valor que no encajan con ella o con el tablero
    }
error-regions = las regiones deben cubrir el tablero, cada una con tantas casillas como una fila
error-needs-boxes = la regla { $key } necesita cajas o regiones, y el tablero no las tiene
error-too-many-rules = el sudoku supera el límite de { $limit } jaulas, líneas y otras marcas
error-bad-field = el campo { $key } del sudoku no es un número entero
error-short-link = este enlace corto necesita el servidor del sitio: ábrelo en f-puzzles o SudokuPad y exporta un enlace completo de f-puzzles
error-unpacks-too-large = el enlace descomprimido supera el límite de { $limit } KiB
error-puzzle-too-long = el JSON del sudoku supera el límite de { $limit } KiB
error-oblong = el tablero tiene { $rows } filas y { $columns } columnas, y no se admiten tableros que no sean cuadrados
error-overlapping = este sudoku tiene varias cuadrículas o cuadrículas superpuestas, que no se admiten
error-other-symbols = este sudoku usa letras u otros símbolos en lugar de números, como «{ $symbol }», y eso no se admite
error-other-digits = este sudoku tiene el número { $digit } en un tablero de { $side }×{ $side }, y solo se admiten los números del 1 al { $side }
error-repeats = los números pueden repetirse en las filas o columnas de este sudoku, y eso no se admite
error-left-out = el sudoku se abrió sin { $parts }
error-left-out-part =
    { $part ->
        [image] su imagen de fondo
        [solution] su solución guardada (que no llena el tablero)
       *[rule] la comprobación de la regla «{ $name }»
    }
error-other-size = la cuadrícula es de { $side }×{ $side }, y los tamaños admitidos van de 4 a 16
error-other-boxes = ningún tablero admitido tiene cajas de { $rows }×{ $columns } (filas por columnas)
error-line-length =
    { $found ->
        [one] la línea tiene { $found } casilla en vez de { $expected }
       *[other] la línea tiene { $found } casillas en vez de { $expected }
    }
error-row-length =
    { $found ->
        [one] la fila tiene { $found } casilla en vez de { $expected }
       *[other] la fila tiene { $found } casillas en vez de { $expected }
    }
error-row-count =
    { $found ->
        [one] el sudoku tiene { $found } fila en vez de { $expected }
       *[other] el sudoku tiene { $found } filas en vez de { $expected }
    }
error-stray = «{ $symbol }», en la fila { $row }, columna { $column }, no es un símbolo de un sudoku de { $side }×{ $side }
error-clash =
    { $kind ->
        [row] la fila { $number } tiene dos veces el { $symbol }, en las columnas { $first-column } y { $second-column }
        [column] la columna { $number } tiene dos veces el { $symbol }, en las filas { $first-row } y { $second-row }
       *[box] la caja { $number } tiene dos veces el { $symbol }, en la fila { $first-row }, columna { $first-column } y en la fila { $second-row }, columna { $second-column }
    }
error-lost-clue = el estado no tiene el número inicial del sudoku en la fila { $row }, columna { $column }

## The text form

error-unknown-statement = «{ $name }» no es una regla ni una palabra clave
error-misspelt-statement = «{ $name }» no es una regla ni una palabra clave: ¿querías decir «{ $nearest }»?
error-bad-word = «{ $name }» no es un número ni una casilla como r1c2
error-crooked-run = las casillas de «{ $name }» no están en una misma fila, columna o diagonal: indica cada casilla
error-outside-board = { $name } está fuera del tablero de { $side }×{ $side }, cuyo lado se fija con «size»
error-given-twice = la fila { $row }, columna { $column } ya tiene otro número inicial
error-statement-needs =
    { $what ->
        [number] «{ $name }» lleva un solo número
        [no-number] «{ $name }» no lleva número
        [other-number] «{ $name }» no puede tener este número
        [digits] «{ $name }» necesita casillas y números del 1 al { $side }
        [no-cells] «{ $name }» es para todo el tablero y no lleva casillas
        [area] «{ $name }» necesita de 1 a { $side } casillas distintas
        [pair] «{ $name }» necesita dos casillas que compartan un lado
        [line] «{ $name }» necesita las casillas de una línea, sin repetir ninguna dos veces seguidas
        [arrow] «{ $name }» necesita su círculo y luego las casillas de su línea
        [outside] «{ $name }» necesita la casilla del borde junto a la pista y luego la siguiente en su dirección
        [corner] «{ $name }» necesita las cuatro casillas que rodean una esquina
        [copy] «{ $name }» necesita unas casillas y luego otras tantas que las copien
       *[other] «{ $name }» no cabe así en un tablero de { $side }×{ $side }
    }
# These two carry the verb, so the messages that take them as `$reason` have none.
error-no-solution = no tiene solución
error-multiple-solutions = tiene varias soluciones
error-not-found = no se encontró un sudoku así en una búsqueda limitada; con otra semilla podría aparecer
error-size-not-offered = los sudokus nuevos son de tamaño 4, 6, 8, 9, 10, 12 o 16; uno de otro tamaño se puede abrir y jugar
error-level-not-offered = los sudokus de 4×4 y 6×6 solo tienen nivel fácil, medio y difícil
error-technique-not-offered = con este tamaño y esta simetría, esa técnica nunca es el paso más difícil, o lo es tan rara vez que no se encuentra
error-variant-not-offered = hay variantes de 9×9 de fácil a maestro y de 6×6 de fácil a difícil, pero no hay windoku de 6×6 ni anticaballo difícil de 6×6; la niebla llega hasta difícil
error-impossible = ninguna cuadrícula de este tamaño cumple todas esas reglas a la vez
error-symmetry-not-offered = un 6×6 de regiones irregulares no puede ser simétrico respecto a su diagonal; elige otra simetría
error-not-under-fog = la niebla no se puede mezclar con pistas fuera de la cuadrícula ni con reglas en las que cuenta la falta de una marca
error-mix-not-found = no se encontró un sudoku de este tamaño y nivel que necesite todas esas reglas; prueba con menos, o con otro nivel u otra semilla
error-not-an-address = una dirección empieza por https:// o http://, no tiene espacios y no pasa de 200 caracteres
error-too-many-drawings = el sudoku supera el límite de 5000 dibujos, 100 000 puntos o 64 KiB de texto
error-off-board = un dibujo, la niebla o la solución guardada no encaja en el tablero

## Setting a puzzle

workbench = Crear un sudoku
bench-untitled = Sin título
bench-details = Este sudoku
bench-drafts = Borradores
bench-test = Probar
bench-back = Volver al borrador
bench-not-ready = Para probarlo o compartirlo, un sudoku debe tener una sola solución.
bench-more = Más reglas
bench-drawn-rules = Para dibujar
bench-whole-board = Para todo el tablero
bench-symmetry = Simetría
bench-no-symmetry = Sin simetría
bench-turn = Giro
bench-mirror = Espejo
bench-diagonal = Diagonal
bench-no-fog = Quitar la niebla
bench-how-digit = Pulsa una casilla y luego su número.
bench-how-fog = Pulsa o recorre las casillas visibles al empezar. La niebla cubre el resto.
bench-how-regions = Arrastra sobre cada región. Pulsa una casilla para sacarla de la suya.
bench-how-cell = Pulsa una casilla para marcarla, y otra vez para quitar la marca.
bench-how-candidates = Pulsa una casilla y luego los números que puede llevar.
bench-how-area = Arrastra sobre las casillas. Pulsa una zona para quitarla.
bench-how-cage = Arrastra sobre las casillas y escribe el número. Pulsa una jaula para cambiarla.
bench-how-edge = Arrastra de una casilla a su vecina. Repítelo para quitar la marca.
bench-how-sign = Arrastra del número menor al mayor.
bench-how-line = Arrastra desde el inicio de la línea. Pulsa una línea para quitarla.
bench-how-valued-line = Arrastra por la línea. Escribe un número si no es el habitual.
bench-how-arrow = Arrastra desde el círculo. Para un óvalo, escribe después cuántas casillas tiene.
bench-how-outside = Arrastra hacia dentro desde la casilla junto a la pista y escribe su número.
bench-how-corner = Arrastra en diagonal sobre una esquina y escribe sus números.
bench-how-copy = Arrastra sobre las casillas que se copian. Pulsa un clon para quitarlo.
bench-how-place-copy = Ahora pulsa donde va la copia de la primera casilla.
bench-how-number = Escribe lo que debe mostrar.
bench-misfit = Esta regla no encaja en esas casillas o en un tablero de este tamaño.
bench-needs-boxes = «{ $rule }» necesita cajas o regiones.
bench-bad-number = { $number } no vale aquí. Escribe otro número.
bench-no-solution = Sin solución
bench-one-solution = Solución única
bench-several = Varias soluciones
bench-regions-unfinished = Regiones incompletas
bench-cells-left = Casillas aún sin región completa: { $count }. No hace falta dibujar la última región.
bench-solutions =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
bench-about-so-many = unas { $count } soluciones
bench-about-power = unas { $whole },{ $tenth } × 10^{ $exponent } soluciones
bench-ignores-fog = Estos resultados no tienen en cuenta la niebla: prueba si se puede atravesar.
bench-about-notes = Las notas son los números que aparecen en alguna solución. Sin notas, vale cualquiera.
bench-about-differing = Las dos soluciones difieren en las casillas sombreadas.
bench-unknown-rules = Solo cuentan las reglas que Sparkdoku conoce.
bench-finding-conflict = Buscando las pistas que se contradicen…
bench-conflict =
    { $count ->
        [one] { $count } pista no se puede cumplir. Sus casillas están en rojo.
       *[other] { $count } pistas se contradicen. Sus casillas están en rojo.
    }
bench-reach =
    { $count ->
        [one] La lógica sola coloca { $count } número, hasta el nivel { $level }.
       *[other] La lógica sola coloca { $count } números, hasta el nivel { $level }.
    }
bench-reach-none = La lógica sola aún no coloca ningún número.
bench-solved-by-logic = El nivel es { $level }. El paso más difícil es el { $number } de { $count }: { $step }.
bench-all-needed = Todas las pistas son necesarias.
bench-show = Mostrar
bench-notes = Notas
bench-solution = Solución
bench-nth-solution = Solución { $number }
bench-steps = Pasos
bench-step-number = { $number } de { $count }
bench-hardest = El más difícil
bench-no-step = La lógica aún no encuentra ningún paso.
bench-suggestions = Sugerencias
bench-suggestion = Con { $clue }: { $solutions }
bench-not-needed = No hace falta { $clue }
bench-repair = { $clue } debería ser { $number }
bench-may-be-at-fault = El fallo puede estar solo en { $clue }
bench-part-of-conflict = La contradicción incluye { $clue }
bench-add = Añadir
bench-show-all = Mostrar las { $count }
bench-complete = Termínalo por mí
bench-add-fewest = Añadir el mínimo de números
bench-stop = Buscando… Cancelar
bench-completed = Números añadidos: { $count }. El nivel es { $level }.
bench-not-completed = No se añadió nada: { $cause }.
bench-author = Tu nombre
bench-our-words = Escribir las reglas por mí
bench-about-our-words = Hasta que las edites, las reglas siguen lo que dibujas y cada jugador las lee en su idioma.
bench-about-own-words = Los jugadores leen este texto tal cual. Mantenlo al día con lo que dibujas.
bench-drop-drawings = Quitar los dibujos originales
bench-about-drawings = Los dibujos originales se conservan aunque quites la regla que muestran.
bench-new = Nuevo borrador
bench-facts = Números: { $digits } · Reglas: { $rules }
bench-remove-question = ¿Eliminar el borrador?
bench-about-drafts = Un borrador se guarda aquí desde su primer cambio.
workbench-effect = El tuyo, con las reglas que quieras
edit-puzzle = Editar este sudoku
edit-puzzle-effect = Una copia. Esta partida deja de puntuar
test-play = Prueba
about-test-play = Esta prueba no se guarda ni cuenta. El lápiz te lleva de vuelta.
share-elsewhere = SudokuPad
save-picture = Guardar como imagen
save-picture-effect = Un archivo SVG, con las reglas
picture-saved = La imagen se ha guardado.
picture-not-saved = No se guardó ninguna imagen: { $cause }.
imported-drafts =
    { $count ->
        [one] Se importó { $count } borrador.
       *[other] Se importaron { $count } borradores.
    }
draft-conflict = Sin solución: las pistas sombreadas se contradicen. Revísalas.
draft-change-sum = Sin solución. Posible errata { $number } de { $count }: la jaula de { $cell } suma { $sum }, no { $typed }.
clue-name-given = el { $digit } de { $cell }
clue-name-on-edge = { $name } entre { $first } y { $last }
error-too-easy = ya tiene solución única y es más fácil; quita una pista o elige un nivel más fácil
error-not-completed = no se encontraron números que den un sudoku de ese nivel; prueba con otro nivel
bench-rule =
    { $kind ->
        [Jigsaw] Regiones
        [NoBoxes] Sin cajas
        [RisingDiagonal] Diagonal ascendente
        [FallingDiagonal] Diagonal descendente
        [Windoku] Windoku
        [DisjointGroups] Grupos disjuntos
        [ExtraRegion] Región extra
        [AntiKnight] Anticaballo
        [AntiKing] Antirrey
        [NonConsecutive] No consecutivo
        [Cage] Jaula
        [ProductCage] Jaula de producto
        [Clone] Clon
        [RowIndexer] Índice de fila
        [ColumnIndexer] Índice de columna
        [Odd] Impar
        [Even] Par
        [Minimum] Mínimo
        [Maximum] Máximo
        [Thermometer] Termo
        [SlowThermometer] Termo lento
        [Whisper] Susurro
        [Renban] Renban
        [Palindrome] Palíndromo
        [RegionSum] Sumas iguales
        [EntropicLine] Entrópica
        [ModularLine] Modular
        [ParityLine] Paridad
        [Zipper] Cremallera
        [Nabner] Nabner
        [SameDifference] Misma diferencia
        [TenLine] Línea de dieces
        [Lockout] Exclusión
        [DoubleArrow] Flecha doble
        [Between] Entre círculos
        [Arrow] Flecha
        [WhiteDot] Punto blanco
        [BlackDot] Punto negro
        [NegativeRatio] Todos los puntos negros
        [Xv] XV
        [NegativeXv] Todas las X y V
        [Inequality] Desigualdad
        [Quadruple] Cuádruple
        [LittleKiller] Little killer
        [Sandwich] Sándwich
        [XSum] Suma X
        [Skyscraper] Rascacielos
        [NumberedRoom] Habitación numerada
        [Candidates] Candidatos dados
       *[other] { $kind }
    }
