//! Finds wrong digits, clashes, finished houses and the win.

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Grid, House, Known};
use sparkdoku_model::game::Action;

use super::{
    cells::{At, Clashing, Given, Shown, Value, Wrong},
    open::Game,
    recorder::Applied,
    sight::{self, Sight},
};
use crate::app::{schedule::Phase, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_message::<HouseFinished>().add_message::<Won>().add_systems(
        Update,
        (mark_cells.run_if(any_match_filter::<Changed<Value>>), announce)
            .chain()
            .in_set(Phase::Validate)
            .after(sight::follow_fog)
            .run_if(resource_exists::<Game>),
    );
}

/// Every cell holds its solution, and not because the player gave up. With no solution known, the board
/// is full and nothing clashes.
#[derive(Resource, Default)]
pub struct Solved(pub bool);

/// An entry in `last` has completed the house with the right digits. Never sent while
/// mistakes are hidden, since it would tell that there are none.
#[derive(Message)]
pub struct HouseFinished {
    pub house: House,
    pub last: Cell,
}

/// The last right digit has just gone in. Sent once for a game.
#[derive(Message)]
pub struct Won;

pub(super) fn mark_cells(
    (game, sight): (Res<Game>, Res<Sight>),
    mut cells: Query<(&At, &Value, Has<Given>, &Shown, &mut Wrong, &mut Clashing)>,
    mut solved: ResMut<Solved>,
) {
    let (puzzle, mut board) = (&game.puzzle, Grid::empty(game.size()));
    cells.iter().for_each(|(at, value, ..)| board.set(at.0, value.0));
    let clashes = sight.rules().clashes(&board);
    solved.0 = puzzle.is_solved_by(&board);
    for (&At(cell), value, is_given, shown, mut wrong, mut clashing) in &mut cells {
        wrong.set_if_neq(Wrong(match puzzle.known() {
            Known::Nothing => clashes.contains(cell) && !is_given,
            _ => value.0.is_some_and(|digit| puzzle.is_wrong(cell, digit)),
        }));
        clashing.set_if_neq(Clashing(clashes.contains(cell)));
        solved.0 &= !shown.0;
    }
}

fn announce(
    game: Res<Game>,
    values: Query<&Value>,
    solved: Res<Solved>,
    settings: Res<Settings>,
    mut applied: MessageReader<Applied>,
    mut finished: MessageWriter<HouseFinished>,
    mut won: MessageWriter<Won>,
) {
    if solved.0 && !applied.is_empty() {
        won.write(Won);
    }
    let shape = game.shape();
    let is_right = |cell| {
        let right = game.puzzle.solution()[cell];
        right.is_some() && values.get(game.entity(cell)).is_ok_and(|value| value.0 == right)
    };
    for Applied(action) in applied.read().filter(|_| settings.shows_mistakes()) {
        let Action::Enter { cells, .. } = action else { continue };
        for last in cells.iter() {
            let complete =
                shape.houses_of(last).filter(|&house| shape.cells_in(house).all(is_right));
            finished.write_batch(complete.map(|house| HouseFinished { house, last }));
        }
    }
}
