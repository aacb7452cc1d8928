//! Colours as a setter would name them.

use sparkdoku_engine::Colour;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tint {
    White,
    Grey,
    Black,
    /// In degrees from red.
    Hue(u16),
}

const NAMES: &[(&str, Tint)] = &[
    ("white", Tint::White),
    ("grey silver", Tint::Grey),
    ("black", Tint::Black),
    ("red maroon", Tint::Hue(0)),
    ("peach brown beige", Tint::Hue(25)),
    ("orange", Tint::Hue(35)),
    ("gold golden", Tint::Hue(48)),
    ("yellow", Tint::Hue(58)),
    ("green lime", Tint::Hue(120)),
    ("teal turquoise cyan aqua", Tint::Hue(175)),
    ("blue", Tint::Hue(215)),
    ("lavender lilac indigo", Tint::Hue(260)),
    ("purple violet", Tint::Hue(282)),
    ("pink magenta", Tint::Hue(320)),
];
/// In degrees. People's names for a colour differ by about this much.
const ALIKE: u16 = 48;

impl Tint {
    /// `None` if it cannot be seen.
    pub fn of(Colour([red, green, blue, opacity]): Colour) -> Option<Self> {
        let [red, green, blue] = [red, green, blue].map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let chroma = most - least;
        let tint = match (255 - most) * i32::from(opacity) / 255 {
            _ if chroma >= 16 => {
                let (base, turn) = match most {
                    _ if most == red => (360, green - blue),
                    _ if most == green => (120, blue - red),
                    _ => (240, red - green),
                };
                Self::Hue(((base + 60 * turn / chroma) % 360) as u16)
            }
            ..8 => Self::White,
            8..190 => Self::Grey,
            _ => Self::Black,
        };
        (opacity > 0).then_some(tint)
    }

    pub fn named(word: &str) -> Option<Self> {
        NAMES.iter().find(|(names, _)| names.split(' ').any(|name| name == word)).map(|it| it.1)
    }

    pub fn distance(self, other: Self) -> u16 {
        match (self, other) {
            (Self::Hue(a), Self::Hue(b)) => a.abs_diff(b).min(360 - a.abs_diff(b)),
            (Self::Grey, Self::Black) | (Self::Black, Self::Grey) => ALIKE,
            _ if self == other => 0,
            _ => u16::MAX,
        }
    }

    pub fn is_like(self, other: Self) -> bool {
        self.distance(other) <= ALIKE
    }
}
