//! Shapes as pixels.

use std::io;

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use sparkdoku_draw::{BASELINE, Pos2, REGULAR_FONT, Rect, Rgb, SEMIBOLD_FONT, Shape, Weight};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};

/// Pixels to a unit of the shapes, so that the picture stays sharp in print.
const SCALE: f32 = 2.0;
/// How far along its tangent a Bézier curve's control point lies, for a quarter of a circle.
const ARC: f32 = 0.5523;

pub fn png(shapes: &[Shape], area: Rect) -> io::Result<Vec<u8>> {
    let size = area.size() * SCALE;
    let mut pixels =
        Pixmap::new(size.x as u32, size.y as u32).ok_or(io::ErrorKind::InvalidInput)?;
    pixels.fill(Color::WHITE);
    let transform = Transform::from_scale(SCALE, SCALE).pre_translate(-area.left(), -area.top());
    for shape in shapes {
        let line = |width| Some(Stroke { width, ..Stroke::default() });
        let (path, stroke, paint) = match *shape {
            Shape::Rect { area, radius, fill } => (rounded(area, radius), None, paint(fill, 1.0)),
            Shape::Circle { centre, radius, fill } => {
                (PathBuilder::from_circle(centre.x, centre.y, radius), None, paint(fill, 1.0))
            }
            Shape::Outline { area, radius, width, colour } => (
                rounded(area.shrink(width / 2.0), (radius - width / 2.0).max(0.0)),
                line(width),
                paint(colour, 1.0),
            ),
            Shape::Polygon { ref points, fill, opacity } => {
                (polyline(points), None, paint(fill, opacity))
            }
            Shape::Path { ref points, width, colour, opacity, dashes } => {
                let dash = dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
                (
                    polyline(points),
                    line(width).map(|it| Stroke { dash, ..it }),
                    paint(colour, opacity),
                )
            }
            Shape::Text { ref text, centre, size, weight, colour } => {
                (letters(text, centre, size, weight), None, paint(colour, 1.0))
            }
        };
        match (path, stroke) {
            (Some(path), Some(stroke)) => {
                pixels.stroke_path(&path, &paint, &stroke, transform, None)
            }
            (Some(path), None) => {
                pixels.fill_path(&path, &paint, FillRule::Winding, transform, None)
            }
            (None, _) => {}
        }
    }
    pixels.encode_png().map_err(io::Error::other)
}

fn paint(colour: Rgb, opacity: f32) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (colour.channels(), Paint::default());
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn polyline(points: &[Pos2]) -> Option<Path> {
    let ((first, rest), mut path) = (points.split_first()?, PathBuilder::new());
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

fn rounded(area: Rect, radius: f32) -> Option<Path> {
    let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
    let mut path = PathBuilder::new();
    path.move_to(area.left(), area.center().y);
    for (nth, &corner) in corners.iter().enumerate() {
        let [start, first, second, end] =
            [(3, 1.0), (3, 1.0 - ARC), (1, 1.0 - ARC), (1, 1.0)].map(|(step, share)| {
                corner + (corners[(nth + step) % 4] - corner).normalized() * radius * share
            });
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
    path.finish()
}

fn letters(text: &str, centre: Pos2, size: f32, weight: Weight) -> Option<Path> {
    let font =
        FontRef::new(if weight == Weight::SemiBold { SEMIBOLD_FONT } else { REGULAR_FONT }).ok()?;
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let mut line = Line { path: PathBuilder::new(), width: 0.0 };
    for glyph in text.chars().filter_map(|it| characters.map(it).or(characters.map('?'))) {
        outlines.get(glyph)?.draw(Size::new(size), &mut line).ok()?;
        line.width += metrics.advance_width(glyph)?;
    }
    // A font's y goes up.
    let start = Transform::from_translate(centre.x - line.width / 2.0, centre.y + BASELINE * size);
    line.path.finish()?.transform(start.pre_scale(1.0, -1.0))
}

/// The outlines of a line of text so far.
struct Line {
    path: PathBuilder,
    width: f32,
}

impl OutlinePen for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.width + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.width + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.width + x1, y1, self.width + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.width + x1, y1, self.width + x2, y2, self.width + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
