### The text of `src/features/review`.

review = Review
replay = Replay
previous = Previous
next = Next
plot = Right digits over time
no-review = That game is no longer stored, so it cannot be reviewed.
previous-move = Previous move
next-move = Next move
move-number = Move { $number } of { $count }
move-made = Move { $number } of { $count }: { $digit } in { $cells }
finding-number = { $number } of { $count }
review-examining = Looking through your moves…
review-mistakes =
    { $count ->
        [0] No mistakes
        [one] { $count } mistake (red dot)
       *[other] { $count } mistakes (red dots)
    }
review-beyond-singles =
    { $count ->
        [0] Singles led to every placement.
        [one] { $count } placement needed more than singles (ring).
       *[other] { $count } placements needed more than singles (rings).
    }
review-stalls =
    { $count ->
        [0] You never stalled.
        [one] The band is your longest stall.
       *[other] The bands are your longest stalls.
    }
review-partial = The early moves were made elsewhere, and are left out.
review-drag = Drag along the plot to replay.
finding-stall = A stall of { $time }
finding-easiest-step = The easiest step: { $technique }. { $reason }
finding-wrong-digit = Your { $digit } in { $cell } was wrong. For most of this stall, the board had no solution.
finding-lost-note = You had taken the note { $digit } out of { $cell }, though it was the true digit. Your notes had no solution.
finding-beyond-singles = { $digit } in { $cell } needed more than singles
finding-hardest-step = The hardest step before it: { $technique }. { $reason }
finding-mistake = A mistake: { $digit } in { $cell }
finding-clash =
    { $house ->
        [row] There was already { $digit } in { $peer }, in the same row.
        [column] There was already { $digit } in { $peer }, in the same column.
        [region] There was already { $digit } in { $peer }, in the same region.
        [rule] There was already { $digit } in { $peer }, and this puzzle’s rules make the two cells differ.
       *[box] There was already { $digit } in { $peer }, in the same box.
    }
finding-ruled-out = What ruled it out: { $technique }. { $reason }
finding-guess = Nothing simple ruled it out, not even a pair or a triple, so it was a guess.
