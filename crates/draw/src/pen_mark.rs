//! The marks that the player's pen can leave in a cell. Saves and links store them, by name and by order.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, Shape};

/// From a cell to one that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// In columns and rows.
    pub fn step(self) -> [i32; 2] {
        [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]][self as usize]
    }

    /// `None` beyond the board's edge.
    pub fn neighbour(self, cell: Cell, shape: &Shape) -> Option<Cell> {
        let ((row, column), [across, down]) = (shape.position(cell), self.step());
        let moved = |at: usize, by: i32| at.checked_add_signed(by as isize);
        shape.cell(moved(row, down)?, moved(column, across)?)
    }

    fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    pub fn direction(self) -> Direction {
        Direction::ALL[2 * self as usize]
    }

    fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A mark that two cells share is kept in both, so each cell knows all that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PenMark {
    Circle,
    Cross,
    /// From the cell's centre to its neighbour's.
    Line(Direction),
    Edge(Side),
    /// A small cross in the middle of an edge.
    EdgeCross(Side),
}

impl PenMark {
    pub const COUNT: usize = 18;

    /// In the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Circle, Self::Cross]
            .into_iter()
            .chain(Direction::ALL.map(Self::Line))
            .chain(Side::ALL.map(Self::Edge))
            .chain(Side::ALL.map(Self::EdgeCross))
    }

    pub fn index(self) -> usize {
        match self {
            Self::Circle => 0,
            Self::Cross => 1,
            Self::Line(direction) => 2 + direction as usize,
            Self::Edge(side) => 10 + side as usize,
            Self::EdgeCross(side) => 14 + side as usize,
        }
    }

    /// The same mark as the other cell that shares it has it.
    pub fn twin(self, cell: Cell, shape: &Shape) -> Option<(Cell, Self)> {
        let (direction, twin) = match self {
            Self::Circle | Self::Cross => return None,
            Self::Line(direction) => (direction, Self::Line(direction.opposite())),
            Self::Edge(side) => (side.direction(), Self::Edge(side.opposite())),
            Self::EdgeCross(side) => (side.direction(), Self::EdgeCross(side.opposite())),
        };
        Some((direction.neighbour(cell, shape)?, twin))
    }
}
