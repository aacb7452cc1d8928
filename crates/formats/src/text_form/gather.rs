//! Gathers the lines of one puzzle. `Size: 9` or `Windoku` may also be a title over a classic grid, so
//! lines are held until they prove to be a puzzle, and else are handed back.

use std::mem;

use sparkdoku_engine::{Code, RuleError, Size};

use super::{
    keywords::{self, Keyword},
    operands::{has_cell, symbols, words},
    read::{self, Statement},
};
use crate::{Read, grid::Options, one_line, record::at_line, text};

/// Room for the most rules, each with a long line of cells.
const MOST_BYTES: usize = 1 << 20;
/// No name or number is longer. A packed puzzle is.
const LONGEST_WORD: usize = 32;

#[derive(Default)]
pub(crate) struct TextForm {
    /// Every line with its number, until they are known to be a puzzle.
    held: Vec<(usize, String)>,
    statements: Vec<Statement>,
    bytes: usize,
    size: Option<Size>,
    has_size: bool,
    has_title: bool,
    has_givens: bool,
    has_grid: bool,
    has_whole_board_rule: bool,
    has_cells: bool,
    /// Whether some rule or given has cells, as no title has.
    has_clue: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    /// The lines are all that the input has, so they are no titles.
    Alone,
    AmongOthers,
}

pub(crate) enum Gathered {
    Puzzle(Box<Read>),
    OtherLines(Vec<(usize, String)>),
}

impl TextForm {
    pub fn begin(number: usize, text: &str, options: Options) -> Option<Self> {
        let line = text.trim();
        line.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(())?;
        let is_slip = || {
            !is_other_format(line, options) && (has_cell(line) || keywords::nearest(line).is_some())
        };
        let mut form = Self::default();
        ((keywords::find(line).is_some() || is_slip()) && form.take(number, text, options))
            .then_some(form)
    }

    /// Whether the line is this puzzle's. The first that is not ends it.
    pub fn take(&mut self, number: usize, text: &str, options: Options) -> bool {
        let is_blank = text::is_comment(text) && !Code::is_in(text) || text::is_ruler(text);
        if !is_blank && !self.take_statement(number, text.trim(), options) {
            return false;
        }
        if !self.is_puzzle() {
            self.held.push((number, text.into()));
        }
        if !is_blank || !self.is_puzzle() {
            self.bytes += text.len() + mem::size_of::<Statement>();
        }
        if self.bytes > MOST_BYTES {
            self.statements.truncate(1);
        }
        true
    }

    pub fn end(self, ending: Ending, options: Options) -> Gathered {
        let could_be = self.has_size || self.has_whole_board_rule || self.has_cells;
        if !(self.is_puzzle() || ending == Ending::Alone && could_be) {
            return Gathered::OtherLines(self.held);
        }
        let read = match self.bytes > MOST_BYTES {
            true => Err(RuleError::TooMany.into()),
            false => read::read(&self.statements, options.size),
        };
        Gathered::Puzzle(at_line(read, self.statements.first().map_or(0, |it| it.line)).into())
    }

    /// Whether it holds as many lines as it may, and they are still no puzzle.
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES / 2 && !self.is_puzzle()
    }

    fn is_puzzle(&self) -> bool {
        let signs = [self.has_size, self.has_whole_board_rule, self.has_grid];
        self.has_clue || signs.into_iter().filter(|&it| it).count() > 1
    }

    fn take_statement(&mut self, number: usize, line: &str, options: Options) -> bool {
        let found = keywords::find(line);
        let (keyword, name) = (found.map(|it| it.0), found.map_or("", |it| it.1));
        let rest = match keyword.is_some_and(Keyword::takes_text) {
            true => line[name.len()..].trim_start(),
            false => text::without_comment(&line[name.len()..]),
        };
        let mut statement =
            Statement { line: number, keyword, name: name.into(), rest: rest.into(), rows: vec![] };
        match keyword {
            Some(Keyword::Size) if self.has_size => return false,
            Some(Keyword::Title) if self.has_title => return false,
            Some(Keyword::Title) => self.has_title = true,
            Some(keyword) if keyword.takes_text() => {}
            Some(keyword) if has_cell(rest) && !line.contains("://") => {
                self.has_clue |= keyword != Keyword::Solution;
            }
            Some(Keyword::Solution) if !self.is_puzzle() => return false,
            Some(keyword) if keyword.takes_grid() && !line.contains("://") => {
                statement.rows.extend(words(rest).next().map(|_| (number, rest.into())));
                self.has_grid |= is_whole_grid(&statement);
            }
            None if is_row(rest) && self.needs_row() => {
                let Some(last) = self.statements.last_mut() else { return false };
                last.rows.push((number, rest.into()));
                self.has_grid |= is_whole_grid(last);
                return true;
            }
            None if self.is_puzzle() && !self.has_givens && is_row(rest) && !has_words(rest) => {
                statement.keyword = Some(Keyword::Given);
                statement.rows.push((number, mem::take(&mut statement.rest)));
            }
            _ if is_other_format(line, options) => return false,
            Some(Keyword::Size) => (self.has_size, self.size) = (true, read::size(&statement).ok()),
            Some(keyword) => {
                self.has_whole_board_rule |=
                    keyword.is_for_whole_board() && words(rest).next().is_none();
            }
            None => self.has_cells |= has_cell(rest),
        }
        self.has_givens |= statement.keyword == Some(Keyword::Given);
        self.statements.push(statement);
        true
    }

    /// Whether the last statement is a grid that lacks some cells.
    fn needs_row(&self) -> bool {
        let Some(last) = self.statements.last().filter(|it| it.is_grid()) else { return false };
        let Some((_, first)) = last.rows.first() else { return true };
        let side = symbols(first).len();
        Size::with_side(side).is_some()
            && last.symbol_count() < self.size.map_or(side * side, Size::area)
    }
}

/// The clues under the title `Jigsaw` have too many blanks to be regions.
fn is_whole_grid(statement: &Statement) -> bool {
    let all = Vec::from_iter(statement.rows.iter().flat_map(|(_, row)| symbols(row)));
    let is_region = |label: &&str| all.iter().filter(|it| *it == label).count().pow(2) == all.len();
    (Size::Four.area()..=Size::Sixteen.area()).contains(&all.len())
        && (statement.keyword == Some(Keyword::Given) || all.iter().all(is_region))
}

fn is_row(line: &str) -> bool {
    let is_symbol = |it: char| it.is_ascii_alphanumeric() || ".-_*?·•□".contains(it);
    !has_cell(line) && line.chars().all(|it| is_symbol(it) || text::is_separator(it) && it != ':')
}

/// Three letters in a row, of which one is no digit of a large board and no blank.
fn has_words(line: &str) -> bool {
    let is_foreign = |it: char| !matches!(it.to_ascii_uppercase(), 'A'..='G' | 'X');
    let mut runs = line.split(|it: char| !it.is_alphabetic());
    runs.any(|run| run.chars().count() >= 3 && run.contains(is_foreign))
}

fn is_other_format(line: &str, options: Options) -> bool {
    line.starts_with(['{', '[', '<'])
        || Code::is_in(line)
        || text::without_comment(line).contains("://")
        || !has_cell(line)
            && (!has_words(line) && keywords::find(line).is_none()
                || text::has_whole_grid(line)
                || words(text::without_comment(line)).any(|word| word.len() > LONGEST_WORD)
                || one_line::read(line, options).is_some())
}
