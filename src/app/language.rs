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
        .init_resource::<KeptChoice>()
        .add_systems(PreStartup, (start, follow).chain().after(settings::synchronise))
        .add_systems(Update, follow.in_set(Phase::Input).run_if(resource_changed::<Settings>));
}

/// The language that the text is in. In a browser a choice takes effect once its download ends.
#[derive(Resource)]
pub struct ShownLanguage {
    pub language: &'static Language,
    pub catalogue: Catalogue,
}

/// The language whose download was begun last. It is not tried again unless this is cleared.
#[derive(Resource, Default)]
pub struct LastDownload(pub Option<&'static Language>);

/// What the setting stays at while another language downloads. Were the new one stored at once, a
/// failure would leave the next visit with neither.
#[derive(Resource, Default)]
struct KeptChoice(Option<String>);

/// Begins with the best language that is at hand.
fn start(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut shown: ResMut<ShownLanguage>,
    mut kept: ResMut<KeptChoice>,
) {
    let wanted = launch.language.iter().chain(&settings.language).chain(&launch.system_languages);
    let is_at_hand = |tag: &&String| Language::find(tag).and_then(platform::catalogue).is_some();
    let language = Language::first_of(wanted.filter(is_at_hand));
    *shown = show(language, platform::catalogue(language).unwrap_or_default());
    kept.0 = settings.language.clone();
    settings.language = launch.language.clone().or(kept.0.clone());
}

fn follow(
    (launch, tasks): (Res<Launch>, Res<TaskResults>),
    mut settings: ResMut<Settings>,
    mut shown: ResMut<ShownLanguage>,
    mut kept: ResMut<KeptChoice>,
    mut last_download: ResMut<LastDownload>,
) {
    let choice = settings.language.clone();
    let language = Language::first_of(choice.iter().chain(&launch.system_languages));
    if choice != kept.0 {
        last_download.0 = None;
    }
    if let Some(catalogue) = platform::catalogue(language) {
        kept.0 = choice;
        if language != shown.language {
            *shown = show(language, catalogue);
            // Whatever keeps worded text makes it again when the settings change.
            settings.set_changed();
        }
    } else if last_download.0.is_none() {
        (last_download.0, settings.language) = (Some(language), kept.0.clone());
        tasks.run(platform::download_catalogue(language), move |world, result| match result {
            // The player has chosen another since.
            _ if world.resource::<LastDownload>().0 != Some(language) => {}
            Ok(()) => world.resource_mut::<Settings>().language = choice,
            Err(cause) => {
                warn!("{cause}");
                Notices::show_now(world, tr!("language-not-loaded").into())
            }
        });
    }
}

fn show(language: &'static Language, catalogue: Catalogue) -> ShownLanguage {
    platform::set_language(language, catalogue.source);
    platform::show_language(language);
    ShownLanguage { language, catalogue }
}
