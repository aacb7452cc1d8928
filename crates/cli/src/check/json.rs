//! The report as one JSON object.

use serde_json::{Value, json};
use sparkdoku_engine::{Cell, Count, Grid, NewClue};
use sparkdoku_formats::{Record, statement};

use super::report::{Report, Verdict};
use crate::answer;

pub fn write(report: &Report, record: &Record) -> String {
    let size = record.grid().size();
    let place = |cell: Cell| {
        let (row, column) = size.shape().position(cell);
        json!([row + 1, column + 1])
    };
    let clue = |clue: &NewClue| {
        json!({
            "name": record.setup().clue_name(clue).to_string(),
            "text": statement(clue, size),
            "cells": clue.cells().iter().map(place).collect::<Value>(),
        })
    };
    let mut object = json!({
        "puzzle": answer::line(record),
        "count": number(report.count),
        "exact": is_exact(report.count),
        "solutions": report.solutions.iter().map(Grid::to_string).collect::<Value>(),
    });
    match &report.verdict {
        Verdict::Broken { conflict, repairs } => {
            let repair = |(old, new): &(NewClue, Option<NewClue>)| json!({ "remove": clue(old), "add": new.as_ref().map(clue) });
            object["conflict"] = conflict.iter().map(clue).collect();
            object["repairs"] = repairs.iter().map(repair).collect();
        }
        Verdict::Loose { differences, suggestions } => {
            object["differ"] = differences.iter().copied().map(place).collect();
            let suggestions = suggestions.iter().map(|it| {
                json!({ "add": clue(&it.clue), "count": number(it.leaves), "exact": is_exact(it.leaves) })
            });
            object["suggestions"] = suggestions.collect();
        }
        Verdict::Done { level, redundant } => {
            object["level"] = json!(level);
            object["redundant"] = redundant.iter().map(clue).collect();
        }
    }
    if let Some(reach) = &report.reach {
        let hardest = reach.hardest.as_ref().map(|(at, step)| {
            json!({
                "step": at + 1,
                "technique": step.technique().to_string(),
                "rating": step.rating().value(),
                "level": reach.level().map_or("beyond".into(), |level| level.to_string()),
            })
        });
        object["logic"] = json!({
            "steps": reach.steps,
            "placed": reach.placed,
            "empty": report.empty_cells,
            "hardest": hardest,
        });
    }
    object.to_string()
}

fn is_exact(count: Count) -> bool {
    matches!(count, Count::Exactly(_))
}

fn number(count: Count) -> Value {
    match count {
        Count::Exactly(count) => count.into(),
        // Parsing gives 3.4e21 its shortest digits, which multiplying may not.
        Count::About { exponent, tenths } => {
            json!(format!("0.{tenths}e{}", exponent + 1).parse::<f64>().ok())
        }
    }
}
