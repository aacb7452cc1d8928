//! The arithmetic that a player of a variant would otherwise do on paper. It reads only the rules and
//! the digits that it is given, and never a solution.

mod arrange;
mod combinations;
mod total;

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Grid, Rule, RuleKind, Rules, Size};

use super::Action;
pub use combinations::{Combination, MOST_COMBINATIONS};
pub use total::sum_of_cells;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: u16,
}

impl Cage {
    /// Whether any different digits make its sum.
    pub fn is_possible(self, size: Size) -> bool {
        !size.combinations(self.cells.len(), self.sum).is_empty()
    }
}

/// A rule by which some digits add up.
#[derive(Clone, Debug, PartialEq)]
pub enum Sum {
    Cage(Cage),
    /// A circle of several cells is read as one number.
    Arrow {
        circle: Vec<Cell>,
        shaft: Vec<Cell>,
    },
    /// A little killer's.
    Diagonal {
        cells: Vec<Cell>,
        sum: u16,
    },
    Sandwich {
        line: Vec<Cell>,
        sum: u16,
    },
}

impl Sum {
    /// Cages come first, and then those on the fewest cells.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut all = Vec::from_iter(rules.list().iter().filter_map(Self::of));
        all.sort_by_key(|sum| (!matches!(sum, Self::Cage(_)), sum.cells().len()));
        all
    }

    fn of(rule: &Rule) -> Option<Self> {
        let value = rule.value()?;
        Some(match rule.kind {
            RuleKind::Cage => Self::Cage(Cage { cells: rule.cell_set(), sum: value }),
            RuleKind::Arrow => {
                // The line starts in the circle.
                let (circle, line) = rule.cells.split_at_checked(value.into())?;
                Self::Arrow { circle: circle.into(), shaft: line.get(1..)?.into() }
            }
            RuleKind::LittleKiller => Self::Diagonal { cells: rule.cells.to_vec(), sum: value },
            RuleKind::Sandwich => Self::Sandwich { line: rule.cells.to_vec(), sum: value },
            _ => return None,
        })
    }

    /// With an arrow's circle, and all of a sandwich's line.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cage(cage) => cage.cells,
            Self::Arrow { circle, shaft } => circle.iter().chain(shaft).copied().collect(),
            Self::Diagonal { cells, .. } | Self::Sandwich { line: cells, .. } => {
                cells.iter().copied().collect()
            }
        }
    }

    /// What the digits add up to. An arrow has no total until its circle is filled.
    pub fn total(&self, board: &Grid) -> Option<u16> {
        match *self {
            Self::Cage(Cage { sum, .. })
            | Self::Diagonal { sum, .. }
            | Self::Sandwich { sum, .. } => Some(sum),
            Self::Arrow { ref circle, .. } => {
                circle.iter().try_fold(0, |number, &cell| Some(number * 10 + value(board[cell]?)))
            }
        }
    }

    /// The action that strikes these digits out of its list, or puts them back.
    pub fn strike(&self, digits: &[Digit]) -> Action {
        match (self, self.cells().first()) {
            (Self::Cage(_), Some(cage)) => {
                Action::Strike { cage, digits: DigitSet::from_iter(digits.iter().copied()) }
            }
            _ => Action::StrikeOnLine { line: self.cells(), digits: digits.into() },
        }
    }
}

fn value(digit: Digit) -> u16 {
    digit.get().into()
}
