//! The fonts with every Latin, Greek and Cyrillic letter, for titles and names.

use bevy::prelude::*;

use crate::{app::task_results::TaskResults, platform};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WideFonts(platform::WIDE_FONTS));
}

/// Regular, medium and semibold. A browser has none until some text needs them.
#[derive(Resource)]
pub struct WideFonts(pub Option<[&'static [u8]; 3]>);

impl WideFonts {
    /// Whether they are worth downloading for this character. `docs/architecture.md` has their ranges.
    pub fn may_have(character: char) -> bool {
        matches!(
            u32::from(character),
            0x100..=0x52F | 0x1E00..=0x2713 | 0x2C60..=0x2C7F | 0xA720..=0xA7FF
        )
    }

    /// Tells `then` whether they have come.
    pub fn download(tasks: &TaskResults, then: impl FnOnce(&mut World, bool) + Send + 'static) {
        tasks.run(platform::download_wide_fonts(), |world, fonts| {
            if let Ok(fonts) = fonts {
                world.insert_resource(Self(Some(fonts)));
            }
            then(world, fonts.is_ok());
        });
    }
}
