//! The rules that only published puzzles have, against examples worked by hand.

use sparkdoku_engine::{
    Cell, Digit, Grid, Rule, RuleKind, RuleKind::*, Rules, Setup, Size, Symbols,
};

use crate::samples::check_steps;

/// `12` is r1c2.
fn cell(place: usize) -> Cell {
    Size::Nine.shape().cell(place / 10 - 1, place % 10 - 1).unwrap()
}

fn rule(kind: RuleKind, places: &[usize], value: Option<u16>) -> Rule {
    Rule::new(kind, places.iter().copied().map(cell), value.or(kind.usual_value(Size::Nine)))
}

fn prepared(size: Size, rule: &Rule) -> Option<Rules> {
    Setup::new(Grid::empty(size), vec![rule.clone()]).prepare().ok()
}

/// The digits go in the rule's cells, in their order.
fn filled(rule: &Rule, digits: &str) -> Grid {
    let mut grid = Grid::empty(Size::Nine);
    for (&cell, digit) in rule.cells.iter().zip(digits.bytes()) {
        grid.set(cell, Digit::new(digit - b'0'));
    }
    grid
}

const ROW: [usize; 9] = [11, 12, 13, 14, 15, 16, 17, 18, 19];

#[test]
fn the_check_the_clashes_and_the_search_agree_with_each_example() {
    let (three, four, square) = (&ROW[..3], &ROW[..4], &[11, 12, 22, 21, 11]);
    let ring = &[13, 14, 24, 34, 33, 23, 13];
    for (rule, keeps, breaks) in [
        (rule(EntropicLine, four, None), "1472", "1475"),
        (rule(EntropicLine, ring, None), "147258", "147285"),
        (rule(ModularLine, four, None), "1234", "1235"),
        (rule(ParityLine, square, None), "1234", "1235"),
        (rule(Zipper, &ROW[..5], None), "12978", "12987"),
        (rule(Zipper, four, None), "1234", "1243"),
        (rule(Nabner, three, None), "153", "152"),
        (rule(SameDifference, three, None), "147", "148"),
        (rule(SlowThermometer, &[13, 24, 25], None), "334", "332"),
        (rule(TenLine, &ROW[..5], None), "19235", "12935"),
        // The run of 1 and 9 passes the loop's start.
        (rule(TenLine, square, None), "1289", "1298"),
        (rule(DoubleArrow, four, None), "1234", "1243"),
        (rule(DoubleArrow, &[11, 12, 22, 11], None), "435", "436"),
        (rule(Lockout, three, None), "286", "246"),
        (rule(Lockout, three, None), "216", "215"),
        (rule(XSum, &ROW, Some(10)), "325", "326"),
        (rule(Skyscraper, &ROW, Some(3)), "21539", "21569"),
        (rule(NumberedRoom, &ROW, Some(7)), "327", "372"),
        (Rule::inequality(cell(12), cell(11)), "34", "43"),
        (Rule::product_cage([13, 24, 25].map(cell), 18), "332", "331"),
        (Rule::product_cage(ROW.map(cell), 362_880), "123456789", "123456781"),
    ] {
        let rules = prepared(Size::Nine, &rule).unwrap();
        for (digits, is_kept) in [(keeps, true), (breaks, false)] {
            let grid = filled(&rule, digits);
            assert_eq!(rules.allows(&grid), is_kept, "{rule:?} {digits}");
            assert_eq!(rules.clashes(&grid).is_empty(), is_kept, "{rule:?} {digits}");
            assert_eq!(rules.count_solutions(&grid, 1) == 1, is_kept, "{rule:?} {digits}");
        }
    }
}

#[test]
fn an_indexer_points_along_its_row_or_its_column() {
    for (kind, target, digit) in [(ColumnIndexer, 37, 1), (RowIndexer, 71, 3)] {
        let indexer = rule(kind, &[31], None);
        let (rules, grid) = (prepared(Size::Nine, &indexer).unwrap(), filled(&indexer, "7"));
        assert_eq!(rules.candidates_in(&grid, cell(target)).single(), Digit::new(digit));
    }
}

#[test]
fn an_entropic_loop_of_four_cells_has_no_solution() {
    let rules = prepared(Size::Nine, &rule(EntropicLine, &[13, 14, 24, 23, 13], None)).unwrap();
    assert_eq!(rules.count_solutions(&Grid::empty(Size::Nine), 1), 0);
}

#[test]
fn only_the_digits_that_are_out_of_turn_clash() {
    let line = rule(EntropicLine, &ROW[..4], None);
    let clashes = prepared(Size::Nine, &line).unwrap().clashes(&filled(&line, "1475"));
    assert_eq!(Vec::from(clashes), [11, 12, 14].map(cell));
}

#[test]
fn a_rule_with_no_meaning_on_its_board_is_refused() {
    let pair = |kind, size: Size| Rule::new(kind, size.shape().cells().take(2), []);
    assert!(prepared(Size::Six, &pair(EntropicLine, Size::Six)).is_some());
    assert!(prepared(Size::Four, &pair(EntropicLine, Size::Four)).is_none());
    assert!(prepared(Size::Four, &pair(ModularLine, Size::Four)).is_some());
    for rule in [
        rule(Zipper, &[11, 12, 22, 11], None),
        rule(Nabner, &ROW[..6], None),
        rule(NumberedRoom, &ROW, Some(10)),
        rule(Skyscraper, &ROW, Some(0)),
        Rule::inequality(cell(11), cell(13)),
        Rule::product_cage([cell(11)], 0),
    ] {
        assert!(prepared(Size::Nine, &rule).is_none(), "{rule:?}");
    }
}

#[test]
fn a_dutch_whisper_is_described_as_orange() {
    let rules = prepared(Size::Nine, &rule(Whisper, &ROW, Some(4))).unwrap();
    let texts = Vec::from_iter(rules.descriptions().iter().map(ToString::to_string));
    assert_eq!(texts, ["Neighbours along an orange line, a Dutch whisper, differ by at least 4."]);
}

#[test]
fn clues_and_long_lines_are_solved_and_explained_on_a_16x16() {
    let shape = Size::Sixteen.shape();
    let (mut solution, mut clues) = (Grid::empty(Size::Sixteen), Grid::empty(Size::Sixteen));
    for cell in shape.cells() {
        let (row, column) = shape.position(cell);
        let digit = Digit::new(((row % 4 * 4 + row / 4 + column) % 16 + 1) as u8);
        solution.set(cell, digit);
        // Only the rules can tell 1 to 4 apart.
        clues.set(cell, digit.filter(|digit| digit.get() > 4));
    }
    let value = |cell: Cell| u16::from(solution[cell].unwrap().get());
    let (cells, mut list) = (Vec::from_iter(shape.cells()), Vec::new());
    for row in cells.chunks(16) {
        let values = Vec::from_iter(row.iter().copied().map(value));
        let seen = (0..16).filter(|&at| values[..at].iter().all(|it| *it < values[at])).count();
        let first = &values[..values[0].into()];
        let product = values[..7].iter().copied().map(u32::from).product();
        list.push(Rule::new(XSum, row.to_vec(), [first.iter().sum()]));
        list.push(Rule::new(Skyscraper, row.to_vec(), [seen as u16]));
        list.push(Rule::new(NumberedRoom, row.to_vec(), first.last().copied()));
        list.push(Rule::product_cage(row[..7].to_vec(), product));
    }
    // Each row is one run.
    list.push(Rule::new(TenLine, cells, [136]));
    let setup = Setup::new(clues, list);
    let variant = setup.prepare().unwrap().check(setup.clues).unwrap();
    assert_eq!(variant.solution(), &solution);
    check_steps(&variant);
    let mut reasons = variant.steps().map(|step| step.reason_message(Symbols::Numbers));
    assert!(reasons.any(|reason| reason.to_string().contains("numbered room")));
}
