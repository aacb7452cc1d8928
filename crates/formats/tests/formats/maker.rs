//! Sudoku Maker's links and saved files.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::{Value, json};
use sparkdoku_engine::{Colour, Drawing, Known, Published, RuleKind, Setup};
use sparkdoku_formats::read_one;

const SOLUTION: &str = "4123234114323214";

/// A 4×4 with no givens, whose cells hold the solution.
fn document(constraints: Value) -> Value {
    let regions = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let constraints =
        [&[json!({ "type": 0 }), regions], &constraints.as_array().unwrap()[..]].concat();
    let cells = Vec::from_iter(SOLUTION.chars().map(|it| json!({ "value": it.to_digit(10) })));
    json!({ "formatVersion": "1.5.0", "puzzle": {
        "size": 4, "name": "Two Rivers", "author": "Ada", "comment": "Have fun.",
        "messages": { "completion": "Well done" }, "cells": cells, "constraints": constraints,
    }})
}

fn setup(document: &Value) -> Setup {
    read_one(&document.to_string()).unwrap().setup().clone()
}

fn published(constraints: Value) -> Published {
    *setup(&document(constraints)).published.unwrap()
}

/// The solution keeps each of these, so one that is misread is dropped.
fn kept_constraints() -> Vec<(RuleKind, Value)> {
    use RuleKind::*;
    let edge =
        |kind, edge, value| json!({ "type": kind, "clues": [{ "edge": edge, "value": value }] });
    let outside =
        |kind, at, value| json!({ "type": kind, "clues": [{ "outerCell": at, "value": value }] });
    let line = |kind, line: &[u8]| json!({ "type": kind, "lines": [line] });
    vec![
        (Even, json!({ "type": 100, "cells": [0] })),
        (Odd, json!({ "type": 101, "cells": [1] })),
        (Maximum, json!({ "type": 102, "cells": [0] })),
        (Minimum, json!({ "type": 103, "cells": [1] })),
        (WhiteDot, edge(200, 2, 1)),
        (BlackDot, edge(201, 4, 2)),
        (Xv, edge(202, 1, 5)),
        (Thermometer, json!({ "type": 300, "thermometers": [[1, 2, 3]] })),
        (SlowThermometer, json!({ "type": 300, "slow": true, "thermometers": [[6, 9]] })),
        (Cage, json!({ "type": 301, "cages": [{ "cells": [4, 0], "value": 6 }] })),
        (Clone, json!({ "type": 302, "groups": [[0, 6]] })),
        (Quadruple, json!({ "type": 303, "clues": [{ "corner": 8, "digits": [1, 4] }] })),
        (ExtraRegion, json!({ "type": 305, "cells": [0, 1, 2, 5] })),
        (Renban, line(400, &[1, 2, 3])),
        (Whisper, json!({ "type": 401, "lines": [[0, 1]], "minDifference": 3 })),
        (Palindrome, line(402, &[6, 5, 9])),
        (Between, line(403, &[1, 2, 3])),
        (RegionSum, line(404, &[4, 1, 2, 7])),
        (ParityLine, json!({ "type": 406, "lines": [[0, 1, 2]], "groups": [20, 10] })),
        (ModularLine, json!({ "type": 406, "lines": [[1, 2, 3]], "groups": [18, 4, 8] })),
        (Lockout, line(407, &[0, 1, 2])),
        (
            Arrow,
            json!({ "type": 408, "bulbsWithArrows": [{ "bulbCells": [3], "arrows": [[3, 2, 1]] }] }),
        ),
        (DoubleArrow, line(409, &[4, 5, 1])),
        (
            LittleKiller,
            json!({ "type": 500, "clues": [{ "outerCell": 3, "diagonal": 1, "value": 3 }] }),
        ),
        (Sandwich, outside(501, 1, 2)),
        (XSum, outside(502, 12, 5)),
        (Skyscraper, outside(503, 11, 2)),
        (NumberedRoom, outside(504, 6, 3)),
        (RowIndexer, json!({ "type": 600, "cells": [1] })),
        (ColumnIndexer, json!({ "type": 601, "cells": [8] })),
    ]
}

#[test]
fn each_type_that_we_have_is_a_rule_unless_it_is_ignored_or_disabled() {
    for (kind, mut constraint) in kept_constraints() {
        let believed = setup(&document(json!([constraint])));
        assert!(believed.rules.iter().any(|rule| rule.kind == kind), "{constraint}");
        constraint["solverIgnored"] = json!(true);
        assert!(!published(json!([constraint])).drawings.is_empty(), "{constraint}");
        constraint["disabled"] = json!(true);
        assert_eq!(setup(&document(json!([constraint]))), setup(&document(json!([]))));
    }
}

#[test]
fn a_link_and_a_saved_file_give_the_same_puzzle() {
    let document = document(json!([{ "type": 100, "cells": [0] }]));
    let packed = lz_str::compress_to_encoded_uri_component(&document.to_string());
    let expected = setup(&document);
    for text in [format!("https://sudokumaker.app/?puzzle={packed}"), format!("{document:#}")] {
        assert_eq!(read_one(&text).unwrap().setup(), &expected);
    }
    let puzzle = expected.check().unwrap();
    assert_eq!((puzzle.known(), &*puzzle.solution().to_string()), (Known::Solution, SOLUTION));
    assert_eq!((&*expected.title, &*expected.author), ("Two Rivers", "Ada"));
    assert_eq!(expected.clues.filled().count(), 0);
    assert_eq!(expected.published.unwrap().win_message, "Well done");
}

#[test]
fn a_recoloured_line_keeps_its_colour_and_its_rule() {
    let line = |colour| json!([{ "type": 400, "lines": [[1, 2]], "style": { "color": colour } }]);
    assert_eq!(published(line("#f067f0ff")).drawings, []);
    let rules = setup(&document(line("#ff0000"))).prepare().unwrap();
    assert!(rules.has(RuleKind::Renban) && rules.marks().is_empty());
    let [Drawing::Path { stroke: Some(stroke), .. }] = rules.published().unwrap().drawings[..]
    else {
        panic!("{:?}", rules.published())
    };
    assert_eq!(stroke.colour, Colour([255, 0, 0, 255]));
}

#[test]
fn a_rule_that_we_lack_is_told_in_the_prose() {
    let prose = |constraint| published(json!([constraint])).prose;
    assert_eq!(
        prose(json!({ "type": 16, "groups": [6, 24] })),
        "Have fun.\n\nEach 2×2 square has a digit of each group: (1, 2), (3, 4)."
    );
    assert!(prose(json!({ "type": 405, "lines": [[1, 2, 3]] })).contains("equal steps"));
    assert!(
        prose(json!({ "type": 202, "clues": [], "negative": [10] })).ends_with("add up to 10.")
    );

    let mut custom = document(json!([{ "type": 1000, "definition": { "name": "No roping" } }]));
    custom["puzzle"]["comment"] = json!("");
    custom["puzzle"]["cells"][5] = json!({});
    assert_eq!(setup(&custom).published.unwrap().prose, "Custom rule: No roping");
    assert_eq!(setup(&custom).check().unwrap().known(), Known::Nothing);
}

#[test]
fn fog_has_its_lights_patterns_and_triggers() {
    let lights = json!({ "type": 4000, "cells": [15] });
    assert_eq!(published(json!([lights])).fog.unwrap().triggers, None);
    let cage = json!({ "type": 2001, "cages": [{ "value": "foglight", "cells": [15] }] });
    assert_eq!(published(json!([cage])), published(json!([lights])));
    let triggers = json!({
        "type": 4001, "patterns": [3], "overrides": [1],
        "triggers": [{ "label": "A", "cells": [0, 1] }], "effects": [{ "label": "A", "cells": [12] }],
    });
    let setup = setup(&document(json!([lights, triggers])));
    let fog = setup.published.unwrap().fog.unwrap();
    let lit = |right: &[usize]| {
        let right = setup.clues.cells().filter(|cell| right.contains(&cell.index())).collect();
        Vec::from_iter(fog.light(&setup.clues, right).iter().map(|cell| cell.index()))
    };
    assert_eq!(
        [lit(&[1]), lit(&[0]), lit(&[0, 1])],
        [vec![15], vec![6, 9, 15], vec![6, 9, 12, 15]]
    );
}

fn custom(side: usize, digits: [u8; 2], values: &str) -> String {
    let cells = Vec::from_iter(values.chars().map(|it| json!({ "value": it.to_digit(10) })));
    let puzzle = json!({
        "type": "custom", "width": side, "height": side, "minDigit": digits[0], "maxDigit": digits[1],
        "cells": cells, "constraints": [{ "type": 202, "clues": [{ "edge": 1, "value": 5 }] }],
    });
    json!({ "formatVersion": "1.5.0", "puzzle": puzzle }).to_string()
}

#[test]
fn a_padded_grid_is_cropped_and_the_highest_digit_stands_for_zero() {
    let solve = |text: &str| {
        let record = read_one(text).unwrap();
        record.write_alike(record.setup().check().unwrap().solution())
    };
    assert_eq!(solve(&custom(6, [1, 4], ".1111..4123..2341..1432..3214.......")), SOLUTION);
    let from_zero = custom(4, [0, 3], &SOLUTION.replace('4', "0"));
    assert_eq!(solve(&from_zero), SOLUTION.replace('4', "0"));
    let rules = read_one(&from_zero).unwrap().rules().clone();
    assert!(rules.published().unwrap().prose.contains("4 stands for 0"));
}

#[test]
fn what_cannot_be_played_is_named() {
    let off_grid = document(json!([{ "type": 400, "lines": [[1, 16]] }]));
    let text = json!({ "type": "text", "text": "a".repeat(20_000) });
    let symbols = json!([{ "type": 2002, "params": [text], "symbols": vec![[1, 1]; 4000] }]);
    for (text, cause) in [
        (custom(4, [1, 9], SOLUTION), "the digits 1 to 9 on a 4×4 grid"),
        (custom(4, [1, 4], &"1234".repeat(4)), "digits may repeat"),
        (custom(4, [1, 4], "1234"), "the number of cells is 4, expected 16"),
        (off_grid.to_string(), "constraint 3 of this Sudoku Maker puzzle"),
        (document(symbols).to_string(), "limit"),
    ] {
        let error = read_one(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// The JSON pointer of each value in it.
fn pointers(value: &Value, own: String, all: &mut Vec<String>) {
    for (key, field) in value.as_object().into_iter().flatten() {
        pointers(field, format!("{own}/{key}"), all);
    }
    for (at, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{own}/{at}"), all);
    }
    all.push(own);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..Default::default() })]
    #[test]
    fn a_changed_file_gives_a_sound_puzzle_or_a_message(
        which: Index, is_ignored: bool, changes: [(Index, Index); 2],
    ) {
        let mut constraints = Vec::from_iter(kept_constraints().into_iter().map(|it| it.1));
        constraints.extend([
            json!({ "type": 2000, "lines": [[{ "x": 0, "y": 1 }, { "x": 2, "y": 1 }]] }),
            json!({ "type": 2002, "symbols": [[1, 1, 0]], "params": [{ "type": "ellipse", "rx": 1, "fill": "#f00" }] }),
            json!({ "type": 4001, "patterns": [4], "triggers": [{ "label": "A", "cells": [0] }] }),
        ]);
        let mut constraint = which.get(&constraints).clone();
        let values = [json!(-1), json!(0), json!(7), json!(408), json!(65_535), json!(1e30), json!("x"), json!([]), json!([[]]), json!(null)];
        for (place, value) in changes {
            let mut all = Vec::new();
            pointers(&constraint, String::new(), &mut all);
            all.pop();
            *constraint.pointer_mut(place.get::<String>(&all)).unwrap() = value.get(&values).clone();
        }
        constraint["solverIgnored"] = json!(is_ignored);
        match read_one(&document(json!([constraint])).to_string()) {
            Ok(record) => assert_eq!(record.setup().check().unwrap().solution().to_string(), SOLUTION),
            Err(error) => assert!(error.to_string().contains("constraint 3"), "{error}"),
        }
    }
}
