//! A cage's combinations as buttons, a page at a time.

use bevy_egui::egui::{self, Align2, Sense, WidgetInfo, WidgetType, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{DigitSet, Symbols};

use crate::{
    game::play::Cage,
    ui::{
        icons::Icon,
        widgets::{ButtonStyle, Widgets},
    },
};

const HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
const STYLE: (f32, Weight) = (14.0, Weight::Medium);

pub(super) struct Combination {
    digits: DigitSet,
    label: String,
    spoken: String,
    is_struck: bool,
}

impl Combination {
    pub fn new(digits: DigitSet, symbols: Symbols, is_struck: bool) -> Self {
        let texts = Vec::from_iter(digits.iter().map(|digit| symbols.text(digit)));
        let label = texts.join(if symbols == Symbols::Numbers { " " } else { "" });
        Self { digits, label, spoken: tr!("strike-out", digits = texts.join(" ")), is_struck }
    }

    /// Returns whether it was pressed.
    fn show(&self, widgets: &mut Widgets, area: egui::Rect) -> bool {
        let look = if self.is_struck { ButtonStyle::Quiet } else { ButtonStyle::Plain };
        let response = widgets.surface(area, self.digits, Sense::click(), look);
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, true, self.is_struck, &self.spoken)
        });
        let ink = if self.is_struck { widgets.palette.soft_ink } else { widgets.palette.ink };
        let text = widgets.text(area.center(), Align2::CENTER_CENTER, &self.label, STYLE, ink);
        if self.is_struck {
            widgets.ui.painter().hline(text.expand(3.0).x_range(), text.center().y, (1.5, ink));
        }
        response.clicked()
    }
}

#[derive(Default)]
pub(super) struct Pages {
    cage: Option<Cage>,
    page: usize,
}

impl Pages {
    /// Another cage starts at its first page.
    pub fn follow(&mut self, cage: Option<Cage>) {
        if self.cage != cage {
            *self = Self { cage, page: 0 };
        }
    }

    /// Returns the combination that was pressed.
    pub fn show(
        &mut self,
        widgets: &mut Widgets,
        room: egui::Rect,
        all: &[Combination],
    ) -> Option<DigitSet> {
        let longest = all.iter().map(|it| it.label.len()).max()?;
        let width = (widgets.width_of(&"0".repeat(longest), STYLE).ceil() + 10.0).max(HEIGHT + GAP);
        let fitting = |length: f32, each: f32| (((length + GAP) / (each + GAP)) as usize).max(1);
        let rows = fitting(room.height(), HEIGHT);
        let has_pages = all.len() > rows * fitting(room.width(), width);
        let across = fitting(room.width() - if has_pages { HEIGHT + GAP } else { 0.0 }, width);
        let pages = Vec::from_iter(all.chunks(rows * across));
        let mut pressed = None;
        for (at, combination) in pages[self.page % pages.len()].iter().enumerate() {
            let offset =
                vec2((at % across) as f32 * (width + GAP), (at / across) as f32 * (HEIGHT + GAP));
            let place = egui::Rect::from_min_size(room.min + offset, vec2(width, HEIGHT));
            pressed = pressed.or(combination.show(widgets, place).then_some(combination.digits));
        }
        let place =
            egui::Rect::from_min_size(room.right_top() - vec2(HEIGHT, 0.0), vec2(HEIGHT, HEIGHT));
        let name =
            tr!("more-combinations", page = self.page % pages.len() + 1, count = pages.len());
        if has_pages && widgets.icon_button(place, "page", (Icon::Right, &name), ButtonStyle::Plain)
        {
            self.page += 1;
        }
        pressed
    }
}
