//! Text as a list of puzzles.

use sparkdoku_engine::{BaseUrl, Code, Grid, Setup, Size, classic};
use sparkdoku_formats::{ReadError, Reader, Record};
use sparkdoku_model::{
    game::{Marks, Notes},
    hand_off::{BadLink, HandOff},
};

use crate::listed::{Fault, Listed};

/// After each slice of this size, reading ends if the rest is not worth it.
const SLICE_BYTES: usize = 64 << 10;
/// A file that is not puzzles at all would give an error for every line.
const MOST_ERRORS: usize = 1000;
/// The errors that no one line is to blame for.
const OF_WHOLE_TEXT: [&str; 3] = ["error-no-puzzle", "error-other-file", "error-other-xml"];

pub(crate) fn read(mut text: &str) -> Vec<Listed> {
    let (mut reader, mut listed) = (Reader::default(), Vec::new());
    let has_lines = text.trim().contains(['\n', '\r']);
    let list = |record| list(record, has_lines);
    let has_only_errors = |listed: &[Listed]| {
        listed.len() > MOST_ERRORS && listed.iter().all(|it| matches!(it, Listed::Unreadable(_)))
    };
    while !text.is_empty() && !reader.has_given_up() && !has_only_errors(&listed) {
        let slice;
        (slice, text) = text.split_at(text.ceil_char_boundary(SLICE_BYTES));
        listed.extend(reader.read(slice).into_iter().map(list));
    }
    listed.extend(reader.finish().into_iter().map(list));
    listed
}

/// A fault names its line only where that helps to find it.
pub(crate) fn list(record: Result<Record, ReadError>, has_lines: bool) -> Listed {
    match record {
        Ok(record) => Listed::new(game_of(&record), record.warning().map(|it| it.message())),
        Err(error) => {
            let names_line = has_lines && !OF_WHOLE_TEXT.contains(&error.cause().id());
            let message = if names_line { error.message() } else { error.cause().clone() }.into();
            Listed::Unreadable(match error.short_link() {
                Some(link) => Fault::ShortLink(message, link.clone()),
                None => Fault::Text(message, error.grid().cloned().map(Box::new)),
            })
        }
    }
}

/// The game that a record holds, which for most is the bare puzzle.
fn game_of(record: &Record) -> Result<HandOff, BadLink> {
    if !record.attachment().is_empty() {
        return HandOff::of_code(record.setup().clone(), record.attachment());
    }
    let clues = record.grid();
    let position = record.position();
    let written = |cell| {
        let notes = Notes { centre: position.notes(cell), ..Notes::default() };
        let marks = Marks { value: position.board()[cell], notes, ..Marks::default() };
        (clues[cell].is_none() && marks != Marks::default()).then_some((cell, marks))
    };
    let setup = record.setup().clone();
    Ok(match position.is_begun() {
        true => HandOff::begun(setup, clues.cells().filter_map(written).collect()),
        false => HandOff::bare(setup),
    })
}

/// Reads a text that is only one of Sparkdoku's links, or a [`plain_line`], with none of the readers.
/// `None` leaves the text to them, and so does any fault that they have the words for.
pub fn read_plain(text: &str) -> Option<Listed> {
    let text = text.trim();
    let code = match text.split_once('#') {
        Some((base, code)) => {
            (base.is_empty() || base.parse::<BaseUrl>().is_ok()).then_some(code)?
        }
        None => text,
    };
    let (setup, attachment) = match plain_line(text) {
        Some(clues) => (Setup::classic(clues), Vec::new()),
        None => Code::read(code)?.ok().filter(|(setup, attachment)| {
            Code::new(setup, attachment).link(None) == code
                && setup.prepare().is_ok()
                && !(setup.rules.is_empty() && classic::has_clash(&setup.clues))
        })?,
    };
    Some(Listed::new(HandOff::of_code(setup, &attachment), None))
}

/// A symbol for each cell, which can be read in only one way, with no clash.
pub fn plain_line(text: &str) -> Option<Grid> {
    let grid: Grid = text.parse().ok()?;
    // On a large board, 0 may be a digit. With no numerals, A may be 1.
    let blanks: &[char] = if grid.size() <= Size::Nine { &['.', '0'] } else { &['.'] };
    let is_plain = text.replace(blanks, ".") == grid.to_line()
        && text.contains(|symbol| matches!(symbol, '1'..='9'));
    (is_plain && !classic::has_clash(&grid)).then_some(grid)
}
