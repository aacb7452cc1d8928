### The text of `src/features/cages`.

cage-heading =
    { $count ->
        [one] { $sum } in { $count } cell
       *[other] { $sum } in { $count } cells
    }
cage-short = { $sum } in { $count }
no-cage-selected = Select a cage for its combinations
selection-sum = These { $count } cells add up to { $sum }
selection-no-sum = No known sum for these { $count } cells
about-combinations = Press a combination to strike it out.
no-combination = No combination has the digits that are in this cage.
about-cages = The digits in a cage add up to its number, and do not repeat. Select whole cages to see their total.
strike-out = Strike out { $digits }
more-combinations = More combinations, page { $page } of { $count }
