//! Each shaded window, between the boxes, holds each digit once. The cells around the windows then
//! make further houses, which are not drawn.

use super::prelude::*;

pub(in crate::rules) const WINDOKU: Definition = Definition {
    form: Form::Windows,
    add: |_, model| {
        let size = model.size();
        let lines = 0..size.box_rows();
        for (band, stack) in lines.clone().flat_map(|band| lines.clone().map(move |it| (band, it)))
        {
            model.all_different(house(size, band, stack));
        }
    },
    is_broken: |_, filling| {
        windows(filling.shape.size()).any(|cells| filling.repeats(cells.iter()))
    },
    narrow: None,
    figures: |_, size, _| windows(size).map(|cells| Figure::Shading(cells, None)).collect(),
};

pub(crate) fn windows(size: Size) -> impl Iterator<Item = CellSet> {
    let lines = 1..size.box_rows();
    lines.clone().flat_map(move |band| lines.clone().map(move |stack| house(size, band, stack)))
}

/// Band 0 is the rows that no window touches, and stack 0 the columns.
fn house(size: Size, band: usize, stack: usize) -> CellSet {
    let period = size.box_rows() + 1;
    let of_line = |line: usize| if line.is_multiple_of(period) { 0 } else { line / period + 1 };
    let is_inside = |&cell: &Cell| {
        let (row, column) = size.shape().position(cell);
        (of_line(row), of_line(column)) == (band, stack)
    };
    size.shape().cells().filter(is_inside).collect()
}
