//! Rows with spaces for blanks, where only its column in the text tells a digit's cell.
//!
//! ```text
//! | 6     | 9   4 |       |
//! |     9 | 8     | 5     |
//! ```
//!
//! Such lines are held until there are enough for a grid. They then go on to be read as rows: with
//! dots for their blanks if they line up, and otherwise as they came.

use sparkdoku_engine::{Size, Symbols};

use crate::{
    drawn,
    mark::Mark,
    rows::{Block, Rows},
    sizes, text,
};

/// Fits a 16×16 with three columns to a cell.
const LONGEST_LINE: usize = 72;
/// Fits a 16×16 with a ruler under every row.
const MOST_LINES: usize = 40;

#[derive(Default)]
pub(crate) struct Spaced {
    held: Vec<Line>,
}

struct Line {
    number: usize,
    text: Vec<char>,
    /// Not a ruler or an empty line.
    is_row: bool,
}

impl Spaced {
    pub fn begin(text: &str, rows: &Rows) -> Option<Box<dyn Block>> {
        // A shorter line is a count, and a longer one with no space is a puzzle.
        let fits =
            text.starts_with(' ') || text.len() >= 4 && (text.contains(' ') || text.len() < 16);
        (fits && rows.is_idle() && is_row(text) && !is_boxed(text))
            .then(|| Box::new(Self::default()) as _)
    }

    /// Where in `held` the rows are. A line of spaces is a row only if it is as wide as the others.
    fn row_indices(&self) -> Vec<usize> {
        let rows = || self.held.iter().enumerate().filter(|(_, line)| line.is_row);
        let is_empty = |line: &Line| line.text.iter().all(|&symbol| symbol == ' ');
        let width = rows().filter(|(_, it)| !is_empty(it)).map(|(_, it)| it.text.len()).max();
        let counts = |line: &Line| !is_empty(line) || Some(line.text.len()) == width;
        rows().filter(|(_, line)| counts(line)).map(|(at, _)| at).collect()
    }

    /// Passes on the first grid, or every line if they start with none.
    fn release(&mut self, rows: &mut Rows) {
        let indices = self.row_indices();
        let grid = sizes::COMMON.iter().rev().find_map(|&size| {
            let indices = indices.get(..size.side())?;
            let lines: Vec<&[char]> = indices.iter().map(|&at| &*self.held[at].text).collect();
            Some((indices, cell_columns(&lines, size)?))
        });
        let mut count = self.held.len();
        if let Some((indices, columns)) = grid {
            for &at in indices {
                fill_blanks(&mut self.held[at].text, &columns);
                count = at + 1;
            }
        }
        for line in self.held.drain(..count) {
            rows.take_text_at(line.number, &String::from_iter(line.text));
        }
    }
}

impl Block for Spaced {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let is_row = is_row(text) && !text::is_ruler(text);
        let is_under_header = self.held.len() == 1 && drawn::table_columns(text).is_some();
        let is_ours = match self.held.is_empty() {
            true => Self::begin(text, rows).is_some(),
            false => is_row || text.is_empty() || text::is_ruler(text) && !is_under_header,
        };
        if is_ours {
            self.held.push(Line { number: rows.line, text: text.chars().collect(), is_row });
            let has_letters =
                self.held.iter().flat_map(|it| &it.text).any(char::is_ascii_uppercase);
            let largest = if has_letters { Size::Sixteen } else { Size::Nine };
            if self.row_indices().len() >= largest.side() || self.held.len() >= MOST_LINES {
                self.release(rows);
            }
        }
        is_ours
    }

    fn holds_rows(&self) -> bool {
        !self.held.is_empty()
    }

    fn end(&mut self, rows: &mut Rows) {
        while !self.held.is_empty() {
            self.release(rows);
        }
    }
}

fn is_row(text: &str) -> bool {
    text.chars().all(|symbol| symbol == ' ' || is_digit(symbol) || drawn::is_bar(symbol))
        && (1..=LONGEST_LINE).contains(&text.chars().count())
}

/// Whether bars part every cell. Four fields with a larger symbol are the boxes of a 16×16.
fn is_boxed(text: &str) -> bool {
    let is_small = |&mark: &Mark| mark.digit(Symbols::FromOne, Size::Four).is_some();
    drawn::boxed_cells(text, None)
        .is_some_and(|marks| marks.len() > 4 || marks.iter().all(is_small))
}

fn is_digit(symbol: char) -> bool {
    matches!(symbol, '1'..='9' | 'A'..='G')
}

/// The text's column for each column of cells, if just one even spacing fits the digits.
fn cell_columns(lines: &[&[char]], size: Size) -> Option<Vec<usize>> {
    let (side, width) = (size.side(), lines.iter().map(|line| line.len()).max()?);
    let columns_with = |test: fn(char) -> bool| -> Vec<usize> {
        let has = |&at: &usize| lines.iter().any(|line| line.get(at).copied().is_some_and(test));
        (0..width).filter(has).collect()
    };
    let (used, bars) = (columns_with(is_digit), columns_with(drawn::is_bar));
    let is_digit_at = |line: &[char], at: usize| line.get(at).copied().is_some_and(is_digit);
    // Digits that are all packed to the left have lost their blanks, or never had any.
    let has_hole = |line: &&[char]| {
        used.windows(2).any(|pair| !is_digit_at(line, pair[0]) && is_digit_at(line, pair[1]))
    };
    if used.len() * 4 < side * 3 || used.len() > side || !lines.iter().any(has_hole) {
        return None;
    }
    let mut fitting: Vec<Vec<usize>> = spacings(used[0], size)
        .filter(|columns| used.iter().all(|at| columns.contains(at)))
        .filter(|columns| !bars.iter().any(|at| columns.contains(at)) && columns[side - 2] < width)
        .collect();
    // The last column is past the end of every line only if it is empty and they were trimmed.
    if fitting.iter().any(|columns| columns[side - 1] < width) {
        fitting.retain(|columns| columns[side - 1] < width);
    }
    let first = fitting.pop()?;
    let agrees = |other: &Vec<usize>| {
        used.iter().all(|at| first.binary_search(at) == other.binary_search(at))
    };
    fitting.iter().all(agrees).then_some(first)
}

/// Every way to space the columns: a start, a step between cells, and more between boxes.
fn spacings(last_start: usize, size: Size) -> impl Iterator<Item = Vec<usize>> {
    let steps = (1..=4).flat_map(|step| (0..=4).map(move |more| (step, more)));
    let boxes = [size.box_columns(), size.box_rows()];
    steps.flat_map(move |(step, more)| {
        (0..=last_start).flat_map(move |start| {
            boxes.map(|width| {
                (0..size.side()).map(|at| start + at * step + at / width * more).collect()
            })
        })
    })
}

fn fill_blanks(line: &mut Vec<char>, columns: &[usize]) {
    for &at in columns {
        line.resize(line.len().max(at + 1), ' ');
        if line[at] == ' ' {
            line[at] = '.';
        }
    }
}
