//! Makes what the marks are laid out on: the rules for the whole board, and a full grid that keeps them.

use super::{
    brief::Brief,
    draft::{Draft, Effort},
};
use crate::{
    Grid, Rules,
    random::Random,
    rules::{Rule, RuleSource},
    search::Search,
};

/// Many jigsaw layouts have no filling, and proving that takes longer than making another.
const SLICES_PER_LAYOUT: u32 = 2;
/// A fill that is stuck this long starts again with other guesses.
const SLICES_PER_FILL: u32 = 2000;
/// A full grid serves one more puzzle for each of this many slices that it took to find.
const SLICES_PER_REUSE: u32 = 4;

pub(super) enum Frame {
    /// With the slices that the grid took to find.
    Ready(Box<Draft>, u32),
    /// No grid keeps the rules.
    Impossible,
}

pub(super) struct Framer {
    brief: Brief,
    fill: Option<(Rules, Search)>,
    slices: u32,
    /// The slices spent since the last full grid.
    spent: u32,
    /// A frame, the slices that it took, and how many more times it serves.
    spare: Option<(Draft, u32, u32)>,
}

impl Framer {
    pub fn new(brief: Brief) -> Self {
        Self { brief, fill: None, slices: 0, spent: 0, spare: None }
    }

    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Frame> {
        let Brief { size, mix, .. } = self.brief;
        if let Some((draft, slices, uses)) = self.spare.take() {
            self.spare = (uses > 1).then(|| (draft.clone(), slices, uses - 1));
            return Some(Frame::Ready(draft.into(), slices));
        }
        if self.fill.is_none() {
            let rules = self.global_rules(random);
            let search = Search::random_with_rules(&rules, &Grid::empty(size), random.fork());
            (self.fill, self.slices) = (Some((rules, search)), 0);
            effort.0 += Effort::PREPARING;
        }
        let (rules, search) = self.fill.as_mut()?;
        let has_layout = mix.iter().any(|it| matches!(it.rule_source(), RuleSource::Regions(_)));
        (self.slices, self.spent) = (self.slices + 1, self.spent + 1);
        effort.0 += Effort::SLICE;
        match search.advance().map(|found| found.first.clone()) {
            Some(Some(solution)) => {
                let uses = 1 + std::mem::take(&mut self.spent) / SLICES_PER_REUSE;
                let draft = Draft { rules: rules.clone(), clues: Grid::empty(size), solution };
                self.spare = Some((draft, self.slices, uses));
            }
            Some(None) if !has_layout => return Some(Frame::Impossible),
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
        let (Brief { size, mix, symmetry, .. }, mut rules) = (self.brief, Vec::new());
        for variant in mix.iter() {
            match variant.rule_source() {
                RuleSource::Global => {
                    rules.extend(variant.kinds().iter().copied().map(Rule::global))
                }
                RuleSource::Regions(propose) => rules.push(propose(size, symmetry, random)),
                _ => {}
            }
        }
        Rules::of(size, rules)
    }
}
