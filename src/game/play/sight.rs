//! Keeps what the player can see of the puzzle in step with the fog.

use bevy::prelude::*;
use sparkdoku_engine::{CellSet, Grid, Puzzle, Rules};

use super::{
    cells::{At, Given, Value},
    open::Game,
};
use crate::app::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_exists::<Game>.and_then(any_match_filter::<Changed<Value>>);
    app.add_systems(Update, follow_fog.in_set(Phase::Validate).run_if(has_changed));
}

/// Whatever hints, marks or speaks reads the puzzle here, so it cannot give away what the fog hides.
#[derive(Resource)]
pub struct Sight {
    pub puzzle: Puzzle,
    pub lit: CellSet,
}

impl Sight {
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }
}

pub(super) fn follow_fog(
    game: Res<Game>,
    sight: Option<Res<Sight>>,
    cells: Query<(&At, &Value)>,
    mut commands: Commands,
) {
    let mut board = Grid::empty(game.size());
    cells.iter().for_each(|(at, value)| board.set(at.0, value.0));
    let lit = game.puzzle.lit(&board);
    if game.is_changed() || sight.is_none_or(|sight| sight.lit != lit) {
        commands.insert_resource(Sight { puzzle: game.puzzle.in_sight(&board).into_owned(), lit });
    }
    for &(cell, digit) in game.puzzle.fog().iter().flat_map(|fog| &fog.givens) {
        let mut entity = commands.entity(game.entity(cell));
        if board[cell] == Some(digit) {
            entity.insert(Given);
        } else {
            entity.remove::<Given>();
        }
    }
}
