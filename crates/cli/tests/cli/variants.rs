//! Variants, through every command.

use crate::{SMALL, run};

const KILLER: &str = "2x2k:1o,aaa_aaaa_______a_,3a7a5_5a5a5b7a3a\n";

#[test]
fn a_generated_variant_is_a_code_that_every_command_reads() {
    let (_, code, _) =
        run(&["generate", "--variant", "Killer,diagonal", "--level", "medium", "--seed", "1"], "");
    let line = code.trim_end();
    assert!(line.starts_with("sparkdoku2.") && !line.contains('\n'));
    assert_eq!(run(&["count"], line).1, "1\n");
    assert_eq!(run(&["solve"], line).1.trim_end().matches(char::is_numeric).count(), 81);
    let rated = run(&["rate"], line).1;
    assert!(rated.starts_with(&format!("{line}\t")) && rated.contains("\tmedium\t"));
    let explained: serde_json::Value =
        serde_json::from_str(&run(&["explain", "--json"], line).1).unwrap();
    assert_eq!(explained["puzzle"], line);
    assert!(explained["steps"].to_string().contains(" cage at r"));
}

#[test]
fn no_format_drops_a_rule() {
    for format in ["line", "grid", "sdk", "csv", "jsudoku"] {
        let (status, output, errors) = run(&["convert", "--to", format], KILLER);
        assert!(status == 2 && !output.contains('.'), "{format}");
        assert!(
            errors
                .contains(&format!("line 1: the format {format} cannot hold this puzzle: it has"))
        );
    }
}

#[test]
fn a_picture_has_the_rules_in_words_and_a_title_stays_text() {
    let json = run(&["convert", "--to", "fpuzzles"], KILLER).1;
    let titled = json.replacen('{', r#"{"title":"<b>&","#, 1);
    let (_, picture, _) = run(&["convert", "--to", "svg"], titled);
    assert!(picture.contains("&lt;b") && !picture.contains("<b>") && picture.contains("cage"));
}

#[test]
fn an_unknown_rule_gets_a_warning() {
    let json = run(&["convert", "--to", "fpuzzles"], KILLER).1;
    let with_rule = json.replacen('{', r#"{"boxindexer":[{"cells":["R1C1"]}],"#, 1);
    let (status, solution, warning) = run(&["solve"], with_rule);
    assert!(status == 0 && solution.len() == 17 && warning.contains("the rule 'boxindexer'"));
}

#[test]
fn an_export_has_the_solution_only_if_there_is_just_one() {
    let solution = |puzzle: &str| {
        let json = run(&["convert", "--to", "fpuzzles"], puzzle).1;
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["solution"].to_string()
    };
    assert_eq!(solution(SMALL), "[4,1,2,3,2,3,4,1,1,4,3,2,3,2,1,4]");
    assert_eq!(solution("1..............."), "null");
}

#[test]
fn an_impossible_cage_is_named() {
    let killer = KILLER.replace(",3a7", ",9a7");
    let named = "line 1: no digits fit the 9 cage at r1c1\n";
    assert_eq!(run(&["solve"], &*killer), (1, "no solution\n".into(), named.into()));
    for command in ["count", "rate", "explain"] {
        assert_eq!(run(&[command], &*killer).2, named);
    }
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("sheet.pdf");
    assert!(run(&["print", "-o", path.to_str().unwrap()], killer).2.starts_with(named));
}

#[test]
fn a_wrong_digit_in_pencil_marks_stays_the_players() {
    let begun = "[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n2..3\n..41\n14..\n3...\n";
    let (status, marks, remark) = run(&["convert", "--to", "pencilmarks"], begun);
    assert!(status == 0 && marks.contains("u2") && remark.contains("marked with a u"));
    assert_eq!(run(&["solve"], marks).1.replace('\n', ""), "4123234114323214");
}

#[test]
fn a_killers_worked_page_is_under_a_megabyte_and_has_all_that_it_refers_to() {
    let killer =
        run(&["generate", "--variant", "killer", "--level", "expert", "--seed", "1"], "").1;
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("steps.html");
    assert_eq!(run(&["explain", "-o", path.to_str().unwrap()], killer.repeat(2)).0, 0);
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.len() < 2_000_000 && page.matches("<svg").count() > 2 * 81, "{}", page.len());
    let mut ids = std::collections::HashSet::new();
    for tag in page.split('<') {
        let value = || tag.split('"').nth(1).unwrap().trim_start_matches('#');
        assert!(!tag.starts_with("g id=") || ids.insert(value()), "{tag}");
        assert!(!tag.starts_with("use ") || ids.contains(value()), "{tag}");
    }
}
