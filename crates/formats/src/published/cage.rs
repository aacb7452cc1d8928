//! A drawn cage, which may reach into the padding around the board.

use std::collections::BTreeSet;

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
        let places = BTreeSet::from_iter(places);
        let is_seen = style != CageStyle::Hidden || !label.is_empty();
        let Some(&[row, column]) = places.first().filter(|_| is_seen) else { return Vec::new() };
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
            subpaths: sides(&places, inset),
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

/// A line along each outer side of each cell, so far inside it.
fn sides(places: &BTreeSet<Place>, inset: f32) -> Vec<Subpath> {
    let side = |[row, column]: Place, [down, right]: Place| {
        let has = |rows, columns| places.contains(&[row + rows, column + columns]);
        let end = |[rows, columns]: Place| {
            // It stops short at an outer corner, and runs on at an inner one.
            let along = match (has(rows, columns), has(rows + down, columns + right)) {
                (false, _) => 0.5 - inset,
                (true, false) => 0.5,
                (true, true) => 0.5 + inset,
            };
            let at = |cell: isize, out: isize, on: isize| {
                cell as f32 + 0.5 + out as f32 * (0.5 - inset) + on as f32 * along
            };
            Point::new(at(column, right, columns), at(row, down, rows))
        };
        let points = || vec![end([right, down]), end([-right, -down])];
        (!has(down, right)).then(|| Subpath { points: points(), is_closed: false })
    };
    let of_cell = |&place| [[-1, 0], [0, 1], [1, 0], [0, -1]].map(|out| side(place, out));
    places.iter().flat_map(of_cell).flatten().collect()
}
