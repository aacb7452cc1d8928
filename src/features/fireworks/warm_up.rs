//! Draws a few frames of unseen particles during play, so that the shaders are compiled neither at
//! the start nor at the win.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use super::{Fireworks, script};
use crate::{app::schedule::Phase, game::play::Stage, ui::theme::Motion};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, warm_up.in_set(Phase::Present).run_if(resource_equals(Motion::Full)));
}

/// Compiling holds up a frame, so it waits until the player has done nothing for this long.
const LULL: Duration = Duration::from_millis(1500);
/// Hanabi takes several frames from a new effect to its first draw.
const FRAMES: u32 = 12;

fn warm_up(
    (time, stage): (Res<Time<Real>>, Res<State<Stage>>),
    mut events: MessageReader<WindowEvent>,
    mut last_active: Local<Duration>,
    mut frames: Local<u32>,
    mut fireworks: ResMut<Fireworks>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_input = |event: &&WindowEvent| {
        !matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_))
    };
    if events.read().filter(is_input).count() > 0 || *stage.get() == Stage::Generating {
        *last_active = time.elapsed();
    }
    if fireworks.is_on() {
        *frames = FRAMES + 1;
    }
    match *frames {
        0 if time.elapsed() >= *last_active + LULL => {
            let mut emitters = script::compose(script::Show::Usual, Vec2::ONE, 0);
            emitters.truncate(1);
            *fireworks = Fireworks { emitters, seconds: -1.0 };
        }
        1..FRAMES => {}
        FRAMES => *fireworks = default(),
        _ => return,
    }
    *frames += 1;
    redraw.write(RequestRedraw);
}
