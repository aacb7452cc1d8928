//! Variants, through every command.

use crate::run;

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
        assert!(errors.contains(&format!("line 1: the format {format} cannot hold this puzzle")));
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
fn a_drawing_gets_a_warning_and_an_unknown_rule_a_refusal() {
    let json = run(&["convert", "--to", "fpuzzles"], KILLER).1;
    let with = |key| json.replacen('{', &format!(r#"{{"{key}":[{{"cells":["R1C1"]}}],"#), 1);
    let (status, solution, warning) = run(&["solve"], with("circle"));
    assert!(status == 0 && solution.len() == 17 && warning.contains("drawn circles"));
    let refusal = "line 1: the rule rowindexer is not supported\n";
    assert_eq!(run(&["solve"], with("rowindexer")), (2, String::new(), refusal.into()));
}
