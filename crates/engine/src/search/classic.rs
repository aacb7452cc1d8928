//! Questions about a grid under rows, columns and the usual boxes alone. [`Rules`] answers them for any puzzle.

use super::{Search, nine};
use crate::{Grid, Rules, Size};

/// Whether a row, a column or a box has a digit twice.
pub fn has_clash(grid: &Grid) -> bool {
    match grid.size() {
        Size::Nine => nine::has_clash(grid),
        size => Rules::classic(size).first_clash(grid).is_some(),
    }
}

/// How many ways there are to complete the grid, counting no further than `limit`.
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    Search::new(grid, limit).finish().count
}
