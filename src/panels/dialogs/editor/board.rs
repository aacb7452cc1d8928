//! The grid being typed, with its undecided cells and its likely slips.

use bevy_egui::egui::{self, Align2, StrokeKind, vec2};
use sparkdoku_engine::{Cell, Mend, format::Symbols};

use crate::{
    draft::Draft,
    layout::Layout,
    panels::{
        diagram::{Diagram, Square},
        kit::Kit,
    },
    theme::{Palette, Weight},
    words,
};

/// More would only clutter the board. Next still goes through them all.
const MARKED_SLIPS: usize = 5;

/// Returns the cell that was pressed.
pub(super) fn show(
    kit: &mut Kit,
    layout: &Layout,
    draft: &Draft,
    symbols: Symbols,
) -> Option<Cell> {
    let (diagram, palette) = (Diagram { layout, symbols, hint: None }, kit.palette);
    let pressed =
        diagram.show(kit, &words::draft_cell(draft, symbols), |cell| square(cell, draft, palette));
    for (rank, mend) in draft
        .mends()
        .iter()
        .enumerate()
        .filter(|&(rank, _)| rank < MARKED_SLIPS || rank == draft.offered)
    {
        badge(kit, diagram.area(mend.cell()), rank + 1);
    }
    if let Some(&mend) = draft.mends().get(draft.offered) {
        let to = if let Mend::Move(_, to) = mend { to } else { mend.cell() };
        let both = diagram.area(mend.cell()).union(diagram.area(to));
        kit.ui.painter().rect_stroke(both, 0, (2.5, palette.wrong), StrokeKind::Inside);
    }
    diagram.ring(kit, draft.cursor, palette.accent);
    pressed
}

fn square(cell: Cell, draft: &Draft, palette: &Palette) -> Square {
    let fill = if draft.mends().iter().take(MARKED_SLIPS).any(|mend| mend.cell() == cell) {
        Some(palette.wrong_cell)
    } else if draft.is_undecided(cell) {
        Some(palette.hint_cell)
    } else {
        (cell == draft.cursor).then_some(palette.selected)
    };
    let solution =
        draft.puzzle().filter(|_| draft.shows_solution).and_then(|puzzle| puzzle.solution()[cell]);
    let digit = match draft.grid[cell] {
        Some(digit) if draft.grid.candidates(cell).contains(digit) => {
            Some((digit, Weight::SemiBold, palette.ink))
        }
        Some(clashing) => Some((clashing, Weight::SemiBold, palette.wrong)),
        None => solution.map(|digit| (digit, Weight::Regular, palette.accent)),
    };
    Square { fill, digit, ..Square::default() }
}

fn badge(kit: &Kit, cell: egui::Rect, rank: usize) {
    let radius = (cell.height() * 0.17).clamp(5.5, 10.0);
    let centre = cell.right_top()
        + vec2(-1.0, 1.0) * (cell.height() * 0.3 - radius).clamp(1.0, radius + 3.0);
    kit.ui.painter().circle_filled(centre, radius, kit.palette.wrong);
    kit.text(
        centre,
        Align2::CENTER_CENTER,
        &rank.to_string(),
        ((radius * 1.4).round(), Weight::SemiBold),
        kit.palette.cell,
    );
}
