//! Words and figures.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Align2, Color32, Pos2, Rect, Response, RichText, Sense, WidgetInfo, WidgetType,
    accesskit::Live,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use sparkdoku_draw::{Rgb, Weight};

use super::Widgets;
use crate::ui::{layout::GAP, style::font};

pub(super) const LABEL: (f32, Weight) = (12.0, Weight::Regular);
/// With less between them, two figures read as one.
pub(super) const FIGURE_GAP: f32 = 12.0;
const FIGURE_POINTS: [f32; 4] = [20.0, 18.0, 16.0, 14.0];

impl Widgets<'_> {
    pub fn paragraph(&mut self, text: &str) -> Response {
        self.ui.label(
            RichText::new(text).font(font(15.0, Weight::Regular)).color(self.palette.soft_ink),
        )
    }

    /// A paragraph in small print.
    pub fn remark(&mut self, text: &str) -> Response {
        self.ui.label(
            RichText::new(text).font(font(13.0, Weight::Regular)).color(self.palette.soft_ink),
        )
    }

    pub fn caption(&mut self, text: &str) {
        self.ui.add_space(GAP / 2.0);
        self.ui.label(
            RichText::new(text).font(font(13.0, Weight::Medium)).color(self.palette.soft_ink),
        );
    }

    pub fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        (points, weight): (f32, Weight),
        colour: Rgb,
    ) -> Rect {
        self.ui.painter().text(at, anchor, text, font(points, weight), colour.into())
    }

    /// Text from the middle of its left edge, cut short with an ellipsis if it is too wide.
    pub fn line_within(
        &self,
        start: Pos2,
        width: f32,
        text: &str,
        (points, weight): (f32, Weight),
        colour: Rgb,
    ) {
        let mut job =
            LayoutJob::simple_singleline(text.into(), font(points, weight), colour.into());
        job.wrap = TextWrapping::truncate_at_width(width);
        let line = self.ui.painter().layout_job(job);
        self.ui.painter().galley(start - vec2(0.0, line.size().y / 2.0), line, colour.into());
    }

    pub fn width_of(&self, text: &str, (points, weight): (f32, Weight)) -> f32 {
        self.ui
            .painter()
            .layout_no_wrap(text.into(), font(points, weight), Color32::PLACEHOLDER)
            .size()
            .x
    }

    /// A sentence or two on a tinted ground, as large as they fit.
    pub fn banner(&self, area: Rect, id: &str, text: &str, (fill, ink): (Rgb, Rgb)) -> Response {
        let laid_out = |points| {
            self.ui.painter().layout(
                text.into(),
                font(points, Weight::Medium),
                ink.into(),
                area.width() - 2.5 * GAP,
            )
        };
        let fitting = [15.0, 14.0, 13.0, 12.0, 11.0]
            .into_iter()
            .map(laid_out)
            .find(|text| text.size().y <= area.height() - 6.0);
        let lines = fitting.unwrap_or_else(|| laid_out(10.0));
        self.ui.painter().rect_filled(area, super::CORNER, fill);
        let corner = area.left_center() + vec2(1.25 * GAP, -lines.size().y / 2.0);
        self.ui.painter().with_clip_rect(area).galley(corner, lines, ink.into());
        self.speak(area, id, text)
    }

    /// The room that figures take at their largest, without gaps.
    pub fn width_of_figures(&self, figures: &[(&str, &str)]) -> f32 {
        figures
            .iter()
            .map(|&figure| self.width_of_figure(figure, [LABEL.0, FIGURE_POINTS[0]]).ceil())
            .sum()
    }

    pub(super) fn width_of_figure(
        &self,
        (label, value): (&str, &str),
        [small, points]: [f32; 2],
    ) -> f32 {
        // Room for the clock to reach ten minutes without moving its neighbours.
        let value = if value.contains(':') { format!("{value:0>5}") } else { value.to_string() };
        let steady = value.replace(|c: char| c.is_ascii_digit(), "0");
        self.width_of(label, (small, LABEL.1))
            .max(self.width_of(&steady, (points, Weight::SemiBold)))
    }

    /// Small labels over large values, spread across `area`. Both shrink if they must.
    pub fn figures(&self, area: Rect, figures: &[(&str, &str)]) {
        let labels_fit = |&small: &f32| {
            let widths =
                figures.iter().map(|&figure| self.width_of_figure(figure, [small, 12.0]) + 3.0);
            widths.sum::<f32>() <= area.width()
        };
        let small = [LABEL.0, 11.0, 10.0].into_iter().find(labels_fit).unwrap_or(9.0);
        let widths = |points: f32| -> Vec<f32> {
            figures.iter().map(|&figure| self.width_of_figure(figure, [small, points])).collect()
        };
        let spare =
            |points| (area.width() - widths(points).iter().sum::<f32>()) / figures.len() as f32;
        // Where the labels are what is too wide, smaller values would gain nothing.
        let enough = FIGURE_GAP.min(spare(12.0));
        let points =
            FIGURE_POINTS.into_iter().find(|&points| spare(points) >= enough).unwrap_or(12.0);
        let mut left = area.left();
        for (nth, (&(label, value), width)) in figures.iter().zip(widths(points)).enumerate() {
            self.text(
                pos2(left, area.top() + 1.0),
                Align2::LEFT_TOP,
                label,
                (small, LABEL.1),
                self.palette.soft_ink,
            );
            self.speak(
                Rect::from_x_y_ranges(left..=left + width, area.y_range()),
                ("figure", self.ui.next_auto_id(), nth),
                &tr!("figure", name = label, value = value),
            );
            self.steady_text(pos2(left, area.bottom() - 13.0), value, (points, Weight::SemiBold));
            left = (left + width + spare(points)).round();
        }
    }

    /// Gives every numeral of a time the same width, so that a running clock stands still.
    pub(super) fn steady_text(&self, mut at: Pos2, text: &str, style: (f32, Weight)) {
        if !text.contains(':') {
            self.text(at, Align2::LEFT_CENTER, text, style, self.palette.ink);
            return;
        }
        for symbol in text.split_inclusive(|_| true) {
            let width = self.width_of(if symbol == ":" { symbol } else { "0" }, style).floor();
            self.text(
                at + vec2(width / 2.0, 0.0),
                Align2::CENTER_CENTER,
                symbol,
                style,
                self.palette.ink,
            );
            at.x += width;
        }
    }

    /// Tells a screen reader what painted text says.
    pub fn speak(&self, area: Rect, id: impl Hash + Debug, text: &str) -> Response {
        let response = self.ui.interact(area, self.ui.id().with(("spoken", id)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
        response
    }

    /// Has a screen reader say the widget's text whenever it changes.
    pub fn announce(&self, response: &Response) {
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}
