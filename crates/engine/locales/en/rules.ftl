### The rules of variants. Each id ends with the rule's name in the code.
###
### A `rule-name` stands inside a sentence. `$first` and `$last` are the rule's end cells, `$row` and
### `$column` are those of `$first`, and `$value` is its sum or other number, or 0.
###
### A `rule-text` tells a player the rule. `$side` is the largest digit. `$values` is `usual` if no mark
### of the kind shows a number of its own, and `$value` is then the number that they stand for.

rule-name-Jigsaw = the regions
rule-text-Jigsaw = Each outlined region holds each digit once, in place of the usual boxes.

rule-name-NoBoxes = the rows and columns
rule-text-NoBoxes = There are no boxes.

rule-name-RisingDiagonal = the rising diagonal
rule-text-RisingDiagonal = The diagonal from the bottom left to the top right holds each digit once.

rule-name-FallingDiagonal = the falling diagonal
rule-text-FallingDiagonal = The diagonal from the top left to the bottom right holds each digit once.

rule-text-both-diagonals = Each of the two long diagonals holds each digit once.

rule-name-Windoku =
    { $row ->
        [1] the hidden window that starts at { $first }
       *[other]
            { $column ->
                [1] the hidden window that starts at { $first }
               *[other] the window at { $first }
            }
    }
rule-text-Windoku = Each shaded window holds each digit once.

rule-name-DisjointGroups = the disjoint group of { $first }
rule-text-DisjointGroups = Cells in the same place of their boxes hold different digits.

rule-name-ExtraRegion = the shaded region at { $first }
rule-text-ExtraRegion = No digit repeats in a shaded region.

rule-name-AntiKnight = the anti-knight rule
rule-text-AntiKnight = Cells that are a chess knight’s move apart hold different digits.

rule-name-AntiKing = the anti-king rule
rule-text-AntiKing = Cells that touch at a corner hold different digits.

rule-name-NonConsecutive = the non-consecutive rule
# `$dots` is how many the puzzle has.
rule-text-NonConsecutive =
    { $dots ->
        [0] Cells that share an edge do not hold consecutive digits.
       *[other] Cells that share an edge with no dot on it do not hold consecutive digits.
    }

rule-name-Cage =
    { $value ->
        [0] the cage at { $first }
       *[other] the { $value } cage at { $first }
    }
# `$bare` is how many have no number.
rule-text-Cage =
    { $bare ->
        [0] The digits in a cage add up to its number, and do not repeat.
       *[other] The digits in a cage do not repeat, and add up to its number if it has one.
    }

rule-name-Clone = the clone at { $first }
rule-text-Clone = Shaded areas with the same number hold the same digits in the same places.

rule-name-Odd = the grey circle in { $first }
rule-text-Odd = A grey circle holds an odd digit.

rule-name-Even = the grey square in { $first }
rule-text-Even = A grey square holds an even digit.

rule-name-Minimum = the minimum in { $first }
rule-text-Minimum = A cell with arrowheads that point inwards is smaller than its unmarked neighbours.

rule-name-Maximum = the maximum in { $first }
rule-text-Maximum = A cell with arrowheads that point outwards is larger than its unmarked neighbours.

rule-name-Thermometer = the thermometer from { $first } to { $last }
rule-text-Thermometer = Digits rise along a thermometer, from its bulb.

rule-name-Whisper = the whisper from { $first } to { $last }
rule-text-Whisper =
    { $values ->
        [usual] Neighbours along a green line differ by at least { $value }.
       *[other] Neighbours along a green line differ by at least its number, or by { $value } if it has none.
    }

rule-name-Renban = the renban from { $first } to { $last }
rule-text-Renban = A purple line holds a run of consecutive digits, in any order.

rule-name-Palindrome = the palindrome from { $first } to { $last }
rule-text-Palindrome = A dashed grey line reads the same from either end.

rule-name-RegionSum = the region sum line from { $first } to { $last }
rule-text-RegionSum = Box borders cut a blue line into parts that all have the same sum.

rule-name-Between = the between line from { $first } to { $last }
rule-text-Between = The digits on a line between two circles lie between the digits in those circles.

rule-name-Arrow = the arrow from { $first } to { $last }
rule-text-Arrow =
    { $values ->
        [usual] The digits along an arrow add up to the digit in its circle, and may repeat.
       *[other] The digits along an arrow add up to the number in its circle or pill, and may repeat. A pill reads to the right or down.
    }

rule-name-WhiteDot = the white dot
rule-text-WhiteDot =
    { $values ->
        [usual] Digits with a white dot between them differ by 1.
       *[other] Digits with a white dot between them differ by its number, or by 1 if it has none.
    }

rule-name-BlackDot = the black dot
rule-text-BlackDot =
    { $values ->
        [usual] Of two digits with a black dot between them, one is twice the other.
       *[other] Digits with a black dot between them have its number as their ratio, or 2 if it has none.
    }

rule-name-NegativeRatio = the lack of a dot
rule-text-NegativeRatio = Neighbours with no dot between them do not have the ratio of a black dot, which is 2 unless it says otherwise.
rule-text-no-double = Where two neighbours have no dot between them, neither is twice the other.

rule-name-Xv =
    { $value ->
        [5] the V
       *[other] the X
    }
rule-text-Xv = Digits with an X between them add up to 10, and those with a V to 5.

rule-text-unmarked-pairs = Not every such pair is marked.

rule-name-NegativeXv = the lack of an X or a V
rule-text-NegativeXv = Neighbours with no X or V between them add up to neither 10 nor 5.

rule-name-Quadruple = the circle at the corner of { $first } and { $last }
rule-text-Quadruple = The digits in a white circle stand in the four cells around it, at least as often as in the circle.

rule-name-LittleKiller = the { $value } diagonal from { $first } to { $last }
rule-text-LittleKiller = A number with an arrow is the sum of the diagonal that it points along. Digits may repeat there.

rule-name-Sandwich =
    { $line ->
        [row] the sandwich sum { $value } of row { $row }
       *[column] the sandwich sum { $value } of column { $column }
    }
rule-text-Sandwich = A number beside a row or column is the sum of the digits between its 1 and its { $side }.

rule-name-SlowThermometer = the slow thermometer from { $first } to { $last }
rule-text-SlowThermometer = Along a slow thermometer, which has a hollow bulb, the digits rise or stay the same from the bulb.

rule-text-dutch-whisper = Neighbours along an orange line, a Dutch whisper, differ by at least 4.

# `$third` is the largest low digit, and `$high` the smallest high one.
rule-name-EntropicLine = the entropic line from { $first } to { $last }
rule-text-EntropicLine = Any three cells in a row along a peach line hold a low digit (1 to { $third }), a middle digit and a high digit ({ $high } to { $side }).

rule-name-ModularLine = the modular line from { $first } to { $last }
rule-text-ModularLine = Any three cells in a row along a teal line hold digits that leave three different remainders when divided by 3.

rule-name-ParityLine = the parity line from { $first } to { $last }
rule-text-ParityLine = Odd and even digits take turns along a red line.

rule-name-Zipper = the zipper from { $first } to { $last }
rule-text-Zipper = On a lilac line with a spot at its middle, any two cells equally far from the spot have the same sum. If the spot is in a cell, that cell holds the sum.

rule-name-Nabner = the nabner from { $first } to { $last }
rule-text-Nabner = No two digits anywhere on a yellow line are equal or consecutive.

rule-name-SameDifference = the same-difference line from { $first } to { $last }
rule-text-SameDifference = Neighbours along a pink line all differ by the same amount. Each line has its own amount.

rule-name-TenLine = the ten line from { $first } to { $last }
rule-text-TenLine =
    { $values ->
        [usual] A dotted grey line splits into runs of cells that each add up to 10.
       *[other] A dotted grey line splits into runs of cells that each add up to its number, or to 10 if it has none.
    }

rule-name-Lockout = the lockout line from { $first } to { $last }
rule-text-Lockout =
    { $values ->
        [usual] The diamonds at the ends of a line differ by at least { $value }.
       *[other] The diamonds at the ends of a line differ by at least its number, or by { $value } if it has none.
    } Each digit on the line is smaller than both or larger than both.

rule-name-DoubleArrow = the double arrow from { $first } to { $last }
rule-text-DoubleArrow = The digits along a double arrow have the same sum as the digits in the two circles at its ends.

rule-name-ProductCage = the ×{ $value } cage at { $first }
rule-text-ProductCage = The digits in a cage marked × multiply to its number. They may repeat if the other rules allow it.

rule-name-RowIndexer = the row indexer in { $first }
rule-text-RowIndexer = The digit in a green cell says in which row of its column the number of its own row stands: a 4 in r1c3 puts a 1 in r4c3.

rule-name-ColumnIndexer = the column indexer in { $first }
rule-text-ColumnIndexer = The digit in a red cell says in which column of its row the number of its own column stands: a 4 in r3c1 puts a 1 in r3c4.

rule-name-Inequality = the inequality sign
rule-text-Inequality = A sign between two cells points at the smaller digit.

rule-name-XSum =
    { $line ->
        [row] the X-sum { $value } of row { $row } from { $first }
       *[column] the X-sum { $value } of column { $column } from { $first }
    }
rule-text-XSum = A number in a circle outside the grid is the sum of the first X digits from that side, where X is the first digit.

rule-name-Skyscraper =
    { $line ->
        [row] the skyscraper clue { $value } of row { $row } from { $first }
       *[column] the skyscraper clue { $value } of column { $column } from { $first }
    }
rule-text-Skyscraper = A number in a square outside the grid counts the digits seen from that side. A digit is seen if it is larger than all before it.

rule-name-NumberedRoom =
    { $line ->
        [row] the numbered room { $value } of row { $row } from { $first }
       *[column] the numbered room { $value } of column { $column } from { $first }
    }
rule-text-NumberedRoom = A number in a diamond outside the grid is the digit in the Xth cell from that side, where X is the first digit.

rule-name-Candidates = the candidates given in { $first }
rule-text-Candidates = A cell with small digits holds one of them.

clue-name-given = the { $digit } in { $cell }
clue-name-on-edge = { $name } between { $first } and { $last }
