//! Spaces and -1 for blanks, tables, and spreadsheets.

use proptest::{prelude::*, sample::select};
use sparkdoku_engine::{Digit, Size};

use crate::{
    samples::*,
    text::{banded, laid_out, read},
};

/// For the layouts in which a row of another size would look like a row of one of these.
const COMMON: &[Size] = &[Size::Four, Size::Six, Size::Nine, Size::Twelve, Size::Sixteen];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn spaces_may_be_blanks(size in select(COMMON), seed: u64, trimmed: bool) {
        let line = easy(size, seed).clues().to_string();
        let (spaces, width, side) = (line.replace('.', " "), size.box_columns(), size.side());
        // Nothing shows where an empty row or column at the edge is.
        let rows = laid_out(&line, width, "", "");
        prop_assume!(rows[0].trim_end_matches('.').len() >= 4 && !rows.contains(&".".repeat(side)));
        prop_assume!((0..side).all(|at| rows.iter().any(|row| &row[at..=at] != ".")));
        for (gap, bar, edge, ruler) in [
            ("", "", "", None),
            (" ", " ", "", None),
            ("", "|", "|", Some("---+---")),
            (" ", " | ", "", Some("------+------")),
            (" ", " │ ", " │ ", Some("──────┼──────")),
            ("  ", "    ", "  ", Some("")),
        ] {
            let rows = laid_out(&spaces, width, gap, bar).into_iter().map(|row| {
                let row = format!("{edge}{row}{edge}");
                if trimmed { row.trim_end().into() } else { row }
            });
            let rows: Vec<String> = rows.collect();
            let text = ruler.map_or(rows.join("\n"), |ruler| banded(&rows, size.box_rows(), ruler));
            prop_assert_eq!(read(&format!("2\n{text}\n\nNext\n{text}\n")), [&*line; 2], "\n{}", text);
        }
    }

    #[test]
    fn minus_one_is_a_blank(size in any_size(), seed: u64) {
        let clues = easy(size, seed).clues().clone();
        let value = |cell| clues[cell].map_or("-1".into(), |digit: Digit| digit.get().to_string());
        let values: Vec<String> = size.shape().cells().map(value).collect();
        for gap in [" ", ",", "\t"] {
            let text = Vec::from_iter(values.chunks(size.side()).map(|row| row.join(gap))).join("\n");
            prop_assert_eq!(read(&text), [clues.to_string()], "\n{}", text);
        }
    }

    #[test]
    fn a_markdown_table_needs_no_outer_bars(size in any_size(), seed: u64, trimmed: bool) {
        let line = easy(size, seed).clues().to_string();
        let rows = laid_out(&line.replace('.', " "), 1, "", " | ");
        let rows = Vec::from_iter(rows.iter().map(|row| if trimmed { row.trim() } else { row }));
        let (header, ruler) = (vec![" "; size.side()].join("|"), vec!["---"; size.side()].join("|"));
        let text = format!("{header}\n{ruler}\n{}", rows.join("\n"));
        prop_assert_eq!(read(&text), [line], "\n{}", text);
    }

    #[test]
    fn rows_and_columns_may_have_labels(size in select(COMMON), seed: u64, styles: (u8, u8)) {
        let line = easy(size, seed).clues().to_string();
        let label = |style: u8, prefix: &str, at: usize| match style % 4 {
            0 => (at + 1).to_string(),
            1 => char::from(b'A' + at as u8).to_string(),
            2 => format!("{prefix}{}", at + 1),
            _ => at.to_string(),
        };
        let columns = Vec::from_iter((0..size.side()).map(|at| label(styles.0, "c", at)));
        for (gap, edge, blank, ruler) in
            [(" ", "", ".", "  -------\n"), (",", "", "", ""), ("\t", "", "", ""), (" | ", "|", " ", "|--|--|\n")]
        {
            let mut text = format!("{edge}  {gap}{}{edge}\n{ruler}", columns.join(gap));
            for (at, row) in laid_out(&line, 1, "", gap).iter().enumerate() {
                text += &format!("{edge}{}{gap}{}{edge}\n", label(styles.1, "r", at), row.replace('.', blank));
            }
            prop_assert_eq!(read(&format!("{text}\n{text}")), [&*line; 2], "\n{}", text);
        }
    }

    #[test]
    fn any_brackets_spaces_and_bars_give_grids_or_messages(
        text in "([1-9 |]{0,12}\n|[-0-9\\[\\]{}(),:'\"\\\\ é+#]{0,20}\n){0,30}",
    ) {
        prop_assert!(!read(&text).is_empty());
    }
}

#[test]
fn spaces_are_blanks_in_a_line_and_in_an_empty_row_or_column() {
    assert_eq!(read(&JUDGE_LINE.replace('.', " ")), [JUDGE_LINE]);
    for emptied in 0..9 {
        let blank = |at: usize| at % 9 == emptied || at / 9 == emptied;
        let line: String =
            JUDGE_LINE.char_indices().map(|(at, it)| if blank(at) { '.' } else { it }).collect();
        for (gap, bar) in [("", ""), (" ", " | ")] {
            let text = laid_out(&line.replace('.', " "), 3, gap, bar).join("\n");
            assert_eq!(read(&text), [&*line], "\n{text}");
        }
    }
}

#[test]
fn digits_whose_blanks_were_lost_are_not_taken_for_a_grid() {
    for gap in ["", " "] {
        let rows = laid_out(JUDGE_LINE, 1, "", gap);
        let text = rows.join("\n").replace(&format!(".{gap}"), "").replace('.', "");
        assert!(read(&text).iter().all(|result| result.starts_with("line ")), "{text}");
    }
}

#[test]
fn empty_spreadsheet_rows_around_grids_are_passed_over() {
    let sheet = |line: &str| laid_out(line, 1, "", ",").join("\n").replace('.', "") + "\n";
    for count in [2, 3, 9, 30] {
        let (grid, empty) = (sheet(JUDGE_LINE), ",,,,,,,,\n".repeat(count));
        assert_eq!(read(&format!("{empty}{grid}{empty}{grid}{empty}")), [JUDGE_LINE; 2]);
    }
    let parted = sheet(JUDGE_LINE).replacen('\n', "\n\n", 3);
    assert_eq!(read(&(parted + &",,,,,,,,\n".repeat(2))), [JUDGE_LINE]);
    let low = ".".repeat(18) + &JUDGE_LINE[18..];
    assert_eq!(read(&format!("{0}\n{0}", sheet(&low))), [&*low; 2]);
    let ruled = banded(&Vec::from_iter(sheet(&low).lines().map(String::from)), 3, "---+---+---");
    assert_eq!(read(&format!("{ruled}\n\n{ruled}")), [&*low; 2]);
}

#[test]
fn a_word_in_a_spreadsheets_cell_is_a_fault_of_its_row() {
    let sheet = laid_out(JUDGE_LINE, 1, "", ",").join("\n").replace('.', "");
    assert_eq!(read(&sheet.replace("\n7,", "\nseven,")), ["line 4: row has 10 cells, expected 9"]);
}

#[test]
fn a_tables_header_may_name_its_columns() {
    let rows = laid_out(&JUDGE_LINE.replace('.', " "), 1, "", " | ").join("\n");
    for name in ["c", "Col "] {
        let header = Vec::from_iter((1..=9).map(|number| format!("{name}{number}"))).join("|");
        assert_eq!(read(&format!("{header}\n{}\n{rows}", ["---"; 9].join("|"))), [JUDGE_LINE]);
    }
}

#[test]
fn a_first_row_that_counts_up_is_not_taken_for_labels() {
    for text in
        ["1 2 3 4\n. . 1 .\n. . . .\n. . . 1", "1,2,3,4\n,,1,\n,,,\n,,,1", "1234\n  1 \n    \n   1"]
    {
        assert_eq!(read(text), ["1234..1........1"], "{text}");
    }
}

#[test]
fn a_labelled_sheet_may_have_a_title() {
    let text = "Monday,,,,\n,,,,\n,A,B,C,D\n1,,,,3\n2,,,4,1\n3,1,4,,\n4,3,,,";
    assert_eq!(read(text), ["...3..4114..3..."]);
}

#[test]
fn the_columns_alone_may_have_labels() {
    let rows = laid_out(JUDGE_LINE, 1, "", ",").join("\n");
    for header in ["0,1,2,3,4,5,6,7,8", "1,2,3,4,5,6,7,8,9", "A,B,C,D,E,F,G,H,I"] {
        assert_eq!(read(&format!("{header}\n{rows}")), [JUDGE_LINE], "{header}");
    }
}

#[test]
fn a_row_with_x_for_blanks_is_not_a_header() {
    assert_eq!(read("x1|x2\nxx|xx\nxx|xx\nxx|3x"), [".1.2..........3."]);
}

#[test]
fn a_bar_between_boxes_or_after_a_row_is_not_a_blank() {
    for &size in COMMON {
        let line = easy(size, 1).clues().to_string();
        for (bar, end) in [("|", "|\n"), ("||", "\n"), ("||", "|\n"), ("| |", "|\n")] {
            let text = laid_out(&line, size.box_columns(), "|", bar).join(end) + end;
            assert_eq!(read(&text), [&*line], "\n{text}");
        }
    }
}
