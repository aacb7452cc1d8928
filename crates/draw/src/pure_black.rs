//! A picture with no colour and no grey, for a press that prints only black.
//!
//! Thin lines and dark shapes turn black. A tint becomes fine dots inside a black rim.

use emath::{Pos2, Rect};

use crate::{DrawnShape, Rgb, svg};

const BLACK: Rgb = Rgb(0x000000);
const WHITE: Rgb = Rgb(0xFFFFFF);
/// Stands for the dots until a shape is written.
const DOTTED: Rgb = Rgb(0x808080);

/// As shares of a cell's side. A thinner line has no room for dots.
const THINNEST_TINT: f32 = 0.1;
/// No white mark on a line is wider. A Kropki dot is.
const WIDEST_PATTERN: f32 = 0.14;
const RIM: f32 = 0.02;
const DOT_SPACING: f32 = 0.12;
const DOT_RADIUS: f32 = 0.015;
/// As a share of the text's size.
const HALO_REACH: f32 = 0.07;

/// As [`svg`](crate::svg()), for a board whose cells have this side.
pub fn pure_black_svg(shapes: &[DrawnShape], area: Rect, cell: f32) -> String {
    let mut elements = patterns(cell);
    let inked = Vec::from_iter(shapes.iter().map(|shape| inked(shape.clone(), cell)));
    let is_on_fog = |rings: &[Vec<Pos2>]| {
        let middle = Rect::from_points(&rings.concat()).center();
        inked.iter().any(|it| matches!(it, (DrawnShape::Rect { area, .. }, Ink::Dots(_)) if area.contains(middle)))
    };
    // The parts of one mark share a tint. All their rims go under them, so that they join.
    for mark in inked.chunk_by(|(_, first), (_, second)| first == second) {
        let under = mark.iter().flat_map(|(shape, ink)| match ink {
            Ink::Dots(_) => rim(shape, RIM * cell),
            // A setter's white figure would be lost among the dots.
            Ink::Solid if matches!(shape, DrawnShape::Area { rings, fill: WHITE, opacity: 1.0, .. } if is_on_fog(rings)) => rim(shape, RIM * cell),
            Ink::Solid if is_white_pattern(shape, cell) => rim(shape, RIM * cell),
            Ink::Text => Vec::from_iter(halo(shape)),
            Ink::Solid | Ink::ClearDots => Vec::new(),
        });
        elements.extend(under.map(|it| svg::element(&it)));
        let dotted = format!(r#""{DOTTED}""#);
        elements.extend(mark.iter().map(|(shape, ink)| match ink {
            Ink::Dots(_) => svg::element(shape).replace(&dotted, r#""url(#dots)""#),
            Ink::ClearDots => svg::element(shape).replace(&dotted, r#""url(#clear-dots)""#),
            Ink::Solid | Ink::Text => svg::element(shape),
        }));
    }
    svg::document(&elements, area)
}

#[derive(PartialEq)]
enum Ink {
    Solid,
    Text,
    /// In place of this colour.
    Dots(Rgb),
    /// What lies under them still shows.
    ClearDots,
}

fn patterns(cell: f32) -> String {
    let (side, radius) = ((DOT_SPACING * cell).round(), DOT_RADIUS * cell);
    let dot = |at| format!(r#"<circle cx="{at}" cy="{at}" r="{radius}" fill="{BLACK}"/>"#);
    let (dots, size) =
        (dot(side / 4.0) + &dot(side * 0.75), format!(r#"width="{side}" height="{side}""#));
    let pattern = |id: &str, ground: &str| {
        format!(
            r#"<pattern id="{id}" {size} patternUnits="userSpaceOnUse">{ground}{dots}</pattern>"#
        )
    };
    let ground = format!(r#"<rect {size} fill="{WHITE}"/>"#);
    format!("<defs>{}{}</defs>", pattern("dots", &ground), pattern("clear-dots", ""))
}

fn inked(mut shape: DrawnShape, cell: f32) -> (DrawnShape, Ink) {
    let mut opaque = 1.0;
    let (colour, opacity, width) = match &mut shape {
        DrawnShape::Rect { area, fill, .. } => (fill, &mut opaque, area.size().min_elem()),
        DrawnShape::Outline { colour, .. } => (colour, &mut opaque, 0.0),
        DrawnShape::Circle { radius, fill, .. } => (fill, &mut opaque, 2.0 * *radius),
        DrawnShape::Polygon { points, fill, opacity } => (fill, opacity, thickness(&[&*points])),
        DrawnShape::Path { width, colour, opacity, .. } => (colour, opacity, *width),
        DrawnShape::Area { rings, fill, opacity, .. } => (fill, opacity, thickness(rings)),
        DrawnShape::Text { colour, .. } => {
            *colour = if *colour == WHITE { WHITE } else { BLACK };
            return (shape, Ink::Text);
        }
        DrawnShape::Halo { colour, .. } => {
            *colour = WHITE;
            return (shape, Ink::Solid);
        }
        DrawnShape::Label { colour, halo, .. } => {
            let is_white = lightness(*colour) > 0.9;
            (*colour, *halo) = if is_white { (WHITE, Some(BLACK)) } else { (BLACK, Some(WHITE)) };
            return (shape, Ink::Solid);
        }
    };
    let (seen, is_clear) = (lightness(WHITE.toward(*colour, *opacity)), *opacity < 0.9);
    let is_thin = width <= THINNEST_TINT * cell + 0.01;
    let ink;
    (*colour, ink) = match seen {
        _ if seen > if is_thin { 0.9 } else { 0.98 } => (WHITE, Ink::Solid),
        _ if is_thin || seen < 0.3 => (BLACK, Ink::Solid),
        _ if is_clear => (DOTTED, Ink::ClearDots),
        _ => (DOTTED, Ink::Dots(*colour)),
    };
    // A white veil must not hide what is under it.
    *opacity = if is_clear && *colour == WHITE { 0.0 } else { 1.0 };
    (shape, ink)
}

/// A spot, a bar or a core that tells a line from the others.
fn is_white_pattern(shape: &DrawnShape, cell: f32) -> bool {
    match *shape {
        DrawnShape::Circle { radius, fill: WHITE, .. } => 2.0 * radius <= WIDEST_PATTERN * cell,
        DrawnShape::Path { width, colour: WHITE, .. } => width <= WIDEST_PATTERN * cell,
        _ => false,
    }
}

/// From 0 for black to 1 for white.
fn lightness(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.channels().map(f32::from);
    (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
}

/// Twice the area over the perimeter, which for a line is its width.
fn thickness(rings: &[impl AsRef<[Pos2]>]) -> f32 {
    let edges =
        rings.iter().map(AsRef::as_ref).flat_map(|it| it.iter().zip(it.iter().cycle().skip(1)));
    let (twice_area, perimeter) = edges.fold((0.0, 0.0), |(area, length), (from, to)| {
        (area + from.x * to.y - to.x * from.y, length + from.distance(*to))
    });
    f32::abs(twice_area) / f32::max(perimeter, f32::EPSILON)
}

/// Black that reaches so far beyond the shape.
fn rim(shape: &DrawnShape, reach: f32) -> Vec<DrawnShape> {
    let line = |points, width, dashes| DrawnShape::Path {
        points,
        width,
        colour: BLACK,
        opacity: 1.0,
        dashes,
    };
    let around = |ring: &Vec<Pos2>| {
        line(ring.iter().chain(ring.first()).copied().collect(), 2.0 * reach, None)
    };
    match *shape {
        DrawnShape::Rect { area, radius, .. } => {
            vec![DrawnShape::Rect { area: area.expand(reach), radius, fill: BLACK }]
        }
        DrawnShape::Circle { centre, radius, .. } => {
            vec![DrawnShape::Circle { centre, radius: radius + reach, fill: BLACK }]
        }
        DrawnShape::Path { ref points, width, dashes, .. } => {
            vec![line(points.clone(), width + 2.0 * reach, dashes)]
        }
        DrawnShape::Polygon { ref points, .. } => vec![around(points)],
        DrawnShape::Area { ref rings, .. } => rings.iter().map(around).collect(),
        _ => Vec::new(),
    }
}

/// Keeps dots and lines away from text.
fn halo(shape: &DrawnShape) -> Option<DrawnShape> {
    let DrawnShape::Text { ref text, centre, size, weight, colour } = *shape else {
        return None;
    };
    let (text, reach) = (text.clone(), size * HALO_REACH);
    Some(DrawnShape::Halo { text, centre, size, weight, colour: colour.contrasting(), reach })
}
