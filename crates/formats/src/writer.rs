//! The formats that can be written.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Setup, Size, Symbols};

use crate::{
    PlayedGrid, drawn,
    export::{self, Shown},
    fpuzzles, jsudoku,
    link::wiki,
    opensudoku, pencil, sdk, solo, text_form,
};

/// A way to write classic puzzles. A file is the header, each puzzle with a newline, and the footer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The clues in one line.
    Line,
    /// The clues, one line a row.
    Rows,
    /// The clues in a drawn grid.
    Grid,
    /// Every digit and candidate in a drawn grid, where a player's digits stand as clues. If that
    /// [would change the answer](PlayedGrid::changes_answer_as_clues), they are written as `u5`.
    PencilMarks,
    /// SadMan's sections, which keep the clues, the player's digits and the notes apart.
    Sdk,
    /// The clues as a record of a CSV collection.
    Csv,
    /// The clues as an element of OpenSudoku's XML.
    OpenSudoku,
}

impl Format {
    /// Every format, with its name on the command line.
    pub const ALL: [(Self, &str); 7] = [
        (Self::Line, "line"),
        (Self::Rows, "rows"),
        (Self::Grid, "grid"),
        (Self::PencilMarks, "pencilmarks"),
        (Self::Sdk, "sdk"),
        (Self::Csv, "csv"),
        (Self::OpenSudoku, "opensudoku"),
    ];

    /// Whether a puzzle of this size can be read back. Only boxes tell a row of pencil marks from other text.
    pub fn holds(self, size: Size) -> bool {
        self != Self::PencilMarks || size.has_boxes()
    }

    /// What stands before the first puzzle.
    pub fn header(self) -> &'static str {
        match self {
            Self::Csv => "puzzle,size,clues\n",
            Self::OpenSudoku => opensudoku::HEADER,
            _ => "",
        }
    }

    /// One puzzle, with no newline at the end.
    pub fn write(self, position: &PlayedGrid) -> String {
        let clues = position.clues();
        match self {
            Self::Line => clues.to_string(),
            Self::Rows => sdk::write_rows(clues),
            Self::Grid => drawn::write(clues.size(), |cell| {
                clues[cell].map_or(".", |digit| Symbols::FromOne.text(digit)).into()
            }),
            Self::PencilMarks => pencil::write(position),
            Self::Sdk => sdk::write(position),
            Self::Csv => format!("{clues},{},{}", clues.size(), clues.filled().count()),
            Self::OpenSudoku => opensudoku::write(clues),
        }
    }

    /// What stands after the last puzzle.
    pub fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::FOOTER } else { "" }
    }
}

/// A way to write a puzzle with its rules, on one line unless it is `Text`. A [`Code`](sparkdoku_engine::Code) is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum VariantFormat {
    /// f-puzzles' JSON, for any rules.
    FPuzzles,
    /// A link to f-puzzles, for any rules.
    FPuzzlesLink,
    /// A link to SudokuPad, for any rules and any picture.
    SudokuPad,
    /// A Solo ID, for any mix of jigsaw, both diagonals, and up to 9×9 cages that cover the board.
    Solo,
    /// JSudoku's string, for a 9×9 killer with no clues, with or without both diagonals.
    JSudoku,
    /// A link to SudokuWiki, for a 9×9 that is classic, diagonal, windoku, jigsaw or killer.
    SudokuWiki,
    /// The text form, with a line for each clue, for any rules and plain fog.
    Text,
}

impl VariantFormat {
    /// Every format, with its name on the command line.
    pub const ALL: [(Self, &str); 7] = [
        (Self::FPuzzles, "fpuzzles"),
        (Self::FPuzzlesLink, "fpuzzles-link"),
        (Self::SudokuPad, "sudokupad"),
        (Self::Solo, "solo"),
        (Self::JSudoku, "jsudoku"),
        (Self::SudokuWiki, "sudokuwiki"),
        (Self::Text, "text"),
    ];

    /// Whether the format has a place for the solution, by which its program checks the player.
    pub fn holds_solution(self) -> bool {
        matches!(self, Self::FPuzzles | Self::FPuzzlesLink | Self::SudokuPad)
    }

    /// The puzzle, with its one solution if the format holds that. An error says, in English, why the
    /// format cannot hold the puzzle.
    pub fn write(self, setup: &Setup, solution: Option<&Grid>) -> Result<String, &'static str> {
        let (clues, rules) =
            (&setup.clues, &setup.prepare().or(Err("its rules do not fit the board"))?);
        // With no solution known, a puzzle gives its clues for one.
        let solution = solution.filter(|grid| grid.filled().count() == grid.size().area());
        let shown = Shown::new(setup, solution);
        let json = || match &shown {
            Some(shown) => export::fpuzzles_json(shown),
            None => fpuzzles::write(setup, rules, solution),
        };
        let has_more_picture = rules.published().is_some_and(|it| {
            !it.drawings.is_empty()
                || it.fog.is_some()
                || rules.marks().iter().any(|mark| !rules.list().contains(mark))
        });
        let link = |start| Ok(format!("{start}{}", lz_str::compress_to_base64(&json()?)));
        match self {
            Self::FPuzzles => json(),
            Self::FPuzzlesLink => link(fpuzzles::F_PUZZLES),
            Self::SudokuPad => match &shown {
                Some(shown) => Ok(export::sudokupad_link(shown)),
                None => link(fpuzzles::SUDOKUPAD),
            },
            Self::Text => text_form::write(setup),
            _ if has_more_picture => Err("it has no place for the setter's drawings or fog"),
            Self::Solo => solo::write(clues, rules),
            Self::JSudoku => jsudoku::write(clues, rules),
            Self::SudokuWiki => wiki::write(clues, rules),
        }
    }
}
