//! A setter's colours, which were chosen for a white board, in the board's own theme.

use ecolor::{Color32, Rgba};
use sparkdoku_engine::Colour;

use crate::{Palette, Rgb};

/// What a colour is for, which says how bright it may be on a dark board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// Text, or a thin line. It must stand out from the board.
    Ink,
    /// A thick line, which runs behind digits.
    Band,
    /// A fill that digits and notes stand on.
    Ground,
    /// A black or white dot, or its number. The white one stays the lighter.
    Dot,
}

/// In relative luminance, on a dark board.
const DIMMEST_INK: f32 = 0.26;
const BRIGHTEST_BAND: f32 = 0.21;
const BRIGHTEST_GROUND: f32 = 0.13;
/// A fainter wash is lost on a colour, and a stronger one turns a black dot grey.
const FAINTEST_WASH: f32 = 0.11;

fn luminance(colour: Rgb) -> f32 {
    let linear = Rgba::from(Color32::from(colour));
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

pub(crate) fn is_black(Colour([red, green, blue, opacity]): Colour) -> bool {
    red.max(green).max(blue) < 0x50 && opacity > 0xC0
}

pub(crate) fn is_white(Colour(channels): Colour) -> bool {
    channels.iter().all(|&channel| channel > 0xF0)
}

impl Palette {
    /// The colour and its opacity. Its share of white becomes the cells' colour, and its share of black the ink.
    pub(crate) fn themed(
        &self,
        Colour([red, green, blue, opacity]): Colour,
        role: Role,
    ) -> (Rgb, f32) {
        let (own, opacity) = ([red, green, blue], f32::from(opacity) / 255.0);
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        if !self.is_dark && least != most {
            return (Rgb::from_channels(own), opacity);
        }
        let keeps_sides = role == Role::Dot && self.is_dark;
        let [white, black] =
            if keeps_sides { [self.ink, self.cell] } else { [self.cell, self.ink] }
                .map(|it| it.channels().map(f32::from));
        let shares = [least, 255 - most].map(|it| f32::from(it) / 255.0);
        let mut colour = Rgb::from_channels([0, 1, 2].map(|at| {
            (f32::from(own[at] - least) + white[at] * shares[0] + black[at] * shares[1]).round()
                as u8
        }));
        // The rules may name a strong colour, so it stays itself as far as it can.
        let is_strong = most - least > 0x50;
        if is_strong && role != Role::Ground {
            // A band is dimmed below, and would turn grey with all its white.
            let share = if role == Role::Band { 0.45 } else { 1.0 };
            colour = colour.toward(Rgb::from_channels(own), share);
        }
        // Each step is small, and enough of them reach either end.
        for _ in 0..if self.is_dark { 40 } else { 0 } {
            let seen = luminance(self.cell.toward(colour, opacity));
            colour = match role {
                Role::Ink if is_strong && luminance(colour) < DIMMEST_INK => {
                    colour.toward(self.ink, 0.06)
                }
                Role::Band if seen > BRIGHTEST_BAND => colour.toward(self.cell, 0.06),
                Role::Ground if seen > BRIGHTEST_GROUND => colour.toward(self.cell, 0.06),
                _ => break,
            };
        }
        (colour, opacity)
    }

    /// The same with no opacity, as it looks on an empty cell.
    pub(crate) fn themed_text(&self, colour: Colour, role: Role) -> Rgb {
        let (colour, opacity) = self.themed(colour, role);
        self.cell.toward(colour, opacity)
    }

    pub(crate) fn fog(&self) -> Rgb {
        self.cell.toward(Rgb(0x808690), if self.is_dark { 0.42 } else { 0.5 })
    }

    /// A translucent colour that gives `fill` on an empty cell, and lets a drawing show through.
    pub(crate) fn wash(&self, fill: Rgb) -> (Rgb, f32) {
        let [cell, fill] = [self.cell, fill].map(|it| it.channels().map(f32::from));
        let needed = |at: usize| {
            let room = if fill[at] < cell[at] { cell[at] } else { 255.0 - cell[at] };
            (fill[at] - cell[at]).abs() / room.max(1.0)
        };
        let opacity = ((0..3).map(needed).fold(FAINTEST_WASH, f32::max) * 100.0).ceil() / 100.0;
        let channels =
            [0, 1, 2].map(|at| (cell[at] + (fill[at] - cell[at]) / opacity).round() as u8);
        (Rgb::from_channels(channels), opacity)
    }
}
