//! Stands in for the speaker in a build that has no sound library.

pub const HAS_SOUND: bool = false;

pub fn play(_: Vec<f32>, _: u32) {}
