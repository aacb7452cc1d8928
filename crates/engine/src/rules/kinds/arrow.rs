//! The digits along an arrow add up to the digit in its circle, or to the number in its pill.

use super::prelude::*;

pub(in crate::rules) const ARROW: Definition = Definition {
    form: Form::Arrow,
    add: |rule, model| {
        let (circle, line) = parts(rule);
        let places = circle.iter().rev().zip(0..).map(|(&cell, place)| (cell, -(10i32.pow(place))));
        model.sum(line[1..].iter().map(|&cell| (cell, 1)).chain(places), 0);
    },
    is_broken: |rule, filling| {
        let (circle, line) = parts(rule);
        let numbers = circle.iter().fold(vec![0], |numbers, &cell| {
            let longer = |number: u16| filling.options(cell).map(move |digit| number * 10 + digit);
            numbers.into_iter().flat_map(longer).collect()
        });
        let sums = filling.sums(&line[1..]);
        !numbers.iter().any(|number| sums.contains(number))
    },
    narrow: None,
    figures: |rule, _, _| vec![Figure::Arrow(parts(rule).0.into(), parts(rule).1.into())],
};

fn parts(rule: &Rule) -> (&[Cell], &[Cell]) {
    rule.cells.split_at(rule.values[0].into())
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 48,
    givens: 6,
    propose: |proposal| {
        proposal.line(3..=4, |_, line| {
            Some(Rule::new(RuleKind::Arrow, [line[0]].into_iter().chain(line), [1]))
        })
    },
};
