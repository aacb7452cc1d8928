### The reasons of steps about the rules that only published puzzles have. They are built as those in
### `variant-steps.ftl` are. `$ways` is a list such as "1+9 or 2+8", and is empty if it would be too long.

step-list-times = { $items }×{ $next }

## Entropic, modular and parity lines

# `$groups` is such as "1/2/3, 4/5/6 and 7/8/9".
step-turns =
    { $line ->
        [parity] On { $rule }, odd and even digits take turns.
       *[other] On { $rule }, the groups { $groups } take turns, and every third cell is from the same group.
    }
# It follows "is" or "cannot be".
step-group =
    { $name ->
        [low] low
        [middle] in the middle group
        [high] high
        [odd] odd
        [even] even
       *[other] in the group { $digits }
    }
# `$turns` is a `step-turns`, and `$group` a `step-group`.
step-turns-known = { $turns } { $source } is { $digits }, which is { $group }, so { step-conclusion }.
step-turns-missing = { $turns } { $source } cannot be { $group }, so { step-conclusion }.
step-turns-needed = { $turns } { $source } cannot be { $group }. That leaves the group to { $targets }, so { step-conclusion }.

## Slow thermometers, indexers and numbered rooms. The two ties stand in a `step-partner`.

step-tie-order =
    { $relation ->
        [at-least] Along { $rule }, { $partners } cannot be smaller than { $source }.
       *[at-most] Along { $rule }, { $partners } cannot be greater than { $source }.
    }
step-tie-index = Because of { $rule }, { $pointer } is { $place } exactly when { $target } is { $sought }.
step-index-points = For { $rule }, the { $known } in { $source } says that { $digit } stands in place { $known }, so { $cell } is { $digit }.
step-index-found = For { $rule }, { $cell } gives the place of the { $known }. That is in { $source }, in place { $digit }, so { $cell } is { $digit }.

## Other lines

step-nabner-sets =
    { $ways-count ->
        [0] No two digits on { $rule } are equal or consecutive. A candidate stays only if the other cells can complete such a set, so { step-conclusion }.
       *[other] No two digits on { $rule } are equal or consecutive. They can only be { $ways }, so { step-conclusion }.
    }
# `$source` is two filled neighbours, if the line has any.
step-same-difference =
    { $source-count ->
        [0] Neighbours on { $rule } all differ by one amount, which can only be { $gaps }.
       *[other] On { $rule }, { $source } differ by { $gaps }, and all other neighbours must too.
    } A candidate stays only if such steps lead from it to both ends, so { step-conclusion }.
step-ten-runs =
    { $ways-count ->
        [0] The digits on { $rule } split into runs that add up to { $total }. With { $removed } in { $targets }, its run cannot be completed so that the rest splits too, so { step-conclusion }.
       *[other] The digits on { $rule } split into runs that add up to { $total }. In the line’s order, the run through { $targets } can only be { $ways }, so { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] The diamonds of { $rule } differ by at least { $gap }. Whatever { $source } hold, their range takes in { $digits }, so { step-conclusion }.
       *[room] The diamonds of { $rule } differ by at least { $gap }. Every range from { $source } that leaves enough digits for the line takes in { $digits }, so { step-conclusion }.
    }
step-lockout-diamond = The digits on { $rule } lie outside the range of its diamonds. With { $removed } in { $targets }, no candidate of { $source } is at least { $gap } away and leaves enough digits for the line, so { step-conclusion }.

## X-sums and skyscrapers. `$first` is the cell next to the clue.

# `$total` is a number or a `step-equation`.
step-x-sum-length =
    { $bound ->
        [most] For { $rule }, { $first } also says how many cells are added. With { $removed } there, the sum is at most { $total }, so { step-conclusion }.
       *[least] For { $rule }, { $first } also says how many cells are added. With { $removed } there, the sum is at least { $total }, so { step-conclusion }.
    }
step-x-sum-sets = For { $rule }, { $first } also says how many cells are added. Starting with it, the sum can only be { $ways }, and the other digits come after those, so { step-conclusion }.
step-x-sum-cases = For { $rule }, { $first } also says how many cells are added. { step-by-example }
step-tried-x-sum = If { $tried-cell } were { $tried }, the other cells’ candidates could not complete that sum
step-skyscraper-one = For { $rule }, { $first } must hide all the others. Only { $most } does that, so { step-conclusion }.
step-skyscraper-height = For { $rule }, { $seen } rising digits must be seen. To leave enough larger ones, { $first } is at most { $most }, and that limit grows by 1 with each cell, so { step-conclusion }.
step-skyscraper-view = For { $rule }, the number of digits seen must be { $seen }. With { $removed } in { $targets }, the other cells’ candidates could only make it { $counts }, so { step-conclusion }.

## Product cages

# `$count` is how many cells are empty. This sentence is the `$demand` of those below.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [one] In { $rule }, the one digit is { $rest }.
               *[other] In { $rule }, { $count } digits multiply to { $rest }.
            }
       *[other]
            { $count ->
                [one] In { $rule }, dividing by { $placed } leaves { $rest } for the last cell.
               *[other] In { $rule }, dividing by { $placed } leaves { $rest } for the other { $count } cells.
            }
    }
step-product-last = { $demand } No other cell is empty, so { $cell } is { $digit }.
step-product-factors = { $demand } That cannot be divided by { $digits }, so { step-conclusion }.
step-product-ways = { $demand } That can only be { $ways }, so { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } That can only be { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] If { $tried-cell } were { $tried }, no whole number would be left for { $cells }
       *[yes] If { $tried-cell } were { $tried }, { $rest } would be left for { $cells }, and no digits that fit there make that
    }

## Names of techniques

technique-Indexing = Indexing
technique-GroupsInTurn = Groups in Turn
technique-Factors = Factors
technique-SkyscraperHeight = Skyscraper Height
technique-XSumLength = X-Sum Length
technique-GroupCandidates = Group Candidates
technique-ProductCombinations = Product Combinations
technique-NabnerSets = Nabner Sets
technique-SameDifference = Same Difference
technique-TenRuns = Ten Runs
technique-LockoutRange = Lockout Range
technique-XSumCombinations = X-Sum Combinations
technique-SkyscraperView = Skyscraper View
technique-XSumCases = X-Sum Cases
technique-SkyscraperCases = Skyscraper Cases
