//! The stored games, and the outcomes of older ones.
//!
//! Several windows may share one store, with no locks. So a game has a file to itself, a file of
//! outcomes is never rewritten, and nothing is removed until it has been written elsewhere.

mod outcomes;
mod statistics;
mod stored_game;

use bevy::{prelude::*, time::common_conditions::on_real_timer};

use crate::app::{
    schedule::Phase,
    storage::{RETRY_INTERVAL, Storage},
};
pub use outcomes::Outcome;
pub use sparkdoku_model::{
    game::Lineage,
    saved::{StoredGame, fingerprint},
};
pub use statistics::{Statistics, Times};
pub use stored_game::now_ms;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, make_room.before(Phase::Save).run_if(on_real_timer(RETRY_INTERVAL)));
}

/// Before a failed write is tried again.
fn make_room(mut storage: Storage) {
    if storage.is_full() {
        Outcome::shrink_old_games(&mut storage);
    }
}

/// A name that no other window will choose.
pub fn fresh_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}
