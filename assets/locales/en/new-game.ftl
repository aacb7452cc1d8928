### The text of `src/features/new_game`.

start = Start
game-is-kept = The game on the board is kept in My games.
new-game = New game
about-easy-4x4 = Eight clues.
about-medium-4x4 = Six clues.
about-hard-4x4 = Four clues, the fewest possible.
about-easy = Scanning alone solves it.
about-medium = Needs naked singles or locked candidates.
about-hard = Needs pairs, triples or quads.
about-expert = Needs fish, wings or rectangles.
about-master = Needs chains or almost locked sets.
about-extreme = Needs forcing chains.
about-easy-variant = Each step needs only one rule.
about-medium-variant = Needs notes, and what the marks leave possible.
about-hard-variant = Needs several marks or houses together.
about-expert-variant = Needs fish, wings or harder sums.
mix-kinds = Mix kinds
more-kinds = More kinds
about-mixing = Choose up to { $most } kinds.
mix-is-full = A mix has at most { $most } kinds, or its marks get too crowded to read. Take one out first.
about-mix = { $mix }: { $rules }
classic-rule = No digit repeats in a row, column or box.
variant-rule =
    { $variant ->
        [killer] The digits in a cage add up to its number, and do not repeat.
        [jigsaw] Irregular regions take the place of the boxes.
        [diagonal] The two long diagonals also hold each digit once.
        [windoku] The shaded windows also hold each digit once.
        [thermo] Digits rise along a thermometer, from its bulb.
        [arrow] The digits along an arrow add up to the digit in its circle.
        [kropki] A white dot joins digits that differ by 1, and a black dot joins a digit to its double.
        [xv] Digits with an X between them add up to 10, and those with a V to 5.
        [even-odd] A grey square holds an even digit, and a grey circle an odd one.
        [anti-knight] Cells a chess knight’s move apart hold different digits.
        [anti-king] Cells that touch at a corner hold different digits.
        [non-consecutive] Cells that share an edge never hold consecutive digits.
        [whispers] Neighbours along a green line differ by at least 5, or by 3 on a 6×6.
        [renban] A purple line holds a run of consecutive digits, in any order.
        [sandwich] A number outside is the sum of the digits between the line’s smallest and largest.
        [full-kropki] A white dot joins digits that differ by 1, and a black dot a digit and its double. Every dot is shown.
        [full-xv] An X joins digits that add up to 10, and a V those that add up to 5. Every X and V is shown.
        [entropic] Any three cells in a row along a peach line hold a low, a middle and a high digit.
        [zipper] On a lilac line, two cells equally far from the spot add up to the digit on it.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] Fog hides the marks until right digits lift it. With no other marks chosen, it hides a killer.
       *[little-killer] A number with an arrow is the sum of the diagonal that it points along.
    }
