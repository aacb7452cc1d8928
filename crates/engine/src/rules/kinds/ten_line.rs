//! A ten line splits into runs that each add up to 10, or to the line's number. On a loop, a run may
//! pass the cell where the line was begun.

use super::prelude::*;

pub(in crate::rules) const TEN_LINE: Definition = Definition {
    form: Form::ValuedLine,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let sum = rule.values[0];
        !carried(rule).any(|start| {
            let open = rule.cells_once().iter().fold(vec![start], |open, &cell| {
                let longer = |run| filling.options(cell).map(move |value| run + value);
                let runs = open.into_iter().flat_map(longer).filter(|&run| run <= sum);
                let mut open = Vec::from_iter(runs.map(|run| run % sum));
                open.sort_unstable();
                open.dedup();
                open
            });
            open.contains(&start)
        })
    },
    narrow: Some(|rule, _, options| {
        // The state is the total of the open run, at the start and now.
        let (sum, starts) = (rule.values[0], carried(rule).map(|start| (start, start)));
        let next = |(start, run), value| (run + value <= sum).then(|| (start, (run + value) % sum));
        machine::narrow(rule.cells_once(), options, starts, next, |(start, run)| start == run);
    }),
    figures: |rule, size, _| line(rule, size, LineStyle::Ten),
};

/// What the run that is open before the first cell can add up to.
fn carried(rule: &Rule) -> std::ops::Range<u16> {
    0..if rule.is_loop() { rule.values[0] } else { 1 }
}
