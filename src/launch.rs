//! Chooses the first board: the one that the flags ask for, else the saved game, else an easy 9×9.

use bevy::prelude::*;
use sparkdoku_engine::{Grid, Level, Recipe, Size};

use crate::{
    flow::Phase,
    generator::Generator,
    notices::Notices,
    rules::Game,
    save::{Shelf, StoredGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, follow_flags).add_systems(
        Update,
        open_default.after(Phase::Open).before(Phase::Apply).run_if(not(resource_exists::<Game>)),
    );
}

/// What the command line or the page's address asks for.
#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub size: Option<Size>,
    pub level: Option<Level>,
    pub seed: Option<u64>,
    pub puzzle: Option<Grid>,
    /// What was asked for but made no sense, in words.
    pub complaints: Vec<String>,
}

impl Launch {
    fn recipe(&self) -> Recipe {
        let seed = self.seed.unwrap_or_else(rand::random);
        Recipe::new(self.size.unwrap_or(Size::Nine), self.level.unwrap_or(Level::Easy), seed)
    }
}

fn follow_flags(
    launch: Res<Launch>,
    mut generator: ResMut<Generator>,
    mut notices: ResMut<Notices>,
) {
    launch.complaints.iter().cloned().for_each(|complaint| notices.post(complaint));
    if let Some(clues) = &launch.puzzle {
        generator.check(clues.clone());
    } else if launch.size.is_some() || launch.level.is_some() || launch.seed.is_some() {
        generator.generate(launch.recipe());
    }
}

/// Runs whenever there is no board and none on its way: with no flags, and after the first job was
/// refused or cancelled.
fn open_default(mut generator: ResMut<Generator>, mut shelf: Shelf, mut tried_saved: Local<bool>) {
    if generator.progress().is_some() {
        return;
    }
    let saved = (!std::mem::replace(&mut *tried_saved, true))
        .then(|| StoredGame::unfinished(&mut shelf).into_iter().next());
    match saved.flatten() {
        Some(game) => generator.check(game.puzzle),
        None => generator.generate(Launch::default().recipe()),
    }
}
