//! Generated variants.

use std::collections::BTreeSet;

use sparkdoku_engine::{
    CellSet, Figure, GenerateError, Level, LineStyle, Puzzle, Recipe, Size, Technique,
    Variant::{self, *},
    classic,
};

use crate::samples::check_steps;

fn generate(size: Size, level: Level, mix: &[Variant], seed: u64) -> Result<Puzzle, GenerateError> {
    mix.iter().copied().fold(Recipe::new(size, level, seed), Recipe::with_variant).generate()
}

/// The generator proves uniqueness by logic, so the search checks it here.
fn check(puzzle: &Puzzle, level: Level) -> BTreeSet<Technique> {
    assert_eq!(puzzle.setup().check().as_ref(), Ok(puzzle));
    assert!(puzzle.rules().allows(puzzle.solution()));
    assert_ne!(
        classic::count_solutions(puzzle.clues(), 2),
        1,
        "{puzzle:?} does not need its rules"
    );
    let used = check_steps(puzzle);
    assert_eq!(used.iter().map(|it| it.level()).max(), Some(Some(level)), "{puzzle:?}");
    used
}

#[test]
fn every_variant_comes_at_each_of_its_levels() {
    let mut used = BTreeSet::new();
    for (&variant, size) in Variant::ALL.iter().flat_map(|it| [(it, Size::Six), (it, Size::Nine)]) {
        for &level in variant.levels(size) {
            let puzzle = generate(size, level, &[variant], 1);
            used.extend(check(&puzzle.unwrap_or_else(|_| panic!("{variant} {level}")), level));
        }
    }
    // Expert killers have several techniques to choose from.
    for seed in 2..=8 {
        let puzzle = generate(Size::Nine, Level::Expert, &[Variant::Killer], seed).unwrap();
        used.extend(check(&puzzle, Level::Expert));
    }
    let is_unused = |it: &&Technique| !Technique::CLASSIC.contains(it) && !used.contains(it);
    // The rules of these two are not generated, nor those of a technique with no exercises.
    let unused =
        Vec::from_iter(Technique::ALL.iter().filter(|it| it.has_exercises()).filter(is_unused));
    assert_eq!(unused, [&Technique::BetweenLine, &Technique::Quadruple]);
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
fn a_killer_from_medium_up_has_no_clues_and_cages_of_two_to_five_cells() {
    for (level, seed) in [(Level::Medium, 3), (Level::Medium, 4), (Level::Hard, 5)] {
        let puzzle = generate(Size::Nine, level, &[Killer], seed).unwrap();
        assert_eq!(puzzle.clues().filled().count(), 0);
        let mut covered = Vec::new();
        for figure in puzzle.rules().figures() {
            let Figure::Cage(cells, Some(_)) = figure else { panic!("{figure:?}") };
            assert!((2..=5).contains(&cells.len()));
            covered.extend(cells.iter());
        }
        covered.sort();
        assert_eq!(covered, Vec::from_iter(Size::Nine.shape().cells()));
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
    for (size, mix) in [
        (Size::Nine, &[Windoku, NonConsecutive][..]),
        (Size::Nine, &[Killer, Windoku, NonConsecutive]),
        (Size::Nine, &[Diagonal, AntiKing, NonConsecutive]),
        (Size::Nine, &[Jigsaw, Diagonal, AntiKnight, AntiKing]),
        (Size::Six, &[Jigsaw, AntiKnight, AntiKing]),
    ] {
        assert_eq!(refusal(size, Level::Easy, mix), GenerateError::Impossible, "{mix:?}");
    }
}
