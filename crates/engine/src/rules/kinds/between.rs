//! The digits along a between line lie strictly between those in the circles at its ends.

use super::prelude::*;

pub(in crate::rules) const BETWEEN: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        if let &[first, ref inner @ .., last] = &rule.cells[..] {
            for &cell in inner {
                for [a, b] in [[first, cell], [last, cell], [first, last]] {
                    model.shape.add_peers(a, b.into());
                    model.shape.add_peers(b, a.into());
                }
            }
        }
    },
    is_broken: |rule, filling| {
        let &[first, ref inner @ .., last] = &rule.cells[..] else { return false };
        let fits = |a: u16, b: u16| {
            let is_between = |it| a.min(b) < it && it < a.max(b);
            inner.iter().all(|&cell| filling.options(cell).any(is_between))
        };
        !filling.options(first).any(|a| filling.options(last).any(|b| fits(a, b)))
    },
    narrow: Some(narrow),
    figures: |rule, size, _| line(rule, size, LineStyle::Between),
};

/// Whether one of two cells is an end of the line, and so differs from the other.
pub(in crate::rules) fn keeps_apart(rule: &Rule, a: Cell, b: Cell) -> bool {
    let &[first, _, .., last] = &rule.cells[..] else { return false };
    [a, b].iter().all(|cell| rule.cells.contains(cell))
        && [a, b].iter().any(|cell| [first, last].contains(cell))
}

fn narrow(rule: &Rule, _: Size, options: &mut Options) {
    let &[first, ref inner @ .., last] = &rule.cells[..] else { return };
    if inner.is_empty() {
        return;
    }
    // The low end must be under every inner cell's greatest option, and the high end over its least.
    let of = |cell: &Cell| options[cell.index()];
    let below = inner.iter().map(|cell| of(cell).greatest()).min().unwrap_or_default() - 1;
    let above = inner.iter().map(|cell| of(cell).least()).max().unwrap_or_default() + 1;
    let (mut ends, mut between) = ([DigitSet::default(); 2], DigitSet::default());
    for low_end in 0..2 {
        let [low, high] = if low_end == 0 { [first, last] } else { [last, first] };
        let lows = of(&low) & DigitSet::between(1, below.min(of(&high).greatest() - 2));
        let highs = of(&high) & DigitSet::between(above.max(of(&low).least() + 2), 16);
        if !lows.is_empty() && !highs.is_empty() {
            ends[low_end] = ends[low_end] | lows;
            ends[1 - low_end] = ends[1 - low_end] | highs;
            between = between | DigitSet::between(lows.least() + 1, highs.greatest() - 1);
        }
    }
    let limits = [(first, ends[0]), (last, ends[1])].into_iter();
    for (cell, allowed) in limits.chain(inner.iter().map(|&cell| (cell, between))) {
        options[cell.index()] = options[cell.index()] & allowed;
    }
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 46,
    givens: 10,
    propose: |proposal| {
        proposal.line(4..=7, |_, line| Some(Rule::new(RuleKind::Between, line, [])))
    },
};
