//! Choosing a size for the gathered lines, and making records of them.

use super::{LONGEST_ROW, Rows};
use crate::{
    Rules, Size,
    format::{
        ReadError, Record, Symbols,
        error::Cause,
        pencil,
        record::Marked,
        regions,
        scan::{self, Mark},
        sizes,
    },
    rules::jigsaw,
};

impl Rows {
    /// Reads the lines as the rows of one grid, or as one puzzle each.
    pub(super) fn add_records(&mut self, rows: Vec<Marked>) {
        let are_small_puzzles = self.are_small_puzzles(&rows);
        if self.other_side(&rows) == Some(rows.len()) && !are_small_puzzles {
            self.ready.push(Err(Cause::OtherSize(rows.len()).at(rows[0].line)));
        } else if are_small_puzzles || rows[0].marks.len() > LONGEST_ROW {
            for line in
                rows.into_iter().filter(|it| are_small_puzzles || !scan::is_title(&it.marks))
            {
                // Until now, the line could have been a row.
                let text = (self.keeps_source && !line.text.is_empty()).then(|| line.text.clone());
                let mut record = self.read_whole(line);
                if let (Ok(record), Some(text)) = (&mut record, text) {
                    record.keep_line_text(&text);
                }
                self.ready.push(record);
            }
        } else {
            self.ready.push(self.read_rows(&rows));
        }
    }

    pub(super) fn other_side(&self, rows: &[Marked]) -> Option<usize> {
        sizes::other_side(rows).filter(|_| self.size.is_none())
    }

    /// Whether lines of about 16 cells are 4×4 puzzles, rather than the rows of a 16×16.
    fn are_small_puzzles(&self, lines: &[Marked]) -> bool {
        let wide = lines.iter().filter(|line| line.marks.len() > 13).count() * 2 > lines.len();
        if let Some(size) = self.size {
            return wide && size == Size::Four;
        }
        let fits = |&mark: &Mark| {
            Symbols::FromOne.read(mark, Size::Four).is_some()
                || matches!(mark, Mark::Notes(_)) && pencil::read(mark, Size::Four).is_some()
        };
        let small = || lines.iter().filter(|line| line.marks.iter().all(fits));
        let with_clues = small().filter(|line| !line.marks.iter().all(|m| m.is_blank())).count();
        let all_small = small().count() == lines.len() && (with_clues > 0 || lines.len() < 16);
        // Short of a 16×16's rows, a few slips don't change what most of the lines are.
        wide && (all_small
            || with_clues * 4 >= lines.len() * 3
            || lines.len() < 16 && with_clues * 2 >= lines.len())
    }

    /// The size that the rows come closest to, by the middle one of their lengths.
    pub(super) fn size_of(&self, rows: &[Marked]) -> Size {
        let mut lengths: Vec<usize> = rows.iter().map(|row| row.marks.len()).collect();
        lengths.sort_unstable();
        self.nearest_size(Size::side, lengths.get(lengths.len() / 2).copied().unwrap_or(0))
    }

    fn nearest_size(&self, measure: fn(Size) -> usize, length: usize) -> Size {
        let nearest = Size::ALL.iter().rev().copied().min_by_key(|&s| measure(s).abs_diff(length));
        self.size.or(nearest).unwrap_or(Size::Nine)
    }

    pub(super) fn read_whole(&self, line: Marked) -> Result<Record, ReadError> {
        let size = self.nearest_size(Size::area, line.marks.len());
        let (found, expected) = (line.marks.len(), size.area());
        if let Some(side) = sizes::other_side_for_area(found).filter(|_| self.size.is_none()) {
            return Err(Cause::OtherSize(side).at(line.line));
        }
        if found != expected {
            return Err(Cause::LineLength { found, expected }.at(line.line));
        }
        self.read_grid(&[line], Rules::classic(size))
    }

    fn read_rows(&self, rows: &[Marked]) -> Result<Record, ReadError> {
        let size = self.size_of(rows);
        let expected = size.side();
        if let Some(row) = rows.iter().find(|row| row.marks.len() != expected) {
            return Err(Cause::RowLength { found: row.marks.len(), expected }.at(row.line));
        }
        if rows.len() != expected {
            return Err(Cause::RowCount { found: rows.len(), expected }.at(rows[0].line));
        }
        let boxes = sizes::has_tall_boxes(rows, size).then(|| jigsaw::tall_boxes(size)).flatten();
        self.read_grid(rows, &Rules::of(size, Vec::from_iter(boxes)))
    }

    fn read_grid(&self, lines: &[Marked], rules: &Rules) -> Result<Record, ReadError> {
        Record::new(lines, rules, self.symbols).map_err(|error| {
            let marks = Vec::from_iter(lines.iter().flat_map(|line| &line.marks));
            regions::of(&marks).map_or(error, |regions| regions.at(lines[0].line))
        })
    }
}
