use proptest::prelude::*;
use sparkdoku_engine::{
    Level, Puzzle, Recipe, Size, Symmetry,
    job::{Job, Reply, Request},
};

use crate::{reference, samples::*};

#[test]
fn every_size_and_level_gives_a_unique_symmetric_puzzle_of_that_level() {
    for &size in Size::ALL {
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

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn easy_puzzles_give_44_to_50_per_cent_of_the_cells(size in any_size(), seed: u64) {
        let (clues, cells) = (easy(size, seed).clues().filled().count(), size.side().pow(2));
        prop_assert!((44 * cells..=50 * cells).contains(&(100 * clues)));
    }

    #[test]
    fn a_minimal_puzzle_needs_every_clue(size in prop::sample::select(&Size::ALL[..4]), seed: u64) {
        let clues = minimal(size, seed).clues().clone();
        prop_assert_eq!(clues.count_solutions(2), 1);
        for (cell, _) in clues.filled() {
            let mut fewer = clues.clone();
            fewer.set(cell, None);
            prop_assert_eq!(fewer.count_solutions(2), 2);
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
