//! Draws the fireworks without compute shaders, as WebGL2 must: one draw call of quads, which a
//! vertex shader places.

use bevy::{
    asset::uuid_handle,
    core_pipeline::{Core2d, Core2dSystems, core_2d::main_transparent_pass_2d},
    prelude::*,
    render::{
        Extract, RenderApp,
        camera::ExtractedCamera,
        render_resource::{binding_types::uniform_buffer, *},
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        view::ViewTarget,
    },
};

use super::{
    Fireworks, PARTICLE_SHADER,
    script::{MAX_EMITTERS, PARTICLES_PER_EMITTER, TOTAL_SECONDS},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, add_shader);
    app.sub_app_mut(RenderApp)
        .init_resource::<Frame>()
        .add_systems(ExtractSchedule, extract)
        .add_systems(Core2d, draw.after(main_transparent_pass_2d).in_set(Core2dSystems::MainPass));
}

const SHADER: Handle<Shader> = uuid_handle!("6f0c1f0e-5b1d-4a55-9d43-2c8e7a41b6d9");

/// The shader's `Show`: the window's size, and then four vectors for each emitter, which are its
/// packed form and its age and lifetime.
type Show = [Vec4; 1 + 4 * MAX_EMITTERS];

#[derive(Resource, Default)]
struct Frame {
    show: Option<UniformBuffer<Show>>,
    /// How many emitters to draw.
    emitters: u32,
}

fn add_shader(mut shaders: ResMut<Assets<Shader>>) -> Result {
    let entry_points = include_str!("../../../assets/shaders/particle_quads.wgsl");
    let source = format!(
        "{entry_points}{PARTICLE_SHADER}
        const MAX_EMITTERS = {MAX_EMITTERS}u;
        const PARTICLES_PER_EMITTER = {PARTICLES_PER_EMITTER}u;"
    );
    Ok(shaders.insert(&SHADER, Shader::from_wgsl(source, "particle_quads.wgsl"))?)
}

fn extract(
    fireworks: Extract<Res<Fireworks>>,
    windows: Extract<Query<&Window>>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut frame: ResMut<Frame>,
) {
    frame.emitters = fireworks.emitters.len() as u32;
    let Some(window) = windows.iter().next().filter(|_| frame.emitters > 0) else { return };
    let mut show: Show = [Vec4::ZERO; _];
    show[0] = window.size().extend(0.0).extend(0.0);
    for (slot, emitter) in show[1..].chunks_exact_mut(4).zip(&fireworks.emitters) {
        slot[..3].copy_from_slice(&emitter.packed());
        slot[3] = vec4(fireworks.seconds - emitter.start, TOTAL_SECONDS - emitter.start, 0.0, 0.0);
    }
    let buffer = frame.show.get_or_insert_with(|| show.into());
    buffer.set(show);
    buffer.write_buffer(&device, &queue);
}

fn draw(
    view: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    (frame, pipelines): (Res<Frame>, Res<PipelineCache>),
    mut queued: Local<Option<CachedRenderPipelineId>>,
    mut context: RenderContext,
) {
    let (target, camera) = view.into_inner();
    let is_front = camera.order == 0;
    let Some(show) = frame.show.as_ref().filter(|_| is_front && frame.emitters > 0) else { return };
    let format = target.main_texture_format();
    let id = *queued.get_or_insert_with(|| pipelines.queue_render_pipeline(pipeline(format)));
    let Some(pipeline) = pipelines.get_render_pipeline(id) else { return };
    let (layout, entries) =
        (pipelines.get_bind_group_layout(&layout()), BindGroupEntries::single(show));
    let bindings = context.render_device().create_bind_group("fireworks", &layout, &entries);
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(target.get_color_attachment())],
        ..default()
    });
    pass.set_render_pipeline(pipeline);
    pass.set_bind_group(0, &bindings, &[]);
    pass.draw(0..6 * PARTICLES_PER_EMITTER * frame.emitters, 0..1);
}

fn layout() -> BindGroupLayoutDescriptor {
    let entries =
        BindGroupLayoutEntries::single(ShaderStages::VERTEX, uniform_buffer::<Show>(false));
    BindGroupLayoutDescriptor::new("fireworks", &entries)
}

fn pipeline(format: TextureFormat) -> RenderPipelineDescriptor {
    let blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let targets = vec![Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })];
    RenderPipelineDescriptor {
        layout: vec![layout()],
        vertex: VertexState { shader: SHADER, ..default() },
        fragment: Some(FragmentState { shader: SHADER, targets, ..default() }),
        ..default()
    }
}
