//! Finding the grids in a JSON value.
//!
//! At the top, and under a name such as `puzzle`, a grid is expected, so a faulty one gets a
//! message. Anywhere else a value is read only if it has a grid's shape.

use super::json::{Content, Value};
use crate::{
    Grid, Size,
    format::{
        error::{Cause, Variant},
        fpuzzles,
        record::Marked,
        rows::Rows,
        scan::{self, Mark},
        sizes, table,
    },
};

/// The label is the text before the value on its line.
pub(super) fn read(value: &Value, label: &str, rows: &mut Rows) {
    rows.explain_if_empty(Cause::NoPuzzleInList.at(value.line));
    let key = label.strip_suffix(':').map(|key| key.trim_end().trim_matches(['"', '\'']));
    if key.is_some_and(names_solutions) {
        return;
    }
    let earlier = rows.ready.len();
    visit(value, true, rows);
    // With no puzzle beside it, a solution is what was meant to be read.
    let fields = || value.fields().iter().map(|(_, value)| value);
    if rows.ready.len() == earlier && fields().all(|value| value.scalar().is_some()) {
        fields().for_each(|value| visit(value, false, rows));
    }
    let Some(Ok(record)) = rows.ready[earlier..].last() else { return };
    let before = rows.last_listed.replace(record.clone());
    if rows.ready.len() == earlier + 1
        && before.is_some_and(|before| {
            (!label.is_empty() || rows.title_line > before.line())
                && solves(record.grid(), before.grid())
        })
    {
        rows.ready.pop();
    }
}

fn visit(value: &Value, is_expected: bool, rows: &mut Rows) {
    let value = value.unwrapped();
    match &value.content {
        Content::Scalar(text) => {
            let text = with_dots(text, scan::is_whole_grid(text));
            if is_puzzle(&text) || is_expected && text.len() > 8 && !is_words(&text) {
                rows.on_line(value.line, |rows| rows.push(rows.read_field(&text)));
            }
        }
        Content::List(items) => list(value, items, is_expected, rows),
        Content::Object(_) if is_gnome_save(value) => {
            rows.push(Err(Cause::SavedGame("GNOME Sudoku").at(value.line)));
        }
        Content::Object(_) if fpuzzles::is_puzzle(value) => {
            rows.push(fpuzzles::read(value, value.line))
        }
        Content::Object(_) if fpuzzles::has_a_rule(value) => {
            rows.push(Err(Cause::Variant(Variant::Unknown).at(value.line)));
        }
        Content::Object(fields) => object(fields, rows),
    }
}

fn object(fields: &[(String, Value)], rows: &mut Rows) {
    rows.close();
    let earlier = rows.ready.len();
    for (key, value) in fields.iter().filter(|(key, _)| !names_solutions(key)) {
        visit(value, table::names_puzzles(key), rows);
        rows.close();
    }
    // A full grid beside its puzzle is the solution, whatever its name.
    let found = rows.ready.split_off(earlier);
    for record in &found {
        let solves_another =
            |grid| found.iter().flatten().take(4).any(|other| solves(grid, other.grid()));
        if !record.as_ref().is_ok_and(|record| solves_another(record.grid())) {
            rows.ready.push(record.clone());
        }
    }
}

fn list(value: &Value, items: &[Value], is_expected: bool, rows: &mut Rows) {
    if let Some(line) = cells(value) {
        if is_expected || is_whole(&line.marks) {
            rows.take_cells(line);
        }
        return;
    }
    let lines: Vec<Marked> = items.iter().filter_map(|item| cells(item.unwrapped())).collect();
    let lists = items.iter().filter(|item| !item.items().is_empty()).count();
    let strings: Option<Vec<&str>> = items.iter().map(Value::scalar).collect();
    let lengths = || lines.iter().map(|line| line.marks.len());
    let length = |text: &&str| scan::marks(&with_dots(text, text.len() == items.len()), None);
    let marks = || lines.iter().flat_map(|line| &line.marks);
    let is_grid = || is_square(lengths(), lists) && are_digits(marks(), lists);
    if lines.len() * 2 > lists && (is_expected || is_grid()) {
        lines.into_iter().for_each(|line| rows.take_cells(line));
    } else if let Some(strings) = strings.filter(|strings| {
        let is_puzzles = strings.iter().any(|text| is_puzzle(text));
        let lengths = strings.iter().filter_map(length).map(|marks| marks.len());
        is_expected || is_puzzles || is_square(lengths, strings.len())
    }) {
        // Each string is a row, or a puzzle.
        for (item, text) in items.iter().zip(strings) {
            let text = with_dots(text, text.len() == items.len() || text.len() == 81);
            if text.len() > 2 {
                rows.on_line(item.line, |rows| rows.take_text(&text));
            }
        }
    } else {
        items.iter().for_each(|item| visit(item, is_expected, rows));
    }
    rows.close();
}

/// A list that is mostly cells. Any other item keeps its place, to be named as a stray.
fn cells(list: &Value) -> Option<Marked> {
    let (mut marks, mut strays) = (Vec::with_capacity(list.items().len()), 0);
    for item in list.items() {
        let text = item.unwrapped().scalar()?;
        marks.push(cell(text).unwrap_or_else(|| {
            strays += 1;
            Mark::Char(text.chars().find(|symbol| !symbol.is_ascii_digit()).unwrap_or('?'))
        }));
    }
    (marks.len() >= 3 && strays * 3 < marks.len()).then(|| Marked::new(list.line, marks))
}

pub(super) fn cell(item: &str) -> Option<Mark> {
    match item.trim() {
        "null" | "None" | "nil" | "undefined" | "nan" => Mark::from_field(""),
        // As floating-point numbers.
        item => Mark::from_field(
            item.strip_suffix(".0")
                .or(item.strip_suffix('.').filter(|rest| !rest.is_empty()))
                .unwrap_or(item),
        ),
    }
}

/// Whether most of `count` rows have about `count` cells.
fn is_square(lengths: impl Iterator<Item = usize>, count: usize) -> bool {
    let fitting = lengths.filter(|length| *length >= 4 && length.abs_diff(count) <= 1).count();
    count >= 4 && fitting * 4 >= count * 3
}

/// Whether the marks fill a board. Those of a 4×4 or of an unsupported size must have a blank, which
/// an id or a list of scores may lack.
fn is_whole(marks: &[Mark]) -> bool {
    let side = marks.len().isqrt();
    let needs_blank = side == 4 || Size::with_side(side).is_none();
    side * side == marks.len()
        && sizes::is_side(side)
        && are_digits(marks.iter(), side)
        && (!needs_blank || marks.iter().any(|mark| mark.is_blank()))
}

/// Whether the marks are a board's, but for a few slips, and not flags, indices or a hash.
fn are_digits<'a>(marks: impl Iterator<Item = &'a Mark> + Clone, side: usize) -> bool {
    let fits = |mark: &&Mark| match **mark {
        Mark::Char(symbol @ '1'..='9') => symbol as usize - '0' as usize <= side,
        Mark::Char(symbol) => mark.is_blank() || side > 9 && symbol.is_ascii_alphabetic(),
        Mark::Number(number) => usize::from(number) <= side,
        Mark::Notes(_) | Mark::Entered(_) => true,
    };
    let is_flag = |mark: &Mark| mark.is_blank() || *mark == Mark::Char('1');
    let slips = marks.clone().filter(|mark| !fits(mark)).count();
    slips * 18 <= side * side && !marks.clone().all(is_flag)
}

fn is_puzzle(text: &str) -> bool {
    text.len() >= 16
        && scan::marks(text, None).is_some_and(|marks| {
            let is_one_word = marks.len() == text.len() || scan::has_whole_grid(text);
            (is_one_word || marks.len() > 81)
                && is_whole(&marks)
                && !scan::is_title_line(text, &marks)
        })
}

fn is_words(text: &str) -> bool {
    scan::marks(text, None).is_some_and(|marks| scan::is_title_line(text, &marks))
}

/// A string with one character for each cell has spaces for blanks.
fn with_dots(text: &str, has_one_for_each_cell: bool) -> String {
    let is_spaced = has_one_for_each_cell && text.bytes().all(|it| b" 123456789".contains(&it));
    if is_spaced { text.replace(' ', ".") } else { text.into() }
}

fn names_solutions(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.starts_with("sol") || key.starts_with("answer")
}

fn solves(full: &Grid, puzzle: &Grid) -> bool {
    full.size() == puzzle.size()
        && full != puzzle
        && full.filled().count() == full.size().area()
        && puzzle.filled().all(|(cell, digit)| full[cell] == Some(digit))
}

fn is_gnome_save(value: &Value) -> bool {
    let first = value.field("cells").and_then(|cells| cells.items().first());
    first.is_some_and(|cell| cell.field("position").and(cell.field("earmarks")).is_some())
}
