//! Joins a killer's cages until it is a master puzzle.
//!
//! Grading costs a hundred times as much as a search, so each join faces the cheapest checks first.

use std::ops::RangeInclusive;

use super::{
    brief::Brief,
    draft::{Draft, Effort, SLICES_PER_SHORT_PROOF},
    flaws::{self, Judged},
};
use crate::{
    Cell, Level,
    logic::BulkSolver,
    random::Random,
    search::{Explorer, freedom},
};

/// The [`freedom`] that the cages leave before any guess. Below the range a draft is seldom a master
/// puzzle, and above it seldom has a way in.
const FREEDOM: RangeInclusive<u32> = 2600..=3400;
/// A draft that takes more work to grade is given up.
const MOST_WORK_OF_GRADING: u64 = 400_000;
const MOST_RECUTS: u32 = 100;

pub(super) struct Joining {
    brief: Brief,
    draft: Draft,
    walls: Vec<[Cell; 2]>,
    recuts: u32,
}

enum Join {
    /// The draft is not worth grading yet, or is below master.
    Keep,
    Finish(Judged),
    /// The draft is too hard, has several solutions, or can do without one of its variants.
    Undo,
}

pub(super) enum Joined {
    Master(Box<Draft>, Judged),
    /// No join made a master puzzle of the draft.
    GaveUp,
}

impl Joining {
    pub fn new(brief: Brief, draft: Draft, random: &mut Random) -> Self {
        Self { brief, walls: draft.walls(brief.symmetry, random), draft, recuts: 0 }
    }

    /// Tries one join. It returns the result once there is one.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Joined> {
        let (draft, symmetry) = (&self.draft, self.brief.symmetry);
        let (changed, recut) = match self.walls.pop() {
            Some(wall) => (draft.without_wall(wall, symmetry, random)?, None),
            None if self.recuts == MOST_RECUTS => return Some(Joined::GaveUp),
            // Cutting a few cages anew stays nearer to the level than a new draft would.
            None => {
                self.recuts += 1;
                let cells = draft.patch(draft.rules.shape().all_cells(), symmetry, random)?;
                let cages = draft.proposal(symmetry, random).cages(cells)?;
                (draft.with_cages(cells, cages), Some(cells))
            }
        };
        match self.judge(&changed, effort).unwrap_or(Join::Undo) {
            Join::Keep => self.draft = changed,
            Join::Finish(judged) => return Some(Joined::Master(changed.into(), judged)),
            Join::Undo => return None,
        }
        if let Some(cells) = recut {
            self.walls = self.draft.walls(symmetry, random);
            self.walls.retain(|wall| wall.iter().any(|&cell| cells.contains(cell)));
        }
        None
    }

    fn judge(&self, draft: &Draft, effort: &mut Effort) -> Option<Join> {
        let mut explorer = Explorer::new(&draft.rules, &draft.clues)?.strengthened()?;
        let open = explorer.freedom();
        if open > *FREEDOM.end() {
            return Some(Join::Undo);
        }
        explorer.begin(&[], 2, None);
        let found = (0..SLICES_PER_SHORT_PROOF).find_map(|_| {
            effort.0 += Effort::SLICE;
            explorer.advance()
        });
        if found?.count != 1 {
            return Some(Join::Undo);
        } else if open < *FREEDOM.start() {
            return Some(Join::Keep);
        }
        let every_cell = draft.rules.shape().all_cells();
        let mut solver = BulkSolver::with_rules(&draft.rules, &draft.clues)?;
        solver.solve_cells_greedily(every_cell, Level::Hard.toolkit(), &mut effort.0, u64::MAX);
        let position = solver.position();
        // A puzzle must have a way in: its first digit needs no technique above hard.
        if *position.grid() == draft.clues {
            return Some(Join::Undo);
        } else if freedom(every_cell.iter().map(|it| position.digits(it))) < *FREEDOM.start() {
            return Some(Join::Keep);
        }
        let judged = flaws::of_solve(self.brief, draft, effort, MOST_WORK_OF_GRADING)?;
        Some(if judged.level == Level::Master { Join::Finish(judged) } else { Join::Keep })
    }
}
