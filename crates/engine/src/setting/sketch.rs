//! The givens and rules that are being studied, and searches of them with a limit on their work.

use super::{Clue, NewClue};
use crate::{
    Form, Grid, Rule, RuleError, RuleKind, Rules, Setup,
    search::{Explorer, Solutions},
};

#[derive(Clone)]
pub(super) struct Sketch {
    pub rules: Rules,
    pub givens: Grid,
}

impl Sketch {
    pub fn new(setup: &Setup) -> Result<Self, RuleError> {
        let rules = Rules::checked(setup.size(), setup.rules.clone(), ["", ""], None)?;
        Ok(Self { rules, givens: setup.clues.clone() })
    }

    /// `None` if the rules are broken with no guess.
    pub fn explorer(&self) -> Option<Explorer> {
        Explorer::new(&self.rules, &self.givens)
    }

    /// The givens, and the rules other than the regions.
    pub fn clues(&self) -> Vec<Clue> {
        let rules = self.rules.list().iter().enumerate().filter(|(_, rule)| !rule.is_layout());
        let givens = self.givens.filled().map(|(cell, _)| Clue::Given(cell));
        givens.chain(rules.map(|(index, _)| Clue::Rule(index))).collect()
    }

    /// Whether another rule holds only where this one is missing.
    pub fn lifts_another(&self, rule: &Rule) -> bool {
        let has = |kind| self.rules.has(kind);
        match rule.kind {
            RuleKind::WhiteDot | RuleKind::BlackDot => {
                has(RuleKind::NonConsecutive) || has(RuleKind::NegativeRatio)
            }
            RuleKind::Xv => has(RuleKind::NegativeXv),
            // Marked cells that touch are not compared with each other.
            RuleKind::Minimum | RuleKind::Maximum => self.rules.list().iter().any(|other| {
                other.kind == rule.kind
                    && self.rules.shape().neighbours(rule.cells[0]).any(|it| it == other.cells[0])
            }),
            _ => false,
        }
    }

    /// With the clue taken away.
    pub fn without(&self, clue: Clue) -> Self {
        let mut setup = self.rules.setup(self.givens.clone());
        setup.remove(clue);
        Self { rules: Rules::of(setup.size(), setup.rules), givens: setup.clues }
    }

    /// With these clues asking nothing. Unlike taking them away, that can only allow more solutions.
    pub fn ignoring(&self, clues: &[Clue]) -> Self {
        let (mut givens, mut muted) = (self.givens.clone(), Vec::new());
        for &clue in clues {
            match clue {
                Clue::Given(cell) => givens.set(cell, None),
                Clue::Rule(index) => muted.push(index),
            }
        }
        Self { rules: self.rules.muting(&muted), givens }
    }

    pub fn with(&self, clue: &NewClue) -> Self {
        let mut this = self.clone();
        match clue {
            NewClue::Given(cell, digit) => this.givens.set(*cell, Some(*digit)),
            NewClue::Rule(rule) => {
                let rules = self.rules.list().iter().chain([rule]).cloned().collect();
                this.rules = Rules::of(self.rules.size(), rules);
            }
        }
        this
    }

    /// The first cell of a clue, unless it is for the whole board.
    pub fn place_of(&self, clue: Clue) -> Option<(usize, usize)> {
        let cell = match clue {
            Clue::Given(cell) => cell,
            Clue::Rule(index) => *self.rules.list()[index].cells.first()?,
        };
        Some(self.rules.shape().position(cell))
    }

    /// The clue's rule, if it is a cage with a sum.
    pub fn cage(&self, clue: Clue) -> Option<&Rule> {
        let Clue::Rule(index) = clue else { return None };
        Some(&self.rules.list()[index])
            .filter(|rule| rule.kind.form() == Form::Cage && rule.value().is_some())
    }
}

/// A search for a few solutions that gives up after some slices.
pub(super) struct Trial {
    explorer: Option<Explorer>,
    slices_left: u32,
}

impl Trial {
    pub fn new(sketch: &Sketch, limit: u64, slices: u32) -> Self {
        let mut explorer = sketch.explorer().and_then(Explorer::strengthened);
        explorer.iter_mut().for_each(|explorer| explorer.begin(&[], limit, None));
        Self { explorer, slices_left: slices }
    }

    /// At the end it returns what it found, or `Some(None)` if it gave up.
    pub fn advance(&mut self) -> Option<Option<Solutions>> {
        let Some(explorer) = &mut self.explorer else { return Some(Some(Solutions::default())) };
        let Some(slices_left) = self.slices_left.checked_sub(1) else { return Some(None) };
        self.slices_left = slices_left;
        explorer.advance().map(Some)
    }
}
