//! State that the panels share with each other and with the input code.

use bevy::prelude::*;

use crate::ui::layout::{KeypadLayout, Layout};

#[derive(Resource, Default)]
pub struct PanelState {
    /// A button has the keyboard's focus, so Space, Enter and the arrows are its own.
    pub has_focus: bool,
    /// A text field has the keyboard's focus, so every key but Escape is its own.
    pub is_typing: bool,
    /// This frame's click on a panel is the second of a double click.
    pub is_double_click: bool,
    /// The part of the window that a notice covers, in logical pixels.
    pub covered: Option<Rect>,
    /// The part of the window that stays in sight when the rest is darkened, in logical pixels.
    pub undimmed: Option<Rect>,
    pub controls: Controls,
    /// How much of the layout's spare area the panels have taken so far in this frame.
    pub spare_taken: f32,
    /// A sum has the layout's strip in this frame.
    pub strip_is_taken: bool,
    /// An offer has taken the place of the level, the mistakes and the time.
    pub hides_status: bool,
}

/// Which of the controls a card leaves in sight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Controls {
    #[default]
    All,
    CompactKeypad,
    None,
}

impl PanelState {
    pub(super) fn begin_frame(&mut self) {
        let Self { has_focus, is_typing, is_double_click, .. } = *self;
        *self = Self { has_focus, is_typing, is_double_click, ..default() };
    }

    /// Makes way for a card in the layout's card area.
    pub fn make_room_for_card(&mut self, layout: &Layout) {
        self.spare_taken = f32::INFINITY;
        if !layout.has_room_for_card() {
            self.controls = Controls::CompactKeypad;
        }
    }

    pub fn keypad(&self, layout: &Layout) -> Option<KeypadLayout> {
        match self.controls {
            Controls::All => Some(layout.keypad),
            Controls::CompactKeypad => Some(layout.compact_keypad()),
            Controls::None => None,
        }
    }
}
