### What a screen reader says of a cell's cages, lines and dots. A `$number` of 0 is none.

spoken-region = region { $number }
spoken-cage =
    { $number ->
        [0] cage with no sum in { $cells }
       *[other] cage of { $number } in { $cells }
    }
spoken-shading =
    { $number ->
        [0] shaded area of { $cells }
       *[other] shaded area { $number } of { $cells }
    }
spoken-line = { $line } through { $cells }
spoken-diagonal = diagonal
spoken-thermometer = thermometer rising
spoken-whisper = green line
spoken-renban = purple line
spoken-palindrome = dashed grey line
spoken-between = line with a circle at each end
spoken-region-sum = blue line
spoken-arrow = arrow from the circle in { $circle } through { $cells }
spoken-edge = { $sign } towards { $cell }
spoken-white-dot = white dot
spoken-black-dot = black dot
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } with the number { $number }
spoken-odd = grey circle, odd
spoken-even = grey square, even
spoken-minimum = smaller than its neighbours
spoken-maximum = larger than its neighbours
spoken-row-sandwich = sandwich sum { $sum } in the row
spoken-column-sandwich = sandwich sum { $sum } in the column
spoken-diagonal-sum = diagonal sum { $sum } through { $cells }
spoken-corner = circle with { $digits } between { $cells }
spoken-label = labelled { $text }
spoken-candidates = one of { $digits }
