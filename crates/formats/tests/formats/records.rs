//! Every record of a collection gets an answer or a message.

use sparkdoku_formats::Reader;

use crate::text::assert_answers;

const PUZZLE: &str = "...3..4114..3...";
const SOLUTION: &str = "4123234114323214";

fn filled(pattern: &str) -> String {
    pattern.replace("<P>", PUZZLE).replace("<S>", SOLUTION)
}

#[test]
fn each_record_keeps_its_columns() {
    for (pattern, expected) in [
        ("id,puzzle\n#1,<P>\n# a remark, in words\n#2,<P>", "id=#1 id=#2"),
        ("#,puzzle\n1,<P>", "#=1"),
        ("id;puzzle;unit\n;;-\n1;<P>;s", "! id=1,unit=s"),
        ("id,a,puzzle,b,c\n,,,,-\n1,,<P>,,", "! id=1,a=,b=,c="),
        ("id,puzzle,a\n1,...3..4114..3...........4..1...2..3", "!"),
        ("name,puzzle\na,\nb,none\nc,<P>", "! ! name=c"),
        ("name,puzzle\na,<P>\nSecond group\n\nb,<P>,late", "name=a name=b,column3=late"),
        ("Nr\tRätsel\n1\t<P>\n2\t\n3\t'<P>", "Nr=1 ! Nr=3"),
        ("note,puzzle\n\"two\n# lines\",<P>\n5\" wide,<P>", "note=two\n# lines note=5\" wide"),
        ("a,puzzle\n1,<P>\npuzzle,b\n<P>,2", "a=1 b=2"),
    ] {
        let records = Reader::default().with_source().read_all(&filled(pattern));
        let described = records.iter().map(|record| {
            let Ok(record) = record else { return "!".into() };
            let others = record.columns().iter().filter(|(_, value)| !value.contains(PUZZLE));
            Vec::from_iter(others.map(|(name, value)| format!("{name}={value}"))).join(",")
        });
        assert_eq!(Vec::from_iter(described).join(" "), expected, "{pattern}");
    }
}

#[test]
fn a_record_with_no_puzzle_is_named_and_its_solution_is_not_read() {
    for pattern in [
        "puzzle,solution\n,<S>\n<P>,<S>",
        "puzzle,solution,level\n,<S>\n<P>,<S>",
        "\n{\"puzzle\": \"\", \"solution\": \"<S>\"}\n{\"puzzle\": \"<P>\"}",
        "[\n{\"puzzle\": null},\n{\"puzzle\": \"<P>\"}]",
    ] {
        assert_answers(
            &filled(pattern),
            &["line 2: this record has no puzzle in 'puzzle'", SOLUTION],
        );
    }
}

#[test]
fn a_stray_quote_takes_in_no_other_record() {
    let quote = "line 2: a quote opens in this record and is not closed";
    for pattern in
        ["name,puzzle\n\"a,<P>\nb,<P>\nc \"x\",<P>", "puzzle,name\n<P>,\"a\n<P>,b\n<P>,\"c\""]
    {
        assert_answers(&filled(pattern), &[quote, SOLUTION, SOLUTION]);
    }
    assert_answers(&filled("name,puzzle\n\"a,<P>\n\"b,<P>"), &[quote, "line 3: a quote opens"]);
}

#[test]
fn a_puzzle_that_a_spreadsheet_rounded_is_named() {
    for text in [
        "8.05070E+77",
        "7,8.0507E+77,easy",
        "id,puzzle\n1,3.00411E+12",
        "id;puzzle\n1;8,05E+77",
        "{\"puzzle\": 8.0507e+77}",
    ] {
        assert_answers(text, &["a spreadsheet has rounded this puzzle"]);
    }
}

#[test]
fn a_record_that_is_empty_or_cut_short_gets_a_message_with_or_without_a_header() {
    let none = |line| format!("line {line}: this record has no puzzle");
    let check = |pattern, expected: &[&str]| assert_answers(&filled(pattern), expected);
    check("7,<P>,keep\n8,,lost\n9,n/a,short\n10,<P>,x", &[SOLUTION, &none(2), &none(3), SOLUTION]);
    check("id,clues,answer\n1,,<S>\n2,<P>,x", &[&none(2), SOLUTION]);
    check("id,puzzle,note\n1,<P>,a\n2,abc\n3\n4,<P>,b", &[SOLUTION, "line 3", &none(4), SOLUTION]);
    check("[{\"puzzle\": \"<P>\"},\n{\"id\": 3}]", &[SOLUTION, &none(2)]);
}

#[test]
fn only_a_field_that_sets_a_rule_refuses_its_puzzle() {
    for (field, is_rule) in [
        (r#""cages": [{"sum": 3, "cells": ["A3", "A4"]}]"#, true),
        (r#""constraints": [{"type": "sum", "value": 3, "cells": [2, 3]}]"#, true),
        (r#""boxes": [[0, 1, 2, 5]]"#, true),
        (r#""hyper": true"#, true),
        (r#""diagonals": 2"#, true),
        (r#""diagonals": [0, 0]"#, false),
        (r#""regionSize": [2, 2]"#, false),
        (r#""region": "North America and Caribbean""#, false),
        (r#""stats": {"killer": 1}"#, false),
    ] {
        let records = Reader::default().read_all(&format!(r#"{{"puzzle": "{PUZZLE}", {field}}}"#));
        assert_eq!(Vec::from_iter(records.iter().map(Result::is_err)), [is_rule], "{field}");
    }
    assert_answers(&filled("id,puzzle,diagonal_symmetry\n1,<P>,true"), &[SOLUTION]);
}
