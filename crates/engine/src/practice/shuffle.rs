//! Shuffles a position so that it looks new and keeps every pattern.

use crate::{Digit, Grid, candidates::Candidates, random::Random};

/// Relabels the digits, shuffles the lines and may transpose. The boxes must be square.
pub(super) fn shuffled(position: &Candidates, random: &mut Random) -> Option<Candidates> {
    let (shape, size) = (position.shape(), position.shape().size());
    let [rows, columns] = [(); 2].map(|()| lines(size.box_rows(), random));
    let mut labels: Vec<Digit> = shape.digits().into();
    random.shuffle(&mut labels);
    let transposes = random.below(2) == 1;
    let moved = |cell| {
        let (row, column) = shape.position(cell);
        let (row, column) = if transposes { (column, row) } else { (row, column) };
        shape.cell(rows[row], columns[column])
    };

    let (mut board, mut clues) = (Grid::empty(size), Grid::empty(size));
    for (cell, digit) in position.grid().filled() {
        let digit = Some(labels[digit.index()]);
        board.set(moved(cell)?, digit);
        clues.set(moved(cell)?, digit.filter(|_| !position.entered().contains(cell)));
    }
    let mut shuffled = Candidates::new(&board)?.with_clues(&clues);
    for cell in shape.cells().filter(|&cell| position.grid()[cell].is_none()) {
        for digit in (crate::Rules::classic(position.grid().size())
            .candidates_in(position.grid(), cell)
            - position.digits(cell))
        .iter()
        {
            shuffled.eliminate(moved(cell)?, labels[digit.index()], &mut |_| ());
        }
    }
    Some(shuffled)
}

/// A new order of the lines, in which each band stays together.
fn lines(band: usize, random: &mut Random) -> Vec<usize> {
    let mut order = || {
        let mut order = Vec::from_iter(0..band);
        random.shuffle(&mut order);
        order
    };
    order()
        .into_iter()
        .flat_map(|first| order().into_iter().map(move |line| first * band + line))
        .collect()
}
