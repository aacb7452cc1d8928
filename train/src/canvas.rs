//! Drawing in grey, in units of one cell. A shade is 0 for black and 1 for white.

use glam::{Affine2, Vec2, vec2};
use sparkdoku_scan::patch::{self, Patch};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, PremultipliedColorU8, Rect, Stroke, Transform,
};

use crate::{fonts::Font, mnist};

const SIDE: usize = patch::SIDE * 2;

pub struct Canvas {
    pixmap: Pixmap,
    to_pixels: Affine2,
}

impl Canvas {
    /// `frame` maps the unit square to the part of the plane that is drawn.
    pub fn new(frame: Affine2, shade: f32) -> Self {
        let mut pixmap = Pixmap::new(SIDE as u32, SIDE as u32).expect("a side above 0");
        pixmap.fill(grey(shade));
        Self { pixmap, to_pixels: Affine2::from_scale(Vec2::splat(SIDE as f32)) * frame.inverse() }
    }

    pub fn patch(&self) -> Patch {
        let pixels = self.pixmap.pixels();
        Patch::halved(|x, y| f32::from(pixels[y * SIDE + x].red()) / 255.0)
    }

    fn transform(&self, place: Affine2) -> Transform {
        let [a, b, c, d, e, f] = (self.to_pixels * place).to_cols_array();
        Transform::from_row(a, b, c, d, e, f)
    }

    pub fn fill(&mut self, path: &Path, place: Affine2, shade: f32) {
        self.pixmap.fill_path(path, &paint(shade), FillRule::Winding, self.transform(place), None);
    }

    pub fn stroke(&mut self, path: &Path, place: Affine2, width: f32, shade: f32) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint(shade), &stroke, self.transform(place), None);
    }

    /// Fills the rectangles, each given by two opposite corners.
    pub fn rectangles(&mut self, corners: impl IntoIterator<Item = [Vec2; 2]>, shade: f32) {
        let mut path = PathBuilder::new();
        for [a, b] in corners {
            let (least, most) = (a.min(b), a.max(b));
            Rect::from_ltrb(least.x, least.y, most.x, most.y).inspect(|&it| path.push_rect(it));
        }
        path.finish().inspect(|path| self.fill(path, Affine2::IDENTITY, shade));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, shade: f32) {
        let circle = PathBuilder::from_circle(centre.x, centre.y, radius);
        circle.inspect(|path| self.fill(path, Affine2::IDENTITY, shade));
    }

    pub fn line(&mut self, [from, to]: [Vec2; 2], width: f32, shade: f32) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        path.finish().inspect(|path| self.stroke(path, Affine2::IDENTITY, width, shade));
    }

    /// Prints digits that are 1 high, from the origin of `place` rightwards and down.
    pub fn text(&mut self, font: &Font, digits: &[usize], mut place: Affine2, shade: f32) {
        for &digit in digits {
            self.fill(&font[digit].outline, place, shade);
            place *= Affine2::from_translation(vec2(font[digit].advance, 0.0));
        }
    }

    /// Draws one of MNIST's images, 1 high, around the origin of `place`. A `gamma` above 1 thins it.
    pub fn mnist(&mut self, image: &[u8], place: Affine2, gamma: f32, shade: f32) {
        let mut ink = Pixmap::new(mnist::SIDE as u32, mnist::SIDE as u32).expect("a side above 0");
        for (pixel, &value) in
            ink.pixels_mut().iter_mut().zip(image).filter(|(_, value)| **value > 0)
        {
            let alpha = (f32::from(value) / 255.0).powf(gamma) * 255.0;
            let level = (alpha * shade.clamp(0.0, 1.0)) as u8;
            *pixel =
                PremultipliedColorU8::from_rgba(level, level, level, alpha as u8).unwrap_or(*pixel);
        }
        let centred = Affine2::from_scale(Vec2::splat(mnist::DIGIT_HEIGHT.recip()))
            * Affine2::from_translation(Vec2::splat(mnist::SIDE as f32 / -2.0));
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, ink.as_ref(), &paint, self.transform(place * centred), None);
    }
}

fn grey(shade: f32) -> Color {
    let level = (shade * 255.0) as u8;
    Color::from_rgba8(level, level, level, 255)
}

fn paint(shade: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(grey(shade));
    paint
}
