//! A finished game, replayed from its log.

use std::ops::Range;

use sparkdoku_engine::{Cell, CellSet, Grid, Rules};

use crate::{
    features::hints::Knowledge,
    game::{
        play::{Action, Marks, Replay},
        saved::StoredGame,
    },
};

/// The game after one move, or before the first.
pub struct Moment {
    pub at_ms: u64,
    /// How many of the blanks hold their solution.
    pub right: usize,
    /// The move that led here.
    pub action: Option<Action>,
    written: Vec<(Cell, Marks)>,
    /// What the fog and automatic notes did next, which is no move of its own, and what that wrote.
    updates: Vec<(Action, Vec<(Cell, Marks)>)>,
}

impl Moment {
    fn all_actions(&self) -> impl Iterator<Item = &Action> + Clone {
        self.action.iter().chain(self.updates.iter().map(|(action, _)| action))
    }

    fn all_written(&self) -> impl Iterator<Item = &(Cell, Marks)> {
        self.written.iter().chain(self.updates.iter().flat_map(|(_, written)| written))
    }

    pub fn changed(&self) -> CellSet {
        self.written.iter().filter(|_| self.action.is_some()).map(|&(cell, _)| cell).collect()
    }
}

pub struct Timeline {
    pub clues: Grid,
    pub rules: Rules,
    pub solution: Grid,
    /// There is always the first.
    pub moments: Vec<Moment>,
}

impl Timeline {
    pub fn of(game: &StoredGame) -> Self {
        let (clues, solution) = (game.setup.clues.clone(), game.board.clone());
        let mut replay = Replay::new(&clues);
        let written = clues.filled().map(|(cell, _)| (cell, replay.marks(cell))).collect();
        let (mut moments, mut at_ms) =
            (vec![Moment { at_ms: 0, right: 0, action: None, written, updates: Vec::new() }], 0);
        for entry in &game.log.0 {
            let written = replay.perform(&entry.action);
            if let Some(last) = moments.last_mut().filter(|_| entry.action.is_sequel()) {
                last.updates.push((entry.action.clone(), written));
                continue;
            }
            let is_right = |&(cell, digit): &_| {
                let marks = replay.marks(cell);
                clues[cell].is_none() && marks.value == Some(digit) && !marks.shown
            };
            let right = solution.filled().filter(is_right).count();
            // A game that was handed back and forth has had two clocks.
            at_ms = entry.at_ms.max(at_ms);
            moments.push(Moment {
                at_ms,
                right,
                action: Some(entry.action.clone()),
                written,
                updates: Vec::new(),
            });
        }
        Self { clues, rules: game.rules(), solution, moments }
    }

    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    /// The time from the first of these moments to the one after the last.
    pub fn length_ms(&self, moments: Range<usize>) -> u64 {
        self.moments[moments.end].at_ms - self.moments[moments.start].at_ms
    }

    /// The latest moment that is not after this time.
    pub fn moment_at(&self, ms: u64) -> usize {
        self.moments.partition_point(|moment| moment.at_ms <= ms).saturating_sub(1)
    }

    /// The cells that were out of the fog, if there is any.
    pub fn lit(&self, moment: usize) -> Option<CellSet> {
        let (fog, board) = (self.rules.published()?.fog.as_ref()?, self.board(moment));
        let right = board.cells().filter(|&cell| board[cell] == self.solution[cell]).collect();
        Some(if board == self.solution { right } else { fog.light(&self.clues, right) })
    }

    /// Every cell's marks, in reading order.
    pub fn marks(&self, moment: usize) -> Vec<Marks> {
        let mut marks = vec![Marks::default(); self.clues.size().side().pow(2)];
        for &(cell, written) in self.moments[..=moment].iter().flat_map(Moment::all_written) {
            marks[cell.index()] = written;
        }
        marks
    }

    /// What a hint would have started from.
    pub(super) fn knowledge(&self, moment: usize) -> Knowledge {
        let actions = self.moments[..=moment].iter().flat_map(Moment::all_actions);
        let mut replay = Replay::new(&self.clues);
        actions.clone().for_each(|action| drop(replay.perform(action)));
        let marks = |cell| replay.marks(cell);
        Knowledge::of((&self.rules, &self.solution), marks, &replay.history, actions)
    }

    pub fn board(&self, moment: usize) -> Grid {
        let mut board = self.clues.clone();
        self.clues
            .cells()
            .zip(self.marks(moment))
            .for_each(|(cell, marks)| board.set(cell, marks.value));
        board
    }
}
