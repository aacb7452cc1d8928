//! sudoku.coach's saved states: `SCv7_32_`, then JSON compressed with zlib, in base 32 (`0-9a-v`).

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use sparkdoku_engine::{Grid, Rule, Size};

use crate::{
    PlayedGrid, Read, ReadError, Record, candidates,
    json::{self, Value},
    limits::MAX_LINE_BYTES,
    mark,
    played_grid::Content,
};

pub(crate) const SITE: &str = "sudoku.coach";

pub(crate) fn read(word: &str) -> Option<Read> {
    let text = unpack(word.split_once("SCv7_32_")?.1);
    let read = text.and_then(|text| record(&json::parse(&text, 0)?));
    Some(read.unwrap_or_else(|| Err(ReadError::damaged("coach-state"))))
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

fn record(state: &Value) -> Option<Read> {
    let text = |name| state.field(name).and_then(Value::scalar);
    let side = text("gridSize")?.parse().ok()?;
    let Some(size) = Size::with_side(side) else { return Some(Err(ReadError::other_size(side))) };
    let has_constraints = state.field("givenConstraints").is_some_and(|it| !it.items().is_empty());
    if has_constraints || state.field("regions").is_some_and(|it| !are_boxes(it.items(), size)) {
        return Some(Err(ReadError::new("error-coach-variant")));
    }
    let grid = |name| text(name)?.parse().ok().filter(|grid: &Grid| grid.size() == size);
    let (clues, board) = (grid("givenDigits")?, grid("userDigits").unwrap_or(Grid::empty(size)));
    let mut masks = text("userCellCandidates").unwrap_or_default().split('-');
    let contents = size.shape().cells().map(|cell| {
        let mask: u32 = masks.next().and_then(|mask| mask.parse().ok()).unwrap_or(0);
        let notes = mark::from_mask((mask >> 1) as u16);
        Content::new(clues[cell].or(board[cell]), clues[cell].is_some(), notes)
    });
    let record = Record::of_position(PlayedGrid::of(size, contents), Vec::new());
    Some(record.and_then(|record| candidates::follow(record, false)))
}

/// Whether the cells' regions are the usual boxes, under any numbering.
fn are_boxes(regions: &[Value], size: Size) -> bool {
    let labels = Vec::from_iter(regions.iter().map(Value::scalar));
    regions.len() == size.area() && Rule::jigsaw(size, &labels).is_none()
}
