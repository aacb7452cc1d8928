//! Puts the game in the language of the settings, or else of the system.

use bevy::prelude::*;
use sparkdoku_locales::{Catalogue, Language};

use crate::{
    app::{
        notices::Notices,
        schedule::Phase,
        settings::{self, Settings},
        task_results::TaskResults,
    },
    platform::{self, Launch},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownLanguage { language: Language::english(), catalogue: default() })
        .init_resource::<LastDownload>()
        .add_systems(PreStartup, (take_from_launch, follow).chain().after(settings::synchronise))
        .add_systems(Update, follow.in_set(Phase::Input).run_if(resource_changed::<Settings>));
}

/// The language that the text is in. In a browser it follows the settings once the download ends.
#[derive(Resource)]
pub struct ShownLanguage {
    pub language: &'static Language,
    pub catalogue: Catalogue,
}

/// The language whose download was begun last. It is not tried again unless this is cleared.
#[derive(Resource, Default)]
pub struct LastDownload(pub Option<&'static Language>);

fn take_from_launch(launch: Res<Launch>, mut settings: ResMut<Settings>) {
    if launch.language.is_some() {
        settings.language = launch.language.clone();
    }
}

fn follow(
    (launch, tasks): (Res<Launch>, Res<TaskResults>),
    mut settings: ResMut<Settings>,
    mut shown: ResMut<ShownLanguage>,
    mut last_download: ResMut<LastDownload>,
) {
    let language = Language::first_of(settings.language.iter().chain(&launch.system_languages));
    let was_tried = last_download.0 == Some(language);
    let catalogue = platform::catalogue(language);
    last_download.0 = catalogue.is_none().then_some(language);
    match catalogue {
        Some(catalogue) if shown.is_added() || language != shown.language => {
            platform::set_language(language, catalogue.source);
            platform::show_language(language);
            *shown = ShownLanguage { language, catalogue };
            // Whatever keeps worded text makes it again when the settings change.
            settings.set_changed();
        }
        None if !was_tried => {
            tasks.run(platform::download_catalogue(language), move |world, result| match result {
                Ok(()) => world.resource_mut::<Settings>().set_changed(),
                Err(cause) if world.resource::<LastDownload>().0 == Some(language) => {
                    // The page may have taken its own words from a part that did arrive.
                    platform::show_language(world.resource::<ShownLanguage>().language);
                    Notices::show_now(world, tr!("language-not-loaded", cause = cause.to_string()));
                }
                // The player has chosen another since.
                Err(_) => {}
            });
        }
        _ => {}
    }
}
