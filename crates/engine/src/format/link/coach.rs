//! sudoku.coach's saved states: `SCv7_32_`, then JSON compressed with zlib, in base 32 (`0-9a-v`).

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::Read;
use crate::{
    Digit, Grid, Size,
    format::{
        Record, candidates,
        error::{Cause, Source, Variant},
        json::{self, Value},
        limits::MAX_LINE_BYTES,
        pencil,
    },
};

pub(super) const SITE: &str = "sudoku.coach";

pub(super) fn read(word: &str, line: usize) -> Option<Read> {
    let (_, code) = word.split_once("SCv7_32_")?;
    let damaged = || Cause::Damaged(Source::CoachState).at(line);
    let text = unpack(code);
    let state = text.as_deref().and_then(|text| json::parse(text, line));
    Some(state.and_then(|state| record(&state, line)).unwrap_or_else(|| Err(damaged())))
}

fn unpack(code: &str) -> Option<String> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0u32, 0);
    for value in code.chars().map_while(|symbol| symbol.to_digit(32)) {
        (bits, count) = (bits << 5 | value, count + 5);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_LINE_BYTES).ok()?).ok()
}

fn record(state: &Value, line: usize) -> Option<Read> {
    let text = |name| state.field(name).and_then(Value::scalar);
    let side = text("gridSize")?.parse().ok()?;
    let Some(size) = Size::with_side(side) else {
        return Some(Err(Cause::OtherSize(side).at(line)));
    };
    let has_constraints = state.field("givenConstraints").is_some_and(|it| !it.items().is_empty());
    if has_constraints || state.field("regions").is_some_and(|it| !are_boxes(it.items(), size)) {
        return Some(Err(Cause::Variant(Variant::Unknown).at(line)));
    }
    let clues = text("givenDigits")?.parse::<Grid>().ok().filter(|clues| clues.size() == size)?;
    let board = text("userDigits").and_then(|digits| digits.parse::<Grid>().ok());
    let board = board.filter(|board| board.size() == size);
    let mut masks = text("userCellCandidates").unwrap_or_default().split('-');
    let written = size.shape().cells().map(|cell| {
        let mask: u32 = masks.next().and_then(|mask| mask.parse().ok()).unwrap_or(0);
        let digit: Option<Digit> = board.as_ref().and_then(|board| board[cell]);
        (cell, (digit, pencil::from_mask((mask >> 1) as u16)))
    });
    let record = Record::of(clues, line).map(|record| record.with_progress(written));
    Some(record.map(candidates::with_notes))
}

/// Whether the cells' regions are the usual boxes, under any numbering.
fn are_boxes(regions: &[Value], size: Size) -> bool {
    let box_of =
        |at: usize| (at / size.side() / size.box_rows(), at % size.side() / size.box_columns());
    let agree = |a: usize, b: usize| {
        (regions[a].scalar() == regions[b].scalar()) == (box_of(a) == box_of(b))
    };
    regions.len() == size.area() && (0..size.area()).all(|a| (0..a).all(|b| agree(a, b)))
}
