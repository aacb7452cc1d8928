//! What is written in each cell, and the shapes that say what colour alone must not.

use bevy::prelude::*;
use sparkdoku_engine::Digit;

use super::{
    brush::{self, Brush},
    motion::Settles,
    pencil::Note,
};
use crate::{
    flow::{Phase, Stage},
    input::PendingOne,
    rules::{At, Cells, Feedback, Paint},
    settings::Settings,
    theme::{Palette, Weight},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<At, Ink>().add_systems(
        Update,
        (describe, draw).chain().in_set(Phase::Present).after(brush::cut_stencils),
    );
}

const DIGIT_HEIGHT: f32 = 0.58;

/// What the cell's children show, but for its notes. They are made anew whenever this changes.
#[derive(Component, Default, PartialEq)]
struct Ink {
    digit: Option<Digit>,
    paint: Option<Paint>,
    feedback: Feedback,
    given: bool,
    ring: bool,
    /// A typed 1 is waiting for its second numeral.
    pending: bool,
}

fn describe(
    stage: Res<State<Stage>>,
    pending: Res<PendingOne>,
    mut cells: Query<(Cells, &mut Ink)>,
) {
    for (cell, mut ink) in &mut cells {
        let pending = pending.is_waiting() && cell.selected.0 && !cell.given;
        ink.set_if_neq(match stage.get() {
            Stage::Paused => Ink::default(),
            stage => Ink {
                digit: cell.value.0.filter(|_| !pending),

                paint: cell.colour.0.filter(|_| *stage != Stage::Solved),
                feedback: *cell.feedback,
                given: cell.given,
                ring: cell.selected.0 && *stage != Stage::Solved,
                pending,
            },
        });
    }
}

fn draw(
    brush: Brush,
    palette: Res<Palette>,
    settings: Res<Settings>,
    cells: Query<(Entity, Ref<Ink>, Option<&Children>)>,
    drawn: Query<Entity, Without<Note>>,
    mut commands: Commands,
) {
    let all_outdated = brush.metrics.is_changed() || palette.is_changed() || settings.is_changed();
    for (entity, ink, children) in
        cells.iter().filter(|(_, ink, _)| all_outdated || ink.is_changed())
    {
        drawn
            .iter_many(children.into_iter().flatten())
            .for_each(|old| commands.entity(old).despawn());
        commands.entity(entity).with_children(|cell| {
            let drawing =
                Drawing { ink: &ink, brush: &brush, palette: &palette, settings: &settings };
            drawing.digit(cell);

            drawing.shapes(cell);
        });
    }
}

struct Drawing<'a, 'w> {
    ink: &'a Ink,
    brush: &'a Brush<'w>,
    palette: &'a Palette,
    settings: &'a Settings,
}

impl Drawing<'_, '_> {
    fn digit(&self, cell: &mut ChildSpawnerCommands) {
        let Self { ink, brush, palette, settings } = *self;
        let pixels = brush.metrics.cell as f32 * DIGIT_HEIGHT;
        if ink.pending {
            cell.spawn(brush.text("1_", brush.cell(), pixels, Weight::Regular, palette.soft_ink));
        }
        let Some(digit) = ink.digit else { return };
        let (weight, colour) = if ink.given {
            (Weight::SemiBold, palette.ink)
        } else {
            (Weight::Regular, palette.accent)
        };
        let colour = if ink.feedback == Feedback::default() { colour } else { palette.wrong };
        let symbol = settings.symbols_for(brush.metrics.size).text(digit);
        cell.spawn((Settles, brush.text(symbol, brush.cell(), pixels, weight, colour)));
    }

    fn shapes(&self, cell: &mut ChildSpawnerCommands) {
        let Self { ink, brush, palette, .. } = *self;
        let side = brush.metrics.cell;
        if let Some(paint) = ink.paint {
            // As many dashes as the colour's number, for eyes that cannot tell two of them apart.
            let (count, gap) = (paint as i32 + 1, (side / 24).max(1));
            let edge = |nth: i32| nth * (side + gap) / count;
            for nth in 0..count {
                let dash =
                    IRect::new(edge(nth), side - (side / 11).max(2), edge(nth + 1) - gap, side);
                cell.spawn(brush.shape(default(), dash, paint.into()));
            }
        }
        if ink.feedback.wrong {
            cell.spawn(brush.shape(
                brush.stencils.flag.clone(),
                brush.metrics.flag(),
                palette.wrong,
            ));
        }
        if ink.feedback.clashing {
            let (inset, top) = (side * 3 / 10, side * 13 / 16);
            let underline =
                IRect::new(inset, top, side - inset, top + (side / 24).max(brush.metrics.thin));
            cell.spawn(brush.shape(default(), underline, palette.wrong));
        }
        if ink.ring {
            cell.spawn(brush.ring(palette.accent));
        }
    }
}
