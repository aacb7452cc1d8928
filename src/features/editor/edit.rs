//! What the player can do in the editor, and what each tool makes of it.

use std::sync::Arc;

use bevy::prelude::*;
use sparkdoku_engine::{Cell, CellSet, Digit, Fix, Grid};
use sparkdoku_scan::Reading;

use super::{
    draft::{Draft, cell_at},
    draft_rules::{DraftCage, house_sum, touches},
    from_photo::DigitKind,
    stored::StoredDraft,
};
use crate::game::play::stepped;

/// What keys and drags make.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Digits,
    Cages,
    Regions,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Edit {
    /// Fills or blanks the cell at the cursor, and moves on unless the draft is from a photo.
    Type(Option<Digit>),
    /// Writes the next numeral of the sum of the cage at the cursor.
    Numeral(u8),
    /// Blanks the cell and moves on, or goes to the first cell with no cage or region.
    Space,
    /// Moves back and blanks that cell, or takes back a numeral of the sum.
    Backspace,
    /// Removes the digit, the cage or the region at the cursor.
    Delete,
    /// Moves by columns and rows, wrapping at the edges.
    Step(IVec2),
    Select(Cell),
    /// Moves to the cell, and adds it to the cage or the region at the cursor.
    Extend(Cell),
    /// The same for a step.
    ExtendBy(IVec2),
    Use(Tool),
    ToggleDiagonals,
    /// Replaces the draft, and opens the editor.
    Load(Box<Grid>),
    /// The same for a grid that came from elsewhere, with a notice if it replaces the player's own.
    Paste(Box<Grid>),
    /// The same for what was read from a picture.
    LoadReading(Arc<Reading>),
    /// Makes the digit at the cursor a clue or an entry.
    SetKind(DigitKind),
    /// Moves to the next doubtful cell.
    NextDoubt,
    /// Takes the draft of an export, if the editor is empty.
    Import(Box<StoredDraft>),
    Undo,
    NextFix,
    Fix,
    ToggleSolution,
    Play,
}

impl Draft {
    pub(super) fn apply(&mut self, edit: &Edit) {
        let (size, at) = (self.size(), self.cursor.index() as i32);
        let last_edit = self.last_edit.replace(edit.clone());
        // A photo is corrected here and there, and not typed in order.
        let onward = i32::from(self.typed.from_photo.is_none());
        match (edit, self.tool) {
            (&Edit::Type(digit), Tool::Digits)
                if digit.is_none_or(|it| size.shape().digits().contains(it)) =>
            {
                self.write(digit);
                self.cursor = cell_at(size, at + onward);
            }
            (Edit::Space, Tool::Digits) => self.apply(&Edit::Type(None)),
            (Edit::Backspace, Tool::Digits) => {
                self.cursor = cell_at(size, at - onward);
                self.write(None);
            }
            (Edit::Delete, Tool::Digits) => self.write(None),
            (&Edit::Numeral(value), Tool::Cages) => {
                let goes_on = matches!(last_edit, Some(Edit::Numeral(_) | Edit::Backspace));
                self.write_sum(|sum| {
                    let longer = sum
                        .filter(|_| goes_on)
                        .map(|sum| sum.saturating_mul(10) + u16::from(value));
                    longer.filter(|&sum| sum <= house_sum(size)).or(Some(value.into()))
                });
            }
            (Edit::Backspace, Tool::Cages) if self.group().is_some() => {
                self.write_sum(|sum| Some(sum? / 10))
            }
            (Edit::Delete | Edit::Backspace, _) => self.remove_group(),
            (Edit::Space, _) => self.cursor = self.ungrouped().iter().next().unwrap_or(self.cursor),
            (&Edit::Extend(cell), Tool::Cages | Tool::Regions) => {
                let steps = self.earlier.len();
                self.extend(cell_at(size, cell.index() as i32));
                if matches!(last_edit, Some(Edit::Extend(_))) {
                    // One drag is one step for Undo.
                    self.earlier.truncate(steps);
                } else if self.earlier.len() == steps {
                    self.last_edit = last_edit;
                }
            }
            (&Edit::ExtendBy(by), Tool::Cages | Tool::Regions) => {
                self.extend(stepped(self.cursor, by, size.shape()))
            }
            (&(Edit::Step(by) | Edit::ExtendBy(by)), _) => {
                self.cursor = stepped(self.cursor, by, size.shape())
            }
            (&Edit::Select(cell), _) => {
                self.cursor = cell_at(size, cell.index() as i32);
                self.offered =
                    self.fixes().iter().position(|fix| fix.cell() == cell).unwrap_or(self.offered);
            }
            (&Edit::Use(tool), _) => self.tool = tool,
            (&Edit::SetKind(kind), _) if let Some((digit, _)) = self.typed.digit(self.cursor) => {
                let cell = self.cursor;
                self.change(cell.into(), |it| it.set(cell, Some(digit), kind));
            }
            (Edit::NextDoubt, _) => {
                let doubtful = self.typed.doubtful();
                let next = doubtful.iter().find(|&cell| cell > self.cursor);
                self.cursor = next.or(doubtful.first()).unwrap_or(self.cursor);
            }
            (Edit::LoadReading(reading), _) => {
                self.replace(StoredDraft::of_reading(reading));
                (self.tool, self.reading) = (Tool::Digits, Some(reading.clone()));
                self.cursor = self.typed.doubtful().first().unwrap_or(self.cursor);
            }
            (Edit::ToggleDiagonals, _) => self.change(default(), |it| it.rules.diagonals ^= true),
            (Edit::Load(grid) | Edit::Paste(grid), _) => {
                self.tool = Tool::Digits;
                self.replace(Grid::clone(grid).into());
            }
            (Edit::Import(draft), _) if self.typed.is_empty() => {
                self.replace(StoredDraft::clone(draft))
            }
            (Edit::Undo, _) => self.undo(),
            (Edit::NextFix, _) => self.offered = (self.offered + 1) % self.offers().max(1),
            (Edit::Fix, _) if let Some(&fix) = self.fixes().get(self.offered) => {
                let to = if let Fix::Move(_, to) = fix { to } else { fix.cell() };
                self.change([fix.cell(), to].into_iter().collect(), |it| {
                    it.grid = fix.apply(&it.grid)
                });
                self.cursor = fix.cell();
            }
            (Edit::Fix, _) if let Some(slip) = self.offered_slip() => {
                self.change(slip.cells(), |it| slip.correct(it));
                self.cursor = slip.cells().first().unwrap_or(self.cursor);
            }
            (Edit::ToggleSolution, _) => self.shows_solution ^= true,
            // A key gives an edit for each tool, and those for the other tools must not end a sum.
            _ => self.last_edit = last_edit,
        }
    }

    /// The cage or the region at the cursor, whichever the tool draws.
    pub(super) fn group(&self) -> Option<CellSet> {
        match self.tool {
            Tool::Digits => None,
            Tool::Cages => self.typed.rules.cage_at(self.cursor).map(|cage| cage.cells),
            Tool::Regions => self.typed.rules.region_at(self.cursor),
        }
    }

    fn ungrouped(&self) -> CellSet {
        let (rules, size) = (&self.typed.rules, self.size());
        if self.tool == Tool::Cages { rules.uncaged(size) } else { rules.in_no_region(size) }
    }

    /// An entry stays an entry.
    fn write(&mut self, digit: Option<Digit>) {
        let cell = self.cursor;
        let kind = self.typed.digit(cell).map_or(DigitKind::Clue, |(_, kind)| kind);
        self.change(cell.into(), |it| it.set(cell, digit, kind));
    }

    /// A cell in no cage becomes one.
    fn write_sum(&mut self, new_sum: impl FnOnce(Option<u16>) -> Option<u16>) {
        let alone = DraftCage { cells: self.cursor.into(), sum: None };
        let cage = self.typed.rules.cage_at(self.cursor).unwrap_or(alone);
        let sum = new_sum(cage.sum).filter(|&sum| sum > 0);
        self.change(cage.cells, |it| it.rules.put_cage(DraftCage { sum, ..cage }));
    }

    fn remove_group(&mut self) {
        let (cell, tool) = (self.cursor, self.tool);
        self.change(cell.into(), |it| match tool {
            Tool::Cages => it.rules.cages.retain(|cage| !cage.cells.contains(cell)),
            _ => it.rules.regions.retain(|region| !region.contains(cell)),
        });
    }

    fn extend(&mut self, cell: Cell) {
        let (group, size, tool) =
            (self.group().unwrap_or(self.cursor.into()), self.size(), self.tool);
        let cells = group | cell.into();
        if !touches(cell, group, size) || cells.len() > size.side() {
            return;
        }
        let sum = self.typed.rules.cage_at(self.cursor).and_then(|it| it.sum);
        self.change(cell.into(), |it| match tool {
            Tool::Cages => it.rules.put_cage(DraftCage { cells, sum }),
            _ => it.rules.put_region(cells),
        });
        self.cursor = cell;
    }
}
