//! Every screen, on a phone and on a desktop: nothing is cut off, and no two buttons overlap.

use bevy::prelude::*;
use sparkdoku::{
    app::screens::Screen,
    features::{
        backup::STORAGE_WARNING,
        editor::{self, Edit},
        help::ABOUT,
        import::COLLECTION,
        practice::{ActiveLesson, Lesson, OpenLesson},
        review, statistics,
    },
    game::screen::{GIVE_UP, LIMIT, MORE},
    platform::Launch,
    ui::{
        header::MENU,
        layout::Layout,
        menus::{Menu, Menus},
    },
};
use sparkdoku_engine::{Size, Technique};

use crate::{player::*, widgets::*};

impl TestGame {
    /// Gives the dialogs a game and a collection to show, and lists them.
    pub fn every_dialog(&mut self) -> Vec<Screen> {
        self.enter("r1c2", 7);
        self.bring(&format!("{SMALL}\n{ALMOST_DONE}"));
        let menus = [Menu::Header, Menu::Main].into_iter();
        let listed = menus.flat_map(|menu| self.get::<Menus>().entries(menu)).map(|it| it.screen);
        // Statistics is a tab of My games.
        let listed = listed.filter(|&screen| screen != statistics::SCREEN);
        listed.chain([MENU, MORE, GIVE_UP, LIMIT, ABOUT, COLLECTION, STORAGE_WARNING]).collect()
    }

    /// A dialog's body scrolls, so there only its answers must be inside the window from top to bottom.
    pub fn assert_tidy(&mut self, window: UVec2) {
        let (widgets, screen) = (self.widgets(), self.screen());
        let inside = Rect::from_corners(Vec2::ZERO, window.as_vec2()).inflate(0.5);
        let buttons = Vec::from_iter(widgets.iter().filter(|widget| widget.is_pressable));
        let scrolls = screen != Screen::BOARD && !screen.is_page();
        let answers = buttons.last().unwrap_or_else(|| panic!("{screen:?} has no button")).area;
        let is_answer = |area: Rect| area.min.y == answers.min.y && area.max.y == answers.max.y;
        for Widget { name, area, is_pressable, .. } in &widgets {
            let fits_across = inside.min.x <= area.min.x && area.max.x <= inside.max.x;
            let may_scroll = !is_pressable || scrolls && !is_answer(*area);
            assert!(
                fits_across && (may_scroll || inside.union(*area) == inside),
                "{name} is cut off in {screen:?} at {window}"
            );
        }
        // A row that is scrolled out of sight may happen to lie just under the answers.
        let body = buttons.iter().rposition(|it| !is_answer(it.area)).map_or(0, |last| last + 1);
        for (at, first) in buttons.iter().enumerate() {
            for second in &buttons[if scrolls && at >= body { body } else { 0 }..at] {
                let shared = first.area.intersect(second.area).size().min_element();
                assert!(
                    shared < 0.5,
                    "{} overlaps {} in {screen:?} at {window}",
                    first.name,
                    second.name
                );
            }
        }
    }
}

#[test]
fn every_dialog_and_each_of_its_tabs_fits() {
    for window in [PHONE, DESKTOP] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        for screen in game.every_dialog() {
            game.show(screen);
            game.assert_tidy(window);
            assert_eq!(game.screen(), screen);
            let is_tab = |name: &String| {
                ["Settings: ", "Share: ", "My games: "].iter().any(|tabs| name.starts_with(tabs))
            };
            for tab in game.names().into_iter().filter(is_tab) {
                game.press(&tab);
                game.assert_tidy(window);
            }
        }
    }
}

#[test]
fn the_board_and_every_page_fit() {
    for (window, size) in [
        (PHONE, Size::Nine),
        (PHONE, Size::Sixteen),
        (DESKTOP, Size::Nine),
        (DESKTOP, Size::Sixteen),
    ] {
        let mut game =
            TestGame::with_panels(Launch { size: Some(size), seed: Some(1), ..default() }, window);
        game.assert_tidy(window);
        game.hint("? ? ?");
        game.assert_tidy(window);
        game.type_keys("p");
        game.assert_tidy(window);
        game.type_keys("p");
        game.finish();
        game.assert_tidy(window);
        game.press("Review");
        game.assert_tidy(window);
        assert_eq!(game.screen(), review::SCREEN);

        game.app
            .world_mut()
            .write_message(OpenLesson(Lesson::Of(Technique::XWing), review::SCREEN));
        game.settle();
        for _ in 0..7 {
            game.wait_until(|game| game.get::<ActiveLesson>().exercise.is_some());
            game.assert_tidy(window);
            game.type_keys("Enter");
        }
        game.type_keys("Esc");
        assert_eq!(game.screen(), review::SCREEN);

        game.app.world_mut().write_message(Edit::Load(sparkdoku_engine::Grid::empty(size).into()));
        game.assert_tidy(window);
        assert_eq!(game.screen(), editor::SCREEN);
    }
}

#[test]
fn a_page_zooms_by_itself_and_gives_the_game_its_zoom_back() {
    let mut game =
        TestGame::launch(Launch { size: Some(Size::Sixteen), seed: Some(1), ..default() });
    game.type_keys("= =");
    let zoomed = game.get::<Layout>().clone();
    let is_whole =
        |game: &TestGame| game.get::<Layout>().board.outline() == game.get::<Layout>().frame;
    game.show(editor::SCREEN);
    assert!(is_whole(&game) && game.get::<Layout>().board.size == Size::Nine);
    game.type_keys("=");
    assert!(!is_whole(&game));
    game.type_keys("Esc");
    assert_eq!(*game.get::<Layout>(), zoomed);
}
