//! Keeps drawing until the first whole picture is on the screen, and then tells the platform.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};
use bevy_egui::render::systems::EguiPipelines;

use crate::{app::redraw::RedrawApp, platform};

pub(super) fn plugin(app: &mut App) {
    let is_done = IsDone::default();
    app.insert_resource(is_done.clone())
        .redraw_while(|is_done: Res<IsDone>| !is_done.0.load(Ordering::Relaxed));
    app.sub_app_mut(RenderApp)
        .insert_resource(is_done)
        .init_resource::<HasContent>()
        .add_systems(ExtractSchedule, extract)
        .add_systems(
            Render,
            count_frames.in_set(RenderSystems::Cleanup).run_if(resource_equals(HasContent(true))),
        );
}

/// The panels follow a new board one frame later.
const FRAMES_TO_SETTLE: u32 = 2;
/// Some of Bevy's pipelines that the game has no use for may wait for a shader for ever.
const MOST_FRAMES: u32 = 10;

/// There is something worth showing. The game sets it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct HasContent(pub bool);

/// No more frames are needed. Both worlds share it.
#[derive(Resource, Clone, Default)]
struct IsDone(Arc<AtomicBool>);

fn extract(main: Extract<Res<HasContent>>, mut render: ResMut<HasContent>) {
    *render = **main;
}

fn count_frames(
    (egui, pipelines): (Res<EguiPipelines>, Res<PipelineCache>),
    is_done: Res<IsDone>,
    mut frames: Local<u32>,
) {
    let has_drawn = egui.0.values().any(|&id| pipelines.get_render_pipeline(id).is_some());
    if !has_drawn || is_done.0.load(Ordering::Relaxed) {
        return;
    }
    *frames += 1;
    if *frames == FRAMES_TO_SETTLE {
        platform::announce_ready();
    }
    let needed =
        if pipelines.waiting_pipelines().next().is_some() { MOST_FRAMES } else { FRAMES_TO_SETTLE };
    is_done.0.store(*frames >= needed, Ordering::Relaxed);
}
