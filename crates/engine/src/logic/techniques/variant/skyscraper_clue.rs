//! A large digit near a skyscraper clue hides too many others. Beyond that, a candidate goes if every
//! order of the line that has it shows another number of digits.

use super::{own_narrowing::open_rules, prelude::*};
use crate::{Technique, board::MAX_SIDE, rules::Rule};

/// With no more blanks than this in front of the largest digit, a person can try their orders.
const FEW_BLANKS: usize = 4;

pub(in crate::logic) fn find_height(position: &Candidates, found: &mut Found) -> Flow {
    let side = position.shape().size().side() as i32;
    for (index, rule) in open_rules(position, &[RuleKind::Skyscraper], found.changed) {
        let seen = i32::from(rule.values[0]);
        let limit = |at| match (seen, at) {
            (1, 0) => DigitSet::between(side, side),
            _ => DigitSet::between(1, side - seen + 1 + at),
        };
        let cells = &rule.cells[..(seen as usize - 1).max(1)];
        let roles = VariantRoles::Working(Working::new(index, rule));
        let step = pattern(cells.iter().copied().collect(), roles);
        found.offer(step.keeping(position, cells.iter().copied().zip((0..).map(limit))))?;
    }
    GO_ON
}

pub(in crate::logic) fn find_view<const IS_SHORT: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let tallest = Digit::from_index(position.shape().size().side() - 1);
    for (index, rule) in open_rules(position, &[RuleKind::Skyscraper], found.changed) {
        let end = rule.cells.iter().rposition(|&cell| position.options(cell).contains(tallest));
        let front: CellSet = rule.cells[..end.unwrap_or(0)].iter().copied().collect();
        if (position.blank_among(front).len() <= FEW_BLANKS) != IS_SHORT {
            continue;
        }
        for (&cell, views) in rule.cells.iter().zip(views(position, rule)) {
            // A candidate that is in no order at all is not the clue's doing.
            let misses = |digit: &Digit| {
                views[digit.index()] != 0 && views[digit.index()] >> rule.values[0] & 1 == 0
            };
            let lost: DigitSet = position.digits(cell).iter().filter(misses).collect();
            let number = lost.iter().fold(0, |all, digit| all | views[digit.index()]);
            let roles = VariantRoles::Working(Working { number, ..Working::new(index, rule) });
            found.offer(pattern(rule.cell_set(), roles).removing(position, lost, cell.into()))?;
        }
    }
    GO_ON
}

/// For each place and digit, a bit for each number of digits that some order with it shows.
fn views(position: &Candidates, rule: &Rule) -> [[u32; MAX_SIDE]; MAX_SIDE] {
    // The set of digits so far tells both the place and the tallest, so it is all the state needed.
    let full = position.shape().digits().0;
    let moves = |used: u16| {
        let used = DigitSet(used);
        (position.options(rule.cells[used.len()]) - used).iter().map(move |digit| {
            let is_seen = i32::from(digit.get()) > used.greatest();
            (digit, usize::from((used | digit.into()).0), u32::from(is_seen))
        })
    };
    let [mut before, mut after] = [0; 2].map(|_| vec![0u32; usize::from(full) + 1]);
    (before[0], after[usize::from(full)]) = (1, 1);
    for used in 0..full {
        let counts = before[usize::from(used)];
        if counts != 0 {
            moves(used).for_each(|(_, next, seen)| before[next] |= counts << seen);
        }
    }
    let mut views = [[0; MAX_SIDE]; MAX_SIDE];
    for used in (0..full).rev().filter(|&used| before[usize::from(used)] != 0) {
        for (digit, next, seen) in moves(used) {
            let later = after[next] << seen;
            after[usize::from(used)] |= later;
            for earlier in bits(before[usize::from(used)]) {
                views[used.count_ones() as usize][digit.index()] |= later << earlier;
            }
        }
    }
    views
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, number, .. } = working(step);
    let (rule, side) = (step.rule(mark), step.shape.size().side());
    let seen = usize::from(rule.values[0]);
    let most = step.digit(Digit::from_index(side - seen));
    let message = match step.technique {
        Technique::SkyscraperHeight if seen == 1 => step.removing("step-skyscraper-one"),
        Technique::SkyscraperHeight => step.removing_various("step-skyscraper-height"),
        _ => step.removing("step-skyscraper-view").with("counts", any_number(number)),
    };
    message
        .with("rule", step.mark(mark))
        .with("first", step.cell(rule.cells[0]))
        .with("most", most)
        .with_number("seen", seen)
}
