//! What the formats for killers and jigsaws share: cages that cover the board, given cell by cell.

use sparkdoku_engine::{Cell, CellSet, Rule, RuleKind, Rules, Size};

pub(crate) const DIAGONALS: [RuleKind; 2] = [RuleKind::RisingDiagonal, RuleKind::FallingDiagonal];

/// The groups of cells that `are_joined` links across edges, in the order of their first cells.
pub(crate) fn groups(size: Size, are_joined: impl Fn([Cell; 2]) -> bool) -> Vec<CellSet> {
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
pub(crate) fn rules(groups: &[CellSet], sum_at: impl Fn(Cell) -> u16) -> Option<Vec<Rule>> {
    let cage = |group: &CellSet| {
        let mut sums = group.iter().map(&sum_at).filter(|&sum| sum > 0);
        let sum = sums.next();
        sums.all(|other| Some(other) == sum).then(|| Rule::new(RuleKind::Cage, group.iter(), sum))
    };
    groups.iter().map(cage).collect()
}

/// Each cell's cage, if every cell is in just one, which has a sum and is all of a piece.
pub(crate) fn by_cell(rules: &Rules) -> Result<Vec<&Rule>, &'static str> {
    let cage_of = |cell| {
        let cages = rules.list().iter().filter(|rule| rule.kind == RuleKind::Cage);
        let mut cages = cages.filter(|cage| cage.cells.contains(&cell));
        cages.next().filter(|cage| {
            let is_whole = rules.shape().connected(cell, cage.cell_set()) == cage.cell_set();
            is_whole && cage.value().is_some() && cages.next().is_none()
        })
    };
    let cages: Option<_> = rules.shape().cells().map(cage_of).collect();
    cages.ok_or("its cages must cover the board, each in one piece, with a sum and with no overlap")
}

/// The sum that the cell shows, if it is its cage's first.
pub(crate) fn sum_in(cage: &Rule, cell: Cell) -> Option<u16> {
    cage.value().filter(|_| cage.cell_set().first() == Some(cell))
}

/// Whether the rules have both diagonals. An error if they have just one.
pub(crate) fn has_diagonals(rules: &Rules) -> Result<bool, &'static str> {
    let [rising, falling] = DIAGONALS.map(|kind| rules.has(kind));
    (rising == falling).then_some(rising).ok_or("it has both diagonals or neither")
}

/// Whether the rules have no kinds but the diagonals and these.
pub(crate) fn has_only(rules: &Rules, kinds: &[RuleKind]) -> bool {
    rules.list().iter().all(|rule| kinds.contains(&rule.kind) || DIAGONALS.contains(&rule.kind))
}
