//! Turns keys, clicks and touches into moves, in the order they were made.

mod key_press;
mod keyboard;
mod keymap;
mod modifiers;
mod pending;
mod pointer;
mod presses;
mod stroke;
mod zoom;

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use crate::app::{redraw::RedrawApp, schedule::Phase};
pub use keyboard::KeyCommand;
use keyboard::Keyboard;
pub use keymap::Command;
pub use modifiers::Modifiers;
pub use pending::PendingOne;
use pointer::Pointer;
use zoom::ZoomInput;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(modifiers::plugin)
        .add_request::<KeyCommand>()
        .init_resource::<PendingOne>()
        .redraw_while(|pending: Res<PendingOne>| pending.is_waiting())
        .add_systems(Update, (read_devices, pending::expire).chain().in_set(Phase::Input));
}

/// The panels run late in the frame and take one click each time. So events queue behind a click on
/// a panel, and its move still comes before theirs when a slow frame brings several.
fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: MessageReader<Modifiers>,
    mut queue: Local<VecDeque<(WindowEvent, Modifiers)>>,
    mut devices: ParamSet<(Keyboard, Pointer, ZoomInput)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    queue.extend(modifiers::pair_up(events.read(), modifiers.read()));
    devices.p0().begin_frame();
    devices.p1().begin_frame();
    while devices.p1().carry_out_presses().is_continue()
        && let Some((event, modifiers)) = queue.pop_front()
    {
        devices.p0().handle(&event, modifiers);
        let pinch = devices.p1().handle(&event, modifiers);
        devices.p2().handle(&event, pinch);
    }
    if queue.is_empty() {
        devices.p1().end_frame();
    }
    if !queue.is_empty() || devices.p1().needs_another_frame() {
        redraw.write(RequestRedraw);
    }
}
