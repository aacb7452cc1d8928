//! What the rules say of a board that is being filled.

mod clashes;
mod sight;
#[cfg(test)]
mod tests;

pub use clashes::Clash;

use super::Rules;
use crate::{Cell, Digit, DigitSet, Grid};

impl Rules {
    /// The digits that no one other digit of the grid keeps out of the cell: through a house, a cage or
    /// a chess move, across a dot, or along a line. Sums are left to the player.
    pub fn candidates_in(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let seen = self.stated_peers(cell).iter().filter_map(|peer| grid[peer]).collect();
        let mut digits = self.candidates(cell) - seen;
        let Some(model) = self.model() else { return digits };
        for &(pair, side) in model.pairs_at(cell) {
            let pair = &model.pairs[pair];
            if let Some(other) = grid[pair.cells[1 - side]] {
                digits = digits & pair.partners[1 - side][other.index()];
            }
        }
        let value = |digit: Digit| i32::from(digit.get());
        for (_, line) in &model.thermometers {
            let Some(own) = line.iter().position(|&it| it == cell) else { continue };
            for (at, other) in line.iter().enumerate().filter(|&(at, _)| at != own) {
                let Some(limit) = grid[*other].map(|it| value(it) + own as i32 - at as i32) else {
                    continue;
                };
                let fits =
                    |&it: &Digit| if at < own { value(it) >= limit } else { value(it) <= limit };
                digits = digits.iter().filter(fits).collect();
            }
        }
        for run in model.cages.iter().filter(|it| it.sum.is_none() && it.cells.contains(cell)) {
            for other in run.cells.iter().filter(|&it| it != cell).filter_map(|it| grid[it]) {
                let sets = run.sets.iter().filter(|set| set.contains(other));
                digits = digits & sets.fold(DigitSet::default(), |all, &set| all | set);
            }
        }
        digits
    }
}
