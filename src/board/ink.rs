//! What is written in each cell, and the shapes that say what colour alone must not.

use bevy::prelude::*;
use sparkdoku_engine::{Digit, DigitSet, Size, format::Symbols};

use super::{
    brush::{self, Brush},
    motion::Settles,
};
use crate::{
    flow::{Phase, Stage},
    rules::{At, Cells},
    theme::{Palette, Weight},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<At, Ink>().add_systems(
        Update,
        (describe, draw).chain().in_set(Phase::Present).after(brush::cut_stencils),
    );
}

const DIGIT_HEIGHT: f32 = 0.58;

/// What the cell's children show. They are made anew whenever this changes.
#[derive(Component, Default, PartialEq)]
struct Ink {
    digit: Option<Digit>,
    notes: DigitSet,
    given: bool,
    wrong: bool,
    clashing: bool,
    ring: bool,
}

fn describe(stage: Res<State<Stage>>, mut cells: Query<(Cells, &mut Ink)>) {
    for (cell, mut ink) in &mut cells {
        ink.set_if_neq(match stage.get() {
            Stage::Paused => Ink::default(),
            stage => Ink {
                digit: cell.value.0,
                notes: if cell.value.0.is_none() { cell.notes.0 } else { default() },
                given: cell.given,
                wrong: cell.wrong.0,
                clashing: cell.clashing.0,
                ring: cell.selected.0 && *stage != Stage::Solved,
            },
        });
    }
}

fn draw(
    brush: Brush,
    palette: Res<Palette>,
    cells: Query<(Entity, Ref<Ink>)>,
    mut commands: Commands,
) {
    let all_outdated = brush.layout.is_changed() || palette.is_changed();
    for (entity, ink) in cells.iter().filter(|(_, ink)| all_outdated || ink.is_changed()) {
        commands.entity(entity).despawn_children().with_children(|cell| {
            draw_digit(cell, &ink, &brush, &palette);
            for digit in ink.notes.iter() {
                let area = note_area(brush.cell(), brush.layout.board.size, digit);
                let pixels = note_pixels(area, brush.cell());
                // Tiny dark strokes wash out on a light cell.
                let weight = if pixels < 14.0 && !palette.is_dark {
                    Weight::SemiBold
                } else {
                    Weight::Regular
                };
                cell.spawn(brush.text(
                    Symbols::FromOne.text(digit),
                    area,
                    pixels,
                    weight,
                    palette.soft_ink,
                ));
            }
            if ink.wrong {
                cell.spawn(brush.shape(
                    brush.stencils.flag.clone(),
                    brush.flag_area(),
                    palette.wrong,
                ));
            }
            if ink.clashing {
                cell.spawn(brush.shape(default(), underline_area(&brush), palette.wrong));
            }
            if ink.ring {
                cell.spawn(brush.shape(
                    brush.stencils.ring.clone(),
                    brush.ring_area(),
                    palette.accent,
                ));
            }
        });
    }
}

fn draw_digit(cell: &mut ChildSpawnerCommands, ink: &Ink, brush: &Brush, palette: &Palette) {
    let Some(digit) = ink.digit else { return };
    let (weight, colour) =
        if ink.given { (Weight::SemiBold, palette.ink) } else { (Weight::Regular, palette.accent) };
    let colour = if ink.wrong || ink.clashing { palette.wrong } else { colour };
    let pixels = brush.cell().height() as f32 * DIGIT_HEIGHT;
    cell.spawn((
        Settles,
        brush.text(Symbols::FromOne.text(digit), brush.cell(), pixels, weight, colour),
    ));
}

/// Each digit has a fixed place, in a grid shaped like a box.
fn note_area(cell: IRect, size: Size, digit: Digit) -> IRect {
    let grid = ivec2(size.box_columns() as i32, size.box_rows() as i32);
    let slot = (cell.size() - 2 * (cell.width() / 16)) / grid;
    let at = ivec2(digit.index() as i32 % grid.x, digit.index() as i32 / grid.x);
    let min = (cell.size() - slot * grid) / 2 + at * slot;
    IRect::from_corners(min, min + slot)
}

/// Small cells give their notes all the room that there is; large ones can afford some air.
fn note_pixels(area: IRect, cell: IRect) -> f32 {
    let fills_slot = area.size().min_element() as f32 * 1.05;
    fills_slot.min((cell.height() as f32 * 0.23).max(11.0))
}

fn underline_area(brush: &Brush) -> IRect {
    let side = brush.cell().width();
    let (inset, top) = (side * 3 / 10, side * 13 / 16);
    IRect::new(inset, top, side - inset, top + (side / 24).max(brush.layout.board.thin))
}
