//! The colours and the font, shared by the board and the panels.

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowTheme},
};
use bevy_egui::egui::Color32;

use crate::{
    flow::Phase,
    settings::{Settings, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::LIGHT).add_systems(Update, choose_palette.in_set(Phase::Input));
}

/// How long anything takes to settle or fade.
pub const MOTION_SECONDS: f32 = 0.16;

/// A weight of Inter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Medium,
    SemiBold,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Medium, Self::SemiBold];

    pub fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../assets/fonts/Inter-Regular.ttf"),
            Self::Medium => include_bytes!("../assets/fonts/Inter-Medium.ttf"),
            Self::SemiBold => include_bytes!("../assets/fonts/Inter-SemiBold.ttf"),
        }
    }
}

/// An sRGB colour that both Bevy and egui take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl From<Rgb> for Color {
    fn from(Rgb(hex): Rgb) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self::srgb_u8(red, green, blue)
    }
}

impl From<Rgb> for Color32 {
    fn from(Rgb(hex): Rgb) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self::from_rgb(red, green, blue)
    }
}

/// The colours in use, by role.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    pub page: Rgb,
    pub cell: Rgb,
    pub button: Rgb,
    pub thin_line: Rgb,
    pub box_line: Rgb,
    pub ink: Rgb,
    pub soft_ink: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub same_house: Rgb,
    pub same_digit: Rgb,
    pub selected: Rgb,
    pub wrong: Rgb,
    pub wrong_cell: Rgb,
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        page: Rgb(0xF6F4EF),
        cell: Rgb(0xFFFFFF),
        button: Rgb(0xFFFFFF),
        thin_line: Rgb(0xD5D9E0),
        box_line: Rgb(0x2B3445),
        ink: Rgb(0x1B2230),
        soft_ink: Rgb(0x4C5565),
        accent: Rgb(0x1750B8),
        on_accent: Rgb(0xFFFFFF),
        same_house: Rgb(0xEEF2F9),
        same_digit: Rgb(0xD8E5FB),
        selected: Rgb(0xC2D7FA),
        wrong: Rgb(0xA81D16),
        wrong_cell: Rgb(0xFCE3E0),
    };

    pub const DARK: Self = Self {
        is_dark: true,
        page: Rgb(0x11151C),
        cell: Rgb(0x1B212C),
        button: Rgb(0x222936),
        thin_line: Rgb(0x323B4A),
        box_line: Rgb(0x8592A8),
        ink: Rgb(0xEDF0F5),
        soft_ink: Rgb(0xB4BECD),
        accent: Rgb(0x94BFFF),
        on_accent: Rgb(0x11151C),
        same_house: Rgb(0x222B3A),
        same_digit: Rgb(0x253A57),
        selected: Rgb(0x27446F),
        wrong: Rgb(0xFFA59B),
        wrong_cell: Rgb(0x4C2224),
    };

    /// For controls that have nothing to do: their colours, most of the way to the page's.
    pub fn faded(&self) -> Self {
        let fade = |colour: Rgb| {
            let [red, green, blue, _] =
                Color32::from(colour).lerp_to_gamma(self.page.into(), 0.6).to_array();
            Rgb(u32::from_be_bytes([0, red, green, blue]))
        };
        Self {
            button: fade(self.button),
            thin_line: fade(self.thin_line),
            ink: fade(self.ink),
            soft_ink: fade(self.soft_ink),
            accent: fade(self.accent),
            ..self.clone()
        }
    }
}

fn choose_palette(
    settings: Res<Settings>,
    window: Single<&Window>,
    mut events: MessageReader<WindowEvent>,
    mut system_theme: Local<Option<WindowTheme>>,
    mut palette: ResMut<Palette>,
) {
    for event in events.read() {
        if let WindowEvent::WindowThemeChanged(change) = event {
            *system_theme = Some(change.theme);
        }
    }
    let is_dark = match settings.theme {
        Theme::System => system_theme.or(window.window_theme) == Some(WindowTheme::Dark),
        chosen => chosen == Theme::Dark,
    };
    palette.set_if_neq(if is_dark { Palette::DARK } else { Palette::LIGHT });
}
