//! Turns keys, clicks and touches into moves.

mod keyboard;
mod pointer;

use bevy::{prelude::*, window::WindowEvent};

use crate::flow::Phase;
use keyboard::Keyboard;
use pointer::Pointer;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelAttention>().add_systems(Update, read_devices.in_set(Phase::Input));
}

/// What the panels are taking for themselves.
#[derive(Resource, Default)]
pub struct PanelAttention {
    /// A button has the keyboard's focus, so Space and the arrows are its own.
    pub has_focus: bool,
    /// The part of the window that a notice covers, in logical pixels.
    pub covered: Option<Rect>,
}

/// One stream for all devices keeps their order when a slow frame brings several events.
fn read_devices(
    mut events: MessageReader<WindowEvent>,
    mut devices: ParamSet<(Keyboard, Pointer)>,
) {
    devices.p0().begin_frame();
    for event in events.read() {
        devices.p0().handle(event);
        devices.p1().handle(event);
    }
}
