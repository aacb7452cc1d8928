//! The menu, for windows too narrow to show it in the header.

use bevy::prelude::*;

use crate::{
    flow::Dialog,
    layout::ROW,
    panels::{
        canvas::{Backdrop, Canvas},
        header::MENU,
        kit::Look,
    },
    words,
};

pub(super) fn show(mut canvas: Canvas, mut dialog: ResMut<Dialog>) -> Result {
    let dismissed = canvas.dialog(words::NAME, Backdrop::Dimmed, |kit| {
        for (label, opens) in MENU {
            let row = kit.row(ROW);
            if kit.button(row, label, Look::Plain).clicked() {
                *dialog = opens;
            }
        }
        if let [true] = kit.answers([words::CLOSE]) {
            *dialog = Dialog::None;
        }
    })?;
    if dismissed {
        *dialog = Dialog::None;
    }
    Ok(())
}
