//! Every level of one size, a row each.

use bevy_egui::egui::{Align2, Rect};
use sparkdoku_draw::{Rgb, Weight};
use sparkdoku_engine::Level;

use crate::{
    game::{play::Assistance, saved::Statistics},
    ui::{
        labels,
        widgets::{ButtonStyle, Widgets},
    },
};

const ROW_HEIGHT: f32 = 32.0;
/// The right edge of each column, as a share of the row.
const COLUMN_ENDS: [f32; 5] = [0.22, 0.42, 0.6, 0.79, 0.98];

/// Returns the level whose row was pressed.
pub(super) fn show(
    widgets: &mut Widgets,
    levels: &[(Option<Level>, Statistics)],
    assistance: Assistance,
) -> Option<Option<Level>> {
    widgets.ui.spacing_mut().item_spacing.y = 0.0;
    let headings = [tr!("level"), tr!("played"), tr!("solved"), tr!("best"), tr!("median")];
    let row = widgets.row(24.0);
    cells(widgets, row, headings.map(|it| &**it), 12.0, widgets.palette.soft_ink);
    let mut chosen = None;
    for (level, statistics) in levels {
        let (row, name) = (widgets.row(ROW_HEIGHT), labels::level(*level));
        let (played, solved) = (statistics.played, statistics.solved.len());
        let [best, median] = best_and_median(statistics, assistance);
        let spoken = tr!(
            "level-row",
            level = name,
            played = played,
            solved = solved,
            best = &*best,
            median = &*median
        );
        if widgets.blank_button(row, name, &spoken, ButtonStyle::Quiet).clicked() {
            chosen = Some(*level);
        }
        widgets.ui.painter().hline(row.x_range(), row.top(), (1.0, widgets.palette.thin_line));
        let ink = if played > 0 { widgets.palette.ink } else { widgets.palette.soft_ink };
        cells(
            widgets,
            row,
            [name, &played.to_string(), &solved.to_string(), &best, &median],
            14.0,
            ink,
        );
    }
    chosen
}

pub(super) fn best_and_median(statistics: &Statistics, assistance: Assistance) -> [String; 2] {
    match statistics.times(assistance) {
        Some(times) => [times.best, times.median].map(labels::clock),
        None => [(); 2].map(|()| tr!("no-figure").into()),
    }
}

fn cells(widgets: &Widgets, row: Rect, [first, rest @ ..]: [&str; 5], points: f32, ink: Rgb) {
    let at = |share: f32| row.left() + share * row.width();
    let mut end = at(0.98);
    // From the right, so that the level's name gets the room that the first figure leaves.
    for (text, right, left) in
        (0..4).rev().map(|nth| (rest[nth], COLUMN_ENDS[nth + 1], COLUMN_ENDS[nth]))
    {
        let room = Rect::from_x_y_ranges(at(left) + 3.0..=at(right), row.y_range());
        end = widgets
            .label_in(room, Align2::RIGHT_CENTER, text, (points, Weight::Regular), ink)
            .left();
    }
    let room = Rect::from_x_y_ranges(at(0.02)..=end - 4.0, row.y_range());
    widgets.label_in(room, Align2::LEFT_CENTER, first, (points, Weight::Medium), ink);
}
