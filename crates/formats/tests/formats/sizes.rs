//! Tall boxes, the less common sizes, and the boards that the engine lacks, which are refused by name.

use serde_json::json;
use sparkdoku_engine::{Grid, Rule, Setup, Size, tall_boxes};
use sparkdoku_formats::{Format, PlayedGrid, VariantFormat};

use crate::{
    samples::*,
    text::{banded, laid_out, read},
};

#[track_caller]
fn assert_tall(text: &str, line: &str) {
    let clues: Grid = line.parse().unwrap();
    let boxes = vec![tall_boxes(clues.size()).unwrap()];
    assert_eq!(read_variant(text).setup(), &Setup::new(clues, boxes), "{text}");
}

fn unsupported(side: usize) -> String {
    format!("line 1: the grid is {side}×{side}, and the supported sizes are 4 to 16")
}

#[test]
fn tall_boxes_are_read_however_they_are_drawn() {
    let line = easy(Size::Six, 1).clues().to_string();
    for (gap, bar, ruler) in [
        (" ", " | ", "----+-----+----"),
        ("", " ", ""),
        (" ", "  ", "# lower half"),
        ("", "", "------"),
        ("│", "┃", "━━━╋━━━╋━━━"),
    ] {
        let tall = banded(&laid_out(&line, 2, gap, bar), 3, ruler);
        assert_tall(&tall, &line);
        assert_eq!(read(&banded(&laid_out(&line, 3, gap, bar), 2, ruler)), [&*line]);
    }
    assert_tall(&laid_out(&line, 2, "", "|").join("\n"), &line);
    let twelve = easy(Size::Twelve, 1).clues().to_string();
    assert_tall(&banded(&laid_out(&twelve, 3, " ", " | "), 4, "-----"), &twelve);
}

/// Two thirds of a grid that keeps the size's usual boxes.
fn shifted(size: Size) -> Grid {
    let (side, height) = (size.side(), size.box_rows());
    let value = |at: usize| {
        let (row, column) = (at / side, at % side);
        let digit = (row % height * size.box_columns() + row / height + column) % side + 1;
        if (row + 2 * column) % 3 == 1 { 0 } else { digit as u8 }
    };
    Grid::from_values(size, &Vec::from_iter((0..size.area()).map(value)))
}

#[test]
fn every_size_is_read_back_from_every_format_that_holds_it() {
    let mut faults = Vec::new();
    for &size in Size::ALL {
        let (grid, line) = (shifted(size), shifted(size).to_string());
        let position = read_variant(&line).position();
        let write = |format: Format, position: &PlayedGrid| {
            format!("{}{1}\n{1}\n{2}", format.header(), format.write(position), format.footer())
        };
        for (format, name) in Format::ALL.into_iter().filter(|it| it.0 != Format::PencilMarks) {
            let found = read(&write(format, &position));
            if found != [&*line; 2] {
                faults.push(format!("{size} {name}: {found:?}"));
            }
        }
        if Format::PencilMarks.holds(size) {
            let marks = Format::PencilMarks.write(&position);
            let board = read_variant(&marks).position().board().clone();
            assert!(grid.filled().all(|(cell, digit)| board[cell] == Some(digit)), "{marks}");
        }
        assert_eq!(read(&format!("{line} 2.3")), [&*line]);
        let solo = VariantFormat::Solo.write(&Setup::classic(grid), None);
        match size.has_boxes() {
            true => assert_eq!(read(&solo.unwrap()), [line]),
            false => assert_eq!(solo, Err("its boards have boxes or regions")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_slip_in_a_9x9_does_not_make_it_another_size() {
    let rows = Vec::from_iter(JUDGE_ROWS.lines());
    for (count, message) in
        [(8, "puzzle has 8 rows, expected 9"), (7, "puzzle has 7 rows, expected 9")]
    {
        assert_eq!(read(&rows[..count].join("\n")), [format!("line 1: {message}")]);
    }
    let corner = Vec::from_iter(rows[..8].iter().map(|row| &row[..8])).join("\n");
    assert_eq!(read(&corner), ["line 1: row has 8 cells, expected 9"]);
    assert_eq!(read(&JUDGE_LINE[..49]), ["line 1: line has 49 cells, expected 36"]);
}

#[test]
fn a_7x7_with_its_regions_beside_it_is_a_jigsaw() {
    let regions = ["1111222", "1112222", "3333444", "3334444", "5555666", "5556666", "7777777"];
    let regions = regions.concat();
    let line = format!("1{}", ".".repeat(48));
    let rules = Vec::from_iter(Rule::jigsaw(Size::Seven, regions.as_bytes()));
    assert_eq!(read_variant(&format!("{line} {regions}")).setup().rules, rules);
}

#[test]
fn a_board_with_no_boxes_has_no_regions_in_f_puzzles() {
    for size in [Size::Five, Size::Nine] {
        let setup = Setup::new(shifted(size), Rule::layout(size, &[]));
        let written = VariantFormat::FPuzzles.write(&setup, None).unwrap();
        assert_eq!(written.matches(r#""region":"#).count(), size.area());
        assert_eq!(written.matches(r#""region":null"#).count(), size.area());
        assert!(!written.contains("Normal sudoku"));
    }
}

#[test]
fn another_size_gets_one_message() {
    for side in [18, 20, 25, 36] {
        let value = |at: usize| if at % 3 == 1 { 0 } else { (at + at / side) % side + 1 };
        let values: Vec<usize> = (0..side * side).map(value).collect();
        let rows: Vec<_> = values.chunks(side).collect();
        let bare = |list: String| list.replace(['[', ']', ','], "");
        let text = Vec::from_iter(rows.iter().map(|row| bare(format!("{row:?}")))).join("\n");
        for text in [format!("{rows:?}"), bare(format!("{values:?}")), text] {
            let text = format!("{text}\n{JUDGE_ROWS}");
            assert_eq!(read(&text), [&*unsupported(side), JUDGE_LINE], "{text}");
        }
    }
    for gap in ["", "\n"] {
        assert_eq!(read(&format!("A.C.E..HI.K..NO.QRS.UV..Y{gap}").repeat(25)), [unsupported(25)]);
    }
    let narrow: String = JUDGE_ROWS.lines().map(|row| format!("{}\n", &row[..8])).collect();
    assert_eq!(read(&narrow), ["line 1: row has 8 cells, expected 9"]);
}

#[test]
fn another_size_is_named_in_a_table_and_in_any_field_of_json() {
    for row in ["1..4.6.8.A..D.F..I", "A.C.E..HI.K..NO.QRS.UV..Y"] {
        let (line, side) = (row.repeat(row.len()), row.len());
        let rows = laid_out(&line.replace('.', " "), 1, "", "|");
        let ruler = vec!["-"; side].join("|");
        for text in [
            json!({"today": line}).to_string(),
            json!({"today": Vec::from_iter(line.chars())}).to_string(),
            format!("|{}|\n|{ruler}|\n|{}|", rows[0], rows[1..].join("|\n|")),
            format!("{}\n{ruler}\n{}", rows[0], rows[1..].join("\n")),
        ] {
            assert_eq!(read(&text), [unsupported(side)], "{text}");
        }
    }
}

#[test]
fn a_title_of_25_letters_is_not_a_row() {
    assert_eq!(read(&format!("The puzzles of Wednesday week\n1\n{JUDGE_ROWS}")), [JUDGE_LINE]);
}
