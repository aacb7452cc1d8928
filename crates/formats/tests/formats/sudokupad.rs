//! SudokuPad's links and JSON.

use serde_json::{Value, json};
use sparkdoku_engine::{
    CageStyle, CellSet, Colour, Drawing, Known, Layer, Point, Published, Rule, RuleKind, Size,
};
use sparkdoku_formats::{Reader, read_one};

use crate::{samples::read_variant, text::assert_answers};

pub const SOLUTION: &str = "4123234114323214";

/// A 4×4 with its boxes and one given, and these fields.
pub fn puzzle(fields: Value) -> Value {
    let mut cells = vec![vec![json!({}); 4]; 4];
    cells[0][3] = json!({"value": 3});
    let square = |[r, c]: [u8; 2]| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
    let regions = [[0, 0], [0, 2], [2, 0], [2, 2]].map(square);
    let mut puzzle =
        json!({"cells": cells, "regions": regions, "metadata": {"solution": SOLUTION}});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    puzzle
}

pub fn published(puzzle: &Value) -> Published {
    *read_variant(&puzzle.to_string()).setup().published.clone().unwrap()
}

pub fn cells(indices: &[usize]) -> CellSet {
    Size::Four.shape().cells().filter(|cell| indices.contains(&cell.index())).collect()
}

fn drawings(fields: Value) -> Vec<Drawing> {
    published(&puzzle(fields)).drawings
}

pub const ZIPPED: &str = r"{id:'a',ce:[[,,,{v:3}],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],ca:[{v:'title: It\'s'},{v:'rules: One.\n'},{v:'rules: Two, {}.'},{v:'solution: 4123234114323214'}],l:[{wp:[[0.5,0.5],[1.5,0.5]],c:123456,th:8,'stroke-dasharray':'4 2'},{d2:'M0 0L64 0',c:#0}],o:[{ct:[1,1],w:0.5,h:0.5,r:t,c2:#F,c1:1e5000,te:123456}]}";

#[test]
fn zipped_text_and_json_are_read_alike_from_any_address() {
    let json = puzzle(json!({
        "metadata": {"title": "It's", "rules": ["One.", "Two, {}."], "solution": SOLUTION},
        "lines": [
            {"wayPoints": [[0.5, 0.5], [1.5, 0.5]], "color": "#123456", "thickness": 8, "stroke-dasharray": "4 2"},
            {"d": "M0 0L64 0", "color": "black"},
        ],
        "overlays": [{
            "center": [1, 1], "width": 0.5, "height": 0.5, "rounded": true, "text": "123456",
            "backgroundColor": "#FFFFFF", "borderColor": "#1e5000",
        }],
    }));
    let setup = read_variant(&json.to_string()).setup().clone();
    let known = setup.published.as_ref().unwrap();
    assert_eq!(
        (&*setup.title, &*known.prose, known.drawings.len()),
        ("It's", "One.\n\nTwo, {}.", 4)
    );
    assert_eq!(setup.check().unwrap().known(), Known::Solution);
    let [zipped, packed] = [ZIPPED, &json.to_string()].map(lz_str::compress_to_base64);
    let escaped = zipped.replace('+', "%2B").replace('/', "%2F");
    for text in [
        format!("https://sudokupad.app/scl{zipped}"),
        format!("https://beta.sudokupad.app/ctc{packed}?setting-nogrid=1"),
        format!("[Play](https://sudokupad.app/scf?puzzleid=scl{escaped})"),
        format!("app.crackingthecryptic.com/sudoku/?puzzleid=ctc{}", zipped.replace('+', " ")),
        format!("scl{}", zipped.trim_end_matches('=')),
        format!("https://sudokupad.app/scl{}", ZIPPED.replace('{', "%7B").replace(' ', "%20")),
        ZIPPED.into(),
        format!("{json:#}").replace('\n', "\r\n"),
    ] {
        assert_eq!(read_variant(&text).setup(), &setup, "{text}");
    }
    assert_answers(&format!("{json}\n{json}"), &[SOLUTION; 2]);
}

/// Text that hardly packs.
fn noise(seed: u32, length: usize) -> String {
    let states =
        std::iter::successors(Some(seed), |it| Some(it.wrapping_mul(69_069).wrapping_add(1)));
    states.take(length).map(|it| char::from_u32(0x4e00 + (it >> 20)).unwrap()).collect()
}

#[test]
fn slashes_that_a_server_has_collapsed_are_put_back() {
    let (mut collapsed, mut mended) = (0, 0);
    for seed in 0..40 {
        let json = puzzle(json!({"metadata": {"rules": format!("{}\u{7fff}", noise(seed, 40))}}));
        let packed = lz_str::compress_to_base64(&*json.to_string());
        if packed.contains("//") {
            collapsed += 1;
            if let Ok(record) = read_one(&format!("scl{}", packed.replace("//", "/"))) {
                assert_eq!(record.setup(), read_variant(&json.to_string()).setup());
                mended += 1;
            }
        }
    }
    assert!(collapsed >= 10 && mended * 4 >= collapsed * 3, "{mended} of {collapsed}");
}

#[test]
fn a_colour_with_no_alpha_is_halved_unless_it_is_black_white_or_grey() {
    let alpha = |colour: &str, id: &str| {
        let square = json!({"center": [1, 1], "width": 1, "height": 1, "backgroundColor": colour});
        match drawings(json!({"id": id, "underlays": [square]}))[..] {
            [Drawing::Rectangle { fill: Some(Colour([.., alpha])), .. }] => alpha,
            _ => 0,
        }
    };
    let colours = ["#ff0000", "red", "#ff0000ff", "#f008", "#CFCFCF", "#cfcfcf", "none"];
    assert_eq!(colours.map(|it| alpha(it, "a")), [128, 128, 255, 136, 255, 128, 0]);
    assert_eq!(alpha("#ff0000ff", "sxsm_a"), 128);
}

#[test]
fn parts_lie_in_their_layers_and_paths_are_flattened() {
    let drawn = drawings(json!({
        "lines": [
            {"d": "M64 128a64 64 0 1 1 128 0z", "fill": "#00f", "target": "overlay"},
            {"wayPoints": [[0, 1], [2, 3]], "color": "red", "thickness": 1},
        ],
        "arrows": [{"wayPoints": [[0, 0], [1, 1]], "color": "#000", "thickness": 2}],
        "underlays": [{"center": [-0.5, 0.5], "text": "a\u{7}b", "fontSize": 28}],
    }));
    let [
        Drawing::Text { layer: Layer::Underlay, text, size: 512, .. },
        Drawing::Arrow { head_length: 160, .. },
        line @ Drawing::Path { layer: Layer::Lines, stroke: Some(stroke), .. },
        arc @ Drawing::Path { layer: Layer::Overlay, stroke: None, fill: Some(_), .. },
    ] = &drawn[..]
    else {
        panic!("{drawn:?}")
    };
    assert_eq!((&**text, stroke.width), ("ab", 32));
    assert!(line.points().eq([Point::new(1.0, 0.0), Point::new(3.0, 2.0)]));
    let radius = |point: Point| f64::from(point.x - 2048).hypot(f64::from(point.y - 2048));
    assert!(arc.points().count() > 12 && arc.points().all(|it| (radius(it) - 1024.0).abs() < 4.0));
}

#[test]
fn a_cage_that_is_declared_unique_is_a_rule() {
    let record = read_variant(
        &puzzle(json!({"cages": [
            {"cells": [[0, 0], [0, 1]], "unique": true, "sum": 5, "value": "5"},
            {"cells": [[0, 0], [1, 1], [2, 3], [3, 2]], "unique": true, "hidden": true},
            {"cells": [[3, 0], [2, 2]], "unique": true, "hidden": true},
            {"cells": [[3, 3]], "value": "?", "outlineC": "#ff0000"},
        ]}))
        .to_string(),
    );
    let (rules, known) = (&record.setup().rules, record.rules().published().unwrap());
    let killer = Rule::cage(cells(&[0, 1]).iter(), Some(5));
    let house = Rule::new(RuleKind::ExtraRegion, cells(&[0, 5, 11, 14]).iter(), []);
    assert!(rules.contains(&killer) && rules.contains(&house), "{rules:?}");
    // The solution has two 3s in the third.
    assert!(rules.iter().all(|rule| rule.cell_set() != cells(&[10, 12])));
    assert_eq!(known.marks, Some(vec![killer]));
    let (label, outline) = ("?".into(), Some(Colour([255, 0, 0, 255])));
    let (cells, style) = (cells(&[15]), CageStyle::Killer);
    assert_eq!(
        known.drawings,
        [Drawing::Cage { cells, label, style, outline, label_colour: None }]
    );
}

#[test]
fn centre_marks_are_candidates_and_corner_marks_are_drawn() {
    let mut marked = puzzle(json!({}));
    marked["cells"][0][0] = json!({"centremarks": [1, 4], "pencilMarks": ["x"]});
    let record = read_variant(&marked.to_string());
    assert!(record.setup().rules.contains(&Rule::new(
        RuleKind::Candidates,
        cells(&[0]).iter(),
        [1, 4]
    )));
    assert!(published(&marked).drawings.iter().map(Drawing::text).eq(["x"]));
}

#[test]
fn fog_is_read_in_each_of_its_forms() {
    let cage = json!({"cells": [[0, 0], [0, 1]]});
    for fields in [
        json!({"foglight": [[0, 0], [0, 1]]}),
        json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "FOGLIGHT"}]}),
        json!({"cages": [{"value": "foglight: r1c1-r1c2"}]}),
        json!({"cages": [cage], "overlays": [{"center": [0.2, 0.3], "text": "FOGLIGHT"}]}),
    ] {
        let known = published(&puzzle(fields));
        let fog = known.fog.unwrap();
        assert_eq!((fog.lit, fog.triggers, fog.givens.len()), (cells(&[0, 1]), None, 1));
        assert_eq!(known.drawings, []);
    }
    let trigger = json!({
        "trigger": {"type": "cellvalue", "cell": "r1c1r1c2"},
        "effect": {"type": "foglight", "cells": "r2c1-r3c2,r4c4"},
    });
    let triggers = published(&puzzle(json!({"triggereffect": [trigger]}))).fog.unwrap().triggers;
    let sides = Vec::from_iter(triggers.unwrap().iter().map(|it| [it.cells, it.lights]));
    assert_eq!(sides, [[cells(&[0, 1]), cells(&[4, 5, 8, 9, 15])]]);
}

#[test]
fn the_setters_words_are_plain_text_and_an_image_is_named() {
    let rules = "<b>Bold</b>\u{1b}.<br/>1 &lt; 2, a<x and y>b.\r\n\r\n\r\n<a href='x'>End</a>";
    let metadata =
        json!({"rules": rules, "msgcorrect": "<p>Yes!</p>", "bgimage": "https://a.example/b.png"});
    let record = read_variant(&puzzle(json!({"metadata": metadata})).to_string());
    let known = record.rules().published().unwrap();
    assert_eq!((&*known.prose, &*known.win_message), ("Bold.\n1 < 2, a<x and y>b.\n\nEnd", "Yes!"));
    let warning = record.warning().unwrap().to_string();
    assert_eq!(warning, "line 1: the puzzle was opened without its background image");
}

#[test]
fn a_large_puzzle_is_read_whole_and_one_past_a_limit_is_refused() {
    let line = json!({"wayPoints": [[0.5, 0.5], [1.5, 1.5]], "color": "#123456", "thickness": 3});
    let large = |count| puzzle(json!({"lines": vec![&line; count]}));
    let count = |text: String| read_variant(&text).rules().published().unwrap().drawings.len();
    assert_eq!([large(2500).to_string(), format!("{:#}", large(1000))].map(count), [2500, 1000]);
    let padded = puzzle(json!({"id": noise(1, 60_000), "lines": [line]})).to_string();
    let link = format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&*padded));
    assert!(link.len() > 100_000);
    assert_answers(&format!("{link}\n...3..4114..3..."), &[SOLUTION; 2]);

    let refusal =
        |text: String| Reader::default().read_all(&text).remove(0).unwrap_err().to_string();
    let curves = json!({"d": format!("M0 0{}", "q999 999 0 0".repeat(4000)), "color": "red"});
    for text in [large(5001), puzzle(json!({"lines": [curves, curves]}))] {
        assert!(refusal(text.to_string()).contains("drawings"));
    }
    assert!(refusal(large(32_000).to_string()).ends_with("the limit of 2048 KiB"));
    assert!(refusal(format!("scl{{ce:{}", "[".repeat(9999))).contains("damaged"));
    let arc = json!({"d": "M0 0A1e300 1e300 0 1 1 9 9", "color": "red"});
    assert_eq!(drawings(json!({"lines": [arc]})), []);
}

#[test]
fn the_compact_form_has_clues_diagonals_and_credits() {
    // 5, then 1 and two blanks, then 9 and five blanks, then twelve runs of six blanks.
    let record =
        read_variant(&format!("https://sudokupad.app/scf5Lx{}*xtA**B%20C*aMe", "o".repeat(12)));
    let setup = record.setup();
    assert_eq!(setup.clues.to_string(), format!("51..9{}", ".".repeat(76)));
    assert_eq!((setup.rules.len(), &*setup.title, &*setup.author), (2, "A*B C", "Me"));
}

#[test]
fn other_programs_links_are_refused_by_name() {
    let state =
        miniz_oxide::deflate::compress_to_vec_zlib(br#"{"gridSize":9,"givenConstraints":[1]}"#, 6);
    let bits = String::from_iter(state.iter().map(|byte| format!("{byte:08b}"))) + "0000";
    let symbol =
        |at: usize| char::from_digit(u32::from_str_radix(&bits[at..at + 5], 2).unwrap(), 32);
    let code = String::from_iter((0..bits.len() / 5).filter_map(|at| symbol(5 * at)));
    for (link, name) in [
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=vVRN".into(), "format of Penpa+"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage~3~R1C1~R1C2".into(), "(ISS)"),
        (format!("SCv7_32_{code}"), "a variant in the format of sudoku.coach"),
    ] {
        assert_answers(&format!("{link}\n...3..4114..3..."), &[name, SOLUTION]);
    }
}
