//! What each command does with a published puzzle whose rules are not all known.

use serde_json::{Value, json};

use crate::{SMALL, run};

const SOLUTION: &str = "4123234114323214";
/// It has several solutions, and some cells that all of them share.
const OPEN: &str = "4123234.........";

/// On one line.
fn puzzle(clues: &str, prose: &str, solution: Option<&str>) -> String {
    let cell = |clue: &u8| match clue {
        b'.' => json!({}),
        digit => json!({"value": digit - b'0', "given": true}),
    };
    let rows = clues.trim().as_bytes().chunks(4);
    let grid: Value = rows.map(|row| row.iter().map(cell).collect::<Value>()).collect();
    format!("{}\n", json!({"size": 4, "grid": grid, "ruleset": prose, "solution": solution}))
}

fn with_solution() -> String {
    puzzle(OPEN, "Every 1 is shy.", Some(SOLUTION))
}

fn with_nothing() -> String {
    puzzle(OPEN, "Every 1 is shy.", None)
}

#[test]
fn solve_prints_the_setters_solution_and_says_so() {
    let (status, output, errors) = run(&["solve"], with_solution());
    assert_eq!((status, output.trim()), (0, SOLUTION));
    assert!(errors.starts_with("line 1: this is the setter's solution"), "{errors}");
}

#[test]
fn with_nothing_known_there_is_no_solution_to_print_or_explain() {
    for command in [&["solve"][..], &["explain"], &["explain", "--json"]] {
        let (status, output, errors) = run(command, with_nothing());
        assert!(status == 1 && output.contains("unknown solution"), "{output}");
        assert_eq!(
            errors,
            "line 1: neither all the rules of this puzzle nor a solution is known\n"
        );
    }
}

#[test]
fn rate_says_unrated_in_its_usual_columns() {
    for (input, solution) in [(with_solution(), SOLUTION), (with_nothing(), "")] {
        assert_eq!(run(&["rate"], input.clone()), (0, format!("{OPEN}\t\tunrated\t\n"), "".into()));
        let (status, output, _) = run(&["rate", "--csv"], input);
        let row = format!("{OPEN},unrated,,,{solution}");
        assert_eq!((status, output.lines().nth(1)), (0, Some(&*row)));
    }
}

#[test]
fn count_says_that_there_may_be_other_rules() {
    let count = |input: String| run(&["count", "--limit", "100"], input);
    for input in [with_solution(), with_nothing()] {
        let (status, output, errors) = count(input);
        assert_eq!((status, output), (0, count(OPEN.into()).1));
        assert!(errors.contains("may have others"), "{errors}");
    }
}

#[test]
fn explain_goes_as_far_as_the_known_rules_do() {
    let (status, output, errors) = run(&["explain", "--json"], with_solution());
    assert!(status == 0 && errors.contains("may stop short"), "{errors}");
    let explained: Value = serde_json::from_str(&output).unwrap();
    let steps = explained["steps"].as_array().unwrap();
    let placed = steps.iter().flat_map(|step| step["place"].as_array().unwrap());
    let placed = Vec::from_iter(placed.map(Value::to_string));
    assert_eq!(placed, ["[2,4,1]"]);
}

#[test]
fn a_classic_puzzle_with_prose_prints_as_a_classic_one() {
    for command in [&["solve"][..], &["rate"], &["count"], &["convert", "--to", "line"]] {
        assert_eq!(run(command, puzzle(SMALL, "Have fun.", Some(SOLUTION))), run(command, SMALL));
    }
}

#[test]
fn dedupe_keeps_puzzles_that_differ_only_in_their_words() {
    let other = puzzle(OPEN, "Every 2 is shy.", None);
    let input = [with_nothing(), other, with_nothing(), with_solution()].concat();
    for command in [&["dedupe"][..], &["dedupe", "--canonical"]] {
        assert_eq!(run(command, input.clone()).1.lines().count(), 3);
    }
}

#[test]
fn print_and_convert_take_them_and_make_up_no_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheets.pdf");
    let both = with_solution() + &with_nothing();
    let key = folder.path().join("key.pdf");
    for answers in [&["--solutions"][..], &["--answers", key.to_str().unwrap()]] {
        let command = [&["print", "--output", path.to_str().unwrap()], answers].concat();
        let (status, _, errors) = run(&command, both.clone());
        assert_eq!((status, &*errors), (0, "puzzle 2: no solution is known, so none is printed\n"));
    }
    assert!(path.exists());
    for (input, answer) in [(with_solution(), SOLUTION), (with_nothing(), "unknown solution")] {
        let (status, link, errors) = run(&["convert", "--to", "link"], input);
        assert_eq!((status, &*errors), (0, ""));
        assert_eq!(run(&["solve"], link).1.trim(), answer);
    }
}
