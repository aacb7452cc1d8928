//! The day that the screens take as today.
//!
//! An idle window may learn of midnight from the very press that chooses a puzzle. So the day does not
//! change under a press, which then opens the puzzle that was shown.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};
use jiff::civil::Date;

use super::calendar::Today;
use crate::app::{redraw::Alarm, schedule::Phase};

pub(super) fn plugin(app: &mut App) {
    let today = app.world().resource::<Today>().0;
    app.insert_resource(ShownDay(today)).add_systems(Update, follow_today.in_set(Phase::Input));
}

const AFTER_A_PRESS: Duration = Duration::from_secs(1);

#[derive(Resource, PartialEq)]
pub(super) struct ShownDay(pub Date);

fn follow_today(
    (today, time): (Res<Today>, Res<Time<Real>>),
    mut events: MessageReader<WindowEvent>,
    mut held_until: Local<Duration>,
    mut day: ResMut<ShownDay>,
    mut alarm: ResMut<Alarm>,
) {
    use WindowEvent::{KeyboardInput, MouseButtonInput, TouchInput};
    let is_press = |it: &&_| matches!(it, KeyboardInput(_) | MouseButtonInput(_) | TouchInput(_));
    if events.read().filter(is_press).count() > 0 {
        *held_until = time.elapsed() + AFTER_A_PRESS;
    }
    if time.elapsed() >= *held_until {
        day.set_if_neq(ShownDay(today.0));
    } else if day.0 != today.0 {
        alarm.wake_within(*held_until - time.elapsed());
    }
}
