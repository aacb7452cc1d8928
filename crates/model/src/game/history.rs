//! Carrying out actions so that they can be undone.

use sparkdoku_engine::{Cell, Digit, DigitSet, Grid};

use super::{action::Action, marks::Marks, sums::Sum};

/// Somewhere that marks are written: the cells of the game, or a review's replay.
pub trait MarkStore {
    fn marks(&self, cell: Cell) -> Marks;
    fn write(&mut self, cell: Cell, marks: Marks);
}

/// The cells that one action changed, each with the marks to swap back in.
type Change = Vec<(Cell, Marks)>;

#[derive(Default)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// Every cell's marks at the bookmark.
    bookmark: Option<Vec<Marks>>,
    /// The actions that struck out the combinations that are still so.
    struck: Vec<Action>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undoable(&self) -> usize {
        self.undo.len()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    pub fn is_struck(&self, sum: &Sum, digits: &[Digit]) -> bool {
        self.struck.contains(&sum.strike(digits))
    }

    /// The actions that would strike out the same combinations.
    pub(crate) fn strikes(&self) -> impl Iterator<Item = Action> {
        self.struck.iter().cloned()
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

    /// How many undos lead to the last position with no wrong digit. There may be none in a game
    /// that began from a position.
    pub fn undos_to_safety(&self, solution: &Grid, store: &impl MarkStore) -> Option<usize> {
        let is_wrong = |cell, marks: Marks| {
            marks.value.zip(solution[cell]).is_some_and(|(digit, right)| digit != right)
        };
        let mut wrong: Vec<bool> =
            solution.cells().map(|cell| is_wrong(cell, store.marks(cell))).collect();
        let mut changes = self.undo.iter().rev();
        while wrong.contains(&true) {
            for &(cell, earlier) in changes.next()? {
                wrong[cell.index()] = is_wrong(cell, earlier);
            }
        }
        Some(self.undo.len() - changes.len())
    }

    /// Whether the action did anything, and so belongs in the log.
    pub fn perform(&mut self, action: &Action, clues: &Grid, store: &mut impl MarkStore) -> bool {
        let did_anything = self.carry_out(action, clues, store);
        if did_anything && *action == Action::Restart {
            self.struck.clear();
        }
        did_anything
    }

    fn carry_out(&mut self, action: &Action, clues: &Grid, store: &mut impl MarkStore) -> bool {
        match *action {
            Action::Strike { .. } | Action::StrikeOnLine { .. } => {
                match self.struck.iter().position(|it| it == action) {
                    Some(at) => _ = self.struck.remove(at),
                    None => self.struck.push(action.clone()),
                }
                true
            }
            Action::Undo => take_back(&mut self.undo, &mut self.redo, store),
            Action::Redo => take_back(&mut self.redo, &mut self.undo, store),
            // Learning that nothing is wrong is help too.
            Action::Rewind { undos } => {
                (0..undos)
                    .take_while(|_| take_back(&mut self.undo, &mut self.redo, store))
                    .for_each(drop);
                true
            }
            Action::Check | Action::Hint | Action::Unrank => true,
            Action::Bookmark => {
                self.bookmark = Some(clues.cells().map(|cell| store.marks(cell)).collect());
                true
            }
            // Learning that singles are not enough is help too.
            Action::Finish { ref digits, .. } if digits.is_empty() => true,
            _ => {
                let changed = |cell| {
                    let before = store.marks(cell);
                    let after = match (action, &self.bookmark) {
                        (Action::ReturnToBookmark, Some(marks)) => marks[cell.index()],
                        _ => before.after(action, cell, clues[cell]),
                    };
                    (after != before).then_some((cell, after))
                };
                let change: Change = clues.cells().filter_map(changed).collect();
                if change.is_empty() {
                    return false;
                }
                self.remember(swap_in(change, store), action);
                true
            }
        }
    }

    fn remember(&mut self, mut reverse: Change, action: &Action) {
        match (action, self.undo.last_mut()) {
            (_, Some(step)) if action.is_sequel() => {
                reverse.retain(|&(cell, _)| step.iter().all(|&(changed, _)| changed != cell));
                step.extend(reverse);
            }
            (Action::UpdateNotes { .. } | Action::Begin(_), _) => {}
            _ => {
                self.undo.push(reverse);
                self.redo.clear();
            }
        }
    }
}

/// Makes the latest change of one stack, if there is one, and puts its reverse on the other.
fn take_back(from: &mut Vec<Change>, to: &mut Vec<Change>, store: &mut impl MarkStore) -> bool {
    from.pop().map(|change| to.push(swap_in(change, store))).is_some()
}

/// Writes the marks, and returns the ones that they replaced.
fn swap_in(mut change: Change, store: &mut impl MarkStore) -> Change {
    for (cell, marks) in &mut change {
        store.write(*cell, std::mem::replace(marks, store.marks(*cell)));
    }
    change
}
