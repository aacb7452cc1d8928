### The reasons of the steps that only variants have. They end as those in `steps.ftl` do.
###
### `$rule` is a `rule-name` from `rules.ftl`, such as "the 12 cage at r1c1". An argument that is a whole
### sentence of this file says so.

# The clause that ends a reason, after "so".
step-conclusion = { $targets } cannot be { $removed }{ step-other-eliminations }

## Regions and lists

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
step-colour-wrap-by-rule = By the houses where { $digit } has two places, { $digit } is either in { $first }, or else in { $second }. Two of the first set see each other, so { $targets } cannot be { $removed }.
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] In { $house }, { $digit } fits only in { $places }. Each of those shares a row or column with { $targets }, so { $targets } cannot be { $removed }.
                [region] In { $house }, { $digit } fits only in { $places }. Each of those shares a row, column or region with { $targets }, so { $targets } cannot be { $removed }.
               *[box] In { $house }, { $digit } fits only in { $places }. Each of those shares a row, column or box with { $targets }, so { $targets } cannot be { $removed }.
            }
       *[other]
            { $box ->
                [none] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows and columns, so { $targets } cannot be { $removed }.
                [region] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows, columns and regions, so { $targets } cannot be { $removed }.
               *[box] In { $house }, { $digit } fits only in { $places }. Each of those sees { $targets }, counting { $rules } as well as rows, columns and boxes, so { $targets } cannot be { $removed }.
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
step-partner-chain = Because of { $rules }, { $middle } needs a partner in each of { $ends }, and those two must differ. A candidate stays only if the other two cells have digits to go with it, so { step-conclusion }.
# `$rule` may be a list.
step-no-place-left = In { $house }, { $digit } fits only in { $places }. Because of { $rule }, { $removed } in { $targets } would leave it no place, so { $targets } cannot be { $removed }.
step-high-and-low =
    { $half ->
        [low] Along { $rule }, low digits (up to { $low }) and high digits (from { $high }) take turns. { $source } is low, so { step-conclusion }.
       *[high] Along { $rule }, low digits (up to { $low }) and high digits (from { $high }) take turns. { $source } is high, so { step-conclusion }.
    }

## Lines

step-thermometer-up = Digits rise along { $rule }. Each is more than the least that the cell before it can be, so { step-conclusion }.
step-thermometer-down = Digits rise along { $rule }. Each is less than the most that the cell after it can be, so { step-conclusion }.
step-between-line = One end of { $rule } must be under every digit on the line, and the other over them all, so { step-conclusion }.
step-quadruple = Each digit of { $rule } needs a cell of its own around it. That leaves no room for some others, so { step-conclusion }.
step-rule-check = Some candidates leave no way to satisfy { $rule }, so { step-conclusion }.

## Sums

# A clause about empty cells. Placed digits have been taken off the total.
step-balance =
    { $form ->
        [same] the total of { $plus } must equal that of { $minus }
        [more] the total of { $plus } must be { $total } more than that of { $minus }
        [one] { $total } is left for { $plus }
       *[sum] the total of { $plus } must be { $total }
    }

## Cages and renbans

# A sentence with no full stop. `$sets` is empty if there are too many to list.
step-cage-options =
    { $by ->
        [digits] In { $rule }, the total of { $cells } must be { $total }, which only { $sets } makes
       *[candidates]
            { $sets-count ->
                [0] In { $rule }, the total of { $cells } must be { $total }, with different digits from their candidates
               *[other] In { $rule }, the total of { $cells } must be { $total }, which can only be { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] On { $rule }, the run must be completed in { $cells }
       *[other] On { $rule }, the digits that the run still needs in { $cells } can only be { $sets }
    }
# `$options` is a `step-cage-options` or a `step-renban-options`.
step-cage-combinations =
    { $by ->
        [digits] { $options }, so { step-conclusion }.
       *[candidates] { $options }. A candidate stays only if the other cells can hold the rest of its set, so { step-conclusion }.
    }
step-cage-needs-digit = { $options }. The digit { $digit } is always among them, and each of its places there sees { $targets }, so { $targets } cannot be { $removed }.
step-digit-confined-to-cage = In { $house }, { $digit } fits only in { $rule }, which must then have it. { $options }, so { step-conclusion }.
step-blocked-combination = Some digits for { $rule } would leave none that fit in { $victims }. { $options }, so { step-conclusion }.

## Whole houses

# Sentences with no last full stop. `$balance` is a `step-balance`.
step-rule-of-45 =
    { $side ->
        [inside] The digits of { $houses } add up to { $sum }. Cages and placed digits there make { $known }, which means that { $balance }
        [outside] The digits of { $houses } add up to { $sum }. The cages over them make { $known }, counting placed digits, which means that, outside them, { $balance }
       *[both] The digits of { $houses } add up to { $sum }. Setting the cages and placed digits against that, { $balance }
    }
step-split-cage = { $working }. Compared with { $rule }, { $balance }
# `$working` is a `step-rule-of-45` or a `step-split-cage`.
step-rule-of-45-places = { $working }, so { $cell } is { $digit }.
step-rule-of-45-removes = { $working }. A candidate stays only if the other cells have candidates to complete that, so { step-conclusion }.
step-leftovers = The digits of { $lines } are those of the regions that lie mostly there. So the leftovers, { $inside } inside and { $outside } outside, hold the same digits.
# `$same` is a `step-leftovers`.
step-leftovers-places = { $same } The digit { $digit } is among { $from }, and has one place on the other side, so { $cell } is { $digit }.
step-leftovers-removes = { $same } Some digits fit nowhere among { $from }, so { step-conclusion }.

## Sandwiches. `$ends` is the smallest and the largest digit.

step-sandwich-ends = For { $rule }, the gap between { $ends } must be the right length to make the sum, so { step-conclusion }.
step-sandwich-filling = For { $rule }, only some digits can stand between { $ends }, and the rest must go outside them, so { step-conclusion }.
step-sandwich-cases = For { $rule }, try each two places for { $ends } with the digits that could lie between them. Some candidates fit none of these, so { step-conclusion }.

## Names of techniques

technique-QuadrupleDigit = Quadruple Digit
technique-WaysToFill = Ways to Fill
technique-DigitInEveryWay = Digit in Every Way
technique-SumsInAHouse = Sums in a House
technique-OddsAndEvens = Odds and Evens
technique-SumsTogether = Sums Together
technique-OverlappingSums = Overlapping Sums
technique-SumsInHouses = Sums in Several Houses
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
