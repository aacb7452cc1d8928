//! Keeps the layout on the game's board, and the player's moves in sight on a zoomed one.

use bevy::prelude::*;
use sparkdoku_engine::CellSet;

use crate::{
    app::{schedule::Phase, screens::Screen},
    game::play::{
        Action, Applied, At, Controller, Game, Move, Notes, Paints, PenMarks, PenMove, Value,
    },
    ui::layout::{ShownBoard, Zoom},
};

pub(super) fn plugin(app: &mut App) {
    let is_shown = resource_exists::<Game>.and_then(|screen: Res<State<Screen>>| !screen.is_page());
    app.add_systems(Update, (set_board, keep_in_view).in_set(Phase::Validate).run_if(is_shown));
}

fn set_board(game: Res<Game>, mut board: ResMut<ShownBoard>) {
    board.set_if_neq(ShownBoard::of_game(game.rules()));
}

/// Neither the selection nor a change to the board may happen out of sight.
fn keep_in_view(
    game: Res<Game>,
    controller: Res<Controller>,
    mut moves: MessageReader<Move>,
    mut applied: MessageReader<Applied>,
    digits: Query<&At, Changed<Value>>,
    marks: Query<&At, Or<(Changed<Notes>, Changed<Paints>, Changed<PenMarks>)>>,
    mut zoom: ResMut<Zoom>,
) {
    let steps =
        |it: &&Move| matches!(it, Move::Step { .. } | Move::Pen(PenMove::ToggleAtCursor(_)));
    let stepped = moves.read().filter(steps).count() > 0;
    // Filling notes changes every cell, and is no reason to zoom out.
    let acted = applied
        .read()
        .filter(|it| !matches!(it.0, Action::FillNotes { .. } | Action::UpdateNotes { .. }))
        // The board must hold still under the pen.
        .filter(|it| !matches!(it.0, Action::Draw { .. }))
        .count()
        > 0;
    if game.is_changed() {
        *zoom = Zoom::default();
        return;
    }
    if acted {
        // The notes that an entry takes with it matter less than the entry.
        let digits: CellSet = digits.iter().map(|at| at.0).collect();
        let changed =
            if digits.is_empty() { marks.iter().map(|at| at.0).collect() } else { digits };
        zoom.reveal(changed, game.size());
    }
    if let Some(cell) = controller.cursor.filter(|_| stepped) {
        zoom.reveal(cell.into(), game.size());
    }
}
