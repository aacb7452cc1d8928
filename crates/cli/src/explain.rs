//! The `explain` command's two forms.

use serde_json::{Value, json};
use sparkdoku_engine::{Cell, Digit, Puzzle, Step, format::Record};

use crate::answer::{self, Answer};

pub fn in_words(record: &Record) -> Answer {
    let explained = |puzzle: &Puzzle| {
        let line = |(at, step): (usize, Step)| {
            format!(
                "\n{}. {} ({}): {}",
                at + 1,
                step.technique(),
                step.rating(),
                text(record, &step)
            )
        };
        answer::line(record) + &puzzle.steps().enumerate().map(line).collect::<String>()
    };
    Answer::about(record, explained, |reason| reason.to_string())
}

pub fn as_json(record: &Record) -> Answer {
    let triple = |(cell, digit): (Cell, Digit)| {
        let (row, column) = record.grid().shape().position(cell);
        json!([row + 1, column + 1, digit.get()])
    };
    let object = |step: Step| {
        json!({
            "technique": step.technique().to_string(),
            "rating": step.rating().value(),
            "text": text(record, &step),
            "place": step.placements().map(triple).collect::<Value>(),
            "eliminate": step.eliminations().map(triple).collect::<Value>(),
        })
    };
    let line = answer::line(record);
    Answer::about(
        record,
        |puzzle| {
            json!({ "puzzle": line, "steps": puzzle.steps().map(object).collect::<Value>() })
                .to_string()
        },
        |reason| json!({ "puzzle": line, "steps": [], "error": reason.to_string() }).to_string(),
    )
}

/// The reason, then a chain's links one by one.
fn text(record: &Record, step: &Step) -> String {
    let symbols = record.symbols().unwrap_or_default();
    let links = step.links().iter().map(|link| format!(" {}", step.link_reason(link, symbols)));
    step.reason(symbols) + &links.collect::<String>()
}
