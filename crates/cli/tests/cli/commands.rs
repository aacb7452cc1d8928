use std::{
    collections::HashSet,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use sparkdoku_engine::{Level, Recipe, Size};

use crate::{SMALL, run};

const PUZZLE: &str = "900050060\n020070100\n300102040\n703800529\n000345000\n516009403\n050208006\n007090010\n030010004\n";
const SOLUTION: &str = "971453268\n428976135\n365182947\n743861529\n892345671\n516729483\n154238796\n687594312\n239617854\n";
const SMALL_SOLUTION: &str = "4123234114323214\n";
const EMPTY: &str = "................\n";

fn done(output: &str) -> (i32, String, String) {
    (0, output.into(), String::new())
}

fn spawn(arguments: &[&str]) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sparkdoku-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn the_judges_task_is_answered_byte_for_byte() {
    assert_eq!(run(&["solve"], PUZZLE), done(SOLUTION));
}

#[test]
fn notepads_utf16_is_read() {
    let text = format!("\u{feff}{}", PUZZLE.replace('\n', "\r\n"));
    assert_eq!(
        run(&["solve"], text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        done(SOLUTION)
    );
}

#[test]
fn answers_in_rows_are_parted_by_blank_lines() {
    let expected = format!("{SOLUTION}\n{SOLUTION}\n{SMALL_SOLUTION}{SMALL_SOLUTION}");
    assert_eq!(run(&["solve"], [PUZZLE, PUZZLE, SMALL, SMALL].concat()), done(&expected));
}

#[test]
fn a_grid_without_one_solution_is_a_result_for_count_and_status_1_for_solve() {
    let input = [EMPTY, "123....4........\n", SMALL].concat();
    let verdicts = format!("multiple solutions\nno solution\n{SMALL_SOLUTION}");
    assert_eq!(run(&["solve"], input.clone()), (1, verdicts, String::new()));
    assert_eq!(run(&["count"], input.clone()), done("2\n0\n1\n"));
    assert_eq!(run(&["count", "--limit", "1000"], input), done("288\n0\n1\n"));
}

#[test]
fn a_bad_record_is_reported_and_the_rest_are_handled() {
    let input = [PUZZLE, &PUZZLE.replace("703800529", "70380052"), PUZZLE].concat();
    let message = "line 13: row has 8 cells, expected 9\n".into();
    assert_eq!(run(&["solve"], input), (2, format!("{SOLUTION}\n{SOLUTION}"), message));
}

#[test]
fn empty_input_is_refused() {
    let message = "line 1: no puzzle found before the end of the input\n".into();
    assert_eq!(run(&["solve"], ""), (2, String::new(), message));
}

#[test]
fn a_missing_file_is_named_and_the_others_are_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, SMALL).unwrap();
    let (status, output, errors) = run(&["solve", "absent.txt", file.path().to_str().unwrap()], "");
    assert_eq!((status, output.as_str()), (2, SMALL_SOLUTION));
    assert!(errors.starts_with("absent.txt: cannot be read: "), "{errors}");
}

#[test]
fn ambiguous_symbols_are_pointed_out_and_can_be_named() {
    let (_, puzzle, _) = run(&["generate", "--size", "16", "--seed", "1"], "");
    let (_, solution, _) = run(&["solve"], puzzle);
    let without_top = solution.replace('G', ".");
    let (status, output, warning) = run(&["solve"], without_top.clone());
    assert_eq!((status, output), (0, solution.clone()));
    assert!(warning.contains("--symbols"), "{warning}");
    assert_eq!(run(&["solve", "--symbols", "0-F"], without_top), done(&solution.replace('G', "0")));
}

#[test]
fn a_seed_gives_the_same_unique_puzzles_on_any_number_of_threads() {
    let generate = |threads| {
        run(
            &["generate", "--level", "hard", "--count", "9", "--seed", "7", "--threads", threads],
            "",
        )
    };
    let (_, puzzles, _) = generate("1");
    assert_eq!(generate("3"), done(&puzzles));
    assert_eq!(puzzles.lines().collect::<HashSet<_>>().len(), 9);
    assert_eq!(run(&["count"], puzzles), done(&"1\n".repeat(9)));
}

#[test]
fn bad_usage_names_the_choices() {
    let (status, _, errors) = run(&["generate", "--size", "17"], "");
    assert_eq!(status, 2);
    assert!(
        errors.contains("expected one of 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16"),
        "{errors}"
    );
    let (status, _, errors) = run(&["generate", "--size", "7"], "");
    assert!(status == 2 && errors.contains("the sizes 4, 6, 8, 9, 10, 12 and 16"), "{errors}");
    assert_eq!(run(&["generate", "--minimal", "--level", "easy"], "").0, 2);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&["generate", "--count", "1000000000"]);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = spawn(&["count"]);
    child.stdin.as_mut().unwrap().write_all(PUZZLE.as_bytes()).unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "1\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn rate_prints_four_fields() {
    let line = PUZZLE.replace('\n', "").replace('0', ".");
    assert_eq!(run(&["rate"], PUZZLE), done(&format!("{line}\t1.2\teasy\tHidden Single\n")));
    assert_eq!(
        run(&["rate"], EMPTY),
        (1, "................\tmultiple solutions\n".into(), String::new())
    );
    let (_, made, _) = run(&["generate", "--technique", "skyscraper", "--seed", "1"], "");
    assert!(run(&["rate"], made).1.ends_with("\texpert\tSkyscraper\n"));
}

#[test]
fn explain_gives_each_step_in_words_or_as_json() {
    let almost = "412.234114323214";
    let text = "Row 1 has every digit but 3, so r1c4 is 3.";
    assert_eq!(run(&["explain"], almost), done(&format!("{almost}\n1. Last Cell (1.0): {text}\n")));
    let step = serde_json::json!({"technique": "Last Cell", "rating": 1.0, "text": text, "place": [[1, 4, 3]], "eliminate": []});
    let printed: serde_json::Value =
        serde_json::from_str(&run(&["explain", "--json"], almost).1).unwrap();
    assert_eq!(printed, serde_json::json!({"puzzle": almost, "steps": [step]}));
}

#[test]
fn a_long_stream_comes_out_the_same_on_any_number_of_threads() {
    let printed = |arguments: &[&str], threads: &str, input: &[u8]| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("sparkdoku-cli");
        let output = command
            .args(arguments)
            .args(["--threads", threads])
            .write_stdin(input)
            .output()
            .unwrap();
        (output.stdout, output.stderr)
    };
    let order = ["generate", "--minimal", "--count", "3000", "--seed", "1"];
    let (puzzles, _) = printed(&order, "1", b"");
    assert_eq!(printed(&order, "5", b"").0, puzzles);
    let input = [&puzzles[..82 * 1000], b"11", &puzzles[82 * 1000 + 2..]].concat();
    let (solutions, messages) = printed(&["solve"], "1", &input);
    assert_eq!(solutions.len(), 82 * 2999);
    assert!(messages.starts_with(b"line 1001: row 1 has two 1s"));
    assert_eq!(printed(&["solve"], "5", &input), (solutions, messages));
}

#[test]
fn a_missing_file_named_after_the_game_is_not_taken_for_a_code() {
    for name in ["sparkdoku-puzzles.txt", "sparkdoku2.txt"] {
        let (status, _, message) = run(&["solve", name], "");
        assert!(status == 2 && message.contains("cannot be read"), "{message}");
    }
}

#[test]
fn a_run_drops_its_repeats_and_keeps_the_rest_in_order() {
    let (mut expected, mut tries) = (Vec::new(), 0u64);
    while expected.len() < 100 {
        let seed = tries.wrapping_mul(0xD1B5_4A32_D192_ED03).wrapping_add(1);
        let puzzle = Recipe::new(Size::Four, Level::Easy, seed).generate().unwrap();
        let line = format!("{}\n", puzzle.clues());
        if !expected.contains(&line) {
            expected.push(line);
        }
        tries += 1;
    }
    assert!(tries > 100);
    for threads in ["1", "3"] {
        let order = ["generate", "--size=4", "--count=100", "--seed=1", "--threads", threads];
        assert_eq!(run(&order, ""), done(&expected.concat()));
    }
}

#[test]
fn a_run_for_more_puzzles_than_exist_ends_and_says_so() {
    let order = ["generate", "--size=4", "--level=hard", "--count=1000000000", "--seed=1"];
    let (status, puzzles, message) = run(&order, "");
    let different = puzzles.lines().collect::<HashSet<_>>().len();
    assert_eq!((status, puzzles.lines().count()), (2, different));
    assert!(message.starts_with(&format!("found only {different} different puzzles")), "{message}");
}

#[test]
fn rate_says_that_a_full_grid_is_already_solved() {
    assert_eq!(run(&["rate"], SMALL_SOLUTION), done("4123234114323214\talready solved\n"));
}

#[test]
fn each_puzzle_becomes_one_svg_with_its_digits_and_notes() {
    let begun = "[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n4..3\n..41\n14..\n3...\n[PencilMarks]\n,12,,\n,,,\n,,,\n,,,\n";
    let (status, pictures, _) = run(&["convert", "--to", "svg"], [SMALL, begun].concat());
    let digits = |svg: &str| {
        svg.split("</text>")
            .filter_map(|part| part.chars().last().filter(char::is_ascii_digit))
            .collect()
    };
    assert_eq!(
        (status, pictures.lines().map(digits).collect::<Vec<String>>()),
        (0, vec!["341143".into(), "412341143".into()])
    );
}
