//! What a setter publishes beside clues and rules: words, drawings, fog and a solution.
//!
//! Links and saves store these types. Neither their fields nor their order may change.

mod drawing;
mod fog;

use serde::{Deserialize, Serialize};

use super::{Rule, RuleError, check_all};
use crate::{Grid, Size};
pub use drawing::{Anchor, CageStyle, Colour, Drawing, Layer, Point, Stroke, Subpath};
pub use fog::{Fog, Trigger};

/// The part of a [`Setup`](crate::Setup) that the solvers do not use.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Published {
    /// The rules in the setter's words.
    pub prose: String,
    /// What the setter says to whoever solves it.
    pub win_message: String,
    /// In each layer, from the back to the front.
    pub drawings: Vec<Drawing>,
    /// The rules whose marks are drawn, if those are not the setup's own. A rule that was recognised
    /// from a drawing is not among them, and one that the solution breaks is.
    pub marks: Option<Vec<Rule>>,
    /// How many of the setup's rules, at the end of its list, are guesses that no solution has tested.
    pub guesses: usize,
    /// What hides the board until right digits go in.
    pub fog: Option<Fog>,
    /// The setter's solution. It is full, and keeps the setup's clues and rules.
    pub solution: Option<Grid>,
}

impl Published {
    /// The most drawings in a puzzle.
    pub const MAX_DRAWINGS: usize = 5_000;
    /// The most points in all of them together.
    pub const MAX_POINTS: usize = 100_000;
    /// The most bytes of prose, of the winning message and of drawn text together.
    pub const MAX_TEXT_BYTES: usize = 64 << 10;

    /// Whether the words or the picture may hold a rule that the setup lacks.
    pub fn may_hold_rules(&self) -> bool {
        !self.prose.is_empty() || !self.drawings.is_empty() || self.fog.is_some()
    }

    pub(crate) fn check(&self, size: Size, rule_count: usize) -> Result<(), RuleError> {
        let total = |measure: fn(&Drawing) -> usize| self.drawings.iter().map(measure).sum();
        let (points, labels): (usize, usize) =
            (total(Drawing::point_count), total(|drawing| drawing.text().len()));
        if self.drawings.len() > Self::MAX_DRAWINGS
            || points > Self::MAX_POINTS
            || labels + self.prose.len() + self.win_message.len() > Self::MAX_TEXT_BYTES
        {
            return Err(RuleError::TooManyDrawings);
        }
        check_all(self.marks.as_deref().unwrap_or_default(), size)?;
        let is_solution = |grid: &Grid| grid.size() == size && grid.filled().count() == size.area();
        let fits = self.guesses <= rule_count
            && self.drawings.iter().all(|drawing| drawing.fits(size))
            && self.fog.as_ref().is_none_or(|fog| fog.fits(size))
            && self.solution.as_ref().is_none_or(is_solution);
        fits.then_some(()).ok_or(RuleError::OffBoard)
    }
}
