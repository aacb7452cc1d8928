//! Turns a deduction's cells, digits and houses into the arguments of messages.

use std::ops::Deref;

use super::{
    deduction::Deduction,
    link::{ChainLink, LinkReason, Node},
};
use crate::{
    Cell, CellSet, Digit, DigitSet, Division, House, Rules, Shape, Symbols, Technique,
    board::HouseKind,
    message::{Argument, Message},
};

/// A deduction, with the board and the symbols in which to describe it.
pub(super) struct Wording<'a> {
    pub technique: Technique,
    pub deduction: &'a Deduction,
    pub rules: &'a Rules,
    pub shape: &'a Shape,
    pub symbols: Symbols,
    /// A hint says "the top-left box". A step says "box 1", which scripts depend on.
    pub names_boxes_by_position: bool,
}

impl Deref for Wording<'_> {
    type Target = Deduction;
    fn deref(&self) -> &Deduction {
        self.deduction
    }
}

fn and_list(items: impl IntoIterator<Item = Argument>) -> Argument {
    Argument::list(items, "step-list-comma", "step-list-and")
}

fn or_list(items: impl IntoIterator<Item = Argument>) -> Argument {
    Argument::list(items, "step-list-or-comma", "step-list-or")
}

/// What a negation covers: "1 or 5" in English, but "1 ni 5" in French.
fn negated_list(items: impl IntoIterator<Item = Argument>) -> Argument {
    Argument::list(items, "step-list-nor-comma", "step-list-nor")
}

/// The numbers of houses that share one noun, as in "rows 2 and 6".
fn number_list(items: impl IntoIterator<Item = Argument>) -> Argument {
    Argument::list(items, "step-list-comma", "step-list-numbers")
}

impl Wording<'_> {
    /// A reason that ends with the placement: `$cell` and `$digit`.
    pub fn placing(&self, id: &'static str) -> Message {
        let (cell, digit) = self.placement.expect("the technique places a digit");
        Message::new(id).with("cell", self.cell(cell)).with("digit", self.digit(digit))
    }

    /// A reason that ends with `$targets` and `$removed`. Every target must lose the same digits.
    pub fn removing(&self, id: &'static str) -> Message {
        let targets = self.eliminations.iter().map(|&(cell, _)| cell).collect();
        debug_assert_eq!(self.elimination_groups(), [(targets, self.removed_digits())]);
        self.elimination(id, targets, self.removed_digits())
    }

    /// A reason whose targets may lose different digits. The first group is `$targets` and
    /// `$removed`, and `$others` lists the rest.
    pub fn removing_various(&self, id: &'static str) -> Message {
        let is_classic = self.rules.is_classic();
        let groups =
            if is_classic { self.elimination_groups() } else { self.eliminations_by_cell() };
        let mut groups = groups.into_iter();
        let (targets, removed) = groups.next().unwrap_or_default();
        let others = groups.map(|(cells, digits)| {
            Argument::Message(self.elimination("step-elimination", cells, digits))
        });
        let others = Argument::list(others, "step-list-statements", "step-list-statements");
        self.elimination(id, targets, removed).with("others", others)
    }

    pub fn elimination(&self, id: &'static str, targets: CellSet, removed: DigitSet) -> Message {
        Message::new(id)
            .with("targets", self.all_cells(targets))
            .with("removed", self.any_digit(removed))
            .with("removed-negated", negated_list(removed.iter().map(|digit| self.digit(digit))))
    }

    /// The eliminations, with digits that leave the same cells put together.
    fn elimination_groups(&self) -> Vec<(CellSet, DigitSet)> {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in self.removed_digits().iter() {
            let of_digit = self.eliminations.iter().filter(|&&(_, removed)| removed == digit);
            let targets = of_digit.map(|&(cell, _)| cell).collect();
            match groups.iter_mut().find(|(cells, _)| *cells == targets) {
                Some((_, digits)) => *digits = *digits | digit.into(),
                None => groups.push((targets, digit.into())),
            }
        }
        groups
    }

    pub fn removed_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|&(_, digit)| digit).collect()
    }

    /// `r1c2`.
    pub fn cell(&self, cell: Cell) -> Argument {
        Argument::cell(self.shape, cell)
    }

    /// `r1c2, r1c3 and r1c4`.
    pub fn all_cells(&self, cells: CellSet) -> Argument {
        and_list(cells.iter().map(|cell| self.cell(cell)))
    }

    /// `r1c2, r1c3 or r1c4`.
    pub fn any_cell(&self, cells: CellSet) -> Argument {
        or_list(cells.iter().map(|cell| self.cell(cell)))
    }

    pub fn digit(&self, digit: Digit) -> Argument {
        Argument::Literal(self.symbols.text(digit))
    }

    /// `1, 2 and 3`.
    pub fn all_digits(&self, digits: DigitSet) -> Argument {
        and_list(digits.iter().map(|digit| self.digit(digit)))
    }

    /// `1, 2 or 3`.
    pub fn any_digit(&self, digits: DigitSet) -> Argument {
        or_list(digits.iter().map(|digit| self.digit(digit)))
    }

    /// What this board calls its boxes, for a message to select on: `box`, `region` or `none`.
    pub fn box_kind(&self) -> Argument {
        Argument::Literal(match self.shape.division() {
            Division::Boxes => "box",
            Division::Regions => "region",
            Division::Undivided => "none",
        })
    }

    /// `row 2`.
    pub fn house(&self, house: House) -> Argument {
        self.houses_of_kind(self.shape.kind(house), &[house])
    }

    /// `rows 2 and 6`, or `row 2 and box 3`.
    pub fn all_houses(&self, houses: &[House]) -> Argument {
        let kind = |&house: &House| self.shape.kind(house);
        match houses {
            [first, rest @ ..] if rest.iter().all(|house| kind(house) == kind(first)) => {
                Argument::List(self.houses_of_kind(kind(first), houses).into(), houses.len())
            }
            _ => and_list(houses.iter().map(|&house| self.house(house))),
        }
    }

    fn houses_of_kind(&self, kind: HouseKind, houses: &[House]) -> Argument {
        let id = match kind {
            HouseKind::Row => "step-rows",
            HouseKind::Column => "step-columns",
            HouseKind::Box if self.shape.is_jigsaw() => {
                let firsts = houses.iter().filter_map(|&house| self.shape.members(house).first());
                let name = |cell| Message::new("step-region").with("cell", self.cell(cell));
                return and_list(firsts.map(name).map(Argument::Message));
            }
            HouseKind::Box if self.names_boxes_by_position => {
                return and_list(houses.iter().map(|&house| self.box_by_position(house)));
            }
            HouseKind::Box => "step-boxes",
        };
        let numbers = houses.iter().map(|&house| Argument::Number(self.shape.number(house)));
        Argument::Message(Message::new(id).with("numbers", number_list(numbers)))
    }

    /// Adds the two ends of a link or a chain: `$from`, `$from-digit`, `$to` and `$to-digit`.
    pub fn with_ends(&self, message: Message, from: Node, to: Node) -> Message {
        message
            .with("from", self.all_cells(from.cells))
            .with("from-digit", self.digit(from.digit))
            .with("to", self.all_cells(to.cells))
            .with("to-digit", self.digit(to.digit))
    }

    pub fn link(&self, link: &ChainLink, reason: Option<LinkReason>) -> Message {
        let message = match reason {
            None if link.strong => Message::new("step-link-strong"),
            None | Some(LinkReason::Weak) => Message::new("step-link-weak"),
            Some(LinkReason::TwoCandidates) => Message::new("step-link-two-candidates"),
            Some(LinkReason::TwoPlaces(house)) => {
                Message::new("step-link-two-places").with("house", self.house(house))
            }
            Some(LinkReason::Variant(mark)) => {
                Message::new("step-link-variant").with("rule", self.mark(mark))
            }
            Some(LinkReason::EarlierLinks) => Message::new("step-link-earlier-links"),
        };
        let message = self.with_ends(message, link.start(), link.end());
        if let Some(LinkReason::Variant(mark)) = reason {
            return self.after_hidden_windows([mark], [message]);
        }
        let marks = self.sights_between(link.cells_that_see());
        let opening = self.seen_by(&marks);
        self.after_hidden_windows(marks, opening.into_iter().chain([message]))
    }
}
