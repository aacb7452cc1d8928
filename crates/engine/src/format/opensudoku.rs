//! OpenSudoku's XML, where each puzzle is a `<game data="…"/>`. Other XML is named.

use quick_xml::{
    XmlVersion,
    events::{BytesStart, Event},
};

use super::{
    Position, ReadError, Record,
    block::Block,
    error::{Cause, Source},
    limits::MAX_LINE_BYTES,
    lists, pencil,
    rows::Rows,
    scan,
};
use crate::{Digit, DigitSet, Grid, Size};

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sparkdoku</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

#[derive(Default)]
pub(super) struct OpenSudoku {
    /// A tag or a comment that the lines so far have not finished.
    pending: String,
    /// Whether a known root element has begun and not ended. Without one, only tags are the block's.
    is_in_root: bool,
    /// The name of the first element, in lower case.
    root: Option<String>,
}

impl OpenSudoku {
    pub fn begin(text: &str, _: &Rows) -> Option<Box<dyn Block>> {
        let tag = tag(text)?;
        let is_tag = tag.trim_start_matches(['!', '/']).starts_with(char::is_alphabetic);
        let is_link = tag.split([' ', '>']).next().is_some_and(|name| name.contains("://"));
        (is_known(&tag) || is_tag && !is_link && (tag.contains('>') || tag.contains("=\"")))
            .then(|| Box::new(Self::default()) as _)
    }

    pub fn begin_document(text: &str, rows: &Rows) -> Option<Box<dyn Block>> {
        let text = text.trim_start();
        let is_root = text.starts_with("<?xml") || text.starts_with("<opensudoku");
        is_root.then(|| Self::begin(text, rows))?
    }

    fn parse(&mut self, xml: &str, rows: &mut Rows) {
        let mut parser = quick_xml::Reader::from_str(xml);
        let config = parser.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        loop {
            let start = parser.buffer_position() as usize;
            match parser.read_event() {
                Ok(Event::Start(tag)) => {
                    self.is_in_root |= is_known_root(tag.name().0);
                    self.take_element(&tag, rows);
                }
                Ok(Event::Empty(tag)) => self.take_element(&tag, rows),
                Ok(Event::End(tag)) if is_known_root(tag.name().0) => {
                    (self.is_in_root, self.root) = (false, None);
                }
                Ok(Event::Text(words)) if !self.is_in_root && scan::has_whole_grid(&words) => {
                    rows.take_text(words.trim())
                }
                Ok(Event::Eof) => return,
                Ok(_) => {}
                Err(_) => return self.pending = xml.get(start..).unwrap_or(xml).into(),
            }
        }
    }

    fn take_element(&mut self, tag: &BytesStart, rows: &mut Rows) {
        let name = tag.name().0;
        let is_first = self.root.is_none();
        let root = self.root.get_or_insert_with(|| name.to_ascii_lowercase());
        let is_foreign = root != "game" && !root.starts_with("opensudoku");
        let attribute = |name| tag.try_get_attribute(name).ok().flatten();
        let is_game = name.eq_ignore_ascii_case("game");
        let data = attribute("cells_data").or_else(|| attribute("data").filter(|_| is_game));
        if data.is_some() || is_game && !is_foreign {
            let data = data.and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
            rows.push(game(data.as_deref(), rows));
        } else if name == "ksudoku" {
            rows.refuse(Cause::SavedGame("KSudoku"));
        } else if is_first && is_foreign {
            rows.explain_if_empty(Cause::OtherXml(name.chars().take(40).collect()).at(rows.line));
        }
    }
}

/// What follows the line's first `<`, in lower case. A list after an unknown tag, such as `<pre>`,
/// is left to be read as a list.
fn tag(text: &str) -> Option<String> {
    let tag = text.trim_start().strip_prefix('<')?.to_ascii_lowercase();
    (is_known(&tag) || lists::start(text).is_none()).then_some(tag)
}

fn is_known(tag: &str) -> bool {
    ["?xml", "opensudoku", "game", "!--"].iter().any(|start| tag.starts_with(start))
}

fn is_known_root(name: &str) -> bool {
    matches!(name, "opensudoku" | "opensudoku2" | "ksudoku")
}

impl Block for OpenSudoku {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let is_open = self.is_in_root || !self.pending.is_empty();
        let is_ours = (is_open || text.is_empty() && self.root.is_none() || tag(text).is_some())
            && self.pending.len() <= MAX_LINE_BYTES;
        if is_ours {
            let xml = std::mem::take(&mut self.pending) + text + "\n";
            self.parse(&xml, rows);
        }
        is_ours
    }

    fn take_part(&mut self, text: &str, rows: &mut Rows) -> Result<usize, Cause> {
        let last_tag = text.rfind('<').filter(|&at| at > 0 && self.pending.len() <= MAX_LINE_BYTES);
        let length = last_tag.ok_or(Cause::LineTooLong)?;
        let xml = std::mem::take(&mut self.pending) + &text[..length];
        self.parse(&xml, rows);
        Ok(length)
    }

    fn end(&mut self, rows: &mut Rows) {
        if self.is_in_root || !self.pending.is_empty() {
            rows.refuse(Cause::Damaged(Source::Xml));
        }
    }
}

fn game(data: Option<&str>, rows: &Rows) -> Result<Record, ReadError> {
    let damaged = || Cause::Damaged(Source::GameElement).at(rows.line);
    let data = data.ok_or_else(damaged)?;
    match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved, rows.line).unwrap_or_else(|| Err(damaged())),
        None => rows.read_field(data),
    }
}

/// The app's own exports: a version, then `value|notes|editable|` for each cell. Notes are a list in
/// version 1, and a number with a bit for each digit after that. Version 4 has a second field of
/// notes, and version 5 a colour after them.
fn saved_game(text: &str, line: usize) -> Option<Result<Record, ReadError>> {
    let (version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let (size, mut clues, mut written) = (Size::Nine, Grid::empty(Size::Nine), Vec::new());
    let width = (3..=5).find(|width| width * size.area() == fields.len())?;
    for (cell, fields) in size.shape().cells().zip(fields.chunks(width)) {
        let [value, between @ .., editable] = fields else { return None };
        let digit = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
        let mut notes = DigitSet::default();
        for field in between.iter().take(2) {
            notes = notes
                | if version == "1" {
                    field.split(',').filter_map(|note| Digit::new(note.parse().ok()?)).collect()
                } else {
                    pencil::from_mask(field.parse().ok()?)
                };
        }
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
