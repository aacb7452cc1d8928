//! The player's choices, which outlast any one game.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Level, Size};

use crate::{
    flow::Phase,
    save::{Document, Shelf},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>()
        .add_systems(PreStartup, load)
        .add_systems(Update, store.in_set(Phase::Present));
}

const NAME: &str = "settings.json";

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The size and level last chosen in New game.
    pub size: Size,
    pub level: Level,
    pub theme: Theme,
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: Size::Nine, level: Level::Easy, theme: Theme::System }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

fn load(mut shelf: Shelf, mut settings: ResMut<Settings>) {
    *settings = shelf.load(NAME).unwrap_or_default();
}

fn store(mut shelf: Shelf, settings: Res<Settings>, mut stored: Local<Option<Settings>>) {
    if stored.replace(settings.clone()).is_some_and(|stored| stored != *settings) {
        shelf.save(NAME, &*settings);
    }
}
