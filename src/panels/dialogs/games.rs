//! The unfinished games, to take up again or to give up, and the solved ones, to review.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, StrokeKind, vec2};

use super::Showing;
use crate::{
    flow::Dialog,
    layout::{GAP, ROW},
    library::{Outcome, Shelf, StoredGame},
    panels::{
        canvas::{Canvas, Card},
        kit::{Kit, Look, columns},
    },
    review::Browse,
    save::Slot,
    settings::Settings,
    switch::Switch,
    theme::Weight,
    words,
};

const ROW_HEIGHT: f32 = 84.0;

#[derive(Default)]
pub(super) struct List {
    games: Vec<StoredGame>,
    shows_solved: bool,
    /// The game whose removal waits for a second press.
    doubted: Option<usize>,
}

enum Pressed {
    Open,
    Doubt,
    Keep,
    Remove,
}

pub(super) fn show(
    mut canvas: Canvas,
    showing: Res<Showing>,
    slot: Res<Slot>,
    settings: Res<Settings>,
    mut list: Local<List>,
    mut shelf: Shelf,
    mut switches: MessageWriter<Switch>,
    mut browsing: MessageWriter<Browse>,
) -> Result {
    if showing.is_changed() {
        *list = List { games: StoredGame::all(&mut shelf), ..default() };
    }
    let mut pressed = None;
    canvas.dialog(Card::Large, words::GAMES, [words::CLOSE], |kit| {
        kit.tabs(words::GAMES, &[false, true], &mut list.shows_solved, words::kind_of_list);
        for (at, game) in
            list.games.iter().enumerate().filter(|(_, game)| game.solved == list.shows_solved)
        {
            let area = kit.row(ROW_HEIGHT);
            let press = if list.doubted == Some(at) {
                confirm(kit, area, game)
            } else {
                entry(kit, area, game, game.id == slot.id, &settings)
            };
            pressed = pressed.take().or(press.map(|press| (at, press)));
        }
        kit.paragraph(if list.shows_solved {
            words::ABOUT_SOLVED_GAMES
        } else {
            words::ABOUT_GAMES
        });
    })?;
    match pressed {
        Some((at, Pressed::Open)) if list.shows_solved => {
            _ = browsing.write(Browse::Open(list.games[at].id.clone()))
        }
        Some((at, Pressed::Open)) => {
            switches.write(Switch::Resume(list.games[at].clone().into()));
            canvas.open(Dialog::None);
        }
        Some((at, Pressed::Doubt)) => list.doubted = Some(at),
        Some((_, Pressed::Keep)) => list.doubted = None,
        Some((at, Pressed::Remove)) => {
            Outcome::give_up(&list.games[at], &mut shelf);
            *list = List { games: StoredGame::all(&mut shelf), ..default() };
        }
        None => {}
    }
    Ok(())
}

fn entry(
    kit: &mut Kit,
    area: egui::Rect,
    game: &StoredGame,
    is_on_board: bool,
    settings: &Settings,
) -> Option<Pressed> {
    let can_go = !is_on_board && !game.solved;
    let (main, end) =
        area.split_left_right_at_x(area.right() - if can_go { ROW + GAP / 2.0 } else { 0.0 });
    let lines = words::game_in_list(game, is_on_board, settings);
    let opens =
        kit.blank_button(main, (&game.id, "open"), &lines.join(", "), Look::Plain).clicked();
    if kit.ui.is_rect_visible(area) {
        thumbnail(
            kit,
            egui::Rect::from_min_size(
                area.min + vec2(10.0, 10.0),
                egui::Vec2::splat(ROW_HEIGHT - 20.0),
            ),
            game,
        );
    }
    for (nth, line) in lines.iter().enumerate() {
        let (style, colour) = if nth == 0 {
            ((15.0, Weight::Medium), kit.palette.ink)
        } else {
            ((13.0, Weight::Regular), kit.palette.soft_ink)
        };
        kit.text(
            area.min + vec2(ROW_HEIGHT + 2.0, 22.0 + 20.0 * nth as f32),
            Align2::LEFT_CENTER,
            line,
            style,
            colour,
        );
    }
    if can_go {
        let button = egui::Rect::from_center_size(
            end.center() + vec2(GAP / 4.0, 0.0),
            egui::Vec2::splat(ROW),
        );
        let doubt =
            kit.blank_button(button, (&game.id, "end"), words::REMOVE, Look::Quiet).clicked();
        kit.text(
            button.center(),
            Align2::CENTER_CENTER,
            "×",
            (22.0, Weight::Regular),
            kit.palette.soft_ink,
        );
        if doubt {
            return Some(Pressed::Doubt);
        }
    }
    opens.then_some(Pressed::Open)
}

/// Keep takes the place and the focus of the button that asked, so a double press removes nothing.
fn confirm(kit: &mut Kit, area: egui::Rect, game: &StoredGame) -> Option<Pressed> {
    kit.ui.painter().rect_filled(area, 10, kit.palette.wrong_cell);
    let inside = area.shrink(GAP);
    kit.text(
        inside.left_top(),
        Align2::LEFT_TOP,
        &words::remove_question(game),
        (15.0, Weight::Medium),
        kit.palette.ink,
    );
    let [left, right] = columns(inside.with_min_y(inside.bottom() - ROW), GAP);
    let remove = kit.button(left, words::REMOVE, Look::Plain).clicked();
    let keep = kit.blank_button(right, (&game.id, "end"), words::KEEP, Look::Plain).clicked();
    kit.label_button(right, words::KEEP, Look::Plain);
    remove.then_some(Pressed::Remove).or(keep.then_some(Pressed::Keep))
}

/// Digits are too small to read here, so givens are dark dots and the player's are in the accent.
fn thumbnail(kit: &Kit, area: egui::Rect, game: &StoredGame) {
    let (size, painter, palette) = (game.puzzle.size(), kit.ui.painter(), kit.palette);
    let cell = area.width() / size.side() as f32;
    painter.rect(area, 2, palette.cell, (1.0, palette.box_line), StrokeKind::Outside);
    for at in 1..size.side() {
        if at % size.box_columns() == 0 {
            painter.vline(area.left() + at as f32 * cell, area.y_range(), (1.0, palette.thin_line));
        }
        if at % size.box_rows() == 0 {
            painter.hline(area.x_range(), area.top() + at as f32 * cell, (1.0, palette.thin_line));
        }
    }
    for (at, _) in game.board.filled() {
        let (row, column) = size.shape().position(at);
        let centre = area.min + vec2(column as f32 + 0.5, row as f32 + 0.5) * cell;
        painter.circle_filled(
            centre,
            cell * 0.3,
            if game.puzzle[at].is_some() { palette.soft_ink } else { palette.accent },
        );
    }
}
