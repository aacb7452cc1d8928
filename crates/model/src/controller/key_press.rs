//! A key press in terms that do not depend on the keyboard's layout.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A key going down or up, by the names that the web gives keys.
#[derive(Clone, Debug, Deserialize)]
pub struct KeyEvent {
    /// Its position, such as `KeyZ` or `Numpad4`.
    pub code: String,
    /// What it types, or else its name, such as `ArrowLeft`.
    pub key: String,
    pub is_down: bool,
    pub repeat: bool,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::message::Message))]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Cmd on a Mac.
    pub logo: bool,
}

impl Modifiers {
    /// Ctrl, or Cmd on a Mac.
    pub(super) fn command(self) -> bool {
        self.control || self.logo
    }
}

impl KeyEvent {
    /// By position, since Shift and AZERTY change what the digit row types.
    pub(super) fn numeral(&self) -> Option<u8> {
        self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"))?.parse().ok()
    }

    fn typed(&self) -> Option<char> {
        let is_name =
            self.key.len() > 1 && self.key.starts_with(|it: char| it.is_ascii_uppercase());
        self.key.chars().next().filter(|&it| !is_name && it != ' ')
    }
}

pub(super) struct KeyPress<'a> {
    pub event: &'a KeyEvent,
    pub modifiers: Modifiers,
    /// What the key types, in upper case. On a non-Latin layout, a letter key gives the Latin letter
    /// that is printed on it too.
    pub character: Option<char>,
}

/// What earlier keys have shown.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct KeyHistory {
    /// Some such layouts type punctuation with Shift and a letter key, so one key cannot tell.
    is_non_latin: bool,
    /// When the last key event came, if it was Shift going up.
    shift_left_at: Option<Duration>,
}

/// The last letter of Unicode's blocks for Latin alphabets that keyboards type.
const LAST_LATIN: char = '\u{2AF}';
/// Two events this close together are the system's doing, and not a hand's.
const AT_ONCE: Duration = Duration::from_millis(10);

impl KeyHistory {
    /// `None` for a release.
    pub fn read<'a>(&mut self, event: &'a KeyEvent, now: Duration) -> Option<KeyPress<'a>> {
        let is_shift_up = !event.is_down && event.key == "Shift";
        let shift_left_at = std::mem::replace(&mut self.shift_left_at, is_shift_up.then_some(now));
        event.is_down.then_some(())?;
        let (typed, mut modifiers) = (event.typed(), event.modifiers);
        // Windows sends Shift + numpad as Shift going up, then a navigation key.
        let shift_just_left = shift_left_at.is_some_and(|at| now < at + AT_ONCE);
        modifiers.shift |= shift_just_left && typed.is_none() && event.numeral().is_some();
        let letter = event.code.strip_prefix("Key").and_then(|letter| letter.parse().ok());
        match typed.filter(|_| letter.is_some()) {
            Some(typed) if typed > LAST_LATIN => self.is_non_latin = true,
            Some(typed) if typed.is_alphabetic() => self.is_non_latin = false,
            _ => {}
        }
        let character = letter.filter(|_| self.is_non_latin).or(typed);
        Some(KeyPress { event, modifiers, character: character.map(|it| it.to_ascii_uppercase()) })
    }
}
