//! Times starting, moving and winning, with an empty data folder and with 10,000 finished games.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{ecs::system::RunSystemOnce, prelude::*, state::app::StatesPlugin};
use sparkdoku::{
    app::storage::Storage,
    game::{
        load::LoadGame,
        play::{Game, Mode, Move, Stage},
        saved::{Outcome, StoredGame, fresh_id},
    },
    platform::{Launch, Store},
};
use sparkdoku_engine::{Level, Size};

const FINISHED_GAMES: usize = 10_000;
const RUNS: usize = 9;

fn main() -> Result {
    let folder = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    println!(
        "| Finished games | Start, ms | Move, ms | Slowest move, ms | Winning move, ms |\n|--:|--:|--:|--:|--:|"
    );
    measure(folder.path(), 0);
    start(folder.path())
        .world_mut()
        .run_system_once(fill_with_copies)
        .map_err(|error| error.to_string())?;
    measure(folder.path(), FINISHED_GAMES);
    Ok(())
}

/// Prints medians over several games, each played with every candidate noted first.
fn measure(folder: &Path, finished_games: usize) {
    let [mut starts, mut moves, mut wins] = [const { Vec::new() }; 3];
    for _ in 0..RUNS {
        let began = Instant::now();
        let mut app = start(folder);
        starts.push(began.elapsed());
        app.world_mut().write_message(LoadGame::to_new(Size::Nine, Level::Hard));
        await_board(&mut app);
        let puzzle = app.world().resource::<Game>().puzzle.clone();
        app.world_mut().write_message(Move::FillNotes);
        for (cell, digit) in
            puzzle.solution().filled().filter(|&(cell, _)| puzzle.clues()[cell].is_none())
        {
            for mode in [Mode::Note, Mode::Note, Mode::Digit] {
                app.world_mut()
                    .write_message_batch([Move::Select(cell), Move::Write(digit, Some(mode))]);
                let began = Instant::now();
                app.update();
                moves.push(began.elapsed());
            }
        }
        wins.extend(moves.pop());
    }
    let slowest = moves.iter().max().copied().unwrap_or_default();
    let [start, slowest, a_move, win] = [median(starts), slowest, median(moves), median(wins)]
        .map(|time| time.as_secs_f64() * 1000.0);
    println!("| {finished_games} | {start:.1} | {a_move:.1} | {slowest:.1} | {win:.1} |");
}

/// Stores them as a long-time player would have them: the latest whole, the rest as outcomes.
fn fill_with_copies(mut storage: Storage) {
    let Some(model) = storage.games().into_iter().find(|game| game.solved) else {
        return;
    };
    let copy = |_| StoredGame { id: fresh_id(), ..model.clone() };
    for game in (0..50).map(copy) {
        storage.save_game(&game);
    }
    for _ in 0..(FINISHED_GAMES - 50) / 50 {
        Outcome::add((0..50).map(copy).map(|game| Outcome::from(&game)).collect(), &mut storage);
    }
    assert!(Outcome::all(&mut storage).len() >= FINISHED_GAMES);
}

fn start(folder: &Path) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin, WindowPlugin::default()))
        .insert_resource(Launch::default())
        .insert_resource(Store::in_folder(folder.into()))
        .add_plugins(sparkdoku::headless_plugin);
    await_board(&mut app);
    app
}

fn await_board(app: &mut App) {
    app.update();
    app.update();
    while *app.world().resource::<State<Stage>>() == Stage::Generating {
        app.update();
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times.get(times.len() / 2).copied().unwrap_or_default()
}
