//! Puts a puzzle on the board, and replays whatever was played on it before.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Level, Puzzle, Rules, Shape, Size};
use sparkdoku_model::game::{History, Kind, Log, Mode, PaintTarget};

use super::{
    cells::{At, Given, Value},
    moves::{HeldDigit, NotesHidden},
    selection::Selection,
    stage::Paused,
    timer::Timer,
    writer::BoardWriter,
};
use crate::app::{redraw::RedrawApp, schedule::Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Open>().add_systems(
        Update,
        (spawn_cells, replay)
            .chain()
            .in_set(Phase::Open)
            .in_set(Open::SYSTEMS)
            .run_if(on_message::<Open>),
    );
}

/// Replaces the game in progress.
#[derive(Message)]
pub struct Open {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub log: Log,
    pub elapsed: Duration,
    pub paused: bool,
    pub mode: Mode,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opening;

impl Open {
    /// Write the message before these systems.
    pub const SYSTEMS: Opening = Opening;
}

/// The puzzle being played. Absent until the first one opens.
#[derive(Resource)]
pub struct Game {
    pub puzzle: Puzzle,
    /// `None` for a puzzle beyond every level.
    pub level: Option<Level>,
    pub kind: Kind,
    entities: Vec<Entity>,
}

impl Game {
    pub fn size(&self) -> Size {
        self.puzzle.clues().size()
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    pub fn shape(&self) -> &Shape {
        self.rules().shape()
    }

    pub fn entity(&self, cell: Cell) -> Entity {
        self.entities[cell.index()]
    }
}

fn spawn_cells(
    mut requests: MessageReader<Open>,
    old: Query<Entity, With<At>>,
    mut commands: Commands,
) {
    let Some(Open { puzzle, level, log, elapsed, paused, mode }) = requests.read().last() else {
        return;
    };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let spawn = |cell| match puzzle.clues()[cell] {
        Some(clue) => commands.spawn((At(cell), Given, Value(Some(clue)))).id(),
        None => commands.spawn(At(cell)).id(),
    };
    let entities = puzzle.clues().shape().cells().map(spawn).collect();
    let kind = Kind::of(puzzle.rules());
    commands.insert_resource(Game { puzzle: puzzle.clone(), level: *level, kind, entities });
    commands.insert_resource(log.clone());
    commands.insert_resource(Timer::starting_at(*elapsed));
    commands.insert_resource(History::default());
    commands.insert_resource(*mode);
    commands.insert_resource(HeldDigit::default());
    commands.insert_resource(PaintTarget::default());
    commands.insert_resource(NotesHidden::default());
    commands.insert_resource(Paused(*paused));
}

fn replay(log: Res<Log>, mut writer: BoardWriter, mut selection: Selection) {
    for entry in &log.0 {
        writer.perform(&entry.action);
    }
    let cells = writer.game.shape().cells();
    if let Some(first_empty) = cells.min_by_key(|&cell| writer.marks(cell).value.is_some()) {
        selection.select(first_empty);
    }
}
