//! The Download dialog, against a server on loopback. No test may ask the real site.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
};

use sparkdoku::{
    app::screens::Screen,
    features::import::{DOWNLOAD, Download},
};
use sparkdoku_engine::Setup;
use sparkdoku_formats::VariantFormat;

use crate::{player::*, widgets::*};

fn open_short_link() -> (TestGame, TcpListener) {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    let port = server.local_addr().unwrap().port();
    game.app.world_mut().resource_mut::<Download>().test_port = Some(port);
    game.bring("https://sudokupad.app/ada/rivers");
    assert_eq!(game.screen(), DOWNLOAD);
    (game, server)
}

/// Returns the connection, once the request has come.
fn press_download(game: &mut TestGame, server: &TcpListener) -> TcpStream {
    assert!(!game.get::<Download>().is_running());
    let is_button = |name: &String| name.starts_with("Download from sudokupad.app");
    let button = game.names().into_iter().find(is_button).unwrap();
    game.press(&button);
    let (stream, _) = server.accept().unwrap();
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
    assert_eq!(head[0], "GET /api/puzzle/ada/rivers HTTP/1.1");
    stream
}

fn answer(mut stream: TcpStream, status: u16) {
    let setup = Setup::classic(SMALL.parse().unwrap());
    let body = VariantFormat::FPuzzles.write(&setup, None).unwrap();
    _ = write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len());
}

#[test]
fn a_short_link_is_downloaded_on_a_press_and_a_failure_can_be_tried_again() {
    let (mut game, server) = open_short_link();
    game.assert_tidy(PHONE);
    answer(press_download(&mut game, &server), 404);
    game.wait_until(|game| !game.get::<Download>().is_running());
    game.settle();
    assert!(game.names().iter().any(|name| name.contains("ask the setter for the long link")));
    game.assert_tidy(PHONE);

    answer(press_download(&mut game, &server), 200);
    game.wait_until(|game| game.clues() == SMALL);
    game.settle();
    assert_eq!(game.screen(), Screen::BOARD);
}

#[test]
fn a_download_can_be_cancelled() {
    let (mut game, server) = open_short_link();
    let _unanswered = press_download(&mut game, &server);
    assert!(game.get::<Download>().is_running());
    game.press("Cancel");
    assert!(!game.get::<Download>().is_running());
    assert_eq!((game.screen(), game.clues()), (Screen::BOARD, PUZZLE.into()));
}
