//! The ways to bring a puzzle in.

use bevy::prelude::*;

use crate::{
    collection::Collection,
    exchange::Exchange,
    flow::Dialog,
    panels::canvas::{Canvas, Card},
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    collection: Option<Res<Collection>>,
    mut exchanges: MessageWriter<Exchange>,
) -> Result {
    let mut next = None;
    canvas.dialog(Card::Small, words::OPEN, [words::CLOSE], |kit| {
        for (words, request) in
            [(words::PASTE, Exchange::Paste), (words::OPEN_FILE, Exchange::OpenFile)]
        {
            exchanges.write_batch(kit.explained_button(words).then_some(request));
        }
        next = kit.explained_button(words::TYPE_IN).then_some(Dialog::Editor);
        if collection.is_some() && kit.explained_button(words::BACK_TO_LIST) {
            next = Some(Dialog::Collection);
        }
        kit.paragraph(words::ABOUT_OPENING);
    })?;
    canvas.open(next);
    Ok(())
}
