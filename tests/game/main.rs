//! The game, played without a window. One binary holds every test, since each would link Bevy.

mod bringing;
mod coaching;
mod coming_back;
mod daily;
mod devices;
mod editor;
mod hand_off;
mod hints;
mod large_boards;
mod launching;
mod looks;
mod marking;
mod player;
mod playing;
mod real_window;
mod rules_of_play;
mod saving;
mod sound;
mod timing;
mod two_windows;
