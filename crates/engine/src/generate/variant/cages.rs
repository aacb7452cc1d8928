//! Changes a killer's cages: joins two, or cuts a few anew.

use super::check::Draft;
use crate::{
    Cell, CellSet,
    random::Random,
    rules::{Proposal, Rule, RuleKind},
};

/// How many neighbouring cages are cut anew together.
const CAGES_RECUT: usize = 3;

impl Draft {
    pub fn cage_count(&self) -> usize {
        self.rules.list().iter().filter(|rule| rule.kind == RuleKind::Cage).count()
    }

    fn cage_at(&self, cell: Cell) -> CellSet {
        let mut cages = self.rules.list().iter().filter(|rule| rule.kind == RuleKind::Cage);
        cages.find(|cage| cage.cells.contains(&cell)).map(Rule::cell_set).unwrap_or_default()
    }

    /// `None` if the edge is no wall, or the two cages would make a poor one.
    pub fn without_wall(&self, edge: [Cell; 2], random: &mut Random) -> Option<Self> {
        let [first, second] = edge.map(|cell| self.cage_at(cell));
        let proposal = Proposal::new(&self.solution, self.rules.shape(), random, 1);
        let joined = proposal.cage(first | second).filter(|_| first != second)?;
        Some(self.with_cages(first | second, vec![joined]))
    }

    /// With other cages around one of these cells.
    pub fn recut(&self, near: CellSet, random: &mut Random) -> Option<Self> {
        let (shape, mut cells) =
            (self.rules.shape(), self.cage_at(near.iter().nth(random.below(near.len()))?));
        for _ in 1..CAGES_RECUT {
            let around =
                CellSet::from_iter(cells.iter().flat_map(|cell| shape.neighbours(cell))) - cells;
            cells = cells | self.cage_at(around.iter().nth(random.below(around.len()))?);
        }
        let cages = Proposal::new(&self.solution, shape, random, 1).cages(cells)?;
        Some(self.with_cages(cells, cages))
    }

    fn with_cages(&self, cells: CellSet, cages: Vec<Rule>) -> Self {
        let is_kept = |rule: &&Rule| rule.kind != RuleKind::Cage || !cells.contains(rule.cells[0]);
        self.with_rules(self.rules.list().iter().filter(is_kept).cloned().chain(cages).collect())
    }
}
