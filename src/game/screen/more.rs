//! The moves that are too rare for a button of their own.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Known;

use crate::{
    app::{screens::Screen, settings::Settings},
    game::play::{Controller, Game, GameKind, History, Move, Stage},
    platform::Text,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        layout::GAP,
        menus::{MenusApp, Shortcut},
        widgets::{Widgets, column},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MORE, show.run_if(resource_exists::<Game>))
        .add_screen(GIVE_UP, confirm_giving_up)
        .add_shortcut(Shortcut::Letter('M'), MORE);
}

pub const MORE: Screen = Screen::dialog("more");
pub const GIVE_UP: Screen = Screen::dialog("give up");

/// In points.
const TILE_HEIGHT: f32 = 64.0;
const CAPTION_HEIGHT: f32 = 20.0;
/// In a window of this size or more, the groups stand well apart.
const ROOMY: Vec2 = Vec2::new(600.0, 520.0);
/// A narrower dialog has one pair of tiles in a row, and not two.
const ROOM_FOR_TWO_PAIRS: f32 = 540.0;

/// A move with its icon, its name and its effect.
type Tile = (Move, Icon, &'static Text, &'static Text);

/// Two tiles side by side. A pair with no caption goes on with the group before it.
type Pair = (Option<&'static Text>, [Tile; 2]);

fn pairs(game: &Game, controller: &Controller) -> [Pair; 5] {
    let (eye, hide) = match controller.notes_hidden {
        true => (Icon::Eye, tr!("show-notes")),
        false => (Icon::EyeOff, tr!("hide-notes")),
    };
    let check = match game.puzzle.known() {
        Known::Nothing => tr!("check-clashes-effect"),
        _ => tr!("check-effect"),
    };
    let notes = [
        (Move::FillNotes, Icon::PencilLine, tr!("fill-notes"), tr!("fill-notes-effect")),
        (Move::ToggleNotesHidden, eye, hide, tr!("hide-notes-effect")),
    ];
    let bookmark = [
        (Move::Bookmark, Icon::BookmarkPlus, tr!("bookmark"), tr!("bookmark-effect")),
        (Move::ReturnToBookmark, Icon::Bookmark, tr!("return"), tr!("return-effect")),
    ];
    let mistakes = [
        (Move::Check, Icon::CircleCheck, tr!("check"), check),
        (Move::Rewind, Icon::History, tr!("go-back"), tr!("go-back-effect")),
    ];
    let digits = [
        (Move::Reveal, Icon::Reveal, tr!("reveal"), tr!("reveal-effect")),
        (Move::Finish, Icon::FastForward, tr!("finish"), tr!("finish-effect")),
    ];
    let whole_game = [
        (Move::Restart, Icon::Restart, tr!("restart"), tr!("restart-effect")),
        (Move::GiveUp, Icon::Flag, tr!("give-up"), tr!("give-up-effect")),
    ];
    [
        (Some(tr!("more-notes")), notes),
        (Some(tr!("more-bookmark")), bookmark),
        (Some(tr!("more-help")), mistakes),
        (None, digits),
        (Some(tr!("more-game")), whole_game),
    ]
}

fn show(
    mut canvas: Canvas,
    (game, stage): (Res<Game>, Res<State<Stage>>),
    (history, controller): (Res<History>, Res<Controller>),
    settings: Res<Settings>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let is_playing = *stage.get() == Stage::Playing;
    let is_possible = |request: &Move| {
        is_playing
            && !(request.needs_solution() && game.kind == GameKind::Unchecked)
            && (*request != Move::ReturnToBookmark || history.has_bookmark())
    };
    let row_gap = if canvas.layout.window.size().cmpge(ROOMY).all() { 16.0 } else { 6.0 };
    let mut chosen = None;
    canvas.dialog(Card::Tiles, tr!("more"), [], |widgets| {
        widgets.ui.spacing_mut().item_spacing.y = row_gap;
        let across = if widgets.ui.available_width() >= ROOM_FOR_TWO_PAIRS { 2 } else { 1 };
        for row in pairs(&game, &controller).chunks(across) {
            let has_caption = row.iter().any(|(caption, _)| caption.is_some());
            let area = widgets.row(TILE_HEIGHT + if has_caption { CAPTION_HEIGHT } else { 0.0 });
            for (at, pair) in row.iter().enumerate() {
                let pressed = show_pair(widgets, column(area, at, across, GAP), pair, is_possible);
                chosen = chosen.take().or(pressed);
            }
        }
        if !controller.pen.is_offered_unasked(&settings) {
            let mut is_wanted = controller.pen.is_wanted;
            widgets
                .enabled_if(is_playing, |widgets| widgets.switch(tr!("want-pen"), &mut is_wanted));
            if is_wanted != controller.pen.is_wanted {
                chosen = Some(Move::WantPen(is_wanted));
            }
        }
        widgets.remark(&tr!("about-help", cells = game.size().side()));
    })?;
    canvas.open(
        chosen
            .as_ref()
            .map(|request| if *request == Move::GiveUp { GIVE_UP } else { Screen::BOARD }),
    );
    moves.write_batch(chosen.filter(|request| *request != Move::GiveUp));
    Ok(())
}

/// Returns the move that was pressed.
fn show_pair(
    widgets: &mut Widgets,
    area: egui::Rect,
    (caption, tiles): &Pair,
    is_possible: impl Fn(&Move) -> bool,
) -> Option<Move> {
    let (top, bottom) = area.split_top_bottom_at_y(area.bottom() - TILE_HEIGHT);
    if let Some(caption) = caption {
        let ink = widgets.palette.soft_ink;
        widgets.label_in(top, Align2::LEFT_CENTER, caption, (13.0, Weight::Medium), ink);
        widgets.speak(top, caption, caption);
    }
    let mut chosen = None;
    for (at, (request, icon, name, effect)) in tiles.iter().enumerate() {
        let place = column(bottom, at, tiles.len(), GAP);
        let tile = |widgets: &mut Widgets| widgets.tile_button(place, (*icon, name), effect);
        if widgets.enabled_if(is_possible(request), tile) {
            chosen = Some(request.to_owned());
        }
    }
    chosen
}

/// Undo takes the solution off the board, but the player has seen it.
fn confirm_giving_up(mut canvas: Canvas, mut moves: MessageWriter<Move>) -> Result {
    let answers = [&**tr!("keep-playing"), tr!("show-solution")];
    let [_, gives_up] =
        canvas.dialog(Card::Confirmation, tr!("give-up-question"), answers, |widgets| {
            widgets.paragraph(tr!("about-giving-up"));
        })?;
    moves.write_batch(gives_up.then_some(Move::GiveUp));
    Ok(())
}
