//! A constraint's style, and the free lines and symbols that a setter draws.

use sparkdoku_engine::{Anchor, Colour, Drawing, Layer, Point, Published, Stroke, Subpath};

use super::constraint::{number, parse, text};
use crate::{
    json::Value,
    published::css::{self, BLACK},
};

/// A constraint's `style`, or a part of it.
#[derive(Clone, Copy)]
pub(super) struct Style<'a>(pub Option<&'a Value>);

impl Style<'_> {
    pub fn part(self, key: &str) -> Self {
        Self(self.0.and_then(|style| style.field(key)))
    }

    /// `None` if it is clear.
    pub fn colour(self, key: &str, usual: &str) -> Option<Colour> {
        css::colour(self.part(key).0.and_then(Value::scalar).unwrap_or(usual))
    }

    /// In cells.
    pub fn length(self, key: &str, usual: f32) -> f32 {
        self.part(key).0.and_then(parse).filter(|it| (0.0..=32.0).contains(it)).unwrap_or(usual)
    }

    pub fn stroke(self, colour: &str, thickness: f32) -> Option<Stroke> {
        stroke(self.colour("color", colour), self.length("thickness", thickness))
    }
}

pub(super) fn stroke(colour: Option<Colour>, width: f32) -> Option<Stroke> {
    let stroke = Stroke { colour: colour?, width: Point::length(width), dashes: None };
    (stroke.width > 0).then_some(stroke)
}

pub(super) fn path(layer: Layer, points: Vec<Point>, stroke: Option<Stroke>) -> Drawing {
    let subpaths = vec![Subpath { points, is_closed: false }];
    Drawing::Path { layer, subpaths, stroke, fill: None, is_even_odd: false }
}

pub(super) fn label(at: Point, text: String, size: f32, colour: Colour) -> Drawing {
    let (layer, size, anchor) = (Layer::Overlay, Point::length(size), Anchor::Middle);
    Drawing::Text { layer, at, text, size, angle: 0, anchor, colour, halo: None }
}

pub(super) fn arrow(layer: Layer, points: Vec<Point>, stroke: Stroke, head: f32) -> Drawing {
    let head_length = Point::length(head);
    Drawing::Arrow { layer, points, stroke, head_length, head_angle: 90, is_head_filled: false }
}

fn layer(name: Option<&Value>) -> Option<Layer> {
    Some(match name?.scalar()? {
        "background" => Layer::Underlay,
        "foreground" => Layer::Overlay,
        "grid" => Layer::AboveFog,
        _ => return None,
    })
}

pub(super) fn lines(fields: &Value) -> impl Iterator<Item = Drawing> {
    let style = Style(fields.field("style"));
    fields.list("lines").iter().map(move |line| {
        let point = |it: &Value| Some(Point::new(number(it, "x")?, number(it, "y")?));
        let points = Vec::from_iter(line.items().iter().filter_map(point));
        let is_on_grid = |a: i32, b: i32| a == b && a % Point::CELL == 0;
        // The grid would hide a line that runs along it.
        let follows_grid = points
            .windows(2)
            .any(|it| is_on_grid(it[0].x, it[1].x) || is_on_grid(it[0].y, it[1].y));
        let usual = if follows_grid { Layer::Overlay } else { Layer::Lines };
        let stroke = style.stroke("#ff6666", 0.15).filter(|_| !points.is_empty());
        path(layer(style.part("layer").0).unwrap_or(usual), points, stroke)
    })
}

/// It stops once they have passed the limit on text.
pub(super) fn symbols(fields: &Value) -> impl Iterator<Item = Drawing> {
    let drawings = fields.list("symbols").iter().filter_map(|symbol| {
        let [x, y, rest @ ..] = symbol.items() else { return None };
        let params = fields.list("params").get(rest.first().and_then(parse).unwrap_or(0_usize))?;
        self::symbol([parse(x)?, parse(y)?], params, layer(rest.get(1)).unwrap_or(Layer::Overlay))
    });
    let within_limit = |bytes: &mut usize, drawing: Drawing| {
        (*bytes <= Published::MAX_TEXT_BYTES).then_some(())?;
        *bytes += drawing.text().len();
        Some(drawing)
    };
    drawings.scan(0, within_limit).take(Published::MAX_DRAWINGS + 1)
}

fn symbol([x, y]: [f32; 2], params: &Value, layer: Layer) -> Option<Drawing> {
    let (style, centre) = (Style(Some(params)), Point::new(x, y));
    let degrees = number::<f32>(params, "angle").unwrap_or(0.0) % 360.0;
    let (angle, (sine, cosine)) = (degrees.round() as i16, degrees.to_radians().sin_cos());
    let turned = |right: f32, down: f32| {
        Point::new(x + right * cosine - down * sine, y + right * sine + down * cosine)
    };
    let (fill, width) = (style.colour("fill", "none"), style.length("strokeWidth", 0.02));
    let border = stroke(style.colour("stroke", "none"), width);
    // The file's border is centred on the edge, and ours lies inside it.
    let rectangle = |size: [f32; 2], is_round: bool| {
        let size = size.map(|it| Point::length(it + if border.is_some() { width } else { 0.0 }));
        let radius = if is_round { size[0] / 2 } else { 0 };
        Drawing::Rectangle { layer, centre, size, radius, angle, border, fill }
    };
    Some(match text(params, "type") {
        "rectangle" => rectangle(["width", "height"].map(|key| style.length(key, 1.0)), false),
        "ellipse" => match ["rx", "ry"].map(|key| style.length(key, 0.4)) {
            [rx, ry] if rx == ry => rectangle([2.0 * rx; 2], true),
            [rx, ry] => {
                let turns = (0..48).map(|at| (at as f32 * 7.5).to_radians().sin_cos());
                let points = turns.map(|(sine, cosine)| turned(rx * cosine, ry * sine)).collect();
                let subpaths = vec![Subpath { points, is_closed: true }];
                Drawing::Path { layer, subpaths, stroke: border, fill, is_even_odd: false }
            }
        },
        "text" => Drawing::Text {
            layer,
            at: centre,
            text: text(params, "text").into(),
            size: Point::length(style.length("size", 0.5)),
            angle,
            anchor: Anchor::Middle,
            colour: fill.or(border.map(|it| it.colour)).unwrap_or(BLACK),
            halo: fill.and(border).map(|it| it.colour),
        },
        "arrow" => {
            let half = style.length("length", 0.5) / 2.0;
            let points = vec![turned(-half, 0.0), turned(half, 0.0)];
            arrow(layer, points, border?, style.length("headSize", 0.2))
        }
        _ => return None,
    })
}
