//! OpenSudoku's XML, where each puzzle is a `<game data="…"/>`. Other XML is named.

use quick_xml::{
    XmlVersion,
    events::{BytesStart, Event},
};
use sparkdoku_engine::{Argument, Digit, DigitSet, Grid, Size};

use crate::{
    PlayedGrid, Read, ReadError, Record,
    grid::Options,
    limits::MAX_LINE_BYTES,
    lists, mark,
    played_grid::Content,
    rows::{Block, Rows},
    text,
};

pub(crate) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sparkdoku</name>\n";
pub(crate) const FOOTER: &str = "</opensudoku>\n";

#[derive(Default)]
pub(crate) struct OpenSudoku {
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
                Ok(Event::Text(words)) if !self.is_in_root && text::has_whole_grid(&words) => {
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
            rows.push(game(data.as_deref(), rows.options));
        } else if name == "ksudoku" {
            rows.refuse(ReadError::saved_game("KSudoku"));
        } else if is_first && is_foreign {
            let root = Argument::Input(name.chars().take(40).collect());
            rows.why_empty
                .get_or_insert(ReadError::new("error-other-xml").with("root", root).at(rows.line));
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

    fn take_part(&mut self, text: &str, rows: &mut Rows) -> Result<usize, ReadError> {
        let last_tag = text.rfind('<').filter(|&at| at > 0 && self.pending.len() <= MAX_LINE_BYTES);
        let length = last_tag.ok_or_else(|| ReadError::new("error-line-too-long"))?;
        let xml = std::mem::take(&mut self.pending) + &text[..length];
        self.parse(&xml, rows);
        Ok(length)
    }

    fn end(&mut self, rows: &mut Rows) {
        if self.is_in_root || !self.pending.is_empty() {
            rows.refuse(ReadError::damaged("xml"));
        }
    }
}

fn game(data: Option<&str>, options: Options) -> Read {
    let damaged = || ReadError::damaged("game-element");
    let data = data.ok_or_else(damaged)?;
    match data.trim().strip_prefix("version:") {
        Some(saved) => Record::of_position(saved_game(saved).ok_or_else(damaged)?, Vec::new()),
        None => options.read_field(data),
    }
}

/// The app's own exports: a version, then `value|notes|editable|` for each cell. Notes are a list in
/// version 1, and a number with a bit for each digit after that. Version 4 has a second field of
/// notes, and version 5 a colour after them.
fn saved_game(text: &str) -> Option<PlayedGrid> {
    let (version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let width = (3..=5).find(|width| width * Size::Nine.area() == fields.len())?;
    let notes = |field: &str| match version {
        "1" => Some(field.split(',').filter_map(|note| Digit::new(note.parse().ok()?)).collect()),
        _ => field.parse().ok().map(mark::from_mask),
    };
    let content = |fields: &[&str]| {
        let [value, between @ .., editable] = fields else { return None };
        let digit = Digit::new(value.parse().ok().filter(|&value| value <= 9)?);
        let notes =
            between.iter().take(2).try_fold(DigitSet::default(), |all, it| Some(all | notes(it)?));
        Some(Content::new(digit, *editable == "0", notes?))
    };
    Some(PlayedGrid::of(Size::Nine, fields.chunks(width).map(content).collect::<Option<Vec<_>>>()?))
}

pub(crate) fn write(clues: &Grid) -> String {
    // On a large board, 0 could be taken for a symbol.
    let blank = if clues.size() > Size::Nine { "." } else { "0" };
    format!("  <game data=\"{}\" />", clues.to_string().replace('.', blank))
}
