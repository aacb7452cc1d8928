//! Generated variants.

use sparkdoku_engine::{
    Cell, CellSet, Figure, GenerateError, Level, LineStyle, Puzzle, Recipe, RuleKind, Size,
    Symmetry,
    Variant::{self, *},
    classic,
    job::{Job, Reply, Request},
};

use crate::samples::check_steps;

fn generate(size: Size, level: Level, mix: &[Variant], seed: u64) -> Result<Puzzle, GenerateError> {
    mix.iter().copied().fold(Recipe::new(size, level, seed), Recipe::with_variant).generate()
}

/// The generator proves uniqueness by logic, so the search checks it here.
fn check(puzzle: &Puzzle, level: Level) {
    assert_eq!(puzzle.setup().check().as_ref(), Ok(puzzle));
    assert!(puzzle.rules().allows(puzzle.solution()));
    assert_ne!(
        classic::count_solutions(puzzle.clues(), 2),
        1,
        "{puzzle:?} does not need its rules"
    );
    let used = check_steps(puzzle);
    assert_eq!(used.iter().map(|it| it.level()).max(), Some(Some(level)), "{puzzle:?}");
    for mark in puzzle.rules().list().iter().filter(|rule| !rule.cells.is_empty()) {
        let is_given = |cell: &Cell| puzzle.clues()[*cell].is_some();
        assert!(!mark.cells.iter().all(is_given), "{mark:?} of {puzzle:?}");
        assert!(mark.kind != RuleKind::Arrow || !mark.cells.last().is_some_and(is_given));
    }
}

/// Master puzzles are slow to make, so only a few kinds are tried there.
#[test]
fn every_variant_comes_at_each_of_its_levels() {
    for (&variant, size) in Variant::ALL.iter().flat_map(|it| [(it, Size::Six), (it, Size::Nine)]) {
        let is_tried =
            |level: &&Level| **level < Level::Master || [Killer, Jigsaw, Thermo].contains(&variant);
        for &level in variant.levels(size).iter().filter(is_tried) {
            let puzzle = generate(size, level, &[variant], 1)
                .unwrap_or_else(|_| panic!("{variant} {level}"));
            check(&puzzle, level);
            let kinds = if variant == Fog { vec![Killer, Fog] } else { vec![variant] };
            assert_eq!(puzzle.rules().variants(), Some(kinds));
        }
    }
}

#[test]
fn a_mix_needs_each_of_its_variants() {
    for (mix, level) in [
        ([Killer, Diagonal], Level::Medium),
        ([Thermo, Arrow], Level::Hard),
        ([Jigsaw, Renban], Level::Expert),
        ([AntiKnight, Sandwich], Level::Easy),
        ([Whispers, Xv], Level::Hard),
    ] {
        let puzzle = generate(Size::Nine, level, &mix, 2).unwrap();
        check(&puzzle, level);
        for variant in mix {
            let alone = generate(Size::Nine, Level::Easy, &[variant], 1).unwrap();
            let mut without = puzzle.setup();
            without.rules.retain(|rule| !alone.rules().has(rule.kind));
            let count = without.prepare().unwrap().count_solutions(&without.clues, 2);
            assert_ne!(count, 1, "{mix:?}: {variant}");
        }
    }
}

#[test]
fn a_killer_is_covered_by_cages_and_has_fewer_givens_at_each_level() {
    for (level, givens) in [(Level::Easy, 12), (Level::Medium, 4), (Level::Hard, 0)] {
        let puzzle = generate(Size::Nine, level, &[Killer], 3).unwrap();
        assert_eq!(puzzle.clues().filled().count(), givens);
        let mut covered = Vec::new();
        for figure in puzzle.rules().figures() {
            let Figure::Cage(cells, Some(_)) = figure else { panic!("{figure:?}") };
            assert!((2..=6).contains(&cells.len()));
            covered.extend(cells.iter());
        }
        covered.sort();
        assert_eq!(covered, Vec::from_iter(Size::Nine.shape().cells()));
    }
}

/// The generator and the rating take cases in bulk, and the steps take the smallest.
#[test]
fn a_master_killer_has_no_givens_and_is_rated_as_its_steps_are() {
    for seed in 0..4 {
        let recipe = Recipe::new(Size::Nine, Level::Master, seed).with_variant(Killer);
        let (puzzle, rating) = recipe.generate_rated().unwrap();
        check(&puzzle, Level::Master);
        assert_eq!(puzzle.clues().filled().count(), 0);
        assert_eq!((puzzle.level(), puzzle.rating()), (Some(Level::Master), rating));
        let mut grading = Job::new(Request::Grade(puzzle.clone()));
        assert_eq!(grading.advance(u32::MAX), Some(Reply::Graded(Some(Level::Master))));
        let mut opening = puzzle.steps().take_while(|step| step.placements().next().is_none());
        assert!(opening.all(|step| step.technique().level() <= Some(Level::Hard)));
    }
}

#[test]
fn no_two_lines_share_a_cell() {
    for seed in 0..5 {
        let puzzle = generate(Size::Nine, Level::Medium, &[Thermo, Arrow, Renban], seed).unwrap();
        let mut cells = Vec::new();
        for figure in puzzle.rules().figures() {
            match figure {
                Figure::Line(line, LineStyle::Thermometer | LineStyle::Renban, _)
                | Figure::Arrow(_, line) => cells.extend(line),
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(CellSet::from(cells.clone()).len(), cells.len());
    }
}

#[test]
fn what_cannot_be_made_says_so() {
    let refusal = |size, level, mix: &[Variant]| generate(size, level, mix, 1).unwrap_err();
    assert_eq!(refusal(Size::Sixteen, Level::Easy, &[Killer]), GenerateError::VariantNotOffered);
    assert_eq!(refusal(Size::Nine, Level::Extreme, &[Killer]), GenerateError::VariantNotOffered);
    assert_eq!(refusal(Size::Six, Level::Easy, &[Windoku]), GenerateError::VariantNotOffered);
    let mix = [AntiKnight, AntiKing, Diagonal, NonConsecutive];
    assert_eq!(refusal(Size::Six, Level::Easy, &mix), GenerateError::Impossible);
    assert_eq!(refusal(Size::Nine, Level::Easy, &[Fog, Sandwich]), GenerateError::NotUnderFog);
    let jigsaw = Recipe::new(Size::Six, Level::Easy, 1).with_variant(Jigsaw);
    assert_eq!(
        jigsaw.with_symmetry(Symmetry::Diagonal).generate(),
        Err(GenerateError::SymmetryNotOffered)
    );
    for (size, mix) in [
        (Size::Nine, &[FullKropki, Xv][..]),
        (Size::Nine, &[Windoku, NonConsecutive]),
        (Size::Nine, &[Killer, Windoku, NonConsecutive]),
        (Size::Nine, &[Diagonal, AntiKing, NonConsecutive]),
        (Size::Nine, &[Jigsaw, Diagonal, AntiKnight, AntiKing]),
        (Size::Six, &[Jigsaw, AntiKnight, AntiKing]),
    ] {
        assert_eq!(refusal(size, Level::Easy, mix), GenerateError::Impossible, "{mix:?}");
    }
}

#[test]
fn cages_regions_lines_and_givens_have_the_symmetry() {
    let kinds = [Killer, Jigsaw, Thermo, Arrow, Kropki, Quadruple, LittleKiller, XSum];
    for (&symmetry, variant) in Symmetry::ALL.iter().flat_map(|it| kinds.map(|kind| (it, kind))) {
        let recipe = Recipe::new(Size::Nine, Level::Medium, 4).with_variant(variant);
        let puzzle = recipe.with_symmetry(symmetry).generate().unwrap();
        let shape = puzzle.rules().shape();
        let region = |nth| shape.cells().filter(|&cell| shape.region_of(cell) == nth).collect();
        let mut parts = Vec::<CellSet>::from_iter((0..9).map(region));
        parts.extend(puzzle.rules().list().iter().map(|rule| rule.cell_set()));
        parts.push(puzzle.clues().filled().map(|(cell, _)| cell).collect());
        let has = |it: Symmetry| parts.iter().all(|&part| parts.contains(&it.twins(shape, part)));
        assert!(has(symmetry), "{variant} {symmetry}");
        assert_eq!(
            has(Symmetry::Rotational),
            symmetry == Symmetry::Rotational,
            "{variant} {symmetry}"
        );
    }
}

#[test]
fn hard_line_puzzles_have_few_givens_and_turn_on_their_rule() {
    let (mut givens, mut own, mut lasting) = (Vec::new(), 0, 0);
    for variant in [Thermo, Arrow, Whispers, Renban, Zipper, RegionSum] {
        for level in [Level::Hard, Level::Expert] {
            let puzzle = generate(Size::Nine, level, &[variant], 5).unwrap();
            let steps = Vec::from_iter(puzzle.steps());
            givens.push(puzzle.clues().filled().count());
            own +=
                usize::from(steps.iter().max_by_key(|it| it.technique()).unwrap().needs_variant());
            let mut opening = steps.iter().take_while(|step| step.placements().next().is_none());
            assert!(opening.all(|step| step.technique().level() <= Some(Level::Hard)));
            let mut halfway = puzzle.clues().clone();
            let digits = Vec::from_iter(steps.iter().flat_map(|step| step.placements()));
            for &(cell, digit) in &digits[..digits.len() / 2] {
                halfway.set(cell, Some(digit));
            }
            lasting += usize::from(classic::count_solutions(&halfway, 2) > 1);
        }
    }
    givens.sort_unstable();
    assert!(givens[givens.len() / 2] <= 6, "{givens:?}");
    assert!(own >= 8 && lasting >= 11, "of 12, {own} and {lasting}");
}

#[test]
fn no_pair_of_marks_can_be_dropped_for_nothing() {
    for variant in [Thermo, Arrow, Kropki, Sandwich] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let puzzle = generate(Size::Nine, level, &[variant], 6).unwrap();
            for mark in puzzle.rules().list().iter().map(|rule| rule.cell_set()) {
                let pair = [mark, Symmetry::Rotational.twins(puzzle.rules().shape(), mark)];
                let mut without = puzzle.setup();
                without.rules.retain(|rule| !pair.contains(&rule.cell_set()));
                let left = without.check().ok().and_then(|it| it.level());
                assert!(left.is_none_or(|it| it > level), "{variant} {level}");
            }
        }
    }
}

#[test]
fn under_fog_a_hint_always_has_a_step_from_what_is_lit() {
    for mix in [&[Killer, Fog], &[Thermo, Fog], &[Arrow, Fog], &[Whispers, Fog]] {
        for &level in Fog.levels(Size::Nine) {
            let puzzle = generate(Size::Nine, level, mix, 7).unwrap();
            let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
            assert!(puzzle.lit(&board).len() <= 50, "{mix:?} {level}");
            while !puzzle.is_solved_by(&board) {
                let hint = puzzle.in_sight(&board).hint(&board, &ruled_out);
                let hint = hint.unwrap_or_else(|| panic!("{mix:?} {level} is stuck at {board}"));
                ruled_out.extend(hint.step().eliminations());
                hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            }
        }
    }
}
