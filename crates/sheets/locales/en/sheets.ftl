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
        [entropic] Entropic
        [zipper] Zipper
        [region-sum] Region sum
        [palindrome] Palindrome
        [between] Between
        [quadruple] Quadruple
        [x-sum] X-sum
        [skyscraper] Skyscraper
        [full-kropki] Full Kropki
        [full-xv] Full XV
        [fog] Fog
        [full-kropki] Full Kropki
        [full-xv] Full XV
        [entropic] Entropic
        [zipper] Zipper
        [region-sum] Region sum
        [palindrome] Palindrome
        [between] Between
        [quadruple] Quadruple
        [x-sum] X-sum
        [skyscraper] Skyscraper
        [fog] Fog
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
book-introduction = Introduction
# Both are a `sheet-level-name`.
book-levels = { $first } to { $last }
# Over the two boards of a worked example, and under them.
book-example = Example
book-example-solution = Its solution
book-example-key = A cell is named by its row and column: r2c3 is in row 2 and column 3.
book-example-earlier = Light digits that the steps do not give were found before.

## In greyscale, these take the place of the engine’s rules that name a colour.

grey-rule-text-Whisper =
    { $values ->
        [usual] Neighbours along a wavy line differ by at least { $value }.
       *[other] Neighbours along a wavy line differ by at least its number, or by { $value } if it has none.
    }
grey-rule-text-dutch-whisper = Neighbours along a line with white dashes, a Dutch whisper, differ by at least 4.
grey-rule-text-Renban = A hatched line holds a run of consecutive digits, in any order.
grey-rule-text-RegionSum = Box borders cut a hollow line into parts that all have the same sum.
grey-rule-text-EntropicLine = Any three cells in a row along a line with white spots hold a low digit (1 to { $third }), a middle digit and a high digit ({ $high } to { $side }).
grey-rule-text-ModularLine = Any three cells in a row along a line with white bars hold digits that leave three different remainders when divided by 3.
grey-rule-text-ParityLine = Odd and even digits take turns along a thin line with crossbars.
grey-rule-text-Zipper = On a toothed line with a spot at its middle, any two cells equally far from the spot have the same sum. If the spot is in a cell, that cell holds the sum.
grey-rule-text-Nabner = No two digits anywhere on a line with a dark core are equal or consecutive.
grey-rule-text-SameDifference = Neighbours along a line with dark dashes all differ by the same amount. Each line has its own amount.
grey-rule-text-RowIndexer = The digit in a cell with bars at its sides says in which row of its column the number of its own row stands: a 4 in r1c3 puts a 1 in r4c3.
grey-rule-text-ColumnIndexer = The digit in a cell with bars above and below says in which column of its row the number of its own column stands: a 4 in r3c1 puts a 1 in r3c4.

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
