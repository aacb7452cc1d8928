//! The Fluent messages of reading.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_bundle::{FluentBundle, FluentResource};
use sparkdoku_engine::Message;
use sparkdoku_formats::{ENGLISH, read_one};

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn the_code_uses_exactly_the_messages_in_the_english_file() {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let used = BTreeSet::from_iter(sources.split('"').filter(|text| text.starts_with("error-")));
    let ids = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    assert_eq!(used, ids.map(|line| line.split_once(" =").unwrap().0).collect());
}

/// The translation is the English in capitals.
#[test]
fn each_error_keeps_the_english_that_scripts_match_and_is_translated_whole() {
    let mut capitals = FluentBundle::new(vec!["en".parse().unwrap()]);
    for source in [Message::ENGLISH, ENGLISH] {
        capitals.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
    }
    capitals.set_use_isolating(false);
    capitals.set_transform(Some(|text| text.to_uppercase().into()));
    for (text, english) in [
        ("", "no puzzle found before the end of the input"),
        ("{\"a\": 1}", "no puzzle found in the JSON or list that starts here"),
        ("<svg>", "this is XML with the root <svg>, and only OpenSudoku's XML is supported"),
        ("<ksudoku/>", "this is a saved game of KSudoku, which is not supported"),
        (
            "https://sudoku.coach/en/s/Ab12",
            "the link does not hold the puzzle: open it, and copy the puzzle's digits from there",
        ),
        ("25j:a", "the grid is 25×25, and the supported sizes are 4 to 16"),
        (
            "[\"2x2:c3b4_1_1_4b3c\", \"2x2:c3b4_1_1_4b3c\"]",
            "a second puzzle starts here, expected only one",
        ),
        ("...3..4114..3... ...3..4114..3...", "two puzzles share this line, expected one a line"),
        (&"1".repeat(70_000), "line is longer than the limit of 64 KiB"),
        ("3x3:a", "line has 1 cell, expected 81"),
        ("3x3:_", "line has 0 cells, expected 81"),
        ("{\"size\": 9, \"grid\": [[{}]]}", "row has 1 cell, expected 9"),
        ("12345679", "row has 8 cells, expected 9"),
        ("123456789", "puzzle has 1 row, expected 9"),
        ("2x3:h7za", "'7' in row 2, column 3 is not a symbol of a 6×6 puzzle"),
        ("1..1............", "row 1 has two 1s, in columns 1 and 4"),
        ("1.......1.......", "column 1 has two 1s, in rows 1 and 3"),
        ("1....1..........", "box 1 has two 1s, in row 1, column 1 and row 2, column 2"),
        ("sparkdoku4.AAAA", "the link is from a newer Sparkdoku"),
        ("1x5:a", "no supported board has boxes of 1 rows and 5 columns"),
        ("{\"antiknight\": true}", "this kind of Sudoku has other rules, and is not supported"),
        ("sparkdoku1.AAAA", "the link is damaged or cut short"),
        ("[0, 0, 0, 3, 0", "the list is damaged or cut short"),
        ("<opensudoku>", "the XML is damaged or cut short"),
        ("<game/>", "the game element is damaged or cut short"),
        ("2x2k:p", "the Solo ID is damaged or cut short"),
        ("SCv7_32_0", "the sudoku.coach state is damaged or cut short"),
        (":0100:7:1:a", "the list of deleted candidates is damaged or cut short"),
    ] {
        let (error, english) = (read_one(text).unwrap_err(), format!("line 1: {english}"));
        assert_eq!(error.to_string(), english);
        let translated = error.message().format_with(&|id, arguments| {
            let (pattern, mut errors) =
                (capitals.get_message(id).unwrap().value().unwrap(), Vec::new());
            let text = capitals.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
            assert_eq!(errors, [], "{id}");
            text
        });
        // Names are quoted as they are.
        assert_eq!(
            translated,
            english.to_uppercase().replace("SVG", "svg").replace("KSUDOKU", "KSudoku")
        );
    }
}

#[test]
fn a_huge_number_from_the_input_is_not_rounded() {
    let text = read_one(&format!("{}j:a", usize::MAX)).unwrap_err().to_string();
    assert!(text.contains(&format!("the grid is {}×", usize::MAX)), "{text}");
}
