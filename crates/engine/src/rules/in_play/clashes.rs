//! The placed digits that break a rule as it is stated to the player.

use crate::{
    Cell, CellSet, Digit, Grid, House, Rules,
    board::MAX_SIDE,
    rules::{Rule, RuleKind, kinds::sandwich, rule::Filling},
};

/// Two cells of a house that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The row, column or region.
    pub house: House,
    /// The digit that it has twice.
    pub digit: Digit,
    /// In reading order.
    pub cells: [Cell; 2],
}

impl Rules {
    /// The first digit that a row, a column or a region has twice.
    pub fn first_clash(&self, grid: &Grid) -> Option<Clash> {
        let shape = self.shape();
        shape.houses().find_map(|house| {
            let mut seen = [None; MAX_SIDE];
            shape.cells_in(house).find_map(|cell| {
                let digit = grid[cell]?;
                let earlier = seen[digit.index()].replace(cell)?;
                Some(Clash { house, digit, cells: [earlier, cell] })
            })
        })
    }

    /// The filled cells that break a rule. A cage, a line or a sum is broken as soon as no digits in its
    /// empty cells could keep it. What only follows from several rules, such as a Windoku's hidden
    /// windows, makes no clash.
    pub fn clashes(&self, grid: &Grid) -> CellSet {
        let clashes =
            |&(cell, digit): &(Cell, Digit)| !self.candidates_in(grid, cell).contains(digit);
        let in_pairs: CellSet = grid.filled().filter(clashes).map(|(cell, _)| cell).collect();
        let mut cells = in_pairs;
        for (at, rule) in self.list().iter().enumerate().filter(|(_, it)| !it.cells.is_empty()) {
            if self.is_broken(rule, grid) {
                let own = self.cells_of(at);
                // Where two digits already show the fault, the rest of the cage is not to blame.
                if (own & in_pairs).len() < 2 {
                    cells = cells | self.to_blame(rule, own, grid);
                }
            }
        }
        cells
    }

    /// Whether the grid's digits leave no way to keep this one rule.
    pub(crate) fn is_broken(&self, rule: &Rule, grid: &Grid) -> bool {
        let filling = Filling { grid, shape: self.shape(), rules: self.list() };
        (rule.kind.definition().is_broken)(rule, &filling)
    }

    /// With the neighbours of a minimum or a maximum.
    pub(super) fn cells_of(&self, at: usize) -> CellSet {
        let pairs = self.model().into_iter().flat_map(|model| &model.pairs);
        let tied: CellSet = pairs.filter(|it| it.rule == at).flat_map(|it| it.cells).collect();
        tied | self.list()[at].cell_set()
    }

    /// A sandwich's ends and filling, an X-sum's cells, the digits that are out of turn, those that are
    /// wrong by themselves, or else all its digits.
    fn to_blame(&self, rule: &Rule, own: CellSet, grid: &Grid) -> CellSet {
        let break_it = |&cells: &CellSet| {
            let mut alone = Grid::empty(grid.size());
            cells.iter().for_each(|cell| alone.set(cell, grid[cell]));
            self.is_broken(rule, &alone)
        };
        let filled: CellSet = own.iter().filter(|&cell| grid[cell].is_some()).collect();
        let suspects = match rule.kind {
            RuleKind::Sandwich => sandwich::from_end_to_end(rule, grid) & filled,
            RuleKind::XSum => {
                let count = grid[rule.cells[0]].map_or(rule.cells.len(), |it| it.get().into());
                rule.cells[..count].iter().copied().collect::<CellSet>() & filled
            }
            RuleKind::EntropicLine | RuleKind::ModularLine | RuleKind::ParityLine => {
                let pairs = filled.pairs().map(|(a, b)| CellSet::from_iter([a, b]));
                pairs.filter(break_it).flat_map(CellSet::iter).collect()
            }
            _ if filled == own => own,
            _ => filled.iter().filter(|&cell| break_it(&cell.into())).collect(),
        };
        Some(suspects).filter(|it| !it.is_empty()).filter(break_it).unwrap_or(filled)
    }
}
