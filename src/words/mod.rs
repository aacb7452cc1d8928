//! Everything that the game says to the player.

mod dialogs;
mod exchange;
mod hints;
mod lessons;
mod notices;
mod panels;
mod practice;
mod review;
mod settings;

pub use dialogs::*;
pub use exchange::*;
pub use hints::*;
pub use lessons::*;
pub use notices::*;
pub use panels::*;
pub use practice::*;
pub use review::*;
pub use settings::*;
use sparkdoku_engine::{Cell, Size};

pub const NAME: &str = "Sparkdoku";

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn place(cell: Cell, size: Size) -> String {
    let (row, column) = size.shape().position(cell);
    format!("r{}c{}", row + 1, column + 1)
}

fn shared_house(cell: Cell, peer: Cell, size: Size) -> &'static str {
    match [cell, peer].map(|cell| size.shape().position(cell)) {
        [(row, _), (other, _)] if row == other => "row",
        [(_, column), (_, other)] if column == other => "column",
        _ => "box",
    }
}
