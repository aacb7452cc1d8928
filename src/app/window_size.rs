//! Remembers the size of the desktop's window.

use std::time::Duration;

use bevy::{ecs::system::NonSendMarker, prelude::*, time::common_conditions::on_real_timer};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        schedule::Phase,
        storage::{Document, Storage},
    },
    platform::{self, Store},
};

pub(super) fn plugin(app: &mut App) {
    if !platform::IS_WEB {
        let is_due = on_real_timer(Duration::from_secs(1)).or_eager(on_message::<AppExit>);
        app.insert_resource(WindowSize::from(stored(app.world().resource())))
            .add_systems(Update, measure)
            .add_systems(Last, remember.in_set(Phase::Save).run_if(is_due));
    }
}

const NAME: &str = "window.json";
const FIRST_SIZE: UVec2 = uvec2(1200, 780);

/// In logical pixels.
#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct WindowSize {
    width: u32,
    height: u32,
}

impl Document for WindowSize {
    const VERSION: u32 = 1;
}

impl From<UVec2> for WindowSize {
    fn from(size: UVec2) -> Self {
        Self { width: size.x, height: size.y }
    }
}

pub(super) fn stored(store: &Store) -> UVec2 {
    let stored =
        store.read(NAME).ok().flatten().and_then(|bytes| WindowSize::from_json(&bytes).ok());
    stored.map_or(FIRST_SIZE, |size| uvec2(size.width, size.height))
}

fn measure(
    window: Single<(Entity, &Window), Changed<Window>>,
    mut kept: ResMut<WindowSize>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    let size = WindowSize::from(window.size().round().as_uvec2());
    // A minimised window may have no size.
    let is_real = window.size().min_element() >= window.resize_constraints.min_width;
    if is_real && size != *kept && !platform::is_maximised(entity) {
        *kept = size;
    }
}

fn remember(
    size: Res<WindowSize>,
    store: Res<Store>,
    mut written: Local<Option<WindowSize>>,
    mut storage: Storage,
) {
    if written.replace(*size).unwrap_or_else(|| stored(&store).into()) != *size {
        storage.keep(NAME, &*size);
    }
}
