//! Shapes as an SVG document.

use std::fmt;

use emath::{Pos2, Rect};

use crate::{BASELINE, DrawnShape, Rgb, Weight};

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
            format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#)
        }
        DrawnShape::Polygon { points, fill, opacity } => {
            format!(r#"<polygon points="{}" fill="{fill}" opacity="{opacity}"/>"#, list(points))
        }
        DrawnShape::Path { points, width, colour, opacity, dashes } => {
            let dashes = dashes.map_or("none".into(), |[dash, gap]| {
                format!("{} {}", hundredths(dash), hundredths(gap))
            });
            format!(
                r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width:.1}" stroke-dasharray="{dashes}" opacity="{opacity}"/>"#,
                list(points)
            )
        }
        DrawnShape::Text { text, centre, size, weight, colour } => {
            text_element(text, &[*centre], *size, *weight, *colour)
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
    let each = |of: &dyn Fn(&Pos2) -> f32| {
        Vec::from_iter(centres.iter().map(|centre| format!("{:.1}", of(centre)))).join(" ")
    };
    let (x, y) = (each(&|centre| centre.x), each(&|centre| centre.y + BASELINE * size));
    let weight = match weight {
        Weight::Regular => 400,
        Weight::Medium => 500,
        Weight::SemiBold => 600,
    };
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{colour}">{text}</text>"#
    )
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
    Vec::from_iter(points.iter().map(|Pos2 { x, y }| format!("{x:.1},{y:.1}"))).join(" ")
}

/// As CSS writes it.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
