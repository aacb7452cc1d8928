//! The game, played without a window. One binary holds every test, since each would link Bevy.

mod devices;
mod launching;
mod looks;
mod player;
mod playing;
mod real_window;
mod saving;
mod timing;
