//! One game in the list: its picture, its three lines, and the question before it is removed.

use bevy_egui::egui::{self, Align2, vec2};
use sparkdoku_draw::{BoardShape, BoardView, Geometry, Palette, Weight};
use sparkdoku_engine::Rules;

use super::text;
use crate::{
    app::settings::Settings,
    game::{descriptions, saved::StoredGame},
    ui::{
        board::paint_shapes,
        icons::Icon,
        labels,
        layout::{GAP, ROW},
        widgets::{ButtonStyle, Widgets, columns},
    },
};

/// In points.
pub(super) const HEIGHT: f32 = 92.0;

pub(super) enum Pressed {
    Open,
    AskToRemove,
    Keep,
    Remove,
}

pub(super) fn show(
    widgets: &mut Widgets,
    area: egui::Rect,
    game: &StoredGame,
    rules: &Rules,
    is_on_board: bool,
    settings: &Settings,
) -> Option<Pressed> {
    let can_go = !is_on_board && !game.solved;
    let (main, end) =
        area.split_left_right_at_x(area.right() - if can_go { ROW + GAP / 2.0 } else { 0.0 });
    let lines = text::lines(game, is_on_board, settings);
    widgets.tile(area);
    let opens = widgets
        .blank_button(main, (&game.id, "open"), &labels::list(lines.clone()), ButtonStyle::Quiet)
        .clicked();
    if widgets.ui.is_rect_visible(area) {
        thumbnail(
            widgets,
            egui::Rect::from_min_size(
                area.min + vec2(14.0, 14.0),
                egui::Vec2::splat(HEIGHT - 28.0),
            ),
            game,
            rules,
        );
    }
    for (nth, line) in lines.iter().enumerate() {
        let (style, colour) = if nth == 0 {
            ((15.0, Weight::SemiBold), widgets.palette.ink)
        } else {
            ((13.0, Weight::Regular), widgets.palette.soft_ink)
        };
        let start = area.min + vec2(HEIGHT + 2.0, 26.0 + 20.0 * nth as f32);
        widgets.line_within(start, main.right() - GAP - start.x, line, style, colour);
    }
    if can_go {
        let button = egui::Rect::from_center_size(end.center(), egui::Vec2::splat(ROW));
        let is_pressed = widgets.icon_button(
            button,
            (&game.id, "end"),
            (Icon::Close, tr!("remove")),
            ButtonStyle::Quiet,
        );
        if is_pressed {
            return Some(Pressed::AskToRemove);
        }
    }
    opens.then_some(Pressed::Open)
}

/// Keep takes the place and the focus of the button that asked, so a double press removes nothing.
pub(super) fn confirm(
    widgets: &mut Widgets,
    area: egui::Rect,
    game: &StoredGame,
) -> Option<Pressed> {
    widgets.ui.painter().rect_filled(area, 10, widgets.palette.wrong_cell);
    let inside = area.shrink(GAP);
    widgets.label_in(
        inside.with_max_y(inside.bottom() - ROW),
        Align2::LEFT_TOP,
        &tr!("remove-question", game = descriptions::stored_game(game)),
        (15.0, Weight::Medium),
        widgets.palette.ink,
    );
    let [left, right] = columns(inside.with_min_y(inside.bottom() - ROW), GAP);
    let remove = widgets.button(left, tr!("remove"), ButtonStyle::Plain).clicked();
    let keep =
        widgets.blank_button(right, (&game.id, "end"), tr!("keep"), ButtonStyle::Plain).clicked();
    widgets.label_button(right, tr!("keep"), ButtonStyle::Plain);
    remove.then_some(Pressed::Remove).or(keep.then_some(Pressed::Keep))
}

/// Cells are whole pixels, so boards differ a little in size. One border takes up the difference.
fn thumbnail(widgets: &Widgets, area: egui::Rect, game: &StoredGame, rules: &Rules) {
    let (size, scale, palette) = (rules.size(), widgets.ui.pixels_per_point(), widgets.palette);
    let cell = (area.width() * scale / size.side() as f32).round() as i32;
    // The larger scale makes every size's digits dots.
    let board = Geometry {
        size,
        corner: [0, 0],
        cell,
        thin: 0,
        thick: scale.round() as i32,
        scale: 3.0 * scale,
        has_boxes: BoardShape::from(rules).has_boxes,
        outside: [0.0; 4],
    };
    let corner = (area.center() * scale - board.outline().size() / 2.0).round();
    let board = Geometry { corner: [corner.x as i32, corner.y as i32], ..board };
    let soft = Palette { ink: palette.soft_ink, box_line: palette.thin_line, ..palette.clone() };
    widgets.ui.painter().rect_filled(area.expand(4.0), 3, palette.thin_line);
    let mut view = BoardView::of_digits(&game.setup.clues, &game.board);
    view.rules = rules;
    // Clues outside the grid are left out.
    paint_shapes(
        &widgets.ui.painter().with_clip_rect(area.expand(2.0)),
        view.shapes(&board, &soft),
    );
}
