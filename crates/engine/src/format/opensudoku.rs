//! OpenSudoku's XML, where each puzzle is a `<game data="…"/>`.

use quick_xml::events::{BytesStart, Event};

use super::{
    MAX_LINE_BYTES, Position, ReadError, Record, error::Cause, reader::Block, rows::Rows, scan,
};
use crate::{Digit, DigitSet, Grid, Size};

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sparkdoku</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

#[derive(Default)]
pub(super) struct OpenSudoku {
    /// A tag or a comment that the lines so far have not finished.
    pending: String,
    /// Whether the root element has begun and not ended. Without one, only tags are the block's.
    is_in_root: bool,
}

impl OpenSudoku {
    pub fn begin(text: &str) -> Option<Box<dyn Block>> {
        let starts = ["<?xml", "<opensudoku", "<game", "<!--"].iter().any(|tag| {
            text.trim_start().get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
        });
        starts.then(|| Box::new(Self::default()) as _)
    }
}

impl Block for OpenSudoku {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let is_ours =
            self.is_in_root || !self.pending.is_empty() || text.trim_start().starts_with('<');
        if !is_ours || self.pending.len() > MAX_LINE_BYTES {
            return false;
        }
        let xml = std::mem::take(&mut self.pending) + text + "\n";
        let mut parser = quick_xml::Reader::from_str(&xml);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        loop {
            let start = parser.buffer_position() as usize;
            match parser.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag))
                    if tag.name().0.eq_ignore_ascii_case("game") =>
                {
                    rows.push(game(&tag, rows))
                }
                Ok(Event::Start(tag)) if tag.name().0 == "opensudoku" => self.is_in_root = true,
                Ok(Event::End(tag)) if tag.name().0 == "opensudoku" => self.is_in_root = false,
                Ok(Event::Text(words)) if !self.is_in_root && scan::has_whole_grid(&words) => {
                    rows.take_text(words.trim())
                }
                Ok(Event::Eof) => return true,
                Ok(_) => {}
                Err(_) => {
                    self.pending = xml.get(start..).unwrap_or(&xml).into();
                    return true;
                }
            }
        }
    }

    fn end(&mut self, rows: &mut Rows) {
        if self.is_in_root || !self.pending.is_empty() {
            rows.refuse(Cause::Damaged("XML"));
        }
    }
}

fn game(tag: &BytesStart, rows: &Rows) -> Result<Record, ReadError> {
    let damaged = || Cause::Damaged("game element").at(rows.line);
    let data = tag.try_get_attribute("data").ok().flatten().ok_or_else(damaged)?;
    let data = data.normalized_value(quick_xml::XmlVersion::Implicit1_0).map_err(|_| damaged())?;
    match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved, rows.line).unwrap_or_else(|| Err(damaged())),
        None => rows.read_field(&data),
    }
}

/// The app's own exports: a version, then `value|notes|editable|` for each cell. Notes are a list in
/// version 1, and a number with a bit for each digit after that.
fn saved_game(text: &str, line: usize) -> Option<Result<Record, ReadError>> {
    let (version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let (cells, []) = fields.as_chunks() else { return None };
    let (size, mut clues, mut written) = (Size::Nine, Grid::empty(Size::Nine), Vec::new());
    (cells.len() == size.area()).then_some(())?;
    for (cell, [value, notes, editable]) in size.shape().cells().zip(cells) {
        let digit = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
        let notes: DigitSet = if version == "1" {
            notes.split(',').filter_map(|note| Digit::new(note.parse().ok()?)).collect()
        } else {
            let bits: u16 = notes.parse().ok()?;
            size.shape().digits().iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
        };
        clues.set(cell, digit.filter(|_| *editable == "0"));
        written.push((cell, (digit, notes)));
    }
    Some(Record::of(clues, line).map(|record| record.with_progress(written)))
}

pub(super) fn write(position: &Position) -> String {
    // On a large board, 0 could be taken for a symbol.
    let blank = if position.clues().size() > Size::Nine { "." } else { "0" };
    format!("  <game data=\"{}\" />", position.clues().to_string().replace('.', blank))
}
