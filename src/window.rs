//! The window and its one camera, which draws the board, then the particles, then the panels.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::WINIT_WINDOWS,
};

use crate::{flow::Phase, platform, rules::Timer, theme::Palette, words};

/// The Vulkan loader reports every driver that it passes over, on machines that work too. After
/// each tap in a browser, bevy_egui misses the hidden text field that this game has no use for.
const LOG_FILTER: &str = "wgpu=error,wgpu_hal::vulkan::instance=off,winit=error,bevy_egui=error,bevy_egui::text_agent=off";

pub(super) fn plugin(app: &mut App) {
    let window = Window { title: words::NAME.into(), ..platform::window(app.world().resource()) };
    app.add_plugins(
        platform::bevy_plugins(LogPlugin {
            level: Level::WARN,
            filter: LOG_FILTER.into(),
            ..default()
        })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // A resting game draws no further frame in which a late pipeline could appear.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    )
    .add_plugins(platform::window_plugin)
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, notice_minimising.in_set(Phase::Input))
    .add_systems(Update, paint_page.in_set(Phase::Present).run_if(resource_changed::<Palette>));
}

/// The world's unit is the logical pixel. Its origin is the window's top left corner, so that whole
/// pixels stay whole in a window of odd size.
fn spawn_camera(mut commands: Commands) {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::from(projection),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn paint_page(palette: Res<Palette>, mut clear: ResMut<ClearColor>) {
    clear.0 = palette.page.into();
}

/// Not every system reports a minimised window as occluded.
fn notice_minimising(
    window: Single<(Entity, &Window)>,
    mut timer: ResMut<Timer>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    timer.minimised = !window.focused
        && WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized()) == Some(true);
}
