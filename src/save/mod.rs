//! Keeps the game in storage after every move, and takes it up again.

mod shelf;
mod stored_game;

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::Grid;
use web_time::SystemTime;

pub use shelf::{Document, Shelf};
pub use stored_game::StoredGame;

use crate::{
    flow::Phase,
    generator::{self, PuzzleReady},
    rules::{At, Game, Log, Mistakes, Open, Timer, Value},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<shelf::Troubles>()
        .init_resource::<Slot>()
        .add_systems(
            Update,
            resume_or_begin.in_set(Phase::Open).after(generator::poll).before(Open::SYSTEMS),
        )
        // Last, to be in time for the message that the window is closing.
        .add_systems(Last, save.after(bevy::window::ExitSystems).run_if(resource_exists::<Game>));
}

/// A closed tab gets no goodbye, so this is the most thinking time that can be lost.
const TIME_SAVE_INTERVAL_MS: u64 = 3000;

/// Where the game in progress is stored.
#[derive(Resource, Default)]
struct Slot {
    id: String,
    saved_elapsed_ms: u64,
}

fn resume_or_begin(
    mut ready: MessageReader<PuzzleReady>,
    log: Res<Log>,
    mut shelf: Shelf,
    mut slot: ResMut<Slot>,
    mut open: MessageWriter<Open>,
) {
    let Some(PuzzleReady(puzzle)) = ready.read().last() else { return };
    // A game that was never touched is not worth coming back to.
    if log.0.is_empty() && !slot.id.is_empty() {
        shelf.remove(&StoredGame::name_for(&slot.id));
    }
    let saved =
        StoredGame::unfinished(&mut shelf).into_iter().find(|game| game.puzzle == *puzzle.clues());
    let (id, log, elapsed_ms) = match saved {
        Some(game) => (game.id, game.log, game.elapsed_ms),
        None => (format!("{:016x}", rand::random::<u64>()), Vec::new(), 0),
    };
    *slot = Slot { id, saved_elapsed_ms: elapsed_ms };
    open.write(Open { puzzle: puzzle.clone(), log, elapsed: Duration::from_millis(elapsed_ms) });
}

fn save(
    game: Res<Game>,
    log: Res<Log>,
    timer: Res<Timer>,
    mistakes: Res<Mistakes>,
    cells: Query<(&At, &Value)>,
    exits: MessageReader<AppExit>,
    mut slot: ResMut<Slot>,
    mut shelf: Shelf,
) {
    let unsaved_ms = timer.elapsed_ms() - slot.saved_elapsed_ms;
    let stopping = !timer.is_running() || !exits.is_empty();
    if !log.is_changed() && unsaved_ms < if stopping { 1 } else { TIME_SAVE_INTERVAL_MS } {
        return;
    }
    let mut board = Grid::empty(game.size());
    cells.iter().for_each(|(at, value)| board.set(at.0, value.0));
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let stored = StoredGame {
        id: slot.id.clone(),
        saved_at_ms: now.as_millis() as u64,
        puzzle: game.puzzle.clues().clone(),
        level: game.level,
        solved: board == *game.puzzle.solution(),
        board,
        elapsed_ms: timer.elapsed_ms(),
        mistakes: mistakes.0,
        log: log.0.clone(),
    };
    shelf.save(&StoredGame::name_for(&slot.id), &stored);
    slot.saved_elapsed_ms = stored.elapsed_ms;
}
