//! The pencil marks that a setter gives.

use sparkdoku_engine::{Digit, DigitSet, Layer, Point};

use super::Shape;
use crate::{
    candidates,
    json::Value,
    published::{Frame, Page, Place},
};

/// Where each corner mark lies from the cell's centre, in quarters of a cell right and down.
const CORNERS: [[i8; 2]; 9] =
    [[-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [0, 1], [-1, 0], [1, 0], [0, 0]];

/// Centre marks are the cell's candidates if a solution can test them or the rules say so. Any other
/// marks may mean anything, and are only drawn.
pub(crate) fn add_notes(
    page: &mut Page,
    frame: Frame,
    place: Place,
    [centre, corner]: [&[Value]; 2],
) {
    let [y, x] = place.map(|it| it as f32 + 0.5);
    let digit = |mark: &Value| {
        Digit::new(mark.scalar()?.parse().ok()?)
            .filter(|&it| frame.size.shape().digits().contains(it))
    };
    let digits: Option<DigitSet> = centre.iter().map(digit).collect();
    let are_meant = || {
        !page.solution.is_empty() || ["andidate", "encil"].iter().any(|it| page.prose.contains(it))
    };
    let mut texts = Vec::new();
    match digits.zip(frame.cell(place)) {
        _ if centre.is_empty() => {}
        Some((digits, cell)) if are_meant() => page.rules.push(candidates::rule(cell, digits)),
        _ => {
            let text = String::from_iter(centre.iter().filter_map(Value::scalar));
            texts.push(([0, 0], (100.0 / text.chars().count() as f32).min(19.0), text));
        }
    }
    let corner = CORNERS.into_iter().zip(corner.iter().filter_map(Value::scalar));
    texts.extend(corner.map(|(offset, text)| (offset, 17.0, text.into())));
    for (offset, font_size, text) in texts {
        let [right, down] = offset.map(|it| f32::from(it) / 4.0);
        let centre = Point::new(x + right, y + down);
        let shape =
            Shape { text: &text, font_size, ..Shape::new(Layer::Overlay, centre, [0.4; 2]) };
        page.drawings.extend(shape.drawings());
    }
}
