//! The settings, a page at a time.

use bevy::prelude::*;
use sparkdoku_engine::format::{BaseUrl, Symbols};

use crate::{
    layout::{GAP, ROW},
    panels::{
        canvas::{Canvas, Card},
        kit::{Kit, Look, columns},
    },
    platform,
    settings::{EntryOrder, INTERFACE_SCALES, NoteStyle, Settings, ShowMistakes, Theme, VOLUMES},
    sound::Cue,
    transfer::Transfer,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    mut page: Local<usize>,
    mut settings: ResMut<Settings>,
    mut transfers: MessageWriter<Transfer>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let mut chosen = settings.clone();
    canvas.dialog(Card::Large, words::SETTINGS, [words::CLOSE], |kit| {
        kit.tabs(words::SETTINGS, &[0, 1, 2, 3], &mut page, |page| words::SETTINGS_PAGES[page]);
        match *page {
            0 => play(kit, &mut chosen),
            1 => board(kit, &mut chosen),
            2 => look(kit, &mut chosen),
            _ => {
                transfers.write_batch(data(kit));
                address(kit, &mut chosen.base_url);
            }
        }
    })?;
    cues.write_batch((chosen.volume != settings.volume).then_some(Cue::House));
    settings.set_if_neq(chosen);
    Ok(())
}

fn play(kit: &mut Kit, settings: &mut Settings) {
    let when = [ShowMistakes::AtOnce, ShowMistakes::Clashes, ShowMistakes::OnCheck];
    kit.setting(words::SHOW_MISTAKES, &when, &mut settings.show_mistakes, words::show_mistakes);
    let orders = [EntryOrder::CellFirst, EntryOrder::DigitFirst];
    kit.setting(words::ENTRY_ORDER, &orders, &mut settings.entry_order, words::entry_order);
    if platform::HAS_SOUND {
        kit.setting(words::SOUND, &VOLUMES, &mut settings.volume, words::volume);
    } else {
        kit.caption(words::NO_SOUND);
    }
    kit.enabled_if(settings.shows_mistakes(), |kit| {
        kit.switch(words::MISTAKE_LIMIT, &mut settings.mistake_limit)
    });
    kit.switch(words::REMOVE_NOTES, &mut settings.remove_notes);
    kit.switch(words::SHOW_CLOCK, &mut settings.show_clock);
}

fn board(kit: &mut Kit, settings: &mut Settings) {
    let styles = [NoteStyle::Grid, NoteStyle::CornerAndCentre];
    kit.setting(words::NOTE_STYLE, &styles, &mut settings.note_style, words::note_style);
    kit.setting(words::SYMBOLS, Symbols::ALL, &mut settings.symbols, words::symbols);
    kit.switch(words::HIGHLIGHT_HOUSES, &mut settings.highlight_houses);
    kit.switch(words::HIGHLIGHT_DIGITS, &mut settings.highlight_digits);
    kit.switch(words::HIGHLIGHT_NOTES, &mut settings.highlight_notes);
}

fn look(kit: &mut Kit, settings: &mut Settings) {
    let overrides = [None, Some(true), Some(false)];
    kit.setting(
        words::THEME,
        &[Theme::System, Theme::Light, Theme::Dark],
        &mut settings.theme,
        words::theme,
    );
    kit.setting(
        words::HIGH_CONTRAST,
        &overrides,
        &mut settings.high_contrast,
        words::system_on_off,
    );
    kit.setting(
        words::REDUCED_MOTION,
        &overrides,
        &mut settings.reduced_motion,
        words::system_on_off,
    );
    kit.setting(
        words::INTERFACE_SCALE,
        &INTERFACE_SCALES,
        &mut settings.interface_scale,
        words::per_cent,
    );
}

fn data(kit: &mut Kit) -> Option<Transfer> {
    kit.ui.add_space(GAP);
    words::ABOUT_TRANSFER.iter().for_each(|text| drop(kit.paragraph(text)));
    kit.ui.add_space(GAP);
    let [left, right] = columns(kit.row(ROW), GAP);
    let export = kit.button(left, words::EXPORT, Look::Plain).clicked().then_some(Transfer::Export);
    export.or(kit.button(right, words::IMPORT, Look::Plain).clicked().then_some(Transfer::Import))
}

/// A page knows its own address.
fn address(kit: &mut Kit, address: &mut String) {
    if !platform::HAS_PAGE {
        kit.field(words::BASE_URL, words::NO_BASE_URL, address);
        if !address.is_empty() && address.parse::<BaseUrl>().is_err() {
            kit.paragraph(words::NOT_AN_ADDRESS);
        }
    }
}
