//! A cell of a ten line is in some run, which leaves whole runs before it and after it.

use super::{own_narrowing::open_rules, prelude::*};
use crate::rules::Rule;

/// The ways to make a sum double with each step up, so larger sums are left to the rule check.
const GREATEST_SUM: u16 = 12;

/// Where a run starts, and its digits.
type Run = (usize, SmallVec<[Digit; 16]>);

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let lines = open_rules(position, &[RuleKind::TenLine], found.changed);
    for (index, rule) in lines.filter(|(_, rule)| rule.values[0] <= GREATEST_SUM) {
        let (line, runs) = (rule.cells_once(), runs(position, rule));
        for (at, &cell) in line.iter().enumerate() {
            let own =
                |(start, digits): &Run| digits.get((at + line.len() - start) % line.len()).copied();
            let lost = position.digits(cell) - runs.iter().filter_map(own).collect();
            if !lost.is_empty() {
                let through = runs.iter().filter(|run| own(run).is_some());
                let mut ways = Vec::from_iter(through.map(|(_, digits)| digits.clone()));
                ways.sort_unstable();
                ways.dedup();
                let roles = VariantRoles::Working(Working {
                    ways: Ways::of(ways),
                    ..Working::new(index, rule)
                });
                found.offer(pattern(rule.cell_set(), roles).removing(
                    position,
                    lost,
                    cell.into(),
                ))?;
            }
        }
    }
    GO_ON
}

/// On a loop, a run may start anywhere.
fn runs(position: &Candidates, rule: &Rule) -> Vec<Run> {
    let (line, mut runs) = (rule.cells_once(), Vec::<Run>::new());
    let mut is_cut = vec![rule.is_loop(); line.len() + 1];
    is_cut[0] = true;
    for start in 0..line.len() {
        if !is_cut[start] {
            continue;
        }
        let wrapped = if rule.is_loop() { &line[..start] } else { &[] };
        fillings::each(position, &[&line[start..], wrapped].concat(), &mut |digits| {
            let sum: u16 = digits.iter().map(|digit| u16::from(digit.get())).sum();
            if sum == rule.values[0] {
                is_cut[(start + digits.len()).min(line.len())] = true;
                runs.push((start, digits.into()));
            }
            sum < rule.values[0]
        });
    }
    if !rule.is_loop() {
        let mut leads_on = vec![false; line.len() + 1];
        leads_on[line.len()] = true;
        for (start, digits) in runs.iter().rev() {
            leads_on[*start] |= leads_on[start + digits.len()];
        }
        runs.retain(|(start, digits)| leads_on[start + digits.len()]);
    }
    runs
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, ways, .. } = working(step);
    step.removing("step-ten-runs")
        .with("rule", step.mark(mark))
        .with_number("total", step.rule(mark).values[0].into())
        .with("ways", step.ways(ways, "step-list-plus"))
}
