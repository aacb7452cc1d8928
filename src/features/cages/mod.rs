//! The combinations of the selected cage, to strike out, and the sum of the selected cells.

mod combinations;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{CellSet, DigitSet, Grid};

use crate::{
    app::{screens::game_is_in_sight, settings::Settings},
    game::play::{Cage, Cells, Game, History, Move, Sight, Stage, sum_of_cells},
    ui::{
        canvas::{Canvas, Layer, to_egui},
        layout::{GAP, ShownBoard},
        offers,
        panel_state::{Controls, PanelState},
        style::font,
        widgets::Widgets,
    },
};
use combinations::{Combination, Pages};

pub(super) fn plugin(app: &mut App) {
    let has_cages = |board: Res<ShownBoard>| board.needs_strip;
    app.add_systems(
        EguiPrimaryContextPass,
        show.after(Layer::Controls)
            .before(Layer::Offers)
            .run_if(game_is_in_sight.and_then(in_state(Stage::Playing)).and_then(has_cages)),
    );
}

const CARD_HEIGHT: f32 = 176.0;
const PADDING: f32 = 14.0;

/// What there is to say about the selected cells.
struct Summary {
    heading: String,
    /// The same for the strip, where it shares a row with the combinations.
    short_heading: String,
    cage: Option<Cage>,
}

fn show(
    mut canvas: Canvas,
    (game, sight): (Res<Game>, Res<Sight>),
    (history, settings): (Res<History>, Res<Settings>),
    cells: Query<Cells>,
    mut panels: ResMut<PanelState>,
    mut pages: Local<Pages>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let mut board = Grid::empty(game.size());
    cells.iter().for_each(|cell| board.set(cell.at.0, cell.value.0));
    let selected = cells.iter().filter(|cell| cell.selected.0).map(|cell| cell.at.0).collect();
    let summary = summarise(selected, &Cage::all(sight.rules()), &board);
    let first_cell = summary.cage.and_then(|cage| cage.cells.iter().next());
    let listed = summary.cage.zip(first_cell).map_or(Vec::new(), |(cage, first_cell)| {
        let placed: DigitSet = cage.cells.iter().filter_map(|cell| board[cell]).collect();
        let possible =
            cage.combinations(game.size()).into_iter().filter(|&it| (placed - it).is_empty());
        let symbols = settings.symbols_for(game.size());
        possible
            .map(|it| Combination::new(it, symbols, history.is_struck(first_cell, it)))
            .collect()
    });
    pages.follow(summary.cage);
    let struck = canvas.panel("cages", |widgets, layout| {
        let room = match layout.strip {
            Some(strip) if panels.controls == Controls::All => {
                strip_heading(widgets, to_egui(strip), &summary)
            }
            Some(_) => return None,
            None => card(
                widgets,
                offers::take_card(layout, &mut panels, CARD_HEIGHT)?,
                &summary,
                listed.len(),
            ),
        };
        pages.show(widgets, room, &listed)
    })?;
    moves.write_batch(first_cell.zip(struck).map(|(cage, digits)| Move::Strike(cage, digits)));
    Ok(())
}

fn summarise(selected: CellSet, cages: &[Cage], board: &Grid) -> Summary {
    let cage =
        cages.iter().copied().find(|it| !selected.is_empty() && (selected - it.cells).is_empty());
    let known_sum = sum_of_cells(selected, cages, board);
    let is_part_with_sum =
        |cage: &Cage| selected.len() > 1 && selected != cage.cells && known_sum.is_some();
    if let Some(Cage { cells, sum }) = cage.filter(|it| !is_part_with_sum(it)) {
        let heading = tr!("cage-heading", sum = sum, count = cells.len());
        return Summary {
            heading,
            short_heading: tr!("cage-short", sum = sum, count = cells.len()),
            cage,
        };
    }
    let heading = match (selected.len(), known_sum) {
        (0 | 1, _) => tr!("no-cage-selected").into(),
        (count, Some(sum)) => tr!("selection-sum", count = count, sum = sum),
        (count, None) => tr!("selection-no-sum", count = count),
    };
    let short_heading = match cage.and(known_sum) {
        Some(sum) => tr!("cage-short", sum = sum, count = selected.len()),
        None => heading.clone(),
    };
    Summary { short_heading, heading, cage }
}

/// Returns the room that is left for the combinations.
fn strip_heading(widgets: &Widgets, strip: egui::Rect, summary: &Summary) -> egui::Rect {
    let (style, ink) = ((14.0, Weight::SemiBold), widgets.palette.ink);
    let said = widgets.label_in(
        strip.shrink2(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        &summary.short_heading,
        style,
        ink,
    );
    widgets.speak(said, "cage", &summary.heading);
    strip.with_min_x(said.right().ceil() + GAP)
}

/// Returns the room that is left for the combinations.
fn card(widgets: &Widgets, area: egui::Rect, summary: &Summary, listed: usize) -> egui::Rect {
    widgets.card_ground(area);
    let (inside, palette) = (area.shrink(PADDING), widgets.palette);
    let said = widgets.label_in(
        inside,
        Align2::LEFT_TOP,
        &summary.heading,
        (16.0, Weight::SemiBold),
        palette.ink,
    );
    widgets.speak(said, "cage", &summary.heading);
    let remark = match summary.cage {
        Some(_) if listed == 0 => tr!("no-combination"),
        Some(_) => tr!("about-combinations"),
        None => tr!("about-cages"),
    };
    let (painter, ink) = (widgets.ui.painter(), palette.soft_ink.into());
    let lines = painter.layout(remark.into(), font(13.0, Weight::Regular), ink, inside.width());
    let below_heading = said.bottom().ceil() + GAP;
    let top = if listed == 0 { below_heading } else { inside.bottom() - lines.size().y };
    painter.galley(egui::pos2(inside.left(), top), lines, ink);
    inside.with_min_y(below_heading).with_max_y(top - GAP / 2.0)
}
