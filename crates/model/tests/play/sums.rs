//! The combinations of sums, and the totals of selections.

use std::collections::BTreeSet;

use sparkdoku_engine::{Cell, CellSet, Digit, Grid, Rule, RuleKind, Rules, Setup, Size};
use sparkdoku_model::game::{Sum, sum_of_cells};

/// Reads `12 34` as r1c2 and r3c4.
fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: usize| Size::Nine.shape().cell(name / 10 - 1, name % 10 - 1).unwrap();
    names.split_whitespace().map(|name| cell(name.parse().unwrap())).collect()
}

/// Reads `12=6` as a 6 in r1c2.
fn board(digits: &str) -> Grid {
    let mut board = Grid::empty(Size::Nine);
    for (cell, digit) in digits.split_whitespace().filter_map(|it| it.split_once('=')) {
        board.set(cells(cell)[0], Digit::new(digit.parse().unwrap()));
    }
    board
}

fn rules(size: Size, list: Vec<Rule>) -> Rules {
    Setup::new(Grid::empty(size), list).prepare().unwrap()
}

fn list(rule: &Rule, board: &Grid) -> Option<String> {
    let rules = rules(board.size(), vec![rule.clone()]);
    let found = Sum::all(&rules)[0].combinations(&rules, board)?;
    let written =
        |digits: &[Digit]| Vec::from_iter(digits.iter().map(|it| it.get().to_string())).join("+");
    Some(Vec::from_iter(found.iter().map(|it| written(&it.digits))).join(" "))
}

fn assert_lists(rule: Rule, cases: &[(&str, &str)]) {
    for (digits, expected) in cases {
        assert_eq!(list(&rule, &board(digits)).as_deref(), Some(*expected), "{digits}");
    }
}

fn diagonal(size: Size, length: usize, sum: u16) -> Rule {
    let cells = (0..length).map(|at| size.shape().cell(at, size.side() - length + at).unwrap());
    let rule = |direction| Rule::new(RuleKind::LittleKiller, cells.clone(), [sum, direction]);
    (0..4)
        .map(rule)
        .find(|it| Setup::new(Grid::empty(size), vec![it.clone()]).prepare().is_ok())
        .unwrap()
}

fn sandwich(size: Size, sum: u16) -> Rule {
    Rule::new(RuleKind::Sandwich, size.shape().cells().take(size.side()), [sum])
}

#[test]
fn a_cage_lists_only_what_can_be_arranged_in_its_cells() {
    assert_lists(
        Rule::cage(cells("11 12"), Some(14)),
        &[
            ("", "5+9 6+8"),
            ("19=6", "5+9"),
            ("91=6", "5+9 6+8"),
            // Each digit has a place, but it is the same one.
            ("91=6 81=8", "5+9"),
            ("11=8", "6+8"),
            ("11=7 12=7", ""),
        ],
    );
    assert_lists(Rule::cage(cells("33 34 44"), Some(5)), &[("", ""), ("33=1 44=1", "")]);
}

#[test]
fn an_arrow_lists_by_its_circle_and_repeats_only_in_cells_that_do_not_see_each_other() {
    let arrow = |names, circle| Rule::new(RuleKind::Arrow, cells(names), [circle]);
    assert_lists(
        arrow("11 11 12 13", 1),
        &[("11=6", "1+5 2+4"), ("12=6", "1+6 2+6 3+6"), ("12=6 91=8", "1+6 3+6")],
    );
    assert_lists(arrow("22 22 33 44", 1), &[("22=6", "1+5 2+4 3+3"), ("22=6 49=3", "1+5 2+4")]);
    assert_lists(arrow("11 12 12 13 14", 2), &[("11=1 12=4", "5+9 6+8"), ("13=9 14=8", "8+9")]);
}

#[test]
fn a_diagonal_repeats_digits_in_different_boxes() {
    assert_lists(diagonal(Size::Nine, 3, 7), &[("", "1+2+4")]);
    assert_lists(diagonal(Size::Nine, 4, 6), &[("", "1+1+1+3 1+1+2+2"), ("16=3", "")]);
    assert_lists(diagonal(Size::Nine, 9, 18), &[("", "1+1+1+2+2+2+3+3+3")]);
}

#[test]
fn a_sandwich_lists_the_fillings_that_leave_room_for_the_rest_of_its_line() {
    assert_lists(
        sandwich(Size::Nine, 9),
        &[
            ("", "2+3+4 2+7 3+6 4+5"),
            ("11=1 14=9", "2+7 3+6 4+5"),
            ("11=1 19=2", "3+6 4+5"),
            ("11=1 12=3", "2+3+4 3+6"),
            ("11=1 12=9", ""),
        ],
    );
}

#[test]
fn long_lists_are_left_out_on_any_board() {
    let large = Grid::empty(Size::Sixteen);
    assert_eq!(list(&diagonal(Size::Nine, 9, 45), &board("")), None);
    assert_eq!(list(&diagonal(Size::Sixteen, 16, 136), &large), None);
    assert_eq!(list(&sandwich(Size::Sixteen, 60), &large), None);
    assert_eq!(list(&diagonal(Size::Sixteen, 16, 39), &large).unwrap(), "");
    assert_eq!(list(&sandwich(Size::Sixteen, 7), &large).unwrap(), "2+5 3+4 7");
}

#[test]
fn the_list_is_that_of_trying_every_digit_in_every_cell() {
    let solution: Grid =
        "971453268428976135365182749743861529892345671516729483159238746287694315634517892"
            .parse()
            .unwrap();
    let (places, mut compared) = (cells("16 27 38 49"), 0);
    for (every, sum) in (3..8).flat_map(|every| (8..33).map(move |sum| (every, sum))) {
        let mut board = Grid::empty(Size::Nine);
        for (cell, digit) in solution.filled().step_by(every).filter(|it| !places.contains(&it.0)) {
            board.set(cell, Some(digit));
        }
        let rule = diagonal(Size::Nine, 4, sum);
        let Some(listed) = list(&rule, &board) else { continue };
        let mut fillings = vec![board];
        for &cell in &places {
            let fill = |board: &Grid| {
                Vec::from_iter(Rules::classic(Size::Nine).candidates_in(board, cell).iter().map(
                    |digit| {
                        let mut board = board.clone();
                        board.set(cell, Some(digit));
                        board
                    },
                ))
            };
            fillings = fillings.iter().flat_map(fill).collect();
        }
        let tried = BTreeSet::from_iter(fillings.iter().filter_map(|board| {
            let mut digits =
                Vec::from_iter(places.iter().map(|&it| u16::from(board[it].unwrap().get())));
            digits.sort();
            (digits.iter().sum::<u16>() == sum)
                .then(|| Vec::from_iter(digits.iter().map(u16::to_string)).join("+"))
        }));
        assert_eq!(listed, Vec::from_iter(tried).join(" "), "{every}, {sum}");
        compared += usize::from(!listed.is_empty());
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn houses_add_up_with_each_other_and_with_cages() {
    let killer = rules(
        Size::Nine,
        vec![Rule::cage(cells("11 21"), Some(9)), Rule::cage(cells("22 23"), Some(14))],
    );
    let row = "11 12 13 14 15 16 17 18 19";
    for (more, digits, sum) in [
        ("", "", Some(45)),
        ("", "11=3 12=3", Some(45)),
        ("22 23", "", Some(59)),
        ("21", "", None),
        ("21", "11=4", Some(50)),
        ("21", "21=5", Some(50)),
        ("41 42 43 51 52 53 61 62 63", "", Some(90)),
    ] {
        let selected = CellSet::from(cells(&format!("{row} {more}")));
        assert_eq!(sum_of_cells(selected, &killer, &board(digits)), sum, "{more}, {digits}");
    }
    let (row, empty) =
        (Size::Sixteen.shape().cells().take(16).collect(), Grid::empty(Size::Sixteen));
    assert_eq!(sum_of_cells(row, Rules::classic(Size::Sixteen), &empty), Some(136));
}
