//! The chart, the figures and the latest games of one group.

use bevy_egui::egui::{Align2, Rect, vec2};
use sparkdoku_draw::Weight;

use super::plot;
use crate::{
    game::{
        descriptions,
        play::Assistance,
        saved::{Outcome, Statistics},
    },
    ui::{
        labels,
        layout::{GAP, ROW},
        widgets::Widgets,
    },
};

const GAMES_PLOTTED: usize = 100;
const GAMES_LISTED: usize = 5;
/// How many of the first games are compared with as many of the latest.
const GAMES_COMPARED: usize = 5;
/// In points.
const LINE_HEIGHT: f32 = 24.0;
const ROOM_FOR_ONE_LINE: f32 = 620.0;

pub(super) fn chart(
    widgets: &mut Widgets,
    height: f32,
    name: &str,
    statistics: &Statistics,
    assistance: Assistance,
) {
    let (area, palette, solved) = (widgets.row(height), widgets.palette, &statistics.solved);
    widgets.tile(area);
    let inside = area.shrink2(vec2(2.0 * GAP, if height >= 280.0 { 2.0 * GAP } else { GAP }));
    let (mut heading, mut rest) = inside.split_top_bottom_at_y(inside.top() + LINE_HEIGHT);
    let remark = |widgets: &Widgets, place, anchor, text: &str| {
        let taken =
            widgets.label_in(place, anchor, text, (13.0, Weight::Regular), palette.soft_ink);
        widgets.speak(taken, text, text);
        taken
    };
    if let Some(gain) = gain_ms(solved, assistance) {
        let text = tr!("faster-than-at-first", time = labels::clock_ms(gain));
        if inside.width() >= ROOM_FOR_ONE_LINE {
            heading.max.x = remark(widgets, heading, Align2::RIGHT_CENTER, &text).left() - GAP;
        } else {
            rest.min.y =
                remark(widgets, rest.with_max_y(rest.top() + 16.0), Align2::LEFT_TOP, &text)
                    .bottom();
        }
    }
    let times = statistics.times(assistance);
    let title = times.map_or(name.into(), |it| {
        tr!("usual-time-of", group = name, time = labels::clock(it.median))
    });
    widgets.label_in(heading, Align2::LEFT_CENTER, &title, (17.0, Weight::SemiBold), palette.ink);
    widgets.speak(heading, "chart", &title);

    let (mut picture, figures) = rest.split_top_bottom_at_y(rest.bottom() - ROW);
    let plotted = &solved[solved.len().saturating_sub(GAMES_PLOTTED)..];
    if plotted.iter().any(|game| !game.standing().is_ranked_with(assistance)) {
        picture.max.y -= LINE_HEIGHT;
        let legend = Rect::from_min_size(picture.left_bottom(), vec2(picture.width(), 18.0));
        remark(widgets, legend, Align2::RIGHT_CENTER, tr!("about-plot"));
    }
    plot::show(widgets, picture.shrink2(vec2(0.0, 1.5 * GAP)), plotted, assistance);
    let best = times.map_or(tr!("no-figure").into(), |it| labels::clock(it.best));
    widgets.figures(
        figures,
        &[
            (tr!("played"), &statistics.played.to_string()),
            (tr!("solved"), &solved.len().to_string()),
            (tr!("best"), &best),
            (tr!("mistakes"), &statistics.mistakes.to_string()),
        ],
    );
}

/// How much faster the latest ranked games were than the first, by their medians.
fn gain_ms(solved: &[&Outcome], assistance: Assistance) -> Option<u64> {
    let ranked = solved.iter().filter(|game| game.standing().is_ranked_with(assistance));
    let times = Vec::from_iter(ranked.map(|game| game.elapsed_ms));
    let (first, rest) = times.split_first_chunk::<GAMES_COMPARED>()?;
    let [before, now] = [*first, *rest.last_chunk::<GAMES_COMPARED>()?].map(|mut times| {
        times.sort();
        times[GAMES_COMPARED / 2]
    });
    before.checked_sub(now).filter(|&gain| gain >= 1000)
}

pub(super) fn latest(widgets: &mut Widgets, statistics: &Statistics) {
    let games = statistics.solved.iter().rev().take(GAMES_LISTED);
    if games.len() == 0 {
        return;
    }
    let area = widgets.row((games.len() + 1) as f32 * LINE_HEIGHT + 3.0 * GAP);
    widgets.tile(area);
    let inside = area.shrink2(vec2(2.0 * GAP, 1.5 * GAP));
    let mut line = inside.with_max_y(inside.top() + LINE_HEIGHT);
    let (title, ink) = (tr!("latest-games"), widgets.palette.ink);
    widgets.label_in(line, Align2::LEFT_TOP, title, (15.0, Weight::SemiBold), ink);
    widgets.speak(line, title, title);
    for game in games {
        line = line.translate(vec2(0.0, LINE_HEIGHT));
        list(widgets, line, game);
    }
}

fn list(widgets: &Widgets, row: Rect, outcome: &Outcome) {
    let time = labels::clock_ms(outcome.elapsed_ms);
    let facts = [
        Some(tr!("mistake-count", count = outcome.mistakes)),
        outcome.daily.map(|_| tr!("outcome-daily").into()),
    ];
    let remarks =
        labels::dotted(facts.into_iter().chain(descriptions::standing(outcome.standing())));
    widgets.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        &time,
        (14.0, Weight::Medium),
        widgets.palette.ink,
    );
    widgets.label_in(
        row.with_min_x(row.left() + 64.0),
        Align2::LEFT_CENTER,
        &remarks,
        (14.0, Weight::Regular),
        widgets.palette.soft_ink,
    );
    widgets.speak(row, &outcome.id, &labels::list([time, remarks]));
}
