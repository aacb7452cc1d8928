//! The `explain` command: as text, as JSON, or as a document with pictures.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::{Value, json};
use sparkdoku_engine::{Cell, Digit, Hint, Known, Puzzle, Step};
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
    let solve = |puzzle: Puzzle, record: &Record| (walk_through(&puzzle, record, order), puzzle);
    let solved =
        puzzles::read(&order.input, MOST_PICTURED, Needs::Solution, solve, workers, status);
    let solved = solved.map_err(|error| format!("{name} was not written: {error}"))?;
    let (walkthroughs, puzzles): (Vec<_>, Vec<_>) = solved.into_iter().unzip();
    for (_, number) in puzzles.iter().zip(1..).filter(|it| it.0.known() == Known::Solution) {
        status::tell(format_args!("puzzle {number}: {PARTLY}"));
    }
    if puzzles.is_empty() {
        status::tell(format_args!("{name} was not written: there is no puzzle to explain"));
    } else if extension == "pdf" {
        puzzles.iter().zip(1..).for_each(|(it, number)| pages::warn_of_glyphs(printer, it, number));
        let sheets = Sheets { paper: order.paper, ..Sheets::default() };
        output_file::save(path, &printer.worked_pdf(&sheets, &walkthroughs), status);
    } else {
        output_file::stream(path, &|page| printer.worked_html(&walkthroughs, page), status);
    }
    Ok(())
}

fn in_words(record: &Record, order: &Explaining, printer: &Printer) -> Answer {
    let explained = |puzzle: &Puzzle| {
        let steps = printer.worked_lines(&walk_through(puzzle, record, order));
        [vec![answer::line(record)], steps].concat().join("\n")
    };
    Answer::about(record, PARTLY, explained, |reason| {
        reason.map_or(answer::UNKNOWN.into(), |reason| printer.translate(&reason.message()))
    })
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
            json!({ "puzzle": line, "steps": [], "error": error }).to_string()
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
