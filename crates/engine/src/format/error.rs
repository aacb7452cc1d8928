//! What can be wrong with a text. The wording is in `locales/en/errors.ftl`.

use super::limits::{MAX_DEPTH, MAX_UNPACKED_BYTES, PART_BYTES};
use crate::{
    Cell, Grid, House, Shape, Size,
    board::HouseKind,
    message::{Argument, Message},
    rules::RuleError,
};

/// Text that is not a grid. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoPuzzle,
    NoPuzzleInList,
    /// The name of the column or the field.
    NoPuzzleInField(String),
    /// The key that `error-other-file` selects on.
    OtherFile(&'static str),
    /// The program whose own format it is.
    OtherProgram(&'static str),
    /// The site's name.
    UnknownLink(String),
    Syntax {
        column: usize,
        has_last_comma: bool,
    },
    OpenQuote,
    Rounded,
    /// A number for each cell's region, with no grid beside them.
    Regions(Vec<usize>),
    /// The name of the column or the field that has them.
    UnreadRules(String),
    SolutionBreaksRules,
    SolutionNotAlone,
    /// The name of the root element.
    OtherXml(String),
    /// The name of the program that saved it.
    SavedGame(&'static str),
    NeedsServer,
    TooDeep,
    OtherSize(usize),
    TallBoxes(Size),
    Candidates,
    SecondPuzzle,
    SharedLine,
    LineTooLong,
    LineLength {
        found: usize,
        expected: usize,
    },
    RowLength {
        found: usize,
        expected: usize,
    },
    RowCount {
        found: usize,
        expected: usize,
    },
    Stray {
        symbol: String,
        row: usize,
        column: usize,
        size: Size,
    },
    Clash {
        house: House,
        symbol: &'static str,
        cells: [Cell; 2],
        grid: Box<Grid>,
    },
    Variant(Variant),
    /// The keys of the rules that the engine lacks.
    UnknownRules(Vec<String>),
    Rules(RuleError),
    BadField(&'static str),
    ShortLink,
    OnlyDrawings,
    UnpacksTooLarge,
    PuzzleTooLong,
    Damaged(Source),
    Newer,
    OtherBoxes {
        rows: usize,
        columns: usize,
    },
    LostClue {
        row: usize,
        column: usize,
    },
}

/// A kind of Sudoku with other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Killer,
    Jigsaw,
    Windoku,
    Diagonal,
    Unknown,
}

/// What was being read when it turned out to be damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Link,
    List,
    Xml,
    GameElement,
    SoloId,
    JSudoku,
    CoachState,
    DeletedCandidates,
}

impl ReadError {
    /// The grid, if all that is wrong with it is that two of its digits clash.
    pub fn grid(&self) -> Option<&Grid> {
        match &self.cause {
            Cause::Clash { grid, .. } => Some(grid),
            _ => None,
        }
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The error's text, to format in any language.
    pub fn message(&self) -> Message {
        Message::new("error-at-line")
            .with_number("line", self.line)
            .with("cause", Argument::Message(self.cause.message()))
    }
}

impl Cause {
    pub fn stray(symbol: impl ToString, size: Size, cell: Cell) -> Self {
        let (row, column) = size.shape().position(cell);
        Self::Stray { symbol: symbol.to_string(), row: row + 1, column: column + 1, size }
    }

    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }

    fn message(&self) -> Message {
        let miscount = |id, found, expected| {
            Message::new(id).with_number("found", found).with_number("expected", expected)
        };
        let boxes = |id, rows, columns| {
            Message::new(id).with_number("rows", rows).with_number("columns", columns)
        };
        let place = |id, row, column| {
            Message::new(id).with_number("row", row).with_number("column", column)
        };
        let named = |id, name: &str| {
            Message::new(id).with("name", Argument::Input(name.escape_debug().take(60).collect()))
        };
        match *self {
            Self::NoPuzzle => Message::new("error-no-puzzle"),
            Self::NoPuzzleInList => Message::new("error-no-puzzle-in-list"),
            Self::NoPuzzleInField(ref name) => named("error-no-puzzle-in-field", name),
            Self::OtherFile(kind) => {
                Message::new("error-other-file").with("kind", Argument::Literal(kind))
            }
            Self::OtherProgram(name) => named("error-other-program", name),
            Self::UnknownLink(ref site) => named("error-unknown-link", site),
            Self::Syntax { column, has_last_comma } => {
                let id = if has_last_comma { "error-last-comma" } else { "error-syntax" };
                Message::new(id).with_number("column", column)
            }
            Self::OpenQuote => Message::new("error-open-quote"),
            Self::Rounded => Message::new("error-rounded"),
            Self::Regions(_) => Message::new("error-only-regions"),
            Self::UnreadRules(ref name) => named("error-unread-rules", name),
            Self::SolutionBreaksRules => Message::new("error-solution-breaks-rules"),
            Self::SolutionNotAlone => Message::new("error-solution-not-alone"),
            Self::OtherXml(ref root) => {
                Message::new("error-other-xml").with("root", Argument::Input(root.clone()))
            }
            Self::SavedGame(program) => {
                Message::new("error-saved-game").with("program", Argument::Literal(program))
            }
            Self::NeedsServer => Message::new("error-needs-server"),
            Self::TooDeep => Message::new("error-too-deep").with_number("limit", MAX_DEPTH),
            Self::OtherSize(side) => Message::new("error-other-size").with_number("side", side),
            Self::TallBoxes(size) => boxes("error-tall-boxes", size.box_columns(), size.box_rows()),
            Self::Candidates => Message::new("error-candidates"),
            Self::SecondPuzzle => Message::new("error-second-puzzle"),
            Self::SharedLine => Message::new("error-shared-line"),
            Self::LineTooLong => Message::new("error-line-too-long"),
            Self::LineLength { found, expected } => miscount("error-line-length", found, expected),
            Self::RowLength { found, expected } => miscount("error-row-length", found, expected),
            Self::RowCount { found, expected } => miscount("error-row-count", found, expected),
            Self::Stray { ref symbol, row, column, size } => place("error-stray", row, column)
                .with("symbol", Argument::Input(symbol.clone()))
                .with_number("side", size.side()),
            Self::Clash { house, symbol, cells, ref grid } => {
                clash_message(grid.shape(), house, symbol, cells)
            }
            Self::Variant(variant) => {
                Message::new("error-variant").with("variant", Argument::Literal(variant.key()))
            }
            Self::Damaged(source) => {
                Message::new("error-damaged").with("source", Argument::Literal(source.key()))
            }
            Self::UnknownRules(ref keys) => {
                let name = |key: &String| Argument::Input(key.escape_debug().take(40).collect());
                let names = Argument::list(
                    keys.iter().take(8).map(name),
                    "step-list-comma",
                    "step-list-and",
                );
                Message::new("error-unknown-rules").with("rules", names)
            }
            Self::Rules(fault) => fault.message(),
            Self::BadField(key) => {
                Message::new("error-bad-field").with("key", Argument::Literal(key))
            }
            Self::ShortLink => Message::new("error-short-link"),
            Self::OnlyDrawings => Message::new("error-only-drawings"),
            Self::UnpacksTooLarge => Message::new("error-unpacks-too-large")
                .with_number("limit", MAX_UNPACKED_BYTES >> 10),
            Self::PuzzleTooLong => {
                Message::new("error-puzzle-too-long").with_number("limit", PART_BYTES >> 10)
            }
            Self::Newer => Message::new("error-newer"),
            Self::OtherBoxes { rows, columns } => boxes("error-other-boxes", rows, columns),
            Self::LostClue { row, column } => place("error-lost-clue", row, column),
        }
    }
}

fn clash_message(shape: &Shape, house: House, symbol: &'static str, cells: [Cell; 2]) -> Message {
    let [first, second] = cells.map(|cell| shape.position(cell));
    let kind = match shape.kind(house) {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box => "box",
    };
    Message::new("error-clash")
        .with("kind", Argument::Literal(kind))
        .with_number("number", shape.number(house))
        .with("symbol", Argument::Literal(symbol))
        .with_number("first-row", first.0 + 1)
        .with_number("first-column", first.1 + 1)
        .with_number("second-row", second.0 + 1)
        .with_number("second-column", second.1 + 1)
}

impl Variant {
    /// The key that `error-variant` selects on.
    fn key(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Windoku => "windoku",
            Self::Diagonal => "diagonal",
            Self::Unknown => "unknown",
        }
    }
}

impl Source {
    /// The key that `error-damaged` selects on.
    fn key(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::List => "list",
            Self::Xml => "xml",
            Self::GameElement => "game-element",
            Self::SoloId => "solo-id",
            Self::JSudoku => "jsudoku",
            Self::CoachState => "coach-state",
            Self::DeletedCandidates => "deleted-candidates",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cause_keeps_the_english_that_scripts_match() {
        let stray = Cause::Stray { symbol: "{".into(), row: 2, column: 3, size: Size::Six };
        for (cause, text) in [
            (Cause::NoPuzzle, "no puzzle found before the end of the input"),
            (Cause::NoPuzzleInList, "no puzzle found in the JSON or list that starts here"),
            (
                Cause::OtherXml("svg".into()),
                "this is XML with the root <svg>, and only OpenSudoku's XML is supported",
            ),
            (
                Cause::SavedGame("KSudoku"),
                "this is a saved game of KSudoku, which is not supported",
            ),
            (
                Cause::NeedsServer,
                "the link does not hold the puzzle: open it, and copy the puzzle's digits from there",
            ),
            (
                Cause::OtherSize(25),
                "the grid is 25×25, and the supported sizes are 4, 6, 9, 12 and 16",
            ),
            (
                Cause::TallBoxes(Size::Six),
                "the grid is drawn with boxes of 3 rows and 2 columns, which are not supported",
            ),
            (Cause::SecondPuzzle, "a second puzzle starts here, expected only one"),
            (Cause::SharedLine, "two puzzles share this line, expected one a line"),
            (Cause::LineTooLong, "line is longer than the limit of 64 KiB"),
            (Cause::LineLength { found: 1, expected: 81 }, "line has 1 cell, expected 81"),
            (Cause::LineLength { found: 0, expected: 81 }, "line has 0 cells, expected 81"),
            (Cause::RowLength { found: 1, expected: 9 }, "row has 1 cell, expected 9"),
            (Cause::RowLength { found: 8, expected: 9 }, "row has 8 cells, expected 9"),
            (Cause::RowCount { found: 1, expected: 9 }, "puzzle has 1 row, expected 9"),
            (Cause::RowCount { found: 8, expected: 9 }, "puzzle has 8 rows, expected 9"),
            (stray, "'{' in row 2, column 3 is not a symbol of a 6×6 puzzle"),
            (Cause::Newer, "the link is from a newer Sparkdoku"),
            (
                Cause::OtherBoxes { rows: 1, columns: 5 },
                "no supported board has boxes of 1 rows and 5 columns",
            ),
            (
                Cause::LostClue { row: 1, column: 2 },
                "the state does not have the puzzle's clue in row 1, column 2",
            ),
        ] {
            assert_eq!(cause.at(12345).to_string(), format!("line 12345: {text}"));
        }
    }

    #[test]
    fn each_key_selects_its_own_sentence() {
        for (source, name) in [
            (Source::Link, "link"),
            (Source::List, "list"),
            (Source::Xml, "XML"),
            (Source::GameElement, "game element"),
            (Source::SoloId, "Solo ID"),
            (Source::CoachState, "sudoku.coach state"),
            (Source::DeletedCandidates, "list of deleted candidates"),
        ] {
            let text = Cause::Damaged(source).message().to_string();
            assert_eq!(text, format!("the {name} is damaged or cut short"));
        }
        for (variant, name) in [
            (Variant::Killer, "Killer"),
            (Variant::Jigsaw, "Jigsaw"),
            (Variant::Windoku, "Windoku"),
            (Variant::Diagonal, "X"),
            (Variant::Unknown, "this kind of"),
        ] {
            let text = Cause::Variant(variant).message().to_string();
            assert_eq!(text, format!("{name} Sudoku has other rules, and is not supported"));
        }
    }

    #[test]
    fn a_huge_number_from_the_input_is_not_rounded() {
        let text = Cause::OtherSize(usize::MAX).message().to_string();
        assert!(text.starts_with(&format!("the grid is {}×", usize::MAX)), "{text}");
    }
}
