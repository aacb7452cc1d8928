//! Gives keys, clicks and touches to the controller, in the order they were made.

mod keyboard;
mod modifiers;
mod pointer;
mod zoom;

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
pub use sparkdoku_model::controller::{Command, Modifiers};

use crate::{
    app::{
        redraw::{Alarm, RedrawApp},
        schedule::Phase,
    },
    game::play::{Controller, Move},
    ui::panel_state::PanelState,
};
pub use keyboard::KeyCommand;
use keyboard::Keyboard;
use pointer::Pointers;
use zoom::ZoomInput;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(modifiers::plugin)
        .add_request::<KeyCommand>()
        .add_systems(Update, read_devices.pipe(end_frame).in_set(Phase::Input));
}

/// The panels run late in the frame and take one click each time. So events queue behind a click on
/// a panel, and its move still comes before theirs when a slow frame brings several.
fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: MessageReader<Modifiers>,
    mut queue: Local<VecDeque<(WindowEvent, Modifiers)>>,
    mut controller: ResMut<Controller>,
    mut devices: ParamSet<(Keyboard, Pointers, ZoomInput)>,
) -> bool {
    queue.extend(modifiers::pair_up(events.read(), modifiers.read()));
    while devices.p1().carry_out_presses(&mut controller)
        && let Some((event, modifiers)) = queue.pop_front()
    {
        devices.p0().handle(&event, modifiers, &mut controller);
        let pinch = devices.p1().handle(&event, modifiers, &mut controller);
        devices.p2().handle(&event, pinch);
    }
    queue.is_empty()
}

fn end_frame(
    In(has_read_all): In<bool>,
    mut controller: ResMut<Controller>,
    (mut panels, mut alarm): (ResMut<PanelState>, ResMut<Alarm>),
    mut moves: MessageWriter<Move>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    panels.is_double_click = controller.is_double_click();
    moves.write_batch(has_read_all.then(|| controller.end_frame()).flatten());
    controller.next_frame_within().inspect(|&wait| alarm.wake_within(wait));
    if !has_read_all || controller.is_waiting_for_panels() || controller.has_waiting_press() {
        redraw.write(RequestRedraw);
    }
}
