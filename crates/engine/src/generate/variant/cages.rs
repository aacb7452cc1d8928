//! Covers a killer with symmetric cages, and cuts them anew where the solver is stuck.

use super::{
    brief::Brief,
    draft::{Draft, Effort, Solved},
};
use crate::{
    Cell, CellSet, Level, Symmetry,
    random::Random,
    rules::{Rule, RuleKind},
};

/// How many neighbouring cages are cut anew together, each with its twin.
const CAGES_RECUT: usize = 3;
const MOST_RECUTS: u32 = 400;

pub(super) struct Cutting {
    brief: Brief,
    draft: Draft,
    unsolved: CellSet,
    recuts: u32,
}

impl Cutting {
    /// The givens are chosen first, and the cages made to suit them.
    pub fn new(brief: Brief, draft: Draft, random: &mut Random) -> Self {
        let shape = draft.rules.shape();
        let (mut groups, mut givens) = (brief.symmetry.groups(shape), CellSet::default());
        random.shuffle(&mut groups);
        for group in groups {
            let touches = |cell| shape.neighbours(cell).any(|it| (givens | group).contains(it));
            if givens.len() < brief.fewest_givens() && !group.iter().any(touches) {
                givens = givens | group;
            }
        }
        Self { brief, unsolved: shape.all_cells(), draft: draft.with_givens(givens), recuts: 0 }
    }

    /// Tries one cut, and keeps it unless it leaves more cells unsolved. At the end it returns the
    /// draft, or `Some(None)` if none was solved.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Option<Draft>> {
        self.recuts += 1;
        effort.0 += Effort::SLICE;
        if self.recuts > MOST_RECUTS {
            return Some(None);
        }
        let (draft, every_cell) = (&self.draft, self.draft.rules.shape().all_cells());
        let has_cages = draft.rules.has(RuleKind::Cage);
        let cells = if has_cages {
            draft.patch(self.unsolved, self.brief.symmetry, random)?
        } else {
            every_cell
        };
        let cages = draft.proposal(self.brief.symmetry, random).cages(cells)?;
        let changed = draft.with_cages(cells, cages);
        match changed.solve(every_cell, self.brief.level.min(Level::Hard), effort) {
            Solved::No(left) if left.len() > self.unsolved.len() => {}
            Solved::No(left) => (self.draft, self.unsolved) = (changed, left),
            _ => return Some(Some(changed)),
        }
        None
    }
}

impl Draft {
    /// A few cages around one of these cells, and their twins.
    pub fn patch(
        &self,
        among: CellSet,
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Option<CellSet> {
        let shape = self.rules.shape();
        let cage_at = |cell| self.cages().find(|cage| cage.contains(cell));
        let mut cells = cage_at(random.pick(among.iter())?)?;
        for _ in 1..CAGES_RECUT {
            let around = CellSet::from_iter(cells.iter().flat_map(|cell| shape.neighbours(cell)));
            cells = cells | cage_at(random.pick((around - cells).iter())?)?;
        }
        Some(cells | symmetry.twins(shape, cells))
    }

    pub fn cages(&self) -> impl Iterator<Item = CellSet> {
        self.marks().filter(|mark| mark.kind == RuleKind::Cage).map(Rule::cell_set)
    }

    /// One of each edge and its twin, in a random order.
    pub fn walls(&self, symmetry: Symmetry, random: &mut Random) -> Vec<[Cell; 2]> {
        let shape = self.rules.shape();
        let mut walls = Vec::from_iter(shape.edges().filter(|edge| {
            let twins = edge.map(|cell| symmetry.twin(shape, cell));
            edge.iter().min() <= twins.iter().min()
        }));
        random.shuffle(&mut walls);
        walls
    }

    /// `None` if the edge is no wall, or the cages on either side would make a poor one.
    pub fn without_wall(
        &self,
        edge: [Cell; 2],
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Option<Self> {
        let proposal = self.proposal(symmetry, random);
        let cages = proposal.joined(&Vec::from_iter(self.cages()), edge)?;
        let cages = cages.into_iter().map(|cells| proposal.cage(cells)).collect::<Option<_>>()?;
        Some(self.with_cages(self.rules.shape().all_cells(), cages))
    }

    pub fn with_cages(&self, cells: CellSet, cages: Vec<Rule>) -> Self {
        let is_kept = |rule: &&Rule| rule.kind != RuleKind::Cage || !cells.contains(rule.cells[0]);
        self.with_rules(self.rules.list().iter().filter(is_kept).cloned().chain(cages).collect())
    }
}
