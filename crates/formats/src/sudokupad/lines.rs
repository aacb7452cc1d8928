//! Lines and arrows, through points or along an SVG path.

use sparkdoku_engine::{Drawing, Layer, Point, Published, Subpath};
use svgtypes::{NumberListParser, SimplePathSegment, SimplifyingPathParser, Transform};

use super::shape::{pixels, point, stroke};
use crate::{json::Value, published::css};

/// In a path's data. An arc of a larger radius would be cut into countless curves.
const LARGEST_NUMBER: f64 = 1e7;
const MOST_STEPS_IN_CURVE: f32 = 16.0;

fn way_points(part: &Value) -> Vec<Point> {
    part.list("wayPoints").iter().filter_map(point).collect()
}

pub(super) fn line(part: &Value, layer: Layer) -> Drawing {
    let colour = |text: Option<&str>, opacity| {
        let share = ["opacity", opacity].iter().filter_map(|key| part.number(key)).product();
        Some(css::faded(css::colour(text?)?, share)).filter(|it| it.0[3] > 0)
    };
    let thickness = part.number("thickness").map(|it| if it == 1.0 { 2.0 } else { it });
    let width = thickness.or(part.number("stroke-width")).unwrap_or(1.0);
    let points = way_points(part);
    let mut subpaths = match points.is_empty() {
        true => flattened(part.text("d").unwrap_or_default()),
        false => vec![Subpath { points, is_closed: false }],
    };
    subpaths.retain(|subpath| subpath.points.len() > 1);
    if let Some(Ok(Transform { a, b, c, d, e, f })) = part.text("transform").map(str::parse) {
        for point in subpaths.iter_mut().flat_map(|subpath| &mut subpath.points) {
            let [x, y] = point.in_cells().map(|cells| f64::from(cells) * 64.0);
            *point = in_pixels([a * x + c * y + e, b * x + d * y + f]);
        }
    }
    let ink = colour(part.text("stroke").or(part.text("color")), "stroke-opacity");
    Drawing::Path {
        layer,
        subpaths,
        stroke: stroke(part, ink, width),
        fill: colour(part.text("fill"), "fill-opacity"),
        is_even_odd: part.text("fill-rule") == Some("evenodd"),
    }
}

pub(super) fn arrow(part: &Value, layer: Layer) -> Option<Drawing> {
    let colour =
        css::faded(css::colour(part.text("color")?)?, part.number("opacity").unwrap_or(1.0));
    let width = part.number("thickness").unwrap_or(1.0);
    let length = part.number("headLength").filter(|&it| it > 0.0);
    Some(Drawing::Arrow {
        layer,
        points: way_points(part),
        stroke: stroke(part, Some(colour), width)?,
        head_length: length.map_or(pixels(5.0 * width), Point::length),
        head_angle: part.number("headAngle").map_or(90, |angle| angle.clamp(0.0, 360.0) as i16),
        is_head_filled: part.text("headStyle") == Some("fill"),
    })
}

fn in_pixels([x, y]: [f64; 2]) -> Point {
    Point::new(x as f32 / 64.0, y as f32 / 64.0)
}

/// As far as the data is well formed, as in a browser. It stops once it has too many points.
fn flattened(data: &str) -> Vec<Subpath> {
    let lists = data.split(|it: char| it.is_alphabetic() && !"eE".contains(it));
    let mut numbers = lists.flat_map(|list| NumberListParser::from(list).map_while(Result::ok));
    if numbers.any(|number| number.abs() > LARGEST_NUMBER) {
        return Vec::new();
    }
    let (mut subpaths, mut count) = (Vec::<Subpath>::new(), 0);
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok) {
        if let SimplePathSegment::MoveTo { .. } = segment {
            subpaths.push(Subpath { points: Vec::new(), is_closed: false });
        }
        let Some(Subpath { points, is_closed }) = subpaths.last_mut() else { break };
        let before = points.len();
        match segment {
            SimplePathSegment::MoveTo { x, y } | SimplePathSegment::LineTo { x, y } => {
                points.push(in_pixels([x, y]));
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => add_curve(points, &[[x1, y1], [x, y]]),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                add_curve(points, &[[x1, y1], [x2, y2], [x, y]]);
            }
            SimplePathSegment::ClosePath => *is_closed = true,
        }
        count += points.len() - before;
        if count > Published::MAX_POINTS {
            break;
        }
    }
    subpaths
}

/// Adds points along the Bézier curve from the last point.
fn add_curve(points: &mut Vec<Point>, controls: &[[f64; 2]]) {
    let all = points.last().copied().into_iter().chain(controls.iter().copied().map(in_pixels));
    let all = Vec::from_iter(all.map(Point::in_cells));
    let length: f32 =
        all.windows(2).map(|it| (it[1][0] - it[0][0]).hypot(it[1][1] - it[0][1])).sum();
    let steps = (8.0 * length.sqrt()).ceil().clamp(1.0, MOST_STEPS_IN_CURVE);
    for step in 1..=steps as u8 {
        let (share, mut row) = (f32::from(step) / steps, all.clone());
        while row.len() > 1 {
            let between =
                |it: &[[f32; 2]]| [0, 1].map(|at| it[0][at] + share * (it[1][at] - it[0][at]));
            row = row.windows(2).map(between).collect();
        }
        points.push(Point::new(row[0][0], row[0][1]));
    }
}
