//! Links, ours and those of other sites.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};
use sparkdoku_engine::{BaseUrl, Code, Digit, Grid, Level, Recipe, Rules, Size, Variant};
use sparkdoku_formats::{PlayedGrid, VariantFormat};

use crate::{
    samples::*,
    text::{assert_answers, digits, position, read},
};

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

fn symbol(value: usize) -> char {
    ALPHABET[value].into()
}

fn values() -> impl Iterator<Item = usize> {
    JUDGE_LINE.chars().map(|it| it.to_digit(10).unwrap_or(0) as usize)
}

/// The puzzle with a 7 entered in r1c2, and 1 and 4 noted in r1c3.
fn begun() -> PlayedGrid {
    let mut position = PlayedGrid::new(JUDGE_LINE.parse().unwrap());
    let cell = |column| Size::Nine.shape().cell(0, column).unwrap();
    position.write(cell(1), Digit::new(7), digits(&[]));
    position.write(cell(2), None, digits(&[1, 4]));
    position
}

fn pairs(base: usize, clue: fn(usize) -> usize, entry: usize, notes: usize) -> String {
    let field = |(at, value)| match (at, value) {
        (1, _) => entry,
        (2, _) => notes,
        (_, 0) => 0,
        _ => clue(value),
    };
    let fields = values().enumerate().map(field);
    String::from_iter(fields.flat_map(|it| [symbol(it / base), symbol(it % base)])).to_lowercase()
}

fn coach(state: &Value) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    let bits: String = bytes.iter().map(|byte| format!("{byte:08b}")).collect();
    let group = |at| format!("{:0<5}", &bits[at..bits.len().min(at + 5)]);
    let groups = (0..bits.len()).step_by(5).map(|at| usize::from_str_radix(&group(at), 2).unwrap());
    format!("SCv7_32_{}", String::from_iter(groups.map(symbol)).to_lowercase())
}

#[test]
fn sudoku_exchanges_links_are_read() {
    let mut runs: Vec<usize> = Vec::new();
    for value in values() {
        match runs.last_mut() {
            Some(run) if value == 0 && *run < 50 => *run += 10,
            _ => runs.push(value),
        }
    }
    let short: String = runs.into_iter().map(symbol).collect();
    let listed = Vec::from_iter(values().map(|value| value.to_string()));
    for value in [short.clone(), listed.join(","), listed.join("%2C"), listed.join("%2c")] {
        let text = format!("See https://sudokuexchange.com/play/?s={value}, or not.");
        assert_eq!(read(&text), [JUDGE_LINE], "{text}");
    }
    let cut = format!("https://sudokuexchange.com/play/?s={}", &short[..20]);
    assert_eq!(read(&cut), ["line 1: the link is damaged or cut short"]);
}

#[test]
fn sudokuwikis_packed_links_keep_the_players_progress() {
    let new = format!("S9B{}", pairs(36, |clue| clue, 9 + 7, 18 + 0b1001));
    let old = pairs(32, |clue| 1 << clue | 1, 1 << 7, 0b1001 << 1);
    for packed in [&new, &old] {
        let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={packed}");
        assert_eq!(position(&link), begun());
        assert_eq!(read(&link[..link.len() - 4]), ["line 1: the link is damaged or cut short"]);
    }
    let diagonal = read_variant(&format!("https://www.sudokuwiki.org/a.htm?bd=X{}", &new[1..]));
    assert_eq!(diagonal.rules().variants(), Some(vec![Variant::Diagonal]));
    let jigsaw = format!("https://www.sudokuwiki.org/jigsaw.aspx?bd={JUDGE_LINE}");
    assert_answers(&jigsaw, &["the link does not hold the puzzle"]);
}

#[test]
fn sudoku_coachs_links_and_states_are_read() {
    let cells = JUDGE_LINE.replace('.', "0");
    assert_eq!(read(&format!("(https://sudoku.coach/de/solver/{cells}).")), [JUDGE_LINE]);
    assert_eq!(read(&format!("sudoku.coach/en/play/{cells}")), [JUDGE_LINE]);
    let mut state = json!({
        "gridSize": 9,
        "givenDigits": cells,
        "userDigits": format!("07{}", "0".repeat(79)),
        "userCellCandidates": format!("0-0-18{}", "-0".repeat(78)),
    });
    let code = coach(&state);
    assert_eq!(position(&code), begun());
    assert_eq!(position(&format!("https://sudoku.coach/en/play/{code}")), begun());
    assert_eq!(read(&code[..60]), ["line 1: the sudoku.coach state is damaged or cut short"]);
    state["regions"] = (0..81).map(|at| at / 9).collect();
    assert!(read(&coach(&state))[0].contains("a variant in the format of sudoku.coach"));
    state["regions"] = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    assert_eq!(position(&coach(&state)), begun());
    state["givenConstraints"] = json!([{"type": "thermometer"}]);
    assert!(read(&coach(&state))[0].contains("a variant in the format of sudoku.coach"));
}

#[test]
fn a_link_that_needs_a_server_is_named_unless_a_puzzle_comes_with_it() {
    let link = "https://sudoku.coach/en/s/Ab12";
    assert!(read(link)[0].starts_with("line 1: the link does not hold the puzzle"));
    assert_eq!(read(&format!("{link}\n{JUDGE_ROWS}")), [JUDGE_LINE]);
}

/// A board of each size with each of several sets of rules, and a puzzle of each variant.
fn boards() -> Vec<(Grid, Rules)> {
    let generated = Variant::ALL.iter().filter_map(|&variant| {
        let puzzle =
            Recipe::new(Size::Six, Level::Easy, 1).with_variant(variant).generate().ok()?;
        Some((puzzle.solution().clone(), puzzle.rules().clone()))
    });
    let sized = Size::GENERATED.iter().flat_map(|&size| {
        let cage = json!([{"cells": ["R1C1", "R1C2"], "value": "5"}]);
        [("title", json!("")), ("antiking", json!(true)), ("killercage", cage)].map(
            |(key, rule)| {
                let grid = vec![vec![json!({}); size.side()]; size.side()];
                let json =
                    json!({"size": size.side(), "grid": grid, key: rule, "author": "Zoë, #1"});
                (easy(size, 1).solution().clone(), read_variant(&json.to_string()).rules().clone())
            },
        )
    });
    generated.chain(sized).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_link_that_we_write_is_read_back(
        (mut clues, rules) in select(boards()),
        blanks in prop::collection::vec(any::<bool>(), 256),
        attachment: Vec<u8>,
        base in "https?://[a-z]{1,8}\\.org(:80)?(/[a-z0-9.,;=?&%+()\\[\\]{}-]{0,16}|/puzzle|,grid,|/[0-9]{16}|/\\?s=[0-9]{81}){0,2}",
    ) {
        // No clue lies under fog: a given there is part of the fog.
        let fog = rules.published().and_then(|it| it.fog.as_ref());
        let is_hidden = |cell| fog.is_some_and(|it| !it.lit.contains(cell));
        let cells = clues.cells().zip(blanks).filter(|&(cell, is_blank)| is_blank || is_hidden(cell));
        Vec::from_iter(cells).into_iter().for_each(|(cell, _)| clues.set(cell, None));
        let (code, base) = (Code::new(&rules.setup(clues.clone()), &attachment), base.parse::<BaseUrl>()?);
        for link in [code.link(None), code.link(Some(&base))] {
            let record = read_variant(&link);
            prop_assert_eq!((record.grid(), record.rules(), record.attachment()), (&clues, &rules, &attachment[..]));
        }
        for format in [VariantFormat::FPuzzlesLink, VariantFormat::SudokuPad] {
            let link = format.write(&rules.setup(clues.clone()), None).unwrap();
            for link in [link.replace('+', " "), link] {
                let record = read_variant(&link);
                prop_assert_eq!(record.grid(), &clues);
                prop_assert_eq!(record.rules().figures().len(), rules.figures().len());
                prop_assert_eq!(record.rules().variants(), rules.variants());
            }
        }
    }
}

const DIGIT_RUN: &str = "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54AmVNCImAOwQBcMqBfZYHv3lwC6yQv3GCRY3iFKVqAZnqMW7TjAl8pA4uSoI66Fa3gdugmXP3wAjMqYmzGoSJBsAFjAwBbAPbeYNi98UDIIZhgwfDwQACVEAGFEEFR4hIUUuIV0kBdhVDYINjJqEEB+f0B560Bx7UA0xMA3+MAHOxAuIA=";

#[test]
fn a_payload_is_read_on_any_site_whatever_digits_it_has() {
    let payload = DIGIT_RUN.split_once("load=").unwrap().1;
    for start in
        ["https://f-puzzles.com/?load=", "https://a.org/b/fpuzzles", "http://a.org/?id=fpuz"]
    {
        assert_answers(&format!("{start}{payload}"), &["2413312413424231"]);
    }
}

#[test]
fn puzz_links_addresses_are_read() {
    assert_answers("https://puzz.link/p?sudoku/4/4/i3h4114h3i", &["4123234114323214"]);
    assert_answers("http://pzv.jp/p.html?sudoku/4/4/i3h4114h3", &["damaged or cut short"]);
    let large = format!("https://puzz.link/p?sudoku/16/16/-10f{}t", "z".repeat(12));
    assert_eq!(read(&large), [format!("GF{}", ".".repeat(254))]);
}

#[test]
fn each_link_of_a_list_gets_an_answer_or_a_message() {
    let (good, answer, packed) = (DIGIT_RUN, "2413312413424231", "N4Ig".repeat(20));
    for (link, message) in [
        (format!("https://sudokupad.app/scl{packed}"), "the link is damaged"),
        (format!("https://a.org/ctc{packed}"), "the link is damaged"),
        (format!("https://sudokumaker.app/?puzzle={packed}"), "the link is damaged"),
        ("https://sudokupad.app/abc123".into(), "needs the site's server"),
        (format!("https://a.org/p?puzzle={}", "aB3".repeat(40)), "link to a.org holds no puzzle"),
    ] {
        assert_answers(&link, &[message]);
        for text in [
            format!("{link}\n{good}\n{link}"),
            format!("First: {link}\nSecond: {good}\n\nThird: {link}"),
            format!("name,puzzle\na,{link}\nb,{good}\nc,{link}"),
            json!([link, good, link]).to_string(),
            format!("{:#}", json!([{"url": link}, {"url": good}, {"url": link}])),
        ] {
            assert_answers(&text, &[message, answer, message]);
        }
    }
    assert_answers("https://a.org/sudoku/2024/03/12345", &["link to a.org holds no puzzle"]);
    assert_eq!(
        read(&format!("https://a.org/\n{JUDGE_LINE}\nFrom https://a.org/2024")),
        [JUDGE_LINE]
    );
}
