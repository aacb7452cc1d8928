//! The row of modes, and the row with undo, redo and erase, or once the game is solved with Review.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, to_egui},
    kit::{Look, columns},
};
use crate::{
    flow::{Dialog, Stage},
    hints::Ask,
    layout::GAP,
    review::Browse,
    rules::{History, Mode, Move},
    save::Slot,
    settings::Settings,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    (mode, history, slot): (Res<Mode>, Res<History>, Res<Slot>),
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    mut moves: MessageWriter<Move>,
    mut asks: MessageWriter<Ask>,
    mut browsing: MessageWriter<Browse>,
) -> Result {
    let actions = [
        (words::UNDO, Move::Undo, history.can_undo()),
        (words::REDO, Move::Redo, history.can_redo()),
        (words::ERASE, Move::Erase, true),
    ];
    let (style, is_playing) = (settings.note_style, *stage.get() == Stage::Playing);
    let next = canvas.panel("controls", |kit, layout| {
        let picked = kit.enabled_if(is_playing, |kit| {
            let modes = (Mode::offered(style), *mode);
            kit.choice(to_egui(layout.modes), words::MODE, modes, |mode| words::mode(mode, style))
        });
        moves.write_batch(picked.map(Move::SetMode));
        if *stage.get() == Stage::Solved {
            let [left, right] = columns(to_egui(layout.actions), GAP);
            let reviews = kit.button(left, words::REVIEW, Look::Plain).clicked();
            browsing.write_batch(reviews.then(|| Browse::Open(slot.id.clone())));
            return kit
                .button(right, words::NEW_GAME, Look::Plain)
                .clicked()
                .then_some(Dialog::NewGame);
        }
        kit.enabled_if(is_playing, |kit| {
            let [places @ .., hint, last] = columns::<5>(to_egui(layout.actions), GAP * 0.75);
            for ((label, request, enabled), place) in actions.into_iter().zip(places) {
                if kit.enabled_if(enabled, |kit| kit.button(place, label, Look::Plain).clicked()) {
                    moves.write(request);
                }
            }
            asks.write_batch(
                kit.button(hint, words::HINT, Look::Plain).clicked().then_some(Ask::More),
            );
            kit.button(last, words::MORE, Look::Plain).clicked().then_some(Dialog::More)
        })
    })?;
    canvas.open(next);
    Ok(())
}
