//! What the rules alone have against a digit, for a player who knows no technique.

use super::Exercise;
use crate::{Cell, Digit, Grid};

/// Why a digit cannot stay in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It breaks a rule as it stands.
    BreaksRule,
    /// No digit would be left for this cell.
    LeavesNothingFor(Cell),
    /// The same, once each cell that has one digit left is filled.
    LeadsToNothingFor(Cell),
}

impl Exercise {
    /// `None` for a right digit, and for a wrong one that it takes a technique to refute.
    pub fn objection(&self, cell: Cell, digit: Digit) -> Option<Objection> {
        let (rules, mut board) = (self.rules(), self.board().clone());
        (cell.index() < board.size().area()).then_some(())?;
        board.set(cell, Some(digit));
        if !rules.allows(&board) {
            return Some(Objection::BreaksRule);
        }
        let mut objection: fn(Cell) -> Objection = Objection::LeavesNothingFor;
        loop {
            let blanks = board.cells().filter(|&cell| board[cell].is_none());
            let options = blanks.map(|cell| (cell, self.allowed(&board, cell)));
            match options.min_by_key(|(_, digits)| digits.len())? {
                (cell, digits) if digits.is_empty() => return Some(objection(cell)),
                (cell, digits) if digits.len() == 1 => board.set(cell, Some(digits[0])),
                _ => return None,
            }
            objection = Objection::LeadsToNothingFor;
        }
    }

    fn allowed(&self, board: &Grid, cell: Cell) -> Vec<Digit> {
        let (rules, mut tried) = (self.rules(), board.clone());
        let fits = |&digit: &Digit| {
            tried.set(cell, Some(digit));
            rules.allows(&tried)
        };
        rules.candidates_in(board, cell).iter().filter(fits).collect()
    }
}
