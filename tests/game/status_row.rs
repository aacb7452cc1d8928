//! The level, the mistakes, the time and Rules stay readable and in reach.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use sparkdoku::{features::variant_rules, game::play::Game, ui::layout::Layout};
use sparkdoku_engine::{Code, Level, Variant};

use crate::{player::*, widgets::*};

/// The size of the type of the clock's colon, in logical pixels.
fn size_of_clock(game: &mut TestGame) -> f32 {
    let points = game.shapes().into_iter().find_map(|shape| match shape {
        Shape::Text(it) if it.galley.text() == ":" => {
            Some(it.galley.job.sections[0].format.font_id.size)
        }
        _ => None,
    });
    points.unwrap() * game.get::<Layout>().ui_scale
}

#[test]
fn a_larger_interface_never_shrinks_the_figures_or_runs_them_together() {
    for window in [DESKTOP, uvec2(1024, 768), PHONE, PHONE.yx()] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.set(|settings| settings.mistake_limit = true);
        let usual = size_of_clock(&mut game);
        assert!(usual >= 16.0, "{usual} in {window}");
        for scale in [125, 150] {
            game.set(|settings| settings.interface_scale = scale);
            assert!(size_of_clock(&mut game) >= usual, "{scale}% in {window}");
            let [mistakes, time] = ["Mistakes 0", "Time 0:0"].map(|name| game.widget(name).area);
            assert!(mistakes.inflate(6.0).intersect(time).is_empty(), "{scale}% in {window}");
            assert_eq!(game.misfits(), [""; 0], "{scale}% in {window}");
        }
    }
}

#[test]
fn the_offer_of_a_first_visit_does_not_hide_a_variants_rules() {
    let thermo = || variant(&[Variant::Thermo], Level::Easy);
    for window in [PHONE, PHONE.yx(), DESKTOP] {
        let mut game = TestGame::first_visit(thermo(), window);
        game.press("Rules");
        assert_eq!(game.screen(), variant_rules::SCREEN);
    }
    let setup = TestGame::launch(thermo()).get::<Game>().puzzle.setup();
    let mut game = TestGame::first_visit(puzzle(PUZZLE), PHONE);
    assert!(game.shows("New to Sudoku?"));
    game.bring(&Code::new(&setup, &[]).link(None));
    game.press("Rules");
    assert_eq!(game.screen(), variant_rules::SCREEN);
}
