//! Finds a few clues that have no solution together, and the single changes that would give one.
//!
//! Each clue is left out in turn, and stays out if the rest still have no solution. The order decides how
//! many remain, so that is done from around each of several places, and the smallest set is kept.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Clue, NewClue,
    sketch::{Sketch, Trial},
};
use crate::{Grid, Rule, search::Solutions};

/// The places, along each side of the board.
const PLACES: usize = 3;
/// While the orders are compared, a clue stays in unless so short a search does without it.
const LEAST_SLICES: u32 = 8;
/// The same for the last pass over the smallest set, and for each repair.
const THOROUGH_SLICES: u32 = 400;

/// Why a setup has no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// The smallest set that was found to have no solution. Without any one of them the others have one,
    /// unless that is too hard to settle. Regions are listed only if they fail alone. A dot
    /// that only lifts a negative rule from its edge is not listed.
    pub clues: Vec<Clue>,
    /// Each of those clues that could be the only one at fault. Those that leave one solution come first.
    pub repairs: Vec<Repair>,
}

/// One change that gives a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// The clue to take away.
    pub clue: Clue,
    /// The digit or the cage's sum that the other clues give in its place, if they have one solution.
    pub replacement: Option<NewClue>,
}

enum Stage {
    /// Proving that the whole has no solution.
    Proving,
    /// The last of `untried` is left out, with those in `left_out`.
    Shrinking { left_out: Vec<Clue>, untried: Vec<Clue> },
    /// The clue at this index of the conflict is left out of the whole.
    Repairing(usize),
}

pub(super) struct Search {
    sketch: Sketch,
    stage: Stage,
    trial: Trial,
    /// The slices that the proof took, and then those that each trial may take.
    slices: u32,
    passes: usize,
    found: Conflict,
}

impl Search {
    pub fn new(sketch: Sketch) -> Self {
        let (trial, found) = (Trial::new(&sketch, 1, u32::MAX), Conflict::default());
        Self { sketch, stage: Stage::Proving, trial, slices: 0, passes: 0, found }
    }

    pub fn advance(&mut self) -> Option<Conflict> {
        self.slices = self.slices.saturating_add(matches!(self.stage, Stage::Proving).into());
        let found = self.trial.advance()?;
        let has_none = found.as_ref().is_some_and(|found| found.count == 0);
        match &mut self.stage {
            Stage::Proving if !has_none => return Some(Conflict::default()),
            Stage::Proving => {
                self.slices = self.slices.saturating_mul(2).max(LEAST_SLICES);
                self.found.clues = self.sketch.clues();
                self.begin_pass();
            }
            Stage::Shrinking { left_out, untried } => {
                left_out.extend(untried.pop().filter(|_| has_none))
            }
            Stage::Repairing(at) => {
                let clue = self.found.clues[std::mem::replace(at, *at + 1)];
                self.found
                    .repairs
                    .extend(found.and_then(|found| repair(&self.sketch, clue, found)));
            }
        }
        self.begin_trial()
    }

    fn begin_pass(&mut self) {
        let (all, side) = (self.sketch.clues(), self.sketch.givens.size().side());
        let is_last = self.passes == PLACES * PLACES;
        let middle = [self.passes / PLACES, self.passes % PLACES]
            .map(|at| (2 * at + 1) * side / (2 * PLACES));
        let distance = |(row, column): (usize, usize)| {
            row.abs_diff(middle[0]).pow(2) + column.abs_diff(middle[1]).pow(2)
        };
        let (mut untried, left_out): (Vec<Clue>, Vec<Clue>) =
            all.into_iter().partition(|clue| !is_last || self.found.clues.contains(clue));
        // The furthest go first. A rule for the whole board does the work of many clues, and so goes last.
        untried.sort_by_key(|&clue| self.sketch.place_of(clue).map(distance));
        if is_last {
            self.slices = self.slices.max(THOROUGH_SLICES);
        }
        (self.stage, self.passes) = (Stage::Shrinking { left_out, untried }, self.passes + 1);
    }

    /// Returns the conflict if no trial is left.
    fn begin_trial(&mut self) -> Option<Conflict> {
        while let Stage::Shrinking { left_out, untried } = &self.stage {
            if let Some(&next) = untried.last() {
                let rest = self.sketch.ignoring(&[&left_out[..], &[next]].concat());
                self.trial = Trial::new(&rest, 1, self.slices);
                return None;
            }
            let mut kept = self.sketch.clues();
            kept.retain(|clue| !left_out.contains(clue));
            if kept.len() < self.found.clues.len() {
                self.found.clues = kept;
            }
            match self.passes <= PLACES * PLACES {
                true => self.begin_pass(),
                false => self.stage = Stage::Repairing(0),
            }
        }
        let Stage::Repairing(at) = self.stage else { return None };
        let Some(&clue) = self.found.clues.get(at) else { return Some(self.finish()) };
        let mut rest = self.sketch.without(clue);
        if let Some(cage) = self.sketch.cage(clue) {
            rest = rest.with(&NewClue::Rule(Rule::cage(cage.cells.clone(), None)));
        }
        self.trial = Trial::new(&rest, 2, self.slices);
        None
    }

    fn finish(&mut self) -> Conflict {
        let mut found = std::mem::take(&mut self.found);
        if found.clues.is_empty() {
            found
                .clues
                .extend(self.sketch.rules.list().iter().position(Rule::is_layout).map(Clue::Rule));
        }
        found.repairs.sort_by_key(|repair| Reverse(repair.replacement.is_some()));
        found
    }
}

fn repair(sketch: &Sketch, clue: Clue, found: Solutions) -> Option<Repair> {
    let solution: Grid = found.first?;
    let replacement = match (clue, sketch.cage(clue)) {
        (Clue::Given(cell), _) => solution[cell].map(|digit| NewClue::Given(cell, digit)),
        (_, Some(cage)) => {
            let digits = cage.cells.iter().filter_map(|&cell| solution[cell]);
            let sum = digits.map(|digit| u16::from(digit.get())).sum();
            Some(NewClue::Rule(Rule::cage(cage.cells.clone(), Some(sum))))
        }
        _ => None,
    };
    Some(Repair { clue, replacement: replacement.filter(|_| found.count == 1) })
}
