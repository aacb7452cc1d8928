//! A game as its log of actions, and what replaying them writes in the cells.

mod action;
mod automatic_notes;
mod history;
mod identity;
mod intent;
mod kind;
mod lineage;
mod log;
mod marks;
mod mode;
mod notes;
mod paint;
pub(crate) mod pen_marks;
mod position;
mod replay;
mod singles;
mod standing;
mod sums;

pub use action::{Action, Start};
pub use history::{History, MarkStore};
pub use identity::{fingerprint, puzzle_line};
pub use intent::{HintEffect, Intent, PaintTarget};
pub use kind::{GameKind, PuzzleChoice, offered_levels, parse_variants};
pub use lineage::Lineage;
pub use log::{Assistance, Entry, Log, MISTAKE_LIMIT, TICK_MS};
pub use marks::Marks;
pub use mode::{Mode, stepped};
pub use notes::{NoteColours, Notes, Place, TakenOut};
pub use paint::{Paint, Paints};
pub use pen_marks::{PenChange, PenMarks};
pub use position::Position;
pub use replay::Replay;
pub use standing::{Ending, Standing};
pub use sums::{Cage, Combination, MOST_COMBINATIONS, Sum, sum_of_cells};

/// The version of a stored game. It goes up with each new kind of [`Action`] or of puzzle.
pub const VERSION: u32 = 4;
