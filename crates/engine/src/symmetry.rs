//! Patterns that clues and marks can make.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Cell, CellSet, Shape,
    names::{self, UnknownName},
};

/// The rotation or reflection that leaves the pattern of clues and marks unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    /// A half turn, as in newspapers.
    #[default]
    Rotational,
    /// Exchanging left and right.
    Mirror,
    /// Exchanging rows and columns.
    Diagonal,
    /// No pattern.
    None,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    /// The cell that this one is turned or reflected onto.
    pub fn twin(self, shape: &Shape, cell: Cell) -> Cell {
        let (last, (row, column)) = (shape.size().side() - 1, shape.position(cell));
        let twin = match self {
            Self::Rotational => shape.cell(last - row, last - column),
            Self::Mirror => shape.cell(row, last - column),
            Self::Diagonal => shape.cell(column, row),
            Self::None => None,
        };
        twin.unwrap_or(cell)
    }

    /// The twin of each cell.
    pub fn twins(self, shape: &Shape, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.twin(shape, cell)).collect()
    }

    /// The groups of cells that are given or blank together.
    pub(crate) fn groups(self, shape: &Shape) -> Vec<CellSet> {
        let pairs = shape.cells().map(|cell| [cell, self.twin(shape, cell)]);
        pairs.filter(|[cell, twin]| cell <= twin).map(CellSet::from_iter).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::None => "none",
        })
    }
}

impl FromStr for Symmetry {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
