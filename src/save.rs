//! Keeps the game in progress in storage, in step with any other window that has it open.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};
use jiff::civil::Date;
use sparkdoku_engine::Grid;
use web_time::SystemTime;

use crate::{
    daily::Calendar,
    generator::Generator,
    library::{Outcome, Shelf, Statistics, StoredGame, fresh_id},
    platform,
    rules::{At, Game, Log, Mistakes, Open, Timer, Value, Won},
    words,
};

pub(super) fn plugin(app: &mut App) {
    // Last, to be in time for the message that the window is closing.
    app.init_resource::<Slot>().init_resource::<Record>().init_resource::<Streak>().add_systems(
        Last,
        (save, rank_the_win.run_if(on_message::<Won>))
            .chain()
            .after(bevy::window::ExitSystems)
            .run_if(resource_exists::<Game>),
    );
}

/// A closed tab gets no goodbye, so this is the most thinking time that can be lost.
const TIME_SAVE_INTERVAL_MS: u64 = 3000;

/// Which stored game is in progress.
#[derive(Resource, Default)]
pub struct Slot {
    pub id: String,
    pub daily: Option<Date>,
    pub saved_elapsed_ms: u64,
    /// Of the copy that this window last wrote or opened.
    pub saved_at_ms: u64,
}

/// How the game just won compares with the best before it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Record {
    #[default]
    No,
    First,
    By(Duration),
}

/// The run of dailies, as of the game just won.
#[derive(Resource, Default)]
pub struct Streak(pub usize);

#[derive(SystemParam)]
pub struct InProgress<'w, 's> {
    game: Res<'w, Game>,
    log: Res<'w, Log>,
    timer: ResMut<'w, Timer>,
    mistakes: Res<'w, Mistakes>,
    cells: Query<'w, 's, (&'static At, &'static Value)>,
}

impl InProgress<'_, '_> {
    fn stored(&self, slot: &Slot) -> StoredGame {
        let mut board = Grid::empty(self.game.size());
        self.cells.iter().for_each(|(at, value)| board.set(at.0, value.0));
        let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        StoredGame {
            id: slot.id.clone(),
            saved_at_ms: now.as_millis() as u64,
            puzzle: self.game.puzzle.clues().clone(),
            level: self.game.level,
            daily: slot.daily,
            solved: board == *self.game.puzzle.solution(),
            board,
            elapsed_ms: self.timer.elapsed_ms(),
            mistakes: self.mistakes.0,
            log: self.log.clone(),
        }
    }
}

pub fn save(
    mut now: InProgress,
    window: Query<&Window>,
    generator: Res<Generator>,
    exits: MessageReader<AppExit>,
    mut focus: MessageReader<WindowFocused>,
    mut slot: ResMut<Slot>,
    mut shelf: Shelf,
    mut open: MessageWriter<Open>,
) {
    let stopping = !now.timer.is_running() || generator.progress().is_some() || !exits.is_empty();
    let unsaved_ms = now.timer.elapsed_ms().saturating_sub(slot.saved_elapsed_ms);
    let is_due =
        now.log.is_changed() || unsaved_ms >= if stopping { 1 } else { TIME_SAVE_INTERVAL_MS };
    // Coming back from another window is the moment to see what was played there.
    let came_back = focus.read().any(|change| change.focused);
    if !is_due && !came_back {
        return;
    }
    let mut ours = now.stored(&slot);
    slot.saved_elapsed_ms = ours.elapsed_ms;
    let name = StoredGame::name_for(&slot.id);
    let was_away = came_back || window.iter().any(|window| !window.focused);
    match shelf.load::<StoredGame>(&name) {
        // Another window has the player, so its clock is the true one.
        Some(theirs)
            if theirs.log == ours.log
                && (theirs.solved || was_away && theirs.saved_at_ms != slot.saved_at_ms) =>
        {
            slot.saved_elapsed_ms = theirs.elapsed_ms;
            now.timer.set(Duration::from_millis(theirs.elapsed_ms));
            return;
        }
        Some(theirs) if ours.continues(&theirs) => {}
        Some(theirs) if theirs.continues(&ours) => {
            slot.saved_elapsed_ms = theirs.elapsed_ms;
            let elapsed = Duration::from_millis(theirs.elapsed_ms);
            open.write(Open {
                puzzle: now.game.puzzle.clone(),
                level: now.game.level,
                log: theirs.log,
                elapsed,
            });
            return;
        }
        Some(theirs) => {
            shelf.notices.post(words::FORKED.into());
            ours.fork_from(&theirs);
        }
        None if shelf.is_off_limits(&name) => ours.id = fresh_id(),
        None => {}
    }
    if is_due || ours.id != slot.id {
        shelf.keep(&StoredGame::name_for(&ours.id), &ours);
        (slot.id, slot.saved_at_ms) = (ours.id, ours.saved_at_ms);
    }
}

fn rank_the_win(
    now: InProgress,
    slot: Res<Slot>,
    mut shelf: Shelf,
    mut record: ResMut<Record>,
    mut streak: ResMut<Streak>,
) {
    let won = Outcome::from(&now.stored(&slot));
    let others = Outcome::all(&mut shelf);
    streak.0 = Calendar::of(&others).streak(platform::today());
    let best =
        Statistics::of(others.iter().filter(|other| other.id != won.id), won.size, won.level).best;
    // By whole seconds, as the player sees times.
    let gain = |best: Duration| {
        best.as_secs().checked_sub(now.timer.elapsed().as_secs()).filter(|&gain| gain > 0)
    };
    *record = match best {
        _ if !won.is_ranked() => Record::No,
        None => Record::First,
        Some(best) => gain(best).map_or(Record::No, |gain| Record::By(Duration::from_secs(gain))),
    };
    Outcome::shrink_old_games(&mut shelf);
}
