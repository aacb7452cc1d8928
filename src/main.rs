//! Starts the game.

// On Windows, a release opens no console beside its window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    sparkdoku::run()
}
