//! Bevy's own plugins. One that is only disabled would still be downloaded, so they are listed.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    log::LogPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    state::app::StatesPlugin,
    time::TimePlugin,
    winit::WinitPlugin,
};

use super::present::PresentPlugin;

/// Only a development build has the log.
pub fn bevy_plugins(log: LogPlugin) -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>().add(PanicHandlerPlugin);
    let plugins = (if cfg!(debug_assertions) { plugins.add(log) } else { plugins })
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(InputPlugin)
        .add(WindowPlugin::default())
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(StatesPlugin);
    if cfg!(feature = "hanabi") {
        plugins.add(CorePipelinePlugin)
    } else {
        plugins.add(PresentPlugin)
    }
}
