//! SudokuWiki's packed forms, which give each cell of a 9×9 two characters.
//!
//! After `S9B` they are a base-36 number: 1–9 a clue, 10–18 an entry, else 18 plus a mask of
//! candidates. In the older form they are base 32: the mask shifted left, plus 1 for a clue.

use super::Read;
use crate::{
    Digit, DigitSet, Grid, Size,
    format::{
        Record, candidates,
        error::{Cause, Source, Variant},
        pencil,
    },
};

const CLASSIC: &str = "S9B";
const LENGTH: usize = 162;
/// How the code starts, what the address of the older page has in it, and the variant.
const VARIANTS: [(&str, &str, Variant); 4] = [
    ("X9B", "sudokux", Variant::Diagonal),
    ("W9B", "windoku", Variant::Windoku),
    ("J9B", "jigsaw", Variant::Jigsaw),
    ("L9B", "killer", Variant::Killer),
];

#[derive(Clone, Copy)]
enum Field {
    Clue(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

pub(super) fn read(page: &str, value: &str, line: usize) -> Option<Read> {
    let page = page.to_ascii_lowercase();
    let page = page.split_once("sudokuwiki.org").map_or("", |(_, page)| page);
    let variant =
        VARIANTS.iter().find(|(code, name, _)| value.starts_with(code) || page.contains(name));
    if let Some(&(.., variant)) = variant {
        return Some(Err(Cause::Variant(variant).at(line)));
    }
    let is_old = value.len() == LENGTH || !page.is_empty() && value.len() > 100;
    let fields = match value.strip_prefix(CLASSIC) {
        Some(pairs) => fields(pairs, 36, new_field),
        None if is_old && value.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            fields(value, 32, old_field)
        }
        None => return None,
    };
    Some(
        fields
            .ok_or(Cause::Damaged(Source::Link).at(line))
            .and_then(|fields| record(&fields, line)),
    )
}

/// The code without an address, as the site also exports it.
pub(super) fn read_bare(word: &str, line: usize) -> Option<Read> {
    (word.len() >= CLASSIC.len() + LENGTH && word.starts_with(CLASSIC))
        .then(|| read("", word, line))?
}

fn fields(pairs: &str, base: u32, field: fn(u16) -> Option<Field>) -> Option<Vec<Field>> {
    let number = |at| u16::from_str_radix(pairs.get(at..at + 2)?, base).ok();
    (pairs.len() == LENGTH)
        .then(|| (0..LENGTH).step_by(2).map(|at| field(number(at)?)).collect())?
}

fn new_field(number: u16) -> Option<Field> {
    match number {
        1..=9 => Digit::new(number as u8).map(Field::Clue),
        10..=18 => Digit::new(number as u8 - 9).map(Field::Entry),
        0..=529 => Some(Field::Notes(pencil::from_mask(number.saturating_sub(18)))),
        _ => None,
    }
}

fn old_field(number: u16) -> Option<Field> {
    let digits = pencil::from_mask(number >> 1);
    match digits.single() {
        digit if number & 1 == 1 => digit.map(Field::Clue),
        digit => Some(digit.map_or(Field::Notes(digits), Field::Entry)),
    }
}

fn record(fields: &[Field], line: usize) -> Read {
    let (mut clues, mut written) = (Grid::empty(Size::Nine), Vec::new());
    // A board that was typed into the solver may mark no digit as a clue.
    let has_clues = fields.iter().any(|field| matches!(field, Field::Clue(_)));
    for (cell, &field) in Size::Nine.shape().cells().zip(fields) {
        match field {
            Field::Entry(digit) if has_clues => {
                written.push((cell, (Some(digit), DigitSet::default())))
            }
            Field::Clue(digit) | Field::Entry(digit) => clues.set(cell, Some(digit)),
            Field::Notes(notes) => written.push((cell, (None, notes))),
        }
    }
    candidates::check_notes(Record::of(clues, line)?.with_progress(written))
}
