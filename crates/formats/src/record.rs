//! One puzzle that was read, and how it was written.

use sparkdoku_engine::{Argument, Grid, Message, Rule, Rules, Setup, Symbols};

use crate::{PlayedGrid, ReadError};

pub(crate) type Read = Result<Record, ReadError>;

/// A puzzle read from text. Its rules are well formed, and the digits of a classic one do not clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    /// 0 until the reader says where the text was.
    pub(crate) line: usize,
    pub(crate) is_in_rows: bool,
    pub(crate) symbols: Option<Symbols>,
    pub(crate) is_lower_case: bool,
    extra: Option<Box<Extra>>,
}

/// What few records have, kept out of line so that a million plain ones stay small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extra {
    rules: Option<Rules>,
    pub progress: Option<PlayedGrid>,
    pub attachment: Vec<u8>,
    pub left_out: Vec<LeftOut>,
    /// Whether the setter's digits start at 0, for which the highest digit stands.
    pub has_zero: bool,
    pub columns: Vec<(String, String)>,
    pub line_text: Option<String>,
}

/// A part of a published puzzle that it opens without.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    /// By its key or its name in the file.
    Rule(String),
    Image,
    /// One that does not have a digit for each cell.
    Solution,
}

impl LeftOut {
    fn name(&self) -> Argument {
        let (part, name) = match self {
            Self::Rule(name) => ("rule", name.escape_debug().take(40).collect()),
            Self::Image => ("image", String::new()),
            Self::Solution => ("solution", String::new()),
        };
        let message = Message::new("error-left-out-part").with("part", Argument::Literal(part));
        Argument::Message(message.with("name", Argument::Input(name)))
    }
}

impl Record {
    /// The caller has seen that the digits do not clash.
    #[inline(always)]
    pub(crate) fn classic(clues: Grid) -> Self {
        let (setup, symbols) = (Setup::classic(clues), Some(Symbols::FromOne));
        Self { setup, line: 0, is_in_rows: false, symbols, is_lower_case: false, extra: None }
    }

    pub(crate) fn new(setup: Setup) -> Read {
        let rules = setup.prepare()?;
        // The rules have the title and the author as they can be shown.
        let mut record =
            Self { setup: rules.setup(setup.clues.clone()), ..Self::classic(setup.clues) };
        // A clash is offered for editing as a classic grid. A variant with one just has no solution.
        if !record.setup.is_bare() {
            record.extra().rules = Some(rules);
        } else if let Some((error, _)) = ReadError::clash(record.grid(), Symbols::FromOne) {
            return Err(error);
        }
        Ok(record)
    }

    pub(crate) fn of_position(position: PlayedGrid, rules: Vec<Rule>) -> Read {
        let mut record = Self::new(Setup::new(position.clues().clone(), rules))?;
        record.extra().progress = Some(position);
        Ok(record)
    }

    /// A position that is all of its input, as a picture's is.
    pub fn alone(position: PlayedGrid, rules: Vec<Rule>) -> Result<Self, ReadError> {
        at_line(Self::of_position(position, rules), 1)
    }

    pub(crate) fn with_more_rules(mut self, more: impl IntoIterator<Item = Rule>) -> Read {
        self.setup.rules.extend(more);
        self.extra().rules = Some(self.setup.prepare()?);
        Ok(self)
    }

    pub(crate) fn extra(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }

    /// The clues, the rules, the title and the author.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The clues.
    pub fn grid(&self) -> &Grid {
        &self.setup.clues
    }

    /// The rules, ready for solving.
    pub fn rules(&self) -> &Rules {
        let variant = self.extra.as_ref().and_then(|extra| extra.rules.as_ref());
        variant.unwrap_or_else(|| Rules::classic(self.grid().size()))
    }

    /// The clues with whatever progress and notes were written with them.
    pub fn position(&self) -> PlayedGrid {
        let progress = self.extra.as_ref().and_then(|extra| extra.progress.clone());
        progress.unwrap_or_else(|| PlayedGrid::new(self.grid().clone()))
    }

    /// Names what a published puzzle was opened without, such as a background image.
    pub fn warning(&self) -> Option<ReadError> {
        let parts = &self.extra.as_ref().filter(|extra| !extra.left_out.is_empty())?.left_out;
        let names = parts.iter().take(8).map(LeftOut::name);
        let list = Argument::list(names, "step-list-comma", "step-list-and");
        Some(ReadError::new("error-left-out").with("parts", list).at(self.line))
    }

    /// What the [`Code`](sparkdoku_engine::Code) that this was read from carried beside its puzzle.
    pub fn attachment(&self) -> &[u8] {
        self.extra.as_ref().map_or(&[], |extra| &extra.attachment)
    }

    /// The line where the grid starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The symbols that the grid was written in, or `None` if they fit both `1-G` and `0-F`, in
    /// which case it was read as `1-G`.
    pub fn symbols(&self) -> Option<Symbols> {
        self.symbols
    }

    /// The name and the value of each column of the CSV record that this came from, if the reader
    /// [keeps the source](crate::Reader::with_source).
    pub fn columns(&self) -> &[(String, String)] {
        self.extra.as_ref().map_or(&[], |extra| &extra.columns)
    }

    /// The whole line, if the puzzle had one to itself that can be read alone, and the reader
    /// [keeps the source](crate::Reader::with_source).
    pub fn line_text(&self) -> Option<&str> {
        self.extra.as_ref()?.line_text.as_deref()
    }

    /// Writes a grid as this one was written: one line or rows, in the same symbols, with no
    /// newline at the end.
    pub fn write_alike(&self, grid: &Grid) -> String {
        let symbols = self.symbols.unwrap_or_default();
        if self.extra.as_ref().is_some_and(|extra| extra.has_zero)
            && let Some(highest) = grid.size().shape().digits().iter().last()
        {
            return grid.to_line().replace(Symbols::FromOne.text(highest), "0");
        }
        if symbols == Symbols::FromOne && !self.is_in_rows && !self.is_lower_case {
            return grid.to_line();
        }
        let gap = if symbols == Symbols::Numbers { " " } else { "" };
        let mut text = String::new();
        for cell in grid.cells() {
            text += match grid.size().shape().position(cell) {
                (0, 0) => "",
                (_, 0) if self.is_in_rows => "\n",
                _ => gap,
            };
            text += grid[cell].map_or(".", |digit| symbols.text(digit));
        }
        if self.is_lower_case {
            text.make_ascii_lowercase();
        }
        text
    }
}

/// Sets the line, unless it is known already.
pub(crate) fn at_line(mut read: Read, line: usize) -> Read {
    let (Ok(Record { line: known, .. }) | Err(ReadError { line: known, .. })) = &mut read;
    if *known == 0 {
        *known = line;
    }
    read
}

/// The clues and the line of a classic grid, with or without a clash.
pub(crate) fn as_classic(read: &Read) -> Option<(&Grid, usize)> {
    match read {
        Ok(record) => record.setup.is_bare().then_some((record.grid(), record.line)),
        Err(error) => Some((error.grid()?, error.line)),
    }
}
