//! JSON, and the lists of programming languages.

use serde_json::json;
use sparkdoku_engine::Puzzle;
use sparkdoku_formats::Reader;

use crate::{
    samples::*,
    text::{assert_answers, read},
};

const SMALL: &str = "...3..4114..3...";

fn numbers(line: &str) -> Vec<Vec<u32>> {
    let values: Vec<u32> = line.chars().map(|it| it.to_digit(10).unwrap_or(0)).collect();
    values.chunks(values.len().isqrt()).map(Vec::from).collect()
}

fn solution() -> String {
    Puzzle::new(JUDGE_LINE.parse().unwrap()).unwrap().solution().to_string()
}

#[test]
fn a_grid_is_found_wherever_it_is_in_json() {
    let (rows, solved) = (numbers(JUDGE_LINE), numbers(&solution()));
    for value in [
        json!({"a title": "One, \"two\" [3] {4} # 5", "board": rows, "solution": solved}),
        json!({"result": {"grids": [{"value": rows, "complete": solved}], "ok": true}}),
        json!({"cells": rows.concat(), "box": [3, 3], "times": [12, 30, 45, 50], "x": [[1, 2]]}),
        json!({"mission": JUDGE_LINE, "tags": ["easy", "2024-01-01"], "id": 1234567890123456u64}),
        json!({"rows": Vec::from_iter(JUDGE_ROWS.replace('0', " ").lines()), "flags": [true]}),
        json!({"board": rows, "order": Vec::from_iter(20..56), "errors": vec![[0; 9]; 9]}),
        json!({"board": rows, "fixed": JUDGE_LINE.replace(char::is_numeric, "1").replace('.', "0")}),
        json!({"board": rows, "id": "550e8400-e29b-41d4-a716-446655440000", "sum": "0a1b".repeat(16)}),
        json!([{"puzzle": JUDGE_ROWS, "fixed": vec![[true; 9]; 9], "question": "Who solves it?"}]),
    ] {
        for text in [format!("{value}"), format!("{value:#}")] {
            assert_eq!(read(&text), [JUDGE_LINE], "{text}");
        }
    }
}

#[test]
fn json_keeps_its_order_and_its_line_numbers() {
    let text = format!(
        "{{\n\"z\": \"{JUDGE_LINE}\",\n\"puzzle\": \"{}\",\n\"a\":\n{:?}\n}}",
        &JUDGE_LINE[1..],
        numbers(SMALL)
    );
    assert_eq!(read(&text), [JUDGE_LINE, "line 3: line has 80 cells, expected 81", SMALL]);
    assert_eq!(Reader::default().read_all(&text)[2].as_ref().unwrap().line(), 5);
}

#[test]
fn the_lists_of_programming_languages_are_read() {
    for text in [
        "int[][] a = new int[][] {{0,0,0,3}, {0,0,4,1}, {1,4,0,0}, {3,0,0,0}};",
        "int a[4][4] =\n{\n {0,0,0,3}, // top\n {0,0,4,1}, /* it's, 2 */\n {1,4,0,0},\n {3,0,0,0},\n};",
        "char a[] = {\n'.','.','.','3','.','.','4','1',\n'1','4','.','.','3','.','.','.'};",
        "var a = new[] {\n new[] {0,0,0,3},\n new[] {0,0,4,1},\n new[] {1,4,0,0},\n new[] {3,0,0,0}\n};",
        "a := [4][4]int{{-1,-1,-1,3}, {-1,-1,4,1}, {1,4,-1,-1}, {3,-1,-1,-1}}",
        "char *a[] = {\"...3\", \"..41\", \"14..\", \"3...\"};",
        "char *a[] = {\n \"...3..4114..3...\"\n};",
        "[[0., 0., 0., 3.], [0., 0., 4., 1.], [1., 4., 0., 0.], [3., 0., 0., 0.]]",
        "[\n0003,\n0041,\n1400,\n3000\n]",
        "{\"puzzle\"\n:\n\"...3..4114..3...\"\n}",
        "vec![vec![0,0,0,3], vec![0,0,4,1], vec![1,4,0,0], vec![3,0,0,0]]",
        "val a = arrayOf(\n intArrayOf(0,0,0,3),\n intArrayOf(0,0,4,1),\n intArrayOf(1,4,0,0),\n intArrayOf(3,0,0,0)\n)",
        "<div>\n<pre>[[0,0,0,3], [0,0,4,1],\n[1,4,0,0], [3,0,0,0]]</pre>\n</div>",
        "((0,0,0,3), (0,0,4,1), (1,4,0,0), (3,0,0,0))",
        "{'day': 'May 3, 2024', 'ok': True, 'grid': [(0,0,0,3), (0,0,4,1), (1,4,0,0), (3,0,0,0)]}",
        "const game = {\n  size: 4,\n  board: ['...3', '..41', '14..', '3...'],\n};",
        "[[0,0,0,3], [0,0,4,1], [1,4,0,0], [3,0,0,0]",
        "[0, 0, 0, 3]\n[0, 0, 4, 1]\n[1, 4, 0, 0]\n[3, 0, 0, 0]",
    ] {
        assert_eq!(read(text), [SMALL], "{text}");
    }
}

#[test]
fn a_labelled_solution_after_its_puzzle_is_passed_over() {
    let (rows, solved) = (numbers(JUDGE_LINE), numbers(&solution()));
    for label in ["\nOutput: ", " expected = ", "\n\nThe result:\n"] {
        assert_eq!(read(&format!("Input: {rows:?}{label}{solved:?}")), [JUDGE_LINE], "{label}");
    }
    assert_eq!(read(&json!({"solution": solution()}).to_string()), [solution()]);
    assert_eq!(read(&format!("Output: {solved:?}")), [solution()]);
    assert_eq!(read(&format!("{rows:?}\n{solved:?}")), [JUDGE_LINE, &solution()]);
}

#[test]
fn a_large_document_gives_its_puzzles_before_it_ends() {
    let games = vec![json!({"board": numbers(JUDGE_LINE), "level": "easy"}); 1000];
    let text = format!("{:#}", json!({"games": games, "solutions": vec![solution(); 4000]}));
    let (mut reader, mut lines) = (Reader::default(), Vec::new());
    for (at, line) in text.lines().enumerate() {
        for record in reader.read(&format!("{line}\n")).into_iter().map(Result::unwrap) {
            assert_eq!(record.grid().to_string(), JUDGE_LINE);
            assert!(at < record.line() + 20_000);
            lines.push(record.line());
        }
    }
    lines.extend(reader.finish().into_iter().map(|record| record.unwrap().line()));
    let starts = text.lines().zip(1..).filter(|(line, _)| line.contains("board"));
    assert_eq!(lines, Vec::from_iter(starts.map(|(_, number)| number + 1)));
}

#[test]
fn json_that_is_cut_short_too_deep_or_about_something_else_gets_one_message() {
    let cut = format!("[\n\"{JUDGE_LINE}\",\n\"9...5");
    assert_eq!(read(&cut), [JUDGE_LINE, "line 3: the list is damaged or cut short"]);
    let lines = format!("{{\"puzzle\": \"9...5\n{{\"puzzle\": \"{JUDGE_LINE}\"}}");
    assert_eq!(read(&lines), ["line 1: the list is damaged or cut short", JUDGE_LINE]);
    assert_eq!(read(&"[".repeat(60_000)), ["line 1: lists are nested deeper than the limit of 32"]);
    let other = format!("{:#}", json!({"name": "a", "sizes": [1, 2, 3]}));
    assert_eq!(read(&other), ["line 1: no puzzle found in the JSON or list that starts here"]);
}

fn fpuzzles() -> String {
    let cell =
        |&value: &u32| if value > 0 { json!({"value": value, "given": true}) } else { json!({}) };
    let rows =
        Vec::from_iter(numbers(SMALL).iter().map(|row| Vec::from_iter(row.iter().map(cell))));
    format!("{{\"size\": 4,\n\"grid\": {}}}", json!(rows))
}

#[test]
fn a_syntax_error_in_fpuzzles_is_named_with_its_place() {
    for (slip, message) in [
        ("[[{} {},", "line 2: the JSON has a syntax error at column 14"),
        ("[[{'c': 1},", "line 2: the JSON has a syntax error at column 12"),
        ("[[{\"c\": 1,},", "column 19: a comma stands before the closing bracket"),
    ] {
        assert_answers(&fpuzzles().replace("[[{},", slip), &[message]);
    }
}

#[test]
fn a_syntax_error_in_a_large_collection_spoils_only_its_part() {
    for gap in [",\n", ","] {
        let one = fpuzzles().replace('\n', "");
        let read = read(&format!("{{ \"all\": [{one}{}]}}", vec![&*one; 2000].join(gap)));
        assert!(read[0].starts_with("line 1: the JSON has a syntax error"), "{}", read[0]);
        assert!(read.len() > 1300 && read[1..].iter().all(|it| it == SMALL), "{}", read.len());
    }
}

#[test]
fn a_rule_holds_for_all_of_a_large_collection() {
    let json = json!({"diagonals": true, "games": vec![JUDGE_LINE; 3000]}).to_string();
    for text in [json.replace('"', "'"), json] {
        assert_answers(&text, &["'diagonals' gives this puzzle other rules"; 3000]);
    }
}
