//! One deduction, as data.

use super::Technique;
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// A pattern on the board and what follows from it, before the table gives it a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Deduction {
    pub houses: [Option<House>; 2],
    pub cells: CellSet,
    pub digits: DigitSet,
    pub placement: Option<(Cell, Digit)>,
    pub eliminations: Vec<(Cell, Digit)>,
}

impl Deduction {
    pub fn single(cell: Cell, digit: Digit, house: Option<House>) -> Self {
        Self {
            houses: [house, None],
            cells: CellSet::from_iter([cell]),
            digits: digit.into(),
            placement: Some((cell, digit)),
            eliminations: Vec::new(),
        }
    }

    /// A pattern that changes nothing is no step.
    pub fn if_useful(self) -> Option<Self> {
        (!self.eliminations.is_empty()).then_some(self)
    }
}

/// One use of a technique: the pattern that was seen, and what follows from it.
///
/// ```
/// use sparkdoku_engine::{Puzzle, Technique};
///
/// let puzzle = Puzzle::new("412.234114323214".parse()?)?;
/// let step = puzzle.steps().next().unwrap();
/// assert_eq!(step.technique(), Technique::LastCell);
/// assert_eq!(step.placements().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    deduction: Deduction,
}

impl Step {
    pub(super) fn new(technique: Technique, deduction: Deduction) -> Self {
        Self { technique, deduction }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> impl Iterator<Item = House> {
        self.deduction.houses.iter().flatten().copied()
    }

    /// The cells that make the pattern.
    pub fn cells(&self) -> CellSet {
        self.deduction.cells
    }

    /// The digits that make the pattern.
    pub fn digits(&self) -> DigitSet {
        self.deduction.digits
    }

    /// The cells that the step fills.
    pub fn placements(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.deduction.placement.iter().copied()
    }

    /// The candidates that the step rules out.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.deduction.eliminations.iter().copied()
    }
}
