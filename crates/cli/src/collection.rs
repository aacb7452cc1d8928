//! Collections as CSV, with the columns that they came with.

use std::io::{self, Write};

use csv::{QuoteStyle, ReaderBuilder, Trim, WriterBuilder};
use sparkdoku_engine::Known;
use sparkdoku_formats::{Reader, Record};

use crate::{
    answer,
    arguments::Input,
    batch::{self, Place},
    status::Status,
    workers::Workers,
};

const ADDED: [&str; 4] = ["level", "rating", "hardest_technique", "solution"];

/// Each column's name and value.
pub type Row = Vec<(String, String)>;

/// Writes rows, with a header before each whose columns differ from those of the last.
#[derive(Default)]
pub struct Table {
    header: Vec<String>,
    /// The file that turned out not to be UTF-8.
    refused: Option<String>,
}

impl Table {
    /// Refuses the rest of a file once some of its text would be written back with letters lost.
    pub fn refuses(&mut self, text: &str, line: usize, place: &mut Place<impl Write>) -> bool {
        let source = place.source;
        let was_refused = self.refused.as_deref() == Some(source);
        let is_garbled = !was_refused && text.contains(char::REPLACEMENT_CHARACTER);
        if is_garbled {
            self.refused = Some(source.into());
            place.status.refuse(format_args!(
                "{source}line {line}: the file is not UTF-8, so it is refused from here on; save it as CSV UTF-8"
            ));
        }
        was_refused || is_garbled
    }

    pub fn write(
        &mut self,
        row: &Row,
        line: usize,
        mut place: Place<impl Write>,
    ) -> io::Result<()> {
        let mut texts = row.iter().flat_map(|(name, value)| [name, value]);
        if texts.any(|text| self.refuses(text, line, &mut place)) {
            return Ok(());
        }
        if !row.iter().map(|(name, _)| name).eq(&self.header) {
            self.header = row.iter().map(|(name, _)| name.clone()).collect();
            place.output.write_all(&csv_line(&self.header)?)?;
        }
        place.output.write_all(&csv_line(row.iter().map(|(_, value)| value))?)
    }
}

fn csv_line<'a>(cells: impl IntoIterator<Item = &'a String>) -> io::Result<Vec<u8>> {
    let cells = Vec::from_iter(cells.into_iter().map(|cell| without_formulas(cell)));
    // Without quotes, such a line would be read back as a comment.
    let is_like_comment = cells.first().is_some_and(|cell| cell.starts_with(['#', '/', ';', '%']));
    let quotes = if is_like_comment { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer =
        WriterBuilder::new().quote_style(quotes).buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet may be set to split at semicolons or tabs, which starts a cell after each.
fn without_formulas(cell: &str) -> String {
    let mut parts = cell.split_inclusive([';', '\t']);
    let first = as_text(parts.next().unwrap_or_default());
    parts.fold(first, |text, part| match part.trim_start_matches('"') {
        inside if inside.starts_with(['=', '+', '-', '@']) => text + "'" + part,
        _ => text + part,
    })
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    if !cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        cell.into()
    } else if let Ok(record) = sparkdoku_formats::read_one(cell) {
        // Its blanks are dashes. With an apostrophe it would no longer be a puzzle.
        answer::line(&record)
    } else if cell.replacen(',', ".", 1).parse::<f64>().is_ok() {
        cell.into()
    } else {
        format!("'{cell}")
    }
}

/// `rate --csv`.
pub fn rate(
    input: &Input,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let (input, mut table) = (Input { keeps_source: true, ..input.clone() }, Table::default());
    let rate = |record: &Record| (rated(record), record.line());
    batch::each_record(&input, rate, workers, output, status, |((row, status), line), place| {
        place.status.worsen(status);
        table.write(&row, line, place)
    })
}

/// The fields of a CSV record that had no header, named by their places.
fn unnamed_columns(record: &Record) -> Option<Row> {
    let line = record.line_text()?;
    let is_puzzle = |field: &str| {
        let read = Reader::default().with_symbols(record.symbols()).read_all(field);
        matches!(&read[..], [Ok(it)] if it.grid() == record.grid() && it.rules() == record.rules())
    };
    b",;\t".iter().filter(|it| line.as_bytes().contains(it)).find_map(|&delimiter| {
        let mut builder = ReaderBuilder::new();
        let builder = builder.has_headers(false).delimiter(delimiter).trim(Trim::All);
        let fields = builder.from_reader(line.as_bytes()).records().next()?.ok()?;
        let puzzle = fields.iter().position(is_puzzle)?;
        let name = |at| if at == puzzle { "puzzle".into() } else { format!("column{}", at + 1) };
        Some(fields.iter().enumerate().map(|(at, field)| (name(at), field.into())).collect())
    })
}

fn rated(record: &Record) -> (Row, Status) {
    let puzzle = record.rules().check(record.grid().clone());
    let [level, rating, hardest] = match &puzzle {
        Ok(puzzle) => answer::difficulty(puzzle)
            .unwrap_or_else(|| ["already solved".into(), String::new(), String::new()]),
        Err(reason) => [reason.to_string(), String::new(), String::new()],
    };
    let mut row = unnamed_columns(record).unwrap_or_else(|| record.columns().into());
    let solved = puzzle.as_ref().ok().filter(|puzzle| puzzle.known() != Known::Nothing);
    let solution = solved.map_or(String::new(), |puzzle| match row.is_empty() {
        true => puzzle.solution().to_string(),
        false => record.write_alike(puzzle.solution()),
    });
    if row.is_empty() {
        row.push(("puzzle".into(), answer::line(record)));
    }
    for (name, value) in ADDED.into_iter().zip([level, rating, hardest, solution]) {
        let mut name = name.to_owned();
        while row.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name)) {
            name = format!("sparkdoku_{name}");
        }
        row.push((name, value));
    }
    (row, if puzzle.is_ok() { Status::Done } else { Status::NotAPuzzle })
}
