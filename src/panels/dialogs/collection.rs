//! A collection's list. Only the rows in view are laid out, however many there are.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, vec2};

use crate::{
    collection::{Collection, Listed},
    flow::Dialog,
    layout::ROW,
    panels::{
        canvas::{Canvas, Card},
        kit::{Kit, Look},
    },
    switch::Switch,
    theme::Weight,
    words,
};

const PITCH: f32 = ROW + 4.0;

pub(super) fn show(
    mut canvas: Canvas,
    mut collection: ResMut<Collection>,
    mut switches: MessageWriter<Switch>,
) -> Result {
    let mut chosen = None;
    let [_, next] = canvas.dialog(
        Card::Large,
        words::COLLECTION,
        [words::CLOSE, words::NEXT_UNSOLVED],
        |kit| {
            let count = collection.listed.len();
            kit.paragraph(&words::about_collection(
                count - collection.unreadable,
                collection.unreadable,
            ));
            let (list, window) = (kit.row(count as f32 * PITCH), kit.ui.clip_rect());
            page_by_keys(kit, window.height(), list.height());
            // A row to spare at each end is where Tab goes next.
            let row_at = |y: f32| (((y - list.top()) / PITCH).max(0.0) as usize).min(count);
            collection.in_view =
                row_at(window.top() - PITCH)..row_at(window.bottom() + 2.0 * PITCH);
            for at in collection.in_view.clone() {
                let place = egui::Rect::from_min_size(
                    list.min + vec2(0.0, at as f32 * PITCH),
                    vec2(list.width() - 8.0, ROW),
                );
                chosen = chosen.or(row(kit, place, at, &collection).then_some(at));
            }
        },
    )?;
    let chosen = if next { collection.next() } else { chosen };
    if let Some(game) = chosen.and_then(|at| collection.listed[at].game()) {
        switches.write(Switch::Bring(game.into()));
        canvas.open(Dialog::None);
    }
    Ok(())
}

fn page_by_keys(kit: &Kit, page: f32, whole: f32) {
    let keys =
        [(Key::PageUp, page), (Key::PageDown, -page), (Key::Home, whole), (Key::End, -whole)];
    let by: f32 = kit
        .ui
        .input(|input| keys.iter().map(|&(key, by)| input.num_presses(key) as f32 * by).sum());
    if by != 0.0 {
        kit.ui.scroll_with_delta(vec2(0.0, by));
    }
}

/// Whether it was pressed.
fn row(kit: &mut Kit, area: egui::Rect, at: usize, collection: &Collection) -> bool {
    let (listed, palette) = (&collection.listed[at], kit.palette);
    let (number, text) = ((at + 1).to_string(), words::in_collection(listed));
    if matches!(listed, Listed::Unreadable(_)) {
        kit.remark(area, &number, &text, (palette.wrong_cell, palette.wrong));
        return false;
    }
    let mark = if collection.is_solved(at) { words::SOLVED_MARK } else { "" };
    let pressed =
        kit.blank_button(area, at, &format!("{number}, {text} {mark}"), Look::Plain).clicked();
    let indent = 14.0 + 9.5 * collection.listed.len().to_string().len() as f32;
    kit.text(
        area.left_center() + vec2(indent, 0.0),
        Align2::RIGHT_CENTER,
        &number,
        (15.0, Weight::Medium),
        palette.ink,
    );
    kit.text(
        area.left_center() + vec2(indent + 14.0, 0.0),
        Align2::LEFT_CENTER,
        &text,
        (14.0, Weight::Regular),
        palette.soft_ink,
    );
    kit.text(
        area.right_center() - vec2(12.0, 0.0),
        Align2::RIGHT_CENTER,
        mark,
        (13.0, Weight::Medium),
        palette.accent,
    );
    pressed
}
