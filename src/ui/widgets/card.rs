//! The card that a hint, a finding or a lesson is told on.

use bevy_egui::egui::{Rect, RichText, ScrollArea, Sides, StrokeKind, UiBuilder};
use sparkdoku_draw::Weight;

use super::{Widgets, buttons::ButtonStyle, column};
use crate::{
    platform::Text,
    ui::{
        icons::Icon,
        layout::{GAP, ROW},
        style::font,
    },
};

impl Widgets<'_> {
    pub fn card_ground(&self, area: Rect) {
        let outline = (1.0, self.palette.thin_line);
        self.ui.painter().rect(area, 12, self.palette.cell, outline, StrokeKind::Inside);
    }

    /// A caption, a heading and a text that scrolls if it must. Returns the row left for buttons.
    pub fn card(&mut self, area: Rect, [caption, heading, text]: &[String; 3]) -> Rect {
        let palette = self.palette;
        self.card_ground(area);
        let is_cramped = area.height() < 250.0;
        let inside = area.shrink(if is_cramped { 10.0 } else { 16.0 });
        let button_height = if area.height() < 200.0 { ROW - GAP } else { ROW };
        let (body, buttons) = inside.split_top_bottom_at_y(inside.bottom() - button_height);
        let gap = if is_cramped { GAP / 2.0 } else { GAP };
        let mut ui =
            self.ui.new_child(UiBuilder::new().max_rect(body.with_max_y(body.bottom() - gap)));
        ui.spacing_mut().item_spacing.y = if is_cramped { 2.0 } else { 4.0 };
        // New text starts at the top.
        let id = self.ui.id().with("card text");
        let is_new = self.ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default::<String>(id), text.clone()) != *text
        });
        let scroller = ScrollArea::vertical().id_salt(id).min_scrolled_height(0.0);
        (if is_new { scroller.vertical_scroll_offset(0.0) } else { scroller }).show(
            &mut ui,
            |ui| {
                let less = if is_cramped { 1.0 } else { 0.0 };
                let caption = RichText::new(caption)
                    .font(font(12.0, Weight::Regular))
                    .color(palette.soft_ink);
                let heading = RichText::new(heading).font(font(17.0 - less, Weight::SemiBold));
                let heading = if is_cramped {
                    // On one line, which leaves one more for the text.
                    let sides = Sides::new().height(20.0).shrink_left().wrap();
                    sides.show(ui, |ui| ui.label(heading), |ui| ui.label(caption)).0
                } else {
                    ui.label(caption);
                    ui.label(heading)
                };
                let text = ui.label(RichText::new(text).font(font(15.0 - less, Weight::Regular)));
                [heading, text].iter().for_each(|label| Widgets::new(ui, palette).announce(label));
            },
        );
        buttons
    }

    /// ‹ and › at the left of the row, which then has the rest. Returns −1 or 1 for a press.
    pub fn arrows(&mut self, row: &mut Rect, names: [&Text; 2]) -> Option<isize> {
        let (mut pressed, width) = (None, if row.width() < 330.0 { ROW - GAP } else { ROW });
        for ((icon, by), name) in [(Icon::Left, -1), (Icon::Right, 1)].into_iter().zip(names) {
            let place = row.with_max_x(row.left() + width);
            row.min.x += width + GAP * 0.75;
            if self.icon_button(place, name, (icon, name), ButtonStyle::Plain) {
                pressed = Some(by);
            }
        }
        pressed
    }

    /// Buttons that share a row, the last of them the likeliest. Returns what the pressed one stands for.
    pub fn options<T>(
        &mut self,
        row: Rect,
        buttons: impl IntoIterator<Item = Option<(&'static Text, T)>>,
    ) -> Option<T> {
        let buttons: Vec<_> = buttons.into_iter().flatten().collect();
        let (count, mut chosen) = (buttons.len(), None);
        for (at, (label, meaning)) in buttons.into_iter().enumerate() {
            let look = if at + 1 == count { ButtonStyle::Primary } else { ButtonStyle::Plain };
            let place = column(row, at, count, GAP * 0.75);
            // The likeliest keeps the focus as its label changes.
            let id = ("option", (look == ButtonStyle::Plain).then_some(label));
            chosen =
                chosen.or(self.blank_button(place, id, label, look).clicked().then_some(meaning));
            self.label_button(place, label, look);
        }
        chosen
    }
}
