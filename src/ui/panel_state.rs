//! State that the panels share with the input code: focus, what a card covers, and double clicks.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct PanelState {
    /// A button has the keyboard's focus, so Space, Enter and the arrows are its own.
    pub has_focus: bool,
    /// The part of the window that a notice covers, in logical pixels.
    pub covered: Option<Rect>,
    /// A card has taken the keypad's place.
    pub hides_keypad: bool,
    /// This frame's click on a panel is the second of a double click.
    pub is_double_click: bool,
}
