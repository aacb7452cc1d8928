//! Addresses that spell a puzzle out. Nothing is downloaded.

mod coach;
mod exchange;
mod puzzlink;
mod unread;
pub(super) mod wiki;

use super::{ReadError, Record, error::Cause, rows::Rows, scan};
pub(super) use unread::{Waiting, unread};

type Read = Result<Record, ReadError>;

pub(super) fn read(text: &str, rows: &Rows) -> Option<Read> {
    if !text.contains(['?', '/', 'S', 'B']) && text.as_bytes().get(81) != Some(&b',') {
        return None;
    }
    let text = scan::without_comment(text);
    let mut records = Vec::new();
    for word in text.split_whitespace() {
        let earlier = records.len();
        if let Some((page, query)) = word.split_once('?') {
            let parameters = query.split(['&', '#', '?']).filter_map(|it| it.split_once('='));
            records
                .extend(parameters.filter_map(|(name, value)| parameter(page, name, value, rows)));
        }
        if records.len() == earlier {
            let packed = coach::read(word, rows.line).or_else(|| puzzlink::read(word, rows.line));
            records.extend(packed.or_else(|| wiki::read_bare(word, rows)));
        }
    }
    // A puzzle beside an address comes first, since the address may only say where it is from.
    if records.is_empty() && !scan::has_whole_grid(text) {
        records.extend(text.split_whitespace().filter_map(|word| any_part(word, rows)));
    }
    let first = records.first()?;
    // Markdown often repeats a link as its own label.
    Some(if records.iter().all(|other| other == first) {
        first.clone()
    } else {
        Err(Cause::SharedLine.at(rows.line))
    })
}

/// Sudoku Exchange's `?s=`, SudokuWiki's `?bd=`, and the page's own `?puzzle=`.
fn parameter(page: &str, name: &str, value: &str, rows: &Rows) -> Option<Read> {
    let value = value.split([')', ']', '>', '"', '\'', '!', ';']).next()?;
    let value = value.replace("%2C", ",").replace("%2c", ",");
    let listed = value.trim_end_matches([',', '.']);
    let first = value.split(',').next()?;
    let packed = match name {
        "s" => exchange::read(page, first.trim_end_matches('.'), rows.line),
        "bd" => wiki::read(page, &value, rows),
        "puzzle" => None,
        _ => return None,
    };
    if packed.is_some() {
        return packed;
    }
    let cells = if listed.split(',').count() >= 16 { listed } else { without_full_stop(first) };
    // With fewer, it is the words of a search or some other site's code.
    let plain = cells.chars().filter(|&symbol| is_plain(symbol)).count();
    (plain > 12 && (plain * 3 > cells.len() || scan::is_whole_grid(cells)))
        .then(|| rows.read_field(cells))
}

/// A 9×9 in any part of an address, or a board of any size at the end of sudoku.coach's.
fn any_part(word: &str, rows: &Rows) -> Option<Read> {
    let address = word.split_once("://").map(|(_, address)| address);
    let (site, rest) =
        address.or_else(|| word.find(coach::SITE).map(|at| &word[at..]))?.split_once('/')?;
    let mut parts = rest.split(|it| "/?&=#)]>\"',!;".contains(it)).map(without_full_stop);
    let is_cells = |part: &&str| {
        let fits = part.len() == 81 || site.ends_with(coach::SITE) && part.len() > 12;
        fits && part.chars().all(is_plain)
    };
    parts.find(is_cells).map(|cells| rows.read_field(cells))
}

fn is_plain(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.'
}

/// Prose may put one after a link.
fn without_full_stop(value: &str) -> &str {
    value.strip_suffix('.').filter(|rest| scan::is_whole_grid(rest)).unwrap_or(value)
}
