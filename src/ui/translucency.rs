//! Corrects one line of bevy_egui's shader, which has no setting for this.
//!
//! The shader converts premultiplied colours from sRGB without first dividing by alpha. That makes
//! translucent colours too dark, and gives smooth edges a dark fringe. egui had the same fault:
//! <https://github.com/emilk/egui/issues/5771>.

use bevy::{prelude::*, shader::Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, correct_shader);
}

const FAULTY: &str = "linear_from_gamma_rgb(color_gamma.rgb)";
const CORRECT: &str =
    "linear_from_gamma_rgb(color_gamma.rgb / max(color_gamma.a, 0.001)) * color_gamma.a";

fn correct_shader(mut shaders: ResMut<Assets<Shader>>) {
    if let Some(mut shader) = shaders.get_mut(&bevy_egui::render::EGUI_SHADER_HANDLE) {
        debug_assert!(shader.source.as_str().contains(FAULTY), "bevy_egui's shader has changed");
        shader.source = Source::Wgsl(shader.source.as_str().replace(FAULTY, CORRECT).into());
    }
}
