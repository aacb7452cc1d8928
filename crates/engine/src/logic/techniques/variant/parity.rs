//! A sum is odd or even. If that is known of all its cells but one, it is known of that one too. The two
//! cells of a white dot or a V have an odd total, whatever they are.

use super::{prelude::*, sum::Derived, sums_together};
pub(in crate::logic) use crate::logic::sum_wording::explain;
use crate::logic::{
    proof::{Ending, Origin},
    tools::equations::Source,
};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let (sources, changed) = (Source::all(position, model(position)), found.changed);
    for source in sources.iter().filter(|source| source.cells.overlaps(changed)) {
        let sum = source.equation.open(position);
        offer(
            &Derived { position, origin: Origin::Rule, houses: &[], sources: &[source], sum },
            found,
        )?;
    }
    sums_together::each_area(position, &sources, 1, changed, |it| match it.sources {
        [] if model(position).pairs.is_empty() => GO_ON,
        _ => offer(&it, found),
    })
}

fn offer(derived: &Derived, found: &mut Found) -> Flow {
    let (position, model) = (derived.position, model(derived.position));
    let odd = DigitSet::from_iter(position.shape().digits().iter().filter(|it| it.get() % 2 == 1));
    let (mut total, mut unknown) = (derived.sum.total(), CellSet::default());
    for term in derived.sum.terms.iter().filter(|term| term.weight % 2 != 0) {
        match term.digits & odd {
            digits if digits == term.digits => total += 1,
            digits if digits.is_empty() => {}
            _ => unknown.insert(term.cell),
        }
    }
    let mut pairs = Vec::new();
    for cell in unknown.iter() {
        for pair in model.pairs_at(cell).iter().map(|&(at, _)| &model.pairs[at]) {
            let cells = CellSet::from_iter(pair.cells);
            if matches!(pair.relation, Relation::Difference(it) | Relation::Sum(it) if it % 2 == 1)
                && cells.is_within(unknown)
            {
                pairs.push((Mark::new(pair.rule, cells), cells));
                (total, unknown) = (total + 1, unknown - cells);
            }
        }
    }
    let Some(open) = unknown.first().filter(|_| unknown.len() == 1 && derived.sum.terms.len() > 1)
    else {
        return GO_ON;
    };
    let allowed = if total % 2 == 0 { position.shape().digits() - odd } else { odd };
    let marks = Vec::from_iter(pairs.iter().map(|pair| pair.0));
    let mut step = derived.pattern(Ending::Parity { open, pairs });
    step.marks.extend(marks);
    found.offer(step.keeping(position, [(open, allowed)]))
}
