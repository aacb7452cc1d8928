//! Addresses that spell a puzzle out: Sudoku Exchange's `?s=`, SudokuWiki's `?bd=`, and the page's
//! own `?puzzle=`. Nothing is downloaded.

use super::{ReadError, Record, error::Cause, rows::Rows, scan};

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    let queries = scan::without_comment(text)
        .split_whitespace()
        .filter_map(|word| Some(word.split_once('?')?.1));
    let parameters =
        queries.flat_map(|query| query.split(['&', '#'])).filter_map(|it| it.split_once('='));
    let mut values = parameters
        .filter(|(name, _)| matches!(*name, "s" | "bd" | "puzzle"))
        .filter_map(|(_, value)| cells(value));
    let first = values.next()?;
    // Markdown often repeats a link as its own label.
    Some(if values.all(|other| other == first) {
        rows.read_field(first)
    } else {
        Err(Cause::SharedLine.at(rows.line))
    })
}

/// Without the brackets and the full stop that prose puts round a link. `None` for a search.
fn cells(value: &str) -> Option<&str> {
    let value = value.split([')', ']', '>', '"', '\'', ',', '!', '?', ';']).next()?;
    let value = value.strip_suffix('.').filter(|rest| scan::is_whole_grid(rest)).unwrap_or(value);
    let plain = value.chars().filter(|&symbol| symbol.is_ascii_digit() || symbol == '.').count();
    (plain > 12).then_some(value)
}
