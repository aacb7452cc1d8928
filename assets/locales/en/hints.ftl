### The text of `src/features/hints`.

searching = Looking for the easiest step…
apply = Apply
list-and = { $first } and { $last }
list-and-more = { $first } and more
hint-wrong-heading =
    { $count ->
        [one] A digit is wrong
       *[other] { $count } digits are wrong
    }
hint-wrong =
    { $count ->
        [one] Nothing follows safely until it is fixed.
       *[other] Nothing follows safely until they are fixed.
    }
hint-look-again = Look again
hint-check-cells = Check { $cells }.
hint-erase-heading = Erase to go on
hint-erase = The solution has something else in { $cells }.
hint-lost-note-heading = A note is missing
hint-lost-note = One cell’s notes have lost its true digit.
hint-check-notes = Check the notes in { $cell }.
hint-restore-heading = Put the note back
hint-restore = The notes in { $cell } have lost { $digit }, which is its true digit.
hint-stale-heading = Some notes are out of date
hint-stale = They lack candidates that were ruled out by a digit that has since gone. Apply refills them.
hint-no-step-heading = No step to explain
hint-no-step = No simple step follows from the rules that Sparkdoku can use here. Read the setter's rules again, or go on to have one digit revealed.
hint-will-reveal = Look at { $cell }. The next stage reveals its digit.
hint-revealed = In the solution, { $cell } is { $digit }.
no-hints-unchecked = This puzzle has no hints, because it came without a solution and Sparkdoku does not know all its rules.
hint-where-heading = Where to look
hint-which-digit =
    { $count ->
        [one] Look at { $cells }. Which digit can you place?
       *[other] The pattern is in { $cells }. Which digit can you place?
    }
hint-what-goes =
    { $count ->
        [one] Look at { $cells }. What does it rule out?
       *[other] The pattern is in { $cells }. What does it rule out?
    }
hint-link-number = Link { $number } of { $count }
hint-stage-number = Hint { $number } of 3
hint-next-caption = Where to look next
