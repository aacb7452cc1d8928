//! Reading and writing variants.

use serde_json::{Value, json};
use sparkdoku_engine::{Code, Digit, Level, Puzzle, Recipe, Size, Variant};
use sparkdoku_formats::{Format, PlayedGrid, Reader, VariantFormat};

use crate::samples::read_variant;

fn small(fields: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    puzzle.to_string()
}

fn refusal(text: &str) -> String {
    Reader::default().read_all(text).remove(0).unwrap_err().to_string()
}

fn solution(text: &str) -> String {
    let record = read_variant(text);
    record.setup().check().unwrap().solution().to_string()
}

/// JSudoku's format has no place for givens.
const KILLER_WITH_NO_GIVENS: &str = "sparkdoku2.CQAAAAAAAAAAAAAACR4JA0dPUAEQCQJFRgEJCQNMTU4BCgkCO0QBCAkCSksBDAkEP0BISQEZCQM3OEEBEAkCLTYBBwkCPD0BCwkCNT4BBwkDAAkKAQwJAwECCwEQCQI6QwEPCQI5QgEICQMDBAwBDgkCBgcBCAkCCBEBCgkCGRoBCwkCDxABDQkCGCEBCwkCICkBEAkCHygBBAkDFBUdAQsJBCIjKywBFgkDKjM0AQwJAxIbJAEUCQMTHCUBCQkDJi4vAREJBQUNDhYXAR4JBR4nMDEyARkAAGd90z4";

#[test]
fn every_variant_survives_each_format_that_can_hold_it() {
    let mut written = Vec::new();
    for &variant in Variant::ALL {
        let recipe = Recipe::new(Size::Nine, Level::Medium, 1).with_variant(variant);
        let puzzle = match variant {
            Variant::Killer => read_variant(KILLER_WITH_NO_GIVENS).setup().check().unwrap(),
            _ => recipe.generate().unwrap(),
        };
        let (clues, rules) = (puzzle.clues(), puzzle.rules());
        let code = read_variant(&Code::new(&rules.setup(clues.clone()), &[7, 8]).link(None));
        assert_eq!((code.grid(), code.rules(), code.attachment()), (clues, rules, &[7, 8][..]));
        let json = serde_json::to_string(&puzzle).unwrap();
        assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);

        for (format, _) in VariantFormat::ALL {
            let Some(text) = format.write(&puzzle.setup(), Some(puzzle.solution())).ok() else {
                continue;
            };
            let again = read_variant(&text);
            assert_eq!(again.warning(), None, "{text}");
            let (before, after) = (rules.figures(), again.rules().figures());
            assert!(before.len() == after.len() && before.iter().all(|it| after.contains(it)));
            assert_eq!((again.grid(), solution(&text)), (clues, puzzle.solution().to_string()));
            written.push(format);
        }
    }
    let count = |(format, _)| written.iter().filter(|&&it| it == format).count();
    assert_eq!(VariantFormat::ALL.map(count), [27, 27, 27, 3, 1, 4, 27]);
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
        assert_eq!(VariantFormat::Solo.write(record.setup(), None).unwrap(), id);
    }
}

#[test]
fn solos_z_is_26_open_edges() {
    let rows = |run| format!("6j:zj,{run}{}", "_".repeat(30));
    for id in [rows("zd"), rows("ze")] {
        let record = read_variant(&id);
        assert_eq!(VariantFormat::Solo.write(record.setup(), None).unwrap(), rows("zd"));
    }
}

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    let record = read_variant("2x2k:1o,aaa_aaaa_______a_,3a7a5_5a5a5b7a3a");
    let write = |format: VariantFormat| format.write(record.setup(), None).unwrap();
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
        (small(json!({"boxindexer": [{"cell": "R1C1"}]})), "the rule boxindexer is not supported"),
        (small(json!({"negative": ["renban"]})), "the rule negative renban is not supported"),
        (cage(&["R1C1", "R1C5"]), "the killercage at row 1, column 1 has cells or a value"),
        (cage(&["R2C1", "R2C1"]), "the killercage at row 2, column 1 has cells or a value"),
        (small(json!({"odd": vec![json!({"cell": "R1C1"}); 2001]})), "than the limit of 2000"),
        (small(json!({})).replacen("{}", r#"{"region":3}"#, 1), "the regions must cover the board"),
        ("https://sudokupad.app/abcd1234".into(), "this short link needs the site's server"),
        ("https://f-puzzles.com/?id=abcd1234".into(), "this short link needs the site's server"),
        (format!("https://sudokupad.app/scl{}", "N4Ig".repeat(20)), "damaged or cut short"),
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
fn a_link_that_only_names_a_puzzles_source_is_passed_over() {
    let (clues, short) = ("...3..4114..3...", "https://sudokupad.app/abc123");
    let json = VariantFormat::FPuzzles.write(read_variant(clues).setup(), None);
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
    let (code, json) = include_str!("variant-code.txt").split_once('\n').unwrap();
    assert!(code.starts_with("sparkdoku2."));
    assert_eq!(read_variant(code).rules(), read_variant(json).rules());
    assert_eq!(read_variant(code).rules().descriptions().len(), 30);
}

fn exported(fields: Value) -> Value {
    let record = read_variant(&small(fields));
    let json = VariantFormat::FPuzzles.write(record.setup(), None).unwrap();
    let again = read_variant(&json);
    assert_eq!((again.rules().figures(), again.warning()), (record.rules().figures(), None));
    serde_json::from_str(&json).unwrap()
}

#[test]
fn sudokupad_is_given_a_drawing_of_what_it_would_not_show() {
    let lines = json!([["R1C1", "R1C2", "R1C3"]]);
    for key in ["whispers", "renban", "regionsumline"] {
        let drawing = &exported(json!({key: [{"lines": lines}]}))["line"][0];
        assert_eq!(drawing["lines"], lines, "{key}");
        assert!(drawing["outlineC"].is_string() && drawing["width"].as_f64() > Some(0.0));
    }
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[1][2] = json!({"givenPencilMarks": [1, 4]});
    let puzzle = exported(json!({"grid": grid, "odd": [{"cell": "R2C3"}]}));
    assert_eq!(puzzle["grid"][1][2]["centerPencilMarks"], json!([1, 4]));
}

#[test]
fn the_rules_text_says_what_the_picture_does_not() {
    let line = |cells: &[&str]| json!({"lines": [cells]});
    let (first, second) = (line(&["R1C1", "R1C2"]), line(&["R1C2", "R1C3"]));
    for (fields, sentence) in [
        (json!({}), "Normal sudoku rules apply."),
        (json!({"antiknight": true}), "knight’s move"),
        (json!({"negative": ["xv"]}), "no X or V"),
        (json!({"palindrome": [first]}), "A thick grey line"),
        (json!({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "3"}]}), "has the number 3"),
        (json!({"renban": [first, second]}), "runs through r1c2, r1c3."),
        (json!({"thermometer": [first], "odd": [{"cell": "R1C1"}]}), "grey circle in r1c1"),
        (
            json!({"clone": [{"cells": ["R1C1"], "cloneCells": ["R3C3"]}]}),
            "r1c1 has its copy in r3c3",
        ),
        (json!({"extraregion": [{"cells": ["R1C1", "R3C3"]}]}), "covers r1c1, r3c3."),
        (json!({"killercage": [{"cells": ["R1C1", "R3C3"], "value": "5"}]}), "covers r1c1, r3c3."),
    ] {
        let text = exported(fields)["ruleset"].to_string();
        assert!(text.contains(sentence), "{text}");
    }
    assert!(!exported(json!({"renban": [first]}))["ruleset"].to_string().contains("r1c1"));
}

#[test]
fn sudokuwiki_gets_a_killers_clues_as_entries_and_five_colours() {
    let mut with_clues = 0;
    for seed in 0..20 {
        let recipe = Recipe::new(Size::Nine, Level::Easy, seed).with_variant(Variant::Killer);
        let puzzle = recipe.generate().unwrap();
        let link = VariantFormat::SudokuWiki.write(&puzzle.setup(), None).unwrap();
        let fields = link.split_once("L9B").unwrap().1;
        for cell in puzzle.clues().cells() {
            let number = u32::from_str_radix(&fields[4 * cell.index()..][..4], 36).unwrap();
            let entry = puzzle.clues()[cell].map_or(0, |digit| u32::from(digit.get()) + 9);
            assert!(number >> 16 < 5 && number % 1024 == entry, "{link}");
        }
        let again = read_variant(&link);
        assert_eq!(
            (again.grid(), solution(&link)),
            (puzzle.clues(), puzzle.solution().to_string())
        );
        assert_eq!(again.rules().figures().len(), puzzle.rules().figures().len());

        // A player's wrong entry is no clue.
        let Some((cell, digit)) = puzzle.clues().filled().next() else { continue };
        let mut wrong = puzzle.clues().clone();
        wrong.set(cell, Digit::new(digit.get() % 9 + 1));
        let begun = read_variant(
            &VariantFormat::SudokuWiki.write(&puzzle.rules().setup(wrong.clone()), None).unwrap(),
        );
        if puzzle.rules().count_solutions(&wrong, 1) == 0 {
            assert_eq!((begun.grid().filled().count(), begun.position().board()), (0, &wrong));
            with_clues += 1;
        }
    }
    assert!(with_clues > 10);
}

#[test]
fn a_format_says_why_it_cannot_hold_a_puzzle() {
    let rows = |side: usize, sum: usize| {
        let row = |row| Vec::from_iter((1..=side).map(|column| format!("R{row}C{column}")));
        let cages = Vec::from_iter((1..=side).map(|at| json!({"cells": row(at), "value": sum})));
        json!({"size": side, "grid": vec![vec![json!({}); side]; side], "killercage": cages})
            .to_string()
    };
    for (format, text, reason) in [
        (VariantFormat::Solo, rows(12, 78), "no killer larger than 9×9"),
        (VariantFormat::Solo, small(json!({"antiking": true})), "no rules but"),
        (VariantFormat::Solo, small(json!({"diagonal+": true})), "both diagonals or neither"),
        (VariantFormat::Solo, "2x2k:p,_k____________,4_6b10c10c10c".into(), "no cage of one cell"),
        (VariantFormat::SudokuWiki, rows(4, 10), "only 9×9"),
        (VariantFormat::SudokuWiki, rows(9, 46), "no sum above 45"),
        (
            VariantFormat::JSudoku,
            rows(9, 45).replacen("{}", r#"{"value":1,"given":true}"#, 1),
            "clues",
        ),
    ] {
        let record = read_variant(&text);
        let refusal = format.write(record.setup(), None).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_players_wrong_digit_or_lone_note_never_becomes_a_clue() {
    for (size, seed) in
        Size::GENERATED.iter().flat_map(|&size| (0..4).map(move |seed| (size, seed)))
    {
        let puzzle = crate::samples::easy(size, seed);
        let blanks = puzzle.solution().filled().filter(|&(cell, _)| puzzle.clues()[cell].is_none());
        for (cell, right) in blanks.step_by(size.side() - 1) {
            let wrong = Digit::new(right.get() % size.side() as u8 + 1).unwrap();
            for (digit, notes) in [(Some(wrong), Default::default()), (None, wrong.into())] {
                let mut position = PlayedGrid::new(puzzle.clues().clone());
                position.write(cell, digit, notes);
                let text = Format::PencilMarks.write(&position);
                assert_eq!(solution(&text), puzzle.solution().to_string(), "{text}");
                assert_eq!(read_variant(&text).position().board()[cell], Some(wrong), "{text}");
            }
            let mut position = PlayedGrid::new(puzzle.clues().clone());
            position.write(cell, Some(right), Default::default());
            assert!(!Format::PencilMarks.write(&position).contains('u'));
        }
    }
}

#[test]
fn a_mark_that_no_digits_fit_is_named() {
    let line = |cells: &[&str]| json!([{"lines": [cells]}]);
    let cage = |sum| json!([{"cells": ["R2C1", "R2C2"], "value": sum}]);
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[1][0] = json!({"value": 4, "given": true});
    for (fields, fault) in [
        (json!({"killercage": cage("8")}), Some("no digits fit the 8 cage at r2c1")),
        (
            json!({"killercage": cage("3"), "grid": grid}),
            Some("the clues do not fit the 3 cage at r2c1"),
        ),
        (
            json!({"thermometer": line(&["R1C1", "R1C2", "R1C3", "R2C3", "R3C3"])}),
            Some("no digits fit the thermometer from r1c1 to r3c3"),
        ),
        (
            json!({"palindrome": line(&["R1C1", "R1C2"])}),
            Some("no digits fit the palindrome from r1c1 to r1c2"),
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R1C2"], "value": "5"}]}),
            Some("no digits fit the black dot between r1c1 and r1c2"),
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "4"}]}),
            Some("no digits fit the sandwich sum 4 of column 2"),
        ),
        (
            json!({"killercage": cage("3"), "grid": vec![vec![json!({}); 4]; 4], "antiking": true}),
            None,
        ),
        (json!({"odd": [{"cell": "R1C1"}], "even": [{"cell": "R1C1"}]}), None),
    ] {
        let record = read_variant(&small(fields));
        assert_eq!(record.rules().count_solutions(record.grid(), 1), 0, "{record:?}");
        assert_eq!(record.rules().impossible_mark(record.grid()).as_deref(), fault);
    }
}
