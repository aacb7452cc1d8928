### The text of `src/features/import`.

open = Open
about-opening = You can also drop a file on the board.
text-too-large = the text is larger than the limit of 16 MB for puzzles
collection = Collection
next-unsolved = Next unsolved
solved-mark = ✓ solved
paste = Paste
paste-effect = A copied puzzle, link or screenshot
open-file = Open a file
open-file-effect = A puzzle, a collection or a photo
take-photo = Take a photo
take-photo-effect = Of a puzzle on paper, even half solved
reading-picture = Reading the picture. It stays on this device.
picture-no-grid = No Sudoku was found in the picture. Try one that shows the whole grid, sharp and well lit.
picture-other-size = The picture shows a grid of { $rows }×{ $columns } cells, and only 9×9 and 6×6 are read. Get the whole grid in view, or type the puzzle in.
picture-too-large = The picture is larger than the limit of { $megapixels } megapixels and { $megabytes } MB. Crop it, or take a smaller one.
picture-damaged = The picture is damaged, or of a kind that cannot be read here. Save it as PNG or JPEG, and try again.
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
