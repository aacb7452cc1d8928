//! Finds wrong digits, clashes, finished houses and the win.

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Grid, House};
use sparkdoku_model::game::Action;

use super::{
    cells::{At, Clashing, Shown, Value, Wrong},
    open::Game,
    recorder::Applied,
};
use crate::app::{schedule::Phase, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solved>().add_message::<HouseFinished>().add_message::<Won>().add_systems(
        Update,
        (mark_cells.run_if(any_match_filter::<Changed<Value>>), announce)
            .chain()
            .in_set(Phase::Validate)
            .run_if(resource_exists::<Game>),
    );
}

/// Every cell holds its solution, and not because the player gave up.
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
    game: Res<Game>,
    mut cells: Query<(&At, &Value, &Shown, &mut Wrong, &mut Clashing)>,
    mut solved: ResMut<Solved>,
) {
    let mut board = Grid::empty(game.size());
    cells.iter().for_each(|(at, value, ..)| board.set(at.0, value.0));
    let clashes = game.rules().clashes(&board);
    solved.0 = true;
    for (&At(cell), value, shown, mut wrong, mut clashing) in &mut cells {
        let is_right = value.0 == game.puzzle.solution()[cell];
        wrong.set_if_neq(Wrong(value.0.is_some() && !is_right));
        clashing.set_if_neq(Clashing(clashes.contains(cell)));
        solved.0 &= is_right && !shown.0;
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
    let is_right =
        |cell| values.get(game.entity(cell)).is_ok_and(|v| v.0 == game.puzzle.solution()[cell]);
    for Applied(action) in applied.read().filter(|_| settings.shows_mistakes()) {
        let Action::Enter { cells, .. } = action else { continue };
        for last in cells.iter() {
            let complete =
                shape.houses_of(last).filter(|&house| shape.cells_in(house).all(is_right));
            finished.write_batch(complete.map(|house| HouseFinished { house, last }));
        }
    }
}
