//! Turns a drag across the board into the cells of a cage or a region.

use bevy::math::{Vec2, vec2};
use bevy_egui::egui::{Event, PointerButton, Pos2, Ui};

use super::edit::Edit;
use crate::ui::{canvas::to_egui, layout::Layout};

/// Short enough to miss no cell however fast the pointer goes, in logical pixels.
const STEP: f32 = 2.0;

/// Where the pointer is, while a press that began on the board lasts.
#[derive(Default)]
pub(super) struct Drag(Option<Vec2>);

impl Drag {
    /// Reads the events themselves, since a slow frame may hold a whole drag.
    pub fn edits(&mut self, ui: &Ui, layout: &Layout) -> Vec<Edit> {
        let logical = |point: Pos2| vec2(point.x, point.y) * layout.ui_scale;
        let mut edits = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match (event, self.0) {
                (Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }, _) => {
                    let cell = layout.cell_at(logical(pos)).filter(|_| pressed);
                    self.0 = cell.map(|_| logical(pos));
                    edits.extend(cell.map(Edit::Select));
                }
                // A press that turns into a pinch ends far outside the window.
                (Event::PointerMoved(pos), Some(from)) if to_egui(layout.window).contains(pos) => {
                    let steps = (from.distance(logical(pos)) / STEP).ceil().max(1.0);
                    let points =
                        (0..=steps as u32).map(|at| from.lerp(logical(pos), at as f32 / steps));
                    let mut cells =
                        Vec::from_iter(points.filter_map(|point| layout.cell_at(point)));
                    cells.dedup();
                    let is_new = |cell: &_| layout.cell_at(from) != Some(*cell);
                    edits.extend(cells.into_iter().filter(is_new).map(Edit::Extend));
                    self.0 = Some(logical(pos));
                }
                _ => {}
            }
        }
        edits
    }
}
