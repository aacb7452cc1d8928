//! What a feature, such as hints, shows on the game's board and beside it.

use std::sync::Arc;

use bevy::prelude::*;
use sparkdoku_draw::{HintStage, StepView};
use sparkdoku_engine::{CellSet, Hint};

#[derive(Resource, Default)]
pub struct Overlay {
    /// A card is open. It gets Enter and Esc, and the controls give way to it where room is short.
    pub has_card: bool,
    /// The card speaks of cells, so the lines are numbered and the selection lights nothing up.
    pub names_cells: bool,
    pub step: Option<ShownStep>,
    /// Cells to point at that are no part of a step.
    pub marked: CellSet,
}

/// A [`StepView`] that owns its hint.
pub struct ShownStep {
    pub hint: Arc<Hint>,
    pub stage: HintStage,
    /// The link being looked at, when stepping through a chain.
    pub link: Option<usize>,
}

impl ShownStep {
    pub fn view(&self) -> StepView<'_> {
        StepView { hint: &self.hint, stage: self.stage, link: self.link }
    }
}
