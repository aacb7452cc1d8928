//! Requests come as JSON from another thread or a worker, so their parts need not fit together.

use proptest::prelude::*;
use serde_json::json;
use sparkdoku_engine::{
    Answer, Assessment, Cell, Diagnosis, Digit, Exercise, Grid, Marking, Puzzle, Setup, Size,
    Technique, classic,
    job::{Job, Reply, Request},
};

use crate::samples::*;

fn reply(request: Request) -> Reply {
    let mut job = Job::new(request);
    std::iter::repeat_with(|| job.advance(100)).flatten().next().unwrap()
}

fn any_entry() -> impl Strategy<Value = (Cell, Digit)> {
    (0..256usize, 1..=16u8).prop_map(|(cell, digit)| {
        (Size::Sixteen.shape().cells().nth(cell).unwrap(), Digit::new(digit).unwrap())
    })
}

fn is_on_board(size: Size, (cell, digit): (Cell, Digit)) -> bool {
    cell.index() < size.side().pow(2) && digit.index() < size.side()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn assessing_says_when_an_entry_or_board_does_not_fit(
        size in any_size(), board_size in any_size(), (cell, digit) in any_entry(),
    ) {
        for board_size in [size, board_size] {
            let request = Request::Assess(easy(size, 1), Grid::empty(board_size), cell, digit);
            let fits = board_size == size && is_on_board(size, (cell, digit));
            prop_assert_eq!(reply(request) == Reply::Assessed(Assessment::OutOfRange), !fits);
        }
    }

    #[test]
    fn a_hint_ignores_a_board_and_candidates_that_do_not_fit(
        size in any_size(), board_size in any_size(), seed: u64,
        mut ruled_out in prop::collection::vec(any_entry(), 0..50),
    ) {
        let puzzle = easy(size, 1);
        let board = if board_size == size { puzzle.clues() } else { &easy(board_size, seed).solution().clone() };
        ruled_out.retain(|&entry| !is_on_board(size, entry));
        let expected = Reply::Hinted(puzzle.hint(puzzle.clues(), &[]));
        prop_assert_eq!(reply(Request::Hint(puzzle.clone(), board.clone(), ruled_out, Default::default())), expected);
    }

    #[test]
    fn checking_and_diagnosing_take_any_filling(
        size in prop::sample::select(&Size::GENERATED[..4]),
        entries in prop::collection::vec(any_entry(), 0..300),
    ) {
        let mut grid = Grid::empty(size);
        for (cell, digit) in entries.into_iter().filter(|&entry| is_on_board(size, entry)) {
            grid.set(cell, Some(digit));
        }
        let is_puzzle = matches!(reply(Request::Check(Setup::classic(grid.clone()))), Reply::Checked(Ok(_)));
        prop_assert_eq!(is_puzzle, classic::count_solutions(&grid, 2) == 1);
        prop_assert_eq!(reply(Request::Diagnose(grid.clone())), Reply::Diagnosed(Diagnosis::of(&grid)));
    }

    /// Deserialising takes uniqueness on trust.
    #[test]
    fn a_puzzle_with_several_solutions_gets_replies(
        size in prop::sample::select(&Size::GENERATED[..2]), seed: u64, step in 2..8usize,
    ) {
        let proper = minimal(size, seed);
        let mut clues = proper.clues().clone();
        proper.clues().filled().step_by(step).for_each(|(cell, _)| clues.set(cell, None));
        let setup = Setup::classic(clues.clone());
        let sent = json!({ "setup": setup, "solution": proper.solution(), "known": "rules" });
        let puzzle: Puzzle = serde_json::from_value(sent).unwrap();
        prop_assert!(matches!(reply(Request::Grade(puzzle.clone())), Reply::Graded(_)));
        prop_assert_ne!(reply(Request::Hint(puzzle.clone(), clues.clone(), vec![], Default::default())), Reply::Hinted(None));
        let (cell, digit) = proper.clues().filled().next().unwrap();
        let is_right = matches!(
            reply(Request::Assess(puzzle, clues, cell, digit)),
            Reply::Assessed(Assessment::Singles | Assessment::Needs(_))
        );
        prop_assert!(is_right);
    }
}

#[test]
fn an_exercise_that_the_size_lacks_is_none() {
    for &size in Size::GENERATED {
        let technique =
            if size == Size::Nine { Technique::TrialAndError } else { Technique::XWing };
        assert_eq!(reply(Request::Exercise(size, technique, u64::MAX)), Reply::Exercise(None));
    }
}

#[test]
fn an_answer_outside_an_exercises_board_is_no_candidate() {
    let exercise = Exercise::new(Size::Four, Technique::HiddenSingle, 1).unwrap();
    let (cell, digit) = (Size::Nine.shape().cell(8, 8).unwrap(), Digit::new(1).unwrap());
    for answer in [Answer::Place(cell, digit), Answer::RuleOut(cell, digit)] {
        assert_eq!(exercise.mark(answer), Marking::NoCandidate(None));
    }
}

#[test]
fn json_with_a_size_cell_or_digit_out_of_range_is_refused() {
    let puzzle = easy(Size::Four, 1);
    for request in [
        json!({ "Exercise": [17, "XWing", 1] }),
        json!({ "Check": { "clues": "5...............", "rules": [], "title": "", "author": "" } }),
        json!({ "Diagnose": "..." }),
        json!({ "Grade": { "setup": puzzle.setup(), "solution": easy(Size::Six, 1).solution(), "known": "rules" } }),
        json!({ "Assess": [puzzle, puzzle.clues(), 256, 1] }),
        json!({ "Assess": [puzzle, puzzle.clues(), 0, 0] }),
        json!({ "Hint": [puzzle, puzzle.clues(), [[0, 17]], sparkdoku_engine::CellSet::default()] }),
    ] {
        assert!(serde_json::from_value::<Request>(request.clone()).is_err(), "{request}");
    }
}

#[test]
fn a_puzzle_is_found_that_needs_a_common_technique_a_rare_one_or_a_variants() {
    for technique in [Technique::XWing, Technique::Jellyfish, Technique::RuleOf45] {
        let Reply::Generated(Ok(puzzle)) = reply(Request::PuzzleWith(technique, 7)) else {
            panic!("no puzzle with {technique}")
        };
        assert!(puzzle.steps().any(|step| step.technique() == technique), "{technique}");
    }
}
