//! The variants that a recipe asks for.

use serde::{Deserialize, Serialize};

use crate::Variant;

/// A set of variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mix(pub u32);

impl Mix {
    pub fn with(self, variant: Variant) -> Self {
        Self(self.0 | 1 << variant as u32)
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn has(self, variant: Variant) -> bool {
        self.with(variant) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |&variant| self.has(variant))
    }
}
