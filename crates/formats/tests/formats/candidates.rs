//! Pencil-mark grids, Sukaku, and lines with a player's digits.

use sparkdoku_engine::{Cell, Digit, DigitSet, Grid, Puzzle, RuleKind, Rules, Size, Symbols};
use sparkdoku_formats::{Format, PlayedGrid};

use crate::{
    samples::*,
    text::{digits, laid_out, position, read},
};

/// Each cell's candidates, less those that `keep` turns down.
fn candidates(clues: &Grid, keep: impl Fn(usize, Digit) -> bool) -> Vec<String> {
    let spell = |cell: Cell| {
        let all = clues[cell]
            .map_or(Rules::classic(clues.size()).candidates_in(clues, cell), DigitSet::from);
        let kept = all.iter().filter(|&digit| keep(cell.index(), digit));
        kept.map(|digit| digit.get().to_string()).collect()
    };
    clues.cells().map(spell).collect()
}

/// As a pencil-mark grid, as a Sukaku line, and as Sukaku rows.
fn candidate_texts(cells: &[String]) -> [String; 3] {
    let slots = |cell: &String| -> String {
        ('1'..='9').map(|digit| if cell.contains(digit) { digit } else { '.' }).collect()
    };
    let slots: Vec<String> = cells.iter().map(slots).collect();
    let rows = |cells: &[String], gap| Vec::from_iter(cells.chunks(9).map(|row| row.join(gap)));
    [rows(cells, "  ").join("\n"), slots.concat() + " ED=7.1", rows(&slots, "").join("\n")]
}

#[test]
fn candidates_are_rules_only_where_they_change_the_answer() {
    let puzzle = minimal(Size::Nine, 3);
    let solution: Vec<Digit> = puzzle.solution().filled().map(|(_, digit)| digit).collect();
    let right = candidates(puzzle.clues(), |at, digit| digit == solution[at] || digit.get() > 2);
    for text in candidate_texts(&right) {
        let clues = position(&text).clues().clone();
        assert_eq!(Puzzle::new(clues).unwrap().solution(), puzzle.solution());
    }

    let wide = right.iter().position(|cell| cell.len() > 2).unwrap();
    let mut wrong = right.clone();
    wrong[wide] = wrong[wide].replace(&solution[wide].get().to_string(), "");
    let empty = Grid::empty(Size::Nine);
    let deciding = candidates(&empty, |at, digit| digit == solution[at] || digit.get() > 7);
    for text in [candidate_texts(&wrong), candidate_texts(&deciding)].concat() {
        assert!(read_variant(&text).rules().has(RuleKind::Candidates), "{text}");
    }
    for text in candidate_texts(&candidates(&empty, |_, _| true)) {
        assert_eq!(position(&text).clues(), &empty);
    }
}

#[test]
fn a_sukaku_of_any_size_is_read() {
    for &size in Size::GENERATED {
        let puzzle = easy(size, 1);
        let places = |(cell, digit): (Cell, Digit)| {
            let has_all = puzzle.clues()[cell].is_none();
            let place =
                move |it| if has_all || it == digit { Symbols::FromOne.text(it) } else { "." };
            size.shape().digits().iter().map(place)
        };
        let line: String = puzzle.solution().filled().flat_map(places).collect();
        assert_eq!(read(&format!("{line}\n{line}")), vec![puzzle.clues().to_string(); 2]);
    }
}

#[test]
fn a_players_wrong_notes_come_back_from_what_we_write() {
    let mut written = PlayedGrid::new(JUDGE_LINE.parse().unwrap());
    let cell = Size::Nine.shape().cell(0, 1).unwrap();
    written.write(cell, None, digits(&[2, 3]));
    for format in [Format::PencilMarks, Format::Sdk] {
        assert_eq!(position(&format.write(&written)).notes(cell), digits(&[2, 3]));
    }
}

#[test]
fn marks_around_candidates_are_passed_over() {
    let cells = candidates(minimal(Size::Nine, 3).clues(), |_, _| true);
    let [plain, ..] = candidate_texts(&cells);
    for (before, after) in
        [("#", ""), ("", "*"), ("a", ""), ("(", ")"), ("[", "]"), ("-", "^"), ("_", "°")]
    {
        let mark = |(at, cell): (usize, &String)| match at % 9 {
            2 | 5 if cell.len() > 1 => format!("{before}{cell}{after} |"),
            _ => cell.clone(),
        };
        let [text, ..] = candidate_texts(&Vec::from_iter(cells.iter().enumerate().map(mark)));
        assert_eq!(position(&text), position(&plain), "{text}");
    }
}

#[test]
fn any_cell_may_be_marked_with_a_hash_and_a_remark_may_follow_a_row() {
    let cells = candidates(minimal(Size::Nine, 3).clues(), |_, _| true);
    let drawn = |cells: &[String], remark| {
        String::from_iter(cells.chunks(9).map(|row| format!("| {} |{remark}\n", row.join(" "))))
    };
    let plain = position(&drawn(&cells, ""));
    for at in 0..cells.len() {
        let mut marked = cells.clone();
        marked[at].insert(0, '#');
        assert_eq!(position(&drawn(&marked, "")), plain, "{marked:?}");
    }
    assert_eq!(position(&drawn(&cells, " <- fin in r4")), plain);
}

#[test]
fn a_plus_marks_a_players_digit_unless_it_parts_rows() {
    let cell = |column| Size::Nine.shape().cell(0, column).unwrap();
    let line = format!("9+7{}", &JUDGE_LINE[2..]);
    for text in [format!("{line}:813"), format!("{line} ED=1.2"), line.clone()] {
        let read = position(&text);
        assert_eq!(read.clues().to_string(), JUDGE_LINE);
        assert_eq!(read.board()[cell(1)], Digit::new(7));
    }
    assert_eq!(position(&format!("{line}:813")).notes(cell(2)), digits(&[1, 4]));
    let full = easy(Size::Nine, 1).solution().to_string();
    assert_eq!(read(&laid_out(&full, 9, "", "").join("+")), [full]);
}
