//! The words of the settings.

use sparkdoku_engine::format::Symbols;

use crate::settings::{EntryOrder, NoteStyle, ShowMistakes, Theme};

pub const SETTINGS_PAGES: [&str; 4] = ["Play", "Board", "Look", "Data"];

pub const SHOW_MISTAKES: &str = "Show mistakes";
pub const ENTRY_ORDER: &str = "Entering digits";
pub const SOUND: &str = "Sound";
pub const NO_SOUND: &str = "For sound, build with --features alsa.";
pub const MISTAKE_LIMIT: &str = "Limit of three mistakes";
pub const REMOVE_NOTES: &str = "Remove ruled-out notes";
pub const SHOW_CLOCK: &str = "Show the clock";
pub const NOTE_STYLE: &str = "Notes";
pub const SYMBOLS: &str = "Symbols on large boards";
pub const HIGHLIGHT_HOUSES: &str = "Highlight row, column and box";
pub const HIGHLIGHT_DIGITS: &str = "Highlight equal digits";
pub const HIGHLIGHT_NOTES: &str = "Highlight equal notes";
pub const THEME: &str = "Theme";
pub const HIGH_CONTRAST: &str = "High contrast";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const INTERFACE_SCALE: &str = "Interface scale";
pub const EXPORT: &str = "Export";
pub const IMPORT: &str = "Import";
pub const ABOUT_TRANSFER: [&str; 2] =
    ["Export writes everything to one file.", "Import merges one in, and erases nothing."];

pub fn show_mistakes(when: ShowMistakes) -> &'static str {
    match when {
        ShowMistakes::AtOnce => "At once",
        ShowMistakes::Clashes => "Only clashes",
        ShowMistakes::OnCheck => "On Check",
    }
}

pub fn entry_order(order: EntryOrder) -> &'static str {
    match order {
        EntryOrder::CellFirst => "Cell first",
        EntryOrder::DigitFirst => "Digit first",
    }
}

pub fn note_style(style: NoteStyle) -> &'static str {
    match style {
        NoteStyle::Grid => "Fixed grid",
        NoteStyle::CornerAndCentre => "Corner and centre",
    }
}

pub fn symbols(symbols: Symbols) -> String {
    symbols.to_string().replace('-', "–")
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::System => "System",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    }
}

pub fn system_on_off(choice: Option<bool>) -> &'static str {
    choice.map_or("System", |is_on| if is_on { "On" } else { "Off" })
}

pub fn per_cent(share: u16) -> String {
    format!("{share}%")
}

pub fn volume(per_cent: u16) -> &'static str {
    match per_cent {
        0 => "Off",
        1..50 => "Low",
        50..85 => "Medium",
        _ => "High",
    }
}
