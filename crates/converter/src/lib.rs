//! Turns puzzles into PDFs. The desktop game calls [`answer`] itself. A browser calls it in a module
//! of its own, so the game's download has only these types.

mod print;

use serde::{Deserialize, Serialize};

pub use print::{Lettering, Printing};

/// Both sides must be of one release.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Print(Printing),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Pdf(Vec<u8>),
}

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Print(printing) => Reply::Pdf(printing.pdf()),
    }
}
