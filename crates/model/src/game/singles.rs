//! Fills a board by singles alone, from its digits and not from the solution.

use sparkdoku_engine::{Cell, Digit, Grid, Rules};

/// The digit for each empty cell, if singles fill them all.
pub(super) fn finish(mut board: Grid, rules: &Rules) -> Option<Vec<(Cell, Digit)>> {
    let mut digits = Vec::new();
    while let Some((cell, digit)) = next_single(&board, rules) {
        board.set(cell, Some(digit));
        digits.push((cell, digit));
    }
    board.cells().all(|cell| board[cell].is_some()).then_some(digits)
}

fn next_single(board: &Grid, rules: &Rules) -> Option<(Cell, Digit)> {
    let shape = rules.shape();
    let options = Vec::from_iter(shape.cells().map(|cell| match board[cell] {
        None => rules.candidates_in(board, cell),
        Some(_) => Default::default(),
    }));
    let only_digit = |cell: Cell| Some((cell, only(options[cell.index()].iter())?));
    let only_place = |house| {
        shape.digits().iter().find_map(|digit| {
            let fits = |cell: &Cell| options[cell.index()].contains(digit);
            Some((only(shape.cells_in(house).filter(fits))?, digit))
        })
    };
    shape.cells().find_map(only_digit).or_else(|| shape.houses().find_map(only_place))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
