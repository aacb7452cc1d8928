//! One puzzle of a text, in a form that is small enough to keep a whole collection in.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Known, Level, Message, NotAPuzzle, Setup, Size};
use sparkdoku_formats::ShortLink;
use sparkdoku_model::{
    game::{GameKind, puzzle_line},
    hand_off::{BadLink, HandOff},
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Listed {
    Puzzle {
        /// Its `puzzle_line`. That is all that a bare classic puzzle keeps, at a third of a grid's size.
        line: Box<str>,
        kind: (GameKind, Size),
        warning: Option<Box<Message>>,
        /// If more came than classic clues.
        game: Option<Box<HandOff>>,
        /// The game works it out once the puzzle is in view.
        #[serde(skip)]
        grade: Option<Result<Option<Level>, NotAPuzzle>>,
    },
    Unreadable(Fault),
}

/// It is worded when it is shown, since the language may change.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    /// With the grid, if its digits clash.
    Text(Box<Message>, Option<Box<Grid>>),
    /// The puzzle must be downloaded.
    ShortLink(Box<Message>, ShortLink),
    Link(BadLink),
}

impl Listed {
    pub(crate) fn new(game: Result<HandOff, BadLink>, warning: Option<Message>) -> Self {
        match game {
            Ok(game) => Self::Puzzle {
                line: puzzle_line(&game.setup).into(),
                kind: (GameKind::of_setup(&game.setup, Known::Rules), game.setup.size()),
                warning: warning.map(Box::new),
                game: (game != HandOff::bare(Setup::classic(game.setup.clues.clone())))
                    .then(|| game.into()),
                grade: None,
            },
            Err(cause) => Self::Unreadable(Fault::Link(cause)),
        }
    }

    pub fn game(&self) -> Option<HandOff> {
        match self {
            Self::Puzzle { game: Some(game), .. } => Some(HandOff::clone(game)),
            Self::Puzzle { line, .. } => Some(HandOff::bare(Setup::classic(line.parse().ok()?))),
            Self::Unreadable(_) => None,
        }
    }

    pub fn warning(&self) -> Option<&Message> {
        let Self::Puzzle { warning, .. } = self else { return None };
        warning.as_deref()
    }
}
