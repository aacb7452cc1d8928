//! The digits in a circle stand in the four cells around it. A digit that is there twice stands twice.

use super::prelude::*;

pub(in crate::rules) const QUADRUPLE: Definition = Definition {
    form: Form::Corner,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let mut missing = rule.values.clone();
        for value in rule.cells.iter().filter_map(|&cell| filling.value(cell)) {
            if let Some(at) = missing.iter().position(|&it| it == value) {
                missing.swap_remove(at);
            }
        }
        missing.len() > rule.cells.iter().filter(|&&cell| filling.value(cell).is_none()).count()
    },
    narrow: Some(narrow),
    figures: |rule, _, _| {
        let corner = rule.cell_set().first();
        Vec::from_iter(corner.map(|cell| Figure::Corner(cell, digits(rule).collect())))
    },
};

fn digits(rule: &Rule) -> impl Iterator<Item = Digit> {
    rule.values.iter().filter_map(|&value| Digit::new(value as u8))
}

/// Tries every way to give the digits a cell each.
fn narrow(rule: &Rule, _: Size, options: &mut Options) {
    fn assign(digits: &[u16], left: [DigitSet; 4], used: u8, allowed: &mut [DigitSet; 4]) {
        let Some((&value, rest)) = digits.split_first() else {
            *allowed = std::array::from_fn(|at| allowed[at] | left[at]);
            return;
        };
        let digit = DigitSet::between(value.into(), value.into());
        for at in (0..4).filter(|&at| used >> at & 1 == 0 && !(left[at] & digit).is_empty()) {
            let mut left = left;
            left[at] = digit;
            assign(rest, left, used | 1 << at, allowed);
        }
    }
    let mut allowed = [DigitSet::default(); 4];
    assign(
        &rule.values,
        std::array::from_fn(|at| options[rule.cells[at].index()]),
        0,
        &mut allowed,
    );
    rule.cells.iter().zip(allowed).for_each(|(cell, allowed)| options[cell.index()] = allowed);
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 48,
    givens: 6,
    propose: |proposal| {
        proposal.corner(|proposal, cells| {
            let mut values = proposal.values(&cells);
            values.sort_unstable();
            Rule::new(RuleKind::Quadruple, cells, values)
        })
    },
};
