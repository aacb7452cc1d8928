//! Assesses a digit that the player entered: which step proves a right one, or rules out a wrong one.

use serde::{Deserialize, Serialize};

use super::{
    Grader, Hint, Step, Technique,
    deduction::Deduction,
    found::{self, ENOUGH, GO_ON},
};
use crate::{Cell, Digit, Grid, Level, Puzzle, candidates::Candidates};

/// What logic says of one digit entered on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assessment {
    /// It is right, and singles lead to it.
    Singles,
    /// It is right, and this is the hardest step on the easiest way to it.
    Needs(Box<Hint>),
    /// It is wrong, and this peer held the digit.
    Clash(Cell),
    /// It is wrong, as one single, locked candidate or subset showed.
    RuledOut(Box<Hint>),
    /// It is wrong, and nothing so simple showed that.
    Guess,
    /// The cell, the digit or the board belongs to another size than the puzzle's.
    OutOfRange,
}

/// A resumable assessment of one entry. Each call solves up to the next hard step.
pub(crate) struct Assessor {
    /// `None` if the entry or the board does not fit the puzzle.
    grader: Option<Grader>,
    entry: (Cell, Digit),
    is_right: bool,
    hardest: Option<Hint>,
}

impl Assessor {
    pub fn new(puzzle: &Puzzle, board: &Grid, cell: Cell, digit: Digit) -> Self {
        let size = puzzle.clues().size();
        let fits =
            board.size() == size && cell.index() < size.area() && digit.index() < size.side();
        let grader = Grader::with_rules(
            puzzle.rules(),
            &puzzle.right_digits(board),
            Level::HARDEST.toolkit(),
        )
        .filter(|_| fits);
        Self {
            grader,
            entry: (cell, digit),
            is_right: puzzle.solution()[cell] == Some(digit),
            hardest: None,
        }
    }

    pub fn advance(&mut self) -> Option<Assessment> {
        let Some(grader) = &mut self.grader else { return Some(Assessment::OutOfRange) };
        if !self.is_right {
            return Some(refute(grader.position(), self.entry));
        }
        let (cell, digit) = self.entry;
        grader.apply_singles();
        if grader.position().grid()[cell].is_some() {
            return Some(
                self.hardest
                    .take()
                    .map_or(Assessment::Singles, |hint| Assessment::Needs(hint.into())),
            );
        }
        let before = grader.position().clone();
        let Some(technique) = grader.advance() else {
            let trial =
                Step::new(Technique::TrialAndError, &before, Deduction::single(cell, digit, None));
            return Some(Assessment::Needs(Hint::new(trial, &before).into()));
        };
        if self.hardest.as_ref().is_none_or(|hint| hint.step().technique() < technique) {
            self.hardest = technique.best_step(&before).map(|step| Hint::new(step, &before));
        }
        None
    }
}

fn refute(position: &Candidates, (cell, digit): (Cell, Digit)) -> Assessment {
    let (peers, mut board) = (position.shape().peers(cell), position.grid().clone());
    if let Some(peer) = peers.iter().find(|&peer| board[peer] == Some(digit)) {
        return Assessment::Clash(peer);
    }
    // The entry may have replaced the right digit, which must not count as known.
    board.set(cell, None);
    let Some(position) = &Candidates::with_rules(position.rules(), &board) else {
        return Assessment::Guess;
    };
    let refutes = |deduction: &Deduction| {
        deduction.eliminations.contains(&(cell, digit))
            || deduction
                .placement
                .is_some_and(|(at, placed)| at == cell || placed == digit && peers.contains(at))
    };
    let step = Level::Hard.toolkit().and_easier(position.rules()).iter().find_map(|&technique| {
        let mut step = None;
        found::each(technique.finder(), position, |deduction, _| {
            step = refutes(&deduction).then(|| Step::new(technique, position, deduction));
            if step.is_some() { ENOUGH } else { GO_ON }
        });
        step
    });
    step.map_or(Assessment::Guess, |step| Assessment::RuledOut(Hint::new(step, position).into()))
}
