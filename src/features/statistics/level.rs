//! The figures, the plot and the latest games of one size and level.

use bevy_egui::egui::Align2;
use sparkdoku_draw::Weight;

use super::{plot, table::best_and_median};
use crate::{
    game::{
        descriptions,
        play::Assistance,
        saved::{Outcome, Statistics},
    },
    ui::{labels, layout::ROW, widgets::Widgets},
};

const GAMES_PLOTTED: usize = 100;
const GAMES_LISTED: usize = 5;

pub(super) fn show(widgets: &mut Widgets, statistics: &Statistics, assistance: Assistance) {
    let (row, [best, median]) = (widgets.row(ROW), best_and_median(statistics, assistance));
    let solved = &statistics.solved;
    widgets.figures(
        row,
        &[
            (tr!("played"), &statistics.played.to_string()),
            (tr!("solved"), &solved.len().to_string()),
            (tr!("best"), &best),
            (tr!("median"), &median),
            (tr!("mistakes"), &statistics.mistakes.to_string()),
        ],
    );
    if solved.is_empty() {
        widgets.paragraph(tr!("nothing-solved"));
        return;
    }
    plot::show(widgets, &solved[solved.len().saturating_sub(GAMES_PLOTTED)..], assistance);
    widgets.caption(tr!("latest-games"));
    solved.iter().rev().take(GAMES_LISTED).for_each(|outcome| list(widgets, outcome));
}

fn list(widgets: &mut Widgets, outcome: &Outcome) {
    let (row, time) = (widgets.row(16.0), labels::clock_ms(outcome.elapsed_ms));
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
