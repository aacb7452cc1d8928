//! Selecting with the mouse or one finger. The panels see to their own buttons.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};
use sparkdoku_engine::Cell;

use super::{PanelAttention, held::Held};
use crate::{
    flow::Dialog,
    layout::Layout,
    rules::{Cells, Move, Pen},
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a press may wander, in logical pixels, and still be a tap on one cell.
const SLOP: f32 = 10.0;

/// A press that began on the board and has not ended.
struct Stroke {
    start: Vec2,
    latest: Vec2,
    cell: Cell,
    /// Whether it adds cells to the selection or takes them out.
    includes: bool,
    /// The selection that a finger makes once it is clear that no second one is coming.
    held_back: Option<Move>,
    /// It has stayed put with no modifier held.
    is_tap: bool,
}

#[derive(SystemParam)]
pub(super) struct Pointer<'w, 's> {
    stroke: Local<'s, Option<Stroke>>,
    last_tap: Local<'s, Option<(Cell, Duration)>>,
    time: Res<'w, Time<Real>>,
    layout: Res<'w, Layout>,
    dialog: Res<'w, Dialog>,
    panels: Res<'w, PanelAttention>,
    pen: Res<'w, Pen>,
    cells: Query<'w, 's, Cells>,
    moves: MessageWriter<'w, Move>,
}

impl Pointer<'_, '_> {
    pub fn handle(&mut self, event: &WindowEvent, held: &Held) {
        match event {
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                if click.state.is_pressed() {
                    self.press(held.mouse, held);
                    self.commit();
                } else {
                    self.release();
                }
            }
            WindowEvent::CursorMoved(moved) if held.buttons.pressed(MouseButton::Left) => {
                self.drag(moved.position)
            }
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started if held.fingers.is_empty() => self.press(touch.position, held),
                TouchPhase::Moved => self.drag(touch.position),
                TouchPhase::Ended => self.release(),
                // A second finger makes it a gesture, and a gesture is never an entry.
                TouchPhase::Started | TouchPhase::Canceled => *self.stroke = None,
            },
            WindowEvent::MouseWheel(_) | WindowEvent::PinchGesture(_) => *self.stroke = None,
            _ => {}
        }
    }

    fn press(&mut self, position: Vec2, held: &Held) {
        let covered = *self.dialog != Dialog::None
            || self.panels.covered.is_some_and(|area| area.contains(position));
        *self.stroke = self.layout.cell_at(position).filter(|_| !covered).map(|cell| {
            let extends = held.shift() || held.command();
            let includes = !held.command()
                || !self.cells.iter().any(|other| other.at.0 == cell && other.selected.0);
            let held_back =
                Some(if extends { Move::Include(cell, includes) } else { Move::Select(cell) });
            Stroke {
                held_back,
                start: position,
                latest: position,
                cell,
                includes,
                is_tap: !extends,
            }
        });
    }

    fn commit(&mut self) {
        self.moves.write_batch(self.stroke.as_mut().and_then(|stroke| stroke.held_back.take()));
    }

    fn drag(&mut self, position: Vec2) {
        let Some(stroke) = self.stroke.as_mut() else { return };
        if stroke.latest == stroke.start && position.distance(stroke.start) < SLOP {
            return;
        }
        self.moves.write_batch(stroke.held_back.take());
        // Small steps miss no cell however fast the pointer goes, and skipping each cell's corners
        // lets a diagonal stay a diagonal.
        let steps = (position.distance(stroke.latest) / 4.0).ceil();
        for step in 1..=steps as u32 {
            let point = stroke.latest.lerp(position, step as f32 / steps);
            if let Some(cell) = self.layout.cell_at(point).filter(|&cell| cell != stroke.cell) {
                let area = self.layout.board.cell_rect(cell).as_rect();
                if area.center().distance(point * self.layout.scale_factor) <= area.width() * 0.55 {
                    self.moves.write(Move::Include(cell, stroke.includes));
                    stroke.cell = cell;
                }
            }
        }
        stroke.latest = position;
        stroke.is_tap = false;
    }

    fn release(&mut self) {
        self.commit();
        let Some(Stroke { cell, is_tap: true, .. }) = self.stroke.take() else { return };
        let now = self.time.elapsed();
        let earlier = self.last_tap.replace((cell, now));
        self.moves.write(Move::UsePen);
        if self.pen.0.is_none()
            && earlier.is_some_and(|(same, at)| same == cell && now - at <= DOUBLE_CLICK)
        {
            self.moves.write(Move::SelectEqual(cell));
        }
    }
}
