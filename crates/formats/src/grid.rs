//! Choosing a size and symbols for lines of cells, and making a record of them.

use sparkdoku_engine::{Grid, Rule, Size, Symbols, classic, tall_boxes};

use crate::{
    PlayedGrid, Read, ReadError, Record, candidates, drawn,
    error::{check_count, supported_size},
    mark::{self, Mark, Marked},
    pencil,
    played_grid::Content,
    regions, scan, sizes, text,
};

/// What the caller has said about the input.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    pub size: Option<Size>,
    pub symbols: Option<Symbols>,
    pub keeps_source: bool,
}

impl Options {
    /// Large collections are 9×9s in numerals and dots, and the general way takes longer than solving them.
    #[inline(always)]
    pub fn read_plain(self, text: &str) -> Option<Record> {
        let is_expected = self.symbols.is_none() && self.size.is_none_or(|size| size == Size::Nine);
        let bytes: &[u8; 81] = text.as_bytes().try_into().ok().filter(|_| is_expected)?;
        if !bytes.iter().fold(true, |fits, &byte| fits & (byte.is_ascii_digit() | (byte == b'.'))) {
            return None;
        }
        let grid = Grid::from_values(Size::Nine, &bytes.map(|byte| byte.saturating_sub(b'0')));
        (!classic::has_clash(&grid)).then(|| Record::classic(grid))
    }

    /// Reads text that another format has found to be a whole puzzle.
    pub fn read_field(self, field: &str) -> Read {
        if text::is_rounded(field) {
            return Err(ReadError::new("error-rounded"));
        }
        let marks = scan::marks(field, None).ok_or_else(|| ReadError::new("error-shared-line"))?;
        self.read_whole(Marked::new(0, marks))
    }

    pub fn read_whole(self, line: Marked) -> Read {
        let found = line.marks.len();
        let size = match sizes::other_side_for_line(&line.marks).filter(|_| self.size.is_none()) {
            Some(side) => supported_size(side)?,
            None => self.nearest_size(Size::area, found),
        };
        check_count("error-line-length", found, size.area())?;
        self.read_grid(&[line], size, None)
    }

    pub fn read_rows(self, rows: &[Marked]) -> Read {
        let size = match self.other_side(rows).filter(|&side| side == rows.len()) {
            Some(side) => supported_size(side)?,
            None => self.size_of(rows),
        };
        for row in rows {
            check_count("error-row-length", row.marks.len(), size.side())
                .map_err(|it| it.at(row.line))?;
        }
        check_count("error-row-count", rows.len(), size.side())?;
        let boxes = drawn::has_tall_boxes(rows, size).then(|| tall_boxes(size)).flatten();
        self.read_grid(rows, size, boxes)
    }

    pub fn other_side(self, rows: &[Marked]) -> Option<usize> {
        sizes::other_side(rows).filter(|_| self.size.is_none())
    }

    /// Whether lines of about 16 cells are 4×4 puzzles, rather than the rows of a 16×16.
    pub fn are_small_puzzles(self, lines: &[Marked]) -> bool {
        let wide = lines.iter().filter(|line| line.marks.len() > 13).count() * 2 > lines.len();
        if let Some(size) = self.size {
            return wide && size == Size::Four;
        }
        let fits = |&mark: &Mark| {
            mark.digit(Symbols::FromOne, Size::Four).is_some()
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
    pub fn size_of(self, rows: &[Marked]) -> Size {
        let mut lengths: Vec<usize> = rows.iter().map(|row| row.marks.len()).collect();
        lengths.sort_unstable();
        self.nearest_size(Size::side, lengths.get(lengths.len() / 2).copied().unwrap_or(0))
    }

    fn nearest_size(self, measure: fn(Size) -> usize, length: usize) -> Size {
        let nearest =
            sizes::COMMON.iter().rev().copied().min_by_key(|&s| measure(s).abs_diff(length));
        self.size.or(nearest).unwrap_or(Size::Nine)
    }

    /// Marks that are no grid may be a jigsaw's regions.
    fn read_grid(self, lines: &[Marked], size: Size, boxes: Option<Rule>) -> Read {
        let marks = Vec::from_iter(lines.iter().flat_map(|line| line.marks.iter().copied()));
        self.decode(lines, &marks, size, boxes)
            .map_err(|error| regions::of(&marks).unwrap_or(error))
    }

    fn decode(self, lines: &[Marked], marks: &[Mark], size: Size, boxes: Option<Rule>) -> Read {
        let is_in_rows = lines.len() > 1;
        let line_of = |cell| lines[if is_in_rows { size.shape().position(cell).0 } else { 0 }].line;
        let has_progress = pencil::is_progress(marks);
        let symbols = has_progress.then_some(Symbols::FromOne).or(self.symbols);
        let symbols = symbols.or_else(|| mark::symbols_of(marks, size));
        let content =
            |(cell, &mark): (_, &Mark)| match mark.digit(symbols.unwrap_or_default(), size) {
                Some(digit) => Ok(digit.map_or(Content::Notes(<_>::default()), Content::Clue)),
                None => pencil::read(mark, size)
                    .filter(|_| has_progress)
                    .ok_or_else(|| ReadError::stray(mark, size, cell).at(line_of(cell))),
            };
        let contents: Result<Vec<_>, _> = size.shape().cells().zip(marks).map(content).collect();
        let position = PlayedGrid::of(size, contents?);
        let mut record = Record::classic(position.clues().clone());
        if boxes.is_some() {
            record = record.with_more_rules(boxes)?;
        } else if let Some((error, cell)) =
            ReadError::clash(record.grid(), symbols.unwrap_or_default())
        {
            return Err(error.at(line_of(cell)));
        }
        record.is_lower_case = marks.iter().any(|mark| matches!(mark, Mark::Char('a'..='p')));
        (record.is_in_rows, record.symbols) = (is_in_rows, symbols);
        if !position.is_begun() {
            return Ok(record);
        }
        let are_given = !pencil::is_players(lines, &position);
        record.extra().progress = Some(position);
        candidates::follow(record, are_given)
    }
}
