//! The saved games of other programs.

use serde_json::json;
use sparkdoku_engine::Size;

use crate::{
    samples::*,
    text::{banded, digits, laid_out, position, read},
};

#[test]
fn simple_sudokus_moves_are_passed_over() {
    let grid = banded(&laid_out(JUDGE_LINE, 3, "", "|"), 3, "-----------");
    assert_eq!(read(&format!("{grid}\n\nI017\nE02008\nE02001\nI038\n{grid}")), [JUDGE_LINE; 2]);
}

#[test]
fn opensudokus_current_export_is_read() {
    for (version, color) in [(4, ""), (5, "3|")] {
        let cell = |clue| match clue {
            '.' => format!("0|1|4|{color}1|"),
            _ => format!("{clue}|0|0|{color}0|"),
        };
        let cells: String = JUDGE_LINE.chars().map(cell).collect();
        let read = position(&format!(
            "<opensudoku2 version=\"3\">\n<folder name=\"Easy\">\n\
             <game state=\"1\" cells_data=\"version: {version}&#10;{cells}\" />\n</folder>\n</opensudoku2>"
        ));
        assert_eq!(read.clues().to_string(), JUDGE_LINE);
        assert_eq!(read.notes(Size::Nine.shape().cell(0, 1).unwrap()), digits(&[1, 3]));
    }
}

#[test]
fn a_ksudoku_save_is_named() {
    let values = JUDGE_LINE.replace(|it: char| it != '.', "b").replace('.', "_");
    let text = format!(
        "<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help=\"0\">\n  <puzzle>\n   <graph order=\"9\"/>\n   \
         <values>{values}</values>\n  </puzzle>\n </game>\n</ksudoku>\n{JUDGE_LINE}"
    );
    let message = "line 2: this is a saved game of KSudoku, which is not supported";
    assert_eq!(read(&text), [message, JUDGE_LINE]);
}

#[test]
fn a_gnome_sudoku_save_is_named() {
    let cell = |(at, clue): (usize, char)| {
        let value = clue.to_digit(10).unwrap_or(0);
        json!({"position": [at / 9, at % 9], "value": value, "fixed": value > 0, "earmarks": [1, 2, 3, 4]})
    };
    let save = json!({"cells": Vec::from_iter(JUDGE_LINE.char_indices().map(cell))});
    for text in [format!("{save}"), format!("{save:#}")] {
        assert_eq!(
            read(&text),
            ["line 1: this is a saved game of GNOME Sudoku, which is not supported"]
        );
    }
}

#[test]
fn a_root_element_may_take_several_lines() {
    let text = "<?xml version=\"1.0\"?>\n\n<board xmlns:k=\"http://a.org/k\"\n k:v=\"a\">\n<row>0025</row>\n</board>";
    assert!(matches!(&read(text)[..], [only] if only.contains("root <board>")), "{:?}", read(text));
}

#[test]
fn other_xml_is_named_by_its_root() {
    let cells = String::from_iter((1..=9).map(|at| format!("  <cell at=\"{at}\">{at}</cell>\n")));
    assert_eq!(
        read(&format!("<?xml version=\"1.0\"?>\n<board>\n{cells}</board>")),
        ["line 2: this is XML with the root <board>, and only OpenSudoku's XML is supported"]
    );
}
