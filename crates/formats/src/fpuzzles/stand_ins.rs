//! Drawings for the rules that f-puzzles itself lacks, since SudokuPad shows nothing for their keys.
//! Each has the name that the f-puzzles userscripts give its rule, so that they can leave it out.

use serde_json::{Value, json};
use sparkdoku_engine::{Form, Rule, RuleKind, RuleKind::*, Rules};

use super::ruleset::place_outside;

/// Each line has a colour and a width. The widest is first, so that none hides another.
const STAND_INS: [(RuleKind, &str, &str, f64); 20] = [
    (RegionSum, "Region Sum Line", "#2ECBFF", 0.4),
    (EntropicLine, "Entropic Line", "#FFCCAA", 0.38),
    (ModularLine, "Modular Line", "#33BBAA", 0.36),
    (Nabner, "Nabner", "#F0D030", 0.34),
    (SameDifference, "Same Difference", "#FFA0C8", 0.32),
    (Renban, "Renban", "#C77DF3", 0.3),
    (Zipper, "Zipper Line", "#B8B0F8", 0.28),
    (SlowThermometer, "Slow Thermometer", "#CFCFCF", 0.26),
    (TenLine, "Ten Line", "#909090", 0.24),
    (Lockout, "Lockout", "#AABEEF", 0.22),
    (Whisper, "Whispers", "#4CD964", 0.2),
    (ParityLine, "Parity Line", "#FF6666", 0.16),
    (DoubleArrow, "Double Arrow", "#A0A0A0", 0.1),
    (RowIndexer, "Row Indexer", "#7CC77C", 0.0),
    (ColumnIndexer, "Column Indexer", "#F08080", 0.0),
    (ProductCage, "Product Cage", "#000000", 0.0),
    (Inequality, "Inequality", "#000000", 0.0),
    (XSum, "X Sum", "#000000", 0.0),
    (Skyscraper, "Skyscraper", "#000000", 0.0),
    (NumberedRoom, "Numbered Room", "#000000", 0.0),
];

/// Each drawing, with the key of its list.
pub(super) fn all(rules: &Rules) -> Vec<(&'static str, Value)> {
    let mut all = Vec::new();
    for (kind, name, colour, width) in STAND_INS {
        for rule in rules.list().iter().filter(|rule| rule.kind == kind) {
            let is_dutch = rule.is_dutch_whisper(rules.size());
            let (name, colour) =
                if is_dutch { ("Dutch Whispers", "#FF9A00") } else { (name, colour) };
            for (key, mut drawing) in drawings(rule, rules, colour, width) {
                drawing["fromConstraint"] = json!(name);
                all.push((key, drawing));
            }
        }
    }
    all
}

fn drawings(rule: &Rule, rules: &Rules, colour: &str, width: f64) -> Vec<(&'static str, Value)> {
    let cells = Vec::from_iter(rules.cell_names(&rule.cells).iter().map(|it| it.to_uppercase()));
    let shape = |key, cells: &[String], fill: &str, size: f64, angle: u8| {
        let shape = json!({
            "cells": cells, "baseC": fill, "outlineC": colour, "fontC": "#000000",
            "width": size, "height": size, "angle": angle,
        });
        (key, shape)
    };
    let (white, last) = ("#FFFFFF", cells.len() - 1);
    let ends = [&cells[..1], &cells[last..]];
    let outside = || {
        let place = place_outside(rule, rules.size());
        Vec::from_iter(place.map(|[row, column]| format!("R{row}C{column}")))
    };
    let text = |cells: &[String], text: &str| {
        ("text", json!({ "cells": cells, "value": text, "fontC": "#000000", "size": 0.6 }))
    };
    let clue = |key, size, angle| {
        vec![
            shape(key, &outside(), white, size, angle),
            text(&outside(), &rule.number().to_string()),
        ]
    };
    let mut drawings = match rule.kind {
        SlowThermometer => vec![shape("circle", ends[0], white, 0.8, 0)],
        DoubleArrow => ends.map(|end| shape("circle", end, white, 0.8, 0)).into(),
        Lockout => ends.map(|end| shape("rectangle", end, "#E7E6FF", 0.6, 45)).into(),
        Zipper => vec![shape("circle", &cells[last / 2..=last.div_ceil(2)], colour, 0.45, 0)],
        RowIndexer | ColumnIndexer => vec![shape("rectangle", &cells, colour, 1.0, 0)],
        ProductCage => {
            let label = format!("×{}", rule.number());
            let cage =
                json!({ "cells": cells, "value": label, "outlineC": colour, "fontC": colour });
            vec![("cage", cage)]
        }
        Inequality => {
            let [smaller, larger] = [0, 1].map(|at| rules.shape().position(rule.cells[at]));
            let signs = if smaller.0 == larger.0 { ["<", ">"] } else { ["∧", "∨"] };
            vec![text(&cells, signs[usize::from(smaller > larger)])]
        }
        XSum => clue("circle", 0.8, 0),
        Skyscraper => clue("rectangle", 0.7, 0),
        NumberedRoom => clue("rectangle", 0.62, 45),
        _ => Vec::new(),
    };
    if matches!(rule.kind.form(), Form::Line | Form::ValuedLine) {
        drawings.push(("line", json!({ "lines": [cells], "outlineC": colour, "width": width })));
    }
    drawings
}
