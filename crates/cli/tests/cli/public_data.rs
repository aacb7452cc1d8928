//! Checks against public puzzle sets, which may not be copied into the project. Run them with
//! `SPARKDOKU_DATA=FOLDER cargo test --workspace public_data -- --ignored`.

use std::{env, fs, path::PathBuf};

use serde_json::Value;
use sparkdoku_engine::{Known, Setup};

use crate::run;

fn read(name: &str) -> String {
    let folder =
        PathBuf::from(env::var_os("SPARKDOKU_DATA").expect("SPARKDOKU_DATA names the folder"));
    fs::read_to_string(folder.join(name)).unwrap()
}

fn completes(puzzle: &[u8], solution: &[u8]) -> bool {
    let side = puzzle.len().isqrt();
    let band = side.isqrt();
    let mut seen = [[0u32; 16]; 3];
    for (at, &symbol) in solution.iter().enumerate() {
        let (row, column) = (at / side, at % side);
        for (kind, house) in
            [row, column, row / band * band + column / band].into_iter().enumerate()
        {
            seen[kind][house] |= 1 << (char::from(symbol).to_digit(17).unwrap() - 1);
        }
    }
    puzzle.len() == solution.len()
        && puzzle.iter().zip(solution).all(|(clue, digit)| *clue == b'.' || clue == digit)
        && seen.iter().all(|houses| houses[..side].iter().all(|&digits| digits == (1 << side) - 1))
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn every_proper_puzzle_is_solved_and_counted_once() {
    for name in [
        "4x4/sat_course.txt",
        "9x9/17clue.txt",
        "9x9/easy_kaggle.txt",
        "9x9/forum_hardest_1106.txt",
        "9x9/forum_hardest_1905_11plus.txt",
        "9x9/top1465.txt",
        "9x9/top95.txt",
        "16x16/sat_course.txt",
        "16x16/top44.txt",
    ] {
        let puzzles = read(name);
        let count = puzzles.lines().count();
        let (status, solutions, errors) = run(&["solve", "--symbols", "1-G"], puzzles.clone());
        assert_eq!((status, solutions.lines().count(), errors.as_str()), (0, count, ""), "{name}");
        for (puzzle, solution) in puzzles.lines().zip(solutions.lines()) {
            assert!(completes(puzzle.as_bytes(), solution.as_bytes()), "{name}: {puzzle}");
        }
        assert!(run(&["count"], puzzles).1 == "1\n".repeat(count), "{name}");
    }
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn puzzles_with_several_solutions_are_all_found_out() {
    let puzzles = read("9x9/serg_multi.txt");
    let count = puzzles.lines().count();
    assert!(run(&["count"], puzzles.clone()).1 == "2\n".repeat(count));
    assert!(run(&["solve"], puzzles).1 == "multiple solutions\n".repeat(count));
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn counts_match_the_published_ones() {
    let cases = read("9x9/tdoku_test_puzzles.txt");
    let expected: String =
        cases.lines().map(|case| format!("{}\n", case.split(':').nth(1).unwrap())).collect();
    assert_eq!(run(&["count", "--limit", "100000"], cases), (0, expected, String::new()));
}

/// Tied values share the middle of their ranks.
fn rank_correlation(pairs: &[[f64; 2]]) -> f64 {
    let [a, b] = [0, 1].map(|side| {
        let mut sorted: Vec<f64> = pairs.iter().map(|pair| pair[side]).collect();
        sorted.sort_by(f64::total_cmp);
        let rank = |value| {
            sorted.partition_point(|&v| v < value) + sorted.partition_point(|&v| v <= value)
        };
        pairs.iter().map(|pair| rank(pair[side]) as f64 - pairs.len() as f64).collect::<Vec<_>>()
    });
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn logic_solves_the_whole_bank_and_rates_it_as_sudoku_explainer_does() {
    let bank = read("rated/bank_sample.txt");
    let (status, rated, _) = run(&["rate"], bank.clone());
    assert_eq!((status, rated.lines().count()), (0, bank.lines().count()));
    assert!(!rated.contains("Trial and Error") && !rated.contains("\t10.0\t"));

    let rating = |line: &str| line.split([' ', '\t']).nth(1).unwrap().parse::<f64>().unwrap();
    let pairs: Vec<[f64; 2]> = bank
        .lines()
        .zip(rated.lines())
        .map(|(theirs, ours)| [rating(theirs), rating(ours)])
        .collect();
    let share = |up_to: f64, within: f64| {
        let counted = pairs.iter().filter(|pair| pair[0] <= up_to);
        counted.clone().filter(|pair| (pair[0] - pair[1]).abs() < within + 0.01).count() as f64
            / counted.count() as f64
    };
    let (equal, close, correlation) = (share(3.8, 0.0), share(12.0, 0.5), rank_correlation(&pairs));
    println!(
        "equal up to 3.8: {equal:.3}; within 0.5: {close:.3}; rank correlation: {correlation:.3}"
    );
    assert!(equal >= 0.95 && close >= 0.95 && correlation >= 0.97);

    for band in 2..=18 {
        let inside = pairs.iter().filter(|pair| (pair[0] * 2.0) as u32 == band);
        let close = inside.clone().filter(|pair| (pair[0] - pair[1]).abs() < 0.51).count();
        let count = inside.count();
        println!("from {:.1}: {close} of {count}", f64::from(band) / 2.0);
        assert!(close * 100 >= count * 85);
    }
    assert!(rated.lines().all(|line| !line.contains("\texpert\t") || rating(line) < 7.5));
}

fn variants() -> Vec<Value> {
    read("variants/puzzles.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn every_published_variant_is_solved() {
    let mut solved = 0;
    for entry in variants() {
        let (status, output, errors) = run(&["solve"], entry["fpuzzles"].to_string());
        assert_eq!(status, 0, "{}: {errors}", entry["name"]);
        assert_eq!(output.trim_end(), entry["solution"], "{}", entry["name"]);
        solved += 1;
    }
    assert_eq!(solved, 288);
}

/// Leaves out the few that take a search long, since logic takes longer still.
#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn no_step_in_a_published_variant_is_unsound_and_everyday_ones_need_no_forcing() {
    let (mut everyday, mut unforced) = (0, 0);
    for entry in variants().iter().filter(|entry| entry["iss_ms"].as_f64().unwrap() < 100.0) {
        let (status, output, _) = run(&["explain", "--json"], entry["fpuzzles"].to_string());
        if status != 0 {
            continue;
        }
        let explained: Value = serde_json::from_str(&output).unwrap();
        let (steps, solution) = (explained["steps"].as_array().unwrap(), &entry["solution"]);
        let solution = solution.as_str().unwrap().as_bytes();
        let is_true = |triple: &Value| {
            let [row, column, digit] = [0, 1, 2].map(|at| triple[at].as_u64().unwrap() as usize);
            let symbol = solution[(row - 1) * solution.len().isqrt() + column - 1];
            char::from(symbol).to_digit(17) == Some(digit as u32)
        };
        for step in steps {
            let [placed, removed] = ["place", "eliminate"].map(|key| step[key].as_array().unwrap());
            assert!(
                placed.iter().all(is_true) && !removed.iter().any(is_true),
                "{}",
                entry["name"]
            );
        }
        if entry["name"].as_str().unwrap().starts_with("janko.at") {
            everyday += 1;
            unforced += u32::from(steps.iter().all(|step| step["rating"].as_f64().unwrap() < 8.0));
        }
    }
    println!("{unforced} of {everyday} everyday killers and jigsaws need no forcing chain");
    assert!(everyday >= 50 && unforced * 10 >= everyday * 9);
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn beyond_logic_the_fallback_is_named_trial_and_error() {
    let hardest = read("9x9/forum_hardest_1106.txt").lines().next().unwrap().to_owned();
    assert!(run(&["rate"], hardest.clone()).1.ends_with("\t10.0\tbeyond\tTrial and Error\n"));
    assert!(run(&["explain"], hardest).1.contains("By trial and error"));
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn every_sample_of_a_format_is_read_whole() {
    let folder = PathBuf::from(env::var_os("SPARKDOKU_DATA").unwrap());
    let samples = fs::read_dir(folder.join("formats")).unwrap().map(|file| file.unwrap().path());
    for path in samples.chain([folder.join("techniques/reglib-1.3.txt")]) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let puzzles = match name {
            "reglib-1.3.txt" => 1112,
            "sudocue_superiors.sdm" => 160,
            "hodoku_generated.txt" | "p096_sudoku.txt" => 50,
            _ if name.ends_with(".csv") => 50,
            _ if name.ends_with(".opensudoku") => 100,
            _ => 1,
        };
        assert_eq!(
            run(&["count"], fs::read(&path).unwrap()),
            (0, "1\n".repeat(puzzles), String::new()),
            "{name}"
        );
    }
}

/// The puzzles that open, and the number of links.
fn published(name: &str) -> (Vec<Setup>, usize) {
    let links = read(&format!("published/{name}.txt"));
    let records = links.lines().filter_map(|link| sparkdoku_formats::read_one(link).ok());
    let setups = records.map(|record| record.setup().clone()).filter(|it| it.check().is_ok());
    (setups.collect(), links.lines().count())
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn most_daily_variants_open_with_their_solution_and_get_a_level() {
    let ((setups, links), mut known) = (published("gas"), 0);
    for setup in &setups {
        let puzzle = setup.check().unwrap();
        let stored = setup.published.as_ref().and_then(|it| it.solution.as_ref());
        assert!(stored.is_none_or(|it| it == puzzle.solution()), "{}", setup.title);
        known += usize::from(puzzle.known() == Known::Rules);
    }
    println!("of {links} links, {} open and {known} have known rules", setups.len());
    assert!(setups.len() * 100 >= links * 98 && known * 100 >= links * 68);
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn most_sudoku_maker_links_open() {
    let (setups, links) = published("sudokumaker");
    assert!(setups.len() * 100 >= links * 80, "{} of {links}", setups.len());
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn with_its_solution_hidden_no_puzzle_gets_another_or_rejects_its_own() {
    let (mut hidden, mut known) = (0, 0);
    for mut setup in ["gas", "setters", "sudokumaker"].into_iter().flat_map(|it| published(it).0) {
        let Some(published) = setup.published.as_mut().filter(|it| it.fog.is_none()) else {
            continue;
        };
        let Some(solution) = published.solution.take() else { continue };
        // Back to what the file declared.
        if let Some(marks) = published.marks.take() {
            setup.rules = marks;
        }
        sparkdoku_formats::recognise(&mut setup).unwrap();
        let puzzle = setup.check().unwrap();
        assert!(puzzle.is_solved_by(&solution), "{}", setup.title);
        hidden += 1;
        known += usize::from(puzzle.known() == Known::Rules);
    }
    println!("with {hidden} solutions hidden, {known} puzzles have known rules");
    assert!(hidden >= 200 && known * 2 >= hidden);
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn every_published_link_gets_an_answer_or_a_message() {
    for name in ["gas", "setters", "sudokumaker"] {
        let links = read(&format!("published/{name}.txt"));
        let (_, codes, messages) = run(&["convert", "--to", "link"], links.clone());
        let refusals = messages.lines().filter(|line| !line.contains("was opened without"));
        assert_eq!(codes.lines().count() + refusals.count(), links.lines().count(), "{name}");
        assert_eq!(messages.matches("stored with this puzzle").count(), 0, "{name}");
    }
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn puzzles_that_were_made_for_people_seldom_need_guessing() {
    let count = |name, levels: &[&str]| {
        let ratings = run(&["rate"], read(name)).1;
        let all = Vec::from_iter(ratings.lines().filter_map(|line| line.split('\t').nth(2)));
        assert!(all.len() >= 36, "{name}");
        all.iter().filter(|level| levels.contains(level)).count()
    };
    assert_eq!(count("published/gas.txt", &["master", "extreme", "beyond"]), 0);
    assert!(count("published/setters.txt", &["extreme", "beyond"]) <= 6);
    assert!(count("published/setters.txt", &["master", "extreme", "beyond"]) <= 10);
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn a_long_arrow_gives_its_circle_as_the_first_step() {
    let puzzles = read("variants/puzzles.jsonl");
    let entry: Value = serde_json::from_str(puzzles.lines().nth(199).unwrap()).unwrap();
    let steps = run(&["explain"], entry["fpuzzles"].to_string()).1;
    assert!(steps.lines().nth(1).unwrap().ends_with("(1 + 2 + 3) + (1 + 2) = 9, so r1c1 is 9."));
    assert!(!steps.contains("Trial and Error") && !steps.contains("Forcing"));
}
