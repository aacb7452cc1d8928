//! Searching for a bounded time, so that a very hard puzzle does not stall the reader.

use crate::{
    Grid, Rules,
    search::{Search, Solutions},
};

/// How many slices of search are left.
pub(super) struct ShortSearch(pub usize);

impl ShortSearch {
    /// At most `limit` solutions, or `None` if the slices run out.
    pub fn solutions(&mut self, rules: &Rules, clues: &Grid, limit: u64) -> Option<Solutions> {
        let mut search = Search::under(rules, clues, limit);
        loop {
            match search.advance() {
                Some(solutions) => return Some(solutions.clone()),
                None => self.0 = self.0.checked_sub(1)?,
            }
        }
    }
}
