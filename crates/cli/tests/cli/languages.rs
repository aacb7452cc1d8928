//! `--language`. A debug build panics on a message that cannot be formatted.

use std::fs;

use sparkdoku_locales::LANGUAGES;
use tempfile::TempDir;

use crate::{SMALL, printing::output_of, run};

#[test]
fn every_language_explains_hard_puzzles_and_variants_with_no_english_left() {
    let kinds = [
        "--level master",
        "--variant killer,thermo --level hard",
        "--variant kropki,sandwich --level medium",
    ];
    let made = kinds
        .map(|kind| run(&Vec::from_iter(format!("generate --seed 1 {kind}").split(' ')), "").1);
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("steps.html");
    for tag in LANGUAGES.iter().map(|language| language.tag) {
        let (status, text, _) = run(&["explain", "--language", tag], made.concat());
        assert_eq!(
            run(&["explain", "--language", tag, "-o", path.to_str().unwrap()], made.concat()).0,
            0
        );
        let page = fs::read_to_string(&path).unwrap();
        assert!(status == 0 && page.contains(&format!("lang=\"{tag}\"")));
        for text in [text, page] {
            assert_eq!(
                [" the ", " cannot ", " row "].map(|word| text.contains(word)),
                [tag == "en"; 3],
                "{tag}"
            );
        }
    }
}

#[test]
fn json_keeps_its_english_technique_and_an_unknown_language_is_refused() {
    let [english, german] = ["en", "de_DE"].map(|tag| {
        let json = run(&["explain", "--json", "--language", tag], SMALL).1;
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["steps"][0].clone()
    });
    assert!(english["technique"] == german["technique"] && english["text"] != german["text"]);
    let (status, _, said) = run(&["explain", "--language", "tlh"], SMALL);
    assert!(status == 2 && said.contains("expected one of en, de, "));
}

#[test]
#[ignore = "needs pdftotext"]
fn printing_a_book_in_any_language_needs_no_stand_in_for_a_glyph() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("book.pdf");
    let path = path.to_str().unwrap();
    for tag in LANGUAGES.iter().map(|language| language.tag) {
        let sections =
            ["--section", "16:easy:1", "--section", "6:killer,arrow:easy:2", "--seed", "1"];
        assert_eq!(
            run(
                &[&["book", "--name-line", "--language", tag, "-o", path], &sections[..]].concat(),
                ""
            )
            .0,
            0
        );
        let text = output_of("pdftotext", &[path, "-"]);
        assert!(!text.contains('?') && text.contains("Contents") == (tag == "en"), "{text}");
    }
}
