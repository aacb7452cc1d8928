//! Everything that the game says to the player.

mod dialogs;
mod hints;
mod notices;
mod panels;
mod settings;

pub use dialogs::*;
pub use hints::*;
pub use notices::*;
pub use panels::*;
pub use settings::*;

pub const NAME: &str = "Sparkdoku";

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
