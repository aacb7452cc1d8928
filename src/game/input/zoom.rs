//! Zooming and panning by wheel, pinch, or a drag with another mouse button. These make no moves.

use bevy::{
    ecs::system::SystemParam, input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent,
};
use sparkdoku_model::controller::Pinch;

use crate::{
    app::screens::Screen,
    ui::layout::{Layout, Zoom},
};

const ZOOM_PER_NOTCH: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 100.0;

#[derive(SystemParam)]
pub(super) struct ZoomInput<'w, 's> {
    mouse: Local<'s, Vec2>,
    buttons: Local<'s, ButtonInput<MouseButton>>,
    layout: Res<'w, Layout>,
    screen: Res<'w, State<Screen>>,
    zoom: ResMut<'w, Zoom>,
}

impl ZoomInput<'_, '_> {
    pub fn handle(&mut self, event: &WindowEvent, pinch: Option<Pinch>) {
        if let Some(Pinch { from, to, factor }) = pinch {
            self.follow(from, to, factor);
        }
        let mouse = *self.mouse;
        match event {
            WindowEvent::MouseWheel(wheel) => {
                let notches = wheel.y
                    / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
                self.follow(mouse, mouse, ZOOM_PER_NOTCH.powf(notches));
            }
            WindowEvent::PinchGesture(pinch) => self.follow(mouse, mouse, 1.0 + pinch.0),
            WindowEvent::CursorMoved(moved) => {
                *self.mouse = moved.position;
                if self.buttons.any_pressed([MouseButton::Middle, MouseButton::Right]) {
                    self.follow(mouse, moved.position, 1.0);
                }
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                self.buttons.press(click.button)
            }
            WindowEvent::MouseButtonInput(click) => self.buttons.release(click.button),
            WindowEvent::WindowFocused(change) if !change.focused => self.buttons.release_all(),
            _ => {}
        }
    }

    /// Brings what was under `from` to `to`, magnified by `factor`.
    fn follow(&mut self, from: Vec2, to: Vec2, factor: f32) {
        let frame = self.layout.frame.as_rect();
        let [from, to] =
            [from, to].map(|point| (point * self.layout.scale_factor - frame.min) / frame.size());
        let has_board = self.screen.is_page() || *self.screen.get() == Screen::BOARD;
        if has_board && Rect::new(0.0, 0.0, 1.0, 1.0).contains(from) {
            self.zoom.zoom(factor, from, self.layout.board.size);
            self.zoom.pan(to - from);
        }
    }
}
