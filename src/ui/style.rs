//! Gives egui the game's font, colours, scale and feel.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiContexts,
    egui::{
        self, FontData, FontDefinitions, FontFamily, FontId, epaint::FontColorTransferFunction,
    },
};
use sparkdoku_draw::Weight;
use sparkdoku_locales::{Catalogue, LANGUAGES};

use crate::{
    app::{language::ShownLanguage, schedule::Phase, wide_fonts::WideFonts},
    ui::{
        layout::{GAP, Layout},
        theme::{Colours, MOTION_SECONDS, Motion},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(install_fonts).add_systems(
        Update,
        (
            adjust_input.run_if(run_once),
            change_fonts
                .run_if(resource_changed::<ShownLanguage>.or_eager(resource_changed::<WideFonts>)),
            apply_look.run_if(resource_changed::<Colours>.or_else(resource_changed::<Motion>)),
            apply_zoom.run_if(resource_changed::<Layout>),
        )
            .in_set(Phase::Present),
    );
}

const ICONS: &str = "Lucide";

pub fn font(points: f32, weight: Weight) -> FontId {
    FontId::new(points, family(weight))
}

pub(super) fn icon_font(points: f32) -> FontId {
    FontId::new(points, FontFamily::Name(ICONS.into()))
}

fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Medium => FontFamily::Name("medium".into()),
        Weight::SemiBold => FontFamily::Name("semibold".into()),
    }
}

pub fn font_file(weight: Weight) -> &'static [u8] {
    match weight {
        Weight::Regular => include_bytes!("../../assets/fonts/Inter-Regular.ttf"),
        Weight::Medium => include_bytes!("../../assets/fonts/Inter-Medium.ttf"),
        Weight::SemiBold => include_bytes!("../../assets/fonts/Inter-SemiBold.ttf"),
    }
}

fn install_fonts(
    added: On<Add, EguiContext>,
    (shown, wide): (Res<ShownLanguage>, Res<WideFonts>),
    mut contexts: Query<&mut EguiContext>,
) -> Result {
    contexts.get_mut(added.entity)?.get_mut().set_fonts(fonts(&shown.catalogue, &wide));
    Ok(())
}

fn change_fonts(
    (shown, wide): (Res<ShownLanguage>, Res<WideFonts>),
    mut contexts: Query<&mut EguiContext>,
) {
    contexts
        .iter_mut()
        .for_each(|mut context| context.get_mut().set_fonts(fonts(&shown.catalogue, &wide)));
}

/// A character comes from the first of these that has it. Any may be empty.
pub(super) fn font_files(
    weight: Weight,
    catalogue: &Catalogue,
    wide: &WideFonts,
) -> Vec<&'static [u8]> {
    let (nth, wide) = (weight as usize, wide.0.unwrap_or_default());
    let files = [font_file(weight), catalogue.fonts[nth], wide[nth], catalogue.fonts[0]];
    files.into_iter().chain(LANGUAGES.iter().map(|language| language.name_font)).collect()
}

fn fonts(catalogue: &Catalogue, wide: &WideFonts) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let mut add = |family: FontFamily, files: &[&'static [u8]]| {
        for (nth, file) in files.iter().enumerate().filter(|(_, file)| !file.is_empty()) {
            let name = format!("{family} {nth}");
            fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(file)));
            fonts.families.entry(family.clone()).or_default().push(name);
        }
    };
    for weight in Weight::ALL {
        add(family(weight), &font_files(weight, catalogue, wide));
    }
    // egui wants a replacement character in every family.
    let icons = include_bytes!("../../assets/fonts/Lucide.ttf");
    add(FontFamily::Name(ICONS.into()), &[icons, font_file(Weight::Regular)]);
    fonts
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

fn apply_look(mut contexts: Query<&mut EguiContext>, motion: Res<Motion>, palette: Res<Colours>) {
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.override_text_color = Some(palette.ink.into());
    // Widgets fade by colour, which keeps outlines and labels from showing through each other.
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
    // Tooltips.
    visuals.window_fill = palette.button.into();
    visuals.window_stroke = (1.0, palette.thin_line).into();
    visuals.popup_shadow = egui::Shadow::NONE;
    // The track of a scroll bar.
    visuals.extreme_bg_color = palette.cell.into();
    visuals.selection.bg_fill = palette.selected.into();
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.bg_fill = palette.thin_line.into();
        state.fg_stroke.color = palette.soft_ink.into();
    }
    let restyle = |style: &mut egui::Style| {
        style.visuals = visuals.clone();
        style.animation_time = if *motion == Motion::Full { MOTION_SECONDS } else { 0.0 };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.spacing.item_spacing = egui::Vec2::splat(GAP);
        style.interaction.selectable_labels = false;
        // An idle window draws no frame in which a delayed tooltip could appear.
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
    };
    for mut context in &mut contexts {
        context.get_mut().all_styles_mut(restyle);
        // Discs from the font's texture have a light edge, which shows where shapes of one colour overlap.
        context.get_mut().tessellation_options_mut(|options| options.prerasterized_discs = false);
    }
}

fn apply_zoom(mut contexts: EguiContexts, layout: Res<Layout>) -> Result {
    contexts.ctx_mut()?.set_zoom_factor(layout.ui_scale);
    Ok(())
}
