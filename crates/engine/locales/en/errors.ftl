### Why a setup is no puzzle, or no puzzle was made.
###
### The English starts in lower case and has no full stop, as it follows a file's name or a label.

## Rules

error-misshapen-rule =
    { $row ->
        [0] a rule of the kind { $key } has cells or a value that do not fit it or the board
       *[other] the { $key } at row { $row }, column { $column } has cells or a value that do not fit it or the board
    }
error-regions = the regions must cover the board, each with as many cells as a row
error-needs-boxes = the rule { $key } needs boxes or regions, and the board has neither
error-too-many-rules = the puzzle has more cages, lines and other marks than the limit of { $limit }

## Solving

error-no-solution = no solution
error-multiple-solutions = multiple solutions

## Generating

error-not-found = found no such puzzle in a bounded search; another seed may
error-size-not-offered = new puzzles come in the sizes 4, 6, 8, 9, 10, 12 and 16; a puzzle of another size can be opened and played
error-level-not-offered = 4×4 and 6×6 puzzles come only in easy, medium and hard
error-technique-not-offered = with this size and symmetry, that technique is never the hardest step, or too seldom to be found
error-variant-not-offered = variants come as 9×9 from easy to master, and as 6×6 from easy to hard, except that there is no 6×6 windoku or hard 6×6 anti-knight; fog goes up to hard
error-impossible = no grid of this size keeps all those rules at once
error-symmetry-not-offered = a 6×6 jigsaw cannot be symmetric about its diagonal; choose another symmetry
error-too-easy = it already has one solution and is easier than that; take a clue away, or choose an easier level
error-not-completed = found no givens that make it a puzzle of that level; try another level
error-not-under-fog = fog does not mix with clues outside the grid, or with rules that count a missing mark
error-mix-not-found = found no puzzle of this size and level that needs all those rules; try fewer of them, or another level or seed

## Links

error-not-an-address = an address starts with https:// or http://, and has no spaces and at most 200 characters
error-too-many-drawings = the puzzle passes the limit of 5,000 drawings, 100,000 points or 64 KiB of text
error-off-board = a drawing, the fog or the stored solution does not fit the board
