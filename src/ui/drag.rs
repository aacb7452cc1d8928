//! Turns a drag across a page's board into the cells that it goes through.

use bevy::math::{Vec2, vec2};
use bevy_egui::egui::{Event, PointerButton, Pos2, Ui};
use sparkdoku_engine::Cell;

use crate::ui::{canvas::to_egui, layout::Layout};

/// Short enough to miss no cell however fast the pointer goes, in logical pixels.
const STEP: f32 = 2.0;

/// The part of a cell that a drag must go through.
#[derive(Clone, Copy, PartialEq)]
pub enum Hit {
    Anywhere,
    /// The diamond between the middles of its edges, so that a diagonal step passes its neighbours by.
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DragStep {
    Begin(Cell),
    Reach(Cell),
    End,
    /// The press has turned into a pinch, or was interrupted.
    Cancel,
}

/// Where the pointer is and the cell that it reached last, while a press that began on the board lasts.
#[derive(Default)]
pub struct Drag(Option<(Vec2, Cell)>);

impl Drag {
    /// Reads the events themselves, since a slow frame may hold a whole drag.
    pub fn steps(&mut self, ui: &Ui, layout: &Layout, hit: Hit) -> Vec<DragStep> {
        let logical = |point: Pos2| vec2(point.x, point.y) * layout.ui_scale;
        let mut steps = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.0) {
                (
                    Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. },
                    held,
                ) => {
                    let cell = layout.cell_at(logical(pos));
                    self.0 = cell.filter(|_| pressed).map(|cell| (logical(pos), cell));
                    match held {
                        _ if pressed => steps.extend(cell.map(DragStep::Begin)),
                        // A press that is cancelled ends far outside the window.
                        Some(_) if pos.x < -layout.window.max.x => steps.push(DragStep::Cancel),
                        Some((_, last)) => {
                            steps.extend(cell.filter(|&it| it != last).map(DragStep::Reach));
                            steps.push(DragStep::End);
                        }
                        None => {}
                    }
                }
                (Event::PointerMoved(pos), Some((from, mut last)))
                    if to_egui(layout.window).contains(pos) =>
                {
                    let count = (from.distance(logical(pos)) / STEP).ceil().max(1.0);
                    let points =
                        (0..=count as u32).map(|at| from.lerp(logical(pos), at as f32 / count));
                    for cell in points.filter_map(|point| cell_hit(layout, point, hit)) {
                        if std::mem::replace(&mut last, cell) != cell {
                            steps.push(DragStep::Reach(cell));
                        }
                    }
                    self.0 = Some((logical(pos), last));
                }
                _ => {}
            }
        }
        steps
    }
}

fn cell_hit(layout: &Layout, point: Vec2, hit: Hit) -> Option<Cell> {
    layout.cell_at(point).filter(|&cell| {
        let area = layout.board.cell_rect(cell).as_rect();
        let from_middle = (point * layout.scale_factor - area.center()).abs();
        hit == Hit::Anywhere || from_middle.element_sum() <= area.width() / 2.0
    })
}
