//! Exercises: positions in which the player practises one technique.

mod objection;
mod quiet;
mod uses;

use serde::{Deserialize, Serialize};

use super::{Hint, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules, candidates::Candidates};
pub use objection::Objection;

/// A position in which a technique applies and nothing from a lower level does. At the easy level,
/// no easier technique does.
///
/// ```
/// use sparkdoku_engine::{Answer, Exercise, Marking, Size, Technique};
///
/// let exercise = Exercise::new(Size::Nine, Technique::XWing, 1).unwrap();
/// let (cell, digit) = exercise.example().step().eliminations().next().unwrap();
/// assert!(matches!(exercise.mark(Answer::RuleOut(cell, digit)), Marking::Right(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// Its clues are all the digits placed so far.
    puzzle: Puzzle,
    candidates: Vec<DigitSet>,
    /// The digits that are not clues, for a technique that depends on that.
    entered: CellSet,
    /// The smallest use of the technique for each answer, the best example first.
    uses: Vec<Step>,
    /// What the level's other techniques show.
    by_others: Vec<(Answer, Technique)>,
}

/// What a player concludes about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Answer {
    /// The cell holds this digit.
    Place(Cell, Digit),
    /// The cell cannot hold this digit.
    RuleOut(Cell, Digit),
}

/// Whether an [`Answer`] is right, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The technique shows it, in this step.
    Right(Box<Hint>),
    /// The cell is not empty.
    Filled,
    /// The digit is no candidate there: this peer holds it. With none, an earlier step ruled it out,
    /// or the board has no such cell or digit.
    NoCandidate(Option<Cell>),
    /// The solution says otherwise.
    False,
    /// It is true, but the technique does not show it. The one that is named does.
    Unproven(Option<Technique>),
}

impl Exercise {
    /// `None` unless the technique has a use that is typical of it.
    pub(crate) fn of(position: &Candidates, solution: Grid, technique: Technique) -> Option<Self> {
        Some(Self {
            entered: if technique == Technique::AvoidableRectangle {
                position.entered()
            } else {
                CellSet::default()
            },
            uses: uses::of(technique, position)?,
            by_others: uses::of_others(technique, position),
            puzzle: Puzzle::proven_with_rules(position.rules(), position.grid().clone(), solution),
            candidates: position.shape().cells().map(|cell| position.digits(cell)).collect(),
        })
    }

    /// The rules of the board.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The position as a puzzle, whose clues are the digits on the board.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The digits on the board.
    pub fn board(&self) -> &Grid {
        self.puzzle.clues()
    }

    /// The digits to show as clues. These are all of the board's, unless the technique depends on
    /// which were entered.
    pub fn clues(&self) -> Grid {
        let mut clues = self.board().clone();
        clues
            .cells()
            .filter(|&cell| self.entered.contains(cell))
            .for_each(|cell| clues.set(cell, None));
        clues
    }

    /// The candidates that earlier steps have left in a cell.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }

    /// The clearest use of the technique.
    pub fn example(&self) -> Hint {
        self.hint(&self.uses[0])
    }

    /// Any use of the technique is right: what it places or rules out, or what that alone leads to.
    pub fn mark(&self, answer: Answer) -> Marking {
        let (Answer::Place(cell, digit) | Answer::RuleOut(cell, digit)) = answer;
        let board = self.board();
        if cell.index() >= board.size().area() {
            return Marking::NoCandidate(None);
        }
        let direct = self.uses.iter().find(|step| uses::answers(step).any(|it| it == answer));
        if let Some(step) =
            direct.or_else(|| self.uses.iter().find(|step| self.leads_to(step, answer)))
        {
            Marking::Right(self.hint(step).into())
        } else if self.candidates(cell).is_empty() {
            Marking::Filled
        } else if !self.candidates(cell).contains(digit) {
            Marking::NoCandidate(
                self.rules().shape().peers(cell).iter().find(|&peer| board[peer] == Some(digit)),
            )
        } else if (self.puzzle.solution()[cell] == Some(digit))
            != matches!(answer, Answer::Place(..))
        {
            Marking::False
        } else {
            Marking::Unproven(
                self.by_others.iter().find(|other| other.0 == answer).map(|other| other.1),
            )
        }
    }

    /// Whether the answer follows at once from the step. A rival is another candidate of the cell, or
    /// the same digit elsewhere in a house. The step must remove a placement's last rivals, or place
    /// a rival of what is ruled out.
    fn leads_to(&self, step: &Step, answer: Answer) -> bool {
        let (Answer::Place(cell, digit) | Answer::RuleOut(cell, digit)) = answer;
        let shape = self.rules().shape();
        let in_cell = (self.candidates(cell) - digit.into()).iter().map(|other| (cell, other));
        let in_house = |house| {
            let places = shape
                .cells_in(house)
                .filter(|&at| at != cell && self.candidates(at).contains(digit));
            Vec::from_iter(places.map(|at| (at, digit)))
        };
        let mut groups = shape.houses_of(cell).map(in_house).chain([in_cell.collect()]);
        self.candidates(cell).contains(digit)
            && groups.any(|rivals| match answer {
                Answer::Place(..) => {
                    !rivals.is_empty()
                        && rivals.iter().all(|&rival| step.eliminations().any(|it| it == rival))
                }
                Answer::RuleOut(..) => step.placements().any(|placed| rivals.contains(&placed)),
            })
    }

    fn hint(&self, step: &Step) -> Hint {
        Hint::on_board(step.clone(), self.board(), self.candidates.clone())
    }
}
