//! What can be wrong with a text. The wording is in `locales/en/formats.ftl`.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;
use sparkdoku_engine::{
    Argument, Cell, Grid, HouseKind, Message, RuleError, Rules, Size, Symbols, Translator,
};

use crate::short_link::ShortLink;

/// The Fluent source of this crate's messages. They also use some of the engine's.
pub const ENGLISH: &str = include_str!("../locales/en/formats.ftl");

/// Text that is not a puzzle. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message().format_with(&in_english))]
pub struct ReadError {
    /// 0 until the reader says where the text was.
    pub(crate) line: usize,
    cause: Message,
    pub(crate) part: Option<Part>,
}

/// What was read, though it is no puzzle alone. Clues and regions together may be a jigsaw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// Its digits clash in the usual houses.
    Clues(Box<Grid>),
    /// A number for each cell's region.
    Regions(Vec<usize>),
    /// Where the puzzle can be downloaded.
    ShortLink(ShortLink),
}

impl From<RuleError> for ReadError {
    fn from(error: RuleError) -> Self {
        error.message().into()
    }
}

impl From<Message> for ReadError {
    fn from(cause: Message) -> Self {
        Self { line: 0, cause, part: None }
    }
}

impl ReadError {
    /// The grid, if all that is wrong with it is that two of its digits clash.
    pub fn grid(&self) -> Option<&Grid> {
        if let Part::Clues(grid) = self.part.as_ref()? { Some(grid) } else { None }
    }

    /// The link, if all that is wrong is that its puzzle must be downloaded.
    pub fn short_link(&self) -> Option<&ShortLink> {
        if let Part::ShortLink(link) = self.part.as_ref()? { Some(link) } else { None }
    }

    pub(crate) fn needs_download(link: ShortLink) -> Self {
        Self { part: Some(Part::ShortLink(link)), ..Self::new("error-needs-download") }
    }

    /// The error's text, to format in any language. That needs [`ENGLISH`] or a translation of it, so
    /// the message's own `Display` cannot show it.
    pub fn message(&self) -> Message {
        let message = Message::new("error-at-line").with_number("line", self.line);
        message.with("cause", Argument::Message(self.cause.clone()))
    }

    /// The [message](Self::message) without its line.
    pub fn cause(&self) -> &Message {
        &self.cause
    }

    pub(crate) fn new(id: &'static str) -> Self {
        Message::new(id).into()
    }

    pub(crate) fn with(self, name: &'static str, value: Argument) -> Self {
        Self { cause: self.cause.with(name, value), ..self }
    }

    pub(crate) fn with_number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Argument::Number(number))
    }

    /// Sets the line, unless it is known already.
    pub(crate) fn at(self, line: usize) -> Self {
        if self.line == 0 { Self { line, ..self } } else { self }
    }

    /// A message about a field, a site or a program.
    pub(crate) fn named(id: &'static str, name: &str) -> Self {
        Self::new(id).with("name", Argument::Input(name.escape_debug().take(60).collect()))
    }

    pub(crate) fn no_puzzle_in(field: &str) -> Self {
        Self::named("error-no-puzzle-in-field", field)
    }

    pub(crate) fn saved_game(program: &'static str) -> Self {
        Self::new("error-saved-game").with("program", Argument::Literal(program))
    }

    /// `source` is a key of the message `error-damaged`.
    pub(crate) fn damaged(source: &'static str) -> Self {
        Self::new("error-damaged").with("source", Argument::Literal(source))
    }

    pub(crate) fn other_size(side: usize) -> Self {
        Self::new("error-other-size").with_number("side", side)
    }

    pub(crate) fn in_cell(id: &'static str, size: Size, cell: Cell) -> Self {
        let (row, column) = size.shape().position(cell);
        Self::new(id).with_number("row", row + 1).with_number("column", column + 1)
    }

    pub(crate) fn stray(symbol: impl ToString, size: Size, cell: Cell) -> Self {
        let error = Self::in_cell("error-stray", size, cell).with_number("side", size.side());
        error.with("symbol", Argument::Input(symbol.to_string()))
    }

    /// The grid's first clash, and the later of its two cells.
    pub(crate) fn clash(grid: &Grid, symbols: Symbols) -> Option<(Self, Cell)> {
        let (clash, shape) = (Rules::classic(grid.size()).first_clash(grid)?, grid.size().shape());
        let [first, second] = clash.cells.map(|cell| shape.position(cell));
        let kind = match shape.kind(clash.house) {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        };
        let cause = Message::new("error-clash")
            .with("kind", Argument::Literal(kind))
            .with_number("number", shape.number(clash.house))
            .with("symbol", Argument::Literal(symbols.text(clash.digit)))
            .with_number("first-row", first.0 + 1)
            .with_number("first-column", first.1 + 1)
            .with_number("second-row", second.0 + 1)
            .with_number("second-column", second.1 + 1);
        let part = Some(Part::Clues(grid.clone().into()));
        Some((Self { line: 0, cause, part }, clash.cells[1]))
    }
}

/// Refuses a wrong number of cells or rows, with this message.
pub(crate) fn check_count(
    id: &'static str,
    found: usize,
    expected: usize,
) -> Result<(), ReadError> {
    let error = || ReadError::new(id).with_number("found", found).with_number("expected", expected);
    (found == expected).then_some(()).ok_or_else(error)
}

pub(crate) fn supported_size(side: usize) -> Result<Size, ReadError> {
    Size::with_side(side).ok_or_else(|| ReadError::other_size(side))
}

fn in_english(id: &str, arguments: &FluentArgs) -> String {
    static TRANSLATOR: LazyLock<Translator> = LazyLock::new(|| Translator::new("en", &[ENGLISH]));
    TRANSLATOR.text(id, arguments)
}
