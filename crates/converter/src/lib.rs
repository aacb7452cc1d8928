//! Turns text into puzzles, and puzzles into text and PDFs.
//!
//! The desktop game calls [`answer`] itself. A browser calls it in a module of its own, so the game's
//! download has only these types and [`read_plain`].

mod listed;
mod print;
mod read;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Known, Puzzle};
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
        Conversion::WriteVariant(format, puzzle) => {
            let solution = (puzzle.known() != Known::Nothing).then(|| puzzle.solution());
            Converted::Written(format.write(&puzzle.setup(), solution).ok())
        }
        Conversion::Print(printing) => Converted::Printed(printing.pdf()),
    }
}
