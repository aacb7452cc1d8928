//! Reading and writing variants.

use serde_json::{Value, json};
use sparkdoku_engine::{
    Level, Puzzle, Recipe, Size, Variant,
    format::{Code, Reader, VariantFormat},
};

use crate::samples::read_variant;

fn small(fields: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    puzzle.to_string()
}

fn refusal(text: &str) -> String {
    Reader::default().with_variants().read_all(text).remove(0).unwrap_err().to_string()
}

fn solution(text: &str) -> String {
    let record = read_variant(text);
    Puzzle::with_rules(record.grid().clone(), record.rules()).unwrap().solution().to_string()
}

#[test]
fn every_variant_survives_each_format_that_can_hold_it() {
    let mut written = Vec::new();
    for &variant in Variant::ALL {
        let recipe = Recipe::new(Size::Nine, Level::Medium, 1).with_variant(variant);
        let puzzle = recipe.generate().unwrap();
        let (clues, rules) = (puzzle.clues(), puzzle.rules());
        let code = read_variant(&Code::with_rules(clues, rules, &[7, 8]).link(None));
        assert_eq!((code.grid(), code.rules(), code.attachment()), (clues, rules, &[7, 8][..]));
        let json = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);

        for format in VariantFormat::ALL {
            let Some(text) = format.write(clues, rules) else { continue };
            let again = read_variant(&text);
            let (before, after) = (rules.figures(), again.rules().figures());
            assert!(before.len() == after.len() && before.iter().all(|it| after.contains(it)));
            assert_eq!((again.grid(), solution(&text)), (clues, puzzle.solution().to_string()));
            // A caller that knows no variants must not get the bare clues.
            assert!(Reader::default().read_all(&text)[0].is_err(), "{text}");
            written.push(format);
        }
    }
    let count = |format| written.iter().filter(|&&it| it == format).count();
    assert_eq!(Vec::from_iter(VariantFormat::ALL.iter().map(count)), [16, 16, 16, 3, 1, 4]);
}

#[test]
fn solos_ids_have_one_solution_and_are_written_back_as_they_were() {
    for id in [
        "2x2x:1_2a4d2g",
        "4j:1_2_3b3_2a2_1f,b_d_ca_____aa",
        "2x2k:1o,aaa_aaaa_______a_,3a7a5_5a5a5b7a3a",
    ] {
        let record = read_variant(id);
        assert_eq!(record.rules().count_solutions(record.grid(), 2), 1);
        assert_eq!(VariantFormat::Solo.write(record.grid(), record.rules()).unwrap(), id);
    }
}

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    let record = read_variant("2x2k:1o,aaa_aaaa_______a_,3a7a5_5a5a5b7a3a");
    let write = |format: VariantFormat| format.write(record.grid(), record.rules()).unwrap();
    let (link, json) = (write(VariantFormat::FPuzzlesLink), write(VariantFormat::FPuzzles));
    let packed = link.split_once("load=").unwrap().1;
    assert!(packed.contains('+') && packed.contains('/'));
    let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&json).unwrap());
    for text in [
        link.replace('+', " "),
        format!("My puzzle\n\n<{link}>"),
        format!("https://sudokupad.app/fpuz{escaped}"),
        format!("https://app.crackingthecryptic.com/sudoku/fpuzzles{packed}"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{escaped}&setting=1"),
        pretty.unwrap().replace('\n', "\r\n"),
    ] {
        assert_eq!(solution(&text), solution(&json), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let cage = |cells: &[&str]| small(json!({"killercage": [{"cells": cells, "value": "3"}]}));
    let bomb = lz_str::compress_to_base64(&format!(r#"{{"size":{}4}}"#, " ".repeat(3_000_000)));
    for (text, reason) in [
        (small(json!({"skyscraper": [{"cell": "R0C1"}]})), "the rule skyscraper is not supported"),
        (small(json!({"negative": ["renban"]})), "the rule negative renban is not supported"),
        (cage(&["R1C1", "R1C5"]), "the killercage at row 1, column 1 has cells or a value"),
        (cage(&["R2C1", "R2C1"]), "the killercage at row 2, column 1 has cells or a value"),
        (small(json!({"odd": vec![json!({"cell": "R1C1"}); 2001]})), "than the limit of 2000"),
        (small(json!({})).replacen("{}", r#"{"region":3}"#, 1), "the regions must cover the board"),
        ("https://sudokupad.app/abcd1234".into(), "this short link needs the site's server"),
        ("https://f-puzzles.com/?id=abcd1234".into(), "this short link needs the site's server"),
        (format!("https://sudokupad.app/scl{}", "N4Ig".repeat(20)), "holds drawings and not rules"),
        (format!("https://f-puzzles.com/?load={bomb}"), "unpacks to more than the limit"),
        ("https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEw".into(), "damaged or cut short"),
        (small(json!({"negative": {"xv": true}})), "the rule negative is not supported"),
        (small(json!({"metadata": {"antiknight": true}})), "the rule metadata is not supported"),
        (small(json!({"renban": [{"lines": [], "cells": ["R1C2"]}]})), "the renban at row 1"),
        (json!({"grid": "...3..4114..3...", "antiknight": true}).to_string(), "other rules"),
        ("2x2x:...3..4114..3...".into(), "damaged"),
        ("3x3::k:768:768:".into(), "the JSudoku string is damaged or cut short"),
    ] {
        assert!(refusal(&text).contains(reason), "{reason}: {}", refusal(&text));
    }
}

#[test]
fn a_drawing_that_may_be_a_rule_is_named() {
    let lines = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let drawn = small(json!({"line": lines}));
    assert_eq!(
        read_variant(&drawn).warning().unwrap().to_string(),
        "line 1: what is drawn on the puzzle may stand for a rule, and was left out: drawn lines"
    );
    assert!(Reader::default().read_all(&drawn)[0].is_err());
    // f-puzzles draws its newer lines this way, beside the rule itself.
    assert!(read_variant(&small(json!({"line": lines, "renban": lines}))).warning().is_none());
    assert!(read_variant(&small(json!({"line": lines, "palindrome": lines}))).warning().is_some());
}

#[test]
fn a_link_that_only_names_a_puzzles_source_is_passed_over() {
    let (clues, short) = ("...3..4114..3...", "https://sudokupad.app/abc123");
    let json =
        VariantFormat::FPuzzles.write(read_variant(clues).grid(), read_variant(clues).rules());
    for text in [
        format!("{clues} # https://www.f-puzzles.com/?id=abc123"),
        format!("Source: {short}\n{clues}"),
        json!({"puzzle": clues, "url": short}).to_string(),
        json.unwrap().replacen('{', &format!(r#"{{"ruleset":"See {short}","#), 1),
    ] {
        assert_eq!(read_variant(&text).grid().to_string(), clues, "{text}");
    }
}

#[test]
fn tall_boxes_and_given_candidates_decide_the_answer() {
    let tall = "12|34|56\n34|56|12\n56|12|34\n--+--+--\n21|43|65\n43|65|21\n6.|..|..";
    assert_eq!(solution(tall), "123456345612561234214365436521652143");
    // Its digits alone have two solutions, and the first cell's candidates rule one out.
    let marks = "14 12 3 4\n3 4 1 2\n12 12 4 3\n4 3 2 1";
    assert_eq!(solution(marks), "1234341221434321");
}

/// A link must open in every later release. This one has a rule of each kind.
#[test]
fn a_stored_code_still_holds_the_same_rules() {
    let (code, json) = include_str!("../fixtures/variant-code.txt").split_once('\n').unwrap();
    assert!(code.starts_with("sparkdoku2."));
    assert_eq!(read_variant(code).rules(), read_variant(json).rules());
    assert_eq!(read_variant(code).rules().descriptions().len(), 30);
}
