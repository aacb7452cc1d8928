//! The colours that a player can give a cell.

use serde::{Deserialize, Serialize};

/// A colour for cells, notes and the pen. Each has the key of its number. Two are stored under the
/// names of the colours that they replaced, so blue needs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Paint {
    Orange,
    #[serde(rename = "sky")]
    Turquoise,
    Green,
    Yellow,
    #[serde(rename = "blue")]
    Violet,
    Pink,
    Grey,
    Lime,
    #[serde(rename = "azure")]
    Blue,
}

impl Paint {
    pub const ALL: [Self; 9] = [
        Self::Orange,
        Self::Turquoise,
        Self::Green,
        Self::Yellow,
        Self::Violet,
        Self::Pink,
        Self::Grey,
        Self::Lime,
        Self::Blue,
    ];

    /// Links before version 4 have only the first six.
    pub(crate) fn needs_version_4(self) -> bool {
        self as u8 > Self::Pink as u8
    }
}

/// Whether a cell has each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::component::Component))]
#[serde(from = "StoredPaints", into = "StoredPaints")]
pub struct Paints(pub [bool; Paint::ALL.len()]);

impl Paints {
    pub fn contains(self, paint: Paint) -> bool {
        self.0[paint as usize]
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn iter(self) -> impl Iterator<Item = Paint> {
        Paint::ALL.into_iter().filter(move |&paint| self.contains(paint))
    }
}

impl FromIterator<Paint> for Paints {
    fn from_iter<I: IntoIterator<Item = Paint>>(paints: I) -> Self {
        let mut all = Self::default();
        paints.into_iter().for_each(|paint| all.0[paint as usize] = true);
        all
    }
}

/// Games before version 4 have no lists.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPaints {
    AtMostOne(Option<Paint>),
    Several(Vec<Paint>),
}

impl From<StoredPaints> for Paints {
    fn from(stored: StoredPaints) -> Self {
        match stored {
            StoredPaints::AtMostOne(paint) => paint.into_iter().collect(),
            StoredPaints::Several(paints) => paints.into_iter().collect(),
        }
    }
}

impl From<Paints> for StoredPaints {
    fn from(paints: Paints) -> Self {
        match paints.iter().count() {
            0 | 1 => Self::AtMostOne(paints.iter().next()),
            _ => Self::Several(paints.iter().collect()),
        }
    }
}
