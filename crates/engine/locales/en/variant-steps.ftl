### The reasons of the steps that only variants have. They end as those in `steps.ftl` do.
###
### `$rule` is a `rule-name` from `rules.ftl`, such as "the 12 cage at r1c1", or a `step-this-rule`. An
### argument that is a whole sentence of this file says so. `$placed` is a list of `step-placed-digit`, and
### `$rest` is a number or a `step-equation`.

# The clause that ends a reason, after "so". It has the arguments of a `step-outcome`, and `$further` is
# a list of more.
step-conclusion =
    { step-outcome }{ $further-count ->
        [0] { "" }
       *[other] ; { $further }
    }
# `$subject` are cells. They keep `$kept` ("3 or 4", or a `step-range`), and lose `$lost`.
# `$lost-negated` is that list as it stands after a negation.
step-outcome =
    { $outcome ->
        [cannot-be] { $subject } cannot be { $lost }
        [is-not]
            { $subject-count ->
                [one] { $subject } is { $kept }, not { $lost }
               *[other] { $subject } are each { $kept }, not { $lost }
            }
       *[is]
            { $subject-count ->
                [one] { $subject } is { $kept }
               *[other] { $subject } are each { $kept }
            }
    }
# It follows such a reason.
step-last-place = In { $house }, that leaves only { $cell } for { $digit }, so { $cell } is { $digit }.
# Another ending. `$example` is a `step-tried`: a sentence with no full stop about one of the `$failures`
# candidates that go, which is `$tried` in `$tried-cell`.
step-by-example =
    { $failures ->
        [one] { $example }, so { step-conclusion }.
        [2] { $example }. One other candidate fails in the same way, so { step-conclusion }.
       *[other] { $example }. Other candidates fail in the same way, so { step-conclusion }.
    }

## Names, lists and arithmetic

# The one cage or line that the board tints.
step-this-rule =
    { $kind ->
        [cage] this cage
        [arrow] this arrow
        [thermometer] this thermometer
        [diagonal] this diagonal
        [circle] this circle
        [whisper] this whisper
        [renban] this renban
        [palindrome] this palindrome
       *[line] this line
    }
step-placed-digit = the { $digit } in { $cell }
# It follows "is".
step-range = from { $least } to { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
# Two cells that go together, in a list of such pairs.
step-list-pair = { $items } with { $next }
step-region = the region at { $cell }
step-list-plus = { $items }+{ $next }
# Some digits of a run, which may have gaps. A dash would read as a range.
step-list-run = { $items }/{ $next }
step-nudge-rule = Look at { $rule }.
step-nudge-rule-at-cell = Look at { $cell }, and { $rule }.

## Extra peers

# These three come before a reason or a link that needs them.
step-seen-by-rules = Cells that must differ because of { $rules } also see each other.
# `$lines` are the rows or the columns that pass through some of a Windoku's windows.
step-hidden-window = In { $lines }, the shaded cells take all but one of each digit. So the unshaded cells there hold each digit once: a hidden window.
step-hidden-windows = In the rows through a window, the shaded cells take all but one of each digit. So their unshaded cells hold each digit once: a hidden window. The same goes for columns, and then for the cells left over.
step-colour-wrap-by-rule = By the houses where { $digit } has two places, { $digit } is either in { $first }, or else in { $second }. Two of the first set see each other, so { step-conclusion }.
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] In { $house }, { $digit } fits only in { $places }. Each of those shares a row or column with { $targets }, so { step-conclusion }.
                [region] In { $house }, { $digit } fits only in { $places }. Each of those shares a row, column or region with { $targets }, so { step-conclusion }.
               *[box] In { $house }, { $digit } fits only in { $places }. Each of those shares a row, column or box with { $targets }, so { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows and columns, so { step-conclusion }.
                [region] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows, columns and regions, so { step-conclusion }.
               *[box] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows, columns and boxes, so { step-conclusion }.
            }
    }
step-link-variant =
    { $from-count ->
        [one] If { $from } is { $from-digit }, { $rule } keeps { $to-digit } out of { $to }.
       *[other] If one of { $from } is { $from-digit }, { $rule } keeps { $to-digit } out of { $to }.
    }

## Dots, whispers and other ties between two cells

step-tie =
    { $relation ->
        [equal] Because of { $rule }, { $partners } must be the same as { $source }.
        [greater] Because of { $rule }, { $partners } must be greater than { $source }.
        [smaller] Because of { $rule }, { $partners } must be smaller than { $source }.
        [apart] On { $rule }, { $partners } must differ from { $source } by at least { $value }.
        [ratio] Because of { $rule }, one of { $source } and { $partners } is { $value } times the other.
        [sum] Because of { $rule }, { $source } and { $partners } add up to { $value }.
        [not-difference] Because of { $rule }, { $partners } cannot differ from { $source } by { $value }.
        [not-ratio] Because of { $rule }, { $partners } cannot be { $source } multiplied or divided by { $value }.
        [not-sum] Because of { $rule }, { $partners } cannot add up to { $value } with { $source }.
       *[difference] Because of { $rule }, { $partners } must differ from { $source } by { $value }.
    }
# `$tie` is a `step-tie`.
step-partner = { $tie } { $source } is { $digits }, so { step-conclusion }.
# `$sum` is a `step-equation`.
step-partner-sum = { $tie } { $source } is { $digits }, and { $sum }, so { step-conclusion }.
step-partner-digits = { $tie } { $source } is { $digits }, which goes only with { $allowed }, so { step-conclusion }.
# `$lacked` are the digits that the removed candidates would need in `$source`.
step-partner-lacks = { $tie } { $source } cannot be { $lacked }, so { step-conclusion }.
step-partner-none = { $tie } No digit does that with { $lonely }, so { step-conclusion }.
step-partner-chain = Because of { $rules }, { $middle } needs a partner in each of { $ends }, and those two must differ. { step-by-example }
step-tried-no-partner = If { $tried-cell } were { $tried }, no candidate of { $partner } would go with it
step-tried-middle = If { $tried-cell } were { $tried }, both would be { $digits }
# `$ends` is the other end.
step-tried-end = If { $tried-cell } were { $tried }, { $middle } would be { $digits }, which leaves no different partner for { $ends }
# `$rule` may be a list.
step-no-place-left = In { $house }, { $digit } fits only in { $places }. Because of { $rule }, { $removed } in { $targets } would leave it no place, so { step-conclusion }.
step-high-and-low =
    Along { $rule }, neighbours differ by at least { $gap }. That makes low digits (up to { $low }) and high digits (from { $high }) take turns. { $half ->
        [low] { $source } is { $digits }, which is low, so { step-conclusion }.
       *[high] { $source } is { $digits }, which is high, so { step-conclusion }.
    }

## Lines

# `$lows` and `$highs` have one digit for each cell.
step-thermometer = Digits rise along { $rule }. Given what each cell can hold, from the bulb on they are at least { $lows }, and at most { $highs }, so { step-conclusion }.
# `$by` says whether the line limits the circles, the circles limit the line, or both.
step-between-line =
    The digits on { $rule } lie between those in its circles: { $first } is { $first-digits }, and { $last } is { $last-digits }. { $by ->
        [circles] The line must be above { $low } and below { $high }, so { step-conclusion }.
        [line] To leave room for the line’s candidates, one circle must be at most { $below }, and the other at least { $above } and at least 2 higher, so { step-conclusion }.
       *[both] To leave room for the line’s candidates, one circle must be at most { $below }, and the other at least { $above } and at least 2 higher. The line is then above { $low } and below { $high }, so { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [one] Around { $rule }, { $digits } still needs a cell, and only one is empty, so { step-conclusion }.
       *[other] Around { $rule }, { $digits } still need a cell each, and only { $digits-count } are empty, so { step-conclusion }.
    }
# `$places` is a list of `step-quadruple-places`.
step-quadruple =
    { $digits-count ->
        [one] Around { $rule }, { $digits } still needs a cell. There, { $places }, so { step-conclusion }.
       *[other] Around { $rule }, { $digits } still need a cell each. There, { $places }, so { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [one] { $digits } fits only in { $places }
       *[other] { $digits } fit only in { $places }
    }
step-rule-check = { step-by-example }
step-tried-rule = If { $tried-cell } were { $tried }, the other cells’ candidates could not satisfy { $rule }

## Cages and renbans

# `$count` is how many cells are empty.
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [one] In { $rule }, the one digit is { $rest }.
               *[other] In { $rule }, { $count } different digits add up to { $rest }.
            }
       *[other]
            { $count ->
                [one] In { $rule }, taking away { $placed } leaves { $rest } for the last cell.
               *[other] In { $rule }, taking away { $placed } leaves { $rest } for the other { $count } cells.
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] The { $length } digits on { $rule } are consecutive, in some order.
       *[other] The { $length } digits on { $rule } are consecutive, and include { $placed }.
    }
# Sentences with no full stop. `$sets` is empty if there are too many to list. `$by` says what chose them:
# the placed digits, the candidates, a digit that the sentence before says is needed, or what it rules out.
step-cage-options =
    { $sets-count ->
        [0] Only some sets of candidates make that sum
       *[other]
            { $by ->
                [digits] With no digit repeated, that can only be { $sets }
                [needed] With that digit, the candidates allow only { $sets }
                [left] That leaves { $sets }
               *[candidates] Given the candidates, that can only be { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Only some sets of candidates complete such a run
       *[other]
            { $by ->
                [digits] The empty cells can only hold { $sets }
                [needed] With that digit, the empty cells can only hold { $sets }
                [left] That leaves { $sets }
               *[candidates] Given the candidates, the empty cells can only hold { $sets }
            }
    }
# `$demand` is a `step-cage-demand` or a `step-renban-demand`, and `$options` the sentence that goes with it.
step-cage-combinations = { $demand } { $options }, so { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [one] If { $tried-cell } were { $tried }, { $cells } would be { $rest }, which does not fit there
       *[other] If { $tried-cell } were { $tried }, the other cells would add up to { $rest }, and no digits that fit there make that
    }
step-tried-repeat = If { $tried-cell } were { $tried }, { $cells } would be { $rest } too, which is a repeat
step-tried-nothing-left = If { $tried-cell } were { $tried }, nothing would be left for { $cells }
step-tried-balance = If { $tried-cell } were { $tried }, no digits that fit the other cells would give that difference
step-tried-run = If { $tried-cell } were { $tried }, the other cells’ candidates could not complete a run
step-cage-needs-digit =
    { $places-count ->
        [one] { $demand } { $options }. That always puts { $digit } in { $places }, which sees { $targets }, so { step-conclusion }.
       *[other] { $demand } { $options }. That always puts { $digit } in { $places }. Each of those sees { $targets }, so { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } One of them is { $digit }, because in { $house } it fits only in { $places }. { $options }, so { step-conclusion }.
# `$need` is a `step-blocked-cell` or a `step-blocked-cage`. `$blocked` and `$theirs` are empty if too long.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Some sets here would leave nothing that fits there. { $options }, so { step-conclusion }.
       *[other] { $demand } { $need } Using { $blocked } here would leave nothing that fits there. { $options }, so { step-conclusion }.
    }
step-blocked-cell = They all see { $victims }, which is { $digits }.
step-blocked-cage =
    { $theirs-count ->
        [0] They all see the empty cells of { $rule }.
       *[other] They all see the empty cells of { $rule }, which need { $theirs }.
    }

## Whole houses

# `$cages` has a cell of each cage. `$known` and `$sum` are numbers or a `step-equation`.
step-rule-of-45 =
    { $cages-count ->
        [0] The digits of { $houses } add up to { $sum }.
        [one]
            { $naming ->
                [tinted] This cage adds up to { $known }, and { $houses } to { $sum }.
               *[named] The cage at { $cages } adds up to { $known }, and { $houses } to { $sum }.
            }
       *[other]
            { $naming ->
                [tinted] These cages add up to { $known }, and { $houses } to { $sum }.
               *[named] The cages at { $cages } add up to { $known }, and { $houses } to { $sum }.
            }
    }
# `$total` is that of the houses, or of the cages.
step-rule-of-45-placed =
    { $side ->
        [houses] The { $total } of { $houses } also counts { $placed }.
       *[cages] The cages’ { $total } also counts { $placed }, outside.
    }
# These three are sentences with no last full stop. `$cells` are inside the houses or outside them.
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [one] That leaves { $rest } for the cell that is left over
               *[other] That leaves { $rest } for { $cells }, which are left over
            }
       *[outside]
            { $cells-count ->
                [one] That leaves { $rest } for the cell that sticks out
               *[other] That leaves { $rest } for { $cells }, which stick out
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] What is left over ({ $cells }) minus what sticks out ({ $minus }) is then { $rest }
       *[outside] What sticks out ({ $cells }) minus what is left over ({ $minus }) is then { $rest }
    }
# `$working` is a `step-rule-of-45-rest`, and `$demand` a `step-cage-demand`.
step-split-cage = { $working }. { $demand } That cage and those cells differ only by { $cells }, which must make { $rest }
# `$working` is the sentences above.
step-rule-of-45-places = { $working }, so { $cell } is { $digit }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = The digits of { $lines } are those of the regions that lie mostly there. So the leftovers, { $inside } inside and { $outside } outside, hold the same digits.
# `$same` is a `step-leftovers`.
step-leftovers-places = { $same } One side has { $placed }, and the other has one place for it, so { $cell } is { $digit }.
step-leftovers-hold = { $same } One side, { $from }, can hold only { $digits }, so { step-conclusion }.
step-leftovers-lack = { $same } One side, { $from }, cannot hold { $digits }, so { step-conclusion }.

## Sandwiches. `$ends` is the smallest and the largest digit.

# `$lengths` is such as "2 or 3", and `$longest` the last of them. `$sets` is empty if there are too many.
step-sandwich-length =
    { $longest ->
        [0] For { $rule }, { $ends } stand side by side.
        [1] For { $rule }, one digit lies between { $ends }: the { $sets }.
       *[other]
            { $by ->
                [sum] For { $rule }, { $lengths } digits lie between { $ends }
               *[candidates] For { $rule }, the candidates allow { $lengths } digits between { $ends }
            }{ $sets-count ->
                [0] { "." }
               *[other] : { $sets }.
            }
    }
# `$length` is a `step-sandwich-length`, and `$places` a list of `step-list-pair`.
step-sandwich-ends =
    { $placed-count ->
        [0] { $length } The only places for { $ends } that fit are { $places }, so { step-conclusion }.
       *[other] { $length } Given { $placed }, the only places for { $ends } that fit are { $places }, so { step-conclusion }.
    }
step-sandwich-cases = { $length } { step-by-example }
# Here `$ends` leaves out the digit that is tried.
step-tried-sandwich =
    { $ends-count ->
        [one] If { $tried-cell } were { $tried }, no place for the { $ends } would make that sum
       *[other] If { $tried-cell } were { $tried }, no places for { $ends } would make that sum
    }
# `$count` is how many cells between the ends are empty.
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [one] For { $rule }, the one cell between { $ends } must make { $rest }.
               *[other] For { $rule }, the { $count } cells between { $ends } add up to { $rest }.
            }
       *[other]
            { $count ->
                [one] For { $rule }, taking away { $placed } leaves { $rest } for the last cell between { $ends }.
               *[other] For { $rule }, taking away { $placed } leaves { $rest } for the other { $count } cells between { $ends }.
            }
    } { $sets-count ->
        [0] Only some digits make that and let the others fit outside, so { step-conclusion }.
       *[other]
            { $count ->
                [one] The other digits go outside, so { step-conclusion }.
               *[other] That can only be { $sets }, with the other digits outside, so { step-conclusion }.
            }
    }

## Names of techniques

technique-QuadrupleDigit = Quadruple Digit
technique-WaysToFill = Ways to Fill
technique-DigitInEveryWay = Digit in Every Way
technique-SumsInAHouse = Sums in a House
technique-OddsAndEvens = Odds and Evens
technique-SumsTogether = Sums Together
technique-OverlappingSums = Overlapping Sums
technique-LongSum = Long Sum
technique-GroupCount = Group Count
technique-DigitCount = Digit Count
technique-BlockedWay = Blocked Way
technique-MarksTogether = Marks Together
technique-SameDigit = Same Digit
technique-PhistomefelRing = Phistomefel Ring
technique-ShortCase = Short Case
technique-LongCase = Long Case
technique-ExtraHouseSingle = Extra House Single
technique-LastCellOfASum = Last Cell of a Sum
technique-PlacedPartner = Placed Partner
technique-OneCombination = One Combination
technique-ThermometerRange = Thermometer Range
technique-RenbanReach = Renban Reach
technique-SandwichEnds = Sandwich Ends
technique-HighAndLow = High and Low
technique-NoPartner = No Partner
technique-LeastAndGreatest = Least and Greatest
technique-CageCombinations = Cage Combinations
technique-RenbanRuns = Renban Runs
technique-SandwichFilling = Sandwich Filling
technique-BetweenLine = Between Line
technique-Quadruple = Quadruple
technique-RuleCheck = Rule Check
technique-NeededDigit = Needed Digit
technique-CommonPeer = Common Peer
technique-RuleOf45 = Rule of 45
technique-SumCombinations = Sum Combinations
technique-PartnerChain = Partner Chain
technique-NoPlaceLeft = No Place Left
technique-ConfinedDigit = Confined Digit
technique-LawOfLeftovers = Law of Leftovers
technique-InniesAndOuties = Innies and Outies
technique-SandwichCases = Sandwich Cases
technique-ExtraHouseSubset = Extra House Subset
technique-BlockedCombination = Blocked Combination
technique-SplitCage = Split Cage
technique-InnieOutieDifference = Innie-Outie Difference
