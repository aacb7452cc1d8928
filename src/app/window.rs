//! The window, and Bevy's own plugins.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::WINIT_WINDOWS,
};

use crate::{
    app::{schedule::Phase, window_size},
    platform,
};

/// The Vulkan loader reports every driver that it passes over, on machines that work too. After
/// each tap in a browser, bevy_egui misses the hidden text field that this game has no use for.
const LOG_FILTER: &str = "wgpu=error,wgpu_hal::vulkan::instance=off,winit=error,bevy_egui=error,bevy_egui::text_agent=off";

pub(super) fn plugin(app: &mut App) {
    let size = window_size::stored(app.world().resource());
    let window = Window { title: tr!("name").into(), ..platform::window(size) };
    app.add_plugins(
        platform::bevy_plugins(LogPlugin {
            level: Level::WARN,
            filter: LOG_FILTER.into(),
            ..default()
        })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // An idle game draws no further frame in which a late pipeline could appear.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    )
    .add_plugins(platform::window_plugin)
    .add_systems(Update, notice_minimising.in_set(Phase::Input));
}

/// Not every system reports a minimised window as occluded.
#[derive(Resource, Default)]
pub struct Minimised(pub bool);

/// Under X11, asking waits for the server's reply.
const TIME_BETWEEN_ASKING: Duration = Duration::from_millis(500);

fn notice_minimising(
    window: Single<(Entity, &Window)>,
    time: Res<Time<Real>>,
    mut minimised: ResMut<Minimised>,
    mut ask_at: Local<Duration>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    if window.focused {
        (minimised.0, *ask_at) = (false, Duration::ZERO);
    } else if minimised.0 || time.elapsed() >= *ask_at {
        let answer = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized());
        (minimised.0, *ask_at) = (answer == Some(true), time.elapsed() + TIME_BETWEEN_ASKING);
    }
}
