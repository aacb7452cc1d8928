//! One outline around the selected cells, and the cage of a single one.

use std::f32::consts::FRAC_PI_2;

use emath::{Rect, Rot2, Vec2};
use sparkdoku_engine::{CellSet, Figure};

use crate::{
    DrawnShape, Rgb,
    board::Picture,
    outlines::{SIDES, vector},
};

/// As a multiple of the outline's width.
const CORNER_RADIUS: f32 = 1.6;
const CORNER_PIECES: u8 = 6;

impl Picture<'_> {
    pub fn selection(&self) -> CellSet {
        self.view.size.shape().cells().filter(|&cell| self.view[cell].selected).collect()
    }

    /// It lights up with the cell's houses, unless some of it is under fog.
    pub fn cage_of_selection(&self) -> CellSet {
        let selection = self.selection();
        let cages = self.figures.iter().filter_map(|figure| match *figure {
            Figure::Cage(cells, _) | Figure::ProductCage(cells, _) => Some(cells),
            _ => None,
        });
        cages
            .filter(|_| self.view.step.is_none() && !self.highlights.houses.is_empty())
            .find(|&cells| !(cells & selection).is_empty() && (cells & self.fogged).is_empty())
            .unwrap_or_default()
    }

    pub fn selection_ring(&mut self) {
        let geometry = self.geometry;
        let width = (geometry.cell / 16).clamp(geometry.thick, geometry.thick + geometry.thin);
        self.outline_selection(width as f32, self.palette.accent);
    }

    /// It covers the thin lines around the cells, and reaches inwards from there.
    pub fn outline_selection(&mut self, width: f32, colour: Rgb) {
        let (cells, geometry, radius) = (self.selection(), self.geometry, width * CORNER_RADIUS);
        let area_of = |cell| geometry.cell_rect(cell).expand(geometry.thin as f32);
        for cell in cells.iter() {
            let (area, mut parts) = (area_of(cell), Vec::new());
            let inside = |step| self.beside(cell, step).filter(|&other| cells.contains(other));
            if SIDES.into_iter().all(|step| inside(step).is_none()) {
                self.shapes.push(DrawnShape::Outline { area, radius, width, colour });
                continue;
            }
            let (centre, half) = (area.center(), area.width() / 2.0);
            for out in SIDES.into_iter().filter(|&out| inside(out).is_none()) {
                let [back, ahead] = [[out[1], -out[0]], [-out[1], out[0]]];
                let reach = |along: [isize; 2]| {
                    let Some(next) = inside(along) else { return half - radius.floor() };
                    let to_edge = area_of(next).center().distance(centre) - half;
                    let turns_out = inside([along[0] + out[0], along[1] + out[1]]).is_some();
                    if turns_out { to_edge + width } else { to_edge.max(half) }
                };
                let from = centre + vector(out) * half + vector(back) * reach(back);
                let to = centre + vector(out) * (half - width) + vector(ahead) * reach(ahead);
                parts.push(DrawnShape::rect(Rect::from_two_pos(from, to), colour));
                if inside(ahead).is_none() {
                    let pivot = centre + (vector(out) + vector(ahead)) * (half - radius.floor());
                    let points = quarter_turn(vector(out) * (radius.floor() - width / 2.0));
                    let points = points.map(|spoke| pivot + spoke).collect();
                    parts.push(DrawnShape::Path {
                        points,
                        width,
                        colour,
                        opacity: 1.0,
                        dashes: None,
                    });
                }
            }
            self.shapes.extend(parts);
        }
    }
}

/// Clockwise.
fn quarter_turn(spoke: Vec2) -> impl Iterator<Item = Vec2> {
    let angle = |nth| FRAC_PI_2 * f32::from(nth) / f32::from(CORNER_PIECES);
    (0..=CORNER_PIECES).map(move |nth| Rot2::from_angle(angle(nth)) * spoke)
}
