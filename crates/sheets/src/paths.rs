//! The shapes of a board, other than text, as PDF paths.

use pdf_writer::{Content, types::LineCapStyle};
use sparkdoku_draw::{DrawnShape, Pos2, Rect, Rgb};

/// A board is laid out in whole units, which must be finer than a printer's dots.
pub(crate) const UNITS_PER_POINT: f32 = 100.0;
/// How far along its tangent a Bézier curve's control point lies, for a quarter of a circle.
const ARC: f32 = 0.5523;

/// Where a board's origin is on the page, in points.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub left: f32,
    pub top: f32,
}

impl Origin {
    pub fn point(self, at: Pos2) -> (f32, f32) {
        (self.left + at.x / UNITS_PER_POINT, self.top - at.y / UNITS_PER_POINT)
    }
}

pub(crate) fn draw(content: &mut Content, origin: Origin, shape: &DrawnShape) {
    match *shape {
        // PDF readers draw thin strokes more evenly than thin rectangles.
        DrawnShape::Rect { area, fill, .. }
            if area.size().min_elem() * 4.0 < area.size().max_elem() =>
        {
            let width = area.size().min_elem();
            let middle = area.shrink(width / 2.0);
            set_stroke(content, fill, width, None);
            content.set_line_cap(LineCapStyle::ProjectingSquareCap);
            polyline(content, origin, &[middle.min, middle.max]).stroke();
        }
        DrawnShape::Rect { area, radius, fill } => {
            set_fill(content, fill);
            rounded(content, origin, area, radius).fill_nonzero();
        }
        DrawnShape::Circle { centre, radius, fill } => {
            set_fill(content, fill);
            rounded(content, origin, Rect::from_pos(centre).expand(radius), radius).fill_nonzero();
        }
        DrawnShape::Outline { area, radius, width, colour } => {
            set_stroke(content, colour, width, None);
            rounded(content, origin, area.shrink(width / 2.0), radius - width / 2.0).stroke();
        }
        DrawnShape::Path { ref points, width, colour, dashes, .. } => {
            set_stroke(content, colour, width, dashes);
            content.set_line_cap(LineCapStyle::ButtCap);
            polyline(content, origin, points).stroke();
        }
        DrawnShape::Polygon { ref points, fill, .. } => {
            set_fill(content, fill);
            polyline(content, origin, points).fill_nonzero();
        }
        DrawnShape::Area { ref rings, fill, is_even_odd, .. } => {
            set_fill(content, fill);
            rings.iter().for_each(|ring| _ = polyline(content, origin, ring).close_path());
            if is_even_odd {
                content.fill_even_odd()
            } else {
                content.fill_nonzero()
            };
        }
        // The pen writes the text.
        DrawnShape::Text { .. } | DrawnShape::Halo { .. } | DrawnShape::Label { .. } => {}
    }
}

fn channels(colour: Rgb) -> [f32; 3] {
    colour.channels().map(|channel| f32::from(channel) / 255.0)
}

/// A grey is given as one, so that a printer uses only black ink for it.
pub(crate) fn set_fill(content: &mut Content, colour: Rgb) {
    match channels(colour) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

pub(crate) fn set_stroke(content: &mut Content, colour: Rgb, width: f32, dashes: Option<[f32; 2]>) {
    match channels(colour) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let dashes = dashes.into_iter().flatten().map(|length| length / UNITS_PER_POINT);
    content.set_line_width(width / UNITS_PER_POINT).set_dash_pattern(dashes, 0.0);
}

fn polyline<'a>(content: &'a mut Content, origin: Origin, points: &[Pos2]) -> &'a mut Content {
    for (nth, (x, y)) in points.iter().map(|&at| origin.point(at)).enumerate() {
        if nth == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    content
}

fn rounded(content: &mut Content, origin: Origin, area: Rect, radius: f32) -> &mut Content {
    let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
    for (nth, &corner) in corners.iter().enumerate() {
        let towards = |other: usize, share: f32| {
            origin.point(corner + (corners[other % 4] - corner).normalized() * radius * share)
        };
        let [start, first] = [1.0, 1.0 - ARC].map(|share| towards(nth + 3, share));
        let [end, second] = [1.0, 1.0 - ARC].map(|share| towards(nth + 1, share));
        if nth == 0 {
            content.move_to(start.0, start.1)
        } else {
            content.line_to(start.0, start.1)
        };
        content.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
    }
    content.close_path()
}
