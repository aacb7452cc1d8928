//! The row of modes and the toolbar. Once the game is over, the toolbar offers what comes next.

use bevy::prelude::*;

use super::{more::MORE, result::ChosenGame};
use crate::{
    app::{
        screens::Screen,
        settings::{NoteStyle, Settings},
    },
    game::{
        autosave::CurrentSave,
        input::{Command, KeyCommand},
        play::{Controller, History, Mode, Move, Stage},
    },
    platform::Text,
    ui::{
        canvas::{Canvas, to_egui},
        icons::Icon,
        layout::GAP,
        menus::{Menu, Menus},
        widgets::columns,
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    (controller, history, current): (Res<Controller>, Res<History>, Res<CurrentSave>),
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    mut moves: MessageWriter<Move>,
    menus: Res<Menus>,
    mut commands: MessageWriter<KeyCommand>,
    mut chosen: ResMut<ChosenGame>,
) -> Result {
    let (style, is_playing) = (settings.note_style, *stage.get() == Stage::Playing);
    let next = canvas.panel("controls", |widgets, layout| {
        let picked = widgets.enabled_if(is_playing, |widgets| {
            let modes = (controller.offered_modes(&settings), controller.mode);
            widgets.choice(to_egui(layout.modes), tr!("mode"), modes, |mode| mode_name(mode, style))
        });
        moves.write_batch(picked.map(Move::SetMode));
        let row = to_egui(layout.actions);
        if matches!(stage.get(), Stage::Solved | Stage::GivenUp) {
            let undo = (*stage.get() == Stage::GivenUp).then_some((tr!("undo"), None));
            let review = menus
                .entries(Menu::SolvedGame)
                .filter(|_| undo.is_none() && !current.is_test_play());
            let next = if current.is_test_play() { Menu::TestPlay } else { Menu::NextGame };
            let screens = review.chain(menus.entries(next));
            let buttons = undo.into_iter().chain(screens.map(|it| (it.label, Some(it.screen))));
            let next = widgets.options(row, buttons.map(Some))?;
            moves.write_batch(next.is_none().then_some(Move::Undo));
            chosen.0 = Some(current.id.clone());
            return next;
        }
        let mut places = columns::<5>(row, GAP / 2.0);
        if settings.left_handed {
            places.reverse();
        }
        widgets.enabled_if(is_playing, |widgets| {
            let [undo, redo, erase, hint, more] = places;
            for (place, icon, label, request, enabled) in [
                (undo, Icon::Undo, tr!("undo"), Move::Undo, history.can_undo()),
                (redo, Icon::Redo, tr!("redo"), Move::Redo, history.can_redo()),
                (erase, Icon::Eraser, tr!("erase"), Move::Erase, true),
            ] {
                if widgets.enabled_if(enabled, |widgets| widgets.tool_button(place, icon, label)) {
                    moves.write(request);
                }
            }
            if widgets.tool_button(hint, Icon::Lightbulb, tr!("hint")) {
                commands.write(KeyCommand {
                    command: Command::Hint,
                    screen: Screen::BOARD,
                    key: None,
                });
            }
            widgets.tool_button(more, Icon::More, tr!("more")).then_some(MORE)
        })
    })?;
    canvas.open(next);
    Ok(())
}

fn mode_name(mode: Mode, style: NoteStyle) -> &'static Text {
    match mode {
        Mode::Digit => tr!("mode-digit"),
        Mode::Note if style == NoteStyle::Grid => tr!("mode-notes"),
        Mode::Note => tr!("mode-corner"),
        Mode::Centre => tr!("mode-centre"),
        Mode::Colour => tr!("mode-colour"),
        Mode::Pen => tr!("mode-pen"),
    }
}
