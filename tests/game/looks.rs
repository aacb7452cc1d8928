use bevy::prelude::*;
use sparkdoku::{
    layout::Layout,
    show::script::{self, Kind, MAX_EMITTERS, SHOW_SECONDS},
    theme::{Palette, Rgb},
};
use sparkdoku_engine::Size;

/// Windows from a small phone to 4K, either way up, at common scale factors.
fn layouts() -> impl Iterator<Item = Layout> {
    let sides = [360, 390, 412, 500, 600, 640, 700, 768, 844, 1024, 1200, 1920, 2160, 3840];
    let windows = sides.into_iter().flat_map(move |width| sides.map(|height| uvec2(width, height)));
    windows.filter(|window| window.max_element() >= 640).flat_map(|window| {
        [1.0, 1.25, 2.0, 2.625, 3.5].into_iter().flat_map(move |scale: f32| {
            let pixels = (window.as_vec2() * scale).round().as_uvec2();
            Size::ALL.iter().map(move |&size| Layout::new(pixels, scale, size))
        })
    })
}

#[test]
fn everything_is_inside_the_window_and_nothing_overlaps() {
    for layout in layouts() {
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
    for layout in layouts() {
        let digits = layout.board.size.shape().digits().iter();
        let keys: Vec<Rect> = digits.map(|digit| layout.keypad.key(digit)).collect();
        let keypad = keys.iter().fold(keys[0], |all, key| all.union(*key));
        assert!(
            layout.board_area().size().element_product() > keypad.size().element_product(),
            "{layout:?}"
        );
        let narrowest = if layout.board.size <= Size::Nine { 44.0 } else { 36.0 };
        let key = keys[0].size() * layout.zoom + 0.01;
        assert!(key.y >= 44.0 && key.x >= narrowest, "{layout:?}");
    }
}

#[test]
fn a_press_on_a_cell_finds_that_cell() {
    for &size in Size::ALL {
        let board = Layout::new(uvec2(1081, 2339), 2.625, size).board;
        for cell in size.shape().cells() {
            assert_eq!(board.cell_at(board.cell_rect(cell).as_rect().center()), Some(cell));
        }
        assert_eq!(board.cell_at(Vec2::ZERO), None);
    }
}

pub fn contrast(first: Rgb, second: Rgb) -> f32 {
    let [a, b] = [first, second].map(|colour| Color::from(colour).luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_has_a_contrast_of_5_to_1_on_every_cell_colour() {
    for p in [Palette::LIGHT, Palette::DARK] {
        for text in [p.ink, p.soft_ink, p.accent, p.wrong] {
            for fill in
                [p.page, p.button, p.cell, p.same_house, p.same_digit, p.selected, p.wrong_cell]
            {
                assert!(contrast(text, fill) >= 5.0, "{text:X?} on {fill:X?}");
            }
        }
        assert!(contrast(p.on_accent, p.accent) >= 5.0);
    }
}

#[test]
fn the_show_fits_its_renderers_its_window_and_its_time() {
    for (seed, window) in (0..20).zip([vec2(1200.0, 780.0), vec2(360.0, 640.0)].into_iter().cycle())
    {
        let show = script::compose(window, seed);
        assert!(show.len() <= MAX_EMITTERS);
        assert!(show.iter().all(|emitter| emitter.start < SHOW_SECONDS - 3.0));
        let sky = Rect::new(0.0, -window.y, window.x, 0.0);
        let rockets =
            show.iter().filter(|emitter| !matches!(emitter.kind, Kind::Cannon | Kind::Shower));
        assert!(rockets.clone().all(|rocket| sky.contains(rocket.to)));
        let mut flashes: Vec<f32> = rockets.map(|rocket| rocket.start).collect();
        flashes.dedup();
        assert!(flashes.len() > 8 && flashes.windows(2).all(|pair| pair[1] - pair[0] > 1.0 / 3.0));
    }
}
