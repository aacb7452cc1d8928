//! The cages, regions and diagonals that have been drawn so far.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Grid, Rule, RuleKind, Rules, Setup, Size};

use crate::game::play::Cage;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DraftRules {
    pub cages: Vec<DraftCage>,
    pub regions: Vec<CellSet>,
    pub diagonals: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftCage {
    pub cells: CellSet,
    pub sum: Option<u16>,
}

/// Why the drawing is no set of rules yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DraftFault {
    SmallRegion(CellSet),
    NoRegion(CellSet),
    /// A cage or a region that lost a cell from its middle.
    InPieces(CellSet),
    NoSum(CellSet),
    ImpossibleSum(Cage),
    /// Of cages that cover the board.
    WrongTotal(u32),
}

impl DraftFault {
    /// The cells at fault.
    pub fn cells(self) -> CellSet {
        match self {
            Self::InPieces(cells) | Self::ImpossibleSum(Cage { cells, .. }) => cells,
            _ => CellSet::default(),
        }
    }

    /// Whether it is a slip, and not just work that is left.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::InPieces(_) | Self::ImpossibleSum(_) | Self::WrongTotal(_))
    }
}

/// What the digits of a row add up to.
pub fn house_sum(size: Size) -> u16 {
    (1..=size.side() as u16).sum()
}

impl DraftRules {
    /// The cages and the regions of a setup.
    pub(super) fn of(setup: &Setup) -> Self {
        let (size, of_kind) =
            (setup.size(), |kind| setup.rules.iter().filter(move |it| it.kind == kind));
        let region = |jigsaw: &Rule, number| {
            let labelled = size.shape().cells().zip(&jigsaw.values);
            labelled.filter(|&(_, &label)| label == number).map(|(cell, _)| cell).collect()
        };
        Self {
            cages: of_kind(RuleKind::Cage)
                .map(|it| DraftCage { cells: it.cell_set(), sum: it.value() })
                .collect(),
            regions: of_kind(RuleKind::Jigsaw)
                .flat_map(|jigsaw| {
                    (0..size.side() as u16).map(move |number| region(jigsaw, number))
                })
                .collect(),
            diagonals: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether its groups have cells, all on the board, and are no larger than a row.
    pub fn fits(&self, size: Size) -> bool {
        let board = size.shape().cells().collect();
        self.groups().all(|it| (1..=size.side()).contains(&it.len()) && (it - board).is_empty())
    }

    pub fn cage_at(&self, cell: Cell) -> Option<DraftCage> {
        self.cages.iter().copied().find(|cage| cage.cells.contains(cell))
    }

    pub fn region_at(&self, cell: Cell) -> Option<CellSet> {
        self.regions.iter().copied().find(|region| region.contains(cell))
    }

    /// Takes its cells from any other cage.
    pub fn put_cage(&mut self, cage: DraftCage) {
        self.cages.iter_mut().for_each(|other| other.cells = other.cells - cage.cells);
        self.cages.retain(|other| !other.cells.is_empty());
        self.cages.push(cage);
    }

    /// Takes its cells from any other region.
    pub fn put_region(&mut self, region: CellSet) {
        self.regions.iter_mut().for_each(|other| *other = *other - region);
        self.regions.retain(|other| !other.is_empty());
        self.regions.push(region);
    }

    pub fn uncaged(&self, size: Size) -> CellSet {
        self.cages.iter().fold(size.shape().cells().collect(), |left, cage| left - cage.cells)
    }

    pub fn in_no_region(&self, size: Size) -> CellSet {
        self.regions.iter().fold(size.shape().cells().collect(), |left, &region| left - region)
    }

    pub fn prepare(&self, size: Size, needs_sums: bool) -> Result<Rules, DraftFault> {
        if let Some(fault) = self.fault(size, needs_sums) {
            return Err(fault);
        }
        let prepared = Setup::new(Grid::empty(size), self.list(size)).prepare();
        prepared.map_err(|_| DraftFault::NoRegion(self.in_no_region(size)))
    }

    pub fn list(&self, size: Size) -> Vec<Rule> {
        let mut rules = Vec::new();
        if !self.regions.is_empty() {
            // The last region need not be drawn: it is what the others leave.
            let labels = Vec::from_iter(size.shape().cells().map(|cell| self.region_at(cell)));
            rules.extend(Rule::jigsaw(size, &labels));
        }
        if self.diagonals {
            rules.extend([RuleKind::RisingDiagonal, RuleKind::FallingDiagonal].map(Rule::global));
        }
        // In reading order, so that a puzzle is the same however it was drawn.
        let mut cages = self.cages.clone();
        cages.sort_by_key(|cage| cage.cells.iter().next());
        rules.extend(cages.iter().map(|cage| Rule::cage(cage.cells.iter(), cage.sum)));
        rules
    }

    fn groups(&self) -> impl Iterator<Item = CellSet> {
        self.cages.iter().map(|cage| cage.cells).chain(self.regions.iter().copied())
    }

    /// The latest work comes first, since the player is looking at it.
    fn fault(&self, size: Size, needs_sums: bool) -> Option<DraftFault> {
        let of_cage = |&DraftCage { cells, sum }| match sum.map(|sum| Cage { cells, sum }) {
            None => needs_sums.then_some(DraftFault::NoSum(cells)),
            Some(cage) => (!cage.is_possible(size)).then_some(DraftFault::ImpossibleSum(cage)),
        };
        let small = self.regions.iter().copied().rfind(|region| region.len() < size.side());
        let left = Some(self.in_no_region(size))
            .filter(|it| !self.regions.is_empty() && it.len() > size.side());
        let total: u32 = self.cages.iter().filter_map(|cage| cage.sum).map(u32::from).sum();
        let is_off = self.uncaged(size).is_empty()
            && self.cages.iter().all(|cage| cage.sum.is_some())
            && total != u32::from(house_sum(size)) * size.side() as u32;
        (self.groups().find(|&cells| !is_in_one_piece(cells, size)).map(DraftFault::InPieces))
            .or_else(|| self.cages.iter().rev().find_map(of_cage))
            .or(small.map(DraftFault::SmallRegion))
            .or(left.map(DraftFault::NoRegion))
            .or(is_off.then_some(DraftFault::WrongTotal(total)))
    }
}

/// Whether the cell shares an edge with one of the others.
pub fn touches(cell: Cell, others: CellSet, size: Size) -> bool {
    size.shape().neighbours(cell).any(|other| others.contains(other))
}

fn is_in_one_piece(cells: CellSet, size: Size) -> bool {
    cells.iter().take(1).all(|first| size.shape().connected(first, cells) == cells)
}
