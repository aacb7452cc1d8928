//! The digit keys, or the colours in their place.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_draw::{CELL_COLOURS, Rgb, Weight};
use sparkdoku_engine::{Digit, DigitSet};

use crate::{
    app::settings::Settings,
    game::{
        descriptions,
        rules::{Cells, HeldDigit, Mode, Move, Paint, Stage},
    },
    ui::{
        canvas::{Canvas, to_egui},
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    (mode, held): (Res<Mode>, Res<HeldDigit>),
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    cells: Query<Cells>,
    panels: Res<PanelState>,
    mut last_pressed: Local<Option<Move>>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let size = canvas.layout.board.size;
    let playing = *stage.get() == Stage::Playing;
    let selected_blanks =
        cells.iter().filter(|cell| playing && cell.selected.0 && cell.value.0.is_none());
    let noted = selected_blanks
        .map(|cell| cell.notes.all())
        .reduce(|a, b| a & b)
        .unwrap_or(DigitSet::default());
    let key = |digit| Key {
        digit,
        symbol: settings.symbols_for(size).text(digit),
        remaining: size.side().saturating_sub(
            cells.iter().filter(|cell| cell.value.0 == Some(digit) && !cell.feedback.wrong).count(),
        ),
        is_held: held.0 == Some(digit),
        is_noted: noted.contains(digit),
    };
    let pressed = canvas.panel("keypad", |widgets, layout| {
        widgets.enabled_if(playing, |widgets| {
            if *mode == Mode::Colour {
                let place =
                    |paint| to_egui(layout.keypad.other_key(paint as usize, Paint::ALL.len()));
                let pressed =
                    Paint::ALL.into_iter().filter(|&paint| swatch(widgets, place(paint), paint));
                return pressed.map(Move::Paint).fold(None, |_, request| Some(request));
            }
            let mut pressed = None;
            for key in size.shape().digits().iter().map(key) {
                // A finished digit fades but still works, since pressing it is how it is taken back.
                let place = to_egui(layout.keypad.key(key.digit));
                if widgets.faded_if(playing && key.remaining == 0 && !key.is_held, |widgets| {
                    key.show(widgets, place)
                }) {
                    pressed = Some(Move::Write(key.digit, None));
                }
            }
            pressed
        })
    })?;
    if let Some(request) = pressed {
        // Each key toggles, so the second half of a double click would undo the first.
        let is_same_key = last_pressed.replace(request.clone()).as_ref() == Some(&request);
        moves.write_batch((!(is_same_key && panels.is_double_click)).then_some(request));
    }
    Ok(())
}

struct Key {
    digit: Digit,
    symbol: &'static str,
    remaining: usize,
    is_held: bool,
    /// The selected cells have this note, which a dot shows even when the cell is too small to read.
    is_noted: bool,
}

impl Key {
    fn show(&self, widgets: &mut Widgets, area: egui::Rect) -> bool {
        let palette = widgets.palette;
        let (look, ink, soft_ink) = if self.is_held {
            (ButtonStyle::Primary, palette.on_accent, palette.on_accent)
        } else {
            (ButtonStyle::Plain, palette.accent, palette.soft_ink)
        };
        let pressed = widgets
            .blank_button(
                area,
                self.digit,
                &tr!("key-spoken", symbol = self.symbol, remaining = self.remaining),
                look,
            )
            .clicked();
        let (large, small, drop, inset) = if area.size().min_elem() < 54.0 {
            (21.0, 10.0, 3.0, egui::vec2(6.0, 3.0))
        } else {
            (27.0, 11.0, 0.0, egui::vec2(8.0, 5.0))
        };
        widgets.text(
            area.center() + egui::vec2(0.0, drop),
            Align2::CENTER_CENTER,
            self.symbol,
            (large, Weight::Regular),
            ink,
        );
        let corner = area.right_top() + egui::vec2(-inset.x, inset.y);
        widgets.text(
            corner,
            Align2::RIGHT_TOP,
            &self.remaining.to_string(),
            (small, Weight::Regular),
            soft_ink,
        );
        if self.is_noted {
            widgets.ui.painter().circle_filled(
                area.left_top() + inset + egui::vec2(3.0, 6.0),
                3.0,
                ink,
            );
        }
        pressed
    }
}

fn swatch(widgets: &mut Widgets, area: egui::Rect, paint: Paint) -> bool {
    let pressed =
        widgets.blank_button(area, paint, descriptions::paint(paint), ButtonStyle::Plain).clicked();
    let radius = (area.size().min_elem() * 0.32).min(22.0);
    widgets.ui.painter().circle_filled(area.center(), radius, CELL_COLOURS[paint as usize]);
    let ink = if paint == Paint::Blue { Rgb(0xFFFFFF) } else { Rgb(0x000000) };
    widgets.text(
        area.center(),
        Align2::CENTER_CENTER,
        &(paint as usize + 1).to_string(),
        (15.0, Weight::Medium),
        ink,
    );
    pressed
}
