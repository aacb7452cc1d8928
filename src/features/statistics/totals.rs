//! The figures of all games together.

use crate::{game::saved::Outcome, ui::widgets::Widgets};

pub(super) fn show(widgets: &mut Widgets, games: &[Outcome], across: usize, height: f32) {
    let solved = || games.iter().filter(|game| game.standing().is_solved());
    let (count, flawless) = (solved().count(), solved().filter(|game| game.mistakes == 0).count());
    let minutes = games.iter().fold(0, |sum, game| game.elapsed_ms.saturating_add(sum)) / 60_000;
    let time = match minutes / 60 {
        0 => tr!("total-minutes", minutes = minutes),
        hours => tr!("total-hours", hours = hours, minutes = minutes % 60),
    };
    let figures = [
        (tr!("solved").into(), count.to_string()),
        (tr!("of-games-begun", count = games.len()), per_cent(count, games.len())),
        (tr!("with-no-mistake").into(), per_cent(flawless, count)),
        (tr!("time-played").into(), time),
    ];
    for (place, (label, value)) in
        widgets.grid(figures.len(), across, height).into_iter().zip(figures)
    {
        widgets.figure_tile(place, &label, &value);
    }
}

fn per_cent(part: usize, whole: usize) -> String {
    let share = (100 * part + whole / 2).checked_div(whole);
    share.map_or(tr!("no-figure").into(), |share| tr!("per-cent", share = share))
}
