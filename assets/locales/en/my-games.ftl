### The text of `src/features/my_games`.

about-solved-games = Up to 50 of the latest are kept. Choose a solved game to review it.
about-games = A game that you leave waits here once you have made a move in it. A daily puzzle is kept even with no move.
no-unfinished-games = No game is waiting. Start one, and it stays here until you finish it.
no-finished-games = Solve a puzzle, and you can review it here, move by move.
remove = Remove
keep = Keep
games = My games
game-given-up = Given up
unfinished = Unfinished
finished = Finished
remove-question = Remove this { $game }?
cells-left =
    { $count ->
        [one] { $count } cell left
       *[other] { $count } cells left
    }
open-solved-game = Review
on-the-board = on the board
all-kinds = All kinds
