//! The editor, which takes the whole window and puts its controls where the game has its own.

use bevy::prelude::*;
use bevy_egui::egui;
use sparkdoku_engine::{Diagnosis, Grid, Size, format::Symbols};

use super::{
    board,
    draft::{Draft, Edit},
    text,
};
use crate::{
    app::{notices::Notices, screens::Screen, settings::Settings},
    ui::{
        canvas::{Canvas, to_egui},
        labels,
        layout::GAP,
        notice, page,
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets, columns},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    draft: Res<Draft>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut panels: ResMut<PanelState>,
    mut edits: MessageWriter<Edit>,
) -> Result {
    let size = draft.grid.size();
    let (layout, symbols) = (canvas.layout.clone(), settings.one_key_symbols(size));
    let closed = canvas.page(tr!("editor"), |widgets| {
        let pressed =
            widgets.board(&layout, &board::view(&draft, symbols), &text::cursor(&draft, symbols));
        edits.write_batch(pressed.map(Edit::Select));
        let picked =
            widgets.choice(to_egui(layout.modes), tr!("size"), (Size::ALL, size), labels::size);
        edits.write_batch(
            picked
                .filter(|&picked| picked != size)
                .map(|size| Edit::Load(Grid::empty(size).into())),
        );
        edits.write_batch(
            page::keys(widgets, layout.keypad, size, symbols).map(|digit| Edit::Type(Some(digit))),
        );
        edits.write_batch(actions(widgets, to_egui(layout.actions), &draft));
        verdict(widgets, page::status(&layout), &draft, symbols);
        notice::card(widgets, &layout, &mut notices, &mut panels);
        page::heading(widgets, &layout, tr!("editor"))
    })?;
    canvas.open(closed.then_some(Screen::BOARD));
    Ok(())
}

fn verdict(widgets: &mut Widgets, area: egui::Rect, draft: &Draft, symbols: Symbols) {
    let palette = widgets.palette;
    let colours = match draft.diagnosis {
        Some(Diagnosis::Unique(_)) => (palette.same_digit, palette.accent),
        Some(Diagnosis::NoSolution(_)) => (palette.wrong_cell, palette.wrong),
        _ => (palette.cell, palette.soft_ink),
    };
    widgets.announce(&widgets.banner(area, "verdict", &text::verdict(draft, symbols), colours));
}

fn actions(widgets: &mut Widgets, area: egui::Rect, draft: &Draft) -> Option<Edit> {
    let (is_puzzle, fixes) = (draft.puzzle().is_some(), draft.fixes().len());
    let [second, first] = if fixes > 0 {
        [(tr!("next-fix"), Edit::NextFix, fixes > 1), (tr!("fix"), Edit::Fix, true)]
    } else {
        let solve = if draft.shows_solution { tr!("hide") } else { tr!("solve") };
        [(solve, Edit::ToggleSolution, is_puzzle), (tr!("play"), Edit::Play, is_puzzle)]
    };
    let clear = Edit::Load(Grid::empty(draft.grid.size()).into());
    let buttons = [
        (tr!("undo"), Edit::Undo, draft.can_undo()),
        (tr!("clear"), clear, !draft.is_empty()),
        (tr!("blank"), Edit::Type(None), true),
        second,
        first,
    ];
    let mut chosen = None;
    for ((label, edit, enabled), place) in buttons.into_iter().zip(columns::<5>(area, GAP * 0.75)) {
        let look = if enabled && matches!(edit, Edit::Play | Edit::Fix) {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Plain
        };
        chosen = chosen.or(widgets
            .enabled_if(enabled, |widgets| widgets.button(place, label, look).clicked())
            .then_some(edit));
    }
    chosen
}
