//! The rules and the keys.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Key, vec2};

use crate::{
    layout::GAP,
    panels::canvas::{Canvas, Card},
    theme::Weight,
    words,
};

pub(super) fn show(mut canvas: Canvas) -> Result {
    canvas.dialog(Card::Large, words::HELP, [words::CLOSE], |kit| {
        // Nothing here takes the focus, so the arrows scroll it.
        let steps = kit.ui.input(|input| {
            input.num_presses(Key::ArrowUp) as f32 - input.num_presses(Key::ArrowDown) as f32
        });
        if steps != 0.0 {
            kit.ui.scroll_with_delta(vec2(0.0, 60.0 * steps));
        }
        for rule in words::RULES {
            kit.paragraph(rule);
        }
        kit.ui.add_space(GAP);
        for (action, keys) in words::KEYS {
            let row = kit.row(18.0);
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
            kit.speak(row, action, &format!("{action}: {keys}"));
        }
    })?;
    Ok(())
}
