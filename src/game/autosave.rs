//! Keeps the game in progress in storage, in step with any other window that has it open.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};
use jiff::civil::Date;
use sparkdoku_engine::{Grid, Puzzle};

use crate::{
    app::{schedule::Phase, settings::ShowMistakes, storage::Storage},
    game::{
        generator::Generator,
        play::{At, Controller, Game, Log, Mistakes, Mode, Open, Shown, Value},
        saved::{Lineage, StoredGame, fresh_id, now_ms},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentSave>()
        .add_systems(Last, save.in_set(Phase::Save).run_if(resource_exists::<Game>));
}

/// A tab is closed without warning, so this is the most thinking time that can be lost.
const TIME_SAVE_INTERVAL_MS: u64 = 3000;

/// Which stored game is in progress.
#[derive(Resource, Default)]
pub struct CurrentSave {
    pub id: String,
    pub daily: Option<Date>,
    pub lineage: Lineage,
    /// The player had seen the puzzle before, so this game is unranked.
    pub repeat: bool,
    /// Of the settings under which digits went in, the one that told least.
    pub show_mistakes: ShowMistakes,
    /// Storage is to be read again, since an import may have carried this game further.
    pub is_stale: bool,
    /// While a setter tries a puzzle, which is never stored: the id of the game that it put aside.
    pub before_test_play: Option<String>,
    /// These are of the copy that this window last wrote or opened.
    saved_elapsed_ms: u64,
    saved_at_ms: u64,
    saved_controls: (bool, Mode),
}

impl CurrentSave {
    /// Takes up a stored game. Returns the message that puts it on the board.
    pub fn open(&mut self, game: StoredGame, puzzle: Puzzle) -> Open {
        self.remember(&game);
        Open { puzzle, game }
    }

    /// The same for a setter's test play.
    pub fn open_test_play(&mut self, game: StoredGame, puzzle: Puzzle) -> Open {
        let before = self.before_test_play.take().unwrap_or_else(|| self.id.clone());
        let open = self.open(game, puzzle);
        self.before_test_play = Some(before);
        open
    }

    pub fn is_test_play(&self) -> bool {
        self.before_test_play.is_some()
    }

    fn remember(&mut self, game: &StoredGame) {
        *self = Self {
            id: game.id.clone(),
            daily: game.daily,
            lineage: game.lineage.clone(),
            repeat: game.repeat,
            show_mistakes: game.show_mistakes,
            is_stale: false,
            before_test_play: None,
            saved_elapsed_ms: game.elapsed_ms,
            saved_at_ms: game.saved_at_ms,
            saved_controls: (game.paused, game.mode),
        };
    }
}

#[derive(SystemParam)]
pub struct InProgress<'w, 's> {
    game: Res<'w, Game>,
    log: Res<'w, Log>,
    controller: ResMut<'w, Controller>,
    mistakes: Res<'w, Mistakes>,
    cells: Query<'w, 's, (&'static At, &'static Value, &'static Shown)>,
}

impl InProgress<'_, '_> {
    pub fn stored(&self, current: &CurrentSave) -> StoredGame {
        let mut board = Grid::empty(self.game.size());
        self.cells.iter().for_each(|(at, value, _)| board.set(at.0, value.0));
        let given_up = self.cells.iter().any(|(.., shown)| shown.0);
        StoredGame {
            id: current.id.clone(),
            saved_at_ms: now_ms(),
            setup: self.game.puzzle.setup(),
            level: self.game.level,
            known: self.game.puzzle.known(),
            daily: current.daily,
            solved: self.game.puzzle.is_solved_by(&board) && !given_up,
            given_up,
            board,
            elapsed_ms: self.controller.elapsed_ms(),
            mistakes: self.mistakes.0,
            log: self.log.clone(),
            lineage: current.lineage.clone(),
            repeat: current.repeat,
            paused: self.controller.paused,
            mode: self.controller.mode,
            show_mistakes: current.show_mistakes,
        }
    }
}

pub fn save(
    mut now: InProgress,
    window: Query<&Window>,
    generator: Res<Generator>,
    exits: MessageReader<AppExit>,
    mut focus: MessageReader<WindowFocused>,
    mut current: ResMut<CurrentSave>,
    mut storage: Storage,
    mut open: MessageWriter<Open>,
) {
    let stopping =
        !now.controller.is_clock_running || generator.progress().is_some() || !exits.is_empty();
    let unsaved_ms = now.controller.elapsed_ms().saturating_sub(current.saved_elapsed_ms);
    let controls = (now.controller.paused, now.controller.mode);
    let is_due = now.log.is_changed()
        || controls != current.saved_controls
        || unsaved_ms >= if stopping { 1 } else { TIME_SAVE_INTERVAL_MS };
    // Coming back from another window is the moment to see what was played there.
    let came_back =
        focus.read().any(|change| change.focused) | std::mem::take(&mut current.is_stale);
    if !is_due && !came_back || current.is_test_play() {
        return;
    }
    let mut ours = now.stored(&current);
    let name = StoredGame::name_for(&current.id);
    let was_away = came_back || window.iter().any(|window| !window.focused);
    match storage.load::<StoredGame>(&name) {
        // Another window has the player, so its clock is the true one.
        Some(theirs)
            if theirs.log == ours.log
                && (theirs.solved || was_away && theirs.saved_at_ms != current.saved_at_ms) =>
        {
            (current.saved_elapsed_ms, current.saved_controls) = (theirs.elapsed_ms, controls);
            current.lineage = theirs.lineage;
            now.controller.elapsed = Duration::from_millis(theirs.elapsed_ms);
            return;
        }
        Some(theirs) if theirs.log != ours.log && theirs.continues(&ours) => {
            open.write(current.open(theirs, now.game.puzzle.clone()));
            return;
        }
        Some(theirs) if ours.continues(&theirs) => {}
        Some(theirs) => {
            storage.notices.warn(tr!("forked").into());
            ours.fork_from(&theirs);
        }
        // A finished game that is gone has been shrunk to its outcome.
        None if ours.solved && !now.log.is_changed() => return current.remember(&ours),
        None if storage.is_off_limits(&name) => ours.id = fresh_id(),
        None => {}
    }
    if is_due || ours.id != current.id {
        storage.keep(&StoredGame::name_for(&ours.id), &ours);
        current.remember(&ours);
    }
}
