//! One rule of a puzzle, and what each kind of rule must say about itself.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Figure, Form, Model, RuleKind};
use crate::{
    Cell, CellSet, DigitSet, Grid, Message, Shape, Size, board::MAX_CELLS, message::Argument,
};

/// A cage, a line, a dot, or a rule for the whole board. [`Setup::prepare`](crate::Setup::prepare)
/// checks that its cells and values fit its kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rule {
    /// What the rule asks of its cells.
    pub kind: RuleKind,
    /// In order, where that matters: a thermometer's start at its bulb.
    pub cells: SmallVec<[Cell; 16]>,
    /// A sum, a difference or the like.
    pub values: SmallVec<[u16; 4]>,
}

/// For each cell, its digit or its candidates.
pub(crate) type Options = [DigitSet; MAX_CELLS];

pub(crate) struct Definition {
    pub form: Form,
    /// Adds the rule's constraints, for the solvers.
    pub add: fn(&Rule, &mut Model),
    /// Whether no digits in the empty cells could keep the rule, whatever the other rules say. It is
    /// written from the rule's words and not from its constraints, so that each checks the other.
    pub is_broken: fn(&Rule, &Filling) -> bool,
    /// For a rule that no constraint expresses. It removes options that cannot keep the rule, and
    /// leaves some cell with none if single options break it.
    pub narrow: Option<fn(&Rule, Size, &mut Options)>,
    /// The number counts the puzzle's earlier rules of the kind.
    pub figures: fn(&Rule, Size, usize) -> Vec<Figure>,
}

impl Rule {
    /// A rule of any kind.
    pub fn new(
        kind: RuleKind,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u16>,
    ) -> Self {
        Self { kind, cells: cells.into_iter().collect(), values: values.into_iter().collect() }
    }

    /// Cells whose digits differ, and add up to the sum if there is one.
    pub fn cage(cells: impl IntoIterator<Item = Cell>, sum: Option<u16>) -> Self {
        Self::new(RuleKind::Cage, cells, sum)
    }

    /// A rule for the whole board, such as anti-knight.
    pub fn global(kind: RuleKind) -> Self {
        Self::new(kind, [], [])
    }

    /// Whether it says how the board is divided, and so is drawn as the grid itself.
    pub fn is_layout(&self) -> bool {
        matches!(self.kind, RuleKind::Jigsaw | RuleKind::NoBoxes)
    }

    /// The cells, in no order.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// A sum, a difference or the like.
    pub fn value(&self) -> Option<u16> {
        self.values.first().copied()
    }

    /// A product cage's product, or else the value, or else 0.
    pub fn number(&self) -> u32 {
        match self.values[..] {
            [low, high] if self.kind == RuleKind::ProductCage => {
                u32::from(high) << 16 | u32::from(low)
            }
            _ => self.value().unwrap_or_default().into(),
        }
    }

    /// Whether a line ends where it began.
    pub fn is_loop(&self) -> bool {
        self.cells.len() > 2 && self.cells.first() == self.cells.last()
    }

    /// A line's cells, without the last if that closes a loop.
    pub(crate) fn cells_once(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - usize::from(self.is_loop())]
    }

    /// Each cell of a line with the next.
    pub fn steps(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// How the rule is drawn if it is the first of its kind.
    pub fn figures(&self, size: Size) -> Vec<Figure> {
        (self.kind.definition().figures)(self, size, 0)
    }

    /// The same as [`Self::name`], but a dot or a sign on an edge says where it is.
    pub(crate) fn full_name(&self, shape: &Shape) -> Message {
        let name = self.name(shape, Cell::from_index(0));
        match (self.kind.form(), &self.cells[..]) {
            (Form::Edge, &[first, last]) => Message::new("clue-name-on-edge")
                .with("name", Argument::Message(name))
                .with("first", Argument::cell(shape, first))
                .with("last", Argument::cell(shape, last)),
            _ => name,
        }
    }

    /// `the 12 cage at r1c1`. A rule with no cells of its own is named by `place`.
    pub(crate) fn name(&self, shape: &Shape, place: Cell) -> Message {
        let [first, last] =
            [self.cells.first(), self.cells.last()].map(|end| end.copied().unwrap_or(place));
        let ((row, column), (last_row, _)) = (shape.position(first), shape.position(last));
        Message::new(self.kind.name_id())
            .with("first", Argument::cell(shape, first))
            .with("last", Argument::cell(shape, last))
            .with_number("row", row + 1)
            .with_number("column", column + 1)
            .with("line", Argument::Literal(if row == last_row { "row" } else { "column" }))
            .with_number("value", self.number() as usize)
    }
}

/// A grid that is checked against the rules.
pub(crate) struct Filling<'a> {
    pub grid: &'a Grid,
    pub shape: &'a Shape,
    pub rules: &'a [Rule],
}

impl Filling<'_> {
    pub fn value(&self, cell: Cell) -> Option<u16> {
        self.grid[cell].map(|digit| digit.get().into())
    }

    /// `None` unless all the cells are filled.
    pub fn values(&self, cells: &[Cell]) -> Option<Vec<u16>> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    /// The cell's value, or every value if it is empty.
    pub fn options(&self, cell: Cell) -> RangeInclusive<u16> {
        self.value(cell).map_or(1..=self.shape.size().side() as u16, |value| value..=value)
    }

    /// What the cells can add up to, if digits may repeat.
    pub fn sums(&self, cells: &[Cell]) -> RangeInclusive<u16> {
        let options = || cells.iter().map(|&cell| self.options(cell));
        options().map(|it| *it.start()).sum()..=options().map(|it| *it.end()).sum()
    }

    /// Whether the line can be filled so that each cell and the next pass the test.
    pub fn can_step(&self, line: &[Cell], test: impl Fn(u16, u16) -> bool) -> bool {
        let Some((&first, rest)) = line.split_first() else { return true };
        let start = SmallVec::<[u16; 16]>::from_iter(self.options(first));
        let reached = rest.iter().fold(start, |before, &cell| {
            self.options(cell).filter(|&b| before.iter().any(|&a| test(a, b))).collect()
        });
        !reached.is_empty()
    }

    pub fn repeats(&self, cells: impl IntoIterator<Item = Cell>) -> bool {
        let digits = || CellSet::from_iter(cells).iter().filter_map(|cell| self.grid[cell]);
        let digits = Vec::from_iter(digits());
        digits.len() != DigitSet::from(digits).len()
    }

    /// Whether any of the pairs is filled and passes the test.
    pub fn any_pair(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(u16, u16) -> bool,
    ) -> bool {
        pairs
            .into_iter()
            .any(|[a, b]| self.value(a).zip(self.value(b)).is_some_and(|(a, b)| test(a, b)))
    }
}

/// The edges that have no mark of these kinds.
pub(super) fn unmarked_edges(size: Size, rules: &[Rule], kinds: &[RuleKind]) -> Vec<[Cell; 2]> {
    let marks = rules.iter().filter(|rule| kinds.contains(&rule.kind));
    let marked = Vec::from_iter(marks.map(Rule::cell_set));
    size.shape().edges().filter(|&edge| !marked.contains(&CellSet::from_iter(edge))).collect()
}
