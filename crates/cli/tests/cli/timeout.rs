//! `--timeout`. No machine finishes these puzzles in the time that they are given.

use tempfile::TempDir;

use crate::{SMALL, run};

const SLOW: &str = include_str!("../fixtures/slow-12-miracle.json");
const STOPPED: &str = "line 1: stopped after 0.05 s; --timeout allows more\n";

fn hurried(command: &[&str], input: &str) -> (i32, String, String) {
    run(&[command, &["--timeout", "0.05"]].concat(), input)
}

#[test]
fn a_slow_puzzle_gets_a_message_and_the_rest_go_on() {
    let quick = format!(
        "{}\n",
        "123456789456789123789123456".to_owned()
            + "231564897564897231897231564"
            + "31264597864597831297831264."
    );
    let input = format!("{}\n{quick}", SLOW.trim());
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out.pdf");
    for command in [
        &["solve"][..],
        &["solve", "--threads", "1"],
        &["count"],
        &["rate"],
        &["rate", "--csv"],
        &["candidates"],
        &["check"],
        &["explain"],
        &["explain", "--json"],
        &["print", "-o", path.to_str().unwrap()],
    ] {
        let (status, output, errors) = hurried(command, &input);
        assert_eq!((status, &*errors), (2, STOPPED), "{command:?}");
        assert_eq!(output, run(command, &*quick).1);
    }
}

#[test]
fn counting_stops_on_every_size() {
    for side in [9, 16] {
        let counted = hurried(&["count", "--limit", "1000000000000000"], &".".repeat(side * side));
        assert_eq!(counted, (2, String::new(), STOPPED.into()));
    }
}

#[test]
fn a_link_is_written_without_a_solution_that_takes_too_long() {
    let (status, json, remark) = hurried(&["convert", "--to", "fpuzzles"], SLOW);
    assert!(status == 0 && json.contains("antiknight") && !json.contains("\"solution\""));
    assert!(remark.starts_with("line 1: written without its solution"));
}

#[test]
fn each_new_puzzle_has_its_own_time() {
    let order = "generate --size 16 --technique jellyfish --count 2 --seed 1 --timeout 0.001";
    let (status, output, errors) = run(&Vec::from_iter(order.split(' ')), "");
    assert_eq!((status, &*output, errors.lines().count()), (2, "", 2));
    assert!(errors.contains("new puzzle 2: stopped after 0.001 s"));
}

#[test]
fn the_value_is_a_number_of_seconds() {
    assert_eq!(run(&["solve", "--timeout", "0"], SMALL).0, 0);
    for value in ["--timeout=-1", "--timeout=nan", "--timeout=1e99", "--timeout=soon"] {
        let (status, _, errors) = run(&["solve", value], "");
        assert!(status == 2 && errors.contains("expected a number of seconds"), "{errors}");
    }
}
