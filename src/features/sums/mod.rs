//! The combinations of the selected cage, arrow, diagonal or sandwich, to strike out, and the sum of
//! the selected cells.

mod combinations;
mod summary;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, vec2},
};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Grid;

use crate::{
    app::{screens::game_is_in_sight, settings::Settings},
    game::play::{Cells, Game, History, Move, Sight, Stage, Sum},
    ui::{
        canvas::{Canvas, Layer, to_egui},
        layout::{GAP, ROW, ShownBoard},
        offers,
        panel_state::{Controls, PanelState},
        style::font,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};
use combinations::Chip;
use summary::{Question, Summary, Words};

pub(super) fn plugin(app: &mut App) {
    let has_sums = |board: Res<ShownBoard>| board.needs_strip;
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Sums)
            .run_if(game_is_in_sight.and_then(in_state(Stage::Playing)).and_then(has_sums)),
    );
}

const CARD_HEIGHT: f32 = 176.0;
const PADDING: f32 = 14.0;

#[derive(Default)]
struct Panel {
    /// Kept, so that combinations are not listed again on every frame.
    summary: Option<Summary>,
    /// The sum that the player turned to, where several share the selected cells.
    chosen: Option<Sum>,
    page: usize,
}

impl Panel {
    /// Another sum starts at its first page.
    fn follow(&mut self, question: Question, sight: &Res<Sight>) {
        let earlier = self.summary.take();
        let summary = match earlier {
            Some(it) if it.question == question && !sight.is_changed() => it,
            _ => {
                let summary = Summary::new(question, sight.rules());
                if earlier.is_none_or(|it| it.sum() != summary.sum()) {
                    self.page = 0;
                }
                summary
            }
        };
        self.summary = Some(summary);
    }
}

fn show(
    mut canvas: Canvas,
    (game, sight): (Res<Game>, Res<Sight>),
    (history, settings, shown): (Res<History>, Res<Settings>, Res<ShownBoard>),
    cells: Query<Cells>,
    mut panels: ResMut<PanelState>,
    mut panel: Local<Panel>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let mut board = Grid::empty(game.size());
    cells.iter().for_each(|cell| board.set(cell.at.0, cell.value.0));
    let selected = cells.iter().filter(|cell| cell.selected.0).map(|cell| cell.at.0).collect();
    let question = Question { selected, board, chosen: panel.chosen.clone() };
    panel.follow(question, &sight);
    let Panel { summary: Some(summary), chosen, page } = &mut *panel else { return Ok(()) };
    let symbols = settings.symbols_for(game.size());
    let Some(words) = summary.words(symbols, shown.has_undrawn_rules) else { return Ok(()) };
    let chips = summary.sum().map_or(Vec::new(), |sum| {
        let shows_total = sum.total(&summary.question.board).is_none();
        let listed = summary.listed().iter();
        listed
            .map(|it| Chip::new(it, symbols, shows_total, history.is_struck(sum, &it.digits)))
            .collect()
    });
    canvas.panel("sums", |widgets, layout| {
        let (room, is_turned) = match layout.strip {
            Some(area) if panels.controls == Controls::All => strip(widgets, to_egui(area), &words),
            Some(_) => return,
            None => match offers::take_card(layout, &mut panels, CARD_HEIGHT) {
                Some(area) => card(widgets, area, &words, &chips),
                None => return,
            },
        };
        panels.strip_is_taken = true;
        if is_turned {
            *chosen = summary.next_sum().cloned();
        }
        let struck = summary.sum().zip(combinations::show(widgets, room, &chips, page));
        moves.write_batch(struck.map(|(sum, digits)| Move::Strike(sum.clone(), digits.into())));
    })
}

/// Returns the room that is left for the combinations, and whether the next sum was asked for.
fn strip(widgets: &mut Widgets, area: egui::Rect, words: &Words) -> (egui::Rect, bool) {
    let (style, palette) = ((14.0, Weight::SemiBold), widgets.palette);
    let (mut inset, mut is_turned) = (2.0, false);
    if let Some([name, _]) = &words.next_sum {
        inset = GAP;
        let width = widgets.width_of(&words.short_heading, style).ceil() + 2.0 * inset;
        let place = area.with_max_x(area.right().min(area.left() + width));
        is_turned = widgets.blank_button(place, "next sum", name, ButtonStyle::Plain).clicked();
    }
    let inside = area.shrink2(vec2(inset, 0.0));
    let said =
        widgets.label_in(inside, Align2::LEFT_CENTER, &words.short_heading, style, palette.ink);
    widgets.speak(said, "sum", &words.heading);
    let room = area.with_min_x(said.right().ceil() + inset + GAP * 0.75);
    if let Some(remark) = &words.short_remark {
        let style = (13.0, Weight::Regular);
        let said = widgets.label_in(room, Align2::LEFT_CENTER, remark, style, palette.soft_ink);
        widgets.speak(said, "remark", &words.remark);
    }
    (room, is_turned)
}

/// Returns the same as [`strip`].
fn card(
    widgets: &mut Widgets,
    area: egui::Rect,
    words: &Words,
    chips: &[Chip],
) -> (egui::Rect, bool) {
    widgets.card_ground(area);
    let (inside, palette) = (area.shrink(PADDING), widgets.palette);
    let mut top_row = inside.with_max_y(inside.top() + 22.0);
    let is_turned = words.next_sum.as_ref().is_some_and(|[name, label]| {
        let place = take_from_right(&mut top_row, ROW).expand2(vec2(0.0, 4.0));
        top_row.max.x -= GAP / 2.0;
        let response = widgets.blank_button(place, "next sum", name, ButtonStyle::Plain);
        widgets.label_in(place, Align2::CENTER_CENTER, label, (13.0, Weight::Medium), palette.ink);
        response.clicked()
    });
    let style = (16.0, Weight::SemiBold);
    let said = widgets.label_in(top_row, Align2::LEFT_CENTER, &words.heading, style, palette.ink);
    widgets.speak(said, "sum", &words.heading);
    let (painter, ink) = (widgets.ui.painter(), palette.soft_ink.into());
    let lines =
        painter.layout(words.remark.clone(), font(13.0, Weight::Regular), ink, inside.width());
    let below_heading = inside.with_min_y(top_row.bottom() + GAP);
    let top = if chips.is_empty() { below_heading.top() } else { inside.bottom() - lines.size().y };
    let room = below_heading.with_max_y(top - GAP / 2.0);
    // The remark gives way to a long list.
    if !combinations::fit(widgets, room, chips) {
        return (below_heading, is_turned);
    }
    let place = egui::Rect::from_min_size(egui::pos2(inside.left(), top), lines.size());
    painter.galley(place.min, lines, ink);
    widgets.speak(place, "remark", &words.remark);
    (room, is_turned)
}
