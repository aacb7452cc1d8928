//! A picture at several sizes, so that a grid of any size can be sampled without losing thin lines.

use std::iter;

use fast_image_resize::{
    FilterType, ResizeAlg, ResizeOptions, Resizer,
    images::{TypedImage, TypedImageRef},
    pixels::U8x3,
};
use glam::{Vec2, vec2};
use image::{GrayImage, ImageBuffer, Pixel, RgbImage, RgbaImage};

use crate::WORKING_SIDE;

/// No grid can be read in less.
const LEAST_SIDE: u32 = 48;

/// Each level is half as wide as the one before. Points are in the pixels of the first.
pub struct Picture {
    pub levels: Vec<Level>,
}

pub struct Level {
    pub colour: RgbImage,
    pub grey: GrayImage,
    /// From the picture's points to this level's.
    pub scale: Vec2,
}

impl Picture {
    /// `None` if the image is too small to hold a grid.
    pub fn new(image: RgbImage) -> Option<Self> {
        if is_too_small(image.width(), image.height()) {
            return None;
        }
        let image = within_working_size(image);
        let size = size_of(&image);
        let images = iter::successors(Some(image), |it| Some(shrunk(it, size_of(it) / 2.0)));
        let level = |colour: RgbImage| Level {
            grey: grey(&colour),
            scale: size_of(&colour) / size,
            colour,
        };
        let is_large = |it: &RgbImage| it.width().min(it.height()) >= LEAST_SIDE;
        Some(Self { levels: images.take_while(is_large).map(level).collect() })
    }

    pub fn size(&self) -> Vec2 {
        size_of(&self.levels[0].colour)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmple(self.size()).all()
    }

    /// The smallest level at which the length still has this many pixels, or else the largest.
    pub fn level(&self, length: f32, pixels: f32) -> &Level {
        self.levels
            .iter()
            .rfind(|level| length * level.scale.x >= pixels)
            .unwrap_or(&self.levels[0])
    }
}

/// The colour at a point, where the middle of the first pixel is (0.5, 0.5). The edges go on for ever.
#[inline]
pub fn sample<P: Pixel<Subpixel = u8>, const CHANNELS: usize>(
    image: &ImageBuffer<P, Vec<u8>>,
    point: Vec2,
) -> [f32; CHANNELS] {
    let point = (point - 0.5).max(Vec2::ZERO).min(size_of(image) - 1.001);
    let corner = point.as_ivec2();
    let (part, stride) = (point - corner.as_vec2(), image.width() as usize * CHANNELS);
    let start = corner.y as usize * stride + corner.x as usize * CHANNELS;
    let [above, below] = [start, start + stride].map(|at| &image.as_raw()[at..at + 2 * CHANNELS]);
    std::array::from_fn(|channel| {
        let across = |row: &[u8]| {
            let (left, right) = (f32::from(row[channel]), f32::from(row[channel + CHANNELS]));
            left + (right - left) * part.x
        };
        across(above) + (across(below) - across(above)) * part.y
    })
}

/// Weighs the channels as video does, by which red print is darker than it is by sRGB's luminance.
pub fn grey(image: &RgbImage) -> GrayImage {
    let luma = |&[r, g, b]: &[u8; 3]| {
        ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b)) >> 8) as u8
    };
    let values = image.as_raw().as_chunks().0.iter().map(luma).collect();
    GrayImage::from_raw(image.width(), image.height(), values).expect("a value for each pixel")
}

/// Puts the image on white, or on black if what it has is light lines on nothing.
pub fn flattened(image: RgbaImage) -> RgbImage {
    let pixels: &[[u8; 4]] = image.as_raw().as_chunks().0;
    let drawn = || pixels.iter().step_by(7).filter(|pixel| pixel[3] > 127);
    let (count, light) = (drawn().count(), drawn().filter(|pixel| pixel[1] > 160).count());
    let is_light_on_nothing = count * 7 * 3 < pixels.len() && light * 10 > count * 9;
    let ground = if is_light_on_nothing { 0 } else { 255 };
    // In place, since a large picture is hundreds of megabytes.
    let ((width, height), mut values) = (image.dimensions(), image.into_raw());
    let area = values.len() / 4;
    for at in 0..area {
        let [r, g, b, alpha] = [0, 1, 2, 3].map(|channel| u16::from(values[4 * at + channel]));
        let blended = [r, g, b].map(|value| ((value * alpha + ground * (255 - alpha)) / 255) as u8);
        values[3 * at..][..3].copy_from_slice(&blended);
    }
    values.truncate(3 * area);
    RgbImage::from_raw(width, height, values).expect("a value for each pixel")
}

/// Whether a picture of this size is too small or too thin to hold a grid.
pub fn is_too_small(width: u32, height: u32) -> bool {
    let (short, long) = (u64::from(width.min(height)), u64::from(width.max(height)));
    short * u64::from(WORKING_SIDE) < u64::from(LEAST_SIDE) * long.max(WORKING_SIDE.into())
}

pub fn within_working_size(image: RgbImage) -> RgbImage {
    let scale = WORKING_SIDE as f32 / size_of(&image).max_element();
    if scale < 1.0 { shrunk(&image, size_of(&image) * scale) } else { image }
}

fn shrunk(image: &RgbImage, size: Vec2) -> RgbImage {
    let [width, height] = size.round().max(Vec2::ONE).as_uvec2().to_array();
    let mut small = RgbImage::new(width, height);
    let from = TypedImageRef::<U8x3>::from_buffer(image.width(), image.height(), image);
    let to = TypedImage::<U8x3>::from_buffer(width, height, &mut small);
    let (from, mut to) = (from.expect("whole rows"), to.expect("whole rows"));
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Hamming));
    Resizer::new().resize_typed(&from, &mut to, &options).expect("nothing is cropped");
    small
}

fn size_of<P: Pixel>(image: &ImageBuffer<P, Vec<P::Subpixel>>) -> Vec2 {
    vec2(image.width() as f32, image.height() as f32)
}
