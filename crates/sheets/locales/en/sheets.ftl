### The words of printed sheets, books and worked solutions.

# The title where none is given, and the name of a classic puzzle.
sheet-title = Sudoku

sheet-puzzle = Puzzle { $number }
sheet-solution = Solution { $number }
# `beyond` is harder than every level.
sheet-level-name =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
        [master] master
        [extreme] extreme
       *[beyond] extreme+
    }
# `$level` is a `sheet-level-name`.
sheet-level = { $side }×{ $side } { $level }
sheet-already-solved = { $side }×{ $side } already solved
# A published puzzle with rules that the solver does not know.
sheet-unrated = { $side }×{ $side } unrated
# Under a board whose rules are too long to stand there, and over those rules.
sheet-rules-follow = The rules follow this page.
sheet-rules-of = Rules of puzzle { $number }
# Beside the QR code.
sheet-scan = Scan for a hint
# Before the lines that a pupil writes on.
sheet-name = Name
sheet-date = Date
# These join the sentences of a paragraph, and the items of a list.
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }

## Books

# On the cover.
book-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
book-contents = Contents
book-puzzles = Puzzles { $first } to { $last }
book-answers = Answers
# A section's heading. `$kind` is a `book-kind`, and `$level` a `sheet-level-name`.
book-section = { $kind }: { $level }
# `$name` is the `sheet-title`, a `book-variant` or a `book-mix`.
book-kind = { $side }×{ $side } { $name }
book-mix = { $first } + { $next }
book-assorted = Assorted puzzles
book-variant =
    { $variant ->
        [killer] Killer
        [jigsaw] Jigsaw
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Thermo
        [arrow] Arrow
        [kropki] Kropki
        [xv] XV
        [even-odd] Even-odd
        [anti-knight] Anti-knight
        [anti-king] Anti-king
        [non-consecutive] Non-consecutive
        [whispers] Whispers
        [renban] Renban
        [sandwich] Sandwich
       *[little-killer] Little killer
    }
book-rule =
    { $boxes ->
        [no] Fill the grid so that each row and each column holds the digits 1 to { $side } once each.
       *[yes] Fill the grid so that each row, each column and each outlined box holds the digits 1 to { $side } once each.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Fill the grid so that each row and each column holds each of its symbols once.
        [no] Fill the grid so that each row, each column and each outlined area holds each of its symbols once.
       *[yes] Fill the grid so that each row, each column and each outlined box holds each of its symbols once.
    }
book-symbols = The symbols of a { $side }×{ $side } grid are { $symbols }.

## Worked solutions

worked-title = Worked solution
worked-key = A cell is named by its row and column: r2c3 is in row 2 and column 3. Small digits are candidates, and those in red are ruled out.
# `$title` names the technique.
worked-step = Step { $number }: { $title }
worked-run = Steps { $first } to { $last }
# `$placements` is a list such as "r1c2=3, r4c5=6".
worked-singles = Singles, in this order: { $placements }.
worked-easier-steps = Easier steps give these digits, in this order: { $placements }.
worked-easier-eliminations = Easier steps rule out some candidates.
