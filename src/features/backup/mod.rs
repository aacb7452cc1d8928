//! Exports everything to a file that the player chooses, and imports such a file.

mod archive;
mod storage_warning;

use std::io;

use bevy::prelude::*;

use crate::{
    app::{
        incoming::IncomingText,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::Screens,
        settings::Settings,
        storage::{Document, Storage},
        task_results::TaskResults,
    },
    features::editor::Edit,
    game::autosave::CurrentSave,
    platform::{self, Brought},
};
pub use archive::Archive;
pub use storage_warning::{STORAGE_WARNING, StorageAtRisk};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<BackupRequest>()
        .add_plugins(storage_warning::plugin)
        .add_systems(Update, (begin, take_incoming_export).in_set(Phase::Input));
}

#[derive(Message)]
pub enum BackupRequest {
    Export,
    Import,
}

fn begin(
    mut requests: MessageReader<BackupRequest>,
    tasks: Res<TaskResults>,
    settings: Res<Settings>,
    mut storage: Storage,
    mut screens: Screens,
) -> Result {
    let Some(request) = requests.read().last() else { return Ok(()) };
    match request {
        BackupRequest::Export => {
            let text = Archive::of(&mut storage, &settings).to_json()?;
            if text.len() as u64 > platform::MAX_FILE_BYTES {
                storage.notices.post(tr!("not-exported", cause = tr!("export-too-large")));
            } else {
                let name = format!("sparkdoku-{}.json", platform::today());
                tasks.run(platform::save_file(name, text.into()), |world, saved| {
                    world.resource_mut::<Notices>().report(match saved {
                        Ok(true) => Ok(tr!("exported").into()),
                        Ok(false) => Err(tr!("not-exported", cause = tr!("no-file-chosen"))),
                        Err(cause) => Err(tr!("not-exported", cause = platform::cause_of(&cause))),
                    })
                });
            }
        }
        BackupRequest::Import => tasks.run(platform::open_file(), |world, file| {
            let text = file.and_then(|file| file.map(Brought::into_text).transpose());
            world.commands().run_system_cached_with(import, text)
        }),
    }
    screens.make_way_for_notice();
    Ok(())
}

/// An export that is opened, dropped or pasted is imported too.
fn take_incoming_export(
    mut incoming: ResMut<IncomingText>,
    mut screens: Screens,
    mut commands: Commands,
) {
    if let Some(text) = incoming.0.take_if(|text| Archive::is_in(text)) {
        screens.make_way_for_notice();
        commands.run_system_cached_with(import, Ok(Some(text)));
    }
}

/// Takes the chosen file's text, or `None` if none was chosen.
pub fn import(
    In(file): In<io::Result<Option<String>>>,
    mut storage: Storage,
    mut settings: ResMut<Settings>,
    mut current: ResMut<CurrentSave>,
    mut edits: MessageWriter<Edit>,
) {
    let notice = match file.map(|text| text.map(|text| Archive::from_json(text.as_bytes()))) {
        Ok(Some(Ok(mut archive))) => {
            edits.write_batch(archive.draft().map(|draft| Edit::Import(draft.into())));
            current.is_stale = true;
            if settings.are_like(&Settings::default()) {
                *settings = archive.settings.clone();
            }
            let keeps_settings = !settings.are_like(&archive.settings);
            let drafts = storage.add_designs(std::mem::take(&mut archive.designs));
            let result = match archive.merge_into(&mut storage).zip(drafts) {
                Some((count, 0)) => Ok(tr!("imported", count = count)),
                Some((count, drafts)) => Ok(tr!("imported", count = count)
                    + " "
                    + tr!("imported-drafts", count = drafts).as_str()),
                None => Err(tr!("import-stopped").into()),
            };
            storage.notices.report(result);
            if keeps_settings {
                storage.notices.add_to_result(tr!("settings-not-imported"));
            }
            return;
        }
        Ok(Some(Err(cause))) => tr!("not-imported", cause = cause.to_string()),
        Ok(None) => tr!("not-imported", cause = tr!("no-file-chosen")),
        Err(cause) => tr!("not-imported", cause = platform::cause_of(&cause)),
    };
    storage.notices.post(notice);
}
