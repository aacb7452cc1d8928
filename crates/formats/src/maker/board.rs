//! The grid, its digits, and the square in it whose rows and columns hold each digit once.

use sparkdoku_engine::{Argument, RuleKind, Size};

use super::constraint::{self, Constraint, Numbering, Type, number, parse};
use crate::{
    ReadError,
    error::{check_count, supported_size},
    json::Value,
    limits::MAX_PAGE_SIDE,
    published::{Frame, Page, Place},
};

pub(super) struct Board {
    pub numbering: Numbering,
    pub frame: Frame,
    /// Whether the digits start at 0. The board's highest digit then stands for it.
    pub has_zero: bool,
    /// Whether the file's type says that rows and columns have no repeats.
    is_sudoku: bool,
    /// For each cell of the grid, what the setter entered, as one of our digits.
    values: Vec<Option<u8>>,
    givens: Vec<(Place, u8)>,
    regions: Vec<Vec<Place>>,
}

impl Board {
    /// Its frame is not known until [`Self::find_frame`].
    pub fn of(puzzle: &Value, is_first_version: bool) -> Result<Self, ReadError> {
        let field = |key, usual: u8| match puzzle.set_field(key) {
            None => Ok(usize::from(usual)),
            Some(value) => parse::<u8>(value).map(usize::from).ok_or_else(|| {
                ReadError::new("error-bad-field").with("key", Argument::Literal(key))
            }),
        };
        let is_sudoku = constraint::text(puzzle, "type") != "custom";
        let [rows, columns, lowest, highest] = match is_sudoku {
            true => [field("size", 9)?, field("size", 9)?, 1, field("size", 9)?],
            false => [
                field("height", 9)?,
                field("width", 9)?,
                field("minDigit", 1)?,
                field("maxDigit", 9)?,
            ],
        };
        if rows != columns {
            let error = ReadError::new("error-oblong").with_number("rows", rows);
            return Err(error.with_number("columns", columns));
        } else if !(4..=MAX_PAGE_SIDE).contains(&rows) {
            return Err(ReadError::other_size(rows));
        }
        let side = (highest + 1).saturating_sub(lowest);
        if lowest > 1 || side > rows || side < 4 {
            return Err(other_digits(rows, lowest, highest));
        }
        let cells = puzzle.list("cells");
        check_count("error-cell-count", cells.len(), rows * columns)?;

        let (numbering, has_zero) = (Numbering { side: rows as isize }, lowest == 0);
        let ours = |value: Option<u8>| match value {
            Some(0) if !has_zero || is_first_version => None,
            Some(0) => Some(side as u8),
            other => other,
        };
        let entered = Vec::from_iter(cells.iter().map(|cell| ours(number(cell, "value"))));
        let is_off =
            |it: &Value| number(it, "type") == Some(0) && it.set_field("disabled").is_some();
        let has_givens = !puzzle.list("constraints").iter().any(is_off);
        let given = |(place, (cell, value)): (Place, (&Value, &Option<u8>))| {
            cell.set_field("given").filter(|_| has_givens).and(*value).map(|value| (place, value))
        };
        let givens = numbering.places().zip(cells.iter().zip(&entered)).filter_map(given).collect();
        let exported = exported_solution(puzzle).filter(|it| it.len() == cells.len());
        let values = exported.map_or(entered, |values| values.into_iter().map(ours).collect());
        let frame = Frame { size: supported_size(side)?, corner: [0, 0] };
        Ok(Self { numbering, frame, has_zero, is_sudoku, values, givens, regions: Vec::new() })
    }

    /// Also takes the regions, and forgets the entered digits unless they can be the solution.
    pub fn find_frame(&mut self, constraints: &[Constraint]) -> Result<(), ReadError> {
        let believed =
            |kind| constraints.iter().filter(move |it| it.kind == kind && !it.is_ignored);
        let places = |kind| believed(kind).flat_map(|it| &it.marks).map(|mark| mark.places.clone());
        self.regions = places(Type::Regions).collect();
        let extra_regions = Vec::from_iter(places(Type::Rule(RuleKind::ExtraRegion)));
        let (size, side) = (self.frame.size, self.frame.size.side() as isize);
        let is_declared = |frame: Frame| {
            let is_area = |area: &Value| {
                let [top, left] = frame.corner;
                ["y", "x", "width", "height"].map(|key| number(area, key))
                    == [top, left, side, side].map(Some)
            };
            let covers = |it: &Constraint| match it.fields.list("areas") {
                [] => !self.is_padded(),
                areas => areas.iter().all(is_area),
            };
            self.is_sudoku
                || believed(Type::RowsAndColumns).any(covers)
                || lines(frame).all(|line| extra_regions.contains(&line))
        };
        let room = 0..=self.numbering.side - side;
        let corners = room.clone().flat_map(|top| room.clone().map(move |left| [top, left]));
        // Rows and columns may be a custom constraint, which only the solution then shows.
        let fits = |&frame: &Frame| {
            is_declared(frame) || self.is_latin(frame) && self.has_whole_regions(frame)
        };
        let frames = Vec::from_iter(corners.map(|corner| Frame { size, corner }).filter(fits));
        let (lowest, grid) = (usize::from(!self.has_zero), self.numbering.side as usize);
        let other_digits = || other_digits(grid, lowest, lowest + size.side() - 1);
        self.frame = match frames[..] {
            [frame] => frame,
            [] if self.is_padded() => return Err(other_digits()),
            [] => return Err(ReadError::new("error-repeats")),
            _ => return Err(ReadError::new("error-overlapping")),
        };
        let keeps_givens = self.givens.iter().all(|&(place, it)| self.value(place) == Some(it));
        let keeps_regions = !self.is_sudoku || self.regions.iter().all(|it| self.differ(it));
        if !(self.is_latin(self.frame) && keeps_givens && keeps_regions) {
            // Nothing could then test a rule that is guessed from the picture for the wrong digits.
            if self.has_zero {
                return Err(other_digits());
            }
            self.values.fill(None);
        }
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.frame.size
    }

    pub fn is_padded(&self) -> bool {
        self.numbering.side as usize > self.size().side()
    }

    /// The solution's digit.
    pub fn value(&self, [row, column]: Place) -> Option<u8> {
        *self.values.get((row * self.numbering.side + column) as usize)?
    }

    pub fn is_given(&self, place: Place) -> bool {
        self.givens.iter().any(|given| given.0 == place)
    }

    /// The cells around the board that the setter's player fills in. Ours cannot.
    pub fn open_padding(&self) -> impl Iterator<Item = Place> {
        self.numbering.places().filter(|&place| {
            self.frame.cell(place).is_none() && self.value(place).is_some() && !self.is_given(place)
        })
    }

    /// The regions that lie on the board.
    pub fn regions(&self) -> impl Iterator<Item = &Vec<Place>> {
        self.regions.iter().filter(|region| self.frame.cells(region).is_some())
    }

    /// The givens, the regions and the solution.
    pub fn page(&self) -> Page {
        let given = |&(place, value): &(Place, u8)| {
            let is_zero = self.has_zero && usize::from(value) == self.size().side();
            (place, if is_zero && self.frame.cell(place).is_none() { 0 } else { value }.to_string())
        };
        let text = |value: &Option<u8>| value.map(|it| it.to_string()).unwrap_or_default();
        Page {
            extent: [self.numbering.side as usize; 2],
            givens: self.givens.iter().map(given).collect(),
            regions: self.regions().cloned().collect(),
            solution: self.values.iter().map(text).collect(),
            ..Page::default()
        }
    }

    /// Whether the entered digits fill the frame, with none twice in a row or a column.
    fn is_latin(&self, frame: Frame) -> bool {
        let is_digit = |&place: &Place| {
            self.value(place).is_some_and(|it| (1..=frame.size.side()).contains(&it.into()))
        };
        lines(frame).all(|line| line.iter().all(is_digit) && self.differ(&line))
    }

    fn differ(&self, places: &[Place]) -> bool {
        let mut values = Vec::from_iter(places.iter().map(|&place| self.value(place)));
        values.sort_unstable();
        values.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Whether each region is wholly in the frame or wholly out of it.
    fn has_whole_regions(&self, frame: Frame) -> bool {
        let is_whole =
            |region: &Vec<Place>| [0, region.len()].contains(&frame.cells_among(region).len());
        self.regions.iter().all(is_whole)
    }
}

/// The rows and the columns.
fn lines(frame: Frame) -> impl Iterator<Item = Vec<Place>> {
    let ([top, left], side) = (frame.corner, frame.size.side() as isize);
    (0..side).flat_map(move |line| {
        let row = (0..side).map(|at| [top + line, left + at]).collect();
        [row, (0..side).map(|at| [top + at, left + line]).collect()]
    })
}

/// A text with a symbol for each cell, or a list.
fn exported_solution(puzzle: &Value) -> Option<Vec<Option<u8>>> {
    let solution = puzzle.field("export")?.field("sudokuPad")?.set_field("solution")?;
    Some(match solution.scalar() {
        Some(text) => text.trim().chars().map(|it| it.to_digit(17).map(|it| it as u8)).collect(),
        None => solution.items().iter().map(parse).collect(),
    })
}

fn other_digits(side: usize, lowest: usize, highest: usize) -> ReadError {
    let error = ReadError::new("error-digits-do-not-fit").with_number("side", side);
    error.with_number("lowest", lowest).with_number("highest", highest)
}
