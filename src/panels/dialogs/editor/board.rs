//! The grid being typed, with its undecided cells and its likely slips.

use bevy::math::IRect;
use bevy_egui::egui::{self, Align2, Sense, StrokeKind, WidgetInfo, WidgetType, vec2};
use sparkdoku_engine::{Cell, Mend, format::Symbols};

use crate::{
    draft::Draft,
    layout::Layout,
    panels::{canvas::to_egui, focus, kit::Kit},
    theme::Weight,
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
    let (in_points, palette) = (|pixels: IRect| to_egui(layout.in_points(pixels)), kit.palette);
    let response =
        kit.ui.interact(to_egui(layout.board_area()), focus::editor_board(), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Other, true, words::draft_cell(draft, symbols))
    });
    focus::hold_for_board(&response);
    kit.announce(&response);

    kit.ui.painter().rect_filled(response.rect, 0, palette.box_line);
    for inside in layout.board.boxes() {
        kit.ui.painter().rect_filled(in_points(inside), 0, palette.thin_line);
    }
    let area = |cell| in_points(layout.board.cell_rect(cell));
    draft.grid.shape().cells().for_each(|at| cell(kit, area(at), at, draft, symbols));
    for (rank, mend) in draft
        .mends()
        .iter()
        .enumerate()
        .filter(|&(rank, _)| rank < MARKED_SLIPS || rank == draft.offered)
    {
        badge(kit, area(mend.cell()), rank + 1);
    }
    if let Some(&mend) = draft.mends().get(draft.offered) {
        let to = if let Mend::Move(_, to) = mend { to } else { mend.cell() };
        kit.ui.painter().rect_stroke(
            area(mend.cell()).union(area(to)),
            0,
            (2.5, palette.wrong),
            StrokeKind::Inside,
        );
    }
    kit.ui.painter().rect_stroke(area(draft.cursor), 0, (2.0, palette.accent), StrokeKind::Inside);

    let pressed = response.interact_pointer_pos().filter(|_| response.clicked())?;
    layout.cell_at(bevy::math::vec2(pressed.x, pressed.y) * layout.zoom)
}

fn cell(kit: &Kit, area: egui::Rect, cell: Cell, draft: &Draft, symbols: Symbols) {
    let (grid, palette) = (&draft.grid, kit.palette);

    let fill = if draft.mends().iter().take(MARKED_SLIPS).any(|mend| mend.cell() == cell) {
        palette.wrong_cell
    } else if draft.is_undecided(cell) {
        palette.hint_cell
    } else if cell == draft.cursor {
        palette.selected
    } else {
        palette.cell
    };
    kit.ui.painter().rect_filled(area, 0, fill);
    let solution =
        draft.puzzle().filter(|_| draft.shows_solution).and_then(|puzzle| puzzle.solution()[cell]);
    let (digit, weight, ink) = match (grid[cell], solution) {
        (Some(digit), _) if grid.candidates(cell).contains(digit) => {
            (digit, Weight::SemiBold, palette.ink)
        }
        (Some(clashing), _) => (clashing, Weight::SemiBold, palette.wrong),
        (None, Some(digit)) => (digit, Weight::Regular, palette.accent),
        (None, None) => return,
    };
    kit.text(
        area.center(),
        Align2::CENTER_CENTER,
        symbols.text(digit),
        ((area.height() * 0.58).round(), weight),
        ink,
    );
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
