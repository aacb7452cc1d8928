//! The card that tells a hint.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, ScrollArea, UiBuilder};

use super::{
    canvas::{Canvas, to_egui},
    kit::{Kit, Look, columns},
    style::font,
};
use crate::{
    hints::{Ask, Hints, Shown, Telling},
    layout::{GAP, Layout, ROW},
    settings::Settings,
    theme::Weight,
    words,
};

pub(super) fn leaves_the_controls(hints: Res<Hints>, layout: Res<Layout>) -> bool {
    !hints.is_open() || layout.hint_area().intersect(layout.modes).is_empty()
}

pub(super) fn show(
    mut canvas: Canvas,
    hints: Res<Hints>,
    settings: Res<Settings>,
    mut asks: MessageWriter<Ask>,
) -> Result {
    if !hints.is_open() {
        return Ok(());
    }
    let size = canvas.layout.board.size;
    let [caption, heading, text] = match &hints.shown {
        Some(shown) => words::hint(shown, size, settings.symbols_for(size)),
        None => [words::HINT.into(), words::SEARCHING.into(), String::new()],
    };
    let asked = canvas.panel("hint", |kit, layout| {
        let (area, palette) = (to_egui(layout.hint_area()), kit.palette);
        let area = area.with_max_y(area.bottom().min(area.top() + 290.0));
        kit.ui.painter().rect(
            area,
            12,
            palette.cell,
            (1.0, palette.thin_line),
            egui::StrokeKind::Inside,
        );
        let inside = area.shrink(if area.height() < 230.0 { 10.0 } else { 16.0 });
        let (body, buttons) = inside.split_top_bottom_at_y(inside.bottom() - ROW);
        let mut ui =
            kit.ui.new_child(UiBuilder::new().max_rect(body.with_max_y(body.bottom() - GAP)));
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().id_salt(&caption).min_scrolled_height(0.0).show(&mut ui, |ui| {
            ui.label(
                RichText::new(&caption).font(font(12.0, Weight::Regular)).color(palette.soft_ink),
            );
            let said =
                [(&heading, font(17.0, Weight::SemiBold)), (&text, font(15.0, Weight::Regular))];
            for (words, font) in said {
                let label = ui.label(RichText::new(words).font(font));
                Kit::new(ui, palette).announce(&label);
            }
        });
        answers(kit, buttons, hints.shown.as_ref())
    })?;
    asks.write_batch(asked);
    Ok(())
}

fn answers(kit: &mut Kit, row: egui::Rect, shown: Option<&Shown>) -> Option<Ask> {
    let mut asked = None;
    let [mut close, mut go_on] = columns(row, GAP);
    if shown.is_some_and(|shown| !shown.links().is_empty()) {
        let (arrows, rest) = row.split_left_right_at_x(row.left() + 2.0 * ROW + GAP);
        [close, go_on] = columns(rest.with_min_x(rest.left() + GAP), GAP);
        let steps = [("‹", words::PREVIOUS_LINK, -1), ("›", words::NEXT_LINK, 1)];
        for (place, (symbol, name, by)) in columns::<2>(arrows, GAP).into_iter().zip(steps) {
            asked = asked.or(kit
                .blank_button(place, name, name, Look::Plain)
                .clicked()
                .then_some(Ask::Link(by)));
            kit.text(
                place.center() - egui::vec2(0.0, 2.0),
                Align2::CENTER_CENTER,
                symbol,
                (24.0, Weight::Regular),
                kit.palette.ink,
            );
        }
    }
    asked = asked.or(kit.button(close, words::CLOSE, Look::Plain).clicked().then_some(Ask::Close));
    let is_told = shown.is_some_and(|shown| shown.telling == Telling::Why);
    let (label, ask) =
        if is_told { (words::APPLY, Ask::Apply) } else { (words::TELL_MORE, Ask::More) };
    let pressed = kit.blank_button(go_on, "go on", label, Look::Primary).clicked();
    kit.label_button(go_on, label, Look::Primary);
    asked.or(pressed.then_some(ask))
}
