//! The moves that are too rare for a button of their own.

use bevy::prelude::*;
use sparkdoku_engine::Known;

use crate::{
    app::{screens::Screen, settings::Settings},
    game::play::{Controller, Game, GameKind, History, Move, Stage},
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        layout::GAP,
        menus::{MenusApp, Shortcut},
        widgets::columns,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MORE, show.run_if(resource_exists::<Game>))
        .add_screen(GIVE_UP, confirm_giving_up)
        .add_shortcut(Shortcut::Letter('M'), MORE);
}

pub const MORE: Screen = Screen::dialog("more");
pub const GIVE_UP: Screen = Screen::dialog("give up");

const TILE_HEIGHT: f32 = 66.0;

fn show(
    mut canvas: Canvas,
    (game, stage): (Res<Game>, Res<State<Stage>>),
    (history, controller): (Res<History>, Res<Controller>),
    settings: Res<Settings>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let hide = if controller.notes_hidden { tr!("show-notes") } else { tr!("hide-notes") };
    let check = match game.puzzle.known() {
        Known::Nothing => tr!("check-clashes-effect"),
        _ => tr!("check-effect"),
    };
    // Each move with its name and its effect.
    let rows = [
        [
            (Move::FillNotes, tr!("fill-notes"), tr!("fill-notes-effect")),
            (Move::ToggleNotesHidden, hide, tr!("hide-notes-effect")),
        ],
        [
            (Move::Bookmark, tr!("bookmark"), tr!("bookmark-effect")),
            (Move::ReturnToBookmark, tr!("return"), tr!("return-effect")),
        ],
        [(Move::Check, tr!("check"), check), (Move::Rewind, tr!("go-back"), tr!("go-back-effect"))],
        [
            (Move::Reveal, tr!("reveal"), tr!("reveal-effect")),
            (Move::Finish, tr!("finish"), tr!("finish-effect")),
        ],
        [
            (Move::Restart, tr!("restart"), tr!("restart-effect")),
            (Move::GiveUp, tr!("give-up"), tr!("give-up-effect")),
        ],
    ];
    let mut chosen = None;
    canvas.dialog(Card::Large, tr!("more"), [tr!("close")], |widgets| {
        if !controller.pen.is_offered_unasked(&settings) {
            let mut is_wanted = controller.pen.is_wanted;
            widgets.enabled_if(*stage.get() == Stage::Playing, |widgets| {
                widgets.switch(tr!("want-pen"), &mut is_wanted)
            });
            chosen = (is_wanted != controller.pen.is_wanted).then_some(Move::WantPen(is_wanted));
        }
        for row in rows {
            for ((request, name, effect), place) in
                row.into_iter().zip(columns::<2>(widgets.row(TILE_HEIGHT), GAP))
            {
                let is_possible = *stage.get() == Stage::Playing
                    && !(request.needs_solution() && game.kind == GameKind::Unchecked)
                    && (request != Move::ReturnToBookmark || history.has_bookmark());
                if widgets
                    .enabled_if(is_possible, |widgets| widgets.tile_button(place, name, effect))
                {
                    chosen = Some(request);
                }
            }
        }
        widgets.paragraph(&tr!("about-help", cells = game.size().side()));
    })?;
    canvas.open(
        chosen
            .as_ref()
            .map(|request| if *request == Move::GiveUp { GIVE_UP } else { Screen::BOARD }),
    );
    moves.write_batch(chosen.filter(|request| *request != Move::GiveUp));
    Ok(())
}

/// Undo takes the solution off the board, but the player has seen it.
fn confirm_giving_up(mut canvas: Canvas, mut moves: MessageWriter<Move>) -> Result {
    let answers = [&**tr!("show-solution"), tr!("keep-playing")];
    let [gives_up, _] =
        canvas.dialog(Card::Small, tr!("give-up-question"), answers, |widgets| {
            widgets.paragraph(tr!("about-giving-up"));
        })?;
    moves.write_batch(gives_up.then_some(Move::GiveUp));
    Ok(())
}
