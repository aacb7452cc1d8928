//! The rule through which two cells see each other, where no row, column or box joins them.

use crate::{
    Cell, CellSet, House, Rules,
    rules::{
        Rule, RuleKind,
        kinds::{between, chess, windoku},
    },
};

impl Rules {
    /// The rule's index, with the cells of its cage, line or extra house. A chess rule has none. A hidden
    /// window is the last resort.
    pub(crate) fn sight(&self, a: Cell, b: Cell) -> Option<(usize, CellSet)> {
        let (model, shape, both) = (self.model()?, self.shape(), CellSet::from_iter([a, b]));
        shape.extra_peers(a).filter(|peers| peers.contains(b))?;
        let groups = model.groups.iter().filter(|group| both.is_within(group.cells));
        let groups = groups.map(|group| (group.rule, group.cells));
        let joins = |rule: &Rule| match rule.kind {
            RuleKind::AntiKnight => chess::is_move(shape, 2, a, b),
            RuleKind::AntiKing => chess::is_move(shape, 1, a, b),
            RuleKind::Between => between::keeps_apart(rule, a, b),
            _ => false,
        };
        let others = self.list().iter().enumerate().filter(|(_, rule)| joins(rule));
        let others = others.map(|(at, rule)| (at, rule.cell_set()));
        groups.chain(others).min_by_key(|&(rule, cells)| {
            cells.first().is_some_and(|cell| self.hidden_window(rule, cell).is_some())
        })
    }

    /// If the rule is Windoku and the cell is unshaded: the lines whose unshaded cells make its hidden
    /// window. The hidden window of the board's corners has none.
    pub(crate) fn hidden_window(&self, rule: usize, cell: Cell) -> Option<Vec<House>> {
        self.list().get(rule).filter(|rule| rule.kind == RuleKind::Windoku)?;
        windoku::hidden_lines(self.size(), cell)
    }

    /// The cells that the rules, as they are told to the player, keep this one's digit out of. A
    /// Windoku's hidden windows must be deduced, so they are left out.
    pub fn stated_peers(&self, cell: Cell) -> CellSet {
        let is_stated = |&peer: &Cell| {
            self.sight(cell, peer).is_none_or(|(rule, _)| self.hidden_window(rule, cell).is_none())
        };
        let peers = self.shape().peers(cell);
        if self.has(RuleKind::Windoku) { peers.iter().filter(is_stated).collect() } else { peers }
    }
}
