### The reasons of steps that go through a few cases. A reason is several of these sentences.
###
### `$rules` is a list of names such as "the arrow from r1c1 to r1c3". `$sought` is one digit.

# Names for several marks between cells.
step-dots = the dots
step-signs = the signs between the cells
step-unmarked-rules = Keep { $rules } in mind.
step-quadruple-digit = For { $rule }, { $sought } must be in { $places }. No cell that sees all of those can hold it, so { step-conclusion }.

## The ways to fill a mark. `$ways` is such as "1/2/4 or 2/4/8".

step-ways =
    { $order ->
        [given] To fit { $rules }, the cells { $cells } can only be { $ways }, in that order.
       *[any] To fit { $rules }, the cells { $cells } can only hold { $ways }, in some order.
    }
step-ways-unlisted = Try the ways to fill { $cells } that fit { $rules }.
step-ways-inside = A candidate stays only if one of those ways has it in that cell, so { step-conclusion }.
step-ways-outside = Every one of those ways rules out { $digits } in some cells nearby, so { step-conclusion }.
step-ways-one = Take { $way }.

## Following a case

step-case-suppose = Suppose that { $place } is { $digits }.
step-case-only-digit = Then { $place } can only be { $digits }.
step-case-only-places = In { $house }, { $sought } then fits only in { $places }.
step-case-needs = Because of { $rules }, { $sought } must then be in { $places }.
# `$limits` is a list of `step-case-limit`.
step-case-narrowed = Then, because of { $rules }, { $limits }.
step-case-limit = { $place } is { $digits }
step-case-no-digit = That leaves no digit for { $place }.
step-case-no-place = That leaves no place for { $sought } in { $house }.
step-case-no-filling = That leaves no digits for { $cells } that fit { $rules }.
step-case-fails = That is impossible, so { step-conclusion }.

## Counting digits

step-count-digits =
    { $digits-count ->
        [one] In { $house }, the digit { $digits } is still missing.
       *[other] In { $house }, the digits { $digits } are still missing.
    }
step-count-marks = To fit { $rules }, the cells { $cells } take at least { $count } of them.
step-count-cells =
    { $count ->
        [1] { $cells } has no other candidates, so it takes one of them.
       *[other] { $cells } have no other candidates, so they take { $count } of them.
    }
step-count-all-taken = That uses them all up, so { step-conclusion }.
step-turns-whisper = Along { $rule }, low and high digits take turns.
# In these two, `$cells` are on the line that the first sentence names.
step-count-too-few-digits =
    { $cells-count ->
        [one] None is left for { $cells }, so { step-conclusion }.
       *[other] { $cells } are from one group, and too few of those digits are left for them, so { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Only { $cells } can take them, so { step-conclusion }.
       *[other] Without { $cells }, they fit only in { $places }, which is not enough, so { step-conclusion }.
    }

## Cells that hold the same digit

step-same-first = Follow the digit of { $first }, whichever it is.
step-same-by-rule = Because of { $rule }, it is in { $twin } too.
step-same-by-house = In { $house }, it then fits only in { $twin }.
step-same-candidates = It must be a candidate of all these cells, so { step-conclusion }.
step-same-no-place = If it were { $digits }, it would have no place left in { $house }, so { step-conclusion }.
