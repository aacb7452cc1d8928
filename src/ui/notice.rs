//! Shows the newest notice until it is dismissed, and any toast.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Id, Sense, UiBuilder, vec2},
};
use sparkdoku_draw::Weight;

use crate::{
    app::notices::Notices,
    ui::{
        canvas::{Canvas, Layer, card_frame},
        layout::{GAP, Layout, ROW},
        panel_state::PanelState,
        style::font,
        toast,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Notice));
}

const PADDING: f32 = 12.0;

fn show(
    mut canvas: Canvas,
    mut notices: ResMut<Notices>,
    mut panels: ResMut<PanelState>,
) -> Result {
    canvas.panel("notice", |widgets, layout| card(widgets, layout, &mut notices, &mut panels))
}

/// At the bottom of the window, off the board where there is room.
pub fn card(
    widgets: &mut Widgets,
    layout: &Layout,
    notices: &mut ResMut<Notices>,
    panels: &mut PanelState,
) {
    if let Some(toast) = &notices.toast {
        toast::draw(widgets, layout, toast);
    }
    let Some(text) = notices.shown() else { return };
    let (column, bottom) = (layout.status, layout.window.max.y - GAP);
    let (font, width) = (font(15.0, Weight::Regular), column.width() - 2.0 * PADDING);
    let lines =
        widgets.ui.painter().layout(text.into(), font, widgets.palette.soft_ink.into(), width);
    let height = lines.size().y + GAP + ROW + 2.0 * PADDING;
    let area = egui::Rect::from_x_y_ranges(column.min.x..=column.max.x, bottom - height..=bottom);
    // What it covers must not be pressed through it.
    widgets.ui.interact(area, Id::new("notice card"), Sense::CLICK);
    widgets.ui.painter().add(card_frame(widgets.palette, 0.0).paint(area));
    let inside = area.shrink(PADDING);
    let mut ui = widgets.ui.new_child(UiBuilder::new().id_salt("notice").max_rect(inside));
    let mut widgets = Widgets::new(&mut ui, widgets.palette);
    let said = widgets.paragraph(text);
    widgets.announce(&said);
    let covered = area * layout.ui_scale;
    panels.covered =
        Some(Rect::new(covered.left(), covered.top(), covered.right(), covered.bottom()));
    let button = egui::Rect::from_min_max(inside.max - vec2(96.0, ROW), inside.max);
    if widgets.button(button, tr!("ok"), ButtonStyle::Primary).clicked() {
        notices.dismiss();
    }
}
