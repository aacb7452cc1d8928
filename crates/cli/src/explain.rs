//! The `explain` command: as text, as JSON, or as a document with pictures.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::{Value, json};
use sparkdoku_engine::{Cell, Digit, Hint, Known, NotAPuzzle, Puzzle, Step};
use sparkdoku_formats::Record;
use sparkdoku_sheets::{Printer, Sheets, Walkthrough};

use crate::{
    answer::{self, Answer},
    arguments::Explaining,
    output_file, pages,
    puzzles::{self, Needs},
    status::{self, Status},
    workers::Workers,
};

/// Each takes up to a few hundred pictures.
const MOST_PICTURED: usize = 100;
const PARTLY: &str = "not all the rules of this puzzle are known, so its steps may stop short";

pub fn run(
    order: &Explaining,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let printer = order.language.printer();
    if let Some(path) = &order.output {
        write_document(path, order, &printer, workers, status)
            .unwrap_or_else(|fault| status.refuse(fault));
        return Ok(());
    }
    let explain = |record: &Record| {
        if order.json { as_json(record, &printer) } else { in_words(record, order, &printer) }
    };
    answer::each_puzzle(&order.input, explain, workers, output, status)
}

fn walk_through(puzzle: &Puzzle, record: &Record, order: &Explaining) -> Walkthrough {
    Walkthrough::new(puzzle, record.symbols().unwrap_or_default(), order.key_steps)
}

fn unfinished_steps(record: &Record) -> Vec<Hint> {
    answer::standing_setup(record).logical_steps().unwrap_or_default()
}

/// `None` if logic takes no step.
fn walk_part_way(record: &Record, order: &Explaining) -> Option<Walkthrough> {
    let hints = Some(unfinished_steps(record)).filter(|hints| !hints.is_empty())?;
    let symbols = record.symbols().unwrap_or_default();
    Some(Walkthrough::of_steps(record.rules(), record.grid(), hints, symbols, order.key_steps))
}

fn write_document(
    path: &Path,
    order: &Explaining,
    printer: &Printer,
    workers: &Workers,
    status: &mut Status,
) -> Result<(), String> {
    let (name, extension) =
        (path.display(), path.extension().unwrap_or_default().to_ascii_lowercase());
    if !["pdf", "html", "htm"].iter().any(|known| extension == *known) {
        return Err(format!("{name} must end in .pdf or .html"));
    }
    output_file::check(path, &order.input.files)?;
    let solve = |record: &Record| match puzzles::check(record, Needs::Solution) {
        Ok(puzzle) => {
            let remark = (puzzle.known() == Known::Solution).then(|| PARTLY.to_owned());
            Ok((walk_through(&puzzle, record, order), remark, Status::Done))
        }
        Err(left_out) => {
            let remark = Some(format!("{}, so its steps stop short", left_out.reason));
            let walkthrough = walk_part_way(record, order).ok_or(left_out)?;
            Ok((walkthrough, remark, Status::NotAPuzzle))
        }
    };
    let solved = puzzles::gather(&order.input, MOST_PICTURED, solve, workers, status);
    let solved = solved.map_err(|error| format!("{name} was not written: {error}"))?;
    let mut walkthroughs = Vec::new();
    for ((walkthrough, remark, outcome), number) in solved.into_iter().zip(1..) {
        remark.inspect(|remark| status::tell(format_args!("puzzle {number}: {remark}")));
        status.worsen(outcome);
        walkthroughs.push(walkthrough);
    }
    if walkthroughs.is_empty() {
        status::tell(format_args!("{name} was not written: there is no puzzle to explain"));
    } else if extension == "pdf" {
        for (walkthrough, number) in walkthroughs.iter().zip(1..) {
            pages::warn_of_glyphs(printer, walkthrough.rules(), number);
        }
        let sheets = Sheets { paper: order.paper, ..Sheets::default() };
        output_file::stream(path, &|file| printer.worked_pdf(&sheets, &walkthroughs, file), status);
    } else {
        output_file::stream(path, &|page| printer.worked_html(&walkthroughs, page), status);
    }
    Ok(())
}

fn in_words(record: &Record, order: &Explaining, printer: &Printer) -> Answer {
    let lines =
        |walkthrough| [vec![answer::line(record)], printer.worked_lines(&walkthrough)].concat();
    let explained = |puzzle: &Puzzle| lines(walk_through(puzzle, record, order)).join("\n");
    Answer::about(record, PARTLY, explained, |reason| {
        let end = reason.map_or(answer::UNKNOWN.into(), |it| printer.translate(&it.message()));
        let steps = may_have_steps(reason).then(|| walk_part_way(record, order)).flatten();
        [steps.map(lines).unwrap_or_default(), vec![end]].concat().join("\n")
    })
}

/// Spares a second proof that there is no solution.
fn may_have_steps(reason: Option<NotAPuzzle>) -> bool {
    reason != Some(NotAPuzzle::NoSolution)
}

fn as_json(record: &Record, printer: &Printer) -> Answer {
    let triple = |(cell, digit): (Cell, Digit)| {
        let (row, column) = record.grid().size().shape().position(cell);
        json!([row + 1, column + 1, digit.get()])
    };
    let object = |hint: Hint| {
        let step = hint.step();
        json!({
            "technique": step.technique().to_string(),
            "rating": step.rating().value(),
            "text": text(record, step, printer),
            "place": step.placements().map(triple).collect::<Value>(),
            "eliminate": step.eliminations().map(triple).collect::<Value>(),
        })
    };
    let line = answer::line(record);
    Answer::about(
        record,
        PARTLY,
        |puzzle| {
            json!({ "puzzle": line, "steps": puzzle.explanation().map(object).collect::<Value>() })
                .to_string()
        },
        |reason| {
            let error = reason.map_or(answer::UNKNOWN.into(), |reason| reason.to_string());
            let steps = if may_have_steps(reason) { unfinished_steps(record) } else { Vec::new() };
            let steps: Value = steps.into_iter().map(object).collect();
            json!({ "puzzle": line, "steps": steps, "error": error }).to_string()
        },
    )
}

/// The reason, then a chain's links one by one.
fn text(record: &Record, step: &Step, printer: &Printer) -> String {
    let symbols = record.symbols().unwrap_or_default();
    let links = step.links().iter().map(|link| step.link_message(link, symbols));
    let messages = [step.reason_message(symbols)].into_iter().chain(links);
    Vec::from_iter(messages.map(|message| printer.translate(&message))).join(" ")
}
