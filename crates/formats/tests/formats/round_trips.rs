//! The formats beyond lines and rows.

use proptest::prelude::*;
use sparkdoku_engine::{BaseUrl, Code, Digit, DigitSet, Grid, Rules, Setup, Size};
use sparkdoku_formats::{Format, PlayedGrid, Reader};

use crate::{samples::*, text::read};

const SMALL: &str = "...3..4114..3...";

fn file(format: Format, positions: &[PlayedGrid]) -> String {
    let puzzles: String = positions.iter().map(|position| format.write(position) + "\n").collect();
    [format.header(), &puzzles, format.footer()].concat()
}

fn positions(text: &str) -> Vec<PlayedGrid> {
    Reader::default().read_all(text).into_iter().map(|record| record.unwrap().position()).collect()
}

/// A puzzle with digits, right or wrong, and notes in some of its cells.
fn begun() -> impl Strategy<Value = PlayedGrid> {
    (any_size(), any::<u64>(), prop::collection::vec((0..256usize, 0..32u8, any::<u16>()), 0..40))
        .prop_map(|(size, seed, moves)| {
            let mut position = PlayedGrid::new(easy(size, seed).clues().clone());
            for (at, value, notes) in moves {
                let digit = Digit::new(value).filter(|digit| digit.index() < size.side());
                let notes =
                    size.shape().digits().iter().filter(|digit| notes >> digit.index() & 1 == 1);
                position.write(
                    size.shape().cells().cycle().nth(at).unwrap(),
                    digit,
                    notes.collect(),
                );
            }
            position
        })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn clues_come_back_from_every_format(puzzles in prop::collection::vec(begun(), 1..4), crlf: bool) {
        for (format, _) in Format::ALL.into_iter().filter(|&(format, _)| format != Format::PencilMarks) {
            let text = file(format, &puzzles).replace('\n', if crlf { "\r\n" } else { "\n" });
            let expected: Vec<_> = puzzles.iter().map(|position| position.clues().to_string()).collect();
            prop_assert_eq!(read(&text), expected, "{}", text);
        }
    }

    #[test]
    fn progress_comes_back_from_sdk(puzzles in prop::collection::vec(begun(), 1..4)) {
        prop_assert_eq!(positions(&file(Format::Sdk, &puzzles)), puzzles);
    }

    #[test]
    fn candidates_come_back_from_pencil_marks(size in any_size(), seed: u64) {
        let clues = easy(size, seed).clues().clone();
        let back = positions(&Format::PencilMarks.write(&PlayedGrid::new(clues.clone()))).remove(0);
        for cell in size.shape().cells() {
            let written = clues[cell].map_or(Rules::classic(clues.size()).candidates_in(&clues, cell), DigitSet::from);
            prop_assert_eq!(back.board()[cell].map_or(back.notes(cell), DigitSet::from), written);
        }
    }

    #[test]
    fn a_link_comes_back_whole_or_not_at_all(position in begun(), attachment: Vec<u8>, at: prop::sample::Index) {
        let base: BaseUrl = "https://example.org/a?s=1#old".parse().unwrap();
        let code = Code::new(&Setup::classic(position.clues().clone()), &attachment);
        let record = Reader::default().read_all(&format!("Try <{}>!", code.link(Some(&base)))).remove(0).unwrap();
        prop_assert_eq!((record.grid(), record.attachment()), (position.clues(), &attachment[..]));

        let bare = code.link(None);
        let at = "sparkdoku1.".len() + at.index(bare.len() - "sparkdoku1.".len());
        let other = if &bare[at..=at] == "A" { "B" } else { "A" };
        for damaged in [bare[..at].into(), [&bare[..at], other, &bare[at + 1..]].concat()] {
            prop_assert_eq!(read(&damaged), ["line 1: the link is damaged or cut short"]);
        }
    }

    #[test]
    fn lists_and_solo_ids_of_every_size_are_read(size in any_size(), seed: u64) {
        let clues = easy(size, seed).clues().clone();
        let values: Vec<u8> = size.shape().cells().map(|cell| clues[cell].map_or(0, Digit::get)).collect();
        let rows: Vec<_> = values.chunks(size.side()).collect();
        let cells: String = values.iter().map(|&value| if value == 0 { "a".into() } else { format!("{value}_") }).collect();
        for text in [format!("{rows:?}"), format!("{rows:#?}"), format!("{values:?}"), format!("{}x{}:{cells}", size.box_rows(), size.box_columns())] {
            prop_assert_eq!(read(&text), [clues.to_string()], "{}", text);
        }
    }
}

#[test]
fn other_programs_ways_all_give_the_same_grid() {
    for text in [
        "board = [['.','.','.','3'], ['.','.','4','1'],\n  ['1','4','.','.'], ['3','.','.','.']];",
        "[[null,null,null,3],[null,null,4,1],[1,4,null,null],[3,null,null,null]]",
        "[[0 0 0 3]\n [0 0 4 1]\n [1 4 0 0]\n [3 0 0 0]]",
        "array([[0., 0., 0., 3.],\n [0., 0., 4., 1.],\n [1., 4., 0., 0.],\n [3., 0., 0., 0.]])",
        "{\"size\": 4, \"rows\": [\"...3\", \"..41\", \"14..\", \"3...\"], \"level\": \"easy\"}",
        "| | | | |\n|---|---|---|---|\n| | | | 3 |\n| | | 4 | 1 |\n| 1 | 4 | | |\n| 3 | | | |",
        "| 1 | 2 | 3 | 4 |\n|:-:|:-:|:-:|:-:|\n| | | | 3 |\n| | | 4 | 1 |\n| 1 | 4 | | |\n| 3 | | | |",
        "| | | | 3 |\n|---|---|---|---|\n| | | 4 | 1 |\n| 1 | 4 | | |\n| 3 | | | |",
        "┏━┯━┳━┯━┓\n┃ │ ┃ │3┃\n┠─┼─╂─┼─┨\n┃ │ ┃4│1┃\n┣━┿━╋━┿━┫\n┃1│4┃ │ ┃\n┠─┼─╂─┼─┨\n┃3│ ┃ │ ┃\n┗━┷━┻━┷━┛",
        "solution;note;\"Puzzle\"\n4123234114323214;\"two\nlines; quoted\";0003004114003000\n;;\n",
        "Puzzle,Solution,\n...3..4114..3...,4123234114323214,",
        "<opensudoku><name>R&amp;D 1234123412341234</name><!-- <game data='1'/>\n--><game\n data='0003004114003000'/></opensudoku>",
        "2x2:c3b4_1_1_4b3c",
        "https://example.org/solo.html#2x2:c3b4_1_1_4b3c",
        "[stuck](https://example.org/play/?d=2&s=0003004114003000)",
        "https://example.org/sudoku.htm?bd=...3..4114..3...",
        "Puzzle [1]\n...3..4114..3... [2.3]",
        "sparkdoku1.BMgTMgAjUvgSNA",
    ] {
        assert_eq!(read(text), [SMALL], "{text}");
    }
}

#[test]
fn a_players_digits_and_notes_are_kept_apart_from_the_clues() {
    let sdx = positions("u4 12 2 3\n2 23 4 1\n1 4 23 2\n3 2 12 24").remove(0);
    let cell = |row, column| Size::Four.shape().cell(row, column).unwrap();
    assert_eq!((sdx.clues()[cell(0, 0)], sdx.board()[cell(0, 0)]), (None, Digit::new(4)));
    assert_eq!(sdx.notes(cell(3, 3)), [2, 4].into_iter().filter_map(Digit::new).collect());

    let hodoku = positions(&format!(":0100:7:9+7{}:813 ::", &JUDGE_LINE[2..])).remove(0);
    let cell = |column| Size::Nine.shape().cell(0, column).unwrap();
    assert_eq!(
        (hodoku.clues().to_string().as_str(), hodoku.board()[cell(1)]),
        (JUDGE_LINE, Digit::new(7))
    );
    assert_eq!(hodoku.notes(cell(2)), [1, 4].into_iter().filter_map(Digit::new).collect());

    let cells: String = JUDGE_LINE
        .chars()
        .map(|clue| if clue == '.' { "0|5|1|".into() } else { format!("{clue}|0|0|") })
        .collect();
    let saved = positions(&format!("<game data=\"version: 2&#10;{cells}\"/>")).remove(0);
    assert_eq!(saved.clues().to_string(), JUDGE_LINE);
    assert_eq!(saved.notes(cell(1)), [1, 3].into_iter().filter_map(Digit::new).collect());
}

#[test]
fn what_cannot_be_read_is_named() {
    for (text, message) in [
        ("3x3x:a1", "line 1: line has 2 cells, expected 81"),
        ("9j:a1,b2", "line 1: line has 2 cells, expected 81"),
        ("3x3k:zzzc,a_", "line 1: the Solo ID is damaged or cut short"),
        ("5x5:a1", "line 1: no supported board has boxes of 5 rows and 5 columns"),
        ("2x2:c3b", "line 1: line has 6 cells, expected 16"),
        ("sparkdoku4.AAAA", "line 1: the link is from a newer Sparkdoku"),
        ("<opensudoku>\n<name>Cut", "line 2: the XML is damaged or cut short"),
        ("[0, 0, 0, 3, 0", "line 1: the list is damaged or cut short"),
        ("[[0,0,0,3],[0,0,4],[1,4,0,0],[3,0,0,0]]", "line 1: row has 3 cells, expected 4"),
        (
            "[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n...2\n..41\n14..\n3...",
            "line 7: the state does not have the puzzle's clue in row 1, column 4",
        ),
        ("[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n...3", "line 7: puzzle has 1 row, expected 4"),
        (
            ". . . 3\n. . 4 1\n14 . . .\n3 . . .",
            "line 3: '14' in row 3, column 1 is not a symbol of a 4×4 puzzle",
        ),
    ] {
        assert_eq!(read(text), [message], "{text}");
    }
}

#[test]
fn a_clash_still_gives_its_grid_for_mending() {
    let error = sparkdoku_formats::read_one("3..3..4114..3...").unwrap_err();
    assert_eq!(error.grid().unwrap().to_string(), "3..3..4114..3...");
}

#[test]
fn only_a_web_address_is_a_base_for_links() {
    for text in ["", "example.org", "javascript://x", "https://", "https://a b"] {
        assert!(text.parse::<BaseUrl>().is_err(), "{text}");
    }
}

#[test]
fn text_that_looks_like_another_format_hides_no_puzzle() {
    let puzzle = JUDGE_LINE.parse::<Grid>().unwrap();
    let solution = sparkdoku_engine::Puzzle::new(puzzle.clone()).unwrap().solution().to_string();
    let cells: String = JUDGE_ROWS
        .lines()
        .map(|row| {
            row.chars().map(|it| format!("{it}")).collect::<Vec<_>>().join(",").replace('0', "")
                + "\n"
        })
        .collect();
    for pattern in [
        "<P> [\"easy\"]\n<P> [[hard]]",
        "{\"puzzle\":\"<P>\",\"tags\":[\"easy\"]}\n{\"tags\":[\"easy\"],\"puzzle\":\"<P>\"}",
        "Mine [\n<P>\n<P>",
        "[{\"id\":\"1234123412341234\",\"puzzle\":\"<P>\",\"solution\":\"<S>\"},{\"solution\":[\"<S>\"],\"x\":\"<P>\"}]",
        "Sudoku,,,,,,,,\n,,,,,,,,\n<C>,,,,,,,,\n<C>,,,,,,,,",
        "Puzzle,Givens\n1,<P>\n2,<P>",
        "\"name, full\",puzzle,solution\n\"a\",<P>,<S>\nb,<P>,<S>",
        "Can anyone help? https://example.org/?bd=<P>.\n<P> https://example.org/?s=search",
        "# saved as sparkdoku2.txt\n1,<K>\n<P>",
        "[Puzzle]\n<R>[Colours]\n<P>",
        "<!-- mine --> <P>\n<Game data='<P>'/>",
        "```text\n<R>```\n3x3:<U>",
    ] {
        let parts = [
            ("<P>", JUDGE_LINE),
            ("<S>", &solution),
            ("<R>", JUDGE_ROWS),
            ("<C>", &cells),
            ("<U>", &JUDGE_LINE.replace('.', "_")),
            ("<K>", &Code::new(&Setup::classic(puzzle.clone()), &[]).link(None)),
        ];
        let text =
            parts.iter().fold(pattern.to_owned(), |text, (name, part)| text.replace(name, part));
        assert_eq!(read(&text), [JUDGE_LINE; 2], "{pattern}");
    }
    for text in [
        format!("[{{\"puzzle\":\"{}\"}},{{\"puzzle\":\"{JUDGE_LINE}\"}}]", &JUDGE_LINE[1..]),
        format!("puzzle,note\n{JUDGE_LINE},\"open\n{JUDGE_LINE},shut"),
        format!("http://a/?s={JUDGE_LINE} http://a/?s={solution}\n{JUDGE_LINE}"),
    ] {
        assert!(
            matches!(&read(&text)[..], [error, last] if error.starts_with("line ") && last == JUDGE_LINE),
            "{text}"
        );
    }
}
