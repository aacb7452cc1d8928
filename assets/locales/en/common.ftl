### Words that more than one part of the game uses.

cancel = Cancel
close = Close
ok = OK
size = Size
# For the sizes that are played but not generated.
other-size = Other size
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
level-beyond = Extreme+
level-unrated = Unrated
level-unchecked = Unchecked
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
kind = Kind
kind-classic = Classic
kind-mixed = Mixed rules
kind-fog = Fog
kind-published = Own rules
variant-name =
    { $variant ->
        [killer] Killer
        [jigsaw] Jigsaw
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Thermo
        [arrow] Arrow
        [kropki] Kropki
        [xv] XV
        [even-odd] Even-odd
        [anti-knight] Anti-knight
        [anti-king] Anti-king
        [non-consecutive] Non-consecutive
        [whispers] Whispers
        [renban] Renban
        [sandwich] Sandwich
        [full-kropki] Full Kropki
        [full-xv] Full XV
        [entropic] Entropic
        [zipper] Zipper
        [region-sum] Region sum
        [palindrome] Palindrome
        [between] Between
        [quadruple] Quadruple
        [x-sum] X-sum
        [skyscraper] Skyscraper
        [fog] Fog
       *[little-killer] Little killer
    }
previous-kind = Previous kind
next-kind = Next kind
day-count =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
days-in-a-row =
    { $days ->
        [one] { $days } day so far
       *[other] { $days } days in a row
    }
