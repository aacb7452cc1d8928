//! The unfinished games, to take up again or to remove, and the finished ones, to review.

pub mod text;

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use sparkdoku_draw::{BoardShape, BoardView, Geometry, Palette, Weight};
use sparkdoku_engine::Rules;

use crate::{
    app::{screens::Screen, settings::Settings, storage::Storage},
    game::{
        autosave::CurrentSave,
        descriptions,
        load::LoadGame,
        play::{Ending, GameKind},
        saved::{Outcome, StoredGame},
        screen::ChosenGame,
    },
    ui::{
        board::paint_shapes,
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        labels,
        layout::{GAP, ROW},
        menus::{Menu, Menus, MenusApp},
        widgets::{ButtonStyle, Widgets, columns},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show)
        .add_menu_entry(Menu::Header, Icon::Library, tr!("games"), SCREEN)
        .add_systems(OnEnter(SCREEN), open);
}

pub const SCREEN: Screen = Screen::dialog("games");

const ROW_HEIGHT: f32 = 84.0;

#[derive(Resource, Default)]
struct List {
    games: Vec<StoredGame>,
    /// Of each game, to draw it with.
    rules: Vec<Rules>,
    /// `None` for all kinds, and then each kind that there is a game of.
    kinds: Vec<Option<GameKind>>,
    kind: Option<GameKind>,
    shows_finished: bool,
    /// The game whose removal waits for a second press.
    to_remove: Option<usize>,
}

impl List {
    fn load(storage: &mut Storage) -> Self {
        let games = storage.games();
        let kinds = BTreeSet::from_iter(games.iter().map(|game| Some(game.kind())).chain([None]));
        let rules = games.iter().map(StoredGame::rules).collect();
        Self { games, rules, kinds: kinds.into_iter().collect(), ..default() }
    }

    fn shows(&self, game: &StoredGame) -> bool {
        (game.standing().ending != Ending::Unfinished) == self.shows_finished
            && self.kind.is_none_or(|kind| kind == game.kind())
    }
}

enum Pressed {
    Open,
    AskToRemove,
    Keep,
    Remove,
}

fn open(mut storage: Storage, mut commands: Commands) {
    commands.insert_resource(List::load(&mut storage));
}

fn show(
    mut canvas: Canvas,
    (current, settings, menus): (Res<CurrentSave>, Res<Settings>, Res<Menus>),
    mut list: ResMut<List>,
    mut chosen: ResMut<ChosenGame>,
    mut storage: Storage,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let mut pressed = None;
    canvas.dialog(Card::Large, tr!("games"), [tr!("close")], |widgets| {
        widgets.tabs(tr!("games"), &[false, true], &mut list.shows_finished, |is_finished| {
            if is_finished { tr!("finished") } else { tr!("unfinished") }
        });
        let List { kinds, kind, .. } = &mut *list;
        if kinds.len() > 2 {
            widgets
                .kind_stepper(kinds, kind, |it| it.map_or(tr!("all-kinds").into(), labels::kind));
        }
        for (at, game) in list.games.iter().enumerate().filter(|(_, game)| list.shows(game)) {
            let area = widgets.row(ROW_HEIGHT);
            let press = if list.to_remove == Some(at) {
                confirm(widgets, area, game)
            } else {
                entry(widgets, area, game, &list.rules[at], game.id == current.id, &settings)
            };
            pressed = pressed.take().or(press.map(|press| (at, press)));
        }
        widgets.paragraph(if list.shows_finished {
            tr!("about-solved-games")
        } else {
            tr!("about-games")
        });
    })?;
    match pressed {
        Some((at, Pressed::Open)) if list.games[at].solved => {
            chosen.0 = Some(list.games[at].id.clone());
            canvas.open(menus.entries(Menu::SolvedGame).next().map(|entry| entry.screen));
        }
        Some((at, Pressed::Open)) => {
            loads.write(LoadGame::Resume(list.games[at].clone().into()));
            canvas.open(Screen::BOARD);
        }
        Some((at, Pressed::AskToRemove)) => list.to_remove = Some(at),
        Some((_, Pressed::Keep)) => list.to_remove = None,
        Some((at, Pressed::Remove)) => {
            Outcome::remove_game(&list.games[at], &mut storage);
            *list = List { shows_finished: list.shows_finished, ..List::load(&mut storage) };
        }
        None => {}
    }
    Ok(())
}

fn entry(
    widgets: &mut Widgets,
    area: egui::Rect,
    game: &StoredGame,
    rules: &Rules,
    is_on_board: bool,
    settings: &Settings,
) -> Option<Pressed> {
    let can_go = !is_on_board && !game.solved;
    let (main, end) =
        area.split_left_right_at_x(area.right() - if can_go { ROW + GAP / 2.0 } else { 0.0 });
    let lines = text::lines(game, is_on_board, settings);
    let opens = widgets
        .blank_button(main, (&game.id, "open"), &labels::list(lines.clone()), ButtonStyle::Plain)
        .clicked();
    if widgets.ui.is_rect_visible(area) {
        thumbnail(
            widgets,
            egui::Rect::from_min_size(
                area.min + vec2(10.0, 10.0),
                egui::Vec2::splat(ROW_HEIGHT - 20.0),
            ),
            game,
            rules,
        );
    }
    for (nth, line) in lines.iter().enumerate() {
        let (style, colour) = if nth == 0 {
            ((15.0, Weight::Medium), widgets.palette.ink)
        } else {
            ((13.0, Weight::Regular), widgets.palette.soft_ink)
        };
        let start = area.min + vec2(ROW_HEIGHT + 2.0, 22.0 + 20.0 * nth as f32);
        widgets.line_within(start, main.right() - GAP - start.x, line, style, colour);
    }
    if can_go {
        let button = egui::Rect::from_center_size(
            end.center() + vec2(GAP / 4.0, 0.0),
            egui::Vec2::splat(ROW),
        );
        let is_pressed = widgets.icon_button(
            button,
            (&game.id, "end"),
            (Icon::Close, tr!("remove")),
            ButtonStyle::Quiet,
        );
        if is_pressed {
            return Some(Pressed::AskToRemove);
        }
    }
    opens.then_some(Pressed::Open)
}

/// Keep takes the place and the focus of the button that asked, so a double press removes nothing.
fn confirm(widgets: &mut Widgets, area: egui::Rect, game: &StoredGame) -> Option<Pressed> {
    widgets.ui.painter().rect_filled(area, 10, widgets.palette.wrong_cell);
    let inside = area.shrink(GAP);
    widgets.label_in(
        inside.with_max_y(inside.bottom() - ROW),
        Align2::LEFT_TOP,
        &tr!("remove-question", game = descriptions::stored_game(game)),
        (15.0, Weight::Medium),
        widgets.palette.ink,
    );
    let [left, right] = columns(inside.with_min_y(inside.bottom() - ROW), GAP);
    let remove = widgets.button(left, tr!("remove"), ButtonStyle::Plain).clicked();
    let keep =
        widgets.blank_button(right, (&game.id, "end"), tr!("keep"), ButtonStyle::Plain).clicked();
    widgets.label_button(right, tr!("keep"), ButtonStyle::Plain);
    remove.then_some(Pressed::Remove).or(keep.then_some(Pressed::Keep))
}

/// Cells are whole pixels, so boards differ a little in size. One border takes up the difference.
fn thumbnail(widgets: &Widgets, area: egui::Rect, game: &StoredGame, rules: &Rules) {
    let (size, scale, palette) = (rules.size(), widgets.ui.pixels_per_point(), widgets.palette);
    let cell = (area.width() * scale / size.side() as f32).round() as i32;
    // The larger scale makes every size's digits dots.
    let board = Geometry {
        size,
        corner: [0, 0],
        cell,
        thin: 0,
        thick: scale.round() as i32,
        scale: 3.0 * scale,
        has_boxes: BoardShape::from(rules).has_boxes,
        outside: [0.0; 4],
    };
    let corner = (area.center() * scale - board.outline().size() / 2.0).round();
    let board = Geometry { corner: [corner.x as i32, corner.y as i32], ..board };
    let soft = Palette { ink: palette.soft_ink, box_line: palette.thin_line, ..palette.clone() };
    widgets.ui.painter().rect_filled(area.expand(4.0), 3, palette.thin_line);
    let mut view = BoardView::of_digits(&game.setup.clues, &game.board);
    view.rules = rules;
    // Clues outside the grid are left out.
    paint_shapes(
        &widgets.ui.painter().with_clip_rect(area.expand(2.0)),
        view.shapes(&board, &soft),
    );
}
