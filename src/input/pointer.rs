//! The mouse and the finger, on the board. The panels see to their own buttons.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::PanelAttention;
use crate::{flow::Dialog, layout::Layout, rules::Move};

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    mouse: Local<'s, Option<Vec2>>,
    layout: Res<'w, Layout>,
    dialog: Res<'w, Dialog>,
    panels: Res<'w, PanelAttention>,
    moves: MessageWriter<'w, Move>,
}

impl Pointer<'_, '_> {
    pub fn handle(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::CursorMoved(moved) => *self.mouse = Some(moved.position),
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                if let (MouseButton::Left, Some(position)) = (click.button, *self.mouse) {
                    self.press(position);
                }
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started => {
                self.press(touch.position);
            }
            _ => {}
        }
    }

    fn press(&mut self, position: Vec2) {
        let covered = self.panels.covered.is_some_and(|area| area.contains(position));
        if *self.dialog == Dialog::None
            && !covered
            && let Some(cell) = self.layout.board.cell_at(position * self.layout.scale_factor)
        {
            self.moves.write(Move::Select(cell));
        }
    }
}
