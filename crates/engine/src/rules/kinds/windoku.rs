//! Each shaded window, between the boxes, holds each digit once. The cells around the windows then
//! make further houses, which are not drawn.

use super::prelude::*;
use crate::{House, board::HouseKind};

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

/// The windows that a windoku shades.
pub fn windows(size: Size) -> impl Iterator<Item = CellSet> {
    let lines = 1..size.box_rows();
    lines.clone().flat_map(move |band| lines.clone().map(move |stack| house(size, band, stack)))
}

/// `None` for a shaded cell. Else the rows or the columns that pass through windows and hold all of the
/// cell's hidden window, if there are such.
pub(in crate::rules) fn hidden_lines(size: Size, cell: Cell) -> Option<Vec<House>> {
    let (row, column) = size.shape().position(cell);
    let (kind, own) = match [row, column].map(|line| band_of(size, line)) {
        [0, 0] => return Some(Vec::new()),
        [band, 0] => (HouseKind::Row, band),
        [0, stack] => (HouseKind::Column, stack),
        _ => return None,
    };
    let lines = (0..size.side()).filter(|&line| band_of(size, line) == own);
    Some(lines.map(|line| size.shape().house(kind, line)).collect())
}

/// Band 0 is the rows that no window touches. Stacks of columns are counted in the same way.
fn band_of(size: Size, line: usize) -> usize {
    let period = size.box_rows() + 1;
    if line.is_multiple_of(period) { 0 } else { line / period + 1 }
}

fn house(size: Size, band: usize, stack: usize) -> CellSet {
    let is_inside = |&cell: &Cell| {
        let (row, column) = size.shape().position(cell);
        (band_of(size, row), band_of(size, column)) == (band, stack)
    };
    size.shape().cells().filter(is_inside).collect()
}
