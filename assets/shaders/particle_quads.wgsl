// The entry points for drawing without Hanabi. The game appends particle.wgsl and the two counts.

struct Show {
    // The window's width and height, in logical pixels.
    window: vec4<f32>,
    emitters: array<vec4<f32>, 4u * MAX_EMITTERS>,
}

@group(0) @binding(0)
var<uniform> show: Show;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) paint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    // Each particle is two triangles.
    let particle = index / 6u;
    let corner = index % 3u + index % 6u / 3u;
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u));
    let at = 4u * (particle / PARTICLES_PER_EMITTER);
    let emitter = Emitter(show.emitters[at], show.emitters[at + 1u], show.emitters[at + 2u]);
    let time = show.emitters[at + 3u];
    let quad = particle_quad(emitter, particle % PARTICLES_PER_EMITTER, time.x, time.y);
    let point = quad.centre + quad.along * (uv.x - 0.5) + quad.across * (uv.y - 0.5);
    let clip = 2.0 * point / show.window.xy + vec2(-1.0, 1.0);
    return Corner(vec4(clip, 0.0, 1.0), quad.paint, uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return particle_colour(corner.paint, corner.uv);
}
