//! The status row's figures in a place that is too narrow for them to stand side by side.

use bevy_egui::egui::{Align2, Rect, vec2};
use sparkdoku_draw::Weight;

use super::{
    Widgets,
    text::{FIGURE_GAP, LABEL},
};
use crate::ui::{icons::Icon, labels};

/// In points. At 125% this is as large as a figure at its largest at 100%.
const SMALLEST_VALUE: f32 = 16.0;
const ICON_WIDTH: f32 = 20.0;

/// A label and a value.
type Figure<'a> = (&'a str, &'a str);

impl Widgets<'_> {
    /// Whether they stand side by side with clear gaps, and large enough to read at a glance.
    pub fn figures_fit(&self, area: Rect, figures: &[Figure]) -> bool {
        let width =
            |&figure: &Figure| self.width_of_figure(figure, [LABEL.0, SMALLEST_VALUE]) + FIGURE_GAP;
        figures.iter().map(width).sum::<f32>() <= area.width()
    }

    /// The kind and the level on one line, over the time and the mistakes, whose label is an icon.
    pub fn compact_figures(
        &self,
        area: Rect,
        (kind, level): Figure,
        mistakes: Option<Figure>,
        time: Option<Figure>,
    ) {
        let speak = |place, id: &str, (name, value): Figure| {
            self.speak(place, id, &tr!("figure", name = name, value = value));
        };
        let (ink, soft_ink) = (self.palette.ink, self.palette.soft_ink);
        let (top, mut bottom) = area.split_top_bottom_at_y(area.top() + 17.0);
        let both = labels::dotted([Some(kind.to_string()), Some(level.to_string())]);
        self.line_within(top.left_center(), top.width(), &both, LABEL, soft_ink);
        speak(top, "level", (kind, level));
        if let Some(time) = time {
            let width = self.width_of_figure(("", time.1), [LABEL.0, 18.0]);
            self.steady_text(bottom.left_center(), time.1, (18.0, Weight::SemiBold));
            speak(bottom.with_max_x(bottom.left() + width), "time", time);
            bottom.min.x += (width + FIGURE_GAP).round();
        }
        if let Some(mistakes) = mistakes {
            self.icon(bottom.left_center() + vec2(8.0, 0.0), Icon::Mistake, 16.0, soft_ink);
            let room = bottom.with_min_x(bottom.left() + ICON_WIDTH);
            self.label_in(room, Align2::LEFT_CENTER, mistakes.1, (18.0, Weight::SemiBold), ink);
            speak(bottom, "mistakes", mistakes);
        }
    }
}
