//! What some cells add up to.

use sparkdoku_engine::{CellSet, Grid, Rule, Rules};

use super::{Sum, value};

/// Bounds the search for a way to divide the cells.
const MOST_TRIES: usize = 2000;

/// The sum of the cells, if their empty ones can be divided among whole houses, cages, diagonals and
/// arrows. What is left over from a house is the player's to work out.
pub fn sum_of_cells(cells: CellSet, rules: &Rules, board: &Grid) -> Option<u16> {
    let filled: CellSet = board.filled().map(|(cell, _)| cell).collect();
    let placed = |cells: CellSet| cells.iter().filter_map(|it| board[it]).map(value).sum::<u16>();
    let empty = cells - filled;
    let parts = Vec::from_iter(known(cells, rules, board).filter_map(|(whole, sum)| {
        let part = whole - filled;
        (part - empty).is_empty().then_some((part, sum.checked_sub(placed(whole))?))
    }));
    divide(empty, &parts, &mut { MOST_TRIES })?.checked_add(placed(cells))
}

/// The sets of cells whose sum the rules state, houses first.
fn known(selected: CellSet, rules: &Rules, board: &Grid) -> impl Iterator<Item = (CellSet, u16)> {
    let shape = rules.shape();
    let has_every_digit = |&cells: &CellSet| {
        cells.len() == shape.size().side()
            && cells.iter().all(|cell| cells - shape.peers(cell) == cell.into())
    };
    let houses = shape.houses().map(|house| CellSet::from_iter(shape.cells_in(house)));
    // The selection itself may be a diagonal or a window.
    let houses = houses.chain(rules.list().iter().map(Rule::cell_set)).chain([selected]);
    let house_sum = shape.digits().iter().map(value).sum();
    let sums = Sum::all(rules).into_iter().filter_map(|sum| {
        let cells = match &sum {
            Sum::Sandwich { .. } => return None,
            Sum::Arrow { shaft, .. } => Some(CellSet::from_iter(shaft.iter().copied()))
                .filter(|it| it.len() == shaft.len())?,
            _ => sum.cells(),
        };
        Some((cells, sum.total(board)?))
    });
    houses.filter(has_every_digit).map(move |cells| (cells, house_sum)).chain(sums)
}

/// The sum of some parts that have each of the cells once.
fn divide(cells: CellSet, parts: &[(CellSet, u16)], tries: &mut usize) -> Option<u16> {
    let Some(first) = cells.first() else { return Some(0) };
    let fitting =
        parts.iter().filter(|(part, _)| part.contains(first) && (*part - cells).is_empty());
    fitting.copied().find_map(|(part, sum)| {
        *tries = tries.checked_sub(1)?;
        divide(cells - part, parts, tries)?.checked_add(sum)
    })
}
