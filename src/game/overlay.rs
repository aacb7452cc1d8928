//! What a feature, such as hints, shows on the game's board and beside it.

use std::sync::Arc;

use bevy::prelude::*;
use sparkdoku_draw::{HintStage, StepView};
use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Hint};

#[derive(Resource, Default)]
pub struct Overlay {
    /// A card is open. It gets Enter and Esc, and the controls give way to it where room is short.
    pub has_card: bool,
    /// The card speaks of cells, so the lines are numbered and the selection lights nothing up.
    pub names_cells: bool,
    pub hint: Option<ShownHint>,
    /// Cells to point at that are no part of a step.
    pub marked: CellSet,
}

/// A hint as far as it has been told, which the board, the card and lessons all draw from.
#[derive(Clone)]
pub struct ShownHint {
    pub advice: Advice,
    pub stage: HintStage,
    /// The link being looked at, when stepping through a chain.
    pub link: Option<usize>,
}

#[derive(Clone)]
pub enum Advice {
    Wrong(CellSet),
    /// The player had this note, the true digit, and took it out.
    LostNote(Cell, Digit),
    /// These cells lack candidates that a digit, now gone, had ruled out.
    StaleNotes(Vec<(Cell, DigitSet)>),
    Step(Arc<Hint>),
    /// No step follows from the rules that are known and in sight, so this digit is offered.
    Reveal(Cell, Digit),
}

impl ShownHint {
    /// What the board draws, if the hint is a step.
    pub fn step_view(&self) -> Option<StepView<'_>> {
        let Advice::Step(hint) = &self.advice else { return None };
        Some(StepView { hint, stage: self.stage, link: self.link })
    }
}
