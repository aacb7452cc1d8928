//! Writes an f-puzzles object, with all that SudokuPad needs to show it.

use serde_json::{Map, Value, json};
use sparkdoku_engine::{Cell, DigitSet, Form, Grid, Rule, RuleKind, Rules, Setup, windoku_windows};

use super::{rules::DIRECTIONS, ruleset};

/// The lines that f-puzzles itself lacks, which SudokuPad shows only as drawings. Each has its name in
/// the f-puzzles userscript, its colour and its width. The widest is first, so that none hides another.
const DRAWN_LINES: [(RuleKind, &str, &str, f64); 3] = [
    (RuleKind::RegionSum, "Region Sum Line", "#2ECBFF", 0.4),
    (RuleKind::Renban, "Renban", "#C77DF3", 0.3),
    (RuleKind::Whisper, "Whispers", "#4CD964", 0.2),
];

pub(crate) fn write(
    setup: &Setup,
    rules: &Rules,
    solution: Option<&Grid>,
) -> Result<String, &'static str> {
    let (shape, size) = (rules.shape(), rules.size());
    let mut cells = vec![Map::new(); size.area()];
    for (cell, entry) in shape.cells().zip(&mut cells) {
        if let Some(digit) = setup.clues[cell] {
            entry.extend([("value".into(), json!(digit)), ("given".into(), json!(true))]);
        }
        if shape.is_jigsaw() {
            entry.insert("region".into(), json!(shape.region_of(cell)));
        }
        if let Some(digits) = given_candidates(rules, cell) {
            if digits.is_empty() {
                return Err("it has no way to write a cell with no candidate");
            }
            // The first is the rule, and the second is what SudokuPad shows.
            for key in [RuleKind::Candidates.key(), "centerPencilMarks"] {
                entry.insert(key.into(), json!(digits));
            }
        }
    }
    let mut puzzle = Map::new();
    puzzle.insert("grid".into(), json!(Vec::from_iter(cells.chunks(size.side()))));
    let ruleset = ruleset::write(rules);
    for (key, text) in [("title", &setup.title), ("author", &setup.author), ("ruleset", &ruleset)] {
        puzzle.extend((!text.is_empty()).then(|| (key.into(), json!(text))));
    }
    if let Some(solution) = solution {
        let digits = solution.filled().map(|(_, digit)| json!(digit));
        puzzle.insert("solution".into(), digits.collect());
    }
    let mut lists = Vec::new();
    for rule in rules.list() {
        match rule.kind.form() {
            Form::Global => _ = puzzle.insert(rule.kind.key().into(), json!(true)),
            Form::Negative => lists.push(("negative", json!(rule.kind.key()))),
            Form::Windows => lists.extend(windoku_windows(size).map(|window| {
                (RuleKind::ExtraRegion.key(), json!({ "cells": names(rules, &Vec::from(window)) }))
            })),
            _ => lists.extend(item(rule, rules).map(|item| (rule.kind.key(), item))),
        }
    }
    for (kind, name, colour, width) in DRAWN_LINES {
        lists.extend(rules.list().iter().filter(|rule| rule.kind == kind).map(|rule| {
            let lines = [names(rules, &rule.cells)];
            ("line", json!({ "lines": lines, "outlineC": colour, "width": width, "fromConstraint": name }))
        }));
    }
    for (key, item) in lists {
        if let Value::Array(items) = puzzle.entry(key).or_insert(json!([])) {
            items.push(item);
        }
    }
    // Programs know a packed puzzle by its start, so the size comes first.
    Ok(format!(r#"{{"size":{},{}"#, size.side(), &Value::Object(puzzle).to_string()[1..]))
}

fn given_candidates(rules: &Rules, cell: Cell) -> Option<DigitSet> {
    let given =
        rules.list().iter().filter(|it| it.kind == RuleKind::Candidates && it.cells[0] == cell);
    let digits = |rule: &Rule| -> DigitSet {
        rules.shape().digits().iter().filter(|it| rule.values.contains(&it.get().into())).collect()
    };
    given.map(digits).reduce(|a, b| a & b)
}

fn name([row, column]: [isize; 2]) -> String {
    format!("R{row}C{column}")
}

fn names(rules: &Rules, cells: &[Cell]) -> Vec<String> {
    let places = cells.iter().map(|&cell| rules.shape().position(cell));
    places.map(|(row, column)| name([row as isize + 1, column as isize + 1])).collect()
}

/// `None` for a rule that is written in the grid, or that says nothing.
fn item(rule: &Rule, rules: &Rules) -> Option<Value> {
    let cells = names(rules, &rule.cells);
    let outside = || ruleset::place_outside(rule, rules.size()).map(name);
    let mut item = match rule.kind.form() {
        Form::Cell => json!({ "cell": cells[0] }),
        Form::Edge if rule.kind == RuleKind::Xv => {
            let sign = if rule.values[0] == 5 { "V" } else { "X" };
            return Some(json!({ "cells": cells, "value": sign }));
        }
        Form::Area | Form::Cage | Form::Edge => json!({ "cells": cells }),
        // SudokuPad cannot open a puzzle that has one.
        Form::Line if rule.kind == RuleKind::Between && cells.len() == 1 => return None,
        Form::Line | Form::ValuedLine => json!({ "lines": [cells] }),
        Form::Arrow => {
            let (circle, line) = cells.split_at(rule.values[0].into());
            return Some(json!({ "cells": circle, "lines": [line] }));
        }
        Form::Diagonal => {
            let direction = DIRECTIONS[usize::from(rule.values[1])];
            json!({ "cell": outside(), "cells": cells, "direction": direction })
        }
        Form::RowOrColumn => json!({ "cell": outside() }),
        Form::Corner => return Some(json!({ "cells": cells, "values": rule.values })),
        Form::Copy => {
            let (cells, copies) = cells.split_at(cells.len() / 2);
            json!({ "cells": cells, "cloneCells": copies })
        }
        _ => return None,
    };
    if let Some(value) = rule.value().filter(|&it| Some(it) != rule.kind.usual_value(rules.size()))
    {
        item["value"] = json!(value.to_string());
    }
    Some(item)
}
