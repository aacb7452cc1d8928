//! Exports everything to a file that the player chooses, and imports such a file.

use std::io;

use bevy::prelude::*;

use crate::{
    courier::Courier,
    flow::{Dialog, Phase},
    library::{Archive, Document, Shelf},
    notices::Notices,
    platform,
    settings::Settings,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Transfer>().add_systems(Update, begin.in_set(Phase::Input));
}

#[derive(Message)]
pub enum Transfer {
    Export,
    Import,
}

fn begin(
    mut transfers: MessageReader<Transfer>,
    courier: Res<Courier>,
    settings: Res<Settings>,
    mut shelf: Shelf,
    mut dialog: ResMut<Dialog>,
) -> Result {
    let Some(transfer) = transfers.read().last() else { return Ok(()) };
    match transfer {
        Transfer::Export => {
            let text = Archive::of(&mut shelf, &settings).to_json()?;
            let saving =
                platform::save_file(format!("sparkdoku-{}.json", platform::today()), text.into());
            courier.run(saving, |world, saved| {
                world.resource_mut::<Notices>().post(words::exported(saved))
            });
        }
        Transfer::Import => courier.run(platform::open_file(), |world, file| {
            world.commands().run_system_cached_with(import, file)
        }),
    }
    // The outcome comes as a notice, which a dialog would cover.
    *dialog = Dialog::None;
    Ok(())
}

/// Takes the chosen file's text, or `None` if none was chosen.
pub fn import(
    In(file): In<io::Result<Option<String>>>,
    mut shelf: Shelf,
    mut settings: ResMut<Settings>,
) {
    let notice = match file.map(|text| text.map(|text| Archive::from_json(text.as_bytes()))) {
        Ok(Some(Ok(archive))) => words::imported(archive.merge_into(&mut shelf, &mut settings)),
        Ok(Some(Err(cause))) => words::not_imported(cause),
        Ok(None) => words::not_imported(words::NO_FILE_CHOSEN),
        Err(cause) => words::not_imported(cause),
    };
    shelf.notices.post(notice);
}
