//! What is in sight. Whatever lies under fog is cut out of the picture, so that no file holds it.

use emath::{Pos2, Rect};
use sparkdoku_engine::{CellSet, Rules};

use crate::{DrawnShape, Geometry, places::Places, rings};

/// `lit` is as in [`BoardView`](crate::BoardView).
pub(crate) fn fogged_cells(rules: &Rules, lit: Option<CellSet>) -> CellSet {
    let fog = rules.published().and_then(|published| published.fog.as_ref());
    fog.map(|fog| CellSet::from_iter(rules.shape().cells()) - lit.unwrap_or(fog.lit))
        .unwrap_or_default()
}

/// The board and the room around it, as rectangles that do not overlap.
pub(crate) struct Sight {
    pub fog: Vec<Rect>,
    windows: Vec<Rect>,
    bounds: Rect,
}

impl Sight {
    pub fn new(geometry: &Geometry, places: &Places, fogged: CellSet) -> Self {
        let (bounds, grid, side) = (geometry.bounds(), geometry.outline(), geometry.size.side());
        if fogged.is_empty() {
            return Self { fog: Vec::new(), windows: vec![bounds], bounds };
        }
        let edge = |nth: usize| match nth {
            0 => grid.min,
            _ if nth == side => grid.max,
            _ => places.at([nth as f32; 2]),
        };
        // Each row's runs of cells, between the room on its left and the room on its right.
        let (mut fog, mut windows) = (Vec::new(), Vec::new());
        add(&mut windows, bounds.with_max_y(grid.top()));
        for row in 0..side {
            let is_fogged =
                |column| geometry.size.shape().cell(row, column).map(|it| fogged.contains(it));
            let inside =
                (0..side).map(|column| (edge(column + 1).x, is_fogged(column) == Some(true)));
            let ends = [(grid.left(), false)].into_iter().chain(inside);
            let ends = Vec::from_iter(ends.chain([(bounds.right(), false)]));
            let mut left = bounds.left();
            for run in ends.chunk_by(|a, b| a.1 == b.1) {
                let (right, is_fog) = run[run.len() - 1];
                let area = Rect::from_x_y_ranges(left..=right, edge(row).y..=edge(row + 1).y);
                add(if is_fog { &mut fog } else { &mut windows }, area);
                left = right;
            }
        }
        add(&mut windows, bounds.with_min_y(grid.bottom()));
        Self { fog, windows, bounds }
    }

    /// A point on the edge of the fog is in sight.
    pub fn shows(&self, point: Pos2) -> bool {
        self.windows.iter().any(|window| window.expand(0.51).contains(point))
    }

    pub fn touches_fog(&self, area: Rect) -> bool {
        self.fog.iter().any(|fog| fog.intersect(area).is_positive())
    }

    /// What is left of the shape. Text stays whole, or goes.
    pub fn cut(&self, shape: DrawnShape) -> Option<DrawnShape> {
        let extent = match &shape {
            DrawnShape::Text { centre: at, .. }
            | DrawnShape::Halo { centre: at, .. }
            | DrawnShape::Label { at, .. } => {
                return self.shows(*at).then_some(shape);
            }
            DrawnShape::Rect { area, .. } | DrawnShape::Outline { area, .. } => *area,
            DrawnShape::Circle { centre, radius, .. } => Rect::from_pos(*centre).expand(*radius),
            DrawnShape::Polygon { points, .. } => Rect::from_points(points),
            DrawnShape::Path { points, width, .. } => Rect::from_points(points).expand(width / 2.0),
            DrawnShape::Area { rings, .. } => {
                rings.iter().map(|ring| Rect::from_points(ring)).fold(Rect::NOTHING, Rect::union)
            }
        };
        if self.bounds.contains_rect(extent) && !self.touches_fog(extent) {
            return Some(shape);
        }
        let DrawnShape::Area { rings, fill, opacity, is_even_odd } = as_area(shape) else {
            return None;
        };
        let windows = self.windows.iter().filter(|window| window.intersects(extent));
        let rings = Vec::from_iter(
            windows
                .flat_map(|&window| rings.iter().filter_map(move |it| rings::clipped(it, window))),
        );
        (!rings.is_empty()).then_some(DrawnShape::Area { rings, fill, opacity, is_even_odd })
    }
}

/// Joins the area to one right above it, if that is as wide.
fn add(areas: &mut Vec<Rect>, area: Rect) {
    match areas.iter_mut().find(|it| it.x_range() == area.x_range() && it.bottom() == area.top()) {
        Some(above) => above.max = area.max,
        None if area.is_positive() => areas.push(area),
        None => {}
    }
}

fn as_area(shape: DrawnShape) -> DrawnShape {
    let (rings, fill, opacity) = match shape {
        DrawnShape::Rect { area, radius, fill } => (vec![rings::rounded(area, radius)], fill, 1.0),
        DrawnShape::Outline { area, radius, width, colour } => {
            (rings::border(area, radius, width), colour, 1.0)
        }
        DrawnShape::Circle { centre, radius, fill } => {
            (vec![rings::rounded(Rect::from_pos(centre).expand(radius), radius)], fill, 1.0)
        }
        DrawnShape::Polygon { points, fill, opacity } => (vec![points], fill, opacity),
        DrawnShape::Path { points, width, colour, opacity, dashes } => {
            let dashes = dashes.filter(|&[dash, gap]| dash + gap > 0.5);
            let lines =
                dashes.map_or_else(|| vec![points.clone()], |it| rings::dashes(&points, it));
            let steps = lines.iter().flat_map(|line| line.windows(2));
            (steps.map(|ends| rings::bar(ends[0], ends[1], width)).collect(), colour, opacity)
        }
        other => return other,
    };
    DrawnShape::Area { rings, fill, opacity, is_even_odd: false }
}
