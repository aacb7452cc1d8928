//! Turns the rules, sums and combinations of a variant's step into the arguments of messages.

use super::{
    roles::{ListedSets, Mark, Ways},
    wording::Wording,
};
use crate::{
    CellSet, Digit, DigitSet,
    message::{Argument, Message},
    rules::{Rule, RuleKind},
};

/// The places of the bits that are set.
pub(super) fn bits(set: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS - set.leading_zeros()).filter(move |at| set >> at & 1 == 1)
}

/// `1, 2 or 4`, from a bit for each number.
pub(super) fn any_number(set: u32) -> Argument {
    let numbers = bits(set).map(|number| Argument::Number(number as usize));
    Argument::list(numbers, "step-list-or-comma", "step-list-or")
}

/// The key in `step-this-rule`. Dots, houses and clues beside a row have short names already.
fn short_name(kind: RuleKind) -> Option<&'static str> {
    use RuleKind::*;
    Some(match kind {
        Cage | ProductCage => "cage",
        Arrow | DoubleArrow => "arrow",
        Thermometer | SlowThermometer => "thermometer",
        LittleKiller => "diagonal",
        Quadruple => "circle",
        Whisper => "whisper",
        Renban => "renban",
        Palindrome => "palindrome",
        RegionSum | Between | EntropicLine | ModularLine | ParityLine | Zipper | Nabner
        | SameDifference | TenLine | Lockout => "line",
        _ => return None,
    })
}

impl Wording<'_> {
    pub fn rule(&self, mark: Mark) -> &Rule {
        &self.rules.list()[usize::from(mark.rule)]
    }

    /// `1+2+3`, with this message between the digits.
    pub fn joined(&self, digits: impl Iterator<Item = Digit>, separator: &'static str) -> Argument {
        Argument::list(digits.map(|digit| self.digit(digit)), separator, separator)
    }

    /// `1+4 or 2+3`.
    pub fn ways(&self, ways: Ways, separator: &'static str) -> Argument {
        let ways = ways.iter().map(|way| self.joined(way, separator));
        Argument::list(ways, "step-list-or-comma", "step-list-or")
    }

    /// `from 2 to 7`: the least of the digits, and the greatest.
    pub fn range(&self, digits: DigitSet) -> Argument {
        let range = Message::new("step-range").with("least", self.value(digits.least()));
        Argument::Message(range.with("most", self.value(digits.greatest())))
    }

    /// The symbol of the digit with this value.
    pub fn value(&self, value: i32) -> Argument {
        let last = self.shape.size().side() as i32;
        self.digit(Digit::from_index(value.clamp(1, last) as usize - 1))
    }

    /// `this cage` where the board marks no other cage or line, and otherwise the full name.
    pub fn mark(&self, mark: Mark) -> Argument {
        let is_all_tinted = self.is_beside_board
            && self.marks_used().next().is_some()
            && self.marks_used().all(|used| used.rule == mark.rule);
        match is_all_tinted.then(|| short_name(self.rule(mark).kind)).flatten() {
            Some(kind) => {
                let message = Message::new("step-this-rule");
                Argument::Message(message.with("kind", Argument::Literal(kind)))
            }
            None => self.full_name(mark),
        }
    }

    /// `the 12 cage at r1c1`.
    pub fn full_name(&self, mark: Mark) -> Argument {
        let rule = self.rules.list().get(usize::from(mark.rule));
        rule.map_or(self.cell(mark.cell), |rule| {
            Argument::Message(rule.name(self.shape, mark.cell))
        })
    }

    pub fn all_marks(&self, marks: impl IntoIterator<Item = Mark>) -> Argument {
        let names = marks.into_iter().map(|mark| self.mark(mark));
        Argument::list(names, "step-list-comma", "step-list-and")
    }

    /// The eliminations, with cells that lose the same digits put together. Along a line or in a cage,
    /// people go cell by cell.
    pub fn eliminations_by_cell(&self) -> Vec<(CellSet, DigitSet)> {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for &(cell, _) in &self.eliminations {
            let own = self.eliminations.iter().filter(|&&(other, _)| other == cell);
            let lost = own.map(|&(_, digit)| digit).collect();
            match groups.iter_mut().find(|(_, digits)| *digits == lost) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((cell.into(), lost)),
            }
        }
        groups
    }

    /// `1+4 or 2+3` in a cage, and `1/2 or 2/3` on a renban.
    pub fn sets(&self, mark: Mark, sets: ListedSets) -> Argument {
        let is_run = self.rule(mark).kind == RuleKind::Renban;
        let separator = if is_run { "step-list-run" } else { "step-list-plus" };
        let mut sets = Vec::from_iter(sets.iter());
        sets.sort_by_key(|set| (set.len(), Vec::from_iter(set.iter())));
        let sets = sets.into_iter().map(|set| self.joined(set.iter(), separator));
        Argument::list(sets, "step-list-or-comma", "step-list-or")
    }

    /// A sentence that says what a cage or a renban asks of its blanks, given its placed digits.
    pub fn cage_demand(&self, mark: Mark) -> Argument {
        let rule = self.rule(mark);
        let message = match rule.kind {
            RuleKind::Renban => Message::new("step-renban-demand")
                .with("placed", self.placed_digits(rule.cell_set()))
                .with_number("length", rule.cell_set().len()),
            _ => self.with_rest(
                Message::new("step-cage-demand"),
                rule.cell_set(),
                rule.number() as i32,
            ),
        };
        Argument::Message(message.with("rule", self.mark(mark)))
    }

    /// A sentence with no full stop that says which sets those blanks can hold.
    pub fn cage_options(&self, mark: Mark, sets: ListedSets, by: &'static str) -> Argument {
        let is_run = self.rule(mark).kind == RuleKind::Renban;
        let id = if is_run { "step-renban-options" } else { "step-cage-options" };
        let message = Message::new(id).with("by", Argument::Literal(by));
        Argument::Message(message.with("sets", self.sets(mark, sets)))
    }
}
