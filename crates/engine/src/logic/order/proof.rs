//! Works back along a trail, from a digit or an elimination to the steps that it needs.

use super::{Candidate, Trail, premises};
use crate::{CellSet, Step, candidates::Candidates};

/// What it takes to read any step, in tenths on the rating's scale.
const EFFORT_OF_READING: usize = 45;
/// No step takes less.
pub(super) const LEAST_EFFORT: usize = EFFORT_OF_READING + 12;

fn effort(step: &Step) -> usize {
    let further_houses = step.houses().count().saturating_sub(1);
    let named: CellSet = step.cells() | step.eliminations().map(|(cell, _)| cell).collect();
    let cost = usize::from(step.technique().least_cost());
    let sentences = step.deduction.proof.as_ref().map_or(0, |proof| proof.length());
    EFFORT_OF_READING + cost + 20 * sentences + 2 * named.len() + 3 * further_houses
}

/// A quick guess at the effort of a digit, to choose which ones to work back from.
pub(super) fn estimate(trail: &Trail, goal: &Step) -> usize {
    let (is_near, mut causes) = (premises::is_near(goal), Vec::<(&Step, usize)>::new());
    for &(candidate, round) in trail.removed.iter().filter(|it| is_near(&it.0)) {
        let removes = |step: &Step| step.deduction.eliminations.contains(&candidate);
        if !causes.iter().any(|it| removes(it.0)) {
            causes.extend(trail.rounds[round].iter().find(|it| removes(it)).map(|it| (it, round)));
        }
    }
    effort(goal) + causes.iter().map(|&(step, round)| effort(step) * (round + 1)).sum::<usize>()
}

/// A step of the trail, with those of its eliminations that later steps need.
type Use<'a> = (&'a Step, Vec<Candidate>);

/// Steps that each hold on the candidates that those before them leave.
pub(super) struct Proof(Vec<Step>);

impl Proof {
    /// For a digit of the trail's latest round. Gives up once it is sure to take far more than `limit`.
    pub fn of_digit(trail: &Trail, goal: &Step, limit: usize) -> Option<Self> {
        let room = limit.checked_sub(effort(goal))?;
        let removed = Vec::from_iter(trail.removed.iter().map(|it| it.0));
        let needed = premises::for_result(goal, &[], trail.start, &removed);
        // Some of the steps may yet turn out to be spare.
        let mut uses = work_back(trail, needed, room.saturating_add(room / 2))?;
        uses.push((goal, Vec::new()));
        Self::shortest(trail.start, uses, &[])
    }

    pub fn of_eliminations(trail: &Trail, wanted: &[Candidate]) -> Option<Self> {
        Self::shortest(trail.start, work_back(trail, wanted.to_vec(), usize::MAX)?, wanted)
    }

    pub fn effort(&self) -> usize {
        self.0.iter().map(effort).sum()
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.0
    }

    /// Leaves out each step whose work a later one does too.
    fn shortest(start: &Candidates, mut uses: Vec<Use>, wanted: &[Candidate]) -> Option<Self> {
        let mut proof = Self::replay(start, &uses, wanted)?;
        for at in (0..uses.len().saturating_sub(1)).rev() {
            let spare = uses.remove(at);
            match Self::replay(start, &uses, wanted) {
                Some(shorter) => proof = shorter,
                None => uses.insert(at, spare),
            }
        }
        Some(proof)
    }

    /// Finds each step anew, so that it speaks of the candidates that the reader has.
    fn replay(start: &Candidates, uses: &[Use], wanted: &[Candidate]) -> Option<Self> {
        let (mut position, mut steps) = (start.clone(), Vec::new());
        let left = |position: &Candidates, candidates: &[Candidate]| {
            let is_left = |&(cell, digit): &Candidate| position.digits(cell).contains(digit);
            Vec::from_iter(candidates.iter().copied().filter(is_left))
        };
        for (step, needed) in uses {
            let needed = left(&position, needed);
            if !needed.is_empty() || step.deduction.placement.is_some() {
                let step = premises::again(step, &position, &needed)?;
                step.apply_to(&mut position);
                steps.push(step);
            }
        }
        left(&position, wanted).is_empty().then_some(Self(steps))
    }
}

/// The steps that rule out the open candidates, and those that they rest on, in the order of the trail.
fn work_back<'a>(
    trail: &'a Trail,
    mut open: Vec<Candidate>,
    mut room: usize,
) -> Option<Vec<Use<'a>>> {
    let mut uses = Vec::new();
    for (round, steps) in trail.rounds.iter().enumerate().rev() {
        let before = trail.removed.iter().take_while(|it| it.1 < round);
        let mut before = Vec::from_iter(before.map(|it| it.0));
        loop {
            let of_step = |step: &'a Step| {
                (step, Vec::from_iter(step.eliminations().filter(|it| open.contains(it))))
            };
            let useful = steps.iter().map(of_step).filter(|it| !it.1.is_empty());
            let Some((step, wanted)) = useful.min_by_key(|it| 64 * effort(it.0) / it.1.len())
            else {
                break;
            };
            room = room.checked_sub(effort(step))?;
            open.retain(|it| !wanted.contains(it));
            // What is needed anyway costs nothing more.
            before.sort_by_key(|it| !open.contains(it));
            for premise in trail.premises(step, &wanted, &before) {
                open.extend((!open.contains(&premise)).then_some(premise));
            }
            uses.push((step, wanted));
        }
    }
    uses.reverse();
    Some(uses)
}
