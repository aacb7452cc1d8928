//! An underlay or an overlay: a rectangle or a circle, with or without text.

use sparkdoku_engine::{Anchor, Colour, Drawing, Layer, Point, Stroke};

use crate::{json::Value, published::css};

/// Any other colour that has no alpha is drawn at half opacity.
const OPAQUE: [&str; 5] = ["000000", "CFCFCF", "FFFFFF", "none", ""];

/// A length in SudokuPad's pixels, of which a cell has 64.
pub(crate) fn pixels(length: f32) -> i32 {
    Point::length(length / 64.0).max(0)
}

/// Clockwise, and under a full turn.
fn degrees(angle: f32) -> i16 {
    (angle % 360.0).round() as i16
}

/// The stroke of a part, with the dashes that it may have.
pub(super) fn stroke(part: &Value, colour: Option<Colour>, width: f32) -> Option<Stroke> {
    let lengths = part.field("stroke-dasharray").map(Value::scalars).unwrap_or_default().join(" ");
    let lengths = lengths.split([' ', ',']).filter_map(|it| it.trim_end_matches("px").parse().ok());
    let lengths = Vec::from_iter(lengths.take(2).map(pixels));
    let width = pixels(width);
    let dashes = lengths.first().zip(lengths.last()).filter(|it| *it.1 > 0).map(|(&dash, &gap)| {
        // Our dashes have round ends, which make them longer.
        let ends = if part.text("stroke-linecap") == Some("butt") { width.min(dash) } else { 0 };
        [(dash - ends).max(1), (gap + ends).min(Point::LIMIT)]
    });
    Some(Stroke { colour: colour.filter(|_| width > 0)?, width, dashes })
}

/// `[row, column]`, in cells.
pub(super) fn point(pair: &Value) -> Option<Point> {
    let [row, column, ..] = pair.items() else { return None };
    Some(Point::new(column.as_number()?, row.as_number()?))
}

/// Colours are as the file has them, since their spelling decides their opacity.
pub(crate) struct Shape<'a> {
    pub layer: Layer,
    pub centre: Point,
    /// The width and the height, in cells.
    pub size: [f32; 2],
    /// In pixels, as are the border's width and the font's size.
    pub radius: f32,
    pub angle: f32,
    pub fill: &'a str,
    pub border: &'a str,
    pub border_width: f32,
    pub text: &'a str,
    pub font_size: f32,
    pub ink: &'a str,
    pub halo: &'a str,
    /// Whether even a colour with alpha is halved, as in old exports of Sudoku Maker.
    pub is_always_halved: bool,
    /// What has the attributes that go straight to SVG.
    pub part: Option<&'a Value>,
}

impl<'a> Shape<'a> {
    /// The radius of a circle or a pill.
    pub const ROUND: f32 = f32::INFINITY;

    /// One that shows nothing yet.
    pub fn new(layer: Layer, centre: Point, size: [f32; 2]) -> Self {
        Self {
            layer,
            centre,
            size,
            radius: 0.0,
            angle: 0.0,
            fill: "",
            border: "",
            border_width: 2.0,
            text: "",
            font_size: 16.0,
            ink: "#000000",
            halo: "",
            is_always_halved: false,
            part: None,
        }
    }

    pub(super) fn of(part: &'a Value, layer: Layer) -> Option<Self> {
        let size = ["width", "height"].map(|key| part.number(key).unwrap_or_default());
        let plain = Self::new(layer, point(part.field("center")?)?, size);
        let text = |keys: &[&str]| keys.iter().find_map(|key| part.text(key));
        let mut widths = ["borderSize", "thickness"].iter().filter_map(|key| part.number(key));
        let has_halo = part.text("textColor").is_none() && part.number("stroke-width") != Some(0.0);
        let radius = part.set_field("rounded").map(|_| part.number("roundedRadius"));
        Some(Self {
            radius: radius.map_or(0.0, |radius| radius.unwrap_or(Self::ROUND)),
            angle: part.number("angle").unwrap_or_default(),
            fill: text(&["backgroundColor"]).unwrap_or_default(),
            border: text(&["borderColor"]).unwrap_or_default(),
            border_width: widths.find(|&width| width > 0.0).unwrap_or(plain.border_width),
            text: text(&["text"]).unwrap_or_default(),
            font_size: part.number("fontSize").map_or(plain.font_size, |size| size + 4.0),
            ink: text(&["textColor", "color", "fill"]).unwrap_or(plain.ink),
            halo: text(&["textStroke", "stroke"]).filter(|_| has_halo).unwrap_or_default(),
            part: Some(part),
            ..plain
        })
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.part?.text(name)
    }

    fn faded(&self, colour: &str, opacity: f32) -> Option<Colour> {
        let own = self.part.and_then(|part| part.number("opacity")).unwrap_or(1.0);
        Some(css::faded(css::colour(colour)?, own * opacity)).filter(|it| it.0[3] > 0)
    }

    pub fn drawings(&self) -> impl Iterator<Item = Drawing> + use<> {
        self.rectangle().into_iter().chain(self.label())
    }

    fn rectangle(&self) -> Option<Drawing> {
        let digits = self.fill.trim_start_matches('#');
        let has_alpha = match self.fill.starts_with('#') {
            true => matches!(digits.len(), 4 | 8),
            false => digits.contains("a(") || digits.contains('/') || digits == "transparent",
        };
        let is_halved = !OPAQUE.contains(&digits) && (self.is_always_halved || !has_alpha);
        let opacity = |name| match is_halved {
            true => 0.5,
            false => self.part.and_then(|part| part.number(name)).unwrap_or(1.0),
        };
        let fill = self.faded(self.fill, opacity("fill-opacity"));
        let colour = self.faded(self.border, opacity("stroke-opacity"));
        let colour = colour.filter(|_| self.border != self.fill);
        let border = match self.part {
            Some(part) => stroke(part, colour, self.border_width),
            None => colour.map(|colour| Stroke {
                colour,
                width: pixels(self.border_width),
                dashes: None,
            }),
        };
        let size = self.size.map(|length| Point::length(length).max(0));
        let shorter = size[0].min(size[1]);
        let (layer, centre, angle) = (self.layer, self.centre, degrees(self.angle));
        let radius = pixels(self.radius).min(shorter / 2);
        (shorter > 0 && (fill.is_some() || border.is_some())).then_some(Drawing::Rectangle {
            layer,
            centre,
            size,
            radius,
            angle,
            border,
            fill,
        })
    }

    fn label(&self) -> Option<Drawing> {
        let colour = self.faded(self.ink, 1.0).filter(|_| !self.text.trim().is_empty())?;
        // How far the middle of a digit lies below the text's place, as a share of the font's size.
        let drop = match self.attribute("dominant-baseline") {
            Some("alphabetic" | "auto") => -0.36,
            Some("hanging" | "text-before-edge") => 0.4,
            Some("central") => 0.0,
            _ => -0.09,
        };
        let ([x, y], drop) = (self.centre.in_cells(), drop * self.font_size / 64.0);
        let (sine, cosine) = self.angle.to_radians().sin_cos();
        let at = match self.text.contains('\n') {
            true => self.centre,
            false => Point::new(x - drop * sine, y + 0.06 * self.size[1] + drop * cosine),
        };
        let anchor = match self.attribute("textAnchor").or(self.attribute("text-anchor")) {
            Some("start") => Anchor::Start,
            Some("end") => Anchor::End,
            _ => Anchor::Middle,
        };
        Some(Drawing::Text {
            layer: self.layer,
            at,
            text: self.text.into(),
            size: pixels(self.font_size),
            angle: degrees(self.angle),
            anchor,
            colour,
            halo: css::colour(self.halo),
        })
    }
}
