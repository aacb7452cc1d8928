//! The game in other languages.

use std::{collections::BTreeSet, env, process::Command, thread};

use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext};
use jiff::civil::{Weekday, date};
use sparkdoku::{
    app::{screens::Screen, settings::Settings, week::first_weekday},
    features::{
        daily::{self, Today},
        editor::Edit,
        practice::{ActiveLesson, Lesson, OpenLesson},
        review, settings, share, variant_rules,
    },
    game::play::Move,
    platform::{self, Launch},
    tr,
    ui::style::font,
};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Grid, Level, Size, Technique, Variant};
use sparkdoku_locales::LANGUAGES;
use sparkdoku_scan::Reading;

use crate::{photo_editor::half_solved, player::*, widgets::*};

/// A process has one language, so each of these tests runs again in a process of its own for each tag.
fn in_each(tags: &[&str], test: impl Fn(&str)) {
    const TAG: &str = "SPARKDOKU_TEST_LANGUAGE";
    if let Ok(tag) = env::var(TAG) {
        return test(&tag);
    }
    let name = thread::current().name().unwrap().to_owned();
    let run = |tag: &&str| {
        let output = Command::new(env::current_exe().unwrap())
            .args(["--exact", &name])
            .env(TAG, tag)
            .output();
        let said = String::from_utf8(output.unwrap().stdout).unwrap();
        (!said.contains(" 1 passed")).then(|| format!("in {tag}: {said}"))
    };
    let failures = String::from_iter(tags.iter().filter_map(run));
    assert!(failures.is_empty(), "{failures}");
}

fn all_tags() -> Vec<&'static str> {
    LANGUAGES.iter().map(|language| language.tag).collect()
}

fn on_a_phone(tag: &str, launch: Launch) -> TestGame {
    TestGame::with_panels(Launch { system_languages: vec![tag.into()], ..launch }, PHONE)
}

#[derive(Default)]
struct Misfits(BTreeSet<String>);

impl Misfits {
    fn look(&mut self, game: &mut TestGame) {
        self.0.extend(game.misfits());
        game.assert_tidy(PHONE);
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "\n{}", Vec::from_iter(self.0).join("\n"));
    }
}

#[test]
fn every_dialog_fits_a_phone() {
    in_each(&all_tags(), |tag| {
        let (mut game, mut misfits) = (on_a_phone(tag, puzzle(PUZZLE)), Misfits::default());
        for screen in game.every_dialog() {
            game.show(screen);
            misfits.look(&mut game);
            let tabs = [tr!("settings"), tr!("share"), tr!("games")]
                .map(|it| tr!("choice-option", choice = it, option = ""));
            let is_tab = |name: &String| {
                tabs.iter().any(|start| name.starts_with(start)) || **name == **tr!("more-kinds")
            };
            let mut pressed = Vec::from_iter(game.names().into_iter().filter(is_tab));
            let book =
                tr!("choice-option", choice = tr!("share-print"), option = tr!("print-book"));
            pressed.extend((screen == share::SCREEN).then_some(book));
            for name in pressed {
                game.press(&name);
                misfits.look(&mut game);
            }
        }
        misfits.assert_none();
    });
}

#[test]
fn the_board_and_every_page_fit_a_phone() {
    in_each(&all_tags(), |tag| {
        let killer = Launch {
            size: Some(Size::Six),
            ..variant(&[Variant::LittleKiller, Variant::Killer], Level::Medium)
        };
        let (mut game, mut misfits) = (on_a_phone(tag, killer), Misfits::default());
        misfits.look(&mut game);
        game.show(variant_rules::SCREEN);
        misfits.look(&mut game);

        let mut game = on_a_phone(tag, puzzle(PUZZLE));
        misfits.look(&mut game);
        game.play([Move::Check]);
        misfits.look(&mut game);
        game.set(|settings| settings.set_sudokupad_habits(true));
        for key in ["b", "v"] {
            game.type_keys(key);
            misfits.look(&mut game);
        }
        game.set(|settings| settings.set_sudokupad_habits(false));
        game.type_keys("z");
        for keys in ["?", "? ?"] {
            game.hint(keys);
            misfits.look(&mut game);
        }
        game.finish();
        misfits.look(&mut game);
        game.press(tr!("review"));
        misfits.look(&mut game);

        game.app
            .world_mut()
            .write_message(OpenLesson(Lesson::Of(Technique::XWing), review::SCREEN));
        game.settle();
        for _ in 0..7 {
            game.wait_until(|game| game.get::<ActiveLesson>().exercise.is_some());
            misfits.look(&mut game);
            game.type_keys("Enter");
        }
        game.app.world_mut().write_message(Edit::Load(Grid::empty(Size::Nine).into()));
        misfits.look(&mut game);
        game.type_keys("x");
        misfits.look(&mut game);
        game.load_reading(Reading { other_grids: 1, ..half_solved() });
        misfits.look(&mut game);
        misfits.assert_none();
    });
}

#[test]
fn settings_change_the_language_in_mid_game_and_the_save_stays_as_it_is() {
    in_each(&["ko"], |unknown| {
        let mut game = on_a_phone(unknown, puzzle(PUZZLE));
        game.enter("r1c2", 7);
        game.play([Move::Undo]);
        game.hint("? ? ?");
        assert!(game.shows("must go somewhere"));
        let log = game.unfinished()[0].log.clone();
        game.show(settings::SCREEN);
        game.press("Settings: Look");
        game.press("Language: Deutsch");
        game.show(Screen::BOARD);
        assert!(game.shows("Versteckter Einer") && !game.shows("must go somewhere"));
        assert!(game.unfinished()[0].log == log);
        game.bring("3..3..4114..3...\n4..4..4114..3...");
        assert!(game.notice().contains("Zeile 1"), "{}", game.notice());

        let later = game.reopen(Launch { system_languages: vec!["fr".into()], ..default() });
        assert_eq!(
            (later.get::<Settings>().language.as_deref(), &**tr!("language-name")),
            (Some("de"), "Deutsch")
        );
        game.reopen(Launch { language: Some("ru".into()), ..default() });
        assert_eq!(&**tr!("language-name"), "Русский");
    });
}

#[test]
fn a_week_begins_on_the_regions_first_day() {
    in_each(&["de-CH", "ja", "en-US", "en-GB"], |tag| {
        let mut game = on_a_phone(tag, puzzle(PUZZLE));
        game.app.insert_resource(Today(date(2026, 11, 30)));
        game.show(daily::SCREEN);
        let [sunday, monday] = [(7, 22), (1, 23)].map(|(weekday, day)| {
            game.widget(&tr!(
                "calendar-day",
                weekday = weekday,
                day = day,
                month = 11,
                solved = 0,
                begun = 0
            ))
            .area
        });
        assert_eq!(sunday.min.y == monday.min.y, ["ja", "en-US"].contains(&tag));
    });
}

#[test]
fn the_region_is_that_of_the_dates_or_of_the_first_language() {
    for (dates, languages, expected) in [
        (None, "es-MX es", Weekday::Sunday),
        (None, "es es-ES en-US", Weekday::Monday),
        (None, "de en-US en", Weekday::Monday),
        (None, "en en-US", Weekday::Sunday),
        (None, "zh-Hant-TW", Weekday::Sunday),
        (None, "ar-EG en", Weekday::Saturday),
        (Some("en-GB"), "en-US", Weekday::Monday),
        (Some("en-US"), "de", Weekday::Sunday),
    ] {
        let system_languages = languages.split(' ').map(String::from).collect();
        let launch = Launch { date_locale: dates.map(String::from), system_languages, ..default() };
        assert_eq!(first_weekday(&launch), expected, "{dates:?} {languages}");
    }
}

#[test]
fn every_weight_has_latin_greek_and_cyrillic_letters() {
    let mut game = on_a_phone("en", puzzle(PUZZLE));
    let world = game.app.world_mut();
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world).unwrap().get_mut().clone();
    for weight in Weight::ALL {
        // egui says no for every character of the font that has the replacement, so those are left out.
        let has = |text| context.fonts_mut(|fonts| fonts.has_glyphs(&font(15.0, weight), text));
        assert!(has("łřșığőệΣπᾧЗадачіҚ") && !has("스"), "{weight:?}");
    }
}

#[test]
fn a_title_in_a_script_with_no_font_leaves_the_screen_whole() {
    let code = sparkdoku_engine::Recipe::new(Size::Six, Level::Easy, 1)
        .with_variant(Variant::Thermo)
        .generate()
        .unwrap();
    let json = sparkdoku_formats::VariantFormat::FPuzzles.write(&code.setup(), None);
    let mut json: serde_json::Value = serde_json::from_str(&json.unwrap()).unwrap();
    json["title"] = "سودوكو ซูโดกุ 스도쿠 🎉".repeat(4).into();
    let mut game =
        TestGame::with_panels(Launch { text: Some(json.to_string()), ..default() }, PHONE);
    game.show(variant_rules::SCREEN);
    assert!(game.shows("스도쿠"));
    assert_eq!(game.misfits(), [""; 0]);
}

#[test]
fn a_label_that_cannot_fit_is_found() {
    in_each(&["en"], |tag| {
        let mut game = on_a_phone(tag, puzzle(PUZZLE));
        platform::set_language(&LANGUAGES[1], "undo = Rückgängigmachungsschaltfläche");
        assert!(game.misfits().iter().any(|misfit| misfit.contains("Rückgängig")));
    });
}
