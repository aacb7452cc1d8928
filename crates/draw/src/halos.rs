//! A rim of the cell's colour around each note that a line may run through.

use emath::Rect;
use sparkdoku_engine::{Cell, CellSet, Drawing, Figure, Point};

use crate::{DrawnShape, board::Picture, places::Places, rings};

/// As a share of the note's size.
const REACH: f32 = 0.09;

impl Picture<'_> {
    /// The cells with a rule's line or a setter's. Not those under fog, where a halo would give one away.
    pub fn cells_with_lines(&self, drawings: &[Drawing]) -> CellSet {
        let of_figures = self.figures.iter().flat_map(|figure| match figure {
            Figure::Line(line, ..) => line.to_vec(),
            Figure::Arrow(circle, line) => circle.iter().chain(line).copied().collect(),
            _ => Vec::new(),
        });
        let (mut cells, places) = (CellSet::from_iter(of_figures), Places::new(self.geometry));
        let inside = |cell| self.geometry.cell_rect(cell).shrink(self.length(0.1));
        for line in drawings.iter().flat_map(lines_of) {
            let points = Vec::from_iter(line.iter().map(|&point| places.point(point)));
            let bounds = Rect::from_points(&points);
            let is_crossed = |&cell: &Cell| {
                let area = inside(cell);
                let mut bars = points.windows(2).map(|ends| rings::bar(ends[0], ends[1], 2.0));
                area.intersects(bounds) && bars.any(|bar| rings::clipped(&bar, area).is_some())
            };
            cells = cells | self.view.size.shape().cells().filter(is_crossed).collect();
        }
        cells - self.fogged
    }

    /// All of a cell's halos go under all of its notes, so that none cuts into the next note.
    pub fn with_halos(&mut self, cell: Cell, draw_notes: impl FnOnce(&mut Self)) {
        let start = self.shapes.len();
        draw_notes(self);
        if !self.lined.contains(cell) && self.view[cell].pen.iter().all(Option::is_none) {
            return;
        }
        let colour = self.fill_of(cell);
        let halos = Vec::from_iter(self.shapes[start..].iter().filter_map(|shape| {
            let DrawnShape::Text { ref text, centre, size, weight, .. } = *shape else {
                return None;
            };
            let (text, reach) = (text.clone(), size * REACH);
            Some(DrawnShape::Halo { text, centre, size, weight, colour, reach })
        }));
        self.shapes.splice(start..start, halos);
    }
}

fn lines_of(drawing: &Drawing) -> Vec<&[Point]> {
    match drawing {
        Drawing::Path { subpaths, stroke: Some(_), .. } => {
            subpaths.iter().map(|subpath| &subpath.points[..]).collect()
        }
        Drawing::Arrow { points, .. } => vec![points],
        _ => Vec::new(),
    }
}
