//! Turns the rules, sums and combinations of a variant's step into the arguments of messages.

use super::{
    roles::{Mark, Roles, VariantRoles},
    wording::Wording,
};
use crate::{
    CellSet, DigitSet,
    message::{Argument, Message},
    rules::Balance,
};

impl Wording<'_> {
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
        let spell = |set: DigitSet| {
            Argument::list(set.iter().map(|digit| self.digit(digit)), separator, separator)
        };
        let sets = sets.into_iter().filter(|set| !set.is_empty()).map(spell);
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
                .with("sets", Argument::list(sets, "step-list-comma", "step-list-or")),
        )
    }
}
