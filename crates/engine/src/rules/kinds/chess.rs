//! Cells that are a knight's move apart, or a king's, hold different digits.

use super::prelude::*;

pub(in crate::rules) const ANTI_KNIGHT: Definition = definition::<2>();
pub(in crate::rules) const ANTI_KING: Definition = definition::<1>();

/// The move is one cell one way and `LONG` the other. A king's straight moves stay in a house.
const fn definition<const LONG: isize>() -> Definition {
    Definition {
        form: Form::Global,
        add: |_, model| {
            for [a, b] in moves(model.size().shape(), LONG) {
                model.shape.add_peers(a, b.into());
                model.shape.add_peers(b, a.into());
            }
        },
        is_broken: |_, filling| filling.any_pair(moves(filling.shape, LONG), |a, b| a == b),
        narrow: None,
        figures: no_figure,
    }
}

pub(in crate::rules) fn is_move(shape: &Shape, long: usize, a: Cell, b: Cell) -> bool {
    let [(row, column), (other_row, other_column)] = [a, b].map(|cell| shape.position(cell));
    [[1, long], [long, 1]].contains(&[row.abs_diff(other_row), column.abs_diff(other_column)])
}

fn moves(shape: &Shape, long: isize) -> impl Iterator<Item = [Cell; 2]> {
    shape.cells().flat_map(move |cell| {
        let downwards = [[1, long], [1, -long], [long, 1], [long, -1]].into_iter();
        downwards.filter_map(move |by| Some([cell, shape.offset(cell, by)?]))
    })
}
