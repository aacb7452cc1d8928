// Copies the cameras' texture to the window.

@group(0) @binding(0)
var picture: texture_2d<f32>;

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(4.0 * vec2(f32(index & 1u), f32(index >> 1u)) - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(position.xy), 0);
}
