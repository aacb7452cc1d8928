//! Runs each camera's passes and copies the picture to the window, in place of `CorePipelinePlugin`.
//!
//! That plugin always brings its 3D, tonemapping and mipmap shaders, which take a third of the start to
//! prepare. Without Hanabi, nothing here needs them.

use bevy::{
    asset::uuid_handle,
    camera::CameraOutputMode,
    core_pipeline::{Core2d, schedule::camera_driver},
    prelude::*,
    render::{
        RenderApp,
        camera::{CameraRenderGraph, ExtractedCamera},
        render_resource::{binding_types::texture_2d, *},
        renderer::{
            PendingCommandBuffers, RenderContext, RenderGraph, RenderGraphSystems, RenderQueue,
            ViewQuery,
        },
        view::ViewTarget,
    },
};
use bevy_egui::render::egui_pass;

const SHADER: Handle<Shader> = uuid_handle!("b3a9d1c4-7e52-4f08-8c6b-91d0e5a47f23");

pub(super) struct PresentPlugin;

impl Plugin for PresentPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(Core2d))
            .add_systems(Startup, add_shader);
        app.sub_app_mut(RenderApp)
            .add_schedule(Core2d::base_schedule())
            .add_systems(Core2d, present.after(egui_pass))
            .add_systems(
                RenderGraph,
                (
                    camera_driver.in_set(RenderGraphSystems::Render),
                    submit.in_set(RenderGraphSystems::Submit),
                ),
            );
    }
}

fn add_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let source = include_str!("../../../assets/shaders/present.wgsl");
    Ok(shaders.insert(&SHADER, Shader::from_wgsl(source, "present.wgsl"))?)
}

fn present(
    view: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    pipelines: Res<PipelineCache>,
    mut queued: Local<Option<CachedRenderPipelineId>>,
    mut context: RenderContext,
) {
    let (target, camera) = view.into_inner();
    let is_shown = !matches!(camera.output_mode, CameraOutputMode::Skip);
    let Some(format) = target.out_texture_view_format().filter(|_| is_shown) else { return };
    let id = *queued.get_or_insert_with(|| pipelines.queue_render_pipeline(pipeline(format)));
    let Some(pipeline) = pipelines.get_render_pipeline(id) else { return };
    let entries = BindGroupEntries::single(target.main_texture_view());
    let layout = pipelines.get_bind_group_layout(&layout());
    let bindings = context.render_device().create_bind_group("present", &layout, &entries);
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(None)],
        ..default()
    });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.draw(0..3, 0..1);
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}

fn layout() -> BindGroupLayoutDescriptor {
    let picture = texture_2d(TextureSampleType::Float { filterable: false });
    BindGroupLayoutDescriptor::new(
        "present",
        &BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, picture),
    )
}

fn pipeline(format: TextureFormat) -> RenderPipelineDescriptor {
    RenderPipelineDescriptor {
        layout: vec![layout()],
        vertex: VertexState { shader: SHADER, ..default() },
        fragment: Some(FragmentState {
            shader: SHADER,
            targets: vec![Some(format.into())],
            ..default()
        }),
        ..default()
    }
}
