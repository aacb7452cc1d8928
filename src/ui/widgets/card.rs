//! The card that a hint, a finding or a lesson is told on.

use bevy_egui::egui::{
    Frame, Margin, Rect, RichText, ScrollArea, Sides, StrokeKind, UiBuilder, style::ScrollStyle,
};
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
    /// Each line of the text is a paragraph.
    pub fn card(&mut self, area: Rect, said: &[String; 3]) -> Rect {
        self.card_with_aside(area, said, None)
    }

    /// The same, ending in a tinted box with a caption and a text of its own.
    pub fn card_with_aside(
        &mut self,
        area: Rect,
        [caption, heading, text]: &[String; 3],
        aside: Option<[&str; 2]>,
    ) -> Rect {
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
        // A bar that takes its own room, so that it shows that there is more and covers no word.
        ui.spacing_mut().scroll =
            ScrollStyle { bar_width: 5.0, foreground_color: true, ..ScrollStyle::solid() };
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
                Widgets::new(ui, palette).announce(&heading);
                let between = ui.spacing().item_spacing.y + 2.0;
                for (at, paragraph) in text.lines().filter(|it| !it.is_empty()).enumerate() {
                    ui.add_space(if at == 0 { 0.0 } else { between });
                    let label =
                        ui.label(RichText::new(paragraph).font(font(15.0 - less, Weight::Regular)));
                    Widgets::new(ui, palette).announce(&label);
                }
                if let Some(aside) = aside {
                    ui.add_space(between);
                    Widgets::new(ui, palette).aside(aside, 14.0 - less);
                }
            },
        );
        buttons
    }

    fn aside(&mut self, [caption, text]: [&str; 2], points: f32) {
        let palette = self.palette;
        let frame = Frame::new().fill(palette.same_house.into()).corner_radius(8);
        frame.inner_margin(Margin::symmetric(8, 5)).show(self.ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 1.0;
            for (text, font) in
                [(caption, font(12.0, Weight::SemiBold)), (text, font(points, Weight::Regular))]
            {
                let label = ui.label(RichText::new(text).font(font));
                Widgets::new(ui, palette).announce(&label);
            }
        });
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
