use sparkdoku_engine::{
    CageStyle, CellSet, Code, Drawing, Fog, Grid, Known, Level, NotAPuzzle, Published, Recipe,
    Rule, RuleError, RuleKind, Setup, Size, Symbols, Trigger, Variant,
};

fn with_prose(clues: Grid) -> Setup {
    let mut setup = Setup::classic(clues);
    setup.published_mut().prose = "Every <b>ribbon</b> is a word.".into();
    setup
}

fn label(cells: CellSet) -> Drawing {
    let (label, style) = ("12".into(), CageStyle::Killer);
    Drawing::Cage { cells, label, style, outline: None, label_colour: None }
}

#[test]
fn a_link_keeps_all_that_was_published_and_its_attachment() {
    let mut setup = with_prose("...3..4114..3...".parse().unwrap());
    let first: CellSet = setup.clues.cells().take(2).collect();
    setup.title = "Ribbon".into();
    let published = setup.published_mut();
    published.drawings.push(label(first));
    let triggers = Some(vec![Trigger { cells: first, lights: first }]);
    published.fog = Some(Fog { lit: first, triggers, givens: Vec::new() });
    published.solution = "4123234114323214".parse().ok();
    setup.hide_givens_under_fog();

    let link = Code::new(&setup, &[7, 8]).link(None);
    assert!(link.starts_with("sparkdoku3."));
    assert_eq!(Code::read(&link), Some(Ok((setup, vec![7, 8]))));
}

#[test]
fn drawings_past_the_limit_or_off_the_board_are_refused() {
    let refusal = |drawings| {
        let mut setup = with_prose(Grid::empty(Size::Four));
        setup.published_mut().drawings = drawings;
        setup.prepare().err()
    };
    let [on, off] = [15, 16].map(|at| Size::Nine.shape().cells().skip(at).take(1).collect());
    assert_eq!(refusal(vec![label(on); Published::MAX_DRAWINGS]), None);
    assert_eq!(
        refusal(vec![label(on); Published::MAX_DRAWINGS + 1]),
        Some(RuleError::TooManyDrawings)
    );
    assert_eq!(refusal(vec![label(off)]), Some(RuleError::OffBoard));
}

#[test]
fn a_check_says_how_much_is_known() {
    let known = |clues: &str, solution: &str| {
        let mut setup = with_prose(clues.parse().unwrap());
        setup.published_mut().solution = solution.parse().ok();
        setup.check().map(|puzzle| (puzzle.known(), puzzle.level().is_some()))
    };
    assert_eq!(known("...3..4114..3...", ""), Ok((Known::Rules, true)));
    assert_eq!(known("...3............", "4123234114323214"), Ok((Known::Solution, false)));
    assert_eq!(known("...3............", ""), Ok((Known::Nothing, false)));
    assert_eq!(known("...4............", "4123234114323214"), Err(NotAPuzzle::NoSolution));
}

/// Without some clues a puzzle has other solutions, so a step that assumed one would be false.
#[test]
fn with_only_a_solution_no_step_contradicts_it() {
    let mut steps = 0;
    for seed in 0..40 {
        let whole = Recipe::new(Size::Nine, Level::Expert, seed).generate().unwrap();
        let mut setup = with_prose(whole.clues().clone());
        whole.clues().filled().take(2).for_each(|(cell, _)| setup.clues.set(cell, None));
        setup.published_mut().solution = Some(whole.solution().clone());
        let puzzle = setup.check().unwrap();
        for step in puzzle.steps() {
            assert!(step.placements().all(|(cell, digit)| !puzzle.is_wrong(cell, digit)));
            assert!(step.eliminations().all(|(cell, digit)| puzzle.is_wrong(cell, digit)));
            steps += usize::from(puzzle.known() == Known::Solution);
        }
    }
    assert!(steps > 100);
}

#[test]
fn what_lies_under_the_fog_changes_no_hint_and_no_candidate() {
    let mut hints = 0;
    for seed in 0..10 {
        let recipe = Recipe::new(Size::Nine, Level::Medium, seed).with_variant(Variant::Killer);
        let whole = recipe.generate().unwrap();
        let lit: CellSet = whole.clues().cells().take(36).collect();
        let seen = |is_kept: &dyn Fn(&Rule) -> bool| {
            let mut setup = whole.setup();
            setup.rules.retain(is_kept);
            let published = setup.published_mut();
            published.fog = Some(Fog { lit, ..Fog::default() });
            published.solution = Some(whole.solution().clone());
            setup.hide_givens_under_fog();
            let puzzle = setup.check().unwrap();
            let (board, seen) = (puzzle.clues(), puzzle.in_sight(puzzle.clues()));
            let hint =
                seen.hint(board, &[]).map(|it| it.reason_message(Symbols::FromOne).to_string());
            (
                hint,
                Vec::from_iter(board.cells().map(|cell| seen.rules().candidates_in(board, cell))),
            )
        };
        let with_all = seen(&|_| true);
        assert_eq!(with_all, seen(&|rule| (rule.cell_set() - lit).is_empty()));
        hints += usize::from(with_all.0.is_some());
    }
    assert!(hints > 5);
}

fn fogged(mut setup: Setup, lit: CellSet) -> Setup {
    let published = setup.published_mut();
    published.fog = Some(Fog { lit, ..Fog::default() });
    published.solution = "4123234114323214".parse().ok();
    setup
}

#[test]
fn a_maximum_beside_a_hidden_one_rules_out_no_right_digit() {
    // The 3 in r2c2 is a maximum only because the 4 beside it is one too.
    let cell = |at| Size::Four.shape().cells().nth(at).unwrap();
    let maximums = [5, 6, 9].map(|at| Rule::new(RuleKind::Maximum, [cell(at)], []));
    let setup = Setup::new(Grid::empty(Size::Four), maximums.into());
    let puzzle = fogged(setup, cell(5).into()).check().unwrap();
    let seen = puzzle.in_sight(puzzle.clues());
    assert!(seen.rules().clashes(puzzle.solution()).is_empty());
}

#[test]
fn candidates_that_were_recognised_from_a_hidden_mark_stay_hidden() {
    let first = Size::Four.shape().cell(0, 0).unwrap();
    let limit = Rule::new(RuleKind::Candidates, [first], [1, 4]);
    let mut setup = fogged(Setup::new(Grid::empty(Size::Four), vec![limit]), first.into());
    let count = |setup: &Setup| {
        setup.check().unwrap().in_sight(&setup.clues).rules().candidates(first).len()
    };
    assert_eq!(count(&setup), 2);
    setup.published_mut().marks = Some(Vec::new());
    assert_eq!(count(&setup), 4);
}

#[test]
fn two_hidden_givens_in_one_cell_are_refused() {
    let mut setup = with_prose(Grid::empty(Size::Four));
    let (shape, first) = (Size::Four.shape(), setup.clues.cells().next().unwrap());
    let givens = shape.digits().iter().map(|digit| (first, digit));
    setup.published_mut().fog = Some(Fog { givens: Vec::from_iter(givens), ..Fog::default() });
    assert_eq!(setup.prepare().err(), Some(RuleError::OffBoard));
}
