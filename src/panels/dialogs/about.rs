//! The version, and the licences of everything in the program.

use bevy::prelude::*;
use bevy_egui::egui::RichText;

use super::Showing;
use crate::{
    flow::Dialog,
    layout::ROW,
    panels::{
        canvas::{Canvas, Card},
        kit::Look,
    },
    words,
};

/// Made by `cargo xtask licences`. Each section starts with a line of its name after `== `.
const LICENCES: &str = include_str!("../../../assets/third-party.txt");

pub(super) fn show(
    mut canvas: Canvas,
    showing: Res<Showing>,
    mut open: Local<Option<usize>>,
) -> Result {
    open.take_if(|_| showing.is_changed());
    let mut sections =
        LICENCES.split("\n== ").skip(1).filter_map(|section| section.split_once('\n'));
    if let Some((name, text)) = open.and_then(|at| sections.nth(at)) {
        let [back] = canvas.dialog(Card::Large, name, [words::BACK], |kit| {
            kit.scroll_by_keys();
            for paragraph in text.split("\n\n") {
                kit.ui.label(RichText::new(paragraph.trim()).size(13.0));
            }
        })?;
        open.take_if(|_| back);
        canvas.open(back.then_some(Dialog::About));
        return Ok(());
    }
    canvas.dialog(Card::Large, words::ABOUT, [words::CLOSE], |kit| {
        words::ABOUT_THE_GAME.iter().for_each(|text| drop(kit.paragraph(text)));
        kit.caption(words::THIRD_PARTY);
        for (at, (name, _)) in sections.enumerate() {
            let row = kit.row(ROW);
            if kit.button(row, name, Look::Plain).clicked() {
                *open = Some(at);
            }
        }
    })?;
    Ok(())
}
