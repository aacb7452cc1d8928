//! One puzzle of a text, in a form that is small enough to keep a whole collection in.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Code, Grid, Level, Message, NotAPuzzle, Setup, Size};
use sparkdoku_model::{
    game::{GameKind, puzzle_line},
    hand_off::{BadLink, HandOff},
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Listed {
    Puzzle {
        /// As its `puzzle_line`, which is a third of a grid's size.
        clues: Box<str>,
        kind: (GameKind, Size),
        warning: Option<Box<Message>>,
        /// If more came than the puzzle.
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
    Link(BadLink),
}

impl Listed {
    pub(crate) fn new(game: Result<HandOff, BadLink>, warning: Option<Message>) -> Self {
        match game {
            Ok(game) => Self::Puzzle {
                clues: puzzle_line(&game.setup).into(),
                kind: (GameKind::of(&game.setup.rules), game.setup.size()),
                warning: warning.map(Box::new),
                game: (game != HandOff::bare(game.setup.clone())).then(|| game.into()),
                grade: None,
            },
            Err(cause) => Self::Unreadable(Fault::Link(cause)),
        }
    }

    pub fn game(&self) -> Option<HandOff> {
        let setup = match self {
            Self::Puzzle { game: Some(game), .. } => return Some(HandOff::clone(game)),
            Self::Puzzle { clues, .. } => match Code::read(clues) {
                Some(code) => code.ok()?.0,
                None => Setup::classic(clues.parse().ok()?),
            },
            Self::Unreadable(_) => return None,
        };
        Some(HandOff::bare(setup))
    }

    pub fn warning(&self) -> Option<&Message> {
        let Self::Puzzle { warning, .. } = self else { return None };
        warning.as_deref()
    }
}
