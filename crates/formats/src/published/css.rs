//! CSS colours.

use sparkdoku_engine::Colour;

pub(crate) const BLACK: Colour = Colour([0, 0, 0, 255]);
pub(crate) const WHITE: Colour = Colour([255; 4]);

/// `None` for what shows nothing: `none`, a clear colour, or text that is no colour.
pub(crate) fn colour(text: &str) -> Option<Colour> {
    // SudokuPad's zipped text leaves out the `#`.
    let parsed = text.trim().parse().or_else(|_| format!("#{text}").parse());
    let svgtypes::Color { red, green, blue, alpha } = parsed.ok()?;
    (alpha > 0).then_some(Colour([red, green, blue, alpha]))
}

/// The colour at this share of its opacity.
pub(crate) fn faded(Colour([red, green, blue, alpha]): Colour, opacity: f32) -> Colour {
    Colour([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
}
