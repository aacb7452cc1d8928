//! Every action with its time. The clues and this log are the whole game.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::Grid;

use super::{Action, Start};

/// The part of a time that survives a link, in milliseconds.
pub const TICK_MS: u64 = 100;

/// With the limit on, the mistake after which a game goes on unranked.
pub const MISTAKE_LIMIT: usize = 3;

/// Append-only: undo and redo are entries too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct Log(pub Vec<Entry>);

/// How much of the player's thinking the game did, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assistance {
    #[default]
    None,
    /// It wrote the notes. Such games are ranked among themselves.
    Notes,
    /// It gave hints or checked digits. Such games are not ranked.
    Help,
}

impl Log {
    /// Automatic notes are written as a game opens, and do not make it a played one.
    pub fn has_moves(&self) -> bool {
        self.0.iter().any(|entry| !matches!(entry.action, Action::UpdateNotes { .. }))
    }

    pub fn assistance(&self) -> Assistance {
        self.0.iter().map(|entry| entry.action.assistance()).max().unwrap_or_default()
    }

    pub fn hints(&self) -> usize {
        self.count(|start| start.hints, |action| *action == Action::Hint)
    }

    /// Undo, redo and reloading neither add nor remove any.
    pub fn mistakes(&self, solution: &Grid) -> usize {
        self.count(|start| start.mistakes, |action| action.mistake(solution).is_some())
    }

    /// Whether the mistakes have just risen from `before` to the limit, or past it in a ranked game.
    pub fn reaches_limit(&self, before: usize, now: usize) -> bool {
        before < now && now >= MISTAKE_LIMIT && (before < MISTAKE_LIMIT || !self.is_unranked())
    }

    fn count(&self, before: impl Fn(&Start) -> u16, counts: impl Fn(&Action) -> bool) -> usize {
        let of = |entry: &Entry| match &entry.action {
            Action::Begin(start) => usize::from(before(start)),
            action => counts(action).into(),
        };
        self.0.iter().map(of).sum()
    }

    /// Even if it was undone, since the player has seen the solution.
    pub fn has_given_up(&self) -> bool {
        self.0.iter().any(|entry| matches!(entry.action, Action::GiveUp { .. }))
    }

    pub fn is_unranked(&self) -> bool {
        self.0.iter().any(|entry| matches!(entry.action, Action::Unrank | Action::GiveUp { .. }))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// By the game's timer.
    pub at_ms: u64,
    #[serde(rename = "move")]
    pub action: Action,
}
