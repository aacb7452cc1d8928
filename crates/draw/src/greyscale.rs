//! A board without colour: greys, and patterns for the lines that only their colour tells apart.
//! A printed sheet's rules name these patterns. Lengths are shares of a cell's side.

use std::f32::consts::TAU;

use emath::Pos2;

use crate::{DrawnShape, Rgb, board::Picture};

/// Black digits stay easy to read on these.
const PALE: Rgb = Rgb(0xe3e3e3);
const MIDDLE: Rgb = Rgb(0xb4b4b4);
const DARK: Rgb = Rgb(0x969696);

impl Rgb {
    /// The grey that looks as bright, by the weights of Rec. 601.
    fn grey(self) -> Self {
        let [red, green, blue] = self.channels().map(f32::from);
        Self::from_channels([(0.299 * red + 0.587 * green + 0.114 * blue).round() as u8; 3])
    }
}

impl DrawnShape {
    pub(crate) fn make_grey(&mut self) {
        if let Self::Label { halo: Some(halo), .. } = self {
            *halo = halo.grey();
        }
        let (Self::Rect { fill: colour, .. }
        | Self::Circle { fill: colour, .. }
        | Self::Polygon { fill: colour, .. }
        | Self::Area { fill: colour, .. }
        | Self::Outline { colour, .. }
        | Self::Path { colour, .. }
        | Self::Text { colour, .. }
        | Self::Halo { colour, .. }
        | Self::Label { colour, .. }) = self;
        *colour = colour.grey();
    }
}

impl Picture<'_> {
    pub fn wavy_line(&mut self, points: &[Pos2]) {
        const PIECES_PER_WAVE: u8 = 12;
        for step in points.windows(2) {
            // Whole waves bring the line through the middle of each cell.
            let waves = self.repeats(step, 0.34);
            let aside = (step[1] - step[0]).normalized().rot90() * self.length(0.05);
            let pieces = waves * usize::from(PIECES_PER_WAVE);
            let point = |nth: usize| {
                let share = nth as f32 / pieces as f32;
                step[0].lerp(step[1], share) + aside * (share * waves as f32 * TAU).sin()
            };
            self.thin_path((0..=pieces).map(point).collect(), 0.09, MIDDLE);
        }
        points.iter().for_each(|&point| self.disc(point, 0.09 / 2.0, MIDDLE));
    }

    pub fn hatched_line(&mut self, points: &[Pos2]) {
        self.stroke(points.into(), 0.32, PALE);
        for step in points.windows(2) {
            let (count, ahead) = (self.repeats(step, 0.125), (step[1] - step[0]).normalized());
            let slant = (ahead.rot90() + ahead * 0.6) * self.length(0.15);
            // At a bend, the strokes of two steps would cross.
            for nth in 2..count.saturating_sub(1) {
                let middle = step[0].lerp(step[1], nth as f32 / count as f32);
                self.thin_path(vec![middle - slant, middle + slant], 0.028, DARK);
            }
        }
    }

    pub fn spotted_line(&mut self, points: &[Pos2]) {
        self.stroke(points.into(), 0.26, MIDDLE);
        for step in points.windows(2) {
            let count = self.repeats(step, 0.25);
            for nth in 0..=count {
                self.disc(
                    step[0].lerp(step[1], nth as f32 / count as f32),
                    0.065,
                    self.palette.cell,
                );
            }
        }
    }

    /// A pale band, with a dark line or dark dashes along its middle.
    pub fn cored_line(&mut self, points: Vec<Pos2>, dashes: Option<[f32; 2]>) {
        self.stroke(points.clone(), 0.3, PALE);
        match dashes {
            Some(dashes) => self.dashed(points, 0.08, DARK, dashes),
            None => self.stroke(points, 0.05, DARK),
        }
    }

    /// How often a pattern of about this length fits into a step.
    fn repeats(&self, step: &[Pos2], length: f32) -> usize {
        ((step[0].distance(step[1]) / self.length(length)).round() as usize).max(1)
    }

    fn thin_path(&mut self, points: Vec<Pos2>, width: f32, colour: Rgb) {
        let width = self.length(width);
        self.shapes.push(DrawnShape::Path { points, width, colour, opacity: 1.0, dashes: None });
    }
}
