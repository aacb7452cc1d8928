//! What the third mistake brings, when the limit is on.

use bevy::prelude::*;

use crate::{
    app::{
        schedule::Phase,
        screens::{Screen, Screens},
    },
    game::play::LimitReached,
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        menus::{Menu, Menus},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LIMIT, show)
        .add_systems(Update, open.in_set(Phase::Present).run_if(on_message::<LimitReached>));
}

pub const LIMIT: Screen = Screen::dialog("limit");

fn open(mut screens: Screens) {
    if screens.current() == Screen::BOARD {
        screens.open(LIMIT);
    }
}

fn show(mut canvas: Canvas, menus: Res<Menus>) -> Result {
    let others = Vec::from_iter(menus.entries(Menu::NextGame));
    let answers = Vec::from_iter(
        others.iter().map(|entry| entry.label).chain([tr!("go-on")]).map(|label| &**label),
    );
    let given = canvas.dialog_with(Card::Small, tr!("limit-title"), &answers, |widgets| {
        widgets.paragraph(tr!("limit-body"));
    })?;
    canvas.open(given.and_then(|at| others.get(at)).map(|entry| entry.screen));
    Ok(())
}
