### The words on a printed sheet. Its fonts have only the characters of Latin-1.

# The title in the PDF's properties.
sheet-title = Sudoku

sheet-puzzle = Puzzle { $number }
sheet-solution = Solution { $number }
# "Beyond" is harder than every level.
sheet-level =
    { $level ->
        [easy] { $side }×{ $side } easy
        [medium] { $side }×{ $side } medium
        [hard] { $side }×{ $side } hard
        [expert] { $side }×{ $side } expert
        [master] { $side }×{ $side } master
        [extreme] { $side }×{ $side } extreme
       *[beyond] { $side }×{ $side } beyond
    }
sheet-already-solved = { $side }×{ $side } already solved
# Beside the QR code.
sheet-scan = Scan for a hint
