//! The rules and the keys.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::{
    flow::Dialog,
    layout::GAP,
    panels::canvas::{Backdrop, Canvas},
    theme::Weight,
    words,
};

pub(super) fn show(mut canvas: Canvas, mut dialog: ResMut<Dialog>) -> Result {
    let mut close = false;
    let dismissed = canvas.dialog(words::HELP, Backdrop::Dimmed, |kit| {
        words::RULES.iter().for_each(|rule| kit.paragraph(rule));
        kit.ui.add_space(GAP);
        for (action, keys) in words::KEYS {
            let row = kit.row(16.0);
            kit.text(
                row.left_center(),
                Align2::LEFT_CENTER,
                action,
                (14.0, Weight::Regular),
                kit.palette.soft_ink,
            );
            kit.text(
                row.right_center(),
                Align2::RIGHT_CENTER,
                keys,
                (14.0, Weight::Medium),
                kit.palette.ink,
            );
        }
        [close] = kit.answers([words::CLOSE]);
    })?;
    if close || dismissed {
        *dialog = Dialog::None;
    }
    Ok(())
}
