//! Finding the board in a published grid, and refusing by name those that cannot be played.

use serde_json::{Value, json};
use sparkdoku_engine::{Drawing, Point, RuleKind, Size};

use crate::{
    samples::read_variant,
    sudokupad::{SOLUTION, published, puzzle},
    text::assert_answers,
};

/// SudokuPad's JSON with no regions. The solution's rows are apart.
fn bare(solution: &str) -> Value {
    let rows = Vec::from_iter(solution.split(' ').map(|row| vec![json!({}); row.len()]));
    json!({"cells": rows, "metadata": {"solution": solution.replace(' ', ""), "rules": "Think."}})
}

#[test]
fn a_square_board_of_any_side_opens_with_no_boxes() {
    for &size in Size::ALL {
        let side = size.side() as u32;
        let symbol = |at: u32| char::from_digit(at % side + 1, 17).unwrap().to_ascii_uppercase();
        let rows =
            Vec::from_iter((0..side).map(|row| String::from_iter((row..row + side).map(symbol))));
        let record = read_variant(&bare(&rows.join(" ")).to_string());
        let has_rule = record.setup().rules.iter().any(|rule| rule.kind == RuleKind::NoBoxes);
        let solution = record.rules().published().unwrap().solution.as_ref().unwrap();
        assert_eq!((has_rule, solution.to_string()), (size.has_boxes(), rows.concat()));
    }
}

#[test]
fn padding_is_cropped_and_what_is_in_it_is_drawn() {
    let square = |[r, c]: [u8; 2]| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
    let mut padded = bare("...... ..4123 ..2341 ..1432 ..3214");
    padded["cells"][0][2] = json!({"value": "12"});
    padded["cells"][1][5] = json!({"value": 3});
    padded["cages"] = json!([{"cells": [[1, 0], [1, 1], [2, 1]]}]);
    padded["lines"] = json!([{"wayPoints": [[1, 2], [5, 6]], "color": "red"}]);
    let by_solution = padded.clone();
    padded["regions"] = json!([[1, 2], [1, 4], [3, 2], [3, 4]].map(square));
    padded["metadata"]["solution"] = json!(SOLUTION);
    for puzzle in [by_solution, padded] {
        assert_eq!(read_variant(&puzzle.to_string()).grid().to_string(), "...3............");
        let known = published(&puzzle);
        assert_eq!(known.solution.unwrap().to_string(), SOLUTION);
        let [line, Drawing::Text { at, text, .. }, Drawing::Path { subpaths, .. }] =
            &known.drawings[..]
        else {
            panic!("{:?}", known.drawings)
        };
        assert!(line.points().eq([Point::new(0.0, 0.0), Point::new(4.0, 4.0)]));
        assert_eq!((*at, &**text), (Point::new(0.5, -0.5), "12"));
        assert_eq!(Vec::from_iter(subpaths.iter().map(|it| it.points.len())), [8]);
    }
}

#[test]
fn a_solution_may_leave_out_the_givens_and_what_follows_from_the_rest() {
    let with =
        |solution: &str| puzzle(json!({"metadata": {"solution": solution, "rules": "Think."}}));
    for solution in ["412?234114323214", "????234114323214"] {
        assert_eq!(published(&with(solution)).solution.unwrap().to_string(), SOLUTION);
    }
    for solution in ["41??????????????", "4123"] {
        let warning = read_variant(&with(solution).to_string()).warning().unwrap().to_string();
        assert!(warning.contains("without its stored solution"), "{warning}");
    }
}

#[test]
fn a_board_that_cannot_be_played_is_refused_by_name() {
    let mut unsolved = bare(".... .... .... ....");
    unsolved["metadata"] = json!({"norowcol": true});
    for (puzzle, message) in [
        (bare("12345 23451 34512 45123"), "4 rows and 5 columns, and oblong boards are not"),
        (bare("1234.. 3412.. 214321 432143 ..1234 ..3412"), "several grids or overlapping ones"),
        (bare("WORD RDWO OWDR DROW"), "letters or other symbols for digits, such as 'W'"),
        (bare("0123 2301 1032 3210"), "has the digit 0 on a 4×4 board"),
        (bare("1239 3912 2193 9321"), "has the digit 9 on a 4×4 board"),
        (bare("1122 3344 1122 3344"), "digits may repeat in this puzzle's rows"),
        (unsolved, "digits may repeat in this puzzle's rows"),
        (bare("123 231 312"), "the grid is 3×3"),
    ] {
        assert_answers(&puzzle.to_string(), &[message]);
    }
}
