//! Asks for the first board that the flags name, if they name one, and says when there is one to show.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size};

use crate::{
    app::{first_picture::HasContent, incoming::IncomingText, notices::Notices, schedule::Phase},
    game::{generator::Generator, load::LoadGame, rules::Game},
    platform::Launch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, follow_flags).add_systems(
        Update,
        check_for_content.in_set(Phase::Present).run_if(resource_equals(HasContent(false))),
    );
}

/// A puzzle that takes longer has a dialog with Cancel, which must be seen.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

fn check_for_content(
    game: Option<Res<Game>>,
    generator: Res<Generator>,
    mut has_content: ResMut<HasContent>,
) {
    has_content.0 =
        game.is_some() || generator.progress().is_some_and(|(_, taken)| taken > LONGEST_WAIT);
}

fn follow_flags(
    launch: Res<Launch>,
    mut loads: MessageWriter<LoadGame>,
    mut incoming: ResMut<IncomingText>,
    mut notices: ResMut<Notices>,
) {
    let Launch { size, level, seed, puzzle, text, complaints, .. } = launch.clone();
    complaints.into_iter().for_each(|complaint| notices.warn(complaint));
    if let Some(text) = text {
        incoming.0 = Some(text);
    } else if let Some(clues) = puzzle {
        loads.write(LoadGame::Clues(clues.into()));
    } else if size.is_some() || level.is_some() || seed.is_some() {
        let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
        if Level::offered(size).contains(&level) {
            loads.write(LoadGame::New(size, level, seed));
        } else {
            notices.post(tr!("not-offered").into());
        }
    }
}
