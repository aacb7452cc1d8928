//! Labels that make themselves fit their place, since a translation may be much longer than the English.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Rect, text::LayoutJob};
use sparkdoku_draw::{Rgb, Weight};

use super::Widgets;
use crate::ui::style::font;

/// In points. Below this, a second line is better than smaller type.
const COMFORTABLE: f32 = 12.0;
const SMALLEST: f32 = 9.0;

impl Widgets<'_> {
    /// Paints the text inside the area: in smaller type if it must, or on more lines if there is room.
    pub fn label_in(
        &self,
        area: Rect,
        anchor: Align2,
        text: &str,
        (points, weight): (f32, Weight),
        colour: Rgb,
    ) -> Rect {
        let lay_out = |points: f32, width: f32| {
            let mut job =
                LayoutJob::simple(text.into(), font(points, weight), colour.into(), width);
            job.halign = anchor.x();
            self.ui.painter().layout_job(job)
        };
        let sizes = |from: f32, to: f32| (to as u8..=from as u8).rev().map(f32::from);
        let on_one_line =
            |points| Some(lay_out(points, f32::INFINITY)).filter(|it| it.size().x <= area.width());
        let wrapped = |points| {
            Some(lay_out(points, area.width()))
                .filter(|it| it.size().y <= area.height() && !breaks_a_word(it))
        };
        let galley = sizes(points, COMFORTABLE.min(points))
            .find_map(on_one_line)
            .or_else(|| {
                sizes(points.min(13.0), SMALLEST)
                    .find_map(|it| on_one_line(it).or_else(|| wrapped(it)))
            })
            .unwrap_or_else(|| lay_out(SMALLEST, f32::INFINITY));
        let place = anchor.align_size_within_rect(galley.size(), area);
        self.ui.painter().galley(place.min - galley.rect.min.to_vec2(), galley, colour.into());
        place
    }
}

/// Scripts from this character on have no spaces between words.
const FIRST_CJK: char = '\u{3000}';

fn breaks_a_word(galley: &Arc<Galley>) -> bool {
    let ends = galley.rows.iter().rev().skip(1).filter_map(|row| row.glyphs.last());
    ends.into_iter().any(|glyph| glyph.chr.is_alphabetic() && glyph.chr < FIRST_CJK)
}
