//! A game in progress on its way in or out: in a link, or in a file that holds a position.

mod planes;
mod shorten;
mod wire;

use jiff::civil::Date;
use sparkdoku_engine::{
    Grid,
    format::{BaseUrl, Code, Record},
};

use crate::{
    library::Unreadable,
    rules::{Action, Entry, Log, Marks, Notes, Start},
    words,
};

/// Its times are to a tenth of a second once it has been through a link.
#[derive(Clone, Debug, PartialEq)]
pub struct HandOff {
    pub clues: Grid,
    pub log: Log,
    pub elapsed_ms: u64,
    pub daily: Option<Date>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub text: String,
    /// How many moves can still be undone, if the oldest had to go.
    pub moves_kept: Option<usize>,
}

impl HandOff {
    /// The puzzle before any move.
    pub fn bare(clues: Grid) -> Self {
        Self { clues, log: Log::default(), elapsed_ms: 0, daily: None }
    }

    /// The game that a record holds, which for most is the bare puzzle.
    pub fn of_record(record: &Record) -> Result<Self, Unreadable> {
        let clues = record.grid().clone();
        if !record.attachment().is_empty() {
            let game = wire::decode(clues, record.attachment())?;
            let fits = game.log.0.iter().all(|entry| entry.action.fits(&game.clues));
            return fits
                .then_some(game)
                .ok_or_else(|| Unreadable::Damaged(words::LINK_DAMAGED.into()));
        }
        let position = record.position();
        let written = |cell| {
            let notes = Notes { centre: position.notes(cell), ..Notes::default() };
            let marks = Marks { value: position.board()[cell], notes, ..Marks::default() };
            (clues[cell].is_none() && marks != Marks::default()).then_some((cell, marks))
        };
        // The time that the progress took is not known, so the game cannot be ranked.
        let begin = || {
            let start = Start {
                marks: clues.shape().cells().filter_map(written).collect(),
                helped: true,
                ..Start::default()
            };
            Entry { at_ms: 0, action: Action::Begin(start) }
        };
        let log = Log(position.is_begun().then(begin).into_iter().collect());
        Ok(Self { log, ..Self::bare(clues) })
    }

    /// A link of at most `longest` bytes, with as much of the history as fits. If the position
    /// alone is longer, the link is too.
    pub fn link(&self, solution: &Grid, base: Option<&BaseUrl>, longest: usize) -> Link {
        let text = |log: &Log| Some(Code::new(&self.clues, &wire::encode(self, log)?).link(base));
        let fitting = |log: &Log| text(log).filter(|text| text.len() <= longest);
        if let Some(text) = fitting(&self.log) {
            return Link { text, moves_kept: None };
        }
        let history = shorten::History::of(self, solution);
        let counts = Vec::from_iter(1..=history.len());
        let kept = counts.partition_point(|&count| fitting(&history.latest(count)).is_some());
        Link { text: text(&history.latest(kept)).unwrap_or_default(), moves_kept: Some(kept) }
    }
}
