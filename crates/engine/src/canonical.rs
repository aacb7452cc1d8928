//! The canonical form of a grid, which it shares with all its shuffled copies.
//!
//! The form is built a row at a time, from every arrangement that gives the least rows so far.
//! Columns and stacks that have only had blanks are not yet told apart, which keeps those arrangements few.

use std::{array, mem};

use crate::{
    Digit, Grid,
    board::{MAX_SIDE, ones},
};

/// A 9×9 never has this many. A full 16×16 would have 255 million after one row.
const MOST_ARRANGEMENTS: usize = 500_000;

/// A row's digits, with 0 for a blank.
type Row = [u8; MAX_SIDE];

impl Grid {
    /// The least grid, read as a line with blanks lowest, that can be made from this one by relabelling
    /// digits, rotating, reflecting, and swapping rows, columns, bands and stacks. This is known as
    /// its minlex form. `None` for a grid above 9×9 so nearly full or empty that finding it would take too long.
    ///
    /// ```
    /// use sparkdoku_engine::Grid;
    ///
    /// let [grid, mirrored]: [Grid; 2] = ["...3..4114..3...".parse()?, "3...14....41...3".parse()?];
    /// assert_eq!(grid.canonical(), mirrored.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn canonical(&self) -> Option<Self> {
        let (size, shape) = (self.size(), self.size().shape());
        let mut sources = [[[0; MAX_SIDE]; MAX_SIDE]; 2];
        for (cell, digit) in self.filled() {
            let (row, column) = shape.position(cell);
            (sources[0][row][column], sources[1][column][row]) = (digit.get(), digit.get());
        }
        let (side, band_height) = (size.side(), size.box_rows());
        let mut search = RowSearch {
            side,
            stack_width: size.box_columns(),
            least: [0; MAX_SIDE],
            found: vec![Arrangement::new(false)],
            kept: 0,
        };
        // Oblong boxes lose their shape when the grid is turned.
        let may_turn = band_height == search.stack_width || !size.has_boxes();
        search.found.extend(may_turn.then(|| Arrangement::new(true)));

        let (mut canonical, mut cells) = (Self::empty(size), shape.cells());
        for place in 0..side {
            search.least = [u8::MAX; MAX_SIDE];
            for earlier in mem::take(&mut search.found) {
                let band = usize::from(earlier.last_row) / band_height;
                let may_follow =
                    |row: &usize| place % band_height == 0 || row / band_height == band;
                for row in ones(!u64::from(earlier.rows)).take(side - place).filter(may_follow) {
                    let next = Arrangement {
                        rows: earlier.rows | 1 << row,
                        last_row: row as u8,
                        ..earlier
                    };
                    search.place_stack(next, &sources[usize::from(next.is_transposed)][row], 0);
                }
                if search.kept > MOST_ARRANGEMENTS {
                    return None;
                }
            }
            for (&value, cell) in search.least[..side].iter().zip(&mut cells) {
                canonical.set(cell, Digit::new(value));
            }
        }
        Some(canonical)
    }
}

/// The choices that have led to the rows so far.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    /// The set of the grid's rows that have been placed.
    rows: u16,
    last_row: u8,
    /// The grid's column at each place.
    columns: Row,
    /// The set of the grid's columns that have had a digit, and so must stay where they are.
    fixed: u16,
    /// Each digit's new value, or 0 until it has been met.
    labels: [u8; MAX_SIDE + 1],
    label_count: u8,
}

impl Arrangement {
    fn new(is_transposed: bool) -> Self {
        let (columns, labels) = (array::from_fn(|column| column as u8), [0; MAX_SIDE + 1]);
        Self { is_transposed, rows: 0, last_row: 0, columns, fixed: 0, labels, label_count: 0 }
    }

    fn is_free(&self, place: usize) -> bool {
        self.fixed >> self.columns[place] & 1 == 0
    }
}

/// Finds the least row that can come next, and every arrangement that gives it.
struct RowSearch {
    side: usize,
    stack_width: usize,
    least: Row,
    found: Vec<Arrangement>,
    /// How many arrangements have been found for all the rows, as a measure of the work done.
    kept: usize,
}

impl RowSearch {
    /// Chooses the stack that begins at `start`.
    fn place_stack(&mut self, so_far: Arrangement, row: &Row, start: usize) {
        let width = self.stack_width;
        if self.kept > MOST_ARRANGEMENTS {
            return;
        }
        if start == self.side {
            self.kept += 1;
            return self.found.push(so_far);
        }
        let is_free = |&start: &usize| (start..start + width).all(|place| so_far.is_free(place));
        if !is_free(&start) {
            return self.place_column(so_far, row, start);
        }
        let is_blank = |&start: &usize| {
            so_far.columns[start..start + width].iter().all(|&it| row[usize::from(it)] == 0)
        };
        for other in worth_trying((start..self.side).step_by(width).filter(is_free), is_blank) {
            let mut next = so_far;
            (0..width).for_each(|nth| next.columns.swap(start + nth, other + nth));
            self.place_column(next, row, start);
        }
    }

    /// Chooses the column at `place`, from those of its stack.
    fn place_column(&mut self, so_far: Arrangement, row: &Row, place: usize) {
        if !so_far.is_free(place) {
            return self.write(so_far, row, place);
        }
        let stack_end = (place + 1).next_multiple_of(self.stack_width);
        let is_blank = |&place: &usize| row[usize::from(so_far.columns[place])] == 0;
        for other in worth_trying((place..stack_end).filter(|&it| so_far.is_free(it)), is_blank) {
            let mut next = so_far;
            next.columns.swap(place, other);
            self.write(next, row, place);
        }
    }

    /// Goes on to the next place, unless this one's value makes the row greater than the least so far.
    fn write(&mut self, mut so_far: Arrangement, row: &Row, place: usize) {
        let column = so_far.columns[place];
        let digit = usize::from(row[usize::from(column)]);
        if digit != 0 && so_far.labels[digit] == 0 {
            so_far.label_count += 1;
            so_far.labels[digit] = so_far.label_count;
        }
        so_far.fixed |= u16::from(digit != 0) << column;
        let value = so_far.labels[digit];
        if value > self.least[place] {
            return;
        }
        if value < self.least[place] {
            self.least[place] = value;
            self.least[place + 1..].fill(u8::MAX);
            self.found.clear();
        }
        if (place + 1).is_multiple_of(self.stack_width) {
            self.place_stack(so_far, row, place + 1);
        } else {
            self.place_column(so_far, row, place + 1);
        }
    }
}

/// A blank is less than any digit, and free blanks are all alike. So one of them will do.
fn worth_trying(
    free: impl Iterator<Item = usize> + Clone,
    is_blank: impl Fn(&usize) -> bool,
) -> impl Iterator<Item = usize> {
    let blank = free.clone().find(is_blank);
    free.filter(move |&it| blank.is_none_or(|blank| it == blank))
}
