//! The lines of rules, in setters' usual colours. They differ in width or pattern too, for a print in
//! black and white. Lengths are shares of a cell's side.

use emath::{Pos2, Vec2};
use sparkdoku_engine::{Cell, LineStyle};

use crate::{
    DrawnShape, Rgb,
    board::Picture,
    figures::{BLUE, CIRCLE, GREEN, GREY, RED, THIN},
};

const PURPLE: Rgb = Rgb(0xc25be0);
const ORANGE: Rgb = Rgb(0xff8c00);
const PEACH: Rgb = Rgb(0xff9e66);
const TEAL: Rgb = Rgb(0x14b0a6);
const LILAC: Rgb = Rgb(0x8f80f2);
const YELLOW: Rgb = Rgb(0xf0cd14);
const PINK: Rgb = Rgb(0xff5fa8);

/// From a diamond's middle to its corners.
const DIAMOND: f32 = 0.46;

impl Picture<'_> {
    pub fn line(&mut self, cells: &[Cell], style: LineStyle) {
        let points = Vec::from_iter(cells.iter().map(|&cell| self.centre(cell)));
        let (first, last, grey) = (points[0], points[points.len() - 1], self.tint(GREY, 0.38));
        let (pale, dark) = (self.palette.cell, self.tint(GREY, 0.7));
        let is_greyscale = self.palette.is_greyscale;
        match style {
            LineStyle::Whisper if is_greyscale => self.wavy_line(&points),
            LineStyle::Renban if is_greyscale => self.hatched_line(&points),
            LineStyle::Entropic if is_greyscale => self.spotted_line(&points),
            LineStyle::Nabner if is_greyscale => self.cored_line(points, None),
            LineStyle::SameDifference if is_greyscale => {
                self.cored_line(points, Some([0.12, 0.13]))
            }
            LineStyle::Diagonal => {
                let beyond = (last - first).normalized() * self.length(0.68);
                self.stroke(vec![first - beyond, last + beyond], THIN, self.tint(BLUE, 0.7));
            }
            LineStyle::Thermometer | LineStyle::SlowThermometer => {
                self.disc(first, CIRCLE, grey);
                self.stroke(points, 0.26, grey);
                if style == LineStyle::SlowThermometer {
                    self.disc(first, CIRCLE - 0.1, pale);
                }
            }
            LineStyle::Whisper => self.stroke(points, 0.17, self.tint(GREEN, 0.55)),
            LineStyle::DutchWhisper => {
                self.stroke(points.clone(), 0.17, self.tint(ORANGE, 0.55));
                self.dashed(points, 0.05, pale, [0.12, 0.13]);
            }
            LineStyle::Renban => self.stroke(points, 0.34, self.tint(PURPLE, 0.33)),
            LineStyle::RegionSum => {
                self.stroke(points.clone(), 0.24, self.tint(BLUE, 0.55));
                self.stroke(points, 0.1, self.tint(BLUE, 0.12));
            }
            LineStyle::Entropic => {
                self.stroke(points.clone(), 0.28, self.tint(PEACH, 0.48));
                self.ticks(&points, &[0.38, 0.62], 0.28, pale);
            }
            LineStyle::Modular => {
                self.stroke(points.clone(), 0.24, self.tint(TEAL, 0.42));
                self.ticks(&points, &[0.3, 0.4, 0.6, 0.7], 0.24, pale);
            }
            LineStyle::Parity => {
                self.stroke(points.clone(), 0.11, self.tint(RED, 0.5));
                self.ticks(&points, &[0.38, 0.62], 0.3, self.tint(RED, 0.5));
            }
            LineStyle::Zipper => {
                let (lilac, end) = (self.tint(LILAC, 0.45), points.len() - 1);
                self.ticks(&points, &[0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8], 0.24, lilac);
                self.disc(points[end / 2].lerp(points[end.div_ceil(2)], 0.5), 0.25, lilac);
                self.stroke(points, 0.11, lilac);
            }
            LineStyle::Nabner => {
                self.stroke(points.clone(), 0.3, self.tint(YELLOW, 0.42));
                self.stroke(points, 0.03, self.tint(YELLOW, 0.42).toward(GREY, 0.5));
            }
            LineStyle::SameDifference => {
                self.stroke(points.clone(), 0.3, self.tint(PINK, 0.28));
                self.dashed(points, 0.08, self.tint(PINK, 0.65), [0.12, 0.13]);
            }
            LineStyle::Ten => {
                self.disc(first, 0.08, grey);
                for step in points.windows(2) {
                    (1..=5).for_each(|nth| {
                        self.disc(step[0].lerp(step[1], nth as f32 / 5.0), 0.08, grey)
                    });
                }
            }
            LineStyle::Between | LineStyle::DoubleArrow => {
                // The circles are hollow, since a bulb or a colour may be under one.
                let (points, ends) = self.cut_back(points, |_| CIRCLE + THIN);
                self.stroke(points, if style == LineStyle::Between { 0.09 } else { THIN }, dark);
                for (tip, inwards) in ends.into_iter().filter(|_| style == LineStyle::DoubleArrow) {
                    let barb =
                        |side: f32| tip + (inwards + inwards.rot90() * side) * self.length(0.15);
                    self.stroke(vec![barb(1.0), tip, barb(-1.0)], THIN, dark);
                }
                [first, last].into_iter().for_each(|end| self.circle(end, CIRCLE, GREY));
            }
            LineStyle::Lockout => {
                let (points, _) = self
                    .cut_back(points, |way| DIAMOND / (way.x.abs() + way.y.abs()).max(1.0) + THIN);
                self.stroke(points, 0.1, self.tint(BLUE, 0.4));
                [first, last]
                    .into_iter()
                    .for_each(|end| self.diamond(end, DIAMOND, self.tint(BLUE, 0.75)));
            }
            _ => self.dashed(points, 0.2, grey, [0.2, 0.07]),
        }
    }

    pub fn dashed(&mut self, points: Vec<Pos2>, width: f32, colour: Rgb, dashes: [f32; 2]) {
        let (width, dashes) = (self.length(width), Some(dashes.map(|it| self.length(it))));
        self.shapes.push(DrawnShape::Path { points, width, colour, opacity: 1.0, dashes });
    }

    /// Short strokes across each step, at these shares of the way.
    fn ticks(&mut self, points: &[Pos2], shares: &[f32], length: f32, colour: Rgb) {
        for step in points.windows(2) {
            let across = (step[1] - step[0]).normalized().rot90() * self.length(length / 2.0);
            for middle in shares.iter().map(|&share| step[0].lerp(step[1], share)) {
                let (points, width) = (vec![middle - across, middle + across], self.length(0.05));
                self.shapes.push(DrawnShape::Path {
                    points,
                    width,
                    colour,
                    opacity: 1.0,
                    dashes: None,
                });
            }
        }
    }

    /// The line without what lies within `reach` of its ends, and each new end with its direction inwards.
    fn cut_back(&self, whole: Vec<Pos2>, reach: fn(Vec2) -> f32) -> (Vec<Pos2>, [(Pos2, Vec2); 2]) {
        let (mut points, count) = (whole.clone(), whole.len());
        let ends = [(0, 1 % count), (count - 1, count.saturating_sub(2))].map(|(end, next)| {
            let inwards = (whole[next] - whole[end]).normalized();
            points[end] += inwards * self.length(reach(inwards));
            (points[end], inwards)
        });
        (points, ends)
    }
}
