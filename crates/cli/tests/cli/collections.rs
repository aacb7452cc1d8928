//! `dedupe` and `rate --csv`.

use crate::run;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn dedupe_keeps_the_first_of_each_puzzle_as_it_was_written() {
    let turned: String = PUZZLE.chars().rev().collect();
    let relabelled = PUZZLE.replace('1', "x").replace('2', "1").replace('x', "2");
    let other = PUZZLE.replacen('.', "4", 1);
    let first = format!("{} # from Monday\n", PUZZLE.replace('.', "0"));
    let input = format!("{first}{turned}\n{other}\n{relabelled}\n");
    assert_eq!(run(&["dedupe"], input.clone()), (0, format!("{first}{other}\n"), String::new()));
    let forms = run(&["dedupe", "--canonical"], input).1;
    assert_eq!(forms.lines().count(), 2);
    assert!(forms.starts_with(&run(&["dedupe", "--canonical"], turned.clone()).1));

    let table = format!("id,puzzle\n1,{PUZZLE}\n2,{turned}\n");
    assert_eq!(run(&["dedupe"], table).1, format!("id,puzzle\n1,{PUZZLE}\n"));
}

#[test]
fn dedupe_tells_killers_with_no_clues_apart() {
    let flags = [
        "generate",
        "--variant",
        "killer",
        "--size",
        "6",
        "--level",
        "medium",
        "--count",
        "2",
        "--seed",
        "1",
    ];
    let killers = run(&flags, "").1;
    assert_eq!(run(&["dedupe"], killers.repeat(2)).1, killers);
}

#[test]
fn rated_csv_keeps_its_columns_and_no_cell_becomes_a_formula() {
    let input = "Name;Puzzle;Rating\n=1+1;...3..4114..3...;-2\n\"Tea, \"\"hot\"\"\";1...............;@home\n";
    let expected = "Name,Puzzle,Rating,level,sparkdoku_rating,hardest_technique,solution\n\
        '=1+1,...3..4114..3...,-2,medium,1.2,Hidden Single,4123234114323214\n\
        \"Tea, \"\"hot\"\"\",1...............,'@home,multiple solutions,,,\n";
    assert_eq!(run(&["rate", "--csv"], input), (1, expected.into(), String::new()));
    assert!(
        run(&["rate", "--csv"], PUZZLE)
            .1
            .starts_with("puzzle,level,rating,hardest_technique,solution\n53.")
    );
}

#[test]
fn a_spreadsheets_odd_rows_keep_their_columns_and_can_be_read_back() {
    let other = PUZZLE.replace('.', "-").replacen('5', "-", 1);
    let input = format!("id,puzzle,note\n\"#1\",{PUZZLE}\n2,{other},\"-1,5\"\n");
    let expected = format!(
        "id,puzzle,note\n\"#1\",\"{PUZZLE}\",\"\"\n2,{},\"-1,5\"\n",
        other.replace('-', ".")
    );
    assert_eq!(run(&["dedupe"], input), (0, expected.clone(), String::new()));
    assert_eq!(run(&["dedupe"], expected.clone()).1, expected);
}

#[test]
fn columns_with_no_header_are_kept() {
    let expected = "column1,puzzle,column3,level,rating,hardest_technique,solution\n\
        7,...3..4114..3...,keep me,medium,1.2,Hidden Single,4123234114323214\n";
    let input = "7,...3..4114..3...,keep me\n";
    assert_eq!(run(&["rate", "--csv"], input), (0, expected.into(), String::new()));
    assert_eq!(run(&["dedupe"], input).1, input);
}

#[test]
fn no_formula_starts_after_a_semicolon() {
    let output = run(&["dedupe"], format!("name,puzzle\n\"a;=1+1;\",{PUZZLE}\n")).1;
    assert_eq!(output, format!("name,puzzle\na;'=1+1;,{PUZZLE}\n"));
}

#[test]
fn a_file_whose_letters_would_be_lost_is_refused() {
    let legacy = [b"name,puzzle\nZo\xeb,", PUZZLE.as_bytes()].concat();
    for command in [&["rate", "--csv"][..], &["dedupe"]] {
        let (status, output, message) = run(command, legacy.clone());
        assert_eq!((status, output.as_str()), (2, ""));
        assert!(message.starts_with("line 2: the file is not UTF-8"), "{message}");
    }
    assert_eq!(run(&["count"], legacy), (0, "1\n".into(), String::new()));
}

#[test]
fn a_minified_collection_is_read_and_a_pdf_is_named() {
    let minified = serde_json::json!(vec![PUZZLE; 2000]).to_string();
    assert!(run(&["count"], minified) == (0, "1\n".repeat(2000), String::new()));
    let (status, _, message) = run(&["count"], format!("%PDF-1.7\n{}", "1 0 obj\n".repeat(20_000)));
    assert!(status == 2 && message.lines().count() == 1 && message.contains("a PDF"), "{message}");
}
