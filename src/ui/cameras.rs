//! Two cameras put the fireworks between the board and the panels.
//!
//! The back camera has an egui context of its own, which only paints. The front camera draws the
//! particles over that, and then the panels and dialogs.

use bevy::{
    camera::{CameraOutputMode, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, PrimaryEguiContext};

use crate::ui::{
    canvas::Dimming,
    theme::{Colours, to_bevy},
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, spawn)
        .add_systems(
            PreUpdate,
            ignore_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            PostUpdate,
            paint_page.run_if(resource_changed::<Colours>.or_else(resource_changed::<Dimming>)),
        );
}

#[derive(Component)]
pub struct BackCamera;

/// The context behind the fireworks. A system with this parameter runs in `Phase::Present`.
pub type BackContext<'w, 's> = Single<'w, 's, &'static mut EguiContext, With<BackCamera>>;

/// The world's unit is the logical pixel, from the window's top left corner.
fn spawn(mut commands: Commands) {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    let flat = || {
        (
            Camera2d,
            Projection::from(projection.clone()),
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        )
    };
    // Both draw on one texture, which only the front camera copies to the window.
    let back = Camera { order: -1, output_mode: CameraOutputMode::Skip, ..default() };
    let front = Camera { clear_color: ClearColorConfig::None, ..default() };
    commands.spawn((flat(), back, RenderLayers::none(), BackCamera, EguiContext::default()));
    commands.spawn((flat(), front, PrimaryEguiContext));
}

/// An event would make it ask for a frame, and its empty tree would reach the screen reader.
fn ignore_input(back: Single<(&mut EguiContext, &mut EguiInput), With<BackCamera>>) {
    let (mut context, mut input) = back.into_inner();
    context.get_mut().disable_accesskit();
    input.events.clear();
}

fn paint_page(palette: Res<Colours>, dimming: Res<Dimming>, mut commands: Commands) {
    commands.insert_resource(ClearColor(to_bevy(dimming.apply_to(&palette).page)));
}
