//! Lines that run straight or turn gently, with air around them.

use std::ops::RangeInclusive;

use super::Proposal;
use crate::{Cell, CellSet, Symmetry, rules::Rule};

/// Clockwise from the east, so the even ones are straight and the odd ones diagonal.
const COMPASS: [[isize; 2]; 8] =
    [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
/// One line in so many starts on the axis or at the centre, and is its own twin.
const ONE_OWN_TWIN_IN: usize = 24;
/// Of a line's cells, at most so many in a hundred share an edge with another mark.
const MOST_TOUCHING_PER_CENT: usize = 50;

impl Proposal<'_> {
    /// A line and its twin. `lengths` suit a 9×9, and `rule` may refuse the cells.
    pub fn line(
        &mut self,
        lengths: RangeInclusive<usize>,
        rule: impl Fn(&Self, Vec<Cell>) -> Option<Rule>,
    ) -> Option<Vec<Rule>> {
        let longest = (lengths.end() * self.shape.size().side()).div_ceil(9);
        let length = self.roll(longest.min(*lengths.start())..=longest);
        let line = match self.random.below(ONE_OWN_TWIN_IN) {
            0 if self.symmetry != Symmetry::None => self.symmetric_path(length)?,
            _ => self.free_cell().and_then(|start| self.path(start, length))?,
        };
        self.is_clear(&line).then_some(())?;
        self.with_twin(line, rule)
    }

    fn symmetric_path(&mut self, length: usize) -> Option<Vec<Cell>> {
        let (shape, symmetry) = (self.shape, self.symmetry);
        let on_axis = shape.cells().filter(|&cell| symmetry.twin(shape, cell) == cell);
        let middle = self.random.pick(on_axis).filter(|_| length % 2 == 1)?;
        let half = self.path(middle, length.div_ceil(2))?;
        let other = half[1..].iter().rev().map(|&cell| symmetry.twin(shape, cell));
        let line = Vec::from_iter(other.chain(half.iter().copied()));
        let [before, after] = [length / 2 - 1, length / 2].map(|at| self.direction(&line[at..]));
        let is_gentle = before[0] * after[0] + before[1] * after[1] >= 0;
        is_gentle.then_some(line)
    }

    /// It turns at most twice, and to the same side unless both turns are slight.
    fn path(&mut self, start: Cell, length: usize) -> Option<Vec<Cell>> {
        // Straight steps are the easier to read, so two lines in three begin with one.
        let mut heading = 2 * self.random.below(4) + usize::from(self.random.below(3) == 0);
        let mut corners = Vec::from_iter(1..length - 1);
        self.random.shuffle(&mut corners);
        corners.truncate(self.random.below(if length > 4 { 3 } else { 2 }));
        let (is_slight, mut is_clockwise) = (self.random.below(2) == 0, self.random.below(2) == 0);
        let mut line = vec![start];
        for at in 0..length - 1 {
            if corners.contains(&at) {
                let turn = if is_slight { 1 } else { 2 };
                heading += if is_clockwise { turn } else { 8 - turn };
                is_clockwise ^= is_slight && self.random.below(2) == 0;
            }
            line.push(self.shape.offset(line[at], COMPASS[heading % 8])?);
        }
        Some(line)
    }

    fn is_clear(&self, line: &[Cell]) -> bool {
        let (shape, cells) = (self.shape, CellSet::from(line.to_vec()));
        let twin = self.symmetry.twins(shape, cells);
        let is_crossed = |step: &[Cell]| {
            let [down, right] = self.direction(step);
            let beside = [[down, 0], [0, right]].map(|by| shape.offset(step[0], by));
            let beside: CellSet = beside.into_iter().flatten().collect();
            let is_diagonal = down != 0 && right != 0;
            self.links.contains(&beside) || is_diagonal && beside.is_within(cells | twin)
        };
        let others = (self.taken | twin) - cells;
        let touches = |cell: &Cell| shape.neighbours(*cell).any(|it| others.contains(it));
        cells.len() == line.len()
            && self.has_room(cells)
            && !line.windows(2).any(is_crossed)
            && cells.iter().filter(touches).count() * 100 <= MOST_TOUCHING_PER_CENT * line.len()
    }
}
