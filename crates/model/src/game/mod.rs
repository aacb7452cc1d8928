//! A game as its log of actions, and what replaying them writes in the cells.

mod action;
mod early;
mod history;
mod lineage;
mod log;
mod marks;
mod mode;
mod notes;
mod replay;

pub use action::{Action, Start};
pub use early::{EarlyMove, EarlyMoves};
pub use history::{History, MarkStore};
pub use lineage::Lineage;
pub use log::{Assistance, Entry, Log, TICK_MS};
pub use marks::Marks;
pub use mode::{Mode, stepped};
pub use notes::{NoteColours, Notes, Paint, Place};
pub use replay::Replay;

/// The version of a stored game. It goes up with each new kind of [`Action`].
pub const VERSION: u32 = 3;
