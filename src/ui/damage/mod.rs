//! Draws only the part of the window that has changed, which on an idle board is the clock.
//!
//! The cameras' texture still has the last picture. Where this frame's triangles differ from that
//! picture's, the page's colour is painted again, and then the triangles that touch the place.

pub mod triangles;

use bevy::{
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        render_asset::RenderAssets,
        render_resource::PipelineCache,
        texture::GpuImage,
        view::{ViewTarget, prepare_view_targets},
    },
};
use bevy_egui::{
    EguiPixelsPerPoint, EguiRenderOutput,
    egui::{ClippedPrimitive, Color32, Rect},
    render::{EguiViewTarget, systems::EguiPipelines},
};

use crate::ui::canvas::Dimming;

pub(super) fn plugin(app: &mut App) {
    let Some(render) = app.get_sub_app_mut(RenderApp) else { return };
    render.init_resource::<Pictures>().add_systems(ExtractSchedule, extract).add_systems(
        Render,
        (
            keep_to_damage
                .in_set(RenderSystems::PrepareViews)
                .after(RenderSystems::PrepareAssets)
                .before(prepare_view_targets),
            forget_unless_drawn.after(RenderSystems::Prepare).before(RenderSystems::Render),
        ),
    );
}

#[derive(Resource, Default)]
struct Pictures {
    /// What is on the texture, if that is known and is all egui's.
    last: Option<Picture>,
    has_particles: bool,
}

struct Picture {
    ground: Ground,
    /// Those of the back camera and of the front one.
    layers: [Vec<ClippedPrimitive>; 2],
}

/// A change to any of this changes every pixel.
#[derive(Clone, Copy, PartialEq)]
struct Ground {
    size: Option<UVec2>,
    pixels_per_point: [f32; 2],
    colour: Color,
}

fn extract(dimming: Extract<Res<Dimming>>, mut pictures: ResMut<Pictures>) {
    // The window is darkened exactly while the fireworks are on.
    pictures.has_particles = dimming.is_on;
}

fn keep_to_damage(
    (clear, images): (Res<ClearColor>, Res<RenderAssets<GpuImage>>),
    mut views: Query<(&mut EguiRenderOutput, &EguiPixelsPerPoint, &EguiViewTarget)>,
    mut cameras: Query<&mut ExtractedCamera>,
    mut pictures: ResMut<Pictures>,
) {
    let last = pictures.last.take();
    let mut views = Vec::from_iter(&mut views);
    views.sort_by_key(|(.., target)| cameras.get(target.0).ok().map(|camera| camera.order));
    let [(back, back_scale, target), (front, front_scale, _)] = &mut views[..] else { return };
    let Some(mut camera) = cameras.get_mut(target.0).ok().filter(|_| !pictures.has_particles)
    else {
        return;
    };
    let pixels_per_point = [back_scale, front_scale].map(|scale| scale.pixels_per_point);
    let ground = Ground { size: camera.physical_target_size, pixels_per_point, colour: clear.0 };
    let mut outputs = [&mut back.paint_jobs, &mut front.paint_jobs];
    let layers = outputs.each_mut().map(|jobs| std::mem::take(*jobs));

    if let Some(last) = last.filter(|last| last.ground == ground && !images.is_changed()) {
        // In pixels, since the two layers may differ in scale.
        let damage = (0..2)
            .map(|at| triangles::damage(&last.layers[at], &layers[at]) * pixels_per_point[at])
            .fold(Rect::NOTHING, Rect::union);
        let damage = Rect::from_min_max(damage.min.floor(), damage.max.ceil()).expand(1.0);
        let [red, green, blue, _] = clear.0.to_srgba().to_u8_array();
        let page = Color32::from_rgb(red, green, blue);
        outputs[0].extend(triangles::patch(damage / pixels_per_point[0], page));
        for at in 0..2 {
            outputs[at].extend(triangles::within(&layers[at], damage / pixels_per_point[at]));
        }
        camera.clear_color = ClearColorConfig::None;
    } else {
        (0..2).for_each(|at| outputs[at].clone_from(&layers[at]));
    }
    pictures.last = Some(Picture { ground, layers });
}

/// A frame is not drawn while the window has no surface, or before egui's shader is ready.
fn forget_unless_drawn(
    (egui, pipelines): (Res<EguiPipelines>, Res<PipelineCache>),
    cameras: Query<Has<ViewTarget>, With<ExtractedCamera>>,
    mut pictures: ResMut<Pictures>,
) {
    let is_ready = |&id| pipelines.get_render_pipeline(id).is_some();
    if !egui.0.values().all(is_ready) || cameras.iter().any(|has_target| !has_target) {
        pictures.last = None;
    }
}
