//! Good news goes by itself, and a failure stays.

use bevy::{prelude::*, window::RequestRedraw};
use sparkdoku::app::{notices::Notices, screens::Screen};

use crate::{player::*, widgets::*};

impl TestGame {
    fn notify(&mut self, tell: impl FnOnce(&mut Notices)) {
        tell(&mut self.app.world_mut().resource_mut());
        self.settle();
    }

    fn opacity_of_toast(&self) -> Option<f32> {
        self.get::<Notices>().toast.as_ref().map(|toast| toast.opacity)
    }

    fn asks_for_a_frame_after(&mut self, ms: u64) -> bool {
        self.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        self.jump_ms(ms);
        !self.get::<Messages<RequestRedraw>>().is_empty()
    }
}

#[test]
fn a_toast_is_announced_and_covers_no_button() {
    for window in [PHONE, PHONE.yx(), DESKTOP] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.hint("? ?");
        game.notify(|notices| notices.confirm("Copied.".into()));
        let toast = game.widget("Copied.");
        assert!(toast.is_live && game.shows("Tell me more") && !game.shows("OK"));
        for button in game.widgets().iter().filter(|it| it.is_pressable) {
            assert!(button.area.intersect(toast.area).is_empty(), "{} in {window}", button.name);
        }
        game.jump(5);
        assert!(!game.shows("Copied."));
    }
}

#[test]
fn a_toast_asks_for_frames_only_while_it_fades_and_reduced_motion_has_no_fade() {
    for is_reduced in [false, true] {
        let mut game = TestGame::start(PUZZLE);
        game.set(|settings| settings.reduced_motion = Some(is_reduced));
        game.think(5);
        game.notify(|notices| notices.confirm("Copied.".into()));
        assert!(!game.asks_for_a_frame_after(3900));
        assert_eq!(game.opacity_of_toast(), Some(1.0));
        assert!(game.asks_for_a_frame_after(180));
        assert_eq!(game.opacity_of_toast(), (!is_reduced).then_some(0.5));
        game.jump_ms(100);
        assert!(game.opacity_of_toast().is_none() && !game.asks_for_a_frame_after(10));
    }
}

#[test]
fn a_toast_waits_for_a_dialog_to_close() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("m");
    game.notify(|notices| notices.confirm("Copied.".into()));
    game.think(10);
    game.show(Screen::BOARD);
    game.think(3);
    assert_eq!(game.notice(), "Copied.");
}

#[test]
fn a_failure_a_warning_and_good_news_with_a_caution_stay() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.notify(|notices| notices.warn("Full.".into()));
    game.notify(|notices| notices.report(Ok("Imported.".into())));
    assert!(game.shows("Full.") && game.shows("Imported."));
    game.notify(|notices| notices.add_to_result("Not all."));
    game.think(60);
    assert_eq!(game.notice(), "Imported. Not all.");
    game.notify(|notices| notices.report(Err("Failed.".into())));
    for text in ["Failed.", "Full."] {
        game.think(60);
        assert!(game.shows(text));
        game.press("OK");
    }
    assert_eq!(game.notice(), "");
}
