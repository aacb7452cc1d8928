//! The `dedupe` command.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use sparkdoku_formats::Record;

use crate::{
    answer,
    arguments::Input,
    batch,
    collection::{Row, Table},
    status::{self, Status},
    workers::Workers,
};

struct Entry {
    /// What its copies have too.
    key: String,
    line: usize,
    /// Whether the grid's canonical form was not found.
    is_unshuffled: bool,
    written: Written,
}

enum Written {
    Text(String),
    Csv(Row),
}

pub fn run(
    input: &Input,
    prints_canonical: bool,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let input = Input { keeps_source: !prints_canonical, ..input.clone() };
    let (mut seen, mut table, mut last_had_rows) = (HashSet::new(), Table::default(), None);
    let work = |record: &Record| entry(record, prints_canonical);
    batch::each_record(&input, work, workers, output, status, |entry, mut place| {
        let line = entry.line;
        if entry.is_unshuffled {
            status::tell(format_args!(
                "{}line {line}: this large grid is too full or too empty for a canonical form, so only exact copies of it are found",
                place.source
            ));
        }
        match entry.written {
            Written::Text(text) if table.refuses(&text, line, &mut place) => Ok(()),
            _ if !seen.insert(entry.key) => Ok(()),
            Written::Text(text) => answer::print(&text, &mut last_had_rows, place.output),
            Written::Csv(row) => table.write(&row, line, place),
        }
    })
}

fn entry(record: &Record, prints_canonical: bool) -> Entry {
    // Most variants do not survive a shuffle, so only their exact copies count.
    let is_classic = record.rules().is_plain() && answer::is_classic(record);
    let canonical = is_classic.then(|| record.grid().canonical());
    let is_unshuffled = canonical == Some(None);
    let key = match canonical {
        Some(canonical) => canonical.as_ref().unwrap_or(record.grid()).to_string(),
        None => answer::code(record),
    };
    let written = match record.line_text() {
        _ if prints_canonical => Written::Text(key.clone()),
        _ if !record.columns().is_empty() => Written::Csv(record.columns().into()),
        Some(text) => Written::Text(text.into()),
        None if is_classic => Written::Text(record.write_alike(record.grid())),
        None => Written::Text(key.clone()),
    };
    Entry { key, line: record.line(), is_unshuffled, written }
}
