//! Turns keys, clicks and touches into moves.

mod held;
mod keyboard;
mod keymap;
mod pages;
mod pending;
mod pointer;
mod zoom;

use bevy::{prelude::*, window::WindowEvent};

use crate::{exchange::Exchange, flow::Phase};
use held::Held;
use keyboard::Keyboard;
pub use pending::PendingOne;
use pointer::Pointer;
use zoom::Zoom;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Exchange>()
        .init_resource::<PanelAttention>()
        .init_resource::<PendingOne>()
        .add_systems(Update, (read_devices, pending::expire).chain().in_set(Phase::Input));
}

/// What the panels are taking for themselves.
#[derive(Resource, Default)]
pub struct PanelAttention {
    /// A button has the keyboard's focus, so Space, Enter and the arrows are its own.
    pub has_focus: bool,
    /// The part of the window that a notice covers, in logical pixels.
    pub covered: Option<Rect>,
}

/// One stream for all devices keeps their order when a slow frame brings several events.
fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Held>,
    mut devices: ParamSet<(Keyboard, Pointer, Zoom)>,
) {
    held.begin_frame();
    devices.p0().begin_frame();
    for event in events.read() {
        devices.p0().handle(event, &held);
        devices.p1().handle(event, &held);
        devices.p2().handle(event, &held);
        held.follow(event);
    }
}
