//! A design as it is stored. Each has a file to itself, as a game does.

use serde::{Deserialize, Serialize};

use super::Design;
use crate::hand_off::is_game_id;

/// What the name of every design's file starts with.
pub const DESIGN_PREFIX: &str = "design-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDesign {
    pub id: String,
    /// Since the Unix epoch.
    pub saved_at_ms: u64,
    pub design: Design,
}

impl StoredDesign {
    pub fn name_for(id: &str) -> String {
        format!("{DESIGN_PREFIX}{id}.json")
    }

    /// Checks what the types cannot.
    pub fn is_sound(&self) -> bool {
        is_game_id(&self.id) && self.design.prepare().is_ok()
    }
}
