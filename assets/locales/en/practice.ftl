### The text of `src/features/practice`.

practice = Learn
welcome = New to Sudoku? Learn the rules
no-thanks = No, thanks
all-lessons = All lessons
see-example = See the example
try-one = Try one
try-again = Try again
another = Another
skip = Skip
let-me-try = Let me try
answer = Answer
play-small = Play a 4×4
list-or = { $first } or { $next }
cell-candidates = candidates { $digits }
the-rules = The rules
rules-idea =
    Fill the board so that every row, column and thick-edged box holds each digit once: here 1 to 4. You never need to guess. The name r1c4 means row 1, column 4.
rule-out = Rule out
place = Place
to-practise = to practise
right-count = { $count } right
right-count-learnt = { $count } right ✓
start-here = Start here, on a 4×4
three-right-finish = Three right answers finish a lesson
cost-stalls =
    { $stalls ->
        [one] It cost you { $stalls } stall
       *[other] It cost you { $stalls } stalls
    }
cost-hints =
    { $hints ->
        [one] It cost you { $hints } hint
       *[other] It cost you { $hints } hints
    }
cost-both =
    It cost you { $stalls ->
        [one] { $stalls } stall
       *[other] { $stalls } stalls
    } and { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
next-lesson = Next: { $name }
task-finding = Finding a position…
task-idea = { $name }: the idea
task-example = { $name }: a worked example
task-wrong = Not that one
task-right = Right
task-told = { $name }: the answer
task-rules = Find a row, column or box with one empty cell. Select it, and fill it.
task-rule-out = { $name }: select a cell, and press a digit that it rules out.
task-place = { $name }: select a cell, and press the digit that it places.
lesson-caption = Lesson · { $level }
reason-with-chain-key = { $reason } Solid arrows are strong links and dashed ones weak; discs are taken as true and rings as false.
# `$rule` is a `rule-text` of the engine.
rule-of-this-board = This board has an extra rule. { $rule }
your-answer = Your answer
answer-placed = { $cell } is { $digit }?
answer-ruled-out = { $cell } is not { $digit }?
wrong-with-nudge = { $why } { $nudge }
wrong-filled = { $cell } has its digit already. Choose an empty cell.
wrong-clash =
    { $house ->
        [row] There is already { $digit } in { $peer }, in the same row.
        [column] There is already { $digit } in { $peer }, in the same column.
        [region] There is already { $digit } in { $peer }, in the same region.
        [rule] There is already { $digit } in { $peer }, and this puzzle’s rules make the two cells differ.
       *[box] There is already { $digit } in { $peer }, in the same box.
    }
wrong-no-candidate = { $digit } is no candidate there: an earlier step ruled it out.
wrong-placed = { $cell } can also be { $others }, and in the solution it is not { $digit }.
wrong-ruled-out = { $digit } is the true digit of { $cell }, so nothing can rule it out.
wrong-other-technique = True, but what shows it is { $other }, not { $technique }.
wrong-unproven = True, but no { $technique } here shows it.
variants = Variants
other-rules = Other rules
learnt-of = { $learnt } of { $count } learnt
rule-of-variant = The { $kind } rule
play-one = Play one
