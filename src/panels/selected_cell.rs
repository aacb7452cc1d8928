//! Gives a screen reader the selected cell, as the widget that has the focus during play.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Sense, WidgetInfo, WidgetType, accesskit::Role};

use super::canvas::{Canvas, to_egui};
use crate::{
    flow::Stage,
    rules::{Cells, Cursor, Game},
    settings::Settings,
    words,
};

pub(super) fn id() -> Id {
    Id::new("selected cell")
}

pub(super) fn show(
    mut canvas: Canvas,
    game: Res<Game>,
    cursor: Res<Cursor>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    cells: Query<Cells>,
) -> Result {
    let selected = cells.iter().filter(|cell| cell.selected.0).count();
    let spoken = match cursor.0.and_then(|cell| cells.get(game.entity(cell)).ok()) {
        _ if *stage.get() == Stage::Paused => words::PAUSED.into(),
        Some(cell) if selected > 0 => words::cell(&cell, game.size(), &settings, selected),
        _ => words::NOTHING_SELECTED.into(),
    };
    canvas.panel("board", |kit, layout| {
        let response =
            kit.ui.interact(to_egui(layout.board_area()), id(), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, &spoken));
        kit.ui.ctx().accesskit_node_builder(id(), |node| node.set_role(Role::Cell));
        kit.announce(&response);
        kit.ui.memory_mut(|memory| {
            // Not in the frame in which Tab takes the focus on to the next widget.
            if memory.focused().is_none()
                && memory.top_modal_layer().is_none()
                && !memory.had_focus_last_frame(id())
            {
                memory.request_focus(id());
            }
            memory.set_focus_lock_filter(id(), super::focus::BOARD_KEYS);
        });
    })
}
