//! Words the end of a variant's reason: what each cell is, or cannot be, whichever says more.

use super::wording::Wording;
use crate::{
    Cell, CellSet, DigitSet, Technique,
    message::{Argument, Message},
};

/// What is said of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    /// The one candidate that is left, and the one that goes.
    IsNot(DigitSet, DigitSet),
    Is(DigitSet),
    /// The least and the greatest candidate that is left.
    Range(i32, i32),
    CannotBe(DigitSet),
}

impl Wording<'_> {
    /// The cell's candidates after the step.
    pub fn kept(&self, cell: Cell) -> DigitSet {
        let own = self.eliminations.iter().filter(|&&(other, _)| other == cell);
        self.before.options(cell) - own.map(|&(_, digit)| digit).collect()
    }

    /// Adds the arguments of `step-conclusion`, which no reason under the classic rules has.
    pub fn concluding(&self, message: Message) -> Message {
        if self.rules.is_classic() {
            return message;
        }
        let mut targets = Vec::from_iter(self.eliminations.iter().map(|&(cell, _)| cell));
        targets.sort_by_key(|&cell| self.kept(cell).len() != 1);
        let mut groups: Vec<(CellSet, Outcome)> = Vec::new();
        for cell in targets {
            let outcome = self.outcome(cell);
            match groups.iter_mut().find(|group| group.1 == outcome) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((cell.into(), outcome)),
            }
        }
        let Some((&first, rest)) = groups.split_first() else { return message };
        let further = rest
            .iter()
            .map(|&group| Argument::Message(self.stating(Message::new("step-outcome"), group)));
        let further = Argument::list(further, "step-list-statements", "step-list-statements");
        self.stating(message, first).with("further", further)
    }

    fn outcome(&self, cell: Cell) -> Outcome {
        let kept = self.kept(cell);
        let lost = self.before.options(cell) - kept;
        let is_thermometer = self.technique == Technique::ThermometerRange;
        let is_range = || (DigitSet::between(kept.least(), kept.greatest()) & lost).is_empty();
        match (kept.len(), lost.len()) {
            (0, _) => Outcome::CannotBe(lost),
            (1, 1) => Outcome::IsNot(kept, lost),
            (2, _) if is_thermometer => Outcome::Is(kept),
            (3.., _) if is_thermometer && is_range() => {
                Outcome::Range(kept.least(), kept.greatest())
            }
            (4.., 3..) if is_range() => Outcome::Range(kept.least(), kept.greatest()),
            (left, gone) if left < gone => Outcome::Is(kept),
            _ => Outcome::CannotBe(lost),
        }
    }

    fn stating(&self, message: Message, (cells, outcome): (CellSet, Outcome)) -> Message {
        let none = DigitSet::default();
        let (key, kept, lost) = match outcome {
            Outcome::IsNot(kept, lost) => ("is-not", kept, lost),
            Outcome::Is(kept) => ("is", kept, none),
            Outcome::Range(least, most) => ("range", DigitSet::between(least, most), none),
            Outcome::CannotBe(lost) => ("cannot-be", none, lost),
        };
        let kept = match outcome {
            Outcome::Range(..) => self.range(kept),
            _ => self.any_digit(kept),
        };
        message
            .with("outcome", Argument::Literal(key))
            .with("subject", self.all_cells(cells))
            .with("kept", kept)
            .with("lost", self.any_digit(lost))
            .with("lost-negated", self.no_digit(lost))
    }
}
