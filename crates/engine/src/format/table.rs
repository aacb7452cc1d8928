//! CSV collections: a header, then one puzzle a record.

use std::mem;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{
    Position, ReadError, Record,
    error::Cause,
    limits::MAX_LINE_BYTES,
    link,
    names::{self, RuleField},
    one_line,
    rows::Rows,
    scan,
};
use crate::Size;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// With more records of words than this before any puzzle, the header was not a collection's.
const MOST_DOUBTS: usize = 100;

pub(super) const HEADER: &str = "puzzle,size,clues\n";

/// It lasts until the next header, and passes on the lines that are not its records.
pub(super) struct Table {
    parser: csv_core::Reader,
    delimiter: char,
    names: Vec<String>,
    /// Where the puzzles are.
    column: usize,
    rule_columns: Vec<(usize, RuleField)>,
    has_puzzles: bool,
    /// Records of words before the first puzzle. If none comes, they and the header were titles.
    doubts: Vec<ReadError>,
    /// A record with an open quote, and the line where it starts.
    unfinished: Option<(usize, String)>,
}

impl Table {
    /// If the line is a header that names the puzzles' column.
    pub fn with_header(text: &str, rows: &Rows) -> Option<Self> {
        let has_name = |&it: &char| text.contains(it) && text.split(it).any(names::is_puzzle);
        let mut table = Self::new(text, DELIMITERS.into_iter().find(has_name)?)?;
        table.column = table.names.iter().position(|name| names::is_puzzle(name))?;
        let is_cells = |name: &String| is_puzzle(name, rows) || scan::is_rounded(name);
        (!table.names.iter().any(is_cells) && !scan::has_whole_grid(text)).then_some(table)
    }

    /// If the line is a record with a puzzle, and the title just above it has as many fields.
    pub fn under_title(text: &str, rows: &Rows) -> Option<Self> {
        let title = (rows.title_line + 1 == rows.line).then_some(&rows.title)?;
        let delimiter = DELIMITERS.into_iter().find(|&it| title.contains(it))?;
        let mut table = Self::new(title, delimiter)?;
        let fields = table.fields(text).filter(|fields| fields.len() == table.names.len())?;
        let solution = fields.iter().position(|field| is_puzzle(field, rows))?;
        // A solution with no puzzle: the empty field nearest to it is the puzzle's.
        let empty = (0..fields.len()).filter(|&at| fields[at].is_empty());
        let missing = || empty.min_by_key(|at| at.abs_diff(solution));
        table.column = table.find_puzzle(&fields, rows).or_else(missing)?;
        Some(table)
    }

    fn new(header: &str, delimiter: char) -> Option<Self> {
        let mut table = Self {
            parser: ReaderBuilder::new().delimiter(delimiter as u8).build(),
            delimiter,
            names: Vec::new(),
            column: 0,
            rule_columns: Vec::new(),
            has_puzzles: false,
            doubts: Vec::new(),
            unfinished: None,
        };
        table.names = table.fields(header)?;
        let rule = |(at, name): (usize, &String)| Some((at, RuleField::named(name)?));
        table.rule_columns = table.names.iter().enumerate().filter_map(rule).collect();
        Some(table)
    }

    /// `None` if a quote is still open at the end of the text.
    fn fields(&mut self, text: &str) -> Option<Vec<String>> {
        let mut bytes = vec![0; text.len() + 2];
        let mut ends = vec![0; text.matches(self.delimiter).count() + 2];
        self.parser.reset();
        let input = [text, " \n"].concat();
        let (result, .., count) = self.parser.read_record(input.as_bytes(), &mut bytes, &mut ends);
        let mut start = 0;
        let field = |&end: &usize| {
            str::from_utf8(&bytes[mem::replace(&mut start, end)..end]).unwrap_or("").trim().into()
        };
        (result == ReadRecordResult::Record).then(|| ends[..count].iter().map(field).collect())
    }

    pub fn is_in_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether the line was the table's.
    pub fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        if self.unfinished.as_ref().is_some_and(|(_, it)| it.len() + text.len() > MAX_LINE_BYTES)
            || self.is_in_quotes() && self.is_swallowed(text, rows)
        {
            self.end(rows);
        }
        if let Some((line, mut record)) = self.unfinished.take() {
            record.extend(["\n", text]);
            match text.contains('"').then(|| self.fields(&record)).flatten() {
                Some(fields) => rows.on_line(line, |rows| self.read(fields, rows)),
                None => self.unfinished = Some((line, record)),
            }
            return true;
        }
        let Some(fields) = self.fields(text) else {
            self.unfinished = (!scan::is_comment(text)).then(|| (rows.line, text.into()));
            return self.is_in_quotes();
        };
        let is_ours = self.is_record(text, &fields, rows);
        if is_ours {
            self.read(fields, rows);
        }
        is_ours
    }

    /// Whether the line is a record of its own, which a stray quote before it would take in.
    fn is_swallowed(&mut self, text: &str, rows: &Rows) -> bool {
        let unescaped = text.replace("\"\"", "");
        let closes_quote = unescaped.split_once('"').is_some_and(|(_, rest)| {
            rest.matches('"').count() % 2 == 0
                && (rest.trim().is_empty() || rest.starts_with(self.delimiter))
        });
        let has_puzzle = |fields: Vec<String>, column: usize| {
            fields.len() > 1 && fields.get(column).is_some_and(|it| is_puzzle(it, rows))
        };
        let alone = self.fields(text).or_else(|| self.fields(&text.replace('"', "")));
        !closes_quote && alone.is_some_and(|fields| has_puzzle(fields, self.column))
    }

    fn is_record(&self, text: &str, fields: &[String], rows: &Rows) -> bool {
        let field = fields.get(self.column).map_or("", String::as_str);
        let is_full = fields.len() == self.names.len();
        if scan::is_comment(text) {
            // An id may start with `#`.
            let is_id = text.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_numeric));
            return self.column > 0 && (is_puzzle(field, rows) || is_full && is_id);
        }
        let count = fields.len() - usize::from(fields.last().is_some_and(String::is_empty));
        let is_row_of_grid = fields.iter().all(|field| field.chars().count() <= 3)
            && Size::with_side(fields.len()).or(Size::with_side(count)).is_some();
        let has_names = self.names.iter().filter(|name| !name.is_empty()).count() > 2;
        let is_faulty = field.is_empty() || field.len() > 24 && scan::is_mostly_cells(field);
        let is_id = fields[0].parse::<u32>().is_ok() && (fields.len() > 1 || fields[0].len() < 4);
        let is_cut_short = self.has_puzzles && self.column > 0 && is_id;
        match is_row_of_grid {
            true => is_full && (self.has_puzzles || has_names),
            false => {
                is_full || is_cut_short || is_faulty && fields.len() > 1 || is_puzzle(field, rows)
            }
        }
    }

    fn find_puzzle(&self, fields: &[String], rows: &Rows) -> Option<usize> {
        let mut columns = self.names.iter().zip(fields);
        columns.position(|(name, field)| !names::is_solution(name) && is_puzzle(field, rows))
    }

    fn read(&mut self, fields: Vec<String>, rows: &mut Rows) {
        let field = |at: usize| fields.get(at).map_or("", String::as_str);
        if fields.iter().all(String::is_empty) {
            return;
        }
        let named = field(self.column);
        if !self.has_puzzles && !named.is_empty() && !is_puzzle(named, rows) {
            // The column that is named `puzzle` may hold the puzzles' numbers.
            match self.find_puzzle(&fields, rows) {
                Some(column) => self.column = column,
                None if is_only_words(named) => {
                    self.doubts.truncate(MOST_DOUBTS);
                    return self.doubts.push(self.lacks_puzzle().at(rows.line));
                }
                None => {}
            }
        }
        self.has_puzzles |= !field(self.column).is_empty();
        self.doubts.drain(..).for_each(|error| rows.push(Err(error)));
        let record = match field(self.column) {
            "" => Err(self.lacks_puzzle().at(rows.line)),
            puzzle => one_line::read_field(without_text_sign(puzzle), rows),
        };
        let rule = self.rule_columns.iter().find(|(at, rule)| rule.is_set(&[field(*at)]));
        rows.push(match rule {
            Some(&(at, _)) if Record::is_classic(&record) => {
                Err(Cause::UnreadRules(self.names[at].clone()).at(rows.line))
            }
            _ if rows.keeps_source => record.map(|it| it.with_columns(self.columns(fields))),
            _ => record,
        });
    }

    fn lacks_puzzle(&self) -> Cause {
        Cause::NoPuzzleInField(self.names[self.column].clone())
    }

    /// Some programs leave out the empty fields at the end of a record, and some add more.
    fn columns(&self, mut fields: Vec<String>) -> Vec<(String, String)> {
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1);
        fields.resize(used.max(self.names.len()), String::new());
        let name = |at: usize| self.names.get(at).cloned().unwrap_or(format!("column{}", at + 1));
        fields.into_iter().enumerate().map(|(at, field)| (name(at), field)).collect()
    }

    pub fn end(&mut self, rows: &mut Rows) {
        if let Some((line, _)) = self.unfinished.take() {
            rows.push(Err(Cause::OpenQuote.at(line)));
        }
    }
}

/// The layout of a record that had a puzzle and no header, which the next line may share.
#[derive(Clone, Copy)]
pub(super) struct Headerless {
    delimiter: char,
    count: usize,
    column: usize,
}

impl Headerless {
    pub fn of(text: &str, rows: &Rows) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&it| text.contains(it))?;
        let column = text.split(delimiter).position(|field| is_puzzle(field, rows))?;
        Some(Self { delimiter, count: text.split(delimiter).count(), column })
    }

    /// Why the line is a record like that one, but with no puzzle.
    pub fn fault_in(self, text: &str, rows: &Rows) -> Option<Cause> {
        let fields = || text.split(self.delimiter).map(str::trim);
        let has_cells = |field: &str| field.len() >= 16 && !scan::is_words(field);
        let is_faulty = fields().count() == self.count
            && fields().any(|field| field.parse::<u32>().is_ok())
            && !fields().any(|it| has_cells(it) || scan::is_rounded(it) || is_puzzle(it, rows))
            && Size::with_side(self.count).is_none_or(|_| fields().any(|it| it.len() > 2))
            && !scan::is_comment(text);
        is_faulty.then(|| Cause::NoPuzzleInField(format!("column{}", self.column + 1)))
    }
}

/// Whether the field is meant as a puzzle, though it may be faulty.
fn is_puzzle(field: &str, rows: &Rows) -> bool {
    scan::has_whole_grid(without_text_sign(field))
        || field.len() > 8 && one_line::read(field, rows).is_some()
}

fn is_only_words(field: &str) -> bool {
    field.contains(char::is_alphabetic) && scan::is_words(field) && link::unread(field).is_none()
}

/// People keep a spreadsheet from rounding a puzzle with `'003…` or `="003…"`.
fn without_text_sign(field: &str) -> &str {
    field.trim_start_matches('=').trim_matches(['\'', '"'])
}

/// No field ever needs quoting.
pub(super) fn write(position: &Position) -> String {
    let clues = position.clues();
    format!("{clues},{},{}", clues.size(), clues.filled().count())
}
