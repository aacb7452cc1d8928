//! Hints: the step to show a player who is stuck, with the position that it starts from.

mod causes;
mod evidence;
mod grounds;
mod obstacle;
mod reason;
mod search;
mod variant;
mod where_to_look;

use serde::{Deserialize, Serialize};

use super::{Step, wording::Wording};
use crate::{Cell, DigitSet, Grid, House, Symbols, candidates::Candidates};
use evidence::Evidence;
use grounds::Grounds;
pub(crate) use search::HintSearch;

/// The easiest useful step from a player's position, with the candidates that it starts from.
///
/// ```
/// use sparkdoku_engine::{Puzzle, Symbols};
///
/// let puzzle = Puzzle::new("...3..4114..3...".parse()?)?;
/// let hint = puzzle.hint(puzzle.clues(), &[]).unwrap();
/// assert_eq!(
///     hint.reason_message(Symbols::FromOne).to_string(),
///     "In the top-right box, only r1c3 is empty and only 2 is missing, so r1c3 is 2."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub(super) step: Box<Step>,
    pub(super) candidates: Vec<DigitSet>,
    /// The digits placed before the step.
    board: Box<Grid>,
    grounds: Grounds,
    /// In a variant, the next hint's step. It takes too long to find while a hint is being worded.
    next: Option<Box<Step>>,
}

impl Hint {
    pub(crate) fn new(step: Step, position: &Candidates) -> Self {
        let candidates = position.shape().cells().map(|cell| position.digits(cell)).collect();
        Self::on_board(step, position.grid(), candidates)
    }

    pub(super) fn on_board(step: Step, board: &Grid, candidates: Vec<DigitSet>) -> Self {
        let (step, board) = (step.into(), board.clone().into());
        Self { step, candidates, board, grounds: Grounds::default(), next: None }
    }

    /// The steps that the reason gives first, because the player's board does not show what they
    /// rule out.
    pub fn grounds(&self) -> &[Hint] {
        &self.grounds.steps
    }

    /// The step.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The cell's candidates before the step. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }

    /// The placed digits that [the reason](Self::reason_message) rests on, each with the row, column or
    /// box along which it blocks.
    pub fn blockers(&self) -> Vec<(Cell, House)> {
        if !self.has_classic_reason() {
            return self.variant_blockers().unwrap_or_default();
        }
        Evidence::of(&self.step, &self.board).named_blockers(&self.step).to_vec()
    }

    /// The classic reasons speak of rows, columns and boxes, and of nothing else.
    fn has_classic_reason(&self) -> bool {
        self.step.rules().is_classic() && self.board.size().has_boxes()
    }

    pub(super) fn position(&self) -> Option<Candidates> {
        let mut position = Candidates::with_rules(self.step.rules(), &self.board)?;
        for cell in position.shape().cells() {
            for digit in (position.digits(cell) - self.candidates(cell)).iter() {
                position.eliminate(cell, digit, &mut |_| ());
            }
        }
        Some(position)
    }

    fn wording(&self, symbols: Symbols) -> Wording<'_> {
        Wording {
            names_boxes_by_position: true,
            is_beside_board: true,
            ..self.step.wording(symbols)
        }
    }
}
