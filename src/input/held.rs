//! What is held down and where the pointers are, as of just before each event.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

/// Followed event by event, because a frame's final state would be wrong for its earlier events.
#[derive(Default)]
pub(super) struct Held {
    keys: ButtonInput<KeyCode>,
    pub buttons: ButtonInput<MouseButton>,
    /// The last key event, in this frame, was Shift going up.
    pub shift_just_left: bool,
    pub mouse: Vec2,
    pub fingers: Vec<(u64, Vec2)>,
}

impl Held {
    pub fn shift(&self) -> bool {
        self.keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Ctrl, or Cmd on a Mac.
    pub fn command(&self) -> bool {
        use KeyCode::*;
        self.keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
    }

    pub fn alt(&self) -> bool {
        self.keys.pressed(KeyCode::AltLeft)
    }

    pub fn begin_frame(&mut self) {
        self.shift_just_left = false;
    }

    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) => {
                let is_down = key.state.is_pressed();
                if is_down {
                    self.keys.press(key.key_code)
                } else {
                    self.keys.release(key.key_code)
                }
                self.shift_just_left = !is_down && key.logical_key == Key::Shift;
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                self.buttons.press(click.button)
            }
            WindowEvent::MouseButtonInput(click) => self.buttons.release(click.button),
            WindowEvent::CursorMoved(moved) => self.mouse = moved.position,
            WindowEvent::TouchInput(touch) => {
                self.fingers.retain(|&(id, _)| id != touch.id);
                if matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved) {
                    self.fingers.push((touch.id, touch.position));
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                *self = Self { mouse: self.mouse, ..default() }
            }
            _ => {}
        }
    }
}
