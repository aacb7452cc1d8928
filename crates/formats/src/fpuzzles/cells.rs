//! Cells by their names, such as `R1C2`.

use sparkdoku_engine::Point;

use crate::{json::Value, published::Place};

/// It may be off the grid.
pub(super) fn place(name: &Value) -> Option<Place> {
    let name = name.scalar()?.trim().strip_prefix(['R', 'r'])?;
    let (row, column) = name.split_once(['C', 'c'])?;
    let index = |text: &str| Some(isize::from(text.parse::<i8>().ok()?) - 1);
    Some([index(row)?, index(column)?])
}

/// An item's `cell`, or else its `cells`.
pub(super) fn places(item: &Value) -> Vec<Place> {
    let names = item.field("cell").map_or(item.list("cells"), std::slice::from_ref);
    names.iter().filter_map(place).collect()
}

/// An item's `lines`.
pub(super) fn lines(item: &Value) -> impl Iterator<Item = Vec<Place>> {
    item.list("lines").iter().map(|line| line.items().iter().filter_map(place).collect())
}

/// The middle of the cells.
pub(super) fn centre(places: &[Place]) -> Point {
    let mean = |axis: usize| {
        places.iter().map(|place| place[axis] as f32 + 0.5).sum::<f32>() / places.len() as f32
    };
    Point::new(mean(1), mean(0))
}
