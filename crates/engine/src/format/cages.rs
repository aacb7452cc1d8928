//! What the formats for killers and jigsaws share: cages that cover the board, given cell by cell.

use crate::{
    Cell, CellSet, Rules, Size,
    rules::{Kind, Rule},
};

/// The groups of cells that `are_joined` links across edges, in the order of their first cells.
pub(super) fn groups(size: Size, are_joined: impl Fn([Cell; 2]) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::from_iter(size.shape().cells().map(CellSet::from));
    for edge in size.shape().edges().filter(|&edge| are_joined(edge)) {
        let places = edge.map(|cell| groups.iter().position(|group| group.contains(cell)));
        if let [Some(a), Some(b)] = places
            && a != b
        {
            let later = groups.remove(a.max(b));
            groups[a.min(b)] = groups[a.min(b)] | later;
        }
    }
    groups
}

/// A cage for each group. `sum_at` gives 0 for a cell that shows no sum. `None` if a group shows two.
pub(super) fn rules(groups: &[CellSet], sum_at: impl Fn(Cell) -> u16) -> Option<Vec<Rule>> {
    let cage = |group: &CellSet| {
        let mut sums = group.iter().map(&sum_at).filter(|&sum| sum > 0);
        let sum = sums.next();
        sums.all(|other| Some(other) == sum).then(|| Rule::new(Kind::Cage, group.iter(), sum))
    };
    groups.iter().map(cage).collect()
}

/// Each cell's cage. `None` unless every cell is in just one, which has a sum and is all of a piece.
pub(super) fn by_cell(rules: &Rules) -> Option<Vec<&Rule>> {
    let cage_of = |cell| {
        let cages = rules.list().iter().filter(|rule| rule.kind == Kind::Cage);
        let mut cages = cages.filter(|cage| cage.cells.contains(&cell));
        cages.next().filter(|cage| {
            let is_whole = rules.shape().connected(cell, cage.cell_set()) == cage.cell_set();
            is_whole && cage.value().is_some() && cages.next().is_none()
        })
    };
    rules.shape().cells().map(cage_of).collect()
}

pub(super) fn diagonals() -> [Rule; 2] {
    [Kind::RisingDiagonal, Kind::FallingDiagonal].map(Rule::global)
}

/// Whether the rules have both diagonals. `None` if they have just one.
pub(super) fn has_diagonals(rules: &Rules) -> Option<bool> {
    let [rising, falling] = diagonals().map(|rule| rules.has(rule.kind));
    (rising == falling).then_some(rising)
}

/// Whether the rules have no kinds but the diagonals and these.
pub(super) fn has_only(rules: &Rules, kinds: &[Kind]) -> bool {
    rules.list().iter().all(|rule| kinds.contains(&rule.kind) || diagonals().contains(rule))
}
