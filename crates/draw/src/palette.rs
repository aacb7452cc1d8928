//! Colours.

use ecolor::Color32;

/// An sRGB colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// This colour, a share of the way to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let [red, green, blue, _] =
            Color32::from(self).lerp_to_gamma(other.into(), share).to_array();
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Black or white, whichever reads better on this colour.
    pub fn contrasting(self) -> Self {
        let is_dark = ecolor::Rgba::from(Color32::from(self)).intensity() < 0.18;
        Self(if is_dark { 0xFFFFFF } else { 0x000000 })
    }

    pub(crate) fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }
}

impl From<Rgb> for Color32 {
    fn from(colour: Rgb) -> Self {
        let [red, green, blue] = colour.channels();
        Self::from_rgb(red, green, blue)
    }
}

/// Orange, turquoise, green, yellow, violet, pink, grey, lime and blue. They stay apart under every
/// common colour blindness. Four are from Okabe and Ito's palette.
pub const CELL_COLOURS: [Rgb; 9] = [
    Rgb(0xE69F00),
    Rgb(0x35D6E0),
    Rgb(0x009E73),
    Rgb(0xF0E442),
    Rgb(0x7B3FC4),
    Rgb(0xCC79A7),
    Rgb(0x6B6B6B),
    Rgb(0xB4F07A),
    Rgb(0x3D8BFF),
];

/// The colours in use, by role.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,
    pub is_high_contrast: bool,
    /// Every colour becomes a grey, and each kind of line has a pattern of its own.
    pub is_greyscale: bool,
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
        is_greyscale: false,
        is_high_contrast: false,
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
        is_greyscale: false,
        is_high_contrast: false,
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

    pub const HIGH_CONTRAST_LIGHT: Self = Self {
        is_high_contrast: true,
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

    pub const HIGH_CONTRAST_DARK: Self = Self {
        is_high_contrast: true,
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

    /// Dark enough for fireworks, with the digits still easy to read.
    pub const NIGHT: Self = Self {
        page: Rgb(0x0A0D16),
        cell: Rgb(0x131822),
        thin_line: Rgb(0x232A37),
        box_line: Rgb(0x566076),
        ink: Rgb(0x9CA1AB),
        accent: Rgb(0x6A88BA),
        selected: Rgb(0x1B2C49),
        ..Self::DARK
    };

    /// Black on white.
    pub const PRINT: Self = Self {
        thin_line: Rgb(0x737373),
        soft_ink: Rgb(0x000000),
        accent: Rgb(0x000000),
        ..Self::HIGH_CONTRAST_LIGHT
    };

    /// For a press with only black ink.
    pub const GREYSCALE: Self =
        Self { is_greyscale: true, hint_cell: Rgb(0xD6D6D6), ..Self::PRINT };

    /// The fill of a cell with one of the [`CELL_COLOURS`]: faint enough for text to keep its contrast.
    pub fn tint(&self, colour: usize) -> Rgb {
        let on_light = [
            0xFFCFA0, 0x94F0EE, 0xB0EFA4, 0xFAF382, 0xE9CEFF, 0xFFCAD9, 0xDAD9D0, 0xC2FF52,
            0x94E2FF,
        ];
        let on_dark = [
            0x752A00, 0x094A4E, 0x124C1E, 0x3E4900, 0x4C2980, 0x691F47, 0x464442, 0x202E06,
            0x1033A0,
        ];
        let tint = Rgb(if self.is_dark { on_dark } else { on_light }[colour]);
        if self.is_high_contrast { tint.toward(self.cell, 0.15) } else { tint }
    }

    /// Any orange or yellow that is dark enough for light text looks brown, unless its bright form is beside it.
    pub(crate) fn bright_edge(&self, colour: usize) -> Option<Rgb> {
        match colour {
            0 if self.is_dark => Some(Rgb(0xF0801C)),
            3 if self.is_dark => Some(Rgb(0xE0D23A)),
            _ => None,
        }
    }

    /// One of the [`CELL_COLOURS`], made dark or light enough to show on its own tint.
    pub(crate) fn on_tint(&self, colour: usize) -> Rgb {
        let full = CELL_COLOURS[colour];
        let intensity = ecolor::Rgba::from(Color32::from(full)).intensity();
        let is_faint = if self.is_dark { intensity < 0.18 } else { intensity > 0.6 };
        if is_faint { full.toward(self.ink, 0.3) } else { full }
    }

    /// The colours of a finished board, a share of the way to those of another palette.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        Self {
            page: self.page.toward(other.page, share),
            cell: self.cell.toward(other.cell, share),
            thin_line: self.thin_line.toward(other.thin_line, share),
            box_line: self.box_line.toward(other.box_line, share),
            ink: self.ink.toward(other.ink, share),
            accent: self.accent.toward(other.accent, share),
            selected: self.selected.toward(other.selected, share),
            ..self.clone()
        }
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
