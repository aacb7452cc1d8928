//! Tall boxes, and the boards that the engine lacks, which are refused by name.

use serde_json::json;
use sparkdoku_engine::{Grid, Setup, Size, tall_boxes};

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
    format!("line 1: the grid is {side}×{side}, and the supported sizes are 4, 6, 9, 12 and 16")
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

#[test]
fn another_size_gets_one_message() {
    for side in [8, 10, 20, 25, 36] {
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
    assert_eq!(read(&"1..4.6.8".repeat(8)), [unsupported(8)]);
    for gap in ["", "\n"] {
        assert_eq!(read(&format!("A.C.E..HI.K..NO.QRS.UV..Y{gap}").repeat(25)), [unsupported(25)]);
    }
    let narrow: String = JUDGE_ROWS.lines().map(|row| format!("{}\n", &row[..8])).collect();
    assert_eq!(read(&narrow), ["line 1: row has 8 cells, expected 9"]);
}

#[test]
fn another_size_is_named_in_a_table_and_in_any_field_of_json() {
    for row in ["1..4.6.8", "A.C.E..HI.K..NO.QRS.UV..Y"] {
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
