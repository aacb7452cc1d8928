//! SadMan's `.sdk` sections: `[Puzzle]`, then the player's `[State]` and `[PencilMarks]`.

use sparkdoku_engine::Grid;

use crate::{
    PlayedGrid, Read, ReadError, Record,
    error::check_count,
    mark,
    record::at_line,
    rows::{Block, Rows},
    scan, text,
};

#[derive(Default)]
pub(crate) struct Sections {
    section: Section,
    /// How many of the section's rows have come.
    row: usize,
    /// The puzzle, held back while more about it may follow.
    held: Option<Read>,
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

    /// Changes the puzzle, unless it has a fault already.
    fn change(&mut self, line: usize, change: impl FnOnce(Record) -> Read) {
        self.held = self.held.take().map(|held| at_line(held.and_then(change), line));
    }

    /// A section that stops part-way has lost some progress.
    fn close_section(&mut self, line: usize) {
        let (found, expected) = (std::mem::take(&mut self.row), self.side());
        if matches!(self.section, Section::State | Section::PencilMarks) && found > 0 {
            self.change(line, |it| check_count("error-row-count", found, expected).map(|()| it));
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
        } else if !text::is_comment(text) && !text::is_ruler(text) {
            let (section, row) = (self.section, self.row);
            let is_puzzle = text.len() > 2 * self.side() && text::has_whole_grid(text);
            if section == Section::Puzzle
                || row == self.side()
                || section == Section::Other && is_puzzle
            {
                return false;
            } else if section != Section::Other {
                self.change(rows.line, |record| with_row(record, section, row, text));
            }
            self.row += 1;
        }
        true
    }

    fn end(&mut self, rows: &mut Rows) {
        self.close_section(rows.line);
        rows.ready.extend(self.held.take());
    }
}

/// Adds a row of the player's digits or notes.
fn with_row(mut record: Record, section: Section, row: usize, text: &str) -> Read {
    let (mut position, size) = (record.position(), record.grid().size());
    let cells = size.shape().cells().skip(row * size.side()).cycle();
    if section == Section::State {
        let marks = scan::marks(text, None).unwrap_or_default();
        for (&mark, cell) in marks.iter().zip(cells) {
            let digit = mark.digit(record.symbols.unwrap_or_default(), size);
            let digit = digit.ok_or_else(|| ReadError::stray(mark, size, cell))?;
            if record.grid()[cell].zip(digit).is_some_and(|(clue, digit)| clue != digit) {
                return Err(ReadError::in_cell("error-lost-clue", size, cell));
            }
            position.write(cell, digit, position.notes(cell));
        }
        check_count("error-row-length", marks.len(), size.side())?;
    } else {
        for (field, cell) in text.split(',').zip(cells) {
            let notes = mark::notes(field.trim(), size);
            let notes = notes.ok_or_else(|| ReadError::stray(field, size, cell))?;
            position.write(cell, position.board()[cell], notes);
        }
        check_count("error-row-length", text.split(',').count(), size.side())?;
    }
    record.extra().progress = Some(position);
    Ok(record)
}

pub(crate) fn write(position: &PlayedGrid) -> String {
    let (size, clues) = (position.clues().size(), write_rows(position.clues()));
    if !position.is_begun() {
        return format!("[Puzzle]\n{clues}");
    }
    let notes = Vec::from_iter(size.shape().cells().map(|cell| mark::spell(position.notes(cell))));
    let notes = Vec::from_iter(notes.chunks(size.side()).map(|row| row.join(","))).join("\n");
    format!("[Puzzle]\n{clues}\n[State]\n{}\n[PencilMarks]\n{notes}", write_rows(position.board()))
}

pub(crate) fn write_rows(grid: &Grid) -> String {
    let (line, side) = (grid.to_string(), grid.size().side());
    Vec::from_iter((0..side).map(|row| &line[row * side..][..side])).join("\n")
}
