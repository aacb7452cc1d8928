//! The kinds of puzzle, as pictures to choose from.

use bevy_egui::egui::{self, Align2, Sense, StrokeKind, WidgetInfo, WidgetType, pos2, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Variant;

use crate::{
    game::play::{GameKind, PuzzleChoice},
    ui::{
        kind_picture::{self, ORDER},
        labels,
        layout::GAP,
        widgets::{ButtonStyle, Widgets, column, columns},
    },
};

/// How many tiles show in any window until More kinds is pressed.
const ALWAYS_SHOWN: usize = 6;
/// The height that the rest of the dialog takes, in points.
const OTHER_ROWS: f32 = 428.0;
const BUTTON_HEIGHT: f32 = 36.0;

pub(super) struct Gallery {
    shows_all: bool,
    /// A press adds a kind to the chosen ones, instead of replacing them.
    is_mixing: bool,
}

impl Gallery {
    pub fn new(chosen: &[Variant]) -> Self {
        let shows_all = chosen.iter().any(|it| !ORDER[..ALWAYS_SHOWN - 1].contains(it));
        Self { shows_all, is_mixing: chosen.len() > 1 }
    }

    pub fn show(&mut self, widgets: &mut Widgets, chosen: &mut Vec<Variant>, window_height: f32) {
        let is_wide = widgets.ui.available_width() >= 520.0;
        let (across, rows) = match (is_wide, self.shows_all) {
            (true, true) => (6, 3),
            (true, false) => (5, 2),
            (false, true) => (3, 6),
            (false, false) => (3, 2),
        };
        let (gap, label) = if is_wide { (GAP, 32.0) } else { (GAP / 2.0, 30.0) };
        let widest = widgets.ui.available_width() / across as f32 - 22.0;
        let tallest = (window_height - OTHER_ROWS) / rows as f32 - label - gap;
        let side = widest.min(tallest).clamp(74.0, 104.0).floor();
        let height = side + label;
        let area = widgets.row(rows as f32 * (height + gap) - gap);
        let kinds = [None].into_iter().chain(ORDER.map(Some));
        for (at, variant) in kinds.take(across * rows).enumerate() {
            let top = area.top() + (at / across) as f32 * (height + gap);
            let row = egui::Rect::from_x_y_ranges(area.x_range(), top..=top + height);
            let is_chosen = variant.map_or(chosen.is_empty(), |it| chosen.contains(&it));
            if self.tile(widgets, column(row, at % across, across, gap), side, variant, is_chosen) {
                self.choose(variant, chosen);
            }
        }
        let rules = widgets.paragraph(&self.rules(chosen));
        widgets.announce(&rules);
        self.buttons(widgets, chosen);
    }

    fn choose(&self, variant: Option<Variant>, chosen: &mut Vec<Variant>) {
        match variant.filter(|_| self.is_mixing) {
            None => *chosen = variant.into_iter().collect(),
            Some(variant) if chosen.contains(&variant) => chosen.retain(|&it| it != variant),
            Some(variant) => {
                chosen.truncate(PuzzleChoice::MOST_MIXED - 1);
                chosen.push(variant);
            }
        }
    }

    fn rules(&self, chosen: &[Variant]) -> String {
        let mut sentences = Vec::from_iter(chosen.iter().map(|&it| rule(Some(it))));
        if self.is_mixing && chosen.len() < 2 {
            sentences.push(tr!("about-mixing", most = PuzzleChoice::MOST_MIXED));
        } else if chosen.is_empty() {
            sentences.push(rule(None));
        }
        sentences.join(" ")
    }

    fn buttons(&mut self, widgets: &mut Widgets, chosen: &mut Vec<Variant>) {
        let [left, right] = columns(widgets.row(BUTTON_HEIGHT), GAP);
        if widgets.toggle(left, tr!("mix-kinds"), self.is_mixing) {
            self.is_mixing ^= true;
            chosen.truncate(1);
        }
        self.shows_all ^= widgets.toggle(right, tr!("more-kinds"), self.shows_all);
    }

    /// Returns whether it was pressed.
    fn tile(
        &self,
        widgets: &mut Widgets,
        area: egui::Rect,
        side: f32,
        variant: Option<Variant>,
        is_chosen: bool,
    ) -> bool {
        let name = labels::kind(variant.map_or(GameKind::Classic, GameKind::Variant));
        let response = widgets.surface(area, ("kind", variant), Sense::click(), ButtonStyle::Plain);
        let role = if self.is_mixing { WidgetType::Checkbox } else { WidgetType::RadioButton };
        let spoken = tr!("choice-option", option = &*name, choice = tr!("kind"));
        response.widget_info(|| WidgetInfo::selected(role, true, is_chosen, &spoken));
        let (painter, palette) = (widgets.ui.painter(), widgets.palette);
        if is_chosen {
            painter.rect(area, 10, palette.same_digit, (2.0, palette.accent), StrokeKind::Inside);
        }
        let corner = pos2(area.center().x - side / 2.0, area.top() + 7.0);
        kind_picture::paint(
            painter,
            palette,
            egui::Rect::from_min_size(corner, vec2(side, side)),
            variant,
        );
        let below = area.with_min_y(corner.y + side).translate(vec2(0.0, -1.0));
        let room = below.shrink2(vec2(3.0, 0.0));
        widgets.label_in(room, Align2::CENTER_CENTER, &name, (14.0, Weight::Medium), palette.ink);
        response.clicked()
    }
}

fn rule(variant: Option<Variant>) -> String {
    variant.map_or(tr!("classic-rule").into(), |it| tr!("variant-rule", variant = it.to_string()))
}
