//! Our own rules' marks in Sudoku Maker's usual style, which SudokuPad's players know.

use sparkdoku_engine::{CellSet, DIAGONALS, Drawing, Form, Rule, RuleKind, Size, windoku_windows};

use super::{
    constraint::{Constraint, Mark, Type},
    picture,
};
use crate::{
    json::{Content, Value},
    published::{Page, Place},
};

/// `earlier` counts the puzzle's earlier rules of the kind. A cage and given candidates have none, since
/// SudokuPad draws those itself.
pub(crate) fn drawings_of(rule: &Rule, earlier: usize, size: Size) -> Vec<Drawing> {
    let place = |cell| -> Place {
        let (row, column) = size.shape().position(cell);
        [row as isize, column as isize]
    };
    let places = Vec::from_iter(rule.cells.iter().copied().map(place));
    let mut mark = Mark { places, values: rule.values.to_vec(), ..Mark::default() };
    let mut kind = Type::Rule(rule.kind);
    let mut marks = Vec::new();
    match rule.kind.form() {
        Form::Cage | Form::Product | Form::Candidates | Form::Regions => return Vec::new(),
        Form::Windows => {
            let window = |cells: CellSet| Mark {
                places: cells.iter().map(place).collect(),
                ..Mark::default()
            };
            (kind, marks) =
                (Type::Rule(RuleKind::ExtraRegion), windoku_windows(size).map(window).collect());
        }
        Form::Copy => (kind, mark.values) = (Type::Clones, vec![earlier as u16 + 1]),
        Form::Diagonal => mark.step = DIAGONALS[mark.values.pop().unwrap_or_default() as usize],
        Form::RowOrColumn => {
            mark.step = [0, 1].map(|axis| mark.places[1][axis] - mark.places[0][axis])
        }
        _ => {}
    }
    marks.extend((!mark.places.is_empty()).then_some(mark));
    let fields = &Value { line: 0, content: Content::Object(Vec::new()) };
    let mut page = Page::default();
    picture::draw(&Constraint { kind, fields, marks, is_ignored: false }, size.side(), &mut page);
    page.drawings
}
