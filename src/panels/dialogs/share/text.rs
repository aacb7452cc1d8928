//! Copying the puzzle or the position as text.

use sparkdoku_engine::format::{Format, Position};

use crate::{
    exchange::Exchange,
    layout::ROW,
    panels::kit::{Kit, Look},
    words,
};

const FOR_PUZZLE: [Format; 3] = [Format::Line, Format::Rows, Format::Grid];
const FOR_POSITION: [Format; 2] = [Format::Sdk, Format::PencilMarks];

pub(super) struct Page {
    puzzle: Format,
    position: Format,
}

impl Default for Page {
    fn default() -> Self {
        Self { puzzle: FOR_PUZZLE[0], position: FOR_POSITION[0] }
    }
}

impl Page {
    pub fn show(&mut self, kit: &mut Kit, position: impl FnOnce() -> Position) -> Option<Exchange> {
        let mut chosen = None;
        for ([caption, label], formats, format) in [
            (words::COPY_PUZZLE, &FOR_PUZZLE[..], &mut self.puzzle),
            (words::COPY_POSITION, &FOR_POSITION, &mut self.position),
        ] {
            kit.setting(caption, formats, format, words::format);
            let row = kit.row(ROW);
            chosen = chosen.or(kit.button(row, label, Look::Plain).clicked().then_some(*format));
        }
        chosen.map(|format| Exchange::Copy(format.write(&position())))
    }
}
