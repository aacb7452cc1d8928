//! How much of a step the board shows at each stage of a hint.

use sparkdoku_engine::{Cell, CellSet, ChainLink, Hint, House, Level, Shape};

use crate::Highlights;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum HintStage {
    /// The houses to look at.
    Where,
    /// The technique and its pattern.
    What,
    /// The whole reasoning.
    Why,
}

impl HintStage {
    pub fn next(self) -> Self {
        if self == Self::Where { Self::What } else { Self::Why }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StepView<'a> {
    pub hint: &'a Hint,
    pub stage: HintStage,
    /// The link being looked at, when stepping through a chain.
    pub link: Option<usize>,
}

impl<'a> StepView<'a> {
    /// The cells of the pattern, from the second stage on.
    pub fn cells(self) -> CellSet {
        if self.stage == HintStage::Where { CellSet::default() } else { self.hint.step().cells() }
    }

    /// The cells that show the step's own candidates in place of the player's notes.
    pub fn annotated(self) -> CellSet {
        let step = self.hint.step();
        if self.stage == HintStage::Why {
            self.cells() | step.eliminations().map(|(cell, _)| cell).collect()
        } else if step.placements().count() == 0 || !step.links().is_empty() {
            self.cells()
        } else {
            CellSet::default()
        }
    }

    /// A chain's links, at the last stage.
    pub fn links(self) -> &'a [ChainLink] {
        if self.stage == HintStage::Why { self.hint.step().links() } else { &[] }
    }

    /// The links up to the one being looked at.
    pub(crate) fn links_so_far(self) -> &'a [ChainLink] {
        self.link.and_then(|last| self.links().get(..=last)).unwrap_or(self.links())
    }

    /// The placed digits that the reason names, each with the house along which it blocks.
    pub(crate) fn blockers(self) -> Vec<(Cell, House)> {
        if self.stage == HintStage::Why { self.hint.blockers() } else { Vec::new() }
    }

    pub(crate) fn highlights(self, shape: &Shape) -> Highlights {
        let (step, is_first) = (self.hint.step(), self.stage == HintStage::Where);
        let houses = if is_first { step.where_to_look() } else { step.houses().collect() };
        let named = step.rule_cells();
        // The digits already placed are what rule this one out elsewhere. Up to the hard level the
        // reason names those that matter, and only they are marked.
        let is_advanced = step.technique().level().is_none_or(|level| level > Level::Hard);
        let tells_digit = step.digits().len() == 1
            && (self.stage == HintStage::Why && is_advanced
                || is_first && houses.is_empty() && named.is_empty());
        Highlights {
            digit: step.digits().iter().next().filter(|_| tells_digit),
            // The first stage of a step about a cage or a line points at that alone.
            houses: match is_first && !named.is_empty() && step.houses().next().is_none() {
                true => named,
                false => named | houses.into_iter().flat_map(|it| shape.cells_in(it)).collect(),
            },
            note: None,
        }
    }
}
