//! A dot, a whisper or the like ties two cells together. A candidate of one goes if the other has no
//! digit to go with it.
//!
//! ```text
//! 4 ○ 2358   →   4 ○ 35
//! ```

use super::prelude::*;

/// A reason lists no more digits that go with a cell than this.
const MOST_LISTED_PARTNERS: usize = 4;

/// `IS_PLACED` is for a cell that has its digit already.
pub(in crate::logic) fn find<const IS_PLACED: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let (model, all) = (model(position), position.shape().digits());
    for source in found.changed.iter().filter(|&cell| position.grid()[cell].is_some() == IS_PLACED)
    {
        let options = position.options(source);
        // The neighbours that one rule ties to the cell in one way make one step.
        let way = |&(pair, side): &(usize, usize)| {
            let pair = &model.pairs[pair];
            (
                pair.rule,
                pair.relation,
                matches!(pair.relation, Relation::Less | Relation::AtMost) && side == 1,
            )
        };
        for ties in model.pairs_at(source).chunk_by(|a, b| way(a) == way(b)) {
            let losses = ties.iter().filter_map(|&(pair, side)| {
                let (pair, other) = (&model.pairs[pair], model.pairs[pair].cells[1 - side]);
                let allowed = pair.partners_of(side, options);
                (!(position.digits(other) - allowed).is_empty()).then_some((other, all - allowed))
            });
            let partners: CellSet = losses.clone().map(|(other, _)| other).collect();
            if !partners.is_empty() {
                let (rule, relation, is_greater) = way(&ties[0]);
                let (mark, source) = (Mark::new(rule, source.into()), Part::new(source, options));
                let step = pattern(
                    partners | source.cells,
                    VariantRoles::Partner { mark, relation, is_greater, source },
                );
                found.offer(losses.fold(step, |step, (other, lost)| {
                    step.removing(position, lost, other.into())
                }))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Partner { mark, relation, is_greater, source } = roles(step) else {
        unreachable!()
    };
    let (key, value) = match relation {
        Relation::Equal => ("equal", 0),
        Relation::Less => (if is_greater { "smaller" } else { "greater" }, 0),
        Relation::AtMost => (if is_greater { "at-most" } else { "at-least" }, 0),
        Relation::Index { .. } => ("index", 0),
        Relation::Difference(value) => ("difference", value),
        Relation::Apart(value) => ("apart", value),
        Relation::Ratio(value) => ("ratio", value),
        Relation::Sum(value) => ("sum", value),
        Relation::NotDifference(value) => ("not-difference", value),
        Relation::NotRatio(value) => ("not-ratio", value),
        Relation::NotSum(value) => ("not-sum", value),
    };
    let tie = match relation {
        Relation::AtMost => Message::new("step-tie-order"),
        Relation::Index { place, digit } => {
            let pointer = step.rule(mark).cells[0];
            let symbol = |value: u16| step.digit(Digit::from_index(usize::from(value) - 1));
            Message::new("step-tie-index")
                .with("pointer", step.cell(pointer))
                .with("place", symbol(place))
                .with("target", step.all_cells(step.cells - pointer.into()))
                .with("sought", symbol(digit))
        }
        _ => Message::new("step-tie"),
    };
    let tie = tie
        .with("relation", Argument::Literal(key))
        .with_number("value", value.into())
        .with("rule", step.mark(mark))
        .with("source", step.all_cells(source.cells))
        .with("partners", step.all_cells(step.cells - source.cells));
    partners(step, mark, relation, source)
        .with("tie", Argument::Message(tie))
        .with("source", step.all_cells(source.cells))
        .with("digits", step.any_digit(source.digits))
}

/// The reason, with the sum or the digits that lead from the source to its partners if they add anything.
fn partners(step: &Wording, mark: Mark, relation: Relation, source: Part) -> Message {
    let (model, others) =
        (step.rules.model().expect("the puzzle is a variant"), step.cells - source.cells);
    let ties = model.pairs_at(mark.cell).iter().map(|&(pair, side)| (&model.pairs[pair], side));
    let ties = Vec::from_iter(ties.filter(|&(pair, side)| {
        pair.rule == usize::from(mark.rule)
            && pair.relation == relation
            && others.contains(pair.cells[1 - side])
    }));
    // What goes with the source's digits, and what the source would need for each removed candidate.
    let (mut allowed, mut lacked, mut is_all_tied) =
        (DigitSet::default(), DigitSet::default(), true);
    for &(pair, side) in &ties {
        allowed = allowed | pair.partners_of(side, source.digits);
        for &(_, digit) in step.eliminations.iter().filter(|gone| gone.0 == pair.cells[1 - side]) {
            let needed = pair.partners_of(1 - side, digit.into());
            (lacked, is_all_tied) = (lacked | needed, is_all_tied && !needed.is_empty());
        }
    }
    let is_lack_shorter =
        is_all_tied && lacked.len() < source.digits.len() && (lacked & source.digits).is_empty();
    let terms = match (relation, source.digits.single().map(|digit| i32::from(digit.get()))) {
        (Relation::Sum(sum), Some(own)) => Some([sum.into(), -own]),
        (Relation::Apart(gap), Some(own)) if allowed.least() > own => Some([own, gap.into()]),
        (Relation::Apart(gap), Some(own)) if allowed.greatest() < own => {
            Some([own, -i32::from(gap)])
        }
        _ => None,
    };
    let is_news = allowed.len() <= MOST_LISTED_PARTNERS
        && others.iter().any(|cell| step.kept(cell) != allowed);
    match terms {
        Some(terms) => step.removing_various("step-partner-sum").with("sum", addition(terms)),
        None if lacked.is_empty() && source.digits.len() > MOST_LISTED_PARTNERS => step
            .removing_various("step-partner-none")
            .with("lonely", step.any_digit(step.removed_digits())),
        None if is_lack_shorter => step
            .removing_various("step-partner-lacks")
            .with("lacked", step.any_digit(lacked))
            .with("lacked-negated", step.no_digit(lacked)),
        None if is_news => {
            step.removing_various("step-partner-digits").with("allowed", step.any_digit(allowed))
        }
        None => step.removing_various("step-partner"),
    }
}
