//! The colours and the font, shared by the board and the panels.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::{
    flow::Phase,
    rules::Paint,
    settings::{Settings, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Palette::LIGHT)
        .insert_resource(Motion::Full)
        .init_resource::<SystemLook>()
        .add_systems(Update, choose_look.in_set(Phase::Input));
}

/// What the operating system or the browser asks for.
#[derive(Resource, Clone, Copy, Default)]
pub struct SystemLook {
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

/// Reduced motion has no settling, ripples, fades or fireworks.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Full,
    Reduced,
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

impl Rgb {
    /// This colour, a share of the way to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let [red, green, blue, _] =
            Color32::from(self).lerp_to_gamma(other.into(), share).to_array();
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

/// Six of Okabe and Ito's colours, which stay apart under every common colour blindness.
impl From<Paint> for Rgb {
    fn from(paint: Paint) -> Self {
        Self(match paint {
            Paint::Orange => 0xE69F00,
            Paint::Sky => 0x56B4E9,
            Paint::Green => 0x009E73,
            Paint::Yellow => 0xF0E442,
            Paint::Blue => 0x0072B2,
            Paint::Pink => 0xCC79A7,
        })
    }
}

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
    pub hint_cell: Rgb,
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
        hint_cell: Rgb(0xFFE7A8),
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
        hint_cell: Rgb(0x4C3E16),
    };

    pub const STARK_LIGHT: Self = Self {
        page: Rgb(0xFFFFFF),
        thin_line: Rgb(0x6B7280),
        box_line: Rgb(0x000000),
        ink: Rgb(0x000000),
        soft_ink: Rgb(0x14181F),
        accent: Rgb(0x002F8F),
        same_house: Rgb(0xE3E9F4),
        same_digit: Rgb(0xC6DAFC),
        selected: Rgb(0xB2CDFA),
        wrong: Rgb(0x760000),
        wrong_cell: Rgb(0xFFD0CA),
        ..Self::LIGHT
    };

    pub const STARK_DARK: Self = Self {
        page: Rgb(0x000000),
        cell: Rgb(0x000000),
        button: Rgb(0x000000),
        thin_line: Rgb(0x7C8696),
        box_line: Rgb(0xFFFFFF),
        ink: Rgb(0xFFFFFF),
        soft_ink: Rgb(0xEDF0F5),
        accent: Rgb(0xBBD7FF),
        on_accent: Rgb(0x000000),
        same_house: Rgb(0x1C2432),
        same_digit: Rgb(0x1B3559),
        selected: Rgb(0x1D3D6E),
        wrong: Rgb(0xFFC4BD),
        wrong_cell: Rgb(0x571417),
        hint_cell: Rgb(0x40330E),
        ..Self::DARK
    };

    /// A coloured cell's fill: faint enough for text to keep its contrast.
    pub fn tint(&self, paint: Paint) -> Rgb {
        let share = match paint {
            Paint::Yellow if self.is_dark => 0.18,
            Paint::Yellow => 0.6,
            Paint::Blue if self.is_dark => 0.4,
            _ if self.is_dark => 0.26,
            Paint::Green | Paint::Blue => 0.22,
            _ => 0.32,
        };
        self.cell.toward(paint.into(), share)
    }

    /// For controls that have nothing to do: their colours, most of the way to the page's.
    pub fn faded(&self) -> Self {
        let fade = |colour: Rgb| colour.toward(self.page, 0.6);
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

fn choose_look(
    settings: Res<Settings>,
    system: Res<SystemLook>,
    mut palette: ResMut<Palette>,
    mut motion: ResMut<Motion>,
) {
    let is_dark =
        if settings.theme == Theme::System { system.dark } else { settings.theme == Theme::Dark };
    palette.set_if_neq(match (is_dark, settings.high_contrast.unwrap_or(system.high_contrast)) {
        (false, false) => Palette::LIGHT,
        (true, false) => Palette::DARK,
        (false, true) => Palette::STARK_LIGHT,
        (true, true) => Palette::STARK_DARK,
    });
    let reduced = settings.reduced_motion.unwrap_or(system.reduced_motion);
    motion.set_if_neq(if reduced { Motion::Reduced } else { Motion::Full });
}
