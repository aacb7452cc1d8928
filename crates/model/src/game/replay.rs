//! A game played again from its log, away from the board.

use sparkdoku_engine::{Cell, Grid, Puzzle};

use super::{
    action::Action,
    history::{History, MarkStore},
    log::Log,
    marks::Marks,
    position::Position,
};

pub struct Replay {
    clues: Grid,
    cells: Cells,
    pub history: History,
}

struct Cells {
    marks: Vec<Marks>,
    written: Vec<(Cell, Marks)>,
}

impl MarkStore for Cells {
    fn marks(&self, cell: Cell) -> Marks {
        self.marks[cell.index()]
    }

    fn write(&mut self, cell: Cell, marks: Marks) {
        self.marks[cell.index()] = marks;
        self.written.push((cell, marks));
    }
}

impl Replay {
    /// Before the first move.
    pub fn new(clues: &Grid) -> Self {
        let clue = |cell| Marks { value: clues[cell], ..Marks::default() };
        let cells = Cells { marks: clues.cells().map(clue).collect(), written: Vec::new() };
        Self { clues: clues.clone(), cells, history: History::default() }
    }

    /// After the last move.
    pub fn of_log(clues: &Grid, log: &Log) -> Self {
        let mut replay = Self::new(clues);
        log.0.iter().for_each(|entry| drop(replay.perform(&entry.action)));
        replay
    }

    /// Returns what the action wrote.
    pub fn perform(&mut self, action: &Action) -> Vec<(Cell, Marks)> {
        self.try_perform(action);
        std::mem::take(&mut self.cells.written)
    }

    /// Whether the action did anything.
    pub(crate) fn try_perform(&mut self, action: &Action) -> bool {
        self.cells.written.clear();
        self.history.perform(action, &self.clues, &mut self.cells)
    }

    pub fn marks(&self, cell: Cell) -> Marks {
        self.cells.marks(cell)
    }

    pub fn position<'a>(&'a self, puzzle: &'a Puzzle) -> Position<'a> {
        Position { puzzle, store: &self.cells }
    }

    pub(crate) fn undos_to_safety(&self, solution: &Grid) -> Option<usize> {
        self.history.undos_to_safety(solution, &self.cells)
    }

    pub fn board(&self) -> Grid {
        let mut board = self.clues.clone();
        self.clues.cells().for_each(|cell| board.set(cell, self.marks(cell).value));
        board
    }
}
