//! What a board shows, with no word of where or in what colours.

use std::ops::{Index, IndexMut};

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Figure, Grid, Rules, Size, Symbols};

use crate::{CELL_COLOURS, PenMark, StepView};

#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub size: Size,
    /// The [`Geometry`](crate::Geometry) must be made for these too.
    pub rules: &'a Rules,
    /// What is drawn beside the rules' own figures, such as the editor's cages.
    pub extra_figures: Vec<Figure>,
    /// The regions so far of a jigsaw that is being drawn.
    pub regions: &'a [CellSet],
    /// In reading order.
    cells: Vec<CellView>,
    pub symbols: Symbols,
    /// Notes stand in the corners and the centre, instead of in a fixed grid.
    pub splits_notes: bool,
    /// Digits and notes fill more of their cells.
    pub large_digits: bool,
    pub cage_sums: CageSums,
    /// Each colour in a cell has as many dashes as its number, as it always has in high contrast.
    pub colour_dashes: bool,
    pub highlights: Highlights,
    /// Its highlights take the place of the others.
    pub step: Option<StepView<'a>>,
    /// Cells that are framed together as the place of a fault.
    pub framed: CellSet,
    /// The cells that a puzzle's fog has left. `None` is those that are lit from the start.
    pub lit: Option<CellSet>,
    /// For a small picture with no digits over its marks, which on a dark board would be lost.
    pub has_strong_marks: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellView {
    pub digit: Option<Digit>,
    pub source: DigitSource,
    pub corner_notes: DigitSet,
    pub centre_notes: DigitSet,
    /// Whether it has each of the [`CELL_COLOURS`].
    pub colours: [bool; CELL_COLOURS.len()],
    /// An index into those for each digit's note, by the digit's index.
    pub note_colours: [Option<u8>; 16],
    /// The same for each mark of the pen, by the mark's index.
    pub pen: [Option<u8>; PenMark::COUNT],
    pub selected: bool,
    pub wrong: bool,
    pub clashing: bool,
    /// A hint or a finding points at it.
    pub marked: bool,
    /// Its place among the likely slips in a typed puzzle, from 1.
    pub rank: Option<usize>,
    /// A typed 1 is waiting for its second numeral.
    pub pending: bool,
    /// How much larger than usual the digit is, as a share of its size.
    pub growth: f32,
    /// How far a ripple has lit the cell, from 0 to 1.
    pub ripple: f32,
}

impl CellView {
    pub(crate) fn each_colour(&self) -> impl Iterator<Item = usize> {
        (0..self.colours.len()).filter(|&at| self.colours[at])
    }
}

/// How the numbers in the corners of cages are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CageSums {
    Usual,
    /// In 16 points, if the cells have room.
    Large,
    Hidden,
}

/// Where a digit came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum DigitSource {
    #[default]
    Entered,
    Given,
    /// Not entered by the player: found on the way to the step that is shown, or given away.
    Implied,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highlights {
    pub houses: CellSet,
    pub digit: Option<Digit>,
    pub note: Option<Digit>,
}

impl BoardView<'_> {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            rules: Rules::classic(size),
            extra_figures: Vec::new(),
            regions: &[],
            cells: vec![CellView::default(); size.side().pow(2)],
            symbols: Symbols::FromOne,
            splits_notes: false,
            large_digits: false,
            cage_sums: CageSums::Usual,
            colour_dashes: false,
            highlights: Highlights::default(),
            step: None,
            framed: CellSet::default(),
            lit: None,
            has_strong_marks: false,
        }
    }

    pub fn of_clues(clues: &Grid) -> Self {
        Self::of_digits(clues, clues)
    }

    /// `digits` has the clues and what has been entered.
    pub fn of_digits(clues: &Grid, digits: &Grid) -> Self {
        let mut view = Self::empty(clues.size());
        for (cell, digit) in digits.filled() {
            let source =
                if clues[cell].is_some() { DigitSource::Given } else { DigitSource::Entered };
            view[cell] = CellView { digit: Some(digit), source, ..CellView::default() };
        }
        view
    }

    /// Boards up to 9×9 always use numerals.
    pub(crate) fn symbol(&self, digit: Digit) -> &'static str {
        if self.size > Size::Nine { self.symbols } else { Symbols::FromOne }.text(digit)
    }
}

impl Index<Cell> for BoardView<'_> {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for BoardView<'_> {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.cells[cell.index()]
    }
}
