//! Counts the solutions, and suggests the givens and marks that would leave the fewest.

use serde::{Deserialize, Serialize};

use super::{
    NewClue,
    count::{Count, Counter},
    sketch::Sketch,
};
use crate::{
    Grid, Rule, Symmetry, Variant,
    random::Random,
    rules::{Proposal, RuleSource},
};

const WALKS: u32 = 48;
const WALKS_PER_SUGGESTION: u32 = 12;
/// With more solutions than an empty 9×9 has, one clue is as good as another, and counting is slow.
const TOO_MANY_TO_SUGGEST: Count = Count::About { exponent: 23, tenths: 10 };
const GIVENS_SUGGESTED: usize = 2;
const MARKS_SUGGESTED: usize = 2;
/// How many marks are proposed of each kind that the puzzle has.
const MARKS_TRIED: usize = 60;
/// A mark is ranked by how many of at most so many solutions keep it.
const SOLUTIONS_SAMPLED: usize = 500;

/// How many solutions a setup has, and what would cut them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// Exact up to a limit.
    pub count: Count,
    /// The one that leaves the fewest comes first. Marks are of the kinds that the setup has.
    pub suggestions: Vec<Suggestion>,
}

/// A clue that some solution keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Suggestion {
    pub clue: NewClue,
    pub leaves: Count,
}

pub(super) struct Search {
    sketch: Sketch,
    counter: Counter,
    census: Option<Census>,
    /// The last is being counted.
    uncounted: Vec<NewClue>,
}

impl Search {
    pub fn new(sketch: Sketch) -> Self {
        Self { counter: Counter::new(&sketch, WALKS), sketch, census: None, uncounted: Vec::new() }
    }

    pub fn advance(&mut self) -> Option<Census> {
        let count = self.counter.advance()?;
        match &mut self.census {
            Some(census) => {
                let suggestion =
                    self.uncounted.pop().map(|clue| Suggestion { clue, leaves: count });
                census.suggestions.extend(suggestion.filter(|it| it.leaves < census.count));
                census.suggestions.sort_by_key(|it| it.leaves);
            }
            None => {
                self.census = Some(Census { count, suggestions: Vec::new() });
                if Count::Exactly(1) < count && count < TOO_MANY_TO_SUGGEST {
                    let is_exact = matches!(count, Count::Exactly(_));
                    self.uncounted =
                        [self.best_marks(is_exact), self.best_givens(is_exact)].concat();
                }
            }
        }
        let Some(next) = self.uncounted.last() else { return self.census.clone() };
        self.counter = Counter::new(&self.sketch.with(next), WALKS_PER_SUGGESTION);
        None
    }

    /// By the solutions that have them, or where those are not all known, by how little they leave open.
    fn best_givens(&self, is_exact: bool) -> Vec<NewClue> {
        let (size, solutions) = (self.sketch.givens.size(), &self.counter.solutions);
        let Some(mut explorer) = self.sketch.explorer() else { return Vec::new() };
        let mut counts = vec![0; size.area() * size.side()];
        for (cell, digit) in solutions.iter().flat_map(Grid::filled) {
            counts[cell.index() * size.side() + digit.index()] += 1;
        }
        let mut scored = Vec::new();
        for cell in size.shape().cells() {
            let options = Some(explorer.options(cell)).filter(|digits| digits.len() > 1);
            let score = |digit: crate::Digit| {
                let count: u32 = Some(counts[cell.index() * size.side() + digit.index()])
                    .filter(|&it| it > 0)?;
                let freedom = explorer.freedom_with(&[(cell, digit)])?;
                Some((if is_exact { (count, freedom) } else { (freedom, count) }, cell, digit))
            };
            scored.extend(options.unwrap_or_default().iter().filter_map(score).min());
        }
        scored.sort_unstable();
        scored
            .iter()
            .take(GIVENS_SUGGESTED)
            .map(|&(_, cell, digit)| NewClue::Given(cell, digit))
            .collect()
    }

    fn best_marks(&self, is_exact: bool) -> Vec<NewClue> {
        let (rules, solutions) = (&self.sketch.rules, &self.counter.solutions);
        let (mut random, mut marks) = (Random::new(1), Vec::<Rule>::new());
        for variant in
            Variant::ALL.iter().filter(|it| it.kinds().iter().any(|&kind| rules.has(kind)))
        {
            let RuleSource::Marks(source) = variant.rule_source() else { continue };
            for _ in 0..MARKS_TRIED {
                let solution = &solutions[random.below(solutions.len())];
                let mut proposal = Proposal::new(
                    solution,
                    rules.shape(),
                    Symmetry::None,
                    &mut random,
                    rules.list(),
                );
                for mark in (source.propose)(&mut proposal).into_iter().flatten() {
                    if !marks.contains(&mark) && !self.sketch.lifts_another(&mark) {
                        marks.push(mark);
                    }
                }
            }
        }
        let sample = solutions.iter().step_by(solutions.len().div_ceil(SOLUTIONS_SAMPLED));
        let score = |mark: Rule| {
            let count =
                sample.clone().filter(|solution| rules.is_kept_by(&mark, solution)).count() as u32;
            let clue = (count > 0).then_some(NewClue::Rule(mark))?;
            let freedom = self.sketch.with(&clue).explorer()?.freedom();
            Some((if is_exact { (count, freedom) } else { (freedom, count) }, clue))
        };
        let mut scored = Vec::from_iter(marks.into_iter().filter_map(score));
        scored.sort_by_key(|(score, _)| *score);
        scored.into_iter().take(MARKS_SUGGESTED).map(|(_, clue)| clue).collect()
    }
}
