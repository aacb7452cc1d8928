//! One given or one rule of a setup.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit, Message, Rule, Setup, message::Argument};

/// A clue that a setup has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Clue {
    /// The given in this cell.
    Given(Cell),
    /// The rule at this index of [`Setup::rules`].
    Rule(usize),
}

/// A clue that a setup could have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum NewClue {
    Given(Cell, Digit),
    Rule(Rule),
}

impl NewClue {
    /// It has none if it is a rule for the whole board.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Given(cell, _) => (*cell).into(),
            Self::Rule(rule) => rule.cell_set(),
        }
    }
}

impl Setup {
    /// What the clue says. `None` if the setup does not have it.
    pub fn clue(&self, clue: Clue) -> Option<NewClue> {
        match clue {
            Clue::Given(cell) => {
                self.clues.filled().find(|it| it.0 == cell).map(|it| NewClue::Given(cell, it.1))
            }
            Clue::Rule(index) => self.rules.get(index).cloned().map(NewClue::Rule),
        }
    }

    /// Adds the clue. A given replaces any in its cell.
    pub fn add(&mut self, clue: NewClue) {
        match clue {
            NewClue::Given(cell, digit) => self.clues.set(cell, Some(digit)),
            NewClue::Rule(rule) => self.rules.push(rule),
        }
    }

    /// Takes the clue away. The rules after it move up.
    pub fn remove(&mut self, clue: Clue) {
        match clue {
            _ if self.clue(clue).is_none() => {}
            Clue::Given(cell) => self.clues.set(cell, None),
            Clue::Rule(index) => _ = self.rules.remove(index),
        }
    }

    /// `the 6 in r4c5` or `the 12 cage at r1c1`, to format in any language.
    pub fn clue_name(&self, clue: &NewClue) -> Message {
        let shape = self.size().shape();
        match clue {
            NewClue::Given(cell, digit) => Message::new("clue-name-given")
                .with("cell", Argument::cell(shape, *cell))
                .with_number("digit", digit.get().into()),
            NewClue::Rule(rule) => rule.full_name(shape),
        }
    }
}
