//! Turns text into puzzles, and puzzles into text and PDFs.
//!
//! The desktop game calls [`answer`] itself. A browser calls it in a module of its own, so the game's
//! download has only these types and [`read_plain`].

mod listed;
mod print;
mod read;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Known, Puzzle, Setup};
use sparkdoku_formats::{Format, PlayedGrid, VariantFormat, read_reply};

pub use listed::{Fault, Listed};
pub use print::{Lettering, Printing};
pub use read::{plain_line, read_plain};

/// Both sides must be of one release.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Conversion {
    Read(String),
    /// What SudokuPad's server gave for a short link.
    ReadReply(String),
    Write(Format, Box<PlayedGrid>),
    WriteVariant(VariantFormat, Box<Puzzle>),
    /// The same, with these words for the rules if the puzzle has none of its own.
    WriteWithProse(VariantFormat, Box<Puzzle>, String),
    Print(Box<Printing>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Converted {
    /// It is never empty.
    Read(Vec<Listed>),
    /// `None` if the format cannot hold the puzzle.
    Written(Option<String>),
    Printed(Vec<u8>),
}

pub fn answer(request: Conversion) -> Converted {
    match request {
        Conversion::Read(text) => Converted::Read(read::read(&text)),
        Conversion::ReadReply(reply) => {
            Converted::Read(vec![read::list(read_reply(&reply), false)])
        }
        Conversion::Write(format, position) => Converted::Written(Some(format.write(&position))),
        Conversion::WriteVariant(format, puzzle) => write(format, &puzzle.setup(), &puzzle),
        Conversion::WriteWithProse(format, puzzle, prose) => {
            let mut setup = puzzle.setup();
            if setup.published_mut().prose.is_empty() {
                setup.published_mut().prose = prose;
            }
            write(format, &setup, &puzzle)
        }
        Conversion::Print(printing) => Converted::Printed(printing.pdf()),
    }
}

fn write(format: VariantFormat, setup: &Setup, puzzle: &Puzzle) -> Converted {
    let solution = (puzzle.known() != Known::Nothing).then(|| puzzle.solution());
    Converted::Written(format.write(setup, solution).ok())
}
