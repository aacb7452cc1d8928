//! The text form, with a statement a line.

use proptest::{prelude::*, sample::select};
use sparkdoku_engine::{Form, Grid, Numbers, Rule, RuleKind, Setup, Size, Variant};
use sparkdoku_formats::{Reader, VariantFormat, read_one};

use crate::samples::{JUDGE_ROWS, seeded};

const RIVERS: &str = "size 9\ntitle Two Rivers\ngiven 4 r5c5\nthermo r2c2 r1c3 r1c4 r1c5\n\
    cage 12 r4c6 r5c4 r5c6\nanti-knight";

fn setup(text: &str) -> Setup {
    read_one(text).unwrap_or_else(|error| panic!("{error}\n{text}")).setup().clone()
}

fn write(setup: &Setup) -> String {
    VariantFormat::Text.write(setup, None).unwrap()
}

/// Every rule of the kind that some of a few picks of cells and numbers give.
fn examples(kind: RuleKind, size: Size) -> Vec<Rule> {
    if kind.form() == Form::Regions {
        let columns = Vec::from_iter((0..size.area()).map(|at| at % size.side()));
        return Vec::from_iter(Rule::jigsaw(size, &columns));
    }
    let picks: [&[[usize; 2]]; 7] = [
        &[],
        &[[0, 0]],
        &[[1, 0], [0, 0]],
        &[[0, 1], [1, 2]],
        &[[0, 1], [1, 1]],
        &[[2, 2], [2, 1], [1, 1], [0, 0]],
        &[[0, 0], [0, 1], [1, 1], [1, 0], [0, 0]],
    ];
    let numbers: &[&[u32]] = match kind.numbers() {
        Numbers::None => &[&[]],
        Numbers::Several => &[&[3], &[1, 2, 9]],
        _ => &[&[], &[0], &[2], &[5], &[362_880]],
    };
    let rules = picks.iter().flat_map(|pick| {
        let cells = Vec::from_iter(pick.iter().flat_map(|it| size.shape().cell(it[0], it[1])));
        numbers.iter().flat_map(move |numbers| Rule::entered(kind, size, &cells, numbers))
    });
    rules.collect()
}

#[test]
fn every_kind_of_rule_is_read_as_it_was_written_and_by_its_key() {
    for &kind in RuleKind::ALL {
        assert!(!examples(kind, Size::Nine).is_empty(), "{kind:?}");
        for size in [Size::Four, Size::Nine, Size::Sixteen] {
            for rule in examples(kind, size) {
                let puzzle = Setup::new(Grid::empty(size), vec![rule]);
                let text = write(&puzzle);
                assert_eq!(setup(&text), puzzle, "{text}");
                assert_eq!(setup(&text.to_uppercase().replace(' ', ", ")), puzzle, "{text}");
                let name = text.split_whitespace().nth(2).unwrap();
                if kind.form() != Form::Negative {
                    assert_eq!(setup(&text.replace(name, kind.key())), puzzle, "{text}");
                }
            }
        }
    }
}

#[test]
fn the_name_of_each_variant_is_known_or_leads_to_those_of_its_marks() {
    for variant in Variant::ALL {
        let error = read_one(&format!("given 1 r1c1\n{variant}")).err().map(|it| it.to_string());
        let is_unknown = error.as_ref().is_some_and(|it| it.contains("not the name"));
        assert_eq!(is_unknown, matches!(variant, Variant::Kropki | Variant::EvenOdd), "{variant}");
        assert!(!is_unknown || error.unwrap().contains(" / "));
    }
}

#[test]
fn it_is_read_as_people_type_it() {
    assert_eq!(write(&setup(RIVERS)), RIVERS);
    for text in [
        RIVERS.replace("size 9\n", ""),
        format!("\u{feff}# Mine\r\n\r\n{}\r\n", RIVERS.replace('\n', "\r\n\r\n  ")),
        "Title: Two Rivers\nSize: 9x9\n-----\nGiven R5C5 = 4  # centre\nThermometer r2c2, r1c3-r1c5\n\
            // sums\nKiller cage: r5c4r5c6r4c6 (12)\nAnti Knight"
            .into(),
    ] {
        assert_eq!(setup(&text), setup(RIVERS), "{text}");
    }
    assert_eq!(setup("antiking").rules, [Rule::global(RuleKind::AntiKing)]);
    assert_eq!(setup("diagonal\ndiagonal-").rules.len(), 2);
    assert_eq!(setup("odd r1c1-r3c3").rules.len(), 3);
    assert_eq!(setup("quadruple 12 r1c1 r2c2"), setup("quadruple 2 1 r1c2 r2c1"));
    assert_eq!(setup("xv X r1c1 r1c2"), setup("xv 10 r1c1 r1c2"));
}

#[test]
fn givens_and_regions_may_be_grids() {
    let stated = setup(
        "size 4\ngiven 3 r1c4 r4c1\ngiven 4 1 r2c3 r2c4\nodd r1c2\nregions AAAB ABBB CCCD CDDD",
    );
    for text in [
        "givens ...3..41....3...\nodd r1c2\njigsaw\n1112\n1222\n3334\n3444",
        "odd r1c2\n. . | . 3\n. . | 4 1\n----+----\n. . | . .\n3 . | . .\nregions\naaab\nabbb\ncccd\ncddd",
    ] {
        assert_eq!(setup(text), stated, "{text}");
    }
}

#[test]
fn words_fog_and_a_solution_are_kept() {
    let text = "size 4\ntitle No. #1\nauthor Zoë\nrules Fog.\nrules\nrules: : and // more\nmessage Well done\n\
        given 3 r1c4\ngiven 1 r3c1\ncage 5 r1c1 r1c2\nfog r1c3 r1c4\nsolution 4123234114323214";
    let puzzle = setup(text);
    let published = puzzle.published.as_ref().unwrap();
    assert_eq!((&*puzzle.title, &*published.prose), ("No. #1", "Fog.\n\n: and // more"));
    assert_eq!(
        (puzzle.clues.filled().count(), published.fog.as_ref().unwrap().givens.len()),
        (1, 1)
    );
    assert_eq!(write(&puzzle), text);
}

#[test]
fn a_title_over_a_classic_grid_stays_a_title() {
    for title in [
        "Windoku",
        "Killer 12",
        "Size: 9\nGivens: 36",
        "Title: A\nAuthor: B",
        "Jigsaw",
        "Hint r1c2",
    ] {
        let text = format!("{title}\n{JUDGE_ROWS}\nDiagonal\n{JUDGE_ROWS}Author: C\nFog\n");
        let records = Reader::default().read_all(&text).into_iter();
        let setups = Vec::from_iter(records.map(|it| it.unwrap().setup().clone()));
        assert_eq!(setups, [setup(JUDGE_ROWS), setup(JUDGE_ROWS)], "{title}");
    }
}

#[test]
fn a_stream_may_hold_several_among_other_formats() {
    let empty = write(&Setup::classic(Grid::empty(Size::Six)));
    let text = format!("{JUDGE_ROWS}{RIVERS}\n{empty}\nsize 4\nodd r9c9\n{RIVERS}\n{JUDGE_ROWS}");
    let records = Reader::default().read_all(&text).into_iter();
    let lines = Vec::from_iter(records.map(|it| it.ok().map(|record| record.line())));
    assert_eq!(lines, [Some(1), Some(10), Some(16), None, Some(20), Some(26)]);
}

#[test]
fn an_error_gives_the_line_and_the_cause() {
    for (statement, cause) in [
        (
            "thremo r1c1 r1c2",
            "'thremo' is not the name of a rule or a keyword: did you mean 'thermo'?",
        ),
        ("anti-night", "did you mean 'anti-knight'?"),
        ("pineapple r1c1", "'pineapple' is not the name of a rule or a keyword"),
        ("thermo r1c1 r1x2", "'r1x2' is neither a number nor a cell such as r1c2"),
        ("thermo r1c1-r2c3", "are not in one row, column or diagonal: name each cell"),
        ("odd r7c1", "r7c1 is outside the 6×6 board, whose side is set by 'size'"),
        ("given 7 r1c1", "'given' needs cells, and digits from 1 to 6"),
        ("given 2 r6c6", "row 6, column 6 already has another given"),
        ("thermo 3 r1c1 r1c2", "'thermo' takes no number"),
        ("thermo", "'thermo' needs the cells of a line, with none twice in a row"),
        ("sandwich r1c1 r1c2", "'sandwich' takes one number"),
        ("sandwich 5 r2c2 r2c3", "and then the next one in its direction"),
        ("xv 7 r1c1 r1c2", "'xv' cannot have this number"),
        ("white-dot r1c1 r2c2", "'white-dot' needs two cells that share an edge"),
        ("cage 5 r1c1 r1c1", "'cage' needs from 1 to 6 different cells"),
        ("windoku", "'windoku' does not fit a 6×6 board in this form"),
        ("regions AABB", "the number of cells is 4, expected 36"),
    ] {
        let text = format!("size 6\ngiven 1 r6c6\n\n{statement}\nodd r1c1");
        let error = read_one(&text).unwrap_err().to_string();
        assert!(error.starts_with("line 4: ") && error.ends_with(cause), "{error}");
    }
    let first_line = read_one("antiknigt\nodd r1c1").unwrap_err().to_string();
    assert!(first_line.starts_with("line 1: 'antiknigt'"), "{first_line}");
    let too_many = read_one(&"odd r1c1\n".repeat(20_000)).unwrap_err().to_string();
    assert!(too_many.contains("than the limit of"), "{too_many}");
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn any_words_are_refused_or_survive_being_written(
        lines in prop::collection::vec(
            (
                select(Vec::from_iter(RuleKind::ALL.iter().map(|it| it.key()).chain(["size", "given", "fog", "title", "rules", "solution", ""]))),
                "( [0-9]{1,2})?( r[0-4]c[1-4](-r[1-4]c[1-4])?){0,4}( [é#:.AB-]{1,4})?",
            ),
            1..3,
        ),
    ) {
        let text = String::from_iter(lines.iter().map(|(name, rest)| format!("{name}{rest}\n")));
        for record in Reader::default().read_all(&text).into_iter().flatten() {
            let written = write(record.setup());
            prop_assert_eq!(write(&setup(&written)), written);
        }
    }
}
