//! What the engine has found out about a design so far.

use sparkdoku_engine::{
    CellSet, Census, Clue, Conflict, Finding, Grid, Hint, Question, Reach, Setup, TrueCandidates,
};

use super::Design;

/// Each answer is `None` until it has come.
#[derive(Default)]
pub struct Study {
    /// `None` while the regions are half drawn.
    pub setup: Option<Setup>,
    pub candidates: Option<TrueCandidates>,
    pub census: Option<Census>,
    pub reach: Option<Box<Reach>>,
    pub conflict: Option<Conflict>,
    pub redundant: Option<Vec<Clue>>,
    /// They are asked for only when the setter wants to see them.
    pub steps: Option<Vec<Hint>>,
}

impl Study {
    /// Starts again if the givens or the rules have changed, and returns whether they have.
    pub fn follow(&mut self, design: &Design) -> bool {
        let setup = design.unfinished_regions().is_empty().then(|| design.for_solver());
        let is_new = setup != self.setup;
        if is_new {
            *self = Self { setup, ..Self::default() };
        }
        is_new
    }

    /// None, the only one, or two that differ.
    pub fn solutions(&self) -> Option<&[Grid]> {
        Some(&self.candidates.as_ref()?.solutions)
    }

    /// The quickest comes first, and its answer decides which others are worth asking.
    pub fn next_question(&self) -> Option<Question> {
        self.setup.as_ref()?;
        match self.solutions() {
            None => Some(Question::TrueCandidates),
            Some([]) => self.conflict.is_none().then_some(Question::Conflict),
            Some([_, _, ..]) if self.census.is_none() => Some(Question::Census),
            _ if self.reach.is_none() => Some(Question::Reach),
            Some([_]) if self.redundant.is_none() => Some(Question::RedundantClues),
            _ => None,
        }
    }

    pub fn take(&mut self, finding: Finding) {
        match finding {
            Finding::TrueCandidates(found) => self.candidates = Some(found),
            Finding::Census(found) => self.census = Some(found),
            Finding::Reach(found) => self.reach = Some(found),
            Finding::Steps(found) => self.steps = Some(found),
            Finding::Conflict(found) => self.conflict = Some(found),
            Finding::RedundantClues(found) => self.redundant = Some(found),
        }
    }

    pub fn cells_of(&self, clue: Clue) -> CellSet {
        self.setup.as_ref().and_then(|it| it.clue(clue)).map(|it| it.cells()).unwrap_or_default()
    }

    /// The cells of the clues that contradict each other.
    pub fn conflicting(&self) -> CellSet {
        let clues = self.conflict.iter().flat_map(|conflict| &conflict.clues);
        clues.flat_map(|&clue| self.cells_of(clue).iter()).collect()
    }

    /// Where the two solutions differ.
    pub fn differing(&self) -> CellSet {
        let Some([first, second]) = self.solutions() else { return CellSet::default() };
        first.cells().filter(|&cell| first[cell] != second[cell]).collect()
    }
}
