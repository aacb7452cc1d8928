//! The marks of f-puzzles' own rules as drawings, for an item that cannot be that rule: a cage whose
//! label is no sum, say, or a line that leaves the board. Only the setter's words say what it means.

use sparkdoku_engine::{DIAGONALS, Drawing, Layer, Point, RuleKind, Stroke};

use super::{
    cells::{centre, lines, place, places},
    drawings::line,
    rules::direction,
};
use crate::{
    json::Value,
    published::{Page, Place, css},
    sudokupad::{Cage, Shape, pixels},
};

const GREY: &str = "#CFCFCF";
const ARROW_GREY: &str = "#A1A1A1";
const BLACK: &str = "#000000";
const WHITE: &str = "#FFFFFF";

/// Returns whether the kind has a mark. The newer kinds come with drawings of their own.
pub(super) fn draw(kind: RuleKind, item: &Value, page: &mut Page) -> bool {
    let (own, text) = (places(item), item.text("value").unwrap_or_default());
    let grey = |places: &[Place], side, radius| Shape {
        fill: GREY,
        radius,
        ..Shape::new(Layer::Underlay, centre(places), [side; 2])
    };
    let ring = |places: &[Place], side, border| {
        let circle = Shape::new(Layer::Overlay, centre(places), [side; 2]);
        Shape { fill: WHITE, border, radius: Shape::ROUND, ..circle }
    };
    let label = |font_size| Shape {
        text,
        font_size,
        halo: WHITE,
        ..Shape::new(Layer::Overlay, centre(&own), [0.25; 2])
    };
    let digits = item.field("values").map(Value::scalars).unwrap_or_default();
    let digits = Vec::from_iter(digits.chunks(2).map(|pair| pair.join(" "))).join("\n");
    let (mut shapes, mut strokes) = (Vec::new(), Vec::new());
    match kind.key() {
        "killercage" => Cage::new(item, own.clone()).draw(page),
        "extraregion" => Cage { style: "extraregion", ..Cage::new(item, own.clone()) }.draw(page),
        "palindrome" => strokes.extend(lines(item).filter_map(|it| line(&it, GREY, 16.0))),
        "thermometer" => {
            shapes
                .extend(lines(item).filter_map(|it| Some(grey(it.get(..1)?, 0.85, Shape::ROUND))));
            strokes.extend(lines(item).filter_map(|it| line(&it, GREY, 21.0)));
        }
        "betweenline" => {
            let ends = lines(item).flat_map(|it| [it.first().copied(), it.last().copied()]);
            shapes.extend(ends.flatten().map(|end| ring(&[end], 0.8, GREY)));
            strokes.extend(lines(item).filter_map(|it| line(&it, GREY, 2.0)));
        }
        _ if own.is_empty() => return false,
        "arrow" => {
            let span = |axis: usize| own.iter().map(|it| it[axis].abs_diff(own[0][axis])).max();
            let size = [1, 0].map(|axis| 0.83 + span(axis).unwrap_or_default() as f32);
            shapes.push(Shape { size, border_width: 5.0, ..ring(&own, 0.0, ARROW_GREY) });
            let points = |line: Vec<Place>| line.iter().map(|&place| centre(&[place])).collect();
            strokes.extend(lines(item).filter_map(|it| arrow(points(it), ARROW_GREY, 5.0, 0.3)));
        }
        "difference" => shapes.push(Shape { text, ..ring(&own, 0.3, BLACK) }),
        "ratio" => shapes.push(Shape { text, fill: BLACK, ink: WHITE, ..ring(&own, 0.3, BLACK) }),
        "quadruple" => {
            shapes.push(Shape { text: &digits, font_size: 18.0, ..ring(&own, 0.7, BLACK) })
        }
        "xv" => shapes.push(label(25.0)),
        "sandwichsum" => shapes.push(label(36.0)),
        "littlekillersum" => {
            shapes.push(label(32.0));
            let [x, y] = centre(&own).in_cells();
            let along = |[down, right]: Place| {
                [0.3, 0.48].map(|far| Point::new(x + far * right as f32, y + far * down as f32))
            };
            let points = direction(item).map(|at| along(DIAGONALS[at]).to_vec());
            strokes.extend(points.and_then(|points| arrow(points, BLACK, 2.0, 0.16)));
        }
        "odd" => shapes.push(grey(&own, 0.7, Shape::ROUND)),
        "even" => shapes.push(grey(&own, 0.7, 0.0)),
        "clone" | "minimum" | "maximum" => {
            let copies = item.list("cloneCells").iter().filter_map(place);
            shapes.extend(own.iter().copied().chain(copies).map(|place| grey(&[place], 1.0, 0.0)));
        }
        _ => return false,
    }
    page.drawings.extend(strokes.into_iter().chain(shapes.iter().flat_map(Shape::drawings)));
    true
}

fn arrow(points: Vec<Point>, colour: &str, width: f32, head_length: f32) -> Option<Drawing> {
    Some(Drawing::Arrow {
        layer: Layer::Lines,
        points,
        stroke: Stroke { colour: css::colour(colour)?, width: pixels(width), dashes: None },
        head_length: Point::length(head_length),
        head_angle: 90,
        is_head_filled: false,
    })
}
