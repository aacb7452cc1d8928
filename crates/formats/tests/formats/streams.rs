//! Long lines, line ends, text that comes in pieces, and files that are not text.

use proptest::prelude::*;
use serde_json::json;
use sparkdoku_formats::Reader;

use crate::samples::*;
use crate::text::{assert_answers, read};

#[test]
fn a_collection_may_be_one_long_line() {
    let game = json!({"name": "Zoë, \"[1]\"", "puzzle": JUDGE_LINE});
    let element = format!("<game note=\"é, a > b\" data=\"{JUDGE_LINE}\"/>");
    for text in [
        json!(vec![JUDGE_LINE; 2000]).to_string(),
        json!({"games": vec![&game; 2000]}).to_string(),
        game.to_string().repeat(2000),
        format!("<?xml version=\"1.0\"?><opensudoku>{}</opensudoku>", element.repeat(2000)),
        format!("{JUDGE_LINE}\r").repeat(2000),
    ] {
        assert!(read(&text) == [JUDGE_LINE; 2000], "{text:.200}");
    }
}

#[test]
fn reading_goes_on_after_a_line_that_is_too_long() {
    let text = format!("{}\r{JUDGE_LINE}\r\n1{JUDGE_LINE}", "1".repeat(200_000));
    let long = "line 1: line is longer than the limit of 64 KiB";
    assert_eq!(read(&text), [long, JUDGE_LINE, "line 3: line has 82 cells, expected 81"]);
}

#[test]
fn a_line_with_no_end_is_given_up() {
    let (mut reader, piece) = (Reader::default(), "1".repeat(1 << 20));
    let pieces = (1..100).find(|_| {
        reader.read(&piece);
        reader.has_given_up()
    });
    assert_eq!(pieces, Some(17));
}

#[test]
fn a_file_that_is_not_text_gets_one_message() {
    for (start, name) in [
        (&b"PK\x03\x04\x14\0xl/workbook.xml"[..], "a spreadsheet"),
        (b"PK\x03\x04\x14\0puzzles.txt", "a zip"),
        (b"\x1f\x8b\x08\0", "compressed"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0", "an Excel"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01", "a picture"),
        (b"\x7fELF\x02\x01\x01\0", "a binary file"),
    ] {
        let text = format!("{}{}", String::from_utf8_lossy(start), "1 0 1 2\n".repeat(99));
        assert_answers(&text, &[name]);
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn where_the_text_is_cut_changes_nothing(length in 1..200usize, end in "\n|\r|\r\n") {
        let text = format!(
            "{JUDGE_ROWS}id,puzzle\n\"1\n2\",{JUDGE_LINE}\n[\n\"{JUDGE_LINE}\"]\n\
             1...\n....\n....\n....\n\nAAAB\nABBB\nCCCD\nCDDD\n12\n1234"
        );
        let (mut reader, mut records) = (Reader::default(), Vec::new());
        for piece in text.replace('\n', &end).as_bytes().chunks(length) {
            records.extend(reader.read(str::from_utf8(piece)?));
        }
        records.extend(reader.finish());
        prop_assert_eq!(records, Reader::default().read_all(&text));
    }
}
