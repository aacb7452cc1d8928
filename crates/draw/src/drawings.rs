//! A setter's lines, shapes, arrows and cages.

use emath::{Pos2, Rect, Rot2, Vec2};
use sparkdoku_engine::{CageStyle, CellSet, Colour, Drawing, Stroke};

use crate::{
    DrawnShape, Rgb,
    board::Picture,
    outlines::CageLook,
    places::{Places, in_cells},
    rings::{self, Ring},
    setter_colours::{Role, is_black, is_white},
    sight::Sight,
};

/// In cells. A wider line runs behind digits, and a larger fill holds them.
const THIN_LINE: f32 = 0.11;
const LARGEST_DOT: f32 = 0.46;
/// In one picture. Further lines are solid, so that no file can ask for millions.
const MOST_DASHES: f32 = 20_000.0;

/// Adds drawings to a picture.
pub(crate) struct Brush<'a> {
    pub places: &'a Places,
    pub sight: &'a Sight,
    /// The black and white dots so far.
    pub dots: Vec<Rect>,
    dashes_left: f32,
}

impl<'a> Brush<'a> {
    pub fn new(places: &'a Places, sight: &'a Sight) -> Self {
        Self { places, sight, dots: Vec::new(), dashes_left: MOST_DASHES }
    }

    pub fn draw(&mut self, picture: &mut Picture, drawing: &Drawing) {
        let places = self.places;
        match *drawing {
            Drawing::Path { ref subpaths, stroke, fill, is_even_odd, .. } => {
                let mut lines = Vec::from_iter(subpaths.iter().map(|subpath| {
                    Ring::from_iter(subpath.points.iter().map(|&point| places.point(point)))
                }));
                if let Some(fill) = fill {
                    let rings = Vec::from_iter(lines.iter().filter(|it| it.len() > 2).cloned());
                    let bounds = rings.iter().map(|ring| Rect::from_points(ring));
                    let role = self.fill_role(bounds.fold(Rect::NOTHING, Rect::union));
                    picture.filled(rings, picture.palette.themed(fill, role), is_even_odd);
                }
                let Some(stroke) = stroke else { return };
                for (line, _) in lines.iter_mut().zip(subpaths).filter(|(_, it)| it.is_closed) {
                    line.extend(line.first().copied());
                }
                let rings =
                    lines.iter().flat_map(|line| self.line(picture, line, stroke)).collect();
                picture.stroked(rings, stroke);
            }
            Drawing::Rectangle { centre, size, radius, angle, border, fill, .. } => {
                let mut area = Rect::from_center_size(
                    places.point(centre),
                    size.map(|length| places.length(length)).into(),
                );
                if radius == 0 && angle == 0 {
                    // A cell's colour must meet the next one, whichever line is between them.
                    let [min, max] = [-0.5, 0.5].map(|side| {
                        places
                            .at([0, 1].map(|it| centre.in_cells()[it] + side * in_cells(size[it])))
                    });
                    area = Rect { min, max };
                }
                self.rectangle(picture, area, (places.length(radius), angle), border, fill);
            }
            Drawing::Arrow {
                ref points, stroke, head_length, head_angle, is_head_filled, ..
            } => {
                let mut points = Ring::from_iter(points.iter().map(|&point| places.point(point)));
                points.dedup();
                let [.., before, tip] = points[..] else { return };
                let back = (before - tip).normalized() * places.length(head_length);
                let spread = f32::from(head_angle.clamp(0, 180)).to_radians() / 2.0;
                let [left, right] = [spread, -spread].map(|it| tip + Rot2::from_angle(it) * back);
                let head = if is_head_filled {
                    // The shaft's round end would blunt the tip.
                    points.pop();
                    points.push(left.lerp(right, 0.5));
                    vec![tip, right, left]
                } else {
                    rings::round_line(&[left, tip, right], self.width(picture, stroke))
                };
                let mut rings = self.line(picture, &points, stroke);
                rings.push(head);
                picture.stroked(rings, stroke);
            }
            Drawing::Text { .. } => self.text(picture, drawing),
            Drawing::Cage { cells, ref label, style, outline, label_colour } => {
                let palette = picture.palette;
                let themed = |colour| palette.themed_text(colour, Role::Ink);
                let outline = outline.filter(|&it| !is_black(it)).map(themed);
                let look = CageLook {
                    outline: (style == CageStyle::Killer)
                        .then(|| outline.unwrap_or(palette.soft_ink)),
                    label: label_colour.map_or(palette.ink, themed),
                    is_emphasised: false,
                };
                if style == CageStyle::Border {
                    picture.cage_border(cells, places, outline.unwrap_or(palette.box_line));
                }
                self.cage(picture, cells, label, look);
            }
        }
    }

    fn rectangle(
        &mut self,
        picture: &mut Picture,
        area: Rect,
        (radius, angle): (f32, i16),
        border: Option<Stroke>,
        fill: Option<Colour>,
    ) {
        let turn = Rot2::from_angle(f32::from(angle).to_radians());
        let turned = |mut rings: Vec<Ring>| {
            for point in rings.iter_mut().flatten().filter(|_| angle != 0) {
                *point = area.center() + turn * (*point - area.center());
            }
            rings
        };
        let radius = radius.min(area.size().min_elem() / 2.0);
        let width = border.map_or(0.0, |border| self.width(picture, border));
        let inset = (width / 2.0).min(area.size().min_elem() / 2.0);
        let middle = rings::rounded(area.shrink(inset), radius - inset);
        let is_small = area.size().max_elem() <= LARGEST_DOT * self.places.pitch;
        // A white square is a box to write in.
        let is_ring = radius > 0.0 && border.is_some_and(|it| is_black(it.colour));
        let is_dot = is_small && fill.is_some_and(|it| is_black(it) || is_white(it) && is_ring);
        if let Some(fill) = fill.filter(|_| area.is_positive()) {
            let role = if is_dot { Role::Dot } else { self.fill_role(area) };
            picture.filled(turned(vec![middle.clone()]), picture.palette.themed(fill, role), false);
        }
        if is_dot {
            self.dots.push(area);
        }
        match border {
            Some(border) if border.dashes.is_some() => {
                let around = [&middle, &middle[..1]].concat();
                let rings = self.line(picture, &around, border);
                picture.stroked(turned(rings), border);
            }
            Some(border) => picture.stroked(turned(rings::border(area, radius, width)), border),
            // A black dot would be lost on a dark board.
            None if is_dot && picture.palette.is_dark => {
                let rings = rings::border(area, radius, 1.4 * picture.geometry.scale);
                picture.filled(turned(rings), (picture.palette.ink, 1.0), false);
            }
            None => {}
        }
    }

    fn fill_role(&self, area: Rect) -> Role {
        let is_large = area.size().min_elem() > LARGEST_DOT * self.places.pitch;
        if is_large { Role::Ground } else { Role::Ink }
    }

    /// A line fades away if it is thinner than a pixel.
    fn width(&self, picture: &Picture, stroke: Stroke) -> f32 {
        self.places.length(stroke.width).max((picture.geometry.thin as f32).max(1.0))
    }

    fn line(&mut self, picture: &Picture, points: &[Pos2], stroke: Stroke) -> Vec<Ring> {
        let width = self.width(picture, stroke);
        if let Some([dash, gap]) = stroke.dashes.map(|it| it.map(|it| self.places.length(it))) {
            let count = rings::length(points) / (dash + gap);
            if gap > 0.0 && count < self.dashes_left {
                self.dashes_left -= count;
                let dashes = rings::dashes(points, [dash, gap]);
                return dashes.iter().map(|dash| rings::round_line(dash, width)).collect();
            }
        }
        vec![rings::round_line(points, width)]
    }
}

impl Picture<'_> {
    pub fn filled(&mut self, mut rings: Vec<Ring>, (fill, opacity): (Rgb, f32), is_even_odd: bool) {
        rings.retain(|ring| ring.len() > 2);
        if opacity > 0.0 && !rings.is_empty() {
            self.shapes.push(DrawnShape::Area { rings, fill, opacity, is_even_odd });
        }
    }

    fn stroked(&mut self, rings: Vec<Ring>, stroke: Stroke) {
        let role = if in_cells(stroke.width) > THIN_LINE { Role::Band } else { Role::Ink };
        if stroke.width > 0 {
            self.filled(rings, self.palette.themed(stroke.colour, role), false);
        }
    }

    fn cage_border(&mut self, cells: CellSet, places: &Places, colour: Rgb) {
        let (shape, mut rings) = (self.view.size.shape(), Vec::new());
        let reach = Vec2::splat(self.geometry.thick as f32 / 2.0 + self.length(0.005));
        for cell in cells.iter() {
            let (row, column) = shape.position(cell);
            let corner = |right: isize, down: isize| {
                places.at([column as f32 + right as f32, row as f32 + down as f32])
            };
            for [down, right] in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
                if !self.beside(cell, [right, down]).is_some_and(|other| cells.contains(other)) {
                    let min = corner(right.max(0), down.max(0));
                    let max = corner(1 + right.min(0), 1 + down.min(0));
                    rings.push(rings::rounded(Rect { min, max }.expand2(reach), 0.0));
                }
            }
        }
        self.filled(rings, (colour, 1.0), false);
    }
}
