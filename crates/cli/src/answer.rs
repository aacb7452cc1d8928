//! The commands that give one answer for each puzzle they read.

use std::io::{self, Write};

use sparkdoku_engine::{
    Grid, NotAPuzzle, Puzzle, Size,
    format::{Reader, Record},
};

use crate::{
    arguments::Input,
    input::{self, Records},
    status::{self, Status},
    workers::Workers,
};

#[derive(Default)]
pub struct Answer {
    text: String,
    status: Status,
    warning: Option<String>,
}

impl Answer {
    /// The text for a proper puzzle, or else the text for why the record is not one.
    pub fn about(
        record: &Record,
        proper: impl FnOnce(&Puzzle) -> String,
        improper: impl FnOnce(NotAPuzzle) -> String,
    ) -> Self {
        match Puzzle::new(record.grid().clone()) {
            Ok(puzzle) => Self {
                text: proper(&puzzle),
                status: Status::Done,
                warning: record.symbols().is_none().then(|| {
                    let line = record.line();
                    format!(
                        "line {line}: the symbols fit 1-G and 0-F; using 1-G, unless --symbols says"
                    )
                }),
            },
            Err(reason) => {
                Self { text: improper(reason), status: Status::NotAPuzzle, warning: None }
            }
        }
    }
}

pub fn solve(record: &Record) -> Answer {
    Answer::about(
        record,
        |puzzle| record.write_alike(puzzle.solution()),
        |reason| reason.to_string(),
    )
}

pub fn rate(record: &Record) -> Answer {
    let rated = |puzzle: &Puzzle| {
        let hardest = puzzle.hardest_technique();
        // A 4×4's level is its number of clues. For the rest, asking again would solve it again.
        let level =
            if puzzle.clues().size() == Size::Four { puzzle.level() } else { hardest.level() };
        let level = level.map_or("beyond".into(), |level| level.to_string());
        format!("{}\t{}\t{level}\t{hardest}", puzzle.clues(), puzzle.rating())
    };
    Answer::about(record, rated, |reason| format!("{}\t{reason}", record.grid()))
}

pub fn count(record: &Record, limit: u64) -> Answer {
    Answer { text: record.grid().count_solutions(limit).to_string(), ..Answer::default() }
}

/// Prints the answers in input order. What cannot be read is reported, and the rest goes on.
pub fn each_puzzle(
    input: &Input,
    answer: impl Fn(&Record) -> Answer + Sync,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let mut last_had_rows = None;
    for path in &input.files {
        let source = if input::is_standard_input(path) {
            String::new()
        } else {
            format!("{}: ", path.display())
        };
        let reader = Reader::default().with_size(input.size).with_symbols(input.symbols);
        let (records, mut progress) = match Records::open(path, reader) {
            Ok(opened) => opened,
            Err(error) => {
                let is_puzzle = path.to_string_lossy().parse::<Grid>().is_ok();
                let advice =
                    if is_puzzle { "; a puzzle itself goes to standard input" } else { "" };
                status.refuse(format_args!("{source}cannot be read: {error}{advice}"));
                continue;
            }
        };
        let mut print_all = |answers: Vec<Result<Answer, String>>| {
            for answer in answers {
                match answer {
                    Ok(answer) => {
                        status.worsen(answer.status);
                        if let Some(warning) = answer.warning {
                            status::tell(format_args!("{source}{warning}"));
                        }
                        print(&answer.text, &mut last_had_rows, output)?;
                    }
                    Err(error) => {
                        output.flush()?;
                        status.refuse(format_args!("{source}{error}"));
                    }
                }
            }
            output.flush()
        };
        workers.stream(
            records,
            |record| record.as_ref().map(&answer).map_err(Clone::clone),
            |answers| progress.after(answers.len(), || print_all(answers)),
        )?;
    }
    Ok(())
}

/// A blank line parts an answer in rows from its neighbours.
fn print(text: &str, last_had_rows: &mut Option<bool>, output: &mut impl Write) -> io::Result<()> {
    let has_rows = text.contains('\n');
    if last_had_rows.replace(has_rows).is_some_and(|last| last || has_rows) {
        writeln!(output)?;
    }
    output.write_all(text.as_bytes())?;
    output.write_all(b"\n")
}
