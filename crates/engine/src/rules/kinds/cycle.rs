//! Lines on which groups of digits take turns: low, middle and high on an entropic line, the
//! remainders on division by 3 on a modular line, and odd and even on a parity line.

use smallvec::SmallVec;

use super::prelude::*;

pub(in crate::rules) const ENTROPIC: Definition =
    Definition { figures: |rule, size, _| line(rule, size, LineStyle::Entropic), ..PARITY };
pub(in crate::rules) const MODULAR: Definition =
    Definition { figures: |rule, size, _| line(rule, size, LineStyle::Modular), ..PARITY };

pub(in crate::rules) const PARITY: Definition = Definition {
    form: Form::Line,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let (cells, count) = (unrolled(rule), group_count(rule.kind));
        let group_at = |(at, &cell): (usize, &Cell)| {
            Some((at % count, group_of(rule.kind, filling.shape.size(), filling.value(cell)?)))
        };
        let mut known = Vec::from_iter(cells.iter().enumerate().filter_map(group_at));
        known.sort_unstable();
        known.dedup();
        known.iter().any(|a| known.iter().any(|b| (a.0 == b.0) != (a.1 == b.1)))
    },
    narrow: Some(|rule, size, options| {
        // The state is the groups of the last two cells.
        let has_three = group_count(rule.kind) == 3;
        let next = |[last, before]: [Option<u8>; 2], value| {
            let group = Some(group_of(rule.kind, size, value) as u8);
            (group != last && group != before).then_some([group, last.filter(|_| has_three)])
        };
        machine::narrow(&unrolled(rule), options, [[None; 2]], next, |_| true);
    }),
    figures: |rule, size, _| line(rule, size, LineStyle::Parity),
};

fn group_count(kind: RuleKind) -> usize {
    if kind == RuleKind::ParityLine { 2 } else { 3 }
}

fn group_of(kind: RuleKind, size: Size, value: u16) -> usize {
    match kind {
        RuleKind::EntropicLine => usize::from(value - 1) / (size.side() / 3),
        _ => usize::from(value - 1) % group_count(kind),
    }
}

/// The groups of digits that take turns on a line of this kind.
pub(crate) fn groups(kind: RuleKind, size: Size) -> SmallVec<[DigitSet; 3]> {
    let digits = size.shape().digits().iter();
    let group = |nth| {
        digits.clone().filter(|digit| group_of(kind, size, digit.get().into()) == nth).collect()
    };
    (0..group_count(kind)).map(group).collect()
}

/// The line's cells. A loop goes on for one more, so that any three in a row are in a row here.
pub(crate) fn unrolled(rule: &Rule) -> SmallVec<[Cell; 16]> {
    let mut cells = rule.cells.clone();
    if rule.is_loop() {
        cells.push(cells[1]);
    }
    cells
}

pub(in crate::rules) const ENTROPIC_MARKS: Marks = Marks {
    cover: 48,
    givens: 12,
    propose: |proposal| {
        proposal.line(4..=8, |_, line| Some(Rule::new(RuleKind::EntropicLine, line, [])))
    },
};
