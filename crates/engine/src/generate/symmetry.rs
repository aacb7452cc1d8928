//! Patterns that the clues can make.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    CellSet, Shape,
    names::{self, UnknownName},
};

/// The rotation or reflection that leaves the pattern of clues unchanged.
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

    /// The groups of cells that are given or blank together.
    pub(crate) fn groups(self, shape: &Shape) -> Vec<CellSet> {
        let last = shape.size().side() - 1;
        let group = |cell| {
            let (row, column) = shape.position(cell);
            let partner = match self {
                Self::Rotational => shape.cell(last - row, last - column),
                Self::Mirror => shape.cell(row, last - column),
                Self::Diagonal => shape.cell(column, row),
                Self::None => Some(cell),
            }?;
            (cell <= partner).then(|| CellSet::from_iter([cell, partner]))
        };
        shape.cells().filter_map(group).collect()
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
