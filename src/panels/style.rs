//! Gives egui the game's font, colours, scale and feel.

use std::sync::Arc;

use bevy::{prelude::*, shader::Source};
use bevy_egui::{
    EguiContexts,
    egui::{
        self, FontData, FontDefinitions, FontFamily, FontId, epaint::FontColorTransferFunction,
    },
};

use crate::{
    flow::Phase,
    layout::{GAP, Layout},
    theme::{MOTION_SECONDS, Motion, Palette, Weight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, mend_translucency).add_systems(
        Update,
        (
            (install_fonts, adjust_input).run_if(run_once),
            apply_look.run_if(resource_changed::<Palette>.or_else(resource_changed::<Motion>)),
            apply_zoom.run_if(resource_changed::<Layout>),
        )
            .in_set(Phase::Present),
    );
}

pub(super) fn font(points: f32, weight: Weight) -> FontId {
    FontId::new(points, family(weight))
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Medium => FontFamily::Name("medium".into()),
        Weight::SemiBold => FontFamily::Name("semibold".into()),
    }
}

/// bevy_egui's shader makes colours linear without first dividing out their alpha, which greys
/// everything translucent and gives every smooth edge a dark fringe.
fn mend_translucency(mut shaders: ResMut<Assets<Shader>>) {
    const FAULTY: &str = "linear_from_gamma_rgb(color_gamma.rgb)";
    const MENDED: &str =
        "linear_from_gamma_rgb(color_gamma.rgb / max(color_gamma.a, 0.001)) * color_gamma.a";
    if let Some(mut shader) = shaders.get_mut(&bevy_egui::render::EGUI_SHADER_HANDLE) {
        shader.source = Source::Wgsl(shader.source.as_str().replace(FAULTY, MENDED).into());
    }
}

fn install_fonts(mut contexts: EguiContexts) -> Result {
    let mut fonts = FontDefinitions::empty();
    for weight in Weight::ALL {
        let name = format!("Inter {weight:?}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(weight.font_file())));
        fonts.families.insert(family(weight), vec![name]);
    }
    contexts.ctx_mut()?.set_fonts(fonts);
    Ok(())
}

fn adjust_input(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.options_mut(|options| {
        // The layout sets the zoom, and must know it.
        options.zoom_with_keyboard = false;
        // egui would drop a press that is held for a while, or that spans one slow frame.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    Ok(())
}

fn apply_look(mut contexts: EguiContexts, motion: Res<Motion>, palette: Res<Palette>) -> Result {
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.override_text_color = Some(palette.ink.into());
    // The kit fades by colour, which keeps outlines and labels from showing through each other.
    visuals.disabled_alpha = 1.0;
    // Blending in linear light thins dark text and fattens light text.
    visuals.text_options.color_transfer_function = if palette.is_dark {
        FontColorTransferFunction::Gamma(1.3)
    } else {
        FontColorTransferFunction::TwoCoverageMinusCoverageSq
    };
    visuals.text_cursor = egui::style::TextCursorStyle {
        stroke: (1.5, palette.accent).into(),
        blink: false,
        ..default()
    };
    // The track of a scroll bar.
    visuals.extreme_bg_color = palette.cell.into();
    visuals.selection.bg_fill = palette.selected.into();
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.bg_fill = palette.thin_line.into();
        state.fg_stroke.color = palette.soft_ink.into();
    }
    contexts.ctx_mut()?.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.animation_time = if *motion == Motion::Full { MOTION_SECONDS } else { 0.0 };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.spacing.item_spacing = egui::Vec2::splat(GAP);
        style.interaction.selectable_labels = false;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
    });
    Ok(())
}

fn apply_zoom(mut contexts: EguiContexts, layout: Res<Layout>) -> Result {
    contexts.ctx_mut()?.set_zoom_factor(layout.zoom);
    Ok(())
}
