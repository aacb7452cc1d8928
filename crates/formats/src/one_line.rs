//! The formats that fit a puzzle in one line, and so also in a field of a table or of JSON.

use sparkdoku_engine::{BadCode, Code};

use crate::{Read, ReadError, Record, grid::Options, hodoku, jsudoku, link, regions, solo, text};

/// Each passes on a line that is not its own.
const FORMATS: [fn(&str, Options) -> Option<Read>; 8] = [
    code,
    |text, _| link::packed::read(text),
    link::read,
    |text, _| jsudoku::read(text),
    |text, _| solo::read(text),
    |text, _| hodoku::read(text),
    |text, _| hodoku::read_cells(text),
    grid_and_regions,
];

pub(crate) fn read(text: &str, options: Options) -> Option<Read> {
    FORMATS.iter().find_map(|read| read(text, options))
}

/// A field that is meant to be a puzzle, in any of these formats or as cells.
pub(crate) fn read_field(text: &str, options: Options) -> Read {
    let record = options.read_plain(text).map(Ok).or_else(|| read(text, options));
    let record = record.or_else(|| Some(Err(link::unread(text)?.error)));
    record.unwrap_or_else(|| options.read_field(text))
}

fn code(text: &str, _: Options) -> Option<Read> {
    Some(match Code::read(text)? {
        Ok((setup, attachment)) => Record::new(setup).map(|mut record| {
            record.extra().attachment = attachment;
            record
        }),
        Err(BadCode::Damaged) => Err(ReadError::damaged("link")),
        Err(BadCode::Newer) => Err(ReadError::new("error-newer")),
        Err(BadCode::Several) => Err(ReadError::new("error-shared-line")),
    })
}

fn grid_and_regions(text: &str, options: Options) -> Option<Read> {
    // Neighbours share a label, and never a digit. This spares most lines the rest.
    let is_run = |pair: &&[u8]| pair[0] == pair[1] && !matches!(pair[0], b'0' | b'.');
    (text.as_bytes().windows(2).filter(is_run).count() > 2).then_some(())?;
    let words = text::without_comment(text).split(text::is_separator);
    let mut grids = words.filter(|word| word.len() >= 16 && text::is_whole_grid(word));
    let (first, second) = (grids.next()?, grids.next()?);
    [(first, second), (second, first)].into_iter().find_map(|(grid, labels)| {
        let regions = Err(regions::of(labels.as_bytes())?);
        regions::joined(&options.read_field(grid), &regions)
    })
}
