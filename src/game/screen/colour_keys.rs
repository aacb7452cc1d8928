//! The keys of Colour mode: six colours, and whether they go on the cell or on one note.

use bevy_egui::egui::{Align2, Rect};
use sparkdoku_draw::{CELL_COLOURS, Weight};
use sparkdoku_engine::Symbols;

use crate::{
    game::{
        descriptions,
        play::{Move, Paint, PaintTarget},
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
    let ((swatches, targets), mut pressed) = (keypad.colour_keys(), None);
    for (paint, place) in Paint::ALL.into_iter().zip(swatches) {
        pressed = pressed.or(swatch(widgets, to_egui(place), paint).then_some(Move::Paint(paint)));
    }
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

fn swatch(widgets: &mut Widgets, area: Rect, paint: Paint) -> bool {
    let name = descriptions::paint(paint);
    let pressed = widgets.blank_button(area, paint, name, ButtonStyle::Plain).clicked();
    let (colour, radius) =
        (CELL_COLOURS[paint as usize], (area.size().min_elem() * 0.34).min(22.0));
    widgets.ui.painter().circle_filled(area.center(), radius, colour);
    let number = (paint as usize + 1).to_string();
    widgets.text(
        area.center(),
        Align2::CENTER_CENTER,
        &number,
        (15.0, Weight::Medium),
        colour.contrasting(),
    );
    pressed
}
