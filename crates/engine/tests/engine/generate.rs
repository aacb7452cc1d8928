use proptest::prelude::*;
use sparkdoku_engine::{
    GenerateError, Level, Puzzle, Recipe, Size, Symmetry, Technique, classic,
    job::{Job, Reply, Request},
};

use crate::{reference, samples::*};

#[test]
fn every_size_and_level_gives_a_unique_symmetric_puzzle_of_that_level() {
    for &size in Size::GENERATED {
        for &level in Level::offered(size) {
            for seed in 0..if level > Level::Hard { 1 } else { 3 } {
                let puzzle = Recipe::new(size, level, seed).generate().unwrap();
                assert_eq!(Puzzle::new(puzzle.clues().clone()).as_ref(), Ok(&puzzle));
                assert_eq!(puzzle.level(), Some(level));
                if matches!(size, Size::Six | Size::Nine) {
                    assert_eq!(reference::count_solutions(puzzle.clues(), 2), 1);
                    assert_eq!(
                        reference::level(puzzle.clues()),
                        Some(level).filter(|&level| level <= Level::Hard)
                    );
                }
                let blanks: Vec<bool> =
                    puzzle.clues().to_string().chars().map(|c| c == '.').collect();
                assert!(blanks.iter().eq(blanks.iter().rev()), "{}", puzzle.clues());
            }
        }
    }
}

#[test]
fn the_levels_of_a_4x4_are_8_6_and_4_clues() {
    for &symmetry in Symmetry::ALL {
        let clues = |level| {
            Recipe::new(Size::Four, level, 1)
                .with_symmetry(symmetry)
                .generate()
                .unwrap()
                .clues()
                .filled()
                .count()
        };
        assert_eq!([Level::Easy, Level::Medium, Level::Hard].map(clues), [8, 6, 4]);
    }
}

#[test]
fn mirror_and_diagonal_clues_have_partners() {
    let mirror: fn(usize, usize) -> (usize, usize) = |row, column| (row, 8 - column);
    for (symmetry, partner) in
        [(Symmetry::Mirror, mirror), (Symmetry::Diagonal, |row, column| (column, row))]
    {
        let puzzle =
            Recipe::new(Size::Nine, Level::Medium, 5).with_symmetry(symmetry).generate().unwrap();
        let (clues, shape) = (puzzle.clues(), Size::Nine.shape());
        for (row, column) in clues.filled().map(|(cell, _)| shape.position(cell)) {
            let (row, column) = partner(row, column);
            assert!(clues[shape.cell(row, column).unwrap()].is_some(), "{clues}");
        }
    }
}

/// Says whether it was found. A refusal must come before any work.
fn is_found_or_refused(size: Size, technique: Technique, seed: u64) -> bool {
    let mut job = Job::new(Request::Generate(Recipe::for_technique(size, technique, seed)));
    let puzzle = match std::iter::repeat_with(|| job.advance(1000)).flatten().next().unwrap() {
        Reply::Generated(Ok(puzzle)) => puzzle,
        reply => {
            let refusal = Reply::Generated(Err(GenerateError::TechniqueNotOffered));
            assert_eq!((reply, job.progress().attempts), (refusal, 0), "{size}, {technique}");
            return false;
        }
    };
    assert_eq!(classic::count_solutions(puzzle.clues(), 2), 1);
    assert_eq!(puzzle.steps().map(|step| step.technique()).max(), Some(technique));
    let blanks = Vec::from_iter(puzzle.clues().to_string().chars().map(|c| c == '.'));
    assert!(blanks.iter().eq(blanks.iter().rev()), "{}", puzzle.clues());
    true
}

#[test]
fn a_naked_quad_is_found_from_any_seed() {
    for seed in 0..10 {
        assert!(is_found_or_refused(Size::Nine, Technique::NakedQuad, seed));
    }
}

/// A seed gives the same puzzle on every platform.
/// Between them these use both passes of a dig, every check, near misses and the hill climb.
#[test]
fn a_seed_keeps_its_puzzle_with_every_strategy() {
    let level = |size, level| Recipe::new(size, level, 1);
    for (recipe, clues) in [
        (level(Size::Four, Level::Hard), "....4.3..1.4...."),
        (level(Size::Six, Level::Medium), ".....434.6..5..1....3..6..5.626....."),
        (
            level(Size::Nine, Level::Hard),
            "2..7......39.5.2...759......5.3.1.....4...1.....8.9.4......761...2.1.57......6..9",
        ),
        (
            level(Size::Nine, Level::Master),
            ".1.4.....4....9.1..93.7........927.3..6.4.1..3.168........1.24..5.8....1.....6.7.",
        ),
        (
            level(Size::Nine, Level::Extreme),
            "5....4.....16..2...4.....961...76.2....9.8....6.15...973.....1...2..15.....3....2",
        ),
        (
            level(Size::Twelve, Level::Expert),
            "52.3.4.7.1B8..A.......79.7...C...2.57.5.4....C....2.5.367....8..B7C9...22...CA73..9....78B.2.6....C....5.7.46.7...2...C.35.......9..AC1.9.5.6.47",
        ),
        (
            Recipe::minimal(Size::Nine, 1),
            "...8.53....3...6.1...1...4..26.8.79..5.....3..47.3.25..6...2...7.9...4....53.9...",
        ),
        (
            Recipe::for_technique(Size::Nine, Technique::NakedQuad, 0),
            "534.7.....29...734.......5..8.6.74..79.3.8.26..62.5.1..5.......462...97.....5.268",
        ),
    ] {
        assert_eq!(recipe.generate().unwrap().clues().to_string(), clues, "{recipe:?}");
    }
}

#[test]
fn a_technique_that_cannot_be_the_hardest_is_refused_at_once() {
    let found = Technique::CLASSIC.iter().filter(|&&it| is_found_or_refused(Size::Four, it, 0));
    assert!(found.eq(&[Technique::LastCell, Technique::HiddenSingle]));
    assert!(!is_found_or_refused(Size::Six, Technique::NakedQuad, 0));
    for &size in Size::GENERATED {
        assert!(!is_found_or_refused(size, Technique::TrialAndError, 0));
    }
}

#[test]
#[ignore = "takes many minutes"]
fn every_technique_is_found_or_refused_at_once_at_every_size() {
    for &size in Size::GENERATED {
        let found =
            Technique::CLASSIC.iter().filter(|&&it| is_found_or_refused(size, it, 0)).count();
        assert!(found >= if size < Size::Nine { 2 } else { 50 }, "{size}: {found}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn easy_puzzles_give_44_to_50_per_cent_of_the_cells(size in any_size(), seed: u64) {
        let (clues, cells) = (easy(size, seed).clues().filled().count(), size.side().pow(2));
        prop_assert!((44 * cells..=50 * cells).contains(&(100 * clues)));
    }

    #[test]
    fn a_minimal_puzzle_needs_every_clue(size in prop::sample::select(&Size::GENERATED[..6]), seed: u64) {
        let clues = minimal(size, seed).clues().clone();
        prop_assert_eq!(classic::count_solutions(&clues, 2), 1);
        for (cell, _) in clues.filled() {
            let mut fewer = clues.clone();
            fewer.set(cell, None);
            prop_assert_eq!(classic::count_solutions(&fewer, 2), 2);
        }
    }

    #[test]
    fn slicing_and_serialising_do_not_change_the_puzzle(size in any_size(), seed: u64, budget in 1..50u32) {
        let recipe = Recipe::new(size, Level::Medium, seed);
        let sent = serde_json::to_string(&Request::Generate(recipe)).unwrap();
        let mut job = Job::new(serde_json::from_str(&sent).unwrap());
        let reply = std::iter::repeat_with(|| job.advance(budget)).flatten().next().unwrap();
        prop_assert!(job.progress().attempts >= 1);
        let received: Reply = serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap();
        prop_assert_eq!(received, Reply::Generated(recipe.generate()));
    }
}
