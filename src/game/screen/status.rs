//! The row that shows the level, the mistakes and the time, with the pause button. A verdict on
//! the board takes the place of all but the time until the next move.

use bevy::prelude::*;
use bevy_egui::egui;
use sparkdoku_model::game::{GameKind, MISTAKE_LIMIT};

use crate::{
    app::settings::Settings,
    game::{
        autosave::CurrentSave,
        descriptions,
        play::{Controller, Game, Log, Mistakes, Mode, Move, Stage, Standing, Verdict},
    },
    ui::{
        canvas::{Canvas, to_egui},
        header::menu_button,
        labels,
        layout::{GAP, ROW},
        menus::{Menu, Menus},
        offers::Suggestions,
        panel_state::PanelState,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    (game, current, log): (Res<Game>, Res<CurrentSave>, Res<Log>),
    (controller, mistakes, verdict): (Res<Controller>, Res<Mistakes>, Res<Verdict>),
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    (panels, menus): (Res<PanelState>, Res<Menus>),
    mut suggestions: Suggestions,
    mut moves: MessageWriter<Move>,
) -> Result {
    let stage = *stage.get();

    let standing = Standing::of(&log, stage == Stage::Solved, current.repeat);
    let kind = match (current.daily, standing.is_unranked) {
        _ if controller.notes_hidden => tr!("status-notes-hidden").into(),
        _ if current.is_test_play() => tr!("test-play").into(),
        (Some(day), false) => tr!("status-daily", day = day.day(), month = day.month()),
        (Some(day), true) => tr!("status-daily-unranked", day = day.day(), month = day.month()),
        (None, false) => descriptions::kind_and_size(game.kind, game.rules().list(), game.size()),
        (None, true) => tr!("unranked").into(),
    };
    let count = if settings.limits_mistakes() && mistakes.0 < MISTAKE_LIMIT {
        tr!("mistakes-of-limit", count = mistakes.0, limit = MISTAKE_LIMIT)
    } else {
        mistakes.0.to_string()
    };
    let is_variant = !game.kind.is_classic() || game.rules().published().is_some();
    // The variant of the day is always of one level.
    let level = match current.daily {
        Some(_) if is_variant => labels::kind(game.kind),
        _ => labels::level_of(game.kind, game.level).into(),
    };
    let clock = labels::clock(controller.elapsed);
    let figures: [Option<(&str, &str)>; 3] = [
        Some((&kind, &level)),
        ((settings.shows_mistakes() || stage == Stage::Solved) && game.kind != GameKind::Unchecked)
            .then_some((&**tr!("mistakes"), count.as_str())),
        (settings.show_clock || stage == Stage::Solved).then_some((&**tr!("time"), clock.as_str())),
    ];
    let is_choosing_note = controller.mode == Mode::Colour && !controller.keys_are_colours();
    let message = (is_choosing_note && stage == Stage::Playing)
        .then(|| tr!("choose-note-to-colour").into())
        .or_else(|| describe(*verdict));
    let opened = canvas.panel("status", |widgets, layout| {
        let mut area = to_egui(layout.status);
        let has_header = layout.header.is_some();
        let mut opened =
            (!has_header).then(|| menu_button(widgets, take_from_right(&mut area, ROW))).flatten();
        if panels.hides_status {
            return opened;
        }
        if !has_header && message.is_none() && !is_variant && !current.is_test_play() {
            suggestions.show_icon(widgets, layout, &mut area);
        }
        let place = take_from_right(&mut area, ROW);
        let name = if stage == Stage::Paused { tr!("resume") } else { tr!("pause") };
        let can_pause = matches!(stage, Stage::Playing | Stage::Paused);
        if let Some(back) =
            menus.entries(Menu::TestPlay).find(|_| current.is_test_play() && stage != Stage::Paused)
        {
            if widgets.icon_button(place, "back", (back.icon, back.label), ButtonStyle::Primary) {
                opened = Some(back.screen);
            }
        } else if widgets.enabled_if(can_pause, |widgets| {
            widgets.play_button(place, name, stage != Stage::Paused)
        }) {
            moves.write(Move::TogglePause);
        }
        for entry in menus.entries(Menu::Variant).filter(|_| is_variant) {
            let (place, icon) = (take_from_right(&mut area, ROW), (entry.icon, &**entry.label));
            if widgets.icon_button(place, entry.label, icon, ButtonStyle::Quiet) {
                opened = Some(entry.screen);
            }
        }
        match &message {
            Some(text) => {
                let clock = figures[2].as_slice();
                let width =
                    if clock.is_empty() { 0.0 } else { widgets.width_of_figures(clock) + GAP };
                let (left, right) = area.split_left_right_at_x(area.right() - width);
                show_verdict(widgets, left.with_max_x(left.right() - GAP), text, *verdict);
                widgets.figures(right, clock);
            }
            None => {
                let shown = Vec::from_iter(figures.into_iter().flatten());
                if widgets.figures_fit(area, &shown) {
                    widgets.figures(area, &shown);
                } else {
                    widgets.compact_figures(area, (&kind, &level), figures[1], figures[2]);
                }
            }
        }
        opened
    })?;
    canvas.open(opened);
    Ok(())
}

fn show_verdict(widgets: &mut Widgets, area: egui::Rect, text: &str, verdict: Verdict) {
    let is_bad =
        matches!(verdict, Verdict::FullButWrong | Verdict::FinishBlocked | Verdict::Checked(1..));
    let palette = widgets.palette;
    let colours = if is_bad {
        (palette.wrong_cell, palette.wrong)
    } else {
        (palette.same_digit, palette.accent)
    };
    widgets.announce(&widgets.banner(area, "verdict", text, colours));
}

fn describe(verdict: Verdict) -> Option<String> {
    Some(match verdict {
        Verdict::None => return None,
        Verdict::Checked(0) | Verdict::Rewound(0) => tr!("verdict-fine").into(),
        Verdict::Checked(wrong) => tr!("verdict-wrong", count = wrong),
        Verdict::Rewound(undos) => tr!("verdict-went-back", count = undos),
        Verdict::Erased(wrong) => tr!("verdict-erased", count = wrong),
        Verdict::NoClash => tr!("verdict-no-clash").into(),
        Verdict::Bookmarked => tr!("verdict-bookmarked").into(),
        Verdict::NotOnlySingles => tr!("verdict-not-only-singles").into(),
        Verdict::FinishBlocked => tr!("verdict-finish-blocked").into(),
        Verdict::AlreadyRight => tr!("verdict-already-right").into(),
        Verdict::GivenUp => tr!("verdict-given-up").into(),
        Verdict::FullButWrong => tr!("verdict-full-but-wrong").into(),
    })
}
