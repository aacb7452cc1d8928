//! What all dialogs have in common, the menu, and More.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, PrimaryEguiContext,
    egui::{Color32, Event, Key, Shape},
};
use sparkdoku::{
    app::screens::Screen,
    features::{
        backup::STORAGE_WARNING,
        help::{self, ABOUT},
        import::{self, COLLECTION, DOWNLOAD},
        practice, settings, share, variant_rules,
    },
    game::{
        play::Stage,
        screen::{GIVE_UP, LIMIT, MORE},
    },
    ui::{header::MENU, theme::Colours},
};

use crate::{player::*, widgets::*};

const SHORT: UVec2 = uvec2(640, 360);

impl TestGame {
    /// The buttons that are filled with the accent. A chosen option is not one.
    fn accent_buttons(&mut self) -> Vec<String> {
        let accent = Color32::from(self.get::<Colours>().accent);
        let filled = Vec::from_iter(self.shapes().into_iter().filter_map(|shape| match shape {
            Shape::Rect(it) if it.fill == accent => Some(it.rect),
            _ => None,
        }));
        let is_filled = |area: Rect| {
            let is_near = |x: f32, y: f32, corner: Vec2| corner.distance(vec2(x, y)) < 1.0;
            filled.iter().any(|it| {
                is_near(it.min.x, it.min.y, area.min) && is_near(it.max.x, it.max.y, area.max)
            })
        };
        let buttons = self.widgets().into_iter().filter(|it| it.is_pressable && !it.is_chosen);
        buttons.filter(|it| is_filled(it.area)).map(|it| it.name).collect()
    }

    /// egui reads its keys by itself, and not from the window's events.
    fn press_enter_on_button(&mut self) {
        let world = self.app.world_mut();
        let mut input = world.query_filtered::<&mut EguiInput, With<PrimaryEguiContext>>();
        input.single_mut(world).unwrap().events.extend([true, false].map(|pressed| Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        }));
    }

    fn is_dimmed(&mut self) -> bool {
        self.shapes().iter().any(
            |shape| matches!(shape, Shape::Rect(it) if it.rect.min.x <= 0.0 && it.fill.a() > 0),
        )
    }
}

#[test]
fn a_dialog_closes_with_a_cross_and_its_accent_is_what_it_is_for() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.every_dialog();
    game.bring("https://sudokupad.app/ada/rivers");
    for (screen, accent) in [
        (DOWNLOAD, Some("Download from sudokupad.app")),
        (COLLECTION, Some("Next unsolved")),
        (GIVE_UP, Some("Show solution")),
        (LIMIT, Some("Go on unranked")),
        (STORAGE_WARNING, Some("Export")),
        (share::SCREEN, Some("Copy the")),
        (settings::SCREEN, None),
        (import::SCREEN, None),
        (help::SCREEN, None),
        (variant_rules::SCREEN, None),
        (ABOUT, None),
        (MORE, None),
    ] {
        game.show(screen);
        let found = game.accent_buttons();
        assert_eq!(found.len(), accent.iter().len(), "{screen:?}: {found:?}");
        assert!(found.iter().zip(accent).all(|(it, start)| it.starts_with(start)), "{found:?}");
        let buttons = Vec::from_iter(game.widgets().into_iter().filter(|it| it.is_pressable));
        let (crosses, others): (Vec<_>, Vec<_>) = buttons.iter().partition(|it| it.name == "Close");
        assert!(crosses.len() == 1 && crosses[0].area.size() == Vec2::splat(44.0), "{screen:?}");
        assert!(others.iter().all(|it| it.area.min.y >= crosses[0].area.max.y), "{screen:?}");
        game.press("Close");
        assert_eq!(game.screen(), Screen::BOARD, "{screen:?}");
    }
}

#[test]
fn enter_alone_closes_a_dialog_with_no_answer_and_does_not_give_up() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    for screen in [MORE, GIVE_UP, MENU] {
        game.show(screen);
        game.widgets();
        game.press_enter_on_button();
        game.widgets();
        assert_eq!((game.screen(), game.stage()), (Screen::BOARD, Stage::Playing), "{screen:?}");
    }
    game.show(GIVE_UP);
    game.press("Show solution");
    game.settle();
    assert_eq!(game.stage(), Stage::GivenUp);
}

#[test]
fn the_menu_drops_whole_from_its_button_and_dims_nothing() {
    for (window, left_handed) in [(DESKTOP, false), (PHONE, false), (SHORT, false), (SHORT, true)] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.set(|settings| settings.left_handed = left_handed);
        let button = game.widget("Menu").area;
        game.press("Menu");
        assert!(!game.is_dimmed());
        assert_eq!(game.widget("Close").area, button);
        let entries = game.widgets().into_iter().filter(|it| it.is_pressable && it.name != "Close");
        let all = entries.map(|it| it.area).reduce(|all, area| all.union(area)).unwrap();
        assert!((0.0..16.0).contains(&(all.min.y - button.max.y)), "{all:?} in {window}");
        assert!(all.min.x >= 0.0 && all.max.cmple(window.as_vec2()).all(), "{all:?} in {window}");
        assert!(all.min.x < button.min.x && all.max.x > button.center().x, "{all:?} in {window}");
        game.press("Close");
        assert_eq!(game.screen(), Screen::BOARD);
        game.press("Menu");
        game.press("Settings");
        assert!(game.screen() == settings::SCREEN && game.is_dimmed());
    }
}

#[test]
fn the_menu_leaves_a_page_in_place() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.show(practice::SCREEN);
    let ways: [fn(&mut TestGame); 3] = [
        |game| game.type_keys("Esc"),
        |game| game.press("Close"),
        |game| game.tap(vec2(300.0, 500.0)),
    ];
    for close in ways {
        game.press("Menu");
        assert!(game.shows("Settings") && game.screen() == practice::SCREEN);
        close(&mut game);
        assert!(!game.shows("Settings") && game.screen() == practice::SCREEN);
    }
    game.press("Menu");
    game.press("Settings");
    assert!(game.screen() == settings::SCREEN && game.shows("Show mistakes"));
}

#[test]
fn more_shows_every_move_under_its_group_without_scrolling() {
    for window in [DESKTOP, PHONE, SHORT] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.show(MORE);
        for (group, name) in [
            ("Notes", "Hide notes"),
            ("Bookmark", "Go to bookmark"),
            ("Help", "Undo mistakes"),
            ("This game", "Start over"),
        ] {
            let (caption, tile) = (game.widget(group).area, game.widget(name).area);
            assert!(caption.contains(vec2(tile.center().x, tile.min.y - 4.0)), "{name}, {window}");
            assert!(tile.max.y <= window.y as f32 - 22.0, "{name} in {window}");
        }
    }
}
