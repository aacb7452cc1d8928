//! The nine colours. In Colour mode two more keys say whether they go on the cell or on one note.

use bevy_egui::egui::{Align2, Rect, WidgetInfo, WidgetType};
use sparkdoku_draw::{CELL_COLOURS, Weight};
use sparkdoku_engine::Symbols;

use crate::{
    game::{
        descriptions,
        play::{Move, Paint, PaintTarget, PenMove},
    },
    ui::{
        canvas::to_egui,
        layout::KeypadLayout,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn show(
    widgets: &mut Widgets,
    keypad: KeypadLayout,
    target: PaintTarget,
    symbols: Symbols,
) -> Option<Move> {
    let (places, targets) = keypad.colour_keys();
    let mut pressed = swatches(widgets, places.map(to_egui), None);
    let note = match target {
        PaintTarget::Note(digit) => tr!("colour-this-note", digit = symbols.text(digit)),
        _ => tr!("colour-a-note").into(),
    };
    let keys = [
        (tr!("colour-the-cell").into(), PaintTarget::Cell, target == PaintTarget::Cell),
        (note, PaintTarget::Choosing, target != PaintTarget::Cell),
    ];
    for (at, ((label, next, is_chosen), place)) in keys.into_iter().zip(targets).enumerate() {
        let look = if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Plain };
        if widgets.blank_button(to_egui(place), ("target", at), &label, look).clicked() {
            pressed = Some(Move::SetPaintTarget(next));
        }
        widgets.label_button(to_egui(place), &label, look);
    }
    pressed
}

pub(super) fn show_for_pen(
    widgets: &mut Widgets,
    keypad: KeypadLayout,
    pen: Paint,
) -> Option<Move> {
    let (places, [first, second]) = keypad.colour_keys();
    let chosen = swatches(widgets, places.map(to_egui), Some(pen));
    let erase = widgets.button(to_egui(first.union(second)), tr!("erase-pen"), ButtonStyle::Plain);
    chosen.or(erase.clicked().then_some(Move::Pen(PenMove::EraseAll)))
}

fn swatches(widgets: &mut Widgets, places: [Rect; 9], chosen: Option<Paint>) -> Option<Move> {
    let mut pressed = None;
    for (paint, place) in Paint::ALL.into_iter().zip(places) {
        pressed = pressed.or(swatch(widgets, place, paint, chosen).then_some(Move::Paint(paint)));
    }
    pressed
}

fn swatch(widgets: &mut Widgets, area: Rect, paint: Paint, chosen: Option<Paint>) -> bool {
    let (name, is_chosen) = (descriptions::paint(paint), chosen == Some(paint));
    let look = if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Plain };
    let response = widgets.blank_button(area, paint, name, look);
    if chosen.is_some() {
        let is_enabled = widgets.ui.is_enabled();
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, is_enabled, is_chosen, &**name)
        });
    }
    let (colour, radius) =
        (CELL_COLOURS[paint as usize], (area.size().min_elem() * 0.34).min(22.0));
    if is_chosen {
        widgets.ui.painter().circle_filled(area.center(), radius + 2.0, widgets.palette.on_accent);
    }
    widgets.ui.painter().circle_filled(area.center(), radius, colour);
    let number = (paint as usize + 1).to_string();
    widgets.text(
        area.center(),
        Align2::CENTER_CENTER,
        &number,
        (15.0, Weight::Medium),
        colour.contrasting(),
    );
    response.clicked()
}
