//! Exercises, and looking back at entries.

use sparkdoku_engine::{
    Answer, Assessment, Exercise, Grid, Level, Marking, Puzzle, Recipe, Size, Technique,
    job::{Job, Reply, Request},
};

fn taught() -> impl Iterator<Item = Technique> {
    Technique::CLASSIC.iter().copied().filter(|technique| technique.level().is_some())
}

#[test]
fn every_technique_has_exercises_in_which_nothing_from_a_lower_level_applies() {
    for (technique, seed) in taught().flat_map(|technique| [(technique, 1), (technique, 2)]) {
        let exercise = Exercise::new(Size::Nine, technique, seed).unwrap();
        let board = exercise.board();
        let gone = |cell| {
            (sparkdoku_engine::Rules::classic(board.size()).candidates_in(board, cell)
                - exercise.candidates(cell))
            .iter()
            .map(move |digit| (cell, digit))
        };
        let ruled_out: Vec<_> =
            board.cells().filter(|&cell| board[cell].is_none()).flat_map(gone).collect();
        let easiest = Puzzle::new(exercise.clues())
            .unwrap()
            .hint(board, &ruled_out)
            .unwrap()
            .step()
            .technique();
        assert_eq!(easiest.level(), technique.level(), "{technique}");
        assert!(technique.level() > Some(Level::Easy) || easiest == technique, "{technique}");
        assert_eq!(exercise.example().step().technique(), technique);
    }
}

#[test]
fn only_what_is_true_is_marked_right_and_all_that_the_example_shows_is() {
    for technique in taught() {
        let exercise = Exercise::new(Size::Nine, technique, 3).unwrap();
        let (example, puzzle) =
            (exercise.example(), Puzzle::new(exercise.board().clone()).unwrap());
        let shape = exercise.board().size().shape();
        for (cell, digit) in
            shape.cells().flat_map(|cell| shape.digits().iter().map(move |digit| (cell, digit)))
        {
            let is_solution = puzzle.solution()[cell] == Some(digit);
            for (answer, is_true, is_shown) in [
                (
                    Answer::Place(cell, digit),
                    is_solution,
                    example.step().placements().any(|it| it == (cell, digit)),
                ),
                (
                    Answer::RuleOut(cell, digit),
                    !is_solution,
                    example.step().eliminations().any(|it| it == (cell, digit)),
                ),
            ] {
                let fits = match exercise.mark(answer) {
                    Marking::Right(hint) => {
                        is_true && hint.step().technique().level() == technique.level()
                    }
                    _ if is_shown => false,
                    Marking::Filled => exercise.board()[cell].is_some(),
                    Marking::NoCandidate(Some(peer)) => exercise.board()[peer] == Some(digit),
                    Marking::NoCandidate(None) => {
                        sparkdoku_engine::Rules::classic(exercise.board().size())
                            .candidates_in(exercise.board(), cell)
                            .contains(digit)
                    }
                    Marking::False => !is_true,
                    _ => is_true,
                };
                assert!(fits, "{technique}: {answer:?}");
            }
        }
    }
}

#[test]
fn the_single_that_an_elimination_leaves_is_a_right_answer_too() {
    let mut seen = 0;
    for seed in 0..20 {
        let exercise = Exercise::new(Size::Nine, Technique::XyWing, seed).unwrap();
        for (cell, digit) in exercise.example().step().eliminations() {
            if let [left] = Vec::from(exercise.candidates(cell) - digit.into())[..] {
                assert!(matches!(exercise.mark(Answer::Place(cell, left)), Marking::Right(_)));
                seen += 1;
            }
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_skyscraper_or_a_kite_is_a_turbot_fish_too() {
    let mut named = std::collections::BTreeSet::new();
    for exercise in
        (0..20).map(|seed| Exercise::new(Size::Nine, Technique::TurbotFish, seed).unwrap())
    {
        for cell in exercise.board().cells() {
            for digit in exercise.candidates(cell).iter() {
                if let Marking::Right(hint) = exercise.mark(Answer::RuleOut(cell, digit)) {
                    named.insert(hint.step().technique());
                }
            }
        }
    }
    assert_eq!(
        Vec::from_iter(named),
        [Technique::Skyscraper, Technique::TwoStringKite, Technique::TurbotFish]
    );
}

#[test]
fn stored_positions_come_in_ever_new_disguises() {
    let boards = (0..30).map(|seed| {
        Exercise::new(Size::Nine, Technique::Jellyfish, seed).unwrap().board().to_string()
    });
    assert_eq!(boards.collect::<std::collections::HashSet<_>>().len(), 30);
}

#[test]
fn what_cannot_be_set_is_refused_at_once() {
    assert_eq!(Exercise::new(Size::Four, Technique::XWing, 0), None);
    assert_eq!(Exercise::new(Size::Nine, Technique::TrialAndError, 0), None);
    let reply = Job::new(Request::Exercise(Size::Four, Technique::LastCell, 0)).advance(100);
    assert!(matches!(reply, Some(Reply::Exercise(Some(_)))));
}

/// The board at the puzzle's first step beyond singles.
fn stuck(puzzle: &Puzzle) -> Grid {
    let mut board = puzzle.clues().clone();
    for step in puzzle.steps().take_while(|step| step.technique() <= Technique::NakedSingle) {
        step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
    }
    board
}

#[test]
fn entries_are_assessed_by_what_the_board_showed() {
    let (mut ruled_out, mut guesses) = (0, 0);
    for seed in 0..5 {
        let puzzle = Recipe::new(Size::Nine, Level::Expert, seed).generate().unwrap();
        let board = stuck(&puzzle);
        for (cell, right) in
            puzzle.solution().filled().filter(|&(cell, _)| puzzle.clues()[cell].is_none())
        {
            let is_single = puzzle.assess(puzzle.clues(), cell, right) == Assessment::Singles;
            assert_eq!(is_single, board[cell].is_some());
            for wrong in
                (board.size().shape().digits() - right.into()).iter().filter(|_| !is_single)
            {
                match puzzle.assess(&board, cell, wrong) {
                    Assessment::Clash(peer) => assert_eq!(board[peer], Some(wrong)),
                    Assessment::RuledOut(hint) => {
                        assert!(hint.step().eliminations().any(|it| it == (cell, wrong)));
                        ruled_out += 1;
                    }
                    Assessment::Guess => guesses += 1,
                    right => panic!("a wrong digit was taken as {right:?}"),
                }
            }
        }
    }
    assert!(ruled_out > 0 && guesses > 0);
}
