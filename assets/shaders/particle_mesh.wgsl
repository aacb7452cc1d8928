// The entry points of the mesh renderer. The game appends particle.wgsl and the two counts.

#import bevy_sprite::mesh2d_view_bindings::view

@group(#{MATERIAL_BIND_GROUP}) @binding(0)
var<uniform> emitters: array<vec4<f32>, 4u * MAX_EMITTERS>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) paint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vertex(@location(0) corner_and_particle: vec3<f32>) -> Corner {
    let uv = corner_and_particle.xy;
    let particle = u32(corner_and_particle.z);
    let at = 4u * (particle / PARTICLES_PER_EMITTER);
    let emitter = Emitter(emitters[at], emitters[at + 1u], emitters[at + 2u]);
    let time = emitters[at + 3u];
    let quad = particle_quad(emitter, particle % PARTICLES_PER_EMITTER, time.x, time.y);
    let point = quad.centre + quad.along * (uv.x - 0.5) + quad.across * (uv.y - 0.5);
    return Corner(view.clip_from_world * vec4(point, 0.0, 1.0), quad.paint, uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return particle_colour(corner.paint, corner.uv);
}
