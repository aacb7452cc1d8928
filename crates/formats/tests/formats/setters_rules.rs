//! The f-puzzles keys of the rules that only published puzzles have.

use serde_json::json;
use sparkdoku_engine::{Rule, RuleKind, Size};
use sparkdoku_formats::VariantFormat;

use crate::samples::read_variant;

#[test]
fn each_key_is_read_and_is_written_back_with_a_drawing() {
    let line = json!({"lines": [["R1C1", "R1C2", "R2C3"]]});
    let clue = json!({"cell": "R10C2", "value": "3"});
    let cells = json!({"cells": ["R2C1", "R1C1"]});
    let cell = |row, column| Size::Nine.shape().cell(row, column).unwrap();
    let on_line = |kind: RuleKind| {
        Rule::new(kind, [cell(0, 0), cell(0, 1), cell(1, 2)], kind.usual_value(Size::Nine))
    };
    let upwards = |kind| Rule::new(kind, (0..9).rev().map(|row| cell(row, 1)), [3]);
    let product = json!({"cells": ["R1C1", "R2C1"], "value": "70000"});
    for (key, item, rule) in [
        ("entropicline", &line, on_line(RuleKind::EntropicLine)),
        ("modularline", &line, on_line(RuleKind::ModularLine)),
        ("parityline", &line, on_line(RuleKind::ParityLine)),
        ("zipperline", &line, on_line(RuleKind::Zipper)),
        ("nabner", &line, on_line(RuleKind::Nabner)),
        ("samedifference", &line, on_line(RuleKind::SameDifference)),
        ("slowthermometer", &line, on_line(RuleKind::SlowThermometer)),
        ("doublearrow", &line, on_line(RuleKind::DoubleArrow)),
        ("tenline", &line, on_line(RuleKind::TenLine)),
        ("lockout", &line, on_line(RuleKind::Lockout)),
        ("xsum", &clue, upwards(RuleKind::XSum)),
        ("skyscraper", &clue, upwards(RuleKind::Skyscraper)),
        ("numberedroom", &clue, upwards(RuleKind::NumberedRoom)),
        ("rowindexer", &cells, Rule::new(RuleKind::RowIndexer, [cell(1, 0)], [])),
        ("columnindexer", &cells, Rule::new(RuleKind::ColumnIndexer, [cell(0, 0)], [])),
        ("inequality", &cells, Rule::inequality(cell(1, 0), cell(0, 0))),
        ("productcage", &product, Rule::product_cage([cell(0, 0), cell(1, 0)], 70_000)),
    ] {
        let puzzle = json!({"size": 9, "grid": vec![vec![json!({}); 9]; 9], key: [item]});
        let record = read_variant(&puzzle.to_string());
        assert!(record.rules().list().contains(&rule), "{key}");
        let written = VariantFormat::FPuzzles.write(record.setup(), None).unwrap();
        assert!(written.contains("fromConstraint"), "{key}");
        assert_eq!(read_variant(&written).rules().list(), record.rules().list(), "{key}");
    }
}
