//! Drawing a puzzle on the workbench, with no Bevy app.

use sparkdoku_engine::{
    CageStyle, Cell, Digit, Drawing, Form, Grid, Known, Numbers, Rule, RuleKind, Setup, Size,
    Symmetry,
};
use sparkdoku_model::setting::{Bench, Design, Edit, Tool, Words};

/// 23 is r2c3.
fn cell(bench: &Bench, place: usize) -> Cell {
    bench.design().size().shape().cell(place / 10 - 1, place % 10 - 1).unwrap()
}

fn with(kind: RuleKind) -> Bench {
    let mut bench = Bench::default();
    bench.apply(Edit::Use(Tool::Rule(kind)));
    bench
}

fn drag(bench: &mut Bench, places: &[usize]) {
    bench.apply(Edit::Begin(cell(bench, places[0])));
    places[1..].iter().for_each(|&place| bench.apply(Edit::Reach(cell(bench, place))));
    bench.apply(Edit::Finish);
}

fn type_in(bench: &mut Bench, numerals: &[u8]) {
    for &numeral in numerals {
        Digit::new(numeral).into_iter().for_each(|digit| bench.apply(Edit::Digit(digit)));
        bench.apply(Edit::Numeral(numeral));
    }
}

fn values(bench: &Bench) -> Vec<Option<u16>> {
    bench.design().rules.iter().map(Rule::value).collect()
}

#[test]
fn every_kind_of_rule_is_entered_by_its_form_and_erased() {
    for &kind in RuleKind::ALL {
        let mut bench = with(kind);
        match kind.form() {
            _ if Tool::is_switch(kind) => bench.apply(Edit::Toggle(kind)),
            Form::Regions => (1..9)
                .for_each(|row| drag(&mut bench, &Vec::from_iter((1..=9).map(|it| row * 10 + it)))),
            Form::Cell | Form::Candidates => drag(&mut bench, &[11]),
            Form::Diagonal | Form::Corner => drag(&mut bench, &[12, 23]),
            Form::Copy => [&[11, 12][..], &[55]].into_iter().for_each(|it| drag(&mut bench, it)),
            _ => drag(&mut bench, &[11, 12, 13]),
        }
        if matches!(bench.tool.numbers(), Numbers::Required | Numbers::Several) {
            type_in(&mut bench, &[5]);
        }
        let kinds = Vec::from_iter(bench.design().published().rules.iter().map(|it| it.kind));
        assert_eq!(kinds, [kind]);
        if kind.form() != Form::Regions {
            bench.apply(if Tool::is_switch(kind) { Edit::Toggle(kind) } else { Edit::Erase });
            assert!(bench.design().is_empty(), "{kind:?}");
        }
    }
}

#[test]
fn a_line_fills_its_gaps_goes_back_and_is_removed_with_its_twin() {
    let mut bench = with(RuleKind::Thermometer);
    bench.apply(Edit::SetSymmetry(Symmetry::Rotational));
    drag(&mut bench, &[11, 33, 34, 33]);
    let cells =
        Vec::from_iter(bench.design().rules.iter().flat_map(|it| &it.cells).map(|it| it.index()));
    assert_eq!(cells, [80, 70, 60, 0, 10, 20]);
    drag(&mut bench, &[88]);
    assert!(bench.design().is_empty());
    bench.apply(Edit::Undo);
    assert_eq!(bench.design().rules.len(), 2);
    bench.apply(Edit::Redo);
    assert!(bench.design().is_empty() && !bench.can_redo());
}

#[test]
fn a_cage_grows_and_its_twin_keeps_a_sum_of_its_own() {
    let mut bench = with(RuleKind::Cage);
    bench.apply(Edit::SetSymmetry(Symmetry::Mirror));
    drag(&mut bench, &[11, 12]);
    type_in(&mut bench, &[1, 2]);
    assert_eq!(values(&bench), [None, Some(12)]);
    drag(&mut bench, &[19]);
    type_in(&mut bench, &[9, 8]);
    drag(&mut bench, &[12, 22]);
    assert_eq!(values(&bench), [Some(8), Some(12)]);
    assert!(bench.design().rules.iter().all(|it| it.cells.len() == 3));
    (0..2).for_each(|_| bench.apply(Edit::Undo));
    assert_eq!(values(&bench), [None, Some(12)]);
}

#[test]
fn what_does_not_fit_waits_or_is_refused() {
    let mut bench = with(RuleKind::Xv);
    drag(&mut bench, &[11, 22]);
    assert!(bench.refusal.is_some() && bench.entry.is_none());
    drag(&mut bench, &[11, 12]);
    type_in(&mut bench, &[1]);
    assert!(bench.design().is_empty());
    type_in(&mut bench, &[0]);
    assert_eq!(values(&bench), [Some(10)]);
    bench.open(Design::empty(Size::Six));
    bench.apply(Edit::Toggle(RuleKind::Windoku));
    assert!(bench.refusal.is_some() && !bench.can_undo());
}

#[test]
fn givens_under_fog_are_hidden_when_published_and_come_back_for_editing() {
    let mut bench = Bench::default();
    bench.open(Design::of_setup(Setup::classic("...3..4114..3...".parse().unwrap()), Known::Rules));
    bench.apply(Edit::Use(Tool::Fog));
    drag(&mut bench, &[13, 14]);
    bench.apply(Edit::Write(Words::Title, "Mist".into()));
    let puzzle = bench.design().published().check().unwrap();
    assert_eq!((puzzle.clues().filled().count(), puzzle.rules().title()), (1, Some("Mist")));
    assert_eq!(Design::of_setup(puzzle.setup(), puzzle.known()), *bench.design());
}

#[test]
fn a_published_puzzle_keeps_its_drawings_but_not_a_solution_that_an_edit_breaks() {
    let mut setup = Setup::classic(Grid::empty(Size::Four));
    let (cells, label) = (setup.clues.cells().take(2).collect(), "A".into());
    let drawing =
        Drawing::Cage { cells, label, style: CageStyle::Killer, outline: None, label_colour: None };
    setup.published_mut().drawings.push(drawing.clone());
    setup.published_mut().solution = "4123234114323214".parse().ok();
    let mut bench = Bench::default();
    bench.open(Design::of_setup(setup.clone(), Known::Solution));
    assert_eq!(bench.design().published(), setup);
    for (digit, keeps_solution) in [(4, true), (1, false)] {
        type_in(&mut bench, &[digit]);
        let published = bench.design().published().published.unwrap();
        assert_eq!(published.solution.is_some(), keeps_solution);
        assert_eq!(published.drawings, std::slice::from_ref(&drawing));
    }
}
