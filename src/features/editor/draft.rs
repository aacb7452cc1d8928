//! The puzzle that the player is typing in, and what the engine makes of it.

use std::sync::Arc;

use bevy::prelude::*;
use sparkdoku_engine::{
    Cell, CellSet, Diagnosis, DigitSet, Finding, Fix, Grid, NotAPuzzle, Puzzle, Question, Rules,
    Setup, Size,
    job::{Reply, Request},
};
use sparkdoku_scan::Reading;

use super::{
    draft_rules::DraftFault,
    edit::{Edit, Tool},
    replaced::ReplacedDrafts,
    slips::Slips,
    stored::StoredDraft,
};
use crate::{
    app::{jobs::RunningJob, storage::Storage},
    game::generator::Grade,
};

#[derive(Resource)]
pub struct Draft {
    pub typed: StoredDraft,
    /// What the draft began as, with its photo, until the game is closed.
    pub reading: Option<Arc<Reading>>,
    pub cursor: Cell,
    pub tool: Tool,
    pub rules: Result<Rules, DraftFault>,
    /// `None` until the engine has answered.
    pub diagnosis: Option<Diagnosis>,
    pub grade: Grade,
    /// Why a variant has no solution, once the engine has found that.
    pub slips: Option<Slips>,
    /// Which of the diagnosis's fixes, or of those slips, is on offer.
    pub offered: usize,
    pub shows_solution: bool,
    pub(super) last_edit: Option<Edit>,
    pub(super) earlier: Vec<Earlier>,
    pub(super) replaced: ReplacedDrafts,
    job: Option<RunningJob>,
}

/// What Undo goes back to.
pub(super) struct Earlier {
    typed: StoredDraft,
    reading: Option<Arc<Reading>>,
    cursor: Cell,
    /// Another draft took its place, which Undo must then keep.
    was_replaced: bool,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(Grid::empty(Size::Nine).into())
    }
}

impl Draft {
    pub(super) fn of(typed: StoredDraft) -> Self {
        let size = typed.size();
        Self {
            cursor: cell_at(size, 0),
            tool: default(),
            rules: typed.prepare(),
            typed,
            reading: None,
            diagnosis: None,
            grade: Grade::Unknown,
            slips: None,
            offered: 0,
            shows_solution: false,
            last_edit: None,
            earlier: Vec::new(),
            replaced: default(),
            job: None,
        }
    }

    pub fn size(&self) -> Size {
        self.typed.size()
    }

    /// Takes in what another window has typed. Undo brings this window's draft back.
    pub(super) fn reload(&mut self, storage: &mut Storage) {
        self.replaced = ReplacedDrafts::load(storage);
        if let Some(theirs) = StoredDraft::load(storage) {
            self.go_on_to(theirs, true);
        }
    }

    /// Asks the engine for the diagnosis and then the level, and takes its answers.
    pub(super) fn examine(&mut self) {
        if self.awaits_slips() {
            return self.find_slips();
        }
        let Ok(rules) = &self.rules else { return };
        let diagnosis = match RunningJob::poll(&mut self.job) {
            Some(Reply::Diagnosed(diagnosis)) => diagnosis,
            Some(Reply::Checked(Ok(puzzle))) => Diagnosis::Unique(puzzle.into()),
            Some(Reply::Checked(Err(NotAPuzzle::NoSolution))) => Diagnosis::NoSolution(Vec::new()),
            Some(Reply::Checked(Err(_))) => Diagnosis::Several(CellSet::default()),
            Some(Reply::Graded(level)) => return self.grade = Grade::Known(level),
            _ if self.diagnosis.is_some() || self.job.is_some() => return,
            _ => {
                let grid = self.typed.grid.clone();
                // The search for slips knows only the classic rules.
                let request = match rules.is_classic() {
                    true => Request::Diagnose(grid),
                    false => Request::Check(rules.setup(grid)),
                };
                return self.job = Some(RunningJob::start(request));
            }
        };
        self.diagnosis = Some(diagnosis);
        self.job = self.puzzle().map(|puzzle| RunningJob::start(Request::Grade(puzzle.clone())));
    }

    /// Sums with the wrong total need no search to show that there is no solution.
    fn awaits_slips(&self) -> bool {
        let is_unsolvable = match &self.rules {
            Ok(rules) => {
                !rules.is_classic() && matches!(self.diagnosis, Some(Diagnosis::NoSolution(_)))
            }
            Err(fault) => matches!(fault, DraftFault::WrongTotal(_)),
        };
        is_unsolvable && self.slips.is_none()
    }

    fn find_slips(&mut self) {
        let setup = Setup::new(self.typed.grid.clone(), self.typed.rules.list(self.size()));
        match RunningJob::poll(&mut self.job) {
            Some(Reply::Studied(Ok(Finding::Conflict(conflict)))) => {
                self.slips = Some(Slips::of(&setup, &conflict))
            }
            Some(_) => self.slips = Some(Slips::default()),
            None if self.job.is_some() => {}
            None => self.job = Some(RunningJob::start(Request::Study(setup, Question::Conflict))),
        }
    }

    /// How many changes Next goes through.
    pub fn offers(&self) -> usize {
        self.slips.as_ref().map_or(self.fixes().len(), |slips| slips.likely.len())
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Some(Diagnosis::Unique(puzzle)) = &self.diagnosis { Some(puzzle) } else { None }
    }

    pub fn fixes(&self) -> &[Fix] {
        if let Some(Diagnosis::NoSolution(fixes)) = &self.diagnosis { fixes } else { &[] }
    }

    /// The digits that each make a puzzle in place of this given.
    pub fn digits_that_fit(&self, cell: Cell) -> DigitSet {
        let digit = |fix: &Fix| match *fix {
            Fix::Change(at, digit) if at == cell => Some(digit),
            _ => None,
        };
        self.fixes().iter().filter_map(digit).collect()
    }

    /// Before this, several solutions are to be expected and no clue is missed.
    pub fn is_nearly_typed(&self) -> bool {
        self.typed.grid.filled().count() * 5 >= self.size().side().pow(2)
    }

    /// Whether the cell differs between solutions, once that is worth saying.
    pub fn is_undecided(&self, cell: Cell) -> bool {
        matches!(self.diagnosis, Some(Diagnosis::Several(cells)) if cells.contains(cell))
            && self.is_nearly_typed()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || self.replaced.next().is_some()
    }

    /// Whether Undo has no edit left to take back, and would go on to a draft from before.
    pub(super) fn undo_changes_drafts(&self) -> bool {
        self.earlier.is_empty() && self.can_undo()
    }

    pub fn is_examining(&self) -> bool {
        self.rules.is_ok() && self.diagnosis.is_none() || self.job.is_some() || self.awaits_slips()
    }

    /// The `edited` cells are no longer doubtful.
    pub(super) fn change(&mut self, edited: CellSet, change: impl FnOnce(&mut StoredDraft)) {
        let mut typed = self.typed.clone();
        change(&mut typed);
        typed.settle(edited);
        self.go_on_to(typed, false);
    }

    pub(super) fn replace(&mut self, typed: StoredDraft) {
        if typed != self.typed {
            self.replaced.remove(&typed);
            self.replaced.keep_as_next(&self.typed);
            self.go_on_to(typed, true);
            self.cursor = cell_at(self.size(), 0);
        }
    }

    fn go_on_to(&mut self, typed: StoredDraft, was_replaced: bool) {
        if typed != self.typed {
            let (before, cursor) = (self.typed.clone(), self.cursor);
            let reading = self.reading.clone();
            self.earlier.push(Earlier {
                typed: before,
                reading: reading.clone(),
                cursor,
                was_replaced,
            });
            self.restart(typed, reading.filter(|_| !was_replaced), cursor);
        }
    }

    /// Takes back an edit. With none left, it goes round the drafts that were replaced.
    pub(super) fn undo(&mut self) {
        let from_before = || {
            let typed = self.replaced.next()?.clone();
            Some(Earlier {
                cursor: cell_at(typed.size(), 0),
                typed,
                reading: None,
                was_replaced: true,
            })
        };
        let Some(Earlier { typed, reading, cursor, was_replaced }) =
            self.earlier.pop().or_else(from_before)
        else {
            return;
        };
        if was_replaced {
            self.replaced.remove(&typed);
            self.replaced.keep_as_last(&self.typed);
        }
        self.restart(typed, reading, cursor);
    }

    /// Cancels the work on the last draft.
    fn restart(&mut self, typed: StoredDraft, reading: Option<Arc<Reading>>, cursor: Cell) {
        *self = Self {
            reading,
            cursor: cell_at(typed.size(), cursor.index() as i32),
            tool: self.tool,
            last_edit: self.last_edit.take(),
            earlier: std::mem::take(&mut self.earlier),
            replaced: std::mem::take(&mut self.replaced),
            ..Self::of(typed)
        };
    }
}

/// Counts round the board in reading order.
pub(super) fn cell_at(size: Size, index: i32) -> Cell {
    let index = index.rem_euclid(size.side().pow(2) as i32) as usize;
    size.shape().cells().nth(index).expect("the index is within the board")
}
