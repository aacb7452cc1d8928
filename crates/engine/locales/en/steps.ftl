### The titles, nudges and reasons of solving steps.
###
### Every argument that is a list of cells, digits or houses comes with its length: `$cells` with
### `$cells-count`. A translation may select on any of them.
###
### A reason ends with what the step changes, in one of two forms:
### - `$cell` and `$digit` are the placement.
### - `$targets` ("r1c1 and r1c2") lose the candidates `$removed` ("4 or 5"). After a negation, a
###   translation may use `$removed-negated` instead ("4 nor 5").
###
### In some techniques, other cells may lose other digits. Their reasons refer to
### `step-other-eliminations`, which a translation may place anywhere, or make a sentence of its own.

## Cells, houses and lists

step-cell = r{ $row }c{ $column }
step-rows =
    { $numbers-count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
step-columns =
    { $numbers-count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [one] box { $numbers }
       *[other] boxes { $numbers }
    }
# A list grows from the left: `$items` is the list so far, of `$items-count` items. Its last item takes "and" or "or".
step-list-comma = { $items }, { $next }
step-list-and = { $items } and { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } or { $next }
# The last of the numbers in `step-rows`, `step-columns` and `step-boxes`.
step-list-numbers = { $items } and { $next }
# These two make `$removed-negated`. A word before the first digit, such as "neither", goes in the sentence.
step-list-nor-comma = { $items }, { $next }
step-list-nor = { $items } or { $next }
# How a word joins the first word of the argument after it, in every `step-` message. One to a line,
# such as "in dem = im", which also turns "In dem" into "Im". English has none.
step-contractions = { "" }

## Further eliminations, which follow a reason's own conclusion

# `$others` is up to 15 of `step-elimination`, joined by `step-list-statements`.
step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ; { $others }
    }
# A statement that stands alone. It is never part of another clause.
step-elimination = { $targets } cannot be { $removed }
step-list-statements = { $items }; { $next }

## Titles and nudges

step-title = { $technique } on { $digits }
step-nudge-digit = Look at where { $digit } can still go.
step-nudge-houses = Look at what can still go in { $houses }.

## Links. Each end is a digit in one cell, or in a group of cells.

step-link-weak =
    { $from-count ->
        [one]
            { $to-count ->
                [one] If { $from } is { $from-digit }, { $to } is not { $to-digit }.
               *[other] If { $from } is { $from-digit }, { $to } are not { $to-digit }.
            }
       *[other]
            { $to-count ->
                [one] If one of { $from } is { $from-digit }, { $to } is not { $to-digit }.
               *[other] If one of { $from } is { $from-digit }, { $to } are not { $to-digit }.
            }
    }
step-link-strong =
    { $from-count ->
        [one]
            { $to-count ->
                [one] If { $from } is not { $from-digit }, { $to } is { $to-digit }.
               *[other] If { $from } is not { $from-digit }, one of { $to } is { $to-digit }.
            }
       *[other]
            { $to-count ->
                [one] If { $from } are not { $from-digit }, { $to } is { $to-digit }.
               *[other] If { $from } are not { $from-digit }, one of { $to } is { $to-digit }.
            }
    }
step-link-two-places =
    { $from-count ->
        [one]
            { $to-count ->
                [one] If { $from } is not { $from-digit }, { $to } is { $to-digit }, as { $house } has no other place for it.
               *[other] If { $from } is not { $from-digit }, one of { $to } is { $to-digit }, as { $house } has no other place for it.
            }
       *[other]
            { $to-count ->
                [one] If { $from } are not { $from-digit }, { $to } is { $to-digit }, as { $house } has no other place for it.
               *[other] If { $from } are not { $from-digit }, one of { $to } is { $to-digit }, as { $house } has no other place for it.
            }
    }
# These two never have a group at either end.
step-link-two-candidates = If { $from } is not { $from-digit }, { $to } is { $to-digit }, its only other candidate.
step-link-earlier-links = If { $from } is not { $from-digit }, { $to } is { $to-digit }, as earlier links ruled out the rest.

## Singles

step-last-cell =
    { $kind ->
        [row] Row { $number } has every digit but { $digit }, so { $cell } is { $digit }.
        [column] Column { $number } has every digit but { $digit }, so { $cell } is { $digit }.
       *[box] Box { $number } has every digit but { $digit }, so { $cell } is { $digit }.
    }
step-hidden-single = In { $house }, { $digit } is ruled out of every cell but one, so { $cell } is { $digit }.
step-naked-single = Every digit but { $digit } is ruled out of { $cell }, so { $cell } is { $digit }.

## Locked candidates and subsets

step-locked-candidates = In { $first-house }, { $digit } fits only in { $places }. That uses up the { $digit } of { $second-house }, so { $targets } cannot be { $removed }.
step-naked-subset = In { $house }, { $cells } can hold only { $digits }. They use those digits up, in some order, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-hidden-subset = In { $house }, { $digits } fit only in { $cells }. That leaves no room there for other digits, so { $targets } cannot be { $removed }{ step-other-eliminations }.

## Patterns of one digit

step-fish = In { $bases }, { $digit } fits only in { $covers }. That uses up the { $digit }s of { $covers }, so { $targets } cannot be { $removed }.
# `$any-fin` lists the fins with "or", and `$fins` with "and".
step-finned-fish = Either the fin, { $any-fin }, is { $digit }, or the { $digit }s of { $bases } all lie in { $covers } and use them up. A cell of { $covers } that sees { $fins } is ruled out both ways, so { $targets } cannot be { $removed }.
step-turbot-fish = { $digit } has two places in { $first-house } and two in { $second-house }. As { $joined } cannot both be { $digit }, { $ends } must be. That rules it out of any cell that sees both, so { $targets } cannot be { $removed }.
step-empty-rectangle = In { $line }, either { $far } or { $near } is { $digit }. If it is { $near }, the { $digit } of { $box } is pushed to { $places }, so { $targets } cannot be { $removed }.
step-colour-wrap = By the houses where { $digit } has two places, { $digit } is either in { $first }, or else in { $second }. Two of the first set share a house, so { $targets } cannot be { $removed }.
step-colour-trap = By the houses where { $digit } has two places, { $digit } is either in { $first }, or else in { $second }. A cell that sees both sets is ruled out either way, so { $targets } cannot be { $removed }.
step-multi-colour-wrap = By the houses where { $digit } has two places, { $digit } is either in { $first } or in { $first-opposite }, and either in { $second } or in { $second-opposite }. The first set sees both of the last two, so { $targets } cannot be { $removed }.
step-multi-colour-trap = By the houses where { $digit } has two places, { $digit } is either in { $first } or in { $first-opposite }, and either in { $second } or in { $second-opposite }. The first and the third set see each other, which makes the second or the fourth true. A cell that sees both of those is ruled out, so { $targets } cannot be { $removed }.

## Wings and remote pairs

step-xy-wing = { $pivot } is { $pivot-digits }. If it is { $x }, { $first } is { $z }; if it is { $y }, { $second } is { $z }. One of these cells is always { $z }, which rules it out of any cell that sees them all, so { $targets } cannot be { $removed }.
step-w-wing = { $ends } are each { $digits }. If both were { $x }, { $house } would have no place for { $x }. One of them is { $removed }, which rules it out of any cell that sees both, so { $targets } cannot be { $removed }.
step-remote-pair = { $digits } take turns along a chain: one is in { $first }, and the other in { $second }. A cell that sees both sets can be neither, so { $targets } cannot be { $removed }{ step-other-eliminations }.

## Uniqueness

step-rectangle-extras = If { $corners } held only { $pair }, they could be swapped for a second solution. { $roof } must be { $extras }, so { $targets } cannot be { $removed }.
step-rectangle-subset = If { $corners } held only { $pair }, they could be swapped for a second solution. { $roof } must be { $extras }, which with { $subset } uses up { $subset-digits }, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-rectangle-confined = If { $corners } held only { $pair }, they could be swapped for a second solution. In { $houses }, { $confined } fits only in these cells. Those two digits would be forced into all four if { $example } is { $removed }, so { $targets } cannot be { $removed }.
step-avoidable-rectangle = None of { $corners } is a clue. If they held only { $pair }, they could be swapped for a second solution. { $roof } must be { $extras }, so { $targets } cannot be { $removed }.
step-bug = Without the { $digit } in { $cell }, every blank would have two candidates and every digit two places in each house. Such a grid never has just one solution, so { $cell } is { $digit }.

## Chains

step-chain =
    { $from-count ->
        [one]
            { $to-count ->
                [one] If { $from } is not { $from-digit }, the chain shows that { $to } is { $to-digit }. Either { $from } is { $from-digit }, or { $to } is { $to-digit }. Both cases rule out the same thing, so { $targets } cannot be { $removed }{ step-other-eliminations }.
               *[other] If { $from } is not { $from-digit }, the chain shows that one of { $to } is { $to-digit }. Either { $from } is { $from-digit }, or one of { $to } is { $to-digit }. Both cases rule out the same thing, so { $targets } cannot be { $removed }{ step-other-eliminations }.
            }
       *[other]
            { $to-count ->
                [one] If { $from } are not { $from-digit }, the chain shows that { $to } is { $to-digit }. Either one of { $from } is { $from-digit }, or { $to } is { $to-digit }. Both cases rule out the same thing, so { $targets } cannot be { $removed }{ step-other-eliminations }.
               *[other] If { $from } are not { $from-digit }, the chain shows that one of { $to } is { $to-digit }. Either one of { $from } is { $from-digit }, or one of { $to } is { $to-digit }. Both cases rule out the same thing, so { $targets } cannot be { $removed }{ step-other-eliminations }.
            }
    }
step-chain-to-own-cell = If { $cell } is not { $digit }, the chain shows that { $cell } is { $digit } after all, so { $cell } is { $digit }.
step-chain-to-own-group = If { $group } are not { $digit }, the chain shows that one of { $group } is { $digit } after all, so { $targets } cannot be { $removed }.
step-candidate = { $digit } in { $cell }
# `$first` and `$second` are lists of `step-candidate`.
step-medusa-wrap = The links colour two sets of candidates, and one set is all true: { $first }, or else { $second }. Two of the first set rule each other out, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-medusa-trap = The links colour two sets of candidates, and one set is all true: { $first }, or else { $second }. Some candidates are ruled out either way, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-loop = The chain from { $from } comes back to its start. In such a loop, each weak link has one true end, so { $targets } cannot be { $removed }{ step-other-eliminations }.

## Almost locked sets

step-sue-de-coq = { $crossing } lie in both { $line } and { $box }. With { $line-cells } they use up { $line-digits } in the line, and with { $box-cells } they use up { $box-digits } in the { $kind ->
        [region] region
       *[box] box
    }, since no candidate is to spare, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-als-xz = Group A, { $a-cells } with { $a-digits }, and group B, { $b-cells } with { $b-digits }, each have one digit to spare. { $restricted } cannot be in both. The group without it needs all its other digits, { $needed } included, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-als-xz-doubly-linked = Group A, { $a-cells } with { $a-digits }, and group B, { $b-cells } with { $b-digits }, each have one digit to spare. { $restricted } cannot be in both. Each group loses one of them, and needs all its other digits, so { $targets } cannot be { $removed }{ step-other-eliminations }.
step-als-xy-wing = Group A, { $a-cells } with { $a-digits }, group B, { $b-cells } with { $b-digits }, and group C, { $c-cells } with { $c-digits }, each have one digit to spare. C holds { $x }, which A then loses, or { $y }, which B then loses. That group needs all its other digits, { $needed } included, so { $targets } cannot be { $removed }{ step-other-eliminations }.
# `$needed` is listed with "or". The group lacks any one of them, not all.
step-als-chain-first = Each group here has one digit to spare. If { $cells }, with { $digits }, lacks { $needed }, it needs all its other digits.
step-als-chain-next = Then { $cells }, with { $digits }, loses { $lost } and needs the rest.
# `$sets` is a `step-als-chain-first`, then a `step-als-chain-next` for each further group.
step-als-chain = { $sets } Either the first group or the last holds the digit, so { $targets } cannot be { $removed }{ step-other-eliminations }.

## Forcing chains

step-cell-forcing-places = { $case-cells } must be { $case-digits }. The chains follow each case, and all end alike, so { $cell } is { $digit }.
step-cell-forcing-removes = { $case-cells } must be { $case-digits }. The chains follow each case, and all end alike, so { $targets } cannot be { $removed }.
step-house-forcing-places = In { $house }, { $case-cells } must be { $case-digits }. The chains follow each case, and all end alike, so { $cell } is { $digit }.
step-house-forcing-removes = In { $house }, { $case-cells } must be { $case-digits }. The chains follow each case, and all end alike, so { $targets } cannot be { $removed }.
step-contradiction-places = Suppose that { $cell } is not { $digit }. The chains then show both that { $clash-cell } is { $clash-digit } and that it is not. That cannot be, so { $cell } is { $digit }.
step-contradiction-removes = Suppose that { $targets } is { $removed }. The chains then show both that { $clash-cell } is { $clash-digit } and that it is not. That cannot be, so { $targets } cannot be { $removed }.
step-trial-and-error = No technique that Sparkdoku knows applies here. By trial and error, only { $digit } in { $cell } leads to a solution, so { $cell } is { $digit }.

## Names of techniques. Each id ends with the technique's name in the code.

technique-LastCell = Last Cell
technique-HiddenSingle = Hidden Single
technique-NakedSingle = Naked Single
technique-Pointing = Pointing
technique-Claiming = Claiming
technique-NakedPair = Naked Pair
technique-HiddenPair = Hidden Pair
technique-NakedTriple = Naked Triple
technique-HiddenTriple = Hidden Triple
technique-NakedQuad = Naked Quad
technique-HiddenQuad = Hidden Quad
technique-XWing = X-Wing
technique-RemotePair = Remote Pair
technique-Skyscraper = Skyscraper
technique-TwoStringKite = Two-String Kite
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Swordfish
technique-WWing = W-Wing
technique-UniqueRectangle1 = Unique Rectangle 1
technique-UniqueRectangle2 = Unique Rectangle 2
technique-UniqueRectangle4 = Unique Rectangle 4
technique-UniqueRectangle3 = Unique Rectangle 3
technique-UniqueRectangle5 = Unique Rectangle 5
technique-UniqueRectangle6 = Unique Rectangle 6
technique-HiddenRectangle = Hidden Rectangle
technique-BugPlusOne = BUG+1
technique-FinnedXWing = Finned X-Wing
technique-SashimiXWing = Sashimi X-Wing
technique-EmptyRectangle = Empty Rectangle
technique-Jellyfish = Jellyfish
technique-FinnedSwordfish = Finned Swordfish
technique-SashimiSwordfish = Sashimi Swordfish
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Finned Jellyfish
technique-SashimiJellyfish = Sashimi Jellyfish
technique-SimpleColouring = Simple Colouring
technique-XChain = X-Chain
technique-XyChain = XY-Chain
technique-InferenceChain = Inference Chain
technique-InferenceLoop = Inference Loop
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Grouped Inference Chain
technique-GroupedLoop = Grouped Inference Loop
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Cell Forcing Chain
technique-HouseForcing = House Forcing Chain
technique-DynamicContradiction = Dynamic Contradiction
technique-DynamicCellForcing = Dynamic Cell Forcing
technique-DynamicHouseForcing = Dynamic House Forcing
technique-TrialAndError = Trial and Error
technique-AvoidableRectangle = Avoidable Rectangle
technique-MultiColouring = Multi-Colouring
technique-Medusa = 3D Medusa
technique-AlsChain = ALS Chain
