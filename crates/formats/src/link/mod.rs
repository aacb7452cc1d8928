//! Addresses that spell a puzzle out. Nothing is downloaded.

mod coach;
mod exchange;
pub(crate) mod packed;
mod puzzlink;
mod unread;
pub(crate) mod wiki;

use crate::{Read, ReadError, grid::Options, text};
pub(crate) use unread::{Waiting, unread};

pub(crate) fn read(text: &str, options: Options) -> Option<Read> {
    if !text.contains(['?', '/', 'S', 'B']) && text.as_bytes().get(81) != Some(&b',') {
        return None;
    }
    let text = text::without_comment(text);
    let mut records = Vec::new();
    for word in text.split_whitespace() {
        let earlier = records.len();
        if let Some((page, query)) = word.split_once('?') {
            let parameters = query.split(['&', '#', '?']).filter_map(|it| it.split_once('='));
            records.extend(parameters.filter_map(|it| parameter(page, it, options)));
        }
        if records.len() == earlier {
            let packed = coach::read(word).or_else(|| puzzlink::read(word));
            records.extend(packed.or_else(|| wiki::read_bare(word)));
        }
    }
    // A puzzle beside an address comes first, since the address may only say where it is from.
    if records.is_empty() && !text::has_whole_grid(text) {
        records.extend(text.split_whitespace().filter_map(|word| any_part(word, options)));
    }
    // Markdown often repeats a link as its own label.
    records.dedup();
    if records.len() > 1 { Some(Err(ReadError::new("error-shared-line"))) } else { records.pop() }
}

/// Sudoku Exchange's `?s=`, SudokuWiki's `?bd=`, and the page's own `?puzzle=`.
fn parameter(page: &str, (name, value): (&str, &str), options: Options) -> Option<Read> {
    let value = value.split([')', ']', '>', '"', '\'', '!', ';']).next()?;
    let value = value.replace("%2C", ",").replace("%2c", ",");
    let listed = value.trim_end_matches([',', '.']);
    let first = value.split(',').next()?;
    let packed = match name {
        "s" => exchange::read(page, first.trim_end_matches('.')),
        "bd" => wiki::read(page, &value),
        "puzzle" => None,
        _ => return None,
    };
    if packed.is_some() {
        return packed;
    }
    let cells = if listed.split(',').count() >= 16 { listed } else { without_full_stop(first) };
    // With fewer, it is the words of a search or some other site's code.
    let plain = cells.chars().filter(|&symbol| is_plain(symbol)).count();
    (plain > 12 && (plain * 3 > cells.len() || text::is_whole_grid(cells)))
        .then(|| options.read_field(cells))
}

/// A 9×9 in any part of an address, or a board of any size at the end of sudoku.coach's.
fn any_part(word: &str, options: Options) -> Option<Read> {
    let address = word.split_once("://").map(|(_, address)| address);
    let (site, rest) =
        address.or_else(|| word.find(coach::SITE).map(|at| &word[at..]))?.split_once('/')?;
    let mut parts = rest.split(|it| "/?&=#)]>\"',!;".contains(it)).map(without_full_stop);
    let is_cells = |part: &&str| {
        let fits = part.len() == 81 || site.ends_with(coach::SITE) && part.len() > 12;
        fits && part.chars().all(is_plain)
    };
    parts.find(is_cells).map(|cells| options.read_field(cells))
}

fn is_plain(symbol: char) -> bool {
    symbol.is_ascii_digit() || symbol == '.'
}

/// Prose may put one after a link.
fn without_full_stop(value: &str) -> &str {
    value.strip_suffix('.').filter(|rest| text::is_whole_grid(rest)).unwrap_or(value)
}
