//! One of a day's puzzles: its picture, its name, and how far the player has come.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Vec2, vec2};
use jiff::civil::Date;
use sparkdoku_draw::{BoardShape, BoardView, CELL_COLOURS, DrawnShape, Geometry, Palette, Weight};
use sparkdoku_engine::{CellSet, Figure, Grid, Rules, Variant};

use super::puzzles::DailyPuzzle;
use crate::{
    app::settings::Settings,
    game::{
        play::{Ending, GameKind},
        saved::{Outcome, StoredGame},
    },
    ui::{
        board::paint_shapes,
        icons::Icon,
        labels,
        widgets::{ButtonStyle, Widgets},
    },
};

/// In points, for the name and the progress.
const CAPTION_HEIGHT: f32 = 48.0;

pub(super) enum Progress {
    New,
    Begun { cells_left: usize },
    Solved { elapsed_ms: u64 },
    GivenUp,
}

pub(super) struct PuzzleTile {
    pub puzzle: DailyPuzzle,
    pub progress: Progress,
    kind: GameKind,
    rules: Rules,
    clues: Grid,
    board: Grid,
}

impl PuzzleTile {
    pub fn new(day: Date, puzzle: DailyPuzzle, games: &[StoredGame], outcomes: &[Outcome]) -> Self {
        let is_it =
            |daily, kind, level| daily == Some(day) && DailyPuzzle::of(kind, level) == Some(puzzle);
        let game = games.iter().find(|it| is_it(it.daily, it.kind(), it.level));
        let ended = outcomes.iter().find(|it| {
            is_it(it.daily, it.kind, it.level) && it.standing().ending != Ending::Unfinished
        });
        let setup = puzzle.on(day);
        let board = game.map_or(&setup.clues, |game| &game.board).clone();
        let progress = match (ended, game) {
            (Some(it), _) if it.standing().is_solved() => {
                Progress::Solved { elapsed_ms: it.elapsed_ms }
            }
            (Some(_), _) => Progress::GivenUp,
            (None, Some(_)) => {
                Progress::Begun { cells_left: setup.size().area() - board.filled().count() }
            }
            (None, None) => Progress::New,
        };
        let rules = setup.prepare().expect("the tables hold only puzzles");
        Self {
            puzzle,
            progress,
            kind: GameKind::of(&setup.rules),
            rules,
            clues: setup.clues,
            board,
        }
    }

    /// The height of a tile that is as wide as `room`, and no taller.
    pub fn height_within(room: Vec2) -> f32 {
        (room.x + CAPTION_HEIGHT - 4.0).min(room.y).max(2.5 * CAPTION_HEIGHT).floor()
    }

    pub fn show(&self, widgets: &mut Widgets, area: Rect, settings: &Settings) -> Response {
        let (name, spoken) = match self.puzzle {
            DailyPuzzle::Classic(level) => {
                let name = String::from(labels::level(Some(level)));
                (name.clone(), name)
            }
            DailyPuzzle::Variant => {
                (labels::kind(self.kind), tr!("daily-variant", kind = labels::kind(self.kind)))
            }
        };
        let (palette, is_large) = (widgets.palette, area.width() >= 200.0);
        let (state, ink) = match self.progress {
            Progress::New => (tr!("play").into(), palette.accent),
            Progress::Begun { cells_left } => {
                let verb = is_large.then(|| tr!("continue-daily").into());
                (
                    labels::dotted([verb, Some(tr!("cells-left", count = cells_left))]),
                    palette.accent,
                )
            }
            Progress::Solved { elapsed_ms } if settings.show_clock => {
                (tr!("daily-solved-in", time = labels::clock_ms(elapsed_ms)), widgets.solved_ink())
            }
            Progress::Solved { .. } => (tr!("solved").into(), widgets.solved_ink()),
            Progress::GivenUp => (tr!("game-given-up").into(), palette.soft_ink),
        };
        widgets.tile(area);
        let spoken = labels::list([spoken, state.clone()]);
        let response = widgets.blank_button(area, self.puzzle, &spoken, ButtonStyle::Quiet);

        let inside = area.shrink(if is_large { 16.0 } else { 10.0 });
        let (picture, caption) =
            inside.split_top_bottom_at_y(inside.bottom() - CAPTION_HEIGHT + 4.0);
        if widgets.ui.is_rect_visible(picture) {
            self.paint(widgets, picture);
        }
        let (top, mut bottom) = caption.split_top_bottom_at_y(caption.bottom() - 18.0);
        let less = if is_large { 0.0 } else { 1.0 };
        widgets.label_in(
            top,
            Align2::LEFT_BOTTOM,
            &name,
            (17.0 - 2.0 * less, Weight::SemiBold),
            palette.ink,
        );
        bottom = bottom.translate(vec2(0.0, 2.0));
        if matches!(self.progress, Progress::Solved { .. }) {
            widgets.icon(bottom.left_center() + vec2(7.0, 0.0), Icon::CircleCheck, 15.0, ink);
            bottom.min.x += 20.0;
        }
        widgets.label_in(bottom, Align2::LEFT_CENTER, &state, (14.0 - less, Weight::Medium), ink);
        response
    }

    fn paint(&self, widgets: &Widgets, area: Rect) {
        let (scale, shape) = (widgets.ui.pixels_per_point(), BoardShape::from(&self.rules));
        let side = (area.size().min_elem() * scale) as i32;
        let at = |corner| Geometry::for_screen(shape, corner, side, 0.75 * scale);
        let corner = (area.center() * scale - at([0, 0]).bounds().size() / 2.0).round();
        let mut view = BoardView::of_digits(&self.clues, &self.board);
        let is_killer = self.kind == GameKind::Variant(Variant::Killer);
        if !is_killer {
            view.rules = &self.rules;
        }
        let palette = widgets.palette;
        let soft =
            Palette { box_line: palette.box_line.toward(palette.cell, 0.3), ..palette.clone() };
        let geometry = at([corner.x as i32, corner.y as i32]);
        let mut shapes = view.shapes(&geometry, &soft);
        if matches!(self.progress, Progress::New) {
            shapes.iter_mut().for_each(|shape| hide_number(shape, palette));
        }
        paint_shapes(widgets.ui.painter(), shapes);
        if is_killer {
            tint_cages(widgets, &geometry, &self.rules);
        }
    }
}

/// A dot takes a number's place, so that no one solves before the clock runs.
fn hide_number(shape: &mut DrawnShape, palette: &Palette) {
    if let DrawnShape::Text { text, centre, size, .. } = shape
        && text.starts_with(|it: char| it.is_ascii_digit())
    {
        let fill = palette.soft_ink.toward(palette.cell, 0.25);
        *shape = DrawnShape::Circle { centre: *centre, radius: 0.24 * *size, fill };
    }
}

/// At this size a cage's dashes would be a blur, so each cage has a colour that none beside it has.
fn tint_cages(widgets: &Widgets, geometry: &Geometry, rules: &Rules) {
    let (painter, shape) = (widgets.ui.painter(), rules.size().shape());
    let touch = |one: CellSet, other: CellSet| {
        one.iter().flat_map(|it| shape.neighbours(it)).any(|it| other.contains(it))
    };
    let opacity = if widgets.palette.is_dark { 0.17 } else { 0.3 };
    let mut tinted: Vec<(CellSet, usize)> = Vec::new();
    for figure in rules.figures() {
        let Figure::Cage(cage, _) = figure else { continue };
        let is_free = |&colour: &usize| {
            !tinted.iter().any(|&(other, its)| its == colour && touch(cage, other))
        };
        let colour = (0..CELL_COLOURS.len()).find(is_free).unwrap_or_default();
        tinted.push((cage, colour));
        let tint = Color32::from(CELL_COLOURS[colour]).gamma_multiply(opacity);
        for cell in cage.iter() {
            painter.rect_filled(geometry.cell_rect(cell) / painter.pixels_per_point(), 0, tint);
        }
    }
}
