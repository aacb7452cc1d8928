//! Finds the reasons for the eliminations that a hint rests on, and that the player's board does not show.

use serde::{Deserialize, Serialize};

use super::{Evidence, Hint, causes};
use crate::{
    Cell, CellSet, Digit, Technique,
    candidates::Candidates,
    logic::order::{self, Levels},
    message::{Argument, Message},
};

/// Nobody reads a hint with more paragraphs than this before its own.
const MOST_STEPS: usize = 8;

/// How the player knows of the eliminations that a hint rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Grounds {
    /// Each is a paragraph before the hint's own.
    pub steps: Vec<Hint>,
    /// The cells whose notes show their eliminations.
    noted: CellSet,
    /// The paragraphs above give all the other eliminations.
    pub are_above: bool,
}

impl Grounds {
    /// `bare` has the placed digits alone, and the hint's position is that without `ruled_out`.
    pub fn find(
        hint: &Hint,
        bare: &Candidates,
        (ruled_out, noted): (&[(Cell, Digit)], CellSet),
        levels: impl Fn() -> Levels,
    ) -> Self {
        let none = Self { noted, ..Self::default() };
        if hint.step.technique() == Technique::TrialAndError || has_one_cause(hint) {
            return none;
        }
        Self::beside_notes(hint, bare, (ruled_out, noted), levels).unwrap_or(none)
    }

    /// `None` if the step rests on nothing but the placed digits and the notes, or on too much.
    fn beside_notes(
        hint: &Hint,
        bare: &Candidates,
        (ruled_out, noted): (&[(Cell, Digit)], CellSet),
        levels: impl Fn() -> Levels,
    ) -> Option<Self> {
        let (shown, unseen): (Vec<_>, Vec<_>) =
            ruled_out.iter().partition(|&&(cell, _)| noted.contains(cell));
        let mut position = bare.clone();
        shown.into_iter().for_each(|(cell, digit)| position.eliminate(cell, digit, &mut |_| ()));
        let needed = order::for_wording(&hint.step, &position, &unseen);
        if needed.is_empty() {
            return None;
        }
        let mut steps = Vec::new();
        for step in order::to_rule_out(&position, &needed, levels()) {
            let grounds = Self { steps: Vec::new(), noted, are_above: true };
            let ground = Hint { grounds, ..Hint::new(step, &position) };
            ground.step.apply_to(&mut position);
            steps.push(ground);
        }
        let are_above = needed.iter().all(|&(cell, digit)| !position.digits(cell).contains(digit));
        (steps.len() <= MOST_STEPS).then_some(Self { steps, noted, are_above })
    }

    /// Adds `$source` to a message about what these cells lost before the step.
    pub fn with_source(&self, message: Message, cells: CellSet) -> Message {
        let source = if cells.is_within(self.noted) {
            "notes"
        } else if self.are_above && !cells.overlaps(self.noted) {
            "above"
        } else {
            "earlier"
        };
        message.with("source", Argument::Literal(source))
    }
}

impl Hint {
    /// A variant's step says what each cell can still be. That must follow from what the player can see,
    /// which is the notes and the grounds.
    pub(super) fn keep_to_grounds(&mut self, bare: &Candidates, ruled_out: &[(Cell, Digit)]) {
        let mut position = bare.clone();
        for &(cell, digit) in ruled_out.iter().filter(|it| self.grounds.noted.contains(it.0)) {
            position.eliminate(cell, digit, &mut |_| ());
        }
        self.grounds().iter().for_each(|ground| ground.step.apply_to(&mut position));
        if let Some(step) = order::anew(&self.step, &position) {
            *self =
                Self { grounds: std::mem::take(&mut self.grounds), ..Self::new(step, &position) };
        }
    }
}

/// Whether the reason of a classic single says in one sentence why all its eliminations hold.
fn has_one_cause(hint: &Hint) -> bool {
    if !hint.has_classic_reason() || hint.step.placements().count() == 0 {
        return false;
    }
    let gone = Evidence::of(&hint.step, &hint.board).earlier;
    let cause = (!gone.is_empty()).then(|| causes::find(&hint.board, &gone)).flatten();
    cause.is_some_and(|cause| gone.iter().all(|it| cause.deduction.eliminations.contains(it)))
}
