use std::collections::HashSet;

use proptest::prelude::*;
use sparkdoku_engine::{Level, Puzzle, Recipe, Size};

use crate::{reference, samples::*};

const NEEDS_A_HIDDEN_QUAD: &str = "1B.D.24....57.G..F...C65....19....E2.7..G.D3.8B..9A6.......E..F..E.G4...3.2..19........D8E...........8.2AF.9B..E..1B..E....G.C....D.2....9..G4..4..7E.13C.8...........7F5........2F..G.A...BE.1..5..A.......9F4..7B.69.C..3.AG....2F....97G...5..G.95....D4.C.27";

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn levels_agree_with_the_reference(size in prop::sample::select(&[Size::Six, Size::Nine][..]), seed: u64) {
        let puzzle = minimal(size, seed);
        prop_assert_eq!(puzzle.level(), reference::level(puzzle.clues()));
    }

    #[test]
    fn a_disguise_keeps_the_level(size in prop::sample::select(&Size::ALL[..4]), seed: u64, shift in 0..16u8) {
        let puzzle = minimal(size, seed);
        prop_assert_eq!(Puzzle::new(disguised(puzzle.clues(), shift)).unwrap().level(), puzzle.level());
    }
}

#[test]
fn every_technique_turns_up_and_agrees_with_the_solution() {
    let hard = |size, seed| Recipe::new(size, Level::Hard, seed).generate().unwrap();
    let rare = Puzzle::new(NEEDS_A_HIDDEN_QUAD.parse().unwrap()).unwrap();
    let large = (0..40).map(|seed| hard(Size::Sixteen, seed)).chain([rare]);
    let others =
        (0..30).flat_map(|seed| Size::ALL[..4].iter().map(move |&size| minimal(size, seed)));
    let mut seen = HashSet::new();
    for puzzle in large.chain(others) {
        let solution = puzzle.solution();
        for step in puzzle.steps() {
            assert!(
                step.placements().all(|(cell, digit)| solution[cell] == Some(digit)),
                "{step:?}"
            );
            assert!(
                step.eliminations().all(|(cell, digit)| solution[cell] != Some(digit)),
                "{step:?}"
            );
            // A pattern's cells hold its digits, and lie in each of its houses.
            let held: Vec<_> = step.cells().iter().filter_map(|cell| solution[cell]).collect();
            assert!(step.digits().iter().all(|digit| held.contains(&digit)), "{step:?}");
            let within = |house| {
                step.cells().iter().all(|c| solution.shape().houses_of(c).any(|h| h == house))
            };
            assert!(step.houses().all(within), "{step:?}");
            seen.insert(step.technique().to_string());
        }
    }
    assert_eq!(seen.len(), 11, "{seen:?}");
}
