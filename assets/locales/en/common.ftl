### Words that more than one part of the game uses.

cancel = Cancel
close = Close
ok = OK
size = Size
level = Level
higher-level = Higher level
solved = Solved
play = Play
tell-more = Tell me more
name = Sparkdoku
nothing-generated = No puzzle of that kind was found. Try again.
no-file-chosen = no file was chosen
menu = Menu
mistakes = Mistakes
pause = Pause
undo = Undo
hint = Hint
nothing-selected = Board, no cell selected
lesson = Lesson
back = Back
export = Export
puzzle-refused = That puzzle cannot be played: it has { $reason }.
not-opened = Nothing was opened: { $cause }.
choice-option = { $choice }: { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-extreme = Extreme
level-beyond = Beyond
cell-name = r{ $row }c{ $column }
cell-spoken = Row { $row }, column { $column }
list-comma = { $first }, { $next }
cell-empty = empty
previous-link = Previous link
next-link = Next link
mistake-count =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
per-cent = { $share }%
automatic-notes = Automatic notes
