//! A finished game, replayed from its log.

use sparkdoku_engine::{Cell, Grid};

use crate::{
    hints::Knowledge,
    library::StoredGame,
    rules::{Action, History, Marks, Sheet},
};

/// The game after one move, or before the first.
pub struct Moment {
    pub at_ms: u64,
    /// How many of the blanks hold their solution.
    pub right: usize,
    /// The move that led here.
    pub action: Option<Action>,
    written: Vec<(Cell, Marks)>,
}

impl Moment {
    pub fn changed(&self, cell: Cell) -> bool {
        self.action.is_some() && self.written.iter().any(|&(at, _)| at == cell)
    }
}

pub struct Timeline {
    pub clues: Grid,
    pub solution: Grid,
    /// There is always the first.
    pub moments: Vec<Moment>,
}

/// A sheet that notes what is written on it.
struct Replay {
    marks: Vec<Marks>,
    written: Vec<(Cell, Marks)>,
}

impl Replay {
    fn of(clues: &Grid) -> Self {
        let mut replay =
            Self { marks: vec![Marks::default(); clues.size().side().pow(2)], written: Vec::new() };
        for (cell, clue) in clues.filled() {
            replay.write(cell, Marks { value: Some(clue), ..Marks::default() });
        }
        replay
    }
}

impl Sheet for Replay {
    fn marks(&self, cell: Cell) -> Marks {
        self.marks[cell.index()]
    }

    fn write(&mut self, cell: Cell, marks: Marks) {
        self.marks[cell.index()] = marks;
        self.written.push((cell, marks));
    }
}

impl Timeline {
    pub fn of(game: &StoredGame) -> Self {
        let (clues, solution) = (game.puzzle.clone(), game.board.clone());
        let mut replay = Replay::of(&clues);
        let moment = |replay: &mut Replay, at_ms, action| {
            let is_right = |&(cell, digit): &_| {
                clues[cell].is_none() && replay.marks(cell).value == Some(digit)
            };
            let right = solution.filled().filter(is_right).count();
            Moment { at_ms, right, action, written: std::mem::take(&mut replay.written) }
        };
        let (mut moments, mut history, mut at_ms) =
            (vec![moment(&mut replay, 0, None)], History::default(), 0);
        for entry in &game.log.0 {
            history.perform(&entry.action, &clues, &mut replay);
            // A game that was handed back and forth has had two clocks.
            at_ms = entry.at_ms.max(at_ms);
            moments.push(moment(&mut replay, at_ms, Some(entry.action.clone())));
        }
        Self { clues, solution, moments }
    }

    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    /// The latest moment that is not after this time.
    pub fn moment_at(&self, ms: u64) -> usize {
        self.moments.partition_point(|moment| moment.at_ms <= ms).saturating_sub(1)
    }

    /// Every cell's marks, in reading order.
    pub fn marks(&self, moment: usize) -> Vec<Marks> {
        let mut marks = vec![Marks::default(); self.clues.size().side().pow(2)];
        for &(cell, written) in self.moments[..=moment].iter().flat_map(|moment| &moment.written) {
            marks[cell.index()] = written;
        }
        marks
    }

    /// What a hint would have started from.
    pub(super) fn knowledge(&self, moment: usize) -> Knowledge {
        let actions = self.moments[..=moment].iter().filter_map(|moment| moment.action.as_ref());
        let (mut replay, mut history) = (Replay::of(&self.clues), History::default());
        for action in actions.clone() {
            history.perform(action, &self.clues, &mut replay);
        }
        Knowledge::of(&self.solution, |cell| replay.marks(cell), &history, actions)
    }

    pub fn board(&self, moment: usize) -> Grid {
        let mut board = self.clues.clone();
        self.clues
            .shape()
            .cells()
            .zip(self.marks(moment))
            .for_each(|(cell, marks)| board.set(cell, marks.value));
        board
    }
}
