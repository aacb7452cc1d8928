//! Words where to look: for a hint's step, and for the step after it.

use super::{Hint, search};
use crate::{Level, Symbols, Technique::*, message::Message};

impl Hint {
    /// Where to look and what for, without the answer. Boxes are named by their position.
    pub fn nudge_message(&self, symbols: Symbols) -> Message {
        let (step, words) = (&self.step, self.wording(symbols));
        let id = match step.technique() {
            LastCell => "step-hint-nudge-last-cell",
            HiddenSingle => "step-hint-nudge-hidden-single",
            NakedSingle => "step-hint-nudge-naked-single",
            Pointing => "step-hint-nudge-pointing",
            Claiming => "step-hint-nudge-claiming",
            NakedPair | NakedTriple | NakedQuad => "step-hint-nudge-naked-subset",
            HiddenPair | HiddenTriple | HiddenQuad => "step-hint-nudge-hidden-subset",
            _ => return step.nudge_in(&words),
        };
        Message::new(id)
            .with("house", words.all_houses(&step.where_to_look()))
            .with("box", words.box_kind())
            .with_number("count", step.digits().len())
    }

    /// Where the next hint would be once this step is made. `None` if the step ends the puzzle, or
    /// if the next one is above the hard level, which could take too long to find.
    pub fn next_message(&self, symbols: Symbols) -> Option<Message> {
        let next = if self.step.rules().is_classic() {
            let mut position = self.position()?;
            self.step.apply_to(&mut position);
            search::best_up_to(&position, Level::Hard)?
        } else {
            *self.next.clone()?
        };
        let (words, houses) = (self.wording(symbols), next.where_to_look());
        let message = match (next.technique(), next.placements().next()) {
            (LastCell, _) => Message::new("step-hint-next-last-cell"),
            (NakedSingle, Some((cell, _))) => {
                Message::new("step-hint-next-cell").with("cell", words.cell(cell))
            }
            _ if next.deduction.roles.mark().is_some() => return Some(next.nudge_message(symbols)),
            _ if next.digits().len() == 1 => {
                Message::new("step-hint-next-digit").with("digit", words.all_digits(next.digits()))
            }
            _ => Message::new("step-hint-next-house"),
        };
        Some(message.with("house", words.all_houses(&houses)))
    }
}
