//! Starts the game.

fn main() -> bevy::app::AppExit {
    sparkdoku::run()
}
