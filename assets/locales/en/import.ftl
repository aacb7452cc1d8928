### The text of `src/features/import`.

open = Open
about-opening = You can also drop a file on the board.
text-too-large = the text is larger than the limit of 16 MB for puzzles
collection = Collection
next-unsolved = Next unsolved
solved-mark = ✓ solved
paste = Paste
paste-effect = A puzzle or a link that you have copied
open-file = Open a file
open-file-effect = One puzzle, or a whole collection
type-in = Type one in
type-in-effect = From paper, with a check for slips
collection-effect = The list that you opened last
puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
unreadable-count = { $count } could not be read
collection-row = { $number }, { $puzzle } { $mark }
begun = begun
drawings-not-read = Take care: { $warning }.
workbench-effect = Your own, with any rules
edit-puzzle = Edit this puzzle
edit-puzzle-effect = A copy of it. This game becomes unranked
