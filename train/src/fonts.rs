//! The outlines of printed digits.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{PathBuilder, Transform};

/// A digit whose top left is the origin, in a font whose 8 is 1 high.
pub struct Glyph {
    pub outline: tiny_skia::Path,
    pub advance: f32,
}

/// The digits 0 to 9.
pub type Font = Vec<Glyph>;

pub fn load(folder: &Path) -> Result<Vec<Font>> {
    let mut fonts = Vec::new();
    for line in include_str!("../fonts.txt").lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let (package, subfolder) =
            words.next().zip(words.next()).context("a short line in fonts.txt")?;
        for name in words {
            let path = folder.join(subfolder).join(name);
            let place = || format!("cannot read {}, of Debian's {package}", path.display());
            fonts.push(digits(&fs::read(&path).with_context(place)?).with_context(place)?);
        }
    }
    Ok(fonts)
}

fn digits(file: &[u8]) -> Option<Font> {
    let (font, size, location) =
        (FontRef::new(file).ok()?, Size::unscaled(), LocationRef::default());
    let unscaled = |digit: char| {
        let (id, mut pen) = (font.charmap().map(digit)?, Pen(PathBuilder::new()));
        font.outline_glyphs().get(id)?.draw((size, location), &mut pen).ok()?;
        Some((pen.0.finish()?, font.glyph_metrics(size, location).advance_width(id)?))
    };
    let eight = unscaled('8')?.0.bounds();
    let scale = eight.height().recip();
    let upright = Transform::from_translate(0.0, -eight.bottom()).post_scale(scale, -scale);
    let glyph = |digit| {
        let (outline, advance) = unscaled(digit)?;
        Some(Glyph { outline: outline.transform(upright)?, advance: advance * scale })
    };
    ('0'..='9').map(glyph).collect()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
