//! QR codes as bars, for paper and screen alike.

mod mask;

use std::ops::Range;

use qrcode::{Color, EcLevel, bits, canvas::Canvas, ec};

/// Fewer, larger modules do more for a camera than error correction does.
const CORRECTION: EcLevel = EcLevel::L;

/// The dark modules of a QR code, without its quiet zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Qr {
    side: usize,
    bars: Vec<(usize, Range<usize>)>,
}

impl Qr {
    /// `None` if the text is too long for any QR code.
    pub fn new(text: &str) -> Option<Self> {
        let (side, modules) = modules(text)?;
        let mut bars = Vec::new();
        for (row, modules) in modules.chunks(side).enumerate() {
            let mut column = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                bars.extend((run[0] == Color::Dark).then_some((row, column..column + run.len())));
                column += run.len();
            }
        }
        Some(Self { side, bars })
    }

    /// How many modules it has along a side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Each run of dark modules, as its row and its columns.
    pub fn bars(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.bars.iter().cloned()
    }
}

/// The side, and the modules row by row.
fn modules(text: &str) -> Option<(usize, Vec<Color>)> {
    let bits = bits::encode_auto(text.as_bytes(), CORRECTION).ok()?;
    let version = bits.version();
    let (data, checks) = ec::construct_codewords(&bits.into_bytes(), version, CORRECTION).ok()?;
    let (mut canvas, side) = (Canvas::new(version, CORRECTION), version.width() as usize);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &checks);
    Some((side, mask::best_masked(&canvas, side)))
}

#[cfg(test)]
#[test]
fn a_code_is_the_one_that_the_library_makes() {
    for length in (0..60).chain([300, 1200]) {
        let text =
            String::from_iter((0..length).map(|at| char::from(33 + (at * length % 89) as u8)));
        let code = qrcode::QrCode::with_error_correction_level(&text, CORRECTION).unwrap();
        assert!(modules(&text) == Some((code.width(), code.to_colors())), "{text}");
    }
    assert_eq!(Qr::new(&"x".repeat(3000)), None);
}
