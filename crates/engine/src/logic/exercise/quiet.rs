//! A worked example with only what matters in sight, to draw a part at a time.

use super::Exercise;
use crate::{Cell, CellSet, DigitSet, Hint, Technique, logic::roles::Roles};

impl Exercise {
    /// The candidates of a cell that the reasoning of [`Self::example`] needs.
    pub fn candidates_that_matter(&self, cell: Cell) -> DigitSet {
        let (step, shape) = (&self.uses[0], self.rules().shape());
        let targets: CellSet =
            step.eliminations().chain(step.placements()).map(|it| it.0).collect();
        let in_houses = step.houses().any(|house| shape.members(house).contains(cell));
        let shown = match self.only_digit() {
            Some(digits) => digits,
            None if step.technique() == Technique::BugPlusOne
                || in_houses && self.rules().is_classic()
                || (step.cells() | step.rule_cells() | targets).contains(cell) =>
            {
                shape.digits()
            }
            None if in_houses && step.rule_cells().is_empty() => step.digits(),
            None => DigitSet::default(),
        };
        self.candidates(cell) & shown
    }

    /// The example's digit, if its reasoning is about the places of one digit and nothing else.
    pub fn only_digit(&self) -> Option<DigitSet> {
        let step = &self.uses[0];
        let is_of_places = (self.rules().is_classic() || step.technique() == Technique::CommonPeer)
            && step.placements().next().is_none()
            && step.eliminations().all(|(_, digit)| step.digits() == digit.into());
        is_of_places.then_some(step.digits())
    }

    /// The example, to draw with only these candidates. Its words are those of [`Self::example`].
    pub fn example_to_draw(&self, candidates: impl Fn(Cell) -> DigitSet) -> Hint {
        let mut hint = self.example();
        hint.candidates = self.board().cells().map(candidates).collect();
        hint
    }
}

impl Hint {
    /// The pattern alone, to draw before its conclusion is told: nothing is ruled out, and the houses
    /// are those in which the pattern is found.
    #[must_use]
    pub fn before_conclusion(mut self) -> Self {
        let is_locked = matches!(self.step.technique, Technique::Pointing | Technique::Claiming);
        let deduction = &mut self.step.deduction;
        deduction.eliminations.clear();
        if is_locked || matches!(deduction.roles, Roles::Fish { .. }) {
            deduction.houses.truncate(deduction.houses.len() / 2);
        }
        self
    }
}
