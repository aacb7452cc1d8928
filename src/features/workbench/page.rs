//! The workbench's page. Beside the board, the report and the tools share a column. Under it, they are two tabs.

use bevy::prelude::*;
use bevy_egui::egui::{self, ScrollArea, UiBuilder, style::ScrollStyle};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Symbols;
use sparkdoku_model::setting::{Bench, Edit};

use super::{
    BenchRequest, DETAILS, DRAFTS, RULES, SCREEN, advice,
    analysis::{Analysis, Shown},
    board,
    report::{self, Choices},
    text, tools,
};
use crate::{
    app::{notices::Notices, screens::Screen, settings::Settings},
    ui::{
        canvas::{Canvas, to_egui},
        drag::{Drag, DragStep, Hit},
        icons::Icon,
        layout::{GAP, Layout, ROW},
        notice,
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

/// In points. A lower column has tabs.
const ROOM_FOR_ALL: f32 = 480.0;
/// A narrower top row has icons alone.
const ROOM_FOR_LABELS: f32 = 640.0;

/// What the parts of the page read, and what the setter has pressed in them.
pub(super) struct Panel<'a> {
    pub bench: &'a Bench,
    pub analysis: &'a Analysis,
    pub symbols: Symbols,
    /// The height of a row of buttons.
    pub row: f32,
    pub requests: Vec<BenchRequest>,
    pub opens: Option<Screen>,
}

impl Panel<'_> {
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.requests.extend(edits.into_iter().map(BenchRequest::Edit));
    }
}

pub(super) fn show(
    mut canvas: Canvas,
    (bench, analysis, settings): (Res<Bench>, Res<Analysis>, Res<Settings>),
    (mut notices, mut panels): (ResMut<Notices>, ResMut<PanelState>),
    (mut drag, mut choices, mut shows_report): (Local<Drag>, Local<Choices>, Local<bool>),
    mut requests: MessageWriter<BenchRequest>,
) -> Result {
    let (layout, symbols) =
        (canvas.layout.clone(), settings.one_key_symbols(bench.design().size()));
    let column = column(&layout);
    let has_tabs = column.height() < ROOM_FOR_ALL;
    let row = if has_tabs { ROW - 6.0 } else { ROW - 4.0 };
    let mut panel = Panel {
        bench: &bench,
        analysis: &analysis,
        symbols,
        row,
        requests: Vec::new(),
        opens: None,
    };
    let advice = advice::of(&analysis.study);
    let is_closed = canvas.page(tr!("workbench"), |widgets| {
        let mut view = board::view(&bench, &analysis, symbols);
        if analysis.shown == Shown::Candidates
            && bench.picked.is_empty()
            && (!has_tabs || *shows_report)
        {
            advice.get(choices.pointed).or(advice.first()).inspect(|it| it.mark(&mut view));
        }
        widgets.board(&layout, &view, &text::cursor(&bench, &analysis.study, symbols));
        panel.edit(drag.steps(widgets.ui, &layout, Hit::Middle).into_iter().map(edit_of));
        let mut body = column;
        if has_tabs {
            let tabs = body.with_max_y(body.top() + row);
            body.min.y += row + GAP * 0.75;
            let heading = text::heading(&analysis.study);
            let label = |is_report| if is_report { &*heading } else { &**tr!("tool") };
            let options = (&[false, true][..], *shows_report);
            *shows_report =
                widgets.choice(tabs, tr!("workbench"), options, label).unwrap_or(*shows_report);
        }
        scroll(widgets, body, has_tabs && *shows_report, |widgets| {
            let (has_tools, has_report) = (!has_tabs || !*shows_report, !has_tabs || *shows_report);
            if has_report {
                report::summary(widgets, &mut panel, has_tabs);
            }
            if has_tools && tools::show(widgets, &mut panel) {
                panel.opens = Some(RULES);
            }
            if has_report {
                report::advice(widgets, &mut panel, &advice, &mut choices);
                report::completion(widgets, &mut panel, &mut choices);
            }
        });
        notice::card(widgets, &layout, &mut notices, &mut panels);
        top_row(widgets, to_egui(layout.header.unwrap_or(layout.status)), &mut panel)
    })?;
    requests.write_batch(panel.requests);
    panel.opens.inspect(|&dialog| canvas.screens.open_over(dialog, SCREEN));
    canvas.open(is_closed.then_some(Screen::BOARD));
    Ok(())
}

fn edit_of(step: DragStep) -> Edit {
    match step {
        DragStep::Begin(cell) => Edit::Begin(cell),
        DragStep::Reach(cell) => Edit::Reach(cell),
        DragStep::End => Edit::Finish,
        DragStep::Cancel => Edit::Abandon,
    }
}

/// The place of the game's controls, and of its status row if that is beside the board and free.
fn column(layout: &Layout) -> egui::Rect {
    let is_beside = layout.status.max.y > layout.board_area().min.y;
    let controls = layout.controls_area();
    to_egui(if is_beside && layout.header.is_some() {
        controls.union(layout.status)
    } else {
        controls
    })
}

/// The bar stands in the margin, so that the buttons keep their places as it comes and goes.
fn scroll(
    widgets: &mut Widgets,
    area: egui::Rect,
    is_report: bool,
    content: impl FnOnce(&mut Widgets),
) {
    let palette = widgets.palette;
    let mut ui =
        widgets.ui.new_child(UiBuilder::new().max_rect(area.with_max_x(area.right() + 10.0)));
    ui.spacing_mut().scroll =
        ScrollStyle { bar_width: 4.0, foreground_color: true, ..ScrollStyle::solid() };
    let scroller = ScrollArea::vertical().id_salt(is_report).min_scrolled_height(0.0);
    scroller.auto_shrink(false).show(&mut ui, |ui| {
        ui.set_width(area.width());
        ui.spacing_mut().item_spacing.y = GAP * 0.75;
        content(&mut Widgets::new(ui, palette));
    });
}

/// Returns whether Close was pressed.
fn top_row(widgets: &mut Widgets, mut row: egui::Rect, panel: &mut Panel) -> bool {
    let has_labels = row.width() >= ROOM_FOR_LABELS;
    let side = if row.width() < 330.0 { ROW - GAP } else { ROW };
    let mut take = |widgets: &Widgets, label: Option<&str>| {
        let width = label.filter(|_| has_labels).map(|it| widgets.width_of_row_button(it));
        let place = take_from_right(&mut row, width.unwrap_or(side));
        row.max.x -= if has_labels { GAP / 2.0 } else { 0.0 };
        place
    };
    let close = take(widgets, None);
    let is_ready = panel.analysis.may_be_puzzle(panel.bench.design());
    let accent = if is_ready { ButtonStyle::Primary } else { ButtonStyle::Quiet };
    let buttons = [
        (Icon::Share, tr!("share"), accent, BenchRequest::Publish),
        (Icon::Play, tr!("bench-test"), ButtonStyle::Quiet, BenchRequest::TestPlay),
    ];
    let places = Vec::from_iter(buttons.iter().map(|it| take(widgets, Some(it.1))));
    let (redo, undo) = (take(widgets, None), take(widgets, None));
    let drafts = has_labels.then(|| take(widgets, Some(tr!("bench-drafts"))));

    if title(widgets, row, &text::title(panel.bench.design())) {
        panel.opens = Some(DETAILS);
    }
    let named = (Icon::Folder, &**tr!("bench-drafts"));
    if drafts.is_some_and(|place| widgets.row_button(place, "drafts", named, ButtonStyle::Quiet)) {
        panel.opens = Some(DRAFTS);
    }
    for (place, icon, name, edit, is_possible) in [
        (undo, Icon::Undo, tr!("undo"), Edit::Undo, panel.bench.can_undo()),
        (redo, Icon::Redo, tr!("redo"), Edit::Redo, panel.bench.can_redo()),
    ] {
        let button =
            |it: &mut Widgets| it.icon_button(place, name, (icon, name), ButtonStyle::Quiet);
        panel.edit(widgets.enabled_if(is_possible, button).then_some(edit));
    }
    for ((icon, name, look, request), place) in buttons.into_iter().zip(places).rev() {
        let is_pressed = match has_labels {
            true => widgets.row_button(place, name, (icon, name), look),
            false => widgets.icon_button(place, name, (icon, name), look),
        };
        panel.requests.extend(is_pressed.then_some(request));
    }
    widgets.icon_button(close, "leave", (Icon::Close, tr!("close")), ButtonStyle::Quiet)
}

/// Returns whether it was pressed.
fn title(widgets: &mut Widgets, room: egui::Rect, title: &str) -> bool {
    let style = (if room.width() < 200.0 { 15.0 } else { 19.0 }, Weight::SemiBold);
    let width = (widgets.width_of(title, style) + 2.0).min(room.width() - 34.0);
    let place = room.with_max_x(room.left() + width + 34.0);
    let name = tr!("choice-option", option = title, choice = tr!("bench-details"));
    let is_pressed = widgets.blank_button(place, "title", &name, ButtonStyle::Quiet).clicked();
    let (start, palette) = (place.left_center() + egui::vec2(4.0, 0.0), widgets.palette);
    widgets.line_within(start, width, title, style, palette.ink);
    widgets.icon(
        place.right_center() - egui::vec2(16.0, 0.0),
        Icon::Pencil,
        15.0,
        palette.soft_ink,
    );
    is_pressed
}
