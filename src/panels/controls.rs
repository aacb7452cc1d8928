//! The row of modes, and the row with undo, redo and erase.

use bevy::prelude::*;

use super::{
    canvas::{Canvas, to_egui},
    kit::{Look, columns},
};
use crate::{
    flow::{Dialog, Stage},
    hints::Ask,
    layout::GAP,
    rules::{History, Mode, Move},
    settings::Settings,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    mode: Res<Mode>,
    history: Res<History>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    mut moves: MessageWriter<Move>,
    mut asks: MessageWriter<Ask>,
) -> Result {
    let actions = [
        (words::UNDO, Move::Undo, history.can_undo()),
        (words::REDO, Move::Redo, history.can_redo()),
        (words::ERASE, Move::Erase, true),
    ];
    let style = settings.note_style;
    let more = canvas.panel("controls", |kit, layout| {
        kit.enabled_if(*stage.get() == Stage::Playing, |kit| {
            let modes = (Mode::offered(style), *mode);
            let picked = kit
                .choice(to_egui(layout.modes), words::MODE, modes, |mode| words::mode(mode, style));
            moves.write_batch(picked.map(Move::SetMode));
            let [places @ .., hint, last] = columns::<5>(to_egui(layout.actions), GAP * 0.75);
            for ((label, request, enabled), place) in actions.into_iter().zip(places) {
                if kit.enabled_if(enabled, |kit| kit.button(place, label, Look::Plain).clicked()) {
                    moves.write(request);
                }
            }
            asks.write_batch(
                kit.button(hint, words::HINT, Look::Plain).clicked().then_some(Ask::More),
            );
            kit.button(last, words::MORE, Look::Plain).clicked()
        })
    })?;
    canvas.open(more.then_some(Dialog::More));
    Ok(())
}
