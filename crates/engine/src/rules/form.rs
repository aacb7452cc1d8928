//! The cells and values that each kind of rule has, and the check that a rule has them.

use serde::{Deserialize, Serialize};

use super::{MAX_RULES, Rule, RuleKind};
use crate::{Cell, Message, Size, message::Argument};

/// The directions of a little killer's arrow, as rows down and columns right.
pub const DIAGONALS: [[isize; 2]; 4] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
/// The most cells in an arrow's pill.
const LONGEST_PILL: u16 = 4;

/// The cells and values that a kind of rule has.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A rule for the whole board, with no cells or values.
    Global,
    /// The same, for the edges that have no mark.
    Negative,
    /// The same, for a board with square boxes.
    Windows,
    /// No cells, and each cell's region as the values, numbered in the order that they first appear.
    Regions,
    /// One cell.
    Cell,
    /// One cell, and its digits as the values.
    Candidates,
    /// Different cells, no more than a row has.
    Area,
    /// The same, with or without a sum.
    Cage,
    /// Two cells that share an edge, and a value.
    Edge,
    /// Two cells that share an edge, in an order that matters.
    Sign,
    /// Different cells. The values are the low and the high 16 bits of their product.
    Product,
    /// Cells in their order along a line.
    Line,
    /// A line with a value.
    ValuedLine,
    /// The circle's cells, then the line from one of them. The value counts the circle's cells.
    Arrow,
    /// A whole diagonal from the clue's end. The values are the sum and an index of [`DIAGONALS`].
    Diagonal,
    /// A whole row or column from the clue's end, and a sum.
    RowOrColumn,
    /// The four cells around a corner, and up to four digits.
    Corner,
    /// Some cells, then as many that copy them.
    Copy,
}

/// What is wrong with a list of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
// Serde shows this text. `message` would bring the Fluent formatter into the web worker.
#[error("the rules do not fit the board")]
pub enum RuleError {
    /// There are more than the limit.
    TooMany,
    /// A jigsaw's regions do not divide the board evenly.
    Regions,
    /// The rule speaks of boxes or regions, and the board has neither.
    NeedsBoxes(RuleKind),
    /// The rule's cells or values do not fit its kind. The row and the column are its first cell's.
    Misshapen(RuleKind, Option<(usize, usize)>),
    /// The drawings or the setter's words pass a limit.
    TooManyDrawings,
    /// A drawing, the fog or the solution does not fit the board.
    OffBoard,
}

impl RuleError {
    /// The error's text, to format in any language.
    pub fn message(self) -> Message {
        match self {
            Self::TooMany => Message::new("error-too-many-rules").with_number("limit", MAX_RULES),
            Self::TooManyDrawings => Message::new("error-too-many-drawings"),
            Self::OffBoard => Message::new("error-off-board"),
            Self::Regions => Message::new("error-regions"),
            Self::NeedsBoxes(kind) => {
                Message::new("error-needs-boxes").with("key", Argument::Literal(kind.key()))
            }
            Self::Misshapen(kind, place) => {
                let (row, column) = place.map_or((0, 0), |(row, column)| (row + 1, column + 1));
                Message::new("error-misshapen-rule")
                    .with("key", Argument::Literal(kind.key()))
                    .with_number("row", row)
                    .with_number("column", column)
            }
        }
    }
}

pub(crate) fn check_all(list: &[Rule], size: Size) -> Result<(), RuleError> {
    if list.len() > MAX_RULES {
        return Err(RuleError::TooMany);
    }
    list.iter().try_for_each(|rule| check(rule, size))?;
    if list.iter().filter(|rule| rule.is_layout()).count() > 1 {
        return Err(RuleError::Regions);
    }
    let is_undivided = match list.iter().find(|rule| rule.is_layout()) {
        Some(layout) => layout.kind == RuleKind::NoBoxes,
        None => !size.has_boxes(),
    };
    let needs_boxes =
        |kind: &RuleKind| matches!(kind, RuleKind::DisjointGroups | RuleKind::RegionSum);
    match list.iter().map(|rule| rule.kind).find(needs_boxes).filter(|_| is_undivided) {
        Some(kind) => Err(RuleError::NeedsBoxes(kind)),
        None => Ok(()),
    }
}

pub(super) fn check(rule: &Rule, size: Size) -> Result<(), RuleError> {
    let form = rule.kind.definition().form;
    let is_on_board = rule.cells.iter().all(|cell| cell.index() < size.area());
    if is_on_board
        && rule.cells.len() <= 2 * size.area()
        && fits(rule, form, size)
        && has_meaning(rule, size)
    {
        return Ok(());
    }
    let first = rule.cells.first().filter(|_| is_on_board);
    Err(match form {
        Form::Regions => RuleError::Regions,
        _ => RuleError::Misshapen(rule.kind, first.map(|&cell| size.shape().position(cell))),
    })
}

fn fits(rule: &Rule, form: Form, size: Size) -> bool {
    let (shape, side) = (size.shape(), size.side());
    let (cells, values) = (&rule.cells[..], &rule.values[..]);
    let are_different = rule.cell_set().len() == cells.len();
    let is_area = are_different && (1..=side).contains(&cells.len());
    let is_line = !cells.is_empty() && rule.steps().all(|[a, b]| a != b);
    let are_digits = values.iter().all(|&value| (1..=side).contains(&value.into()));
    let runs_across = |by: [isize; 2]| {
        let is_edge = |cell: Cell, sign| shape.offset(cell, by.map(|it| it * sign)).is_none();
        cells.first().is_some_and(|&first| is_edge(first, -1))
            && rule.steps().all(|[a, b]| shape.offset(a, by) == Some(b))
            && is_edge(cells[cells.len() - 1], 1)
    };
    match (form, cells, values) {
        (Form::Global | Form::Negative, [], []) | (Form::Cell, [_], []) => true,
        (Form::Windows, [], []) => size.box_rows() == size.box_columns(),
        (Form::Regions, [], _) => are_regions(values, size),
        (Form::Candidates, [_], [_, ..]) => are_digits && values.len() <= side,
        (Form::Area, _, []) | (Form::Cage, _, [] | [1..=u16::MAX]) => is_area,
        (Form::Edge, _, [sum]) if rule.kind == RuleKind::Xv && ![5, 10].contains(sum) => false,
        (Form::Edge, &[a, b], [1..=255]) => shape.neighbours(a).any(|it| it == b),
        (Form::Sign, &[a, b], []) => shape.neighbours(a).any(|it| it == b),
        (Form::Product, [_, ..], [_, _]) => {
            are_different && cells.len() <= 2 * side && rule.number() > 0
        }
        (Form::Line, _, []) | (Form::ValuedLine, _, [1..=255]) => is_line,
        (Form::Arrow, _, &[circle @ 1..=LONGEST_PILL]) => cells
            .split_at_checked(circle.into())
            .is_some_and(|(circle, line)| line.len() > 1 && circle.contains(&line[0])),
        (Form::Diagonal, _, &[_, direction @ 0..4]) => runs_across(DIAGONALS[direction as usize]),
        (Form::RowOrColumn, _, [_]) => {
            [[0, 1], [0, -1], [1, 0], [-1, 0]].into_iter().any(runs_across)
        }
        (Form::Corner, [_, _, _, _], [_, ..]) => {
            let square = |first| [[0, 0], [0, 1], [1, 0], [1, 1]].map(|by| shape.offset(first, by));
            let is_square = rule
                .cell_set()
                .first()
                .map(square)
                .is_some_and(|square| square.into_iter().flatten().eq(rule.cell_set().iter()));
            is_square && are_different && are_digits && values.len() <= 4
        }
        (Form::Copy, [_, ..], []) => cells.len() % 2 == 0,
        _ => false,
    }
}

/// A ten line that is a loop takes the square of its sum in states.
const GREATEST_SUM_OF_LOOP: u16 = 30;

/// What some kinds need beyond their form.
fn has_meaning(rule: &Rule, size: Size) -> bool {
    match rule.kind {
        RuleKind::EntropicLine => size.side().is_multiple_of(3),
        // A loop has no middle and no ends.
        RuleKind::Zipper | RuleKind::Lockout => !rule.is_loop(),
        RuleKind::TenLine => !rule.is_loop() || rule.values[0] <= GREATEST_SUM_OF_LOOP,
        RuleKind::Nabner => rule.cell_set().len() <= size.side().div_ceil(2),
        RuleKind::Skyscraper | RuleKind::NumberedRoom => {
            (1..=size.side()).contains(&rule.values[0].into())
        }
        _ => true,
    }
}

fn are_regions(regions: &[u16], size: Size) -> bool {
    let first_places: Option<Vec<usize>> = (0..size.side() as u16)
        .map(|region| {
            let is_whole = regions.iter().filter(|&&it| it == region).count() == size.side();
            regions.iter().position(|&it| it == region).filter(|_| is_whole)
        })
        .collect();
    regions.len() == size.area() && first_places.is_some_and(|places| places.is_sorted())
}
