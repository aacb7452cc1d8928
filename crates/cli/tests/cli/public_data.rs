//! Checks against public puzzle sets, which may not be copied into the project. Run them with
//! `SPARKDOKU_DATA=FOLDER cargo test --workspace public_data -- --ignored`.

use std::{env, fs, path::PathBuf};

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
