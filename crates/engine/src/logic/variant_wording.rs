//! Turns the rules, sums and combinations of a variant's step into the arguments of messages.

use super::{
    roles::{Mark, Roles, VariantRoles, Ways},
    wording::Wording,
};
use crate::{
    CellSet, Digit, DigitSet,
    message::{Argument, Message},
    rules::{Balance, Rule},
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

    /// `the 12 cage at r1c1`.
    pub fn mark(&self, mark: Mark) -> Argument {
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

    /// `the total of r1c1 and r1c2 must be 3 more than that of r2c1`.
    pub fn balance(&self, Balance { plus, minus, total }: Balance) -> Argument {
        let form = match (minus.is_empty(), total) {
            (true, _) if plus.len() == 1 => "one",
            (true, _) => "sum",
            (false, 0) => "same",
            (false, _) => "more",
        };
        Argument::Message(
            Message::new("step-balance")
                .with("form", Argument::Literal(form))
                .with("plus", self.all_cells(plus))
                .with("minus", self.all_cells(minus))
                .with_number("total", total.unsigned_abs() as usize),
        )
    }

    /// A sentence that says which sets the blanks of the step's cage or renban can hold.
    pub fn cage_options(&self) -> Argument {
        let Roles::Variant(VariantRoles::Cage { mark, blanks, total, sets, uses_candidates }) =
            self.roles
        else {
            unreachable!()
        };
        let separator = if total.is_some() { "step-list-plus" } else { "step-list-run" };
        let sets = sets
            .into_iter()
            .filter(|set| !set.is_empty())
            .map(|set| self.joined(set.iter(), separator));
        let id = if total.is_some() { "step-cage-options" } else { "step-renban-options" };
        Argument::Message(
            Message::new(id)
                .with("rule", self.mark(mark))
                .with("cells", self.all_cells(blanks))
                .with_number("total", total.unwrap_or_default().unsigned_abs() as usize)
                .with(
                    "by",
                    Argument::Literal(if uses_candidates { "candidates" } else { "digits" }),
                )
                .with("sets", Argument::list(sets, "step-list-or-comma", "step-list-or")),
        )
    }
}
