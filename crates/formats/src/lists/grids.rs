//! Finding the grids in a JSON value.
//!
//! At the top, and under a name such as `puzzle`, a grid is expected, so a faulty one gets a
//! message. Anywhere else a value is read only if it has a grid's shape.

use sparkdoku_engine::Size;

use super::beside::{self, solves};
use crate::{
    Read, ReadError, Record, fpuzzles,
    json::{Content, Value},
    link,
    mark::{Mark, Marked},
    names, one_line, regions,
    rows::Rows,
    scan, sizes, sudokupad, text,
};

/// The label is the text before the value on its line.
pub(crate) fn read(value: &Value, label: &str, rows: &mut Rows) {
    rows.why_empty.get_or_insert_with(|| ReadError::new("error-no-puzzle-in-list").at(value.line));
    let key = label.strip_suffix(':').map(|key| key.trim_end().trim_matches(['"', '\'']));
    if key.is_some_and(names::is_solution) {
        return;
    }
    let earlier = rows.ready.len();
    record(value, true, rows);
    // With no puzzle beside it, a solution is what was meant to be read.
    if rows.ready.len() == earlier && value.members().all(|it| it.scalar().is_some()) {
        value.fields().iter().for_each(|(_, value)| visit(value, false, rows));
    }
    let Some(Ok(record)) = rows.ready[earlier..].last() else { return };
    let Some(before) = rows.last_listed.replace(record.clone()) else { return };
    let is_labelled = !label.is_empty() || rows.title_line > before.line;
    if rows.ready.len() == earlier + 1 && is_labelled && solves(record.grid(), before.grid()) {
        rows.ready.pop();
    }
}

/// A value that may be one of a collection, so that it needs an answer or a message.
fn record(value: &Value, is_expected: bool, rows: &mut Rows) {
    let earlier = rows.ready.len();
    visit(value, is_expected, rows);
    if rows.ready.len() > earlier || value.fields().is_empty() {
        return;
    }
    // Beside a puzzle, a link would only say where that is from.
    let mut links = Vec::from_iter(value.scalars().iter().filter_map(|it| read_link(it, rows)));
    links.dedup();
    links.into_iter().for_each(|link| rows.push_at(value.line, link));
    let is_empty = |(key, field): &&(String, Value)| {
        let is_unset = |text: &str| matches!(text.trim(), "" | "null") || key == "puzzle";
        names::is_puzzle(key) && field.scalar().is_some_and(is_unset)
    };
    if rows.ready.len() == earlier
        && let Some((key, field)) = value.fields().iter().find(is_empty)
    {
        rows.push_at(field.line, Err(ReadError::no_puzzle_in(key)));
    }
}

fn read_link(text: &str, rows: &Rows) -> Option<Read> {
    let unread = || Some(Err(link::unread(text).filter(|it| it.is_puzzle)?.error));
    (text.len() > 12 && text.contains(char::is_alphabetic) && !text.contains('\n'))
        .then(|| one_line::read(text, rows.options).or_else(unread))?
}

fn visit(value: &Value, is_expected: bool, rows: &mut Rows) {
    let value = value.unwrapped();
    let read = match &value.content {
        Content::Scalar(text) => string(text, is_expected, rows),
        Content::List(items) => return list(value, items, is_expected, rows),
        _ if let Some(error) = other_program(value) => Some(Err(error)),
        _ if fpuzzles::is_puzzle(value) => Some(fpuzzles::read(value)),
        _ if sudokupad::is_puzzle(value) => Some(sudokupad::read(value)),
        _ if fpuzzles::has_a_rule(value) => Some(Err(ReadError::new("error-other-rules"))),
        _ => return object(value, rows),
    };
    read.into_iter().for_each(|read| rows.push_at(value.line, read));
}

fn string(text: &str, is_expected: bool, rows: &Rows) -> Option<Read> {
    let text = with_dots(text, text::is_whole_grid(text));
    // A grid of 0s and 1s is flags.
    let has_digits = |record: &Record| record.grid().filled().any(|(_, digit)| digit.get() > 1);
    let is_meant = || is_puzzle(&text) || is_expected && text.len() > 8 && !scan::is_words(&text);
    let plain = rows.options.read_plain(&text).filter(has_digits).map(Ok);
    let read = plain.or_else(|| is_expected.then(|| read_link(&text, rows))?);
    read.or_else(|| is_meant().then(|| rows.options.read_field(&text)))
}

fn object(value: &Value, rows: &mut Rows) {
    // ipuz has a player's digits in `saved`.
    let is_passed_over =
        |key: &str| names::is_solution(key) || key == "saved" && value.field("kind").is_some();
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for (key, field) in value.fields() {
        let mut inside = match is_passed_over(key) {
            true => Vec::new(),
            false => grids_in(field, names::is_puzzle(key), rows),
        };
        let is_regions = matches!(&inside[..], [only] if regions::labels(only).is_some());
        if !inside.is_empty() && !is_regions && beside::is_rule(&(key, field)) {
            // It holds puzzles of that kind, or else the rule itself in the shape of a grid.
            if inside.iter().all(Result::is_err) {
                inside.clear();
            }
            beside::refuse_for_rule(&mut inside, key);
        }
        if inside.is_empty() {
            beside::gather((key, field), &mut others);
        }
        found.extend(inside);
    }
    regions::join(&mut found);
    // A full grid beside its puzzle is the solution, whatever its name.
    let puzzles = Vec::from_iter(found.iter().flatten().take(4).map(|it| it.grid().clone()));
    let is_solution = |it: &Record| puzzles.iter().any(|puzzle| solves(it.grid(), puzzle));
    let unnamed = Vec::from_iter(found.extract_if(.., |it| it.as_ref().is_ok_and(is_solution)));
    if found.is_empty() {
        return;
    }
    if let Some((key, _)) = others.iter().find(|field| beside::is_rule(field)) {
        beside::refuse_for_rule(&mut found, key);
    }
    beside::check_solutions(&mut found, &unnamed);
    for (_, field) in others.iter().filter(|(key, _)| beside::is_stored_solution(key)) {
        beside::check_solutions(&mut found, &grids_in(field, true, rows));
    }
    rows.ready.extend(found);
}

fn grids_in(value: &Value, is_expected: bool, rows: &mut Rows) -> Vec<Read> {
    rows.close();
    let earlier = rows.ready.len();
    visit(value, is_expected, rows);
    rows.close();
    rows.ready.split_off(earlier)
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
            match read_link(&text, rows) {
                Some(read) => rows.push_at(item.line, read),
                None if text.len() > 2 => rows.take_text_at(item.line, &text),
                None => {}
            }
        }
    } else {
        let (earlier, mut bare) = (rows.ready.len(), Vec::new());
        for item in items {
            let before = rows.ready.len();
            record(item, is_expected, rows);
            if rows.ready.len() == before && !item.fields().is_empty() {
                bare.push((before, item.line));
            }
        }
        // Among records with puzzles, one without has lost its own.
        if is_expected && rows.ready.len() > earlier {
            for (at, line) in bare.into_iter().rev() {
                rows.ready.insert(at, Err(ReadError::no_puzzle_in("puzzle").at(line)));
            }
        }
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
            Mark::Char(text.chars().find(|symbol| !symbol.is_ascii_digit()).unwrap_or('…'))
        }));
    }
    (marks.len() >= 3 && strays * 3 < marks.len()).then(|| Marked::new(list.line, marks))
}

pub(crate) fn cell(item: &str) -> Option<Mark> {
    match item.trim() {
        "null" | "None" | "nil" | "undefined" | "nan" | "." => Mark::from_field(""),
        // As floating-point numbers.
        item => {
            Mark::from_field(item.strip_suffix(".0").or(item.strip_suffix('.')).unwrap_or(item))
        }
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
            let is_one_word = marks.len() == text.len() || text::has_whole_grid(text);
            (is_one_word || marks.len() > 81)
                && is_whole(&marks)
                && !text::is_title_line(text, &marks)
        })
}

/// A string with one character for each cell has spaces for blanks.
fn with_dots(text: &str, has_one_for_each_cell: bool) -> String {
    let is_spaced = has_one_for_each_cell && text.bytes().all(|it| b" 123456789".contains(&it));
    if is_spaced { text.replace(' ', ".") } else { text.into() }
}

/// Names the program whose own JSON this is.
fn other_program(value: &Value) -> Option<ReadError> {
    let has = |object: Option<&Value>, keys: &[&str]| {
        object.is_some_and(|object| keys.iter().all(|key| object.field(key).is_some()))
    };
    if has(value.list("cells").first(), &["position", "earmarks"]) {
        Some(ReadError::saved_game("GNOME Sudoku"))
    } else {
        has(value.field("formatVersion").and(value.field("puzzle")), &["cells", "constraints"])
            .then(|| ReadError::named("error-other-program", "Sudoku Maker"))
    }
}
