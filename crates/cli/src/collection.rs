//! Collections as CSV, with the columns that they came with.

use std::{
    io::{self, Write},
    mem,
};

use csv::{QuoteStyle, WriterBuilder};
use sparkdoku_engine::{Grid, Puzzle, format::Record};

use crate::{
    answer,
    arguments::Input,
    batch::{self, Place},
    status::{self, Status},
    workers::Workers,
};

const ADDED: [&str; 4] = ["level", "rating", "hardest_technique", "solution"];

/// Each column's name and value.
pub type Row = Vec<(String, String)>;

/// Writes rows, with a header before each whose columns differ from those of the last.
#[derive(Default)]
pub struct Table {
    header: Vec<String>,
    has_warned: bool,
}

impl Table {
    pub fn write(&mut self, row: &Row, place: Place<impl Write>) -> io::Result<()> {
        let is_garbled = row.iter().any(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER));
        if is_garbled && !mem::replace(&mut self.has_warned, true) {
            let source = place.source;
            status::tell(format_args!(
                "{source}some letters could not be read; save the file as CSV UTF-8"
            ));
        }
        if !row.iter().map(|(name, _)| name).eq(&self.header) {
            self.header = row.iter().map(|(name, _)| name.clone()).collect();
            place.output.write_all(&csv_line(&self.header)?)?;
        }
        place.output.write_all(&csv_line(row.iter().map(|(_, value)| value))?)
    }
}

fn csv_line<'a>(cells: impl IntoIterator<Item = &'a String>) -> io::Result<Vec<u8>> {
    let cells = Vec::from_iter(cells.into_iter().map(|cell| as_text(cell)));
    // Without quotes, such a line would be read back as a comment.
    let is_like_comment = cells.first().is_some_and(|cell| cell.starts_with(['#', '/', ';', '%']));
    let quotes = if is_like_comment { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer =
        WriterBuilder::new().quote_style(quotes).buffer_capacity(512).from_writer(Vec::new());
    writer.write_record(cells)?;
    writer.into_inner().map_err(|error| error.into_error())
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    if !cell.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        cell.into()
    } else if let Ok(grid) = cell.parse::<Grid>() {
        // Its blanks are dashes. With an apostrophe it would no longer be a puzzle.
        grid.to_string()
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
    let (rate, mut has_warned) =
        (|record: &Record| (rated(record), has_unnamed_columns(record)), false);
    batch::each_record(
        &input,
        rate,
        workers,
        output,
        status,
        |((row, status), loses_columns), place| {
            if loses_columns && !mem::replace(&mut has_warned, true) {
                let source = place.source;
                status::tell(format_args!(
                    "{source}other columns are kept only under a header that names one 'puzzle'"
                ));
            }
            place.status.worsen(status);
            table.write(&row, place)
        },
    )
}

fn has_unnamed_columns(record: &Record) -> bool {
    let columns = |line: &str| line.split([',', ';', '\t']).count();
    let is_csv = |line| (2..record.grid().size().side().pow(2)).contains(&columns(line));
    record.rules().is_classic() && record.line_text().is_some_and(is_csv)
}

fn rated(record: &Record) -> (Row, Status) {
    let puzzle = Puzzle::with_rules(record.grid().clone(), record.rules());
    let [level, rating, hardest] = match &puzzle {
        Ok(puzzle) if puzzle.clues() != puzzle.solution() => answer::difficulty(puzzle),
        Ok(_) => ["already solved".into(), String::new(), String::new()],
        Err(reason) => [reason.to_string(), String::new(), String::new()],
    };
    let mut row = Row::from(record.columns());
    let solution = puzzle.as_ref().map_or(String::new(), |puzzle| match row.is_empty() {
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
