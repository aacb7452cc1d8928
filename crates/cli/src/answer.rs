//! The commands that give one answer for each puzzle they read.

use std::io::{self, Write};

use sparkdoku_engine::{Code, Known, NotAPuzzle, Puzzle, RuleError, Setup, Size};
use sparkdoku_formats::{Format, Record, VariantFormat};

use crate::{
    arguments::{Conversion, Input, Target},
    batch,
    status::{self, Status},
    timeout,
    workers::Workers,
};

/// In place of an answer, for a published puzzle of which [nothing is known](Known::Nothing).
pub const UNKNOWN: &str = "unknown solution";
pub const NOTHING_KNOWN: &str = "neither all the rules of this puzzle nor a solution is known";
const UNRATED: &str = "unrated";

#[derive(Default)]
pub struct Answer {
    text: String,
    status: Status,
    warning: Option<String>,
}

impl Answer {
    pub fn refusal(record: &Record, error: RuleError) -> Self {
        let warning = Some(format!("line {}: {}", record.line(), error.message()));
        Self { text: String::new(), status: Status::Refused, warning }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// The text for a proper puzzle, or else the text for why the record is not one.
    fn of_any(
        record: &Record,
        proper: impl FnOnce(&Puzzle) -> Self,
        improper: impl FnOnce(NotAPuzzle) -> String,
    ) -> Self {
        match record.rules().check(record.grid().clone()) {
            Ok(puzzle) => proper(&puzzle),
            Err(reason) => Self {
                text: improper(reason),
                status: Status::NotAPuzzle,
                warning: impossible_mark(record, reason),
            },
        }
    }

    /// For a command that needs a solution. `remark` is told if only the setter's is known, and
    /// `improper` gets `None` if there is not even that.
    pub fn about(
        record: &Record,
        remark: &str,
        proper: impl FnOnce(&Puzzle) -> String,
        improper: impl Fn(Option<NotAPuzzle>) -> String,
    ) -> Self {
        let answer = |puzzle: &Puzzle| match puzzle.known() {
            Known::Rules => done(record, proper(puzzle), None),
            Known::Solution => done(record, proper(puzzle), Some(remark)),
            Known::Nothing => Self {
                status: Status::NotAPuzzle,
                ..done(record, improper(None), Some(NOTHING_KNOWN))
            },
        };
        Self::of_any(record, answer, |reason| improper(Some(reason)))
    }
}

/// Names the mark that is to blame, if one alone is.
pub fn impossible_mark(record: &Record, reason: NotAPuzzle) -> Option<String> {
    (reason == NotAPuzzle::NoSolution && !record.rules().is_classic()).then_some(())?;
    let fault = timeout::if_in_time(|| record.rules().impossible_mark(record.grid()))??;
    Some(format!("line {}: {fault}", record.line()))
}

pub fn doubt_about_symbols(record: &Record) -> Option<String> {
    let line = record.line();
    record.symbols().is_none().then(|| {
        format!("line {line}: the symbols fit 1-G and 0-F; using 1-G, unless --symbols says")
    })
}

/// For an answer that another rule would change.
pub fn doubt_about_rules(record: &Record) -> Option<&'static str> {
    let published = record.rules().published()?;
    (!published.prose.is_empty() || !published.drawings.is_empty())
        .then_some("only the rules that Sparkdoku knows count here; the puzzle may have others")
}

/// Rules that were guessed from a setter's words stand only if they give one solution.
pub fn standing_setup(record: &Record) -> Setup {
    let mut setup = record.setup().clone();
    let Some(published) = setup.published.as_mut().filter(|it| it.guesses > 0) else {
        return setup;
    };
    let guesses = std::mem::take(&mut published.guesses);
    let checked = record.rules().check(record.grid().clone());
    checked.ok().filter(|it| it.known() == Known::Rules).map(|it| it.setup()).unwrap_or_else(|| {
        setup.rules.truncate(setup.rules.len() - guesses);
        setup
    })
}

/// The puzzle on one line: its clues, or a variant's code.
pub fn line(record: &Record) -> String {
    match record.rules() {
        rules if rules.is_plain() => record.grid().to_string(),
        _ => code(record),
    }
}

pub fn code(record: &Record) -> String {
    Code::new(record.setup(), &[]).link(None)
}

/// Whether the clues alone make the same puzzle. A setter's words or drawings may hold a rule that we lack.
pub fn is_classic(record: &Record) -> bool {
    let rules = record.rules();
    rules.is_classic()
        && (rules.published().is_none() || rules.count_solutions(record.grid(), 2) == 1)
}

pub fn convert(record: &Record, conversion: &Conversion) -> Answer {
    let text = match conversion.to {
        Target::Text(format) => return in_classic_format(record, format),
        Target::Variant(format) => return in_variant_format(record, format),
        Target::Link => {
            Code::new(record.setup(), record.attachment()).link(conversion.base_url.as_ref())
        }
        Target::Svg | Target::Png => unreachable!("pictures have their own run"),
    };
    done(record, text, None)
}

fn in_classic_format(record: &Record, format: Format) -> Answer {
    let is_plain = record.rules().is_plain();
    if !is_plain && !is_classic(record) {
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
    let loss = (!is_plain).then_some("written without what is drawn on it");
    done(record, format.write(&position), remark.or(loss))
}

fn in_variant_format(record: &Record, format: VariantFormat) -> Answer {
    let (clues, rules) = (record.grid(), record.rules());
    let solve = || format.holds_solution().then(|| rules.check(clues.clone()).ok())?;
    let solved = timeout::if_in_time(solve);
    let remark = solved
        .is_none()
        .then_some("written without its solution, which took longer than --timeout allows");
    let solved = solved.flatten().filter(|puzzle| puzzle.known() != Known::Nothing);
    // The text form cannot mark a rule as a guess.
    let standing = (format == VariantFormat::Text).then(|| standing_setup(record));
    match format
        .write(standing.as_ref().unwrap_or(record.setup()), solved.as_ref().map(Puzzle::solution))
    {
        Ok(text) => done(record, text, remark),
        Err(reason) => not_converted(record, Target::Variant(format), reason),
    }
}

pub fn done(record: &Record, text: String, remark: Option<&str>) -> Answer {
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
        "this is the setter's solution; the rules that Sparkdoku knows do not prove it",
        |puzzle| record.write_alike(puzzle.solution()),
        |reason| reason.map_or(UNKNOWN.into(), |reason| reason.to_string()),
    )
}

pub fn rate(record: &Record) -> Answer {
    let rated = |puzzle: &Puzzle| {
        let columns = match difficulty(puzzle) {
            Some([level, rating, hardest]) => format!("{rating}\t{level}\t{hardest}"),
            None => "already solved".into(),
        };
        done(record, format!("{}\t{columns}", line(record)), None)
    };
    Answer::of_any(record, rated, |reason| format!("{}\t{reason}", line(record)))
}

/// The level, the rating and the hardest technique. `None` for a full grid.
pub fn difficulty(puzzle: &Puzzle) -> Option<[String; 3]> {
    if puzzle.known() != Known::Rules {
        return Some([UNRATED.into(), String::new(), String::new()]);
    }
    (puzzle.clues() != puzzle.solution()).then_some(())?;
    let (hardest, rating) = puzzle.hardest_technique_and_rating();
    // A 4×4's level is its number of clues. For the rest, asking again would solve it again.
    let level = if puzzle.clues().size() == Size::Four { puzzle.level() } else { hardest.level() };
    let level = level.map_or("beyond".into(), |level| level.to_string());
    Some([level, rating.to_string(), hardest.to_string()])
}

pub fn count(record: &Record, limit: u64) -> Answer {
    // Only a check says which of a published puzzle's rules stand.
    let checked = record.rules().published().map(|_| record.rules().check(record.grid().clone()));
    if let Some(Ok(puzzle)) = checked {
        if puzzle.known() == Known::Rules {
            return done(record, 1.to_string(), None);
        }
        let count = puzzle.rules().count_solutions(record.grid(), limit);
        let remark = "counted under the rules that Sparkdoku knows; the puzzle may have others";
        return done(record, count.to_string(), Some(remark));
    }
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
