//! A drawn cage, which may reach into the padding around the board.

use std::collections::{BTreeMap, BTreeSet};

use sparkdoku_engine::{Anchor, CageStyle, Colour, Drawing, Layer, Point, Stroke, Subpath};

use super::{
    css::{BLACK, WHITE},
    frame::{Frame, Place},
};

/// As [`Drawing::Cage`], but with places of the setter's grid.
#[derive(Clone, Debug)]
pub(crate) struct DrawnCage {
    pub places: Vec<Place>,
    pub label: String,
    pub style: CageStyle,
    pub outline: Option<Colour>,
    pub label_colour: Option<Colour>,
}

impl DrawnCage {
    /// Its drawings, in the grid's coordinates.
    pub(super) fn drawings(self, frame: Frame) -> Vec<Drawing> {
        let Self { places, label, style, outline, label_colour } = self;
        let is_seen = style != CageStyle::Hidden || !label.is_empty();
        let Some(&[row, column]) = places.iter().min().filter(|_| is_seen) else {
            return Vec::new();
        };
        if let Some(cells) = places.iter().map(|&place| frame.cell(place)).collect() {
            return vec![Drawing::Cage { cells, label, style, outline, label_colour }];
        }
        let (inset, pixels, dashes) = match style {
            CageStyle::Killer => (0.08, 1.5, Some([5, 3].map(|it| it * Point::CELL / 64))),
            _ => (0.0, 3.0, None),
        };
        let (colour, width) = (outline.unwrap_or(BLACK), Point::length(pixels / 64.0));
        let path = (style != CageStyle::Hidden).then(|| Drawing::Path {
            layer: Layer::Lines,
            subpaths: self::outline(&places, inset),
            stroke: Some(Stroke { colour, width, dashes }),
            fill: None,
            is_even_odd: false,
        });
        let text = (!label.is_empty()).then(|| Drawing::Text {
            layer: Layer::Lines,
            at: Point::new(column as f32 + 0.04, row as f32 + 0.15),
            text: label,
            size: 13 * Point::CELL / 64,
            angle: 0,
            anchor: Anchor::Start,
            colour: label_colour.unwrap_or(BLACK),
            halo: Some(WHITE),
        });
        path.into_iter().chain(text).collect()
    }
}

/// The closed lines around the cells, so far inside them.
pub(crate) fn outline(places: &[Place], inset: f32) -> Vec<Subpath> {
    let places = BTreeSet::from_iter(places.iter().copied());
    // The ends of the outer sides that start at each point, going clockwise.
    let mut sides = BTreeMap::<[i32; 2], Vec<Point>>::new();
    for &[row, column] in &places {
        let has = |rows, columns| places.contains(&[row + rows, column + columns]);
        for [down, right] in [[-1, 0], [0, 1], [1, 0], [0, -1]] {
            let end = |[rows, columns]: Place| {
                // It stops short at an outer corner, and runs on at an inner one.
                let past = match (has(rows, columns), has(rows + down, columns + right)) {
                    (false, _) => -1,
                    (true, false) => 0,
                    (true, true) => 1,
                };
                let at = |cell: isize, out: isize, on: isize| {
                    let corner = Point::length((2 * cell + 1 + out + on) as f32 / 2.0);
                    let moved = corner + (on * past - out) as i32 * Point::length(inset);
                    moved.clamp(-Point::LIMIT, Point::LIMIT)
                };
                Point { x: at(column, right, columns), y: at(row, down, rows) }
            };
            if !has(down, right) {
                let Point { x, y } = end([-right, down]);
                sides.entry([x, y]).or_default().push(end([right, -down]));
            }
        }
    }
    let mut subpaths = Vec::new();
    for start in Vec::from_iter(sides.keys().copied()) {
        let (mut points, mut at) = (Vec::new(), start);
        while let Some(next) = sides.get_mut(&at).and_then(Vec::pop) {
            points.push(next);
            at = [next.x, next.y];
        }
        subpaths.extend((!points.is_empty()).then_some(Subpath { points, is_closed: true }));
    }
    subpaths
}
