//! Writes an f-puzzles object.

use serde_json::{Map, Value, json};

use super::read::DIRECTIONS;
use crate::{
    Cell, Figure, Grid, Rules,
    rules::{Form, Kind, Rule, windoku},
};

pub(in crate::format) fn write(clues: &Grid, rules: &Rules) -> String {
    let (shape, size) = (rules.shape(), rules.size());
    let mut cells = vec![Map::new(); size.area()];
    for (cell, entry) in shape.cells().zip(&mut cells) {
        if let Some(digit) = clues[cell] {
            entry.extend([("value".into(), json!(digit)), ("given".into(), json!(true))]);
        }
        if shape.is_jigsaw() {
            entry.insert("region".into(), json!(shape.region_of(cell)));
        }
        if rules.list().iter().any(|rule| rule.kind == Kind::Candidates && rule.cells[0] == cell) {
            entry.insert(Kind::Candidates.key().into(), json!(rules.candidates(cell)));
        }
    }
    let mut puzzle = Map::new();
    puzzle.insert("grid".into(), json!(Vec::from_iter(cells.chunks(size.side()))));
    let sentences = Vec::from_iter(rules.descriptions().iter().map(ToString::to_string)).join("\n");
    for (key, text) in
        [("title", rules.title()), ("author", rules.author()), ("ruleset", Some(&sentences))]
    {
        puzzle.extend(text.filter(|text| !text.is_empty()).map(|text| (key.into(), json!(text))));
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
    for (key, item) in lists {
        if let Value::Array(items) = puzzle.entry(key).or_insert(json!([])) {
            items.push(item);
        }
    }
    // Programs know a packed puzzle by its start, so the size comes first.
    format!(r#"{{"size":{},{}"#, size.side(), &Value::Object(puzzle).to_string()[1..])
}

fn name(rules: &Rules, cell: Cell, back: [isize; 2]) -> String {
    let (row, column) = rules.shape().position(cell);
    format!("R{}C{}", row as isize + 1 - back[0], column as isize + 1 - back[1])
}

fn names(rules: &Rules, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| name(rules, cell, [0, 0])).collect()
}

/// `None` for a rule that is written in the grid.
fn item(rule: &Rule, rules: &Rules) -> Option<Value> {
    let (definition, cells) = (rule.kind.definition(), names(rules, &rule.cells));
    let outside = || match (definition.figures)(rule, rules.size(), 0).first() {
        Some(&Figure::Outside(cell, step, _)) => Some(name(rules, cell, step)),
        _ => None,
    };
    let mut item = match definition.form {
        Form::Cell => json!({ "cell": cells[0] }),
        Form::Edge if rule.kind == Kind::Xv => {
            return Some(
                json!({ "cells": cells, "value": if rule.values[0] == 5 { "V" } else { "X" } }),
            );
        }
        Form::Area | Form::Cage | Form::Edge => json!({ "cells": cells }),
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
