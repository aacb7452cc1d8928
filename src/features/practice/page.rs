//! A lesson's page: its board, the line over it, its card and its keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Symbols;

use super::{
    active_lesson::{ActiveLesson, LessonInput, LessonPage},
    board, card, celebration,
    record::ENOUGH,
    text,
};
use crate::ui::{
    canvas::{Canvas, to_egui},
    layout::{GAP, Layout},
    page,
    panel_state::{Controls, PanelState},
    theme::Motion,
    widgets::{ButtonStyle, Widgets, columns, take_from_right},
};

const SYMBOLS: Symbols = Symbols::FromOne;
const COUNT_WIDTH: f32 = 54.0;
const TALLEST_CARD: f32 = 300.0;

pub(super) fn show(
    mut canvas: Canvas,
    active: Res<ActiveLesson>,
    (time, motion): (Res<Time<Real>>, Res<Motion>),
    mut learnt_at: Local<Option<f64>>,
    mut panels: ResMut<PanelState>,
    mut requests: MessageWriter<LessonInput>,
) -> Result {
    let (layout, now) = (canvas.layout.clone(), time.elapsed_secs_f64());
    *learnt_at = learnt_at.or(Some(now)).filter(|_| active.page == LessonPage::Learnt);
    let title = text::lesson_name(active.lesson);
    let closed = canvas.page(&title, |widgets| {
        requests.write_batch(board::show(widgets, &layout, &active).map(LessonInput::Select));
        if let Some(since) = *learnt_at {
            let age = (*motion == Motion::Full).then_some((now - since) as f32);
            celebration::paint(widgets, to_egui(layout.board_area()), age);
        }
        status(widgets, page::status(&layout), &active);
        let said = card::of(&active, SYMBOLS);
        if !active.takes_answers() {
            panels.controls = Controls::None;
        } else if said.is_some() {
            panels.make_room_for_card(&layout);
        }
        if panels.controls == Controls::All {
            requests.write_batch(controls(widgets, &layout, &active));
        }
        let keys = |keypad| {
            let keys =
                |widgets: &mut Widgets| page::keys(widgets, keypad, layout.board.size, SYMBOLS);
            widgets.enabled_if(active.cursor.is_some(), keys)
        };
        requests.write_batch(panels.keypad(&layout).and_then(keys).map(LessonInput::Answer));
        requests.write_batch(said.and_then(|said| card(widgets, &layout, &active, &said)));
        page::heading(widgets, &layout, &title)
    })?;
    if closed {
        canvas.screens.close();
    }
    Ok(())
}

/// What to do or how it went, and during the exercises which of the three this is.
fn status(widgets: &mut Widgets, mut area: egui::Rect, active: &ActiveLesson) {
    let palette = widgets.palette;
    if !matches!(active.page, LessonPage::Step(_)) {
        let place = take_from_right(&mut area, COUNT_WIDTH);
        let is_answered = matches!(active.page, LessonPage::Right(_) | LessonPage::Learnt);
        let count =
            tr!("so-many-of", number = active.right + u32::from(!is_answered), count = ENOUGH);
        let room = place.with_max_y(place.center().y + 2.0).with_min_x(place.left() + 4.0);
        widgets.label_in(room, Align2::CENTER_BOTTOM, &count, (13.0, Weight::Medium), palette.ink);
        widgets.speak(place, "count", &count);
        for nth in 0..ENOUGH {
            let centre =
                room.center_bottom() + vec2(13.0 * (nth as f32 - (ENOUGH - 1) as f32 / 2.0), 9.0);
            let fill = if nth < active.right { palette.accent } else { palette.page };
            widgets.ui.painter().circle(centre, 4.0, fill, (1.2, palette.accent));
        }
    }
    let colours = match active.page {
        LessonPage::Wrong(..) => (palette.wrong_cell, palette.wrong),
        LessonPage::Right(_) | LessonPage::Learnt => (palette.same_digit, palette.accent),
        _ => (palette.cell, palette.ink),
    };
    widgets.announce(&widgets.banner(area, "task", &text::task(active), colours));
    if let LessonPage::Step(at) = active.page
        && !active.steps.is_empty()
    {
        let track = area.shrink2(vec2(10.0, 3.0)).with_min_y(area.bottom() - 6.0);
        let done = track.width() * (at + 1) as f32 / active.steps.len() as f32;
        widgets.ui.painter().rect_filled(track, 2, palette.thin_line);
        widgets.ui.painter().rect_filled(track.with_max_x(track.left() + done), 2, palette.accent);
    }
}

fn controls(widgets: &mut Widgets, layout: &Layout, active: &ActiveLesson) -> Option<LessonInput> {
    let kinds = (&[false, true][..], active.rules_out);
    let choose = || {
        widgets.choice(to_egui(layout.modes), tr!("answer"), kinds, |rules_out| {
            if rules_out { tr!("rule-out") } else { tr!("place") }
        })
    };
    let kind = active.shows_candidates.then(choose).flatten();
    let mut chosen = kind.map(LessonInput::RulesOut);
    let actions = [
        (tr!("lesson"), LessonInput::Reread),
        (tr!("hint"), LessonInput::Hint),
        (tr!("skip"), LessonInput::Skip),
    ];
    for ((label, request), place) in
        actions.into_iter().zip(columns::<3>(to_egui(layout.actions), GAP * 0.75))
    {
        chosen = chosen
            .or(widgets.button(place, label, ButtonStyle::Plain).clicked().then_some(request));
    }
    chosen
}

fn card(
    widgets: &mut Widgets,
    layout: &Layout,
    active: &ActiveLesson,
    said: &[String; 3],
) -> Option<LessonInput> {
    use LessonInput::*;
    let area =
        to_egui(if active.takes_answers() { layout.card_area() } else { layout.controls_area() });
    let mut row = widgets.card(area.with_max_y(area.bottom().min(area.top() + TALLEST_CARD)), said);
    let has_links = active.shown.as_ref().is_some_and(|shown| !shown.links().is_empty());
    let turned = has_links
        .then(|| widgets.arrows(&mut row, [tr!("previous-link"), tr!("next-link")]))
        .flatten();
    let buttons = match active.page {
        LessonPage::Step(at) => vec![
            if at == 0 { (tr!("skip"), Skip) } else { (tr!("back"), Turn(-1)) },
            (if at + 1 < active.steps.len() { tr!("next") } else { tr!("try-one") }, GoOn),
        ],
        LessonPage::Question | LessonPage::Hinted => {
            vec![(tr!("tell-more"), Hint), (tr!("let-me-try"), GoOn)]
        }
        LessonPage::Wrong(..) | LessonPage::Unproven(..) => vec![(tr!("try-again"), GoOn)],
        LessonPage::Right(_) if active.right == ENOUGH => vec![(tr!("finish-lesson"), GoOn)],
        LessonPage::Right(_) | LessonPage::Told => vec![(tr!("another"), GoOn)],
        LessonPage::Learnt if active.next.is_none() => {
            vec![(tr!("play-puzzle"), Play), (tr!("another"), GoOn)]
        }
        LessonPage::Learnt => {
            vec![
                (tr!("another"), Skip),
                (tr!("play-puzzle"), Play),
                (tr!("go-to-next-lesson"), GoOn),
            ]
        }
    };
    widgets.options(row, buttons.into_iter().map(Some)).or(turned.map(Turn))
}
