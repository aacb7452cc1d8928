//! The phrases from which each technique builds its explanation.

use std::ops::Deref;

use super::{
    Technique,
    link::{Ground, Link, Node},
    step::Deduction,
};
use crate::{
    Cell, CellSet, Digit, DigitSet, House, Level, Shape, board::HouseKind, format::Symbols,
};

pub(super) struct Wording<'a> {
    pub deduction: &'a Deduction,
    pub shape: &'static Shape,
    pub symbols: Symbols,
}

impl Deref for Wording<'_> {
    type Target = Deduction;
    fn deref(&self) -> &Deduction {
        self.deduction
    }
}

/// `a`, `a and b`, `a, b and c`.
fn list(items: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

impl Wording<'_> {
    pub fn cell(&self, cell: Cell) -> String {
        let (row, column) = self.shape.position(cell);
        format!("r{}c{}", row + 1, column + 1)
    }

    pub fn named(&self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "and")
    }

    pub fn one_of(&self, cells: CellSet) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), "or")
    }

    pub fn all(&self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.symbols.text(digit).into()), "and")
    }

    pub fn any(&self, digits: DigitSet) -> String {
        list(digits.iter().map(|digit| self.symbols.text(digit).into()), "or")
    }

    /// The pattern's digits.
    pub fn digit(&self) -> String {
        self.all(self.digits)
    }

    /// The digits that are eliminated.
    pub fn removed(&self) -> String {
        self.all(self.eliminations.iter().map(|&(_, digit)| digit).collect())
    }

    /// The pattern's `nth` house.
    pub fn house(&self, nth: usize) -> String {
        self.lines(&self.houses[nth..=nth])
    }

    /// `row 2`, `rows 2 and 6`, or `row 2 and box 3`.
    pub fn lines(&self, houses: &[House]) -> String {
        let kind = |house: House| match self.shape.kind(house) {
            HouseKind::Row => ["row", "rows"],
            HouseKind::Column => ["column", "columns"],
            HouseKind::Box => ["box", "boxes"],
        };
        let number = |&house: &House| self.shape.number(house).to_string();
        match houses {
            [first, _, ..] if houses.iter().all(|&house| kind(house) == kind(*first)) => {
                format!("{} {}", kind(*first)[1], list(houses.iter().map(number), "and"))
            }
            _ => list(
                houses.iter().map(|house| format!("{} {}", kind(*house)[0], number(house))),
                "and",
            ),
        }
    }

    /// `r1c2 is 5`, `r1c2 is not 5`, or the same of a group.
    pub fn claim(&self, node: Node, is_true: bool) -> String {
        let digit = self.symbols.text(node.digit);
        match (node.cells.len(), is_true) {
            (1, true) => format!("{} is {digit}", self.named(node.cells)),
            (1, false) => format!("{} is not {digit}", self.named(node.cells)),
            (_, true) => format!("one of {} is {digit}", self.named(node.cells)),
            (_, false) => format!("{} are not {digit}", self.named(node.cells)),
        }
    }

    pub fn link(&self, link: &Link, ground: Ground) -> String {
        let why = match ground {
            Ground::Weak => String::new(),
            Ground::TwoCandidates => ", its only other candidate".into(),
            Ground::TwoPlaces(house) => {
                format!(", as {} has no other place for it", self.lines(&[house]))
            }
            Ground::EarlierLinks => ", as earlier links ruled out the rest".into(),
        };
        format!(
            "If {}, {}{why}.",
            self.claim(link.start(), !link.strong),
            self.claim(link.end(), link.strong)
        )
    }

    /// What the step changes.
    pub fn conclusion(&self) -> String {
        if let Some((cell, digit)) = self.placement {
            return self.claim(Node::at(cell, digit), true);
        }
        let from = |digit: Digit| -> CellSet {
            self.eliminations
                .iter()
                .filter(|&&(_, removed)| removed == digit)
                .map(|&(cell, _)| cell)
                .collect()
        };
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in self.shape.digits().iter().filter(|&digit| !from(digit).is_empty()) {
            match groups.iter_mut().find(|(cells, _)| *cells == from(digit)) {
                Some((_, digits)) => *digits = *digits | digit.into(),
                None => groups.push((from(digit), digit.into())),
            }
        }
        let clauses = groups.iter().map(|&(cells, digits)| {
            format!("{} cannot be {}", self.named(cells), self.any(digits))
        });
        clauses.collect::<Vec<_>>().join("; ")
    }

    pub fn where_to_look(&self, technique: Technique) -> Vec<House> {
        let start = self.links.first().map_or(self.cells, |link| link.start().cells);
        let boxes = self.shape.houses().filter(|&house| self.shape.kind(house) == HouseKind::Box);
        match self.houses[..] {
            _ if self.digits.len() == 1 && technique.level() >= Some(Level::Expert) => Vec::new(),
            [house, ..] if self.links.is_empty() => vec![house],
            _ => boxes.filter(|&house| !(self.shape.members(house) & start).is_empty()).collect(),
        }
    }

    pub fn nudge(&self, technique: Technique) -> String {
        match &self.where_to_look(technique)[..] {
            [] => format!("Look at where {} can still go.", self.digit()),
            houses => format!("Look at what can still go in {}.", self.lines(houses)),
        }
    }
}
