//! Gives egui the presses that the input module has found to be for the panels.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiInput, PrimaryEguiContext,
    egui::{Event, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2},
};
pub use sparkdoku_model::controller::PanelPointer;

use crate::{
    app::schedule::Phase,
    ui::{focus, layout::Layout},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_off_own_input).add_systems(Update, forward.in_set(Phase::Present));
}

/// A release this far from its press is not a click.
const FAR_AWAY: Pos2 = pos2(-1e4, -1e4);

/// bevy_egui follows only the first finger, and passes on presses that are the board's.
fn turn_off_own_input(
    added: On<Add, EguiContextSettings>,
    mut contexts: Query<&mut EguiContextSettings>,
) -> Result {
    let systems = &mut contexts.get_mut(added.entity)?.input_system_settings;
    systems.run_write_window_pointer_moved_messages = false;
    systems.run_write_pointer_button_messages = false;
    systems.run_write_window_touch_messages_system = false;
    Ok(())
}

fn forward(
    mut pointer: MessageReader<PanelPointer>,
    layout: Res<Layout>,
    egui: Single<(&mut EguiContext, &mut EguiInput), With<PrimaryEguiContext>>,
) {
    let (mut context, mut input) = egui.into_inner();
    let point = |at: Vec2| pos2(at.x, at.y) / layout.ui_scale;
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: default(),
    };
    for &message in pointer.read() {
        match message {
            PanelPointer::Move(at) => input.events.push(Event::PointerMoved(point(at))),
            PanelPointer::Press { at, is_touch } => {
                input.events.extend(is_touch.then(|| touch_screen_exists(point(at))));
                input.events.extend([Event::PointerMoved(point(at)), button(point(at), true)]);
            }
            PanelPointer::Release(at) => input.events.push(button(point(at), false)),
            PanelPointer::Cancel => input.events.extend([
                Event::PointerMoved(FAR_AWAY),
                button(FAR_AWAY, false),
                Event::PointerGone,
            ]),
            PanelPointer::Leave => input.events.push(Event::PointerGone),
            PanelPointer::Unfocus => focus::return_to_board(context.get_mut()),
        }
    }
}

/// egui scrolls by dragging only once it has heard from a touch screen.
fn touch_screen_exists(pos: Pos2) -> Event {
    let (device_id, id) = (TouchDeviceId(0), TouchId(0));
    Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force: None }
}
