### Why text was not read.
###
### The English starts in lower case and has no full stop, as it follows a file's name or a label.

## Reading

# `$cause` is one whole message about the text or its rules.
error-at-line = line { $line }: { $cause }

error-no-puzzle = no puzzle found before the end of the input
error-no-puzzle-in-list = no puzzle found in the JSON or list that starts here
# `$name` is a CSV column or a JSON field.
error-no-puzzle-in-field = this record has no puzzle in '{ $name }'
error-open-quote = a quote opens in this record and is not closed
error-syntax = the JSON has a syntax error at column { $column }
error-last-comma = the JSON has a syntax error at column { $column }: a comma stands before the closing bracket
error-rounded = a spreadsheet has rounded this puzzle to a number, and its digits are lost: format the column as text, and enter the puzzle again
error-only-regions = these are a jigsaw's regions, with no grid of clues beside them
# `$name` is a site, such as example.org.
error-unknown-link = this link to { $name } holds no puzzle in a form that Sparkdoku knows: open it, and copy the puzzle's digits from there
# `$name` is a program, such as Penpa+.
error-other-program = this puzzle is in the format of { $name }, which is not supported: ask the setter for a SudokuPad link
error-coach-variant = this is a variant in the format of sudoku.coach, which is not supported: ask the setter for a SudokuPad link
error-other-file =
    { $kind ->
        [spreadsheet] this is a spreadsheet (.xlsx or .ods), which is not supported: save it as CSV
        [old-office] this is an Excel or Word file (.xls or .doc), which is not supported: save it as CSV or plain text
        [document] this is a word processor's document, which is not supported: save it as plain text
        [pdf] this is a PDF, which is not supported: type the puzzle in, or copy its digits
        [picture] this is a picture in a format that is not supported: save it as PNG or JPEG
        [archive] this is a zip or another compressed file: unpack it first
       *[binary] this is a binary file, or text that is not UTF-8
    }
error-second-puzzle = a second puzzle starts here, expected only one
error-shared-line = two puzzles share this line, expected one a line
error-line-too-long = line is longer than the limit of 64 KiB
error-too-deep = lists are nested deeper than the limit of { $limit }
error-needs-server = the link does not hold the puzzle: open it, and copy the puzzle's digits from there
error-needs-download = this short link needs the site's server: open it alone in the game, or give sparkdoku-cli the flag --download
# `$number` is seconds, KiB or an HTTP status. `$address` is a web address.
error-download =
    { $cause ->
        [timed-out] sudokupad.app did not answer within { $number } seconds
        [too-large] the answer of sudokupad.app is larger than the limit of { $number } KiB
        [not-found] sudokupad.app has no puzzle at this link
        [status] sudokupad.app answered with the status { $number }
       *[unreachable] sudokupad.app could not be reached
    }: ask the setter for the long link, or open { $address } in a browser and copy all of its text
error-reply-is-collection = this short link leads to a collection, which is not supported: open it in SudokuPad, and copy the link of one puzzle
error-reply-is-no-puzzle = the answer of sudokupad.app is not a puzzle: ask the setter for the long link
error-newer = the link is from a newer Sparkdoku
error-other-xml = this is XML with the root <{ $root }>, and only OpenSudoku's XML is supported
error-saved-game = this is a saved game of { $program }, which is not supported
error-other-rules = this kind of Sudoku has other rules, and is not supported
error-damaged =
    { $source ->
        [list] the list is damaged or cut short
        [xml] the XML is damaged or cut short
        [game-element] the game element is damaged or cut short
        [solo-id] the Solo ID is damaged or cut short
        [jsudoku] the JSudoku string is damaged or cut short
        [coach-state] the sudoku.coach state is damaged or cut short
        [deleted-candidates] the list of deleted candidates is damaged or cut short
       *[link] the link is damaged or cut short
    }

## Variants

# `$rules` are keys of f-puzzles' JSON, such as `skyscraper`.
error-unknown-rules =
    { $rules-count ->
        [one] the rule { $rules } is not supported
       *[other] the rules { $rules } are not supported
    }
error-bad-constraint = constraint { $number } of this Sudoku Maker puzzle is damaged, or does not fit the grid
error-cell-count = the number of cells is { $found }, expected { $expected }
error-digits-do-not-fit = this puzzle has the digits { $lowest } to { $highest } on a { $side }×{ $side } grid, which is not supported
# `$name` is a CSV column or a JSON field, such as `cages`.
error-unread-rules = '{ $name }' gives this puzzle other rules, which are not read in this format: use f-puzzles' JSON or link
error-solution-breaks-rules = the solution stored with this puzzle does not fit its clues and the rules that Sparkdoku knows, so the puzzle has other rules or a mistake
error-solution-not-alone = the rules that Sparkdoku knows allow other solutions than the one stored with this puzzle, so it has a rule that is not supported or too few clues
error-bad-field = the puzzle's { $key } is not a whole number
error-short-link = this short link needs the site's server: open it in f-puzzles or SudokuPad, and export a full f-puzzles link
error-unpacks-too-large = the link unpacks to more than the limit of { $limit } KiB
error-puzzle-too-long = the puzzle's JSON is longer than the limit of { $limit } KiB

## Published puzzles

error-oblong = the board has { $rows } rows and { $columns } columns, and oblong boards are not supported
error-overlapping = this puzzle has several grids or overlapping ones, which are not supported
error-other-symbols = this puzzle uses letters or other symbols for digits, such as '{ $symbol }', which is not supported
error-other-digits = this puzzle has the digit { $digit } on a { $side }×{ $side } board, and only the digits 1 to { $side } are supported
error-repeats = digits may repeat in this puzzle's rows or columns, which is not supported
# A warning. `$parts` is a list of `error-left-out-part`.
error-left-out = the puzzle was opened without { $parts }
# `$name` is what the file calls the rule, such as `boxindexer`.
error-left-out-part =
    { $part ->
        [image] its background image
        [solution] its stored solution (which does not fill the board)
       *[rule] a check of the rule '{ $name }'
    }

## What is wrong with a grid that was read

error-other-size = the grid is { $side }×{ $side }, and the supported sizes are 4 to 16
# Either number may be 1. The English has no singular, because scripts may match this text.
error-other-boxes = no supported board has boxes of { $rows } rows and { $columns } columns
error-line-length =
    { $found ->
        [one] line has { $found } cell, expected { $expected }
       *[other] line has { $found } cells, expected { $expected }
    }
error-row-length =
    { $found ->
        [one] row has { $found } cell, expected { $expected }
       *[other] row has { $found } cells, expected { $expected }
    }
error-row-count =
    { $found ->
        [one] puzzle has { $found } row, expected { $expected }
       *[other] puzzle has { $found } rows, expected { $expected }
    }
error-stray = '{ $symbol }' in row { $row }, column { $column } is not a symbol of a { $side }×{ $side } puzzle
error-clash =
    { $kind ->
        [row] row { $number } has two { $symbol }s, in columns { $first-column } and { $second-column }
        [column] column { $number } has two { $symbol }s, in rows { $first-row } and { $second-row }
       *[box] box { $number } has two { $symbol }s, in row { $first-row }, column { $first-column } and row { $second-row }, column { $second-column }
    }
error-lost-clue = the state does not have the puzzle's clue in row { $row }, column { $column }

## The text form

# `$name` is what was typed, and `$nearest` a name such as `thermo`. Names are English in every language.
error-unknown-statement = '{ $name }' is not the name of a rule or a keyword
error-misspelt-statement = '{ $name }' is not the name of a rule or a keyword: did you mean '{ $nearest }'?
error-bad-word = '{ $name }' is neither a number nor a cell such as r1c2
error-crooked-run = the cells of '{ $name }' are not in one row, column or diagonal: name each cell
error-outside-board = { $name } is outside the { $side }×{ $side } board, whose side is set by 'size'
error-given-twice = row { $row }, column { $column } already has another given
error-statement-needs =
    { $what ->
        [number] '{ $name }' takes one number
        [no-number] '{ $name }' takes no number
        [other-number] '{ $name }' cannot have this number
        [digits] '{ $name }' needs cells, and digits from 1 to { $side }
        [no-cells] '{ $name }' is for the whole board, and takes no cells
        [area] '{ $name }' needs from 1 to { $side } different cells
        [pair] '{ $name }' needs two cells that share an edge
        [line] '{ $name }' needs the cells of a line, with none twice in a row
        [arrow] '{ $name }' needs its circle, and then the cells of its line
        [outside] '{ $name }' needs the cell at the edge beside the clue, and then the next one in its direction
        [corner] '{ $name }' needs the four cells around a corner
        [copy] '{ $name }' needs some cells, and then as many that copy them
       *[other] '{ $name }' does not fit a { $side }×{ $side } board in this form
    }
