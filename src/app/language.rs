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
        .init_resource::<Asked>()
        .add_systems(PreStartup, (take_from_launch, follow).chain().after(settings::synchronise))
        .add_systems(Update, follow.in_set(Phase::Input).run_if(resource_changed::<Settings>));
}

/// The language that the text is in. In a browser it follows the settings once the download ends.
#[derive(Resource)]
pub struct ShownLanguage {
    pub language: &'static Language,
    pub catalogue: Catalogue,
}

/// The setting as it was last seen.
#[derive(Resource, Default)]
struct Asked(Option<Option<String>>);

fn take_from_launch(launch: Res<Launch>, mut settings: ResMut<Settings>) {
    if launch.language.is_some() {
        settings.language = launch.language.clone();
    }
}

fn follow(
    (launch, tasks): (Res<Launch>, Res<TaskResults>),
    mut settings: ResMut<Settings>,
    mut shown: ResMut<ShownLanguage>,
    mut asked: ResMut<Asked>,
    mut notices: ResMut<Notices>,
) {
    let language = Language::first_of(settings.language.iter().chain(&launch.system_languages));
    let earlier = asked.0.replace(settings.language.clone());
    match platform::catalogue(language) {
        Some(catalogue) if earlier.is_none() || language != shown.language => {
            platform::set_language(language, catalogue.source);
            platform::show_language(language);
            *shown = ShownLanguage { language, catalogue };
            // Whatever keeps worded text makes it again when the settings change.
            settings.set_changed();
            notices.clear_result();
        }
        None if earlier != asked.0 => {
            tasks.run(platform::download_catalogue(language), |world, result| {
                let mut settings = world.resource_mut::<Settings>();
                settings.set_changed();
                if let Err(cause) = result {
                    // A stored choice stays, for a later visit. A new one is taken back, to be made again.
                    settings.language = earlier.unwrap_or(settings.language.clone());
                    let choice = settings.language.clone();
                    world.resource_mut::<Asked>().0 = Some(choice);
                    Notices::show_now(world, tr!("language-not-loaded", cause = cause.to_string()));
                }
            });
        }
        _ => {}
    }
}
