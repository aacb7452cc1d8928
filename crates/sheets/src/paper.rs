//! Sizes of paper and lengths on it, as people write them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Points to each unit.
const UNITS: [(&str, f32); 4] =
    [("in", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("pt", 1.0)];

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
    /// A book's size after it is cut.
    Trim {
        /// Across a page.
        width: Length,
        /// Along the spine.
        height: Length,
    },
}

/// A length on paper, such as `0.125in` or `3mm`. A number with no unit is in inches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Length {
    hundredths_of_a_point: u32,
}

/// Why a text is not a [`Length`] or a [`Paper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LengthError {
    /// It is not a number with a known unit.
    #[error("expected a length such as 0.25in or 6mm")]
    NotALength,
    /// It is neither a name nor two lengths.
    #[error(
        "expected a4, a5, letter, a width and height in inches such as 6x9, or such as 150x230mm"
    )]
    NotAPaper,
    /// A board would not fit, or no press takes it.
    #[error(
        "each side of a page must be from 4 to 18 inches, or 102 to 457 mm; for millimetres, end with mm"
    )]
    PaperOutOfRange,
}

impl Length {
    /// So many inches.
    pub const fn inches(inches: f32) -> Self {
        Self { hundredths_of_a_point: (inches * 7200.0) as u32 }
    }

    /// In points, of which an inch has 72.
    pub fn points(self) -> f32 {
        self.hundredths_of_a_point as f32 / 100.0
    }

    fn read(number: &str, points_per_unit: f32) -> Option<Self> {
        let number: f32 = number.trim().replace(',', ".").parse().ok()?;
        let hundredths_of_a_point = (number * points_per_unit * 100.0).round() as u32;
        (number.is_finite() && number >= 0.0).then_some(Self { hundredths_of_a_point })
    }
}

/// The text before its unit, and the points to that unit.
fn split_unit(text: &str) -> (&str, Option<f32>) {
    let with_unit = |(unit, points)| Some((text.trim().strip_suffix(unit)?, Some(points)));
    UNITS.into_iter().find_map(with_unit).unwrap_or((text, None))
}

impl FromStr for Length {
    type Err = LengthError;

    fn from_str(text: &str) -> Result<Self, LengthError> {
        let text = text.to_lowercase();
        let (number, unit) = split_unit(&text);
        Self::read(number, unit.unwrap_or(72.0)).ok_or(LengthError::NotALength)
    }
}

impl FromStr for Paper {
    type Err = LengthError;

    fn from_str(text: &str) -> Result<Self, LengthError> {
        let text = text.trim().to_lowercase();
        let sides = match &*text {
            "a4" => return Ok(Self::A4),
            "a5" => return Ok(Self::A5),
            "letter" => return Ok(Self::Letter),
            _ => text.split_once(['x', '×']).ok_or(LengthError::NotAPaper)?,
        };
        let sides = [sides.0, sides.1].map(split_unit);
        let shared_unit = sides[1].1.unwrap_or(72.0);
        match sides.map(|(number, unit)| Length::read(number, unit.unwrap_or(shared_unit))) {
            [Some(width), Some(height)] => {
                let allowed = Length::inches(4.0)..=Length::inches(18.0);
                (allowed.contains(&width) && allowed.contains(&height))
                    .then_some(Self::Trim { width, height })
                    .ok_or(LengthError::PaperOutOfRange)
            }
            _ => Err(LengthError::NotAPaper),
        }
    }
}

#[cfg(test)]
#[test]
fn a_trim_size_is_in_inches_unless_it_names_a_unit() {
    let six_by_nine = Paper::Trim { width: Length::inches(6.0), height: Length::inches(9.0) };
    for text in ["6x9", "6 × 9 in", "6inX9in", "152.4x228.6mm", "15,24x22,86cm", "432x648pt"] {
        assert_eq!(text.parse(), Ok(six_by_nine), "{text}");
    }
    for text in ["b7", "6x", "nanx9", "-6x9", "6x9x2", "6x9ft"] {
        assert_eq!(text.parse::<Paper>(), Err(LengthError::NotAPaper), "{text}");
    }
    assert_eq!("150x230".parse::<Paper>(), Err(LengthError::PaperOutOfRange));
}
