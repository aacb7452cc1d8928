//! A variant's marks, in the conventions of SudokuPad. Lengths are shares of a cell's side.

use emath::{Pos2, Rect, Vec2, vec2};
use sparkdoku_engine::{Cell, CellSign, ClueSign, EdgeSign, Figure, LineStyle};

use crate::{CageSums, DrawnShape, Rgb, Weight, board::Picture};

pub(crate) const GREY: Rgb = Rgb(0x7d8594);
pub(crate) const GREEN: Rgb = Rgb(0x1fb85a);
pub(crate) const RED: Rgb = Rgb(0xf04438);
pub(crate) const BLUE: Rgb = Rgb(0x2b9bf0);

pub(crate) const CIRCLE: f32 = 0.4;
pub(crate) const THIN: f32 = 0.04;

pub(crate) fn direction([down, right]: [isize; 2]) -> Vec2 {
    vec2(right as f32, down as f32)
}

impl Picture<'_> {
    /// What lies under the grid's lines.
    pub fn figure_behind(&mut self, figure: &Figure) {
        match figure {
            &Figure::Shading(cells, _) => self.shading(cells, self.tint(GREY, 0.22)),
            &Figure::InCell(cell, sign) => self.cell_sign(cell, sign),
            Figure::Line(cells, LineStyle::Diagonal, _) => self.line(cells, LineStyle::Diagonal),
            _ => {}
        }
    }

    /// What lies over them.
    pub fn figure_in_front(&mut self, figure: &Figure) {
        match *figure {
            Figure::Cage(cells, sum) => self.cage(cells, sum.map(|it| it.to_string()), false),
            Figure::ProductCage(cells, product) => {
                self.cage(cells, Some(format!("×{product}")), false)
            }
            Figure::Shading(cells, Some(number)) => {
                cells.iter().take(1).for_each(|cell| self.small_number(cell, number));
            }
            Figure::Line(ref cells, _, Some(number)) => self.small_number(cells[0], number),
            Figure::Arrow(ref circle, ref line) => self.sum_arrow(circle, line),
            Figure::Edge(cells, sign, number) => self.edge_sign(cells, sign, number),
            Figure::Outside(cell, step, sum) => self.outside(cell, direction(step), sum),
            Figure::Clue(cell, step, number, sign) => {
                self.clue(cell, direction(step), number, sign)
            }
            Figure::Corner(cell, ref digits) => {
                let centre = self.geometry.cell_rect(cell).max
                    + Vec2::splat(self.geometry.thin as f32 / 2.0);
                self.outlined_disc(centre, 0.26, self.palette.cell);
                let lines = Vec::from_iter(digits.chunks(2));
                for (nth, line) in lines.iter().enumerate() {
                    let symbols = Vec::from_iter(line.iter().map(|&digit| self.view.symbol(digit)));
                    let down = (nth as f32 - (lines.len() - 1) as f32 / 2.0) * self.length(0.2);
                    self.label(symbols.join(" "), centre + vec2(0.0, down), 0.2, self.palette.ink);
                }
            }
            Figure::Candidates(cell, digits) => {
                let own = &self.view[cell];
                if own.digit.is_none() && (own.corner_notes | own.centre_notes).is_empty() {
                    self.grid_notes(cell, digits);
                }
            }
            _ => {}
        }
    }

    pub fn length(&self, share: f32) -> f32 {
        self.geometry.cell as f32 * share
    }

    /// The same for a stroke, which on a screen fades away if it is much thinner than a point.
    fn width(&self, share: f32) -> f32 {
        self.length(share).max((1.4 * self.geometry.scale).min(self.length(0.07)))
    }

    pub fn label(&mut self, text: String, centre: Pos2, size: f32, colour: Rgb) {
        self.shapes.push(DrawnShape::text(
            text,
            centre,
            self.length(size),
            (Weight::Medium, colour),
        ));
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.geometry.cell_rect(cell).center()
    }

    /// A colour that digits can be read on.
    pub fn tint(&self, colour: Rgb, share: f32) -> Rgb {
        let is_strong = self.view.has_strong_marks && self.palette.is_dark;
        let share = if is_strong { share * 1.9 } else { share };
        self.palette.cell.toward(
            colour,
            if self.palette.is_dark || self.palette.is_high_contrast {
                (share * 1.35).min(1.0)
            } else {
                share
            },
        )
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, fill: Rgb) {
        self.shapes.push(DrawnShape::Circle { centre, radius: self.length(radius), fill });
    }

    fn outlined_disc(&mut self, centre: Pos2, radius: f32, fill: Rgb) {
        self.disc(centre, radius, fill);
        self.circle(centre, radius + THIN / 2.0, self.palette.ink);
    }

    pub fn circle(&mut self, centre: Pos2, radius: f32, colour: Rgb) {
        let (radius, width) = (self.length(radius), self.width(THIN));
        let area = Rect::from_pos(centre).expand(radius);
        self.shapes.push(DrawnShape::Outline { area, radius, width, colour });
    }

    /// `reach` is from its middle to its corners.
    pub fn diamond(&mut self, centre: Pos2, reach: f32, colour: Rgb) {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP];
        self.stroke(corners.map(|out| centre + out * self.length(reach)).into(), THIN, colour);
    }

    /// With round ends and bends.
    pub fn stroke(&mut self, points: Vec<Pos2>, width: f32, colour: Rgb) {
        points.iter().for_each(|&point| self.disc(point, width / 2.0, colour));
        for ends in points.windows(2) {
            let (points, width) = (ends.into(), self.width(width));
            self.shapes.push(DrawnShape::Path {
                points,
                width,
                colour,
                opacity: 1.0,
                dashes: None,
            });
        }
    }

    fn small_number(&mut self, cell: Cell, number: u16) {
        let mut corner =
            self.geometry.cell_rect(cell).right_top() + vec2(-1.0, 1.0) * self.length(0.2);
        // A cell may be in several clones.
        while self
            .shapes
            .iter()
            .any(|it| matches!(it, DrawnShape::Text { centre, .. } if *centre == corner))
        {
            corner.x -= self.length(0.26);
        }
        self.label(number.to_string(), corner, 0.22, self.palette.ink);
    }

    fn sum_arrow(&mut self, circle: &[Cell], line: &[Cell]) {
        let mut points = Vec::from_iter(line.iter().map(|&cell| self.centre(cell)));
        let [.., before, tip] = points[..] else { return };
        let (ahead, out) = ((tip - before).normalized(), (points[1] - points[0]).normalized());
        // The head lies beyond the cell's digit.
        let tip =
            tip + ahead / ahead.abs().max_elem() * self.length(0.39 - 0.1 * ahead.abs().min_elem());
        let barb = |side: f32| tip + (ahead.rot90() * side - ahead) * self.length(0.14);
        let head = vec![barb(1.0), tip, barb(-1.0)];
        points[0] += out * self.length(CIRCLE);
        points.push(tip);
        let colour = self.tint(GREY, 0.9);
        self.stroke(points, THIN, colour);
        self.stroke(head, THIN, colour);
        let centres = circle.iter().map(|&cell| Rect::from_pos(self.centre(cell)));
        let (radius, width) = (self.length(CIRCLE), self.width(THIN));
        let pill = centres.reduce(Rect::union).map(|area| area.expand(radius));
        self.shapes.extend(pill.map(|area| DrawnShape::Outline { area, radius, width, colour }));
    }

    fn edge_sign(&mut self, [first, second]: [Cell; 2], sign: EdgeSign, number: Option<u16>) {
        let (centre, palette) = (self.centre(first).lerp(self.centre(second), 0.5), self.palette);
        let radius = if number.is_some() { 0.17 } else { 0.12 };
        // On a dark board too, the white dot is the lighter one.
        let (light, dark) =
            if palette.is_dark { (palette.ink, palette.cell) } else { (palette.cell, palette.ink) };
        let (fill, ink) = if sign == EdgeSign::BlackDot { (dark, light) } else { (light, dark) };
        match sign {
            EdgeSign::Less => {
                let ahead = (self.centre(first) - centre).normalized() * self.length(0.08);
                let end = |side: f32| centre - ahead + ahead.rot90() * 1.6 * side;
                self.disc(centre, 0.14, palette.cell);
                self.stroke(vec![end(1.0), centre + ahead, end(-1.0)], THIN, palette.ink);
            }
            EdgeSign::X | EdgeSign::V => {
                self.disc(centre, 0.16, palette.cell);
                self.label(
                    if sign == EdgeSign::X { "X" } else { "V" }.into(),
                    centre,
                    0.32,
                    palette.ink,
                );
            }
            _ => {
                self.outlined_disc(centre, radius, fill);
                number
                    .into_iter()
                    .for_each(|number| self.label(number.to_string(), centre, 0.22, ink));
            }
        }
    }

    fn cell_sign(&mut self, cell: Cell, sign: CellSign) {
        let (area, grey) = (self.geometry.cell_rect(cell), self.tint(GREY, 0.33));
        match sign {
            CellSign::Odd => self.disc(area.center(), CIRCLE, grey),
            CellSign::Even => {
                self.shapes.push(DrawnShape::rect(area.shrink(self.length(0.12).round()), grey))
            }
            CellSign::RowIndexer | CellSign::ColumnIndexer => {
                // The bars run the way that the digit points.
                let (colour, out) =
                    if sign == CellSign::RowIndexer { (GREEN, Vec2::X) } else { (RED, Vec2::Y) };
                self.shapes.push(DrawnShape::rect(area, self.tint(colour, 0.16)));
                for out in [out, -out].map(|it| it * self.length(0.44)) {
                    let ends = [0.7, -0.7].map(|along| area.center() + out + out.rot90() * along);
                    self.stroke(ends.into(), THIN, self.tint(colour, 0.6));
                }
            }
            _ => {
                self.shapes.push(DrawnShape::rect(area, self.tint(GREY, 0.18)));
                let [tip, base] =
                    if sign == CellSign::Minimum { [0.36, 0.45] } else { [0.45, 0.36] };
                for out in
                    [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT].map(|it| it * area.width())
                {
                    let end = |side: f32| area.center() + out * base + out.rot90() * 0.1 * side;
                    let points = vec![end(1.0), area.center() + out * tip, end(-1.0)];
                    self.stroke(points, 0.03, self.palette.soft_ink);
                }
            }
        }
    }

    pub fn clue_centre(&self, cell: Cell, step: Vec2) -> Pos2 {
        self.centre(cell) - step * self.length(0.93)
    }

    fn clue(&mut self, cell: Cell, step: Vec2, number: u16, sign: ClueSign) {
        let (centre, colour) = (self.clue_centre(cell, step), self.palette.soft_ink);
        match sign {
            ClueSign::XSum => self.circle(centre, 0.31, colour),
            ClueSign::Skyscraper => {
                let (area, width) =
                    (Rect::from_pos(centre).expand(self.length(0.28)), self.width(THIN));
                self.shapes.push(DrawnShape::Outline { area, radius: 0.0, width, colour });
            }
            ClueSign::NumberedRoom => self.diamond(centre, 0.31, colour),
        }
        let size = if number < 100 { 0.32 } else { 0.25 };
        self.label(number.to_string(), centre, size, self.palette.ink);
    }

    fn outside(&mut self, cell: Cell, step: Vec2, sum: u16) {
        let (centre, ink, unit) = (self.centre(cell), self.palette.ink, step * self.length(1.0));
        let least = if self.view.cage_sums == CageSums::Large { self.sum_size() } else { 0.0 };
        if step.x == 0.0 || step.y == 0.0 {
            return self.label(sum.to_string(), centre - unit * 0.92, least.max(0.42), ink);
        }
        self.label(sum.to_string(), centre - unit * 1.04, 0.36, ink);
        let tip = centre - unit * 0.6;
        self.stroke(vec![centre - unit * 0.8, tip], 0.03, ink);
        self.stroke(
            vec![tip - vec2(unit.x, 0.0) * 0.12, tip, tip - vec2(0.0, unit.y) * 0.12],
            0.03,
            ink,
        );
    }
}
