//! The commands that give one answer for each puzzle they read.

use std::io::{self, Write};

use sparkdoku_engine::{Code, NotAPuzzle, Puzzle, Size};
use sparkdoku_formats::{Format, Record, VariantFormat};

use crate::{
    arguments::{Conversion, Input, Target},
    batch, picture,
    status::{self, Status},
    timeout,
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
        match record.rules().check(record.grid().clone()) {
            Ok(puzzle) => Self {
                text: proper(&puzzle),
                status: Status::Done,
                warning: doubt_about_symbols(record),
            },
            Err(reason) => Self {
                text: improper(reason),
                status: Status::NotAPuzzle,
                warning: impossible_mark(record, reason),
            },
        }
    }
}

/// Names the mark that is to blame, if one alone is.
pub fn impossible_mark(record: &Record, reason: NotAPuzzle) -> Option<String> {
    (reason == NotAPuzzle::NoSolution && !record.rules().is_classic()).then_some(())?;
    let fault = timeout::if_in_time(|| record.rules().impossible_mark(record.grid()))??;
    Some(format!("line {}: {fault}", record.line()))
}

fn doubt_about_symbols(record: &Record) -> Option<String> {
    let line = record.line();
    record.symbols().is_none().then(|| {
        format!("line {line}: the symbols fit 1-G and 0-F; using 1-G, unless --symbols says")
    })
}

/// The puzzle on one line: its clues, or a variant's code.
pub fn line(record: &Record) -> String {
    match record.rules() {
        rules if rules.is_classic() => record.grid().to_string(),
        _ => Code::new(record.setup(), &[]).link(None),
    }
}

pub fn convert(record: &Record, conversion: &Conversion) -> Answer {
    let text = match conversion.to {
        Target::Text(format) => return in_classic_format(record, format),
        Target::Variant(format) => return in_variant_format(record, format),
        Target::Link => {
            Code::new(record.setup(), record.attachment()).link(conversion.base_url.as_ref())
        }
        Target::Svg | Target::Png => picture::svg(&record.position(), record.rules()),
    };
    converted(record, text, None)
}

fn in_classic_format(record: &Record, format: Format) -> Answer {
    if !record.rules().is_classic() {
        return not_converted(
            record,
            Target::Text(format),
            "it has no place for a variant's rules",
        );
    }
    if !format.holds(record.grid().size()) {
        return not_converted(record, Target::Text(format), "it holds only boards with boxes");
    }
    let position = record.position();
    let remark = (format == Format::PencilMarks && position.changes_answer_as_clues()).then_some(
        "the player's digits would change the answer as clues, so each is marked with a u",
    );
    converted(record, format.write(&position), remark)
}

fn in_variant_format(record: &Record, format: VariantFormat) -> Answer {
    let (clues, rules) = (record.grid(), record.rules());
    let solve = || format.holds_solution().then(|| rules.check(clues.clone()).ok())?;
    let solved = timeout::if_in_time(solve);
    let remark = solved
        .is_none()
        .then_some("written without its solution, which took longer than --timeout allows");
    match format.write(record.setup(), solved.flatten().as_ref().map(Puzzle::solution)) {
        Ok(text) => converted(record, text, remark),
        Err(reason) => not_converted(record, Target::Variant(format), reason),
    }
}

fn converted(record: &Record, text: String, remark: Option<&str>) -> Answer {
    let remark = remark.map(|remark| format!("line {}: {remark}", record.line()));
    Answer { text, status: Status::Done, warning: doubt_about_symbols(record).or(remark) }
}

fn not_converted(record: &Record, target: Target, reason: &str) -> Answer {
    let (line, format) = (record.line(), target.name());
    let other = if record.rules().published().is_some() { "sudokupad" } else { "fpuzzles" };
    let warning = format!(
        "line {line}: the format {format} cannot hold this puzzle: {reason}; {other} and link can hold any"
    );
    Answer { text: String::new(), status: Status::Refused, warning: Some(warning) }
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
        if puzzle.clues() == puzzle.solution() {
            return format!("{}\talready solved", line(record));
        }
        let [level, rating, hardest] = difficulty(puzzle);
        format!("{}\t{rating}\t{level}\t{hardest}", line(record))
    };
    Answer::about(record, rated, |reason| format!("{}\t{reason}", line(record)))
}

/// The level, the rating and the hardest technique.
pub fn difficulty(puzzle: &Puzzle) -> [String; 3] {
    let hardest = puzzle.hardest_technique();
    // A 4×4's level is its number of clues. For the rest, asking again would solve it again.
    let level = if puzzle.clues().size() == Size::Four { puzzle.level() } else { hardest.level() };
    let level = level.map_or("beyond".into(), |level| level.to_string());
    [level, puzzle.rating().to_string(), hardest.to_string()]
}

pub fn count(record: &Record, limit: u64) -> Answer {
    let count = record.rules().count_solutions(record.grid(), limit);
    let warning = (count == 0).then(|| impossible_mark(record, NotAPuzzle::NoSolution)).flatten();
    Answer { text: count.to_string(), status: Status::Done, warning }
}

/// Prints the answers in input order.
pub fn each_puzzle(
    input: &Input,
    answer: impl Fn(&Record) -> Answer + Sync,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let mut last_had_rows = None;
    batch::each_record(input, answer, workers, output, status, |answer: Answer, place| {
        place.status.worsen(answer.status);
        if let Some(warning) = answer.warning {
            status::tell(format_args!("{}{warning}", place.source));
        }
        if answer.text.is_empty() {
            return Ok(());
        }
        print(&answer.text, &mut last_had_rows, place.output)
    })
}

/// A blank line parts an answer in rows from its neighbours.
pub fn print(
    text: &str,
    last_had_rows: &mut Option<bool>,
    output: &mut impl Write,
) -> io::Result<()> {
    let has_rows = text.contains('\n');
    if last_had_rows.replace(has_rows).is_some_and(|last| last || has_rows) {
        writeln!(output)?;
    }
    output.write_all(text.as_bytes())?;
    output.write_all(b"\n")
}
