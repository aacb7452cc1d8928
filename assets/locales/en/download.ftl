### The dialog for a short SudokuPad link, in `src/features/import`. `$site` is sudokupad.app.

short-link = Short link
about-short-link = This link does not hold its puzzle, which is on SudokuPad’s server.
download = Download from { $site }
downloading = Downloading from { $site }…
