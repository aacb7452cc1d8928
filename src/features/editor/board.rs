//! The grid being typed, with its entries, its clashes, its undecided cells and its likely slips.

use sparkdoku_draw::BoardView;
use sparkdoku_engine::{Figure, Fix, LineStyle, Size, Symbols};

use super::draft::Draft;

/// More would only clutter the board. Next still goes through them all.
const MARKED_SLIPS: usize = 5;

pub(super) fn view(draft: &Draft, symbols: Symbols) -> BoardView<'_> {
    let (grid, solved) = (&draft.typed.grid, draft.puzzle().filter(|_| draft.shows_solution));
    let mut view = BoardView::of_digits(grid, solved.map_or(grid, |puzzle| puzzle.solution()));
    let entries = draft.typed.from_photo.iter().flat_map(|it| &it.entries);
    for (&cell, &digit) in entries.filter(|_| solved.is_none()) {
        view[cell].digit = Some(digit);
    }
    let drawn = &draft.typed.rules;
    (view.symbols, view.regions) = (symbols, &drawn.regions);
    view.extra_figures
        .extend(drawn.diagonals.then(|| diagonals(grid.size())).into_iter().flatten());
    view.extra_figures.extend(drawn.cages.iter().map(|cage| Figure::Cage(cage.cells, cage.sum)));
    view.highlights.houses = draft.group().unwrap_or_default();
    let clashes = draft.rules.as_ref().map(|rules| rules.clashes(grid)).unwrap_or_default();
    for cell in grid.cells() {
        view[cell].clashing = clashes.contains(cell);
        view[cell].marked = draft.is_undecided(cell)
            || draft.rules.as_ref().is_err_and(|fault| fault.cells().contains(cell));
    }
    view[draft.cursor].selected = true;
    for (at, fix) in
        draft.fixes().iter().enumerate().filter(|&(at, _)| at < MARKED_SLIPS || at == draft.offered)
    {
        // A given with several fixes shows the number of the one on offer, or else of its first.
        let rank = &mut view[fix.cell()].rank;
        *rank = rank.filter(|_| at != draft.offered).or(Some(at + 1));
    }
    view.framed = match draft.fixes().get(draft.offered) {
        Some(&Fix::Move(from, to)) => [from, to].into_iter().collect(),
        offered => offered.map(|fix| fix.cell()).into_iter().collect(),
    };
    if let Some(slips) = &draft.slips {
        slips.conflicting.iter().for_each(|cell| view[cell].marked = true);
        for cell in draft.offered_slip().iter().flat_map(|slip| slip.cells().iter()) {
            (view[cell].marked, view[cell].wrong) = (false, true);
        }
    }
    view
}

fn diagonals(size: Size) -> [Figure; 2] {
    [false, true].map(|rises| {
        let cell = |at| size.shape().cell(if rises { size.side() - 1 - at } else { at }, at);
        Figure::Line((0..size.side()).filter_map(cell).collect(), LineStyle::Diagonal, None)
    })
}
