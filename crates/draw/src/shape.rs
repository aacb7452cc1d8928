//! What a picture is made of. Lengths are in the units of its [`Geometry`](crate::Geometry), with
//! y going down.

use std::borrow::Cow;

use emath::{Pos2, Rect};
use sparkdoku_engine::Anchor;

use crate::Rgb;

/// How far a label's halo reaches, as a share of the font's size.
pub const HALO: f32 = 0.06;

/// How much of a label's width comes before its place.
pub fn share_before(anchor: Anchor) -> f32 {
    match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrawnShape {
    Rect {
        area: Rect,
        radius: f32,
        fill: Rgb,
    },
    /// The edge of a rectangle, drawn inside it.
    Outline {
        area: Rect,
        radius: f32,
        width: f32,
        colour: Rgb,
    },
    Circle {
        centre: Pos2,
        radius: f32,
        fill: Rgb,
    },
    /// Must be convex.
    Polygon {
        points: Vec<Pos2>,
        fill: Rgb,
        opacity: f32,
    },
    /// `dashes` has the length of a dash and of a gap.
    Path {
        points: Vec<Pos2>,
        width: f32,
        colour: Rgb,
        opacity: f32,
        dashes: Option<[f32; 2]>,
    },
    /// Centred both ways, as numerals and capitals are.
    Text {
        text: Cow<'static, str>,
        centre: Pos2,
        size: f32,
        weight: Weight,
        colour: Rgb,
    },
    /// Goes under a [`Text`](Self::Text) like it, and reaches so far beyond its glyphs.
    Halo {
        text: Cow<'static, str>,
        centre: Pos2,
        size: f32,
        weight: Weight,
        colour: Rgb,
        reach: f32,
    },
    /// Closed outlines of any shape, filled as one.
    Area {
        rings: Vec<Vec<Pos2>>,
        fill: Rgb,
        opacity: f32,
        is_even_odd: bool,
    },
    /// A line of a setter's text. `at` is at half the height of its capitals.
    Label {
        text: String,
        at: Pos2,
        size: f32,
        /// In radians, clockwise around `at`.
        angle: f32,
        anchor: Anchor,
        colour: Rgb,
        halo: Option<Rgb>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Medium,
    SemiBold,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Medium, Self::SemiBold];
}

impl DrawnShape {
    pub(crate) fn rect(area: Rect, fill: Rgb) -> Self {
        Self::Rect { area, radius: 0.0, fill }
    }

    /// Sizes are whole, so that a screen needs few sizes of each glyph.
    pub(crate) fn text(
        text: impl Into<Cow<'static, str>>,
        centre: Pos2,
        size: f32,
        (weight, colour): (Weight, Rgb),
    ) -> Self {
        Self::Text { text: text.into(), centre, size: size.round().max(1.0), weight, colour }
    }
}
