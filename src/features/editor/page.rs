//! The editor, which takes the whole window and puts its controls where the game has its own.

use bevy::prelude::*;
use bevy_egui::egui;
use sparkdoku_engine::{Diagnosis, Grid, Size, Symbols};

use super::{
    board,
    draft::Draft,
    edit::{Edit, Tool},
    from_photo::DigitKind,
    photo::{self, PhotoTexture},
    sum_keys, text,
};
use crate::{
    app::{notices::Notices, screens::Screen, settings::Settings},
    ui::{
        canvas::{Canvas, to_egui},
        drag::{Drag, DragStep, Hit},
        layout::{GAP, Layout, ROW},
        notice, page,
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets, columns, take_from_right},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    draft: Res<Draft>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut panels: ResMut<PanelState>,
    mut drag: Local<Drag>,
    mut texture: Local<PhotoTexture>,
    mut edits: MessageWriter<Edit>,
) -> Result {
    let size = draft.size();
    let (layout, symbols) = (canvas.layout.clone(), settings.one_key_symbols(size));
    let title = if draft.reading.is_some() { tr!("photo") } else { tr!("editor") };
    let closed = canvas.page(title, |widgets| {
        let pressed =
            widgets.board(&layout, &board::view(&draft, symbols), &text::cursor(&draft, symbols));
        match draft.tool {
            Tool::Digits => edits.write_batch(pressed.map(Edit::Select)),
            _ => edits.write_batch(
                drag.steps(widgets.ui, &layout, Hit::Anywhere).into_iter().filter_map(edit_of),
            ),
        };
        photo::mark_board(widgets, &layout, &draft);
        edits.write_batch(photo::show(widgets, &layout, &draft, &mut texture).map(Edit::Select));
        edits.write_batch(tools(widgets, to_egui(layout.modes), &draft));
        edits.write_batch(keys(widgets, &layout, &draft, symbols));
        edits.write_batch(actions(widgets, to_egui(layout.actions), &draft));
        let strip = strip(widgets, &layout, draft.tool);
        edits.write_batch(match draft.typed.from_photo {
            Some(_) => corrections(widgets, strip, &draft),
            None => sizes(widgets, strip, &draft),
        });
        verdict(widgets, page::status(&layout), &draft, symbols);
        notice::card(widgets, &layout, &mut notices, &mut panels);
        page::heading(widgets, &layout, title)
    })?;
    canvas.open(closed.then_some(Screen::BOARD));
    Ok(())
}

fn edit_of(step: DragStep) -> Option<Edit> {
    match step {
        DragStep::Begin(cell) => Some(Edit::Select(cell)),
        DragStep::Reach(cell) => Some(Edit::Extend(cell)),
        DragStep::End | DragStep::Cancel => None,
    }
}

fn tools(widgets: &mut Widgets, mut row: egui::Rect, draft: &Draft) -> Option<Edit> {
    let toggle = take_from_right(&mut row, 88.0);
    let tools = (&[Tool::Digits, Tool::Cages, Tool::Regions][..], draft.tool);
    let tool =
        widgets.choice(row.with_max_x(row.right() - GAP), tr!("tool"), tools, |tool| match tool {
            Tool::Digits => tr!("tool-digits"),
            Tool::Cages => tr!("tool-cages"),
            Tool::Regions => tr!("tool-regions"),
        });
    let toggled = widgets.toggle(toggle, tr!("diagonals"), draft.typed.rules.diagonals);
    tool.map(Edit::Use).or(toggled.then_some(Edit::ToggleDiagonals))
}

fn keys(widgets: &mut Widgets, layout: &Layout, draft: &Draft, symbols: Symbols) -> Option<Edit> {
    let area = to_egui(layout.keypad.area());
    match draft.tool {
        Tool::Digits => {
            page::keys(widgets, layout.keypad, draft.size(), symbols).map(|it| Edit::Type(Some(it)))
        }
        Tool::Cages => sum_keys::show(widgets, area).map(Edit::Numeral),
        Tool::Regions => {
            let colours = (widgets.palette.cell, widgets.palette.soft_ink);
            widgets.banner(area, "regions", tr!("about-regions"), colours);
            None
        }
    }
}

/// The layout's strip, or else a row under the controls, below which it names the tool's keys.
fn strip(widgets: &mut Widgets, layout: &Layout, tool: Tool) -> egui::Rect {
    let spare = to_egui(layout.spare_area());
    let row = layout.strip.map_or(spare.with_max_y(spare.top() + ROW), to_egui);
    if layout.strip.is_none() {
        let keys = match tool {
            Tool::Digits => tr!("digit-keys"),
            Tool::Cages => tr!("cage-keys"),
            Tool::Regions => tr!("region-keys"),
        };
        let below = row.translate(egui::vec2(0.0, ROW + GAP));
        let colours = (widgets.palette.page, widgets.palette.soft_ink);
        widgets.banner(below.with_max_y(below.top() + 60.0), "keys", keys, colours);
    }
    row
}

/// A draft from a photo has these in place of the sizes.
fn corrections(widgets: &mut Widgets, mut row: egui::Rect, draft: &Draft) -> Option<Edit> {
    let next = take_from_right(&mut row, 88.0);
    let kind = draft.typed.digit(draft.cursor).map(|(_, kind)| kind);
    let kinds = (&[Some(DigitKind::Clue), Some(DigitKind::Entry)][..], kind);
    let picked = widgets.enabled_if(kind.is_some(), |widgets| {
        widgets.choice(row.with_max_x(row.right() - GAP), tr!("digit-kind"), kinds, |kind| {
            if kind == Some(DigitKind::Entry) { tr!("kind-entry") } else { tr!("kind-clue") }
        })
    });
    let goes_on = widgets.enabled_if(!draft.typed.doubtful().is_empty(), |widgets| {
        let response =
            widgets.blank_button(next, "doubt", tr!("next-doubt-spoken"), ButtonStyle::Plain);
        widgets.label_button(next, tr!("next-doubt"), ButtonStyle::Plain);
        response.clicked()
    });
    picked.flatten().map(Edit::SetKind).or(goes_on.then_some(Edit::NextDoubt))
}

fn sizes(widgets: &mut Widgets, row: egui::Rect, draft: &Draft) -> Option<Edit> {
    let is_listed = |size: &Size| Size::GENERATED.contains(size) || *size == draft.size();
    let sizes = Vec::from_iter(Size::ALL.iter().copied().filter(is_listed));
    let picked = widgets.size_choice(row, tr!("size"), (&sizes, draft.size()));
    picked.filter(|&size| size != draft.size()).map(|size| Edit::Load(Grid::empty(size).into()))
}

fn verdict(widgets: &mut Widgets, area: egui::Rect, draft: &Draft, symbols: Symbols) {
    let palette = widgets.palette;
    let colours = match draft.diagnosis {
        _ if draft.rules.as_ref().is_err_and(|fault| fault.is_mistake()) => {
            (palette.wrong_cell, palette.wrong)
        }
        Some(Diagnosis::Unique(_)) => (palette.same_digit, palette.accent),
        Some(Diagnosis::NoSolution(_)) => (palette.wrong_cell, palette.wrong),
        _ => (palette.cell, palette.soft_ink),
    };
    widgets.announce(&widgets.banner(area, "verdict", &text::verdict(draft, symbols), colours));
}

fn actions(widgets: &mut Widgets, area: egui::Rect, draft: &Draft) -> Option<Edit> {
    let (is_puzzle, fixes) = (draft.puzzle().is_some(), draft.offers());
    let [second, first] = if fixes > 0 {
        [(tr!("next-fix"), Edit::NextFix, fixes > 1), (tr!("fix"), Edit::Fix, true)]
    } else {
        let solve = if draft.shows_solution { tr!("hide") } else { tr!("solve") };
        [(solve, Edit::ToggleSolution, is_puzzle), (tr!("play"), Edit::Play, is_puzzle)]
    };
    let clear = Edit::Load(Grid::empty(draft.size()).into());
    let buttons = [
        (tr!("undo"), Edit::Undo, draft.can_undo()),
        (tr!("clear"), clear, !draft.typed.is_empty()),
        match draft.tool {
            Tool::Digits => (tr!("blank"), Edit::Type(None), true),
            _ => (tr!("erase"), Edit::Delete, draft.group().is_some()),
        },
        second,
        first,
    ];
    let mut chosen = None;
    for ((label, edit, enabled), place) in buttons.into_iter().zip(columns::<5>(area, GAP * 0.75)) {
        let look = if enabled && matches!(edit, Edit::Play | Edit::Fix) {
            ButtonStyle::Primary
        } else {
            ButtonStyle::Plain
        };
        chosen = chosen.or(widgets
            .enabled_if(enabled, |widgets| widgets.button(place, label, look).clicked())
            .then_some(edit));
    }
    chosen
}
