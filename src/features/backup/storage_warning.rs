//! Asks the browser to keep the saves, and tells the player once if it will not.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::BackupRequest;
use crate::{
    app::{
        schedule::Phase,
        screens::{Screen, Screens},
        storage::{Document, Storage},
        task_results::TaskResults,
    },
    features::editor::Edit,
    game::play::{Applied, Controller, Log, Stage, Won},
    platform,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        layout::{GAP, ROW},
        widgets::{ButtonStyle, column},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(STORAGE_WARNING, show).add_systems(
        Update,
        (
            ask.run_if(on_message::<Won>.or_eager(first_has_much_to_lose)),
            warn.run_if(
                is_a_break
                    .and_then(resource_exists::<StorageAtRisk>)
                    .and_then(in_state(Screen::BOARD)),
            ),
        )
            .in_set(Phase::Present),
    );
}

pub const STORAGE_WARNING: Screen = Screen::dialog("storage warning");

const NAME: &str = "storage-warning.json";

/// This many moves or edits are worth keeping, and so is any move after this long.
const MANY_MOVES: usize = 10;
const LONG_THOUGHT: Duration = Duration::from_secs(60);
/// A game that has run this long with no break is interrupted, once its player has stopped moving.
const LONG_GAME: Duration = Duration::from_secs(10 * 60);
const LULL_MS: u64 = 5000;

/// The browser has refused to make its storage persistent.
#[derive(Resource)]
pub struct StorageAtRisk;

/// Exists once the player has been told.
#[derive(Serialize, Deserialize)]
struct Warned {}

impl Document for Warned {
    const VERSION: u32 = 1;
}

/// Holds once in a visit. Not at its start, since Firefox puts a question over the board.
fn first_has_much_to_lose(
    (log, controller): (Res<Log>, Res<Controller>),
    mut edits: MessageReader<Edit>,
    (mut edit_count, mut has_held): (Local<usize>, Local<bool>),
) -> bool {
    *edit_count += edits.read().count();
    let has_much = log.0.len().max(*edit_count) >= MANY_MOVES
        || !log.0.is_empty() && controller.elapsed >= LONG_THOUGHT;
    has_much && !std::mem::replace(&mut *has_held, true)
}

/// Whether a dialog would take no key or tap that is meant for the board.
fn is_a_break(
    (stage, log, controller): (Res<State<Stage>>, Res<Log>, Res<Controller>),
    mut applied: MessageReader<Applied>,
    mut has_moved: Local<bool>,
) -> bool {
    *has_moved |= applied.read().count() > 0;
    let is_lull = log
        .0
        .last()
        .is_none_or(|last| controller.elapsed_ms().saturating_sub(last.at_ms) >= LULL_MS);
    match stage.get() {
        Stage::Generating => false,
        Stage::Playing => !*has_moved || controller.elapsed >= LONG_GAME && is_lull,
        Stage::Paused | Stage::Solved | Stage::GivenUp => true,
    }
}

fn ask(tasks: Res<TaskResults>) {
    tasks.run(platform::persist_storage(), |world, is_persistent| {
        if !is_persistent {
            world.insert_resource(StorageAtRisk);
        }
    });
}

fn warn(mut storage: Storage, mut screens: Screens, mut commands: Commands) {
    commands.remove_resource::<StorageAtRisk>();
    if storage.load::<Warned>(NAME).is_none() {
        storage.keep(NAME, &Warned {});
        screens.open(STORAGE_WARNING);
    }
}

fn show(mut canvas: Canvas, mut requests: MessageWriter<BackupRequest>) -> Result {
    canvas.dialog(Card::Small, tr!("storage-warning"), [], |widgets| {
        let can_install = platform::can_install();
        widgets.paragraph(tr!("about-storage"));
        if !can_install {
            widgets.paragraph(tr!("how-to-install"));
        }
        let row = widgets.row(ROW);
        let place = |at| column(row, at, 1 + usize::from(can_install), GAP);
        let exports = widgets.button(place(0), tr!("export"), ButtonStyle::Primary).clicked();
        requests.write_batch(exports.then_some(BackupRequest::Export));
        if can_install && widgets.button(place(1), tr!("install"), ButtonStyle::Plain).clicked() {
            platform::install();
        }
    })?;
    Ok(())
}
