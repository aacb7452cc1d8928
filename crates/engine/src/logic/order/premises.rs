//! Finds the eliminations that a step rests on, by looking for it again without them.

use super::{Candidate, is_traced};
use crate::{
    CellSet, Step,
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        found::{self, Changes, ENOUGH, GO_ON},
    },
};

pub(super) fn is_same_placement(a: &Step, b: &Step) -> bool {
    a.technique == b.technique
        && a.deduction.placement == b.deduction.placement
        && is_in_same_place(&a.deduction, &b.deduction)
}

fn is_in_same_place(a: &Deduction, b: &Deduction) -> bool {
    a.houses == b.houses && a.roles.mark() == b.roles.mark()
}

/// The step as it is in another position, if it still places its digit and rules out what is wanted.
pub(super) fn again(step: &Step, position: &Candidates, wanted: &[Candidate]) -> Option<Step> {
    find(step, position, |it| wanted.iter().all(|gone| it.eliminations.contains(gone)))
}

fn find(step: &Step, position: &Candidates, test: impl Fn(&Deduction) -> bool) -> Option<Step> {
    let cells = step.cells() | step.rule_cells();
    let targets = step.placements().chain(step.eliminations()).map(|(cell, _)| cell).collect();
    let (changes, mut same) = (Changes { cells, targets, ..Changes::all(position.shape()) }, None);
    found::each_in(step.technique.finder(), position, changes, |it, _| {
        if it.placement == step.deduction.placement
            && is_in_same_place(&it, &step.deduction)
            && test(&it)
        {
            same = Some(Step::new(step.technique, position, it));
        }
        if same.is_some() { ENOUGH } else { GO_ON }
    });
    same
}

/// Tells the candidates that lie where the step looks. Most steps rest on no others.
pub(super) fn is_near(step: &Step) -> impl Fn(&Candidate) -> bool + use<> {
    let (shape, digits) = (step.rules().shape(), step.digits());
    let houses: CellSet = step.houses().flat_map(|house| shape.cells_in(house)).collect();
    let (cells, marked) = (step.cells(), step.rule_cells());
    let is_about_places = step.deduction.placement.is_some() && !(houses | marked).is_empty();
    move |&(cell, digit)| {
        !is_about_places && (cells | marked).contains(cell)
            || digits.contains(digit) && (houses | marked).contains(cell)
    }
}

/// Those of `removed` that must be gone from `start` for the step to rule out what is wanted. Earlier
/// ones are preferred.
pub(super) fn for_result(
    step: &Step,
    wanted: &[Candidate],
    start: &Candidates,
    removed: &[Candidate],
) -> Vec<Candidate> {
    fewest(step, start, removed, &|position| again(step, position, wanted).is_some())
}

/// Those of `removed` that must be gone from `start` for all that the step says to be true.
pub(in crate::logic) fn for_wording(
    step: &Step,
    start: &Candidates,
    removed: &[Candidate],
) -> Vec<Candidate> {
    if !is_traced(step.technique) {
        let (shape, digits, cells) = (start.shape(), step.digits(), step.cells());
        let is_in_link = |&(cell, digit): &Candidate| {
            digits.contains(digit) && (shape.peers(cell) & cells).len() >= 2
        };
        let (near, settled) = (is_near(step), step.settled());
        let settles = |&(cell, digit): &Candidate| {
            settled.is_some_and(|it| match it.house {
                Some(house) => digit == it.digit && shape.members(house).contains(cell),
                None => cell == it.cell,
            })
        };
        let is_needed = |it: &Candidate| near(it) || is_in_link(it) || settles(it);
        return removed.iter().copied().filter(is_needed).collect();
    }
    fewest(step, start, removed, &|position| anew(step, position).is_some())
}

/// The step with the same pattern in a position with more candidates, if it concludes as much there.
pub(in crate::logic) fn anew(step: &Step, position: &Candidates) -> Option<Step> {
    let (own, settled) = (&step.deduction, step.settled());
    let says_the_same = |it: &Deduction| {
        (it.cells, it.digits, &it.roles) == (own.cells, own.digits, &own.roles)
            && own.eliminations.iter().all(|gone| it.eliminations.contains(gone))
            && (settled.is_none()
                || it.settled(position.shape(), |cell| position.options(cell)) == settled)
    };
    is_traced(step.technique).then(|| find(step, position, says_the_same))?
}

type Test<'a> = &'a dyn Fn(&Candidates) -> bool;

fn fewest(step: &Step, start: &Candidates, removed: &[Candidate], holds: Test) -> Vec<Candidate> {
    if removed.is_empty() || holds(start) {
        return Vec::new();
    }
    let near = Vec::from_iter(removed.iter().copied().filter(is_near(step)));
    let is_enough = !near.is_empty() && holds(&without(start, &near));
    halve(start, if is_enough { &near } else { removed }, holds)
}

/// Junker's QuickXplain. The test fails in the position, and holds once all the candidates are gone.
fn halve(position: &Candidates, candidates: &[Candidate], holds: Test) -> Vec<Candidate> {
    if candidates.len() == 1 {
        return candidates.to_vec();
    }
    let needed = |among, gone: &[Candidate]| {
        let position = without(position, gone);
        let is_enough = !gone.is_empty() && holds(&position);
        if is_enough { Vec::new() } else { halve(&position, among, holds) }
    };
    let (first, second) = candidates.split_at(candidates.len() / 2);
    let of_second = needed(second, first);
    [needed(first, &of_second), of_second].concat()
}

fn without(position: &Candidates, candidates: &[Candidate]) -> Candidates {
    let mut position = position.clone();
    candidates.iter().for_each(|&(cell, digit)| position.eliminate(cell, digit, &mut |_| ()));
    position
}
