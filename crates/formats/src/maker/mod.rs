//! Sudoku Maker's links and saved files.
//!
//! `board` finds the board in the setter's grid, and `constraint` reads each constraint's marks. Those
//! become `rules`, or else a `picture` and `words`. A custom constraint's code is never looked at.

mod board;
mod constraint;
mod fog;
mod own_marks;
mod picture;
mod rules;
mod shapes;
mod words;

use sparkdoku_engine::{Published, RuleError};

use crate::{
    Read, ReadError,
    json::{self, Value},
    published::{Page, packing},
    record::LeftOut,
    text,
};
use board::Board;
use constraint::{Constraint, Type};
pub(crate) use own_marks::drawings_of;

const LINK: &str = "sudokumaker.app/?puzzle=";
/// Of constraints, and of fog's triggers.
const MOST_CONSTRAINTS: usize = 2_000;

pub(crate) fn read_link(text: &str) -> Option<Read> {
    let (before, payload) = text.split_once(LINK)?;
    // A link in a comment or after a puzzle only says where that is from.
    let words = before.trim_end_matches(|it: char| !it.is_whitespace() && !",;".contains(it));
    if text::without_comment(words) != words || text::has_whole_grid(words) {
        return None;
    }
    let json = packing::unpack(payload);
    // Markdown often repeats a link as its own label.
    if payload.split(LINK).skip(1).take(4).any(|other| packing::unpack(other) != json) {
        return Some(Err(ReadError::new("error-shared-line")));
    }
    Some(json.and_then(|json| {
        let document = json::parse(&json, 0).filter(is_puzzle);
        read(&document.ok_or_else(|| ReadError::damaged("link"))?)
    }))
}

pub(crate) fn is_puzzle(document: &Value) -> bool {
    puzzle_of(document).is_some()
}

fn puzzle_of(document: &Value) -> Option<&Value> {
    document.field("formatVersion")?;
    let puzzle = document.field("puzzle").or(document.field("sudoku"))?;
    puzzle.field("cells").map(|_| puzzle)
}

pub(crate) fn read(document: &Value) -> Read {
    let puzzle = puzzle_of(document).ok_or_else(|| ReadError::damaged("link"))?;
    let is_first_version = constraint::text(document, "formatVersion").starts_with("1.0");
    let mut board = Board::of(puzzle, is_first_version)?;
    let mut constraints = Vec::new();
    for (at, value) in constraint::enabled(puzzle) {
        let damaged = || ReadError::new("error-bad-constraint").with_number("number", at + 1);
        constraints.push(Constraint::of(value, board.numbering).ok_or_else(damaged)?);
    }
    check_limits(&constraints)?;
    board.find_frame(&constraints)?;

    let message = puzzle.field("messages").map(|it| constraint::text(it, "completion"));
    let mut page = Page {
        title: constraint::text(puzzle, "name").into(),
        author: constraint::text(puzzle, "author").into(),
        prose: constraint::text(puzzle, "comment").into(),
        win_message: message.unwrap_or_default().into(),
        fog: fog::read(&constraints, &board),
        ..board.page()
    };
    let mut sentences = words::about_board(&board, page.fog.is_some());
    picture::draw_padding(&board, &mut page);
    for constraint in &constraints {
        let believed = rules::of(constraint, &constraints, &board);
        // Without words of the setter's, a drawing that is no rule of ours would mean nothing.
        if believed.is_lacking || !believed.is_whole && page.prose.trim().is_empty() {
            sentences.extend(words::about(constraint).filter(|it| !sentences.contains(it)));
        }
        if matches!(constraint.kind, Type::Custom | Type::Unknown) && !constraint.is_ignored {
            page.left_out.push(LeftOut::Rule(constraint.name().into()));
        }
        if believed.is_whole && picture::has_usual_colour(constraint) || !constraint.is_drawn() {
            page.rules.extend(believed.rules);
        } else {
            page.unmarked_rules.extend(believed.rules);
            picture::draw(constraint, board.numbering.side as usize, &mut page);
        }
        // A symbol's text is copied to each of its places, so a short file can hold a great deal.
        let text_bytes = || page.drawings.iter().map(|it| it.text().len()).sum::<usize>();
        if page.drawings.len() > Published::MAX_DRAWINGS
            || constraint.kind == Type::Symbols && text_bytes() > Published::MAX_TEXT_BYTES
        {
            return Err(RuleError::TooManyDrawings.into());
        }
    }
    page.prose = format!("{}\n\n{}", page.prose, sentences.join("\n"));
    let mut record = page.finish(board.frame)?;
    record.extra().has_zero = board.has_zero;
    Ok(record)
}

/// Bounds the work of reading, which compares constraints with each other.
fn check_limits(constraints: &[Constraint]) -> Result<(), RuleError> {
    let triggers: usize = constraints.iter().map(|it| it.fields.list("triggers").len()).sum();
    let marks = || constraints.iter().flat_map(|it| &it.marks);
    if constraints.len().max(triggers) > MOST_CONSTRAINTS {
        Err(RuleError::TooMany)
    } else if marks().count() > Published::MAX_DRAWINGS
        || marks().map(|mark| mark.places.len()).sum::<usize>() > Published::MAX_POINTS
    {
        Err(RuleError::TooManyDrawings)
    } else {
        Ok(())
    }
}
