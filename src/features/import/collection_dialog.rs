//! A collection's list. Only the rows in view are laid out, however many there are.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, vec2};
use sparkdoku_converter::Listed;
use sparkdoku_draw::Weight;

use super::collection::{Collection, describe_fault, load_imported, warn_of_drawings};
use crate::{
    app::{notices::Notices, screens::Screen},
    game::{descriptions, load::LoadGame},
    platform::translate,
    ui::{
        canvas::{Canvas, Card},
        labels,
        layout::ROW,
        widgets::{ButtonStyle, Widgets},
    },
};

const PITCH: f32 = ROW + 4.0;

pub(super) fn show(
    mut canvas: Canvas,
    mut collection: ResMut<Collection>,
    mut notices: ResMut<Notices>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let mut chosen = None;
    let [next] =
        canvas.dialog(Card::Large, tr!("collection"), [tr!("next-unsolved")], |widgets| {
            let count = collection.listed.len();
            widgets.paragraph(&labels::dotted([
                Some(tr!("puzzle-count", count = count - collection.unreadable)),
                (collection.unreadable > 0)
                    .then(|| tr!("unreadable-count", count = collection.unreadable)),
            ]));
            let (list, window) = (widgets.row(count as f32 * PITCH), widgets.ui.clip_rect());
            page_by_keys(widgets, window.height(), list.height());
            // A row to spare at each end is where Tab goes next.
            let row_at = |y: f32| (((y - list.top()) / PITCH).max(0.0) as usize).min(count);
            collection.in_view =
                row_at(window.top() - PITCH)..row_at(window.bottom() + 2.0 * PITCH);
            for at in collection.in_view.clone() {
                let place = egui::Rect::from_min_size(
                    list.min + vec2(0.0, at as f32 * PITCH),
                    vec2(list.width() - 8.0, ROW),
                );
                chosen = chosen.or(row(widgets, place, at, &collection).then_some(at));
            }
        })?;
    let chosen = if next { collection.next() } else { chosen };
    if let Some(listed) = chosen.map(|at| &collection.listed[at])
        && let Some(game) = listed.game()
    {
        warn_of_drawings(listed, &mut notices);
        loads.write(load_imported(game));
        canvas.open(Screen::BOARD);
    }
    Ok(())
}

fn page_by_keys(widgets: &Widgets, page: f32, whole: f32) {
    let keys =
        [(Key::PageUp, page), (Key::PageDown, -page), (Key::Home, whole), (Key::End, -whole)];
    let by: f32 = widgets
        .ui
        .input(|input| keys.iter().map(|&(key, by)| input.num_presses(key) as f32 * by).sum());
    if by != 0.0 {
        widgets.ui.scroll_with_delta(vec2(0.0, by));
    }
}

/// Whether it was pressed.
fn row(widgets: &mut Widgets, area: egui::Rect, at: usize, collection: &Collection) -> bool {
    let (listed, palette) = (&collection.listed[at], widgets.palette);
    let (number, text) = ((at + 1).to_string(), describe(listed));
    if matches!(listed, Listed::Unreadable(_)) {
        widgets.banner(area, &number, &text, (palette.wrong_cell, palette.wrong));
        return false;
    }
    let mark: &str = if collection.is_solved(at) { tr!("solved-mark") } else { "" };
    let pressed = widgets
        .blank_button(
            area,
            at,
            &tr!("collection-row", number = at + 1, puzzle = text.as_str(), mark = mark),
            ButtonStyle::Plain,
        )
        .clicked();
    let indent = 14.0 + 9.5 * collection.listed.len().to_string().len() as f32;
    widgets.text(
        area.left_center() + vec2(indent, 0.0),
        Align2::RIGHT_CENTER,
        &number,
        (15.0, Weight::Medium),
        palette.ink,
    );
    let inside = area.shrink2(vec2(12.0, 2.0));
    let taken = widgets.label_in(
        inside,
        Align2::RIGHT_CENTER,
        mark,
        (13.0, Weight::Medium),
        palette.accent,
    );
    let room = inside.with_min_x(area.left() + indent + 14.0).with_max_x(taken.left() - 4.0);
    widgets.label_in(room, Align2::LEFT_CENTER, &text, (14.0, Weight::Regular), palette.soft_ink);
    pressed
}

fn describe(listed: &Listed) -> String {
    let (&(kind, size), game, grade) = match listed {
        Listed::Puzzle { kind, game, grade, .. } => (kind, game, grade),
        Listed::Unreadable(cause) => return describe_fault(cause),
    };
    let grade = match grade {
        None => "…".into(),
        Some(Ok(level)) => labels::level_of(kind, *level).into(),
        Some(Err(reason)) => translate(&reason.message()),
    };
    let kind = descriptions::kind_and_size(kind, &[], size);
    let is_begun = game.as_ref().is_some_and(|game| game.log.has_moves());
    labels::dotted([Some(kind), Some(grade), is_begun.then(|| tr!("begun").into())])
}
