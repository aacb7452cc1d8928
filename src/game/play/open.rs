//! Puts a puzzle on the board, and replays whatever was played on it before.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Level, Puzzle, Rules, Shape, Size};
use sparkdoku_model::{
    controller::{Board, Controller},
    game::{GameKind, History},
    saved::StoredGame,
};

use super::{
    cells::{At, Given, Value},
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
    pub game: StoredGame,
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
    /// `None` for a puzzle beyond every level, or an unrated one.
    pub level: Option<Level>,
    pub kind: GameKind,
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
    let Some(Open { puzzle, game }) = requests.read().last() else {
        return;
    };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let spawn = |cell| match puzzle.clues()[cell] {
        Some(clue) => commands.spawn((At(cell), Given, Value(Some(clue)))).id(),
        None => commands.spawn(At(cell)).id(),
    };
    let entities = puzzle.clues().cells().map(spawn).collect();
    let kind = GameKind::of_setup(&puzzle.setup(), puzzle.known());
    commands.insert_resource(Game { puzzle: puzzle.clone(), level: game.level, kind, entities });
    commands.insert_resource(game.log.clone());
    commands.insert_resource(History::default());
}

fn replay(
    mut requests: MessageReader<Open>,
    mut writer: BoardWriter,
    mut controller: ResMut<Controller>,
) {
    let Some(Open { game, .. }) = requests.read().last() else { return };
    game.log.0.iter().for_each(|entry| _ = writer.perform(&entry.action));
    controller.open(writer.position(), game.mode);
    (controller.elapsed, controller.paused) = (Duration::from_millis(game.elapsed_ms), game.paused);
}
