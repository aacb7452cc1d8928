//! A game in progress on its way in or out: in a link, or in a file that holds a position.

mod planes;
mod shorten;
mod wire;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{BaseUrl, Cell, Code, Grid, Setup};

use crate::game::{Action, Entry, Lineage, Log, Marks, Replay, Start};

/// Why the game in a link cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BadLink {
    Newer,
    Damaged,
}

/// Whether the text can be a game's id, which becomes part of a file's name.
pub fn is_game_id(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.chars().all(|c| c.is_ascii_alphanumeric())
}

/// Its times are to a tenth of a second once it has been through a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandOff {
    pub setup: Setup,
    pub log: Log,
    pub elapsed_ms: u64,
    pub daily: Option<Date>,
    /// `None` for a puzzle or a position, which is nobody's game yet.
    pub id: Option<String>,
    pub lineage: Lineage,
    /// The player had seen the puzzle before this game began.
    pub repeat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub text: String,
    /// How many moves can still be undone, if the oldest had to go.
    pub moves_kept: Option<usize>,
}

impl HandOff {
    /// The puzzle before any move.
    pub fn bare(setup: Setup) -> Self {
        Self {
            setup,
            log: Log::default(),
            elapsed_ms: 0,
            daily: None,
            id: None,
            lineage: Lineage::default(),
            repeat: false,
        }
    }

    /// A position that was reached elsewhere. The time that it took is not known, so the game
    /// cannot be ranked.
    pub fn begun(setup: Setup, marks: Vec<(Cell, Marks)>) -> Self {
        let action = Action::Begin(Start { marks, helped: true, ..Start::default() });
        Self { log: Log(vec![Entry { at_ms: 0, action }]), ..Self::bare(setup) }
    }

    /// The game in one of our links.
    pub fn of_code(setup: Setup, attachment: &[u8]) -> Result<Self, BadLink> {
        if attachment.is_empty() {
            return Ok(Self::bare(setup));
        }
        let game = wire::decode(setup, attachment)?;
        let fits = game.log.0.iter().all(|entry| entry.action.fits(&game.setup.clues))
            && game.lineage.fits(&game.log)
            && game.id.as_deref().is_none_or(is_game_id);
        fits.then_some(game).ok_or(BadLink::Damaged)
    }

    /// A link of at most `longest` bytes, with as much of the history as fits. If the position
    /// alone is longer, the link is too.
    pub fn link(&self, solution: &Grid, base: Option<&BaseUrl>, longest: usize) -> Link {
        let text = |game: &Self| Some(Code::new(&self.setup, &wire::encode(game)?).link(base));
        let fitting = |game: &Self| text(game).filter(|text| text.len() <= longest);
        if let Some(text) = fitting(self) {
            return Link { text, moves_kept: None };
        }
        let cuts = shorten::cuts(self);
        let shortened = |cut| shorten::at(cut, self, solution);
        let too_long = cuts.partition_point(|&cut| fitting(&shortened(cut)).is_none());
        let game = shortened(cuts[too_long.min(cuts.len() - 1)]);
        let moves_kept = Some(Replay::of_log(&game.setup.clues, &game.log).history.undoable());
        Link { text: text(&game).unwrap_or_default(), moves_kept }
    }
}
