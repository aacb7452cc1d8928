//! A cage, an arrow, a little killer or a region sum line gives a sum. Its last blank makes up the rest,
//! and before that a candidate goes if it is too large, too small, or in no way of making the sum.

use super::prelude::*;
use crate::{logic::tools::sums, rules::Sum};

/// Nobody tries out the ways to fill more cells than this.
const MOST_BLANKS: usize = 5;

/// What a sum still asks of its blanks.
struct Open {
    terms: SmallVec<[(Cell, i32); 16]>,
    total: i32,
    mark: Mark,
    cells: CellSet,
}

impl Open {
    fn new(
        position: &Candidates,
        rule: usize,
        terms: impl Iterator<Item = (Cell, i32)>,
        total: i32,
    ) -> Self {
        let mut open = Self {
            terms: smallvec![],
            total,
            mark: Mark::new(rule, CellSet::default()),
            cells: CellSet::default(),
        };
        for (cell, weight) in terms {
            open.cells.insert(cell);
            match position.grid()[cell] {
                Some(digit) => open.total -= weight * i32::from(digit.get()),
                None => open.terms.push((cell, weight)),
            }
        }
        open
    }

    /// `spare` is for a step about bounds: the cells at their smallest, and the room that this leaves.
    fn pattern(&self, spare: Option<(CellSet, i32)>) -> Deduction {
        let with_sign = |sign| {
            self.terms.iter().filter(|term| term.1.signum() == sign).map(|term| term.0).collect()
        };
        let balance =
            Balance { plus: with_sign(1), minus: with_sign(-1), total: self.total }.upright();
        let is_plain = self.terms.iter().all(|(_, weight)| weight.abs() == 1);
        pattern(self.cells, VariantRoles::Sum { mark: self.mark, balance, is_plain, spare })
    }
}

fn open_sums(position: &Candidates, changed: CellSet) -> impl Iterator<Item = Open> {
    let sums = model(position).sums.iter().filter(move |sum| sum.cells.overlaps(changed));
    sums.map(|Sum { rule, terms, total, .. }| {
        Open::new(position, *rule, terms.iter().copied(), *total)
    })
}

pub(in crate::logic) fn find_last(position: &Candidates, found: &mut Found) -> Flow {
    let changed = found.changed;
    let cages = model(position)
        .cages
        .iter()
        .filter(|cage| cage.cells.overlaps(changed) && position.blank_among(cage.cells).len() == 1);
    let cages = cages.filter_map(|cage| {
        Some(Open::new(position, cage.rule, cage.cells.iter().map(|cell| (cell, 1)), cage.sum?))
    });
    for open in cages.chain(open_sums(position, changed)) {
        if let [(cell, weight)] = open.terms[..]
            && let Some(digit) = position
                .digits(cell)
                .iter()
                .find(|digit| weight * i32::from(digit.get()) == open.total)
        {
            found.offer(Deduction {
                placement: Some((cell, digit)),
                digits: digit.into(),
                ..open.pattern(None)
            })?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn find_bounds(position: &Candidates, found: &mut Found) -> Flow {
    for (open, sign) in open_sums(position, found.changed)
        .collect::<SmallVec<[_; 8]>>()
        .iter()
        .flat_map(|open| [(open, 1), (open, -1)])
    {
        // Each cell at the end of its candidates that makes this side of the sum least.
        let extreme = |&(cell, weight): &(Cell, i32)| {
            if weight * sign > 0 {
                position.digits(cell).least()
            } else {
                position.digits(cell).greatest()
            }
        };
        let spare =
            sign * (open.total - open.terms.iter().map(|term| term.1 * extreme(term)).sum::<i32>());
        let limits = open.terms.iter().map(|term| {
            let reach = spare / term.1.abs();
            (term.0, DigitSet::between(extreme(term) - reach, extreme(term) + reach))
        });
        let small = open.terms.iter().filter(|term| term.1 * sign > 0).map(|term| term.0).collect();
        found.offer(open.pattern(Some((small, spare))).keeping(position, limits))?;
    }
    GO_ON
}

pub(in crate::logic) fn find_combinations(position: &Candidates, found: &mut Found) -> Flow {
    for open in open_sums(position, found.changed).filter(|open| open.terms.len() <= MOST_BLANKS) {
        found.offer(
            open.pattern(None)
                .keeping(position, sums::supported(position, &open.terms, open.total)),
        )?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Sum { mark, balance, is_plain, spare } = roles(step) else { unreachable!() };
    let message = match (step.placement, spare) {
        (Some(_), _) => {
            // Other parts of a region sum line or a zipper may still be empty.
            let is_line = matches!(step.rule(mark).kind, RuleKind::RegionSum | RuleKind::Zipper);
            let id = if is_line { "step-last-of-two-parts" } else { "step-last-of-sum" };
            return step.placing(id).with("rule", step.mark(mark));
        }
        (None, None) => step.removing_various("step-sum-combinations"),
        (None, Some((small, spare))) => {
            let large = balance.cells() - small;
            let ends = if small.is_empty() {
                "large"
            } else if large.is_empty() {
                "small"
            } else {
                "both"
            };
            step.removing_various("step-sum-bounds")
                .with("ends", Argument::Literal(ends))
                .with("small", step.all_cells(small))
                .with("large", step.all_cells(large))
                .with_number("spare", spare.unsigned_abs() as usize)
        }
    };
    let demand = match is_plain {
        true => Message::new("step-sum-demand").with("balance", step.balance(balance)),
        false if step.rule(mark).kind == RuleKind::Arrow && step.rule(mark).values[0] > 1 => {
            Message::new("step-sum-demand-of-pill")
        }
        false => Message::new("step-sum-demand-twice"),
    };
    message.with("demand", Argument::Message(demand.with("rule", step.mark(mark))))
}
