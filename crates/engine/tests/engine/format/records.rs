//! Every record of a collection gets an answer or a message.

use sparkdoku_engine::format::Reader;

use super::assert_answers;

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
