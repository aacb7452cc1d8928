//! The commands for a setter.

use serde_json::{Value, json};

use crate::{SMALL, run};

const LOOSE: &str = "size 4\nthermo r1c1-r1c4\n";
const BROKEN: &str =
    "size 4\ngiven 3 r1c4\ngiven 4 1 r2c3 r2c4\ngiven 1 4 r3c1 r3c2\ncage 7 r4c2 r4c3\n";

fn object(command: &str, input: &str) -> (i32, Value) {
    let (status, output, _) = run(&[command, "--json"], input);
    (status, serde_json::from_str(&output).unwrap())
}

#[test]
fn candidates_are_a_line_of_json_or_a_grid_that_reads_back() {
    let (status, found) = object("candidates", LOOSE);
    assert_eq!(
        (status, &found["candidates"][0], &found["candidates"][4]),
        (0, &json!([1]), &json!([3, 4]))
    );
    assert_eq!(run(&["count", "--limit", "99"], run(&["candidates"], LOOSE).1).1, "12\n");
    assert_eq!(run(&["candidates"], BROKEN), (1, "no solution\n".into(), String::new()));
    let (_, lines, _) = run(&["candidates", "--json"], [LOOSE, BROKEN, SMALL].concat());
    assert_eq!(
        Vec::from_iter(lines.lines().map(|it| it.contains("no solution"))),
        [false, true, false]
    );
}

#[test]
fn each_suggestion_leaves_as_many_solutions_as_it_says() {
    let (status, report) = object("check", LOOSE);
    assert_eq!((status, &report["count"], &report["exact"]), (1, &json!(12), &json!(true)));
    assert_ne!(report["solutions"][0], report["solutions"][1]);
    let text = run(&["check"], LOOSE).1;
    let suggestions = Vec::from_iter(text.lines().filter_map(|it| it.strip_prefix("suggestion: ")));
    assert!(!suggestions.is_empty());
    for line in suggestions {
        let count = run(&["count", "--limit", "99"], [LOOSE, line].concat()).1;
        assert!(line.ends_with(&format!("leaves {}", count.trim())), "{line}");
    }
}

#[test]
fn a_broken_puzzle_gets_its_conflict_and_a_finished_one_its_spare_clues() {
    let (status, report) = object("check", BROKEN);
    assert_eq!((status, &report["count"]), (1, &json!(0)));
    assert!(report["conflict"].to_string().contains("cage 7 r4c2 r4c3"));
    let (status, text, _) = run(&["check"], BROKEN.replace("cage 7", "cage 3") + "odd r1c4");
    assert!(status == 0 && text.contains("redundant: the grey circle in r1c4\n"), "{text}");
}

#[test]
fn a_layout_is_completed_at_the_level_on_any_number_of_threads() {
    let layout = "size 6\ngiven 2 r6c6\nthermo r1c1-r1c4\ncage 7 r4c1 r5c1\n";
    let order = ["generate", "--from", "-", "--level", "medium", "--seed", "1", "--count", "2"];
    let (status, made, _) = run(&order, layout);
    assert_eq!(run(&[&order[..], &["--threads", "1"]].concat(), layout).1, made);
    assert_eq!((status, run(&["rate"], &*made).1.matches("\tmedium\t").count()), (0, 2));
    let text = run(&["convert", "--to", "text"], made).1;
    assert_eq!(text.matches("given 2 r6c6\nthermo r1c1 r1c2 r1c3 r1c4\n").count(), 2);
    for (input, reason) in [(BROKEN, "no solution"), (&LOOSE.repeat(2), "line 3: a second puzzle")]
    {
        let (status, made, errors) = run(&order, input);
        assert!(status == 2 && made.is_empty() && errors.contains(reason), "{errors}");
    }
}

#[test]
fn explain_goes_as_far_as_logic_does_and_then_says_why_it_stops() {
    let (status, text, _) = run(&["explain"], LOOSE);
    assert!(status == 1 && text.contains("\n1. ") && text.ends_with("\nmultiple solutions\n"));
    let (_, explained) = object("explain", LOOSE);
    assert_eq!(explained["steps"].as_array().unwrap().len(), text.lines().count() - 2);
    assert_eq!(explained["error"], "multiple solutions");
    assert_eq!(run(&["explain"], "size 4").1, "multiple solutions\n");
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("steps.html");
    assert_eq!(run(&["explain", "-o", path.to_str().unwrap()], LOOSE).0, 1);
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains("Step 1") && !page.contains("Solution 1"));
}

#[test]
fn a_rule_that_was_wrongly_guessed_from_the_words_does_not_count() {
    let mut setup = sparkdoku_formats::read_one(BROKEN).unwrap().setup().clone();
    let published = setup.published_mut();
    (published.prose, published.guesses) = ("Cages.".into(), 1);
    let code = sparkdoku_engine::Code::new(&setup, &[]).link(None);
    assert_eq!(run(&["candidates"], &*code).0, 0);
    assert!(run(&["convert", "--to", "text"], code).1.ends_with("given 4 r3c2\n"));
}
