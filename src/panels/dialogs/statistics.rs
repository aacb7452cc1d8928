//! The figures and the plot of times, for one size and level.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use egui_plot::{GridInput, GridMark, Line, Plot, Points};
use sparkdoku_engine::{Level, Size};

use super::Showing;
use crate::{
    layout::{Layout, ROW},
    library::{Outcome, Shelf, Statistics},
    panels::{
        canvas::{Canvas, Card},
        kit::Kit,
    },
    rules::Game,
    theme::Weight,
    words,
};

const GAMES_PLOTTED: usize = 100;
const GAMES_LISTED: usize = 5;

pub(super) struct Page {
    outcomes: Vec<Outcome>,
    size: Size,
    level: Option<Level>,
}

pub(super) fn show(
    mut canvas: Canvas,
    showing: Res<Showing>,
    layout: Res<Layout>,
    game: Option<Res<Game>>,
    mut page: Local<Option<Page>>,
    mut shelf: Shelf,
) -> Result {
    page.take_if(|_| showing.is_changed());
    let level = game.map_or(Some(Level::Easy), |game| game.level);
    let page = page.get_or_insert_with(|| Page {
        outcomes: Outcome::all(&mut shelf),
        size: layout.board.size,
        level,
    });
    canvas.dialog(Card::Large, words::STATISTICS, [words::CLOSE], |kit| {
        kit.tabs(words::SIZE, Size::ALL, &mut page.size, words::size);
        let beyond = page.level.is_none() || page.outcomes.iter().any(|game| game.level.is_none());
        let levels: Vec<_> =
            Level::ALL.iter().copied().map(Some).chain(beyond.then_some(None)).collect();
        kit.levels(&levels, &mut page.level);
        let statistics = Statistics::of(&page.outcomes, page.size, page.level);
        figures(kit, &statistics);
        if statistics.solved.is_empty() {
            kit.paragraph(words::NOTHING_SOLVED);
            return;
        }
        plot(kit, &statistics.solved[statistics.solved.len().saturating_sub(GAMES_PLOTTED)..]);
        kit.caption(words::LATEST_GAMES);
        statistics.solved.iter().rev().take(GAMES_LISTED).for_each(|outcome| list(kit, outcome));
    })?;
    Ok(())
}

fn figures(kit: &mut Kit, statistics: &Statistics) {
    let time = |time: Option<Duration>| time.map_or(words::NO_FIGURE.into(), words::clock);
    let row = kit.row(ROW);
    kit.figures(
        row,
        &[
            (words::PLAYED, &statistics.played.to_string()),
            (words::SOLVED, &statistics.solved.len().to_string()),
            (words::BEST, &time(statistics.best)),
            (words::MEDIAN, &time(statistics.median)),
            (words::MISTAKES, &statistics.mistakes.to_string()),
        ],
    );
}

fn plot(kit: &mut Kit, games: &[&Outcome]) {
    let points = |ranked: bool| -> Vec<[f64; 2]> {
        let of_kind = games.iter().enumerate().filter(|(_, game)| game.is_ranked() == ranked);
        of_kind.map(|(at, game)| [at as f64, game.elapsed_ms as f64 / 1000.0]).collect()
    };
    let palette = kit.palette;
    Plot::new(words::STATISTICS)
        .height(130.0)
        .sense(egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .show_axes([false, true])
        .show_grid([false, true])
        .grid_color(palette.thin_line.into())
        .y_grid_spacer(round_times)
        .y_axis_formatter(|mark, _| words::clock(Duration::from_secs(mark.value as u64)))
        .y_axis_min_width(40.0)
        .include_x(-0.5)
        .include_x(games.len() as f64 - 0.5)
        .include_y(0.0)
        .set_margin_fraction(egui::vec2(0.02, 0.12))
        .show(kit.ui, |plot| {
            plot.line(Line::new("", points(true)).color(palette.accent.toward(palette.cell, 0.6)));
            plot.points(Points::new("", points(true)).radius(3.0).color(palette.accent));
            plot.points(
                Points::new("", points(false)).radius(3.5).filled(false).color(palette.soft_ink),
            );
        });
    kit.paragraph(words::ABOUT_PLOT);
}

/// A few lines, at times that are round on a clock.
fn round_times(input: GridInput) -> Vec<GridMark> {
    let top = input.bounds.1;
    let steps = [1.0, 5.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0];
    let step_size =
        steps.into_iter().find(|step| top / step < 4.0).unwrap_or((top / 7200.0).ceil() * 3600.0);
    let marks = (0..4).map(|nth| GridMark { value: f64::from(nth) * step_size, step_size });
    marks.filter(|mark| mark.value <= top).collect()
}

fn list(kit: &mut Kit, outcome: &Outcome) {
    let (row, time) = (kit.row(16.0), words::clock_ms(outcome.elapsed_ms));
    let remarks = words::outcome_in_list(outcome);
    kit.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        &time,
        (14.0, Weight::Medium),
        kit.palette.ink,
    );
    kit.text(
        row.left_center() + egui::vec2(64.0, 0.0),
        Align2::LEFT_CENTER,
        &remarks,
        (14.0, Weight::Regular),
        kit.palette.soft_ink,
    );
    kit.speak(row, &outcome.id, &format!("{time}, {remarks}"));
}
