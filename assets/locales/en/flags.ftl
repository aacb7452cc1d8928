### What `sparkdoku --help` prints.

flags-about = Sudoku that ends in fireworks. With no flags, it opens the saved game
flag-size = Start a new game of this size: 4, 6, 8, 9, 10, 12 or 16
flag-level = Start a new game at this level: easy, medium, hard, expert, master or extreme
flag-variant = Start a new game of this variant, or of a mix: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper or fog
flag-language = Change the game’s language, such as to de or ja
flag-seed = Start the game that this seed gives
flag-puzzle = Play this puzzle, link or collection, given as text or as a file
flag-base-url = The address of the page that shared links and QR codes open
flag-data-dir = Keep games and settings here instead of in the system's data folder
