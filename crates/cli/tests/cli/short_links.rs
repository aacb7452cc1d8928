//! `--download`, against a server on loopback. No test may ask the real site.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use sparkdoku_download::{Downloader, Server};
use sparkdoku_formats::{DownloadError, ShortLink, read_one};

use crate::{SMALL, run};

const SOLVED: &str = "4123234114323214\n";

/// Answers by the last part of the path. Returns its port, and the paths that it is asked for.
fn serve() -> (u16, Receiver<String>) {
    let json = run(&["convert", "--to", "fpuzzles"], SMALL).1;
    let link = run(&["convert", "--to", "sudokupad"], SMALL).1;
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, (asked, paths)) = (listener.local_addr().unwrap().port(), mpsc::channel());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            let path = head[0].split(' ').nth(1).unwrap();
            _ = asked.send(path.to_owned());
            let (status, body) = match path.rsplit('/').next().unwrap() {
                "packed" => (200, link.replace("https://sudokupad.app/", "")),
                "json" => (200, json.clone()),
                "page" => (200, format!("<p>\n{SMALL}")),
                "many" => (200, "packN4Ig".into()),
                "huge" => (200, "a".repeat(ShortLink::MAX_REPLY_BYTES + 1)),
                "moved" => (302, String::new()),
                "busy" => (429, String::new()),
                _ => (404, String::new()),
            };
            let head = format!("Location: /packed\r\nContent-Length: {}", body.len());
            _ = write!(stream, "HTTP/1.1 {status} X\r\n{head}\r\nConnection: close\r\n\r\n{body}");
        }
    });
    (port, paths)
}

fn solve(port: u16, flags: &[&str], input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("sparkdoku-cli");
    command.env("SPARKDOKU_TEST_PORT", port.to_string());
    let output = command.arg("solve").args(flags).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn links(ids: &[&str]) -> String {
    ids.iter().map(|id| format!("https://sudokupad.app/{id}\n")).collect()
}

#[test]
fn nothing_is_asked_for_without_the_flag() {
    let (port, paths) = serve();
    let (status, output, errors) = solve(port, &[], &links(&["packed"]));
    assert!(status == 2 && output.is_empty() && errors.contains("--download"), "{errors}");
    assert_eq!(paths.try_iter().count(), 0);
}

#[test]
fn each_answer_stands_in_the_place_of_its_link() {
    let (port, paths) = serve();
    let input = links(&["ada/packed", "gone"]) + "1...............\n" + &links(&["json?x=1"]);
    let (status, output, errors) = solve(port, &["--download"], &input);
    assert_eq!((status, output), (2, format!("{SOLVED}multiple solutions\n{SOLVED}")));
    assert_eq!(
        errors,
        "line 2: sudokupad.app has no puzzle at this link: ask the setter for the long link, \
        or open https://sudokupad.app/api/puzzle/gone in a browser and copy all of its text\n"
    );
    let asked = ["ada/packed", "gone", "json"].map(|id| format!("/api/puzzle/{id}"));
    assert_eq!(Vec::from_iter(paths.try_iter()), asked);
}

#[test]
fn a_bad_reply_gets_a_message_and_a_busy_server_is_left_alone() {
    let (port, paths) = serve();
    let ids = ["page", "many", "huge", "moved", "busy", "packed"];
    let (status, output, errors) = solve(port, &["--download"], &links(&ids));
    assert_eq!((status, &*output, errors.lines().count()), (2, "", 6));
    let causes = ["not a puzzle", "a collection", "2048 KiB", "status 302", "429", "429"];
    for (at, (error, cause)) in errors.lines().zip(causes).enumerate() {
        assert!(
            error.starts_with(&format!("line {}:", at + 1)) && error.contains(cause),
            "{error}"
        );
    }
    assert_eq!(paths.try_iter().count(), 5);
}

#[test]
fn a_silent_server_times_out() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = Server::Loopback(listener.local_addr().unwrap().port());
    let error = read_one(&links(&["packed"])).unwrap_err();
    let mut downloader = Downloader::with_timeout(server, Duration::from_millis(50));
    assert_eq!(downloader.download(error.short_link().unwrap()), Err(DownloadError::TimedOut));
}
