use bevy::prelude::*;
use sparkdoku::{
    app::{
        settings::{INTERFACE_SCALES, Settings, Theme},
        system_appearance::SystemAppearance,
    },
    features::fireworks::script::{self, MAX_EMITTERS, ParticleKind, Show, TOTAL_SECONDS},
    game::play::Paint,
    ui::{
        layout::Layout,
        theme::{Colours, Motion, to_bevy},
    },
};
use sparkdoku_draw::{Accent, CELL_COLOURS, Palette, Rgb};
use sparkdoku_engine::Size;

use crate::player::*;

/// Windows from a small phone to 4K, either way up, at common scale factors.
fn layouts(settings: &Settings) -> impl Iterator<Item = Layout> {
    let sides = [360, 390, 412, 500, 600, 640, 700, 768, 844, 1024, 1200, 1920, 2160, 3840];
    let windows = sides.into_iter().flat_map(move |width| sides.map(|height| uvec2(width, height)));
    windows.filter(|window| window.max_element() >= 640).flat_map(move |window| {
        [1.0, 1.25, 2.0, 2.625, 3.5].into_iter().flat_map(move |scale: f32| {
            let pixels = (window.as_vec2() * scale).round().as_uvec2();
            Size::ALL.iter().map(move |&size| Layout::new(pixels, scale, size, settings))
        })
    })
}

#[test]
fn everything_is_inside_the_window_and_nothing_overlaps() {
    let scaled = INTERFACE_SCALES.map(|interface_scale| Settings { interface_scale, ..default() });
    let mirrored = Settings { left_handed: true, calculator_keypad: true, ..default() };
    for layout in scaled.iter().chain([&mirrored]).flat_map(layouts) {
        let keys = layout.board.size.shape().digits().iter().map(|digit| layout.keypad.key(digit));
        let panels = [layout.board_area(), layout.status, layout.modes, layout.actions];
        let parts: Vec<Rect> = panels.into_iter().chain(layout.header).chain(keys).collect();
        for (at, part) in parts.iter().enumerate() {
            assert_eq!(layout.window.union(*part), layout.window, "{layout:?}");
            assert!(
                parts[..at].iter().all(|other| other.intersect(*part).is_empty()),
                "{layout:?}"
            );
        }
    }
}

#[test]
fn the_board_is_the_largest_thing_and_keys_suit_a_finger() {
    for layout in layouts(&default()) {
        let digits = layout.board.size.shape().digits().iter();
        let keys: Vec<Rect> = digits.map(|digit| layout.keypad.key(digit)).collect();
        let keypad = keys.iter().fold(keys[0], |all, key| all.union(*key));
        assert!(
            layout.board_area().size().element_product() > keypad.size().element_product(),
            "{layout:?}"
        );
        let narrowest = if layout.board.size <= Size::Nine { 44.0 } else { 36.0 };
        let key = keys[0].size() * layout.ui_scale + 0.01;
        assert!(key.y >= 44.0 && key.x >= narrowest, "{layout:?}");
    }
}

#[test]
fn a_card_leaves_the_board_and_every_digit_key_in_sight() {
    for layout in layouts(&default()) {
        let keypad =
            if layout.has_room_for_card() { layout.keypad } else { layout.compact_keypad() };
        let card = layout.card_area();
        assert!(
            card.height() >= 115.0 && card.intersect(layout.board_area()).is_empty(),
            "{layout:?}"
        );
        for key in layout.board.size.shape().digits().iter().map(|digit| keypad.key(digit)) {
            assert!(
                layout.window.union(key) == layout.window && key.intersect(card).is_empty(),
                "{layout:?}"
            );
        }
    }
}

#[test]
fn the_left_handed_layout_and_the_calculator_keypad_move_what_they_say() {
    let settings = Settings { left_handed: true, calculator_keypad: true, ..default() };
    let [usual, changed] =
        [&default(), &settings].map(|it| Layout::new(uvec2(1200, 780), 1.0, Size::Nine, it));
    assert!(
        usual.modes.min.x > usual.board_area().max.x
            && changed.modes.max.x < changed.board_area().min.x
    );
    let phone = Layout::new(uvec2(390, 844), 1.0, Size::Nine, &settings);
    for (layout, top_left) in [(usual, 1), (changed, 7), (phone, 7)] {
        assert_eq!(layout.keypad.key(digit(top_left)).min.x, layout.modes.min.x);
        assert!(layout.keypad.key(digit(top_left)).max.y < layout.keypad.key(digit(4)).min.y);
    }
}

#[test]
fn a_press_on_a_cell_finds_that_cell() {
    for &size in Size::ALL {
        let layout = Layout::new(uvec2(1081, 2339), 2.625, size, &default());
        for cell in size.shape().cells() {
            assert_eq!(
                layout.cell_at(layout.board.cell_rect(cell).as_rect().center() / 2.625),
                Some(cell)
            );
        }
        assert_eq!(layout.cell_at(Vec2::ZERO), None);
    }
}

const PALETTES: [Palette; 4] =
    [Palette::LIGHT, Palette::DARK, Palette::HIGH_CONTRAST_LIGHT, Palette::HIGH_CONTRAST_DARK];

fn contrast(first: Rgb, second: Rgb) -> f32 {
    let [a, b] = [first, second].map(|colour| to_bevy(colour).luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_has_a_contrast_of_5_to_1_on_every_cell_colour_and_7_to_1_in_high_contrast() {
    for p in PALETTES.iter().flat_map(|it| Accent::ALL.map(|accent| it.clone().with_accent(accent)))
    {
        let least = if p.is_high_contrast { 7.0 } else { 5.0 };
        let fills = [
            p.page,
            p.button,
            p.cell,
            p.same_house,
            p.same_digit,
            p.selected,
            p.wrong_cell,
            p.hint_cell,
        ];
        for fill in fills.into_iter().chain(Paint::ALL.map(|paint| p.tint(paint as usize))) {
            for text in [p.ink, p.soft_ink, p.accent, p.wrong] {
                assert!(contrast(text, fill) >= least, "{text:X?} on {fill:X?}");
            }
        }
        assert!(contrast(p.on_accent, p.accent) >= least);
    }
}

#[test]
fn coloured_cells_differ_from_each_other_and_from_the_selection_and_a_dark_hint() {
    for palette in PALETTES {
        let tints = Paint::ALL.map(|paint| palette.tint(paint as usize));
        let hint = palette.is_dark.then_some(palette.hint_cell);
        let highlights = [palette.selected, palette.same_digit].into_iter().chain(hint);
        let fills = Vec::from_iter(tints.into_iter().chain(highlights));
        let lab = |colour| Laba::from(to_bevy(colour)).to_vec3() * 100.0;
        for (at, &tint) in tints.iter().enumerate() {
            for &other in &fills[at + 1..] {
                assert!(lab(tint).distance(lab(other)) > 15.0, "{tint:X?} and {other:X?}");
            }
        }
    }
}

#[test]
fn cell_colours_stay_apart_under_each_kind_of_colour_blindness() {
    // Machado, Oliveira and Fernandes (2009), at full severity: protan, deutan and tritan.
    let eyes = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    for eye in eyes.map(|rows| Mat3::from_cols_array_2d(&rows).transpose()) {
        let seen = Paint::ALL.map(|paint| {
            let light = eye * to_bevy(CELL_COLOURS[paint as usize]).to_linear().to_vec3();
            Laba::from(LinearRgba::from_vec3(light.clamp(Vec3::ZERO, Vec3::ONE))).to_vec3() * 100.0
        });
        for (at, colour) in seen.iter().enumerate() {
            assert!(seen[..at].iter().all(|other| other.distance(*colour) > 12.0), "{seen:?}");
        }
    }
}

#[test]
fn the_look_follows_the_system_until_a_setting_says_otherwise() {
    let mut game = TestGame::start(PUZZLE);
    game.app.insert_resource(SystemAppearance {
        dark: true,
        high_contrast: true,
        reduced_motion: true,
    });
    game.settle();
    assert_eq!(
        (&game.get::<Colours>().0, game.get::<Motion>()),
        (&Palette::HIGH_CONTRAST_DARK, &Motion::Reduced)
    );
    game.set(|settings| {
        (settings.theme, settings.high_contrast, settings.reduced_motion) =
            (Theme::Light, Some(false), Some(false))
    });
    assert_eq!((&game.get::<Colours>().0, game.get::<Motion>()), (&Palette::LIGHT, &Motion::Full));
}

#[test]
fn the_show_fits_its_renderers_its_window_and_its_time() {
    for (seed, window) in (0..20).zip([vec2(1200.0, 780.0), vec2(360.0, 640.0)].into_iter().cycle())
    {
        let show = script::compose(if seed < 10 { Show::Usual } else { Show::Grand }, window, seed);
        assert_eq!(show.len() > 30, seed >= 10);
        assert!(show.len() <= MAX_EMITTERS);
        assert!(show.iter().all(|emitter| emitter.start < TOTAL_SECONDS - 3.0));
        let sky = Rect::new(0.0, -window.y, window.x, 0.0);
        let rockets = show
            .iter()
            .filter(|emitter| !matches!(emitter.kind, ParticleKind::Cannon | ParticleKind::Shower));
        assert!(rockets.clone().all(|rocket| sky.contains(rocket.to)));
        let mut flashes: Vec<f32> = rockets.map(|rocket| rocket.start).collect();
        flashes.dedup();
        assert!(flashes.len() > 8 && flashes.windows(2).all(|pair| pair[1] - pair[0] > 1.0 / 3.0));
    }
}
