### The game’s words for errors that the engine and the formats word for the command line.
###
### `plain-ID` is shown in place of `ID`, and gets the same arguments.

puzzle-damaged = the puzzle is damaged or cut short
puzzle-too-large = the puzzle is larger than Sparkdoku can open
plain-error-no-puzzle = there is no puzzle in it
plain-error-needs-download = this short link must be downloaded, so open it by itself
plain-error-not-found = no puzzle of that kind was found, so try again
plain-error-impossible = those rules do not go together at this size, so take one out
plain-error-mix-not-found = none was found that needs all those rules, so try again, or choose fewer rules or another level
plain-error-other-xml = { plain-error-no-puzzle }
plain-error-no-puzzle-in-list = { plain-error-no-puzzle }
plain-error-syntax = { puzzle-damaged }
plain-error-last-comma = { puzzle-damaged }
plain-error-bad-constraint = { puzzle-damaged }
plain-error-bad-field = { puzzle-damaged }
plain-error-misshapen-rule = { puzzle-damaged }
plain-error-lost-clue = { puzzle-damaged }
plain-error-line-too-long = { puzzle-too-large }
plain-error-too-deep = { puzzle-too-large }
plain-error-unpacks-too-large = { puzzle-too-large }
plain-error-puzzle-too-long = { puzzle-too-large }
plain-error-too-many-drawings = { puzzle-too-large }
plain-error-damaged =
    { $source ->
        [link] { error-damaged }
       *[other] { puzzle-damaged }
    }
plain-error-other-file =
    { $kind ->
        [binary] { plain-error-no-puzzle }
       *[other] { error-other-file }
    }
plain-error-download =
    { $cause ->
        [too-large] { error-reply-is-no-puzzle }
       *[other] { error-download }
    }
