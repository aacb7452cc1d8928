//! f-puzzles' data that has prose, drawings or fog.

use serde_json::{Value, json};
use sparkdoku_engine::{Colour, Drawing, Layer, Point, RuleKind};

use crate::{
    samples::read_variant,
    sudokupad::{SOLUTION, cells, published},
};

pub fn fpuzzles(fields: Value) -> Value {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    puzzle
}

#[test]
fn each_kind_of_drawing_is_kept() {
    let mut puzzle = fpuzzles(json!({
        "ruleset": "Think.",
        "successMessage": "Yes!",
        "line": [{"lines": [["R1C1", "R2C2"]], "outlineC": "#00FF00", "width": 0.5}],
        "circle": [{"cells": ["R1C1", "R1C2"], "baseC": "#FFFFFF", "outlineC": "#000000", "width": 0.5, "height": 0.5}],
        "text": [{"cells": ["R0C1"], "value": "7", "fontC": "#000000", "size": 1}],
        "cage": [{"cells": ["R4C4"], "value": "x"}, {"cells": ["R1C1"], "value": "author: Me"}],
    }));
    puzzle["grid"][2][0] = json!({"c": "#FFA0A0"});
    let (record, known) = (read_variant(&puzzle.to_string()), published(&puzzle));
    assert_eq!(
        [&known.prose, &known.win_message, &record.setup().author],
        ["Think.", "Yes!", "Me"]
    );
    let [
        Drawing::Rectangle {
            layer: Layer::Underlay, fill: Some(Colour([255, 160, 160, 128])), ..
        },
        Drawing::Rectangle { centre, size: [512, 512], radius: 256, border: Some(_), .. },
        Drawing::Text { size: 576, at, .. },
        Drawing::Path { stroke: Some(stroke), .. },
        Drawing::Cage { label, .. },
    ] = &known.drawings[..]
    else {
        panic!("{:?}", known.drawings)
    };
    assert_eq!((*centre, at.x, stroke.width, &**label), (Point::new(1.0, 0.5), 512, 256, "x"));
    assert_eq!(record.warning(), None);
}

#[test]
fn a_drawing_that_only_repeats_a_rule_is_dropped() {
    let lines = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
    let diamond = json!({"cells": ["R1C3"], "baseC": "#EEEEFF", "angle": 45});
    let clue = json!([{"cells": ["R0C2"], "value": "1", "fromConstraint": "X Sum"}]);
    let is_published =
        |fields| read_variant(&fpuzzles(fields).to_string()).setup().published.is_some();
    assert!(!is_published(json!({"line": lines, "renban": lines})));
    assert!(!is_published(json!({"line": lines, "lockout": lines, "rectangle": [diamond]})));
    assert!(!is_published(json!({"text": clue, "xsum": [{"cell": "R0C2", "value": "1"}]})));
    assert!(is_published(json!({"text": clue, "xsum": [{"cell": "R0C3", "value": "1"}]})));
    assert!(is_published(json!({"line": lines, "palindrome": lines})));
}

#[test]
fn beside_prose_what_cannot_be_a_rule_is_drawn_or_named() {
    let puzzle = fpuzzles(json!({
        "ruleset": "Think.",
        "boxindexer": [{"cells": ["R1C1"]}],
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "<7"}, {"cells": ["R4C1"], "value": "3"}],
        "difference": [{"cells": ["R2C1", "R3C2"], "value": "?"}],
    }));
    let record = read_variant(&puzzle.to_string());
    let warning = record.warning().unwrap().to_string();
    assert_eq!(warning, "line 1: the puzzle was opened without a check of the rule 'boxindexer'");
    assert!(record.setup().rules.iter().map(|rule| rule.value()).eq([Some(3)]));
    assert!(published(&puzzle).drawings.iter().map(Drawing::text).eq(["", "?", "<7"]));
}

#[test]
fn a_lamp_lights_the_cells_around_it() {
    for (fields, lit) in [
        (json!({"fogofwar": ["R1C1"], "foglight": ["R4C4"]}), &[0, 1, 4, 5, 15][..]),
        (json!({"cage": [{"cells": ["R1C1"], "value": "FOW"}]}), &[0, 1, 4, 5]),
        (json!({"cage": [{"cells": ["R1C1"], "value": "FOGLIGHT"}]}), &[0]),
        (json!({"negative": ["foglight"]}), &[]),
    ] {
        let known = published(&fpuzzles(fields));
        assert_eq!((known.fog.unwrap().lit, known.drawings), (cells(lit), Vec::new()));
    }
}

#[test]
fn a_padded_grid_keeps_its_rules_on_the_board() {
    let cell = |row: usize, column: usize| match (row, column) {
        (1..=4, 1..=4) => {
            let digit = &SOLUTION[4 * row + column - 5..][..1];
            json!({"region": (row - 1) / 2 * 2 + (column - 1) / 2, "value": digit})
        }
        _ => json!({"region": null, "value": "."}),
    };
    let grid = Vec::from_iter((0..6).map(|row| Vec::from_iter((0..6).map(|at| cell(row, at)))));
    let thermometers = json!([{"lines": [["R2C3", "R2C4"]]}, {"lines": [["R1C2", "R2C2"]]}]);
    let puzzle = json!({"size": 6, "grid": grid, "thermometer": thermometers});
    let (record, known) = (read_variant(&puzzle.to_string()), published(&puzzle));
    let rule = &record.setup().rules[0];
    assert_eq!((rule.kind, rule.cell_set()), (RuleKind::Thermometer, cells(&[1, 2])));
    assert_eq!((known.solution.unwrap().to_string(), known.drawings.len()), (SOLUTION.into(), 2));
}
