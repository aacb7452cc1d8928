//! Lays out the marks a symmetric pair at a time, as a setter does. Of a few pairs it takes the one that
//! leaves the least open, so long as some grid still keeps them all.

use super::{
    brief::Brief,
    draft::{Draft, Effort},
};
use crate::{
    Variant,
    random::Random,
    rules::{Marks, Rule, RuleSource},
    search::Explorer,
};

/// How many pairs are compared, and how many tries it may take to find them.
const PAIRS_COMPARED: usize = 10;
const MOST_TRIES: usize = 400;
/// A variant's marks are done after this many rounds that placed none.
const MOST_MISSES: u32 = 4;
/// The search for a grid gets these slices, and more if the empty frame was slow to fill.
const SLICES_PER_PAIR: u32 = 4;

pub(super) struct Layout {
    brief: Brief,
    draft: Draft,
    /// The variants that are short of marks, each with its misses. The first is next.
    open: Vec<(Variant, Marks, u32)>,
    slices: u32,
}

impl Layout {
    pub fn new(brief: Brief, draft: Draft, slices_of_frame: u32) -> Self {
        let open = brief.marked().map(|(variant, marks)| (variant, marks, 0)).collect();
        Self { brief, draft, open, slices: SLICES_PER_PAIR + slices_of_frame.min(40) }
    }

    /// Places one pair. At the end it returns the draft, which has no givens.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Draft> {
        if self.open.is_empty() {
            return Some(self.with_every_edge(random));
        }
        let (variant, marks, mut misses) = self.open.remove(0);
        match self.with_best_pair(marks, random, effort) {
            Some(draft) => self.draft = draft,
            None => misses += 1,
        }
        if self.draft.cover(variant) * 10 < self.brief.cover(marks) * 9 && misses < MOST_MISSES {
            self.open.push((variant, marks, misses));
        }
        None
    }

    fn with_best_pair(
        &self,
        marks: Marks,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Option<Draft> {
        let mut proposal = self.draft.proposal(self.brief.symmetry, random);
        let pairs = (0..MOST_TRIES).filter_map(|_| (marks.propose)(&mut proposal));
        let explore = |pair: Vec<Rule>| {
            effort.0 += Effort::PREPARING;
            let draft = self.draft.with_rules([self.draft.rules.list(), &pair].concat());
            Some((Explorer::new(&draft.rules, &draft.clues)?, draft))
        };
        let mut options = Vec::from_iter(pairs.take(PAIRS_COMPARED).filter_map(explore));
        options.sort_by_cached_key(|(explorer, _)| explorer.freedom());
        options.into_iter().find_map(|(mut explorer, draft)| {
            // A fresh grid gives the next marks other numbers to choose from.
            let (solution, slices) = explorer.solution_with(&[], random, self.slices);
            effort.0 += Effort::SLICE * u64::from(slices);
            match solution {
                Some(solution) => Some(Draft { solution, ..draft }),
                None => draft.rules.allows(&draft.solution).then_some(draft),
            }
        })
    }

    fn with_every_edge(&self, random: &mut Random) -> Draft {
        let mut rules = self.draft.rules.list().to_vec();
        for variant in self.brief.mix.iter() {
            if let RuleSource::EveryEdge(marks) = variant.rule_source() {
                rules.extend(marks(&self.draft.proposal(self.brief.symmetry, random)));
            }
        }
        self.draft.with_rules(rules)
    }
}
