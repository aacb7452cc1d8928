//! The whole picture, from the back to the front.

use emath::Rect;

use crate::{BoardView, Geometry, Highlights, Palette, Shape, StepView, figures};

/// A picture while it is being made.
pub(crate) struct Picture<'a> {
    pub view: &'a BoardView<'a>,
    pub geometry: &'a Geometry,
    pub palette: &'a Palette,
    pub highlights: Highlights,
    pub shapes: Vec<Shape>,
}

impl BoardView<'_> {
    /// The board's outline, with any clues that stand outside it.
    pub fn bounds(&self, geometry: &Geometry) -> Rect {
        figures::bounds(&self.rules.figures(), geometry)
    }

    pub fn shapes(&self, geometry: &Geometry, palette: &Palette) -> Vec<Shape> {
        let shape = self.size.shape();
        let highlights = self.step.map_or(self.highlights, |step| step.highlights(shape));
        let annotated = self.step.map(StepView::annotated).unwrap_or_default();
        let shapes = vec![Shape::rect(geometry.outline(), palette.cell)];
        let mut picture = Picture { view: self, geometry, palette, highlights, shapes };
        let blockers = self.step.map(StepView::blockers).unwrap_or_default();

        shape.cells().for_each(|cell| picture.fill(cell));
        if let Some(step) = self.step.filter(|_| !blockers.is_empty()) {
            picture.blocked_lines(step, &blockers);
        }
        let figures = self.rules.figures();
        figures.iter().for_each(|figure| picture.figure_behind(figure));
        for (are_thick, colour) in [(false, palette.thin_line), (true, palette.box_line)] {
            picture.shapes.extend(geometry.lines(are_thick).map(|line| Shape::rect(line, colour)));
        }
        if self.rules.shape().is_jigsaw() {
            picture.region_borders(self.rules.shape());
        }
        figures.iter().for_each(|figure| picture.figure_in_front(figure));
        if let Some(step) = self.step.filter(|_| !blockers.is_empty()) {
            picture.blockers(step, &blockers);
        }
        if let Some(area) =
            self.framed.iter().map(|cell| geometry.cell_rect(cell)).reduce(Rect::union)
        {
            let width = (2.5 * geometry.scale).round();
            picture.shapes.push(Shape::Outline { area, radius: 0.0, width, colour: palette.wrong });
        }
        for cell in shape.cells() {
            picture.signs(cell);
            picture.digit(cell);
            if self[cell].digit.is_none() && !self[cell].pending && !annotated.contains(cell) {
                picture.notes(cell);
            }
        }
        shape
            .cells()
            .filter(|&cell| self[cell].selected)
            .for_each(|cell| picture.selection_ring(cell));
        if let Some(step) = self.step {
            picture.step(step);
        }
        picture.shapes
    }
}
