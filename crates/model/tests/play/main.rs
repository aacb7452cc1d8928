//! The rules of play, with no Bevy app.

mod entering;
mod marking;
mod pen;
mod player;
mod sums;
