//! The keyboard's focus: who has it by default, and when it shows.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Event, Id, Key, Response},
};

use super::selected_cell;
use crate::input::PanelAttention;

fn by_keyboard() -> Id {
    Id::new("the keyboard was used last")
}

fn enter_passed() -> Id {
    Id::new("Enter was passed on")
}

/// A ring would only puzzle someone who is using the mouse or a finger.
pub(super) fn is_shown_on(response: &Response) -> bool {
    response.has_focus() && response.ctx.data(|data| data.get_temp(by_keyboard())).unwrap_or(false)
}

/// Gives the widget the focus if nothing has it. Returns whether Enter was passed on to it.
pub(super) fn serve_as_default(response: &Response) -> bool {
    let focused = response.ctx.memory(|memory| memory.focused());
    if focused.is_none_or(|id| id == selected_cell::id()) {
        response.request_focus();
    }
    response.ctx.data_mut(|data| data.remove_temp(enter_passed())).unwrap_or(false)
}

/// For a focused widget that has no use for Enter.
pub(super) fn pass_enter_to_default(response: &Response) {
    if response.ctx.input(|input| input.key_pressed(Key::Enter)) {
        response.ctx.data_mut(|data| data.insert_temp(enter_passed(), true));
    }
}

pub(super) fn begin_frame(mut contexts: EguiContexts) -> Result {
    let context = contexts.ctx_mut()?;
    let device = |event: &Event| match event {
        Event::Key { .. } => Some(true),
        Event::PointerButton { .. } => Some(false),
        _ => None,
    };
    let latest = context.input(|input| input.events.iter().rev().find_map(device));
    context.data_mut(|data| {
        data.remove_temp::<bool>(enter_passed());
        latest.map(|was_keyboard| data.insert_temp(by_keyboard(), was_keyboard));
    });
    Ok(())
}

pub(super) fn end_frame(
    mut contexts: EguiContexts,
    mut attention: ResMut<PanelAttention>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // The buttons of a dialog that has just closed keep the focus for one frame more.
    let in_dialog = context.memory(|memory| memory.top_modal_layer().is_some());
    attention.has_focus = !in_dialog
        && context.memory(|memory| memory.focused()).is_some_and(|id| id != selected_cell::id());
    Ok(())
}
