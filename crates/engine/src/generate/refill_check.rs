//! The fast check of a removal: can singles, locked candidates and subsets refill the group?
//!
//! They solved the puzzle before the removal, so if they refill the group they still solve it. None
//! of them assumes uniqueness, so that also proves the solution unique, with no search.

use super::goal::{Goal, Verdict};
use crate::{
    CellSet, Grid, Level, Size, Technique, classic,
    logic::BulkSolver,
    search::{
        self,
        six::{self, Needs},
    },
};

/// `clues` are already without the group. `None` if only the slow check can decide.
pub(super) fn check(clues: &Grid, group: CellSet, goal: Goal) -> Option<Verdict> {
    const LEAVE_OUT: Verdict = Verdict::LeaveOut { score: None };
    let size = clues.size();
    let toolkit = match goal {
        Goal::Level(level) if level.has_too_few(clues) => {
            return Some(Verdict::PutBack);
        }
        // A 4×4's level is its number of clues, whichever singles solve it.
        Goal::Level(_) if size == Size::Four => Technique::NakedSingle,
        _ => goal.toolkit()?.min(Level::Hard.toolkit()),
    };
    // The 9×9 kernel applies exactly the medium toolkit, many times faster. It serves for the easy
    // level too: with so many clues, the level check at the end of the dig seldom fails.
    if size == Size::Nine && toolkit >= Level::Easy.toolkit() {
        if search::is_solved_by_simple_steps(clues) {
            return Some(LEAVE_OUT);
        } else if toolkit <= Level::Medium.toolkit() || classic::count_solutions(clues, 2) > 1 {
            return Some(Verdict::PutBack);
        }
    }
    if size == Size::Six && toolkit >= Technique::NakedSingle {
        match six::needs(clues) {
            Needs::Singles => return Some(LEAVE_OUT),
            Needs::AnotherClue => return Some(Verdict::PutBack),
            Needs::More => {}
        }
    }
    if BulkSolver::new(clues).as_mut().is_some_and(|solver| solver.solve_cells(group, toolkit)) {
        Some(LEAVE_OUT)
    } else if goal.is_above(Level::Hard) {
        None
    } else {
        Some(Verdict::PutBack)
    }
}
