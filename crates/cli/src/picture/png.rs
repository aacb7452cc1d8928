//! Painting an SVG as a PNG.

use std::io;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, PixelDimensions, Unit};
use resvg::{
    tiny_skia::{Color, Pixmap, Transform},
    usvg::{Options, Tree},
};
use sparkdoku_draw::{REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_sheets::Printer;

use super::flags::{MILLIMETRES_PER_INCH, PictureFlags, Width};

/// Pixels to a unit of the SVG, so that the picture stays sharp in print.
const SCALE: f32 = 2.0;
const DEFAULT_DPI: u32 = 600;
const MOST_PIXELS: f32 = 100e6;

pub struct PngPainter<'a> {
    flags: &'a PictureFlags,
    printer: &'a Printer,
    options: Options<'static>,
}

impl<'a> PngPainter<'a> {
    pub fn new(flags: &'a PictureFlags, printer: &'a Printer) -> Self {
        let mut options = Options::default();
        for font in [REGULAR_FONT, SEMIBOLD_FONT].into_iter().chain(flags.language.fonts()) {
            options.fontdb_mut().load_font_data(font.into());
        }
        Self { flags, printer, options }
    }

    /// The width in pixels if one is asked for, and the resolution to record.
    fn width_and_dpi(&self) -> (Option<f32>, Option<u32>) {
        match self.flags.width {
            None => (None, self.flags.dpi),
            Some(Width::Pixels(width)) => (Some(width), self.flags.dpi),
            Some(Width::Millimetres(width)) => {
                let dpi = self.flags.dpi.unwrap_or(DEFAULT_DPI);
                (Some((width / MILLIMETRES_PER_INCH * dpi as f32).round()), Some(dpi))
            }
        }
    }

    /// How many pictures together take about the memory of the largest one allowed.
    pub fn most_at_once(&self) -> usize {
        self.width_and_dpi().0.map_or(usize::MAX, |width| (MOST_PIXELS / (width * width)) as usize)
    }

    pub fn paint(&self, svg: &str) -> io::Result<Vec<u8>> {
        let mut svg = svg.to_owned();
        // The renderer would leave a blank. The printer has the same fonts.
        while let Some(missing) = self.printer.missing_glyph(&svg) {
            svg = svg.replace(missing, "?");
        }
        let tree = Tree::from_str(&svg, &self.options).map_err(io::Error::other)?;
        let (size, (width, dpi)) = (tree.size(), self.width_and_dpi());
        let width = width.unwrap_or(size.width() * SCALE);
        let scale = width / size.width();
        let height = (size.height() * scale).round();
        if width * height > MOST_PIXELS {
            return Err(io::Error::other(format!(
                "{width} × {height} pixels are more than the limit of {} million; lower --width or --dpi",
                MOST_PIXELS / 1e6
            )));
        }
        let mut pixels =
            Pixmap::new(width as u32, height as u32).ok_or(io::ErrorKind::InvalidInput)?;
        pixels.fill(Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        self.encode(&pixels, dpi)
    }

    /// tiny-skia's own encoder compresses so lightly that a file is five times as large.
    fn encode(&self, pixels: &Pixmap, dpi: Option<u32>) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, pixels.width(), pixels.height());
        encoder.set_pixel_dims(dpi.map(|dpi| {
            let per_metre = (dpi as f32 * 1000.0 / MILLIMETRES_PER_INCH).round() as u32;
            PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }
        }));
        // The usual level takes much longer, for a slightly smaller file.
        encoder.set_deflate_compression(DeflateCompression::Level(3));
        if self.flags.black {
            encoder.set_color(ColorType::Grayscale);
            encoder.set_depth(BitDepth::One);
            encoder.write_header()?.write_image_data(&one_bit_each(pixels))?;
        } else {
            encoder.set_color(ColorType::Rgba);
            encoder.write_header()?.write_image_data(pixels.data())?;
        }
        Ok(file)
    }
}

/// A set bit is white. Each row starts a new byte.
fn one_bit_each(pixels: &Pixmap) -> Vec<u8> {
    let eights = pixels.pixels().chunks(pixels.width() as usize).flat_map(|row| row.chunks(8));
    // Over half, so that a line one pixel wide stays when it lies across two.
    let is_white = |red: u8| u8::from(red > 140);
    eights
        .map(|eight| {
            eight.iter().zip((0..8).rev()).map(|(it, bit)| is_white(it.red()) << bit).sum()
        })
        .collect()
}
