//! What a player of a variant is told: candidates, clashes, hints and exercises.

use serde_json::json;
use sparkdoku_engine::{
    Answer, Cell, Digit, Exercise, Grid, Level, Marking, Recipe, Rules, Size, Symbols, Technique,
    Variant,
};
use sparkdoku_formats::Reader;

use crate::samples::read_variant;

/// A thermometer in row 1, a white dot in row 3, and a 7 cage in row 4.
fn rules() -> Rules {
    let puzzle = json!({
        "size": 4,
        "grid": vec![vec![json!({}); 4]; 4],
        "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}],
        "difference": [{"cells": ["R3C1", "R3C2"]}],
        "killercage": [{"cells": ["R4C3", "R4C4"], "value": 7}],
    });
    read_variant(&puzzle.to_string()).rules().clone()
}

fn grid(digits: &[(usize, u8)]) -> Grid {
    let mut grid = Grid::empty(Size::Four);
    digits.iter().for_each(|&(at, digit)| grid.set(cell(at), Digit::new(digit)));
    grid
}

fn cell(at: usize) -> Cell {
    Size::Four.shape().cells().nth(at).unwrap()
}

#[test]
fn a_placed_digit_limits_its_line_and_its_dot() {
    let candidates = |digits: &[_], at| {
        Vec::from_iter(rules().candidates_in(&grid(digits), cell(at)).iter().map(Digit::get))
    };
    assert_eq!(candidates(&[(0, 1)], 2), [3, 4]);
    assert_eq!(candidates(&[(2, 3)], 0), [1]);
    assert_eq!(candidates(&[(8, 4)], 9), [3]);
    assert_eq!(candidates(&[(14, 3)], 15), [1, 2, 4]);
}

#[test]
fn only_the_cells_of_a_broken_rule_clash() {
    let clashes =
        |digits: &[_]| Vec::from_iter(rules().clashes(&grid(digits)).iter().map(Cell::index));
    assert_eq!(clashes(&[(0, 2), (1, 1), (14, 3), (15, 4)]), [0, 1]);
    assert_eq!(clashes(&[(8, 1), (9, 3), (14, 3)]), [8, 9]);
    assert_eq!(clashes(&[(8, 1), (14, 1)]), [14]);
    assert_eq!(clashes(&[(0, 1), (14, 2), (15, 4)]), [14, 15]);
}

#[test]
fn hints_solve_every_variant_and_a_single_names_the_rule_that_it_needs() {
    let mut reasons = String::new();
    for &variant in Variant::ALL {
        let recipe = Recipe::new(Size::Nine, Level::Easy, 1).with_variant(variant);
        let puzzle = recipe.generate().unwrap();
        assert!(puzzle.rules().variants().unwrap().contains(&variant));
        assert!(puzzle.rules().clashes(puzzle.solution()).is_empty());
        let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
        while let Some(hint) = puzzle.hint(&board, &ruled_out) {
            let (step, reason) = (hint.step(), hint.reason_message(Symbols::FromOne).to_string());
            assert!(
                Technique::CLASSIC.contains(&step.technique()) || !step.rule_cells().is_empty()
            );
            step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            ruled_out.extend(step.eliminations());
            reasons += &reason;
        }
        assert_eq!(&board, puzzle.solution());
    }
    for words in ["Because of the anti-knight rule and the", "Because of the grey", "and regions"] {
        assert!(reasons.contains(words), "{words}");
    }
}

fn check(exercise: &Exercise) {
    let hint = exercise.example();
    let placed = hint.step().placements().map(|(cell, digit)| Answer::Place(cell, digit));
    let removed = hint.step().eliminations().map(|(cell, digit)| Answer::RuleOut(cell, digit));
    assert!(matches!(exercise.mark(placed.chain(removed).next().unwrap()), Marking::Right(_)));
    assert!(hint.reason_message(Symbols::FromOne).to_string().contains(", so "));
    assert_eq!(exercise.rules().count_solutions(exercise.board(), 2), 1);
}

#[test]
fn each_variant_has_a_first_exercise_on_a_small_board() {
    for (&variant, seed) in Variant::ALL.iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let exercise = Exercise::of_variant(variant, seed).unwrap();
        assert!(exercise.board().size() < Size::Nine);
        assert!(exercise.rules().variants().unwrap().contains(&variant));
        let needs_all = [Variant::Diagonal, Variant::FullKropki, Variant::FullXv, Variant::Fog];
        assert!(exercise.rules().list().len() == 1 || needs_all.contains(&variant), "{variant}");
        let reason = exercise.example().reason_message(Symbols::FromOne).to_string();
        assert!(!reason.contains("hidden window"), "{reason}");
        check(&exercise);
    }
}

#[test]
fn each_technique_of_variants_has_exercises() {
    let of_variants = Technique::ALL.iter().filter(|it| !Technique::CLASSIC.contains(it));
    for &technique in of_variants.filter(|it| it.has_exercises()) {
        let exercise = Exercise::new(Size::Nine, technique, 1).unwrap();
        assert_eq!(exercise.example().step().technique(), technique);
        check(&exercise);
    }
}

fn small(key: &str, value: serde_json::Value) -> String {
    json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], key: value}).to_string()
}

#[test]
fn a_placed_digit_limits_its_renban() {
    let record = read_variant(&small("renban", json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}])));
    let digits = record.rules().candidates_in(&grid(&[(0, 1)]), cell(2));
    assert_eq!(Vec::from_iter(digits.iter().map(Digit::get)), [2, 3]);
}

#[test]
fn a_title_is_cleaned_once_and_for_all() {
    let text = small("antiking", json!(true)).replacen('{', r#"{"title":"My \u0001 puzzle","#, 1);
    assert_eq!(read_variant(&text).rules().title(), Some("My puzzle"));
}

#[test]
fn json_that_is_cut_anywhere_gives_no_puzzle() {
    let grid = json!(vec![vec![json!({}); 4]; 4]);
    let text = format!(
        r#"{{"size":4,"grid":{grid},"thermometer":[{{"lines":[["R1C1","R1C2","R1C3"]]}}],"antiking":true}}"#
    );
    assert!(!read_variant(&text).rules().is_classic());
    for end in 0..text.len() {
        let records = Reader::default().read_all(&text[..end]);
        assert!(records.iter().all(Result::is_err), "{}", &text[..end]);
    }
}

#[test]
fn a_single_in_a_jigsaw_has_a_blocker_for_every_other_blank() {
    let recipe = Recipe::new(Size::Nine, Level::Easy, 1).with_variant(Variant::Jigsaw);
    let puzzle = recipe.generate().unwrap();
    let (shape, mut board, mut checked) = (puzzle.rules().shape(), puzzle.clues().clone(), 0);
    while let Some(hint) = puzzle.hint(&board, &[]) {
        let (cell, digit) = hint.step().placements().next().unwrap();
        let blanks = shape.cells_in(hint.step().houses().next().unwrap());
        for blank in blanks.filter(|&it| it != cell && board[it].is_none()) {
            assert!(hint.blockers().into_iter().any(|(blocker, house)| {
                board[blocker] == Some(digit) && shape.cells_in(house).any(|it| it == blank)
            }));
            checked += 1;
        }
        board.set(cell, Some(digit));
    }
    assert!(checked > 10);
}

#[test]
fn hints_in_a_jigsaw_speak_of_regions_and_never_of_boxes() {
    let mut text = String::new();
    for seed in 0..24 {
        let recipe = Recipe::new(Size::Nine, Level::Hard, seed).with_variant(Variant::Jigsaw);
        let recipe = if seed < 20 { recipe } else { recipe.with_variant(Variant::Diagonal) };
        let puzzle = recipe.generate().unwrap();
        let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
        while let Some(hint) = puzzle.hint(&board, &ruled_out) {
            let symbols = Symbols::FromOne;
            text += &format!("{}\n{}\n", hint.nudge_message(symbols), hint.reason_message(symbols));
            hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            ruled_out.extend(hint.step().eliminations());
        }
    }
    assert_eq!(text.lines().find(|line| line.contains("box")), None);
    for words in ["all lie in one region", "as well as rows, columns and regions"] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn a_windoku_hint_rests_on_the_stated_rules_or_explains_its_hidden_window() {
    use Technique::*;
    let (mut plain, mut explained) = (0, 0);
    for (seed, level) in (0..9).zip([Level::Easy, Level::Medium, Level::Hard].repeat(3)) {
        let recipe = Recipe::new(Size::Nine, level, seed).with_variant(Variant::Windoku);
        let puzzle = recipe.generate().unwrap();
        let (rules, mut board, mut ruled_out) = (puzzle.rules(), puzzle.clues().clone(), vec![]);
        while let Some(hint) = puzzle.hint(&board, &ruled_out) {
            let (step, reason) = (hint.step(), hint.reason_message(Symbols::FromOne).to_string());
            let house = step.houses().take(1).flat_map(|house| rules.shape().cells_in(house));
            let (cells, digits) = match step.technique() {
                HiddenSingle | Pointing | Claiming | CommonPeer | HiddenPair | HiddenTriple => {
                    (house.filter(|&it| !step.cells().contains(it)).collect(), step.digits())
                }
                NakedSingle | NakedPair | NakedTriple | ExtraHouseSubset => {
                    (step.cells(), rules.shape().digits() - step.digits())
                }
                _ => Default::default(),
            };
            let is_plainly_gone = |cell: Cell, digit| {
                let mut tried = board.clone();
                tried.set(cell, Some(digit));
                board[cell].is_some()
                    || !rules.clashes(&tried).is_empty()
                    || ruled_out.contains(&(cell, digit))
            };
            if reason.contains("hold each digit once: a hidden window.") {
                explained += 1;
            } else {
                let is_plain = |cell| digits.iter().all(|digit| is_plainly_gone(cell, digit));
                assert!(cells.iter().all(is_plain) && !reason.contains("hidden"), "{reason}");
                plain += 1;
            }
            step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            ruled_out.extend(step.eliminations());
        }
    }
    assert!(explained > 0 && plain > 3 * explained, "{plain} {explained}");
}

#[test]
fn a_thermometers_conclusion_never_gives_a_range_that_holds_what_it_rules_out() {
    let mut ranges = 0;
    for seed in 1..=12 {
        let puzzle = Recipe::new(Size::Nine, Level::Easy, seed)
            .with_variant(Variant::Thermo)
            .generate()
            .unwrap();
        // An explanation keeps only some of a step's eliminations, which need not be at an end of the range.
        let trimmed = puzzle.explanation().map(|hint| hint.step().clone());
        for step in trimmed.chain(puzzle.steps()) {
            let reason = step.reason_message(Symbols::FromOne).to_string();
            let conclusion = reason.split_once(", so ").map_or("", |it| it.1);
            for (cells, range) in
                conclusion.split([';', '.']).filter_map(|it| it.split_once(" from "))
            {
                let [least, most] = [0, 5].map(|at| range.as_bytes()[at] - b'0');
                let is_named = |cell| cells.contains(&puzzle.rules().cell_names(&[cell])[0]);
                let mut lost = step.eliminations().filter(|&(cell, _)| is_named(cell));
                assert!(lost.all(|it| !(least..=most).contains(&it.1.get())), "{reason}");
                ranges += 1;
            }
        }
    }
    assert!(ranges > 0);
}
