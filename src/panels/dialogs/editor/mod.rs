//! The editor, which takes the whole window and puts its controls where the game has its own.

mod board;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_engine::{Diagnosis, Grid, Size, format::Symbols};

use crate::{
    draft::{Draft, Edit},
    flow::Dialog,
    layout::{GAP, Layout, ROW},
    panels::{
        canvas::{Canvas, to_egui},
        kit::{Kit, Look, columns},
    },
    settings::Settings,
    theme::Weight,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    draft: Res<Draft>,
    settings: Res<Settings>,
    mut edits: MessageWriter<Edit>,
) -> Result {
    let size = draft.grid.size();
    let (layout, symbols) =
        (canvas.layout.for_board(size, &settings), settings.one_key_symbols(size));
    let closed = canvas.page(words::EDITOR, |kit| {
        edits.write_batch(board::show(kit, &layout, &draft, symbols).map(Edit::Select));
        let picked = kit.choice(to_egui(layout.modes), words::SIZE, (Size::ALL, size), words::size);
        edits.write_batch(
            picked
                .filter(|&picked| picked != size)
                .map(|size| Edit::Load(Grid::empty(size).into())),
        );
        edits.write_batch(keys(kit, &layout, size, symbols));
        edits.write_batch(actions(kit, to_egui(layout.actions), &draft));
        heading(kit, &layout, &draft, symbols)
    })?;
    canvas.open(closed.then_some(Dialog::None));
    Ok(())
}

/// The title, the verdict and Close. Returns whether that was pressed.
fn heading(kit: &mut Kit, layout: &Layout, draft: &Draft, symbols: Symbols) -> bool {
    let (palette, mut status) = (kit.palette, to_egui(layout.status));
    let top_row = layout.header.map_or(status, to_egui);
    let close = top_row.with_min_x(top_row.right() - ROW);
    if layout.header.is_some() {
        kit.text(
            top_row.left_center(),
            Align2::LEFT_CENTER,
            words::EDITOR,
            (19.0, Weight::SemiBold),
            palette.ink,
        );
    } else {
        status.max.x = close.left();
    }
    let colours = match draft.diagnosis {
        Some(Diagnosis::Unique(_)) => (palette.same_digit, palette.accent),
        Some(Diagnosis::NoSolution(_)) => (palette.wrong_cell, palette.wrong),
        _ => (palette.cell, palette.soft_ink),
    };
    kit.announce(&kit.remark(status, "verdict", &words::about_draft(draft, symbols), colours));
    let pressed = kit.blank_button(close, words::CLOSE, words::CLOSE, Look::Quiet).clicked();
    kit.text(close.center(), Align2::CENTER_CENTER, "×", (26.0, Weight::Regular), palette.soft_ink);
    pressed
}

fn keys(kit: &mut Kit, layout: &Layout, size: Size, symbols: Symbols) -> Option<Edit> {
    let is_pressed = |&digit: &_| {
        let area = to_egui(layout.keypad.key(digit));
        let pressed = kit.blank_button(area, digit, symbols.text(digit), Look::Plain).clicked();
        let points = if area.size().min_elem() < 54.0 { 21.0 } else { 27.0 };
        kit.text(
            area.center(),
            Align2::CENTER_CENTER,
            symbols.text(digit),
            (points, Weight::Regular),
            kit.palette.accent,
        );
        pressed
    };
    size.shape().digits().iter().filter(is_pressed).last().map(|digit| Edit::Type(Some(digit)))
}

fn actions(kit: &mut Kit, area: egui::Rect, draft: &Draft) -> Option<Edit> {
    let (is_puzzle, mends) = (draft.puzzle().is_some(), draft.mends().len());
    let [second, first] = if mends > 0 {
        [(words::NEXT_MEND, Edit::NextMend, mends > 1), (words::MEND, Edit::Mend, true)]
    } else {
        let solve = if draft.shows_solution { words::HIDE } else { words::SOLVE };
        [(solve, Edit::ToggleSolution, is_puzzle), (words::PLAY, Edit::Play, is_puzzle)]
    };
    let clear = Edit::Load(Grid::empty(draft.grid.size()).into());
    let buttons = [
        (words::UNDO, Edit::Undo, draft.can_undo()),
        (words::CLEAR, clear, draft.grid.filled().next().is_some()),
        (words::BLANK, Edit::Type(None), true),
        second,
        first,
    ];
    let mut chosen = None;
    for ((label, edit, enabled), place) in buttons.into_iter().zip(columns::<5>(area, GAP * 0.75)) {
        let look = if enabled && matches!(edit, Edit::Play | Edit::Mend) {
            Look::Primary
        } else {
            Look::Plain
        };
        chosen = chosen.or(kit
            .enabled_if(enabled, |kit| kit.button(place, label, look).clicked())
            .then_some(edit));
    }
    chosen
}
