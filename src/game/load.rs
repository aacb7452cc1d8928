//! Changes the game on the board: to a new one, a day's puzzle, or one left unfinished.

use bevy::prelude::*;
use jiff::civil::Date;
use sparkdoku_engine::{GenerateError, Grid, Level, NotAPuzzle, Puzzle, Setup, Size};

use crate::{
    app::{redraw::RedrawApp, schedule::Phase, settings::Settings, storage::Storage},
    game::{
        autosave::CurrentSave,
        generator::{self, Generator, Grade, JobDone},
        hand_off::HandOff,
        play::{Game, Open, PuzzleChoice, Stage},
        saved::{Outcome, StoredGame, fresh_id, now_ms},
    },
    platform::translate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<LoadGame>()
        .add_message::<NotAPuzzleLoaded>()
        .init_resource::<Awaited>()
        .add_systems(
            Update,
            // A job is first polled in the frame after it begins, once the game that it replaces is saved.
            (generator::poll, receive, request, fall_back.run_if(not(resource_exists::<Game>)))
                .chain()
                .in_set(Phase::Open)
                .before(Open::SYSTEMS),
        )
        .add_systems(
            Update,
            prepare_next.in_set(Phase::Track).run_if(not(in_state(Stage::Generating))),
        );
}

/// The game in progress stays in storage, so loading another loses nothing.
#[derive(Message, Clone, Debug)]
pub enum LoadGame {
    /// With a seed, or else at random.
    New(PuzzleChoice, Option<u64>),
    Setup(Box<Setup>),
    /// A setter's own puzzle. The game is unranked, and is never stored.
    TestPlay(Box<Setup>),
    Daily(Date, Level, Box<Setup>),
    Resume(Box<StoredGame>),
    /// From a link, a file or the clipboard. If it is no puzzle, [`NotAPuzzleLoaded`] follows.
    Import(Box<HandOff>),
}

impl LoadGame {
    /// A classic puzzle.
    pub fn to_new(size: Size, level: Level) -> Self {
        Self::New(PuzzleChoice { size, level, variants: Vec::new() }, None)
    }

    pub fn to_classic(clues: Grid) -> Self {
        Self::Setup(Setup::classic(clues).into())
    }
}

/// Clues that came from elsewhere have no solution, or several.
#[derive(Message)]
pub struct NotAPuzzleLoaded(pub Box<HandOff>, pub NotAPuzzle);

/// The request that the generator is working on.
#[derive(Resource, Default)]
struct Awaited(Option<LoadGame>);

fn request(
    mut loads: MessageReader<LoadGame>,
    mut awaited: ResMut<Awaited>,
    mut generator: ResMut<Generator>,
) {
    let Some(load) = loads.read().last() else { return };
    match load {
        LoadGame::New(choice, seed) => generator.generate(choice, *seed),
        LoadGame::Setup(setup) | LoadGame::TestPlay(setup) => {
            generator.check(setup, Grade::Unknown)
        }
        LoadGame::Daily(_, level, setup) => generator.check(setup, Grade::Known(Some(*level))),
        LoadGame::Import(game) => generator.check(&game.setup, Grade::Unknown),
        LoadGame::Resume(game) => generator.check(&game.setup, Grade::Known(game.level)),
    }
    awaited.0 = Some(load.clone());
}

fn receive(
    mut done: MessageReader<JobDone>,
    mut awaited: ResMut<Awaited>,
    mut storage: Storage,
    mut current: ResMut<CurrentSave>,
    mut open: MessageWriter<Open>,
    mut refused: MessageWriter<NotAPuzzleLoaded>,
) {
    let Some(done) = done.read().last() else { return };
    match (done, awaited.0.take()) {
        (JobDone::Puzzle(puzzle, level), Some(LoadGame::TestPlay(_))) => {
            let game = HandOff { repeat: true, ..HandOff::bare(puzzle.setup()) };
            let game = StoredGame::of_hand_off(game, puzzle, *level, fresh_id(), now_ms());
            storage.notices.confirm(tr!("about-test-play").into());
            open.write(current.open_test_play(game, Puzzle::clone(puzzle)));
        }
        (JobDone::Puzzle(puzzle, level), load) => {
            // The card of sums may take the place of the rules, which say this too.
            if puzzle.fog().is_some() && matches!(load, Some(LoadGame::New(..))) {
                storage.notices.confirm(tr!("about-fog").into());
            }
            let game = game_to_open(puzzle, *level, load, &mut storage, &current.id);
            open.write(current.open(game, Puzzle::clone(puzzle)));
        }
        (JobDone::Refused(reason), Some(LoadGame::Resume(game))) => {
            storage.set_aside(
                &StoredGame::name_for(&game.id),
                tr!("bad-puzzle", reason = translate(&reason.message())),
            );
        }
        (JobDone::Refused(reason), Some(LoadGame::Import(game))) => {
            if !game.setup.is_bare() {
                // A warning about drawings that were not read may be the reason.
                storage
                    .notices
                    .add_to_result(&tr!("variant-refused", reason = translate(&reason.message())));
            }
            refused.write(NotAPuzzleLoaded(game, *reason));
        }
        (JobDone::Refused(reason), _) => {
            storage.notices.post(tr!("puzzle-refused", reason = translate(&reason.message())))
        }
        (JobDone::GaveUp(GenerateError::NotFound), _) => {
            storage.notices.post(tr!("nothing-generated").into())
        }
        (JobDone::GaveUp(cause), _) => {
            storage.notices.post(tr!("not-generated", cause = translate(&cause.message())))
        }
    }
}

/// Resumes the game if it is stored, carries it further if it comes with more moves, and otherwise
/// begins it.
fn game_to_open(
    puzzle: &Puzzle,
    level: Option<Level>,
    load: Option<LoadGame>,
    storage: &mut Storage,
    left_id: &str,
) -> StoredGame {
    let (setup, stored) = (puzzle.setup(), storage.games());
    // A game with no move is not worth keeping, unless dropping it would reset the clock of a puzzle
    // that the player has seen and can choose again.
    let is_spare = |game: &StoredGame| {
        game.id == left_id && !game.log.has_moves() && game.daily.is_none() && game.setup != setup
    };
    if stored.iter().any(is_spare) {
        storage.remove(&StoredGame::name_for(left_id));
    }
    let bare = HandOff::bare(setup.clone());
    let merged = |game: HandOff| {
        StoredGame::of_hand_off(game, puzzle, level, fresh_id(), now_ms())
            .merged_into(&stored, rand::random())
    };
    let (brought, linked_id) = match &load {
        Some(LoadGame::Import(game)) if game.log.has_moves() => {
            (Some(game.log.clone()), game.id.clone())
        }
        _ => (None, None),
    };
    let mut game = match load {
        Some(LoadGame::Resume(listed)) => {
            stored.iter().find(|game| game.id == listed.id).cloned().unwrap_or(*listed)
        }
        Some(LoadGame::Daily(date, ..)) => merged(HandOff { daily: Some(date), ..bare }),
        Some(LoadGame::Import(game)) => merged(*game),
        _ => merged(bare),
    };
    if game.lineage.is_empty() {
        game.start_branch(rand::random());
    }
    let before = stored.iter().find(|before| before.id == game.id);
    if before.is_none() && !game.solved {
        let earlier = Outcome::before(&game, storage);
        game.repeat |= !earlier.is_empty();
        // An old link of a game that was won since must not take the place of that win.
        if earlier.iter().any(|outcome| outcome.id == game.id) {
            game.id = fresh_id();
        }
    }
    let is_other_version = |other: &StoredGame| {
        other.id != game.id
            && other.setup == setup
            && other.log.has_moves()
            && (!other.is_over() || Some(&other.id) == linked_id.as_ref())
    };
    // A saved game that goes on from a position opens in its place.
    let shows_brought = linked_id.is_some() || brought.as_ref() == Some(&game.log);
    if shows_brought && stored.iter().any(is_other_version) {
        storage.notices.add_to_result(tr!("played-on-both"));
    }
    if before != Some(&game) {
        storage.keep(&StoredGame::name_for(&game.id), &game);
    }
    game
}

/// With no board and none on its way, opens the game played last, or else an easy 9×9. That is how
/// a plain start goes, and what follows a first job that was refused or cancelled.
fn fall_back(
    generator: Res<Generator>,
    opening: MessageReader<Open>,
    mut storage: Storage,
    mut tried: Local<Vec<String>>,
    mut loads: MessageWriter<LoadGame>,
) {
    if generator.progress().is_some() || !opening.is_empty() {
        return;
    }
    let saved = storage.unfinished_games().into_iter().find(|game| !tried.contains(&game.id));
    tried.extend(saved.as_ref().map(|game| game.id.clone()));
    loads.write(saved.map_or_else(
        || LoadGame::to_new(Size::Nine, Level::Easy),
        |game| LoadGame::Resume(game.into()),
    ));
}

/// Makes what New game will offer while the player solves, so that it comes at once.
fn prepare_next(settings: Res<Settings>, mut generator: ResMut<Generator>) {
    if generator.progress().is_none() {
        generator.prepare(settings.puzzle_choice());
    }
}
