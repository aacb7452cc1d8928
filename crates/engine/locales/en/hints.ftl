### What a hint says to a player who knows only the rules. Avoid the terms of solving guides, such as
### "house", "candidate" and "sees". Aim for 260 characters in a whole reason, which fits a phone.
###
### As in `steps.ftl`, a list comes with its length: `$cells` with `$cells-count`.
### `$house` and `$second-house` are each a row, a column or a box, such as "row 4" or "the centre box".
### They always follow "in", so a translation needs them in one grammatical case.

## Boxes. Above the hard level these take the place of `step-boxes`.

step-hint-box =
    { $position ->
        [top-left] the top-left box
        [top-middle] the top-middle box
        [top-right] the top-right box
        [middle-left] the middle-left box
        [middle-right] the middle-right box
        [bottom-left] the bottom-left box
        [bottom-middle] the bottom-middle box
        [bottom-right] the bottom-right box
       *[centre] the centre box
    }
# With more than three boxes across or down, for a box that is not in a corner.
step-hint-box-by-cells = the box from { $first } to { $last }

## Where to look. `$count` is 2, 3 or 4.

step-hint-nudge-last-cell = Look for the last empty cell in { $house }.
step-hint-nudge-hidden-single = Look for a digit that has only one place left in { $house }.
step-hint-nudge-naked-single = Look for a cell in { $house } where only one digit fits.
step-hint-nudge-pointing = Look for a digit whose places in { $house } all lie in one row or column.
step-hint-nudge-claiming =
    { $box ->
        [region] Look for a digit whose places in { $house } all lie in one region.
       *[box] Look for a digit whose places in { $house } all lie in one box.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Look for two cells in { $house } where only the same two digits fit.
        [3] Look for three cells in { $house } that have only three possible digits between them.
       *[4] Look for four cells in { $house } that have only four possible digits between them.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Look for two digits that fit in only the same two cells in { $house }.
        [3] Look for three digits that have only three places between them in { $house }.
       *[4] Look for four digits that have only four places between them in { $house }.
    }

## A reason is a run of the whole sentences below. `$items` is the text so far.

step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
# The reasons for what a step rests on come before its own, each on a new line.
step-list-paragraphs =
    { $items }
    { $next }

## One empty cell

step-hint-last-cell = In { $house }, only { $cell } is empty and only { $digit } is missing, so { $cell } is { $digit }.

## The places of a digit. `step-hint-must-go` comes first, and "there" is its `$house`.
## `$blockers` are the cells that already hold the digit.

# Large boards have letters for digits, and A and I would read as English words.
step-hint-digit-plural =
    { $digit ->
        [A] A’s
        [I] I’s
       *[other] { $digit }s
    }
step-hint-must-go =
    { $digits-count ->
        [one]
            { $digits ->
                [A] The digit A must go somewhere in { $house }.
                [I] The digit I must go somewhere in { $house }.
               *[other] { $digits } must go somewhere in { $house }.
            }
       *[other] { $digits } must each go somewhere in { $house }.
    }
step-hint-hidden-single =
    { $blockers-count ->
        [one] The { $digit } in { $blockers } blocks every empty cell there but { $cell }, so { $cell } is { $digit }.
       *[other] The { step-hint-digit-plural } in { $blockers } block every empty cell there but { $cell }, so { $cell } is { $digit }.
    }
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [one] The only empty cell there is { $cells }.
               *[other] The only empty cells there are { $cells }.
            }
        [one] The { $digit } in { $blockers } blocks every empty cell there but { $cells }.
       *[other] The { step-hint-digit-plural } in { $blockers } block every empty cell there but { $cells }.
    }
step-hint-only-cell-left = So { $cell } is { $digit }.
# `$cells` is listed with "or". `$house` is the second one that they all lie in.
step-hint-locked =
    { $cells-count ->
        [one] So { $cells } is { $removed }. There can be only one { $removed } in { $house }, so { $targets } cannot be { $removed }.
        [2] So { $cells } is { $removed }. Both are in { $house }, which can have only one { $removed }, so { $targets } cannot be { $removed }.
       *[other] So { $cells } is { $removed }. All are in { $house }, which can have only one { $removed }, so { $targets } cannot be { $removed }.
    }

## The digits of a cell. `$row`, `$column` and `$box` are lists of digits.

step-hint-digits-around =
    { $houses ->
        [row] { $cell } cannot repeat a digit from its row, which has { $row }.
        [column] { $cell } cannot repeat a digit from its column, which has { $column }.
        [box] { $cell } cannot repeat a digit from its box, which has { $box }.
        [row-column] { $cell } cannot repeat a digit from its row or column. Its row has { $row }. Its column has { $column }.
        [row-box] { $cell } cannot repeat a digit from its row or box. Its row has { $row }. Its box has { $box }.
        [column-box] { $cell } cannot repeat a digit from its column or box. Its column has { $column }. Its box has { $box }.
       *[all] { $cell } cannot repeat a digit from its row, column or box. Its row has { $row }. Its column has { $column }. Its box has { $box }.
    }
step-hint-only-digit-left = That leaves only { $digit }, so { $cell } is { $digit }.

## What no placed digit blocks. The player's notes, a hint or a lesson ruled it out earlier.
## A cause is a pattern that shows it again from the placed digits. `$source` says where the player can
## see it: in a paragraph above, in their notes, or in neither alone.

step-hint-earlier =
    { $source ->
        [above] As shown above, { $targets } cannot be { $removed }.
        [notes] As your notes show, { $targets } cannot be { $removed }.
       *[earlier] { $targets } cannot be { $removed }: that was ruled out earlier.
    }
step-hint-cause-locked = In { $house }, { $removed } fits only in { $second-house }. That is the one { $removed } in { $second-house }, so { $targets } cannot be { $removed }.
# `$digits` is listed with "or".
step-hint-cause-naked-subset = { $cells } can only be { $digits }, so no other cell in { $house } can have those digits: { $targets } cannot be { $removed }.
step-hint-cause-hidden-subset = In { $house }, { $digits } fit only in { $cells }, and fill them, so { $targets } cannot be { $removed }.

## Pairs, triples and quads. `$earlier` are the cells where something was ruled out earlier.

step-hint-when =
    { $source ->
        [above] above
        [notes] in your notes
       *[earlier] earlier
    }
# `$digits` is listed with "or".
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells } can only be { $digits }: each has every other digit in its row, column or box.
       *[other] { $cells } can only be { $digits }: every other digit is in the cell’s row, column or box, or was ruled out { step-hint-when }.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] So one takes each digit, and no other cell in { $house } can have either. { $targets } cannot be { $removed }.
        [3] Three cells need all three digits, so no other cell in { $house } can have them. { $targets } cannot be { $removed }.
       *[4] Four cells need all four digits, so no other cell in { $house } can have them. { $targets } cannot be { $removed }.
    }
# These two follow `step-hint-must-go`.
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] The only empty cells there are { $cells }.
               *[other] The same digits in { $blockers } keep them out of every empty cell there but { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] They were ruled out of { $earlier } { step-hint-when }, which leaves { $cells }.
               *[other] The same digits in { $blockers }, and what was ruled out of { $earlier } { step-hint-when }, keep them out of every empty cell there but { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] They fit only in { $cells }: every other empty cell there has them all in its row, column or box.
       *[other] They fit only in { $cells }: each other empty cell there has them in its row, column or box, or had them ruled out { step-hint-when }.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Two digits fill those two cells, so { $targets } cannot be { $removed }.
        [3] Three digits fill those three cells, so { $targets } cannot be { $removed }.
       *[4] Four digits fill those four cells, so { $targets } cannot be { $removed }.
    }

## Where to look next. One of these may follow the reason.

step-hint-next-last-cell = Then fill the last empty cell in { $house }.
step-hint-next-digit = Then see where { $digit } can go in { $house }.
step-hint-next-cell = Then see which digit is left for { $cell }.
step-hint-next-house = Then look at what can still go in { $house }.

## A single in a variant. `$rule` is a `rule-name` from `rules.ftl`.

step-hint-variant-must-go = The digit { $digit } must go somewhere in { $house }.
step-hint-variant-house =
    { $box ->
        [none] By rows and columns, { $targets } cannot be { $removed }.
        [region] By rows, columns and regions, { $targets } cannot be { $removed }.
       *[box] By rows, columns and boxes, { $targets } cannot be { $removed }.
    }
step-hint-variant-peer = Because of { $rule } and the { $removed } in { $peer }, { $targets } cannot be { $removed }.
step-hint-variant-sign = Because of { $rule }, it cannot be { $removed }.
step-hint-variant-left = Nothing else is left, so { $cell } is { $digit }.
