//! The game IDs of Simon Tatham's Solo, where a letter skips blanks: `2x2:c2_2f4_3c`.

use super::{
    ReadError, Record,
    error::{Cause, Source, Variant},
    rows::Rows,
    scan,
};
use crate::{Digit, Grid, Size};

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    // The ID may end an address of Solo's page.
    let word = text.split_whitespace().find(|word| word.contains(':'))?.rsplit('#').next()?;
    let (kind, cells) = word.split_once(':')?;
    let (height, rest) = number(kind)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(number) {
        Some((width, flags)) => (width, flags),
        None => (0, rest.starts_with('j').then_some(rest)?),
    };
    // `9x9:` also labels puzzles in other formats.
    let is_id = cells.contains(|symbol: char| symbol.is_ascii_lowercase() || symbol == '_')
        && !cells.contains('.');
    if !is_id || !flags.chars().all(|flag| flag.is_ascii_alphanumeric()) {
        return None;
    }
    let grid = size(height, width, flags).and_then(|size| decode(cells, size));
    if grid.is_err() && scan::has_whole_grid(cells) && !flags.contains(['k', 'j', 'x']) {
        return None;
    }
    Some(grid.map_err(|cause| cause.at(rows.line)).and_then(|grid| Record::of(grid, rows.line)))
}

fn size(height: usize, width: usize, flags: &str) -> Result<Size, Cause> {
    let variants = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    if let Some((_, variant)) = variants.into_iter().find(|&(flag, _)| flags.contains(flag)) {
        return Err(Cause::Variant(variant));
    }
    let fits = |size: &Size| (size.box_rows(), size.box_columns()) == (height, width);
    Size::ALL.iter().copied().find(fits).ok_or(Cause::OtherBoxes { rows: height, columns: width })
}

fn decode(mut text: &str, size: Size) -> Result<Grid, Cause> {
    let (mut grid, mut found) = (Grid::empty(size), 0);
    while let Some(symbol) = text.chars().next() {
        if let Some((value, rest)) = number(text) {
            if let Some(cell) = size.shape().cells().nth(found) {
                let digit =
                    u8::try_from(value).ok().filter(|_| value <= size.side()).and_then(Digit::new);
                grid.set(cell, Some(digit.ok_or_else(|| Cause::stray(value, size, cell))?));
            }
            (text, found) = (rest, found + 1);
            continue;
        }
        found += match symbol {
            'a'..='z' => usize::from(symbol as u8 - b'a') + 1,
            '_' => 0,
            _ => return Err(Cause::Damaged(Source::SoloId)),
        };
        text = &text[1..];
    }
    let expected = size.area();
    (found == expected).then_some(grid).ok_or(Cause::LineLength { found, expected })
}

/// The number at the start, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
