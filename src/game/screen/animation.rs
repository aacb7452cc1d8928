//! The board's two small movements: a new digit settles, and a finished house ripples.

use std::f32::consts::PI;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::schedule::Phase,
    game::play::{Action, Applied, Game, HouseFinished},
    ui::theme::{MOTION_SECONDS, Motion},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (advance, start.run_if(resource_equals(Motion::Full)))
            .chain()
            .after(Phase::Track)
            .before(Phase::Present)
            .run_if(resource_exists::<Game>),
    );
}

/// How long a ripple takes to cross the board.
const CROSSING_SECONDS: f32 = 0.2;

/// Runs from 0 to 1.
#[derive(Component)]
pub(super) struct Settling(f32);

impl Settling {
    /// How much larger than usual the digit is.
    pub fn growth(&self) -> f32 {
        0.25 * (1.0 - EaseFunction::CubicOut.sample_clamped(self.0))
    }
}

/// Runs up to 1, from below 0 in the cells that the ripple has yet to reach.
#[derive(Component)]
pub(super) struct Ripple(f32);

impl Ripple {
    pub fn height(&self) -> f32 {
        (self.0.clamp(0.0, 1.0) * PI).sin().max(0.0)
    }
}

fn start(
    game: Res<Game>,
    mut applied: MessageReader<Applied>,
    mut finished: MessageReader<HouseFinished>,
    mut commands: Commands,
) {
    for Applied(action) in applied.read() {
        if let Action::Enter { cells, .. } = action {
            for cell in cells.iter() {
                commands.entity(game.entity(cell)).insert(Settling(0.0));
            }
        }
    }
    let shape = game.shape();
    let place = |cell| <[usize; 2]>::from(shape.position(cell)).map(|at| at as f32);
    for &HouseFinished { house, last } in finished.read() {
        for cell in shape.cells_in(house) {
            let distance =
                Vec2::from(place(cell)).distance(place(last).into()) / game.size().side() as f32;
            commands
                .entity(game.entity(cell))
                .insert(Ripple(-distance * CROSSING_SECONDS / MOTION_SECONDS));
        }
    }
}

fn advance(
    time: Res<Time>,
    mut settling: Query<(Entity, &mut Settling)>,
    mut ripples: Query<(Entity, &mut Ripple)>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let step = time.delta_secs() / MOTION_SECONDS;
    for (entity, mut settling) in &mut settling {
        settling.0 += step;
        if settling.0 >= 1.0 {
            commands.entity(entity).remove::<Settling>();
        }
    }
    for (entity, mut ripple) in &mut ripples {
        ripple.0 += step;
        if ripple.0 >= 1.0 {
            commands.entity(entity).remove::<Ripple>();
        }
    }
    if !settling.is_empty() || !ripples.is_empty() {
        redraw.write(RequestRedraw);
    }
}
