//! Boards of every side, with boxes, regions or neither.

use sparkdoku_engine::{
    CellSet, Code, Division, GenerateError, Grid, Level, Recipe, Rule, RuleError, RuleKind, Rules,
    Setup, Size,
};

fn prepared(size: Size, rules: Vec<Rule>) -> Result<Rules, RuleError> {
    Setup::new(Grid::empty(size), rules).prepare()
}

fn regions(size: Size, labels: &str) -> Vec<CellSet> {
    let cells = || size.shape().cells().zip(labels.chars());
    let region = |label| cells().filter(|it| it.1 == label).map(|it| it.0).collect();
    ('a'..='p').map(region).collect()
}

#[test]
fn latin_squares_are_counted() {
    let four = prepared(Size::Four, Rule::layout(Size::Four, &[])).unwrap();
    assert_eq!(four.count_solutions(&Grid::empty(Size::Four), 1000), 576);
    // There are 56 reduced squares of order 5, and 9,408 of order 6.
    for (line, count) in
        [("123452....3....4....5....", 56), ("1234562.....3.....4.....5.....6.....", 9408)]
    {
        let grid: Grid = line.parse().unwrap();
        for rules in [Rule::layout(grid.size(), &[]), vec![Rule::global(RuleKind::NoBoxes)]] {
            assert_eq!(prepared(grid.size(), rules).unwrap().count_solutions(&grid, 10_000), count);
        }
    }
}

#[test]
fn a_layout_has_the_fewest_rules_that_say_it() {
    use RuleKind::*;
    for (labels, kinds) in [
        ("aabbaabbccddccdd", &[][..]),
        ("aaababbbcccdcddd", &[Jigsaw]),
        ("aaaabbbbccccdddd", &[NoBoxes]),
        ("................", &[NoBoxes]),
        ("aa..aa.....b..bb", &[NoBoxes, ExtraRegion, Cage]),
    ] {
        let rules = Rule::layout(Size::Four, &regions(Size::Four, labels));
        assert_eq!(Vec::from_iter(rules.iter().map(|rule| rule.kind)), kinds, "{labels}");
        assert!(prepared(Size::Four, rules).is_ok());
    }
}

#[test]
fn every_size_has_its_peers_and_its_link() {
    for &size in Size::ALL {
        let (side, last) = (size.side(), size.shape().cells().last().unwrap());
        let in_box_only = (size.box_rows() - 1) * (size.box_columns() - 1);
        assert_eq!(size.box_rows() * size.box_columns(), side);
        assert_eq!(size.shape().peers(last).len(), 2 * (side - 1) + in_box_only);

        let mut setup = Setup::new(Grid::empty(size), Rule::layout(size, &[]));
        setup.clues.set(last, size.shape().digits().iter().last());
        let rules = setup.prepare().unwrap();
        assert_eq!(rules.shape().division(), Division::Undivided);
        assert_eq!(rules.shape().peers(last).len(), 2 * (side - 1));
        assert_eq!(rules.count_solutions(&setup.clues, 2), 2);
        let link = Code::new(&setup, &[]).link(None);
        assert_eq!(Code::read(&link).unwrap().unwrap().0, setup);
    }
}

#[test]
fn a_rule_about_boxes_is_refused_without_them() {
    for size in [Size::Five, Size::Six] {
        let line = Rule::new(RuleKind::RegionSum, size.shape().cells().take(4), []);
        for rule in [Rule::global(RuleKind::DisjointGroups), line] {
            let error = RuleError::NeedsBoxes(rule.kind);
            assert_eq!(prepared(size, [Rule::layout(size, &[]), vec![rule]].concat()), Err(error));
        }
    }
    for size in [Size::Five, Size::Eight] {
        assert!(prepared(size, vec![Rule::global(RuleKind::Windoku)]).is_err());
    }
}

#[test]
fn a_grid_with_no_boxes_shares_its_form_with_its_reflection() {
    let lines = ["123......4...............", "1....2....3..........4..."];
    let [grid, turned]: [Grid; 2] = lines.map(|line| line.parse().unwrap());
    assert_eq!(grid.canonical().unwrap(), turned.canonical().unwrap());
}

#[test]
fn a_size_that_is_only_played_is_not_generated() {
    for &size in Size::ALL.iter().filter(|size| !Size::GENERATED.contains(size)) {
        for recipe in [Recipe::new(size, Level::Easy, 1), Recipe::minimal(size, 1)] {
            assert_eq!(recipe.generate(), Err(GenerateError::SizeNotOffered));
        }
    }
}
