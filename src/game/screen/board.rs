//! Draws the game's cells, behind the fireworks.

use bevy::prelude::*;
use bevy_egui::egui::LayerId;
use sparkdoku_draw::{CellView, Highlights};
use sparkdoku_engine::CellSet;

use super::animation::{Ripple, Settling};
use crate::{
    app::{schedule::Phase, screens::game_is_in_sight, settings::Settings},
    game::{
        overlay::{Overlay, ShownHint},
        play::{Cells, Controller, Game, Sight, Stage},
    },
    ui::{
        board::paint_board, cameras::BackContext, canvas::Dimming, kept_picture::KeptPicture,
        layout::Layout, theme::Colours,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(Phase::Present).run_if(resource_exists::<Game>.and_then(game_is_in_sight)),
    );
}

/// What the picture depends on, beside the resources that tell when they have changed.
#[derive(PartialEq)]
struct Shown {
    cells: Vec<CellView>,
    highlights: Highlights,
    lit: CellSet,
    names_cells: bool,
    has_step: bool,
}

fn draw(
    mut back: BackContext,
    (layout, palette, settings): (Res<Layout>, Res<Colours>, Res<Settings>),
    (game, stage, overlay): (Res<Game>, Res<State<Stage>>, Res<Overlay>),
    (controller, dimming, sight): (Res<Controller>, Res<Dimming>, Res<Sight>),
    cells: Query<(Cells, Option<&Settling>, Option<&Ripple>)>,
    (mut picture, mut last_shown): (Local<KeptPicture>, Local<Option<Shown>>),
) {
    let (mut view, is_solved) = (settings.board_view(game.rules()), *stage.get() == Stage::Solved);
    for (cell, settling, ripple) in cells.iter().filter(|_| *stage.get() != Stage::Paused) {
        let (selected, mut marks) = (cell.selected.0 && !is_solved, cell.marks());
        if is_solved {
            (marks.paints, marks.pen) = default();
        }
        if controller.notes_hidden {
            marks.notes = default();
        }
        view[cell.at.0] = CellView {
            selected,
            wrong: cell.feedback.wrong,
            clashing: cell.feedback.clashing,
            marked: overlay.marked.contains(cell.at.0),
            pending: controller.is_typing_number() && selected && !cell.given,
            growth: settling.map_or(0.0, Settling::growth),
            ripple: ripple.map_or(0.0, Ripple::height),
            ..marks.view(cell.given)
        };
    }
    view.lit = Some(sight.lit);
    controller.show_trace(&mut view);
    view.step = overlay.hint.as_ref().and_then(ShownHint::step_view);
    if !overlay.names_cells && matches!(stage.get(), Stage::Playing | Stage::Generating) {
        view.highlights = settings.highlights(&view, controller.held);
    }
    let painter = back.get_mut().layer_painter(LayerId::background());
    let shown = Shown {
        cells: game.shape().cells().map(|cell| view[cell]).collect(),
        highlights: view.highlights,
        lit: sight.lit,
        names_cells: overlay.names_cells,
        has_step: view.step.is_some(),
    };
    let has_changed = last_shown.as_ref() != Some(&shown)
        || (shown.has_step && overlay.is_changed())
        || (layout.is_changed() || palette.is_changed() || dimming.is_changed())
        || (settings.is_changed() || game.is_changed());
    picture.show(&painter, has_changed, || {
        paint_board(&painter, &layout, &dimming.apply_to(&palette), &view, shown.names_cells)
    });
    *last_shown = Some(shown);
}
