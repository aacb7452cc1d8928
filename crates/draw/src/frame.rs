//! What goes around the part of a board that is in sight.

use emath::Rect;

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

/// Whether the rows' numbers are on the right, and the columns' at the bottom. They keep away from
/// clues outside the grid, since "4" and "12" side by side read as 412.
pub fn numbers_come_after([left, top, right, bottom]: [f32; 4]) -> [bool; 2] {
    [left > 0.0 && right == 0.0, top > 0.0 && bottom == 0.0]
}

/// The numbers of the rows and columns that are inside `frame`, in a font of so many points. With
/// clues on both sides, they are written as in a cell's name: r4 and c4.
pub fn line_numbers(
    geometry: &Geometry,
    frame: Rect,
    points: f32,
    palette: &Palette,
) -> Vec<DrawnShape> {
    let (size, outside) = (points * geometry.scale, geometry.outside);
    let number = |nth: usize, axis: usize| {
        let (mut at, gap) = (geometry.rect_at(nth, nth).center(), size * [0.7, 0.5][axis]);
        let is_in_sight = (frame.min[1 - axis]..=frame.max[1 - axis]).contains(&at[1 - axis]);
        let is_after = numbers_come_after(outside)[axis];
        at[axis] = if is_after { frame.max[axis] + gap } else { frame.min[axis] - gap };
        let is_by_clues = outside[axis] > 0.0 && !is_after;
        let (letter, colour) =
            if is_by_clues { (["r", "c"][axis], palette.accent) } else { ("", palette.soft_ink) };
        let text = format!("{letter}{}", nth + 1);
        is_in_sight.then(|| DrawnShape::text(text, at, size, (Weight::Medium, colour)))
    };
    (0..geometry.size.side()).flat_map(|nth| [number(nth, 1), number(nth, 0)]).flatten().collect()
}
