//! The times of one group's games, in the order that they were solved.

use bevy_egui::egui::{self, Align2, lerp, pos2};
use sparkdoku_draw::Weight;

use crate::{
    game::{play::Assistance, saved::Outcome},
    ui::{labels, layout::GAP, widgets::Widgets},
};

/// How many games to each side the line averages.
const SMOOTHING: usize = 4;

/// Dots are the ranked games with this assistance, and the line is their trend. The latest dot stands out.
pub(super) fn show(
    widgets: &Widgets,
    area: egui::Rect,
    games: &[&Outcome],
    assistance: Assistance,
) {
    let (inside, palette, painter) =
        (area.with_min_x(area.left() + 44.0), widgets.palette, widgets.ui.painter());
    let longest = games.iter().map(|game| game.elapsed_ms).max().unwrap_or_default().max(1000);
    let (step, top) = scale(longest, if area.height() >= 120.0 { 4 } else { 2 });
    // By whole seconds, as the times are listed.
    let height = |ms: u64| lerp(inside.bottom_up_range(), (ms / 1000) as f32 / (top / 1000) as f32);
    for ms in (0..=top / step).map(|nth| nth * step) {
        painter.hline(inside.x_range(), height(ms), (1.0, palette.thin_line));
        let at = pos2(inside.left() - GAP, height(ms));
        widgets.text(
            at,
            Align2::RIGHT_CENTER,
            &labels::clock_ms(ms),
            (12.0, Weight::Regular),
            palette.soft_ink,
        );
    }
    let points = |ranked: bool| {
        let of_kind = games
            .iter()
            .enumerate()
            .filter(move |(_, game)| game.standing().is_ranked_with(assistance) == ranked);
        of_kind.map(|(at, game)| {
            pos2(
                lerp(inside.x_range(), (at as f32 + 0.5) / games.len() as f32),
                height(game.elapsed_ms),
            )
        })
    };
    let dots = Vec::from_iter(points(true));
    let trend = dots.iter().enumerate().map(|(at, dot)| {
        let near = &dots[at.saturating_sub(SMOOTHING)..dots.len().min(at + SMOOTHING + 1)];
        pos2(dot.x, near.iter().map(|it| it.y).sum::<f32>() / near.len() as f32)
    });
    points(false).for_each(|point| _ = painter.circle_stroke(point, 3.5, (1.0, palette.soft_ink)));
    let pale =
        palette.accent.toward(palette.cell, if palette.is_high_contrast { 0.0 } else { 0.4 });
    dots.iter().for_each(|&dot| _ = painter.circle_filled(dot, 3.2, pale));
    painter.line(trend.collect(), (2.5, palette.accent));
    if let Some(&latest) = dots.last() {
        painter.circle(latest, 5.5, widgets.warm_ink(), (1.5, palette.cell));
    }
}

/// A step that is round on a clock, and the top of the chart, which is at most `most` steps up.
fn scale(longest: u64, most: u64) -> (u64, u64) {
    let steps = [1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600].map(|seconds| seconds * 1000);
    let step = steps
        .into_iter()
        .find(|step| longest.div_ceil(*step) <= most)
        .unwrap_or(longest.div_ceil(7_200_000) * 3_600_000);
    (step, longest.next_multiple_of(step))
}
