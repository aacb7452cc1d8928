use proptest::prelude::*;
use sparkdoku_engine::{Digit, DigitSet, Grid, Size, Symbols};
use sparkdoku_formats::{PlayedGrid, ReadError, Reader, Record};

use crate::samples::*;

/// Each grid as a line, with any rules after it, or its error.
pub fn read(text: &str) -> Vec<String> {
    let line = |record: Record| match &record.setup().rules[..] {
        [] => record.grid().to_string(),
        rules => format!("{} {rules:?}", record.grid()),
    };
    let records = Reader::default().read_all(text).into_iter();
    records.map(|record| record.map_or_else(|error| error.to_string(), line)).collect()
}

/// Each puzzle's solution under its rules, or why it has none.
pub fn answers(text: &str) -> Vec<String> {
    let answer = |record: Result<Record, ReadError>| {
        let record = record.map_err(|error| error.to_string())?;
        let puzzle = record.setup().check();
        puzzle.map(|it| it.solution().to_string()).map_err(|reason| reason.to_string())
    };
    let records = Reader::default().read_all(text).into_iter();
    records.map(|record| answer(record).unwrap_or_else(|message| message)).collect()
}

/// Each answer must have its part in it.
#[track_caller]
pub fn assert_answers(text: &str, parts: &[&str]) {
    let answers = answers(text);
    let agree = answers.iter().zip(parts).all(|(answer, part)| answer.contains(part));
    assert!(agree && answers.len() == parts.len(), "{answers:#?} for\n{text:.2000}");
}

pub fn position(text: &str) -> PlayedGrid {
    let mut records = Reader::default().read_all(text);
    assert_eq!(records.len(), 1, "{text}");
    let record = records.remove(0).unwrap();
    assert!(record.rules().is_classic(), "{text}");
    record.position()
}

pub fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().filter_map(Digit::new).collect()
}

/// Rows with `gap` between cells and `bar` between groups of `width` cells.
pub fn laid_out(line: &str, width: usize, gap: &str, bar: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(String::from).collect();
    let row = |row: &[String]| Vec::from_iter(row.chunks(width).map(|it| it.join(gap))).join(bar);
    cells.chunks(cells.len().isqrt()).map(row).collect()
}

pub fn banded(rows: &[String], height: usize, ruler: &str) -> String {
    Vec::from_iter(rows.chunks(height).map(|band| band.join("\n"))).join(&format!("\n{ruler}\n"))
}

fn each_row(change: impl Fn(&str) -> String) -> String {
    JUDGE_ROWS.lines().map(|row| change(row) + "\n").collect()
}

fn spaced(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn the_ways_people_write_a_grid_all_give_that_grid() {
    let drawn = each_row(|row| {
        format!(
            "| {} | {} | {} |",
            spaced(&row[..3], " "),
            spaced(&row[3..6], " "),
            spaced(&row[6..], " ")
        )
    });
    let texts = [
        JUDGE_ROWS.into(),
        JUDGE_ROWS.trim_end().into(),
        JUDGE_ROWS.replace('\n', "\r\n"),
        JUDGE_ROWS.replace('\n', "\n\n"),
        JUDGE_ROWS.replace('\n', " "),
        JUDGE_ROWS.replace('0', "-"),
        JUDGE_ROWS.replace('0', "X"),
        each_row(|row| spaced(row, ",").replace('0', "?")),
        each_row(|row| format!("|{}|.", spaced(row, "|").replace('0', ""))),
        format!("\u{feff}{JUDGE_ROWS}"),
        format!("100\n{JUDGE_ROWS}"),
        JUDGE_ROWS.replace('\n', "\r"),
        format!("00000000183b305c {JUDGE_LINE} 2024-01-01T10.30"),
        format!("Grid 01\n{JUDGE_ROWS}\n\n"),
        format!("Sudoku of 2026-12-25\n=====\n# from the paper\n{JUDGE_ROWS}"),
        format!("+-------+-------+-------+\n{drawn}+-------+-------+-------+\n"),
        each_row(|row| format!("  {row}\u{a0}")),
        each_row(|row| spaced(row, ", ")),
        each_row(|row| spaced(row, ";").replace('0', "")),
        each_row(|row| spaced(row, "\t").replace('0', "")),
        format!("{JUDGE_LINE} #Easy"),
        format!("0000183b305c {JUDGE_LINE}  1.2"),
    ];
    for text in texts {
        assert_eq!(read(&text), [JUDGE_LINE], "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        (String::new(), "line 1: no puzzle found before the end of the input"),
        (JUDGE_ROWS.replace("703800529", "70380052"), "line 4: row has 8 cells, expected 9"),
        (JUDGE_ROWS.replace("900050060", "900050"), "line 1: row has 6 cells, expected 9"),
        (JUDGE_ROWS.replace("030010004\n", ""), "line 1: puzzle has 8 rows, expected 9"),
        (
            JUDGE_ROWS.replace("020070100", "02007O100"),
            "line 2: 'O' in row 2, column 6 is not a symbol of a 9×9 puzzle",
        ),
        (
            JUDGE_ROWS.replace("300102040", "300102340"),
            "line 3: row 3 has two 3s, in columns 1 and 7",
        ),
        (
            JUDGE_ROWS.replace("030010004", "930010004"),
            "line 9: column 1 has two 9s, in rows 1 and 9",
        ),
        (
            JUDGE_ROWS.replace("020070100", "029070100"),
            "line 2: box 1 has two 9s, in row 1, column 1 and row 2, column 3",
        ),
        (
            JUDGE_ROWS.replace('0', "O"),
            "line 1: 'O' in row 1, column 2 is not a symbol of a 9×9 puzzle",
        ),
        (JUDGE_LINE[1..].into(), "line 1: line has 80 cells, expected 81"),
        (
            format!("{JUDGE_LINE} {JUDGE_LINE}"),
            "line 1: two puzzles share this line, expected one a line",
        ),
        ("1".repeat(70_000), "line 1: line is longer than the limit of 64 KiB"),
    ];
    for (text, message) in cases {
        assert_eq!(read(&text), [message]);
    }
}

#[test]
fn dashes_are_a_row_where_the_blanks_are_dashes() {
    assert_eq!(read("----\n--41\n----\n3---"), ["......41....3..."]);
    assert_eq!(read("----\n....\n..41\n----\n....\n3..."), ["......41....3..."]);
}

#[test]
fn rulers_are_not_rows_where_the_blanks_are_dashes() {
    for line in [JUDGE_LINE.into(), ".".repeat(9) + &JUDGE_LINE[9..]] {
        for (edge, bar, ruler) in [
            ("|", "|", "+---+---+---+"),
            ("", "|", "---+---+---"),
            ("", " ", "---------"),
            ("", "|", "---|---|---"),
            ("", "", "---------"),
        ] {
            let rows = laid_out(&line.replace('.', "-"), 3, "", bar);
            let rows = Vec::from_iter(rows.iter().map(|row| format!("{edge}{row}{edge}")));
            let text = banded(&rows, 3, ruler);
            assert_eq!(read(&text), [&*line], "\n{text}");
            assert_eq!(read(&format!("{ruler}\n{text}\n{ruler}")), [&*line], "\n{text}");
        }
    }
}

#[test]
fn a_short_grid_does_not_spoil_the_next() {
    let text = format!("{}\n{JUDGE_ROWS}", JUDGE_ROWS.replace("030010004\n", ""));
    assert_eq!(read(&text), ["line 1: puzzle has 8 rows, expected 9", JUDGE_LINE]);
}

#[test]
fn lines_of_16_are_4x4_puzzles_unless_they_are_rows_of_a_16x16() {
    let small = easy(Size::Four, 1).clues().to_string();
    assert_eq!(read(&format!("{small}\n").repeat(35)), vec![small.clone(); 35]);

    let large = format!("{}{}", "1.2.3.4.........", "5.6.7.8.9.A.B.G.") + &".".repeat(224);
    let rows: String = (0..16).map(|row| format!("{}\n", &large[row * 16..][..16])).collect();
    assert_eq!(read(&rows), [large]);

    let told = Reader::default().with_size(Some(Size::Sixteen)).read_all(&format!("{small}\n"));
    assert_eq!(told[0].as_ref().unwrap_err().to_string(), "line 1: puzzle has 1 row, expected 16");
}

fn written(grid: &Grid, symbols: Symbols, in_rows: bool) -> String {
    let gap = if symbols == Symbols::Numbers { " " } else { "" };
    let cells: Vec<&str> = grid.cells().map(|c| grid[c].map_or(".", |d| symbols.text(d))).collect();
    let rows: Vec<String> = cells.chunks(grid.size().side()).map(|row| row.join(gap)).collect();
    rows.join(if in_rows { "\n" } else { gap })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_size_and_set_of_symbols_is_read_and_written_back_alike(
        size in any_size(), seed: u64, symbols in prop::sample::select(Symbols::ALL), in_rows: bool, lower: bool,
    ) {
        let grid = easy(size, seed).clues().clone();
        let text = written(&grid, if size > Size::Nine { symbols } else { Symbols::FromOne }, in_rows);
        let text = if lower { text.to_lowercase() } else { text };
        let records = Reader::default().read_all(&text);
        prop_assert_eq!(records.len(), 1);
        let record = records[0].as_ref().unwrap();
        prop_assert_eq!(record.grid(), &grid);
        prop_assert_eq!(record.write_alike(&grid), text);
    }

    #[test]
    fn sizes_mix_in_one_stream(puzzles in prop::collection::vec((any_size(), any::<u64>(), any::<bool>()), 1..6)) {
        let grids = puzzles.iter().map(|&(size, seed, in_rows)| (easy(size, seed).clues().clone(), in_rows));
        let text: String = grids.clone().map(|(grid, in_rows)| written(&grid, Symbols::FromOne, in_rows) + "\n\n").collect();
        prop_assert_eq!(read(&text), grids.map(|(grid, _)| grid.to_string()).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn any_text_gives_grids_or_messages(text in "([0-9a-hX.,;|# é-]{0,20}\n){0,30}") {
        prop_assert!(!read(&text).is_empty());
    }
}
