### The text of `src/features/sums`.

sum-heading =
    { $count ->
        [one] { $sum } in { $count } cell
       *[other] { $sum } in { $count } cells
    }
sum-short = { $sum } in { $count }
no-cage-selected = Select a cage for its combinations
selection-sum = These { $count } cells add up to { $sum }
selection-no-sum = No known sum for these { $count } cells
about-combinations = Press a combination to strike it out.
# For a cage, a diagonal and an arrow, `$sum` is a `sum-heading`. `$tip` is the cell where the arrow ends.
cage-heading = Cage: { $sum }
diagonal-heading = Diagonal: { $sum }
arrow-heading = Arrow to { $tip }
arrow-heading-with-sum = Arrow to { $tip }: { $sum }
sandwich-row = Row { $number }
sandwich-column = Column { $number }
# `$line` is one of the two above.
sandwich-heading = { $line }: { $sum } between { $low } and { $high }
empty-sandwich = { $low } and { $high } are side by side.
next-sum = Next sum here, showing { $number } of { $count }
no-combination = No combination fits the digits on the board.
no-combination-short = No combination fits
many-combinations = Too many combinations to list. They appear when { $count } or fewer are left.
many-combinations-short = Too many combinations to list
about-totals = Select whole rows, columns or boxes to see their total.
about-cages = The digits in a cage add up to its number, and do not repeat. Select whole cages to see their total.
strike-out = Strike out { $digits }
more-combinations = More combinations, page { $page } of { $count }
