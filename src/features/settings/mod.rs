//! The settings, a page at a time.

mod language;
mod text;

use bevy::prelude::*;
use sparkdoku_draw::Accent;
use sparkdoku_engine::{BaseUrl, Symbols};

use crate::{
    app::{
        incoming::IncomingText,
        language::LastDownload,
        schedule::Phase,
        screens::Screen,
        settings::{
            EntryOrder, INTERFACE_SCALES, NoteStyle, Settings, ShowMistakes, Theme, VOLUMES,
        },
    },
    features::backup::BackupRequest,
    platform::{self, Text},
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        cue::Cue,
        icons::Icon,
        layout::{GAP, ROW},
        menus::{Menu, MenusApp},
        widgets::{ButtonStyle, Widgets, columns},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show)
        .add_menu_entry(Menu::Main, Icon::Settings, tr!("settings"), SCREEN)
        .add_systems(Update, take_pasted_address.in_set(Phase::Input).run_if(in_state(SCREEN)));
}

pub const SCREEN: Screen = Screen::dialog("settings");

const PAGES: [&Text; 5] = [
    tr!("settings-play"),
    tr!("settings-notes"),
    tr!("settings-input"),
    tr!("settings-look"),
    tr!("settings-data"),
];

/// The address is the only text field here.
fn take_pasted_address(mut incoming: ResMut<IncomingText>, mut settings: ResMut<Settings>) {
    let address = incoming
        .0
        .as_ref()
        .filter(|_| !platform::IS_WEB)
        .and_then(|text| text.parse::<BaseUrl>().ok());
    if let Some(address) = address {
        (settings.base_url, incoming.0) = (address.to_string(), None);
    }
}

fn show(
    mut canvas: Canvas,
    mut page: Local<usize>,
    mut settings: ResMut<Settings>,
    mut backups: MessageWriter<BackupRequest>,
    mut cues: MessageWriter<Cue>,
    mut last_download: ResMut<LastDownload>,
) -> Result {
    let (mut chosen, mut chose_language) = (settings.clone(), false);
    canvas.dialog(Card::Large, tr!("settings"), [], |widgets| {
        widgets.tabs(tr!("settings"), &[0, 1, 2, 3, 4], &mut page, |page| PAGES[page]);
        match *page {
            0 => play(widgets, &mut chosen),
            1 => notes(widgets, &mut chosen),
            2 => input(widgets, &mut chosen),
            3 => {
                chose_language = language::choose(widgets, &mut chosen.language);
                look(widgets, &mut chosen);
            }
            _ => {
                backups.write_batch(data(widgets));
                address(widgets, &mut chosen.base_url);
            }
        }
    })?;
    cues.write_batch((chosen.volume != settings.volume).then_some(Cue::House));
    settings.set_if_neq(chosen);
    // Choosing a language again tries its download again.
    if chose_language {
        last_download.0 = None;
        settings.set_changed();
    }
    Ok(())
}

fn play(widgets: &mut Widgets, settings: &mut Settings) {
    let when = [ShowMistakes::AtOnce, ShowMistakes::Clashes, ShowMistakes::OnCheck];
    widgets.setting(tr!("show-mistakes"), &when, &mut settings.show_mistakes, text::show_mistakes);
    widgets.enabled_if(settings.shows_mistakes(), |widgets| {
        widgets.switch(tr!("mistake-limit"), &mut settings.mistake_limit)
    });
    widgets.switch(tr!("show-clock"), &mut settings.show_clock);
    widgets.switch(tr!("highlight-houses"), &mut settings.highlight_houses);
    widgets.switch(tr!("highlight-digits"), &mut settings.highlight_digits);
    if platform::HAS_SOUND {
        widgets.setting(tr!("sound"), &VOLUMES, &mut settings.volume, text::volume);
    } else {
        widgets.caption(tr!("no-sound"));
    }
    let mut has_habits = settings.has_sudokupad_habits();
    widgets.switch(tr!("sudokupad-habits"), &mut has_habits);
    if has_habits != settings.has_sudokupad_habits() {
        settings.set_sudokupad_habits(has_habits);
    }
    widgets.paragraph(tr!("about-sudokupad-habits"));
}

fn notes(widgets: &mut Widgets, settings: &mut Settings) {
    let styles = [NoteStyle::Grid, NoteStyle::CornerAndCentre];
    widgets.setting(tr!("note-style"), &styles, &mut settings.note_style, text::note_style);
    widgets.switch(tr!("highlight-notes"), &mut settings.highlight_notes);
    widgets.switch(tr!("remove-notes"), &mut settings.remove_notes);
    widgets.switch(tr!("automatic-notes"), &mut settings.automatic_notes);
    widgets.paragraph(tr!("about-automatic-notes"));
}

fn input(widgets: &mut Widgets, settings: &mut Settings) {
    let orders = [EntryOrder::CellFirst, EntryOrder::DigitFirst];
    widgets.setting(tr!("entry-order"), &orders, &mut settings.entry_order, text::entry_order);
    widgets.setting(tr!("symbols"), Symbols::ALL, &mut settings.symbols, text::symbols);
    widgets.switch(tr!("left-handed"), &mut settings.left_handed);
    widgets.switch(tr!("calculator-keypad"), &mut settings.calculator_keypad);
}

fn look(widgets: &mut Widgets, settings: &mut Settings) {
    let (themes, overrides) =
        ([Theme::System, Theme::Light, Theme::Dark], [None, Some(true), Some(false)]);
    widgets.setting(tr!("theme"), &themes, &mut settings.theme, text::theme);
    widgets.setting(tr!("accent"), &Accent::ALL, &mut settings.accent, text::accent);
    widgets.switch(tr!("large-digits"), &mut settings.large_digits);
    widgets.switch(tr!("colour-dashes"), &mut settings.colour_dashes);
    widgets.setting(
        tr!("interface-scale"),
        &INTERFACE_SCALES,
        &mut settings.interface_scale,
        text::per_cent,
    );
    widgets.setting(
        tr!("high-contrast"),
        &overrides,
        &mut settings.high_contrast,
        text::system_on_off,
    );
    widgets.setting(
        tr!("reduced-motion"),
        &overrides,
        &mut settings.reduced_motion,
        text::system_on_off,
    );
}

fn data(widgets: &mut Widgets) -> Option<BackupRequest> {
    widgets.ui.add_space(GAP);
    widgets.paragraph(tr!("about-export"));
    widgets.paragraph(tr!("about-import"));
    widgets.ui.add_space(GAP);
    let [left, right] = columns(widgets.row(ROW), GAP);
    let export = widgets
        .button(left, tr!("export"), ButtonStyle::Plain)
        .clicked()
        .then_some(BackupRequest::Export);
    export.or(widgets
        .button(right, tr!("import"), ButtonStyle::Plain)
        .clicked()
        .then_some(BackupRequest::Import))
}

/// A page knows its own address.
fn address(widgets: &mut Widgets, address: &mut String) {
    if !platform::IS_WEB {
        widgets.field(tr!("base-url"), tr!("no-base-url"), address);
        if !address.is_empty() && address.parse::<BaseUrl>().is_err() {
            widgets.paragraph(tr!("not-an-address"));
        }
    }
}
