//! Zooming and panning by wheel, pinch, or a drag with another mouse button. These make no moves.

use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::held::Held;
use crate::{
    flow::Dialog,
    layout::{Layout, View},
};

const ZOOM_PER_NOTCH: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 100.0;

#[derive(SystemParam)]
pub(super) struct Zoom<'w> {
    layout: Res<'w, Layout>,
    dialog: Res<'w, Dialog>,
    view: ResMut<'w, View>,
}

impl Zoom<'_> {
    pub fn handle(&mut self, event: &WindowEvent, held: &Held) {
        let mouse = held.mouse;
        match event {
            WindowEvent::MouseWheel(wheel) => {
                let notches = wheel.y
                    / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
                self.follow(mouse, mouse, ZOOM_PER_NOTCH.powf(notches));
            }
            WindowEvent::PinchGesture(pinch) => self.follow(mouse, mouse, 1.0 + pinch.0),
            WindowEvent::CursorMoved(moved)
                if held.buttons.any_pressed([MouseButton::Middle, MouseButton::Right]) =>
            {
                self.follow(mouse, moved.position, 1.0);
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Moved => {
                let [first, second] = held.fingers[..] else { return };
                let ((_, was), (_, other)) =
                    if first.0 == touch.id { (first, second) } else { (second, first) };
                let factor = touch.position.distance(other).max(1.0) / was.distance(other).max(1.0);
                self.follow(was.midpoint(other), touch.position.midpoint(other), factor);
            }
            _ => {}
        }
    }

    /// Brings what was under `from` to `to`, magnified by `factor`.
    fn follow(&mut self, from: Vec2, to: Vec2, factor: f32) {
        let frame = self.layout.frame.as_rect();
        let [from, to] =
            [from, to].map(|point| (point * self.layout.scale_factor - frame.min) / frame.size());
        if *self.dialog == Dialog::None && Rect::new(0.0, 0.0, 1.0, 1.0).contains(from) {
            self.view.zoom(factor, from, self.layout.board.size);
            self.view.pan(to - from);
        }
    }
}
