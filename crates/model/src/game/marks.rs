//! What is written in one cell, and what each action does to it.

use serde::{Deserialize, Serialize};
use sparkdoku_draw::{CellView, DigitSource};
use sparkdoku_engine::{Cell, Digit, DigitSet};

use super::{Action, NoteColours, Notes, Paints, PenMarks, Place, TakenOut};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub value: Option<Digit>,
    pub notes: Notes,
    #[serde(default, rename = "paint")]
    pub paints: Paints,
    pub ruled_out: DigitSet,
    #[serde(default, skip_serializing_if = "TakenOut::is_empty")]
    pub taken_out: TakenOut,
    #[serde(default, skip_serializing_if = "NoteColours::is_empty")]
    pub note_colours: NoteColours,
    #[serde(default, skip_serializing_if = "PenMarks::is_empty")]
    pub pen: PenMarks,
    /// The value is there because the player gave up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shown: bool,
}

impl Marks {
    pub fn view(&self, is_given: bool) -> CellView {
        CellView {
            digit: self.value,
            source: match (is_given, self.shown) {
                (true, _) => DigitSource::Given,
                (_, true) => DigitSource::Implied,
                _ => DigitSource::Entered,
            },
            corner_notes: self.notes.corner,
            centre_notes: self.notes.centre,
            colours: self.paints.0,
            pen: self.pen.0.map(|paint| paint.map(|paint| paint as u8)),
            note_colours: self.note_colours.0.map(|paint| paint.map(|paint| paint as u8)),
            ..CellView::default()
        }
    }

    /// The notes that the game writes in a cell with these candidates. A note that was taken out of
    /// half-written notes may have been a slip of the hand, so it is no elimination.
    pub(super) fn full_notes(&self, candidates: DigitSet) -> DigitSet {
        let TakenOut { digits, was_filled } = self.taken_out;
        let open = candidates - self.ruled_out;
        let is_complete = was_filled || (open - digits - self.notes.all()).is_empty();
        if is_complete { open - digits } else { open }
    }

    /// What the action leaves in one cell.
    pub fn after(self, action: &Action, cell: Cell, clue: Option<Digit>) -> Self {
        let mut marks = self;
        match *action {
            Action::Enter { cells, digit, .. } if cells.contains(cell) => marks.value = Some(digit),
            Action::Enter { ruled_out, digit, .. } if ruled_out.contains(cell) => {
                marks.notes.change(None, |notes| notes - digit.into());
            }
            Action::Erase { cells } if cells.contains(cell) => marks.value = None,
            Action::AddNote { cells, digit, place } if cells.contains(cell) => {
                marks.notes.change(Some(place), |notes| notes | digit.into());
            }
            Action::RemoveNotes { cells, digits, place } if cells.contains(cell) => {
                marks.notes.change(place, |notes| notes - digits);
                let gone = self.notes.all() - marks.notes.all();
                if digits.len() == 1 {
                    marks.taken_out.digits = marks.taken_out.digits | gone;
                } else if !gone.is_empty() {
                    // Erasing all of a cell's notes rules nothing out, and starts it afresh.
                    marks.taken_out = TakenOut::default();
                }
            }
            Action::FillNotes { ref notes, place } => {
                if let Some(digits) = value_at(cell, notes) {
                    marks.notes.change(place, |_| DigitSet::default());
                    marks.notes.change(place.or(Some(Place::Centre)), |_| digits - marks.ruled_out);
                    marks.taken_out.was_filled = true;
                }
            }
            Action::Paint { cells, paint } if cells.contains(cell) => {
                marks.paints = paint.into_iter().collect();
            }
            Action::AddPaint { cells, paint } | Action::RemovePaint { cells, paint }
                if cells.contains(cell) =>
            {
                marks.paints.0[paint as usize] = matches!(action, Action::AddPaint { .. });
            }
            Action::Draw { ref changes } => {
                for &(_, mark, paint) in changes.iter().filter(|&&(at, ..)| at == cell) {
                    marks.pen.0[mark.index()] = paint;
                }
            }
            Action::RuleOut { ref candidates, ref notes } => {
                for &(_, gone) in candidates.iter().filter(|&&(at, _)| at == cell) {
                    marks.ruled_out = marks.ruled_out | gone;
                    marks.notes.change(None, |notes| notes - gone);
                }
                for &(_, left) in notes.iter().filter(|&&(at, _)| at == cell) {
                    marks.notes.centre = left;
                }
            }
            Action::Begin(ref start) => marks = value_at(cell, &start.marks).unwrap_or(marks),
            Action::PaintNote { cells, digit, paint } if cells.contains(cell) => {
                marks.note_colours.0[digit.index()] = paint;
            }
            Action::UpdateNotes { ref added, ref removed } => {
                if let Some(gone) = value_at(cell, removed) {
                    marks.notes.change(None, |notes| notes - gone);
                }
                if let Some(more) = value_at(cell, added) {
                    marks.notes.centre = marks.notes.centre | more;
                    marks.taken_out.was_filled = true;
                }
            }
            Action::Finish { ref digits, .. }
            | Action::GiveUp { ref digits }
            | Action::Uncover { ref digits }
                if let Some(digit) = value_at(cell, digits) =>
            {
                (marks.value, marks.shown) = (Some(digit), matches!(action, Action::GiveUp { .. }));
            }
            Action::Restart => marks = Marks { value: clue, ..Self::default() },
            _ => {}
        }
        marks.taken_out.digits = marks.taken_out.digits - marks.notes.all();
        // A note that is written again starts with no colour.
        for gone in (self.notes.all() - marks.notes.all()).iter() {
            marks.note_colours.0[gone.index()] = None;
        }
        marks
    }
}

fn value_at<T: Copy>(cell: Cell, list: &[(Cell, T)]) -> Option<T> {
    list.iter().find(|&&(at, _)| at == cell).map(|&(_, value)| value)
}
