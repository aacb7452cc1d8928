//! Exports of a published puzzle keep what its setter published, or refuse it.

use std::collections::HashSet;

use serde_json::{Value, json};
use sparkdoku_engine::{Known, RuleKind, Setup};
use sparkdoku_formats::{VariantFormat, read_one};

const SOLUTION: &str = "4123234114323214";

fn setup(text: &str) -> Setup {
    read_one(text).unwrap().setup().clone()
}

/// A 4×4 from f-puzzles, with a given in its last cell, and these fields too.
fn from_fpuzzles(more: Value) -> Setup {
    let mut puzzle = json!({
        "size": 4, "title": "Two Rivers", "author": "Ada", "ruleset": "Fish swim.\nBirds fly.",
        "grid": vec![vec![json!({}); 4]; 4], "solution": SOLUTION,
        "cage": [{ "value": "msgcorrect: Well done" }],
        "thermometer": [{ "lines": [["R1C2", "R1C3", "R1C4"]] }],
    });
    puzzle["grid"][3][3] = json!({ "value": 4, "given": true });
    puzzle["grid"][0][0] = json!({ "c": "#60A0D0" });
    puzzle.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    setup(&puzzle.to_string())
}

fn write(format: VariantFormat, setup: &Setup) -> Result<String, &'static str> {
    format.write(setup, Some(setup.check().unwrap().solution()))
}

#[test]
fn what_came_from_fpuzzles_goes_back_whole() {
    let puzzle = from_fpuzzles(json!({
        "line": [{ "lines": [["R2C1", "R3C2", "R0C2"]], "outlineC": "#123456", "width": 0.3 }],
        "circle": [{ "cells": ["R2C2", "R2C3"], "baseC": "#FF8000", "outlineC": "#000000", "value": "?" }],
        "rectangle": [{ "cells": ["R3C3", "R4C4"], "baseC": "#FFFFFF", "angle": 45, "width": 0.3 }],
        "text": [{ "cells": ["R5C1"], "value": "fish", "fontC": "#008000", "size": 0.5 }],
        "foglight": ["R1C1", "R1C2"],
    }));
    let published = puzzle.published.as_ref().unwrap();
    assert_eq!((published.drawings.len(), &*published.win_message), (6, "Well done"));
    assert_eq!(published.fog.as_ref().unwrap().givens.len(), 1);
    for format in [VariantFormat::FPuzzles, VariantFormat::FPuzzlesLink, VariantFormat::SudokuPad] {
        assert_eq!(setup(&write(format, &puzzle).unwrap()), puzzle, "{format:?}");
    }
}

#[test]
fn any_other_picture_goes_to_sudokupad_in_its_own_form_and_the_rest_refuse() {
    let mut cells = vec![vec![json!({}); 4]; 4];
    cells[3][3] = json!({ "value": 4 });
    let puzzle = setup(&json!({
        "cells": cells, "regions": [], "foglight": [[0, 0]],
        "metadata": { "title": "Two Rivers", "rules": "Fish swim.", "msgcorrect": "Well done", "solution": SOLUTION },
        "triggereffect": [{ "trigger": { "type": "cellvalue", "cell": "r1c1" }, "effect": { "type": "foglight", "cells": "r2c1r2c2" } }],
        "lines": [
            { "d": "M3 3L50 9L20 40Z", "fill": "#ff000080", "fill-rule": "evenodd" },
            { "wayPoints": [[0.2, 0.3], [1.7, 2.1]], "color": "#123456", "thickness": 3, "stroke-dasharray": "4 6" },
        ],
        "arrows": [{ "wayPoints": [[-0.5, 0.5], [0.1, 0.5]], "color": "#000000", "thickness": 2, "headStyle": "fill" }],
        "underlays": [{ "center": [2.2, 2.2], "width": 0.7, "height": 0.4, "rounded": true, "backgroundColor": "#00ff00", "borderColor": "#0000ff", "angle": 30 }],
        "overlays": [{ "center": [3.1, 0.4], "width": 0.2, "height": 0.2, "text": "fish", "fontSize": 12, "textAnchor": "start", "textStroke": "#ffffff" }],
        "cages": [{ "cells": [[2, 0], [2, 1]], "value": "odd", "outlineC": "#ff0000" }, { "cells": [[1, 3]], "style": "box" }],
    }).to_string());
    assert_eq!(puzzle.published.as_ref().unwrap().drawings.len(), 7);
    let link = write(VariantFormat::SudokuPad, &puzzle).unwrap();
    assert!(link.starts_with("https://sudokupad.app/sclN4Ig"));
    assert_eq!(setup(&link), puzzle);
    for (format, name) in
        VariantFormat::ALL.into_iter().filter(|it| it.0 != VariantFormat::SudokuPad)
    {
        assert!(write(format, &puzzle).unwrap_err().contains("no place"), "{name}");
    }
}

#[test]
fn a_rules_mark_is_drawn_in_sudokupads_own_form() {
    let mut puzzle =
        from_fpuzzles(json!({ "killercage": [{ "cells": ["R1C1", "R2C1"], "value": "6" }] }));
    let drawings = &mut puzzle.published_mut().drawings;
    let sparkdoku_engine::Drawing::Rectangle { angle, .. } = &mut drawings[0] else { panic!() };
    *angle = 10;
    let own = drawings[0].clone();
    let read = setup(&write(VariantFormat::SudokuPad, &puzzle).unwrap());
    assert!(read.rules.iter().any(|rule| rule.kind == RuleKind::Cage && rule.value() == Some(6)));
    // The thermometer is a line and a bulb.
    let drawings: HashSet<_> = read.published.unwrap().drawings.into_iter().collect();
    assert!(drawings.len() == 3 && drawings.contains(&own), "{drawings:?}");
}

#[test]
fn no_solution_is_written_if_none_is_known() {
    let puzzle = from_fpuzzles(json!({ "solution": null }));
    assert_eq!(puzzle.check().unwrap().known(), Known::Nothing);
    assert!(!write(VariantFormat::FPuzzles, &puzzle).unwrap().contains("solution"));
    assert_eq!(setup(&write(VariantFormat::SudokuPad, &puzzle).unwrap()), puzzle);
}
