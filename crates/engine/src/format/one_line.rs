//! The formats that fit a puzzle in one line, and so also in a field of a table or of JSON.

use super::{
    ReadError, Record, code, fpuzzles, hodoku, jsudoku, link, regions, rows::Rows, scan, solo,
};

type Read = Result<Record, ReadError>;

/// Each passes on a line that is not its own.
const FORMATS: [fn(&str, &Rows) -> Option<Read>; 8] = [
    code::read,
    fpuzzles::read_link,
    link::read,
    jsudoku::read,
    solo::read,
    hodoku::read,
    hodoku::read_cells,
    grid_and_regions,
];

pub(super) fn read(text: &str, rows: &Rows) -> Option<Read> {
    FORMATS.iter().find_map(|read| read(text, rows))
}

/// A field that is meant to be a puzzle, in any of these formats or as cells.
pub(super) fn read_field(text: &str, rows: &Rows) -> Read {
    let unread_link = || Some(Err(link::unread(text)?.cause.at(rows.line)));
    let record = rows.read_plain(text).map(Ok).or_else(|| read(text, rows)).or_else(unread_link);
    record.unwrap_or_else(|| rows.read_field(text))
}

fn grid_and_regions(text: &str, rows: &Rows) -> Option<Read> {
    // Neighbours share a label, and never a digit. This spares most lines the rest.
    let is_run = |pair: &&[u8]| pair[0] == pair[1] && !matches!(pair[0], b'0' | b'.');
    (text.as_bytes().windows(2).filter(is_run).count() > 2).then_some(())?;
    let words = scan::without_comment(text).split(scan::is_separator);
    let mut grids = words.filter(|word| word.len() >= 16 && scan::is_whole_grid(word));
    let (first, second) = (grids.next()?, grids.next()?);
    [(first, second), (second, first)].into_iter().find_map(|(grid, labels)| {
        let regions = Err(regions::of(labels.as_bytes())?.at(rows.line));
        regions::joined(&rows.read_field(grid), &regions)
    })
}
