### The board, its panels and its dialogs.

working = Preparing the puzzle
about-help = Check, Undo mistakes and Reveal count as help, and so does finishing more than { $cells } cells.
limit-title = Three mistakes
limit-body = You can still finish this puzzle, but its time will not be ranked.
go-on = Go on unranked
hints = Hints
link-damaged = the link is damaged
not-offered = 4×4 and 6×6 puzzles come only in easy, medium and hard.
not-generated = No puzzle was made: { $cause }.
variant-refused = That puzzle cannot be played: under the rules that were read, it has { $reason }.
forked = This game was also played in another window. Both versions are kept in My games.
played-on-both = You have another version of this game. The board shows the version that you just opened, and the other is in My games.
unranked = Unranked
unranked-by-setting = This game is now unranked, because Show mistakes tells you more than it did when you entered your digits.
time = Time
paused = Paused
resume = Resume
mode = Mode
redo = Redo
erase = Erase
more = More
game-damaged = it is damaged
bad-rules = its rules are for another size
bad-move = move { $number } does not fit the puzzle
bad-puzzle = its puzzle has { $reason }
kind-of-game = { $size } { $level }
kind-of-daily = Daily, { $day } { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $size } { $kind }
month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
standing-automatic-notes = automatic notes
standing-helped = helped
standing-unranked = unranked
paint-orange = orange
paint-turquoise = turquoise
paint-green = green
paint-yellow = yellow
paint-violet = violet
paint-pink = pink
cell-in-fog = in the fog
paint-grey = grey
paint-lime = lime
paint-blue = blue
cell-given = given
cell-notes = notes { $digits }
cell-corner-notes = corner notes { $digits }
cell-centre-notes = centre notes { $digits }
cell-note-colour = note { $digit } is { $colour }
cell-wrong = wrong
cell-clashing = clashing
cells-selected = { $count } cells selected
status-daily = Daily, { $day } { month-short }
status-daily-unranked = { $day } { month-short }, unranked
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Nothing is wrong so far
verdict-no-clash = No clash. The solution is not known
verdict-wrong =
    { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }
verdict-went-back =
    { $count ->
        [one] Went back { $count } move
       *[other] Went back { $count } moves
    }
verdict-erased =
    { $count ->
        [one] Erased { $count } wrong digit
       *[other] Erased { $count } wrong digits
    }
verdict-full-but-wrong = Full, but not yet right
verdict-bookmarked = Bookmarked. Go to it from More
verdict-not-only-singles = Not yet: a harder step is still needed
verdict-finish-blocked = Not yet: a digit is wrong
verdict-already-right = That digit is right
status-notes-hidden = Notes hidden
choose-note-to-colour = Press the digit of the note to colour
verdict-given-up = You gave up. This is the solution
mode-digit = Digit
mode-notes = Notes
mode-corner = Corner
mode-centre = Centre
mode-colour = Colour
mode-pen = Pen
key-spoken = { $symbol }, { $remaining } left
key-remaining = { $count } left
colour-the-cell = Cell
colour-a-note = Note
colour-this-note = Note { $digit }
more-notes = Notes
more-bookmark = Bookmark
more-help = Help
more-game = This game
fill-notes = Fill notes
fill-notes-effect = Every digit that can go in each cell
check = Check
check-effect = Marks the digits that are wrong
check-clashes-effect = Marks the digits that clash
go-back = Undo mistakes
go-back-effect = To the last position with no wrong digit
restart = Start over
restart-effect = Clears the board; the clock runs on
hide-notes = Hide notes
show-notes = Show notes
hide-notes-effect = They are kept while out of sight
bookmark = Set bookmark
bookmark-effect = Remembers this position
return = Go to bookmark
return-effect = To the bookmarked position
reveal = Reveal
reveal-effect = Enters the selected cell’s true digit
finish = Finish
finish-effect = Fills the rest, if only the simplest steps are left
give-up = Give up
give-up-effect = Shows the solution
give-up-question = Give up?
about-giving-up = You will see the solution, and the game will not count as solved.
show-solution = Show solution
keep-playing = Keep playing
next-puzzle = Next puzzle
result-faster = That is { $gap } faster than your usual { $usual }.
result-slower = That is { $gap } slower than your usual { $usual }.
result-as-usual = That is exactly your usual time.
result-shared = I solved Sparkdoku ({ $game }) in { $time }
hint-count =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
result-solved-before = played before
result-given-up = no win, since you gave up
result-unchecked = The board is full and nothing clashes. Sparkdoku could not check the setter's own rules.
result-first = First solve of this kind
result-best = Your best, by { $gain }
result-streak = Streak
result-setter-says = The setter says: “{ $message }”
attempts =
    { $count ->
        [0] Proving its solution and finding its level
       *[other] Trying puzzle { $count }
    }
test-play = Test play
about-test-play = This test is not saved or counted. The pencil leads back.
