//! Everything that is stored: games, the outcomes of older ones, and the archive of it all.
//!
//! Several windows may share one store, with no locks. So a game has a file to itself, a file of
//! outcomes is never rewritten, and nothing is removed until it has been written elsewhere.

mod archive;
mod outcomes;
mod shelf;
mod statistics;
mod stored_game;

use bevy::prelude::*;

pub use archive::Archive;
pub use outcomes::Outcome;
pub use shelf::{Document, Shelf};
pub use statistics::Statistics;
pub use stored_game::StoredGame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<shelf::Troubles>();
}

/// A name that no other window will choose.
pub fn fresh_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}
