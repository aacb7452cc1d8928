//! Collections as CSV, with the columns that they came with.

use std::io::{self, Write};

use sparkdoku_engine::{Puzzle, format::Record};

use crate::{answer, arguments::Input, batch, status::Status, workers::Workers};

const ADDED: [&str; 4] = ["level", "rating", "hardest_technique", "solution"];

/// Each column's name and value.
pub type Row = Vec<(String, String)>;

/// Writes rows, with a header before each whose columns differ from those of the last.
#[derive(Default)]
pub struct Table {
    header: Vec<String>,
}

impl Table {
    pub fn write(&mut self, row: &Row, output: &mut impl Write) -> io::Result<()> {
        let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
        if !row.iter().map(|(name, _)| name).eq(&self.header) {
            self.header = row.iter().map(|(name, _)| name.clone()).collect();
            writer.write_record(self.header.iter().map(|name| as_text(name)))?;
        }
        writer.write_record(row.iter().map(|(_, value)| as_text(value)))?;
        output.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
    }
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe makes it text.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell.into() }
}

/// `rate --csv`.
pub fn rate(
    input: &Input,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let (input, mut table) = (Input { keeps_source: true, ..input.clone() }, Table::default());
    batch::each_record(&input, rated, workers, output, status, |(row, status), place| {
        place.status.worsen(status);
        table.write(&row, place.output)
    })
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
