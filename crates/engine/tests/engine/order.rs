//! The order of a variant's explanation, and the grounds that make a hint complete.

use sparkdoku_engine::{
    CellSet, Code, Hint, Level, Puzzle, Recipe, Size, Symbols,
    Variant::{self, *},
    job::{Job, Reply, Request},
};

fn variant(variant: Variant, level: Level, seed: u64) -> Puzzle {
    Recipe::new(Size::Nine, level, seed).with_variant(variant).generate().unwrap()
}

/// Variants in which a digit may rest on eliminations from long before.
fn with_long_ways() -> impl Iterator<Item = Puzzle> {
    (1..=3).flat_map(|seed| [Arrow, Killer].map(|kind| variant(kind, Level::Hard, seed)))
}

fn places(hint: &Hint) -> bool {
    hint.step().placements().count() > 0
}

/// Each hint's reason, to the end of the puzzle, for a player with notes in these cells.
fn reasons(puzzle: &Puzzle, noted: CellSet) -> Vec<(Hint, String)> {
    let (mut board, mut ruled_out, mut all) = (puzzle.clues().clone(), Vec::new(), Vec::new());
    while &board != puzzle.solution() {
        let request = Request::Hint(puzzle.clone(), board.clone(), ruled_out.clone(), noted);
        let Some(Reply::Hinted(Some(hint))) = Job::new(request).advance(u32::MAX) else {
            panic!("no hint on {board}")
        };
        hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
        ruled_out.extend(hint.step().eliminations());
        let reason = hint.reason_message(Symbols::FromOne).to_string();
        all.push((hint, reason));
    }
    all
}

#[test]
fn a_medium_killer_has_its_first_digit_within_five_steps() {
    for seed in 0..6 {
        let puzzle = variant(Killer, Level::Medium, seed);
        assert!(puzzle.explanation().take(6).any(|hint| places(&hint)), "{seed}");
    }
}

#[test]
fn an_explanation_solves_the_puzzle_within_its_level_in_fewer_steps() {
    let kinds = [(Killer, Level::Medium), (Killer, Level::Easy), (Arrow, Level::Hard)];
    for (kind, level) in kinds {
        let puzzle = variant(kind, level, 1);
        let mut board = puzzle.clues().clone();
        for hint in puzzle.explanation() {
            let step = hint.step();
            assert!(step.technique().level().is_some_and(|it| it <= level), "{kind}");
            assert!(step.eliminations().all(|(cell, digit)| {
                hint.candidates(cell).contains(digit) && puzzle.solution()[cell] != Some(digit)
            }));
            step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
        }
        assert_eq!(&board, puzzle.solution());
        assert!(puzzle.explanation().count() <= puzzle.steps().count(), "{kind}");
    }
}

#[test]
fn a_classic_explanation_has_the_easiest_step_each_time() {
    let puzzle = Recipe::new(Size::Nine, Level::Expert, 1).generate().unwrap();
    assert!(puzzle.explanation().map(|hint| hint.step().clone()).eq(puzzle.steps()));
}

#[test]
fn a_player_with_no_notes_is_told_why_each_candidate_is_gone() {
    let classic =
        (0..12).map(|seed| Recipe::new(Size::Nine, Level::Hard, seed).generate().unwrap());
    let mut grounded = [0, 0];
    for puzzle in classic.chain(with_long_ways()) {
        for (hint, reason) in reasons(&puzzle, CellSet::default()) {
            assert!(!reason.contains("earlier") && !reason.contains("notes"), "{reason}");
            assert_eq!(reason.lines().count(), hint.grounds().len() + 1, "{reason}");
            assert!(!reason.lines().next().unwrap().contains("above"), "{reason}");
            grounded[usize::from(puzzle.rules().is_classic())] += hint.grounds().len();
        }
    }
    assert!(grounded[0] > 10 && grounded[1] > 0, "{grounded:?}");
}

#[test]
fn a_player_with_full_notes_is_not_told_again() {
    let all =
        with_long_ways().flat_map(|puzzle| reasons(&puzzle, puzzle.clues().cells().collect()));
    let all = Vec::from_iter(all);
    for (hint, reason) in &all {
        assert!(hint.grounds().is_empty(), "{reason}");
        assert!(!reason.contains("earlier"), "{reason}");
    }
    assert!(all.iter().any(|(_, reason)| reason.contains("As your notes show")));
}

#[test]
fn a_step_that_leaves_one_candidate_places_it() {
    let puzzle = variant(Thermo, Level::Medium, 1);
    let mut settling = 0;
    for hint in puzzle.explanation() {
        let lost = |cell| hint.step().eliminations().filter(|gone| gone.0 == cell).count();
        if hint.step().eliminations().any(|(cell, _)| hint.candidates(cell).len() == lost(cell) + 1)
        {
            assert!(places(&hint), "{}", hint.reason_message(Symbols::FromOne));
            settling += 1;
        }
    }
    assert!(settling > 0);
}

#[test]
fn a_classic_technique_in_a_variant_places_no_digit_that_its_reason_leaves_out() {
    let diagonal = "sparkdoku2.CQiGOAAccQA4wiAAiBcxcmYoVGiEUQcJAgEAAAIAAAAAe1A5oQ";
    let puzzle = Code::read(diagonal).unwrap().unwrap().0.check().unwrap();
    let (explained, hinted) = (puzzle.explanation(), reasons(&puzzle, CellSet::default()));
    let mut wings = 0;
    for hint in explained.chain(hinted.into_iter().map(|it| it.0)) {
        if hint.step().technique().to_string() == "XY-Wing" {
            assert!(!places(&hint), "{}", hint.reason_message(Symbols::FromOne));
            wings += 1;
        }
    }
    assert!(wings > 0);
}
