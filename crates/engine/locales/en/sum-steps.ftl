### The reasons of steps about sums. A reason is several of these sentences.
###
### `$equation` is such as "r1c2 + r1c3 = 15 − 4 = 11", where 4 is a placed digit. `$working` is such as
### "(1 + 2) + (1 + 2 + 3) = 9". `$rules` is a list of names, and `$placed` a list of `step-placed-digit`.

step-list-brackets = ({ $items })

## Where the sum comes from

step-sum-demand =
    { $placed-count ->
        [0] For { $rule }, { $equation }.
       *[other] For { $rule }, given { $placed }, { $equation }.
    }
step-sum-of-houses = The digits of { $houses } add up to { $total }.
step-ring = The ring of 16 cells around the centre box holds the same digits as the four 2×2 squares in the corners, as it does in every Sudoku.
step-sums-taken =
    { $rules-count ->
        [0] That leaves { $equation }.
        [one] Putting in the sum of { $rules } gives { $equation }.
       *[other] Putting in the sums of { $rules } gives { $equation }.
    }
step-sums-added = Adding up { $rules } gives { $equation }.
step-sums-shared = The sums of { $rules } both have { $cells }. Taking one from the other gives { $equation }.
step-sum-placed = This includes { $placed }.

## What follows from it

step-last-of-sum =
    { $placed-count ->
        [0] For { $rule }, one cell makes the whole { $working }, so { $cell } is { $digit }.
       *[other] For { $rule }, the sum lacks only { $cell }. Given { $placed }, it needs { $working }, so { $cell } is { $digit }.
    }
step-sum-solved = Only one digit does that, so { $cell } is { $digit }.
# `$side` is such as "r1c2 + r1c3". `$peers` says whether any of those cells see each other.
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] Cells that see each other differ, which makes { $side } at least { $working }.
               *[most] Cells that see each other differ, which makes { $side } at most { $working }.
            }
       *[none]
            { $bound ->
                [least] { $side } is at least { $working }.
               *[most] { $side } is at most { $working }.
            }
    }
step-sum-limit =
    { $peers ->
        [some]
            { $bound ->
                [least] Cells that see each other differ, which makes { $side } at least { $working }, so { step-conclusion }.
               *[most] Cells that see each other differ, which makes { $side } at most { $working }, so { step-conclusion }.
            }
       *[none]
            { $bound ->
                [least] { $side } is at least { $working }, so { step-conclusion }.
               *[most] { $side } is at most { $working }, so { step-conclusion }.
            }
    }
step-sum-spare =
    { $spare ->
        [0] That leaves nothing to spare, so { step-conclusion }.
       *[other] That leaves only { $working } to spare, so { step-conclusion }.
    }
# `$ways` is such as "1 + 5 or 2 + 4". It is empty if they are too many to list.
step-sum-combinations =
    { $ways-count ->
        [0] Try each candidate with those of the other cells. Some cannot complete the sum, so { step-conclusion }.
       *[other] Their candidates make that only as { $ways }, so { step-conclusion }.
    }
step-parity-known =
    { $parity ->
        [odd] { $terms } can only be odd.
       *[even] { $terms } can only be even.
    }
step-parity-pair = Because of { $rule }, one of { $cells } is odd and the other is even.
step-parity =
    { $parity ->
        [odd] The sum then comes out right only if { $open } is odd, so { step-conclusion }.
       *[even] The sum then comes out right only if { $open } is even, so { step-conclusion }.
    }
# `$placed` is the set that has `$count` of the digit `$sought`.
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] The squares have no place for { $sought }, so { step-conclusion }.
               *[other] The ring already has { $count } of the digit { $sought }, and only { $count } of the squares can hold one. Each of those has one and the ring has no more, so { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] The ring has no place for { $sought }, so { step-conclusion }.
               *[other] The squares already have { $count } of the digit { $sought }, and only { $count } of the ring’s sides can hold one. Each of those has one and the squares have no more, so { step-conclusion }.
            }
    }
