//! The address that a short link stands for, and the forms of the server's reply.

use sparkdoku_formats::{read_one, read_reply};

fn address(text: &str) -> Option<String> {
    Some(read_one(text).unwrap_err().short_link()?.address())
}

#[test]
fn every_form_of_a_short_link_asks_the_one_site() {
    for (text, id) in [
        ("https://sudokupad.app/abc123", "abc123"),
        ("sudokupad.app/ada/two-rivers/", "ada/two-rivers"),
        ("Try https://beta.sudokupad.app/abc?setting-nogrid=1#top.", "abc"),
        ("[Two Rivers](https://sudokupad.app/abc),", "abc"),
        ("<https://app.crackingthecryptic.com/sudoku/Ab12>", "Ab12"),
        ("https://app.crackingthecryptic.com/sudoku/?puzzleid=Ab12&x=1", "Ab12"),
        ("https://sudokupad.app/caf%C3%A9%20au%3Flait@x:1", "caf%C3%A9%20au%3Flait%40x%3A1"),
    ] {
        assert_eq!(address(text), Some(format!("https://sudokupad.app/api/puzzle/{id}")), "{text}");
    }
}

#[test]
fn an_id_cannot_leave_its_path_and_other_sites_have_none() {
    let ids =
        ["../x", "a/%2e%2e/b", "a%2F..%2Fb", "%252e%252e/x", "/example.org", "a%5Cb", "a%0Ab"];
    for id in ids.into_iter().chain([&*"x".repeat(201)]) {
        assert_eq!(address(&format!("https://sudokupad.app/{id}")), None, "{id}");
    }
    for host in ["notsudokupad.app", "example.org/sudokupad.app", "f-puzzles.com"] {
        assert_eq!(address(&format!("https://{host}/abc")), None, "{host}");
    }
}

#[test]
fn a_reply_may_be_packed_or_json_or_zipped() {
    let json = r#"{"cells":[[{},{},{},{"value":3}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;
    let packed = lz_str::compress_to_base64(json);
    let zipped = "{ce:[[,,,{v:3}],[,,,],[,,,],[,,,]]}";
    for reply in [json, zipped, &packed, &format!("scl{packed}\n"), &format!("ctc{packed}")] {
        assert_eq!(read_reply(reply).unwrap().grid().to_string(), "...3............", "{reply}");
    }
    for reply in ["", "scl", "...3..4114..3...", "https://sudokupad.app/abc"] {
        assert!(read_reply(reply).unwrap_err().short_link().is_none());
    }
}
