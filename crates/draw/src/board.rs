//! The whole picture, from the back to the front.

use emath::Rect;
use sparkdoku_engine::{CageStyle, CellSet, Drawing, Figure, LineStyle};

use crate::{BoardView, DrawnShape, Geometry, Highlights, Palette, StepView, sight::fogged_cells};

/// A picture while it is being made.
pub(crate) struct Picture<'a> {
    pub view: &'a BoardView<'a>,
    pub geometry: &'a Geometry,
    pub palette: &'a Palette,
    pub highlights: Highlights,
    pub figures: &'a [Figure],
    /// A setter's cages, which notes must keep clear of too.
    pub drawn_cages: Vec<Figure>,
    pub fogged: CellSet,
    /// The cells whose notes get a halo.
    pub lined: CellSet,
    pub selected_cage: CellSet,
    pub shapes: Vec<DrawnShape>,
}

impl BoardView<'_> {
    pub fn shapes(&self, geometry: &Geometry, palette: &Palette) -> Vec<DrawnShape> {
        let (shape, mut figures) = (self.rules.shape(), self.rules.figures());
        figures.extend_from_slice(&self.extra_figures);
        let highlights = self.step.map_or(self.highlights, |step| step.highlights(shape));
        let annotated = self.step.map(StepView::annotated).unwrap_or_default();
        let shapes = vec![DrawnShape::rect(geometry.outline(), palette.cell)];
        let drawings = self.rules.published().map_or(&[][..], |published| &published.drawings);
        let mut picture = Picture {
            view: self,
            geometry,
            palette,
            highlights,
            figures: &figures,
            drawn_cages: drawings.iter().filter_map(as_cage).collect(),
            fogged: fogged_cells(self.rules, self.lit),
            lined: CellSet::default(),
            selected_cage: CellSet::default(),
            shapes,
        };
        picture.lined = picture.cells_with_lines(drawings);
        picture.selected_cage = picture.cage_of_selection();
        let blockers = self.step.map(StepView::blockers).unwrap_or_default();

        if drawings.is_empty() && picture.fogged.is_empty() {
            picture.back();
        } else {
            picture.back_with_drawings(drawings);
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
                picture.with_halos(cell, |picture| picture.notes(cell));
            }
        }
        picture.selection_ring();
        picture.pen_marks_on_edges();
        if let Some(step) = self.step {
            picture.step(step);
        }
        if palette.is_greyscale {
            picture.shapes.iter_mut().for_each(DrawnShape::make_grey);
        }
        picture.shapes
    }
}

fn as_cage(drawing: &Drawing) -> Option<Figure> {
    let Drawing::Cage { cells, ref label, style, .. } = *drawing else { return None };
    let sum = (!label.is_empty()).then_some(0);
    match style {
        CageStyle::Killer => Some(Figure::Cage(cells, sum)),
        _ => sum.map(|_| Figure::Cage(cells.iter().take(1).collect(), sum)),
    }
}

impl Picture<'_> {
    /// All that lies behind the digits.
    pub fn back(&mut self) {
        self.fills();
        self.figures_behind();
        self.grid(&[]);
        self.figures_in_front();
        self.emphasis();
    }

    pub fn fills(&mut self) {
        self.view.size.shape().cells().for_each(|cell| self.fill(cell));
        let blockers = self.view.step.map(StepView::blockers).unwrap_or_default();
        if let Some(step) = self.view.step.filter(|_| !blockers.is_empty()) {
            self.blocked_lines(step, &blockers);
        }
    }

    pub fn figures_behind(&mut self) {
        self.figures.iter().for_each(|figure| self.figure_behind(figure));
    }

    /// The thin lines take another colour on `fog`, where their own would be lost.
    pub fn grid(&mut self, fog: &[Rect]) {
        let (geometry, palette) = (self.geometry, self.palette);
        self.shapes.extend(geometry.lines(false).map(|it| DrawnShape::rect(it, palette.thin_line)));
        for &area in fog {
            let parts = geometry.lines(false).map(|line| line.intersect(area.expand(0.5)));
            let colour = palette.fog().toward(palette.ink, 0.22);
            self.shapes
                .extend(parts.filter(Rect::is_positive).map(|it| DrawnShape::rect(it, colour)));
        }
        self.shapes.extend(geometry.lines(true).map(|it| DrawnShape::rect(it, palette.box_line)));
        if !geometry.has_boxes {
            self.region_borders();
        }
    }

    /// Lines come first, since cages and dots lie on them.
    pub fn figures_in_front(&mut self) {
        for figure in self.figures {
            if let Figure::Line(cells, style, _) = figure
                && *style != LineStyle::Diagonal
            {
                self.line(cells, *style);
            }
        }
        self.figures.iter().for_each(|figure| self.figure_in_front(figure));
    }

    pub fn emphasis(&mut self) {
        if let Some(step) = self.view.step {
            step.hint.step().figures().iter().for_each(|figure| self.emphasise(figure));
        }
    }
}
