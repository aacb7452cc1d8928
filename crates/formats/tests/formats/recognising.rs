//! Rules that a published puzzle only draws and describes.

use serde_json::{Value, json};
use sparkdoku_engine::{Known, Rule, Setup};
use sparkdoku_formats::read_one;

const SOLUTION: &str =
    "527634189984125763361987542815472396649318257273596418792841635458763921136259874";
const GREY: &str = "#bbbbbb";
const GREEN: &str = "#67f067";
const PURPLE: &str = "#f067f0";

/// `12` is the centre of r1c2, and `12+13` the point halfway to r1c3. `0` and `:` are just outside.
fn point(name: &str) -> [f32; 2] {
    let cells = Vec::from_iter(name.split('+').map(str::as_bytes));
    let sum = |axis: usize| cells.iter().map(|it| f32::from(it[axis] - b'0') - 0.5).sum::<f32>();
    [0, 1].map(|axis| sum(axis) / cells.len() as f32)
}

fn line(cells: &str, colour: &str) -> (&'static str, Value) {
    let points = Vec::from_iter(cells.split(' ').map(point));
    ("lines", json!({"wayPoints": points, "color": colour, "thickness": 10}))
}

fn arrow(cells: &str) -> (&'static str, Value) {
    ("arrows", line(cells, GREY).1)
}

fn shape(at: &str, [width, height]: [f32; 2], fill: &str, more: Value) -> (&'static str, Value) {
    let mut shape = json!({"center": point(at), "width": width, "height": height,
        "backgroundColor": fill, "borderColor": "#000000"});
    shape.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ("overlays", shape)
}

fn disc(at: &str, width: f32, fill: &str, text: &str) -> (&'static str, Value) {
    shape(at, [width; 2], fill, json!({"rounded": true, "text": text, "fontSize": 16}))
}

fn circle(at: &str) -> (&'static str, Value) {
    disc(at, 0.8, "#FFFFFF", "")
}

fn bulb(at: &str) -> (&'static str, Value) {
    disc(at, 0.8, GREY, "")
}

fn text(at: &str, text: &str) -> (&'static str, Value) {
    (
        "overlays",
        json!({"center": point(at), "width": 0, "height": 0, "text": text, "fontSize": 20}),
    )
}

fn shade(at: &str) -> (&'static str, Value) {
    shape(at, [1.0; 2], GREY, json!({}))
}

fn cage(cells: &str, label: &str) -> (&'static str, Value) {
    let cells = Vec::from_iter(cells.split(' ').map(|it| point(it).map(|at| at as u8)));
    ("cages", json!({"cells": cells, "value": label}))
}

/// A SudokuPad puzzle with no givens.
fn drawn(prose: &str, parts: &[(&str, Value)], solution: Option<&str>) -> Setup {
    let region = |at| Vec::from_iter((0..9).map(|it| [at / 3 * 3 + it / 3, at % 3 * 3 + it % 3]));
    let mut puzzle = json!({
        "cells": vec![vec![json!({}); 9]; 9], "regions": Vec::from_iter((0..9).map(region)),
        "lines": [], "arrows": [], "overlays": [], "cages": [], "metadata": {"rules": prose},
    });
    if let Some(solution) = solution {
        puzzle["metadata"]["solution"] = solution.into();
    }
    for (key, part) in parts {
        puzzle[key].as_array_mut().unwrap().push(part.clone());
    }
    read_one(&puzzle.to_string()).unwrap().setup().clone()
}

/// Such as `Whisper 12 13 = 5, AntiKing`.
fn believed(setup: &Setup) -> String {
    let shape = setup.size().shape();
    let written = |rule: &Rule| {
        let places = rule.cells.iter().map(|&cell| shape.position(cell));
        let cells: String =
            places.map(|(row, column)| format!(" {}{}", row + 1, column + 1)).collect();
        let values: String = rule.values.iter().map(|value| format!(" {value}")).collect();
        format!("{:?}{cells}{}{values}", rule.kind, if values.is_empty() { "" } else { " =" })
    };
    Vec::from_iter(setup.rules.iter().map(written)).join(", ")
}

/// What the prose states is believed with the solution, and guessed without it.
#[track_caller]
fn assert_stated(prose: &str, parts: &[(&str, Value)], expected: &str) {
    for solution in [Some(SOLUTION), None] {
        let setup = drawn(prose, parts, solution);
        assert_eq!(believed(&setup), expected, "{prose} ({solution:?})");
        let guesses = if solution.is_some() { 0 } else { setup.rules.len() };
        assert_eq!(setup.published.as_ref().unwrap().guesses, guesses, "{prose}");
        assert_eq!(setup.prepare().unwrap().marks(), [], "{prose}");
    }
}

#[test]
fn a_line_means_what_its_sentence_says() {
    #[rustfmt::skip]
    let cases = [
        ("Neighbours on a line differ by at least five.", "12 13 24 34 44", "Whisper", " = 5"),
        ("Along a line, adjacent digits have a difference of 4 or more.", "11 21 31 41 42", "Whisper", " = 4"),
        ("DUTCH WHISPERS", "11 21 31 41 42", "Whisper", " = 4"),
        ("Lines read the same in both directions.", "13 23 33 44 45", "Palindrome", ""),
        ("Box borders cut a line into segments with the same sum.", "11 12 23 34 25", "RegionSum", ""),
        ("Any three cells in a row on a line hold a low, a middle and a high digit.", "11 12 13 14 15", "EntropicLine", ""),
        ("Any three cells along a line have one of (1,4,7), one of (2,5,8) and one of (3,6,9).", "12 13 14 25 24", "ModularLine", ""),
        ("Digits on a line alternate between odd and even.", "11 12 13 14 15", "ParityLine", ""),
        ("Digits an equal distance from the centre of a line add up to its central digit.", "11 12 22 32 31", "Zipper", ""),
        ("No two digits anywhere on a line are consecutive, and none repeats.", "13 24 34 43 54", "Nabner", ""),
        ("Each pair of neighbours on a line has the same difference.", "12 23 32 41 51", "SameDifference", ""),
        ("A line splits into groups of cells that each sum to ten.", "12 22 23 33 43", "TenLine", " = 10"),
    ];
    for (prose, cells, kind, value) in cases {
        assert_stated(prose, &[line(cells, GREY)], &format!("{kind} {cells}{value}"));
    }
    let example = "Lines are palindromes.\nFor example, 121 (not 123) is no set of consecutive digits on a line.";
    assert_stated(example, &[line("13 23 33 44 45", GREY)], "Palindrome 13 23 33 44 45");
    let renban = "Each line holds a set of non-repeating consecutive digits.";
    assert_stated(renban, &[line("11 12 23 24 15", GREY)], "Renban 11 12 15 23 24");
}

#[test]
fn each_colour_has_its_own_sentence() {
    let parts = [line("12 13 24 34 44", GREEN), line("99 88 77 86 95", PURPLE)];
    for prose in [
        "Pink lines hold a run of consecutive digits, and digits on a green line differ by at least 5.",
        "Whispers\nThey are green. Neighbours differ by at least 5.\nRenban\nPurple ones hold consecutive digits in any order.",
        "Standard German whisper and renban rules apply.",
    ] {
        assert_stated(prose, &parts, "Whisper 12 13 24 34 44 = 5, Renban 77 86 88 95 99");
    }
}

#[test]
fn the_ends_of_a_line_say_where_it_starts() {
    let rising = "Digits on a thermometer increase from its bulb.";
    assert_stated(
        rising,
        &[line("21 22 13 23 12", GREY), bulb("12")],
        "Thermometer 12 23 13 22 21",
    );
    let slow = "Digits on a thermometer increase or stay the same.";
    assert_stated(
        slow,
        &[line("15 16 26 27 36", GREY), bulb("15")],
        "SlowThermometer 15 16 26 27 36",
    );
    let between = "Digits on a line lie between those in its circles.";
    assert_stated(
        between,
        &[line("12 14 23 22", GREY), circle("12"), circle("22")],
        "Between 12 13 14 23 22",
    );
    let sum = "The digits on a line have the same sum as the two circles at its ends.";
    assert_stated(
        sum,
        &[line("11 13 23 22", GREY), circle("11"), circle("22")],
        "DoubleArrow 11 12 13 23 22",
    );
    let diamond = |at| shape(at, [0.55; 2], "#e7e6ff", json!({"angle": 45}));
    let lockout =
        "Two diamonds differ by at least 4, and their line's digits are not between them.";
    assert_stated(
        lockout,
        &[line("11 12 23 24 34", GREY), diamond("11"), diamond("34")],
        "Lockout 11 12 23 24 34 = 4",
    );
}

#[test]
fn pieces_are_joined_and_branches_followed() {
    let palindrome = "Grey lines are palindromes.";
    assert_stated(
        palindrome,
        &[line("23 13", GREY), line("45 44 33", GREY), line("23 33", GREY)],
        "Palindrome 13 23 33 44 45",
    );
    let parts = [line("12 23 13 22", GREY), line("14 23", GREY), bulb("12")];
    assert_stated(
        "Thermometers increase.",
        &parts,
        "Thermometer 12 23 13 22, Thermometer 12 23 14",
    );
    let parts = [line("11 12 23", PURPLE), line("23 24 15", PURPLE), line("23 14", PURPLE)];
    assert_stated("Renban rules apply.", &parts, "Renban 11 12 14 15 23 24");
    let parts = [line("11 12 21 22 11", GREY)];
    assert_eq!(
        believed(&drawn("Lines alternate in parity.", &parts, Some(SOLUTION))),
        "ParityLine 11 12 21 22 11"
    );
}

#[test]
fn an_arrow_starts_in_a_circle_or_a_pill() {
    let prose = "Digits on an arrow add up to the number in its circle or pill.";
    assert_stated(prose, &[arrow("13 23 24 33 42"), circle("13")], "Arrow 13 13 23 24 33 42 = 1");
    let pill = shape("24+25", [1.8, 0.8], "#FFFFFF", json!({"rounded": true}));
    assert_stated(prose, &[arrow("25 26 27"), pill], "Arrow 24 25 25 26 27 = 2");
    let parts = [arrow("23 12"), arrow("13 23 24 33 42"), circle("13")];
    assert_eq!(
        believed(&drawn(prose, &parts, None)),
        "Arrow 13 13 23 24 33 42 = 1, Arrow 13 13 23 12 = 1"
    );
}

#[test]
fn cages_dots_signs_and_shapes_are_read() {
    let (white, black) = (|at| disc(at, 0.3, "#FFFFFF", ""), |at| disc(at, 0.3, "#000000", ""));
    #[rustfmt::skip]
    let cases = [
        ("Digits in a cage sum to its clue and do not repeat.", vec![cage("13 14 24", "14")], "Cage 13 14 24 = 14"),
        ("Cages sum to their clues. Digits may repeat in a cage.", vec![cage("13 14 24", "14"), cage("11 12", "7")], "Cage 11 12 = 7"),
        ("The digits in a cage multiply to its clue.", vec![cage("11 12", "10")], "ProductCage 11 12 = 10 0"),
        ("White dots join consecutive digits, and black dots join digits in a 1:2 ratio. Not all dots are given.", vec![white("13+14"), black("14+15")], "WhiteDot 13 14 = 1, BlackDot 14 15 = 2"),
        ("Digits across a white dot differ by 3.", vec![white("11+12")], "WhiteDot 11 12 = 3"),
        ("A black dot means a ratio of 3:1.", vec![black("47+48")], "BlackDot 47 48 = 3"),
        ("Digits joined by a V sum to 5.", vec![text("23+24", "V")], "Xv 23 24 = 5"),
        ("Digits joined by XI sum to 11.", vec![text("31+41", "XI")], "Cage 31 41 = 11"),
        ("An inequality sign points at the smaller digit.", vec![text("11+12", ">"), text("11+21", "^")], "Inequality 12 11, Inequality 11 21"),
        ("Digits in a circle appear in the four cells around it.", vec![disc("11+22", 0.5, "#FFFFFF", "2 9")], "Quadruple 11 12 21 22 = 2 9"),
        ("Circles hold odd digits, and squares hold even digits.", vec![shape("12", [0.7; 2], GREY, json!({})), bulb("11")], "Even 12, Odd 11"),
        ("A shaded cell is larger than its unshaded neighbours.", vec![shade("21")], "Maximum 21"),
        ("The shaded cells are clones.", vec![shade("11"), shade("26")], "Clone 11 26"),
    ];
    for (prose, parts, expected) in cases {
        assert_stated(prose, &parts, expected);
    }
}

#[test]
fn outside_clues_are_read() {
    let row = "11 12 13 14 15 16 17 18 19";
    for (prose, clue, kind) in [
        ("Outside clues sum the digits between the 1 and the 9.", "8", "Sandwich"),
        ("A clue outside is the sum of the first X digits, where X is the first.", "23", "XSum"),
        ("Skyscraper rules apply.", "4", "Skyscraper"),
        (
            "Numbered rooms: the Nth cell holds the clue, where N is the first digit.",
            "3",
            "NumberedRoom",
        ),
    ] {
        assert_stated(prose, &[text("10", clue)], &format!("{kind} {row} = {clue}"));
    }
    let facing =
        "Skyscraper 21 22 23 24 25 26 27 28 29 = 1, Skyscraper 29 28 27 26 25 24 23 22 21 = 1";
    let clues = [text("20", "1"), text("2:", "1")];
    assert_eq!(believed(&drawn("Skyscraper rules apply.", &clues, None)), facing);
    assert_stated(
        "Outside clues give the sum of the first three digits.",
        &[text("10", "14")],
        "Cage 11 12 13 = 14",
    );
    let pointer = (
        "arrows",
        json!({"wayPoints": [[-0.3, 2.3], [-0.1, 2.1]], "color": "#000000", "thickness": 3}),
    );
    assert_stated(
        "Clues give the sum of their diagonals.",
        &[text("03", "11"), pointer],
        "LittleKiller 12 21 = 11 1",
    );
}

#[test]
fn rules_for_the_whole_board_mind_their_negations() {
    let dot = [disc("13+14", 0.3, "#FFFFFF", "")];
    for (prose, expected) in [
        ("Cells a knight's move apart can't hold the same digit.", "AntiKnight"),
        ("Equal digits may not touch diagonally.", "AntiKing"),
        ("Adjacent cells must not be consecutive.", "NonConsecutive"),
        ("Digits do not repeat on the two main diagonals.", "RisingDiagonal, FallingDiagonal"),
        ("Cells a knight's move apart may hold the same digit.", ""),
        ("Shaded cells a knight's move apart cannot hold the same digit.", ""),
        ("White dots are consecutive. All dots are given.", "WhiteDot 13 14 = 1, NonConsecutive"),
        ("White dots are consecutive. Not all dots are given.", "WhiteDot 13 14 = 1"),
        ("White dots are consecutive (there is no negative constraint).", "WhiteDot 13 14 = 1"),
    ] {
        assert_eq!(believed(&drawn(prose, &dot, None)), expected, "{prose}");
    }
    let broken = "Cells a knight's move apart can't hold the same digit.";
    assert_eq!(believed(&drawn(broken, &[], Some(SOLUTION))), "");
}

#[test]
fn one_mark_that_breaks_a_guess_drops_it_for_all_its_like() {
    let parts =
        [line("12 13 24 34 44", GREEN), line("98 88 97 86 96", GREEN), line("13 14", GREEN)];
    assert_eq!(believed(&drawn("Green lines are German whispers.", &parts, Some(SOLUTION))), "");
}

#[test]
fn looks_alone_need_a_solution_and_more_than_a_lucky_fit() {
    let parts = [line("12 13 24 34 44", GREEN), line("98 88 97 86 96", GREEN)];
    let both = "Whisper 12 13 24 34 44 = 5, Whisper 98 88 97 86 96 = 5";
    assert_eq!(believed(&drawn("Es gelten die üblichen Regeln.", &parts, Some(SOLUTION))), both);
    assert_eq!(believed(&drawn("", &parts, None)), "");
    let rows = [line("11 19", PURPLE), line("21 29", PURPLE)];
    assert_eq!(believed(&drawn("", &rows, Some(SOLUTION))), "");
    assert_eq!(believed(&drawn("", &[line("12 13", GREEN)], Some(SOLUTION))), "");
    assert_eq!(believed(&drawn("Each line is either a whisper or a renban.", &parts, None)), "");
}

/// An f-puzzles object with these of the solution's rows as givens.
fn declared(prose: &str, rows: usize, marks: Value) -> Setup {
    let given = |at: usize| json!({"value": SOLUTION.as_bytes()[at] - b'0', "given": true});
    let cell = |at: usize| if at >= 81 - rows * 9 { given(at) } else { json!({}) };
    let grid =
        Vec::from_iter((0..9).map(|row| Vec::from_iter((0..9).map(|it| cell(row * 9 + it)))));
    let mut puzzle = json!({"size": 9, "grid": grid, "ruleset": prose});
    puzzle.as_object_mut().unwrap().extend(marks.as_object().unwrap().clone());
    read_one(&puzzle.to_string()).unwrap().setup().clone()
}

#[test]
fn prose_can_give_a_declared_mark_another_meaning() {
    let palindrome = json!({"palindrome": [{"lines": [["R1C2", "R1C3", "R2C4"]]}]});
    let dot = json!({"difference": [{"cells": ["R1C1", "R1C2"]}]});
    let cage = json!({"killercage": [{"cells": ["R1C3", "R2C3", "R2C4"], "value": "12"}]});
    for (prose, marks, expected) in [
        ("Digits along a grey line differ by at least 5.", &palindrome, "Whisper 12 13 24 = 5"),
        ("Grey lines are palindromes.", &palindrome, "Palindrome 12 13 24"),
        ("Red lines are palindromes. Grey lines are whispers.", &palindrome, "Palindrome 12 13 24"),
        ("Grey lines are palindromes, and lie in two boxes.", &palindrome, "Palindrome 12 13 24"),
        ("Digits across a dot have a difference of 3.", &dot, "WhiteDot 11 12 = 3"),
        ("Cages show their sums. Digits may repeat in cages.", &cage, ""),
        ("Cages show their sums, but one cage is lying.", &cage, ""),
        ("Cages show their sums. A doubler counts twice.", &cage, ""),
    ] {
        let setup = declared(prose, 0, marks.clone());
        assert_eq!(believed(&setup), expected, "{prose}");
        assert_eq!(setup.prepare().unwrap().marks(), declared("", 0, marks.clone()).rules);
    }
}

#[test]
fn a_mark_with_a_meaning_that_we_do_not_know_marks_no_right_digit() {
    let arrow = json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R1C3"]]}]});
    let puzzle =
        declared("A circle counts the prime digits on its arrow.", 0, arrow).check().unwrap();
    assert_eq!(puzzle.known(), Known::Nothing);
    assert!(puzzle.is_solved_by(&SOLUTION.parse().unwrap()));
}

#[test]
fn the_rules_are_known_only_if_they_have_one_solution() {
    let known = |prose, solution: Value| {
        // In each column, the digits of rows 1 and 2 may swap. Only the line tells them apart.
        let cells = Vec::from_iter((1..=7).map(|column| format!("R1C{column}")));
        let line = json!([{"lines": [cells], "outlineC": GREY, "width": 0.3}]);
        let setup = declared(prose, 7, json!({"line": line, "solution": solution}));
        setup.check().unwrap().known()
    };
    assert_eq!(known("Digits on the line are shy.", json!(SOLUTION)), Known::Solution);
    assert_eq!(known("Digits on the line are shy.", json!(null)), Known::Nothing);
    assert_eq!(known("The line is a palindrome.", json!(null)), Known::Nothing);
    assert_eq!(known("Digits on the line alternate in parity.", json!(SOLUTION)), Known::Rules);
}
