//! The fonts and opacities that a PDF's pages use.

use std::collections::BTreeSet;

use crate::fonts::UsedGlyphs;

/// What the pages refer to by name.
#[derive(Default)]
pub(crate) struct Resources {
    pub glyphs: UsedGlyphs,
    /// In percent.
    pub opacities: BTreeSet<u8>,
}

pub(crate) fn font_name(font: usize) -> String {
    format!("F{font}")
}

pub(crate) fn opacity_name(percent: u8) -> String {
    format!("O{percent}")
}
