//! Damaged puzzles of SudokuPad and f-puzzles never make the readers panic, and what is read survives a link.

use proptest::{prelude::*, sample::Index};
use serde_json::json;
use sparkdoku_engine::Code;
use sparkdoku_formats::{Reader, read_one};

use crate::{
    samples::seeded,
    sudokupad::{SOLUTION, ZIPPED, puzzle},
    with_drawings::fpuzzles,
};

const VALUES: [&str; 18] = [
    "0",
    "-1",
    "3",
    "5",
    "255",
    "1e38",
    "-1e38",
    "0.001",
    "null",
    "true",
    "[]",
    "{}",
    "[[9,9]]",
    r#""""#,
    r#""R0C0""#,
    r#""R127C-128""#,
    r#""r48c48-r0c0""#,
    r#""雪\n<b""#,
];

fn samples() -> [String; 3] {
    let (pair, line) = (json!(["R1C1", "R1C2"]), json!([["R2C1", "R2C2", "R3C3"]]));
    let drawn = puzzle(json!({
        "lines": [{"d": "M1 1a5 5 0 1 1 9 9q1 2 3 4z", "color": "red", "thickness": 3, "stroke-dasharray": "1,2", "transform": "scale(2)"}],
        "arrows": [{"wayPoints": [[0, 0], [1, 1]], "color": "red", "thickness": 2, "headLength": 0.3, "headAngle": 60}],
        "overlays": [{"center": [1, 1], "width": 1, "height": 1, "angle": 45, "text": "a", "fontSize": 9, "borderColor": "red", "rounded": true, "roundedRadius": 2}],
        "cages": [{"cells": [[0, 0], [0, 1]], "unique": true, "sum": 5, "value": 5, "style": "extraregion"}],
        "foglight": [[0, 0]],
        "triggereffect": [{"trigger": {"cell": "r1c1"}, "effect": {"type": "foglight", "cells": "r1c2"}}],
    }));
    let ruled = fpuzzles(json!({
        "ruleset": "Think.", "solution": SOLUTION, "fogofwar": pair,
        "line": [{"lines": line, "width": 0.3}], "lockout": [{"lines": line}],
        "text": [{"cells": ["R0C1"], "value": "4", "size": 1, "fromConstraint": "X Sum"}],
        "xsum": [{"cell": "R0C1", "value": "10"}], "killercage": [{"cells": pair, "value": "5"}],
        "arrow": [{"cells": ["R2C1"], "lines": line}], "thermometer": [{"lines": line}],
        "littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": "7"}],
        "cage": [{"cells": pair, "value": "x"}], "rectangle": [{"cells": pair, "baseC": "#123", "angle": 45}],
    }));
    [ZIPPED.into(), drawn.to_string(), ruled.to_string()]
}

proptest! {
    #![proptest_config(seeded(600))]
    #[test]
    fn a_puzzle_with_other_values_is_read_or_refused(
        sample in 0..3usize,
        changes in prop::collection::vec(any::<(Index, Index)>(), 1..5),
    ) {
        let text = &samples()[sample];
        let mut pieces = Vec::from_iter(text.split_inclusive(['[', ']', '{', '}', ',', ':']).map(String::from));
        let is_value = |&at: &usize| pieces[at].len() > 1 && pieces[at].ends_with([',', ']', '}']);
        let values = Vec::from_iter((0..pieces.len()).filter(is_value));
        for (at, value) in changes {
            let piece = &mut pieces[*at.get(&values)];
            piece.replace_range(..piece.len() - 1, VALUES[value.index(VALUES.len())]);
        }
        let link = format!("scl{}", lz_str::compress_to_base64(&*pieces.concat()));
        if let Ok(record) = read_one(&link) {
            let again = read_one(&Code::new(record.setup(), &[]).link(None)).unwrap();
            prop_assert_eq!(again.setup(), record.setup());
        }
    }

    #[test]
    fn a_damaged_link_gets_one_answer(sample in 0..3usize, at: Index, symbol in "[A-Za-z0-9+/%]?") {
        let mut packed = lz_str::compress_to_base64(&*samples()[sample]);
        let at = 2 + at.index(packed.len() - 2);
        packed.replace_range(at..=at, &symbol);
        prop_assert_eq!(Reader::default().read_all(&format!("https://sudokupad.app/scl{packed}")).len(), 1);
    }
}
