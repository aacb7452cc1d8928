//! Writes an f-puzzles object, with all that SudokuPad needs to show it.

mod ruleset;

use serde_json::{Map, Value, json};

use super::read::DIRECTIONS;
use crate::{
    Cell, DigitSet, Grid, Rules,
    rules::{Form, Kind, Rule, windoku},
};

/// The lines that f-puzzles itself lacks, which SudokuPad shows only as drawings. Each has its name in
/// the f-puzzles userscript, its colour and its width. The widest is first, so that none hides another.
const DRAWN_LINES: [(Kind, &str, &str, f64); 3] = [
    (Kind::RegionSum, "Region Sum Line", "#2ECBFF", 0.4),
    (Kind::Renban, "Renban", "#C77DF3", 0.3),
    (Kind::Whisper, "Whispers", "#4CD964", 0.2),
];

pub(in crate::format) fn write(
    clues: &Grid,
    rules: &Rules,
    solution: Option<&Grid>,
) -> Result<String, &'static str> {
    let (shape, size) = (rules.shape(), rules.size());
    let mut cells = vec![Map::new(); size.area()];
    for (cell, entry) in shape.cells().zip(&mut cells) {
        if let Some(digit) = clues[cell] {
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
            for key in [Kind::Candidates.key(), "centerPencilMarks"] {
                entry.insert(key.into(), json!(digits));
            }
        }
    }
    let mut puzzle = Map::new();
    puzzle.insert("grid".into(), json!(Vec::from_iter(cells.chunks(size.side()))));
    let sentences = ruleset::write(rules);
    for (key, text) in
        [("title", rules.title()), ("author", rules.author()), ("ruleset", Some(&sentences))]
    {
        puzzle.extend(text.filter(|text| !text.is_empty()).map(|text| (key.into(), json!(text))));
    }
    if let Some(solution) = solution {
        let digits = solution.filled().map(|(_, digit)| json!(digit));
        puzzle.insert("solution".into(), digits.collect());
    }
    let mut lists = Vec::new();
    for rule in rules.list() {
        match rule.kind.definition().form {
            Form::Global => _ = puzzle.insert(rule.kind.key().into(), json!(true)),
            Form::Negative => lists.push(("negative", json!(rule.kind.key()))),
            Form::Windows => lists.extend(windoku::windows(size).map(|window| {
                (Kind::ExtraRegion.key(), json!({ "cells": names(rules, &Vec::from(window)) }))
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
    let given = rules.list().iter().filter(|it| it.kind == Kind::Candidates && it.cells[0] == cell);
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
    let (definition, cells) = (rule.kind.definition(), names(rules, &rule.cells));
    let outside = || ruleset::place_outside(rule, rules.size()).map(name);
    let mut item = match definition.form {
        Form::Cell => json!({ "cell": cells[0] }),
        Form::Edge if rule.kind == Kind::Xv => {
            return Some(
                json!({ "cells": cells, "value": if rule.values[0] == 5 { "V" } else { "X" } }),
            );
        }
        Form::Area | Form::Cage | Form::Edge => json!({ "cells": cells }),
        // SudokuPad cannot open a puzzle that has one.
        Form::Line if rule.kind == Kind::Between && cells.len() == 1 => return None,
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
        Form::Global | Form::Negative | Form::Windows | Form::Regions | Form::Candidates => {
            return None;
        }
    };
    if let Some(value) =
        rule.value().filter(|_| rule.value() != rule.kind.usual_value(rules.size()))
    {
        item["value"] = json!(value.to_string());
    }
    Some(item)
}
