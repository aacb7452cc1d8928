//! The menu, for windows too narrow to show it in the header.

use bevy::prelude::*;

use crate::{
    layout::ROW,
    panels::{
        canvas::{Canvas, Card},
        header::MENU,
        kit::Look,
    },
    words,
};

pub(super) fn show(mut canvas: Canvas) -> Result {
    let mut chosen = None;
    canvas.dialog(Card::Small, words::NAME, [words::CLOSE], |kit| {
        for (label, opens) in MENU {
            let row = kit.row(ROW);
            chosen = chosen.or(kit.button(row, label, Look::Plain).clicked().then_some(opens));
        }
    })?;
    canvas.open(chosen);
    Ok(())
}
