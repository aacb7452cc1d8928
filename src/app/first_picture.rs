//! Keeps drawing until the first whole picture is on the screen, and then tells the platform.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::{
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};

use crate::{app::redraw::RedrawApp, platform};

pub(super) fn plugin(app: &mut App) {
    let pictures = WholePictures::default();
    app.insert_resource(pictures.clone())
        .redraw_while(|pictures: Res<WholePictures>| pictures.0.load(Ordering::Relaxed) < ENOUGH);
    app.sub_app_mut(RenderApp)
        .insert_resource(pictures)
        .init_resource::<HasContent>()
        .add_systems(
            ExtractSchedule,
            |ours: Extract<Res<HasContent>>, mut theirs: ResMut<HasContent>| *theirs = **ours,
        )
        .add_systems(
            Render,
            count.in_set(RenderSystems::Cleanup).run_if(resource_equals(HasContent(true))),
        );
}

/// A pipeline that is compiled during one frame may be used only from the next.
const ENOUGH: u32 = 2;

/// There is something worth showing. The game sets it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct HasContent(pub bool);

/// How many frames have been drawn with every pipeline compiled. Both worlds share it.
#[derive(Resource, Clone, Default)]
struct WholePictures(Arc<AtomicU32>);

fn count(pictures: Res<WholePictures>, pipelines: Res<PipelineCache>) {
    let is_whole = pipelines.pipelines().count() > 0 && pipelines.waiting_pipelines().count() == 0;
    let is_wanted = pictures.0.load(Ordering::Relaxed) < ENOUGH;
    if is_whole && is_wanted && pictures.0.fetch_add(1, Ordering::Relaxed) + 1 == ENOUGH {
        platform::announce_ready();
    }
}
