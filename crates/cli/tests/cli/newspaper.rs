//! A newspaper's puzzles: a range of ratings, none used before, and their pictures.

use std::fs;

use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

use crate::{SMALL, run};

const CAGED: &str = r#"{"size": 4, "title": "<Tea>",
  "grid": [[{},{},{},{"value":3,"given":true}], [{},{},{"value":4,"given":true},{"value":1,"given":true}],
    [{"value":1,"given":true},{"value":4,"given":true},{},{}], [{"value":3,"given":true},{},{},{}]],
  "killercage": [{"cells": ["R3C3", "R3C4", "R4C3", "R4C4"], "value": "10"}],
  "thermometer": [{"lines": [["R1C2", "R1C3"]]}]}"#;

/// `FILE` stands for the path.
fn command(words: &str, path: &std::path::Path, input: &str) -> (i32, String, String) {
    let path = path.to_str().unwrap();
    run(&Vec::from_iter(words.split(' ').map(|it| if it == "FILE" { path } else { it })), input)
}

fn printed(words: &str, input: &str) -> String {
    let (status, output, errors) = run(&Vec::from_iter(words.split(' ')), input);
    assert_eq!(status, 0, "{errors}");
    output
}

#[test]
fn a_range_of_ratings_is_kept_alike_by_any_number_of_threads() {
    for level in ["", " --level hard"] {
        let order = format!("generate --rating 3.0-3.6 --count 5 --seed 1{level}");
        let puzzles = printed(&format!("{order} --threads 1"), "");
        assert_eq!(puzzles, printed(&format!("{order} --threads 5"), ""));
        let rated = printed("rate", &puzzles);
        let ratings = rated.lines().map(|line| line.split('\t').nth(1).unwrap().parse().unwrap());
        assert_eq!(ratings.filter(|it: &f64| (3.0..=3.6).contains(it)).count(), 5);
    }
}

#[test]
fn a_range_that_cannot_be_met_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("--level easy --rating 3-4", "rated 1.0 to 1.5, never 3.0 to 4.0"),
        ("--variant killer --level medium --rating 7", "never 7.0"),
        ("--rating 1.6", "between two levels"),
        ("--size 4 --rating 1.3-1.4", "gave up after 5000"),
        ("--rating 4-3", "lower rating first"),
        ("--rating 3.05", "in tenths"),
        ("--rating nan", "in tenths"),
    ] {
        let (status, output, errors) = command(&format!("generate {flags}"), "".as_ref(), "");
        assert_eq!((status, &*output), (2, ""), "{flags}");
        assert!(errors.contains(reason), "{errors}");
    }
}

#[test]
fn used_puzzles_are_skipped_when_shuffled_or_in_another_format() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("used");
    for (kind, disguise) in [
        ("--level medium", "dedupe --canonical"),
        ("--size 6 --variant killer", "convert --to fpuzzles"),
        ("--size 6 --variant thermo", "convert --to sudokupad"),
    ] {
        let four = printed(&format!("generate {kind} --seed 1 --count 4"), "");
        let lines = Vec::from_iter(four.split_inclusive('\n'));
        let used = printed(disguise, &lines[..2].concat());
        fs::write(&path, format!("\u{feff}{}", used.replace('\n', "\r\n"))).unwrap();
        let order = format!("generate {kind} --seed 1 --count 2 --exclude FILE");
        assert_eq!(command(&order, &path, ""), (0, lines[2..].concat(), String::new()));
    }
}

#[test]
fn exclude_makes_nothing_if_its_file_is_missing_or_has_every_puzzle() {
    let folder = TempDir::new().unwrap();
    let (path, order) = (folder.path().join("used"), "generate --size 4 --level hard --seed 1");
    let excluding = || command(&format!("{order} --exclude FILE"), &path, "");
    let (status, output, errors) = excluding();
    assert!(status == 2 && output.is_empty() && errors.contains("cannot be read"), "{errors}");
    fs::write(&path, "").unwrap();
    assert_eq!(excluding().1, printed(order, ""));
    fs::write(&path, printed(&format!("{order} --count 300"), "")).unwrap();
    let (status, output, errors) = excluding();
    assert!(status == 2 && output.is_empty() && errors.contains("found 0 that"), "{errors}");
}

#[test]
fn an_answer_has_every_digit_its_cage_and_bold_givens() {
    let answer = printed("convert --to svg --solution", CAGED);
    assert_eq!(answer.matches(r#"font-size="29""#).count(), 16);
    assert_eq!(answer.matches(r#"font-size="29" font-weight="600""#).count(), 6);
    assert!(answer.contains(">10<") && !answer.contains("Tea"));
}

#[test]
fn the_rules_are_translated_or_left_out() {
    assert!(printed("convert --to svg", CAGED).contains("cage"));
    let german = printed("convert --to svg --language de", CAGED);
    assert!(german.contains("Käfig") && german.contains("&lt;Tea&gt;"));
    let bare = printed("convert --to svg --no-rules --width 8cm", CAGED);
    assert!(!bare.contains("cage") && bare.contains(r#"width="80mm" height="80mm""#));
}

#[test]
fn pure_black_has_no_other_colour() {
    let svg = printed("convert --to svg --black", CAGED);
    let allowed = ["000000", "ffffff", "dots)"];
    assert!(svg.split('#').skip(1).all(|rest| allowed.iter().any(|it| rest.starts_with(it))));
    assert!(svg.contains("url(#dots)"));

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("p.png");
    let words = "convert --to png --black --width 1in --dpi 301 -o FILE";
    assert_eq!(command(words, &path, CAGED).0, 0);
    let picture = Pixmap::load_png(&path).unwrap();
    let count = |red| picture.pixels().iter().filter(|it| it.red() == red).count();
    assert_eq!((picture.width(), count(0) + count(255)), (301, picture.pixels().len()));
    assert!(count(0) > 0 && count(0) * 4 < count(255));
}

#[test]
fn pure_black_rules_name_a_pattern_and_no_colour() {
    let rules = printed("convert --to svg --black", &CAGED.replace("thermometer", "renban"));
    assert!(rules.contains("hatched") && !rules.contains("purple"));
}

#[test]
fn names_sort_and_a_puzzle_with_no_answer_keeps_its_number() {
    let folder = TempDir::new().unwrap();
    let puzzles = format!("{SMALL}1...............\n{}", SMALL.repeat(8));
    let (status, _, errors) =
        command("convert --to svg --solution -o FILE", &folder.path().join("a.svg"), &puzzles);
    assert!(status == 1 && errors.starts_with("line 2: "), "{errors}");
    let entries = fs::read_dir(&folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name()));
    names.sort();
    assert_eq!(
        names,
        ["01", "03", "04", "05", "06", "07", "08", "09", "10"]
            .map(|it| std::ffi::OsString::from(format!("a-{it}.svg")))
    );
}

#[test]
fn a_bad_size_or_a_flag_for_another_format_is_refused() {
    for (flags, reason) in [
        ("svg --width 80", "its unit"),
        ("svg --width 0mm", "10mm to 1000mm"),
        ("png --width 1000mm", "lower --width or --dpi"),
        ("grid --solution", "--solution is for"),
    ] {
        let (status, output, errors) =
            command(&format!("convert --to {flags}"), "".as_ref(), SMALL);
        assert!(status == 2 && output.is_empty() && errors.contains(reason), "{errors}");
    }
}
