//! SadMan's `.sdk` sections: `[Puzzle]`, then the player's `[State]` and `[PencilMarks]`.

use super::{
    Position, ReadError, Record, Symbols, block::Block, error::Cause, pencil, rows::Rows, scan,
    writer,
};
use crate::{Cell, Digit, DigitSet};

#[derive(Default)]
pub(super) struct Sections {
    section: Section,
    /// How many of the section's rows have come.
    row: usize,
    /// The puzzle, held back while more about it may follow.
    held: Option<Result<Record, ReadError>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Puzzle,
    State,
    PencilMarks,
    /// Colours and the like.
    Other,
}

type Written = (Cell, (Option<Digit>, DigitSet));

fn heading(text: &str) -> Option<Section> {
    let name = text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
    Some(match &*name {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "pencilmarks" => Section::PencilMarks,
        _ => name.contains("colo").then_some(Section::Other)?,
    })
}

impl Sections {
    pub fn begin(text: &str, _: &Rows) -> Option<Box<dyn Block>> {
        (heading(text)? == Section::Puzzle).then(|| Box::new(Self::default()) as _)
    }

    fn hold(&mut self, rows: &mut Rows, earlier: usize) {
        if self.held.is_none() && rows.ready.len() == earlier + 1 {
            self.held = rows.ready.pop();
        }
    }

    fn side(&self) -> usize {
        self.held.iter().flatten().next().map_or(9, |record| record.grid().size().side())
    }

    /// A section that stops part-way has lost some progress.
    fn close_section(&mut self, line: usize) {
        let (found, expected) = (std::mem::take(&mut self.row), self.side());
        if matches!(self.section, Section::State | Section::PencilMarks)
            && (1..expected).contains(&found)
        {
            self.held = self
                .held
                .take()
                .map(|held| held.and(Err(Cause::RowCount { found, expected }.at(line))));
        }
    }
}

impl Block for Sections {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let earlier = rows.ready.len();
        if let Some(section) = heading(text) {
            rows.close();
            self.hold(rows, earlier);
            self.close_section(rows.line);
            rows.ready.extend(self.held.take_if(|_| section == Section::Puzzle));
            self.section = section;
        } else if self.held.is_none() {
            rows.take_text(text);
            self.hold(rows, earlier);
        } else if !scan::is_comment(text) && !scan::is_ruler(text) {
            if self.section == Section::Puzzle
                || self.row == self.side()
                || self.section == Section::Other
                    && text.len() > 2 * self.side()
                    && scan::has_whole_grid(text)
            {
                return false;
            }
            let (section, row) = (self.section, self.row);
            self.held = self.held.take().map(|held| {
                let record = held?;
                let written =
                    read_row(section, text, row, &record).map_err(|cause| cause.at(rows.line))?;
                Ok(record.with_progress(written))
            });
            self.row += 1;
        }
        true
    }

    fn end(&mut self, rows: &mut Rows) {
        self.close_section(rows.line);
        rows.ready.extend(self.held.take());
    }
}

fn read_row(
    section: Section,
    text: &str,
    row: usize,
    record: &Record,
) -> Result<Vec<Written>, Cause> {
    let (position, size) = (record.position(), record.grid().size());
    let cells = size.shape().cells().skip(row * size.side());
    let written: Vec<_> = match section {
        Section::State => {
            let entry = |(mark, cell): (_, Cell)| {
                let digit = record
                    .symbols()
                    .unwrap_or(Symbols::FromOne)
                    .read(mark, size)
                    .ok_or_else(|| Cause::stray(mark, size, cell))?;
                if record.grid()[cell].is_some_and(|clue| digit.is_some_and(|digit| digit != clue))
                {
                    return Err(Cause::LostClue {
                        row: row + 1,
                        column: size.shape().position(cell).1 + 1,
                    });
                }
                Ok((cell, (digit, position.notes(cell))))
            };
            scan::marks(text, None)
                .unwrap_or_default()
                .into_iter()
                .zip(cells.cycle())
                .map(entry)
                .collect::<Result<_, _>>()?
        }
        Section::PencilMarks => {
            let noted = |(field, cell): (&str, Cell)| {
                let notes = pencil::notes(field.trim(), size)
                    .ok_or_else(|| Cause::stray(field, size, cell))?;
                Ok((cell, (position.board()[cell], notes)))
            };
            text.split(',').zip(cells.cycle()).map(noted).collect::<Result<_, _>>()?
        }
        Section::Puzzle | Section::Other => return Ok(Vec::new()),
    };
    let (found, expected) = (written.len(), size.side());
    (found == expected).then_some(written).ok_or(Cause::RowLength { found, expected })
}

pub(super) fn write(position: &Position) -> String {
    let clues = position.clues();
    if !position.is_begun() {
        return format!("[Puzzle]\n{}", writer::rows(clues));
    }
    let notes: Vec<_> =
        clues.shape().cells().map(|cell| pencil::spell(position.notes(cell))).collect();
    let notes: Vec<_> = notes.chunks(clues.size().side()).map(|row| row.join(",")).collect();
    format!(
        "[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{}",
        writer::rows(clues),
        writer::rows(position.board()),
        notes.join("\n")
    )
}
