//! A lesson: the idea, a worked example, and exercises.

use bevy::prelude::*;
use sparkdoku_draw::BoardView;
use sparkdoku_engine::{Level, Size, Symbols};

use super::{
    active_lesson::{ActiveLesson, LessonInput, LessonPage},
    lesson::Lesson,
    text,
};
use crate::{
    app::screens::Screen,
    features::hints::ShownHint,
    game::{load::LoadGame, play::PuzzleChoice},
    platform::Text,
    ui::{
        canvas::{Canvas, to_egui},
        layout::{GAP, Layout},
        page,
        panel_state::{Controls, PanelState},
        widgets::{ButtonStyle, Widgets, columns},
    },
};

const SYMBOLS: Symbols = Symbols::FromOne;

enum Pressed {
    Input(LessonInput),
    Play(PuzzleChoice),
}

pub(super) fn show(
    mut canvas: Canvas,
    active: Res<ActiveLesson>,
    mut panels: ResMut<PanelState>,
    mut requests: MessageWriter<LessonInput>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let layout = canvas.layout.clone();
    let title = text::lesson_name(active.lesson);
    let (pressed, closed) = canvas.page(&title, |widgets| {
        requests.write_batch(board(widgets, &layout, &active));
        let colours = match active.page {
            LessonPage::Wrong(..) => (widgets.palette.wrong_cell, widgets.palette.wrong),
            LessonPage::Right => (widgets.palette.same_digit, widgets.palette.accent),
            _ => (widgets.palette.cell, widgets.palette.ink),
        };
        widgets.announce(&widgets.banner(
            page::status(&layout),
            "task",
            &text::task(&active),
            colours,
        ));
        let said = text::card(&active, SYMBOLS);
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
        (
            said.and_then(|said| card(widgets, &layout, &active, &said)),
            page::heading(widgets, &layout, &title),
        )
    })?;
    match pressed {
        Some(Pressed::Input(request)) => _ = requests.write(request),
        Some(Pressed::Play(choice)) => {
            loads.write(LoadGame::New(choice, None));
            canvas.open(Screen::BOARD);
        }
        None if closed => canvas.screens.close(),
        None => {}
    }
    Ok(())
}

fn board(widgets: &mut Widgets, layout: &Layout, active: &ActiveLesson) -> Option<LessonInput> {
    let mut view =
        active.exercise.as_ref().map_or(BoardView::empty(active.lesson.size()), |exercise| {
            BoardView::of_digits(&exercise.clues(), exercise.board())
        });
    view.rules = active.rules();
    if let Some(exercise) = active.exercise.as_ref().filter(|_| active.shows_candidates) {
        view.size
            .shape()
            .cells()
            .for_each(|cell| view[cell].corner_notes = exercise.candidates(cell));
    } else if let Some((cell, digit)) = active.placed() {
        view[cell].digit = Some(digit);
    }
    if let Some(cell) = active.cursor.filter(|_| active.takes_answers()) {
        view[cell].selected = true;
    }
    view.step = active.shown.as_ref().and_then(ShownHint::step_view);
    widgets.board(layout, &view, &text::cursor(active)).map(LessonInput::Select)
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
) -> Option<Pressed> {
    let area =
        to_egui(if active.takes_answers() { layout.card_area() } else { layout.controls_area() });
    let mut row = widgets.card(area.with_max_y(area.bottom().min(area.top() + 360.0)), said);
    let has_links = active.shown.as_ref().is_some_and(|shown| !shown.links().is_empty());
    let stepped = has_links
        .then(|| widgets.arrows(&mut row, [tr!("previous-link"), tr!("next-link")]))
        .flatten();
    let button = |label, request| Some((label, Pressed::Input(request)));
    let buttons = match active.page {
        LessonPage::Idea => [None, button(tr!("see-example"), LessonInput::GoOn)],
        LessonPage::Example => {
            [button(tr!("back"), LessonInput::Reread), button(tr!("try-one"), LessonInput::GoOn)]
        }
        LessonPage::Question | LessonPage::Hinted => [
            button(tr!("tell-more"), LessonInput::Hint),
            button(tr!("let-me-try"), LessonInput::GoOn),
        ],
        LessonPage::Wrong(..) => [None, button(tr!("try-again"), LessonInput::GoOn)],
        LessonPage::Right => [first_game(active.lesson), button(tr!("another"), LessonInput::GoOn)],
        LessonPage::Told => [None, button(tr!("another"), LessonInput::GoOn)],
    };
    widgets.options(row, buttons).or(stepped.map(|by| Pressed::Input(LessonInput::Link(by))))
}

/// A lesson on rules leads on to an easy game.
fn first_game(lesson: Lesson) -> Option<(&'static Text, Pressed)> {
    let (label, size, variants) = match lesson {
        Lesson::Rules => (tr!("play-small"), Size::Four, Vec::new()),
        Lesson::Variant(it) if it.levels(Size::Six).is_empty() => {
            (tr!("play-one"), Size::Nine, vec![it])
        }
        Lesson::Variant(it) => (tr!("play-one"), Size::Six, vec![it]),
        Lesson::Of(_) => return None,
    };
    Some((label, Pressed::Play(PuzzleChoice { size, level: Level::Easy, variants })))
}
