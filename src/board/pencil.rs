//! Draws the notes. Text is dear to lay out, so a note is kept for as long as it is right.

use bevy::prelude::*;
use sparkdoku_engine::{Digit, format::Symbols};

use super::{
    brush::{self, Brush},
    notes::{self, PlacedNote},
    spotlight::Spotlight,
};
use crate::{
    flow::{Phase, Stage},
    input::PendingOne,
    rules::{At, Cells, Notes},
    settings::Settings,
    theme::{Palette, Weight},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<At, Pencil>().add_systems(
        Update,
        (describe, draw).chain().in_set(Phase::Present).after(brush::cut_stencils),
    );
}

/// The notes that a cell shows.
#[derive(Component, Default, PartialEq)]
struct Pencil {
    notes: Notes,
    lit: Option<Digit>,
}

/// Marks a child of a cell as a note's text or its badge.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Note {
    placed: PlacedNote,
    is_lit: bool,
}

fn describe(
    stage: Res<State<Stage>>,
    spotlight: Res<Spotlight>,
    pending: Res<PendingOne>,
    mut cells: Query<(Cells, &mut Pencil)>,
) {
    for (cell, mut pencil) in &mut cells {
        let is_covered = cell.value.0.is_some()
            || pending.is_waiting() && cell.selected.0
            || spotlight.annotated.contains(cell.at.0)
            || *stage.get() == Stage::Paused;
        let notes = if is_covered { default() } else { *cell.notes };
        let lit = spotlight.note.filter(|&digit| notes.all().contains(digit));
        pencil.set_if_neq(Pencil { notes, lit });
    }
}

fn draw(
    brush: Brush,
    palette: Res<Palette>,
    settings: Res<Settings>,
    cells: Query<(Entity, Ref<Pencil>, Option<&Children>)>,
    drawn: Query<(Entity, &Note)>,
    mut commands: Commands,
) {
    let all_outdated = brush.metrics.is_changed() || palette.is_changed() || settings.is_changed();
    let symbols = settings.symbols_for(brush.metrics.size);
    for (cell, pencil, children) in
        cells.iter().filter(|(_, pencil, _)| all_outdated || pencil.is_changed())
    {
        let places = notes::place(pencil.notes, settings.note_style, symbols, &brush.metrics);
        let wanted =
            places.iter().map(|&placed| Note { placed, is_lit: pencil.lit == Some(placed.digit) });
        let mut kept = Vec::new();
        for (old, &note) in drawn.iter_many(children.into_iter().flatten()) {
            if !all_outdated && wanted.clone().any(|wanted| wanted == note) {
                kept.push(note);
            } else {
                commands.entity(old).despawn();
            }
        }
        commands.entity(cell).with_children(|cell| {
            for note in wanted.filter(|note| !kept.contains(note)) {
                note.spawn(cell, &brush, &palette, symbols);
            }
        });
    }
}

impl Note {
    fn spawn(
        self,
        cell: &mut ChildSpawnerCommands,
        brush: &Brush,
        palette: &Palette,
        symbols: Symbols,
    ) {
        let PlacedNote { digit, area, pixels, is_centre } = self.placed;
        // Tiny dark strokes wash out on a light cell.
        let is_faint = pixels < 14.0 && !palette.is_dark;
        let weight = if self.is_lit || is_faint { Weight::SemiBold } else { Weight::Regular };
        let mut colour = if is_centre { palette.accent } else { palette.soft_ink };
        if self.is_lit {
            cell.spawn((self, brush.shape(brush.stencils.badge.clone(), area, palette.accent)));
            colour = palette.on_accent;
        }
        cell.spawn((self, brush.text(symbols.text(digit), area, pixels, weight, colour)));
    }
}
