//! CSV collections: a header, then one puzzle a record.

use std::mem;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::{
    ReadError,
    limits::MAX_LINE_BYTES,
    link,
    names::{self, RuleField},
    one_line, record,
    rows::Rows,
    scan, sizes, text,
};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// With more records of words than this before any puzzle, the header was not a collection's.
const MOST_DOUBTS: usize = 100;

/// The CSV parser, with what it has read of a record.
struct Parser {
    csv: csv_core::Reader,
    bytes: Vec<u8>,
    /// Where each field ends in those bytes.
    ends: Vec<usize>,
}

impl Parser {
    fn new(delimiter: char) -> Self {
        let csv = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { csv, bytes: Vec::new(), ends: Vec::new() }
    }

    /// The fields of the record that the line ends. `None` if a quote is still open.
    fn read_line(&mut self, line: &str) -> Option<Vec<String>> {
        // The parser would pass over an empty line.
        let input =
            [line, if line.is_empty() && self.bytes.is_empty() { " \n" } else { "\n" }].concat();
        let (mut bytes, mut ends) = (vec![0; input.len() + 1], vec![0; input.len() + 1]);
        let (result, _, length, count) =
            self.csv.read_record(input.as_bytes(), &mut bytes, &mut ends);
        self.bytes.extend(&bytes[..length]);
        self.ends.extend(&ends[..count]);
        (result == ReadRecordResult::Record).then(|| {
            let (bytes, mut start) = (mem::take(&mut self.bytes), 0);
            let field = |end| String::from_utf8_lossy(&bytes[mem::replace(&mut start, end)..end]);
            self.ends.drain(..).map(field).map(|field| field.trim().into()).collect()
        })
    }
}

/// It lasts until the next header, and passes on the lines that are not its records.
pub(crate) struct Table {
    parser: Parser,
    delimiter: char,
    names: Vec<String>,
    /// Where the puzzles are.
    column: usize,
    rule_columns: Vec<(usize, RuleField)>,
    has_puzzles: bool,
    /// Records of words before the first puzzle. If none comes, they and the header were titles.
    doubts: Vec<ReadError>,
    /// The line where a record with an open quote starts.
    unfinished: Option<usize>,
}

impl Table {
    /// If the line is a header that names the puzzles' column.
    pub fn with_header(text: &str, rows: &Rows) -> Option<Self> {
        let has_name = |&it: &char| text.contains(it) && text.split(it).any(names::is_puzzle);
        let mut table = Self::new(text, DELIMITERS.into_iter().find(has_name)?)?;
        table.column = table.names.iter().position(|name| names::is_puzzle(name))?;
        let is_cells = |name: &String| is_puzzle(name, rows) || text::is_rounded(name);
        (!table.names.iter().any(is_cells) && !text::has_whole_grid(text)).then_some(table)
    }

    /// If the line is a record with a puzzle, and the title just above it has as many fields.
    pub fn under_title(text: &str, rows: &Rows) -> Option<Self> {
        let title = (rows.title_line + 1 == rows.line).then_some(&rows.title)?;
        let delimiter = DELIMITERS.into_iter().find(|&it| title.contains(it))?;
        let mut table = Self::new(title, delimiter)?;
        let fields = table.parser.read_line(text).filter(|it| it.len() == table.names.len())?;
        let solution = fields.iter().position(|field| is_puzzle(field, rows))?;
        // A solution with no puzzle: the empty field nearest to it is the puzzle's.
        let empty = (0..fields.len()).filter(|&at| fields[at].is_empty());
        let missing = || empty.min_by_key(|at| at.abs_diff(solution));
        table.column = table.find_puzzle(&fields, rows).or_else(missing)?;
        Some(table)
    }

    fn new(header: &str, delimiter: char) -> Option<Self> {
        let mut parser = Parser::new(delimiter);
        let names = parser.read_line(header)?;
        let rule = |(at, name): (usize, &String)| Some((at, RuleField::named(name)?));
        let rule_columns = names.iter().enumerate().filter_map(rule).collect();
        let (column, has_puzzles, doubts) = (0, false, Vec::new());
        Some(Self {
            parser,
            delimiter,
            names,
            column,
            rule_columns,
            has_puzzles,
            doubts,
            unfinished: None,
        })
    }

    pub fn is_in_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Whether the line was the table's.
    pub fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let is_too_long = self.parser.bytes.len() + text.len() > MAX_LINE_BYTES;
        if self.is_in_quotes() && (is_too_long || self.is_swallowed(text, rows)) {
            self.end(rows);
        }
        match (self.parser.read_line(text), self.unfinished.take()) {
            (Some(fields), Some(line)) => self.read(fields, line, rows),
            (Some(fields), None) if self.is_record(text, &fields, rows) => {
                self.read(fields, rows.line, rows)
            }
            (Some(_), None) => return false,
            (None, None) if text::is_comment(text) => {
                self.end(rows);
                return false;
            }
            (None, line) => self.unfinished = line.or(Some(rows.line)),
        }
        true
    }

    /// Whether the line is a record of its own, which a stray quote before it would take in.
    fn is_swallowed(&self, text: &str, rows: &Rows) -> bool {
        let unescaped = text.replace("\"\"", "");
        let closes_quote = unescaped.split_once('"').is_some_and(|(_, rest)| {
            rest.matches('"').count() % 2 == 0
                && (rest.trim().is_empty() || rest.starts_with(self.delimiter))
        });
        let alone = |text: &str| Parser::new(self.delimiter).read_line(text);
        let fields = alone(text).or_else(|| alone(&text.replace('"', ""))).unwrap_or_default();
        !closes_quote
            && fields.len() > 1
            && fields.get(self.column).is_some_and(|it| is_puzzle(it, rows))
    }

    fn is_record(&self, text: &str, fields: &[String], rows: &Rows) -> bool {
        let field = fields.get(self.column).map_or("", String::as_str);
        let is_full = fields.len() == self.names.len();
        if text::is_comment(text) {
            // An id may start with `#`.
            let is_id = text.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_numeric));
            return self.column > 0 && (is_puzzle(field, rows) || is_full && is_id);
        }
        let count = fields.len() - usize::from(fields.last().is_some_and(String::is_empty));
        let is_row_of_grid = fields.iter().all(|field| field.chars().count() <= 3)
            && sizes::common_with_side(fields.len()).or(sizes::common_with_side(count)).is_some();
        let has_names = self.names.iter().filter(|name| !name.is_empty()).count() > 2;
        let is_faulty = field.is_empty() || field.len() > 24 && text::is_mostly_cells(field);
        let is_id = fields[0].parse::<u32>().is_ok() && (fields.len() > 1 || fields[0].len() < 4);
        let is_cut_short = self.has_puzzles && self.column > 0 && is_id;
        if is_row_of_grid {
            return is_full && (self.has_puzzles || has_names);
        }
        is_full || is_cut_short || is_faulty && fields.len() > 1 || is_puzzle(field, rows)
    }

    fn find_puzzle(&self, fields: &[String], rows: &Rows) -> Option<usize> {
        let mut columns = self.names.iter().zip(fields);
        columns.position(|(name, field)| !names::is_solution(name) && is_puzzle(field, rows))
    }

    fn read(&mut self, fields: Vec<String>, line: usize, rows: &mut Rows) {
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
                    return self
                        .doubts
                        .push(ReadError::no_puzzle_in(&self.names[self.column]).at(line));
                }
                None => {}
            }
        }
        self.has_puzzles |= !field(self.column).is_empty();
        self.doubts.drain(..).for_each(|error| rows.push(Err(error)));
        let mut read = match field(self.column) {
            "" => Err(ReadError::no_puzzle_in(&self.names[self.column])),
            puzzle => one_line::read_field(without_text_sign(puzzle), rows.options),
        };
        let rule = self.rule_columns.iter().find(|(at, rule)| rule.is_set(&[field(*at)]));
        if let Some(&(at, _)) = rule.filter(|_| record::as_classic(&read).is_some()) {
            read = Err(ReadError::named("error-unread-rules", &self.names[at]));
        } else if let (Ok(record), true) = (&mut read, rows.options.keeps_source) {
            record.extra().columns = self.columns(fields);
        }
        rows.push_at(line, read);
    }

    /// Some programs leave out the empty fields at the end of a record, and some add more.
    fn columns(&self, mut fields: Vec<String>) -> Vec<(String, String)> {
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1);
        fields.resize(used.max(self.names.len()), String::new());
        let name = |at: usize| self.names.get(at).cloned().unwrap_or(format!("column{}", at + 1));
        fields.into_iter().enumerate().map(|(at, field)| (name(at), field)).collect()
    }

    pub fn end(&mut self, rows: &mut Rows) {
        self.parser = Parser::new(self.delimiter);
        if let Some(line) = self.unfinished.take() {
            rows.push_at(line, Err(ReadError::new("error-open-quote")));
        }
    }
}

/// The layout of a record that had a puzzle and no header, which the next line may share.
#[derive(Clone, Copy)]
pub(crate) struct Headerless {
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
    pub fn fault_in(self, text: &str, rows: &Rows) -> Option<ReadError> {
        let fields = || text.split(self.delimiter).map(str::trim);
        let has_cells = |field: &str| field.len() >= 16 && !scan::is_words(field);
        let is_faulty = fields().count() == self.count
            && fields().any(|field| field.parse::<u32>().is_ok())
            && !fields().any(|it| has_cells(it) || text::is_rounded(it) || is_puzzle(it, rows))
            && sizes::common_with_side(self.count).is_none_or(|_| fields().any(|it| it.len() > 2))
            && !text::is_comment(text);
        is_faulty.then(|| ReadError::no_puzzle_in(&format!("column{}", self.column + 1)))
    }
}

/// Whether the field is meant as a puzzle, though it may be faulty.
fn is_puzzle(field: &str, rows: &Rows) -> bool {
    text::has_whole_grid(without_text_sign(field))
        || field.len() > 8 && one_line::read(field, rows.options).is_some()
}

fn is_only_words(field: &str) -> bool {
    field.contains(char::is_alphabetic) && scan::is_words(field) && link::unread(field).is_none()
}

/// People keep a spreadsheet from rounding a puzzle with `'003…` or `="003…"`.
fn without_text_sign(field: &str) -> &str {
    field.trim_start_matches('=').trim_matches(['\'', '"'])
}
