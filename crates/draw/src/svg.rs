//! Shapes as an SVG document.

use std::fmt::{self, Write};

use emath::{Pos2, Rect};
use sparkdoku_engine::Anchor;

use crate::{BASELINE, DrawnShape, HALO, Rgb, Weight};

/// The part of the picture that is inside `area`, on one line.
pub fn svg(shapes: &[DrawnShape], area: Rect) -> String {
    document(&String::from_iter(shapes.iter().map(element)), area)
}

pub(crate) fn document(elements: &str, area: Rect) -> String {
    let (left, top, width, height) = (area.left(), area.top(), area.width(), area.height());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">{elements}</svg>"#
    )
}

pub(crate) fn element(shape: &DrawnShape) -> String {
    match shape {
        DrawnShape::Rect { area, radius, fill } => {
            format!(r#"<rect {} fill="{fill}"/>"#, place(*area, *radius))
        }
        DrawnShape::Outline { area, radius, width, colour } => {
            let place = place(area.shrink(width / 2.0), (radius - width / 2.0).max(0.0));
            format!(r#"<rect {place} fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
        }
        DrawnShape::Circle { centre: Pos2 { x, y }, radius, fill } => {
            let [x, y, radius] = [*x, *y, *radius].map(Tenths::of);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
        }
        DrawnShape::Polygon { points, fill, opacity } => {
            format!(r#"<polygon points="{}" fill="{fill}" opacity="{opacity}"/>"#, list(points))
        }
        DrawnShape::Path { points, width, colour, opacity, dashes } => {
            let dashes = dashes.map_or("none".into(), |[dash, gap]| {
                format!("{} {}", hundredths(dash), hundredths(gap))
            });
            format!(
                r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{}" stroke-dasharray="{dashes}" opacity="{opacity}"/>"#,
                list(points),
                Tenths::of(*width)
            )
        }
        DrawnShape::Text { text, centre, size, weight, colour } => {
            text_element(text, &[*centre], *size, *weight, *colour)
        }
        DrawnShape::Halo { text, centre, size, weight, colour, reach } => {
            let (width, text) =
                (2.0 * reach, text_element(text, &[*centre], *size, *weight, *colour));
            format!(
                r#"<g stroke="{colour}" stroke-width="{width:.1}" stroke-linejoin="round">{text}</g>"#
            )
        }
        DrawnShape::Area { rings, fill, opacity, is_even_odd } => {
            let outline = String::from_iter(rings.iter().map(|ring| format!("M{}z", list(ring))));
            let rule = if *is_even_odd { r#" fill-rule="evenodd""# } else { "" };
            let opacity = hundredths(*opacity);
            format!(r#"<path d="{outline}" fill="{fill}" fill-opacity="{opacity}"{rule}/>"#)
        }
        DrawnShape::Label { text, at: Pos2 { x, y }, size, angle, anchor, colour, halo } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let halo = halo.map_or(String::new(), |halo| {
                let width = 2.0 * HALO * size;
                format!(
                    r#" stroke="{halo}" stroke-width="{width:.1}" stroke-linejoin="round" paint-order="stroke""#
                )
            });
            let (degrees, down, text) = (angle.to_degrees(), BASELINE * size, escape(text));
            format!(
                r#"<text transform="translate({x:.1} {y:.1}) rotate({degrees:.0})" y="{down:.1}" font-size="{size}" text-anchor="{anchor}" fill="{colour}"{halo} xml:space="preserve">{text}</text>"#
            )
        }
    }
}

/// With several centres, each character has its own.
pub(crate) fn text_element(
    text: &str,
    centres: &[Pos2],
    size: f32,
    weight: Weight,
    colour: Rgb,
) -> String {
    let each =
        |of: &dyn Fn(&Pos2) -> f32| spaced(centres.iter().map(|centre| Tenths::of(of(centre))));
    let (x, y) = (each(&|centre| centre.x), each(&|centre| centre.y + BASELINE * size));
    let weight = match weight {
        Weight::Regular => 400,
        Weight::Medium => 500,
        Weight::SemiBold => 600,
    };
    let text = escape(text);
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{colour}">{text}</text>"#
    )
}

/// XML cannot hold control characters at all.
fn escape(text: &str) -> String {
    let is_barred = |it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_barred, " ")
}

fn place(area: Rect, radius: f32) -> String {
    let corners = if radius > 0.0 { format!(r#" rx="{radius:.1}""#) } else { String::new() };
    format!(
        r#"x="{}" y="{}" width="{}" height="{}"{corners}"#,
        area.left(),
        area.top(),
        area.width(),
        area.height()
    )
}

fn hundredths(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

pub(crate) fn list(points: &[Pos2]) -> String {
    spaced(points.iter().map(|&Pos2 { x, y }| Coordinates([x, y].map(Tenths::of))))
}

fn spaced(items: impl Iterator<Item = impl fmt::Display>) -> String {
    let mut text = String::new();
    items.for_each(|item| _ = write!(text, "{item} "));
    text.pop();
    text
}

/// A length with one decimal. It prints as `{:.1}` does, which is very slow for round numbers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Tenths(f64);

impl Tenths {
    pub fn of(length: f32) -> Self {
        Self((f64::from(length) * 10.0).round_ties_even())
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, tenths) =
            (if self.0.is_sign_negative() { "-" } else { "" }, self.0.abs() as u64);
        write!(f, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

struct Coordinates([Tenths; 2]);

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.0[0], self.0[1])
    }
}

/// As CSS writes it.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[cfg(test)]
#[test]
fn tenths_print_as_floats_with_one_decimal_do() {
    for length in (-400..400).map(|it| it as f32 / 40.0).chain([1234.56, 99.95]) {
        assert_eq!(Tenths::of(length).to_string(), format!("{length:.1}"));
    }
}
