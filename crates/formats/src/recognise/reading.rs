//! A row in the tables of what marks can mean.

use sparkdoku_engine::{Cell, CellSet, Rule, RuleKind, Shape, Size};

use super::{
    group::{Group, Look},
    prose::Prose,
    tint::Tint,
    words::Words,
};

/// `None` if some mark cannot have this meaning.
type Rules = fn(&Group, &Context) -> Option<Vec<Rule>>;

pub(super) struct Reading {
    pub looks: &'static [Look],
    /// What a passage [says](Words::say) if it gives the marks this meaning.
    pub words: &'static str,
    pub rules: Rules,
    /// The colours in which the marks usually mean this, or `any`.
    usual: &'static str,
}

impl Reading {
    pub const fn new(looks: &'static [Look], words: &'static str, rules: Rules) -> Self {
        Self { looks, words, rules, usual: "" }
    }

    pub const fn usual_in(self, colours: &'static str) -> Self {
        Self { usual: colours, ..self }
    }

    /// Whether the group's looks alone suggest it. That is so only of the first of its looks.
    pub fn is_usual_for(&self, group: &Group) -> bool {
        let is_like = |name| Tint::named(name).is_some_and(|tint| tint.is_like(group.tint));
        self.looks[0] == group.look && (self.usual == "any" || self.usual.split(' ').any(is_like))
    }
}

pub(super) struct Context<'a> {
    /// The rows, columns and regions.
    pub shape: &'a Shape,
    pub prose: &'a Prose,
    /// The passage that is being read. It is empty if only the looks are.
    pub words: &'a Words,
}

impl Context<'_> {
    pub fn size(&self) -> Size {
        self.shape.size()
    }

    /// The cell holds a digit that passes the test.
    pub fn limit(&self, cell: Cell, test: impl Fn(u16) -> bool) -> Rule {
        Rule::new(
            RuleKind::Candidates,
            [cell],
            (1..=self.size().side() as u16).filter(|&it| test(it)),
        )
    }

    /// Whether no digit can repeat among the cells anyway.
    pub fn are_peers(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.shape.peers(cell)) == cell.into())
    }

    /// The digits are among the cells, and so nowhere else in a house that holds them all.
    pub fn confine(&self, digits: &[u16], cells: CellSet) -> Vec<Rule> {
        let houses =
            self.shape.houses().map(|house| CellSet::from_iter(self.shape.cells_in(house)));
        let around = houses.filter(|&house| (cells - house).is_empty());
        let others = around.fold(CellSet::default(), |all, house| all | house) - cells;
        others.iter().map(|cell| self.limit(cell, |it| !digits.contains(&it))).collect()
    }
}
