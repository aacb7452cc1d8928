//! States the rules that the board does not show, in one low row.

use bevy_egui::egui::{Align, Rect, text::LayoutJob};
use sparkdoku_draw::{Weight, undrawn_rules};
use sparkdoku_engine::Rules;

use crate::{
    platform::translate,
    ui::{style::font, widgets::Widgets},
};

/// The sizes of type to try, in points, each with the lines that the row has room for.
const SIZES: [(f32, usize); 4] = [(13.0, 2), (12.0, 2), (11.0, 2), (10.0, 3)];

/// What is too long even for the smallest type is cut short.
pub(super) fn show(widgets: &mut Widgets, area: Rect, rules: &Rules) {
    let text = Vec::from_iter(undrawn_rules(rules).iter().map(translate)).join(" ");
    let (painter, ink) = (widgets.ui.painter(), widgets.palette.ink.into());
    let lay_out = |(points, most_lines)| {
        let font = font(points, Weight::Regular);
        let mut job = LayoutJob::simple(text.clone(), font, ink, area.width());
        (job.halign, job.wrap.max_rows) = (Align::Center, most_lines);
        painter.layout_job(job)
    };
    let [larger @ .., smallest] = SIZES;
    let whole = larger.into_iter().map(lay_out).find(|lines| !lines.elided);
    let lines = whole.unwrap_or_else(|| lay_out(smallest));
    painter.galley(area.center() - lines.rect.center().to_vec2(), lines, ink);
    widgets.speak(area, "undrawn rules", &text);
}
