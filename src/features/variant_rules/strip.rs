//! States the rules that the board does not show, in a window with no room for their card.

use bevy::prelude::*;
use bevy_egui::egui::{Align, text::LayoutJob};
use sparkdoku_draw::{Weight, undrawn_rules};

use crate::{
    game::play::Game,
    platform::translate,
    ui::{
        canvas::{Canvas, to_egui},
        panel_state::{Controls, PanelState},
        style::font,
    },
};

/// The sizes of type to try, in points, each with the lines that the strip has room for.
const SIZES: [(f32, usize); 4] = [(13.0, 2), (12.0, 2), (11.0, 2), (10.0, 3)];

/// A sum's combinations come first. What is too long even for the smallest type is cut short.
pub(super) fn show(mut canvas: Canvas, game: Res<Game>, panels: Res<PanelState>) -> Result {
    canvas.panel("undrawn rules", |widgets, layout| {
        let is_free = panels.controls == Controls::All && !panels.strip_is_taken;
        let Some(area) = layout.strip.filter(|_| is_free).map(to_egui) else { return };
        let text = Vec::from_iter(undrawn_rules(game.rules()).iter().map(translate)).join(" ");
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
    })
}
