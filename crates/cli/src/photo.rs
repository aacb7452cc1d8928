//! A PNG or a JPEG as input.

use std::io::{self, Read};

use sparkdoku_engine::{Cell, DigitSet};
use sparkdoku_formats::{PlayedGrid, ReadError, Record, read_one};
use sparkdoku_scan::{MOST_BYTES, Reading, Scanned, scan_file};

use crate::status;

/// Reads the picture's puzzle, and says on standard error what should be checked. `source` starts each message.
pub fn read(file: impl Read, source: &str) -> io::Result<Result<Record, ReadError>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let reading = match scan_file(&bytes).map_err(io::Error::other)? {
        Scanned::Link(link) => return Ok(read_one(&link)),
        Scanned::Grid(reading) => *reading,
    };
    if reading.other_grids > 0 {
        status::tell(format_args!(
            "{source}the picture has more than one grid, and the most prominent was read"
        ));
    }
    for &cell in &reading.doubtful {
        status::tell(format_args!("{source}{}", doubt(&reading, cell)));
    }
    let mut position = PlayedGrid::new(reading.setup.clues);
    for (cell, digit) in reading.entries.filled() {
        position.write(cell, Some(digit), DigitSet::default());
    }
    Ok(Record::alone(position, reading.setup.rules))
}

fn doubt(reading: &Reading, cell: Cell) -> String {
    let (row, column) = reading.setup.size().shape().position(cell);
    let digit = match (reading.setup.clues[cell], reading.entries[cell]) {
        (Some(clue), _) => format!("the clue {}", clue.get()),
        (None, Some(entry)) => format!("the entry {}", entry.get()),
        (None, None) => "empty".into(),
    };
    let cage = reading.setup.rules.iter().find(|rule| rule.cells.contains(&cell));
    let cage = cage.and_then(|cage| {
        Some(format!(", in a cage of {} cells with the sum {}", cage.cells.len(), cage.value()?))
    });
    let (row, column, cage) = (row + 1, column + 1, cage.unwrap_or_default());
    format!("r{row}c{column} is doubtful, and was read as {digit}{cage}")
}
