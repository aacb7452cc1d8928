//! Follows the system's colour scheme, contrast and motion preferences.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::{IoTaskPool, futures_lite::StreamExt},
};
use mundy::{Interest, Preferences};

use crate::{courier::Courier, theme::SystemLook};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch);
}

/// macOS tells only the main thread.
fn watch(courier: Res<Courier>, _: NonSendMarker) {
    let (courier, mut changes) = (courier.clone(), Preferences::stream(Interest::All));
    let watching = async move {
        while let Some(now) = changes.next().await {
            let look = SystemLook {
                dark: now.color_scheme.is_dark(),
                high_contrast: now.contrast.is_more(),
                reduced_motion: now.reduced_motion.is_reduce(),
            };
            courier.send(move |world| world.insert_resource(look));
        }
    };
    IoTaskPool::get().spawn(watching).detach();
}
