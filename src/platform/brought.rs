//! What the player pastes, opens or drops.

use std::io;

use super::{Picture, failure};

pub enum Brought {
    Text(String),
    Picture(Picture),
}

impl Brought {
    /// For an import, which has no use for a picture.
    pub fn into_text(self) -> io::Result<String> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Picture(_) => Err(failure(tr!("json-foreign"))),
        }
    }
}
