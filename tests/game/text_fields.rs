//! Typing in a desktop's text field. `real_window.rs` has the clipboard.

use bevy::{
    a11y::ActionRequest,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    prelude::*,
};
use bevy_egui::{
    EguiOutput, PrimaryEguiContext,
    egui::accesskit::{self, Action, ActionData, Role, TreeId},
};
use sparkdoku::{
    app::screens::Screen, features::share, game::input::KeyCommand, ui::typing::Typed,
};

use crate::{player::*, widgets::*};

const WINDOW: Entity = Entity::PLACEHOLDER;

fn in_a_books_title() -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.show(share::SCREEN);
    game.press("Share: Print");
    game.press("Print: Book");
    let at = field(&mut game).area.center();
    game.jump(1);
    game.click(at);
    game
}

fn field(game: &mut TestGame) -> Widget {
    game.widgets().into_iter().find(|widget| widget.text.is_some()).unwrap()
}

fn title(game: &mut TestGame) -> String {
    field(game).text.unwrap()
}

/// With no frame between this and what is typed next.
fn type_text(game: &mut TestGame, text: &str) {
    for character in text.chars().map(String::from) {
        game.app.world_mut().write_message(game.held);
        game.send(KeyboardInput {
            key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
            logical_key: Key::Character(character.as_str().into()),
            state: ButtonState::Pressed,
            text: Some(character.into()),
            repeat: false,
            window: WINDOW,
        });
    }
}

#[test]
fn a_field_has_every_key_but_escape_with_its_own_modifiers() {
    let mut game = in_a_books_title();
    let mut commands = game.get::<Messages<KeyCommand>>().get_cursor_current();
    type_text(&mut game, "Paweł 12?");
    game.type_keys("Backspace Ctrl+z Ctrl+y Ctrl+c");
    assert_eq!(commands.read(game.get()).count(), 0);
    assert_eq!(title(&mut game), "Paweł 12");
    game.type_keys("Ctrl+a");
    type_text(&mut game, "Ω");
    assert_eq!((title(&mut game), game.screen()), ("Ω".into(), share::SCREEN));
    game.type_keys("Esc 7");
    assert_eq!((game.screen(), game.value("r1c2")), (Screen::BOARD, Some(7)));
}

#[test]
fn an_input_method_composes_in_place() {
    let mut game = in_a_books_title();
    type_text(&mut game, "A ");
    game.send(Ime::Preedit { window: WINDOW, value: "すうどく".into(), cursor: Some((6, 12)) });
    assert_eq!(title(&mut game), "A すうどく");
    game.send(Ime::Preedit { window: WINDOW, value: String::new(), cursor: None });
    game.send(Ime::Commit { window: WINDOW, value: "数独".into() });
    type_text(&mut game, "!");
    assert_eq!(title(&mut game), "A 数独!");
}

#[test]
fn a_paste_becomes_one_line_of_limited_length() {
    let mut game = in_a_books_title();
    game.app.world_mut().write_message(Typed::Pasted("Two\tRivers\r\nII\r\n".into()));
    assert_eq!(title(&mut game), "Two Rivers II");
    game.app.world_mut().write_message(Typed::Pasted("ж".repeat(100_000)));
    assert_eq!(title(&mut game).chars().count(), 200);
}

#[test]
fn a_screen_reader_finds_the_field_by_its_caption_and_fills_it() {
    let mut game = in_a_books_title();
    let world = game.app.world_mut();
    let mut outputs = world.query_filtered::<&EguiOutput, With<PrimaryEguiContext>>();
    let tree = outputs.single(world).unwrap().platform_output.accesskit_update.as_ref().unwrap();
    let (id, node) = tree.nodes.iter().find(|it| it.1.role() == Role::TextInput).unwrap();
    assert_eq!(node.label(), Some("Title"));
    world.write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::SetValue,
        target_tree: TreeId::ROOT,
        target_node: *id,
        data: Some(ActionData::Value("Задачі".into())),
    }));
    assert_eq!(title(&mut game), "Задачі");
}
