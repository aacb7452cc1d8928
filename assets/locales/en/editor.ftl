### The text of `src/features/editor`.

editor = Type a puzzle
blank = Blank
clear = Clear
solve = Solve
hide = Hide
draft-replaced = This grid has replaced the one that you were typing. Undo brings yours back.
draft-brought-back = This is an earlier draft. The other is kept too: Undo goes round them all.
draft-not-imported = The file’s half-typed puzzle was left out, because the editor has another. Clear that and import again to get it.
next-fix = Next
fix = Fix
draft-empty = Type the clues, row by row. Space or 0 leaves a cell blank.
draft-unique = One solution. The level is { $level }.
draft-unique-beyond = One solution, but it needs trial and error.
draft-unique-grading = One solution. Finding its level…
draft-begun =
    { $clues ->
        [one] { $clues } clue so far, and several solutions.
       *[other] { $clues } clues so far, and several solutions.
    }
draft-several = Several solutions: the shaded cells are undecided. A clue may be missing, wrong or misplaced.
draft-no-fix = No solution, and no one slip explains it.
draft-checking = Checking…
draft-change =
    No solution. Likely slip { $number } of { $count }:
    { $cell } is { $digit }, not { $typed }.
# `$digits` is listed with "or". Fix and Next are the buttons.
draft-change-several =
    No solution. Likely slip { $number } of { $count }: { $cell } could be { $digits }.
    Check your puzzle. Fix enters { $digit }, and Next offers more.
draft-move =
    No solution. Likely slip { $number } of { $count }:
    the { $typed } in { $cell } belongs in { $to }.
draft-remove =
    No solution. Likely slip { $number } of { $count }:
    the { $typed } in { $cell } is wrong or extra.
draft-cell-slip = perhaps a slip
draft-cell-undecided = undecided
draft-cell-blank = blank
draft-cell-region = region of { $cells }
photo = Photo
photo-spoken = The photo of the grid
photo-doubts =
    { $count ->
        [one] Check the cell marked “?”.
       *[other] Check the { $count } cells marked “?”.
    }
photo-other-grids = The picture has more grids. The largest was read.
digit-kind = This digit
kind-clue = Clue
kind-entry = My entry
next-doubt = Next “?”
next-doubt-spoken = Next doubtful cell
draft-cell-entry = your entry { $digit }
draft-cell-doubtful = perhaps misread
tool = Draw
tool-digits = Digits
tool-cages = Cages
tool-regions = Regions
diagonals = Diagonals
about-regions = A drag that starts in a region makes it larger, and takes cells from others. The last region need not be drawn.
digit-keys = Keys: Z for digits, X for cages, C for regions and V for diagonals.
cage-keys = Keys: Shift and the arrows draw a cage. Space goes to the next free cell, and Delete erases the cage.
region-keys = Keys: Shift and the arrows draw a region. Space goes to the next free cell, and Delete erases the region.
draft-no-cages = Drag across the cells of a cage, then type its sum.
draft-no-regions = Drag across the cells of each region.
draft-no-sum = Type the sum of the cage at { $cell }.
draft-impossible-sum =
    { $count ->
        [one] The cage at { $cell }: no digit is { $sum }.
       *[other] The cage at { $cell }: no { $count } different digits add up to { $sum }.
    }
draft-wrong-total = The sums add up to { $total }, but must add up to { $due }.
draft-in-pieces = The outline at { $cell } is in several pieces. Erase it and draw it again.
draft-small-region = The region at { $cell } has { $count } of its { $side } cells.
draft-no-region = { $count } cells are in no region yet.
draft-uncaged =
    { $count ->
        [one] Several solutions so far. { $count } cell is in no cage.
       *[other] Several solutions so far. { $count } cells are in no cage.
    }
draft-variant-several = Several solutions. A clue, an outline or a diagonal may be missing, wrong or misplaced.
draft-variant-unsolvable = No solution. Check the clues, the sums and the outlines.
draft-conflict = No solution: the shaded clues contradict each other. Check those.
draft-change-sum = No solution. Likely slip { $number } of { $count }: the cage at { $cell } is { $sum }, not { $typed }.
