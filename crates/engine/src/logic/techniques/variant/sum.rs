//! A cage, an arrow, a little killer or a region sum line gives a sum. Its last blank makes up the rest,
//! and before that a candidate goes if it is too large, too small, or in no way of making the sum.
//!
//! ```text
//! An arrow with two cells in one box and three in the next is at least (1 + 2) + (1 + 2 + 3) = 9.
//! ```

use super::prelude::*;
pub(in crate::logic) use crate::logic::sum_wording::explain;
use crate::logic::{
    open_sum::OpenSum,
    proof::{Ending, Origin, SumProof},
    tools::{bounds::Bound, equations::Source, sums},
};

/// Nobody tries out the ways to fill more cells than this.
const MOST_BLANKS: usize = 5;

/// A sum, and where it comes from.
pub(super) struct Derived<'a> {
    pub position: &'a Candidates,
    pub origin: Origin,
    pub houses: &'a [House],
    pub sources: &'a [&'a Source],
    pub sum: OpenSum,
}

impl<'a> Derived<'a> {
    fn of_rule(position: &'a Candidates, sources: &'a [&'a Source; 1]) -> Self {
        let sum = sources[0].equation.open(position);
        Self { position, origin: Origin::Rule, houses: &[], sources, sum }
    }

    pub fn pattern(&self, ending: Ending) -> Deduction {
        let is_plain = |source: &Source| {
            let kind = self.position.rules().list()[usize::from(source.mark.rule)].kind;
            self.origin == Origin::Rule || source.is_cage || kind == RuleKind::LittleKiller
        };
        let demands = self.sources.iter().filter(|source| !is_plain(source));
        let demands = demands.map(|it| (it.mark, it.equation.open(self.position))).collect();
        let (cells, roles) = match (self.origin, self.sources) {
            (Origin::Rule, [source]) => (source.cells, VariantRoles::Mark(source.mark)),
            (Origin::Added | Origin::Shared(_), [first, ..]) => {
                (self.sum.cells(), VariantRoles::Mark(first.mark))
            }
            _ => (self.sum.cells(), VariantRoles::House),
        };
        let proof = SumProof { origin: self.origin, demands, sum: self.sum.clone(), ending };
        Deduction {
            houses: self.houses.into(),
            marks: self.sources.iter().map(|source| source.mark).collect(),
            ..proved(cells, roles, Proof::Sum(proof))
        }
    }

    pub fn offer_last(&self, found: &mut Found) -> Flow {
        let [term] = self.sum.terms[..] else { return GO_ON };
        let fits = |digit: &Digit| term.weight * i32::from(digit.get()) == self.sum.total();
        let Some(digit) = term.digits.iter().find(fits) else { return GO_ON };
        found.offer(Deduction {
            placement: Some((term.cell, digit)),
            digits: digit.into(),
            ..self.pattern(Ending::LastCell)
        })
    }

    /// A cell that is alone on its side, such as an arrow's circle, gets a step of its own.
    pub fn offer_bounds(&self, found: &mut Found) -> Flow {
        let OpenSum { terms, .. } = &self.sum;
        for sign in [1, -1] {
            let allowed =
                Bound::new(self.position.shape(), terms, sign).allowed(terms, self.sum.total());
            let lone = allowed.iter().find(|&&(cell, _)| self.sum.is_alone(cell));
            if !allowed.is_empty() {
                let allowed = lone.map_or(&allowed[..], std::slice::from_ref).iter().copied();
                found
                    .offer(self.pattern(Ending::Bounds { sign }).keeping(self.position, allowed))?;
            }
        }
        GO_ON
    }

    pub fn offer_combinations(&self, most_blanks: usize, found: &mut Found) -> Flow {
        if self.sum.terms.len() > most_blanks {
            return GO_ON;
        }
        let terms =
            SmallVec::<[_; 8]>::from_iter(self.sum.terms.iter().map(|it| (it.cell, it.weight)));
        let allowed = sums::supported(self.position, &terms, self.sum.total());
        if allowed.iter().all(|&(cell, digits)| digits == self.position.digits(cell)) {
            return GO_ON;
        }
        found.offer(self.pattern(Ending::Combinations).keeping(self.position, allowed))
    }
}

pub(in crate::logic) fn find_last(position: &Candidates, found: &mut Found) -> Flow {
    let (model, changed) = (model(position), found.changed);
    let is_wanted =
        |cells: CellSet| cells.overlaps(changed) && position.blank_among(cells).len() == 1;
    for source in Source::cages(model, is_wanted).chain(Source::lines(model, is_wanted)) {
        Derived::of_rule(position, &[&source]).offer_last(found)?;
    }
    GO_ON
}

pub(in crate::logic) fn find_bounds(position: &Candidates, found: &mut Found) -> Flow {
    for source in open_lines(position, found.changed) {
        Derived::of_rule(position, &[&source]).offer_bounds(found)?;
    }
    GO_ON
}

pub(in crate::logic) fn find_combinations(position: &Candidates, found: &mut Found) -> Flow {
    for source in open_lines(position, found.changed) {
        Derived::of_rule(position, &[&source]).offer_combinations(MOST_BLANKS, found)?;
    }
    GO_ON
}

fn open_lines(position: &Candidates, changed: CellSet) -> impl Iterator<Item = Source> {
    Source::lines(model(position), move |cells| {
        cells.overlaps(changed) && position.blank_among(cells).len() > 1
    })
}
