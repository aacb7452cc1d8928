//! The colours and the amount of motion, from the settings and the system.

use bevy::prelude::*;
use sparkdoku_draw::{Palette, Rgb};

use crate::app::{schedule::Phase, settings::Settings, system_appearance::SystemAppearance};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Colours(Palette::LIGHT))
        .insert_resource(Motion::Full)
        .add_systems(Update, choose_look.in_set(Phase::Input));
}

/// The palette in use.
#[derive(Resource, Deref, Debug, PartialEq)]
pub struct Colours(pub Palette);

pub fn to_bevy(colour: Rgb) -> Color {
    Color::srgb_from_array(colour.channels().map(|channel| f32::from(channel) / 255.0))
}

/// Reduced motion has no settling, ripples, fades or fireworks.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Full,
    Reduced,
}

/// How long anything takes to settle or fade.
pub const MOTION_SECONDS: f32 = 0.16;

fn choose_look(
    settings: Res<Settings>,
    system: Res<SystemAppearance>,
    mut palette: ResMut<Colours>,
    mut motion: ResMut<Motion>,
) {
    palette.set_if_neq(Colours(settings.palette(system.dark, system.high_contrast)));
    let reduced = settings.reduced_motion.unwrap_or(system.reduced_motion);
    motion.set_if_neq(if reduced { Motion::Reduced } else { Motion::Full });
}
