//! The choice of accent colour, which also tints the selection and the highlights.

use serde::{Deserialize, Serialize};

use crate::{Palette, Rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accent {
    Blue,
    Teal,
    Green,
    Plum,
}

impl Accent {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Teal, Self::Green, Self::Plum];
}

impl Palette {
    /// The built-in palettes are blue.
    pub fn with_accent(self, accent: Accent) -> Self {
        // Each is the accent and the selected cell. The selections are greyer than any cell colour.
        let [light, dark] = match accent {
            Accent::Blue => return self,
            Accent::Teal => [[0x005A66, 0xBDDAE0], [0x6FD5E0, 0x28454E]],
            Accent::Green => [[0x1A5E2A, 0xC5DCC8], [0x8AD79A, 0x2E4636]],
            Accent::Plum => [[0x7A2A8C, 0xDFD0E4], [0xE0AAF2, 0x4A3A56]],
        };
        let [accent, selected] = if self.is_dark { dark } else { light }.map(Rgb);
        let selected =
            if self.is_high_contrast { selected.toward(self.cell, 0.12) } else { selected };
        Self {
            accent: if self.is_high_contrast { accent.toward(self.ink, 0.35) } else { accent },
            selected,
            same_digit: self.cell.toward(selected, 0.65),
            same_house: self.cell.toward(selected, 0.3),
            ..self
        }
    }
}
