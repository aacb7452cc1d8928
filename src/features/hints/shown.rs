//! What a shown hint points at, and what applying it does.

use sparkdoku_draw::{HintStage, StepView};
use sparkdoku_engine::{Cell, CellSet, ChainLink, DigitSet, Hint, Shape, Technique};

use crate::game::{
    overlay::{Advice, ShownHint},
    play::{HintEffect, Move},
};

impl ShownHint {
    pub fn step(hint: Hint, stage: HintStage) -> Self {
        Self { advice: Advice::Step(hint.into()), stage, link: None }
    }

    /// The cells of the pattern, once that is told.
    pub fn cells(&self) -> CellSet {
        match &self.advice {
            _ if self.stage == HintStage::Where => CellSet::default(),
            Advice::Wrong(cells) => *cells,
            Advice::LostNote(cell, _) | Advice::Reveal(cell, _) => (*cell).into(),
            Advice::StaleNotes(cells) => cells.iter().map(|&(cell, _)| cell).collect(),
            Advice::Step(hint) => hint.step().cells(),
        }
    }

    /// The cells that show the step's own candidates in place of the player's notes.
    pub fn annotated(&self) -> CellSet {
        self.step_view().map(StepView::annotated).unwrap_or_default()
    }

    pub fn links(&self) -> &[ChainLink] {
        self.step_view().map_or(&[], StepView::links)
    }

    /// The whole reasoning stands before the first link and after the last.
    pub fn step_link(&mut self, by: isize) {
        let stops = self.links().len() as isize + 1;
        let at = (self.link.map_or(0, |at| at as isize + 1) + by).rem_euclid(stops);
        self.link = (at as usize).checked_sub(1);
    }

    /// The technique, once that is told.
    pub fn technique(&self) -> Option<Technique> {
        match &self.advice {
            Advice::Step(hint) if self.stage > HintStage::Where => Some(hint.step().technique()),
            _ => None,
        }
    }

    /// The cells that the hint speaks of, at this stage.
    pub fn cells_to_see(&self, shape: &Shape) -> CellSet {
        match &self.advice {
            Advice::Step(hint) if self.stage == HintStage::Where => {
                let houses = hint.step().where_to_look();
                let cells = houses.iter().flat_map(|&house| shape.cells_in(house));
                if houses.is_empty() { shape.cells().collect() } else { cells.collect() }
            }
            Advice::Step(hint) => {
                let blockers = hint.blockers().into_iter().filter(|_| self.stage == HintStage::Why);
                self.cells()
                    | self.annotated()
                    | hint.step().rule_cells()
                    | blockers.map(|(cell, _)| cell).collect()
                    | hint.step().placements().map(|it| it.0).collect()
            }
            _ => self.cells(),
        }
    }

    /// Selects the cell that the hint asks about. If it asks about no one cell, nothing stays
    /// selected, so that an answer cannot be written in the wrong place.
    pub(super) fn selection(&self) -> Option<Move> {
        let cell = match &self.advice {
            Advice::Wrong(cells) => cells.iter().next(),
            &Advice::LostNote(cell, _) | &Advice::Reveal(cell, _) => Some(cell),
            Advice::StaleNotes(_) => return None,
            Advice::Step(hint) => hint.step().placements().next().map(|(cell, _)| cell),
        };
        Some(cell.map_or(Move::Deselect, Move::Select))
    }

    pub(super) fn effect(&self) -> HintEffect {
        match &self.advice {
            &Advice::Wrong(cells) => HintEffect::Erase(cells),
            &Advice::LostNote(cell, digit) => HintEffect::Restore(cell, digit),
            &Advice::Reveal(cell, digit) => HintEffect::Place(cell, digit),
            Advice::StaleNotes(cells) => HintEffect::Refill(cells.clone()),
            Advice::Step(hint) => match hint.step().placements().next() {
                Some((cell, digit)) => HintEffect::Place(cell, digit),
                None => HintEffect::RuleOut(eliminations_by_cell(hint)),
            },
        }
    }
}

/// For each cell, the candidates that go and those that stay.
pub(super) fn eliminations_by_cell(hint: &Hint) -> Vec<(Cell, DigitSet, DigitSet)> {
    let cells: CellSet = hint.step().eliminations().map(|(cell, _)| cell).collect();
    let split = |cell| {
        let here = hint.step().eliminations().filter(|&(at, _)| at == cell);
        let gone: DigitSet = here.map(|(_, digit)| digit).collect();
        (cell, gone, hint.candidates(cell) - gone)
    };
    cells.iter().map(split).collect()
}
