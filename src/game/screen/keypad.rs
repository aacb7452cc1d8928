//! The digit keys, or the colours in their place.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use sparkdoku_draw::{Palette, Weight};
use sparkdoku_engine::{Digit, DigitSet, Size};

use super::colour_keys;
use crate::{
    app::settings::{NoteStyle, Settings},
    game::play::{Cells, Controller, Mode, Move, Stage},
    ui::{
        canvas::{Canvas, to_egui},
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    mut controller: ResMut<Controller>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    cells: Query<Cells>,
    panels: Res<PanelState>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let Controller { mode, held, target, .. } = *controller;
    let size = canvas.layout.board.size;
    let playing = *stage.get() == Stage::Playing;
    let selected_blanks =
        cells.iter().filter(|cell| playing && cell.selected.0 && cell.value.0.is_none());
    let noted = selected_blanks
        .map(|cell| cell.notes.all())
        .reduce(|a, b| a & b)
        .unwrap_or(DigitSet::default());
    let mut remaining = [size.side(); 16];
    for digit in cells.iter().filter(|cell| !cell.feedback.wrong).filter_map(|cell| cell.value.0) {
        remaining[digit.index()] = remaining[digit.index()].saturating_sub(1);
    }
    let symbols = settings.symbols_for(size);
    let key = |digit: Digit| Key {
        digit,
        symbol: symbols.text(digit),
        remaining: remaining[digit.index()],
        note_place: note_place(digit, size, mode, settings.note_style),
        is_held: held == Some(digit) && mode != Mode::Colour,
        is_noted: noted.contains(digit),
    };
    let pressed = canvas.panel("keypad", |widgets, layout| {
        let keypad = panels.keypad(layout)?;
        widgets.enabled_if(playing, |widgets| {
            if mode == Mode::Pen {
                return colour_keys::show_for_pen(widgets, keypad, controller.pen.paint);
            }
            if controller.keys_are_colours() {
                return colour_keys::show(widgets, keypad, target, symbols);
            }
            let mut pressed = None;
            for key in size.shape().digits().iter().map(key) {
                // A finished digit fades but still works, since pressing it is how it is taken back.
                let is_finished = playing && key.remaining == 0 && !key.is_held;
                let place = to_egui(keypad.key(key.digit));
                if widgets.faded_if(is_finished, |widgets| key.show(widgets, place)) {
                    pressed = Some(Move::Write(key.digit, None));
                }
            }
            pressed
        })
    })?;
    moves.write_batch(pressed.and_then(|request| controller.press_keypad(request)));
    Ok(())
}

/// Where in a cell the key's note would stand, from -1 to 1 each way. `None` if it writes a digit.
fn note_place(digit: Digit, size: Size, mode: Mode, style: NoteStyle) -> Option<egui::Vec2> {
    let [columns, rows] = size.digit_block();
    let grid = vec2(columns as f32, rows as f32);
    let (column, row) = (digit.index() % columns, digit.index() / columns);
    match (mode, style) {
        (Mode::Digit, _) => None,
        (_, NoteStyle::Grid) => {
            let one = egui::Vec2::splat(1.0);
            Some(2.0 * vec2(column as f32, row as f32) / (grid - one) - one)
        }
        (Mode::Note, _) => Some(vec2(-1.0, -1.0)),
        _ => Some(egui::Vec2::ZERO),
    }
}

struct Key {
    digit: Digit,
    symbol: &'static str,
    remaining: usize,
    note_place: Option<egui::Vec2>,
    is_held: bool,
    /// The selected cells have this note, which the key shows even when they are too small to read.
    is_noted: bool,
}

impl Key {
    fn show(&self, widgets: &mut Widgets, area: egui::Rect) -> bool {
        let look = if self.is_held { ButtonStyle::Primary } else { ButtonStyle::Plain };
        let name = tr!("key-spoken", symbol = self.symbol, remaining = self.remaining);
        let pressed = widgets.blank_button(area, self.digit, &name, look).clicked();
        let palette = widgets.palette;
        let held = Palette {
            accent: palette.on_accent,
            on_accent: palette.accent,
            soft_ink: palette.on_accent,
            ..palette.clone()
        };
        let widgets = Widgets::new(widgets.ui, if self.is_held { &held } else { palette });
        match self.note_place {
            Some(place) => self.paint_note(&widgets, area, place),
            None => self.paint_digit(&widgets, area),
        }
        pressed
    }

    fn paint_digit(&self, widgets: &Widgets, area: egui::Rect) {
        let (palette, is_large) = (widgets.palette, area.size().min_elem() >= 54.0);
        let (points, rise, small, drop) =
            if is_large { (27.0, 7.0, 11.0, 17.0) } else { (21.0, 6.0, 10.0, 12.0) };
        let (centre, anchor) = (area.center(), Align2::CENTER_CENTER);
        widgets.text(
            centre - vec2(0.0, rise),
            anchor,
            self.symbol,
            (points, Weight::Regular),
            palette.accent,
        );
        let count = tr!("key-remaining", count = self.remaining);
        let small = if area.width() < 40.0 { 9.0 } else { small };
        // On a narrow key, a long translation would run into the next one's.
        let is_too_wide = widgets.width_of(&count, (9.0, Weight::Regular)) > area.width() - 6.0;
        let count = if is_too_wide { format!("×{}", self.remaining) } else { count };
        let room = egui::Rect::from_center_size(centre + vec2(0.0, drop), vec2(area.width(), 0.0));
        widgets.label_in(room, anchor, &count, (small, Weight::Regular), palette.soft_ink);
        if self.is_noted {
            let inset = if is_large { 11.0 } else { 7.0 };
            widgets.ui.painter().circle_filled(area.min + vec2(inset, inset), 2.5, palette.accent);
        }
    }

    fn paint_note(&self, widgets: &Widgets, area: egui::Rect, place: egui::Vec2) {
        let (palette, side) = (widgets.palette, area.size().min_elem());
        let (points, radius) = if side >= 54.0 { (16.0, 11.0) } else { (14.0, 9.0) };
        let centre = area.center() + place * (side / 2.0 - radius - 3.0);
        let (weight, ink) = if self.is_noted {
            widgets.ui.painter().circle_filled(centre, radius, palette.accent);
            (Weight::SemiBold, palette.on_accent)
        } else {
            (Weight::Regular, palette.soft_ink)
        };
        widgets.text(centre, Align2::CENTER_CENTER, self.symbol, (points, weight), ink);
    }
}
