//! The `print` command.

use std::{fs, io};

use sparkdoku_engine::{Puzzle, format::Record};
use sparkdoku_sheets::Sheets;

use crate::{
    arguments::Printing,
    batch, output_file,
    status::{self, Status},
    workers::Workers,
};

/// A PDF is put together in memory.
const MOST_PUZZLES: usize = 10_000;

pub fn run(printing: &Printing, workers: &Workers, status: &mut Status) {
    let same = |file: &_| {
        fs::canonicalize(file)
            .is_ok_and(|file| fs::canonicalize(&printing.output).is_ok_and(|output| file == output))
    };
    if printing.input.files.iter().any(same) {
        return status.refuse(format_args!(
            "{} is being read, so it cannot be the output too",
            printing.output.display()
        ));
    }
    let grade = |record: &Record| {
        let puzzle = Puzzle::with_rules(record.grid().clone(), record.rules())
            .map_err(|reason| (record.line(), reason))?;
        let level = puzzle.level();
        Ok((puzzle, level))
    };
    let mut puzzles = Vec::new();
    let read = batch::each_record(
        &printing.input,
        grade,
        workers,
        &mut io::sink(),
        status,
        |graded, place| {
            match graded {
                Ok(_) if puzzles.len() == MOST_PUZZLES => {
                    return Err(io::Error::other(
                        "there are more than the limit of 10,000 puzzles",
                    ));
                }
                Ok(graded) => puzzles.push(graded),
                Err((line, reason)) => {
                    place.status.worsen(Status::NotAPuzzle);
                    status::tell(format_args!(
                        "{}line {line}: {reason}, so it is left out",
                        place.source
                    ));
                }
            }
            Ok(())
        },
    );
    let mut sheets = Sheets::default();
    (sheets.paper, sheets.per_page, sheets.solutions) =
        (printing.paper, printing.per_page, printing.solutions);
    (sheets.base_url, sheets.symbols) =
        (printing.base_url.clone(), printing.input.symbols.unwrap_or_default());
    let path = printing.output.display();
    if puzzles.is_empty() {
        status::tell(format_args!("{path} was not written: there is no puzzle to print"));
    } else if let Err(error) =
        read.and_then(|()| output_file::write(&printing.output, &sheets.pdf(&puzzles)))
    {
        status.refuse(format_args!("{path} was not written: {error}"));
    }
}
