//! The notes that a player can give a cell, and their colours.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::DigitSet;

use super::Paint;

/// Notes stay under a digit, unseen, and come back when it is erased. The fixed grid shows both
/// kinds, so changing style loses nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::component::Component))]
pub struct Notes {
    pub corner: DigitSet,
    pub centre: DigitSet,
}

impl Notes {
    pub fn all(self) -> DigitSet {
        self.corner | self.centre
    }

    /// The notes in one place, or in both.
    pub fn at(self, place: Option<Place>) -> DigitSet {
        match place {
            Some(Place::Corner) => self.corner,
            Some(Place::Centre) => self.centre,
            None => self.all(),
        }
    }

    pub(super) fn change(&mut self, place: Option<Place>, change: impl Fn(DigitSet) -> DigitSet) {
        if place != Some(Place::Centre) {
            self.corner = change(self.corner);
        }
        if place != Some(Place::Corner) {
            self.centre = change(self.centre);
        }
    }
}

/// The notes that the player has taken out of a cell one by one, and has not put back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::component::Component))]
pub struct TakenOut {
    pub digits: DigitSet,
    /// The game has written the cell's candidates, so its notes were once complete.
    pub was_filled: bool,
}

impl TakenOut {
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }
}

/// Where in a cell a note stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Corner,
    Centre,
}

/// The colour of each digit's note, by the digit's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::component::Component))]
pub struct NoteColours(pub [Option<Paint>; 16]);

impl NoteColours {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
