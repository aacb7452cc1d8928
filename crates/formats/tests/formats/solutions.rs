//! No answer is given that goes against what was stored with a puzzle.

use serde_json::{Value, json};

use crate::samples::*;
use crate::text::{assert_answers, laid_out};

const PUZZLE: &str = "...3..4114..3...";
const SOLUTION: &str = "4123234114323214";

fn numbers(line: &str) -> Vec<u32> {
    line.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect()
}

fn fpuzzles(clues: &str, key: &str, value: Value) -> Value {
    let cells = Vec::from_iter(numbers(clues).iter().map(|it| json!({"value": it, "given": true})));
    json!({"size": 4, "grid": Vec::from_iter(cells.chunks(4)), key: value})
}

#[test]
fn a_stored_solution_must_be_the_one_that_the_rules_give() {
    for (clues, stored, answer) in [
        (PUZZLE, SOLUTION, SOLUTION),
        (PUZZLE, "41.3..4114..3...", SOLUTION),
        (PUZZLE, "................", SOLUTION),
        (PUZZLE, "1234341221434321", "does not fit its clues and the rules"),
        (PUZZLE, "1423234114323214", "does not fit its clues and the rules"),
        (PUZZLE, "2..3..4114..3...", "does not fit its clues and the rules"),
        ("...3............", SOLUTION, "allow other solutions"),
    ] {
        let rows = |line| json!(Vec::from_iter(numbers(line).chunks(4)));
        let cage = json!([{"value": format!("solution: {stored}")}]);
        for value in [
            fpuzzles(clues, "solution", json!(numbers(stored))),
            fpuzzles(clues, "solution", json!(stored)),
            fpuzzles(clues, "metadata", json!({"solution": stored})),
            fpuzzles(clues, "cage", cage.clone()),
            fpuzzles(clues, "killercage", cage),
        ] {
            // f-puzzles' data keeps a solution that its rules do not pin.
            let answer = if answer.contains("other solutions") { stored } else { answer };
            assert_answers(&value.to_string(), &[answer]);
        }
        for value in [
            json!({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": rows(clues), "solution": rows(stored)}),
            json!([{"quiz": clues, "more": {"Answer": stored}}]),
            json!({"puzzles": [clues], "solutions": [stored]}),
            json!({"data": fpuzzles(clues, "title", json!("A")), "solution": stored}),
        ] {
            assert_answers(&value.to_string(), &[answer]);
        }
    }
}

#[test]
fn rules_that_would_be_passed_over_refuse_the_puzzle() {
    for (key, value) in [
        ("cages", json!([{"sum": 5, "cells": [[0, 0], [0, 1]]}])),
        ("cageMap", json!([[1, 1, 2, 2], [3, 3, 4, 4], [1, 1, 2, 3], [2, 2, 4, 3]])),
        ("regions", json!([[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 10, 12], [11, 13, 14, 15]])),
        ("diagonals", json!(true)),
        ("is_diagonal", json!(1)),
        ("thermos", json!([["r1c1", "r1c2"]])),
        ("variant", json!("Anti-Knight")),
        ("kind", json!(["http://ipuz.org/sudoku/hypersudoku#1"])),
        ("boxes", json!(false)),
    ] {
        let message = format!("'{key}' gives this puzzle other rules");
        assert_answers(&json!({"puzzle": PUZZLE, key: value}).to_string(), &[&message]);
        assert_answers(&json!({"grid": PUZZLE, "more": {key: value}}).to_string(), &[&message]);
    }
    assert_answers(
        &format!("type,puzzle\nkiller,{PUZZLE}\nclassic,{PUZZLE}"),
        &["'type'", SOLUTION],
    );
    let large = format!(r#"{{"diagonal":true,"puzzles":{}}}"#, json!(vec![JUDGE_LINE; 4000]));
    assert_answers(&large, &["'diagonal'"; 4000]);
    let harmless = json!({
        "puzzle": PUZZLE, "cages": [], "diagonal": false, "region": "Europe", "type": "classic",
        "symmetry": {"type": "diagonal"}, "showCages": true, "boxes": true, "solved": false,
        "regions": numbers("0011001122332233"),
    });
    assert_answers(&harmless.to_string(), &[SOLUTION]);
}

#[test]
fn regions_beside_a_grid_make_it_a_jigsaw() {
    let (clues, solution) =
        (".43.........4.56.25.24.1.........25.", "243516651324415632532461326145164253");
    for labels in ["123456", "012345", "ABCDEF", "abcdef"] {
        let label = |digit: u32| char::from(labels.as_bytes()[digit as usize - 1]);
        let regions = numbers("112222111122344455344455336655336666");
        let regions = String::from_iter(regions.into_iter().map(label));
        let rows = |line| laid_out(line, 6, " ", "").join("\n");
        for text in [
            format!("{}\n\n{}", rows(clues), rows(&regions)),
            format!("Regions:\n{}\nClues:\n{}", rows(&regions), rows(clues)),
            format!("{clues}\n{regions}"),
            format!("{clues} {regions}"),
        ] {
            assert_answers(&format!("{text}\n\n{text}"), &[solution; 2]);
        }
        assert_answers(&regions, &["a jigsaw's regions, with no grid"]);
    }
}
