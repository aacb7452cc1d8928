//! The whole picture, from the back to the front.

use emath::Rect;
use sparkdoku_engine::Figure;

use crate::{BoardView, DrawnShape, Geometry, Highlights, Palette, StepView};

/// A picture while it is being made.
pub(crate) struct Picture<'a> {
    pub view: &'a BoardView<'a>,
    pub geometry: &'a Geometry,
    pub palette: &'a Palette,
    pub highlights: Highlights,
    pub figures: &'a [Figure],
    pub shapes: Vec<DrawnShape>,
}

impl BoardView<'_> {
    pub fn shapes(&self, geometry: &Geometry, palette: &Palette) -> Vec<DrawnShape> {
        let (shape, mut figures) = (self.rules.shape(), self.rules.figures());
        figures.extend_from_slice(&self.extra_figures);
        let highlights = self.step.map_or(self.highlights, |step| step.highlights(shape));
        let annotated = self.step.map(StepView::annotated).unwrap_or_default();
        let shapes = vec![DrawnShape::rect(geometry.outline(), palette.cell)];
        let mut picture =
            Picture { view: self, geometry, palette, highlights, figures: &figures, shapes };
        let blockers = self.step.map(StepView::blockers).unwrap_or_default();

        shape.cells().for_each(|cell| picture.fill(cell));
        if let Some(step) = self.step.filter(|_| !blockers.is_empty()) {
            picture.blocked_lines(step, &blockers);
        }
        figures.iter().for_each(|figure| picture.figure_behind(figure));
        for (are_thick, colour) in [(false, palette.thin_line), (true, palette.box_line)] {
            picture
                .shapes
                .extend(geometry.lines(are_thick).map(|line| DrawnShape::rect(line, colour)));
        }
        if !geometry.has_boxes {
            picture.region_borders();
        }
        figures.iter().for_each(|figure| picture.figure_in_front(figure));
        if let Some(step) = self.step {
            step.hint.step().figures().iter().for_each(|figure| picture.emphasise(figure));
        }
        if let Some(step) = self.step.filter(|_| !blockers.is_empty()) {
            picture.blockers(step, &blockers);
        }
        if let Some(area) =
            self.framed.iter().map(|cell| geometry.cell_rect(cell)).reduce(Rect::union)
        {
            let width = (2.5 * geometry.scale).round();
            picture.shapes.push(DrawnShape::Outline {
                area,
                radius: 0.0,
                width,
                colour: palette.wrong,
            });
        }
        picture.pen_marks_in_cells();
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
        picture.pen_marks_on_edges();
        if let Some(step) = self.step {
            picture.step(step);
        }
        picture.shapes
    }
}
