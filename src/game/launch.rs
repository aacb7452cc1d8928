//! Asks for the first board that the flags name, if they name one, and says when there is one to show.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::{GenerateError, Level, Size};

use crate::{
    app::{
        first_picture::HasContent,
        incoming::{self, IncomingText},
        notices::Notices,
        schedule::Phase,
        task_results::TaskResults,
    },
    game::{
        generator::Generator,
        load::LoadGame,
        play::{Game, PuzzleChoice},
    },
    platform::{Launch, translate},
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
    tasks: Res<TaskResults>,
) {
    let Launch { size, level, variants, seed, puzzle, text, picture, complaints, .. } =
        launch.clone();
    complaints.into_iter().for_each(|complaint| notices.warn(complaint));
    if let Some(text) = text {
        incoming.0 = Some(text);
    } else if let Some(path) = picture {
        incoming::read_file(&tasks, path);
    } else if let Some(clues) = puzzle {
        loads.write(LoadGame::to_classic(clues));
    } else if size.is_some() || level.is_some() || seed.is_some() || !variants.is_empty() {
        let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
        let choice = PuzzleChoice { size, level, variants };
        if choice.is_offered() {
            loads.write(LoadGame::New(choice, seed));
        } else if !Size::GENERATED.contains(&size) {
            let cause = translate(&GenerateError::SizeNotOffered.message());
            notices.post(tr!("not-generated", cause = cause));
        } else if choice.variants.is_empty() {
            notices.post(tr!("not-offered").into());
        } else {
            let cause = translate(&GenerateError::VariantNotOffered.message());
            notices.post(tr!("not-generated", cause = cause));
        }
    }
}
