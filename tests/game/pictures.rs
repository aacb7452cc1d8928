//! Pictures that are dropped on the game, from the file to the editor.

use std::fs;

use bevy::prelude::*;
use resvg::{tiny_skia, usvg};
use sparkdoku::{
    app::screens::Screen,
    features::{
        editor::{self, Draft},
        import::SCANNING,
    },
    platform::Launch,
    tr,
};
use sparkdoku_draw::{BoardView, Geometry, Palette, REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_engine::{Code, Setup};
use sparkdoku_scan::MOST_BYTES;
use sparkdoku_sheets::Qr;

use crate::{player::*, widgets::*};

/// With a white margin.
fn png_of(svg: &str) -> Vec<u8> {
    let mut options = usvg::Options::default();
    for font in [REGULAR_FONT, SEMIBOLD_FONT] {
        options.fontdb_mut().load_font_data(font.into());
    }
    let tree = usvg::Tree::from_str(svg, &options).unwrap();
    let mut pixels = tiny_skia::Pixmap::new(600, 600).unwrap();
    pixels.fill(tiny_skia::Color::WHITE);
    let scale = 500.0 / tree.size().width();
    let place = tiny_skia::Transform::from_scale(scale, scale).post_translate(50.0, 50.0);
    resvg::render(&tree, place, &mut pixels.as_mut());
    pixels.encode_png().unwrap()
}

pub fn picture_of(clues: &str) -> Vec<u8> {
    let view = BoardView::of_clues(&clues.parse().unwrap());
    let geometry = Geometry::for_screen(view.size, [0, 0], 500, 1.5);
    png_of(&sparkdoku_draw::svg(&view.shapes(&geometry, &Palette::PRINT), geometry.outline()))
}

fn picture_of_squares(side: usize, content: &str) -> Vec<u8> {
    png_of(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{content}</svg>"#
    ))
}

impl TestGame {
    /// Returns once the reading has begun.
    fn drop_picture(&mut self, name: &str, bytes: &[u8]) {
        let path_buf = self.folder().join(name);
        fs::write(&path_buf, bytes).unwrap();
        let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
        self.app.world_mut().write_message(dropped);
        self.wait_until(|game| game.screen() == SCANNING);
    }

    fn read_picture(&mut self, name: &str, bytes: &[u8]) {
        self.drop_picture(name, bytes);
        self.wait_until(|game| game.screen() != SCANNING);
        self.await_board();
    }
}

#[test]
fn a_picture_is_read_whatever_its_name_and_one_press_plays_it() {
    let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
    game.read_picture("from a friend", &picture_of(PUZZLE));
    assert!(game.screen() == editor::SCREEN && game.shows(tr!("photo-spoken")));
    assert!(game.verdict().starts_with("One solution"), "{}", game.verdict());
    game.press("Play");
    game.await_board();
    assert_eq!((game.screen(), game.clues()), (Screen::BOARD, PUZZLE.into()));
}

#[test]
fn a_picture_named_at_launch_opens_in_the_editor() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("paper.png");
    fs::write(&path, picture_of(PUZZLE)).unwrap();
    let mut game = TestGame::launch(Launch { picture: Some(path), ..default() });
    game.wait_until(|game| game.screen() == editor::SCREEN);
}

#[test]
fn our_qr_code_opens_as_its_text_would() {
    let qr = Qr::new(&Code::new(&Setup::classic(PUZZLE.parse().unwrap()), &[]).link(None)).unwrap();
    let bars = String::from_iter(
        qr.bars().map(|(row, columns)| format!("M{} {row}H{}v1H{0}z", columns.start, columns.end)),
    );
    let picture = picture_of_squares(qr.side(), &format!(r#"<path d="{bars}"/>"#));
    let mut game = TestGame::start(SMALL);
    game.show(editor::SCREEN);
    game.read_picture("code.png", &picture);
    assert_eq!(game.screen(), editor::SCREEN);
    assert_eq!(game.get::<Draft>().typed.grid.to_string(), PUZZLE);
    game.show(Screen::BOARD);
    game.read_picture("code.png", &picture);
    assert_eq!((game.screen(), game.clues()), (Screen::BOARD, PUZZLE.into()));
}

#[test]
fn a_picture_that_gives_no_puzzle_says_what_to_do_and_changes_nothing() {
    let whole = picture_of(PUZZLE);
    let too_large = [&whole[..], &vec![0; MOST_BYTES]].concat();
    for (name, bytes, advice) in [
        ("blank.png", &picture_of_squares(1, "")[..], "Try one that shows the whole grid"),
        ("cut.png", &whole[..whole.len() / 2], "Save it as PNG or JPEG"),
        ("phone.HEIC", b"\0\0\0\x18ftypheic", "Save it as PNG or JPEG"),
        ("large.png", &too_large, "65 megapixels and 50 MB. Crop it"),
    ] {
        let mut game = TestGame::start(SMALL);
        game.read_picture(name, bytes);
        assert!(game.notice().contains(advice), "{name}: {}", game.notice());
        assert_eq!((game.screen(), game.clues()), (Screen::BOARD, SMALL.into()));
    }
}
