//! A setter's questions on 9×9 boards. The engine's own tests check small boards against a naive search.

use sparkdoku_engine::{
    Clue, Count, Digit, Finding, GenerateError, Grid, Level, NewClue, Question, Recipe, Rule,
    RuleKind, Setup, Size, Symmetry, Variant,
    job::{Job, Reply, Request},
};

fn generated(variant: Variant, level: Level, seed: u64) -> Setup {
    Recipe::new(Size::Nine, level, seed).with_variant(variant).generate().unwrap().setup()
}

#[test]
fn an_estimate_is_near_the_known_number_of_grids() {
    let count = |size| Setup::classic(Grid::empty(size)).census().unwrap().count;
    assert_eq!(count(Size::Four), Count::Exactly(288));
    for (size, known) in [(Size::Six, 28_200_960.0), (Size::Nine, 6.67e21)] {
        let ratio = count(size).value() / known;
        assert!((0.33..3.0).contains(&ratio), "{size}: {ratio}");
    }
}

#[test]
fn the_mistyped_sum_of_a_killer_is_found_and_put_right() {
    for seed in 1..=4 {
        let mut setup = generated(Variant::Killer, Level::Hard, seed);
        let at = seed as usize * 5;
        let right = setup.rules[at].clone();
        setup.rules[at].values[0] += 1;
        let conflict = setup.conflict().unwrap();
        assert!(
            conflict.clues.contains(&Clue::Rule(at)) && conflict.clues.len() <= 14,
            "{conflict:?}"
        );
        let repair = conflict.repairs.iter().find(|it| it.clue == Clue::Rule(at)).unwrap();
        assert_eq!(repair.replacement, Some(NewClue::Rule(right)));
    }
}

#[test]
fn a_layout_is_finished_at_each_level_with_fewer_givens_as_it_gets_harder() {
    let layout =
        Setup { clues: Grid::empty(Size::Nine), ..generated(Variant::Thermo, Level::Medium, 1) };
    for (setup, most) in [(layout, 12), (Setup::classic(Grid::empty(Size::Nine)), 26)] {
        for level in [Level::Easy, Level::Hard] {
            let puzzle = setup.complete(level, Symmetry::Rotational, 1).unwrap();
            assert_eq!(
                (puzzle.setup().check().as_ref(), puzzle.level()),
                (Ok(&puzzle), Some(level))
            );
            assert!(puzzle.clues().filled().count() <= most, "{}", puzzle.clues());
        }
    }
}

#[test]
fn what_cannot_be_finished_says_why() {
    let mut setup = generated(Variant::Killer, Level::Easy, 1);
    assert_eq!(setup.complete(Level::Hard, Symmetry::None, 1), Err(GenerateError::TooEasy));
    setup.rules[0].values[0] += 1;
    assert_eq!(setup.complete(Level::Hard, Symmetry::None, 1), Err(GenerateError::NoSolution));
}

#[test]
fn a_job_gives_the_same_finding_in_slices_and_through_json() {
    let line = Size::Nine.shape().cells().take(5);
    let setup =
        Setup::new(Grid::empty(Size::Nine), vec![Rule::new(RuleKind::Thermometer, line, [])]);
    let expected = setup.true_candidates().unwrap();
    assert_eq!(expected.digits[0].len(), 5);
    let reach = Finding::Reach(setup.reach().unwrap().into());
    for (question, finding) in
        [(Question::TrueCandidates, Finding::TrueCandidates(expected)), (Question::Reach, reach)]
    {
        let mut job = Job::new(Request::Study(setup.clone(), question));
        let reply = std::iter::repeat_with(|| job.advance(1)).flatten().next().unwrap();
        let sent: Reply = serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap();
        assert_eq!(sent, Reply::Studied(Ok(finding)));
    }
}

#[test]
fn a_conflict_among_every_dot_names_only_a_few() {
    let mut setup = generated(Variant::FullKropki, Level::Hard, 1);
    let at = setup.rules.iter().position(|rule| rule.kind == RuleKind::WhiteDot).unwrap();
    let cells = setup.rules[at].cells.clone();
    for (&cell, digit) in cells.iter().zip([1, 4]) {
        setup.add(NewClue::Given(cell, Digit::new(digit).unwrap()));
    }
    let clues = setup.conflict().unwrap().clues;
    assert!(
        (2..=5).contains(&clues.len()) && clues.iter().any(|it| matches!(it, Clue::Given(_))),
        "{clues:?}"
    );
}

#[test]
fn a_little_killer_of_one_cell_is_counted() {
    let corner = Vec::from_iter(Size::Four.shape().cell(0, 0));
    let clue = Rule::entered(RuleKind::LittleKiller, Size::Four, &corner, &[3]).unwrap();
    let census = Setup::new(Grid::empty(Size::Four), vec![clue]).census().unwrap();
    assert_eq!(census.count, Count::Exactly(288 / 4));
}
