### The text of `src/features/practice`.

practice = Learn
welcome = New to Sudoku? Learn the rules
no-thanks = No, thanks
all-lessons = All lessons
try-one = Try one
try-again = Try again
another = Another
skip = Skip
let-me-try = Let me try
answer = Answer
list-or = { $first } or { $next }
cell-candidates = candidates { $digits }
the-rules = The rules
first-steps = First steps
rules-of-variants = The rule of each kind
more-techniques = More techniques
start-lesson = Start
continue-lesson = Continue
so-many-of = { $number } of { $count }
learnt = learnt
well-done = Well done
all-learnt = All learnt
all-learnt-text = You have finished every lesson on this path. Each has more exercises whenever you like.
step-of = Step { $number } of { $count }
the-rule = The rule
the-idea = The idea
an-example = An example
rules-rows = This small Sudoku is solved. Every row holds 1, 2, 3 and 4, once each.
rules-columns = Every column holds each digit once, too.
rules-boxes = So does every box, which has a thick edge. Those are all the rules.
rules-goal = Fill the empty cells so that no digit repeats in a row, a column or a box. You never need to guess.
rules-cell-names = A cell is named by its place. This one is { $cell }: row { $row }, column { $column }.
look-at-candidates = { $nudge } The small digits are candidates: what a cell can still hold. Only those that matter are shown.
look-at-one-candidate = { $nudge } A small { $digit } marks each cell that can still hold it. The other candidates are hidden.
chain-key = A solid arrow says “if not this, then that”, and a dashed one “if this, then not that”. Discs are taken as true, and rings as false.
task-finding-puzzle = Finding a puzzle…
task-unproven = True, but for another reason
right-anyway = Yes, that is so in the solution. It keeps every rule.
wrong-breaks-rule = That breaks this board’s extra rule. { $rule }
wrong-leaves-nothing = Then every digit would break a rule in { $other }.
wrong-leads-to-nothing = It breaks no rule yet. But fill in what must follow, and every digit would break one in { $other }.
finish-lesson = Finish
lesson-learnt = You have learnt: { $name }
learnt-then-next = Play a puzzle that needs it, or go on to the next lesson: { $next }.
play-puzzle = Play a puzzle
go-to-next-lesson = Next lesson
rule-out = Rule out
place = Place
to-practise = to practise
start-here = Start here, on a 4×4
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
task-finding = Finding a position…
task-wrong = Not that one
task-right = Right
task-told = { $name }: the answer
task-rules = Find a row, column or box with one empty cell. Select it, and fill it.
task-rule-out = { $name }: select a cell, and press a digit that it rules out.
task-place = { $name }: select a cell, and press the digit that it places.
lesson-caption = Lesson · { $level }
# `$rule` is a `rule-text` of the engine.
rule-of-this-board = This board has an extra rule. { $rule }
your-answer = Your answer
answer-placed = { $cell } is { $digit }?
answer-ruled-out = { $cell } is not { $digit }?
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
learnt-of = { $learnt } of { $count } learnt
rule-of-variant = The { $kind } rule
