//! What goes around the part of a board that is in sight.

use emath::{Rect, pos2};

use crate::{DrawnShape, Geometry, Palette, Weight};

/// The edge of `frame`, with bars along its bottom and right that show which part of a zoomed board
/// is inside it. Nothing if the whole board is.
pub fn zoom_frame(geometry: &Geometry, frame: Rect, palette: &Palette) -> Vec<DrawnShape> {
    let (board, width) = (geometry.bounds(), geometry.thick as f32);
    if board == frame {
        return Vec::new();
    }
    let [min, max] = [frame.min, frame.max]
        .map(|edge| (frame.min + (edge - board.min) * frame.size() / board.size()).round());
    vec![
        DrawnShape::Outline { area: frame, radius: 0.0, width, colour: palette.box_line },
        DrawnShape::rect(
            Rect::from_x_y_ranges(min.x..=max.x, frame.max.y - 2.0 * width..=frame.max.y),
            palette.accent,
        ),
        DrawnShape::rect(
            Rect::from_x_y_ranges(frame.max.x - 2.0 * width..=frame.max.x, min.y..=max.y),
            palette.accent,
        ),
    ]
}

/// The numbers of the rows and columns that are inside `frame`, in a font of so many points.
pub fn line_numbers(
    geometry: &Geometry,
    frame: Rect,
    points: f32,
    palette: &Palette,
) -> Vec<DrawnShape> {
    let (shape, size) = (geometry.size.shape(), points * geometry.scale);
    let diagonal =
        (0..geometry.size.side()).filter_map(|nth| Some((nth + 1, shape.cell(nth, nth)?)));
    diagonal
        .flat_map(|(number, cell)| {
            let centre = geometry.cell_rect(cell).center();
            let above = frame
                .x_range()
                .contains(centre.x)
                .then(|| pos2(centre.x, frame.top() - size * 0.5));
            let beside = frame
                .y_range()
                .contains(centre.y)
                .then(|| pos2(frame.left() - size * 0.7, centre.y));
            [above, beside].into_iter().flatten().map(move |at| {
                DrawnShape::text(number.to_string(), at, size, (Weight::Medium, palette.soft_ink))
            })
        })
        .collect()
}
