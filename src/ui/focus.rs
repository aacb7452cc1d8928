//! The keyboard's focus: who has it by default, and when it shows.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{Context, Event, EventFilter, Id, Key, Response},
};

use crate::{app::screens::Screens, platform, ui::panel_state::PanelState};

fn by_keyboard() -> Id {
    Id::new("the keyboard was used last")
}

fn enter_passed() -> Id {
    Id::new("Enter was passed on")
}

/// The widget that has the focus during play.
pub fn selected_cell() -> Id {
    Id::new("selected cell")
}

pub fn page_board() -> Id {
    Id::new("a page's board")
}

/// Keeps the focus on a page's board, until Tab takes it to a button.
pub fn hold_for_board(board: &Response) {
    let was_clicked = board.ctx.input(|input| input.pointer.any_released());
    board.ctx.memory_mut(|memory| {
        let is_free = memory.focused().is_none_or(|id| id == selected_cell());
        if was_clicked || is_free && !memory.had_focus_last_frame(board.id) {
            memory.request_focus(board.id);
        }
        memory.set_focus_lock_filter(board.id, BOARD_KEYS);
    });
}

pub fn return_to_board(context: &Context) {
    context.memory_mut(|memory| memory.request_focus(selected_cell()));
    context.data_mut(|data| data.insert_temp(by_keyboard(), false));
}

/// The keys that a board keeps from egui.
pub const BOARD_KEYS: EventFilter =
    EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };

/// A ring would only puzzle someone who is using the mouse or a finger.
pub fn is_shown_on(response: &Response) -> bool {
    response.has_focus() && response.ctx.data(|data| data.get_temp(by_keyboard())).unwrap_or(false)
}

/// Gives the widget the focus if nothing has it. Returns whether Enter was passed on to it.
pub fn serve_as_default(response: &Response) -> bool {
    let focused = response.ctx.memory(|memory| memory.focused());
    if focused.is_none_or(|id| id == selected_cell()) {
        response.request_focus();
    }
    response.ctx.data_mut(|data| data.remove_temp(enter_passed())).unwrap_or(false)
}

/// For a focused widget that has no use for Enter.
pub fn pass_enter_to_default(response: &Response) {
    if response.ctx.input(|input| input.key_pressed(Key::Enter)) {
        response.ctx.data_mut(|data| data.insert_temp(enter_passed(), true));
    }
}

pub(super) fn begin_frame(mut contexts: EguiContexts, mut panels: ResMut<PanelState>) -> Result {
    panels.begin_frame();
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
    screens: Screens,
    mut panels: ResMut<PanelState>,
) -> Result {
    let context = contexts.ctx_mut()?;
    // The buttons of a dialog that has just closed keep the focus for one frame more.
    let in_dialog = context.memory(|memory| memory.top_modal_layer().is_some());
    let is_on_button = context
        .memory(|memory| memory.focused())
        .is_some_and(|id| ![selected_cell(), page_board()].contains(&id));
    panels.has_focus = is_on_button && (!in_dialog || screens.current().is_page());
    panels.is_typing = !platform::IS_WEB && context.text_edit_focused();
    Ok(())
}
