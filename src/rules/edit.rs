//! The one writer of what undo restores: digits, notes and colours.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::{Cell, DigitSet, Grid};

use super::{Action, Colour, Game, Marks, Notes, RuledOut, Value};

/// The cells that one action changed, each with the marks to swap back in.
type Change = Vec<(Cell, Marks)>;

#[derive(Resource, Default)]
pub struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// The notes that the cell has had since it last had none.
    pub fn once_noted(&self, cell: Cell) -> DigitSet {
        let earlier = self
            .undo
            .iter()
            .rev()
            .flatten()
            .filter(|&&(at, _)| at == cell)
            .map(|(_, marks)| marks.notes.all());
        earlier
            .take_while(|notes| !notes.is_empty())
            .fold(DigitSet::default(), |all, notes| all | notes)
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

#[derive(SystemParam)]
pub(super) struct Editor<'w, 's> {
    pub game: Res<'w, Game>,
    history: ResMut<'w, History>,
    cells: Query<
        'w,
        's,
        (&'static mut Value, &'static mut Notes, &'static mut Colour, &'static mut RuledOut),
    >,
}

impl Editor<'_, '_> {
    pub fn marks(&self, cell: Cell) -> Marks {
        let found = self.cells.get(self.game.entity(cell));
        found.map_or_else(
            |_| default(),
            |(value, &notes, colour, ruled_out)| Marks {
                ruled_out: ruled_out.0,
                value: value.0,
                notes,
                paint: colour.0,
            },
        )
    }

    pub fn board(&self) -> Grid {
        let mut board = Grid::empty(self.game.size());
        self.game.shape().cells().for_each(|cell| board.set(cell, self.marks(cell).value));
        board
    }

    pub fn is_solved(&self) -> bool {
        self.game
            .puzzle
            .solution()
            .filled()
            .all(|(cell, digit)| self.marks(cell).value == Some(digit))
    }

    /// How many undos lead to the last position with no wrong digit.
    pub fn undos_to_safety(&self) -> usize {
        let solution = self.game.puzzle.solution();
        let is_wrong =
            |cell, marks: Marks| marks.value.is_some_and(|digit| solution[cell] != Some(digit));
        let mut wrong: Vec<bool> =
            solution.shape().cells().map(|cell| is_wrong(cell, self.marks(cell))).collect();
        let still_wrong = |change: &&Change| {
            let any = wrong.contains(&true);
            change
                .iter()
                .for_each(|&(cell, earlier)| wrong[cell.index()] = is_wrong(cell, earlier));
            any
        };
        self.history.undo.iter().rev().take_while(still_wrong).count()
    }

    /// Whether the action did anything, and so belongs in the log.
    pub fn perform(&mut self, action: &Action) -> bool {
        match *action {
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            // Learning that nothing is wrong is help too.
            Action::Rewind { undos } => {
                (0..undos).take_while(|_| self.undo()).for_each(drop);
                true
            }
            Action::Check | Action::Hint | Action::Unrank => true,
            _ => {
                let changed = |cell| {
                    let (before, clue) = (self.marks(cell), self.game.puzzle.clues()[cell]);
                    let after = before.after(action, cell, clue);
                    (after != before).then_some((cell, after))
                };
                let change: Change = self.game.shape().cells().filter_map(changed).collect();
                if change.is_empty() {
                    return false;
                }
                let reverse = self.swap_in(change);
                self.history.undo.extend((!matches!(action, Action::Begin(_))).then_some(reverse));
                self.history.redo.clear();
                true
            }
        }
    }

    fn undo(&mut self) -> bool {
        let Some(change) = self.history.undo.pop() else { return false };
        let reverse = self.swap_in(change);
        self.history.redo.push(reverse);
        true
    }

    fn redo(&mut self) -> bool {
        let Some(change) = self.history.redo.pop() else { return false };
        let reverse = self.swap_in(change);
        self.history.undo.push(reverse);
        true
    }

    /// Writes the marks, and returns the ones that they replaced.
    fn swap_in(&mut self, mut change: Change) -> Change {
        for (cell, marks) in &mut change {
            if let Ok((mut value, mut notes, mut colour, mut ruled_out)) =
                self.cells.get_mut(self.game.entity(*cell))
            {
                std::mem::swap(&mut value.0, &mut marks.value);
                std::mem::swap(&mut *notes, &mut marks.notes);
                std::mem::swap(&mut colour.0, &mut marks.paint);
                std::mem::swap(&mut ruled_out.0, &mut marks.ruled_out);
            }
        }
        change
    }
}
