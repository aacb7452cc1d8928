//! The rules and the keys.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::{
    flow::{Dialog, Origin},
    layout::{GAP, ROW},
    panels::{
        canvas::{Canvas, Card},
        kit::{Look, columns},
    },
    practice::{Learn, Lesson},
    theme::Weight,
    words,
};

pub(super) fn show(mut canvas: Canvas, mut lessons: MessageWriter<Learn>) -> Result {
    let mut about = false;
    canvas.dialog(Card::Large, words::HELP, [words::CLOSE], |kit| {
        kit.scroll_by_keys();
        for rule in words::RULES {
            kit.paragraph(rule);
        }
        let [left, right] = columns(kit.row(ROW), GAP);
        let learn = kit.button(left, words::LEARN_THE_RULES, Look::Plain).clicked();
        lessons.write_batch(learn.then_some(Learn(Lesson::Rules, Origin::Practice)));
        about = kit.button(right, words::ABOUT, Look::Plain).clicked();
        kit.ui.add_space(GAP);
        for (action, keys) in words::KEYS {
            let row = kit.row(18.0);
            let row = row.with_max_x(row.right() - GAP);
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
    canvas.open(about.then_some(Dialog::About));
    Ok(())
}
