### The text of `src/features/workbench`.

workbench = Set a puzzle
bench-untitled = Untitled
bench-details = This puzzle
bench-drafts = Drafts
bench-test = Test
bench-back = Back to setting
bench-not-ready = A puzzle needs exactly one solution before you can test or share it.
bench-more = More rules
bench-drawn-rules = To draw
bench-whole-board = For the whole board
bench-symmetry = Symmetry
bench-no-symmetry = No symmetry
bench-turn = Turn
bench-mirror = Mirror
bench-diagonal = Diagonal
bench-no-fog = Remove the fog
bench-how-digit = Press a cell, then its digit.
bench-how-fog = Press or drag over the cells that are lit at the start. Fog covers the rest.
bench-how-regions = Drag across each region. Press a cell to take it out of its region.
bench-how-cell = Press a cell to mark it, and again to remove the mark.
bench-how-candidates = Press a cell, then the digits that it may hold.
bench-how-area = Drag across the cells. Press an area to remove it.
bench-how-cage = Drag across the cells, then type the number. Press a cage to change it.
bench-how-edge = Drag from a cell to its neighbour. Drag again to remove the mark.
bench-how-sign = Drag from the smaller digit to the larger.
bench-how-line = Drag from the line’s start. Press a line to remove it.
bench-how-valued-line = Drag along the line. Type a number if it is not the usual one.
bench-how-arrow = Drag from the circle. For a pill, then type how many cells it has.
bench-how-outside = Drag inwards from the cell beside the clue, then type its number.
bench-how-corner = Drag diagonally across a corner, then type its digits.
bench-how-copy = Drag across the cells to copy. Press a clone to remove it.
bench-how-place-copy = Now press where the copy of the first cell goes.
bench-how-number = Type what it shows.
bench-misfit = This rule does not fit those cells, or a board of this size.
bench-needs-boxes = “{ $rule }” needs boxes or regions.
bench-bad-number = { $number } does not fit here. Type another number.
bench-no-solution = No solution
bench-one-solution = One solution
bench-several = Several solutions
bench-regions-unfinished = Unfinished regions
bench-cells-left = Cells in no whole region yet: { $count }. The last region need not be drawn.
# These three are a heading, and also `$solutions` in `bench-suggestion`.
bench-solutions =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
bench-about-so-many = about { $count } solutions
bench-about-power = about { $whole }.{ $tenth } × 10^{ $exponent } solutions
bench-ignores-fog = These findings ignore the fog: test whether a player can get through it.
bench-about-notes = The notes are the digits that some solution has. A blank cell can hold any digit.
bench-about-differing = The two solutions differ in the shaded cells.
bench-unknown-rules = This counts only the rules that Sparkdoku knows.
bench-finding-conflict = Finding the clues that contradict each other…
bench-conflict =
    { $count ->
        [one] { $count } clue cannot be kept. Its cells are red.
       *[other] { $count } clues contradict each other. Their cells are red.
    }
bench-reach =
    { $count ->
        [one] Logic alone places { $count } digit, up to { $level }.
       *[other] Logic alone places { $count } digits, up to { $level }.
    }
bench-reach-none = Logic alone places no digit yet.
bench-solved-by-logic = The level is { $level }. The hardest step is { $number } of { $count }: { $step }.
bench-all-needed = Every clue is needed.
bench-show = Show
bench-notes = Notes
bench-solution = Solution
bench-nth-solution = Solution { $number }
bench-steps = Steps
bench-step-number = { $number } of { $count }
bench-hardest = Hardest
bench-no-step = Logic finds no step yet.
bench-suggestions = Suggestions
# `$clue` is one of the engine’s `rule-name` or `clue-name` messages. The game capitalises the sentence.
bench-suggestion = { $clue } leaves { $solutions }
bench-not-needed = { $clue } is not needed
bench-repair = { $clue } should be { $number }
bench-may-be-at-fault = { $clue } may be the one at fault
bench-part-of-conflict = { $clue } is part of the contradiction
bench-add = Add
bench-show-all = Show all { $count }
bench-complete = Finish it for me
bench-add-fewest = Add the fewest digits
bench-stop = Searching… Cancel
bench-completed = Digits added: { $count }. The level is { $level }.
bench-not-completed = Nothing was added: { $cause }.
bench-author = Your name
bench-our-words = Write the rules for me
bench-about-our-words = Until you edit them, the rules follow what you draw, and each player reads them in their own language.
bench-about-own-words = Players read these words as they are. Keep them in step with what you draw.
bench-drop-drawings = Remove the original drawings
bench-about-drawings = The original drawings stay, even when you remove the rule that one shows.
bench-new = New draft
bench-facts = Digits: { $digits } · Rules: { $rules }
bench-remove-question = Remove this draft?
bench-about-drafts = A draft is kept here from its first change.
# On a button. `$kind` is the rule’s name in the code.
bench-rule =
    { $kind ->
        [Jigsaw] Regions
        [NoBoxes] No boxes
        [RisingDiagonal] Rising diagonal
        [FallingDiagonal] Falling diagonal
        [Windoku] Windoku
        [DisjointGroups] Disjoint groups
        [ExtraRegion] Extra region
        [AntiKnight] Anti-knight
        [AntiKing] Anti-king
        [NonConsecutive] Non-consecutive
        [Cage] Cage
        [ProductCage] Product cage
        [Clone] Clone
        [RowIndexer] Row indexer
        [ColumnIndexer] Column indexer
        [Odd] Odd
        [Even] Even
        [Minimum] Minimum
        [Maximum] Maximum
        [Thermometer] Thermo
        [SlowThermometer] Slow thermo
        [Whisper] Whisper
        [Renban] Renban
        [Palindrome] Palindrome
        [RegionSum] Region sum
        [EntropicLine] Entropic
        [ModularLine] Modular
        [ParityLine] Parity
        [Zipper] Zipper
        [Nabner] Nabner
        [SameDifference] Same difference
        [TenLine] Ten line
        [Lockout] Lockout
        [DoubleArrow] Double arrow
        [Between] Between
        [Arrow] Arrow
        [WhiteDot] White dot
        [BlackDot] Black dot
        [NegativeRatio] All black dots
        [Xv] XV
        [NegativeXv] All Xs and Vs
        [Inequality] Inequality
        [Quadruple] Quadruple
        [LittleKiller] Little killer
        [Sandwich] Sandwich
        [XSum] X-sum
        [Skyscraper] Skyscraper
        [NumberedRoom] Numbered room
        [Candidates] Given candidates
       *[other] { $kind }
    }
