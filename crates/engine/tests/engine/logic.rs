use std::collections::BTreeSet;

use proptest::prelude::*;
use sparkdoku_engine::{
    CellSet, ChainLink, Digit, GenerateError, Level, Puzzle, Recipe, Size, Step, Symbols, Technique,
};

use crate::{reference, samples::*};

const NEEDS_A_HIDDEN_QUAD: &str = "1B.D.24....57.G..F...C65....19....E2.7..G.D3.8B..9A6.......E..F..E.G4...3.2..19........D8E...........8.2AF.9B..E..1B..E....G.C....D.2....9..G4..4..7E.13C.8...........7F5........2F..G.A...BE.1..5..A.......9F4..7B.69.C..3.AG....2F....97G...5..G.95....D4.C.27";

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn levels_agree_with_the_reference(size in prop::sample::select(&[Size::Six, Size::Nine][..]), seed: u64) {
        let puzzle = minimal(size, seed);
        prop_assert_eq!(puzzle.level().filter(|&level| level <= Level::Hard), reference::level(puzzle.clues()));
    }

    #[test]
    fn a_disguise_keeps_the_level(size in prop::sample::select(&Size::GENERATED[..4]), seed: u64, shift in 0..16u8) {
        let puzzle = minimal(size, seed);
        prop_assert_eq!(Puzzle::new(disguised(puzzle.clues(), shift)).unwrap().level(), puzzle.level());
    }
}

fn check_steps(puzzle: &Puzzle, seen: &mut BTreeSet<Technique>) {
    let solution = puzzle.solution();
    let is_true =
        |(cells, digit): (CellSet, Digit)| cells.iter().any(|cell| solution[cell] == Some(digit));
    let mut placed = puzzle.clues().filled().count();
    for step in puzzle.steps() {
        assert!(step.placements().all(|(cell, digit)| solution[cell] == Some(digit)), "{step:?}");
        assert!(step.eliminations().all(|(cell, digit)| solution[cell] != Some(digit)), "{step:?}");
        let holds = |link: &ChainLink| {
            if link.is_strong() {
                is_true(link.from()) || is_true(link.to())
            } else {
                !is_true(link.from()) || !is_true(link.to())
            }
        };
        // A dynamic chain's strong links hold only under its supposition.
        assert!(
            step.technique() >= Technique::DynamicContradiction || step.links().iter().all(holds),
            "{step:?}"
        );
        assert!(
            step.reason_message(Symbols::Letters).to_string().ends_with('.')
                && step.nudge_message(Symbols::Letters).to_string().starts_with("Look at ")
        );
        placed += step.placements().count();
        seen.insert(step.technique());
    }
    assert_eq!(placed, solution.filled().count());
}

#[test]
fn every_step_on_every_size_agrees_with_the_solution() {
    let mut seen = BTreeSet::new();
    check_steps(&Puzzle::new(NEEDS_A_HIDDEN_QUAD.parse().unwrap()).unwrap(), &mut seen);
    for (size, seeds) in [(Size::Four, 20), (Size::Six, 300), (Size::Nine, 200), (Size::Twelve, 10)]
    {
        (0..seeds).for_each(|seed| check_steps(&minimal(size, seed), &mut seen));
    }
    for (level, seeds) in [(Level::Hard, 20), (Level::Master, 4), (Level::Extreme, 1)] {
        (0..seeds).for_each(|seed| {
            check_steps(&Recipe::new(Size::Sixteen, level, seed).generate().unwrap(), &mut seen)
        });
    }
    assert!(
        seen.contains(&Technique::HiddenQuad) && seen.contains(&Technique::DynamicContradiction)
    );
}

#[test]
fn hints_finish_a_puzzle_of_every_size_and_level_without_trial_and_error() {
    for (size, level) in every_kind() {
        let puzzle = Recipe::new(size, level, 11).generate().unwrap();
        let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
        while let Some(hint) = puzzle.hint(&board, &ruled_out) {
            let step = hint.step();
            assert_ne!(step.technique(), Technique::TrialAndError, "{size} {level}");
            assert!(step.eliminations().all(|(cell, digit)| hint.candidates(cell).contains(digit)
                && puzzle.solution()[cell] != Some(digit)));
            step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            ruled_out.extend(step.eliminations());
        }
        assert_eq!(&board, puzzle.solution());
    }
}

#[test]
fn a_hint_prefers_an_elimination_that_uncovers_a_single() {
    let mut preferred = 0;
    for seed in 0..40 {
        let puzzle = Recipe::new(Size::Nine, Level::Hard, seed).generate().unwrap();
        let mut board = puzzle.clues().clone();
        let mut steps = puzzle.steps();
        let Some(first) = steps.find(|step| {
            step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            step.placements().count() == 0
        }) else {
            continue;
        };
        let uncovers = |step: &Step| {
            puzzle
                .hint(&board, &step.eliminations().collect::<Vec<_>>())
                .unwrap()
                .step()
                .placements()
                .count()
                > 0
        };
        let hint = puzzle.hint(&board, &[]).unwrap();
        assert_eq!(hint.step().technique().level(), first.technique().level());
        assert!(uncovers(hint.step()) || !uncovers(&first));
        preferred += usize::from(uncovers(hint.step()) && !uncovers(&first));
    }
    assert!(preferred > 0);
}

#[test]
fn a_puzzle_made_for_a_technique_has_it_as_its_hardest_step() {
    for (name, rating) in [("naked pair", "3.0"), ("X-WING", "3.2"), ("xy_wing", "4.2")] {
        let technique: Technique = name.parse().unwrap();
        let puzzle = Recipe::for_technique(Size::Nine, technique, 1).generate().unwrap();
        let hardest = puzzle.steps().max_by_key(Step::technique).unwrap();
        assert_eq!((hardest.technique(), hardest.rating().to_string()), (technique, rating.into()));
    }
    assert_eq!(
        Recipe::for_technique(Size::Four, Technique::Swordfish, 1).generate(),
        Err(GenerateError::TechniqueNotOffered)
    );
    assert_eq!(Recipe::new(Size::Six, Level::Expert, 1).generate(), Err(GenerateError::NotOffered));
}

#[test]
fn the_docs_list_every_technique_with_its_level() {
    let docs = concat!(
        include_str!("../../../../docs/techniques.md"),
        include_str!("../../../../docs/variants.md")
    );
    for technique in Technique::ALL {
        let level = technique.level().map_or("beyond".into(), |level| level.to_string());
        assert!(docs.contains(&format!("| {technique} | {level} |")), "{technique}");
    }
}

#[test]
fn grading_in_strides_agrees_with_the_steps() {
    for (size, seeds) in [(Size::Six, 100), (Size::Nine, 300), (Size::Twelve, 4)] {
        for puzzle in (0..seeds).flat_map(|seed| [minimal(size, seed), easy(size, seed)]) {
            let by_steps = puzzle.steps().map(|step| step.technique()).max();
            assert_eq!(Some(puzzle.hardest_technique()), by_steps, "{}", puzzle.clues());
        }
    }
}

#[test]
fn grading_a_9x9_short_of_forcing_chains_allocates_nothing() {
    for (&level, seed) in
        Level::ALL[..5].iter().flat_map(|level| (0..20).map(move |seed| (level, seed)))
    {
        let puzzle = Recipe::new(Size::Nine, level, seed).generate().unwrap();
        let grading = allocation_counter::measure(|| assert_eq!(puzzle.level(), Some(level)));
        let control =
            allocation_counter::measure(|| assert!(!puzzle.clues().to_string().is_empty()));
        assert_eq!((grading.count_total, control.count_total > 0), (0, true), "{puzzle:?}");
    }
}
