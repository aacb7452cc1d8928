//! The grid as a square of square cells.

use glam::{UVec2, Vec2, Vec3, uvec2};
use image::{GrayImage, Rgb, RgbImage, imageops};
use sparkdoku_engine::{Cell, Shape};

use super::{
    locate::Found,
    patch::{self, Patch, View},
    picture::{self, Picture, sample},
    quantile,
};
use crate::Photo;

/// In pixels.
pub const CELL: u32 = 64;
/// Around the grid, for the patches of the outer cells.
const MARGIN: u32 = 8;

pub struct Straight {
    pub shape: &'static Shape,
    pub colour: RgbImage,
    /// With dark digits, whatever the picture has.
    pub grey: GrayImage,
    pub is_negative: bool,
    /// Whether the lines are light in `grey`, as the gaps between tiles are.
    pub has_light_lines: bool,
    /// The colour of each cell's paper.
    papers: Vec<Vec3>,
    /// That of a cell with a digit or a thick line, in levels of grey.
    contrast: f32,
}

impl Straight {
    pub fn new(picture: &Picture, found: &Found) -> Self {
        let level = picture.level(found.mesh.cell_side(), 0.7 * CELL as f32);
        let side = found.size.side() as u32 * CELL + 2 * MARGIN;
        let colour = RgbImage::from_fn(side, side, |x, y| {
            let place = (uvec2(x, y).as_vec2() + 0.5 - MARGIN as f32) / CELL as f32;
            Rgb(sample(&level.colour, found.mesh.point(place) * level.scale)
                .map(|it| (it + 0.5) as u8))
        });
        let mut straight = Self {
            shape: found.size.shape(),
            grey: picture::grey(&colour),
            colour,
            is_negative: false,
            has_light_lines: found.has_light_lines,
            papers: Vec::new(),
            contrast: 0.0,
        };
        straight.measure_papers();
        if straight.has_light_digits() {
            imageops::invert(&mut straight.grey);
            (straight.is_negative, straight.has_light_lines) = (true, !found.has_light_lines);
        }
        let contrast = |cell| straight.raw_patch(cell, View::Cell).paper_and_contrast().1;
        straight.contrast = quantile(straight.shape.cells().step_by(4).map(contrast), 0.7);
        straight
    }

    fn measure_papers(&mut self) {
        let paper = |cell| {
            let channel = |at| quantile(self.inside(cell, 3).map(|it| self.colour_at(it)[at]), 0.5);
            Vec3::from_array([0, 1, 2].map(channel))
        };
        self.papers = self.shape.cells().map(paper).collect();
    }

    /// Ink is the few pixels that are far from the paper.
    fn has_light_digits(&self) -> bool {
        let skew = |cell| -> f32 {
            let from_paper = |pixel| (self.colour_at(pixel) - self.paper(cell)).element_sum();
            self.inside(cell, 3).map(|pixel| from_paper(pixel).powi(3)).sum::<f32>().cbrt()
        };
        self.shape.cells().map(skew).sum::<f32>() > 0.0
    }

    /// The pixel at the cell's top left corner.
    pub fn origin(&self, cell: Cell) -> UVec2 {
        let (row, column) = self.shape.position(cell);
        uvec2(column as u32, row as u32) * CELL + MARGIN
    }

    /// Every `step`th pixel of every `step`th row of the cell, clear of its lines.
    pub fn inside(&self, cell: Cell, step: usize) -> impl Iterator<Item = UVec2> + use<> {
        let (origin, span) = (self.origin(cell), (CELL / 8..CELL - CELL / 8).step_by(step));
        span.clone().flat_map(move |y| span.clone().map(move |x| origin + uvec2(x, y)))
    }

    pub fn colour_at(&self, pixel: UVec2) -> Vec3 {
        Vec3::from_array(self.colour[(pixel.x, pixel.y)].0.map(f32::from))
    }

    pub fn paper(&self, cell: Cell) -> Vec3 {
        self.papers[cell.index()]
    }

    fn raw_patch(&self, cell: Cell, view: View) -> Patch {
        let (frame, origin) = (view.frame(), self.origin(cell).as_vec2());
        Patch::halved(|x, y| {
            let place =
                (uvec2(x as u32, y as u32).as_vec2() + 0.5) / Vec2::splat(2.0 * patch::SIDE as f32);
            sample::<_, 1>(&self.grey, origin + frame.transform_point2(place) * CELL as f32)[0]
        })
    }

    pub fn patch(&self, cell: Cell, view: View) -> Patch {
        self.raw_patch(cell, view).normalised((0.4 * self.contrast).max(4.0))
    }

    pub fn patches(&self, view: View) -> Vec<Patch> {
        self.shape.cells().map(|cell| self.patch(cell, view)).collect()
    }

    /// After a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let (colour, grey) = (imageops::rotate90(&self.colour), imageops::rotate90(&self.grey));
        let mut turned = Self { colour, grey, papers: Vec::new(), ..*self };
        turned.measure_papers();
        turned
    }

    pub fn photo(&self) -> Photo {
        let side = self.colour.width() - 2 * MARGIN;
        let rgb =
            imageops::crop_imm(&self.colour, MARGIN, MARGIN, side, side).to_image().into_raw();
        Photo { side: side as usize, rgb }
    }
}
