//! Makes what a dig starts from: the rules for the whole board, a full grid that keeps them, and marks.

use super::{
    Mix,
    check::{Draft, Effort},
};
use crate::{
    Grid, Rules, Size,
    random::Random,
    rules::{Proposal, Rule, RuleSource},
    search::Search,
};

/// Many jigsaw layouts have no filling, and proving that takes longer than making another.
const SLICES_PER_LAYOUT: u32 = 2;
/// A fill that is stuck this long starts again with other guesses.
const SLICES_PER_FILL: u32 = 2000;
/// A full grid serves one more dig for each of this many slices that it took to find.
const SLICES_PER_REUSE: u32 = 4;

pub(super) enum Start {
    Ready(Box<Draft>),
    /// No grid keeps the rules.
    Impossible,
}

pub(super) struct Starter {
    size: Size,
    mix: Mix,
    fill: Option<(Rules, Search)>,
    slices: u32,
    /// The slices spent since the last full grid.
    spent: u32,
    spare: Option<(Rules, Grid, u32)>,
}

impl Starter {
    pub fn new(size: Size, mix: Mix) -> Self {
        Self { size, mix, fill: None, slices: 0, spent: 0, spare: None }
    }

    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Start> {
        if let Some((rules, solution, uses)) = self.spare.take() {
            let draft = self.with_marks(&rules, &solution, random);
            self.spare = (uses > 1).then(|| (rules, solution, uses - 1));
            return Some(Start::Ready(draft.into()));
        }
        if self.fill.is_none() {
            let rules = self.global_rules(random);
            let search = Search::random_with_rules(&rules, &Grid::empty(self.size), random.fork());
            (self.fill, self.slices) = (Some((rules, search)), 0);
            effort.0 += Effort::PREPARING;
        }
        let (rules, search) = self.fill.as_mut()?;
        let has_layout =
            self.mix.iter().any(|it| matches!(it.rule_source(), RuleSource::Layout(_)));
        (self.slices, self.spent) = (self.slices + 1, self.spent + 1);
        effort.0 += Effort::SLICE;
        match search.advance().map(|found| found.first.clone()) {
            Some(Some(solution)) => {
                let uses = 1 + std::mem::take(&mut self.spent) / SLICES_PER_REUSE;
                self.spare = Some((rules.clone(), solution, uses));
            }
            Some(None) if !has_layout => return Some(Start::Impossible),
            // With other rules on top, even a layout that has a filling takes a while.
            None if self.slices
                < if has_layout {
                    SLICES_PER_LAYOUT + self.spent / 16
                } else {
                    SLICES_PER_FILL
                } =>
            {
                return None;
            }
            _ => {}
        }
        self.fill = None;
        None
    }

    fn global_rules(&self, random: &mut Random) -> Rules {
        let mut rules = Vec::new();
        for variant in self.mix.iter() {
            match variant.rule_source() {
                RuleSource::Global => {
                    rules.extend(variant.kinds().iter().copied().map(Rule::global))
                }
                RuleSource::Layout(propose) => rules.push(propose(self.size, random)),
                RuleSource::Marks(_) => {}
            }
        }
        Rules::of(self.size, rules)
    }

    fn with_marks(&self, global: &Rules, solution: &Grid, random: &mut Random) -> Draft {
        let mut proposal = Proposal::new(solution, global.shape(), random, self.mix.iter().count());
        for variant in self.mix.iter() {
            if let RuleSource::Marks(propose) = variant.rule_source() {
                propose(&mut proposal);
            }
        }
        let rules = Rules::of(self.size, [global.list(), &proposal.rules].concat());
        Draft { rules, clues: solution.clone(), solution: solution.clone() }
    }
}
