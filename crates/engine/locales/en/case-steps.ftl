### The reasons of steps that go through a few cases. A reason is several of these sentences.
###
### `$rules` is a list of names such as "the arrow from r1c1 to r1c3". `$sought` is one digit.

step-unmarked-rules = Keep { $rules } in mind.
step-quadruple-digit = For { $rule }, { $sought } must be in { $places }. No cell that sees all of those can hold it, so { step-conclusion }.

## The ways to fill a mark. `$ways` is such as "1/2/4 or 2/4/8".

step-ways =
    { $order ->
        [given] Because of { $rules }, { $cells } can only be { $ways }, in that order.
       *[any] Because of { $rules }, { $cells } can only hold { $ways }, in some order.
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

step-count-digits = Look at where { $digits } can go in { $house }.
step-count-marks = Because of { $rules }, { $cells } take at least { $count } of those digits.
step-count-cells =
    { $count ->
        [1] { $cells } has no other candidates, and takes 1.
       *[other] { $cells } have no other candidates, and take { $count }.
    }
step-count-all-taken = That uses them all up, so { step-conclusion }.
step-turns-whisper = Along { $rule }, low and high digits take turns.
# `$cells` are on the line that the first sentence names. `$left` is how many of the digits are not taken.
step-count-too-few =
    { $left ->
        [0] That leaves none for { $cells }, so { step-conclusion }.
       *[other] That leaves only { $left } for { $cells }, which are from one group, so { step-conclusion }.
    }

## Cells that hold the same digit

step-same-first = Follow the digit of { $first }, whichever it is.
step-same-by-rule = Because of { $rule }, it is in { $twin } too.
step-same-by-house = In { $house }, it then fits only in { $twin }.
step-same-candidates = It must be a candidate of all these cells, so { step-conclusion }.
step-same-no-place = If it were { $digits }, it would have no place left in { $house }, so { step-conclusion }.
