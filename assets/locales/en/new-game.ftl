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
