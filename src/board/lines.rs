//! The grid's lines, which are what shows between the cells laid on top.

use bevy::prelude::*;

use super::{brush::Brush, depth};
use crate::{flow::Phase, layout::Layout, rules::Game, theme::Palette};

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Layout>.or_else(resource_changed::<Palette>);
    app.add_systems(
        Update,
        draw.in_set(Phase::Present).run_if(resource_exists::<Game>.and_then(outdated)),
    );
}

#[derive(Component)]
struct Lines;

fn draw(
    brush: Brush,
    palette: Res<Palette>,
    old: Query<Entity, With<Lines>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let board = brush.layout.board;
    commands.spawn((Lines, brush.block(board.outline(), palette.box_line, depth::BOX_LINES)));
    for inside in board.boxes() {
        commands.spawn((Lines, brush.block(inside, palette.thin_line, depth::THIN_LINES)));
    }
    if board.outline() != brush.layout.frame {
        let window = IRect::from_corners(IVec2::ZERO, brush.layout.pixels());
        let frame = brush.layout.frame;
        // Sprites cannot be clipped, so a zoomed board is covered where it passes its frame.
        for (outer, inner, colour) in [
            (window.union(frame), frame, palette.page),
            (frame, frame.inflate(-board.thick), palette.box_line),
        ] {
            for strip in strips_between(outer, inner) {
                commands.spawn((Lines, brush.block(strip, colour, depth::FRAME)));
            }
        }
        for bar in position_bars(frame, board.outline(), 2 * board.thick) {
            commands.spawn((Lines, brush.block(bar, palette.accent, depth::FRAME + 1.0)));
        }
    }
}

fn strips_between(outer: IRect, inner: IRect) -> [IRect; 4] {
    [
        IRect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        IRect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        IRect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        IRect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}

/// Bars along the frame's bottom and right edges, which show what part of the board is in sight.
fn position_bars(frame: IRect, board: IRect, width: i32) -> [IRect; 2] {
    let [min, max] = [frame.min, frame.max]
        .map(|edge| frame.min + (edge - board.min) * frame.size() / board.size());
    [
        IRect::new(min.x, frame.max.y - width, max.x, frame.max.y),
        IRect::new(frame.max.x - width, min.y, frame.max.x, max.y),
    ]
}
