//! Runs the controller's clock while the player can see the board and play on it.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};
use sparkdoku_model::controller::Controller;

use super::stage::Stage;
use crate::app::{
    redraw::Alarm,
    schedule::Phase,
    screens::{Screen, Screens},
    window::Minimised,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hidden>()
        .add_systems(Update, (tick.before(Phase::Input), start_or_stop.in_set(Phase::Track)))
        .add_systems(Last, wake_for_next_second.in_set(Phase::Redraw));
}

/// The system says that the window cannot be seen.
#[derive(Resource, Default)]
pub(super) struct Hidden(bool);

/// Real time, because virtual time counts no frame as longer than a quarter of a second.
pub(super) fn tick(
    (time, stage): (Res<Time<Real>>, Res<State<Stage>>),
    mut events: MessageReader<WindowEvent>,
    mut hidden: ResMut<Hidden>,
    mut controller: ResMut<Controller>,
) {
    // A hidden tab draws no frames, so it may report hiding and coming back in the same one.
    for event in events.read() {
        if let WindowEvent::WindowOccluded(change) = event {
            controller.is_clock_running &= !hidden.0 || change.occluded;
            hidden.0 = change.occluded;
        }
    }
    controller.is_clock_running &= *stage.get() == Stage::Playing;
    controller.tick(time.delta());
}

fn start_or_stop(
    (stage, screens): (Res<State<Stage>>, Screens),
    (hidden, minimised): (Res<Hidden>, Res<Minimised>),
    mut controller: ResMut<Controller>,
) {
    let is_seen = screens.current() == Screen::BOARD && !hidden.0 && !minimised.0;
    controller.is_clock_running = is_seen && *stage.get() == Stage::Playing;
}

fn wake_for_next_second(controller: Res<Controller>, mut alarm: ResMut<Alarm>) {
    if controller.is_clock_running {
        alarm.wake_within(Duration::from_millis(1010 - controller.elapsed_ms() % 1000));
    }
}
