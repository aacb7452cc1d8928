//! Everything that the game says to the player.

use std::{fmt::Display, time::Duration};

use sparkdoku_engine::{Level, NotAPuzzle, Size};

use crate::{rules::Mode, settings::Theme};

pub const NAME: &str = "Sparkdoku";

// The panels.
pub const MENU: &str = "Menu";
pub const NEW_GAME: &str = "New game";
pub const SETTINGS: &str = "Settings";
pub const HELP: &str = "Help";
pub const MISTAKES: &str = "Mistakes";
pub const TIME: &str = "Time";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const RESUME: &str = "Resume";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const ERASE: &str = "Erase";

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Digit => "Digit",
        Mode::Note => "Notes",
    }
}

pub fn key(symbol: &str, remaining: usize) -> String {
    format!("{symbol}, {remaining} left")
}

pub fn size(size: Size) -> String {
    format!("{size}×{size}")
}

pub fn level(level: Option<Level>) -> &'static str {
    match level {
        Some(Level::Easy) => "Easy",
        Some(Level::Medium) => "Medium",
        Some(Level::Hard) => "Hard",
        _ => "Hard+",
    }
}

pub fn kind_of_puzzle(board: Size, difficulty: Option<Level>) -> String {
    format!("{} {}", size(board), level(difficulty))
}

/// `4:52`, or `1:04:52` from an hour on.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

// The dialogs.
pub const CANCEL: &str = "Cancel";
pub const CLOSE: &str = "Close";
pub const OK: &str = "OK";
pub const START: &str = "Start";
pub const SIZE: &str = "Size";
pub const LEVEL: &str = "Level";
pub const THEME: &str = "Theme";
pub const SOLVED: &str = "Solved";
pub const SEE_BOARD: &str = "See the board";
pub const REPLACE_TITLE: &str = "Leave this game?";
pub const REPLACE_BODY: &str = "You have not finished the puzzle on the board.";
pub const KEEP_PLAYING: &str = "Keep playing";
pub const WORKING: &str = "Preparing the puzzle";

pub fn attempts(count: u32) -> String {
    match count {
        0 => "Proving that it has one solution".into(),
        count => format!("Trying puzzle {count}"),
    }
}

pub fn about_level(size: Size, level: Level) -> &'static str {
    match (size, level) {
        (Size::Four, Level::Easy) => "Eight clues.",
        (Size::Four, Level::Medium) => "Six clues.",
        (Size::Four, _) => "Four clues, the fewest possible.",
        (_, Level::Easy) => "Scanning alone solves it.",
        (_, Level::Medium) => "Needs naked singles or locked candidates.",
        _ => "Needs pairs, triples or quads.",
    }
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::System => "System",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    }
}

pub const RULES: [&str; 3] = [
    "Fill every empty cell with a digit.",
    "No digit repeats in a row, column or box.",
    "There is always exactly one solution.",
];

pub const KEYS: [(&str, &str); 9] = [
    ("Move", "Arrows"),
    ("Enter a digit", "1–9, A–G"),
    ("Note", "Shift + digit"),
    ("Change mode", "Space, or Z and X"),
    ("Erase", "Delete, Backspace or 0"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ("Pause", "P"),
    ("New game", "N"),
    ("Close, deselect", "Esc"),
];

// Notices.
pub const NOTHING_GENERATED: &str = "No puzzle of that kind was found. Try again.";
pub const NEWER_DATA: &str =
    "Some saved data is from a newer Sparkdoku. It has been left as it is.";
pub const NO_DATA_FOLDER: &str = "this system has no data folder";
pub const NO_LOCAL_STORAGE: &str = "this browser does not let the page store anything";
pub const QUOTA_FULL: &str = "the browser's storage for this site is full";
pub const FILE_TOO_LARGE: &str = "the file is larger than the limit of 16 MiB";

pub fn refused_puzzle(reason: NotAPuzzle) -> String {
    format!("That puzzle cannot be played: it has {reason}.")
}

pub fn neither_file_nor_puzzle(cause: impl Display) -> String {
    format!("there is no such file, and it is not a puzzle ({cause})")
}

pub fn bad_parameter(name: &str, cause: impl Display) -> String {
    format!("The link’s “{name}” was not used: {cause}.")
}

pub fn storage_failed(cause: impl Display) -> String {
    format!("Your game cannot be saved: {cause}. You can play on.")
}

pub fn set_aside(name: &str, cause: impl Display) -> String {
    format!("A save could not be read ({cause}). It has been set aside as {name}.")
}

// Before there is a window.
pub const NO_DISPLAY: &str =
    "Sparkdoku found no display to open its window on; sparkdoku-cli works without one.";
pub const NO_GPU: &str =
    "Sparkdoku found no usable GPU: it needs a driver for Vulkan, Metal or DirectX 12.";
pub const NO_KEYBOARD_LIBRARY: &str =
    "Sparkdoku needs the system library libxkbcommon-x11 to open its window.";
