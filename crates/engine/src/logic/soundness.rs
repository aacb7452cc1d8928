//! Checks every technique's steps against the solution, even where an easier technique applies.

use std::collections::BTreeSet;

use super::{
    Step, StepSolver, Technique,
    found::{self, ENOUGH, GO_ON},
};
use crate::{
    Exercise, Grid, Level, Puzzle, Recipe, Size, Symbols, Symmetry, candidates::Candidates,
    random::Random,
};

const PATTERNS_CHECKED: usize = 20;

/// Checks the first few patterns of the technique, and returns how many there were.
fn check_patterns(technique: Technique, position: &Candidates, solution: &Grid) -> usize {
    let (mut checked, grid) = (0, position.grid());
    found::each(technique.finder(), position, |deduction, _| {
        let step = Step::new(technique, position, deduction);
        let is_true = |(cell, digit)| solution[cell] == Some(digit);
        assert!(step.placements().all(is_true), "{grid:?} {step:?}");
        assert!(!step.eliminations().any(is_true), "{grid:?} {step:?}");
        assert!(step.reason_message(Symbols::Numbers).to_string().contains(", so "));
        checked += 1;
        if checked < PATTERNS_CHECKED { GO_ON } else { ENOUGH }
    });
    checked
}

/// Tries every technique in the first few positions where singles run out.
fn check(puzzle: &Puzzle, seen: &mut BTreeSet<Technique>) {
    let mut position = Candidates::new(puzzle.clues()).unwrap();
    for _ in 0..4 {
        for &technique in Technique::CLASSIC {
            if check_patterns(technique, &position, puzzle.solution()) > 0 {
                seen.insert(technique);
            }
        }
        let Some(step) = StepSolver::new(position.clone(), Level::Expert.toolkit()).next() else {
            return;
        };
        step.apply_to(&mut position);
        let mut singles = StepSolver::new(position, Technique::NakedSingle);
        singles.by_ref().for_each(drop);
        position = singles.position().clone();
    }
}

#[test]
fn no_pattern_of_any_technique_contradicts_the_solution() {
    let mut seen = BTreeSet::new();
    for (size, seeds) in [
        (Size::Four, 30),
        (Size::Six, 200),
        (Size::Nine, 300),
        (Size::Twelve, 8),
        (Size::Sixteen, 2),
    ] {
        let symmetry = if size < Size::Sixteen { Symmetry::None } else { Symmetry::Rotational };
        (0..seeds).for_each(|seed| {
            check(
                &Recipe::minimal(size, seed).with_symmetry(symmetry).generate().unwrap(),
                &mut seen,
            )
        });
    }
    let unseen: Vec<_> =
        Technique::CLASSIC.iter().filter(|technique| !seen.contains(technique)).collect();
    // Two rectangles are too rare to turn up here. The next test checks them.
    assert!(
        unseen.iter().all(|technique| matches!(
            technique,
            Technique::UniqueRectangle5 | Technique::AvoidableRectangle | Technique::TrialAndError
        )),
        "{unseen:?}"
    );
}

#[test]
fn no_pattern_contradicts_the_solution_on_the_less_common_sizes() {
    use Size::*;
    let (mut without_boxes, mut random) = (BTreeSet::new(), Random::new(1));
    for (size, count) in [(Five, 100), (Seven, 60), (Eleven, 2), (Thirteen, 1)] {
        (0..count).for_each(|_| check(&Puzzle::sample(size, &[], &mut random), &mut without_boxes));
    }
    for (size, count) in [(Eight, 40), (Ten, 10), (Fourteen, 1), (Fifteen, 1)] {
        (0..count)
            .for_each(|_| check(&Puzzle::sample(size, &[], &mut random), &mut BTreeSet::new()));
    }
    use Technique::*;
    assert!([XWing, UniqueRectangle1, XyChain].iter().all(|it| without_boxes.contains(it)));
    for technique in [Pointing, Claiming, FinnedXWing, EmptyRectangle, TwoStringKite, SueDeCoq] {
        assert!(!without_boxes.contains(&technique), "{technique}");
    }
}

/// Random puzzles seldom have the rare patterns, and every exercise has its own.
#[test]
fn no_pattern_in_an_exercise_contradicts_the_solution() {
    for &technique in Technique::CLASSIC.iter().filter(|technique| technique.level().is_some()) {
        for seed in 0..3 {
            let exercise = Exercise::new(Size::Nine, technique, seed).unwrap();
            let mut position =
                Candidates::new(exercise.board()).unwrap().with_clues(&exercise.clues());
            for cell in position.shape().cells() {
                for digit in (position.digits(cell) - exercise.candidates(cell)).iter() {
                    position.eliminate(cell, digit, &mut |_| ());
                }
            }
            let puzzle = Puzzle::new(exercise.board().clone()).unwrap();
            assert!(check_patterns(technique, &position, puzzle.solution()) > 0, "{technique}");
        }
    }
}

/// Every blank has two candidates but one, which has four. Either of its two extras could be true.
#[test]
fn a_cell_with_two_extra_candidates_is_not_a_bug_plus_one() {
    let text = "8724.96.5.95.7624..465...97581793462439265781267..435962835197475394...69146.75..";
    let puzzle = Puzzle::new(text.parse().unwrap()).unwrap();
    let position = Candidates::new(puzzle.clues()).unwrap();
    assert_eq!(position.cells_with_count(4).len(), 1);
    assert_eq!(position.cells_with_count(2).len(), position.blanks() - 1);
    assert_eq!(check_patterns(Technique::BugPlusOne, &position, puzzle.solution()), 0);
}
